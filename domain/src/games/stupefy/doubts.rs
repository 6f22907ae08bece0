//! Figures of a sheet or a declared round that are accepted, although play hardly comes to them.

use super::{Gains, Holding, PointCards, Reward, Rules, Setup, Sheet, Terms, Warning};
use crate::Seat;

/// The Stupefy cards that a player is dealt. Each gives at most one delay token.
const STUPEFIES_IN_HAND: u64 = 3;

pub(super) fn about_sheet(terms: &Terms, sheet: &Sheet) -> Vec<(Warning, String)> {
    let tokens = too_many_tokens(terms.setup(), &sheet.seats);
    let cards = unlikely_cards(terms, sheet);
    let tokens = tokens.into_iter().map(|message| (Warning::UnusualTokens, message));
    tokens.chain(cards.into_iter().map(|message| (Warning::UnusualRewards, message))).collect()
}

/// A private lesson may add a Stupefy, so these counts are unlikely and not impossible.
fn too_many_tokens(setup: &Setup, seats: &[Holding]) -> Vec<String> {
    let players = seats.len() as u64;
    let from_hits = seats.iter().enumerate().map(|(seat, held)| {
        u64::from(held.delay_tokens).saturating_sub(setup.starts_with_token(seat).into())
    });
    let (of_others, of_all) = (STUPEFIES_IN_HAND * (players - 1), STUPEFIES_IN_HAND * players);
    let too_many = from_hits.clone().enumerate().filter(|(_, tokens)| *tokens > of_others);
    let mut messages = Vec::from_iter(too_many.map(|(seat, _)| {
        format!(
            "Seat {seat} holds {} delay tokens, but the others were dealt only {of_others} \
             Stupefy cards.",
            seats[seat].delay_tokens
        )
    }));
    if messages.is_empty() && from_hits.sum::<u64>() > of_all {
        let held: u64 = seats.iter().map(|held| u64::from(held.delay_tokens)).sum();
        messages.push(format!(
            "The players hold {held} delay tokens, but were dealt only {of_all} Stupefy cards."
        ));
    }
    messages
}

fn unlikely_cards(terms: &Terms, sheet: &Sheet) -> Vec<String> {
    let houses = terms.teams().iter().filter_map(|team| team.house);
    let points: u64 = houses.map(|house| u64::from(sheet.point_cards.of(house))).sum();
    let potions: u64 = sheet.seats.iter().map(|held| u64::from(held.potions)).sum();
    let favours: u64 = sheet.seats.iter().map(|held| u64::from(held.favours)).sum();
    if points + potions + favours == 0 {
        return vec!["Nobody holds a point card, a potion or a favour. Is the sheet empty?".into()];
    }
    let rules = terms.rules();
    let counts = [
        ("points in cards", points, points_in_deck(rules)),
        ("potions", potions, rules.copies(Reward::Potion).map(u64::from)),
        ("favours", favours, rules.copies(Reward::Favour).map(u64::from)),
    ];
    let beyond_deck = counts.into_iter().filter_map(|(what, held, in_deck)| {
        let in_deck = in_deck.filter(|in_deck| held > *in_deck)?;
        Some(format!("The sheet has {held} {what}, but the club's deck has only {in_deck}."))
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
) -> Vec<(Warning, String)> {
    let mut doubts = Vec::new();
    let players = seats.len() as i64;
    let hits = seats.iter().map(|gains| i64::from(gains.delay_tokens.max(0)));
    if let Some((seat, hits)) = hits.clone().enumerate().find(|(_, hits)| *hits >= players) {
        let message = format!(
            "seat {seat} takes {hits} delay tokens, but only {} others cast a spell.",
            players - 1
        );
        doubts.push((Warning::UnusualTokens, message));
    } else if let Some(hits) = Some(hits.sum::<i64>()).filter(|hits| *hits > players) {
        let message = format!("{hits} delay tokens are taken, but only {players} spells are cast.");
        doubts.push((Warning::UnusualTokens, message));
    }

    let is_stunned = |seat: &Seat| seats[*seat].delay_tokens > 0;
    let picks = |seat: &Seat| {
        seats[*seat].potions > 0 || seats[*seat].favours > 0 || new_prefect == Some(*seat)
    };
    for seat in (0..seats.len()).filter(is_stunned).filter(picks) {
        let message = format!(
            "seat {seat} takes a delay token and a card, but a stunned player sits out the draft."
        );
        doubts.push((Warning::UnusualRewards, message));
    }
    let all_stunned = terms.teams().iter().filter(|team| team.seats.iter().all(is_stunned));
    for house in all_stunned.filter_map(|team| team.house) {
        if point_cards.of(house) > 0 {
            let message = format!("{house} takes point cards, but all its players were stunned.");
            doubts.push((Warning::UnusualRewards, message));
        }
    }
    doubts
}
