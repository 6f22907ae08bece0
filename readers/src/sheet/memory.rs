//! Remembering a confirmed reading by a digest of its sheet's headers, which may be people's names.
//!
//! The digests are stored, so what goes into one can never change.

use duelbook_domain::names;

use super::grid::{Grid, Row};
use super::header::{self, is_date};
use super::propose::may_be_play;
use super::settle::Standing;
use crate::{Confirmed, Digest, HiddenRows, Layout, Options, Role, Scores, SettledBy};

/// How much of a sheet an answer was about. The narrowest comes first.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Leaving a sheet out holds for that name, until another column is filled.
    Sheet,
    /// Leaving rows out holds for just those rows.
    HiddenRows,
    Headers,
}

/// What the club has confirmed for a sheet with these headers, fitted to this one.
pub(super) fn recall(grid: &Grid, options: &Options) -> Option<Confirmed> {
    let mut rows =
        grid.rows().take(if options.remembered.is_empty() { 0 } else { header::TITLE_ROWS });
    let (header, mut confirmed) = rows.find_map(|row| {
        let is_first = grid.rows().next().is_some_and(|first| first.number() == row.number());
        let scopes = [Scope::Sheet, Scope::HiddenRows, Scope::Headers].into_iter();
        scopes.filter(|it| *it != Scope::Sheet || is_first).find_map(|scope| {
            let confirmed = options.remembered.get(&digest(grid, row, scope))?;
            let is_in_force = scope != Scope::Sheet || confirmed.reading.layout == Layout::Ignore;
            is_in_force.then(|| (row, confirmed.clone()))
        })
    })?;
    let reading = &mut confirmed.reading;
    if reading.layout != Layout::Ignore && reading.header_row > 0 {
        if header.number() > reading.header_row && header::has_data_above(grid, header) {
            return None;
        }
        reading.header_row = header.number();
    } else {
        reading.header_row = 0;
    }
    for column in date_columns(header).filter(|_| reading.layout == Layout::ColumnPerMatch) {
        reading.columns.resize(reading.columns.len().max(column), Role::Unassigned.into());
        reading.columns.insert(column, Role::DateInHeader.into());
    }
    Some(confirmed)
}

/// The readings that the caller has settled in this import. Two that differ under the same headers
/// are both left out, as a later sheet could be either.
pub(super) fn to_keep(sheets: &[Standing], options: &Options) -> Vec<(Digest, Confirmed)> {
    let all: Vec<_> =
        sheets.iter().filter_map(|sheet| confirmed(sheet, options)).flatten().collect();
    let is_kept = |(index, (digest, own)): &(usize, &(Digest, Confirmed))| {
        let is_alike = |other: &Confirmed| {
            let is_same =
                |(one, two): (&_, &_)| one == two || [one, two].contains(&&Role::Unassigned.into());
            own.reading.layout == other.reading.layout
                && own.reading.columns.iter().zip(&other.reading.columns).all(is_same)
        };
        let mut same = all.iter().enumerate().filter(|(_, (other, _))| other == digest);
        same.all(|(later, (_, other))| later >= *index && is_alike(other))
    };
    all.iter().enumerate().filter(is_kept).map(|(_, kept)| kept.clone()).collect()
}

fn confirmed(sheet: &Standing, options: &Options) -> Option<Vec<(Digest, Confirmed)>> {
    let (grid, mut reading) = (sheet.grid, sheet.reading.clone());
    // The highest score wins unless something else is said, so that needs no remembering.
    let scores = options.scores.or(sheet.scores_before).filter(|it| *it != Scores::Highest);
    let is_news = sheet.settled_by == Some(SettledBy::Remembered) && scores != sheet.scores_before;
    if sheet.is_export || sheet.settled_by != Some(SettledBy::Caller) && !is_news {
        return None;
    }
    let scope = match (reading.layout, reading.hidden_rows) {
        (Layout::Ignore, _) => Scope::Sheet,
        (_, Some(HiddenRows::Skip)) => Scope::HiddenRows,
        _ => Scope::Headers,
    };
    // A sheet without a header is known by its first row.
    let header =
        grid.row(reading.header_row).filter(|_| scope != Scope::Sheet).or(grid.rows().next())?;
    // A blank form is left out only until it is filled in.
    if scope == Scope::Sheet && !grid.rows_below(grid.header(reading.header_row)?).any(may_be_play)
    {
        return None;
    }
    // Nobody has judged a column that was still empty.
    let filled = grid.filled_columns(grid.header(reading.header_row)?);
    for (column, meaning) in reading.columns.iter_mut().enumerate() {
        if meaning.role == Role::Ignore && filled.binary_search(&column).is_err() {
            *meaning = Role::Unassigned.into();
        }
    }
    // Next week's sheet has one more date, so dates are not kept. Nor is a choice among them, or
    // among the rows.
    for column in
        date_columns(header).rev().filter(|_| reading.header_row > 0 && scope != Scope::Sheet)
    {
        if reading.role_of(column) != Role::DateInHeader || !options.columns.is_empty() {
            return None;
        }
        reading.columns.remove(column);
    }
    reading.sheet = None;
    // An earlier answer of a narrower scope would otherwise stay in force.
    let narrower =
        [digest(grid, grid.rows().next()?, Scope::Sheet), digest(grid, header, Scope::HiddenRows)];
    let own = digest(grid, header, scope);
    let replaced =
        narrower.into_iter().filter(|it| *it != own && options.remembered.contains_key(it));
    Some(
        replaced
            .chain([own])
            .map(|it| (it, Confirmed { reading: reading.clone(), scores }))
            .collect(),
    )
}

fn date_columns(header: Row<'_>) -> impl DoubleEndedIterator<Item = usize> {
    header.cells().filter(|(_, cell)| is_date(cell)).map(|(column, _)| column)
}

fn digest(grid: &Grid, header: Row, scope: Scope) -> Digest {
    let key = |text: &str| names::loose_key(&text[..text.floor_char_boundary(200)]);
    let dates: Vec<usize> = date_columns(header).collect();
    let (mut parts, are_across) = (Vec::new(), dates.len() > 1);
    for (column, text) in
        header.cells().filter(|it| !are_across || dates.binary_search(&it.0).is_err())
    {
        let place = column - if are_across { dates.partition_point(|it| *it < column) } else { 0 };
        let hidden = if grid.hidden_columns.contains(&column) { "hidden " } else { "" };
        parts.push(format!("{hidden}{place} {}", key(text)));
    }
    // With dates across the top, the labels of the rows are headers too.
    let rows = grid.rows_below(header).take(if are_across { crate::limits::COLUMNS } else { 0 });
    let labels = rows.filter_map(|row| {
        row.cells().take_while(|it| it.0 < dates[0]).find(|it| it.1.contains(char::is_alphabetic))
    });
    parts.extend(labels.map(|(_, label)| key(label)).collect::<std::collections::BTreeSet<_>>());
    match scope {
        Scope::Sheet => {
            parts.push(format!("sheet {:?} {:?}", grid.name, grid.filled_columns(header)))
        }
        Scope::HiddenRows => {
            let mix = |sum: u64, row: &u32| sum.wrapping_mul(1_000_003).wrapping_add((*row).into());
            parts.push(format!("hidden {}", grid.hidden_rows.iter().fold(0, mix)));
        }
        Scope::Headers => {}
    }
    Digest::of_headers(&parts)
}
