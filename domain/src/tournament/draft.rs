//! Whether a draft is still the round that would be paired now.

use duelbook_messages::{Message, msg};

use super::standings::Exact;
use super::{Entrant, Format, Pairing, Progress, Tournament};

impl Tournament {
    /// Why a round has to be paired again before it is published, if it has to.
    pub fn why_outdated(&self, round: usize) -> Option<Message> {
        let (draft, round) = (&self.rounds[round], round + 1);
        if draft.published || self.rules.format.is_knockout() {
            return None;
        }
        let mut missing = self.active();
        missing.retain(|entrant| !draft.named().any(|named| named == *entrant));
        if !missing.is_empty() {
            let (names, count) = (self.names(&missing), missing.len());
            return Some(msg!("tournament-entered-after-draft", names, count, round));
        }
        let placed = draft.seated().chain(draft.byes.iter().chain(&draft.excused).copied());
        let has_left = |&e: &Entrant| self.entrants[e].withdrawn && !draft.absent.contains(&e);
        let left: Vec<Entrant> = placed.filter(has_left).collect();
        if !left.is_empty() {
            let (names, count) = (self.names(&left), left.len());
            return Some(msg!("tournament-withdrew-after-draft", names, count, round));
        }
        let merits = self.merits(&self.progress());
        let have_changed = draft.paired_by.iter().zip(merits).any(|(then, now)| *then != now);
        have_changed.then(|| msg!("tournament-corrected-after-draft", round))
    }

    /// By entrant, what the next round is paired by: in a Swiss their points in millionths, and with
    /// `by_points` their rank. Empty where pairing needs no results.
    pub(super) fn merits(&self, progress: &Progress) -> Vec<i64> {
        if self.rules.format == Format::Swiss {
            let millionths = |points: Exact| (points * 1_000_000).to_integer() as i64;
            return self.points(progress).into_iter().map(millionths).collect();
        }
        if self.rules.pairing != Some(Pairing::ByPoints) {
            return Vec::new();
        }
        let mut ranks = vec![0; self.entrants.len()];
        self.standings(progress).iter().for_each(|row| ranks[row.entrant] = row.rank as i64);
        ranks
    }
}
