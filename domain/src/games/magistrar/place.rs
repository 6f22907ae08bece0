//! A row of spells: what may stand at each position.

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::{Phase, full_row};
use super::{Chip, EqualSpells, Position, ROW, Refusal, Report, Spell, SpellStock, Terms};
use super::{Violation, Warning, opponent};
use crate::Seat;

/// What is accepted in one player's row of spells.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarPlacer)]
pub struct Placer {
    pub seat: Seat,
    /// The most that the row may hold of each strength.
    pub stock: SpellStock,
    /// How many spells the player lacks for a full row. That many `none`s, counted from the row's
    /// start, are accepted wherever they stand.
    pub spells_short: usize,
    /// The six positions, in the order in which they are filled.
    pub slots: Vec<Slot>,
}

/// One position of a row that is about to be filled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarSlot)]
pub struct Slot {
    /// The chip that the player takes by winning here.
    pub chip: Chip,
    pub facing_chip: Chip,
    /// Null until the opponent has placed.
    #[schema(required)]
    pub facing_spell: Option<Spell>,
    /// The entries to choose from, within the limits of the whole row.
    pub spells: Vec<Spell>,
    /// Whether `none` is accepted here however many spells are left.
    pub may_stay_empty: bool,
    /// The strength that is refused or warned of here, unless no other is left by then.
    #[schema(required)]
    pub avoid: Option<Spell>,
}

impl Position {
    pub(super) fn place(
        &mut self,
        terms: &Terms,
        seat: Seat,
        spells: &[Spell],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        self.check_turn(terms, Phase::Place, seat)?;
        let row = full_row(spells, |count| msg!("magistrar-row-of-spells", limit = ROW, count))?;
        let Placer { mut stock, slots, .. } = self.placer(terms, seat);
        for (index, (&spell, slot)) in row.iter().zip(&slots).enumerate() {
            let duel = index + 1;
            if spell == Spell::None && !slot.accepts_none(stock, index) {
                let detail = msg!("magistrar-spell-required", seat, duel);
                return Err(Refusal::new(Violation::SpellRequired, detail));
            }
            let Some(rest) = stock.less(spell) else {
                return Err(exhausted(seat, spell, duel, stock));
            };
            if slot.avoids(spell, stock) {
                if terms.rules().equal_spells == EqualSpells::Forbidden {
                    let detail = msg!("magistrar-equal-spell-forbidden", seat, spell, duel);
                    return Err(Refusal::new(Violation::EqualSpell, detail));
                }
                let message = msg!("magistrar-equal-spell", seat, spell, duel);
                report.warn_in_round(self.round(), Warning::EqualSpell, message);
            }
            stock = rest;
        }
        self.mages[seat].turn.spells = Some(row);
        self.resolve_if_complete(terms, report);
        Ok(())
    }

    /// Has its slots once both players have drawn.
    pub(super) fn placer(&self, terms: &Terms, seat: Seat) -> Placer {
        let (own, facing) = (&self.mages[seat], &self.mages[opponent(seat)].turn);
        let spells_short = ROW.saturating_sub(own.spells.total());
        let equal_is_fine = self.any_declared
            || terms.setup().leader(self.round()).is_none()
            || terms.rules().equal_spells == EqualSpells::Allowed;
        let chips = own.turn.chips.into_iter().flatten().zip(facing.chips.into_iter().flatten());
        let slots = chips.enumerate().map(|(index, (chip, facing_chip))| {
            let facing_spell = facing.spells.map(|row| row[index]);
            let may_stay_empty = self.any_declared || chip.is_special() || facing_chip.is_special();
            let mut spells = own.spells.strengths();
            spells.extend((may_stay_empty || spells_short > 0).then_some(Spell::None));
            let avoid = facing_spell.filter(|&spell| spell != Spell::None && !equal_is_fine);
            Slot { chip, facing_chip, facing_spell, spells, may_stay_empty, avoid }
        });
        Placer { seat, stock: own.spells, spells_short, slots: slots.collect() }
    }
}

impl Slot {
    /// `stock` is what the player has on reaching this position, the row's `index`th.
    pub(super) fn accepts_none(&self, stock: SpellStock, index: usize) -> bool {
        self.may_stay_empty || stock.total() < ROW - index
    }

    /// Whether `spell` is an equal answer that the player is not forced to give.
    pub(super) fn avoids(&self, spell: Spell, stock: SpellStock) -> bool {
        self.avoid == Some(spell) && stock.count(spell) < stock.total()
    }
}

fn exhausted(seat: Seat, spell: Spell, duel: usize, stock: SpellStock) -> Refusal {
    let detail = match stock.strengths().as_slice() {
        [] => msg!("magistrar-no-spell-left", seat, spell, duel),
        strengths => msg!("magistrar-spell-exhausted", seat, spell, duel, strengths),
    };
    Refusal::new(Violation::SpellExhausted, detail)
}
