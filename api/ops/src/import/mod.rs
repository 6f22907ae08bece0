//! Bringing a club's history in: plays from other trackers, or Duelbook's own export.
//!
//! An import is one transaction, which holds the club's lock and writes in batches. Files are
//! parsed on blocking threads.

mod from_export;
mod journal;
mod options;
mod plays;
mod preview;
mod readings;
mod redaction;
mod replaced;
mod report;
mod roster;
mod tally;
mod undo;
mod upload;

use std::collections::{HashMap, HashSet};

use duelbook_domain::{Judgement, Wins, names};
use duelbook_messages::{Message, msg};
use duelbook_readers::{Digest, History, ReadError};
use indicatif::ProgressBar;
use model::{
    Action, AppError, AppResult, ClubId, Code, Details, MatchId, Revision, SheetStart,
    StoredImport, StoredMatch, TitleId, Version,
};
use store::Writer;
use store::{ClubWrite, Db, Party};

use self::journal::{Journal, Step};
use self::plays::Plays;
use self::tally::{MOST_NAMED, Tally};
use crate::export::format;
use crate::off_thread;

pub use from_export::ExportSchemas;
pub use options::ImportOptions;
pub use report::ImportReport;
pub use undo::{UndoReport, undo};
pub use upload::Upload;

/// Reads a file, and only then takes the club's lock to store it.
pub async fn import(
    writer: Writer,
    upload: Upload,
    options: &ImportOptions,
    schemas: &'static ExportSchemas,
    progress: &ProgressBar,
) -> AppResult<ImportReport> {
    let file = Import::read(&writer.db, writer.club_id, upload, options, schemas).await?;
    let mut write = writer.begin_long().await?;
    if let Some(tally) = write.claim().await? {
        return file.report(&mut write, tally, writer.dry_run).await;
    }
    let tally = file.store(&mut write, progress).await?;
    write.keep(&tally).await?;
    let report = file.report(&mut write, tally, writer.dry_run).await?;
    write.commit().await?;
    Ok(report)
}

/// A file that has been read as far as can be done without the club's lock.
enum Import {
    Plays(Plays),
    Export(from_export::Export),
}

impl Import {
    async fn read(
        db: &Db,
        club_id: ClubId,
        upload: Upload,
        options: &ImportOptions,
        schemas: &'static ExportSchemas,
    ) -> AppResult<Self> {
        let (meant, repeats) = (options.players()?, options.repeats()?);
        let options = options.for_readers(&mut *db.connect().await?, club_id).await?;
        let read = off_thread::run(Party::Members(club_id), move || {
            if let Some(export) = from_export::Export::open(&upload, schemas)? {
                let refusal = msg!("import-players-not-for-export");
                return if meant.is_empty() {
                    Ok(Self::Export(export))
                } else {
                    Err(invalid(refusal))
                };
            }
            let file = upload.contents()?;
            let history = duelbook_readers::read(&file, &options).map_err(refused)?;
            check_titles_are_in(&history, &options.wins_of)?;
            let (wins_of, file) = (options.wins_of, Digest::of_file(&file));
            Ok(Self::Plays(Plays { history, meant, wins_of, repeats, file }))
        });
        read.await.map_err(parser_failed)?
    }

