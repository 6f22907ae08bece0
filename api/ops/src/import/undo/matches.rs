//! Undoing what an import did to matches.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use duelbook_domain::{Judgement, Tail, games, names};
use duelbook_messages::{Message, msg};
use model::{
    Action, AppResult, Details, Dispute, EarlierMatch, Extras, ImportId, Imported, MatchId,
    PlayerId, Revision, RulesetId, StoredMatch, Version,
};
use store::imports::source_keys::KnownPlay;
use store::matches::ChangedResult;
use store::titles::Catalogue;
use store::{BATCH_ROWS, ClubWrite};

use super::UndoReport;
use super::report::KeptThing;
use crate::import::journal::Overwritten;
use crate::import::{histories, keeps_its_table, overwrite, roster};

pub(super) struct Matches {
    titles: Catalogue,
    players: HashSet<PlayerId>,
    merged_into: HashMap<PlayerId, PlayerId>,
    rulesets: HashSet<RulesetId>,
    voided: Vec<MatchId>,
    /// Those that stay, each with the first version that is not from before the import.
    kept: HashMap<MatchId, i32>,
    is_of_export: bool,
}

impl Matches {
    pub(super) async fn load(write: &mut ClubWrite, is_of_export: bool) -> AppResult<Self> {
        let (club_id, conn) = (write.club_id, write.conn());
        Ok(Self {
            titles: Catalogue::load(conn, club_id).await?,
            players: store::players::all(conn, club_id)
                .await?
                .iter()
                .map(|player| player.id)
                .collect(),
            merged_into: store::players::merges(conn, club_id).await?,
            rulesets: store::rulesets::all(conn, club_id).await?.iter().map(|it| it.id).collect(),
            voided: Vec::new(),
            kept: HashMap::new(),
            is_of_export,
        })
    }

    /// Voids the matches that are to go. One that was only voided since goes too, since that is
    /// how an owner takes back a wrong match.
    pub(super) async fn void(
        &mut self,
        write: &mut ClubWrite,
        created: &[(MatchId, i32)],
        report: &mut UndoReport,
    ) -> AppResult<()> {
        let left_at: HashMap<MatchId, i32> = created.iter().copied().collect();
        let ids: Vec<MatchId> = created.iter().map(|(id, _)| *id).collect();
        let locked = store::matches::lock_all(write, &ids).await?;
        let at_tables = store::matches::at_tables(write, &ids).await?;
        let revised = locked.iter().filter(|stored| stored.version != left_at[&stored.id]);
        let histories = histories(write, revised.map(|stored| stored.id).collect()).await?;
        let mut revisions = Vec::new();
        for stored in locked {
            let history = histories.get(&stored.id).map_or(&[][..], Vec::as_slice);
            let version = left_at[&stored.id];
            if at_tables.contains(&stored.id) {
                self.keep(report, &stored, version + 1, msg!("undo-at-a-table"));
            } else if !self.is_as_left(&stored, history, version) {
                self.keep(report, &stored, version + 1, msg!("undo-changed"));
            } else {
                report.removed += 1;
                self.voided.push(stored.id);
                revisions.extend(
                    (!stored.voided).then(|| Revision::of(Action::Voided, stored).voided(true)),
                );
            }
        }
        store::matches::announce_removal(write, &revisions).await
    }

    pub(super) async fn remove_voided(&self, write: &mut ClubWrite) -> AppResult<()> {
        store::matches::remove_voided(write, &self.voided).await
    }

