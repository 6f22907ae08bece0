//! Takes a name out of all the free text that a club has stored.
//!
//! Only fields that hold free text are touched, so a player called "Gold" or "Potion" costs no game
//! its data. The search is done here, since PostgreSQL's idea of letter case depends on its locale.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::future::ready;

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::{Eraser, NearMatches, names};
use duelbook_messages::msg;
use futures_util::TryStreamExt;
use model::fields::cut;
use model::{
    Action, AppError, AppResult, Change, ChangeKind, ClubId, MatchId, Player, Revision, fields,
};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::earlier_names;
use crate::{ClubWrite, Connection};

/// A column that may hold free text.
#[derive(Clone, Copy)]
struct Column {
    /// The kind of place, as callers know it.
    kind: &'static str,
    table: &'static str,
    /// The column with the id of what a row belongs to.
    owner: &'static str,
    name: &'static str,
    /// For JSON, the field of its object, or of each in its array, that is free text or a list of it.
    field: Option<&'static str>,
    /// The condition of the table's rows that are of this kind of place.
    rows: &'static str,
}

/// Text outside matches, and what the feed calls its owner.
const OF_THE_CLUB: &[(Column, Option<ChangeKind>)] = &[
    (Column::text("token", "tokens", "id", "name"), None),
    (Column::text("season", "seasons", "id", "name"), Some(ChangeKind::Season)),
    (Column::text("adjustments", "adjustments", "season_id", "reason"), Some(ChangeKind::Season)),
    (Column::text("ruleset", "rulesets", "id", "name"), Some(ChangeKind::Ruleset)),
];
const OF_TOURNAMENTS: [Column; 2] = [
    Column::text("tournament", "tournaments", "id", "name"),
    Column { owner: "id", ..Column::json("adjustments", "tournaments", "adjustments", "reason") },
];
const NOTES: Column = Column::text("notes", "matches", "id", "notes");
const LOCATIONS: Column = Column::text("location", "matches", "id", "location");
const GUESTS: Column =
    Column { owner: "id", ..Column::json("guests", "matches", "extras", "guests") };
const ROLES: Column = Column { owner: "id", ..Column::json("roles", "matches", "extras", "roles") };
const MOVES: Column = Column::json("moves", "moves", "body", "note");
const DISPUTES: Column =
    Column { owner: "id", ..Column::json("notes", "matches", "disputes", "reason") };
/// What has been replaced, and why.
const OF_THE_PAST: [Column; 15] = [
    Column::json("moves", "history", "removed_moves", "note"),
    Column::json("notes", "history", "before", "notes"),
    Column::json("location", "history", "before", "location"),
    Column::json("guests", "history", "before", "guests"),
    Column::json("roles", "history", "before", "roles"),
    Column::text("season", "earlier_states", "id", "name").only("kind = 'season'"),
    Column::text("tournament", "earlier_states", "id", "name").only("kind = 'tournament'"),
    Column {
        owner: "id",
        ..Column::json("adjustments", "earlier_states", "adjustments", "reason")
    },
    Column::text("reasons", "history", "match_id", "reason"),
    Column::of_activity("token", "kind = 'token'"),
    Column::of_activity("season", "kind = 'season'"),
    Column::of_activity("adjustments", "kind = 'adjustment'"),
    Column::of_activity("ruleset", "kind = 'ruleset'"),
    Column::of_activity("tournament", "kind = 'tournament'"),
    Column::of_activity(
        "activity",
        "kind NOT IN ('token', 'season', 'adjustment', 'ruleset', 'tournament')",
    ),
];

fn all_columns() -> impl Iterator<Item = Column> {
    let of_the_club = OF_THE_CLUB.iter().map(|(column, _)| *column);
    of_the_club
        .chain(OF_TOURNAMENTS)
        .chain([NOTES, LOCATIONS, GUESTS, ROLES, MOVES, DISPUTES])
        .chain(OF_THE_PAST)
}

