//! Which of a file's plays the club already has.

use std::collections::{BTreeSet, HashMap, HashSet};

use duelbook_domain::Placing;
use duelbook_readers::{Digest, History, Play};
use model::{AppResult, ImportId, MatchId, StoredMatch};
use store::imports::source_keys::KnownPlay;
use store::{BATCH_ROWS, ClubWrite};

use super::numbered;
use super::people::People;
use super::titles::Titles;
use crate::import::tally::{Finding, Tally};

/// A play that is new, or whose source has changed.
pub(super) struct Pending<'h> {
    pub index: usize,
    pub play: &'h Play,
    /// The play's own, unless another table's match has that.
    pub key: Digest,
    pub match_id: Option<MatchId>,
    /// The key that it had before its result was mended.
    pub earlier_key: Option<Digest>,
}

/// Counts the plays that the club already has, and gives the rest in the file's order. With them
/// come the first imports of all plays whose keys are known.
pub(super) async fn sort_out<'h>(
    write: &mut ClubWrite,
    history: &'h History,
    people: &People<'_>,
    titles: &Titles,
    tally: &mut Tally,
) -> AppResult<(Vec<Pending<'h>>, BTreeSet<ImportId>)> {
    let has_matches = store::imports::source_keys::may_know_plays(write).await?;
    let (mut pending, mut settled) = (Vec::new(), HashSet::new());
    let mut origins = BTreeSet::new();
    for (first, batch) in (0..).step_by(BATCH_ROWS).zip(history.plays.chunks(BATCH_ROWS)) {
        let known =
            look_up(write, batch.iter().filter(|_| has_matches).map(|play| play.key).collect())
                .await?;
        origins.extend(known.values().filter_map(|it| it.first_import));
        let own = own_matches(write, batch).await?;
        for (index, play) in (first..).zip(batch) {
            let is_same = |own: &StoredMatch| {
                has_same_result(play, own)
                    && titles.is_game_of(play, &own.record)
                    && people.may_be(play, &own.details.players)
            };
            match (known.get(&play.key), own_id(play).and_then(|id| own.get(&id))) {
                (Some(known), _) if play.contents().any(|it| it == known.content) => {
                    tally.unchanged += 1;
                    settled.insert(play.key);
                }
                (None, Some(own)) if is_same(own) => tally.unchanged += 1,
                (None, Some(own)) => {
                    tally.findings.push((index, Finding::DiffersFromOwnMatch(own.id)))
                }
                (known, _) => {
                    pending.push(Pending {
                        index,
                        play,
                        key: play.key,
                        match_id: known.map(|it| it.match_id),
                        earlier_key: None,
                    });
                }
            }
        }
    }
    if has_matches {
        numbered::tell_tables_apart(write, &mut pending, settled, people, tally).await?;
        find_on_other_dates(write, history, &pending, tally).await?;
    }
    Ok((pending, origins))
}

pub(super) async fn look_up(
    write: &mut ClubWrite,
    keys: Vec<Digest>,
) -> AppResult<HashMap<Digest, KnownPlay>> {
    let mut known = HashMap::new();
    for batch in keys.chunks(BATCH_ROWS) {
        known.extend(store::imports::source_keys::plays(write, batch.iter().copied()).await?);
    }
    Ok(known)
}

/// Warns of new plays that the club has under the other reading of their date.
async fn find_on_other_dates(
    write: &mut ClubWrite,
    history: &History,
    pending: &[Pending<'_>],
    tally: &mut Tally,
) -> AppResult<()> {
    let in_file: HashSet<Digest> = history.plays.iter().map(|play| play.key).collect();
    let other_key = |it: &Pending| {
        it.play.key_on_other_date.filter(|key| it.match_id.is_none() && !in_file.contains(key))
    };
    let known = look_up(write, pending.iter().filter_map(other_key).collect()).await?;
    let found =
        pending.iter().filter_map(|it| Some((it.index, known.get(&other_key(it)?)?.match_id)));
    tally.findings.extend(found.map(|(index, id)| (index, Finding::LikeOnOtherDate(id))));
    Ok(())
}

/// The `match` column of a club's CSV export holds its matches' ids.
pub(super) fn own_id(play: &Play) -> Option<MatchId> {
    play.label.as_ref()?.parse().ok()
}

async fn own_matches(
    write: &mut ClubWrite,
    plays: &[Play],
) -> AppResult<HashMap<MatchId, StoredMatch>> {
    let (club_id, ids) = (write.club_id, plays.iter().filter_map(own_id).collect::<Vec<_>>());
    let loaded = store::matches::load_all(write.conn(), club_id, &ids).await?;
    Ok(loaded.into_iter().map(|loaded| (loaded.stored.id, loaded.stored)).collect())
}

fn has_same_result(play: &Play, stored: &StoredMatch) -> bool {
    let sides = stored.record.outcome.as_ref().map_or(&[][..], |outcome| &outcome.sides);
    let is_stored = |placing: &Placing| {
        sides.iter().any(|side| {
            (&side.seats, side.score, Some(side.rank as i32))
                == (&placing.seats, placing.score, placing.rank)
        })
    };
    play.played_on == stored.details.played_on
        && (play.counts == stored.details.counts || sides.is_empty())
        && play.placings.len() == sides.len()
        && play.placings.iter().all(is_stored)
}
