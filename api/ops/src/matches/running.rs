//! The running matches that this process wrote last, each kept for its next move.

use duelbook_domain::{Basis, Packed, Record, Settings};
use model::{Caller, ClubId, LoadedMatch, MatchId, StoredMatch};
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};
use uuid::Uuid;

const ROOM_BYTES: u64 = 5 << 20;
const WARNING_BYTES: usize = 800;
/// About what a match takes in memory, less its rounds, warnings and notes.
const MATCH_BYTES: u64 = 3 << 10;

pub struct RunningMatches(Cache<(ClubId, MatchId), Box<Remembered>, ByBytes>);

#[derive(Clone)]
struct Remembered {
    /// The write checks the match itself. This covers what else the answer shows, such as names.
    stamp: Uuid,
    /// As text, which takes a tenth of the room.
    basis: Packed,
    /// With an empty basis, and only the text of its position.
    rest: LoadedMatch,
}

#[derive(Clone)]
struct ByBytes;

impl<K> Weighter<K, Box<Remembered>> for ByBytes {
    fn weight(&self, _: &K, kept: &Box<Remembered>) -> u64 {
        let LoadedMatch { stored, rounds, .. } = &kept.rest;
        let rounds = rounds.iter().map(|round| round.get().len());
        let warnings = stored.record.warnings.iter().map(|_| WARNING_BYTES);
        let notes = stored.details.notes.iter().chain(stored.disputes.iter().map(|it| &it.reason));
        let notes = notes.map(String::len);
        MATCH_BYTES + rounds.chain(warnings).chain(notes).sum::<usize>() as u64
    }
}

impl Default for RunningMatches {
    fn default() -> Self {
        let mut options = OptionsBuilder::new();
        options
            .weight_capacity(ROOM_BYTES)
            .estimated_items_capacity((ROOM_BYTES / MATCH_BYTES) as usize);
        // Each entry is used once, so the oldest must go first. With the usual room for favourites,
        // abandoned matches would stay in it for good.
        let options =
            options.shards(1).hot_allocation(0.01).build().expect("both capacities are given");
        Self(Cache::with_options(options, ByBytes, Default::default(), Default::default()))
    }
}

impl RunningMatches {
    /// Keeps a match if it is running. It must be committed.
    pub fn remember(&self, caller: Caller, loaded: &LoadedMatch) {
        let LoadedMatch { stored, players, rounds, .. } = loaded;
        let StoredMatch { record, details, .. } = stored;
        if record.is_over() {
            return;
        }
        let running = Record {
            game: record.game.clone(),
            title: record.title.clone(),
            basis: Basis { setup: None, settings: Settings::default(), rules_version: 0 },
            position: record.position.as_ref().map(Packed::of),
            warnings: record.warnings.clone(),
            state: None,
            sheet: None,
            placings: None,
            needs: Vec::new(),
            outcome: None,
            figures: Vec::new(),
            ..*record
        };
        let (details, disputes) = (details.clone(), stored.disputes.clone());
        let stored = StoredMatch { record: running, details, disputes, ..*stored };
        let rest = LoadedMatch {
            stored,
            players: players.clone(),
            rounds: rounds.clone(),
            upsets: Vec::new(),
            ..*loaded
        };
        let kept = Remembered { stamp: caller.stamp, basis: Packed::of(&record.basis), rest };
        self.0.insert((caller.club_id, loaded.stored.id), Box::new(kept));
    }

    /// None also for a copy that is known to be out of date, as by the version that was `seen`.
    pub(super) fn take(
        &self,
        caller: Caller,
        id: MatchId,
        seen: Option<i32>,
    ) -> Option<LoadedMatch> {
        let Remembered { stamp, basis, mut rest } = *self.0.remove(&(caller.club_id, id))?.1;
        if stamp != caller.stamp || seen.is_some_and(|seen| seen != rest.stored.version) {
            return None;
        }
        rest.stored.record.basis = basis.unpack().ok()?;
        Some(rest)
    }
}
