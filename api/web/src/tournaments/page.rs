use duelbook_domain::tournament::Status;
use duelbook_messages::msg;
use maud::{Markup, html};
use model::AppResult;
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading;

use super::{address, bracket, caption, chosen, crosstable, names, pairings, state};
use crate::layout::Page;
use crate::visit::Visit;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let report = reading::report(&visit.db, &visit.cache, visit.caller, visit.id().await?).await?;
    let (tournament, rounds) = (&report.tournament, report.published_rounds());
    let shown = chosen(visit, rounds)?;
    let round = html! {
        @if let Some(shown) = shown {
            section.stack aria-labelledby="round" {
                h2 #round { (msg!("common-round-of", round = shown.number, rounds = tournament.rounds)) }
                @if rounds.len() > 1 {
                    nav.filters aria-label=(msg!("tourney-rounds")) { div.chips {
                        @for number in 1..=rounds.len() {
                            a.chip href=(address(visit, tournament, &format!("?round={number}#round")))
                                aria-label=(msg!("common-round", round = number))
                                aria-current=[(number == shown.number).then_some("page")] { (number) }
                        }
                    } }
                }
                (super::clock::face(visit, tournament, Some(shown)).await?)
                (super::still_open::note(visit, &report, shown))
                (pairings::finder(visit, tournament, shown))
                (pairings::tables(visit, tournament, shown))
                p.links {
                    a href=(address(visit, tournament, &format!("/slips?round={}", shown.number))) {
                        (msg!("tourney-to-print"))
                    }
                }
            }
        }
    };
    let is_finished = tournament.status == Status::Finished;
    let main = html! {
        div.page-head {
            div { h1 { (tournament.name) } p { (caption(tournament)) } }
            a.button.primary.for-owner href=(address(visit, tournament, "/run")) { (msg!("tourney-run-it")) }
        }
        @if tournament.status != Status::Running { p.stage.crowned[is_finished] { (state(tournament)) } }
        @if tournament.closed_at.is_some() { p.hint { (msg!("tourney-closed")) } }
        (conflicts(tournament))
        @if !is_finished { (round) }
        @if !report.bracket.fixtures.is_empty() {
            section.stack aria-labelledby="bracket" {
                h2 #bracket { (msg!("tourney-bracket")) }
                (bracket::draw(&report))
            }
        }
        section.stack aria-labelledby="standings" {
            h2 #standings { (msg!("wall-standings")) }
            (crosstable::table(visit, &report))
            (crosstable::key(tournament))
            (crate::score::assumed_note(visit, &tournament.assumed))
        }
        @if is_finished { (round) }
    };
    Ok(Page::live(&tournament.name, main))
}

fn conflicts(tournament: &Tournament) -> Markup {
    html! {
        @if !tournament.conflicts.is_empty() {
            ul.warnings {
                @for conflict in &tournament.conflicts {
                    li {
                        (msg!("tourney-conflict", table = conflict.number, round = conflict.round,
                            names = names(&conflict.players), count = conflict.players.len()))
                    }
                }
            }
        }
    }
}
