//! What an organiser decides before the first round.

use std::collections::BTreeMap;

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use utoipa::ToSchema;

use super::{
    Fixture, MAX_BEST_OF, MAX_ENTRANTS, MAX_ROUND_ROBIN, MAX_ROUNDS, MAX_TABLE_SIZE, Result,
    TournamentError,
};
use crate::Profile;
use crate::error::range;
use crate::standings::{Points, ResultPoints};

/// The size of a table for a game that sets no limit of its own.
const USUAL_TABLE_SIZE: usize = 4;
const USUAL_ROUNDS_OF_TABLES: usize = 3;

/// How a tournament's rounds are paired. `tables` seats three or more together, and the others two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
    DoubleKnockout,
    Tables,
}

impl Format {
    pub fn is_knockout(self) -> bool {
        matches!(self, Self::Knockout | Self::DoubleKnockout)
    }

    /// Whether an entrant's opponents are fixed whether or not they come.
    pub(super) fn has_schedule(self) -> bool {
        self == Self::RoundRobin || self.is_knockout()
    }
}

/// Who shares a table: with `mix` people meet as seldom as possible, and `by_points` seats
/// neighbours in the standings together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentPairing)]
pub enum Pairing {
    Mix,
    ByPoints,
}

/// A way to order entrants who are level.
///
/// - `buchholz`: the sum of the opponents' points; at a larger table, of their mean.
/// - `buchholz_cut_1`: the same without the least valuable round.
/// - `sonneborn_berger`: each opponent's points, times the points scored against them.
/// - `head_to_head`: the points scored among those level so far, if all of them have met.
/// - `wins`: tables won by playing.
/// - `score`: the total of the scores in the games themselves.
/// - `score_difference`: that total less the opponents'; at a larger table, less their mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = TournamentTieBreak)]
pub enum TieBreak {
    #[serde(rename = "buchholz_cut_1")]
    #[strum(serialize = "buchholz_cut_1")]
    BuchholzCut1,
    Buchholz,
    SonnebornBerger,
    HeadToHead,
    Wins,
    Score,
    ScoreDifference,
}

/// A tournament's format and scoring. A setting that the format does not have is `None`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub format: Format,
    /// Of a Swiss or `tables`. For a round robin, it is another way to give `legs`.
    pub rounds: Option<usize>,
    /// How often each pair meets in a round robin.
    pub legs: Option<usize>,
    pub table_size: usize,
    /// Whether every table is full, and the rest sit out.
    #[serde(default)]
    pub exact: bool,
    pub pairing: Option<Pairing>,
    pub best_of: usize,
    /// The series of a knockout's final, if it has its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub final_best_of: Option<usize>,
    pub third_place: bool,
    /// Whether a double knockout's grand final is played again if it brings the first defeat.
    pub grand_final_reset: Option<bool>,
    pub points: ResultPoints,
    /// For a number of sides at a larger table, the points of each place.
    pub points_by_rank: BTreeMap<usize, Vec<Points>>,
    pub tie_breaks: Vec<TieBreak>,
}

impl Rules {
    /// Whether who wins a game can decide how many games are still to be played.
    pub fn length_depends_on_winners(&self) -> bool {
        self.format.is_knockout() || self.best_of > 1
    }

    /// The length of the series at a table, which in a knockout has this fixture.
    pub fn best_of_at(&self, fixture: Option<&Fixture>) -> usize {
        self.final_best_of.filter(|_| fixture.is_some_and(|it| it.is_final)).unwrap_or(self.best_of)
    }

