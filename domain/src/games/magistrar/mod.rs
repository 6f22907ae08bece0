//! Magistrar: Duell der Magier (Spiel Das!, 2021): two players, five rounds of six duels.

mod declaration;
mod doubts;
mod draw;
mod duel;
mod label;
mod moves;
mod place;
mod playout;
mod position;
mod round;
mod rules;
mod scoring;
mod setup;
mod sheet;
mod state;
mod stock;
#[cfg(test)]
mod tests;

use duelbook_messages::Message;
use strum::{IntoStaticStr, VariantNames};

pub use duel::Duel;
pub use moves::{Chip, Energy, Move, Spell};
pub use place::{Placer, Slot};
pub use position::Position;
pub use round::{PawnMove, Round};
pub use rules::{EqualSpells, Rules};
pub use setup::{Setup, Variant};
pub use sheet::{Holding, Sheet};
pub use state::{Awaiting, Director, Drawer, PlayerState, State};
pub use stock::{ChipsDrawn, SpellStock};

use crate::{Ending, Game, HouseCup, PlayError, Profile, Seat, Team};

const ROUNDS: u32 = 5;
/// The positions in a row, and so the duels in a round.
const ROW: usize = 6;
const SEATS: [Seat; 2] = [0, 1];

type Terms = crate::Terms<Magistrar>;
type Report = crate::Report<Magistrar>;
type Refusal = crate::Refusal<Violation>;

/// The rules of Magistrar.
#[derive(Debug)]
pub struct Magistrar;

/// Why a move is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Violation {
    WrongPhase,
    OutOfTurn,
    InvalidRow,
    ChipExhausted,
    SpellExhausted,
    SpellRequired,
    EqualSpell,
    VariantNotInPlay,
    InvalidDeclaration,
}

/// What is accepted, but worth a second look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Warning {
    UnusualBag,
    EqualSpell,
    UnusualSteps,
    UnusualHonoris,
}

impl Game for Magistrar {
    const PROFILE: Profile = Profile {
        id: "magistrar",
        title: "Magistrar",
        known_as: &["Magistrar"],
        bgg_ids: &[],
        rules_version: 1,
        seats: 2..=2,
        sides: 2..=2,
        house_cup: HouseCup::Nothing,
        settings: rules::SETTINGS,
        figures: scoring::FIGURES,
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
        Some(Setup::default())
    }

    fn teams(setup: &Setup) -> Result<Vec<Team>, Message> {
        setup.teams()
    }

    fn check_rules(rules: &Rules) -> Result<(), Message> {
        rules.check()
    }

    fn setting_applies(name: &str, setup: &Setup) -> bool {
        name != "gold_steps" || setup.has_grand_mage()
    }

    fn sheet_warnings(terms: &Terms, sheet: &Sheet) -> Vec<(Warning, Message)> {
        doubts::about_sheet(terms.setup(), sheet)
    }

    fn start(_: &Terms) -> Position {
        Position::default()
    }

    fn can_resume(_: &Terms, position: &Position) -> bool {
        position.is_sound()
    }

    fn play(
        terms: &Terms,
        position: &mut Position,
        next: &Move,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let round = position.round();
        let played = match next {
            Move::Draw { seat, chips } => position.draw(terms, *seat, chips, report),
            Move::Place { seat, spells } => position.place(terms, *seat, spells, report),
            Move::Direct { seat, towards } => position.direct(terms, *seat, towards, report),
            Move::Adjust { seat, steps, honoris, note: _ } => {
                position.adjust(terms, *seat, *steps, *honoris, report)
            }
            Move::DeclareRound { steps, marker } => position.declare(terms, steps, *marker, report),
        };
        played.map_err(|refusal| refusal.in_round(round))
    }

    fn ending(terms: &Terms, position: &Position) -> Option<Ending> {
        position.is_over().then(|| position.score(terms))
    }

    fn state(terms: &Terms, position: &Position) -> State {
        State::of(terms, position)
    }

    fn label(made: &Move, name: crate::SeatNames) -> Message {
        label::of(made, name)
    }

    fn score_sheet(terms: &Terms, sheet: &Sheet) -> Result<Ending, PlayError> {
        sheet.check(terms).map(|()| Position::at_the_end(sheet).score(terms))
    }

    fn sheet_state(terms: &Terms, sheet: &Sheet) -> Option<State> {
        Some(State::of(terms, &Position::at_the_end(sheet)))
    }
}

fn opponent(seat: Seat) -> Seat {
    1 - seat
}
