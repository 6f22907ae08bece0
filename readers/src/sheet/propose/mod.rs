//! Proposes a sheet's reading from its headers and cells. Where those do not bear one out, the
//! proposal carries a doubt, and the file is refused with the readings that may be meant.

mod column_per_match;
mod column_per_player;
mod content;
pub(super) mod header;
mod row_per_match;
mod row_per_seat;

use std::collections::HashSet;

use self::header::{Head, Kind, listed};
use super::grid::{Grid, Row};
use super::words::{is_in, spelling, tokens};
use crate::collector::Collector;
use crate::text::quoted;
use crate::{Layout, Meaning, Options, ReadError, Reading, Remark, Role};

pub(super) struct Proposal {
    reading: Reading,
    /// Readings that are less likely, and matter only if there is a doubt.
    others: Vec<Reading>,
    doubt: Option<ReadError>,
    warnings: Vec<Remark>,
}

/// For each grid its proposal, or none if it seems to hold no matches.
pub(super) fn all(grids: &[&Grid], options: &Options) -> Vec<Option<Proposal>> {
    let headers: Vec<_> = grids.iter().map(|grid| header::find(grid, &options.columns)).collect();
    let best = headers.iter().flatten().map(|(kind, _)| *kind).min();
    let proposals = grids.iter().zip(headers).map(|(grid, header)| {
        let (kind, row) = header.filter(|(kind, _)| Some(*kind) == best)?;
        let survey = Survey::of(grid, row, options);
        Some(survey.finish(match kind {
            Kind::DatesAcross => column_per_match::propose(&survey),
            Kind::Dated | Kind::Undated => survey.by_rows(),
        }))
    });
    proposals.collect()
}

/// For a sheet with a column per match that has been turned on its side.
pub(super) fn of_turned(grid: &Grid, header: Row, options: &Options) -> Proposal {
    let survey = Survey::of(grid, header, options);
    let mut proposal = column_per_player::propose(&survey);
    survey.lay_mapping_over(&mut proposal);
    // A caller's reading has said that the rows are players, and has no way to say more.
    if let Some(doubt) = proposal.doubt.take_if(|_| !options.readings.is_empty()) {
        proposal.warnings.push(Remark { place: grid.place("all rows"), reason: doubt.to_string() });
    }
    proposal
}

/// A sheet's header and a sample of its columns.
struct Survey<'g> {
    grid: &'g Grid,
    header: Row<'g>,
    heads: Vec<Head<'g>>,
    options: &'g Options,
}

impl<'g> Survey<'g> {
    fn of(grid: &'g Grid, header: Row<'g>, options: &'g Options) -> Self {
        Self { grid, header, heads: Head::all(grid, header, &options.columns), options }
    }

    fn by_rows(&self) -> Proposal {
        let by_match = row_per_match::propose(self);
        let names_seats = self.claimants(Role::Player).next().is_some();
        match by_match {
            Some(proposal) => proposal,
            None if names_seats => row_per_seat::propose(self),
            None => column_per_player::propose(self),
        }
    }

