//! Moves in words.

use duelbook_messages::{Message, msg, named};

use super::Move;
use super::cards::Card;
use crate::SeatNames;

pub(super) fn of(made: &Move, name: SeatNames) -> Message {
    match made {
        Move::Turn { seat, attack, health, bought, .. } => {
            let mut deeds = vec![msg!("dark-arts-deed-attacks", count = attack)];
            deeds.extend((*health > 0).then(|| msg!("dark-arts-deed-heals", count = health)));
            deeds.extend((!bought.is_empty()).then(|| msg!("dark-arts-deed-buys", cards = bought)));
            msg!("dark-arts-move-turn", name = name(*seat), deeds)
        }
        Move::OpenRound { first } => msg!("dark-arts-move-open-round", name = name(*first)),
        Move::DeclareRound { winner } => {
            msg!("dark-arts-move-declare-round", name = name(*winner))
        }
        Move::Play { seat, cards } => msg!("dark-arts-move-play", name = name(*seat), cards),
        Move::UseAlly { seat, card } => msg!("dark-arts-move-use-ally", name = name(*seat), card),
        Move::Buy { seat, card, .. } => msg!("dark-arts-move-buy", name = name(*seat), card),
        Move::Attack { seat, amount } => {
            msg!("dark-arts-move-attack", count = amount, name = name(*seat))
        }
        Move::Heal { seat, amount } => {
            msg!("dark-arts-move-heal", count = amount, name = name(*seat))
        }
        Move::Choose { seat, option, .. } => {
            msg!("dark-arts-move-choose", name = name(*seat), option = option_name(option))
        }
        Move::Chance { cards } if cards.is_empty() => msg!("dark-arts-move-chance-none"),
        Move::Chance { cards } => msg!("dark-arts-move-chance", cards),
        Move::EndTurn { seat } => msg!("dark-arts-move-end-turn", name = name(*seat)),
        Move::CorrectTokens { seat, .. } => {
            msg!("dark-arts-move-correct-tokens", name = name(*seat))
        }
        Move::CorrectCard { seat, card, from, to, to_seat } => {
            let (from, to) =
                (from.of(name(*seat), "from"), to.of(name(to_seat.unwrap_or(*seat)), "to"));
            msg!("dark-arts-move-correct-card", card, from, to)
        }
        Move::SkipStep => msg!("dark-arts-move-skip-step"),
    }
}

fn option_name(option: &str) -> Message {
    Card::find(option).map_or_else(|| named("dark-arts-option", option), Card::name)
}
