use num_traits::Zero;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::cast::InHand;
use super::position::Phase;
use super::{Count, Position, ROUNDS, Reward, Spell, SpellCard, Terms};
use crate::{Ending, House, Line, Seat, Tally};

/// Where a game of Stupefy! stands, and what may be recorded next. A sheet that waits for numbers
/// has one too, in which the prefect, the lessons and the hands are as at the start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyState)]
pub struct State {
    /// The round under way, from 1; the last one once the game is over.
    pub round: u32,
    /// The number of rounds in a game.
    pub last_round: u32,
    pub prefect: Seat,
    pub awaiting: Awaiting,
    /// The cards that are turned up and not yet taken, with the prefect card.
    pub table: Vec<Reward>,
    /// In seat order.
    pub seats: Vec<PlayerState>,
    /// The houses that are playing, in the order of their first seats.
    pub houses: Vec<HouseState>,
    /// Who would be potion master now. Nobody on a tie, until `potion_master_tie` says otherwise.
    #[serde(default)]
    pub potion_masters: Vec<Seat>,
    /// Who would be the latecomer now. Nobody while a time-turner is uncounted.
    #[serde(default)]
    pub latecomers: Vec<Seat>,
    /// The settings that nobody has given and that the scores so far leave out. Absent if there are
    /// none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<String>,
    /// While `numbers` are awaited: how to give them.
    // `Record::shown_state` fills it in, in the reader's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub prompt: Option<String>,
}

/// The move that comes next. A `declare_round` may stand in for any of them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = StupefyAwaiting)]
pub enum Awaiting {
    /// The round's reward cards.
    Reveal {
        /// How many cards it may list, fewest first: more than 8 only with cards left over.
        counts: Vec<usize>,
        /// The cards that it may list.
        rewards: Vec<Revealable>,
    },
    /// A spell from everyone.
    Cast {
        /// In seat order.
        casters: Vec<Caster>,
    },
    /// One player's pick.
    Take {
        seat: Seat,
        /// Each kind of card that is on the table.
        rewards: Vec<Reward>,
    },
    /// The game is over, and its score waits for the settings in `missing`.
    Numbers,
    /// The game is over.
    Nothing,
}

/// A card that can still be turned up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyRevealable)]
pub struct Revealable {
    pub reward: Reward,
    /// Null unless the club has counted this card in its `reward_deck`.
    #[schema(required)]
    pub copies_left: Option<u32>,
}

/// What is accepted from one player in a `cast`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyCaster)]
pub struct Caster {
    pub seat: Seat,
    pub spells: Vec<Spell>,
    /// The cards that a Protego may be said to give up.
    pub cards: Vec<SpellCard>,
    /// The seats that a spell may aim at.
    pub targets: Vec<Seat>,
}

/// One player of Stupefy!.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyPlayerState)]
pub struct PlayerState {
    pub seat: Seat,
    pub house: House,
    pub stance: Stance,
    pub potions: u32,
    pub favours: u32,
    pub delay_tokens: u32,
    /// The time-turners whose returned tokens `delay_tokens` still counts, because nobody has given
    /// `time_turner_tokens`. Absent if there are none.
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub uncounted_time_turners: u32,
    pub private_lessons: u32,
    pub hand: Hand,
}

/// How this round's spells have left a player. Only those `standing` take part in the draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = StupefyStance)]
pub enum Stance {
    Standing,
    Stunned,
    Protected,
}

/// The most cards of each kind that a player can still hold. They may add up to more than the
/// hand, since the log does not know every card that was spent or swapped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyHand)]
pub struct Hand {
    pub stupefy: u32,
    pub misspell: u32,
}

/// One house's score, were the game to end now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyHouseState)]
pub struct HouseState {
    pub house: House,
    pub seats: Vec<Seat>,
    pub point_cards: u32,
    pub score: i64,
    /// They add up to the score.
    pub lines: Vec<Line>,
}

impl State {
    pub(super) fn of(terms: &Terms, position: &Position) -> Self {
        let sheet = position.sheet();
        let house_state = |tally: Tally| {
            let (house, score) = (tally.team.house?, tally.score());
            let point_cards = sheet.point_cards.of(house);
            Some(HouseState {
                house,
                seats: tally.team.seats,
                point_cards,
                score,
                lines: tally.lines,
            })
        };
        let count = Count::of_position(terms, position);
        let Ending { tallies, needs, .. } = count.ending();
        let waits = position.is_over() && !needs.is_empty();
        Self {
            round: position.round(),
            last_round: ROUNDS,
            prefect: position.ledger.prefect,
            awaiting: if waits { Awaiting::Numbers } else { Awaiting::of(terms, position) },
            table: position.table(),
            seats: (0..sheet.seats.len())
                .map(|seat| PlayerState::of(terms, position, seat))
                .collect(),
            houses: tallies.into_iter().filter_map(house_state).collect(),
            potion_masters: count.potion_masters,
            latecomers: count.latecomers,
            prompt: None,
            missing: needs,
        }
    }
}

impl Awaiting {
    pub(super) fn of(terms: &Terms, position: &Position) -> Self {
        match position.phase {
            _ if position.is_over() => Self::Nothing,
            Phase::Reveal => {
                let rewards = (Reward::VARIANTS.iter().copied())
                    .filter(|reward| *reward != Reward::Prefect)
                    .map(|reward| Revealable {
                        reward,
                        copies_left: position.copies_left(terms, reward),
                    })
                    .filter(|card| card.copies_left != Some(0));
                Self::Reveal { counts: position.reveal_counts(), rewards: rewards.collect() }
            }
            Phase::Cast => {
                let seats = 0..position.ledger.players.len();
                Self::Cast {
                    casters: seats.map(|seat| Caster::of(terms, position, seat)).collect(),
                }
            }
            Phase::Draft { picker } => {
                Self::Take { seat: picker, rewards: Reward::kinds(&position.table()) }
            }
        }
    }
}

impl Caster {
    fn of(terms: &Terms, position: &Position, seat: Seat) -> Self {
        let mut cards = SpellCard::VARIANTS.to_vec();
        cards.retain(|&card| position.in_hand(terms, seat, card) != InHand::No);
        Self {
            seat,
            spells: cards.iter().map(|card| card.spell()).chain([Spell::Protego]).collect(),
            cards,
            targets: (0..position.ledger.players.len()).filter(|&other| other != seat).collect(),
        }
    }
}

impl PlayerState {
    fn of(terms: &Terms, position: &Position, seat: Seat) -> Self {
        let player = &position.ledger.players[seat];
        Self {
            seat,
            house: terms.setup().houses[seat],
            stance: position.stance(seat),
            potions: player.held.potions,
            favours: player.held.favours,
            delay_tokens: player.held.delay_tokens,
            uncounted_time_turners: player.uncounted_time_turners,
            private_lessons: player.lessons,
            hand: Hand {
                stupefy: position.cards_left(terms, seat, SpellCard::Stupefy),
                misspell: position.cards_left(terms, seat, SpellCard::Misspell),
            },
        }
    }
}
