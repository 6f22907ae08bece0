//! What a `standard` webhook is sent. Each message is worked out when it is due, with the names
//! that visitors see then.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::Score;
use duelbook_domain::tournament::{Progress, Status};
use model::webhook::EventType;
use model::{
    AppError, AppResult, Change, Club, ClubId, Code, ImportId, PlayerRef, SeasonId,
    StoredTournament, TableId, TournamentId,
};
use serde::Serialize;
use store::webhooks::News;
use store::{Connection, Party};
use utoipa::ToSchema;

use super::results::{self, ResultNews};
use crate::off_thread;

/// The body of a `standard` webhook's message. Its `timestamp` is when the thing happened.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type")]
pub enum WebhookEvent {
    /// A match has its first result, or a voided result is restored.
    #[serde(rename = "result.entered")]
    ResultEntered { timestamp: DateTime<Utc>, data: ResultNews },
    /// A match has another result than the one that was last announced.
    #[serde(rename = "result.corrected")]
    ResultCorrected { timestamp: DateTime<Utc>, data: ResultNews },
    /// The result in `data` is taken out: its match is voided, or reopened by an undo.
    #[serde(rename = "result.voided")]
    ResultVoided { timestamp: DateTime<Utc>, data: ResultNews },
    /// A season has its final table.
    #[serde(rename = "season.closed")]
    SeasonClosed { timestamp: DateTime<Utc>, data: SeasonNews },
    /// A tournament's players can see their next tables.
    #[serde(rename = "round.published")]
    RoundPublished { timestamp: DateTime<Utc>, data: RoundNews },
    /// Every round of a tournament has all its results.
    #[serde(rename = "tournament.finished")]
    TournamentFinished { timestamp: DateTime<Utc>, data: TournamentNews },
    /// An import has changed the club. Its results are not announced one by one.
    #[serde(rename = "import.finished")]
    ImportFinished { timestamp: DateTime<Utc>, data: ImportNews },
    /// An owner has asked for a test.
    #[serde(rename = "webhook.test")]
    Test { timestamp: DateTime<Utc>, data: TestNews },
}

/// A closed season.
#[derive(Serialize, ToSchema)]
pub struct SeasonNews {
    /// The club's slug.
    pub club: String,
    pub id: SeasonId,
    pub name: String,
    /// The rows of the final table down to rank 3.
    pub podium: Vec<SeasonNewsPlace>,
}

/// One of a season's best.
#[derive(Serialize, ToSchema)]
pub struct SeasonNewsPlace {
    pub rank: usize,
    pub player: PlayerRef,
    #[schema(value_type = f64)]
    pub points: Score,
}

/// A published round.
#[derive(Serialize, ToSchema)]
pub struct RoundNews {
    /// The club's slug.
    pub club: String,
    /// The tournament's.
    pub id: TournamentId,
    /// The tournament's.
    pub name: String,
    /// From 1.
    pub round: usize,
    /// In the order of their numbers.
    pub tables: Vec<RoundNewsTable>,
    pub byes: Vec<PlayerRef>,
}

/// One table of a published round.
#[derive(Serialize, ToSchema)]
pub struct RoundNewsTable {
    pub id: TableId,
    pub players: Vec<PlayerRef>,
}

/// A finished tournament.
#[derive(Serialize, ToSchema)]
pub struct TournamentNews {
    /// The club's slug.
    pub club: String,
    pub id: TournamentId,
    pub name: String,
    /// Several may share the win.
    pub winners: Vec<PlayerRef>,
    /// The stand-ins behind any of its games: Duelbook's placeholders, which are neither the
    /// publisher's numbers nor the club's. Sorted by name.
    pub assumed: Vec<String>,
}

/// A whole import.
#[derive(Serialize, ToSchema)]
pub struct ImportNews {
    /// The club's slug.
    pub club: String,
    pub id: ImportId,
    /// How many matches it made.
    pub created: i32,
    /// How many it overwrote.
    pub updated: i32,
    pub players_created: i32,
    /// Of the file's earliest play.
    #[schema(required)]
    pub first_day: Option<NaiveDate>,
    /// Of its latest.
    #[schema(required)]
    pub last_day: Option<NaiveDate>,
}

/// A test.
#[derive(Serialize, ToSchema)]
pub struct TestNews {
    /// The club's slug.
    pub club: String,
    /// The club's.
    pub name: String,
}

