//! What was won in each role of one game, such as a faction.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::Hash;

use super::{Best, Finish, Records, Seating, WinLoss};
use crate::{Wins, names};

/// Follows one game's matches, in the order of play. Roles that differ only in letter case are one,
/// under the first spelling.
#[derive(Debug)]
pub struct Roles<P, M> {
    wins: Wins,
    by_key: BTreeMap<String, (String, WinLoss, Records<P, M>)>,
}

/// One role over the matches that have it.
#[derive(Debug, Clone, PartialEq)]
pub struct RoleSummary<P, M> {
    pub role: String,
    /// It counts each seat that had the role, a guest's too.
    pub record: WinLoss,
    pub bests: Vec<Best<P, M>>,
}

impl<P: Copy + Eq + Hash, M: Copy> Roles<P, M> {
    pub fn new(wins: Wins) -> Self {
        Self { wins, by_key: BTreeMap::new() }
    }

    /// Adds the next match, as [`Records::add`] does. `roles` are by seat.
    pub fn add(
        &mut self,
        mark: M,
        seats: &[Seating<P>],
        scores: &[Option<f64>],
        roles: &[Option<String>],
    ) {
        if roles.is_empty() || Seating::are_one_side(seats) && self.wins != Wins::Together {
            return;
        }
        for (own, role) in seats.iter().zip(roles) {
            let Some(role) = role else { continue };
            let first = || (role.clone(), WinLoss::default(), Records::new(self.wins));
            let (_, record, records) =
                self.by_key.entry(names::loose_key(role)).or_insert_with(first);
            record.add(finish(own, seats));
            let only_own = seats.iter().map(|seat| Seating {
                player: seat.player.filter(|_| seat.player == own.player),
                ..*seat
            });
            records.add(mark, &Vec::from_iter(only_own), scores, &[]);
        }
    }

    /// The most played first.
    pub fn summaries(self) -> Vec<RoleSummary<P, M>> {
        let all = self.by_key.into_values();
        let mut all = Vec::from_iter(all.map(|(role, record, records)| RoleSummary {
            role,
            record,
            bests: records.bests(),
        }));
        all.sort_by_key(|summary| Reverse(summary.record.played));
        all
    }
}

fn finish<P>(own: &Seating<P>, seats: &[Seating<P>]) -> Finish {
    let ranks = seats.iter().map(|seat| seat.rank);
    match Seating::are_one_side(seats) {
        true if own.rank == 1 => Finish::Won,
        true => Finish::Lost,
        false => Finish::of(own.rank, ranks.clone().fold(u8::MAX, u8::min), ranks.fold(0, u8::max)),
    }
}
