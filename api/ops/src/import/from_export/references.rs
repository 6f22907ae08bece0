//! Stores an export's players, rulesets, titles and seasons, and points its matches at them.

use std::collections::{HashMap, HashSet};

use duelbook_domain::names;
use duelbook_messages::{Message, msg};
use model::{AppResult, Change, ChangeKind, Player, PlayerId, RulesetId, StoredTournament};
use store::ClubWrite;
use store::titles::Catalogue;

use super::parse::Head;
use super::{seasons, titles};
use crate::export::format::{ExportedMatch, ExportedPlayer, ExportedRuleset};
use crate::import::journal::Journal;
use crate::import::redaction::Redaction;
use crate::import::roster;
use crate::import::roster::Roster;

pub(super) struct References {
    /// The club's id of each of the export's players.
    players: HashMap<PlayerId, PlayerId>,
    /// The players whom this club has merged into others.
    merged_here: HashMap<PlayerId, PlayerId>,
    rulesets: HashSet<RulesetId>,
    titles: Catalogue,
    redaction: Redaction,
    pub closings: Vec<seasons::Closing>,
    pub new_players: Vec<PlayerId>,
    /// The club's players as they were before.
    pub roster: Roster,
}

impl References {
    pub(super) async fn store(
        write: &mut ClubWrite,
        journal: &mut Journal,
        head: &Head,
    ) -> AppResult<Self> {
        let names = head.players.iter().map(|player| &*player.name);
        let mut roster = Roster::load(write, names.clone()).await?;
        let (players, new) = match_players(&head.players, &mut roster);
        roster::add_players(write, journal, &new).await?;
        add_other_names(write, &head.players, &players).await?;
        let keys = head
            .players
            .iter()
            .flat_map(|player| player.source_keys.iter().map(|key| (key.0, players[&player.id])));
        let new_keys = keys.filter(|(key, _)| roster.with_source_key(*key).is_none());
        store::imports::source_keys::keep_players(write, new_keys.collect()).await?;

        for ruleset in &head.rulesets {
            add_ruleset(write, ruleset).await?;
        }
        let anonymised_since = (head.players.iter())
            .filter(|player| !player.anonymised && roster.is_anonymised(players[&player.id]));
        let is_nobodys = |earlier: &&String| names.clone().all(|name| name != *earlier);
        let forgotten = anonymised_since
            .flat_map(|it| it.earlier_names.iter().filter(is_nobodys).chain([&it.name]));
        let mut forgotten = Vec::from_iter(forgotten.map(String::as_str));
        forgotten.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let redaction = Redaction::new(forgotten.into_iter(), names);
        let (mut titles, mut closings) = (titles::store(write, &head.titles).await?, Vec::new());
        for season in head.seasons.iter().cloned() {
            let import = journal.import_id;
            let stored = seasons::store(write, import, season, &players, &mut titles, &redaction);
            closings.extend(stored.await?);
        }
        let club_id = write.club_id;
        Ok(Self {
            players,
            merged_here: store::players::merges(write.conn(), club_id).await?,
            titles,
            closings,
            rulesets: head.rulesets.iter().map(|ruleset| ruleset.id).collect(),
            redaction,
            new_players: new.iter().map(|it| it.id).collect(),
            roster,
        })
    }

    /// The club's id of one of the export's players.
    pub(super) fn player(&self, id: PlayerId) -> Result<PlayerId, Message> {
        self.players.get(&id).copied().ok_or_else(|| msg!("export-lacks-player", id))
    }

    /// The club's players who are taken for the export's only because of a name.
    pub(super) fn namesakes(&self) -> Vec<PlayerId> {
        let by_name = self.players.iter().filter(|(theirs, ours)| theirs != ours);
        let by_name = by_name.filter(|(theirs, _)| !self.merged_here.contains_key(theirs));
        by_name.map(|(_, ours)| *ours).collect()
    }

    /// Gives a match its title's name in the club, if that is more than another letter case.
    pub(super) async fn name_title(
        &mut self,
        write: &mut ClubWrite,
        entry: &mut ExportedMatch,
    ) -> AppResult<()> {
        if let Some(name) = &mut entry.title {
            let title = titles::named(write, &mut self.titles, name).await?;
            if title.key() != names::key(name) {
                *name = title.name;
            }
        }
        Ok(())
    }

