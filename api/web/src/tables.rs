//! The standings and the house cup.

use duelbook_domain::standings::TieBreak;
use duelbook_messages::{Message, msg};
use maud::{Markup, html};
use model::PlayerRef;
use ops::standings::house_cup::HouseCupTable;
use ops::standings::table::{Standings, StandingsRow};

use super::filters::Filters;
use super::visit::Visit;
use super::{score, words};

pub fn standings(visit: &Visit, filters: &Filters, standings: &Standings) -> Markup {
    let carried = filters.carried();
    standings_with(standings, |player| {
        html! { a href={ (visit.player_address(player.id)) (carried) } { (player.name) } }
    })
}

/// The table, with whatever `name` makes of each player. Its heading has the id `standings`.
pub fn standings_with(standings: &Standings, name: impl Fn(&PlayerRef) -> Markup) -> Markup {
    if standings.rows.is_empty() {
        return html! { p.empty { (msg!("common-no-results")) } };
    }
    let above = std::iter::once(None).chain(standings.rows.iter().map(Some));
    html! {
        div.card.sheet {
            table.standings.by-name aria-labelledby="standings" {
                thead { tr {
                    th scope="col" { "#" span.unseen { " " (msg!("standings-rank")) } }
                    th.name scope="col" { (msg!("common-player")) }
                    th scope="col" { (msg!("standings-played")) }
                    th.wide scope="col" { (msg!("standings-won")) }
                    th.wide scope="col" { (msg!("standings-drawn")) }
                    th.wide scope="col" { (msg!("standings-lost")) }
                    th scope="col" { (msg!("standings-rating")) }
                    th scope="col" { (msg!("common-points")) }
                } }
                tbody {
                    @for (row, above) in standings.rows.iter().zip(above) {
                        tr {
                            td {
                                @if let Some(rank) = row.rank { (score::rank(rank)) } @else { "–" }
                            }
                            th.long[words::is_long(&row.player.name)] scope="row" {
                                (name(&row.player))
                                @if let Some(why) = why_here(standings, row, above) { small { (why) } }
                                @if let Some(words) = adjustment(row.adjustment.0) { small { (words) } }
                            }
                            td { (row.played) }
                            td.wide { (row.won) }
                            td.wide { (row.drawn) }
                            td.wide { (row.lost) }
                            td { (words::rating(row.rating.ordinal)) }
                            td.points { (words::figure(row.points.0)) }
                        }
                    }
                }
            }
        }
    }
}

/// What keeps a row from standing higher, where its points do not tell.
fn why_here(
    standings: &Standings,
    row: &StandingsRow,
    above: Option<&StandingsRow>,
) -> Option<Message> {
    if row.rank.is_none() {
        return Some(msg!("standings-too-few"));
    }
    let (tie_break, above) = (row.decided_by?, above?);
    let shown = if tie_break == TieBreak::Rating { words::rating } else { words::figure };
    let value = |row: &StandingsRow| row.tie_breaks.get(tie_break).map(shown);
    let (name, own, theirs) = (&above.player.name, value(row)?, value(above)?);
    let level = (tie_break == TieBreak::HeadToHead).then(|| level_with(standings, row, tie_break));
    let tie_break = <&str>::from(tie_break);
    Some(match level {
        Some(count @ 3..) => msg!("standings-behind-among", name, tie_break, count, own, theirs),
        _ => msg!("standings-behind", name, tie_break, own, theirs),
    })
}

/// A penalty or a bonus in words. None for nothing.
pub fn adjustment(points: f64) -> Option<Message> {
    if points < 0.0 {
        return Some(msg!("standings-penalty", points = -points));
    }
    (points > 0.0).then(|| msg!("standings-bonus", points))
}

/// How many ranked players, this one included, nothing before `tie_break` tells apart.
fn level_with(standings: &Standings, row: &StandingsRow, tie_break: TieBreak) -> usize {
    let is_level = |other: &&StandingsRow| {
        let mut earlier = standings.tie_breaks.iter().take_while(|each| **each != tie_break);
        other.rank.is_some()
            && other.points == row.points
            && earlier.all(|&each| other.tie_breaks.get(each) == row.tie_breaks.get(each))
    };
    standings.rows.iter().filter(is_level).count()
}

/// Says so where the points are not those of every match.
pub fn what_counts(filters: &Filters, standings: &Standings) -> Markup {
    html! {
        @if standings.closed_at.is_some() { p.hint { (msg!("standings-final")) } }
        @if let Some(count) = filters.season.as_ref().and_then(|season| season.best_of) {
            p.hint { (msg!("standings-best-of", count)) }
        }
    }
}

pub fn house_cup(visit: &Visit, cup: &HouseCupTable) -> Markup {
    let most = cup.rows.iter().map(|row| row.total_points.0).fold(1.0, f64::max);
    html! {
        ol.cup.rows.card {
            @for row in &cup.rows {
                li {
                    (score::rank(row.rank))
                    (words::house(row.house))
                    strong.score { (words::points(row.total_points.0)) }
                    svg.bar data-tone=(row.house.id()) aria-hidden="true" {
                        @let share = 100.0 * row.total_points.0.max(0.0) / most;
                        rect height="100%" width=(format!("{share:.1}%")) {}
                    }
                    small {
                        (msg!("standings-won-of", won = row.won, played = row.played))
                        @if let Some(mean) = row.mean_points {
                            " · " (msg!("standings-mean", points = mean.0.round()))
                        }
                        @if row.duels.played > 0 {
                            " · " (msg!("standings-duels", won = row.duels.won, lost = row.duels.lost))
                        }
                    }
                }
            }
        }
        (score::assumed_link(visit, &cup.assumed))
    }
}
