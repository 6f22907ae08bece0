use strum::VariantArray;

use super::cards::Card;
use super::cards::effect::{Effect, Token};
use super::state::Offer;
use super::track::Phase;
use super::{Awaiting, DarkArts, Detail, Move, Pet, Position, SeatSetup, Setup, Sheet};
use crate::{Dice, House, Playout, Seat, Terms};

/// Players who have banished all their attack give up on a round after this many turns each.
const STALEMATE: u32 = 100;

impl Playout for DarkArts {
    fn random_setup(dice: &mut dyn Dice) -> Setup {
        let mut picks = || SeatSetup {
            house: Some(House::VARIANTS[dice.roll(House::VARIANTS.len())]),
            pet: Some(Pet::VARIANTS[dice.roll(Pet::VARIANTS.len())]),
        };
        let seats = vec![picks(), picks()];
        let detail = if dice.roll(4) == 0 { Detail::Cards } else { Detail::Turns };
        Setup { seats, first: dice.roll(2), detail }
    }

    fn random_move(terms: &Terms<Self>, position: &Position, dice: &mut dyn Dice) -> Move {
        match position.track.phase {
            _ if position.track.deeds[0].turns >= STALEMATE => {
                Move::DeclareRound { winner: dice.roll(2) }
            }
            _ if position.table.is_some() => {
                random_answer(Offer::of(position, terms.rules()), dice)
            }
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

/// One of the offered answers, or all the awaited cards from the offered pile.
fn random_answer(offer: Offer, dice: &mut dyn Dice) -> Move {
    if let Awaiting::Chance { count, mut from, .. } = offer.awaiting {
        let cards = (0..count.min(from.len())).map(|_| from.swap_remove(dice.roll(from.len())));
        return Move::Chance { cards: cards.collect() };
    }
    let moves: Vec<_> = offer.answers.into_iter().map(|answer| answer.r#move).collect();
    let mut roll = dice.roll(moves.iter().map(weight).sum());
    let is_hit = |next: &Move| roll.checked_sub(weight(next)).map(|rest| roll = rest).is_none();
    moves.into_iter().find(is_hit).expect("the roll is below the sum of the weights")
}

/// Cards are played before tokens are spent, and attack is liked best, so that games end.
fn weight(next: &Move) -> usize {
    let attacks =
        |card: Card| card.script().holds(|step| matches!(step, Effect::Gain(Token::Attack, _)));
    match next {
        Move::Play { cards, .. } => 20_000 * cards.len(),
        Move::UseAlly { .. } => 5_000,
        Move::Attack { .. } => 1_000,
        Move::Buy { card, .. } => Card::find(card).map_or(1, |card| {
            let cost = card.design().cost.unwrap_or(1) as usize;
            cost.pow(3) * if attacks(card) { 3 } else { 1 }
        }),
        Move::Heal { .. } => 2,
        // To choose a card is mostly to lose it.
        Move::Choose { option, .. } if Card::find(option).is_some_and(attacks) => 1,
        Move::Choose { option, .. } if option == "attack" => 20,
        Move::Choose { .. } => 5,
        _ => 1,
    }
}