    /// What [`Self::apply`] does for a match.
    pub(super) fn apply_to_tournament(&self, entry: &mut StoredTournament) -> Result<(), Message> {
        if let Some(name) = &mut entry.title {
            let title = self
                .titles
                .find_exactly(name)
                .ok_or_else(|| msg!("export-lacks-title", title = *name))?;
            name.clone_from(&title.name);
        }
        let adjusted = entry.adjustments.iter_mut().map(|adjustment| &mut adjustment.player);
        for id in entry.players.iter_mut().chain(adjusted) {
            *id = self.player(*id)?;
        }
        self.redaction.erase(&mut entry.name);
        entry.adjustments.iter_mut().for_each(|it| self.redaction.erase(&mut it.reason));
        Ok(())
    }

    /// Puts the club's ids in place of the export's, and takes out anonymised names.
    pub(super) fn apply(&self, entry: &mut ExportedMatch) -> Result<(), Message> {
        for id in entry.players.iter_mut().flatten() {
            *id = self.player(*id)?;
        }
        if let Some(id) = entry.ruleset.filter(|id| !self.rulesets.contains(id)) {
            return Err(msg!("export-lacks-ruleset", id));
        }
        self.redaction.apply(&mut entry.location, &mut entry.notes);
        self.redaction.apply_to_seats(&mut entry.guests);
        self.redaction.apply_to_seats(&mut entry.roles);
        self.redaction.apply_to_moves(&mut entry.moves);
        entry.disputes.iter_mut().for_each(|dispute| self.redaction.erase(&mut dispute.reason));
        for version in &mut entry.history {
            self.redaction.apply_to_moves(&mut version.removed_moves);
            version.reason.iter_mut().for_each(|reason| self.redaction.erase(reason));
        }
        for before in entry.history.iter_mut().filter_map(|version| version.before.as_mut()) {
            // An earlier version may name a player who has since been merged away.
            for id in before.players.iter_mut().flatten() {
                *id = self.players.get(id).copied().unwrap_or(*id);
            }
            self.redaction.apply(&mut before.location, &mut before.notes);
            self.redaction.apply_to_seats(&mut before.guests);
            self.redaction.apply_to_seats(&mut before.roles);
        }
        Ok(())
    }
}

/// By id, then by name, else new under the same id.
fn match_players(
    exported: &[ExportedPlayer],
    roster: &mut Roster,
) -> (HashMap<PlayerId, PlayerId>, Vec<Player>) {
    let mut taken: HashSet<PlayerId> =
        exported.iter().map(|player| player.id).filter(|id| roster.has(*id)).collect();
    let (mut ids, mut new) = (HashMap::new(), Vec::new());
    for &ExportedPlayer { id, ref name, archived, anonymised, created_at, .. } in exported {
        let name = match roster.named(name) {
            _ if roster.has(id) => None,
            // A name that nobody has any more leads to whoever its bearer was merged into.
            Some(heir) if !roster.has_name(name) || !anonymised && taken.insert(heir) => {
                ids.insert(id, heir);
                continue;
            }
            Some(_) => Some(roster.numbered(name)),
            None => Some(name.clone()),
        };
        ids.insert(id, id);
        new.extend(name.map(|name| Player {
            id,
            name,
            public_name: None,
            archived,
            anonymised,
            created_at,
        }));
    }
    (ids, new)
}

/// Gives the club's players the export's earlier names, and its public name to each who has none.
/// An import never reveals a name, so a public name that the club has stays.
async fn add_other_names(
    write: &mut ClubWrite,
    exported: &[ExportedPlayer],
    ids: &HashMap<PlayerId, PlayerId>,
) -> AppResult<()> {
    let club_id = write.club_id;
    for theirs in
        exported.iter().filter(|it| it.public_name.is_some() || !it.earlier_names.is_empty())
    {
        let ours = store::players::get(write.conn(), club_id, ids[&theirs.id]).await?;
        if ours.anonymised {
            continue;
        }
        store::players::earlier_names::add(write, ours.id, &theirs.earlier_names).await?;
        if let (None, Some(public_name)) = (ours.public_name, &theirs.public_name) {
            store::players::set_public_name(write, ours.id, Some(public_name)).await?;
            write.announce(Change::changed(ChangeKind::Player, ours.id));
        }
    }
    Ok(())
}

/// A default that the club already has stays the default.
async fn add_ruleset(write: &mut ClubWrite, ruleset: &ExportedRuleset) -> AppResult<()> {
    let (club_id, ExportedRuleset { id, game, name, rules, default, created_at }) =
        (write.club_id, ruleset);
    let own = store::rulesets::all(write.conn(), club_id).await?;
    if own.iter().any(|it| it.id == *id) {
        return Ok(());
    }
    let default = *default && !own.iter().any(|it| it.default && it.game == *game);
    let (game, name, rules) = (game.clone(), name.clone(), rules.clone());
    store::rulesets::save(
        write,
        &model::Ruleset { id: *id, game, name, rules, default, created_at: *created_at },
    )
    .await
}
