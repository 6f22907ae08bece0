use std::iter::repeat_n;

use strum::VariantArray;

use super::position::Phase;
use super::stock::PLAIN_CHIPS;
use super::{Chip, ChipsDrawn, Energy, Magistrar, Move, Placer, Position, ROW, SEATS, Setup};
use super::{Sheet, Spell, Terms, Variant};
use crate::playout::{draw, one_in, pick};
use crate::{Dice, Playout};

impl Playout for Magistrar {
    fn random_setup(dice: &mut dyn Dice) -> Setup {
        let variants = Variant::VARIANTS.iter().copied().filter(|_| one_in(dice, 6)).collect();
        Setup { first: dice.roll(SEATS.len()), variants }
    }

    fn random_move(terms: &Terms, position: &Position, dice: &mut dyn Dice) -> Move {
        if terms.setup().has_cards() && one_in(dice, 10) {
            let (seat, honoris) = (dice.roll(SEATS.len()), dice.roll(3) as i32);
            return Move::Adjust { seat, steps: around_zero(dice, 2), honoris, note: None };
        }
        let Some(seat) = pick(dice, &position.awaited(terms)).filter(|_| !one_in(dice, 60)) else {
            let steps = SEATS.map(|_| around_zero(dice, 3)).into();
            return Move::DeclareRound {
                steps,
                marker: pick(dice, &SEATS).filter(|_| !one_in(dice, 4)),
            };
        };
        match position.phase() {
            Phase::Draw => {
                let mut bag = bag(terms.setup(), position.mages[seat].drawn);
                Move::Draw { seat, chips: draw(dice, &mut bag, ROW) }
            }
            Phase::Place => {
                Move::Place { seat, spells: random_row(&position.placer(terms, seat), dice) }
            }
            Phase::Direct => {
                let won = position.specials_won(seat);
                let towards = won.iter().filter_map(|_| pick(dice, Energy::VARIANTS));
                Move::Direct { seat, towards: towards.collect() }
            }
        }
    }

    fn final_sheet(_: &Terms, position: &Position) -> Sheet {
        position.sheet()
    }
}

fn around_zero(dice: &mut dyn Dice, reach: usize) -> i32 {
    dice.roll(2 * reach + 1) as i32 - reach as i32
}

/// What is left of a bag that began evenly split, or as near to it as the chips drawn allow.
fn bag(setup: &Setup, drawn: ChipsDrawn) -> Vec<Chip> {
    let plain = drawn.plain_left();
    let light = (PLAIN_CHIPS / 2).saturating_sub(drawn.light.into()).min(plain);
    let specials = [Chip::Special, if setup.has_grand_mage() { Chip::Gold } else { Chip::Special }];
    (specials.into_iter().take(drawn.special_left() as usize))
        .chain(repeat_n(Chip::Light, light as usize))
        .chain(repeat_n(Chip::Dark, (plain - light) as usize))
        .collect()
}

fn random_row(placer: &Placer, dice: &mut dyn Dice) -> Vec<Spell> {
    let mut stock = placer.stock;
    let row = placer.slots.iter().enumerate().map(|(index, slot)| {
        let hand: Vec<Spell> = (stock.strengths().into_iter())
            .filter(|&spell| !slot.avoids(spell, stock))
            .flat_map(|spell| repeat_n(spell, stock.count(spell)))
            .collect();
        let odds = if slot.chip.is_special() { 2 } else { 8 };
        let stays_empty = slot.accepts_none(stock, index) && one_in(dice, odds);
        let spell = pick(dice, &hand).filter(|_| !stays_empty).unwrap_or(Spell::None);
        stock = stock.less(spell).unwrap_or(stock);
        spell
    });
    row.collect()
}
