//! A round of a round robin. It follows the Berger tables of the field that started. Games that
//! those leave owing, after a late entry or a table made by hand, go to whoever is free, and then
//! into extra rounds.

use std::cmp::Reverse;

use duelbook_messages::msg;

use super::Meetings;
use crate::tournament::{Entrant, Result, Round, Table, Tournament, TournamentError};

pub fn fill(tournament: &Tournament, round: &mut Round) -> Result<()> {
    let schedule = Schedule::of(tournament);
    for (at, table) in round.tables.iter().enumerate() {
        if schedule.owed(table.players[0], table.players[1]) == 0 {
            let detail = msg!("tournament-no-game-left", names = tournament.names(&table.players));
            return Err(TournamentError::invalid(format!("/tables/{at}"), detail));
        }
    }
    let mut is_free = vec![true; tournament.entrants.len()];
    round.seated().chain(round.byes.iter().copied()).for_each(|entrant| is_free[entrant] = false);
    let mut seat = |pair @ [one, other]: [Entrant; 2]| {
        if is_free[one] && is_free[other] && schedule.owed(one, other) > 0 {
            (is_free[one], is_free[other]) = (false, false);
            round.tables.push(Table::of(pair.to_vec()));
        }
    };
    schedule.berger_pairs(tournament.rounds.len()).into_iter().for_each(&mut seat);
    let mut behind: Vec<Entrant> = (0..tournament.entrants.len()).collect();
    behind.sort_by_cached_key(|&entrant| Reverse(schedule.games_left(entrant)));
    for (at, &one) in behind.iter().enumerate() {
        behind[at + 1..].iter().for_each(|&other| seat(schedule.seats(one, other)));
    }
    let rests = (0..is_free.len()).filter(|it| is_free[*it] && !round.absent.contains(it));
    round.byes.extend(rests);
    Ok(())
}

/// The rounds so far, and the fewest more in which the games still owed could fit.
pub fn planned_rounds(tournament: &Tournament) -> usize {
    let schedule = Schedule::of(tournament);
    let left: Vec<usize> = (0..schedule.entrants).map(|it| schedule.games_left(it)).collect();
    let for_all = (left.iter().sum::<usize>() / 2).div_ceil(schedule.entrants / 2);
    tournament.rounds.len() + left.into_iter().fold(for_all, usize::max)
}

struct Schedule {
    entrants: usize,
    /// How many had entered when round 1 was paired.
    starters: usize,
    legs: usize,
    meetings: Meetings,
}

impl Schedule {
    fn of(tournament: &Tournament) -> Self {
        let entrants = tournament.entrants.len();
        let last_starter = tournament.rounds.first().and_then(|round| round.named().max());
        Self {
            entrants,
            starters: last_starter.map_or(entrants, |last| last + 1),
            legs: tournament.rules.legs.unwrap_or(1),
            meetings: Meetings::of(tournament),
        }
    }

    fn owed(&self, one: Entrant, other: Entrant) -> usize {
        if one == other { 0 } else { self.legs.saturating_sub(self.meetings.between(one, other)) }
    }

    fn games_left(&self, entrant: Entrant) -> usize {
        (0..self.entrants).map(|other| self.owed(entrant, other)).sum()
    }

    /// The seats of a game outside the Berger tables. As in those, the lower number is first if the
    /// two add up to an odd one, and a second meeting is the other way round.
    fn seats(&self, one: Entrant, other: Entrant) -> [Entrant; 2] {
        let (low, high) = (one.min(other), one.max(other));
        let turn = low + high + self.meetings.between(low, high);
        if turn % 2 == 1 { [low, high] } else { [high, low] }
    }

    /// In an odd field the highest number is the rest, until a late entrant takes it.
    fn berger_pairs(&self, round: usize) -> Vec<[Entrant; 2]> {
        let last = self.starters.next_multiple_of(2) - 1;
        let (leg, round, tables) = (round / last, round % last, last.div_ceil(2));
        let pivot = round * tables % last;
        let top = if round % 2 == 0 { [pivot, last] } else { [last, pivot] };
        let others = (1..tables).map(|step| [(pivot + step) % last, (pivot + last - step) % last]);
        let pairs =
            std::iter::once(top).chain(others).filter(|pair| !pair.contains(&self.entrants));
        pairs.map(|[one, other]| if leg % 2 == 0 { [one, other] } else { [other, one] }).collect()
    }
}
