//! What storing a file came to.

use chrono::NaiveDate;
use duelbook_messages::{Message, msg};
use model::{ImportId, MatchId, PlayerId, TitleId};
use serde::{Deserialize, Serialize};

/// A report names no more new players, new titles or overwritten matches than this.
pub(super) const MOST_NAMED: usize = 500;

/// An `Idempotency-Key` keeps this, so it holds no text of the file.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub(super) id: Option<ImportId>,
    pub(super) created: usize,
    pub(super) updated: usize,
    pub(super) unchanged: usize,
    pub(super) players_created: usize,
    /// Matches whose results were entered or changed within a closed season.
    pub(super) late: usize,
    /// Matches that were stored with the warning `unusual_date`.
    pub(super) unusual_dates: usize,
    /// Names that `players` maps, and that are another player's in the club.
    pub(super) mapped_members: usize,
    /// The first and the last day of the file's plays.
    pub(super) days: Option<(NaiveDate, NaiveDate)>,
    pub(super) new_players: Vec<PlayerId>,
    pub(super) new_titles: Vec<TitleId>,
    /// The club's player for each of the file's people.
    pub(super) players: Vec<Option<PlayerId>>,
    /// The club's players who were taken for another club's because of their names.
    pub(super) namesakes: Vec<PlayerId>,
    /// Those who took an export's later name.
    pub(super) renamed: Vec<PlayerId>,
    /// An import of the same bytes, of which this one has made other matches.
    pub(super) read_otherwise_by: Option<ImportId>,
    /// The indices of an export's tournaments that were left out, since the club has them closed.
    pub(super) closed_tournaments: Vec<usize>,
    /// These two have the index of a play or match in the file.
    pub(super) overwritten: Vec<(usize, MatchId)>,
    pub(super) findings: Vec<(usize, Finding)>,
}

impl Tally {
    pub(super) fn note_day(&mut self, day: NaiveDate) {
        self.days =
            Some(self.days.map_or((day, day), |(first, last)| (first.min(day), last.max(day))));
    }

    pub(super) fn note_overwritten(&mut self, index: usize, id: MatchId) {
        self.updated += 1;
        self.overwritten.extend((self.updated <= MOST_NAMED).then_some((index, id)));
    }
}

/// What only the club's own records can show about a play.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Finding {
    LikeStored(MatchId),
    LikeOnOtherDate(MatchId),
    NumberOfOtherPlayers(MatchId),
    ChangedButVoided(MatchId),
    ChangedInBothClubs(MatchId),
    OnePlayerInTwoSeats,
    DiffersFromOwnMatch(MatchId),
    LeavesItsTable(MatchId),
    TournamentClosed(MatchId),
}

impl Finding {
    pub(super) fn skips(self) -> bool {
        matches!(
            self,
            Self::OnePlayerInTwoSeats
                | Self::DiffersFromOwnMatch(_)
                | Self::LeavesItsTable(_)
                | Self::TournamentClosed(_)
        )
    }

    /// The match that it speaks of, and a sentence for a person.
    pub(super) fn told(self) -> (Option<MatchId>, Message) {
        let (id, reason) = match self {
            Self::OnePlayerInTwoSeats => {
                return (None, msg!("import-one-player-twice"));
            }
            Self::LikeStored(id) => (id, msg!("import-like-stored", id)),
            Self::LikeOnOtherDate(id) => (id, msg!("import-like-on-other-date", id)),
            Self::NumberOfOtherPlayers(id) => (id, msg!("import-number-of-other-players", id)),
            Self::ChangedButVoided(id) => (id, msg!("import-changed-but-voided", id)),
            Self::ChangedInBothClubs(id) => (id, msg!("import-changed-in-both", id)),
            Self::LeavesItsTable(id) => (id, msg!("import-leaves-its-table", id)),
            Self::TournamentClosed(id) => (id, msg!("tournament-game-stays")),
            Self::DiffersFromOwnMatch(id) => (id, msg!("import-differs-from-own", id)),
        };
        (Some(id), reason)
    }
}
