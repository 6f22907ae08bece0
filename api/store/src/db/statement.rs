use std::marker::PhantomData;

use diesel::QueryResult;
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::result::Error;
use diesel::serialize::ToSql;
use diesel::sql_types::{HasSqlType, Untyped};

/// Fixed SQL with `$n` parameters, prepared once for each connection. It has no other `$`.
///
/// `diesel::sql_query` has PostgreSQL parse and plan its text on every call, which costs more
/// than a short statement itself. Use this where diesel's query builder cannot say it.
pub struct Statement<'a> {
    sql: &'static str,
    parameters: Vec<Box<dyn QueryFragment<Pg> + Send + Sync + 'a>>,
}

impl<'a> Statement<'a> {
    pub fn new(sql: &'static str) -> Self {
        Self { sql, parameters: Vec::new() }
    }

    /// Gives the next parameter its value.
    pub fn bind<SqlType: 'a, T>(mut self, value: T) -> Self
    where
        Pg: HasSqlType<SqlType>,
        T: ToSql<SqlType, Pg> + Send + Sync + 'a,
    {
        self.parameters.push(Box::new(Parameter(value, PhantomData::<fn() -> SqlType>)));
        self
    }
}

impl QueryFragment<Pg> for Statement<'_> {
    /// diesel numbers parameters as it meets them. So each is bound where it first stands, and
    /// referred to by diesel's number from then on.
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        let mut pieces = self.sql.split('$');
        out.push_sql(pieces.next().unwrap_or_default());
        let mut met = Vec::with_capacity(self.parameters.len());
        for piece in pieces {
            let rest = piece.trim_start_matches(|digit: char| digit.is_ascii_digit());
            let number = &piece[..piece.len() - rest.len()];
            if let Some(place) = met.iter().position(|earlier| *earlier == number) {
                out.push_sql(&format!("${}", place + 1));
            } else {
                self.parameter(number)?.walk_ast(out.reborrow())?;
                met.push(number);
            }
            out.push_sql(rest);
        }
        Ok(())
    }
}

impl Statement<'_> {
    fn parameter(&self, number: &str) -> QueryResult<&dyn QueryFragment<Pg>> {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match index.and_then(|index| self.parameters.get(index)) {
            Some(parameter) => Ok(&**parameter),
            None => Err(Error::QueryBuilderError(format!("${number} has no value").into())),
        }
    }
}

impl QueryId for Statement<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl Query for Statement<'_> {
    type SqlType = Untyped;
}

impl diesel::query_dsl::RunQueryDslSupport for Statement<'_> {}

struct Parameter<T, SqlType>(T, PhantomData<fn() -> SqlType>);

impl<T: ToSql<SqlType, Pg>, SqlType> QueryFragment<Pg> for Parameter<T, SqlType>
where
    Pg: HasSqlType<SqlType>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_bind_param(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use diesel::sql_types::{Int4, Text};

    use super::*;

    #[test]
    fn parameters_may_repeat_and_stand_in_any_order() {
        let statement = Statement::new("SELECT $2, $1 + $1, $2::text");
        let statement = statement.bind::<Int4, _>(7).bind::<Text, _>("owl");
        assert_eq!(
            diesel::debug_query::<Pg, _>(&statement).to_string(),
            r#"SELECT $1, $2 + $2, $1::text -- binds: ["owl", 7]"#
        );
    }
}