    /// The defaults of a format, for this game and this many entrants.
    pub fn usual(format: Format, game: &Profile, entrants: usize) -> Self {
        use TieBreak::*;
        let is_tables = format == Format::Tables;
        let half = Points::try_from(0.5).expect("a half is within the limit");
        Self {
            format,
            rounds: match format {
                Format::Swiss => Some(entrants.next_power_of_two().ilog2().max(1) as usize),
                Format::Tables => Some(USUAL_ROUNDS_OF_TABLES),
                _ => None,
            },
            legs: (format == Format::RoundRobin).then_some(1),
            table_size: if is_tables { usual_table_size(game) } else { 2 },
            exact: false,
            pairing: is_tables.then_some(Pairing::Mix),
            best_of: 1,
            final_best_of: None,
            third_place: false,
            grand_final_reset: (format == Format::DoubleKnockout).then_some(true),
            points: ResultPoints { win: Points::whole(1), draw: half, loss: Points::whole(0) },
            points_by_rank: BTreeMap::new(),
            tie_breaks: match format {
                Format::Swiss => vec![BuchholzCut1, Buchholz, SonnebornBerger],
                Format::RoundRobin => vec![HeadToHead, SonnebornBerger],
                Format::Knockout | Format::DoubleKnockout => Vec::new(),
                Format::Tables => vec![Wins, Score],
            },
        }
    }

    /// The fewest players that a round seats at a table.
    pub(super) fn smallest_table(&self, game: &Profile) -> usize {
        if self.exact { self.table_size } else { self.table_size.min(3).max(*game.seats.start()) }
    }

    /// Checks the rules for a field that is about to start.
    pub(super) fn settle(mut self, game: &Profile, entrants: usize) -> Result<Self> {
        let rounds_of_a_leg = entrants.next_multiple_of(2).saturating_sub(1);
        let asked = self.rounds.take_if(|_| self.format == Format::RoundRobin);
        if asked == Some(2 * rounds_of_a_leg) {
            self.legs = Some(2);
        }
        self.check(game, entrants)?;
        if asked.is_some() && asked != self.legs.map(|legs| legs * rounds_of_a_leg) {
            let detail =
                msg!("tournament-round-robin-rounds", count = entrants, rounds = rounds_of_a_leg);
            return refuse("/rounds", detail);
        }
        if self.format == Format::Swiss && self.rounds > Some(rounds_of_a_leg) {
            let detail = msg!(
                "tournament-swiss-too-long",
                count = entrants,
                opponents = entrants - 1,
                limit = rounds_of_a_leg
            );
            return refuse("/rounds", detail);
        }
        Ok(self)
    }

    /// What must hold from the first round to the last.
    pub(super) fn check(&self, game: &Profile, entrants: usize) -> Result<()> {
        self.check_settings_fit_format()?;
        self.check_table_size(game)?;
        self.check_field(game, entrants)?;
        if self.rounds.is_some_and(|rounds| !(1..=MAX_ROUNDS).contains(&rounds)) {
            return refuse("/rounds", msg!("tournament-round-count", limit = MAX_ROUNDS));
        }
        if self.legs.is_some_and(|legs| !(1..=2).contains(&legs)) {
            return refuse("/legs", msg!("tournament-leg-count"));
        }
        let of_the_final = self.final_best_of.map(|games| ("/final_best_of", games));
        for (pointer, games) in std::iter::once(("/best_of", self.best_of)).chain(of_the_final) {
            if !(1..=MAX_BEST_OF).contains(&games) {
                return refuse(pointer, msg!("tournament-series-length", limit = MAX_BEST_OF));
            }
            if self.format.is_knockout() && games.is_multiple_of(2) {
                return refuse(pointer, msg!("tournament-series-is-even"));
            }
        }
        self.check_scoring()
    }

    fn check_settings_fit_format(&self) -> Result<()> {
        use Format::*;
        let is = |format| self.format == format;
        // Each setting, whether it has a value, whether it may have one, and whether it must.
        let settings = [
            ("rounds", self.rounds.is_some(), is(Swiss) || is(Tables), true),
            ("legs", self.legs.is_some(), is(RoundRobin), true),
            ("pairing", self.pairing.is_some(), is(Tables), true),
            ("grand_final_reset", self.grand_final_reset.is_some(), is(DoubleKnockout), true),
            ("best_of", self.best_of != 1, !is(Tables), false),
            ("exact", self.exact, is(Tables), false),
            ("final_best_of", self.final_best_of.is_some(), self.format.is_knockout(), false),
            ("third_place", self.third_place, is(Knockout), false),
            ("points_by_rank", !self.points_by_rank.is_empty(), is(Tables), false),
        ];
        let format: &str = self.format.into();
        for (name, is_given, applies, is_needed) in settings {
            if is_given && !applies {
                let detail = msg!("tournament-setting-not-taken", format, field = name);
                return refuse(format!("/{name}"), detail);
            }
            if !is_given && applies && is_needed {
                return refuse(
                    format!("/{name}"),
                    msg!("tournament-setting-needed", format, field = name),
                );
            }
        }
        Ok(())
    }

