//! The hall of fame.

use chrono::Datelike;
use duelbook_messages::msg;
use maud::{Markup, html};
use model::{AppError, AppResult, MatchFilter, Scope};
use ops::standings::honours::{HonoursFilter, SeasonHonours, honours};
use ops::standings::records::{ClubRecord, GameHonours};

use super::choice::{Choice, folded};
use super::filters::{Filters, Unsaid};
use super::layout::Page;
use super::visit::Visit;
use super::{score, words};

const YEARS_IN_SIGHT: usize = 4;

pub async fn render(visit: &Visit) -> AppResult<Page> {
    let filters = Filters::of(visit, Unsaid::AllTime).await?;
    let (chosen, year) = (filters.season.as_ref(), filters.choice.year);
    if year.is_some_and(|year| !(1..=9999).contains(&year)) {
        return Err(AppError::malformed(msg!("layout-bad-address")));
    }
    let filter = HonoursFilter { season: chosen.map(|season| season.id), year };
    let honours = honours(&visit.db, &visit.cache, visit.caller, filter).await?;
    let period = chosen.map(|season| season.name.clone()).into_iter();
    let period = period.chain(year.map(|year| year.to_string()));
    let caption =
        Vec::from_iter(std::iter::once(visit.club.name.clone()).chain(period)).join(" · ");
    let periods = periods(visit, &filters, filter).await?;
    let main = html! {
        div.page-head { div { h1 { (msg!("honours-heading")) } p { (caption) } } }
        (periods)
        section.stack.on-screen[honours.seasons.is_empty()] aria-labelledby="champions" {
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
        p.hint.on-screen { (msg!("honours-how-to-print")) }
    };
    Ok(Page::live(format!("{} · {}", msg!("honours-heading"), caption), main))
}

/// The links to all time, to each year that has a match, and to each season.
async fn periods(visit: &Visit, filters: &Filters, chosen: HonoursFilter) -> AppResult<Markup> {
    let (mut conn, any) = (visit.db.connect().await?, MatchFilter::default());
    let months = store::matches::months(&mut conn, visit.club.id, &Scope::default(), &any).await?;
    let mut years = Vec::from_iter(months.iter().map(Datelike::year).filter(|year| *year > 0));
    years.dedup();
    let (recent, earlier) = years.split_at(years.len().min(YEARS_IN_SIGHT));
    let year = |&year: &i32| {
        Choice { year: Some(year), ..Choice::default() }.chip(year, chosen.year == Some(year))
    };
    let seasons = filters.seasons.iter().map(|season| {
        let choice = Choice { season: Some(season.id.to_string()), ..Choice::default() };
        choice.chip(&season.name, chosen.season == Some(season.id))
    });
    Ok(html! {
        nav.filters aria-label=(msg!("honours-period")) {
            div.chips {
                (Choice::default().chip(msg!("filters-all-time"), chosen == HonoursFilter::default()))
                @for each in recent { (year(each)) }
            }
            @if !earlier.is_empty() { (folded(msg!("honours-earlier-years"), earlier.iter().map(year))) }
            @if !filters.seasons.is_empty() { (folded(msg!("honours-one-season"), seasons)) }
        }
    })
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
            (records(visit, &game.records))
            @for role in &game.roles {
                details {
                    summary { (role.role) " · " (words::won_of(role.record)) }
                    (records(visit, &role.records))
                }
            }
        }
    }
}

fn records(visit: &Visit, records: &[ClubRecord]) -> Markup {
    html! {
        ul.records {
            @for record in records {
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
