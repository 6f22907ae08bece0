//! All that a club holds about one player.

use chrono::{DateTime, Utc};
use duelbook_messages::msg;
use model::{
    Adjustment, AppError, AppResult, Caller, ClubId, Code, PlayerId, Role, RowFigures, ScopeFilter,
    SeasonId, StoredSeating, StoredTournament, TournamentId, fields,
};
use serde::Serialize;
use store::Connection;
use store::players::mentions::{Choices, Search};
use store::players::traces::{self, ActivityTrace, HeldToken, MadeVersion};
use utoipa::ToSchema;

use super::format::{ExportedMatch, ExportedPlayer};
use crate::standings::statistics::{self, PlayerStatistics};
use crate::tournaments::reading;
use crate::tournaments::standings::{TournamentRow, TournamentStandings};

/// All that a club holds about one player. It is for reading, and cannot be imported.
#[derive(Serialize, ToSchema)]
pub struct PlayerExport {
    /// The club's name.
    club_name: String,
    exported_at: DateTime<Utc>,
    player: ExportedPlayer,
    /// Over all their results.
    statistics: PlayerStatistics,
    /// Revoked ones too.
    tokens: Vec<HeldToken>,
    /// What those tokens have entered, corrected, confirmed and disputed, in any match.
    changes: Vec<MadeVersion>,
    /// What else those tokens have done, and when the player was added, changed or merged.
    activity: Vec<ActivityTrace>,
    /// Those that have chosen them, or in which they have a penalty, a bonus or a row of the final table.
    seasons: Vec<PlayerSeason>,
    tournaments: Vec<PlayerTournament>,
    /// The kept seatings in which they have a table or sit out.
    seatings: Vec<StoredSeating>,
    /// The free text that has one of their names.
    mentions: Vec<PlayerMention>,
    /// Those in which they sit, with their logs and history, in the order of entry. Running and
    /// voided ones too.
    // Last, so that they can be streamed.
    matches: Vec<ExportedMatch>,
}

/// A season, as far as it is about one player.
#[derive(Serialize, ToSchema)]
pub struct PlayerSeason {
    id: SeasonId,
    name: String,
    /// Whether it is for chosen players, and they are one.
    chosen: bool,
    adjustments: Vec<Adjustment>,
    /// Empty while the season is open. A merge can leave a player with two.
    final_rows: Vec<RowFigures>,
}

/// A tournament that a player has entered.
#[derive(Serialize, ToSchema)]
pub struct PlayerTournament {
    id: TournamentId,
    name: String,
    standing: TournamentRow,
    adjustments: Vec<Adjustment>,
}

/// A text that names a player.
#[derive(Serialize, ToSchema)]
pub struct PlayerMention {
    /// As in the dry run of anonymising.
    place: String,
    /// Absent for a `member`, who reads the free text only of their own matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    text: Option<String>,
}

/// Refuses all but an owner and the player themselves.
pub(super) fn check_may_export(caller: Caller, id: PlayerId) -> AppResult<()> {
    if caller.role == Some(Role::Owner) || caller.player == Some(id) {
        return Ok(());
    }
    Err(AppError::new(Code::Forbidden, msg!("privacy-export-own-only")))
}

/// The file up to its first match. `conn` must be in a snapshot.
pub(super) async fn opening(
    conn: &mut Connection,
    caller: Caller,
    id: PlayerId,
) -> AppResult<Vec<u8>> {
    let club_id = caller.club_id;
    let player = store::players::get(conn, club_id, id).await?;
    let search = Search::new(conn, club_id, &player, Choices::default()).await?;
    let mentions = search.mentions(conn).await?.into_iter().map(|mention| PlayerMention {
        place: mention.place,
        text: caller.reads_text_of(&[]).then_some(mention.text),
    });
    let exported = super::json::players(conn, club_id).await?.into_iter().find(|it| it.id == id);
    let tokens = traces::tokens(conn, club_id, id).await?;
    let mut seatings = store::seatings::all(conn, club_id).await?;
    seatings.retain(|seating| seating.players().any(|player| player == id));
    super::json::up_to_first_match(&PlayerExport {
        club_name: store::clubs::get(conn, club_id).await?.name,
        exported_at: fields::now(),
        player: exported.ok_or_else(|| AppError::not_found(msg!("no-such-player")))?,
        statistics: statistics::work_out(conn, club_id, id, &ScopeFilter::default()).await?,
        changes: traces::versions(conn, club_id, &tokens).await?,
        activity: traces::activity(conn, club_id, id, &tokens).await?,
        tokens,
        seasons: seasons(conn, club_id, id).await?,
        tournaments: tournaments(conn, club_id, id).await?,
        seatings,
        mentions: mentions.collect(),
        matches: Vec::new(),
    })
}

async fn seasons(
    conn: &mut Connection,
    club_id: ClubId,
    player: PlayerId,
) -> AppResult<Vec<PlayerSeason>> {
    let mut theirs = Vec::new();
    for season in store::seasons::all(conn, club_id).await? {
        let all = store::seasons::adjustments::all(conn, club_id, season.id).await?.into_iter();
        let adjustments = Vec::from_iter(all.map(|(it, _)| it).filter(|it| it.player == player));
        let table = store::seasons::final_tables::get(conn, club_id, &season).await?;
        let rows = table.into_iter().flat_map(|table| table.rows).filter(|it| it.player == player);
        let final_rows = Vec::from_iter(rows.map(|row| row.figures));
        let chosen = season.players.is_some() && season.is_for(player);
        if chosen || !adjustments.is_empty() || !final_rows.is_empty() {
            theirs.push(PlayerSeason {
                id: season.id,
                name: season.name,
                chosen,
                adjustments,
                final_rows,
            });
        }
    }
    Ok(theirs)
}

async fn tournaments(
    conn: &mut Connection,
    club_id: ClubId,
    player: PlayerId,
) -> AppResult<Vec<PlayerTournament>> {
    let ids = traces::tournaments(conn, club_id, player).await?;
    let show = |stored: &StoredTournament| {
        let standings = TournamentStandings::of(stored, &stored.event.progress());
        (stored.id, stored.name.clone(), standings, stored.adjustments.clone())
    };
    let all = reading::each(conn, club_id, &ids, show).await?.into_iter();
    let theirs = all.filter_map(|(id, name, standings, mut adjustments)| {
        let standing = standings.rows.into_iter().find(|row| row.player.id == player)?;
        adjustments.retain(|adjustment| adjustment.player == player);
        Some(PlayerTournament { id, name, standing, adjustments })
    });
    Ok(theirs.collect())
}
