//! Writes the JSON export, one match a line.

use std::collections::HashMap;

use super::conversion::MatchLog;
use super::format::{
    Export, ExportedClub, ExportedMatch, ExportedPlayer, ExportedRuleset, ExportedSource,
    ExportedVersion, SourceHash,
};
use crate::export::format;
use model::Ruleset;
use model::{AppError, AppResult, Club, ClubId, LoadedMatch, MatchId, Player, PlayerId};
use store::Connection;
use store::imports::source_keys;

const CLOSING: &[u8] = b"]}";

/// The file up to its first match.
pub(super) async fn opening(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<u8>> {
    let Club { slug, name, time_zone, language, public, .. } =
        store::clubs::get(conn, club_id).await?;
    let export = Export {
        format: format::NAME.into(),
        version: format::VERSION,
        club: ExportedClub { slug, name, time_zone, language, public },
        players: players(conn, club_id).await?,
        rulesets: rulesets(conn, club_id).await?,
        titles: super::seasons::titles(conn, club_id).await?,
        seasons: super::seasons::seasons(conn, club_id).await?,
        tournaments: super::tournaments::all(conn, club_id).await?,
        seatings: store::seatings::all(conn, club_id).await?,
        readings: store::imports::readings(conn, club_id).await?,
        matches: Vec::new(),
    };
    up_to_first_match(&export)
}

/// `file` ends in an empty list of matches, which is left open.
pub(super) fn up_to_first_match(file: &impl serde::Serialize) -> AppResult<Vec<u8>> {
    let mut opening = serde_json::to_vec(file).map_err(AppError::internal)?;
    opening.truncate(opening.len() - CLOSING.len());
    opening.push(b'\n');
    Ok(opening)
}

pub(super) async fn players(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<Vec<ExportedPlayer>> {
    let mut keys: HashMap<PlayerId, Vec<SourceHash>> = HashMap::new();
    for (player_id, hash) in source_keys::of_players(conn, club_id).await? {
        keys.entry(player_id).or_default().extend(SourceHash::of(hash));
    }
    let all = store::players::all(conn, club_id).await?;
    let mut earlier = store::players::earlier_names::of_club(conn, club_id).await?;
    let exported = all.into_iter().map(|player| {
        let Player { id, name, public_name, archived, anonymised, created_at } = player;
        let earlier_names = earlier.remove(&id).unwrap_or_default();
        let source_keys = keys.remove(&id).unwrap_or_default();
        ExportedPlayer {
            id,
            name,
            public_name,
            earlier_names,
            archived,
            anonymised,
            created_at,
            source_keys,
        }
    });
    Ok(exported.collect())
}

async fn rulesets(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<ExportedRuleset>> {
    let all = store::rulesets::all(conn, club_id).await?.into_iter();
    Ok(all
        .map(|Ruleset { id, game, name, rules, default, created_at }| ExportedRuleset {
            id,
            game,
            name,
            rules,
            default,
            created_at,
        })
        .collect())
}

/// Adds the matches to `piece`, and after the last of all the end of the file.
pub(super) async fn write_matches(
    conn: &mut Connection,
    club_id: ClubId,
    matches: Vec<LoadedMatch>,
    are_last: bool,
    piece: &mut Vec<u8>,
) -> AppResult<()> {
    let mut logs = logs(conn, club_id, &matches).await?;
    for LoadedMatch { stored, rounds, .. } in matches {
        let mut log = logs.remove(&stored.id).unwrap_or_default();
        let rounds = rounds.iter().map(|round| round.get().parse());
        log.rounds = rounds.collect::<Result<_, _>>().map_err(AppError::internal)?;
        serde_json::to_writer(&mut *piece, &ExportedMatch::of(stored, log))
            .map_err(AppError::internal)?;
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
    club_id: ClubId,
    matches: &[LoadedMatch],
) -> AppResult<HashMap<MatchId, MatchLog>> {
    let records: HashMap<MatchId, _> =
        matches.iter().map(|m| (m.stored.id, &m.stored.record)).collect();
    let ids: Vec<MatchId> = records.keys().copied().collect();
    let mut logs: HashMap<MatchId, MatchLog> =
        ids.iter().map(|id| (*id, MatchLog::default())).collect();

    for row in store::matches::newest_moves(conn, club_id, &ids).await? {
        if (row.move_index as usize) < records[&row.match_id].move_count {
            let log = logs.entry(row.match_id).or_default();
            log.moves.push(row.body.0);
            log.move_versions.push(row.version);
        }
    }

    for (id, version) in store::matches::versions(conn, club_id, &ids).await? {
        logs.entry(id).or_default().history.push(ExportedVersion::of(&records[&id].game, version));
    }

    for (id, key, content) in source_keys::of_matches(conn, club_id, &ids).await? {
        let hashes = SourceHash::of(key).zip(SourceHash::of(content));
        let source = hashes.map(|(key, content)| ExportedSource { key, content });
        logs.entry(id).or_default().sources.extend(source);
    }
    Ok(logs)
}