/// A text that names a player.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
pub struct Mention {
    /// The kind of place, a colon and an id. The kinds `notes`, `location`, `guests`, `roles`,
    /// `moves` and `reasons` have a match's id and include its history, `adjustments` has a season's or a tournament's, and the
    /// others their own.
    /// A season or a tournament includes what undoing an import would put back. Each includes
    /// its earlier values in the activity, and `activity` is those of anything else.
    pub place: String,
    pub text: String,
    pub becomes: String,
}

/// Some of the places that hold free text: each of one kind, with one id or with any.
#[derive(Clone, Default)]
pub struct Places(HashSet<(&'static str, Option<Uuid>)>);

impl Places {
    /// Reads a query's `parameter`, which is a list with commas between, or `all`.
    pub fn parse(parameter: &str, list: &str) -> AppResult<Self> {
        if list == "all" {
            return Ok(Self::all());
        }
        let parse = |place: &str| {
            let (kind, id) = place.split_once(':').map_or((place, None), |(k, id)| (k, Some(id)));
            let kind = all_columns().find(|column| column.kind == kind)?.kind;
            Some((kind, id.map(str::parse).transpose().ok()?))
        };
        let places = list.split(',').map(str::trim).filter(|place| !place.is_empty());
        let refusal = |place: &str| {
            let kinds = Vec::from_iter(BTreeSet::from_iter(all_columns().map(|it| it.kind)));
            let given = cut(place, 80);
            AppError::malformed(msg!("player-place-unknown", parameter, given, kinds))
        };
        places.map(|it| parse(it).ok_or_else(|| refusal(it))).collect::<Result<_, _>>().map(Self)
    }

    fn all() -> Self {
        Self(all_columns().map(|column| (column.kind, None)).collect())
    }

    fn has(&self, column: Column, owner: Uuid) -> bool {
        [None, Some(owner)].into_iter().any(|id| self.0.contains(&(column.kind, id)))
    }
}

/// Where an owner wants less or more taken out than the player's very names.
#[derive(Default)]
pub struct Choices {
    /// These stay as they are, whatever `also` says.
    pub keep: Places,
    /// These lose their near matches too.
    pub also: Places,
}

/// What anonymising would rewrite, and what it could. Each text of a place is listed once, and
/// matches come last.
#[derive(Default)]
pub struct Preview {
    pub mentions: Vec<Mention>,
    pub near_matches: Vec<Mention>,
}

/// A player's names, to be found in all but the kept places.
pub struct Search {
    club_id: ClubId,
    player: Player,
    /// For their name, their public name and their earlier ones, the longest first.
    erasers: Vec<Eraser>,
    near: NearMatches,
    choices: Choices,
}

/// A stored value that has the name.
struct Found {
    owner: Uuid,
    stored: String,
    erased: String,
    /// The texts within it, each as it is and as it becomes.
    texts: Vec<(String, String)>,
}

#[derive(QueryableByName)]
struct Stored {
    #[diesel(sql_type = sql_types::Uuid)]
    owner: Uuid,
    #[diesel(sql_type = Text)]
    text: String,
}

impl Search {
    pub async fn new(
        conn: &mut Connection,
        club_id: ClubId,
        player: &Player,
        choices: Choices,
    ) -> AppResult<Self> {
        let others = super::all(conn, club_id).await?.into_iter().filter(|it| it.id != player.id);
        let others =
            Vec::from_iter(others.flat_map(|it| it.public_name.into_iter().chain([it.name])));
        let mut own = crate::imports::replaced::names_of(conn, club_id, player).await?;
        own.extend(earlier_names::of(conn, club_id, player.id).await?);
        own.extend(player.public_name.clone());
        // A name that is someone else's by now may mean them.
        let taken: HashSet<String> = others.iter().map(|other| names::key(other)).collect();
        own.retain(|name| !taken.contains(&names::key(name)));
        own.push(player.name.clone());
        own.sort_by_key(|name| Reverse(name.len()));
        let (own, others) = (own.iter().map(String::as_str), others.iter().map(String::as_str));
        Ok(Self {
            club_id,
            player: player.clone(),
            erasers: own.clone().map(|name| Eraser::new(name, others.clone())).collect(),
            near: NearMatches::new(own, others),
            choices,
        })
    }

    /// What [`Self::erase`] would rewrite.
    pub async fn mentions(&self, conn: &mut Connection) -> AppResult<Vec<Mention>> {
        let mut mentions = BTreeSet::new();
        for column in all_columns() {
            let order = all_columns().position(|first| first.kind == column.kind);
            for Found { owner, texts, .. } in self.find(conn, column).await? {
                mentions.extend(texts.into_iter().map(|(text, becomes)| {
                    (order, Mention { place: format!("{}:{owner}", column.kind), text, becomes })
                }));
            }
        }
        Ok(mentions.into_iter().map(|(_, mention)| mention).collect())
    }

    pub async fn preview(mut self, conn: &mut Connection) -> AppResult<Preview> {
        let mentions = self.mentions(conn).await?;
        self.choices.also = Places::all();
        let (chosen, mut near_matches) =
            (BTreeSet::from_iter(&mentions), self.mentions(conn).await?);
        near_matches.retain(|mention| !chosen.contains(mention));
        Ok(Preview { mentions, near_matches })
    }

    pub async fn erase(&self, write: &mut ClubWrite) -> AppResult<()> {
        for &(column, kind) in OF_THE_CLUB {
            for id in self.rewrite(write, column).await? {
                match kind {
                    Some(ChangeKind::Season) => {
                        crate::seasons::touch(write, id.into(), fields::now()).await?;
                    }
                    Some(kind) => write.announce(Change::changed(kind, id)),
                    None => {}
                }
            }
        }
        self.revise_matches(write).await?;
        for column in OF_TOURNAMENTS {
            for id in self.rewrite(write, column).await? {
                write.announce(Change::changed(ChangeKind::Tournament, id));
            }
        }
        // The history comes last, as revising the matches has just added their old notes to it.
        for column in [MOVES, DISPUTES].into_iter().chain(OF_THE_PAST) {
            self.rewrite(write, column).await?;
        }
        earlier_names::forget(write, self.player.id).await?;
        crate::activity::forget_names(write, self.player.id).await?;
        crate::imports::replaced::forget_names(write, &self.player).await
    }

    /// None if the text of this place stays as it is.
    fn erased(&self, column: Column, owner: Uuid, text: &str) -> Option<String> {
        // The activity's lines about the player are emptied whole, whatever is kept.
        let is_own_line = column.table == "activity" && owner == Uuid::from(self.player.id);
        if is_own_line || self.choices.keep.has(column, owner) {
            return None;
        }
        let erased = self.erasers.iter().fold(None, |erased: Option<String>, eraser| {
            eraser.erase(erased.as_deref().unwrap_or(text)).or(erased)
        });
        if !self.choices.also.has(column, owner) {
            return erased;
        }
        self.near.erase(erased.as_deref().unwrap_or(text)).or(erased)
    }

    /// Gives each match that mentions the name a new version, so that apps replace their copies.
    async fn revise_matches(&self, write: &mut ClubWrite) -> AppResult<()> {
        let mut ids = BTreeSet::new();
        for column in [NOTES, LOCATIONS, GUESTS, ROLES, MOVES, DISPUTES] {
            let found = self.find(write.conn(), column).await?;
            ids.extend(found.iter().map(|it| MatchId::from(it.owner)));
        }
        for batch in Vec::from_iter(ids).chunks(100) {
            let revisions =
                crate::matches::lock_all(write, batch).await?.into_iter().map(|stored| {
                    let owner = stored.id.into();
                    Revision::of(Action::Anonymised, stored).with_details(|details| {
                        let guests = details.extras.guests.iter_mut().map(|name| (GUESTS, name));
                        let roles = details.extras.roles.iter_mut().map(|role| (ROLES, role));
                        let texts =
                            [(NOTES, &mut details.notes), (LOCATIONS, &mut details.location)];
                        for (column, text) in texts.into_iter().chain(guests).chain(roles) {
                            let erased =
                                text.as_ref().and_then(|it| self.erased(column, owner, it));
                            *text = erased.or(text.take());
                        }
                    })
                });
            crate::matches::save(write, &revisions.collect::<Vec<_>>()).await?;
        }
        Ok(())
    }

    async fn find(&self, conn: &mut Connection, column: Column) -> AppResult<Vec<Found>> {
        let Column { table, owner, name, field, rows, .. } = column;
        // Passes over the JSON that lacks the field, which is nearly every move.
        let worth_reading = field.map(|field| format!("\"{field}\"\\s*:\\s*[\"[]"));
        let rows = diesel::sql_query(format!(
            "SELECT {owner} AS owner, {name}::text AS text FROM {table}
             WHERE club_id = $1 AND {rows} AND {name}::text ~ $2"
        ))
        .bind::<sql_types::Uuid, _>(self.club_id)
        .bind::<Text, _>(worth_reading.unwrap_or_default())
        .load_stream::<Stored>(conn)
        .await?;
        Ok(rows.try_filter_map(|row| ready(Ok(self.look_into(column, row)))).try_collect().await?)
    }

    fn look_into(&self, column: Column, Stored { owner, text: stored }: Stored) -> Option<Found> {
        let Some(field) = column.field else {
            let erased = self.erased(column, owner, &stored)?;
            let texts = vec![(stored.clone(), erased.clone())];
            return Some(Found { owner, stored, erased, texts });
        };
        let mut json: Value = serde_json::from_str(&stored).ok()?;
        let fields = one_or_each(&mut json).filter_map(|object| object.get_mut(field));
        let rewritten = fields.flat_map(one_or_each).filter_map(|value| {
            let Value::String(text) = value else { return None };
            let erased = self.erased(column, owner, text)?;
            Some((std::mem::replace(text, erased.clone()), erased))
        });
        let texts: Vec<_> = rewritten.collect();
        (!texts.is_empty()).then(|| Found { owner, stored, erased: json.to_string(), texts })
    }

    /// Gives the owners of the rows that mentioned the name.
    async fn rewrite(&self, write: &mut ClubWrite, column: Column) -> AppResult<BTreeSet<Uuid>> {
        let Column { table, owner, name, field, .. } = column;
        let found = self.find(write.conn(), column).await?.into_iter();
        let (owners, old, new): (Vec<Uuid>, Vec<String>, Vec<String>) =
            found.map(|found| (found.owner, found.stored, found.erased)).collect();
        let sql_type = if field.is_some() { "json" } else { "text" };
        diesel::sql_query(format!(
            "UPDATE {table} SET {name} = mention.erased::{sql_type}
             FROM unnest($2, $3, $4) AS mention (owner, stored, erased)
             WHERE club_id = $1 AND {owner} = mention.owner AND {name}::text = mention.stored"
        ))
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(&owners)
        .bind::<Array<Text>, _>(old)
        .bind::<Array<Text>, _>(new)
        .execute(write.conn())
        .await?;
        Ok(owners.into_iter().collect())
    }
}

/// The items of an array, or else the value itself.
fn one_or_each(value: &mut Value) -> impl Iterator<Item = &mut Value> {
    match value {
        Value::Array(items) => items.iter_mut(),
        other => std::slice::from_mut(other).iter_mut(),
    }
}

type Name = &'static str;

impl Column {
    const fn text(kind: Name, table: Name, owner: Name, name: Name) -> Self {
        Self { kind, table, owner, name, field: None, rows: "true" }
    }

    const fn json(kind: Name, table: Name, name: Name, field: Name) -> Self {
        Self { kind, table, owner: "match_id", name, field: Some(field), rows: "true" }
    }

    const fn of_activity(kind: Name, rows: Name) -> Self {
        Self { owner: "subject_id", ..Self::json(kind, "activity", "facts", "text").only(rows) }
    }

    const fn only(self, rows: Name) -> Self {
        Self { rows, ..self }
    }
}

/// Takes a player's names out of every place.
pub async fn erase(write: &mut ClubWrite, player: &Player) -> AppResult<()> {
    let club_id = write.club_id;
    Search::new(write.conn(), club_id, player, Choices::default()).await?.erase(write).await
}
