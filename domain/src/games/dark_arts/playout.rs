use strum::VariantArray;

use super::cards::Card;
use super::track::Phase;
use super::{DarkArts, Detail, Move, Pet, Position, SeatSetup, Setup, Sheet};
use crate::{Dice, House, Playout, Seat, Terms};

impl Playout for DarkArts {
    fn random_setup(dice: &mut dyn Dice) -> Setup {
        let mut picks = || SeatSetup {
            house: Some(House::VARIANTS[dice.roll(House::VARIANTS.len())]),
            pet: Some(Pet::VARIANTS[dice.roll(Pet::VARIANTS.len())]),
        };
        let seats = vec![picks(), picks()];
        Setup { seats, first: dice.roll(2), detail: Detail::Turns }
    }

    fn random_move(_: &Terms<Self>, position: &Position, dice: &mut dyn Dice) -> Move {
        match position.track.phase {
            _ if dice.roll(100) == 0 => Move::DeclareRound { winner: dice.roll(2) },
            Phase::Turn(player) => random_turn(player.seat(), position, dice),
            Phase::Stunned(_) | Phase::Over => Move::OpenRound { first: dice.roll(2) },
        }
    }

    fn final_sheet(_: &Terms<Self>, position: &Position) -> Sheet {
        Sheet { round_winners: position.track.winners.iter().map(|player| player.seat()).collect() }
    }
}

fn random_turn(seat: Seat, position: &Position, dice: &mut dyn Dice) -> Move {
    let influence = dice.roll(8) as u32;
    let within_reach = |card: &Card| {
        let sold = position.track.bought.get(card).copied().unwrap_or(0);
        card.design().cost.is_some_and(|cost| cost <= influence) && sold < card.design().copies
    };
    let on_offer: Vec<_> = Card::all().filter(within_reach).collect();
    let bought = on_offer.get(dice.roll(on_offer.len() + 1));
    Move::Turn {
        seat,
        attack: dice.roll(3 + position.track.round().min(3)) as u32,
        health: dice.roll(3) as u32,
        influence: Some(influence),
        bought: bought.map(|card| card.id().into()).into_iter().collect(),
        opponent_health: (dice.roll(20) == 0).then_some(1),
    }
}
