//! Cards' effects in Duelbook's own words.

use duelbook_messages::{Message, msg};

use super::effect::{Capped, Count, Effect};

/// Steps in a row, to stand within a sentence.
pub(crate) fn phrase(steps: &[Effect]) -> Message {
    let chained =
        steps.iter().rev().map(step).reduce(|rest, first| msg!("dark-arts-step-then", first, rest));
    chained.unwrap_or_else(|| Message::verbatim(""))
}

/// A sentence for each step.
pub(crate) fn sentences(steps: &[Effect]) -> Message {
    let sentence = |effect| msg!("dark-arts-effect-sentence", step = step(effect));
    msg!("sentences", sentences = Vec::from_iter(steps.iter().map(sentence)))
}

pub(crate) fn step(effect: &Effect) -> Message {
    match effect {
        Effect::Gain(token, count) => msg!("dark-arts-step-gain", count, token),
        Effect::Draw(count) => msg!("dark-arts-step-draw", count),
        Effect::One(branches) => {
            let branches = Vec::from_iter(branches.iter().map(|branch| phrase(branch)));
            msg!("dark-arts-step-pick-one", branches)
        }
        Effect::May(action, then) => {
            let action = step(action).with("form", &"may");
            if then.is_empty() {
                msg!("dark-arts-step-may", action)
            } else {
                msg!("dark-arts-step-may-then", action, then = phrase(then))
            }
        }
        Effect::If { count, at_least, then, otherwise } => {
            let (condition, then) = (condition(*count, *at_least), phrase(then));
            if otherwise.is_empty() {
                msg!("dark-arts-step-if", condition, then)
            } else {
                msg!("dark-arts-step-if-else", condition, then, otherwise = phrase(otherwise))
            }
        }
        Effect::Per(unit, each) => msg!("dark-arts-step-for-each", unit, then = phrase(each)),
        Effect::Discard(kind) => msg!("dark-arts-step-discard", kind),
        Effect::OpponentDiscards => msg!("dark-arts-step-opponent-discards"),
        Effect::OpponentDiscardsAtRandom => msg!("dark-arts-step-opponent-discards-at-random"),
        Effect::DiscardAlly(whose) => msg!("dark-arts-step-discard-ally", whose),
        Effect::HexToHand(whose) => msg!("dark-arts-step-hex-to-hand", whose),
        Effect::HexToDiscard(whose) => msg!("dark-arts-step-hex-to-discard", whose),
        Effect::Banish(zones, kind) => msg!("dark-arts-step-banish", kind, zones),
        Effect::BanishTop => msg!("dark-arts-step-banish-top"),
        Effect::BanishSelf => msg!("dark-arts-step-banish-self"),
        Effect::Reveal => msg!("dark-arts-step-reveal"),
        Effect::DiscardTop => msg!("dark-arts-step-discard-top"),
        Effect::Recover(kind) => msg!("dark-arts-step-recover", kind),
        Effect::GiveDiscard => msg!("dark-arts-step-give-discard"),
        Effect::TopdeckBuys(kind) => msg!("dark-arts-step-topdeck-buys", kind),
        Effect::CopySpell => msg!("dark-arts-step-copy-spell"),
        Effect::CopyAlly(whose) => msg!("dark-arts-step-copy-ally", whose),
        Effect::Store => msg!("dark-arts-step-store"),
        Effect::TakeStored => msg!("dark-arts-step-take-stored"),
        Effect::SelfToLibrary => msg!("dark-arts-step-self-to-library"),
        Effect::Cap(capped, most) => msg!("dark-arts-step-cap", allowed = capped.at_most(*most)),
        Effect::Surcharge => msg!("dark-arts-step-surcharge"),
    }
}

impl Capped {
    /// What a cap allows, such as "play at most 2 spells".
    pub(crate) fn at_most(self, limit: u32) -> Message {
        match self {
            Self::Attack => msg!("dark-arts-cap-attack", limit),
            Self::Health => msg!("dark-arts-cap-health", limit),
            Self::SpellsPlayed => msg!("dark-arts-cap-spells", limit),
            Self::ItemsPlayed => msg!("dark-arts-cap-items", limit),
            Self::AlliesPlayed => msg!("dark-arts-cap-allies", limit),
            Self::AllyUses => msg!("dark-arts-cap-ally-uses", limit),
            Self::ExtraDraws => msg!("dark-arts-cap-draws", limit),
        }
    }
}

fn condition(unit: Count, count: u32) -> Message {
    match (unit, count) {
        (Count::TopCost, _) => msg!("dark-arts-if-costs", count),
        (Count::BanishedIsHex, _) => msg!("dark-arts-if-was-hex"),
        (Count::House, _) => msg!("dark-arts-if-house"),
        (Count::SpellsPlayed, 2..) => msg!("dark-arts-if-spells", count),
        (Count::ItemsPlayed, 1) => msg!("dark-arts-if-item"),
        (Count::HexesResolved, 1) => msg!("dark-arts-if-hex"),
        (Count::HealthGained, 1) => msg!("dark-arts-if-health"),
        (_, 1) => msg!("dark-arts-if-any", unit),
        _ => msg!("dark-arts-if-several", count, unit),
    }
}
