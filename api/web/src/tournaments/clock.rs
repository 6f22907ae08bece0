//! A round's clock. `parts/clock.js` counts it down from the time that is rendered here.

use duelbook_domain::tournament::{Clock, ClockStatus};
use duelbook_messages::msg;
use maud::{Markup, html};
use model::AppResult;
use ops::tournaments::overview::Tournament;
use ops::tournaments::rounds::{RoundStatus, TournamentRound};
use store::tournaments::clocks;

use crate::visit::Visit;

/// Nothing for a round that has no clock, or that has all its results.
pub async fn face(
    visit: &Visit,
    tournament: &Tournament,
    round: Option<&TournamentRound>,
) -> AppResult<Markup> {
    let Some(round) = round.filter(|it| it.status == RoundStatus::Published) else {
        return Ok(html! {});
    };
    let mut conn = visit.db.connect().await?;
    let Clock { status, milliseconds_left } =
        clocks::get(&mut conn, visit.club.id, tournament.id, round.number).await?;
    let (seconds, is_paused) = (milliseconds_left.div_ceil(1000), status == ClockStatus::Paused);
    let of = msg!("tourney-name-and-round", name = tournament.name, round = round.number);
    Ok(html! {
        @if status != ClockStatus::Unset {
            p.clock role="timer" data-left=(milliseconds_left) data-paused[is_paused] {
                span { (of) } " "
                b { (format!("{}:{:02}", seconds / 60, seconds % 60)) } " "
                small {
                    @if seconds == 0 { (msg!("clock-time-up")) } @else if is_paused { (msg!("clock-paused")) }
                }
            }
        }
    })
}
