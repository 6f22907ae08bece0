//! Reads the effect notation of the card file.

use std::str::FromStr;

use super::effect::{Effect, Script, Token};
use crate::games::dark_arts::Zone;

type Parsed<T> = Result<T, String>;

pub(super) fn script(effect: &str, house_effect: &str, on_discard: &str) -> Parsed<Script> {
    let replacement = house_effect.strip_prefix("instead(").and_then(|rest| rest.strip_suffix(')'));
    let optional = |text: &str| if text.is_empty() { Ok(Vec::new()) } else { steps(text) };
    Ok(Script {
        effect: steps(effect)?,
        house_line: optional(replacement.unwrap_or(house_effect))?,
        instead: replacement.is_some(),
        on_discard: optional(on_discard)?,
    })
}

fn steps(text: &str) -> Parsed<Vec<Effect>> {
    split(text, ";").into_iter().map(step).collect()
}

fn step(text: &str) -> Parsed<Effect> {
    match text.strip_suffix(')').and_then(|call| call.split_once('(')) {
        Some((name, arguments)) => call(name, &split(arguments, ",")),
        None => plain(text),
    }
}

fn plain(text: &str) -> Parsed<Effect> {
    Ok(match text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len())) {
        ("A", amount) => Effect::Gain(Token::Attack, word(amount)?),
        ("H", amount) => Effect::Gain(Token::Health, word(amount)?),
        ("I", amount) => Effect::Gain(Token::Influence, word(amount)?),
        ("draw", amount) => Effect::Draw(word(amount)?),
        ("store", "1") => Effect::Store,
        ("surcharge", "1") => Effect::Surcharge,
        ("take_stored", "") => Effect::TakeStored,
        ("reveal", "") => Effect::Reveal,
        ("discard_top", "") => Effect::DiscardTop,
        ("give_discard", "") => Effect::GiveDiscard,
        ("copy_spell", "") => Effect::CopySpell,
        ("banish_self", "") => Effect::BanishSelf,
        ("self_to_library", "") => Effect::SelfToLibrary,
        _ => return Err(format!("`{text}` is not an effect")),
    })
}

fn call(name: &str, arguments: &[&str]) -> Parsed<Effect> {
    Ok(match (name, arguments) {
        ("one", [branches]) => {
            Effect::One(split(branches, "|").into_iter().map(steps).collect::<Parsed<_>>()?)
        }
        ("may", [offer]) => match split(offer, "=>")[..] {
            [action, then] => Effect::May(step(action)?.into(), steps(then)?),
            _ => Effect::May(step(offer)?.into(), Vec::new()),
        },
        ("if", [condition, then]) => conditional(condition, then, Vec::new())?,
        ("if", [condition, then, otherwise]) => conditional(condition, then, steps(otherwise)?)?,
        ("per", [count, each]) => Effect::Per(word(count)?, steps(each)?),
        ("discard", ["any"]) => Effect::Discard(None),
        ("discard", [kind]) => Effect::Discard(Some(word(kind)?)),
        ("opp_discard", ["nonhex"]) => Effect::OpponentDiscards,
        ("opp_discard", ["random"]) => Effect::OpponentDiscardsAtRandom,
        ("discard_ally", [whose]) => Effect::DiscardAlly(word(whose)?),
        ("hex", [whose, "hand"]) => Effect::HexToHand(word(whose)?),
        ("hex", [whose, "discard"]) => Effect::HexToDiscard(word(whose)?),
        ("banish", ["deck_top"]) => Effect::BanishTop,
        ("banish", [target]) => banish(target)?,
        ("recover", [kind]) => Effect::Recover(word(kind)?),
        ("topdeck_buys", [kind]) => Effect::TopdeckBuys(word(kind)?),
        ("copy_ally", [whose]) => Effect::CopyAlly(word(whose)?),
        ("cap", [capped, most]) => Effect::Cap(word(capped)?, word(most)?),
        _ => return Err(format!("`{name}({})` is not an effect", arguments.join(", "))),
    })
}

fn conditional(condition: &str, then: &str, otherwise: Vec<Effect>) -> Parsed<Effect> {
    let (count, at_least) = condition.split_once(">=").unwrap_or((condition, "1"));
    Ok(Effect::If { count: word(count)?, at_least: word(at_least)?, then: steps(then)?, otherwise })
}

fn banish(target: &str) -> Parsed<Effect> {
    let (zones, kind) = match target.split_once(':') {
        Some((zones, kind)) => (zones, Some(word(kind)?)),
        None => (target, None),
    };
    let zone = |zone| match zone {
        "hand" => Ok(Zone::Hand),
        "discard" => Ok(Zone::Discard),
        "classroom" => Ok(Zone::Classroom),
        "resolved" => Ok(Zone::Resolved),
        _ => Err(format!("nothing is banished from `{zone}`")),
    };
    Ok(Effect::Banish(zones.split('/').map(zone).collect::<Parsed<_>>()?, kind))
}

fn word<T: FromStr>(text: &str) -> Parsed<T> {
    text.parse().map_err(|_| format!("`{text}` has no meaning here"))
}

/// Splits at each separator that is outside all brackets.
fn split<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if depth == 0 && text[at..].starts_with(separator) {
            parts.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    parts.push(text[start..].trim());
    parts
}
