//! One player: their record, their rating over time, their games and their rivals.

use duelbook_domain::standings::{Finish, WinLoss};
use maud::{Markup, html};
use model::{AppResult, MatchFilter, Paging, PlayerId};
use ops::standings::statistics::{self, PlayerStatistics};
use ops::standings::table::{self, Standings};

use super::choice::Choice;
use super::filters::{Filters, Unsaid};
use super::layout::Page;
use super::plot::{Plot, Series};
use super::visit::Visit;
use super::{match_list, score, tables, words};

const MOST_RECENT: usize = 5;
const MOST_PLOTTED: usize = 200;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let (id, filters) = (visit.id().await?, Filters::of(visit, Unsaid::AllTime).await?);
    let scope = filters.scope();
    let found = statistics::statistics(&visit.db, &visit.cache, visit.caller, id, &scope).await?;
    let filter = MatchFilter { player: Some(id), ..MatchFilter::default() };
    let paging = Paging { limit: Some(MOST_RECENT), after: None };
    let recent = match_list::load(visit, &scope, &filter, &paging).await?.items;
    let standings = table::standings(&visit.db, &visit.cache, visit.caller, &scope).await?;

    let main = html! {
        div.page-head {
            div { h1 { (found.player.name) } p { (visit.club.name) " · " (filters.caption()) } }
        }
        (filters.links())
        (place(&standings, id))
        (tables::what_counts(&filters, &standings))
        (record(&found))
        div.split {
            div.columns {
                @if !found.ratings.is_empty() {
                    section.stack aria-labelledby="rating" {
                        h2 #rating { "Rating" }
                        (rating_plot(&found).draw())
                        p.hint {
                            "A cautious estimate of skill, after each match. Everyone starts at 0."
                            @if found.ratings.len() >= MOST_PLOTTED {
                                " Of so many matches, the plot and its numbers show an even sample."
                            }
                        }
                        (score::assumed_note(visit, &found.assumed))
                    }
                }
                @if !recent.is_empty() {
                    section.stack.last-on-phones {
                        h2 { "Recent matches" } (match_list::list(visit, &recent))
                        p { a href=(matches_address(visit, &filters, id, None)) { "All their matches" } }
                    }
                }
            }
            div.columns { (by_game(&found)) (head_to_head(visit, &filters, &found)) }
        }
    };
    Ok(Page::live(format!("{} · {}", found.player.name, visit.club.name), main))
}

fn matches_address(
    visit: &Visit,
    filters: &Filters,
    id: PlayerId,
    rival: Option<PlayerId>,
) -> String {
    visit.address("/matches") + &Choice { player: Some(id), rival, ..filters.shared() }.address()
}

fn place(standings: &Standings, id: PlayerId) -> Markup {
    let ranked = standings.rows.iter().filter(|row| row.rank.is_some()).count();
    html! {
        @if let Some(row) = standings.rows.iter().find(|row| row.player.id == id) {
            p.place {
                @if let Some(rank) = row.rank { "Place " b { (rank) } " of " (ranked) }
                @else { "Too few matches for a place" }
                ", with " b { (words::figure(row.points.0)) }
                @if row.points.0 == 1.0 { " point" } @else { " points" }
            }
        }
    }
}

fn record(found: &PlayerStatistics) -> Markup {
    let WinLoss { played, won, drawn, lost } = found.record;
    let counts = [("Played", played), ("Won", won), ("Drawn", drawn), ("Lost", lost)];
    let run_of = |result| match result {
        Finish::Won => "Won in a row",
        Finish::Drawn => "Drawn in a row",
        Finish::Lost => "Lost in a row",
    };
    html! {
        dl.figures.card aria-label="Record" {
            @for (name, count) in counts {
                div { dt { (name) } dd { (count) } }
            }
            @if let Some(rating) = found.rating {
                div { dt { "Rating" } dd { (words::rating(rating.ordinal)) } }
            }
            @if found.cooperative.played > 0 {
                div {
                    dt { "Won together, of " (found.cooperative.played) }
                    dd { (found.cooperative.won) }
                }
            }
            @if let Some(streak) = found.streaks.current {
                div { dt { (run_of(streak.result)) } dd { (streak.length) } }
            }
        }
    }
}

fn rating_plot(found: &PlayerStatistics) -> Plot {
    let after_matches =
        found.ratings.iter().map(|step| (words::day(step.played_on), step.rating.ordinal));
    let mut points: Vec<_> = std::iter::once(("Start".into(), 0.0)).chain(after_matches).collect();
    // Thinned from the end, so that the latest rating is always drawn.
    let every = points.len().div_ceil(MOST_PLOTTED);
    points = points.into_iter().rev().step_by(every).rev().collect();
    let (steps, values) = points.into_iter().unzip();
    Plot {
        about: "The rating after each match",
        step_name: "Match",
        steps,
        series: vec![Series { name: found.player.name.clone(), house: None, values }],
        shown: words::rating,
    }
}

fn by_game(found: &PlayerStatistics) -> Markup {
    html! {
        @if !found.games.is_empty() {
            section.stack {
                h2 { "By game" }
                ul.rows.card {
                    @for game in &found.games {
                        li {
                            p.title {
                                (game.title) small {
                                    "Won " (game.record.won) " of " (game.record.played)
                                }
                            }
                            @if let Some(scores) = &game.scores {
                                small {
                                    @if scores.lowest == scores.highest {
                                        "Scored " (words::figure(scores.lowest.0))
                                        @if scores.matches > 1 { " each time" }
                                    } @else {
                                        "Scores from " (words::figure(scores.lowest.0))
                                        " to " (words::figure(scores.highest.0))
                                        ", and " (words::figure(scores.mean.0)) " on average"
                                    }
                                }
                            }
                            @if !game.figures.is_empty() {
                                ul.lines {
                                    @for figure in &game.figures {
                                        li {
                                            span { (figure.label) } span {
                                                (words::figure(figure.total.0))
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn head_to_head(visit: &Visit, filters: &Filters, found: &PlayerStatistics) -> Markup {
    let address = |id| visit.player_address(id) + &filters.carried();
    let meetings = |rival| matches_address(visit, filters, found.player.id, Some(rival));
    html! {
        @if !found.head_to_head.is_empty() {
            section.stack {
                h2 #rivals { "Head to head" }
                div.card.sheet {
                    table.by-name aria-labelledby="rivals" {
                        thead {
                            tr {
                                th.name scope="col" { "Against" }
                                @for name in ["Met", "Ahead", "Level", "Behind"] {
                                    th scope="col" { (name) }
                                }
                            }
                        }
                        tbody {
                            @for met in &found.head_to_head {
                                tr {
                                    th.long[words::is_long(&met.opponent.name)] scope="row" {
                                        a href=(address(met.opponent.id)) { (met.opponent.name) }
                                    }
                                    td {
                                        a href=(meetings(met.opponent.id))
                                            aria-label={ (met.played) " with " (met.opponent.name) } {
                                                (met.played)
                                            }
                                    }
                                    td { (met.above) } td { (met.level) } td { (met.below) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
