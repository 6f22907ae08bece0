use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::player::Player;
use super::scoring::stuns_by;
use super::track::Phase;
use super::{DarkArts, Detail, Move, Pet, Position};
use crate::{House, Seat, Terms};

/// Where a duel stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsState)]
pub struct State {
    /// How the log is kept from here on.
    pub detail: Detail,
    /// The round that is under way or about to open; the last one, once the game is over.
    pub round: usize,
    pub spaces_to_stun: u32,
    pub stuns_to_win: u32,
    pub seats: Vec<SeatState>,
    pub awaiting: Awaiting,
    /// What is awaited, as a sentence.
    pub prompt: String,
    /// The moves that answer it, each ready to post. A declaration or a correction is never listed.
    pub answers: Vec<Answer>,
}

/// One player's score and marker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsSeatState)]
pub struct SeatState {
    pub seat: Seat,
    #[schema(required)]
    pub house: Option<House>,
    #[schema(required)]
    pub pet: Option<Pet>,
    /// The stuns that this seat has dealt: its score so far.
    pub stuns: usize,
    /// How far this seat's marker is from start.
    pub spaces_back: u32,
}

/// What the game waits for, and from whom.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = DarkArtsAwaiting)]
#[non_exhaustive]
pub enum Awaiting {
    /// A `turn` move. The one answer is an empty turn, to fill in.
    Turn { seat: Seat },
    /// An `open_round` move from the seat that was stunned.
    OpenRound { seat: Seat },
    /// The game is over.
    Nothing,
}

/// A legal move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsAnswer)]
pub struct Answer {
    /// A few words for a button.
    pub label: String,
    pub r#move: Move,
}

/// What is awaited, and the legal answers.
pub(super) struct Offer {
    pub awaiting: Awaiting,
    pub prompt: String,
    pub answers: Vec<Answer>,
}

impl Answer {
    pub(super) fn new(label: impl Into<String>, r#move: Move) -> Self {
        Self { label: label.into(), r#move }
    }
}

impl State {
    pub(super) fn of(terms: &Terms<DarkArts>, position: &Position) -> Self {
        let (track, rules) = (&position.track, terms.rules());
        let seat_state = |player: Player| SeatState {
            seat: player.seat(),
            house: terms.setup().picks(player).house,
            pet: terms.setup().picks(player).pet,
            stuns: stuns_by(player, &track.winners),
            spaces_back: track.spaces_back[player],
        };
        let Offer { awaiting, prompt, answers } = Offer::of_phase(track.phase);
        Self {
            detail: Detail::Turns,
            round: track.round(),
            spaces_to_stun: rules.spaces_to_stun,
            stuns_to_win: rules.stuns_to_win,
            seats: Player::BOTH.map(seat_state).into(),
            awaiting,
            prompt,
            answers,
        }
    }
}

impl Offer {
    fn of_phase(phase: Phase) -> Self {
        match phase {
            Phase::Turn(player) => {
                let seat = player.seat();
                let (influence, bought, opponent_health) = (None, Vec::new(), None);
                let turn =
                    Move::Turn { seat, attack: 0, health: 0, influence, bought, opponent_health };
                Self {
                    awaiting: Awaiting::Turn { seat },
                    prompt: format!("Seat {seat} takes a turn."),
                    answers: vec![Answer::new("Record the turn", turn)],
                }
            }
            Phase::Stunned(player) => {
                let seat = player.seat();
                let open =
                    |first| Answer::new(format!("Seat {first} opens"), Move::OpenRound { first });
                Self {
                    awaiting: Awaiting::OpenRound { seat },
                    prompt: format!("Seat {seat} was stunned, and says who opens the next round."),
                    answers: Player::BOTH.map(Player::seat).map(open).into(),
                }
            }
            Phase::Over => Self {
                awaiting: Awaiting::Nothing,
                prompt: "The game is over.".into(),
                answers: Vec::new(),
            },
        }
    }
}
