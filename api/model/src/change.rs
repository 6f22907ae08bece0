//! The entries of a club's feed.

use diesel::Queryable;
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;
use uuid::Uuid;

use super::ids::{ImportId, PlayerId};
use crate::text_column;

/// One entry of the feed. It holds ids and never a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, Queryable)]
pub struct Change {
    pub kind: ChangeKind,
    /// A result's id is its match's.
    pub id: Uuid,
    pub action: ChangeAction,
    /// For a result: the version that the change gave its match.
    #[schema(required)]
    pub version: Option<i32>,
    /// With `merged`: the player who has this one's matches now.
    #[schema(required)]
    pub merged_into: Option<PlayerId>,
    /// Why it changed. Absent in entries that release 0.1.0 wrote.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub cause: Option<Cause>,
    /// With the causes `imported` and `import_undone`: which import.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub import: Option<ImportId>,
    /// With the cause `round_published`: the round's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub round: Option<i32>,
}

/// What changed. A `result` is a finished match that is not voided.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[diesel(sql_type = Text)]
pub enum ChangeKind {
    Player,
    Result,
    Season,
    Ruleset,
    Title,
    Tournament,
    Seating,
}
text_column!(ChangeKind);

/// `changed`: it is new or different, so read it again. `removed`: it was deleted, or the match
/// was voided or reopened. `merged`: the player is gone, into another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[diesel(sql_type = Text)]
pub enum ChangeAction {
    Changed,
    Removed,
    Merged,
}
text_column!(ChangeAction);

/// Why an entry is in the feed. Only `entered` is a new result, and it comes once for a match.
///
/// | Cause | Of | Meaning |
/// |---|---|---|
/// | `entered` | result | The match has its first result. One that had to be confirmed is `entered` when it starts to count. |
/// | `corrected` | result | Its date, players, game, ranks, scores or `counts` differ, or it is finished again after an undo. |
/// | `edited` | result | Something else differs, such as a note. |
/// | `voided` | result | The result is taken out. |
/// | `abandoned` | result | A match is voided while it is running or waits. |
/// | `restored` | result | A voided match is back. |
/// | `reopened` | result, season, tournament | A finished match is running again or waits for numbers or a confirmation, or what was closed is open. |
/// | `unconfirmed` | result | A result that counts nowhere until it is confirmed was entered, changed or taken out. |
/// | `confirmed`, `disputed` | result | A player or a scorer has said so of the result. |
/// | `let_stand` | result | An owner has ended a dispute and changed nothing. |
/// | `rescored` | result | It was judged again under other settings. |
/// | `retitled` | result | Its title was renamed or merged. |
/// | `merged`, `anonymised` | player, result | The player was, or one whom the match names. |
/// | `imported`, `import_undone` | any | `import` says which. |
/// | `closed` | season, tournament | A season has its final table, or a tournament takes no more changes. |
/// | `round_published` | tournament | `round` says which. |
/// | `finished` | tournament | Every round has all its results. |
/// | `winner_changed` | tournament | It was finished, and now has other winners or none. |
/// | `saved` | any but a result | It was made, or changed in another way. |
/// | `deleted` | any but a result | It is gone. |
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Serialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = FeedCause)]
#[diesel(sql_type = Text)]
pub enum Cause {
    Entered,
    Corrected,
    Edited,
    Voided,
    Abandoned,
    Restored,
    Reopened,
    Rescored,
    Retitled,
    Merged,
    Anonymised,
    Imported,
    ImportUndone,
    Closed,
    RoundPublished,
    Finished,
    WinnerChanged,
    Saved,
    Deleted,
    Unconfirmed,
    Confirmed,
    Disputed,
    LetStand,
}
text_column!(Cause);

impl Change {
    pub fn changed(kind: ChangeKind, id: impl Into<Uuid>) -> Self {
        Self {
            kind,
            id: id.into(),
            action: ChangeAction::Changed,
            version: None,
            merged_into: None,
            cause: Some(Cause::Saved),
            import: None,
            round: None,
        }
    }

    pub fn removed(kind: ChangeKind, id: impl Into<Uuid>) -> Self {
        Self { action: ChangeAction::Removed, ..Self::changed(kind, id) }.because(Cause::Deleted)
    }

    pub fn because(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }
}

/// A place in a club's feed: just after the entry `seq`, or at the start for 0. The stamp tells
/// that entry from another with its number, as a restored database would have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Queryable)]
pub struct Cursor {
    pub seq: i64,
    pub stamp: Uuid,
}
