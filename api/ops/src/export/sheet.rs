//! Writes the CSV export: the long layout, as the readers take it.

use duelbook_domain::{House, Score, games};
use model::{AppError, AppResult, LoadedMatch};

use crate::spreadsheet::text_cell;

/// Without the byte-order mark, Excel would not take the file for UTF-8.
pub(super) const HEADER: &str = "\u{feff}match,date,game,player,team,house,score,rank,counts\r\n";

pub(super) fn write_matches(matches: &[LoadedMatch], piece: &mut Vec<u8>) -> AppResult<()> {
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(piece);
    for loaded in matches {
        let (details, record) = (&loaded.stored.details, &loaded.stored.record);
        let title = record.title.as_deref().unwrap_or(games::find(&record.game)?.profile().title);
        let start =
            [loaded.stored.id.to_string(), details.played_on.to_string(), text_cell(title).into()];
        // A match without players still has its row.
        for seat in 0..loaded.players.len().max(1) {
            let cells = start.clone().into_iter().chain(seat_cells(loaded, seat));
            sheet
                .write_record(cells.chain([details.counts.to_string()]))
                .map_err(AppError::internal)?;
        }
    }
    sheet.flush().map_err(AppError::internal)
}

/// Player, team, house, score and rank.
fn seat_cells(loaded: &LoadedMatch, seat: usize) -> [String; 5] {
    let sides = loaded.stored.record.outcome.iter().flat_map(|outcome| &outcome.sides);
    let Some((number, side)) = (1..).zip(sides).find(|(_, side)| side.seats.contains(&seat)) else {
        return Default::default();
    };
    let name = loaded.players[seat].as_ref().map_or("", |player| &player.name);
    // Without a team, opponents of one house would be read as one side.
    let needs_team = side.seats.len() > 1 || side.house.is_some();
    [
        text_cell(name).into(),
        if needs_team { format!("{number}") } else { String::new() },
        side.house.map_or("", House::id).into(),
        side.score.map_or_else(String::new, |Score(score)| number_cell(score)),
        side.rank.to_string(),
    ]
}

fn number_cell(score: f64) -> String {
    if score != 0.0 && score.abs() < 1e-9 { format!("{score:e}") } else { score.to_string() }
}
