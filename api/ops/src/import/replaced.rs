//! The players, seasons and tournaments that an export replaces, as they were before.
//!
//! They have free text, so they are stored apart from the journal's steps, where anonymising finds
//! them. Like the steps, a later release must still read them.

use std::mem::take;

use chrono::{DateTime, Utc};
use duelbook_domain::tournament::Plan;
use model::{AppError, AppResult, ImportId, Imported, Player, PlayerId, Season, StoredTournament};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::imports::replaced::{self, ReplacedState};
use store::{ClubWrite, Json, List};
use uuid::Uuid;

use crate::export::format::ExportedSeason;
use crate::export::tournaments::ExportedTournament;

/// All that one import has replaced.
#[derive(Default)]
pub(super) struct Replaced {
    pub players: Vec<ReplacedPlayer>,
    pub seasons: Vec<ExportedSeason>,
    pub tournaments: Vec<StoredTournament>,
}

pub(super) struct ReplacedPlayer {
    pub id: PlayerId,
    /// None if their name has had to be forgotten.
    pub player: Option<Player>,
    /// Their own id, and then each one that they have been merged into.
    pub bearers: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct RestOfPlayer {
    archived: bool,
    anonymised: bool,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, Deserialize)]
struct RestOfTournament {
    tournament: ExportedTournament,
    plan: Plan,
}

impl Replaced {
    /// Call this before the change, as also the two below.
    pub(super) async fn note_player(
        write: &mut ClubWrite,
        import: ImportId,
        player: &Player,
    ) -> AppResult<()> {
        let Player { id, archived, anonymised, created_at, .. } = *player;
        let rest = RestOfPlayer { archived, anonymised, created_at };
        let state = state(Imported::Player, id.into(), player.name.clone(), rest)?;
        replaced::add(write, import, ReplacedState { bearers: List(vec![id]), ..state }).await
    }

    pub(super) async fn note_season(
        write: &mut ClubWrite,
        import: ImportId,
        season: Season,
    ) -> AppResult<()> {
        let club_id = write.club_id;
        let mut rest = ExportedSeason::of(write.conn(), club_id, season).await?;
        let adjustments = Json(take(&mut rest.adjustments));
        let state = state(Imported::Season, rest.id.into(), take(&mut rest.name), rest)?;
        replaced::add(write, import, ReplacedState { adjustments, ..state }).await
    }

    pub(super) async fn note_tournament(
        write: &mut ClubWrite,
        import: ImportId,
        stored: &StoredTournament,
    ) -> AppResult<()> {
        let mut tournament = ExportedTournament::of(stored);
        let name = take(&mut tournament.name);
        let adjustments = Json(take(&mut tournament.adjustments));
        let rest = RestOfTournament { tournament, plan: stored.event.plan.clone() };
        let state = state(Imported::Tournament, stored.id.into(), name, rest)?;
        replaced::add(write, import, ReplacedState { adjustments, ..state }).await
    }

    pub(super) async fn load(write: &mut ClubWrite, import: ImportId) -> AppResult<Self> {
        let mut earlier = Self::default();
        for state in replaced::of_import(write, import).await? {
            let ReplacedState { kind, id, name, adjustments: Json(adjustments), bearers, rest } =
                state;
            match kind {
                Imported::Player => {
                    let (id, RestOfPlayer { archived, anonymised, created_at }) =
                        (id.into(), read(rest)?);
                    let player = name.map(|name| Player {
                        id,
                        name,
                        public_name: None,
                        archived,
                        anonymised,
                        created_at,
                    });
                    earlier.players.push(ReplacedPlayer { id, player, bearers: bearers.0 });
                }
                Imported::Season => {
                    let name = name.unwrap_or_default();
                    earlier.seasons.push(ExportedSeason { name, adjustments, ..read(rest)? });
                }
                Imported::Tournament => {
                    let RestOfTournament { tournament, plan } = read(rest)?;
                    let name = name.unwrap_or_default();
                    let mut stored =
                        ExportedTournament { name, adjustments, ..tournament }.into_stored()?;
                    stored.event.plan = plan;
                    earlier.tournaments.push(stored);
                }
                Imported::Match | Imported::Title | Imported::Ruleset | Imported::Seating => {}
            }
        }
        Ok(earlier)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = (Imported, Uuid)> {
        (self.players.iter().map(|it| (Imported::Player, it.id.into())))
            .chain(self.seasons.iter().map(|it| (Imported::Season, it.id.into())))
            .chain(self.tournaments.iter().map(|it| (Imported::Tournament, it.id.into())))
    }
}

fn state(kind: Imported, id: Uuid, name: String, rest: impl Serialize) -> AppResult<ReplacedState> {
    let rest = Json(serde_json::to_value(rest).map_err(AppError::internal)?);
    let (adjustments, bearers) = (Json(Vec::new()), List(Vec::new()));
    Ok(ReplacedState { kind, id, name: Some(name), adjustments, bearers, rest })
}

fn read<T: DeserializeOwned>(Json(rest): Json<Value>) -> AppResult<T> {
    serde_json::from_value(rest).map_err(AppError::internal)
}
