//! The club's players, as an import matches people to them and adds to them.

use std::collections::{HashMap, HashSet};

use duelbook_domain::names::{self, Directory};
use duelbook_readers::Digest;
use model::{AppResult, Player, PlayerId, PlayerName, fields};
use store::ClubWrite;

use crate::export::format::SourceHash;
use crate::import::invalid;
use crate::import::journal::{Journal, NewPlayer, PlayerKey, Step};

pub(super) struct Roster {
    /// Whether each is anonymised.
    players: HashMap<PlayerId, bool>,
    by_name: HashMap<String, PlayerId>,
    directory: Directory<PlayerId>,
    by_source_key: HashMap<Digest, PlayerId>,
    /// The keys of names that the file has, or that have been given out.
    reserved: HashSet<String>,
    /// For a name's key, the last number given out.
    numbers: HashMap<String, usize>,
}

impl Roster {
    pub(super) async fn load(
        write: &mut ClubWrite,
        names_in_file: impl Iterator<Item = &str>,
    ) -> AppResult<Self> {
        let club_id = write.club_id;
        let all = store::players::all(write.conn(), club_id).await?;
        let rows =
            Vec::from_iter(all.iter().map(|it| (it.id, names::key(&it.name), it.anonymised)));
        Ok(Self {
            players: rows.iter().map(|(id, _, anonymised)| (*id, *anonymised)).collect(),
            directory: rows.iter().map(|(id, key, _)| (key, *id)).collect(),
            by_name: rows.into_iter().map(|(id, key, _)| (key, id)).collect(),
            by_source_key: store::imports::source_keys::players(write).await?,
            reserved: names_in_file.map(names::key).collect(),
            numbers: HashMap::new(),
        })
    }

    pub(super) fn has(&self, id: PlayerId) -> bool {
        self.players.contains_key(&id)
    }

    pub(super) fn has_name(&self, name: &str) -> bool {
        self.by_name.contains_key(&names::key(name))
    }

    pub(super) fn is_anonymised(&self, id: PlayerId) -> bool {
        self.players.get(&id) == Some(&true)
    }

    pub(super) fn with_source_key(&self, key: Digest) -> Option<PlayerId> {
        self.by_source_key.get(&key).copied()
    }

    /// The player of this name, else the one who had it before a rename, a merge or anonymising.
    pub(super) fn named(&self, name: &str) -> Option<PlayerId> {
        let current = self.by_name.get(&names::key(name)).copied();
        current.or_else(|| self.with_source_key(Digest::of_name(name)))
    }

    /// [`Self::named`], whichever apostrophe or dash the name was typed with.
    pub(super) fn typed(&self, name: &str) -> Option<PlayerId> {
        let loose = || self.directory.find(name).copied();
        // Earlier names are known only as hashes, so the two usual apostrophes are tried in turn.
        let spellings = || [names::loose_key(name), name.replace('\'', "’")];
        self.named(name).or_else(loose).or_else(|| spellings().iter().find_map(|it| self.named(it)))
    }

    /// Makes these source ids and names lead to their players from now on.
    pub(super) async fn keep_keys(
        &self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        mut keys: HashMap<Digest, PlayerId>,
    ) -> AppResult<()> {
        keys.retain(|key, id| self.with_source_key(*key) != Some(*id));
        self.note_keys(write, journal, &keys).await?;
        store::imports::source_keys::keep_players(write, keys).await
    }

    /// Notes those of the keys that lead elsewhere than before the import.
    pub(super) async fn note_keys(
        &self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        keys: &HashMap<Digest, PlayerId>,
    ) -> AppResult<()> {
        let changed = keys.iter().filter_map(|(&key, &player)| {
            let before = self.with_source_key(key);
            // A new player's own keys go with the player, if the import is undone.
            let is_due = before.map_or(self.has(player), |before| before != player);
            is_due.then_some(PlayerKey { key: SourceHash(key), player, before })
        });
        journal.note(write, Step::PlayerKeys(changed.collect())).await
    }

    /// A name for another person called `name`: "Ann (2)".
    pub(super) fn numbered(&mut self, name: &str) -> String {
        let stem: String = name.chars().take(fields::MAX_NAME_CHARS - 10).collect();
        let mut number = self.numbers.get(&names::key(&stem)).copied().unwrap_or(1);
        loop {
            number += 1;
            let candidate = format!("{stem} ({number})");
            if self.named(&candidate).is_none() && self.reserved.insert(names::key(&candidate)) {
                self.numbers.insert(names::key(&stem), number);
                return candidate;
            }
        }
    }
}

pub(super) async fn add_players(
    write: &mut ClubWrite,
    journal: &mut Journal,
    new: &[Player],
) -> AppResult<()> {
    let tidied = new.iter().map(|player| {
        Ok(Player {
            name: PlayerName::stored(&player.name).map_err(invalid)?.shown,
            ..player.clone()
        })
    });
    store::players::add_all(write, &tidied.collect::<AppResult<Vec<_>>>()?).await?;
    journal.note(write, Step::Players(new.iter().map(NewPlayer::from).collect())).await
}

/// Whether some player has two of the seats, as after a merge.
pub(super) fn seats_one_twice(players: &[Option<PlayerId>]) -> bool {
    (players.iter().enumerate()).any(|(seat, id)| id.is_some() && players[..seat].contains(id))
}
