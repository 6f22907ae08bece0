//! Mending a match. The history keeps what each correction replaced.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::Play;
use duelbook_domain::games::other::Setup;
use model::fields::{self, clearable};
use model::{
    Action, AppError, AppResult, BySeat, Extras, LoadedMatch, MatchId, Revision, SeatText, TableId,
};
use serde::Deserialize;
use store::{ClubWrite, Party, Writer};
use utoipa::{IntoParams, ToSchema};

use super::{Lookup, approval, record};
use crate::tournaments::attachment::Attachment;
use crate::{numbers, off_thread};

/// Moves to take back.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    /// How many; 1 if left out.
    #[schema(minimum = 1, maximum = 5000)]
    pub count: Option<usize>,
    /// Why. The history keeps it.
    #[schema(max_length = 500)]
    pub reason: Option<String>,
}

/// A play to put in the place of a match's.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayReplacement {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    pub play: Play,
    /// New players too, as is needed when the number of seats changes.
    #[schema(max_items = 64)]
    pub players: Option<Vec<Option<String>>>,
    /// Why. The history keeps it.
    #[schema(max_length = 500)]
    pub reason: Option<String>,
}

/// A result entered by hand.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HandResult {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    pub play: Play,
    /// Why. The history keeps it.
    #[schema(max_length = 500)]
    pub reason: Option<String>,
}

/// The fields of a match to change. Null clears `played_at`, `location`, `notes` or `minutes`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchChanges {
    /// The version that the sender has seen. If given, any other is a 409.
    pub version: Option<i32>,
    #[schema(nullable = false)]
    pub played_on: Option<NaiveDate>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<DateTime<Utc>>)]
    pub played_at: Option<Option<DateTime<Utc>>>,
    /// One entry for each seat: a player's id, their name, or null for a guest.
    #[schema(nullable = false, max_items = 64)]
    pub players: Option<Vec<Option<String>>>,
    #[schema(nullable = false)]
    pub counts: Option<bool>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<String>, max_length = 200)]
    pub location: Option<Option<String>>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<String>, max_length = 10000)]
    pub notes: Option<Option<String>>,
    /// A role, such as a faction, or null for each seat.
    #[schema(nullable = false, value_type = Option<Vec<Option<SeatText>>>, max_items = 64)]
    pub roles: Option<BySeat>,
    /// A name or null for each seat. Only a guest's seat takes a name.
    #[schema(nullable = false, value_type = Option<Vec<Option<SeatText>>>, max_items = 64)]
    pub guests: Option<BySeat>,
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 100_000)]
    pub minutes: Option<Option<u32>>,
    /// Attaches it to a tournament's table. Null detaches it.
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<TableId>)]
    pub table: Option<Option<TableId>>,
    /// Why. The history keeps it.
    #[schema(max_length = 500)]
    pub reason: Option<String>,
}

#[derive(Deserialize, IntoParams)]
pub struct Why {
    /// Why. The history keeps it.
    #[param(max_length = 500)]
    pub reason: Option<String>,
}

pub async fn undo(writer: Writer, id: MatchId, undo: Undo) -> AppResult<LoadedMatch> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if write.claim_with(&id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        current.check_scorable(write.actor(), Some(undo.version))?;
        let mut moves = store::matches::whole_log(write.conn(), club_id, &current).await?;
        let revision = off_thread::judge(Party::Members(club_id), moves.len(), move || {
            let judgement = current.record.undo(moves.clone(), undo.count.unwrap_or(1))?;
            let taken_back = moves.split_off(judgement.moves.kept);
            AppResult::Ok(Revision::judged(Action::Undone, current, judgement).removing(taken_back))
        });
        save(&mut write, revision.await??.because(undo.reason)).await?;
    }
    commit(write, id).await
}

pub async fn replace_play(
    writer: Writer,
    id: MatchId,
    mut new: PlayReplacement,
) -> AppResult<LoadedMatch> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let mut lookup = Lookup::default();
    let players = lookup.reseat(&mut write, new.players).await?;
    lookup.name_title(&mut write, &mut new.play).await?;
    let current = store::matches::lock(&mut write, id).await?;
    current.check_scorable(write.actor(), Some(new.version))?;
    let seats = players.as_ref().unwrap_or(&current.details.players).len();
    Setup::supply(&mut new.play, seats, current.record.basis.setup.as_ref());
    let stored = lookup.under_title(&current.record);
    let judged =
        off_thread::judge_play(Party::Members(club_id), new.play, move |play| stored.replace(play));
    let judgement = judged.await?.map_err(AppError::of_play)?;
    let replaced = store::matches::whole_log(write.conn(), club_id, &current).await?;
    let revision = Revision::judged(Action::PlayReplaced, current, judgement)
        .removing(replaced)
        .because(new.reason)
        .with_details(|details| details.reseat(players));
    record(&mut write, &mut [revision], &lookup).await?;
    commit(write, id).await
}