    /// Writes what is new or changed.
    async fn store(&self, write: &mut ClubWrite, progress: &ProgressBar) -> AppResult<Tally> {
        let club_id = write.club_id;
        let file = if let Self::Plays(plays) = self { Some(plays.file) } else { None };
        let import = store::imports::begin(write, self.format(), file).await?;
        let mut journal = Journal::new(import.id);
        let old_titles = store::titles::all(write.conn(), club_id).await?;
        let old_titles: HashSet<TitleId> = old_titles.iter().map(|title| title.id).collect();

        let mut tally = match self {
            Self::Plays(plays) => plays.store(write, &mut journal, progress).await?,
            Self::Export(export) => export.store(write, &mut journal, progress).await?,
        };

        let mut titles = store::titles::all(write.conn(), club_id).await?;
        titles.retain(|title| !old_titles.contains(&title.id));
        titles.sort_by_key(|title| (title.created_at, title.id));
        journal
            .note(write, Step::Titles(titles.iter().map(|it| (it.id, it.updated_at)).collect()))
            .await?;
        tally.new_titles = titles.iter().take(MOST_NAMED).map(|title| title.id).collect();
        tally.players_created = tally.new_players.len();
        tally.new_players.truncate(MOST_NAMED);
        tally.late = store::matches::late_count(write).await?;
        tally.id = Some(import.id);
        let import = StoredImport {
            created: tally.created as i32,
            updated: tally.updated as i32,
            unchanged: tally.unchanged as i32,
            players_created: tally.players_created as i32,
            first_day: tally.days.map(|(first, _)| first),
            last_day: tally.days.map(|(_, last)| last),
            readings: readings::new_in(self, write).await?,
            ..import
        };
        store::imports::finish(write, &import).await?;
        Ok(tally)
    }

    fn history(&self) -> Option<&History> {
        match self {
            Self::Plays(plays) => Some(&plays.history),
            Self::Export(_) => None,
        }
    }

    fn format(&self) -> &'static str {
        self.history().map_or(format::NAME, |history| history.format.into())
    }
}

/// A misspelt name in `titles` would leave its game ranked the wrong way.
fn check_titles_are_in(history: &History, told: &HashMap<String, Wins>) -> AppResult<()> {
    let plays = history.plays.iter().filter(|_| !told.is_empty());
    let spellings: HashSet<&str> = plays.map(|play| &*play.title).collect();
    let in_file: HashSet<String> = spellings.into_iter().map(names::loose_key).collect();
    match told.keys().find(|title| !in_file.contains(*title)) {
        Some(stray) => Err(invalid(msg!("import-stray-title", title = stray))),
        None => Ok(()),
    }
}

fn invalid(detail: Message) -> AppError {
    AppError::new(Code::InvalidImport, detail)
}

/// A refusal in the words of a parser, which come from outside the catalogue.
fn unparsed(cause: impl ToString) -> AppError {
    invalid(Message::verbatim(cause.to_string()))
}

fn refused(error: ReadError) -> AppError {
    let sheets: Vec<SheetStart> = error.sheets().iter().map(SheetStart::from).collect();
    invalid(error.detail().clone()).with(|problem| {
        problem.asks_for = error.asks_for();
        problem.sheets = Some(sheets).filter(|sheets| !sheets.is_empty());
    })
}

/// A library that panics on a damaged file has found the file's fault, not the server's.
fn parser_failed(panic: tokio::task::JoinError) -> AppError {
    tracing::warn!(%panic, "a parser gave up on an import");
    invalid(msg!("import-damaged"))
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

/// The versions of each of these matches, the oldest first.
async fn histories(
    write: &mut ClubWrite,
    ids: Vec<MatchId>,
) -> AppResult<HashMap<MatchId, Vec<Version>>> {
    let (club_id, mut histories) = (write.club_id, HashMap::<_, Vec<_>>::new());
    for (id, version) in store::matches::versions(write.conn(), club_id, &ids).await? {
        histories.entry(id).or_default().push(version);
    }
    Ok(histories)
}

/// Whether a match keeps all that a tournament's table admitted it by.
fn keeps_its_table(Revision { before, after, .. }: &Revision) -> bool {
    fn terms(it: &StoredMatch) -> impl PartialEq {
        let players: HashSet<_> = it.details.players.iter().collect();
        (players, &it.record.game, it.title_key(), it.details.counts)
    }
    let comes_back = |before: &StoredMatch| before.voided && !after.voided;
    before.as_ref().is_none_or(|before| terms(before) == terms(after) && !comes_back(before))
}
