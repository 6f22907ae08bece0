//! A connection, which knows for whose eyes it reads.

use std::ops::{Deref, DerefMut};

use diesel_async::AsyncPgConnection;
use diesel_async::pooled_connection::deadpool::Object;

/// Who will see what is read. The store gives the public no hidden name, so no layer above it has
/// one to leak, sort by or search in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Audience {
    /// Visitors, embedded standings and webhooks.
    Public,
    /// Those who hold a token of the club, and the server's operator.
    Club,
}

pub struct Connection {
    pub(super) postgres: Object<AsyncPgConnection>,
    pub(super) audience: Audience,
}

impl Connection {
    pub(crate) fn audience(&self) -> Audience {
        self.audience
    }

    /// The first argument of the SQL function `seen_name`.
    pub(crate) fn sees_hidden_names(&self) -> bool {
        self.audience == Audience::Club
    }
}

impl Deref for Connection {
    type Target = AsyncPgConnection;

    fn deref(&self) -> &AsyncPgConnection {
        &self.postgres
    }
}

impl DerefMut for Connection {
    fn deref_mut(&mut self) -> &mut AsyncPgConnection {
        &mut self.postgres
    }
}
