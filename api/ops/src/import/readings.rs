//! The readings of sheets that a club has confirmed, so that it is asked only once.

use std::collections::HashMap;

use duelbook_messages::msg;
use duelbook_readers::{Confirmed, Digest, Reading};
use model::{AppResult, ClubId, RememberedReading, SheetReading};
use store::{ClubWrite, Connection};

use super::{Import, invalid};
use crate::export::format::SourceHash;

/// What the club has confirmed, as the readers take it.
pub(super) async fn remembered(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<HashMap<Digest, Confirmed>> {
    store::imports::readings(conn, club_id).await?.into_iter().map(for_readers).collect()
}

/// The readings that this import adds to the club's. A spreadsheet's replace what the club had
/// for the same headers, and an export's do not.
pub(super) async fn new_in(
    import: &Import,
    write: &mut ClubWrite,
) -> AppResult<Vec<RememberedReading>> {
    let club_id = write.club_id;
    let known = store::imports::readings(write.conn(), club_id).await?;
    let known: HashMap<&String, &RememberedReading> =
        known.iter().map(|it| (&it.headers, it)).collect();
    Ok(match import {
        Import::Plays(plays) => {
            let confirmed = plays.history.confirmed.iter().map(for_storing);
            confirmed.filter(|it| known.get(&it.headers) != Some(&it)).collect()
        }
        Import::Export(export) => {
            let exported = export.readings().iter();
            exported.filter(|it| !known.contains_key(&it.headers)).cloned().collect()
        }
    })
}

fn for_storing((headers, confirmed): &(Digest, Confirmed)) -> RememberedReading {
    RememberedReading {
        headers: SourceHash(*headers).into(),
        reading: SheetReading::from(&confirmed.reading),
        scores: confirmed.scores.map(|scores| scores.to_string()),
    }
}

pub(super) fn for_readers(stored: RememberedReading) -> AppResult<(Digest, Confirmed)> {
    let SourceHash(headers) = stored.headers.try_into().map_err(super::unparsed)?;
    let scores = stored.scores.map(|scores| scores.parse()).transpose().map_err(super::unparsed)?;
    Ok((headers, Confirmed { reading: parse(stored.reading)?, scores }))
}

pub(super) fn parse(given: SheetReading) -> AppResult<Reading> {
    let SheetReading { sheet, layout, header_row, columns, hidden_rows, empty_rows } = given;
    let layout = layout.parse().map_err(|_| invalid(msg!("import-unknown-layout")))?;
    if columns.len() > duelbook_readers::limits::COLUMNS {
        return Err(invalid(msg!("import-too-many-columns")));
    }
    let columns = columns.iter().map(|meaning| meaning.parse().map_err(super::refused));
    let hidden_rows = hidden_rows.map(|choice| choice.parse()).transpose();
    let empty_rows = empty_rows.map(|choice| choice.parse()).transpose();
    Ok(Reading {
        sheet,
        layout,
        header_row,
        columns: columns.collect::<AppResult<_>>()?,
        hidden_rows: hidden_rows.map_err(|_| invalid(msg!("import-unknown-hidden-rows")))?,
        empty_rows: empty_rows.map_err(|_| invalid(msg!("import-unknown-empty-rows")))?,
    })
}
