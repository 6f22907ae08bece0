//! Where a tournament stands, worked out from its rounds and their games.

use std::collections::HashSet;

use duelbook_messages::{Message, msg};
use serde::Serialize;
use utoipa::ToSchema;

use super::bracket::{Fixture, Reach};
use super::pairing::round_robin;
use super::{Entrant, Format, Round, TableState, TableStatus, Tournament};

/// `planned` until a round is published, and `finished` while every round has all its results.
/// A correction can make a finished tournament `running` again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Planned,
    Running,
    Finished,
}

/// A tournament as it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Progress {
    pub status: Status,
    /// How many rounds it will have, as far as can be told now.
    pub planned_rounds: usize,
    pub rounds: Vec<RoundState>,
    /// Every fixture of a knockout, also of rounds to come.
    pub bracket: Vec<Fixture>,
    /// In a knockout, how far each entrant has got.
    pub(super) reach: Vec<Reach>,
}

/// A round as it stands. No entrant is in two of its lists.
#[derive(Debug, Clone, PartialEq)]
pub struct RoundState {
    pub published: bool,
    pub tables: Vec<TableState>,
    /// In a round robin, those who rest.
    pub byes: Vec<Entrant>,
    pub excused: Vec<Entrant>,
    pub absent: Vec<Entrant>,
    pub concerns: Vec<Concern>,
}

/// Something in a round that pairing avoids where it can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    /// In a Swiss, the two have been paired before.
    Rematch([Entrant; 2]),
    /// In a Swiss, the entrant has had a bye before.
    SecondBye(Entrant),
    /// At a table made by hand, the entrant plays first for the third time in a row.
    ThirdFirstSeat(Entrant),
    /// Likewise, but as the second of two.
    ThirdSecondSeat(Entrant),
}

impl Concern {
    pub fn code(self) -> &'static str {
        match self {
            Self::Rematch(_) => "rematch",
            Self::SecondBye(_) => "second_bye",
            Self::ThirdFirstSeat(_) | Self::ThirdSecondSeat(_) => "same_seat",
        }
    }

    pub fn message(self, tournament: &Tournament) -> Message {
        match self {
            Self::Rematch(pair) => msg!("tournament-rematch", names = tournament.names(&pair)),
            Self::SecondBye(entrant) => {
                msg!("tournament-second-bye", name = tournament.name(entrant))
            }
            Self::ThirdFirstSeat(entrant) => {
                msg!("tournament-third-first-seat", name = tournament.name(entrant))
            }
            Self::ThirdSecondSeat(entrant) => {
                msg!("tournament-third-second-seat", name = tournament.name(entrant))
            }
        }
    }
}

impl RoundState {
    pub(super) fn new(round: &Round, tables: Vec<TableState>, byes: Vec<Entrant>) -> Self {
        let mut absent = round.absent.clone();
        let has_place = |entrant: &Entrant| {
            byes.contains(entrant) || tables.iter().any(|table| table.players.contains(entrant))
        };
        absent.retain(|entrant| !has_place(entrant));
        let (published, excused) = (round.published, round.excused.clone());
        Self { published, tables, byes, excused, absent, concerns: Vec::new() }
    }

    /// Whether it is published and has all its results.
    pub fn is_finished(&self) -> bool {
        self.published && self.tables.iter().all(|table| table.status.is_settled())
    }
}

impl Progress {
    /// The indices of the round and the table of the first table that is so.
    pub(super) fn find(&self, is: impl Fn(TableStatus) -> bool) -> Option<(usize, usize)> {
        self.rounds.iter().enumerate().find_map(|(index, round)| {
            Some((index, round.tables.iter().position(|table| is(table.status))?))
        })
    }
}

impl Tournament {
    pub fn progress(&self) -> Progress {
        let mut progress = if self.rules.format.is_knockout() {
            self.fill_bracket()
        } else {
            self.follow_rounds()
        };
        let Progress { rounds, planned_rounds, .. } = &progress;
        progress.status = if !rounds.iter().any(|round| round.published) {
            Status::Planned
        } else if rounds.len() >= *planned_rounds && rounds.iter().all(RoundState::is_finished) {
            Status::Finished
        } else {
            Status::Running
        };
        progress
    }

    fn follow_rounds(&self) -> Progress {
        let follow = |round: &Round| {
            let tables = round.tables.iter();
            let tables = tables
                .map(|table| self.judge(round, table, table.players.clone(), self.rules.best_of));
            RoundState::new(round, tables.collect(), round.byes.clone())
        };
        let mut rounds: Vec<RoundState> = self.rounds.iter().map(follow).collect();
        if self.rules.format == Format::Swiss {
            note_concerns(&mut rounds);
        }
        self.note_seats(&mut rounds);
        let is_deserted = self.active().len() < self.rules.smallest_table(self.game.profile());
        let planned_rounds = match self.rules.rounds {
            Some(_) if is_deserted && !rounds.is_empty() => rounds.len(),
            Some(planned) => planned,
            None => round_robin::planned_rounds(self),
        };
        let (bracket, reach) = Default::default();
        Progress { status: Status::Planned, planned_rounds, rounds, bracket, reach }
    }

    /// A round in which an entrant has no game neither counts in a row nor breaks one.
    fn note_seats(&self, states: &mut [RoundState]) {
        let mut last_two = vec![[None; 2]; self.entrants.len()];
        for (round, RoundState { tables, concerns, .. }) in self.rounds.iter().zip(states) {
            let played = round.tables.iter().zip(tables);
            for (table, state) in played.filter(|(_, it)| it.status != TableStatus::Walkover) {
                for (seat, player) in state.present().into_iter().enumerate() {
                    let is_third = table.by_hand && last_two[player] == [Some(seat); 2];
                    match seat {
                        0 if is_third => concerns.push(Concern::ThirdFirstSeat(player)),
                        1 if is_third && table.players.len() == 2 => {
                            concerns.push(Concern::ThirdSecondSeat(player));
                        }
                        _ => {}
                    }
                    last_two[player] = [last_two[player][1], Some(seat)];
                }
            }
        }
    }
}

fn note_concerns(rounds: &mut [RoundState]) {
    let (mut paired, mut had_bye) = (HashSet::new(), HashSet::new());
    for round in rounds {
        for table in &round.tables {
            if let &[one, other] = table.players.as_slice()
                && !paired.insert((one.min(other), one.max(other)))
            {
                round.concerns.push(Concern::Rematch([one, other]));
            }
        }
        let again = round.byes.iter().filter(|&&entrant| !had_bye.insert(entrant));
        round.concerns.extend(again.map(|&entrant| Concern::SecondBye(entrant)));
    }
}
