use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Chip, ChipsDrawn, Energy, Holding, ROUNDS, ROW, Refusal, SEATS, Sheet, Spell};
use super::{SpellStock, Terms, Violation};
use crate::Seat;

/// Where a game of Magistrar stands.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(super) rounds_played: u32,
    /// Once a round is declared, the stocks count chips and spells that are gone.
    pub(super) any_declared: bool,
    pub(super) mages: [Mage; 2],
}

/// One player's side of the board.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mage {
    pub held: Holding,
    /// The stocks as this round began. Its rows come off them when it ends, unless it is declared.
    pub spells: SpellStock,
    pub drawn: ChipsDrawn,
    pub turn: Turn,
    /// The gold chips that moved the pawn an unknown number of steps, which `held` leaves out.
    #[serde(default)]
    pub uncounted_gold: u32,
}

/// What one player has recorded in this round.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub chips: Option<[Chip; ROW]>,
    pub spells: Option<[Spell; ROW]>,
    pub towards: Vec<Energy>,
    pub adjusted_steps: i32,
    pub adjusted_honoris: i32,
}

/// The kind of move that the round awaits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Draw,
    Place,
    Direct,
}

impl Position {
    /// The end of a game of which only the sheet is known.
    pub(super) fn at_the_end(sheet: &Sheet) -> Self {
        let mut position = Self { rounds_played: ROUNDS, any_declared: true, ..Self::default() };
        for (mage, held) in position.mages.iter_mut().zip(&sheet.seats) {
            mage.held = held.clone();
        }
        position
    }

    pub(super) fn is_sound(&self) -> bool {
        self.rounds_played <= ROUNDS
    }

    pub(super) fn is_over(&self) -> bool {
        self.rounds_played >= ROUNDS
    }

    /// The round under way, or the last one once the game is over.
    pub(super) fn round(&self) -> u32 {
        (self.rounds_played + 1).min(ROUNDS)
    }

    pub(super) fn sheet(&self) -> Sheet {
        Sheet { seats: self.mages.iter().map(|mage| mage.held.clone()).collect() }
    }

    pub(super) fn phase(&self) -> Phase {
        if self.mages.iter().any(|mage| mage.turn.chips.is_none()) {
            Phase::Draw
        } else if self.mages.iter().any(|mage| mage.turn.spells.is_none()) {
            Phase::Place
        } else {
            Phase::Direct
        }
    }

    /// The seats from which this phase takes a move now. With none, the round is complete.
    pub(super) fn awaited(&self, terms: &Terms) -> Vec<Seat> {
        let turn = |seat: Seat| &self.mages[seat].turn;
        let leader = terms.setup().leader(self.round());
        let is_awaited = |&seat: &Seat| match self.phase() {
            Phase::Draw => turn(seat).chips.is_none(),
            Phase::Place => {
                turn(seat).spells.is_none()
                    && leader.is_none_or(|leader| leader == seat || turn(leader).spells.is_some())
            }
            Phase::Direct => turn(seat).towards.is_empty() && !self.specials_won(seat).is_empty(),
        };
        SEATS.into_iter().filter(is_awaited).collect()
    }

    /// Refuses a move of another kind, or from another seat, than the round awaits.
    pub(super) fn check_turn(&self, terms: &Terms, kind: Phase, seat: Seat) -> Result<(), Refusal> {
        let (phase, awaited) = (self.phase(), self.awaited(terms));
        if kind == phase && awaited.contains(&seat) {
            return Ok(());
        }
        let next = msg!("magistrar-next", action = phase.tag(), seats = awaited);
        if kind != phase {
            let detail = msg!("magistrar-wrong-phase", action = kind.tag(), next);
            return Err(Refusal::new(Violation::WrongPhase, detail));
        }
        let detail = match (self.mages.get(seat).map(|mage| &mage.turn), phase) {
            (None, _) => msg!("magistrar-no-such-seat", seat, next),
            (_, Phase::Draw) => msg!("magistrar-already-drawn", seat, next),
            (Some(turn), Phase::Place) if turn.spells.is_some() => {
                msg!("magistrar-already-placed", seat, next)
            }
            (_, Phase::Place) => msg!("magistrar-answers-later", seat, next),
            (Some(turn), Phase::Direct) if turn.towards.is_empty() => {
                msg!("magistrar-no-special-chip", seat, next)
            }
            (_, Phase::Direct) => msg!("magistrar-already-directed", seat, next),
        };
        Err(Refusal::new(Violation::OutOfTurn, detail))
    }
}

impl Phase {
    fn tag(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Place => "place",
            Self::Direct => "direct",
        }
    }
}

impl Mage {
    /// The spells in hand, with this round's row taken off.
    pub(super) fn spells_left(&self) -> SpellStock {
        let row = self.turn.spells.iter().flatten();
        row.fold(self.spells, |stock, &spell| stock.less(spell).unwrap_or(stock))
    }

    /// The chips out of the bag, with this round's row.
    pub(super) fn chips_drawn(&self) -> ChipsDrawn {
        self.turn.chips.map_or(self.drawn, |row| self.drawn.with(&row))
    }
}

/// Refuses a row that has not six entries.
pub(super) fn full_row<T: Copy>(
    entries: &[T],
    detail: fn(usize) -> Message,
) -> Result<[T; ROW], Refusal> {
    entries.try_into().map_err(|_| Refusal::new(Violation::InvalidRow, detail(entries.len())))
}
