//! Undoing what an import did to matches.

use std::collections::{HashMap, HashSet};

use duelbook_domain::{Judgement, Tail, games};

use super::{CHANGED, UndoReport};
use crate::model::{
    Action, AppResult, Details, EarlierMatch, Imported, MatchId, PlayerId, Revision, RulesetId,
    StoredMatch, Version,
};
use crate::ops::import::journal::Overwritten;
use crate::ops::import::{histories, keeps_its_table, overwrite, roster};
use crate::store::source_keys::KnownPlay;
use crate::store::titles::Catalogue;
use crate::store::{self, ClubWrite};

const AT_A_TABLE: &str = "A tournament has it.";

pub(super) struct Matches {
    titles: Catalogue,
    players: HashSet<PlayerId>,
    merged_into: HashMap<PlayerId, PlayerId>,
    rulesets: HashSet<RulesetId>,
    voided: Vec<MatchId>,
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
            rulesets: store::rulesets::ids(conn, club_id).await?.into_iter().collect(),
            voided: Vec::new(),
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
            if at_tables.contains(&stored.id) {
                keep(report, &stored, AT_A_TABLE);
            } else if !self.is_as_left(&stored, history, left_at[&stored.id]) {
                keep(report, &stored, CHANGED);
            } else {
                report.removed += 1;
                self.voided.push(stored.id);
                revisions.extend(
                    (!stored.voided).then(|| Revision::of(Action::Voided, stored).voided(true)),
                );
            }
        }
        store::matches::save(write, &revisions).await.map(drop)
    }

    pub(super) async fn remove_voided(self, write: &mut ClubWrite) -> AppResult<()> {
        store::matches::remove_voided(write, &self.voided).await
    }

    pub(super) async fn put_back(
        &self,
        write: &mut ClubWrite,
        overwritten: Vec<Overwritten>,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        let ids: Vec<MatchId> = overwritten.iter().map(|old| old.id).collect();
        let locked = store::matches::lock_all(write, &ids).await?;
        let mut locked: HashMap<MatchId, StoredMatch> =
            locked.into_iter().map(|it| (it.id, it)).collect();
        let at_tables = store::matches::at_tables(write, &ids).await?;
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
            let was_voided =
                state_after(history, old.version).map_or(stored.voided, |left| left.voided);
            let is_gone = |id: &PlayerId| !self.players.contains(id);
            if !self.is_as_left(&stored, history, old.version) || was_voided != stored.voided {
                keep(report, &stored, CHANGED);
                continue;
            } else if before.players.iter().flatten().any(is_gone)
                || roster::seats_one_twice(&before.players)
            {
                keep(report, &stored, "Its earlier players have been deleted or merged.");
                continue;
            }
            if let Some(title) = &mut old.record.title {
                *title = self.title_now(write, title).await?;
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
                ..
            } = before;
            let details = Details { played_on, played_at, players, counts, location, notes };
            let [moves, rounds] = [moves, old.rounds].map(|added| Tail { kept: 0, added });
            let judgement = Judgement { record: old.record, moves, rounds };
            let mut revision =
                overwrite(write, stored.clone(), details, judgement).await?.voided(voided);
            if at_tables.contains(&old.id) && !keeps_its_table(&revision) {
                keep(report, &stored, AT_A_TABLE);
                continue;
            }
            revision.after.ruleset_id = ruleset.filter(|id| self.rulesets.contains(id));
            if self.is_of_export {
                // So that the export's version is again the later one.
                revision.after.updated_at = old.updated_at;
            }
            revisions.push(revision);
            for (key, content) in old.keys {
                let known = content.map(|it| KnownPlay { match_id: old.id, content: it.0 });
                keys.extend(known.map(|known| (key.0, known)));
                new_keys.extend(known.is_none().then_some(key.0));
            }
        }
        report.restored += revisions.len();
        store::matches::save(write, &revisions).await?;
        store::source_keys::keep_plays(write, keys).await?;
        store::source_keys::forget_plays(write, &new_keys).await
    }

    /// The title is made again if it has been deleted meanwhile.
    async fn title_now(&self, write: &mut ClubWrite, name: &str) -> AppResult<String> {
        match self.titles.find(name) {
            Some(title) => Ok(title.name.clone()),
            None => Ok(store::titles::for_match(write, name).await?.0.name),
        }
    }

    /// Whether a match is in effect as it was at `version`, voided or not. Merging a player,
    /// renaming a title or undoing a later import gives it versions, but changes nothing.
    fn is_as_left(&self, stored: &StoredMatch, history: &[Version], version: i32) -> bool {
        if stored.version == version {
            return true;
        }
        let later = || history.iter().filter(|it| it.number > version);
        let is_played_on = later().any(|it| {
            matches!(it.action, Action::MovesAdded | Action::Undone | Action::PlayReplaced)
        });
        let now = self.as_named_now(stored.clone().into());
        let left = state_after(history, version).map(|left| self.as_named_now(left.clone()));
        !is_played_on && left.is_some_and(|left| EarlierMatch { voided: now.voided, ..left } == now)
    }

    fn as_named_now(&self, mut state: EarlierMatch) -> EarlierMatch {
        for id in state.players.iter_mut().flatten() {
            let heir = self.merged_into.get(id).filter(|heir| self.players.contains(heir));
            *id = *heir.unwrap_or(id);
        }
        if let Some(title) = state.play.title.as_deref().and_then(|name| self.titles.find(name)) {
            state.play.title = Some(title.name.clone());
        }
        state
    }
}

/// The match at `version`, if a later version has replaced that.
fn state_after(history: &[Version], version: i32) -> Option<&EarlierMatch> {
    history.iter().find(|it| it.number == version + 1)?.before.as_ref()
}

fn keep(report: &mut UndoReport, stored: &StoredMatch, reason: &str) {
    let game = games::find(&stored.record.game).map_or("", |referee| referee.profile().title);
    let (game, day) = (stored.record.title.as_deref().unwrap_or(game), stored.details.played_on);
    report.keep(Imported::Match, stored.id, format!("{game} on {day}"), reason);
}
