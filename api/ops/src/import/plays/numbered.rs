//! Each table of a club may number its own matches, so one number, date and game can be several
//! matches. They have the keys `key`, `key.nth(2)` and so on, and are told apart by their players.

use std::collections::{HashMap, HashSet};

use duelbook_domain::names::Directory;
use duelbook_readers::Digest;
use model::{AppResult, MatchId, PlayerRef};
use store::imports::source_keys::KnownPlay;
use store::{BATCH_ROWS, ClubWrite};

use super::known::{Pending, look_up};
use super::people::People;
use crate::import::tally::{Finding, Tally};

/// Undoing imports leaves gaps among a number's keys. This many in a row are looked past.
const LONGEST_GAP: u32 = 8;
/// A changed play is compared with no more of its number's matches than this.
const MOST_COMPARED: usize = 64;

fn nth_key(shared: Digest, nth: u32) -> Digest {
    if nth == 1 { shared } else { shared.nth(nth) }
}

/// Gives each numbered play the key and match that are its own, and takes out those that turn out
/// to be unchanged. `taken` has the keys of plays that are settled already.
pub(super) async fn tell_tables_apart(
    write: &mut ClubWrite,
    pending: &mut Vec<Pending<'_>>,
    mut taken: HashSet<Digest>,
    people: &People<'_>,
    tally: &mut Tally,
) -> AppResult<()> {
    let days: HashSet<_> = pending
        .iter()
        .filter(|it| it.play.label_key.is_some())
        .map(|it| it.play.played_on)
        .collect();
    let days = store::imports::source_keys::days_with_matches(write, days).await?;
    let may_be_stored = |it: &&Pending| it.match_id.is_some() || days.contains(&it.play.played_on);
    let stored = stored_under(
        write,
        pending.iter().filter(may_be_stored).filter_map(|it| it.play.label_key).collect(),
    )
    .await?;
    if stored.is_empty() {
        return Ok(());
    }

    let mut by_content: HashMap<(Digest, Digest), Vec<Digest>> = HashMap::new();
    for (shared, matches) in &stored {
        for (key, known) in matches.iter().filter(|(key, _)| !taken.contains(key)) {
            by_content.entry((*shared, known.content)).or_default().push(*key);
        }
    }
    pending.retain(|Pending { play, .. }| {
        let same = play
            .contents()
            .find_map(|content| by_content.get_mut(&(play.label_key?, content))?.pop());
        tally.unchanged += usize::from(same.is_some());
        taken.extend(same);
        same.is_none()
    });

    let open = stored.values().flatten().filter(|(key, _)| !taken.contains(key));
    let seated =
        players_of(write, &open.map(|(_, known)| known.match_id).collect::<Vec<_>>()).await?;
    let in_use: HashSet<Digest> = stored.values().flatten().map(|(key, _)| *key).collect();
    let mut next_free: HashMap<Digest, u32> = HashMap::new();
    for it in pending {
        let Some((shared, matches)) = it.play.label_key.and_then(|key| stored.get_key_value(&key))
        else {
            continue;
        };
        let open = matches[..matches.len().min(MOST_COMPARED)]
            .iter()
            .filter(|(key, _)| !taken.contains(key));
        let compared = open.filter_map(|(key, known)| {
            Some((Likeness::of(it, people, seated.get(&known.match_id)?), *key, known.match_id))
        });
        match compared.rev().max_by_key(|(likeness, ..)| *likeness) {
            Some((likeness, key, id)) if likeness.is_same_table => {
                (it.key, it.match_id) = (key, Some(id))
            }
            nearest => {
                let nth = next_free.entry(*shared).or_insert(1);
                while in_use.contains(&nth_key(*shared, *nth)) {
                    *nth += 1;
                }
                (it.key, it.match_id) = (nth_key(*shared, *nth), None);
                *nth += 1;
                let partly = nearest.filter(|(likeness, ..)| likeness.shared > 0);
                tally
                    .findings
                    .extend(partly.map(|(.., id)| (it.index, Finding::NumberOfOtherPlayers(id))));
            }
        }
        taken.insert(it.key);
    }
    Ok(())
}

/// For each shared key that the club has matches under, their keys in order.
async fn stored_under(
    write: &mut ClubWrite,
    shared: HashSet<Digest>,
) -> AppResult<HashMap<Digest, Vec<(Digest, KnownPlay)>>> {
    let (mut stored, mut open) = (HashMap::<Digest, Vec<_>>::new(), Vec::from_iter(shared));
    let mut numbers = 1..=LONGEST_GAP;
    while !open.is_empty() {
        let keys_of = |shared: Digest| numbers.clone().map(move |nth| nth_key(shared, nth));
        let mut go_on = Vec::new();
        for batch in open.chunks(BATCH_ROWS / LONGEST_GAP as usize) {
            let known =
                look_up(write, batch.iter().flat_map(|shared| keys_of(*shared)).collect()).await?;
            for shared in batch.iter().filter(|_| !known.is_empty()) {
                let found: Vec<_> =
                    keys_of(*shared).filter_map(|key| Some((key, *known.get(&key)?))).collect();
                if !found.is_empty() {
                    stored.entry(*shared).or_default().extend(found);
                    go_on.push(*shared);
                }
            }
        }
        (open, numbers) = (go_on, numbers.end() + 1..=2 * numbers.end());
    }
    Ok(stored)
}

async fn players_of(
    write: &mut ClubWrite,
    ids: &[MatchId],
) -> AppResult<HashMap<MatchId, Vec<PlayerRef>>> {
    let (club_id, mut seated) = (write.club_id, HashMap::new());
    for batch in ids.chunks(BATCH_ROWS) {
        let loaded = store::matches::load_all(write.conn(), club_id, batch).await?;
        seated.extend(
            loaded.into_iter().map(|it| (it.stored.id, it.players.into_iter().flatten().collect())),
        );
    }
    Ok(seated)
}

/// How far a play's players are a match's. The greater is the likelier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_same_table: bool,
    shared: usize,
}

impl Likeness {
    /// A name that is nearly one of the match's counts as that name mended.
    fn of(pending: &Pending, people: &People, stored: &[PlayerRef]) -> Self {
        let seated: Vec<_> = people.named_seats_of(pending.play).collect();
        let gone = stored.iter().filter(|player| seated.iter().all(|(id, _)| *id != player.id));
        let gone: Directory<_> = gone.map(|player| (&player.name, player.id)).collect();
        let is_shared = |(id, name): &&(_, &str)| {
            stored.iter().any(|it| it.id == *id) || gone.nearest(name).is_some()
        };
        let (shared, most) =
            (seated.iter().filter(is_shared).count(), seated.len().max(stored.len()));
        // Where only guests sat, or a guest has been given a name, nobody has left.
        let has_lost_nobody = shared >= stored.len();
        Self { is_same_table: has_lost_nobody || 2 * shared > most, shared }
    }
}
