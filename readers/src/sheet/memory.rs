//! Remembering a confirmed reading by a digest of its sheet's headers, which may be people's names.
//!
//! The digests are stored, so what goes into one can never change.

use duelbook_domain::names;

use super::grid::{Grid, Row};
use super::header;
use super::propose::may_be_play;
use super::settle::Standing;
use crate::{Confirmed, Digest, HiddenRows, Layout, Options, Role, SettledBy, limits};

/// How much of a sheet an answer was about. The narrowest comes first.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Leaving a sheet out holds for that name, until another column is filled.
    Sheet,
    /// Leaving rows out holds for just those rows.
    HiddenRows,
    /// With a column per match, the labels of the rows are headers too.
    Labels,
    Headers,
}

/// What the club has confirmed for a sheet with these headers, fitted to this one.
pub(super) fn recall(grid: &Grid, options: &Options) -> Option<Confirmed> {
    let mut rows =
        grid.rows().take(if options.remembered.is_empty() { 0 } else { header::TITLE_ROWS });
    let (header, mut confirmed) = rows.find_map(|row| {
        let is_first = grid.rows().next().is_some_and(|first| first.number() == row.number());
        let scopes = [Scope::Sheet, Scope::HiddenRows, Scope::Labels, Scope::Headers].into_iter();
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
    Some(confirmed)
}

/// The readings that the caller has settled in this import. Two that differ under the same headers
/// are both left out, as a later sheet could be either.
pub(super) fn to_keep(sheets: &[Standing], options: &Options) -> Vec<(Digest, Confirmed)> {
    let all = Vec::from_iter(sheets.iter().filter_map(|it| confirmed(it, options)).flatten());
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
    let scores = options.scores.or(sheet.scores_before);
    let is_news = sheet.settled_by == Some(SettledBy::Remembered) && scores != sheet.scores_before;
    if sheet.is_export || sheet.settled_by != Some(SettledBy::Caller) && !is_news {
        return None;
    }
    let scope = match (reading.layout, reading.hidden_rows) {
        (Layout::Ignore, _) => Scope::Sheet,
        (Layout::ColumnPerMatch, Some(HiddenRows::Skip)) => return None,
        // What `columns` says of the rows of a column per match is no part of its reading.
        (Layout::ColumnPerMatch, _) if !options.columns.is_empty() => return None,
        (Layout::ColumnPerMatch, _) => Scope::Labels,
        (_, Some(HiddenRows::Skip)) => Scope::HiddenRows,
        _ => Scope::Headers,
    };
    let (header, first) = (grid.row(reading.header_row), grid.rows().next()?);
    // A blank form is left out only until it is filled in.
    if scope == Scope::Sheet && !grid.rows_below(header).any(may_be_play) {
        return None;
    }
    // Nobody has judged a column that was still empty.
    let filled = grid.filled_columns(header);
    for (column, meaning) in reading.columns.iter_mut().enumerate() {
        if meaning.role == Role::Ignore && filled.binary_search(&column).is_err() {
            *meaning = Role::Unassigned.into();
        }
    }
    reading.sheet = None;
    // A sheet without a header is known by its first row.
    let header = if scope == Scope::Sheet || header.number() == 0 { first } else { header };
    // An earlier answer of a narrower scope would otherwise stay in force.
    let narrower = [digest(grid, first, Scope::Sheet), digest(grid, header, Scope::HiddenRows)];
    let (own, confirmed) = (digest(grid, header, scope), Confirmed { reading, scores });
    let replaced =
        narrower.into_iter().filter(|it| *it != own && options.remembered.contains_key(it));
    Some(replaced.chain([own]).map(|it| (it, confirmed.clone())).collect())
}

fn digest(grid: &Grid, header: Row, scope: Scope) -> Digest {
    let key = |text: &str| names::loose_key(&text[..text.floor_char_boundary(200)]);
    let hidden = |column| if grid.hidden_columns.contains(&column) { "hidden " } else { "" };
    let cells = header.cells().map(|(at, text)| format!("{}{at} {}", hidden(at), key(text)));
    let mut parts: Vec<String> = cells.collect();
    let filled = || grid.filled_columns(header);
    match scope {
        Scope::Sheet => parts.push(format!("sheet {:?} {:?}", grid.name, filled())),
        Scope::HiddenRows => {
            let mix = |sum: u64, row: &u32| sum.wrapping_mul(1_000_003).wrapping_add((*row).into());
            parts.push(format!("hidden {}", grid.hidden_rows.iter().fold(0, mix)));
        }
        Scope::Labels => {
            let rows = grid.rows_below(header).take(limits::COLUMNS);
            let labels = rows.flat_map(|row| row.cells().take(3)).map(|(_, cell)| cell);
            let labels = labels.filter(|it| it.len() <= 200 && it.contains(char::is_alphabetic));
            parts.push(format!("rows {}", labels.collect::<Vec<_>>().join("\n")));
        }
        Scope::Headers => {}
    }
    Digest::of_headers(&parts)
}
