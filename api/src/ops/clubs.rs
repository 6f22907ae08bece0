//! Founding a club.

use crate::model::{AppResult, Club, Role, Secret};
use crate::store::{self, Db};

/// Stores the club with its first owner's token, and gives that token's secret.
pub async fn create(db: &Db, club: &Club) -> AppResult<Secret> {
    let mut write = store::clubs::create(db, club).await?;
    let (_, secret) = store::tokens::create(&mut write, "First owner", Role::Owner, None).await?;
    write.commit().await?;
    Ok(secret)
}
