//! Writes the CSV export: the long layout, as the readers take it.

use duelbook_domain::{House, Score, games};
use duelbook_readers::exported;
use model::{AppResult, LoadedMatch};

use crate::spreadsheet::{text_cell, write_row};

/// Without the byte-order mark, Excel would not take the file for UTF-8.
pub(super) fn header() -> Vec<u8> {
    format!("\u{feff}{}\r\n", exported::HEADER).into()
}

pub(super) fn write_matches(matches: &[LoadedMatch], piece: &mut Vec<u8>) -> AppResult<()> {
    for loaded in matches {
        let (details, record) = (&loaded.stored.details, &loaded.stored.record);
        let game = match &record.title {
            Some(title) => exported::title_cell(title),
            None => games::find(&record.game)?.profile().title.into(),
        };
        let start = [loaded.stored.id.to_string(), details.played_on.to_string(), text_cell(&game)];
        // A match without players still has its row.
        for seat in 0..loaded.players.len().max(1) {
            let cells = [&start[..], &seat_cells(loaded, seat), &[details.counts.to_string()]];
            write_row(piece, &cells.concat(), ",");
        }
    }
    Ok(())
}

/// Player, team, house, score and rank.
fn seat_cells(loaded: &LoadedMatch, seat: usize) -> [String; 5] {
    let sides = loaded.stored.record.outcome.iter().flat_map(|outcome| &outcome.sides);
    let Some((number, side)) = (1..).zip(sides).find(|(_, side)| side.seats.contains(&seat)) else {
        return Default::default();
    };
    let name = loaded.players[seat].as_ref().map(|player| text_cell(&player.name));
    // Without a team, opponents of one house would be read as one side.
    let needs_team = side.seats.len() > 1 || side.house.is_some();
    [
        name.unwrap_or_default(),
        if needs_team { format!("{number}") } else { String::new() },
        side.house.map_or("", House::id).into(),
        side.score.map_or_else(String::new, |Score(score)| number_cell(score)),
        side.rank.to_string(),
    ]
}

fn number_cell(score: f64) -> String {
    if score != 0.0 && score.abs() < 1e-9 { format!("{score:e}") } else { score.to_string() }
}
