use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use duelbook_messages::{Message, msg};
use duelbook_readers::Remark;
use model::{AppResult, Code, Doubt, ImportId, MatchId, PlayerId, SheetReading, SheetStart};
use serde::Serialize;
use store::ClubWrite;
use utoipa::ToSchema;

use super::Import;
use super::preview::{
    self, ImportTableRow, ImportedPlayer, ImportedTitle, OverwrittenMatch, Preview, SampleMatch,
};
use super::tally::{MOST_NAMED, Tally};

/// What an import did. `created`, `updated`, `unchanged` and `skipped` add up to the plays in the
/// file.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportReport {
    /// By which it can be undone. Null for a dry run.
    #[schema(required)]
    pub id: Option<ImportId>,
    /// `csv`, `tsv`, `xlsx`, `ods`, `xls`, `bgstats`, `bgg` or `duelbook`.
    pub format: String,
    /// What a file of text was read as, such as `UTF-8` or `windows-1250`.
    #[schema(required)]
    pub encoding: Option<String>,
    /// Matches that are new.
    pub created: usize,
    /// Matches that were overwritten, because the source has changed since the last import.
    pub updated: usize,
    /// Plays that the club already has, voided ones too.
    pub unchanged: usize,
    pub players_created: usize,
    /// One for each play that was left out.
    pub skipped: Vec<ImportRemark>,
    /// What was imported but deserves a look.
    pub warnings: Vec<ImportRemark>,
    /// How each sheet of a spreadsheet was read. Change it and pass it as `reading` to read otherwise.
    pub reading: Vec<SheetReading>,
    /// The start of each of those sheets.
    pub sheets: Vec<SheetStart>,
    /// The first five plays. None for Duelbook's own export.
    pub sample: Vec<SampleMatch>,
    /// Each player's games and wins in the file's plays that count, whether or not the club has
    /// them already. The 500 with most wins; none for Duelbook's own export.
    pub table: Vec<ImportTableRow>,
    /// The first 500 names in the file, as it spells them. `players` can map each.
    pub names: Vec<String>,
    /// Of the file's earliest play.
    #[schema(required)]
    pub first_day: Option<NaiveDate>,
    /// Of its latest.
    #[schema(required)]
    pub last_day: Option<NaiveDate>,
    /// The first 500 of those that `players_created` counts.
    pub new_players: Vec<ImportedPlayer>,
    /// The first 500.
    pub new_titles: Vec<ImportedTitle>,
    /// The first 500 of those that `updated` counts.
    pub overwritten: Vec<OverwrittenMatch>,
}

/// A place in an imported file, and what there is to say about it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportRemark {
    /// A play's rows or id, a column, or a sheet.
    #[serde(rename = "where")]
    #[schema(value_type = String)]
    pub place: Message,
    /// A sentence for a person.
    #[schema(value_type = String)]
    pub reason: Message,
    /// The club's match that the reason speaks of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_id: Option<MatchId>,
    /// `season_closed`, `unusual_date`, `tournament_closed`, `winner_changed`, `bracket_conflict` or
    /// `qualifiers_changed`, for those warnings. Later releases may add codes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub code: Option<String>,
}

impl ImportRemark {
    fn new(place: Message, reason: Message) -> Self {
        Self { place, reason, match_id: None, code: None }
    }
}