    fn claimants(&self, role: Role) -> impl Iterator<Item = &Head<'g>> {
        self.heads.iter().filter(move |head| head.claims(role))
    }

    /// A proposal with the columns that say when a match was played and of what.
    fn start(&self, layout: Layout) -> Proposal {
        let width = self.heads.last().map_or(0, |head| head.column + 1);
        let columns = vec![Role::Ignore.into(); width];
        let reading = Reading::new(self.grid.shown_name(), layout, self.header.number(), columns);
        let mut proposal = Proposal::certain(reading);
        if layout != Layout::ColumnPerMatch {
            self.choose_date(&mut proposal);
            self.choose(&[Role::Match, Role::Counts, Role::Location, Role::Notes], &mut proposal);
            self.choose_game(&mut proposal);
        }
        proposal
    }

    /// Gives each role to the column that claims it most firmly.
    fn choose(&self, roles: &[Role], proposal: &mut Proposal) {
        roles.iter().for_each(|role| proposal.choose(*role, self.claimants(*role).collect()));
    }

    fn choose_date(&self, proposal: &mut Proposal) {
        let mut claimants: Vec<&Head> = self.claimants(Role::Date).collect();
        // "Day" may hold the weekday.
        if claimants.iter().any(|head| head.content.is_dates()) {
            claimants.retain(|head| head.mapped.is_some() || !head.content.is_text());
        }
        let is_free = |head: &&Head| head.mapped.is_none() && head.content.is_dates();
        // A form stamps when it was sent, and may ask when the game was played.
        if let [stamp] = claimants[..]
            && stamp.is_called("timestamp")
            && let Some(asked) = self.heads.iter().filter(is_free).find(|it| it.is_unknown())
        {
            proposal.set(asked, Role::Date);
            return proposal.doubt(format!(
                "Both {} and {} hold dates. Name the matches' with `columns=date:HEADER`.",
                quoted(asked.text),
                quoted(stamp.text)
            ));
        }
        if !claimants.is_empty() {
            return proposal.choose(Role::Date, claimants);
        }
        let Some(head) = self.heads.iter().find(is_free) else { return };
        let words = "date datum data fecha timestamp zeitstempel";
        let says_date = tokens(head.text).iter().any(|word| is_in(words, word));
        if says_date || head.text.is_empty() {
            proposal.set(head, Role::Date);
        } else if self.options.date.is_none() {
            proposal.set(head, Role::Date);
            proposal.doubt(format!(
                "No header is known as the date, but {} holds dates. \
                 If they are the matches', name it with `columns=date:HEADER`.",
                quoted(head.text)
            ));
        }
    }

    fn choose_game(&self, proposal: &mut Proposal) {
        // "Game" may count the games instead of naming them. But there is a game called 1830.
        let (numbers, titles): (Vec<&Head>, Vec<&Head>) =
            self.claimants(Role::Game).partition(|head| {
                let content = &head.content;
                let is_counted = head.text.contains('#')
                    || content.is_counter()
                    || content.numbers.contains(&1.0);
                head.mapped.is_none()
                    && content.numbers.len() == content.sample.len()
                    && !content.is_empty()
                    && is_counted
            });
        numbers.into_iter().for_each(|head| proposal.set(head, Role::Table));
        proposal.choose(Role::Game, titles);
        let unknown = self.heads.iter().find(|head| {
            const ASKING: &str = "which what did you we was play played name of the board";
            let mut words = tokens(head.text);
            words.retain(|word| !is_in(ASKING, word));
            let asks_for_game = matches!(&words[..], [word] if is_in("game boardgame", word));
            asks_for_game && head.is_unknown() && head.content.is_text()
        });
        if let Some(head) =
            unknown.filter(|_| !proposal.has(Role::Game) && self.options.game.is_none())
        {
            proposal.set(head, Role::Game);
        }
    }

    fn lay_mapping_over(&self, proposal: &mut Proposal) {
        for head in &self.heads {
            head.mapped.into_iter().for_each(|meaning| proposal.set(head, meaning));
        }
    }

    /// Applies the caller's `columns`. With a column per match, those may name rows.
    fn finish(&self, mut proposal: Proposal) -> Proposal {
        self.lay_mapping_over(&mut proposal);
        let is_turned = proposal.reading.layout == Layout::ColumnPerMatch;
        let labels = self.heads.iter().filter(|_| is_turned).flat_map(|head| &head.content.sample);
        let headers = self.heads.iter().map(|head| head.text).chain(labels.copied());
        let headers = headers.filter(|_| !self.options.columns.0.is_empty());
        let headers: HashSet<String> = headers.map(spelling).collect();
        let is_absent = |wanted: &&String| !headers.contains(&spelling(wanted));
        if let Some(wanted) =
            self.options.columns.0.iter().map(|(_, header)| header).find(is_absent)
        {
            let (wanted, all) = (quoted(wanted), listed(self.header));
            let detail = format!("`columns` names {wanted}, but the headers are {all}.");
            proposal.doubt = Some(ReadError::asking_for("columns", detail));
        }
        proposal
    }
}

impl Proposal {
    pub(super) fn certain(reading: Reading) -> Self {
        Self { reading, others: Vec::new(), doubt: None, warnings: Vec::new() }
    }

    /// The likeliest first.
    pub(super) fn readings(&self) -> Vec<Reading> {
        let others = self.others.iter().filter(|_| self.doubt.is_some());
        [&self.reading].into_iter().chain(others).cloned().collect()
    }

    /// The reading, if nothing speaks against it.
    pub(super) fn settled(self, found: &mut Collector) -> Result<Reading, ReadError> {
        self.warnings.into_iter().for_each(|remark| found.warn(remark.place, remark.reason));
        self.doubt.map_or(Ok(self.reading), Err)
    }

    fn set(&mut self, head: &Head, meaning: impl Into<Meaning>) {
        self.reading.columns[head.column] = meaning.into();
    }

    fn of(&self, head: &Head) -> Meaning {
        self.reading.columns[head.column]
    }

    fn is_free(&self, head: &Head) -> bool {
        self.of(head).role == Role::Ignore && head.mapped.is_none()
    }

    fn has(&self, role: Role) -> bool {
        self.reading.columns.iter().any(|meaning| meaning.role == role)
    }

    fn choose(&mut self, role: Role, mut claimants: Vec<&Head>) {
        let firmness = |head: &Head| head.claim.map(|(_, firmness)| firmness);
        claimants.sort_by_key(|head| firmness(head));
        let Some(first) = claimants.first() else { return };
        self.set(first, role);
        if let Some(rival) = claimants.get(1).filter(|rival| firmness(rival) == firmness(first)) {
            let (one, other) = (quoted(first.text), quoted(rival.text));
            self.doubt(format!(
                "Both {one} and {other} could be the {role}. \
                 Choose with `columns={role}:HEADER`, or rename one."
            ));
        }
    }

    /// The first doubt is the one that is told.
    fn doubt(&mut self, cause: String) {
        self.doubt.get_or_insert_with(|| ReadError::asking_for("reading", cause));
    }

    /// Offers the reading so far, changed in one column, as a less likely one.
    fn or_else(&mut self, head: &Head, meaning: impl Into<Meaning>) {
        const MOST_OTHERS: usize = 4;
        if self.others.len() < MOST_OTHERS {
            let mut other = self.reading.clone();
            other.columns[head.column] = meaning.into();
            self.others.push(other);
        }
    }

    fn warn(&mut self, survey: &Survey, head: &Head, reason: &str) {
        let place = survey.grid.place_of_column(head.column, head.text);
        self.warnings.push(Remark { place, reason: reason.into() });
    }
}
