//! Moves in words.

use duelbook_messages::{Message, msg};

use super::Move;
use super::cards::Card;
use crate::SeatNames;
use crate::sentence::list;

pub(super) fn of(made: &Move, name: SeatNames) -> Message {
    let sentence = match made {
        Move::Turn { seat, attack, health, bought, .. } => {
            let mut deeds = vec![format!("attacks with {attack}")];
            deeds.extend((*health > 0).then(|| format!("heals with {health}")));
            deeds.extend((!bought.is_empty()).then(|| format!("buys {}", titles(bought))));
            format!("{} {}", name(*seat), list(&deeds, "and"))
        }
        Move::OpenRound { first } => return msg!("dark-arts-move-open-round", name = name(*first)),
        Move::DeclareRound { winner } => {
            return msg!("dark-arts-move-declare-round", name = name(*winner));
        }
        Move::Play { seat, cards } => format!("{} plays {}", name(*seat), titles(cards)),
        Move::UseAlly { seat, card } => format!("{} uses {}", name(*seat), title(card)),
        Move::Buy { seat, card, .. } => format!("{} buys {}", name(*seat), title(card)),
        Move::Attack { seat, amount } => format!("{} attacks{}", name(*seat), with(*amount)),
        Move::Heal { seat, amount } => format!("{} heals{}", name(*seat), with(*amount)),
        Move::Choose { seat, option, .. } => format!("{} chooses {}", name(*seat), title(option)),
        Move::Chance { cards } if cards.is_empty() => "Chance gives no card".into(),
        Move::Chance { cards } => format!("Chance gives {}", titles(cards)),
        Move::EndTurn { seat } => format!("{} ends the turn", name(*seat)),
        Move::CorrectTokens { seat, .. } => format!("Correction: {}'s tokens", name(*seat)),
        Move::CorrectCard { seat, card, from, to, to_seat } => {
            let owners = |seat| format!("{}'s", name(seat));
            let (from, to) = (from.of(&owners(*seat)), to.of(&owners(to_seat.unwrap_or(*seat))));
            format!("Correction: {} goes from {from} to {to}", title(card))
        }
        Move::SkipStep => "Correction: the awaited step is skipped".into(),
    };
    sentence.into()
}

/// A card's name. An id that is no card's, such as a branch of an effect, stands for itself.
fn title(id: &str) -> String {
    Card::find(id).map_or_else(|| id.replace('_', " "), |card| card.to_string())
}

fn titles(ids: &[String]) -> String {
    list(&Vec::from_iter(ids.iter().map(|id| title(id))), "and")
}

fn with(amount: Option<u32>) -> String {
    amount.map_or_else(String::new, |amount| format!(" with {amount}"))
}
