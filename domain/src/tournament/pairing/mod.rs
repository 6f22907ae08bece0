//! Making the next round.

pub(super) mod houses;
mod look_ahead;
mod matching;
pub(super) mod mix;
pub(super) mod round_robin;
mod short_tables;
mod swiss;
pub(super) mod tables;

use std::ops::RangeInclusive;

use duelbook_messages::msg;

pub use tables::Plan;

use super::{
    Entrant, Format, MAX_TABLE_SIZE, Pairing, Progress, Result, Round, Slot, Status, Table,
    TableStatus, Tournament, TournamentError,
};
use crate::error::range;

/// What an organiser fixes by hand. Pairing places everyone else.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wishes {
    pub excused: Vec<Entrant>,
    pub absent: Vec<Entrant>,
    /// Each in seat order.
    pub tables: Vec<Vec<Entrant>>,
    pub byes: Vec<Entrant>,
}

impl Tournament {
    /// Adds the next round, as a draft.
    ///
    /// With 512 entrants this takes some tenths of a second. The library that matches a Swiss then
    /// keeps about 35 MB for as long as the calling thread lives.
    pub fn pair(&mut self, wishes: &Wishes) -> Result<()> {
        self.pair_within(wishes, mix::WORK)
    }

    /// `work` bounds the search for tables that mix well.
    pub(super) fn pair_within(&mut self, wishes: &Wishes, work: usize) -> Result<()> {
        let progress = self.progress();
        self.check_ready(&progress)?;
        self.check_wishes(wishes)?;
        let index = self.rounds.len();
        let withdrawn =
            (0..self.entrants.len()).filter(|&entrant| self.entrants[entrant].withdrawn);
        let by_hand =
            |players: &Vec<Entrant>| Table { by_hand: true, ..Table::of(players.clone()) };
        let mut round = Round {
            published: false,
            tables: wishes.tables.iter().map(by_hand).collect(),
            byes: wishes.byes.clone(),
            excused: wishes.excused.clone(),
            absent: wishes.absent.iter().copied().chain(withdrawn).collect(),
            paired_by: self.merits(&progress),
        };
        round.absent.sort_unstable();
        round.absent.dedup();
        let mut plan = None;
        match self.rules.format {
            Format::Swiss => swiss::fill(self, &progress, &mut round),
            Format::RoundRobin => round_robin::fill(self, &mut round)?,
            Format::Knockout | Format::DoubleKnockout => round.tables = self.knockout_tables(index),
            Format::Tables => plan = tables::fill(self, &progress, &mut round, work),
        }
        if round.tables.is_empty() {
            let detail = msg!("tournament-too-few-left");
            return Err(TournamentError::invalid("/absent", detail));
        }
        let tables = round.tables.len();
        self.rounds.push(round);
        if let Err(fault) = self.validate_round(index) {
            self.rounds.pop();
            return Err(fault);
        }
        (0..tables).for_each(|table| self.deal_houses(index, table));
        if let Some(plan) = plan {
            self.plan = plan;
        }
        Ok(())
    }

    /// The sizes that a table made by hand may have.
    pub(super) fn table_sizes(&self) -> RangeInclusive<usize> {
        let seats = &self.game.profile().seats;
        match self.rules.format {
            Format::Tables => 2.max(*seats.start())..=MAX_TABLE_SIZE.min(*seats.end()),
            _ => 2..=2,
        }
    }

    /// Those whom a round has yet to place, in seed order.
    fn unplaced(&self, round: &Round) -> Vec<Entrant> {
        let mut is_placed = vec![false; self.entrants.len()];
        round.named().for_each(|entrant| is_placed[entrant] = true);
        (0..is_placed.len()).filter(|&entrant| !is_placed[entrant]).collect()
    }

