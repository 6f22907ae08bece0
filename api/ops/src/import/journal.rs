//! What an import writes down as it goes, so that it can be undone.
//!
//! Steps are stored, so a later release must still read them. They hold no player's name and no
//! free text: an overwritten match's notes and moves are in its history, which anonymising rewrites.
//! What else has such text is in [`replaced`](super::replaced).

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use duelbook_domain::Record;
use duelbook_readers::Digest;
use model::{
    AppError, AppResult, Approval, ImportId, Imported, MatchId, Player, PlayerId, Revision, TitleId,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::ClubWrite;
use store::imports::source_keys::KnownPlay;
use uuid::Uuid;

use crate::export::format::{ExportedTitle, SourceHash};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    /// Each with the version that the import left it at.
    Created(Vec<(MatchId, i32)>),
    Overwritten(Vec<Overwritten>),
    Players(Vec<NewPlayer>),
    /// Each with its `updated_at`.
    Titles(Vec<(TitleId, DateTime<Utc>)>),
    PlayerKeys(Vec<PlayerKey>),
    /// An export's seasons, tournaments and rulesets, each with the stamp that it was left with.
    Made(Vec<(Imported, Uuid, String)>),
    /// The players, seasons and tournaments that an export replaced, each with the stamp that it was
    /// left with. A player whom it merged away has none.
    Replaced(Vec<(Imported, Uuid, String)>),
    /// The games that those tournaments had or got, each with the version that it was left at.
    Games(Vec<(MatchId, i32)>),
    ReplacedTitles(Vec<ReplacedTitle>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Overwritten {
    pub id: MatchId,
    /// The version that the import gave it. The other fields are from before that.
    pub version: i32,
    pub record: Record,
    #[serde(default)]
    pub approval: Approval,
    /// Each open dispute's seat and time. Its reason is in the version that was made then.
    #[serde(default)]
    pub disputes: Vec<(Option<usize>, DateTime<Utc>)>,
    pub rounds: Vec<Value>,
    /// The keys that the import wrote or removed, each with its content, or none if it was new.
    pub keys: Vec<(SourceHash, Option<SourceHash>)>,
    /// Of a key that it removed.
    pub first_import: Option<ImportId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ReplacedTitle {
    pub before: ExportedTitle,
    /// None for one that was merged away.
    pub left: Option<ExportedTitle>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct NewPlayer {
    pub id: PlayerId,
    name: SourceHash,
    archived: bool,
}

impl From<&Player> for NewPlayer {
    fn from(player: &Player) -> Self {
        Self {
            id: player.id,
            name: SourceHash(Digest::of_name(&player.name)),
            archived: player.archived,
        }
    }
}

/// A source's id or a name, which the import made lead to another player than before, or to one
/// whom the club already had.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct PlayerKey {
    pub key: SourceHash,
    pub player: PlayerId,
    pub before: Option<PlayerId>,
}

pub(super) struct Journal {
    pub import_id: ImportId,
    steps: i32,
}

impl Journal {
    pub(super) fn new(import_id: ImportId) -> Self {
        Self { import_id, steps: 0 }
    }

    pub(super) async fn note(&mut self, write: &mut ClubWrite, step: Step) -> AppResult<()> {
        let is_empty = match &step {
            Step::Created(list) | Step::Games(list) => list.is_empty(),
            Step::Overwritten(list) => list.is_empty(),
            Step::Players(list) => list.is_empty(),
            Step::Titles(list) => list.is_empty(),
            Step::PlayerKeys(list) => list.is_empty(),
            Step::Made(list) | Step::Replaced(list) => list.is_empty(),
            Step::ReplacedTitles(list) => list.is_empty(),
        };
        if !is_empty {
            store::imports::add_step(write, self.import_id, self.steps, step).await?;
            self.steps += 1;
        }
        Ok(())
    }

    /// Notes what a batch of matches will replace, with the keys that are to lead to them, and
    /// those that no longer will.
    pub(super) async fn note_revisions(
        &mut self,
        write: &mut ClubWrite,
        revisions: &[Revision],
        keys: &HashMap<Digest, KnownPlay>,
        removed: &[Digest],
    ) -> AppResult<()> {
        let new = revisions.iter().filter(|revision| revision.before.is_none());
        self.note(write, Step::Created(new.map(|it| (it.after.id, it.after.version)).collect()))
            .await?;
        let overwritten = overwritten(write, revisions, keys, removed).await?;
        self.note(write, Step::Overwritten(overwritten)).await
    }
}

async fn overwritten(
    write: &mut ClubWrite,
    revisions: &[Revision],
    keys: &HashMap<Digest, KnownPlay>,
    removed: &[Digest],
) -> AppResult<Vec<Overwritten>> {
    let ids: Vec<MatchId> =
        revisions.iter().filter_map(|it| Some(it.before.as_ref()?.id)).collect();
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let known =
        store::imports::source_keys::plays(write, keys.keys().chain(removed).copied()).await?;
    let mut replaced: HashMap<MatchId, Vec<_>> = HashMap::new();
    for (key, play) in keys {
        let content = known.get(key).map(|known| SourceHash(known.content));
        replaced.entry(play.match_id).or_default().push((SourceHash(*key), content));
    }
    let mut first_imports = HashMap::new();
    for (key, play) in removed.iter().filter_map(|key| known.get_key_value(key)) {
        let content = Some(SourceHash(play.content));
        replaced.entry(play.match_id).or_default().push((SourceHash(*key), content));
        first_imports.insert(play.match_id, play.first_import);
    }
    let club_id = write.club_id;
    let matches = store::matches::load_all(write.conn(), club_id, &ids).await?;
    let overwritten = matches.into_iter().map(|loaded| {
        let rounds = loaded.rounds.iter().map(|round| serde_json::from_str(round.get()));
        Ok(Overwritten {
            id: loaded.stored.id,
            version: loaded.stored.version + 1,
            rounds: rounds.collect::<Result<_, _>>().map_err(AppError::internal)?,
            keys: replaced.remove(&loaded.stored.id).unwrap_or_default(),
            first_import: first_imports.remove(&loaded.stored.id).flatten(),
            record: loaded.stored.record,
            approval: loaded.stored.approval,
            disputes: loaded.stored.disputes.iter().map(|it| (it.seat, it.created_at)).collect(),
        })
    });
    overwritten.collect()
}
