//! What a match did to its players' ratings, on its page.

use duelbook_messages::msg;
use maud::{Markup, html};
use model::{AppResult, MatchId, ScopeFilter};
use ops::standings::ratings::match_ratings;

use super::visit::Visit;
use super::words;

/// Nothing for a match that the standings do not count.
pub async fn section(visit: &Visit, id: MatchId) -> AppResult<Markup> {
    let all_time = ScopeFilter::default();
    let ratings = match_ratings(&visit.db, &visit.cache, visit.caller, id, &all_time).await?;
    Ok(html! {
        @if !ratings.items.is_empty() {
            section.stack aria-labelledby="ratings" {
                h2 #ratings { (msg!("match-page-ratings")) }
                ul.rows.card {
                    @for change in &ratings.items {
                        li.line {
                            span { (change.player.name) }
                            span {
                                (words::rating(change.before.ordinal)) " → "
                                b { (words::rating(change.after.ordinal)) }
                            }
                        }
                    }
                }
                p.hint { (msg!("match-page-ratings-hint")) }
            }
        }
    })
}
