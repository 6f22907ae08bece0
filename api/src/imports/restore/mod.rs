//! Importing Duelbook's own export, as it was stored.
//!
//! The club need not be empty: what it already has, by id, stays, unless the export has a later
//! change of a match. So a club can be moved on trial, and again for good.

mod check;
mod matches;
mod parse;
mod references;
mod stream;

use indicatif::ProgressBar;
use tokio::sync::mpsc;

use self::matches::Restorer;
use self::parse::Head;
use self::references::References;
use super::report::Tally;
use super::{Upload, parser_failed};
use crate::clubs::ClubWrite;
use crate::http::ApiResult;

/// An export whose matches are still to be read.
pub struct Export {
    upload: Upload,
    head: Head,
}

impl Export {
    /// None for a file of another kind. Blocks.
    pub(super) fn open(upload: &Upload) -> ApiResult<Option<Self>> {
        if !parse::is_export(upload)? {
            return Ok(None);
        }
        Ok(Some(Self { upload: upload.clone(), head: parse::head(upload)? }))
    }

    pub(super) async fn store(
        &self,
        write: &mut ClubWrite,
        progress: &ProgressBar,
    ) -> ApiResult<Tally> {
        let mut restorer = Restorer::new(References::store(write, &self.head).await?);
        let (sender, mut batches) = mpsc::channel(1);
        let (upload, progress) = (self.upload.clone(), progress.clone());
        let parser =
            tokio::task::spawn_blocking(move || parse::matches(&upload, &progress, &sender));
        while let Some(batch) = batches.recv().await {
            restorer.save(write, batch).await?;
        }
        parser.await.map_err(parser_failed)??;
        Ok(restorer.tally)
    }
}
