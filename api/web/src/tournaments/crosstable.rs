//! A tournament's standings, with a column for each round.

use duelbook_domain::tournament::{Format, RoundResult, TieBreak};
use duelbook_messages::{Message, msg, named};
use maud::{Markup, html};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading::Report;
use ops::tournaments::standings::{CrosstableCell, TournamentRow};

use super::names;
use crate::visit::Visit;
use crate::{score, tables, words};

pub fn table(visit: &Visit, report: &Report) -> Markup {
    let (tournament, rows) = (&report.tournament, &report.standings.rows);
    let above = std::iter::once(None).chain(rows.iter().map(Some));
    let has_points = !tournament.format.is_knockout();
    html! {
        div.card.sheet.pans role="group" tabindex="0" aria-label=(msg!("crosstable-of", name = tournament.name)) {
            table.standings.crosstable {
                thead { tr {
                    th scope="col" { "#" span.unseen { " " (msg!("standings-rank")) } }
                    th.name scope="col" { (msg!("common-player")) }
                    @if has_points { th scope="col" { (msg!("common-points")) } }
                    @for &tie_break in &tournament.tie_breaks {
                        @let (short, long, _) = describe(tie_break);
                        th.detail scope="col" { abbr title=(long) { (short) } }
                    }
                    @for round in 1..=tournament.rounds_published {
                        th.detail.round scope="col" {
                            abbr title=(msg!("common-round", round)) { (msg!("crosstable-round", round)) }
                        }
                    }
                } }
                tbody {
                    @for (row, above) in rows.iter().zip(above) {
                        tr {
                            td { (score::rank(row.rank)) }
                            th scope="row" {
                                a href=(visit.player_address(row.player.id)) { (row.player.name) }
                                @if row.withdrawn { small { (msg!("crosstable-withdrawn")) } }
                                @if let Some(words) = tables::adjustment(row.adjustment.0) { small { (words) } }
                                @if let Some(why) = why_here(row, above) { small { (why) } }
                            }
                            @if has_points { td.points { (words::figure(row.points.0)) } }
                            @for &(tie_break, value) in &row.tie_breaks.0 {
                                td data-column=(describe(tie_break).0) { (words::figure(value)) }
                            }
                            @for round in &row.rounds { (cell(tournament, round)) }
                        }
                    }
                }
            }
        }
    }
}

/// What each tie-break means.
pub fn key(tournament: &Tournament) -> Markup {
    html! {
        @if tournament.format.is_knockout() { p.hint { (msg!("crosstable-knockout")) } }
        @if !tournament.tie_breaks.is_empty() {
            details {
                summary { (msg!("crosstable-key")) }
                ol.stack {
                    @for (short, long, meaning) in tournament.tie_breaks.iter().map(|it| describe(*it)) {
                        li { b { (long) } @if short != long { " (" (short) ")" } ": " (meaning) }
                    }
                }
            }
        }
    }
}

/// A tie-break's short name, its full name and its meaning.
fn describe(tie_break: TieBreak) -> (String, String, Message) {
    let id = <&str>::from(tie_break);
    (
        named("crosstable-tie-break-short", id).to_string(),
        named("crosstable-tie-break", id).to_string(),
        named("crosstable-tie-break-meaning", id),
    )
}

fn why_here(row: &TournamentRow, above: Option<&TournamentRow>) -> Option<Message> {
    let (tie_break, above) = (row.decided_by?, above?);
    let (own, theirs) = (row.tie_breaks.get(tie_break)?, above.tie_breaks.get(tie_break)?);
    Some(msg!("crosstable-behind", tie_break = <&str>::from(tie_break), own, theirs))
}

/// The result, over the opponent's name at a table of two.
fn cell(tournament: &Tournament, cell: &CrosstableCell) -> Markup {
    let result = match (cell.result, cell.rank) {
        (_, Some(rank)) if tournament.format == Format::Tables => {
            msg!("tourney-ordinal", rank).to_string()
        }
        (RoundResult::Rest, _) => "–".into(),
        (RoundResult::Pending, _) => "…".into(),
        (result, _) => named("crosstable-result", <&str>::from(result)).to_string(),
    };
    let shares = cell.tie_breaks.0.iter();
    let shares = shares.map(|(it, share)| format!("{} {}", describe(*it).0, words::figure(*share)));
    let points = std::iter::once(msg!("crosstable-points", points = cell.points.0).to_string());
    html! {
        td data-column=(msg!("crosstable-round", round = cell.round)) data-result=(<&str>::from(cell.result))
            title=(points.chain(shares).collect::<Vec<_>>().join(", ")) {
            (result)
            @if tournament.format != Format::Tables {
                small.opponent data-versus=(msg!("crosstable-versus")) { (names(&cell.opponents)) }
            } @else if cell.rank.is_some() { small { "+" (words::figure(cell.points.0)) } }
        }
    }
}
