//! A game that is scored round by round.

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pad::MAX_ROUNDS;
use super::scoring::Sums;
use super::{Other, Terms, Violation, Warning};
use crate::{Line, Refusal, Report, Score, Seat, Wins};

/// A step in a game that is scored round by round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = OtherMove)]
pub enum Move {
    /// What a round came to.
    Round {
        /// A list for each side, in the set-up's order, with a value within ±1,000,000 for each row
        /// of the pad. Plain points are a list of one.
        #[schema(max_items = 64)]
        values: Vec<Vec<i32>>,
    },
    /// Ends the game with the totals as they stand.
    Finish {},
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Position {
    rounds_played: u32,
    pub(super) sums: Sums,
    pub(super) is_over: bool,
}

/// The totals so far of a game on a pad.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = OtherState)]
pub struct State {
    /// The round that is being played, from 1, or the last one of a game that is over. Null unless
    /// the game goes by rounds.
    #[schema(required)]
    pub round: Option<u32>,
    /// The pad's `rounds`.
    #[schema(required)]
    pub last_round: Option<u32>,
    /// In the set-up's order.
    pub sides: Vec<SideState>,
    pub awaiting: Awaiting,
}

/// One side's score so far.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = OtherSideState)]
pub struct SideState {
    pub seats: Vec<Seat>,
    /// Null unless the game goes by rounds.
    #[schema(required)]
    pub score: Option<i64>,
    /// They add up to the score.
    pub lines: Vec<Line>,
}

/// What a game on a pad needs next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = OtherAwaiting)]
pub enum Awaiting {
    /// A move `round`.
    Round {
        /// How many values each side gives.
        rows: usize,
        /// Whether a move `finish` may come instead.
        may_finish: bool,
    },
    /// A result with a sheet, since the pad is filled in once.
    Sheet,
    /// A result with placings, since the players win or lose together.
    Placings,
    /// The game is over.
    Nothing,
}

/// A finished round of a game on a pad.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = OtherRound)]
pub struct Round {
    /// From 1.
    pub round: u32,
    /// In the set-up's order.
    pub sides: Vec<RoundSide>,
}

/// What one side scored in a round.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = OtherRoundSide)]
pub struct RoundSide {
    /// As they were entered.
    pub values: Vec<i32>,
    pub points: i64,
    /// The side's total after the round.
    pub total: i64,
}

fn refuse(violation: Violation, detail: Message) -> Result<(), Refusal<Violation>> {
    Err(Refusal::new(violation, detail))
}

impl Position {
    pub(super) fn new(terms: &Terms) -> Self {
        Self { rounds_played: 0, sums: Sums::new(terms), is_over: false }
    }

    pub(super) fn fits(&self, terms: &Terms) -> bool {
        self.rounds_played <= MAX_ROUNDS && self.sums.fit(terms)
    }

    pub(super) fn awaiting(&self, terms: &Terms) -> Awaiting {
        let (rules, may_finish) = (terms.rules(), self.rounds_played > 0);
        match rules.wins() {
            _ if self.is_over => Awaiting::Nothing,
            Wins::Together => Awaiting::Placings,
            _ if !rules.pad().by_round => Awaiting::Sheet,
            _ => Awaiting::Round { rows: rules.pad().lines().len(), may_finish },
        }
    }

    pub(super) fn play(
        &mut self,
        terms: &Terms,
        next: &Move,
        report: &mut Report<Other>,
    ) -> Result<(), Refusal<Violation>> {
        match (self.awaiting(terms), next) {
            (Awaiting::Placings, _) => refuse(Violation::WonTogether, msg!("pad-won-together")),
            (Awaiting::Sheet, _) => refuse(Violation::NotByRound, msg!("pad-not-by-round")),
            (_, Move::Round { values }) => self.add_round(terms, values, report),
            (Awaiting::Round { may_finish: false, .. }, Move::Finish {}) => {
                refuse(Violation::NothingScored, msg!("pad-nothing-scored"))
            }
            (_, Move::Finish {}) => {
                let pad = terms.rules().pad();
                if pad.ends_at.or(pad.rounds).is_some() {
                    report.warn(Warning::EndedEarly, msg!("pad-ended-early"));
                }
                self.is_over = true;
                Ok(())
            }
        }
    }

    fn add_round(
        &mut self,
        terms: &Terms,
        values: &[Vec<i32>],
        report: &mut Report<Other>,
    ) -> Result<(), Refusal<Violation>> {
        if self.rounds_played == MAX_ROUNDS {
            let detail = msg!("pad-too-many-rounds", limit = MAX_ROUNDS);
            return refuse(Violation::TooManyRounds, detail);
        }
        let (pad, before) = (terms.rules().pad(), self.sums.totals());
        self.sums.add(terms, values).or_else(|why| refuse(Violation::InvalidValues, why))?;
        if !self.sums.fit(terms) {
            let detail = msg!("placings-score-too-large", limit = Score::LIMIT);
            return refuse(Violation::ScoreTooLarge, detail);
        }
        let totals = self.sums.totals();
        self.rounds_played += 1;
        self.is_over = pad.rounds == Some(self.rounds_played)
            || pad.ends_at.is_some_and(|end| totals.iter().any(|total| *total >= end.into()));
        let sides = values.iter().zip(before).zip(totals).map(|((values, before), total)| {
            RoundSide { values: values.clone(), points: total - before, total }
        });
        report.finish_round(Round { round: self.rounds_played, sides: sides.collect() });
        Ok(())
    }

    pub(super) fn state(&self, terms: &Terms) -> State {
        let awaiting = self.awaiting(terms);
        let has_rounds = matches!(awaiting, Awaiting::Round { .. } | Awaiting::Nothing);
        let sides = self.sums.tallies(terms).into_iter().map(|tally| SideState {
            score: has_rounds.then(|| tally.score()),
            seats: tally.team.seats,
            lines: if has_rounds { tally.lines } else { Vec::new() },
        });
        State {
            round: has_rounds.then_some(self.rounds_played + u32::from(!self.is_over)),
            last_round: terms.rules().pad().rounds,
            sides: sides.collect(),
            awaiting,
        }
    }
}