    pub(super) async fn put_back(
        &mut self,
        write: &mut ClubWrite,
        overwritten: Vec<Overwritten>,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        let ids: Vec<MatchId> = overwritten.iter().map(|old| old.id).collect();
        let locked = store::matches::lock_all(write, &ids).await?;
        let mut locked: HashMap<MatchId, StoredMatch> =
            locked.into_iter().map(|it| (it.id, it)).collect();
        let at_tables = store::matches::at_tables(write, &ids).await?;
        let closed = store::tournaments::closed_games(write, &at_tables).await?;
        let histories = histories(write, ids).await?;
        let (mut revisions, mut keys, mut new_keys) = (Vec::new(), HashMap::new(), Vec::new());
        for mut old in overwritten {
            // Undoing the import that made it may have removed it.
            let Some((stored, history)) = locked.remove(&old.id).zip(histories.get(&old.id)) else {
                continue;
            };
            let replacing =
                history.iter().find(|it| it.number == old.version && it.action == Action::Imported);
            let Some((before, moves)) =
                replacing.and_then(|it| Some((it.before.clone()?, it.removed_moves.clone())))
            else {
                continue;
            };
            let before = self.as_named_now(before);
            let is_gone = |id: &PlayerId| !self.players.contains(id);
            if !self.is_wholly_as_left(&stored, history, old.version) {
                self.keep(report, &stored, old.version, msg!("undo-changed"));
                continue;
            } else if before.players.iter().flatten().any(is_gone)
                || roster::seats_one_twice(&before.players)
            {
                self.keep(report, &stored, old.version, msg!("undo-players-gone"));
                continue;
            }
            if let Some(title) = &mut old.record.title {
                *title = self.title_now(write, title).await?;
            }
            // An export's title may be about to get its earlier way of winning back.
            let was_reranked = state_after(history, old.version)
                .is_some_and(|left| left.outcome != stored.record.outcome);
            let title = old.record.title.as_deref().and_then(|name| self.titles.find(name));
            if let Some(title) = title.filter(|_| was_reranked || !self.is_of_export)
                && let Ok(Some(reranked)) = old.record.rerank(title.wins)
            {
                old.record = reranked;
            }
            let EarlierMatch {
                played_on,
                played_at,
                players,
                counts,
                voided,
                location,
                notes,
                ruleset,
                roles,
                guests,
                minutes,
                ..
            } = before;
            let extras = Extras { roles, guests, minutes };
            let details =
                Details { played_on, played_at, players, counts, location, notes, extras };
            let [moves, rounds] = [moves, old.rounds].map(|added| Tail { kept: 0, added });
            let judgement = Judgement { record: old.record, moves, rounds };
            let mut revision =
                overwrite(write, stored.clone(), details, judgement).await?.voided(voided);
            if closed.contains(&old.id) && revision.changes_table_game() {
                self.keep(report, &stored, old.version, msg!("tournament-game-stays"));
                continue;
            }
            if at_tables.contains(&old.id) && !keeps_its_table(&revision) {
                self.keep(report, &stored, old.version, msg!("undo-at-a-table"));
                continue;
            }
            revision.after.ruleset_id = ruleset.filter(|id| self.rulesets.contains(id));
            revision.after.approval = old.approval;
            revision.after.disputes = with_reasons(old.disputes, history);
            if self.is_of_export {
                // So that the export's version is again the later one.
                let imported_at = replacing.map(|it| it.changed_at);
                let times =
                    history.iter().take_while(|it| it.number < old.version).map(|it| it.changed_at);
                let earlier = times.filter(|time| Some(*time) < imported_at).last();
                revision.after.updated_at = earlier.unwrap_or(stored.created_at);
            }
            revisions.push(revision);
            for (key, content) in old.keys {
                let known = content.map(|it| KnownPlay {
                    match_id: old.id,
                    content: it.0,
                    first_import: old.first_import,
                });
                keys.extend(known.map(|known| (key.0, known)));
                new_keys.extend(known.is_none().then_some(key.0));
            }
        }
        report.restored += revisions.len();
        store::matches::save(write, &revisions).await?;
        store::imports::source_keys::keep_plays(write, keys).await?;
        store::imports::source_keys::forget_plays(write, &new_keys).await
    }

    /// Whether each of these matches is still there, and as it was at its version in `left_at`.
    pub(super) async fn are_as_left(
        &self,
        write: &mut ClubWrite,
        ids: &[MatchId],
        left_at: &HashMap<MatchId, i32>,
    ) -> AppResult<bool> {
        let locked = store::matches::lock_all(write, ids).await?;
        let histories = histories(write, ids.to_vec()).await?;
        let is_as_left = |stored: &StoredMatch| {
            let known = histories.get(&stored.id).zip(left_at.get(&stored.id));
            known
                .is_some_and(|(history, version)| self.is_wholly_as_left(stored, history, *version))
        };
        Ok(locked.len() == ids.len() && locked.iter().all(is_as_left))
    }

