use num_traits::Zero;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::declaration::most_steps;
use super::position::Phase;
use super::{Chip, ChipsDrawn, Duel, Energy, Placer, Position, ROUNDS, ROW, SEATS, Spell};
use super::{SpellStock, Terms};
use crate::{Line, Seat};

/// Where a game of Magistrar stands, and what may be recorded next. A sheet that waits for numbers
/// has one too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarState)]
pub struct State {
    /// The round under way, from 1; the last one once the game is over.
    pub round: u32,
    /// The number of rounds in a game.
    pub last_round: u32,
    /// The seat that places first. Null in round 5, when either may.
    #[schema(required)]
    pub leader: Option<Seat>,
    pub awaiting: Awaiting,
    /// Whether an `adjust` is accepted now, from either seat.
    pub may_adjust: bool,
    /// The furthest that a `declare_round` may move a pawn. Null for no limit.
    #[schema(required)]
    pub most_declared_steps: Option<u32>,
    /// The track runs from minus this to plus this. Until `track_honoris` is given it is 999, the
    /// furthest that any track may run.
    pub track_end: i32,
    /// False after a declared round, whose chips and spells are still counted as in stock.
    pub stocks_known: bool,
    /// This round's duels, while they wait for directions.
    pub duels: Vec<Duel>,
    /// White, then black.
    pub seats: Vec<PlayerState>,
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

/// The move that comes next, from any one of the seats listed. A `declare_round` may stand in
/// for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = MagistrarAwaiting)]
pub enum Awaiting {
    /// A row of chips.
    Draw { drawers: Vec<Drawer> },
    /// A row of spells.
    Place { placers: Vec<Placer> },
    /// A direction for each special chip won.
    Direct { directors: Vec<Director> },
    /// The game is over, and its score waits for the settings in `missing`.
    Numbers,
    /// The game is over.
    Nothing,
}

/// What is accepted in one player's row of chips.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarDrawer)]
pub struct Drawer {
    pub seat: Seat,
    /// The row's length.
    pub count: usize,
    /// The chips to choose from.
    pub chips: Vec<Chip>,
    /// The most special chips that the row may hold. Null with `grand_mage`.
    #[schema(required)]
    pub special_left: Option<u32>,
    /// The most light and dark chips, together, that the row may hold. Null with `grand_mage`.
    #[schema(required)]
    pub plain_left: Option<u32>,
}

/// What one player has to direct.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarDirector)]
pub struct Director {
    pub seat: Seat,
    /// The special chips won, in the order in which they take their directions.
    pub chips: Vec<Chip>,
    /// The directions to choose from.
    pub towards: Vec<Energy>,
}

/// One player of Magistrar.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarPlayerState)]
pub struct PlayerState {
    pub seat: Seat,
    /// The pawn's place: light is plus, dark is minus.
    pub position: i32,
    /// The gold chips whose steps `position` leaves out, because nobody has given `gold_steps`.
    /// Absent if there are none.
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub uncounted_gold: u32,
    /// The rounds whose markers the player took.
    pub markers: Vec<i32>,
    /// Honoris from mage cards and duel cards.
    pub adjustment: i32,
    /// The player's Honoris, were the game to end now.
    pub score: i64,
    /// They add up to the score.
    pub lines: Vec<Line>,
    pub spells_left: SpellStock,
    pub chips_drawn: ChipsDrawn,
    /// This round's row of chips; empty until drawn.
    pub chips: Vec<Chip>,
    /// This round's row of spells; empty until placed.
    pub spells: Vec<Spell>,
}

impl State {
    pub(super) fn of(terms: &Terms, position: &Position) -> Self {
        let missing = position.needs(terms);
        let waits = position.is_over() && !missing.is_empty();
        Self {
            round: position.round(),
            last_round: ROUNDS,
            leader: terms.setup().leader(position.round()),
            awaiting: if waits { Awaiting::Numbers } else { Awaiting::of(terms, position) },
            may_adjust: terms.setup().has_cards() && !position.is_over(),
            most_declared_steps: most_steps(terms.setup()),
            track_end: terms.track_end(),
            stocks_known: !position.any_declared,
            duels: position.duels(),
            seats: SEATS.map(|seat| PlayerState::of(terms, position, seat)).into(),
            prompt: None,
            missing,
        }
    }
}

impl Awaiting {
    fn of(terms: &Terms, position: &Position) -> Self {
        let seats = position.awaited(terms).into_iter();
        match position.phase() {
            _ if position.is_over() => Self::Nothing,
            Phase::Draw => Self::Draw {
                drawers: seats.map(|seat| Drawer::of(terms, position, seat)).collect(),
            },
            Phase::Place => {
                Self::Place { placers: seats.map(|seat| position.placer(terms, seat)).collect() }
            }
            Phase::Direct => {
                let director = |seat| Director {
                    seat,
                    chips: position.specials_won(seat),
                    towards: Energy::VARIANTS.to_vec(),
                };
                Self::Direct { directors: seats.map(director).collect() }
            }
        }
    }
}

impl Drawer {
    fn of(terms: &Terms, position: &Position, seat: Seat) -> Self {
        let limited = !terms.setup().has_grand_mage();
        let drawn = position.mages[seat].drawn;
        let special_left = limited.then(|| drawn.special_left());
        let mut chips = vec![Chip::Light, Chip::Dark];
        chips.extend((special_left != Some(0)).then_some(Chip::Special));
        chips.extend((!limited).then_some(Chip::Gold));
        Self {
            seat,
            count: ROW,
            chips,
            special_left,
            plain_left: limited.then(|| drawn.plain_left()),
        }
    }
}

impl PlayerState {
    fn of(terms: &Terms, position: &Position, seat: Seat) -> Self {
        let mage = &position.mages[seat];
        let lines = mage.lines(terms);
        Self {
            seat,
            position: mage.held.position,
            uncounted_gold: mage.uncounted_gold,
            markers: mage.held.markers.clone(),
            adjustment: mage.held.adjustment,
            score: lines.iter().map(|line| line.points).sum(),
            lines,
            spells_left: mage.spells_left(),
            chips_drawn: mage.chips_drawn(),
            chips: mage.turn.chips.into_iter().flatten().collect(),
            spells: mage.turn.spells.into_iter().flatten().collect(),
        }
    }
}
