//! Takes a name out of all the free text that a club has stored.
//!
//! Only fields that hold free text are touched, so a player called "Gold" or "Potion" costs no game
//! its data. The search is done here, since PostgreSQL's idea of letter case depends on its locale.

use std::future::ready;

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::Eraser;
use futures_util::TryStreamExt;
use serde_json::Value;
use uuid::Uuid;

use super::ClubWrite;
use crate::model::{Action, AppResult, Change, ChangeKind, MatchId};
use crate::store;
use crate::store::schema::players;

/// A column that may hold free text.
struct Place {
    table: &'static str,
    /// The column with the id of what a row belongs to.
    owner: &'static str,
    column: &'static str,
    /// For JSON, the fields of its object, or of each in its array, that are free text.
    fields: &'static [&'static str],
}

const NOTES: Place = Place::text("matches", "notes");
const LOCATIONS: Place = Place::text("matches", "location");
const MOVES: Place = Place::json("moves", "body", &["note"]);
const REMOVED_MOVES: Place = Place::json("history", "removed_moves", &["note"]);
const EARLIER_DETAILS: Place = Place::json("history", "before", &["notes", "location"]);
const TOKENS: Place = Place::text("tokens", "name");
const SEASONS: Place = Place::text("seasons", "name");
const RULESETS: Place = Place::text("rulesets", "name");

/// The caller has the club's lock.
pub async fn erase(write: &mut ClubWrite, name: &str) -> AppResult<()> {
    let of_club = players::table.filter(players::club_id.eq(write.club_id));
    let others: Vec<String> = of_club.select(players::name).load(write.conn()).await?;
    let eraser = Eraser::new(name, others.iter().map(String::as_str));

    // Whoever changes a token holds this lock first.
    store::clubs::lock(write).await?;
    TOKENS.erase(write, &eraser).await?;
    for (place, kind) in [(SEASONS, ChangeKind::Season), (RULESETS, ChangeKind::Ruleset)] {
        for id in place.erase(write, &eraser).await? {
            write.announce(Change::changed(kind, id));
        }
    }
    revise_matches(write, &eraser).await?;
    // The history comes last, as revising the matches has just added their old notes to it.
    for place in [MOVES, REMOVED_MOVES, EARLIER_DETAILS] {
        place.erase(write, &eraser).await?;
    }
    Ok(())
}

/// Gives each match that mentions the name a new version, so that apps replace their copies.
async fn revise_matches(write: &mut ClubWrite, eraser: &Eraser) -> AppResult<()> {
    let mut ids = Vec::new();
    for place in [NOTES, LOCATIONS, MOVES] {
        ids.extend(
            place
                .mentions(write, eraser)
                .await?
                .into_iter()
                .map(|(found, _)| MatchId::from(found.owner)),
        );
    }
    ids.sort_unstable();
    ids.dedup();
    store::matches::edit_all(write, &ids, Action::Anonymised, |details| {
        [&mut details.notes, &mut details.location].into_iter().flatten().for_each(|text| {
            erase_in_place(eraser, text);
        });
    })
    .await
}

#[derive(QueryableByName)]
struct Stored {
    #[diesel(sql_type = sql_types::Uuid)]
    owner: Uuid,
    #[diesel(sql_type = Text)]
    text: String,
}

impl Place {
    const fn text(table: &'static str, column: &'static str) -> Self {
        Self { table, owner: "id", column, fields: &[] }
    }

    const fn json(table: &'static str, column: &'static str, fields: &'static [&str]) -> Self {
        Self { table, owner: "match_id", column, fields }
    }

    /// Each value that mentions the name, with what it is to become.
    async fn mentions(
        &self,
        write: &mut ClubWrite,
        eraser: &Eraser,
    ) -> AppResult<Vec<(Stored, String)>> {
        let Self { table, owner, column, fields } = self;
        // Passes over the JSON that has none of the fields, which is nearly every move.
        let worth_reading = fields.iter().map(|field| format!("\"{field}\"\\s*:\\s*\""));
        let rows = diesel::sql_query(format!(
            "SELECT {owner} AS owner, {column}::text AS text FROM {table}
             WHERE club_id = $1 AND {column}::text ~ $2"
        ))
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Text, _>(worth_reading.collect::<Vec<_>>().join("|"))
        .load_stream::<Stored>(write.conn())
        .await?;
        let erased = |stored: Stored| self.erased(eraser, &stored.text).map(|new| (stored, new));
        Ok(rows.try_filter_map(|stored| ready(Ok(erased(stored)))).try_collect().await?)
    }

    /// Gives the owners of the rows that mentioned the name.
    async fn erase(&self, write: &mut ClubWrite, eraser: &Eraser) -> AppResult<Vec<Uuid>> {
        let Self { table, owner, column, fields } = self;
        let mentions = self.mentions(write, eraser).await?.into_iter();
        let (owners, old, new): (Vec<Uuid>, Vec<String>, Vec<String>) =
            mentions.map(|(stored, new)| (stored.owner, stored.text, new)).collect();
        let kind = if fields.is_empty() { "text" } else { "json" };
        diesel::sql_query(format!(
            "UPDATE {table} SET {column} = mention.erased::{kind}
             FROM unnest($2, $3, $4) AS mention (owner, stored, erased)
             WHERE club_id = $1 AND {owner} = mention.owner AND {column}::text = mention.stored"
        ))
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(&owners)
        .bind::<Array<Text>, _>(old)
        .bind::<Array<Text>, _>(new)
        .execute(write.conn())
        .await?;
        Ok(owners)
    }

    fn erased(&self, eraser: &Eraser, stored: &str) -> Option<String> {
        if self.fields.is_empty() {
            return eraser.erase(stored);
        }
        let mut json: Value = serde_json::from_str(stored).ok()?;
        let objects = match &mut json {
            Value::Array(items) => items.as_mut_slice(),
            object => std::slice::from_mut(object),
        };
        let mut changed = false;
        for (field, value) in objects.iter_mut().filter_map(Value::as_object_mut).flatten() {
            if let (true, Value::String(text)) = (self.fields.contains(&field.as_str()), value) {
                changed |= erase_in_place(eraser, text);
            }
        }
        changed.then(|| json.to_string())
    }
}

fn erase_in_place(eraser: &Eraser, text: &mut String) -> bool {
    eraser.erase(text).map(|erased| *text = erased).is_some()
}
