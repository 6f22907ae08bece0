//! The hall of fame.

use duelbook_messages::msg;
use maud::{Markup, html};
use model::AppResult;
use ops::standings::honours::{SeasonHonours, honours};
use ops::standings::records::GameHonours;

use super::layout::Page;
use super::visit::Visit;
use super::{score, words};

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let honours = honours(&visit.db, &visit.cache, visit.caller).await?;
    let main = html! {
        div.page-head { div { h1 { (msg!("honours-heading")) } p { (visit.club.name) } } }
        section.stack aria-labelledby="champions" {
            h2 #champions { (msg!("honours-seasons")) }
            @if honours.seasons.is_empty() {
                p.empty { (msg!("honours-no-seasons")) }
            }
            div.cards { @for closed in &honours.seasons { (season(visit, closed)) } }
        }
        (super::tournaments::honours(visit, &honours.tournaments))
        section.stack aria-labelledby="records" {
            h2 #records { (msg!("honours-records")) }
            @if honours.games.is_empty() { p.empty { (msg!("common-no-results")) } }
            div.cards { @for played in &honours.games { (game(visit, played)) } }
        }
        (score::assumed_note(visit, &honours.assumed))
    };
    Ok(Page::live(format!("{} · {}", msg!("honours-heading"), visit.club.name), main))
}

fn season(visit: &Visit, season: &SeasonHonours) -> Markup {
    let cup_winners: Vec<_> = season.house_cup.iter().filter(|row| row.rank == 1).collect();
    html! {
        article.card.stack {
            div {
                h3 { a href={ (visit.address("")) "?season=" (season.id) } { (season.name) } }
                p.hint { (msg!("honours-season-days", from = season.from, to = season.to)) }
            }
            ol.podium {
                @for place in &season.podium {
                    li {
                        (score::rank(place.rank))
                        a href=(visit.player_address(place.player.id)) { (place.player.name) }
                        span {
                            strong.score { (words::figure(place.points.0)) }
                            span.unseen { " " (msg!("common-points-unseen", points = place.points.0)) }
                        }
                    }
                }
            }
            @if !cup_winners.is_empty() {
                p.cup-winners { (msg!("honours-house-cup")) @for row in cup_winners { (words::house(row.house)) } }
            }
        }
    }
}

fn game(visit: &Visit, game: &GameHonours) -> Markup {
    html! {
        article.card.stack {
            h3 { (game.title) }
            ul.records {
                @for record in &game.records {
                    li {
                        span { (record.label) }
                        strong { (words::figure(record.value.0)) }
                        small {
                            @for (index, holder) in record.holders.iter().enumerate() {
                                @if index > 0 { "; " }
                                a href=(visit.match_address(holder.match_id)) {
                                    (holder.player.name) ", " (words::day(holder.played_on))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
