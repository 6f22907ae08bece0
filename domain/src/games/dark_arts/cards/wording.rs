//! Effects in words of our own, for the card list, prompts and refusals.

use std::fmt;

use super::CardType;
use super::effect::{Capped, Count, Effect, Whose};

/// The steps as part of a sentence.
pub(crate) fn phrase(steps: &[Effect]) -> String {
    steps.iter().map(Effect::to_string).collect::<Vec<_>>().join(", then ")
}

pub(crate) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A sentence for each step.
pub(crate) fn sentences(steps: &[Effect]) -> String {
    let sentence = |step: &Effect| capitalised(&format!("{step}."));
    steps.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// `1 card`, `2 cards`.
pub(crate) fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Gain(token, amount) => format!("gain {amount} {token}"),
            Self::Draw(cards) => format!("draw {}", counted(cards, "card")),
            Self::One(branches) => {
                let branches: Vec<_> = branches.iter().map(|branch| phrase(branch)).collect();
                format!("pick one: {}", branches.join("; or "))
            }
            Self::May(action, then) if then.is_empty() => format!("you may {action}"),
            Self::May(action, then) => format!("you may {action}; if you do, {}", phrase(then)),
            Self::If { count, at_least, then, otherwise } => {
                let rest = if otherwise.is_empty() { "" } else { "; otherwise " };
                let (then, otherwise) = (phrase(then), phrase(otherwise));
                format!("if {}, {then}{rest}{otherwise}", condition(*count, *at_least))
            }
            Self::Per(count, each) => format!("for each {}, {}", unit(*count), phrase(each)),
            Self::Discard(kind) => format!("discard {}", a_card(*kind)),
            Self::OpponentDiscards => "your opponent discards a card other than a hex".into(),
            Self::OpponentDiscardsAtRandom => "your opponent discards a card at random".into(),
            Self::DiscardAlly(whose) => format!("discard one of {whose} allies in play"),
            Self::HexToHand(whose) => format!("put a hex into {whose} hand"),
            Self::HexToDiscard(whose) => format!("put a hex on {whose} discard pile"),
            Self::Banish(zones, kind) => {
                let zones: Vec<_> = zones.iter().map(|zone| zone.of("your")).collect();
                format!("banish {} from {}", a_card(*kind), zones.join(" or "))
            }
            Self::BanishTop => "banish the top card of your deck".into(),
            Self::BanishSelf => "banish this card".into(),
            Self::Reveal => "reveal the top card of your deck".into(),
            Self::DiscardTop => "discard the top card of your deck".into(),
            Self::Recover(kind) => {
                format!("take {} from your discard pile into your hand", a_card(Some(*kind)))
            }
            Self::GiveDiscard => "move a card from your discard pile to your opponent's".into(),
            Self::TopdeckBuys(kind) => {
                format!("each {kind} that you buy this turn may go on top of your deck")
            }
            Self::CopySpell => "repeat a spell that you played this turn".into(),
            Self::CopyAlly(whose) => format!("repeat the effect of one of {whose} allies in play"),
            Self::Store => "save 1 of your influence on this ally".into(),
            Self::TakeStored => "take all the influence saved on this ally".into(),
            Self::SelfToLibrary => "return this card to the Library".into(),
            Self::Cap(capped, most) => format!("this turn you may {}", capped.at_most(*most)),
            Self::Surcharge => "this turn each purchase costs 1 more".into(),
        })
    }
}

impl fmt::Display for Whose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Own { "your" } else { "your opponent's" })
    }
}

impl Capped {
    /// What follows "may", such as `play at most 2 spells`.
    pub(crate) fn at_most(self, most: u32) -> String {
        let (verb, one, many) = match self {
            Self::Attack => ("gain", "attack", "attack"),
            Self::Health => ("gain", "health", "health"),
            Self::SpellsPlayed => ("play", "spell", "spells"),
            Self::ItemsPlayed => ("play", "item", "items"),
            Self::AlliesPlayed => ("play", "ally", "allies"),
            Self::AllyUses => ("use", "ally", "allies"),
            Self::ExtraDraws => ("draw", "extra card", "extra cards"),
        };
        match most {
            0 => format!("{verb} no {many}"),
            1 => format!("{verb} at most 1 {one}"),
            _ => format!("{verb} at most {most} {many}"),
        }
    }
}

fn a_card(kind: Option<CardType>) -> &'static str {
    match kind {
        None => "a card",
        Some(CardType::Spell) => "a spell",
        Some(CardType::Item) => "an item",
        Some(CardType::Ally) => "an ally",
        Some(CardType::Hex) => "a hex",
    }
}

/// What follows "for each".
fn unit(count: Count) -> &'static str {
    match count {
        Count::SpellsPlayed => "spell that you played this turn",
        Count::ItemsPlayed => "item that you played this turn",
        Count::HexesResolved => "hex that you resolved this turn",
        Count::HealthGained => "health that you gained this turn",
        Count::OwnAllies => "ally that you have in play",
        Count::OppAllies => "ally that your opponent has in play",
        Count::OppDiscardHexes => "hex in your opponent's discard pile",
        Count::AllyInClassroom => "ally in the Classroom",
        Count::TopCost => "influence that the revealed card costs",
        Count::BanishedIsHex => "hex just banished",
        Count::House => "house line that applies",
    }
}

/// What follows "if".
fn condition(count: Count, at_least: u32) -> String {
    match (count, at_least) {
        (Count::TopCost, _) => format!("it costs {at_least} or more"),
        (Count::BanishedIsHex, _) => "it was a hex".into(),
        (Count::House, _) => "this card's house applies to you".into(),
        (Count::SpellsPlayed, 2..) => format!("you played {at_least} or more spells this turn"),
        (Count::ItemsPlayed, 1) => "you played an item this turn".into(),
        (Count::HexesResolved, 1) => "you resolved a hex this turn".into(),
        (Count::HealthGained, 1) => "you gained health this turn".into(),
        (_, 1) => format!("there is any {}", unit(count)),
        _ => format!("there are {at_least} or more of: {}", unit(count)),
    }
}
