use strum::VariantArray;

use super::position::Phase;
use super::setup::USUAL_SPLITS;
use super::{CARDS_A_ROUND, Cast, Gains, Move, PointCards, Position, Reward, Setup, Sheet};
use super::{Spell, SpellCard, Stupefy, Terms, doubts};
use crate::playout::{draw, one_in, pick};
use crate::{Dice, House, Playout, Seat};

/// How often each card turns up in a made-up game. This is not the publisher's deck.
const MIX: [(Reward, u32); 7] = [
    (Reward::Points10, 14),
    (Reward::Points20, 14),
    (Reward::Points40, 9),
    (Reward::Potion, 10),
    (Reward::Favour, 11),
    (Reward::PrivateLesson, 3),
    (Reward::TimeTurner, 3),
];

impl Playout for Stupefy {
    fn random_setup(dice: &mut dyn Dice) -> Setup {
        let mut unseated = House::VARIANTS.to_vec();
        let mut players = Vec::new();
        for &size in USUAL_SPLITS[dice.roll(USUAL_SPLITS.len())] {
            players.extend(draw(dice, &mut unseated, 1).repeat(size));
        }
        let seats = players.len();
        Setup { houses: draw(dice, &mut players, seats), prefect: dice.roll(seats), twins: None }
    }

    fn random_move(terms: &Terms, position: &Position, dice: &mut dyn Dice) -> Move {
        let seats = 0..terms.setup().houses.len();
        let next = match position.phase {
            _ if one_in(dice, 150) => None,
            Phase::Reveal => random_reveal(terms, position, dice),
            Phase::Cast => {
                let spells = seats.map(|seat| random_cast(terms, position, seat, dice));
                Some(Move::Cast { spells: spells.collect() })
            }
            Phase::Draft { picker } => {
                pick(dice, &position.table()).map(|reward| Move::Take { seat: picker, reward })
            }
        };
        next.unwrap_or_else(|| random_declaration(terms, dice))
    }

    fn final_sheet(_: &Terms, position: &Position) -> Sheet {
        position.sheet()
    }
}

/// None if the club's deck has run out.
fn random_reveal(terms: &Terms, position: &Position, dice: &mut dyn Dice) -> Option<Move> {
    let count = pick(dice, &position.reveal_counts())?;
    let copies = |(reward, usual): (Reward, u32)| {
        let copies = position.copies_left(terms, reward).map_or(usual, |left| left.min(usual));
        std::iter::repeat_n(reward, copies as usize)
    };
    let rewards = draw(dice, &mut MIX.into_iter().flat_map(copies).collect(), count);
    (rewards.len() == count).then_some(Move::Reveal { rewards })
}

fn random_cast(terms: &Terms, position: &Position, seat: Seat, dice: &mut dyn Dice) -> Cast {
    let copies = |&card: &SpellCard| {
        std::iter::repeat_n(card, position.cards_left(terms, seat, card) as usize)
    };
    let hand: Vec<SpellCard> = SpellCard::VARIANTS.iter().flat_map(copies).collect();
    let houses = &terms.setup().houses;
    let rivals: Vec<Seat> = (0..houses.len()).filter(|&s| houses[s] != houses[seat]).collect();
    match pick(dice, &hand) {
        Some(card) if !one_in(dice, 5) => {
            Cast { spell: card.spell(), target: pick(dice, &rivals), card: None }
        }
        card => {
            Cast { spell: Spell::Protego, target: None, card: card.filter(|_| one_in(dice, 3)) }
        }
    }
}

fn random_declaration(terms: &Terms, dice: &mut dyn Dice) -> Move {
    let houses = &terms.setup().houses;
    let mut point_cards = PointCards::default();
    let mut seats = vec![Gains::default(); houses.len()];
    for _ in 0..CARDS_A_ROUND {
        let seat = dice.roll(houses.len());
        match dice.roll(5) {
            0 => seats[seat].potions += 1,
            1 => seats[seat].favours += 1,
            card => point_cards.add(houses[seat], [10, 20, 40][card - 2]),
        }
    }
    let (tokens, hit) = (dice.roll(4) as i32 - 1, dice.roll(houses.len()));
    let prefect = Some(dice.roll(houses.len()));
    seats[hit].delay_tokens = tokens;
    if !doubts::about_round(terms, &point_cards, &seats, prefect).is_empty() {
        seats[hit].delay_tokens = 0;
    }
    Move::DeclareRound { point_cards, seats, prefect }
}
