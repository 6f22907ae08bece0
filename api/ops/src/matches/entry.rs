//! Entering a match.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::games::other::Setup;
use duelbook_domain::{Play, Record};
use model::{
    Action, AppError, AppResult, BySeat, Details, Extras, LoadedMatch, MatchId, Revision,
    RulesetId, SeatText, TableId, fields,
};
use serde::Deserialize;
use store::matches::Saved;
use store::{ClubWrite, Party, Writer};
use utoipa::ToSchema;

use super::lookup::{Lookup, today};
use crate::seatings::AtSeating;
use crate::tournaments::attachment::Attachment;
use crate::{numbers, off_thread};

/// A match to record.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    /// An id of the app's own choosing, so that it can log a game while offline.
    pub id: Option<MatchId>,
    /// The club's local date. It is never shifted.
    pub played_on: NaiveDate,
    /// Orders the matches of one day. Those without it come first.
    pub played_at: Option<DateTime<Utc>>,
    /// One entry for each seat: a player's id, their name, or null for a guest.
    #[schema(max_items = 64)]
    pub players: Vec<Option<String>>,
    pub play: Play,
    /// The club's default ruleset for the game, if left out.
    pub ruleset: Option<RulesetId>,
    /// False keeps the match out of the standings. True if left out.
    pub counts: Option<bool>,
    #[schema(max_length = 200)]
    pub location: Option<String>,
    #[schema(max_length = 10000)]
    pub notes: Option<String>,
    /// A role, such as a faction, or null for each seat.
    #[schema(value_type = Option<Vec<Option<SeatText>>>, max_items = 64)]
    pub roles: Option<BySeat>,
    /// A name or null for each seat. Only a guest's seat takes a name.
    #[schema(value_type = Option<Vec<Option<SeatText>>>, max_items = 64)]
    pub guests: Option<BySeat>,
    /// How long it took.
    #[schema(minimum = 1, maximum = 100_000)]
    pub minutes: Option<u32>,
    /// A tournament's table at which it is played. It must have the table's game and players, in
    /// any seats.
    pub table: Option<TableId>,
    /// With `table`: which game of the table's series this is, from 1. If given, any other is a 409.
    #[schema(minimum = 1)]
    pub table_game: Option<usize>,
    /// A table of a kept seating at which it is played. If that has a match already, the answer is a
    /// 409 whose `match_ids` names it.
    pub seating: Option<AtSeating>,
}

pub async fn enter(writer: Writer, mut new: NewMatch) -> AppResult<LoadedMatch> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let id = new.id.unwrap_or_else(MatchId::generate);
    if let Some(id) = write.claim_with(&id).await? {
        return store::matches::load(write.conn(), club_id, id).await;
    }
    if let Some(seating) = new.seating {
        seating.check_free(&mut write).await?;
    }
    let mut lookup = Lookup::default();
    let table = Attachment::to(&mut write, new.table, new.table_game).await?;
    let details = Details {
        played_on: new.played_on,
        played_at: fields::time(new.played_at, "/played_at")?,
        players: lookup.seat(&mut write, &new.players).await?,
        counts: new.counts.unwrap_or(true) && table.may_count(),
        location: new.location,
        notes: new.notes,
        extras: Extras {
            roles: Extras::tidy(new.roles.unwrap_or_default(), "roles")?,
            guests: Extras::tidy(new.guests.unwrap_or_default(), "guests")?,
            minutes: new.minutes,
        },
    };
    Setup::supply(&mut new.play, details.players.len(), None);
    lookup.name_title(&mut write, &mut new.play).await?;
    let (ruleset_id, rules) = match lookup.title_rules() {
        Some(rules) if new.ruleset.is_none() => (None, Some(rules)),
        _ => store::rulesets::choose(&mut write, &new.play.game, new.ruleset).await?.unzip(),
    };
    let judge = |play| Record::judge(play, rules.unwrap_or_default());
    let judged = off_thread::judge_play(Party::Members(club_id), new.play, judge).await?;
    let judgement = judged.map_err(AppError::of_play)?;
    let mut revision = Revision::first(Action::Created, id, details, ruleset_id, judgement);
    let saved = record(&mut write, std::slice::from_mut(&mut revision), &lookup).await?;
    table.make(&mut write, &revision.after).await?;
    if let Some(seating) = new.seating {
        seating.give(&mut write, id).await?;
    }
    let mut entered = if saved.stands_alone && new.table.is_none() {
        LoadedMatch::standing_alone(revision, lookup.players)?
    } else {
        store::matches::load(write.conn(), club_id, id).await?
    };
    entered.upsets = store::tournaments::review(&mut write).await?;
    write.commit().await?;
    Ok(entered)
}

/// Checks and stores what someone says was played. It is the one way in for a scorer's match, a
/// correction, an imported play and the demo club's matches, so a new check belongs here.
pub async fn record(
    write: &mut ClubWrite,
    revisions: &mut [Revision],
    lookup: &Lookup,
) -> AppResult<Saved> {
    let latest = revisions.iter().map(|revision| revision.after.details.played_on).max();
    let today = today(write, latest.unwrap_or_default()).await?;
    for revision in &mut *revisions {
        lookup.warn(revision, today);
        numbers::supply(write, revision).await?;
        super::approval::note_author(write, revision).await?;
    }
    store::matches::save(write, revisions).await
}