    /// Each state in which tables have counted a match that was kept, or has changed since the import.
    pub(super) async fn changed_results(
        &self,
        write: &mut ClubWrite,
        import: ImportId,
    ) -> AppResult<Vec<ChangedResult>> {
        let mut since =
            HashMap::<_, _>::from_iter(store::imports::results_since(write, import).await?);
        since.extend(&self.kept);
        let mut results = Vec::new();
        for batch in Vec::from_iter(since.keys().copied()).chunks(BATCH_ROWS) {
            let mut histories = histories(write, batch.to_vec()).await?;
            for stored in store::matches::lock_all(write, batch).await? {
                let id = stored.id;
                let versions = histories.remove(&id).into_iter().flatten();
                let earlier =
                    versions.filter(|it| it.number >= since[&id]).filter_map(|it| it.before);
                for state in earlier.chain([stored.into()]).filter(EarlierMatch::is_contest) {
                    let EarlierMatch { played_on, play, players, .. } = self.as_named_now(state);
                    let key = play.title.as_deref().map(names::key);
                    results.push((id, played_on, play.game, key, players));
                }
            }
        }
        Ok(results)
    }

    /// Puts each merged player's heir in their place. Gives false if one of them is gone.
    pub(super) fn follow_merges<'p>(
        &self,
        players: impl Iterator<Item = &'p mut PlayerId>,
    ) -> bool {
        let mut has_all = true;
        for id in players {
            let heir = self.merged_into.get(id).filter(|heir| self.players.contains(heir));
            *id = *heir.unwrap_or(id);
            has_all &= self.players.contains(id);
        }
        has_all
    }

    /// The title is made again if it has been deleted meanwhile.
    pub(super) async fn title_now(&self, write: &mut ClubWrite, name: &str) -> AppResult<String> {
        match self.titles.find(name) {
            Some(title) => Ok(title.name.clone()),
            None => Ok(store::titles::for_match(write, name, Default::default()).await?.title.name),
        }
    }

    /// Whether a match is in effect as it was at `version`, voided or not. Merging a player,
    /// renaming a title, ranking it again or undoing a later import gives it versions, but changes
    /// nothing that somebody entered.
    fn is_as_left(&self, stored: &StoredMatch, history: &[Version], version: i32) -> bool {
        // Numbers that reached the match are the club's, and no change of anyone's to the match.
        let since = history.iter().filter(|it| it.number > version);
        let version =
            version + since.take_while(|it| it.action == Action::NumbersGiven).count() as i32;
        if stored.version == version {
            return true;
        }
        let later = || history.iter().filter(|it| it.number > version);
        let is_played_on = later().any(|it| {
            matches!(it.action, Action::MovesAdded | Action::Undone | Action::PlayReplaced)
        });
        let now = self.as_named_now(stored.clone().into());
        let left = state_after(history, version).map(|left| self.as_named_now(left.clone()));
        let (voided, ruleset, outcome) = (now.voided, now.ruleset, now.outcome.clone());
        !is_played_on
            && left.is_some_and(|left| EarlierMatch { voided, ruleset, outcome, ..left } == now)
    }

    /// [`Self::is_as_left`], and neither voided nor restored since.
    fn is_wholly_as_left(&self, stored: &StoredMatch, history: &[Version], version: i32) -> bool {
        state_after(history, version).is_none_or(|left| left.voided == stored.voided)
            && self.is_as_left(stored, history, version)
    }

    fn as_named_now(&self, mut state: EarlierMatch) -> EarlierMatch {
        self.follow_merges(state.players.iter_mut().flatten());
        if let Some(title) = state.play.title.as_deref().and_then(|name| self.titles.find(name)) {
            state.play.title = Some(title.name.clone());
        }
        state
    }

    fn keep(&mut self, report: &mut UndoReport, stored: &StoredMatch, since: i32, reason: Message) {
        let title = match (&stored.record.title, games::find(&stored.record.game)) {
            (None, Ok(game)) => game.profile().name(),
            (title, _) => Message::verbatim(title.clone().unwrap_or_default()),
        };
        let name = msg!("undo-match-name", title, date = stored.details.played_on);
        report.kept.push(KeptThing { kind: Imported::Match, id: stored.id.into(), name, reason });
        self.kept.insert(stored.id, since);
    }
}

fn with_reasons(
    disputes: Vec<(Option<usize>, DateTime<Utc>)>,
    history: &[Version],
) -> Vec<Dispute> {
    let disputes = disputes.into_iter().map(|(seat, created_at)| {
        let made = history.iter().find(|version| version.changed_at == created_at);
        let reason = made.and_then(|version| version.reason.clone()).unwrap_or_default();
        Dispute { seat, reason, created_at }
    });
    disputes.collect()
}

/// The match at `version`, if a later version has replaced that.
fn state_after(history: &[Version], version: i32) -> Option<&EarlierMatch> {
    history.iter().find(|it| it.number == version + 1)?.before.as_ref()
}
