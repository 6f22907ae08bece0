//! A tournament's standings, with a column for each round.

use duelbook_domain::tournament::{Format, RoundResult, TieBreak};
use maud::{Markup, html};
use ops::tournaments::overview::Tournament;
use ops::tournaments::reading::Report;
use ops::tournaments::standings::{CrosstableCell, TournamentRow};

use super::{names, pairings};
use crate::visit::Visit;
use crate::{score, words};

pub fn table(visit: &Visit, report: &Report) -> Markup {
    let (tournament, rows) = (&report.tournament, &report.standings.rows);
    let above = std::iter::once(None).chain(rows.iter().map(Some));
    let has_points = !tournament.format.is_knockout();
    html! {
        div.card.sheet.pans role="group" tabindex="0" aria-label={ "Crosstable of " (tournament.name) } {
            table.standings.crosstable {
                thead { tr {
                    th scope="col" { "#" span.unseen { " Rank" } }
                    th.name scope="col" { "Player" }
                    @if has_points { th scope="col" { "Points" } }
                    @for &tie_break in &tournament.tie_breaks {
                        @let (short, long, _) = describe(tie_break);
                        th.detail scope="col" { abbr title=(long) { (short) } }
                    }
                    @for round in 1..=tournament.rounds_published {
                        th.detail.round scope="col" { abbr title={ "Round " (round) } { "R" (round) } }
                    }
                } }
                tbody {
                    @for (row, above) in rows.iter().zip(above) {
                        tr {
                            td { (score::rank(row.rank)) }
                            th scope="row" {
                                a href=(visit.player_address(row.player.id)) { (row.player.name) }
                                @if row.withdrawn { small { "Withdrawn" } }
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
        @if tournament.format.is_knockout() { p.hint { "Places follow from how far each player got." } }
        @if !tournament.tie_breaks.is_empty() {
            details {
                summary { "How ties are broken" }
                ol.stack {
                    @for (short, long, meaning) in tournament.tie_breaks.iter().map(|it| describe(*it)) {
                        li { b { (long) } @if short != long { " (" (short) ")" } ": " (meaning) }
                    }
                }
            }
        }
    }
}

fn describe(tie_break: TieBreak) -> (&'static str, &'static str, &'static str) {
    match tie_break {
        TieBreak::BuchholzCut1 => {
            ("BH−1", "Buchholz cut 1", "the opponents’ points, without the least valuable round.")
        }
        TieBreak::Buchholz => ("BH", "Buchholz", "the sum of the opponents’ points."),
        TieBreak::SonnebornBerger => {
            ("SB", "Sonneborn-Berger", "each opponent’s points, times the points taken from them.")
        }
        TieBreak::HeadToHead => {
            ("H2H", "Head to head", "the points among all who are level, once they have all met.")
        }
        TieBreak::Wins => ("Wins", "Wins", "tables won by playing."),
        _ => ("Score", "Score", "the total of the scores in the games themselves."),
    }
}

fn why_here(row: &TournamentRow, above: Option<&TournamentRow>) -> Option<String> {
    let (tie_break, above) = (row.decided_by?, above?);
    let value = |row: &TournamentRow| row.tie_breaks.get(tie_break).map(words::figure);
    let (name, own, theirs) = (describe(tie_break).1, value(row)?, value(above)?);
    Some(format!("{name}: {own} against {theirs}"))
}

/// The result, over the opponent's name at a table of two.
fn cell(tournament: &Tournament, cell: &CrosstableCell) -> Markup {
    let result = match (cell.result, cell.rank) {
        (_, Some(rank)) if tournament.format == Format::Tables => pairings::ordinal(rank),
        (RoundResult::Rest, _) => "–".into(),
        (RoundResult::Pending, _) => "…".into(),
        (result, _) => words::label(result.into()),
    };
    let shares = cell.tie_breaks.0.iter();
    let shares = shares.map(|(it, share)| format!("{} {}", describe(*it).0, words::figure(*share)));
    let points = std::iter::once(format!("Points {}", words::figure(cell.points.0)));
    html! {
        td data-column={ "R" (cell.round) } data-result=(<&str>::from(cell.result))
            title=(points.chain(shares).collect::<Vec<_>>().join(", ")) {
            (result)
            @if tournament.format != Format::Tables { small.opponent { (names(&cell.opponents)) } }
            @else if cell.rank.is_some() { small { "+" (words::figure(cell.points.0)) } }
        }
    }
}
