use duelbook_readers::Remark;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Import;
use crate::model::{Doubt, MatchId};
use crate::ops::export::format;

/// What an import did. `created`, `updated`, `unchanged` and `skipped` add up to the plays in the
/// file.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportReport {
    /// `csv`, `tsv`, `xlsx`, `bgstats`, `bgg` or `duelbook`.
    pub format: String,
    /// Matches that are new.
    pub created: usize,
    /// Matches that were overwritten, because the source has changed since the last import.
    pub updated: usize,
    /// Plays that the club already has, voided ones too.
    pub unchanged: usize,
    pub players_created: usize,
    /// One for each play that was left out.
    pub skipped: Vec<ImportRemark>,
    /// What was imported but deserves a look.
    pub warnings: Vec<ImportRemark>,
}

/// A place in an imported file, and what there is to say about it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportRemark {
    /// A play's rows or id, a column, or a sheet.
    #[serde(rename = "where")]
    pub place: String,
    /// A sentence for a person.
    pub reason: String,
    /// The club's match that the reason speaks of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_id: Option<MatchId>,
    /// `season_closed`, for that warning. Later releases may add codes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub code: Option<&'static str>,
}

/// What storing a file came to. An `Idempotency-Key` keeps this, so it holds no text of the file.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub(super) created: usize,
    pub(super) updated: usize,
    pub(super) unchanged: usize,
    pub(super) players_created: usize,
    /// Matches whose results were entered or changed within a closed season.
    #[serde(default)]
    pub(super) late: usize,
    /// Each with the index of its play or match in the file.
    pub(super) findings: Vec<(usize, Finding)>,
}

/// What only the club's own records can show about a play.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Finding {
    LikeStored(MatchId),
    ChangedButVoided(MatchId),
    OnePlayerInTwoSeats,
    DiffersFromOwnMatch(MatchId),
}

impl Finding {
    fn skips(self) -> bool {
        matches!(self, Self::OnePlayerInTwoSeats | Self::DiffersFromOwnMatch(_))
    }

    fn at(self, place: String) -> ImportRemark {
        let (match_id, reason) = match self {
            Self::LikeStored(id) => (
                Some(id),
                format!(
                    "It is new, but match {id} has the same date, game and players. \
                     If they are one game, void either."
                ),
            ),
            Self::ChangedButVoided(id) => {
                (Some(id), format!("It has changed, but its match {id} is voided and stays so."))
            }
            Self::OnePlayerInTwoSeats => {
                (None, "Two of its seats are one and the same player of the club.".into())
            }
            Self::DiffersFromOwnMatch(id) => (
                Some(id),
                format!("It is this club's match {id} with another result. Correct that match."),
            ),
        };
        ImportRemark { place, reason, match_id, code: None }
    }
}

impl Import {
    pub fn report(self, tally: Tally) -> ImportReport {
        let Tally { created, updated, unchanged, players_created, late, mut findings } = tally;
        let remarks = |remarks: Vec<Remark>| -> Vec<ImportRemark> {
            let remark = |Remark { place, reason }| ImportRemark {
                place,
                reason,
                match_id: None,
                code: None,
            };
            remarks.into_iter().map(remark).collect()
        };
        let (format, plays, mut skipped, mut warnings) = match self {
            Self::Plays(history) => {
                let format: &str = history.format.into();
                (format, history.plays, remarks(history.skipped), remarks(history.warnings))
            }
            Self::Export(_) => (format::NAME, Vec::new(), Vec::new(), Vec::new()),
        };
        findings.sort_by_key(|(index, _)| *index);
        for (index, finding) in findings {
            let place = plays.get(index).map(|play| play.place.clone());
            let list = if finding.skips() { &mut skipped } else { &mut warnings };
            list.push(finding.at(place.unwrap_or_else(|| format!("/matches/{index}"))));
        }
        warnings.extend((late > 0).then(|| ImportRemark {
            place: "the file".into(),
            reason: format!(
                "Results within a closed season: {late}. They count for all time, but not in that \
                 season's final table unless it is reopened."
            ),
            match_id: None,
            code: Some(Doubt::SeasonClosed.code()),
        }));
        let format = format.to_owned();
        ImportReport { format, created, updated, unchanged, players_created, skipped, warnings }
    }
}
