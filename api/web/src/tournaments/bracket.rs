//! A knockout's bracket: a column for each round, which the style sheet joins with lines.

use duelbook_domain::tournament::{Format, Part, TableStatus};
use duelbook_messages::{Message, msg, named};
use maud::{Markup, html};
use ops::tournaments::bracket::{BracketFixture, BracketSlot};
use ops::tournaments::reading::Report;

use super::pairings;

pub fn part_name(part: Part) -> Message {
    match part {
        Part::ThirdPlace => msg!("bracket-third-place"),
        Part::Losers => msg!("bracket-losers"),
        Part::GrandFinal => msg!("bracket-grand-final"),
        Part::Reset => msg!("bracket-reset"),
        _ => msg!("bracket-winners"),
    }
}

pub fn draw(report: &Report) -> Markup {
    draw_up_to(report, usize::MAX)
}

/// Without the early rounds of a large field, so that it can be read on one screen.
pub fn last_rounds(report: &Report) -> Markup {
    draw_up_to(report, if report.tournament.format == Format::DoubleKnockout { 4 } else { 8 })
}

/// The columns that have at most `tallest` fixtures.
fn draw_up_to(report: &Report, tallest: usize) -> Markup {
    let is_double = report.tournament.format == Format::DoubleKnockout;
    let is_held =
        |it: &&BracketFixture| it.part != Part::Reset || it.round <= report.tournament.rounds;
    let fixtures: Vec<_> = report.bracket.fixtures.iter().filter(is_held).collect();
    let trees = fixtures.chunk_by(|one, next| one.part == next.part || next.part == Part::Reset);
    html! {
        @for tree in trees {
            @let part = tree[0].part;
            @let columns: Vec<_> = tree
                .chunk_by(|one, next| one.round == next.round)
                .filter(|column| column.len() <= tallest)
                .collect();
            @if is_double || part != Part::Winners { h3 { (part_name(part)) } }
            div.bracket.pans role="group" tabindex="0" aria-label=(part_name(part)) {
                @for (at, column) in columns.iter().enumerate() {
                    @let joins = at > 0 && columns[at - 1].len() > column.len();
                    div.joins[joins].unplayed[column.iter().all(|it| it.bye)] {
                        small { (column_name(column, !is_double && part == Part::Winners)) }
                        ol { @for each in *column { li.unplayed[each.bye] { (fixture(report, each)) } } }
                    }
                }
            }
        }
    }
}

fn column_name(column: &[&BracketFixture], leads_to_the_final: bool) -> Message {
    match column.len() {
        1 if leads_to_the_final => msg!("bracket-final"),
        2 if leads_to_the_final => msg!("bracket-semi-finals"),
        4 if leads_to_the_final => msg!("bracket-quarter-finals"),
        _ => msg!("common-round", round = column[0].round),
    }
}

fn fixture(report: &Report, fixture: &BracketFixture) -> Markup {
    let round = report.published_rounds().get(fixture.round - 1);
    let table = round.and_then(|round| round.tables.iter().find(|it| Some(it.id) == fixture.table));
    let result = |slot: &BracketSlot| {
        let seat = table?.players.iter().position(|it| Some(it) == slot.player.as_ref())?;
        Some(pairings::result(table?, seat))
    };
    let is_in_doubt = table.is_some_and(|it| it.status == TableStatus::Conflict);
    html! {
        div.fixture.bye[fixture.bye].in-doubt[is_in_doubt] {
            @if is_in_doubt { p { small { (named("tourney-table-status", "conflict")) } } }
            @for slot in &fixture.slots {
                p.won[!fixture.bye && slot.player.is_some() && slot.player == fixture.winner] {
                    @match &slot.player {
                        Some(player) => {
                            @if let Some(seed) = slot.seed { small { (seed) } }
                            span.player { (player.name) }
                            b { (result(slot).unwrap_or_default()) }
                        }
                        None if slot.empty => small { (msg!("bracket-bye")) },
                        None => small { (msg!("bracket-undecided")) },
                    }
                }
            }
        }
    }
}