    fn check_table_size(&self, game: &Profile) -> Result<()> {
        let seats = &game.seats;
        let is_tables = self.format == Format::Tables;
        if is_tables && *seats.end() < 3 {
            let detail = msg!("tournament-game-for-two", title = game.name());
            return refuse("/format", detail);
        }
        if !is_tables && *seats.start() > 2 {
            let least = seats.start();
            let detail = msg!("tournament-game-for-more", title = game.name(), limit = least);
            return refuse("/format", detail);
        }
        match (is_tables, self.table_size) {
            (false, 2) => Ok(()),
            (false, _) => refuse("/table_size", msg!("tournament-format-seats-two")),
            (true, ..3) => refuse("/table_size", msg!("tournament-tables-seat-more")),
            (true, size) => check_table_size(game, size),
        }
    }

    fn check_field(&self, game: &Profile, entrants: usize) -> Result<()> {
        let least = self.smallest_table(game);
        let detail = if entrants < least {
            msg!("tournament-too-few-entrants", limit = least)
        } else if entrants > MAX_ENTRANTS {
            msg!("tournament-too-many-entrants", limit = MAX_ENTRANTS)
        } else if self.format == Format::RoundRobin && entrants > MAX_ROUND_ROBIN {
            msg!("tournament-round-robin-too-large", limit = MAX_ROUND_ROBIN)
        } else {
            return Ok(());
        };
        refuse("/entrants", detail)
    }

    fn check_scoring(&self) -> Result<()> {
        let ResultPoints { win, draw, loss } = self.points;
        if win <= loss || !(loss..=win).contains(&draw) {
            let detail = msg!("tournament-points-out-of-order");
            return refuse("/points", detail);
        }
        for (&sides, places) in &self.points_by_rank {
            let detail = if !(2..=MAX_TABLE_SIZE).contains(&sides) {
                msg!("tournament-side-count", limit = MAX_TABLE_SIZE)
            } else if places.len() != sides {
                msg!("tournament-points-for-each-place", sides, count = places.len())
            } else {
                continue;
            };
            return refuse(format!("/points_by_rank/{sides}"), detail);
        }
        for (at, tie_break) in self.tie_breaks.iter().enumerate() {
            let detail = if self.tie_breaks[..at].contains(tie_break) {
                msg!("tournament-tie-break-twice")
            } else if self.format == Format::Tables && *tie_break == TieBreak::SonnebornBerger {
                msg!("tournament-sonneborn-berger-for-two")
            } else {
                continue;
            };
            return refuse(format!("/tie_breaks/{at}"), detail);
        }
        Ok(())
    }
}

/// The game's largest table, if it has a limit of its own.
pub(super) fn usual_table_size(game: &Profile) -> usize {
    Some(*game.seats.end()).filter(|most| *most <= MAX_TABLE_SIZE).unwrap_or(USUAL_TABLE_SIZE)
}

pub(super) fn check_table_size(game: &Profile, size: usize) -> Result<()> {
    let (least, most) = (2.max(*game.seats.start()), MAX_TABLE_SIZE.min(*game.seats.end()));
    if (least..=most).contains(&size) {
        return Ok(());
    }
    refuse(
        "/table_size",
        msg!("tournament-table-size", sizes = range(&(least..=most)), count = size),
    )
}

fn refuse<T>(pointer: impl Into<String>, detail: Message) -> Result<T> {
    Err(TournamentError::invalid(pointer, detail))
}
