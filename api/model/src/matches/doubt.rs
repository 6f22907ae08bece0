//! The warnings that a match of any game can get from its club.

use chrono::{Datelike, NaiveDate};
use duelbook_domain::Warning;
use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};
use utoipa::ToSchema;

use crate::TournamentId;

/// A reason to look at a match twice. `PossibleDuplicate` and `SeasonClosed` depend on more than
/// the match, and are worked out when it is read. The last three are about what one change
/// did to a tournament, and come only in the answer to it. The others are stored with the match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Doubt {
    PossibleDuplicate,
    UnusualDate,
    ArchivedPlayer,
    SimilarTitle,
    SeasonClosed,
    WinnerChanged,
    BracketConflict,
    QualifiersChanged,
}

const FIRST_USUAL_YEAR: i32 = 1950;

impl Doubt {
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn warning(self, message: Message) -> Warning {
        Warning { code: self.code().into(), move_index: None, message }
    }

    pub fn is(self, warning: &Warning) -> bool {
        warning.code == self.code()
    }

    /// The warning for a day that is more likely a slip than true, if it is one.
    pub fn about_date(played_on: NaiveDate, today: NaiveDate) -> Option<Warning> {
        let is_unusual = played_on > today || played_on.year() < FIRST_USUAL_YEAR;
        is_unusual.then(|| Self::of_unusual_date(played_on))
    }

    pub(super) fn of_unusual_date(date: NaiveDate) -> Warning {
        Self::UnusualDate.warning(match date.year() {
            ..FIRST_USUAL_YEAR => msg!("match-date-early", date, limit = FIRST_USUAL_YEAR),
            _ => msg!("match-date-in-future", date),
        })
    }
}

/// Something to know about a change as a whole.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct ReportWarning {
    /// `season_closed`, `winner_changed`, `bracket_conflict` or `qualifiers_changed`. Later releases
    /// may add codes.
    pub code: String,
    pub message: Message,
    /// The tournament that it is about, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament_id: Option<TournamentId>,
}

impl ReportWarning {
    pub fn about_tournament(id: TournamentId, doubt: Doubt, message: Message) -> Self {
        Self { code: doubt.code().into(), message, tournament_id: Some(id) }
    }

    pub fn season_closed() -> Self {
        let message = msg!("match-report-season-closed");
        Self { code: Doubt::SeasonClosed.code().into(), message, tournament_id: None }
    }
}
