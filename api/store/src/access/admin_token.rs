use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use model::{AppResult, Secret, SecretHash};

use crate::Connection;
use crate::schema::admin_token;

/// Where this process finds the admin token.
#[derive(Debug, Clone, Copy)]
pub enum AdminToken {
    /// In its configuration. A stored one is then not accepted.
    Configured(SecretHash),
    /// In the database, so that a reset holds at once on every process.
    Stored,
}

impl AdminToken {
    /// Stores a new admin token if there is none, and gives it.
    pub async fn create_if_missing(conn: &mut Connection) -> AppResult<Option<Secret>> {
        let secret = Secret::generate()?;
        let created = diesel::insert_into(admin_token::table)
            .values(admin_token::hash.eq(secret.hash().as_bytes()))
            .on_conflict_do_nothing()
            .execute(conn)
            .await?;
        Ok((created == 1).then_some(secret))
    }

    /// Replaces the stored admin token.
    pub async fn reset(conn: &mut Connection) -> AppResult<Secret> {
        let secret = Secret::generate()?;
        let hash = secret.hash();
        diesel::insert_into(admin_token::table)
            .values(admin_token::hash.eq(hash.as_bytes()))
            .on_conflict(admin_token::only_one)
            .do_update()
            .set(admin_token::hash.eq(hash.as_bytes()))
            .execute(conn)
            .await?;
        Ok(secret)
    }
}
