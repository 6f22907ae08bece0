//! The records of one game, for a club's hall of fame.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Finish, Seating};
use crate::{Figure, Wins};

/// What a record is for.
///
/// - `best_score`: a side's score in one match; the lowest, where the lowest wins.
/// - `most_wins`: matches won.
/// - `longest_winning_run`: wins in a row in this game, from two up.
/// - `most_in_a_match`: one of the game's figures, such as potions, in one match, from two up.
/// - `most_in_total`: the same figure over all of a player's matches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    BestScore,
    MostWins,
    LongestWinningRun,
    MostInAMatch,
    MostInTotal,
}

/// One record, and everyone who shares it.
#[derive(Debug, Clone, PartialEq)]
pub struct Best<P, M> {
    pub feat: Feat,
    /// The name of the game's figure, where the feat is about one.
    pub figure: Option<String>,
    pub value: f64,
    /// Each with the match in which they first reached the value, the earliest first.
    pub holders: Vec<(P, M)>,
}

/// Follows one game's matches, in the order of play. `M` tells matches apart. Guests hold no records.
#[derive(Debug)]
pub struct Records<P, M> {
    wins: Wins,
    /// Each player's wins in all, and in their current run.
    won: HashMap<P, (u32, u32)>,
    of_results: BTreeMap<Feat, Lead<P, M>>,
    /// By the figure's name.
    of_figures: BTreeMap<String, FigureLeads<P, M>>,
    /// The number of seats so far, which orders the holders.
    clock: u64,
}

#[derive(Debug)]
struct FigureLeads<P, M> {
    totals: HashMap<P, i64>,
    in_a_match: Lead<P, M>,
    in_total: Lead<P, M>,
}

impl<P: Copy + Eq + Hash, M: Copy> Records<P, M> {
    pub fn new(wins: Wins) -> Self {
        let (won, of_results, of_figures) = Default::default();
        Self { wins, won, of_results, of_figures, clock: 0 }
    }

    /// Adds the next match. `seats` are in seat order, and `scores` are by side. A match of one
    /// side counts only where the players win together, so that a solo game sets no record of a
    /// contest.
    pub fn add(
        &mut self,
        mark: M,
        seats: &[Seating<P>],
        scores: &[Option<f64>],
        figures: &[Figure],
    ) {
        let is_lone = Seating::are_one_side(seats);
        if is_lone && self.wins != Wins::Together {
            return;
        }
        let ranks = seats.iter().map(|seat| seat.rank);
        let (best, worst) = (ranks.clone().fold(u8::MAX, u8::min), ranks.fold(0, u8::max));
        for (number, seat) in seats.iter().enumerate() {
            let Some(player) = seat.player else { continue };
            self.clock += 1;
            let claim = Claim { player, mark, clock: self.clock };
            if let Some(score) = scores.get(usize::from(seat.side)).copied().flatten() {
                self.enter(Feat::BestScore, self.wins.merit(score), claim);
            }
            let has_won = match is_lone {
                true => seat.rank == 1,
                false => Finish::of(seat.rank, best, worst) == Finish::Won,
            };
            self.add_finish(has_won, claim);
            for figure in figures.iter().filter(|figure| figure.seat == number) {
                self.add_figure(figure, claim);
            }
        }
    }

    fn enter(&mut self, feat: Feat, merit: f64, claim: Claim<P, M>) {
        self.of_results.entry(feat).or_default().enter(merit, claim);
    }

    fn add_finish(&mut self, has_won: bool, claim: Claim<P, M>) {
        let won = self.won.entry(claim.player).or_default();
        *won = if has_won { (won.0 + 1, won.1 + 1) } else { (won.0, 0) };
        let (in_all, in_a_row) = *won;
        if has_won {
            self.enter(Feat::MostWins, in_all.into(), claim);
        }
        if in_a_row >= 2 {
            self.enter(Feat::LongestWinningRun, in_a_row.into(), claim);
        }
    }

    fn add_figure(&mut self, figure: &Figure, claim: Claim<P, M>) {
        if figure.value < 1 {
            return;
        }
        let leads = self.of_figures.entry(figure.name.clone()).or_insert_with(|| {
            let (totals, in_a_match, in_total) = Default::default();
            FigureLeads { totals, in_a_match, in_total }
        });
        let total = leads.totals.entry(claim.player).or_default();
        *total = total.saturating_add(figure.value);
        leads.in_total.enter(*total as f64, claim);
        // Many figures only say yes or no, and everyone would share a record of 1.
        if figure.value >= 2 {
            leads.in_a_match.enter(figure.value as f64, claim);
        }
    }

    /// The records that anyone holds: those of results first, then each figure's, by its name.
    pub fn bests(self) -> Vec<Best<P, M>> {
        let of_results = self.of_results.into_iter().map(|(feat, lead)| (feat, None, lead));
        let of_figures = self.of_figures.into_iter().flat_map(|(name, leads)| {
            [
                (Feat::MostInAMatch, Some(name.clone()), leads.in_a_match),
                (Feat::MostInTotal, Some(name), leads.in_total),
            ]
        });
        let held = of_results.chain(of_figures).filter_map(|(feat, figure, lead)| {
            let merit = lead.merit?;
            let value = if feat == Feat::BestScore { self.wins.merit(merit) } else { merit };
            let mut claims: Vec<_> = lead.claims.into_values().collect();
            claims.sort_by_key(|claim| claim.clock);
            let holders = claims.into_iter().map(|claim| (claim.player, claim.mark)).collect();
            Some(Best { feat, figure, value, holders })
        });
        held.collect()
    }
}

#[derive(Debug, Clone, Copy)]
struct Claim<P, M> {
    player: P,
    mark: M,
    clock: u64,
}

/// The highest merit so far, and each player's first claim to it.
#[derive(Debug)]
struct Lead<P, M> {
    merit: Option<f64>,
    claims: HashMap<P, Claim<P, M>>,
}

impl<P, M> Default for Lead<P, M> {
    fn default() -> Self {
        Self { merit: None, claims: HashMap::new() }
    }
}

impl<P: Copy + Eq + Hash, M> Lead<P, M> {
    fn enter(&mut self, merit: f64, claim: Claim<P, M>) {
        if self.merit.is_none_or(|best| merit > best) {
            *self = Self { merit: Some(merit), claims: HashMap::new() };
        }
        if self.merit == Some(merit) {
            self.claims.entry(claim.player).or_insert(claim);
        }
    }
}