/// None where the news is no longer true or its subject is gone, as with a round that has been
/// taken back. `conn` must be in a snapshot.
pub(super) async fn work_out(
    conn: &mut Connection,
    club_id: ClubId,
    kind: EventType,
    News { change, created_at, .. }: &News,
) -> AppResult<Option<WebhookEvent>> {
    use WebhookEvent::*;
    let (club, timestamp) = (store::clubs::get(conn, club_id).await?, *created_at);
    let event = async {
        AppResult::Ok(match kind {
            EventType::ResultEntered => (results::news(conn, club, change).await?)
                .map(|data| ResultEntered { timestamp, data }),
            EventType::ResultCorrected => (results::news(conn, club, change).await?)
                .map(|data| ResultCorrected { timestamp, data }),
            EventType::ResultVoided => (results::news(conn, club, change).await?)
                .map(|data| ResultVoided { timestamp, data }),
            EventType::SeasonClosed => {
                season(conn, club, change).await?.map(|data| SeasonClosed { timestamp, data })
            }
            EventType::RoundPublished => {
                round(conn, club, change).await?.map(|data| RoundPublished { timestamp, data })
            }
            EventType::TournamentFinished => {
                finish(conn, club, change).await?.map(|data| TournamentFinished { timestamp, data })
            }
            EventType::ImportFinished => {
                import(conn, club, change).await?.map(|data| ImportFinished { timestamp, data })
            }
        })
    };
    match event.await {
        Err(error) if error.code() == Code::NotFound => Ok(None),
        event => event,
    }
}

async fn season(
    conn: &mut Connection,
    club: Club,
    change: &Change,
) -> AppResult<Option<SeasonNews>> {
    let season = store::seasons::get(conn, club.id, change.id.into()).await?;
    let Some(table) = store::seasons::final_tables::get(conn, club.id, &season).await? else {
        return Ok(None);
    };
    let mut podium = Vec::new();
    for row in table.rows {
        let Some(rank @ 1..=3) = row.figures.rank else { continue };
        let name = store::players::get(conn, club.id, row.player).await?.name;
        let (player, points) = (PlayerRef { id: row.player, name }, row.figures.points);
        podium.push(SeasonNewsPlace { rank, player, points });
    }
    Ok(Some(SeasonNews { club: club.slug, id: season.id, name: season.name, podium }))
}

async fn tournament(
    conn: &mut Connection,
    club: &Club,
    change: &Change,
) -> AppResult<(Progress, StoredTournament)> {
    let stored = store::tournaments::get(conn, club.id, change.id.into()).await?;
    off_thread::run(Party::Members(club.id), move || (stored.event.progress(), stored))
        .await
        .map_err(AppError::internal)
}

async fn round(conn: &mut Connection, club: Club, change: &Change) -> AppResult<Option<RoundNews>> {
    let (progress, stored) = tournament(conn, &club, change).await?;
    let index = stored.round(change.round.unwrap_or_default() as usize)?;
    let round = &progress.rounds[index];
    let tables = stored.tables[index].iter().zip(&round.tables).map(|(table, state)| {
        RoundNewsTable { id: table.id, players: stored.player_list(&state.players) }
    });
    Ok(round.published.then(|| RoundNews {
        club: club.slug,
        id: stored.id,
        name: stored.name.clone(),
        round: index + 1,
        tables: tables.collect(),
        byes: stored.player_list(&round.byes),
    }))
}

async fn finish(
    conn: &mut Connection,
    club: Club,
    change: &Change,
) -> AppResult<Option<TournamentNews>> {
    let (progress, stored) = tournament(conn, &club, change).await?;
    Ok((progress.status == Status::Finished).then(|| {
        let winners = stored.player_list(&stored.event.winners(&progress));
        let assumed = stored.event.assumed();
        TournamentNews { club: club.slug, id: stored.id, name: stored.name, winners, assumed }
    }))
}

async fn import(
    conn: &mut Connection,
    club: Club,
    change: &Change,
) -> AppResult<Option<ImportNews>> {
    let Some(id) = change.import else { return Ok(None) };
    let stored = store::imports::get(conn, club.id, id).await?;
    Ok(stored.undone_at.is_none().then_some(ImportNews {
        club: club.slug,
        id,
        created: stored.created,
        updated: stored.updated,
        players_created: stored.players_created,
        first_day: stored.first_day,
        last_day: stored.last_day,
    }))
}
