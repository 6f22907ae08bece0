//! One player: their record, their rating over time, their games and their rivals.

use duelbook_domain::games;
use duelbook_domain::standings::{Finish, WinLoss};
use duelbook_messages::msg;
use maud::{Markup, html};
use model::{AppResult, MatchFilter, Paging, PlayerId};
use ops::standings::statistics::{self, PlayerStatistics};
use ops::standings::table::{self, Standings};

use super::choice::Choice;
use super::filters::{Filters, Unsaid};
use super::language::rich;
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
    let tournaments = super::tournaments::of_player(visit, id).await?;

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
                        h2 #rating { (msg!("standings-rating")) }
                        (rating_plot(&found).draw())
                        p.hint {
                            (msg!("player-page-rating-hint"))
                            @if found.ratings.len() >= MOST_PLOTTED {
                                " " (msg!("player-page-rating-sample"))
                            }
                        }
                        (score::assumed_note(visit, &found.assumed))
                    }
                }
                @if !recent.is_empty() {
                    section.stack.last-on-phones {
                        h2 { (msg!("wall-recent")) } (match_list::list(visit, &recent))
                        p { a href=(matches_address(visit, &filters, id, None)) { (msg!("player-page-all-matches")) } }
                    }
                }
            }
            div.columns { (by_game(&found)) (tournaments) (head_to_head(visit, &filters, &found)) }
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

pub fn place(standings: &Standings, id: PlayerId) -> Markup {
    let ranked = standings.rows.iter().filter(|row| row.rank.is_some()).count();
    html! {
        @if let Some(row) = standings.rows.iter().find(|row| row.player.id == id) {
            @let count = row.points.0;
            @let points = html! { b { (words::figure(count)) } };
            p.place {
                @if let Some(rank) = row.rank {
                    (rich!("player-page-place", ranked, count; rank = html! { b { (rank) } }, points = points))
                } @else { (rich!("player-page-no-place", count; points = points)) }
            }
        }
    }
}

fn record(found: &PlayerStatistics) -> Markup {
    let WinLoss { played, won, drawn, lost } = found.record;
    let counts = [
        (msg!("standings-played"), played),
        (msg!("standings-won"), won),
        (msg!("standings-drawn"), drawn),
        (msg!("standings-lost"), lost),
    ];
    let run_of = |result| match result {
        Finish::Won => msg!("player-page-run-won"),
        Finish::Drawn => msg!("player-page-run-drawn"),
        Finish::Lost => msg!("player-page-run-lost"),
    };
    html! {
        dl.figures.card aria-label=(msg!("player-page-record")) {
            @for (name, count) in counts {
                div { dt { (name) } dd { (count) } }
            }
            @if let Some(rating) = found.rating {
                div { dt { (msg!("standings-rating")) } dd { (words::rating(rating.ordinal)) } }
            }
            @if found.cooperative.played > 0 {
                div {
                    dt { (msg!("player-page-won-together", count = found.cooperative.played)) }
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
    let start = (msg!("plot-start").to_string(), 0.0);
    let mut points: Vec<_> = std::iter::once(start).chain(after_matches).collect();
    // Thinned from the end, so that the latest rating is always drawn.
    let every = points.len().div_ceil(MOST_PLOTTED);
    points = points.into_iter().rev().step_by(every).rev().collect();
    let (steps, values) = points.into_iter().unzip();
    Plot {
        about: msg!("player-page-rating-plot"),
        step_name: msg!("player-page-match"),
        steps,
        series: vec![Series { name: found.player.name.clone(), house: None, values }],
        shown: words::rating,
    }
}

fn by_game(found: &PlayerStatistics) -> Markup {
    html! {
        @if !found.games.is_empty() {
            section.stack {
                h2 { (msg!("player-page-by-game")) }
                ul.rows.card {
                    @for game in &found.games {
                        li {
                            p.title {
                                (game.title) small {
                                    (words::won_of(game.record))
                                }
                            }
                            @if let Some(scores) = &game.scores {
                                @let (lowest, highest) = (scores.lowest.0, scores.highest.0);
                                small {
                                    @if lowest == highest {
                                        (msg!("player-page-scored", score = lowest, count = scores.matches))
                                    } @else {
                                        (msg!("player-page-scores", lowest, highest, mean = scores.mean.0))
                                    }
                                }
                            }
                            @if !game.figures.is_empty() {
                                ul.lines {
                                    @for figure in &game.figures {
                                        li {
                                            span {
                                                (figure.label)
                                                @if game.game == games::OTHER {
                                                    " " small { (msg!("pad-row-statistics", mean = figure.mean.0, highest = figure.highest)) }
                                                }
                                            }
                                            span {
                                                (words::figure(figure.total.0))
                                            }
                                        }
                                    }
                                }
                            }
                            @if !game.roles.is_empty() {
                                ul.lines {
                                    @for role in &game.roles {
                                        li { span { (role.role) } span { (words::won_of(role.record)) } }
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
                h2 #rivals { (msg!("player-page-head-to-head")) }
                div.card.sheet {
                    table.by-name aria-labelledby="rivals" {
                        thead {
                            tr {
                                th.name scope="col" { (msg!("player-page-against")) }
                                th scope="col" { (msg!("player-page-met")) }
                                th scope="col" { (msg!("player-page-ahead")) }
                                th scope="col" { (msg!("player-page-level")) }
                                th scope="col" { (msg!("player-page-behind")) }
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
                                            aria-label=(msg!("player-page-meetings", count = met.played, name = met.opponent.name)) {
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
