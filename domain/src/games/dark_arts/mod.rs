//! Hogwarts Battle: Defence Against the Dark Arts, a deck-building duel for two.

mod cards;
mod codes;
mod label;
mod moves;
mod player;
mod playout;
mod position;
mod round;
mod rules;
mod scoring;
mod setup;
mod state;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod track;
mod turns;
mod zone;

use duelbook_messages::Message;

pub use cards::effect::Capped;
pub use cards::{CardType, Design, Group, designs};
pub use codes::{Violation, Warning};
pub use moves::Move;
pub use position::Position;
pub use round::{Purchase, Round, RoundSeat};
pub use rules::{AlliesReady, Rules};
pub use scoring::Sheet;
pub use setup::{Detail, Pet, SeatSetup, Setup};
pub use state::{Answer, Awaiting, SeatState, State};
pub use step::{Action, Step};
pub use table::{AllyState, ChanceEvent, Limit, Piles, StockState, TableState, TurnState};
pub use zone::Zone;

use crate::{Ending, Game, HouseCup, PlayError, Profile, Refusal, Report, StateOf, Team, Terms};

/// The game `dark_arts`.
#[derive(Debug, Clone, Copy)]
pub struct DarkArts;

impl Game for DarkArts {
    const PROFILE: Profile = Profile {
        id: "dark_arts",
        title: "Defence Against the Dark Arts",
        known_as: &[
            "Defence Against the Dark Arts",
            "Defense Against the Dark Arts",
            "Difesa contro le Arti Oscure",
            "Obrona przed czarną magią",
            "Verteidigung gegen die dunklen Künste",
        ],
        bgg_ids: &[254_192],
        rules_version: 1,
        seats: 2..=2,
        sides: 2..=2,
        house_cup: HouseCup::Duels,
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

    fn start(terms: &Terms<Self>) -> Position {
        Position::new(terms.setup())
    }

    fn play(
        terms: &Terms<Self>,
        position: &mut Position,
        next: &Move,
        report: &mut Report<Self>,
    ) -> Result<(), Refusal<Violation>> {
        position.play(next, terms.rules(), report)
    }

    fn ending(terms: &Terms<Self>, position: &Position) -> Option<Ending> {
        let is_over = position.track.phase == track::Phase::Over;
        is_over.then(|| scoring::ending(terms.teams(), &position.track.winners))
    }

    fn state(terms: &Terms<Self>, position: &Position) -> State {
        State::of(terms, position).unworded()
    }

    const WORDED_STATE: Option<StateOf<Self>> = Some(State::of);

    fn label(made: &Move, name: crate::SeatNames) -> Message {
        label::of(made, name)
    }

    fn score_sheet(terms: &Terms<Self>, sheet: &Sheet) -> Result<Ending, PlayError> {
        let winners = sheet.winners(terms.rules()).map_err(PlayError::InvalidSheet)?;
        Ok(scoring::ending(terms.teams(), &winners))
    }
}
