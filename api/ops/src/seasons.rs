//! Setting up seasons, and giving penalties and bonuses in them.

use duelbook_domain::standings::Points;
use duelbook_messages::msg;
use model::activity::Line;
use model::{
    Adjustment, AdjustmentId, AppError, AppResult, NewSeason, PlayerId, Season, SeasonChanges,
    SeasonId, fields,
};
use serde::Deserialize;
use store::seasons::adjustments;
use store::{ClubWrite, Writer};
use utoipa::ToSchema;

use crate::titles;

/// An adjustment to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAdjustment {
    /// A player's id or name.
    #[schema(min_length = 1, max_length = 200)]
    pub player: String,
    /// Below 0 for a penalty, and above for a bonus.
    pub points: Points,
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}

impl NewAdjustment {
    /// Its reason as it is kept, unless that or the points are refused.
    pub(crate) fn checked_reason(&self) -> AppResult<String> {
        if self.points == Points::whole(0) {
            return Err(AppError::invalid_field("/points", msg!("season-adjustment-of-nothing")));
        }
        fields::tidy_name(&self.reason)
            .map_err(|_| AppError::invalid_field("/reason", msg!("season-adjustment-reason")))
    }
}

/// The players whom a request chooses for a season. None is everyone.
async fn chosen(
    write: &mut ClubWrite,
    given: Option<&[String]>,
) -> AppResult<Option<Vec<PlayerId>>> {
    let (club_id, Some(given)) = (write.club_id, given) else { return Ok(None) };
    let players =
        store::players::seating::find_all(write.conn(), club_id, given, "/players").await?;
    Ok(Some(players.into_iter().map(|player| player.id).collect()))
}

pub async fn create(writer: Writer, mut new: NewSeason) -> AppResult<Season> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim().await? {
        return store::seasons::get(write.conn(), club_id, id).await;
    }
    if let Some(titles) = &mut new.titles {
        *titles = titles::of_season(&mut write, titles).await?;
    }
    let players = chosen(&mut write, new.players.as_deref()).await?;
    let season = Season { players, ..Season::new(new)? };
    store::seasons::save(&mut write, &season).await?;
    write.note(Line::created(&season));
    write.keep(&season.id).await?;
    write.commit().await?;
    Ok(season)
}

pub async fn update(writer: Writer, id: SeasonId, mut changes: SeasonChanges) -> AppResult<Season> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(Some(titles)) = &mut changes.titles {
        *titles = titles::of_season(&mut write, titles).await?;
    }
    let before = store::seasons::get(write.conn(), club_id, id).await?;
    let players = match &changes.players {
        Some(given) => chosen(&mut write, given.as_deref()).await?,
        None => before.players.clone(),
    };
    let season = before.clone().changed(changes, players)?;
    write.note(Line::changed(&before, &season));
    store::seasons::save(&mut write, &season).await?;
    write.commit().await?;
    Ok(season)
}

pub async fn delete(writer: Writer, id: SeasonId) -> AppResult<()> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let season = store::seasons::get(write.conn(), club_id, id).await?;
    season.check_open()?;
    write.note(Line::deleted(&season));
    store::seasons::delete(&mut write, id).await?;
    write.commit().await
}

/// Gives the adjustment, and its player's name.
pub async fn adjust(
    writer: Writer,
    season: SeasonId,
    new: NewAdjustment,
) -> AppResult<(Adjustment, String)> {
    let (id, reason) = (AdjustmentId::generate(), new.checked_reason()?);
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim_with(&id).await? {
        return adjustments::get(write.conn(), club_id, season, id).await;
    }
    let adjusted = store::seasons::get(write.conn(), club_id, season).await?;
    adjusted.check_open()?;
    let player = store::players::seating::find(write.conn(), club_id, &new.player).await;
    let player = player.map_err(|error| error.at("/player"))?;
    if !adjusted.is_for(player.id) {
        return Err(AppError::invalid_field(
            "/player",
            msg!("season-not-chosen", name = player.name),
        ));
    }
    let made =
        Adjustment { id, player: player.id, points: new.points, reason, created_at: fields::now() };
    adjustments::add(&mut write, season, std::slice::from_ref(&made)).await?;
    write.note(Line::of_adjustment(season, &made, true));
    write.commit().await?;
    Ok((made, player.name))
}

pub async fn delete_adjustment(
    writer: Writer,
    season: SeasonId,
    id: AdjustmentId,
) -> AppResult<()> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    store::seasons::get(write.conn(), club_id, season).await?.check_open()?;
    let (taken_back, _) = adjustments::get(write.conn(), club_id, season, id).await?;
    write.note(Line::of_adjustment(season, &taken_back, false));
    adjustments::delete(&mut write, season, id).await?;
    write.commit().await
}
