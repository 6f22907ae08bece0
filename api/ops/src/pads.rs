//! Giving a title its score pad.

use duelbook_domain::Wins;
use duelbook_domain::games::other::Pad;
use duelbook_messages::msg;
use model::activity::Line;
use model::{AppError, AppResult, Code, Title, fields};
use serde::Deserialize;
use store::Writer;
use store::titles::{FoundTitle, ListedTitle};
use utoipa::ToSchema;

use crate::titles::commit;

/// A pad for a title that has none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PadRequest {
    /// The title's name. One that the club does not have is added.
    #[schema(min_length = 1, max_length = 200)]
    pub title: String,
    /// Required for a new title. For any other it must be the title's, if given.
    pub wins: Option<Wins>,
    pub pad: Pad,
}

pub async fn add(
    writer: Writer,
    PadRequest { title, wins, pad }: PadRequest,
) -> AppResult<ListedTitle> {
    let name = fields::tidy_name(&title).map_err(|why| AppError::invalid_field("/title", why))?;
    let mut write = writer.begin().await?;
    if let Some(id) = write.claim().await? {
        return commit(write, id).await;
    }
    let FoundTitle { title, is_new, .. } =
        store::titles::for_match(&mut write, &name, wins.unwrap_or_default()).await?;
    if is_new && wins.is_none() {
        return Err(AppError::invalid_field("/wins", msg!("pad-needs-wins")));
    } else if wins.is_some_and(|wins| wins != title.wins) {
        return Err(AppError::invalid_field("/wins", msg!("pad-other-wins", title = title.name)));
    } else if title.pad.as_ref().is_some_and(|own| *own != pad) {
        return Err(AppError::new(Code::PadExists, msg!("pad-exists", title = title.name)));
    }
    check(&pad, title.wins)?;
    let padded = Title { pad: Some(pad), updated_at: fields::now(), ..title.clone() };
    store::titles::update(&mut write, &padded).await?;
    write.note(if is_new { Line::created(&padded) } else { Line::changed(&title, &padded) });
    write.keep(&title.id).await?;
    commit(write, title.id).await
}

/// Checks a request's `pad`, for a title that is won in this way.
pub(crate) fn check(pad: &Pad, wins: Wins) -> AppResult<()> {
    let checked = if wins == Wins::Together { Err(msg!("pad-won-together")) } else { pad.check() };
    checked.map_err(|why| AppError::invalid_field("/pad", why))
}
