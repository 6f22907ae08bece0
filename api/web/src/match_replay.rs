//! Stepping through a match's log on its page. `?move=3` shows the score after the third move.

use duelbook_messages::{msg, named};
use maud::{Markup, html};
use model::{AppError, AppResult, LoadedMatch};
use ops::off_thread;
use serde::Deserialize;
use serde_json::Value;

use super::score::{Progress, Standing};
use super::visit::Visit;
use super::words;

#[derive(Deserialize)]
struct Step {
    #[serde(rename = "move")]
    number: Option<usize>,
}

/// Nothing for a match with no log, or with one that no longer replays.
pub async fn section(visit: &Visit, loaded: &LoadedMatch, moves: &[Value]) -> AppResult<Markup> {
    let Step { number } = serde_urlencoded::from_str(visit.request.query_string())
        .map_err(|_| AppError::malformed(msg!("layout-bad-address")))?;
    let last = moves.len();
    if last == 0 {
        return Ok(html! {});
    }
    let address = visit.match_address(loaded.stored.id);
    let link = |to: usize| format!("{address}?move={to}#replay");
    // An undo may have shortened the log since the link was made.
    let Some(number) = number.map(|number| number.clamp(1, last)) else {
        return Ok(html! { p #replay { a.button href=(link(1)) { (msg!("replay-start")) } } });
    };
    let (record, so_far) = (loaded.stored.record.clone(), moves[..number].to_vec());
    let replayed =
        off_thread::judge(visit.caller, number, move || record.states(&so_far, number - 1));
    let Some(state) = replayed.await?.unwrap_or_default().pop() else {
        return Ok(html! { p.hint #replay { (msg!("replay-unfit")) } });
    };
    let steps = [("first", 1), ("back", number - 1), ("next", number + 1), ("last", last)];
    Ok(html! {
        section.stack #replay aria-labelledby="move" {
            h2 #move { (msg!("replay-move-of", number, last)) }
            nav.actions aria-label=(msg!("replay-moves")) {
                @for (step, to) in steps {
                    a.button href=(link(to.clamp(1, last))) { (named("replay-step", step)) }
                }
            }
            p { (loaded.label(&moves[number - 1])?) }
            ul.rows.card { @for side in &Progress::of(&state).sides() { (score(loaded, side)) } }
        }
    })
}

fn score(loaded: &LoadedMatch, side: &Standing) -> Markup {
    let names = Vec::from_iter(side.seats.iter().map(|seat| loaded.name(*seat)));
    html! {
        li.line {
            span { (names.join(", ")) }
            @if let Some(score) = side.score { b { (words::figure(score)) } }
        }
    }
}
