use duelbook_messages::{Message, Wording, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::player::Player;
use super::scoring::stuns_by;
use super::track::Phase;
use super::{ChanceEvent, DarkArts, Detail, Move, Pet, Position, Rules, Step, TableState};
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
    /// Every card and token. Null while the log is kept turn by turn.
    #[schema(required)]
    pub table: Option<TableState>,
    pub awaiting: Awaiting,
    /// What is awaited, as a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(required, value_type = String)]
    pub prompt: Option<Message>,
    /// The prompt, for Duelbook's own pages.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub wording: Option<Wording>,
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
pub enum Awaiting {
    /// A `turn` move. The one answer is an empty turn, to fill in.
    Turn { seat: Seat },
    /// An `open_round` move from the seat that was stunned.
    OpenRound { seat: Seat },
    /// A `play`, `use_ally`, `buy`, `attack`, `heal` or `end_turn` move.
    Action { seat: Seat },
    /// A `choose` move, which may be due from the seat whose turn it is not.
    Choice {
        seat: Seat,
        /// The card that asks. Null when the choice is which hex to resolve next.
        #[schema(required)]
        card: Option<String>,
        /// What is asked.
        step: Step,
    },
    /// A `chance` move. Each answer reports one card, and one move may report up to `count`.
    Chance {
        /// The seat whose cards they are; for a `refill`, the seat that is to report it.
        seat: Seat,
        event: ChanceEvent,
        count: usize,
        /// What the pile can still hold, an id for each copy.
        from: Vec<String>,
        /// The card whose effect calls for it, if any.
        #[schema(required)]
        card: Option<String>,
    },
    /// The game is over.
    Nothing,
}

/// A legal move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsAnswer)]
pub struct Answer {
    /// A few words for a button.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(required, value_type = String)]
    pub label: Option<Message>,
    /// The label, for Duelbook's own pages.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub wording: Option<Wording>,
    /// What the move would do, with the house line if that applies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub hint: Option<Message>,
    /// What a `choose` move does first, if it picks one of a card's effects rather than a card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub step: Option<Step>,
    pub r#move: Move,
}

/// What is awaited, and the legal answers.
pub(super) struct Offer {
    pub awaiting: Awaiting,
    pub prompt: Message,
    pub answers: Vec<Answer>,
}

impl Answer {
    pub(super) fn new(label: Message, r#move: Move) -> Self {
        Self { wording: label.wording(), label: Some(label), hint: None, step: None, r#move }
    }

    pub(super) fn hinting(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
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
        let Offer { awaiting, prompt, answers } = Offer::of(position, rules);
        Self {
            detail: if position.table.is_some() { Detail::Cards } else { Detail::Turns },
            table: position.table.as_ref().map(TableState::of),
            round: track.round(),
            spaces_to_stun: rules.spaces_to_stun,
            stuns_to_win: rules.stuns_to_win,
            seats: Player::BOTH.map(seat_state).into(),
            awaiting,
            wording: prompt.wording(),
            prompt: Some(prompt),
            answers,
        }
    }

    /// The state as it is stored.
    pub(super) fn unworded(mut self) -> Self {
        (self.prompt, self.wording) = (None, None);
        for answer in &mut self.answers {
            (answer.label, answer.wording, answer.hint) = (None, None, None);
        }
        self
    }
}

impl Offer {
    pub fn of(position: &Position, rules: &Rules) -> Self {
        let on_table =
            position.table.as_ref().and_then(|table| table.offer(&position.track, rules));
        on_table.unwrap_or_else(|| Self::of_phase(position.track.phase))
    }

    fn of_phase(phase: Phase) -> Self {
        match phase {
            Phase::Turn(player) => {
                let seat = player.seat();
                let (influence, bought, opponent_health) = (None, Vec::new(), None);
                let turn =
                    Move::Turn { seat, attack: 0, health: 0, influence, bought, opponent_health };
                Self {
                    awaiting: Awaiting::Turn { seat },
                    prompt: msg!("dark-arts-prompt-turn", seat),
                    answers: vec![Answer::new(msg!("dark-arts-answer-turn"), turn)],
                }
            }
            Phase::Stunned(player) => {
                let seat = player.seat();
                let open = |first| {
                    Answer::new(
                        msg!("dark-arts-answer-open-round", seat = first),
                        Move::OpenRound { first },
                    )
                };
                Self {
                    awaiting: Awaiting::OpenRound { seat },
                    prompt: msg!("dark-arts-prompt-open-round", seat),
                    answers: Player::BOTH.map(Player::seat).map(open).into(),
                }
            }
            Phase::Over => Self {
                awaiting: Awaiting::Nothing,
                prompt: msg!("dark-arts-prompt-over"),
                answers: Vec::new(),
            },
        }
    }
}
