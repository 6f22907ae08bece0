//! Bringing a club's history in: plays from other trackers, or Duelbook's own export.
//!
//! An import is one transaction, which holds the club's lock and writes in batches. Files are
//! parsed on blocking threads.

mod from_export;
mod options;
mod plays;
mod redaction;
mod report;
mod roster;
mod upload;

use diesel_async::SimpleAsyncConnection;
use duelbook_domain::Judgement;
use indicatif::ProgressBar;

use self::report::Tally;
use crate::model::{Action, AppError, AppResult, Code, Details, Revision, StoredMatch};
use crate::store::{self, ClubWrite};

pub use from_export::ExportSchemas;
pub use options::ImportOptions;
pub use report::ImportReport;
pub use upload::Upload;

/// A file that has been read as far as can be done without the club.
pub enum Import {
    Plays(duelbook_readers::History),
    Export(from_export::Export),
}

impl Import {
    pub async fn read(
        upload: Upload,
        options: &ImportOptions,
        schemas: &'static ExportSchemas,
    ) -> AppResult<Self> {
        let options = options.for_readers()?;
        let read = tokio::task::spawn_blocking(move || {
            if let Some(export) = from_export::Export::open(&upload, schemas)? {
                return Ok(Self::Export(export));
            }
            duelbook_readers::read(&upload.contents()?, &options).map(Self::Plays).map_err(invalid)
        });
        read.await.map_err(parser_failed)?
    }

    /// Writes what is new or changed. The caller has the club's lock, and commits unless it is a
    /// dry run.
    pub async fn store(&self, write: &mut ClubWrite, progress: &ProgressBar) -> AppResult<Tally> {
        let tally = match self {
            Self::Plays(history) => plays::store(write, history, progress).await,
            Self::Export(export) => export.store(write, progress).await,
        }?;
        Ok(Tally { late: store::matches::late_count(write).await?, ..tally })
    }
}

fn invalid(cause: impl ToString) -> AppError {
    AppError::new(Code::InvalidImport, cause.to_string())
}

/// A library that panics on a damaged file has found the file's fault, not the server's.
fn parser_failed(panic: tokio::task::JoinError) -> AppError {
    tracing::warn!(%panic, "a parser gave up on an import");
    invalid("The file is damaged. Save it again, or as CSV.")
}

/// Call before each batch. A connection keeps the plans of its foreign-key checks, and one that
/// was made for a nearly empty table would scan it whole for every row as the import fills it.
async fn replan(write: &mut ClubWrite) -> AppResult<()> {
    Ok(write.conn().batch_execute("DISCARD PLANS").await?)
}

/// The next version of a locked match, with all of it taken from the source.
async fn overwrite(
    write: &mut ClubWrite,
    current: StoredMatch,
    details: Details,
    judgement: Judgement,
) -> AppResult<Revision> {
    let club_id = write.club_id;
    let replaced = store::matches::whole_log(write.conn(), club_id, &current).await?;
    let revision = Revision::judged(Action::Imported, current, judgement).removing(replaced);
    Ok(revision.with_details(|current| *current = details))
}
