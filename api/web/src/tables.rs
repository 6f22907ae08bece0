//! The standings and the house cup.

use duelbook_domain::standings::TieBreak;
use maud::{Markup, html};
use ops::standings::house_cup::HouseCupTable;
use ops::standings::table::{Standings, StandingsRow};

use super::filters::Filters;
use super::visit::Visit;
use super::{score, words};

pub fn standings(visit: &Visit, filters: &Filters, standings: &Standings) -> Markup {
    if standings.rows.is_empty() {
        return html! { p.empty { "No results here yet." } };
    }
    let carried = filters.carried();
    let above = std::iter::once(None).chain(standings.rows.iter().map(Some));
    html! {
        div.card.sheet {
            table.standings.by-name aria-labelledby="standings" {
                thead { tr {
                    th scope="col" { "#" span.unseen { " Rank" } }
                    th.name scope="col" { "Player" }
                    th scope="col" { "Played" }
                    th.wide scope="col" { "Won" }
                    th.wide scope="col" { "Drawn" }
                    th.wide scope="col" { "Lost" }
                    th scope="col" { "Rating" }
                    th scope="col" { "Points" }
                } }
                tbody {
                    @for (row, above) in standings.rows.iter().zip(above) {
                        tr {
                            td {
                                @if let Some(rank) = row.rank { (score::rank(rank)) } @else { "–" }
                            }
                            th.long[words::is_long(&row.player.name)] scope="row" {
                                a href={ (visit.player_address(row.player.id)) (carried) } {
                                    (row.player.name)
                                }
                                @if let Some(why) = why_here(standings, row, above) { small { (why) } }
                                @if let Some(words) = adjustment(row) { small { (words) } }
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
) -> Option<String> {
    if row.rank.is_none() {
        return Some("Too few matches for a rank".into());
    }
    let (tie_break, above) = (row.decided_by?, above?);
    let shown = if tie_break == TieBreak::Rating { words::rating } else { words::figure };
    let value = |row: &StandingsRow| row.tie_breaks.get(tie_break).map(shown);
    let (name, own, theirs) = (words::tie_break(tie_break), value(row)?, value(above)?);
    let level = (tie_break == TieBreak::HeadToHead).then(|| level_with(standings, row, tie_break));
    let among = match level {
        Some(level @ 3..) => format!(" among all {level} who are level"),
        _ => String::new(),
    };
    Some(format!("Behind {} on {name}{among}: {own} against {theirs}", above.player.name))
}

fn adjustment(row: &StandingsRow) -> Option<String> {
    let points = row.adjustment.0;
    let kind = if points < 0.0 { "penalty" } else { "bonus" };
    (points != 0.0).then(|| format!("With a {kind} of {}", words::figure(points.abs())))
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
        @if standings.closed_at.is_some() { p.hint { "The season is closed, and this table is final." } }
        @match filters.season.as_ref().and_then(|season| season.best_of) {
            None => {}
            Some(1) => p.hint { "Only each player’s best result gives points." },
            Some(best) => p.hint { "Only each player’s best " (best) " results give points." },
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
                    strong.score { (words::figure(row.total_points.0)) span.unseen { " points" } }
                    svg.bar data-tone=(row.house.id()) aria-hidden="true" {
                        @let share = 100.0 * row.total_points.0.max(0.0) / most;
                        rect height="100%" width=(format!("{share:.1}%")) {}
                    }
                    small {
                        "Won " (row.won) " of " (row.played)
                        @if let Some(mean) = row.mean_points {
                            " · " (words::figure(mean.0.round())) " a match"
                        }
                        @if row.duels.played > 0 {
                            " · duels " (row.duels.won) "–" (row.duels.lost)
                        }
                    }
                }
            }
        }
        (score::assumed_link(visit, &cup.assumed))
    }
}
