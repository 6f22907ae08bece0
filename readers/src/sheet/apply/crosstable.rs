//! A crosstable, in which a cell says how its row's player did against its column's.

use std::collections::HashMap;

use duelbook_domain::names;
use duelbook_messages::msg;

use super::cells::{Cells, is_blank, label};
use super::lists;
use super::sides::Side;
use crate::collector::Collector;
use crate::ranking::Seat;
use crate::sheet::grid::{Row, column_name};
use crate::sheet::words::is_drawn_flag;
use crate::text::{quoted, shortened, yes_or_no};
use crate::{ReadError, Role};

/// For the row's player and then the column's, the score and whether they won or drew.
type Told = [(Option<f64>, bool); 2];

pub(super) fn read<'t>(cells: &Cells<'t>, found: &mut Collector) -> Result<(), ReadError> {
    let name = |row| cells.get(row, Role::Player);
    let rows: Vec<Row> = cells.table.rows().filter(|row| !name(*row).is_empty()).collect();
    let by_name: HashMap<_, _> = rows.iter().map(|it| (names::loose_key(name(*it)), *it)).collect();
    // A header is a player's name, or the number of their row.
    let mut players = Vec::new();
    for column in cells.table.columns_of(Role::PlayerInHeader) {
        let header = cells.table.header.get(column);
        let number = header.trim_end_matches('.').parse::<usize>().ok();
        let numbered = number.and_then(|it| rows.get(it.checked_sub(1)?));
        let row = by_name.get(&names::loose_key(header)).or(numbered).ok_or_else(|| {
            let detail = msg!("read-column-without-row", name = shortened(header));
            ReadError::asking_for("reading", detail)
        })?;
        players.push((*row, column));
    }
    let pairs = players.iter().enumerate().flat_map(|(index, one)| {
        players[index + 1..].iter().map(move |other| [(one.0, other.1), (other.0, one.1)])
    });
    let text = |(row, column): (Row<'t>, usize)| row.get(column);
    let are_filled = |pair: [_; 2]| !pair.map(text).into_iter().any(is_blank);
    let mirrored = |[one, other]: [_; 2]| with_mirror(cells, text(one), text(other));
    // Where the two cells of a pair mostly differ, they are a home match and an away match.
    let filled = pairs.clone().filter(|pair| are_filled(*pair));
    let is_mirrored = 2 * filled.clone().filter_map(mirrored).count() >= filled.count();
    for pair @ [one, other] in pairs {
        let is_one_match = is_mirrored && are_filled(pair);
        let both = [(one, other), (other, one)].into_iter().filter(|it| !is_blank(text(it.0)));
        for (cell, mirror) in both.take(if is_one_match { 1 } else { 2 }) {
            let result = if is_one_match { mirrored(pair) } else { alone(cells, text(cell)) };
            let result = result.ok_or(msg!("read-bad-crosstable-cell", text = quoted(text(cell))));
            let draft = result.and_then(|[own, other]| {
                let side = |row, (score, winner)| {
                    Side::of(name(row), Seat { score, winner, ..Seat::default() })
                };
                let occasion = cells.occasion(cell.0, cells.own_date(cell.0), found)?;
                cells.draft(&[], occasion, vec![side(cell.0, own), side(mirror.0, other)], found)
            });
            let (column, row) = (column_name(cell.1), cell.0.number());
            found.add(cells.table.grid.place(msg!("read-place-cell", column, row)), draft)?;
        }
    }
    Ok(())
}

/// What a cell tells by itself. A letter may follow the player's colour: `bw` is a win with Black.
fn alone(cells: &Cells, cell: &str) -> Option<Told> {
    if let Some([own, other]) = lists::score_line(cell).as_deref() {
        return scored(cells, own, other);
    }
    let points = |text: &str| match text {
        _ if is_drawn_flag(text) => Some([true, true]),
        "+" => Some([true, false]),
        "x" => None,
        _ => yes_or_no(text).map(|won| [won, !won]),
    };
    let cell = label(&cell.replace('½', "="));
    let after_colour = || points(cell.strip_prefix(['w', 'b'])?.trim());
    Some(points(&cell).or_else(after_colour)?.map(|has_won| (None, has_won)))
}

/// The result, if the opponent's cell tells of the same match, or each has just one's own score.
fn with_mirror(cells: &Cells, cell: &str, mirror: &str) -> Option<Told> {
    let agrees = |[own, other]: &Told| alone(cells, mirror) == Some([*other, *own]);
    alone(cells, cell).filter(agrees).or_else(|| scored(cells, cell, mirror))
}

fn scored(cells: &Cells, own: &str, other: &str) -> Option<Told> {
    Some([cells.score(own).ok()??, cells.score(other).ok()??].map(|it| (Some(it), false)))
}