    fn check_ready(&self, progress: &Progress) -> Result<()> {
        let next = self.rounds.len();
        if self.rounds.last().is_some_and(|round| !round.published) {
            let detail = msg!("tournament-still-a-draft", round = next);
            return Err(TournamentError::RoundOpen(detail));
        }
        if progress.status == Status::Finished {
            let detail = msg!("tournament-over");
            return Err(TournamentError::Over(detail));
        }
        if let Some((round, table)) = progress.find(|status| status == TableStatus::Conflict) {
            return Err(TournamentError::RoundOpen(msg!(
                "tournament-conflict-first",
                table = table + 1,
                round = round + 1
            )));
        }
        let mut due = progress.bracket.iter().filter(|fixture| fixture.round == next);
        let needs_results = next >= progress.planned_rounds
            || self.rules.format == Format::Swiss
            || self.rules.pairing == Some(Pairing::ByPoints)
            || due.any(|fixture| fixture.slots.contains(&Slot::Undecided));
        match progress.find(|status| !status.is_settled()) {
            Some((round, table)) if needs_results => Err(TournamentError::RoundOpen(msg!(
                "tournament-result-first",
                table = table + 1,
                round = round + 1,
                names = self.names(&progress.rounds[round].tables[table].players)
            ))),
            _ => Ok(()),
        }
    }

    fn check_wishes(&self, wishes: &Wishes) -> Result<()> {
        let refuse = |pointer: &str, detail| Err(TournamentError::invalid(pointer, detail));
        let format = self.rules.format;
        if format.has_schedule() && !wishes.excused.is_empty() {
            let detail = msg!("tournament-nobody-excused");
            return refuse("/excused", detail);
        }
        if format.is_knockout() && !(wishes.tables.is_empty() && wishes.byes.is_empty()) {
            let detail = msg!("tournament-bracket-decides");
            return refuse(if wishes.tables.is_empty() { "/byes" } else { "/tables" }, detail);
        }
        let sizes = self.table_sizes();
        if let Some(at) = wishes.tables.iter().position(|table| !sizes.contains(&table.len())) {
            return refuse(
                &format!("/tables/{at}"),
                msg!("tournament-table-seats", sizes = range(&sizes)),
            );
        }
        let lists =
            [("excused", &wishes.excused), ("absent", &wishes.absent), ("byes", &wishes.byes)];
        let lists = lists.into_iter().map(|(name, list)| (format!("/{name}"), list));
        let tables = wishes.tables.iter().enumerate().map(|(at, it)| (format!("/tables/{at}"), it));
        let mut is_named = vec![false; self.entrants.len()];
        for (list, entrants) in lists.chain(tables) {
            for (at, &entrant) in entrants.iter().enumerate() {
                let detail = if std::mem::replace(&mut is_named[entrant], true) {
                    msg!("tournament-named-twice", name = self.name(entrant))
                } else if self.entrants[entrant].withdrawn && list != "/absent" {
                    msg!("tournament-has-withdrawn", name = self.name(entrant))
                } else {
                    continue;
                };
                return refuse(&format!("{list}/{at}"), detail);
            }
        }
        Ok(())
    }
}

/// How often each two entrants have shared a table.
#[derive(Debug, Clone)]
pub(super) struct Meetings {
    entrants: usize,
    counts: Vec<u16>,
}

impl Meetings {
    pub fn none(entrants: usize) -> Self {
        Self { entrants, counts: vec![0; entrants * entrants] }
    }

    /// By the pairings so far, whether or not they were played.
    fn of(tournament: &Tournament) -> Self {
        let mut meetings = Self::none(tournament.entrants.len());
        let tables = tournament.rounds.iter().flat_map(|round| &round.tables);
        tables.for_each(|table| meetings.add(&table.players, 1));
        meetings
    }

    pub fn add(&mut self, table: &[Entrant], times: u16) {
        for &one in table {
            for &other in table.iter().filter(|&&other| other != one) {
                let count = &mut self.counts[one * self.entrants + other];
                *count = count.saturating_add(times);
            }
        }
    }

    pub fn between(&self, one: Entrant, other: Entrant) -> usize {
        self.counts[one * self.entrants + other].into()
    }
}

/// How many byes each entrant has had.
fn byes_so_far(tournament: &Tournament) -> Vec<usize> {
    let mut byes = vec![0; tournament.entrants.len()];
    tournament.rounds.iter().flat_map(|round| &round.byes).for_each(|&entrant| byes[entrant] += 1);
    byes
}
