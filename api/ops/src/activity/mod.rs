//! Who changed what: a club's activity, in words.

mod matches;
mod words;

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use duelbook_messages::{Message, msg, named};
use model::activity::{Fact, FactValue, Line};
use model::{AppResult, ClubId, MatchId, Page, Paging, PlayerId, PlayerRef, TokenId};
use serde::{Deserialize, Serialize};
use store::Db;
use store::activity::{ActivityFilter, StoredLine};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use self::matches::ChangedMatch;
use self::words::Words;

#[derive(Deserialize, IntoParams)]
pub struct ActivityQuery {
    /// Only what this token did. It may be revoked.
    token: Option<TokenId>,
    /// Only what this player did, with any of their tokens.
    player: Option<PlayerId>,
    /// Only corrections: changes to a match's details or to a result that it had, voiding,
    /// restoring and reverting.
    #[serde(default)]
    corrections: bool,
}

/// One thing that somebody did. Its sentences are in the request's language.
#[derive(Serialize, ToSchema)]
pub struct ActivityEntry {
    pub changed_at: DateTime<Utc>,
    /// Null for the admin token and the command line, and where an earlier release did not record it.
    #[schema(required)]
    pub token_id: Option<TokenId>,
    #[schema(required)]
    pub token_name: Option<String>,
    /// The person whose token that is.
    #[schema(required)]
    pub player: Option<PlayerRef>,
    /// Who did it, in words.
    #[schema(value_type = String)]
    pub who: Message,
    /// What changed: `match`, `player`, `season`, `adjustment`, `title`, `ruleset`, `tournament`,
    /// `seating`, `token`, `webhook`, `embed_link`, `import` or `club`. Later releases may add kinds.
    pub kind: String,
    /// Its id. An adjustment has its season's or its tournament's.
    pub subject_id: Uuid,
    /// What changed, in words.
    #[schema(value_type = String)]
    pub subject: Message,
    /// For a match, the `action` of its history. For anything else `created`, `changed`, `deleted`,
    /// or a word of its own, such as `closed`, `merged`, `rescored` or `imported`.
    pub action: String,
    /// The action in words.
    #[schema(value_type = String)]
    pub what: Message,
    pub correction: bool,
    /// Why a match was corrected, if that was given.
    #[schema(required)]
    pub reason: Option<String>,
    pub differences: Vec<ActivityDifference>,
    /// How many matches changed with it, as in an import, a rescore or a merge. 0 for a match.
    pub match_count: i32,
    /// The version that it gave a match. Revert to the one before to take the change back.
    #[schema(required)]
    pub version: Option<i32>,
    /// The version that the match has now. Null if undoing an import has deleted it.
    #[schema(required)]
    pub latest_version: Option<i32>,
}

/// One value before and after a change, in words.
#[derive(Serialize, ToSchema)]
pub struct ActivityDifference {
    /// Such as `result`, `players` or `name`, and the same in every language.
    pub field: String,
    /// The field in words.
    #[schema(value_type = String)]
    pub label: Message,
    /// Null if it had no value.
    #[schema(required, value_type = Option<String>)]
    pub old: Option<Message>,
    /// Null if it has none now.
    #[schema(required, value_type = Option<String>)]
    pub new: Option<Message>,
}

/// The newest first.
pub async fn page(
    db: &Db,
    club_id: ClubId,
    ActivityQuery { token, mut player, corrections }: ActivityQuery,
    paging: &Paging,
) -> AppResult<Page<ActivityEntry>> {
    let mut snapshot = db.snapshot().await?;
    let conn = snapshot.conn();
    if let Some(token) = token {
        store::access::tokens::get(conn, club_id, token).await?;
    }
    if let Some(id) = &mut player {
        *id = store::players::get_through_merges(conn, club_id, *id).await?.id;
    }
    let filter = ActivityFilter { token, player, only_corrections: corrections };
    let page = store::activity::page(conn, club_id, &filter, paging).await?;
    let versions = Vec::from_iter(page.items.iter().filter_map(version_of));
    let mut matches = matches::load(conn, club_id, &versions).await?;
    let words = Words::load(conn, club_id, ids_in(&page.items, &matches)).await?;
    Ok(page.map(|line| {
        let changed = version_of(&line).and_then(|version| matches.remove(&version));
        entry(line, changed, &words)
    }))
}

fn version_of(line: &StoredLine) -> Option<(MatchId, i32)> {
    Some((line.subject_id.into(), line.version?))
}

/// Everything that these lines will name.
fn ids_in(lines: &[StoredLine], matches: &HashMap<(MatchId, i32), ChangedMatch>) -> Vec<Uuid> {
    let mut ids = Vec::from_iter(matches.values().flat_map(ChangedMatch::players).map(Uuid::from));
    for line in lines {
        ids.push(line.subject_id);
        ids.extend(line.player_id.map(Uuid::from));
        for fact in line.facts.iter().flat_map(|facts| &facts.0) {
            match &fact.value {
                FactValue::Players(tables) => {
                    ids.extend(tables.concat().into_iter().map(Uuid::from))
                }
                FactValue::Tournament(id) => ids.push((*id).into()),
                _ => {}
            }
        }
    }
    ids
}

fn entry(line: StoredLine, changed: Option<ChangedMatch>, words: &Words) -> ActivityEntry {
    let StoredLine { changed_at, token_id, token_name, kind, subject_id, action, .. } = line;
    let mut facts: Vec<Fact> = line.facts.map_or_else(Vec::new, |facts| facts.0);
    let player = line.player_id.map(|id| words.player(id));
    let who = match (token_id, &token_name, &player) {
        (None, ..) => msg!("activity-by-admin"),
        (_, None, _) => msg!("activity-by-unknown"),
        (_, Some(token), None) => msg!("activity-by-token", token),
        (_, Some(token), Some(player)) => msg!("activity-by-player", name = player.name, token),
    };
    let (what, subject) = match &changed {
        Some(changed) => {
            facts.splice(..0, changed.facts(words));
            (changed.what(&action), changed.subject(words))
        }
        None if kind == Line::MATCH => {
            (named("story-action", &action), msg!("activity-match-gone"))
        }
        None => (named("activity-action", &action), words.subject(&kind, subject_id, &facts)),
    };
    ActivityEntry {
        changed_at,
        token_id: token_id.filter(|_| token_name.is_some()),
        token_name,
        player,
        who,
        kind,
        subject_id,
        subject,
        action,
        what,
        correction: line.correction,
        differences: words.differences(facts),
        match_count: line.match_count,
        version: line.version,
        latest_version: changed.as_ref().map(|changed| changed.latest_version),
        reason: changed.and_then(|changed| changed.reason),
    }
}
