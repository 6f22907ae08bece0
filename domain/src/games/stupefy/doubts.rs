//! Figures of a sheet or a declared round that are accepted, although play hardly comes to them.

use duelbook_messages::{Message, msg};

use super::{Gains, Holding, PointCards, Reward, Rules, Setup, Sheet, Terms, Warning};
use crate::Seat;

/// The Stupefy cards that a player is dealt. Each gives at most one delay token.
const STUPEFIES_IN_HAND: u64 = 3;

pub(super) fn about_sheet(terms: &Terms, sheet: &Sheet) -> Vec<(Warning, Message)> {
    let tokens = too_many_tokens(terms.setup(), &sheet.seats);
    let cards = unlikely_cards(terms, sheet);
    let tokens = tokens.into_iter().map(|message| (Warning::UnusualTokens, message));
    tokens.chain(cards.into_iter().map(|message| (Warning::UnusualRewards, message))).collect()
}

/// A private lesson may add a Stupefy, so these counts are unlikely and not impossible.
fn too_many_tokens(setup: &Setup, seats: &[Holding]) -> Vec<Message> {
    let players = seats.len() as u64;
    let from_hits = seats.iter().enumerate().map(|(seat, held)| {
        u64::from(held.delay_tokens).saturating_sub(setup.starts_with_token(seat).into())
    });
    let (of_others, of_all) = (STUPEFIES_IN_HAND * (players - 1), STUPEFIES_IN_HAND * players);
    let too_many = from_hits.clone().enumerate().filter(|(_, tokens)| *tokens > of_others);
    let mut messages = Vec::from_iter(too_many.map(|(seat, _)| {
        msg!("stupefy-sheet-many-tokens", seat, count = seats[seat].delay_tokens, limit = of_others)
    }));
    if messages.is_empty() && from_hits.sum::<u64>() > of_all {
        let held: u64 = seats.iter().map(|held| u64::from(held.delay_tokens)).sum();
        messages.push(msg!("stupefy-sheet-many-tokens-in-all", count = held, limit = of_all));
    }
    messages
}

fn unlikely_cards(terms: &Terms, sheet: &Sheet) -> Vec<Message> {
    let houses = terms.teams().iter().filter_map(|team| team.house);
    let points: u64 = houses.map(|house| u64::from(sheet.point_cards.of(house))).sum();
    let potions: u64 = sheet.seats.iter().map(|held| u64::from(held.potions)).sum();
    let favours: u64 = sheet.seats.iter().map(|held| u64::from(held.favours)).sum();
    if points + potions + favours == 0 {
        return vec![msg!("stupefy-sheet-empty")];
    }
    let rules = terms.rules();
    let counts = [
        ("points", points, points_in_deck(rules)),
        ("potions", potions, rules.copies(Reward::Potion).map(u64::from)),
        ("favours", favours, rules.copies(Reward::Favour).map(u64::from)),
    ];
    let beyond_deck = counts.into_iter().filter_map(|(what, held, in_deck)| {
        let in_deck = in_deck.filter(|in_deck| held > *in_deck)?;
        Some(msg!("stupefy-sheet-beyond-deck", what, count = held, limit = in_deck))
    });
    beyond_deck.collect()
}

/// What all the point cards come to, if the club has counted each kind.
fn points_in_deck(rules: &Rules) -> Option<u64> {
    let kinds = [(Reward::Points10, 10), (Reward::Points20, 20), (Reward::Points40, 40)];
    kinds.into_iter().map(|(card, worth)| Some(u64::from(rules.copies(card)?) * worth)).sum()
}

/// `new_prefect` is the seat that took the prefect card from another. Each message follows the
/// words "Round 2: ".
pub(super) fn about_round(
    terms: &Terms,
    point_cards: &PointCards,
    seats: &[Gains],
    new_prefect: Option<Seat>,
) -> Vec<(Warning, Message)> {
    let mut doubts = Vec::new();
    let players = seats.len() as i64;
    let hits = seats.iter().map(|gains| i64::from(gains.delay_tokens.max(0)));
    if let Some((seat, hits)) = hits.clone().enumerate().find(|(_, hits)| *hits >= players) {
        let message = msg!("stupefy-many-tokens", seat, count = hits, limit = players - 1);
        doubts.push((Warning::UnusualTokens, message));
    } else if let Some(hits) = Some(hits.sum::<i64>()).filter(|hits| *hits > players) {
        let message = msg!("stupefy-many-tokens-in-all", count = hits, limit = players);
        doubts.push((Warning::UnusualTokens, message));
    }

    let is_stunned = |seat: &Seat| seats[*seat].delay_tokens > 0;
    let picks = |seat: &Seat| {
        seats[*seat].potions > 0 || seats[*seat].favours > 0 || new_prefect == Some(*seat)
    };
    for seat in (0..seats.len()).filter(is_stunned).filter(picks) {
        let message = msg!("stupefy-stunned-takes-card", seat);
        doubts.push((Warning::UnusualRewards, message));
    }
    let all_stunned = terms.teams().iter().filter(|team| team.seats.iter().all(is_stunned));
    for house in all_stunned.filter_map(|team| team.house) {
        if point_cards.of(house) > 0 {
            let message = msg!("stupefy-stunned-house-takes-points", house);
            doubts.push((Warning::UnusualRewards, message));
        }
    }
    doubts
}
