//! The entries of a club's feed.

use diesel::Queryable;
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;
use uuid::Uuid;

use super::ids::PlayerId;
use crate::model::text_column;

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

impl Change {
    pub fn changed(kind: ChangeKind, id: impl Into<Uuid>) -> Self {
        Self {
            kind,
            id: id.into(),
            action: ChangeAction::Changed,
            version: None,
            merged_into: None,
        }
    }

    pub fn removed(kind: ChangeKind, id: impl Into<Uuid>) -> Self {
        Self { action: ChangeAction::Removed, ..Self::changed(kind, id) }
    }
}

/// A place in a club's feed: just after the entry `seq`, or at the start for 0. The stamp tells
/// that entry from another with its number, as a restored database would have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Queryable)]
pub struct Cursor {
    pub seq: i64,
    pub stamp: Uuid,
}
