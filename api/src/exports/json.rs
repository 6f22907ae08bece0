//! Writes the JSON export, one match a line.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_types::{self, Array};
use diesel_async::RunQueryDsl;
use duelbook_domain::RuleValues;
use uuid::Uuid;

use super::conversion::MatchLog;
use super::format::{self, *};
use crate::clubs::{self, Club};
use crate::db::schema::{imported_matches, imported_players, players, rulesets};
use crate::db::{Connection, Json, Statement};
use crate::http::{ApiError, ApiResult};
use crate::matches::LoadedMatch;
use crate::matches::history::HistoryRow;
use crate::matches::store::rows::MoveRow;
use crate::players::Player;
use crate::seasons;

const CLOSING: &[u8] = b"]}";

// Match by match, so that the cost does not depend on what the planner believes of the club's size.
const NEWEST_MOVES: &str = "
    SELECT found.* FROM unnest($2) AS wanted (id), LATERAL (
        SELECT DISTINCT ON (move_index) * FROM moves WHERE club_id = $1 AND match_id = wanted.id
        ORDER BY move_index, version DESC
    ) AS found ORDER BY move_index";
const VERSIONS: &str = "
    SELECT found.* FROM unnest($2) AS wanted (id), LATERAL (
        SELECT * FROM history WHERE club_id = $1 AND match_id = wanted.id OFFSET 0
    ) AS found ORDER BY version";

/// The file up to its first match.
pub(super) async fn opening(conn: &mut Connection, club_id: Uuid) -> ApiResult<Vec<u8>> {
    let Club { slug, name, time_zone, public, .. } = clubs::store::get(conn, club_id).await?;
    let seasons = seasons::store::all(conn, club_id).await?;
    let export = Export {
        format: format::NAME.into(),
        version: format::VERSION,
        club: ExportedClub { slug, name, time_zone, public },
        players: players(conn, club_id).await?,
        rulesets: rulesets(conn, club_id).await?,
        seasons: seasons.into_iter().map(ExportedSeason::of).collect(),
        matches: Vec::new(),
    };
    let mut opening = serde_json::to_vec(&export).map_err(ApiError::internal)?;
    opening.truncate(opening.len() - CLOSING.len());
    opening.push(b'\n');
    Ok(opening)
}

async fn players(conn: &mut Connection, club_id: Uuid) -> ApiResult<Vec<ExportedPlayer>> {
    let hashes: Vec<(Uuid, Vec<u8>)> = imported_players::table
        .filter(imported_players::club_id.eq(club_id))
        .order(imported_players::source_hash)
        .select((imported_players::player_id, imported_players::source_hash))
        .load(conn)
        .await?;
    let mut keys: HashMap<Uuid, Vec<SourceHash>> = HashMap::new();
    for (player_id, hash) in hashes {
        keys.entry(player_id).or_default().extend(SourceHash::of(hash));
    }
    let of_club = players::table.filter(players::club_id.eq(club_id)).order(players::name_key);
    let all: Vec<Player> = of_club.select(Player::as_select()).load(conn).await?;
    let exported = all.into_iter().map(|Player { id, name, archived, anonymised, created_at }| {
        let source_keys = keys.remove(&id).unwrap_or_default();
        ExportedPlayer { id, name, archived, anonymised, created_at, source_keys }
    });
    Ok(exported.collect())
}

async fn rulesets(conn: &mut Connection, club_id: Uuid) -> ApiResult<Vec<ExportedRuleset>> {
    use rulesets::{created_at, game, id, is_default, name, rules};
    let rows = rulesets::table
        .filter(rulesets::club_id.eq(club_id))
        .order(id)
        .select((id, game, name, rules, is_default, created_at))
        .load::<(_, _, _, Json<RuleValues>, _, _)>(conn)
        .await?;
    let exported = rows.into_iter().map(|row| ExportedRuleset {
        id: row.0,
        game: row.1,
        name: row.2,
        rules: row.3.0,
        default: row.4,
        created_at: row.5,
    });
    Ok(exported.collect())
}

/// Adds the matches to `piece`, and after the last of all the end of the file.
pub(super) async fn write_matches(
    conn: &mut Connection,
    club_id: Uuid,
    matches: Vec<LoadedMatch>,
    are_last: bool,
    piece: &mut Vec<u8>,
) -> ApiResult<()> {
    let mut logs = logs(conn, club_id, &matches).await?;
    for LoadedMatch { stored, rounds, .. } in matches {
        let mut log = logs.remove(&stored.id).unwrap_or_default();
        let rounds = rounds.iter().map(|round| round.get().parse());
        log.rounds = rounds.collect::<Result<_, _>>().map_err(ApiError::internal)?;
        serde_json::to_writer(&mut *piece, &ExportedMatch::of(stored, log))
            .map_err(ApiError::internal)?;
        piece.extend(if are_last && logs.is_empty() { &b"\n"[..] } else { b",\n" });
    }
    if are_last {
        piece.extend(CLOSING.iter().chain(b"\n"));
    }
    Ok(())
}

/// An entry for each of the matches, less its rounds.
async fn logs(
    conn: &mut Connection,
    club_id: Uuid,
    matches: &[LoadedMatch],
) -> ApiResult<HashMap<Uuid, MatchLog>> {
    let records: HashMap<Uuid, _> =
        matches.iter().map(|m| (m.stored.id, &m.stored.record)).collect();
    let ids: Vec<Uuid> = records.keys().copied().collect();
    let mut logs: HashMap<Uuid, MatchLog> =
        ids.iter().map(|id| (*id, MatchLog::default())).collect();

    let of_each = |sql| {
        let statement = Statement::new(sql).bind::<sql_types::Uuid, _>(club_id);
        statement.bind::<Array<sql_types::Uuid>, _>(&ids)
    };
    let newest_moves: Vec<MoveRow> = of_each(NEWEST_MOVES).load(conn).await?;
    for row in newest_moves {
        if (row.move_index as usize) < records[&row.match_id].move_count {
            let log = logs.entry(row.match_id).or_default();
            log.moves.push(row.body.0);
            log.move_versions.push(row.version);
        }
    }

    let versions: Vec<HistoryRow> = of_each(VERSIONS).load(conn).await?;
    for row in versions {
        let (log, game) = (logs.entry(row.match_id).or_default(), &records[&row.match_id].game);
        log.history.push(ExportedVersion::of(game, row));
    }

    use imported_matches::{content_hash, match_id, source_hash};
    let sources: Vec<(Uuid, Vec<u8>, Vec<u8>)> = imported_matches::table
        .filter(imported_matches::club_id.eq(club_id).and(match_id.eq_any(&ids)))
        .order((match_id, source_hash))
        .select((match_id, source_hash, content_hash))
        .load(conn)
        .await?;
    for (id, key, content) in sources {
        let hashes = SourceHash::of(key).zip(SourceHash::of(content));
        let source = hashes.map(|(key, content)| ExportedSource { key, content });
        logs.entry(id).or_default().sources.extend(source);
    }
    Ok(logs)
}