pub async fn set_result(
    writer: Writer,
    id: MatchId,
    mut new: HandResult,
) -> AppResult<LoadedMatch> {
    let (mut write, mut lookup) = (writer.begin().await?, Lookup::default());
    lookup.name_title(&mut write, &mut new.play).await?;
    let loaded = store::matches::lock_and_load(&mut write, id).await?;
    let current = loaded.stored;
    current.check_scorable(write.actor(), Some(new.version))?;
    let judged = lookup.under_title(&current.record).set_result(new.play);
    let mut revision =
        Revision::judged(Action::ResultSet, current, judged.map_err(AppError::of_play)?)
            .because(new.reason);
    let saved = record(&mut write, std::slice::from_mut(&mut revision), &lookup).await?;
    if !saved.stands_alone {
        return commit(write, id).await;
    }
    let upsets = store::tournaments::review(&mut write).await?;
    write.commit().await?;
    Ok(LoadedMatch { stored: revision.after, duplicate_of: None, upsets, ..loaded })
}

pub async fn update(writer: Writer, id: MatchId, changes: MatchChanges) -> AppResult<LoadedMatch> {
    let played_at = changes.played_at.map(|time| fields::time(time, "/played_at")).transpose()?;
    let roles = changes.roles.map(|given| Extras::tidy(given, "roles")).transpose()?;
    let guests = changes.guests.map(|given| Extras::tidy(given, "guests")).transpose()?;
    let (mut write, mut lookup) = (writer.begin().await?, Lookup::default());
    let players = lookup.reseat(&mut write, changes.players).await?;
    let current = store::matches::lock(&mut write, id).await?;
    current.check_correctable(write.actor())?;
    current.check_changeable(changes.version)?;
    let table = Attachment::changed(&mut write, id, changes.table).await?;
    let mut revision =
        Revision::of(Action::Edited, current).because(changes.reason).with_details(|details| {
            replace(&mut details.played_on, changes.played_on);
            replace(&mut details.played_at, played_at);
            details.reseat(players);
            replace(&mut details.extras.roles, roles);
            replace(&mut details.extras.guests, guests);
            replace(&mut details.extras.minutes, changes.minutes);
            replace(&mut details.counts, changes.counts);
            details.counts &= table.may_count();
            replace(&mut details.location, changes.location);
            replace(&mut details.notes, changes.notes);
        });
    record(&mut write, std::slice::from_mut(&mut revision), &lookup).await?;
    table.make(&mut write, &revision.after).await?;
    commit(write, id).await
}

/// Voids or restores a match, unless it is so already.
pub async fn set_voided(
    writer: Writer,
    id: MatchId,
    voided: bool,
    why: Why,
) -> AppResult<LoadedMatch> {
    let mut write = writer.begin().await?;
    if write.claim_with(&id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        current.check_correctable(write.actor())?;
        if current.voided != voided {
            let action = if voided { Action::Voided } else { Action::Restored };
            save(&mut write, Revision::of(action, current).voided(voided).because(why.reason))
                .await?;
        }
    }
    commit(write, id).await
}

/// Stores a change that brings no new date, player or title to warn of.
pub(super) async fn save(write: &mut ClubWrite, mut revision: Revision) -> AppResult<()> {
    numbers::supply(write, &mut revision).await?;
    approval::note_author(write, &mut revision).await?;
    store::matches::save(write, &[revision]).await.map(drop)
}

/// Commits, and gives the match as the write has left it.
pub(super) async fn commit(mut write: ClubWrite, id: MatchId) -> AppResult<LoadedMatch> {
    let club_id = write.club_id;
    let mut changed = store::matches::load(write.conn(), club_id, id).await?;
    changed.upsets = store::tournaments::review(&mut write).await?;
    write.commit().await?;
    Ok(changed)
}

fn replace<T>(field: &mut T, change: Option<T>) {
    if let Some(value) = change {
        *field = value;
    }
}
