//! Stupefy! (Repos Production, 2022): four to eight players in house teams, eight rounds.

mod cast;
mod declaration;
mod doubts;
mod draft;
mod label;
mod moves;
mod playout;
mod position;
mod reward;
mod round;
mod rules;
mod scoring;
mod setup;
mod sheet;
mod state;
#[cfg(test)]
mod tests;

use duelbook_messages::Message;
use strum::{IntoStaticStr, VariantNames};

pub use moves::{Cast, Move, Spell, SpellCard};
pub use position::Position;
pub use reward::Reward;
pub use round::{Pick, Round};
pub use rules::{PotionMasterTie, RewardDeck, Rules};
pub use setup::Setup;
pub use sheet::{Gains, Holding, PointCards, Sheet};
pub use state::{Awaiting, Caster, Hand, HouseState, PlayerState, Revealable, Stance, State};

use self::scoring::Count;
use crate::{Ending, Game, House, HouseCup, PlayError, Profile, Team};

const ROUNDS: u32 = 8;
/// The cards turned up each round, beside the prefect card.
const CARDS_A_ROUND: usize = 8;

type Terms = crate::Terms<Stupefy>;
type Report = crate::Report<Stupefy>;
type Refusal = crate::Refusal<Violation>;

/// The rules of Stupefy!.
#[derive(Debug)]
pub struct Stupefy;

/// Why a move is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Violation {
    WrongPhase,
    InvalidReveal,
    RewardExhausted,
    InvalidCast,
    InvalidTarget,
    CardNotInHand,
    OutOfTurn,
    RewardUnavailable,
    InvalidDeclaration,
}

/// What is accepted, but worth a second look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Warning {
    UnusualHouses,
    AssumedTwins,
    FriendlyFire,
    UnusualHand,
    UnusualTokens,
    UnusualRewards,
}

impl Game for Stupefy {
    const PROFILE: Profile = Profile {
        id: "stupefy",
        title: "Stupefy!",
        known_as: &["Stupefy!", "Stupéfix!", "Stupor!", "Stupeficium", "Mistrz Pojedynków"],
        bgg_ids: &[],
        rules_version: 1,
        seats: 4..=8,
        sides: 2..=4,
        house_cup: HouseCup::Points,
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
        None
    }

    fn teams(setup: &Setup) -> Result<Vec<Team>, Message> {
        setup.check().map(|()| setup.teams())
    }

    fn usual_split(seats: usize) -> Option<&'static [usize]> {
        setup::USUAL_SPLITS.into_iter().find(|split| split.iter().sum::<usize>() == seats)
    }

    fn setup_for_houses(houses: &[House]) -> Option<Setup> {
        let setup = Setup { houses: houses.to_vec(), prefect: 0, twins: None };
        setup.check().is_ok().then_some(setup)
    }

    fn check_rules(rules: &Rules) -> Result<(), Message> {
        rules.check()
    }

    fn setup_warnings(terms: &Terms) -> Vec<(Warning, Message)> {
        terms.setup().warnings()
    }

    fn sheet_warnings(terms: &Terms, sheet: &Sheet) -> Vec<(Warning, Message)> {
        doubts::about_sheet(terms, sheet)
    }

    fn start(terms: &Terms) -> Position {
        Position::start(terms.setup())
    }

    fn can_resume(terms: &Terms, position: &Position) -> bool {
        position.fits(terms.setup())
    }

    fn play(
        terms: &Terms,
        position: &mut Position,
        next: &Move,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let round = position.round();
        let played = match next {
            Move::Reveal { rewards } => position.reveal(terms, rewards),
            Move::Cast { spells } => position.cast(terms, spells, report),
            Move::Take { seat, reward } => position.take(terms, *seat, *reward, report),
            Move::DeclareRound { point_cards, seats, prefect } => {
                position.declare(terms, point_cards, seats, *prefect, report)
            }
        };
        played.map_err(|refusal| refusal.in_round(round))
    }

    fn ending(terms: &Terms, position: &Position) -> Option<Ending> {
        position.is_over().then(|| Count::of_position(terms, position).ending())
    }

    fn state(terms: &Terms, position: &Position) -> State {
        State::of(terms, position)
    }

    fn label(made: &Move, name: crate::SeatNames) -> Message {
        label::of(made, name)
    }

    fn score_sheet(terms: &Terms, sheet: &Sheet) -> Result<Ending, PlayError> {
        sheet.check(terms.setup()).map_err(PlayError::InvalidSheet)?;
        Ok(Count::of_sheet(terms, sheet).ending())
    }

    fn sheet_state(terms: &Terms, sheet: &Sheet) -> Option<State> {
        Some(State::of(terms, &Position::at_the_end(terms.setup(), sheet)))
    }
}
