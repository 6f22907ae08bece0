//! What a failed statement means for its request.

use diesel::result::{DatabaseErrorKind, Error};
use duelbook_messages::msg;

use crate::AppError;

/// Whether a statement failed on the named constraint.
pub fn violates(error: &Error, constraint: &str) -> bool {
    matches!(error, Error::DatabaseError(_, info) if info.constraint_name() == Some(constraint))
}

impl From<Error> for AppError {
    fn from(error: Error) -> Self {
        match error {
            _ if is_temporary(&error) => Self::unavailable(error),
            _ if lacks_its_club(&error) => Self::not_found(msg!("no-such-club")),
            _ if is_beyond_the_calendar(&error) => {
                Self::malformed(msg!("problem-date-beyond-calendar"))
            }
            _ => Self::internal(error),
        }
    }
}

/// Whether PostgreSQL was given a day that it cannot hold, as by a cursor that a client has made up.
fn is_beyond_the_calendar(error: &Error) -> bool {
    matches!(error, Error::DatabaseError(_, info) if info.sqlstate().is_some_and(|it| it.as_str() == "22008"))
}

/// Whether a row was written for a club that has been erased since its request came in.
fn lacks_its_club(error: &Error) -> bool {
    let Error::DatabaseError(DatabaseErrorKind::ForeignKeyViolation, info) = error else {
        return false;
    };
    info.table_name().is_some_and(|table| violates(error, &format!("{table}_club_id_fkey")))
}

/// Whether the same request may well succeed in a moment.
pub fn is_temporary(error: &Error) -> bool {
    // Connection, rollback, resources, lock time-out, operator intervention, idle time-out.
    const STATES: [&str; 6] = ["08", "40", "53", "55P03", "57", "25P03"];
    use DatabaseErrorKind::{ClosedConnection, ReadOnlyTransaction, UnableToSendCommand};
    match error {
        Error::DatabaseError(ClosedConnection | ReadOnlyTransaction | UnableToSendCommand, _) => {
            true
        }
        Error::DatabaseError(_, info) => info
            .sqlstate()
            .is_some_and(|state| STATES.iter().any(|class| state.as_str().starts_with(class))),
        Error::RollbackErrorOnCommit { commit_error, .. } => is_temporary(commit_error),
        _ => false,
    }
}