impl Import {
    /// Call this before the transaction ends, since a dry run's players and titles end with it.
    pub async fn report(
        &self,
        write: &mut ClubWrite,
        mut tally: Tally,
        dry_run: bool,
    ) -> AppResult<ImportReport> {
        let (history, club_id) = (self.history(), write.club_id);
        let club = store::players::all(write.conn(), club_id).await?;
        let club: HashMap<_, _> = club.into_iter().map(|it| (it.id, it.name)).collect();
        let preview = history.map(|history| Preview::new(history, &tally.players, &club));
        let place = |index: usize| match history.and_then(|history| history.plays.get(index)) {
            Some(play) => play.place.clone(),
            None => Message::verbatim(format!("/matches/{index}")),
        };
        let remark =
            |Remark { place, reason }: &Remark| ImportRemark::new(place.clone(), reason.clone());
        let mut skipped: Vec<_> = history.iter().flat_map(|it| &it.skipped).map(remark).collect();
        let mut warnings = of_the_whole_file(&tally);
        warnings.extend(of_tournaments(write, &tally).await?);
        warnings.extend(of_namesakes(&tally, &club));
        warnings.extend(history.iter().flat_map(|it| &it.warnings).map(remark));
        tally.findings.sort_by_key(|(index, _)| *index);
        for (index, finding) in &tally.findings {
            let (match_id, reason) = finding.told();
            let list = if finding.skips() { &mut skipped } else { &mut warnings };
            list.push(ImportRemark { match_id, ..ImportRemark::new(place(*index), reason) });
        }
        let sheets: Vec<SheetStart> =
            history.iter().flat_map(|it| &it.sheets).map(SheetStart::from).collect();
        let overwritten = tally
            .overwritten
            .iter()
            .map(|&(index, match_id)| OverwrittenMatch { place: place(index), match_id });
        let left_out: HashSet<usize> =
            tally.findings.iter().filter(|(_, it)| it.skips()).map(|(index, _)| *index).collect();
        Ok(ImportReport {
            id: tally.id.filter(|_| !dry_run),
            format: self.format().into(),
            encoding: history.and_then(|history| history.encoding).map(String::from),
            created: tally.created,
            updated: tally.updated,
            unchanged: tally.unchanged,
            players_created: tally.players_created,
            skipped,
            warnings,
            reading: sheets.iter().flat_map(|sheet| sheet.readings.clone()).collect(),
            sheets,
            sample: preview.as_ref().map(Preview::sample).unwrap_or_default(),
            table: preview.as_ref().map(|it| it.table(&left_out)).unwrap_or_default(),
            names: preview.as_ref().map(Preview::names_in_file).unwrap_or_default(),
            first_day: tally.days.map(|(first, _)| first),
            last_day: tally.days.map(|(_, last)| last),
            overwritten: overwritten.collect(),
            new_players: preview::new_players(&tally.new_players, &club).await?,
            new_titles: preview::new_titles(write, &tally.new_titles).await?,
        })
    }
}

/// The closed tournaments that were left as they are, and what the import has upset in others.
async fn of_tournaments(write: &mut ClubWrite, tally: &Tally) -> AppResult<Vec<ImportRemark>> {
    let closed = tally.closed_tournaments.iter().map(|index| ImportRemark {
        code: Some(Code::TournamentClosed.as_str().into()),
        ..ImportRemark::new(
            Message::verbatim(format!("/tournaments/{index}")),
            msg!("tournament-stays"),
        )
    });
    let upsets = store::tournaments::review(write).await?.into_iter().map(|upset| ImportRemark {
        code: Some(upset.code),
        ..ImportRemark::new(msg!("read-place-file"), upset.message)
    });
    Ok(closed.chain(upsets).collect())
}

fn of_namesakes(tally: &Tally, club: &HashMap<PlayerId, String>) -> Vec<ImportRemark> {
    let namesakes = tally.namesakes.iter().filter(|_| tally.created > 0);
    let mut names: Vec<&String> = namesakes.filter_map(|id| club.get(id)).collect();
    names.sort_unstable();
    let remark = |name| {
        let reason = msg!("import-namesakes", name);
        ImportRemark::new(msg!("read-place-file"), reason)
    };
    names.into_iter().take(MOST_NAMED).map(remark).collect()
}

fn of_the_whole_file(tally: &Tally) -> Vec<ImportRemark> {
    let of_file = |reason| ImportRemark::new(msg!("read-place-file"), reason);
    let doubled =
        tally.read_otherwise_by.map(|earlier| of_file(msg!("import-read-otherwise", id = earlier)));
    let renamed = (!tally.renamed.is_empty()).then(|| {
        let count = tally.renamed.len();
        of_file(msg!("import-players-renamed", count))
    });
    let late = (tally.late > 0).then(|| ImportRemark {
        code: Some(Doubt::SeasonClosed.code().into()),
        ..of_file(msg!("import-late-results", count = tally.late))
    });
    let unusual = (tally.unusual_dates > 0).then(|| ImportRemark {
        code: Some(Doubt::UnusualDate.code().into()),
        ..of_file(msg!("import-unusual-dates", count = tally.unusual_dates))
    });
    let mapped = (tally.mapped_members > 0)
        .then(|| of_file(msg!("import-mapped-members", count = tally.mapped_members)));
    [doubled, renamed, late, unusual, mapped].into_iter().flatten().collect()
}
