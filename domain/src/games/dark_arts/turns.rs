//! A log that is kept turn by turn.

use std::collections::BTreeMap;

use duelbook_messages::msg;

use super::cards::effect::Token;
use super::cards::{Card, Group};
use super::codes::Ruled;
use super::player::Player;
use super::track::Track;
use super::{DarkArts, Violation, Warning};
use crate::Report;

/// Each round's summary lists its purchases, and a match is always read with all its summaries. So a
/// duel of more rounds than this is held to a number of purchases that no table comes near.
const LONG_DUEL: usize = 50;
const MOST_PURCHASES_IN_A_LONG_DUEL: usize = 10_000;

/// No rule limits a turn's tokens, but no card gives more than a few. More than this is likelier a
/// slip of the finger.
const MOST_USUAL_TOKENS: u64 = 30;

/// Warns if one turn has this many tokens of a kind.
pub(super) fn doubt(player: Player, token: Token, count: u64, report: &mut Report<DarkArts>) {
    if count > MOST_USUAL_TOKENS {
        let message = msg!("dark-arts-unusual-turn", count, token, seat = player);
        report.warn(Warning::UnusualTurn, message);
    }
}

/// Checks and notes the purchases of one turn.
pub(super) fn buy(
    track: &mut Track,
    buyer: Player,
    bought: &[String],
    influence: Option<u32>,
    report: &mut Report<DarkArts>,
) -> Ruled {
    let priced: Vec<_> = bought.iter().map(|id| for_sale(id)).collect::<Ruled<_>>()?;
    let cost: u64 = priced.iter().map(|&(_, cost)| u64::from(cost)).sum();
    if let Some(influence) = influence.filter(|&influence| cost > influence.into()) {
        let prices: Vec<_> = priced
            .iter()
            .map(|(card, cost)| msg!("dark-arts-card-with-price", card, cost))
            .collect();
        return Err(Violation::CannotAfford.because(msg!(
            "dark-arts-cannot-afford-all",
            prices,
            cost,
            seat = buyer,
            influence
        )));
    }
    doubt(buyer, Token::Influence, influence.map_or(cost, u64::from), report);
    let earlier: usize = track.bought.values().map(|&copies| copies as usize).sum();
    let is_too_many = !bought.is_empty() && earlier + bought.len() > MOST_PURCHASES_IN_A_LONG_DUEL;
    if is_too_many && track.round() > LONG_DUEL {
        return Err(Violation::TooManyPurchases.because(msg!(
            "dark-arts-too-many-purchases",
            round = LONG_DUEL,
            limit = MOST_PURCHASES_IN_A_LONG_DUEL
        )));
    }
    let totals: BTreeMap<_, _> =
        priced.into_iter().map(|(card, _)| (card, track.buy(buyer, card))).collect();
    for (card, total) in totals {
        let copies = card.design().copies;
        if card.is_in(Group::Hogwarts) && total > copies {
            let message = msg!("dark-arts-bought-too-often", card, count = total, limit = copies);
            report.warn(Warning::UnusualCopies, message);
        }
    }
    Ok(())
}

/// The card with this id and its cost, if it is ever for sale.
pub(super) fn for_sale(id: &str) -> Ruled<(Card, u32)> {
    let refuse = |detail| Violation::NotForSale.because(detail);
    let card = Card::find(id).ok_or_else(|| refuse(msg!("dark-arts-unknown-card", id)))?;
    let cost = card.design().cost.ok_or_else(|| refuse(msg!("dark-arts-never-for-sale", card)))?;
    Ok((card, cost))
}
