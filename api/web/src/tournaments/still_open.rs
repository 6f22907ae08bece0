//! The tables of earlier rounds that still await something, beside the round that is on.

use duelbook_domain::tournament::TableStatus;
use duelbook_messages::msg;
use maud::{Markup, html};
use ops::tournaments::reading::Report;
use ops::tournaments::rounds::{RoundStatus, TournamentRound};

use super::address;
use crate::visit::Visit;

/// A round robin may be published far ahead of its games.
const MOST_ROUNDS_NAMED: usize = 3;

/// A line for each unfinished round before `shown`, which leads to that round.
pub fn note(visit: &Visit, report: &Report, shown: &TournamentRound) -> Markup {
    let earlier = report.published_rounds().iter().take(shown.number - 1);
    let open = Vec::from_iter(earlier.filter(|round| round.status == RoundStatus::Published));
    let line = |round: &TournamentRound| {
        let numbers = |in_doubt: bool| {
            let tables = round.tables.iter().filter(|it| !it.status.is_settled());
            let tables = tables.filter(|it| (it.status == TableStatus::Conflict) == in_doubt);
            Vec::from_iter(tables.map(|table| table.number))
        };
        let (awaited, doubted, round) = (numbers(false), numbers(true), round.number);
        let href = address(visit, &report.tournament, &format!("?round={round}#round"));
        html! {
            @if !awaited.is_empty() {
                li { a href=(href) { (msg!("hall-still-open", round, count = awaited.len(), tables = awaited)) } }
            }
            @if !doubted.is_empty() {
                li { a href=(href) { (msg!("hall-in-doubt", round, count = doubted.len(), tables = doubted)) } }
            }
        }
    };
    html! {
        @if !open.is_empty() {
            ul.warnings.still-open {
                @for round in open.iter().take(MOST_ROUNDS_NAMED) { (line(round)) }
                @if open.len() > MOST_ROUNDS_NAMED {
                    li { (msg!("hall-more-rounds-open", count = open.len() - MOST_ROUNDS_NAMED)) }
                }
            }
        }
    }
}
