//! Stored matches that a new play may be a second account of.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Date, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::Record;
use duelbook_domain::names::{self, Directory};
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
    #[diesel(sql_type = Nullable<Text>)]
    title_key: Option<String>,
    #[diesel(embed)]
    occasion: Occasion,
}

#[derive(PartialEq, Eq, Hash, QueryableByName)]
struct Occasion {
    #[diesel(sql_type = Date)]
    played_on: NaiveDate,
    #[diesel(sql_type = Text)]
    game: String,
    /// Sorted, and without guests.
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    players: Vec<PlayerId>,
}

/// Of one day's titles among the same players, this many are compared for a misspelling.
const MOST_COMPARED: usize = 16;

/// For each date, game and players, the first match entered of each title's key.
pub(super) struct Alike(HashMap<Occasion, BTreeMap<Option<String>, MatchId>>);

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
        let mut alike: HashMap<_, BTreeMap<_, _>> = HashMap::new();
        for Row { id, title_key, occasion } in rows {
            alike.entry(occasion).or_default().insert(title_key, id);
        }
        Ok(Self(alike))
    }

    /// A title that is nearly the same counts too, as it may have been mended in the sheet.
    pub(super) fn find(&self, details: &Details, record: &Record) -> Option<MatchId> {
        let mut players: Vec<PlayerId> = details.players.iter().flatten().copied().collect();
        if players.is_empty() || self.0.is_empty() {
            return None;
        }
        players.sort_unstable();
        let (game, title_key) = (record.game.clone(), record.title.as_deref().map(names::key));
        let by_title = self.0.get(&Occasion { played_on: details.played_on, game, players })?;
        by_title.get(&title_key).copied().or_else(|| {
            let titled = by_title.iter().filter_map(|(key, id)| Some((key.as_ref()?, *id)));
            titled.take(MOST_COMPARED).collect::<Directory<_>>().nearest(&title_key?).copied()
        })
    }
}
