use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::{self, Array, Int4, Nullable, Text};
use diesel::{Queryable, Selectable};
use diesel_async::RunQueryDsl;
use serde::Serialize;
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::db::schema::changes;
use crate::db::{Connection, Statement, text_column};
use crate::http::ApiResult;

/// One entry of the feed. It holds ids and never a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, Queryable, Selectable)]
#[diesel(table_name = changes)]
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
    pub merged_into: Option<Uuid>,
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
    pub fn changed(kind: ChangeKind, id: Uuid) -> Self {
        Self { kind, id, action: ChangeAction::Changed, version: None, merged_into: None }
    }

    pub fn removed(kind: ChangeKind, id: Uuid) -> Self {
        Self { action: ChangeAction::Removed, ..Self::changed(kind, id) }
    }
}

const PUBLISH: &str = "
    WITH head AS (
        UPDATE feeds SET seq = seq + cardinality($3), stamp = $2 WHERE club_id = $1
        RETURNING seq - cardinality($3) AS seq_before
    )
    INSERT INTO changes (club_id, seq, stamp, kind, id, action, version, merged_into)
    SELECT $1, seq_before + place, $2, kind, id, action, version, merged_into
    FROM head, unnest($3, $4, $5, $6, $7)
        WITH ORDINALITY AS change (kind, id, action, version, merged_into, place)";

/// Locks the club's feed until the transaction ends, so this must be its last statement.
pub async fn publish(conn: &mut Connection, club_id: Uuid, changes: &[Change]) -> ApiResult<()> {
    fn column<T>(changes: &[Change], field: fn(&Change) -> T) -> Vec<T> {
        changes.iter().map(field).collect()
    }
    Statement::new(PUBLISH)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<sql_types::Uuid, _>(Uuid::new_v4())
        .bind::<Array<Text>, _>(column(changes, |change| change.kind))
        .bind::<Array<sql_types::Uuid>, _>(column(changes, |change| change.id))
        .bind::<Array<Text>, _>(column(changes, |change| change.action))
        .bind::<Array<Nullable<Int4>>, _>(column(changes, |change| change.version))
        .bind::<Array<Nullable<sql_types::Uuid>>, _>(column(changes, |change| change.merged_into))
        .execute(conn)
        .await?;
    Ok(())
}
