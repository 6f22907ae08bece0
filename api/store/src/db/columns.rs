//! Column types of our own.

use std::fmt::Debug;

use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::pg::{Pg, PgValue};
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::{self, Array, Nullable};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A `json` column, read and written as `T`.
#[derive(Debug, Clone, PartialEq, AsExpression, FromSqlRow)]
#[diesel(sql_type = sql_types::Json)]
pub struct Json<T>(pub T);

impl<T: DeserializeOwned> FromSql<sql_types::Json, Pg> for Json<T> {
    fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
        Ok(Self(serde_json::from_slice(value.as_bytes())?))
    }
}

impl<T: Serialize + Debug> ToSql<sql_types::Json, Pg> for Json<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
        serde_json::to_writer(out, &self.0)?;
        Ok(IsNull::No)
    }
}

/// An array column that holds no nulls. diesel cannot know that of any array, and so asks for
/// `Vec<Option<T>>`.
#[derive(Debug, Clone, PartialEq, FromSqlRow)]
pub struct List<T>(pub Vec<T>);

impl<SqlType, T: FromSql<SqlType, Pg>> FromSql<Array<Nullable<SqlType>>, Pg> for List<T> {
    fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
        FromSql::<Array<SqlType>, Pg>::from_sql(value).map(Self)
    }
}
