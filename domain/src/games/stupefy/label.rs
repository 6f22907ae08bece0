//! Moves in words.

use duelbook_messages::{Message, msg};
use strum::VariantArray;

use super::{Cast, Gains, Move, PointCards, Reward, Spell};
use crate::{House, Seat, SeatNames};

pub(super) fn of(made: &Move, name: SeatNames) -> Message {
    match made {
        Move::Reveal { rewards } => {
            let kinds = Reward::kinds(rewards).into_iter().map(|kind| {
                msg!(
                    "stupefy-copies",
                    card = kind,
                    count = rewards.iter().filter(|card| **card == kind).count()
                )
            });
            msg!("stupefy-move-reveal", kinds = Vec::from_iter(kinds))
        }
        Move::Cast { spells } => {
            let casts = spells.iter().enumerate().map(|(seat, spell)| cast(seat, spell, name));
            msg!("stupefy-move-cast", casts = Vec::from_iter(casts))
        }
        Move::Take { seat, reward } => msg!("stupefy-move-take", name = name(*seat), card = reward),
        Move::DeclareRound { point_cards, seats, prefect } => {
            declaration(point_cards, seats, *prefect, name)
        }
    }
}

fn cast(seat: Seat, Cast { spell, target, .. }: &Cast, name: SeatNames) -> Message {
    match (spell, target) {
        (Spell::Protego, _) => msg!("stupefy-casts-protego", name = name(seat)),
        (_, Some(target)) => {
            msg!("stupefy-casts-at", name = name(seat), spell, other = name(*target))
        }
        (_, None) => msg!("stupefy-casts-at-nobody", name = name(seat), spell),
    }
}

fn declaration(
    cards: &PointCards,
    seats: &[Gains],
    prefect: Option<Seat>,
    name: SeatNames,
) -> Message {
    let houses = House::VARIANTS.iter().copied().filter(|house| cards.of(*house) > 0);
    let houses = houses.map(|house| msg!("stupefy-house-gains", house, count = cards.of(house)));
    let players = seats.iter().enumerate().filter_map(|(seat, gains)| {
        let Gains { potions, favours, delay_tokens } = *gains;
        let gains = [
            (potions != 0).then(|| msg!("stupefy-gains-potions", count = potions)),
            (favours != 0).then(|| msg!("stupefy-gains-favours", count = favours)),
            (delay_tokens != 0).then(|| msg!("stupefy-gains-delay-tokens", count = delay_tokens)),
        ];
        let gains = Vec::from_iter(gains.into_iter().flatten());
        (!gains.is_empty()).then(|| msg!("stupefy-player-gains", name = name(seat), gains))
    });
    let prefect = prefect.map(|seat| msg!("stupefy-is-prefect", name = name(seat)));
    match Vec::from_iter(houses.chain(players).chain(prefect)).as_slice() {
        [] => msg!("stupefy-move-declare-nothing"),
        gains => msg!("stupefy-move-declare-round", gains),
    }
}
