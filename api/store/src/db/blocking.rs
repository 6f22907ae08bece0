//! A connection of its own, with no time limits, for migrations, backups and restores.

use anyhow::{anyhow, bail};
use diesel::connection::SimpleConnection;
use diesel::sql_types::Text;
use diesel::{QueryResult, QueryableByName, RunQueryDsl, sql_query};
use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;

use super::session;
use crate::postgres::Target;

pub(crate) type Blocking = AsyncConnectionWrapper<AsyncPgConnection>;

/// Connects, and does the work on a thread that may block, as diesel's migration harness does.
pub(crate) async fn run<T: Send + 'static>(
    target: &Target,
    work: impl FnOnce(&mut Blocking) -> anyhow::Result<T> + Send + 'static,
) -> anyhow::Result<T> {
    let unreachable =
        |cause: String| anyhow!("{cause}; check DATABASE_URL, and that this PostgreSQL is running");
    // Every command starts here, so nothing has yet been set on a session that is not ours.
    if target.shares_sessions().await.map_err(unreachable)? {
        bail!(
            "DATABASE_URL leads to a pooler in transaction or statement mode, where the settings, \
             locks and prepared statements of Duelbook's sessions would go astray; connect to \
             PostgreSQL directly, or through the pooler with pool_mode = session"
        );
    }
    let conn = target.connect().await.map_err(|cause| unreachable(cause.to_string()))?;
    let work = move || {
        let mut conn = Blocking::from(conn);
        conn.batch_execute(&session::without_time_limits())?;
        work(&mut conn)
    };
    tokio::task::spawn_blocking(work).await?
}

/// The rows of a query whose one column is called `text`.
pub(crate) fn texts(conn: &mut Blocking, sql: &str) -> QueryResult<Vec<String>> {
    #[derive(QueryableByName)]
    struct Row {
        #[diesel(sql_type = Text)]
        text: String,
    }
    Ok(sql_query(sql).load::<Row>(conn)?.into_iter().map(|row| row.text).collect())
}
