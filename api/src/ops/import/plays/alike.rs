//! Stored matches that a new play may be a second account of.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Date, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::{Record, names};
use duelbook_readers::Play;

use crate::model::{AppResult, Details, MatchId, PlayerId};
use crate::store::{ClubWrite, Statement};

const ON_DATES: &str = "
    SELECT m.id, m.played_on, m.game, m.title_key,
           ARRAY(SELECT player_id FROM seats s
                 WHERE s.club_id = m.club_id AND s.match_id = m.id ORDER BY player_id) AS players
    FROM matches m
    WHERE m.club_id = $1 AND m.played_on = ANY ($2)
    ORDER BY m.entry DESC";

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = sql_types::Uuid)]
    id: MatchId,
    #[diesel(embed)]
    occasion: Occasion,
}

#[derive(PartialEq, Eq, Hash, QueryableByName)]
struct Occasion {
    #[diesel(sql_type = Date)]
    played_on: NaiveDate,
    #[diesel(sql_type = Text)]
    game: String,
    #[diesel(sql_type = Nullable<Text>)]
    title_key: Option<String>,
    /// Sorted, and without guests.
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    players: Vec<PlayerId>,
}

/// The first match entered of each date, game and players.
pub(super) struct Alike(HashMap<Occasion, MatchId>);

impl Alike {
    /// Reads the matches on the dates of these plays, before any of them is stored.
    pub(super) async fn load(
        write: &mut ClubWrite,
        plays: impl Iterator<Item = &Play>,
    ) -> AppResult<Self> {
        let dates: BTreeSet<NaiveDate> = plays.map(|play| play.played_on).collect();
        let rows = Statement::new(ON_DATES)
            .bind::<sql_types::Uuid, _>(write.club_id)
            .bind::<Array<Date>, _>(Vec::from_iter(dates))
            .load::<Row>(write.conn())
            .await?;
        Ok(Self(rows.into_iter().map(|row| (row.occasion, row.id)).collect()))
    }

    pub(super) fn find(&self, details: &Details, record: &Record) -> Option<MatchId> {
        let mut players: Vec<PlayerId> = details.players.iter().flatten().copied().collect();
        if players.is_empty() || self.0.is_empty() {
            return None;
        }
        players.sort_unstable();
        let (game, title_key) = (record.game.clone(), record.title.as_deref().map(names::key));
        self.0.get(&Occasion { played_on: details.played_on, game, title_key, players }).copied()
    }
}
