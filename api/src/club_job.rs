//! What commands that work on one club share.

use std::time::Duration;

use anyhow::Context;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use model::ClubId;
use store::{Db, db::migrate};

use super::database::DatabaseArgs;

#[derive(Args)]
pub struct ClubJob {
    /// The club's slug
    #[arg(long)]
    pub club: String,
    #[command(flatten)]
    database: DatabaseArgs,
}

impl ClubJob {
    /// Gives `work` the database and the club's id. A server may be running on it or not.
    pub fn run<T>(
        &self,
        work: impl AsyncFnOnce(&Db, ClubId) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.database.with_existing(async |target| {
            migrate::run(target).await?;
            let db = Db::new(target.clone(), 1);
            let club_id = self.find_club(&db).await?;
            work(&db, club_id).await
        })
    }

    async fn find_club(&self, db: &Db) -> anyhow::Result<ClubId> {
        let found = store::clubs::with_slug(&mut *db.connect().await?, &self.club).await?;
        found.with_context(|| {
            format!("this database has no club `{}`; `duelbook clubs` lists them, and POST /v1/clubs creates one", self.club)
        })
    }
}

/// A bar on standard error, if that is a terminal. It vanishes when it is dropped.
pub fn progress_bar(doing: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::no_length().with_message(doing).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
