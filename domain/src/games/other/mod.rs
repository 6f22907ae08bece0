//! Anything else that a club plays: a title with placings, or scored on the club's own [`Pad`].

mod pad;
mod playout;
mod position;
mod scoring;
mod sheet;
#[cfg(test)]
mod tests;

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};
use utoipa::ToSchema;

pub use pad::{Pad, Row, Tie};
pub use position::{Awaiting, Move, Position, Round, RoundSide, SideState, State};
pub use sheet::{Setup, Sheet, SheetSide};

use crate::{
    Ending, Game, HouseCup, Line, MAX_SEATS, PlayError, Profile, Refusal, Report, SeatNames, Team,
    Wins,
};

/// The `game` tag of a game that Duelbook has no rules for.
pub const OTHER: &str = "other";

/// The game `other`.
#[derive(Debug, Clone, Copy)]
pub struct Other;

type Terms = crate::Terms<Other>;

/// The settings of a game that Duelbook has no rules for.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = OtherRules)]
pub struct Rules {
    /// On a title's first play it sets the title's, and unless that play has placings it is
    /// required. Later, the title's if left out. In a match, `highest` if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub wins: Option<Wins>,
    /// The title's if left out, or in a correction the match's. In a match, plain points if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pad: Option<Pad>,
}

impl Rules {
    fn pad(&self) -> &Pad {
        self.pad.as_ref().unwrap_or(&pad::PLAIN_POINTS)
    }

    fn wins(&self) -> Wins {
        self.wins.unwrap_or_default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Violation {
    NotByRound,
    WonTogether,
    InvalidValues,
    NothingScored,
    TooManyRounds,
    ScoreTooLarge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Warning {
    EndedEarly,
}

impl Game for Other {
    const PROFILE: Profile = Profile {
        id: OTHER,
        title: "Any other game",
        known_as: &[],
        bgg_ids: &[],
        rules_version: 1,
        seats: 1..=MAX_SEATS,
        sides: 1..=MAX_SEATS,
        house_cup: HouseCup::Nothing,
        settings: &[],
        figures: &[],
    };

    type Setup = Setup;
    type Rules = Rules;
    type Move = Move;
    type Sheet = Sheet;
    type Position = Position;
    type State = State;
    type Round = Round;
    type Violation = Violation;
    type Warning = Warning;

    fn default_setup() -> Option<Setup> {
        None
    }

    fn teams(setup: &Setup) -> Result<Vec<Team>, Message> {
        setup.teams()
    }

    fn check_rules(rules: &Rules) -> Result<(), Message> {
        rules.pad().check()
    }

    fn start(terms: &Terms) -> Position {
        Position::new(terms)
    }

    fn can_resume(terms: &Terms, position: &Position) -> bool {
        position.fits(terms)
    }

    fn play(
        terms: &Terms,
        position: &mut Position,
        next: &Move,
        report: &mut Report<Self>,
    ) -> Result<(), Refusal<Violation>> {
        position.play(terms, next, report)
    }

    fn ending(terms: &Terms, position: &Position) -> Option<Ending> {
        position.is_over.then(|| position.sums.ending(terms))
    }

    fn merit(terms: &Terms, lines: &[Line]) -> Vec<i64> {
        scoring::merit(terms.rules().wins(), lines)
    }

    fn state(terms: &Terms, position: &Position) -> State {
        position.state(terms)
    }

    fn score_sheet(terms: &Terms, sheet: &Sheet) -> Result<Ending, PlayError> {
        sheet.score(terms).map_err(PlayError::InvalidSheet)
    }

    fn label(made: &Move, _: SeatNames) -> Message {
        match made {
            Move::Round { values } => {
                let sides = values.iter().map(|values| msg!("pad-label-side", values));
                msg!("pad-label-round", sides = Vec::from_iter(sides))
            }
            Move::Finish {} => msg!("pad-label-finish"),
        }
    }
}
