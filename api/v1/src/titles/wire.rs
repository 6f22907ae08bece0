use chrono::{DateTime, Utc};
use duelbook_domain::Wins;
use duelbook_domain::games::other::Pad;
use http::list;
use model::{Title, TitleId};
use ops::rescore::TitleRescoreReport;
use ops::titles::ChangedTitle;
use serde::{Deserialize, Serialize};
use store::titles::ListedTitle;
use utoipa::ToSchema;

/// A game that a club plays and Duelbook has no rules for. Its matches are of the game `other`.
#[derive(Serialize, ToSchema)]
pub struct ClubTitle {
    pub id: TitleId,
    pub name: String,
    pub wins: Wins,
    /// Absent if it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pad: Option<Pad>,
    /// How many matches it has, without voided ones.
    pub matches: i64,
    /// Names that also find it, such as those from before a rename or a merge.
    pub other_names: Vec<String>,
    pub created_at: DateTime<Utc>,
    /// Only in the answer to a merge or to a change of `wins`: the matches that were ranked again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub rescore: Option<TitleRescoreReport>,
}

impl From<ListedTitle> for ClubTitle {
    fn from(ListedTitle { title, other_names, matches }: ListedTitle) -> Self {
        let Title { id, name, wins, pad, created_at, .. } = title;
        Self { id, name, wins, pad, matches, other_names, created_at, rescore: None }
    }
}

impl From<ChangedTitle> for ClubTitle {
    fn from(ChangedTitle { title, rescore }: ChangedTitle) -> Self {
        Self { rescore, ..title.into() }
    }
}

list!(
    /// Titles, in the alphabetical order of the request's language.
    ClubTitleList of ClubTitle
);

/// A title to add.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTitle {
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// `highest` if left out. A pad `by_round` requires it.
    pub wins: Option<Wins>,
    pub pad: Option<Pad>,
}

/// The title that stays in a merge.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TitleMergeTarget {
    /// Its id.
    pub into: TitleId,
}
