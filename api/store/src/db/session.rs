//! What Duelbook sets on each connection, whatever the defaults of its role or its database.

/// Writes take a lock and then rely on seeing what others have committed. An import or a backup may
/// be one long transaction, and a connection may idle for a night. Only PostgreSQL 17 and later has
/// `transaction_timeout`.
const ALWAYS: &str = "SET default_transaction_isolation = 'read committed'; \
     SET idle_session_timeout = 0; \
     SELECT set_config('transaction_timeout', '0', false) \
     WHERE current_setting('transaction_timeout', true) IS NOT NULL";

/// The key of an advisory lock that is shared by all who use the data. A restore takes it alone.
pub(crate) const IN_USE: &str = "hashtext('duelbook in use')";

/// Nothing may wait, or hold a lock, for ever. Our queries are too short to repay compiling them.
///
/// They all have an index to use. A connection keeps its plans, and one that scans a table because
/// it was tiny would go on scanning it while another club imports a hundred thousand rows.
pub(crate) fn for_requests() -> String {
    format!(
        "{ALWAYS}; SET statement_timeout = '60s'; SET lock_timeout = '30s'; \
         SET idle_in_transaction_session_timeout = '60s'; SET jit = off; \
         SET enable_seqscan = off; {}",
        mark_in_use()
    )
}

pub(crate) fn without_time_limits() -> String {
    format!(
        "{ALWAYS}; SET statement_timeout = 0; SET lock_timeout = 0; \
         SET idle_in_transaction_session_timeout = 0"
    )
}

/// Waits for a restore to end, and keeps the next one away until the connection closes.
pub(crate) fn mark_in_use() -> String {
    format!("SELECT pg_advisory_lock_shared({IN_USE})")
}
