use std::marker::PhantomData;

use diesel::QueryResult;
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::{HasSqlType, Untyped};

/// Fixed SQL with `$n` parameters, prepared once for each connection.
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
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql(self.sql);
        self.parameters.iter().try_for_each(|parameter| parameter.walk_ast(out.reborrow()))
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
        out.push_bind_param_value_only(&self.0)
    }
}
