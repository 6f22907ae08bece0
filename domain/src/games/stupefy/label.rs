//! Moves in words.

use strum::VariantArray;

use super::{Cast, Gains, Move, PointCards, Reward, Spell};
use crate::sentence::list;
use crate::{House, Seat, SeatNames};

pub(super) fn of(made: &Move, name: SeatNames) -> String {
    match made {
        Move::Reveal { rewards } => {
            let kinds = Reward::kinds(rewards).into_iter().map(|kind| {
                format!("{} × {kind}", rewards.iter().filter(|card| **card == kind).count())
            });
            format!("The rewards are {}", list(&Vec::from_iter(kinds), "and"))
        }
        Move::Cast { spells } => {
            let casts = spells.iter().enumerate().map(|(seat, spell)| cast(seat, spell, name));
            Vec::from_iter(casts).join("; ")
        }
        Move::Take { seat, reward } => format!("{} takes the {reward} card", name(*seat)),
        Move::DeclareRound { point_cards, seats, prefect } => {
            declaration(point_cards, seats, *prefect, name)
        }
    }
}

fn cast(seat: Seat, Cast { spell, target, .. }: &Cast, name: SeatNames) -> String {
    match (spell, target) {
        (Spell::Protego, _) => format!("{} casts Protego", name(seat)),
        (_, Some(target)) => format!("{} casts {spell} at {}", name(seat), name(*target)),
        (_, None) => format!("{} casts {spell} at nobody", name(seat)),
    }
}

fn declaration(
    cards: &PointCards,
    seats: &[Gains],
    prefect: Option<Seat>,
    name: SeatNames,
) -> String {
    let houses = House::VARIANTS.iter().copied().filter(|house| cards.of(*house) > 0);
    let houses = houses.map(|house| format!("{house} {:+} in points", cards.of(house)));
    let players = seats.iter().enumerate().filter_map(|(seat, gains)| {
        let counts = [
            (i64::from(gains.potions), "potions"),
            (gains.favours.into(), "favours"),
            (gains.delay_tokens.into(), "delay tokens"),
        ];
        let gained = counts.iter().filter(|(count, _)| *count != 0);
        let gained = Vec::from_iter(gained.map(|(count, what)| format!("{count:+} in {what}")));
        (!gained.is_empty()).then(|| format!("{} {}", name(seat), list(&gained, "and")))
    });
    let prefect = prefect.map(|seat| format!("{} is prefect", name(seat)));
    match Vec::from_iter(houses.chain(players).chain(prefect)).join("; ").as_str() {
        "" => "The round ends with no gains".into(),
        gains => format!("The round ends: {gains}"),
    }
}
