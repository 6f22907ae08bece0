//! A crosstable, in which a cell says how its row's player did against its column's.

use std::collections::HashMap;

use duelbook_domain::names;
use duelbook_messages::{Message, msg};

use super::cells::{Cells, is_blank};
use super::lists;
use crate::collector::{Collector, Draft};
use crate::numbers::Number;
use crate::ranking::Seat;
use crate::sheet::grid::{Row, column_name};
use crate::sheet::words::is_drawn_flag;
use crate::text::{quoted, shortened, yes_or_no};
use crate::{ReadError, Role};

/// What one cell says.
#[derive(Clone, Copy, PartialEq)]
enum Told {
    /// The scores of both, the row's player's first.
    Scores(f64, f64),
    /// The score of the row's player alone.
    Score(f64),
    /// 1 for a win, ½ for a draw and 0 for a loss.
    Points(f64),
}

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let name = |row| cells.get(row, Role::Player);
    let rows: Vec<Row> = cells.table.rows().filter(|row| !name(*row).is_empty()).collect();
    let by_name: HashMap<String, usize> =
        rows.iter().map(|it| names::loose_key(name(*it))).zip(0..).collect();
    // A header is a player's name, or the number of their row.
    let mut players = Vec::new();
    for column in cells.table.columns_of(Role::PlayerInHeader) {
        let header = cells.table.header.get(column);
        let numbered =
            || header.parse::<usize>().ok()?.checked_sub(1).filter(|it| *it < rows.len());
        let index =
            by_name.get(&names::loose_key(header)).copied().or_else(numbered).ok_or_else(|| {
                let detail = msg!("read-column-without-row", name = shortened(header));
                ReadError::asking_for("reading", detail)
            })?;
        players.push((rows[index], column));
    }
    let pairs = players.iter().enumerate().flat_map(|(index, one)| {
        players[index + 1..].iter().map(move |other| [(one.0, other.1), (other.0, one.1)])
    });
    let told = |(row, column): (Row, usize)| Told::of(row.get(column));
    let agreements =
        pairs.clone().filter_map(|[one, other]| Some(told(one)?.with(told(other)?).is_some()));
    // Where the two cells of a pair mostly differ, they are a home match and an away match.
    let is_mirrored = agreements.map(|agrees| if agrees { 1 } else { -1 }).sum::<i64>() >= 0;
    for [one, other] in pairs {
        let is_filled = |(row, column): (Row, usize)| !is_blank(row.get(column));
        let is_one_match = is_mirrored && is_filled(one) && is_filled(other);
        for (cell, mirror) in
            [(one, other), (other, one)].into_iter().take(if is_one_match { 1 } else { 2 })
        {
            let result = match is_one_match {
                true => told(cell).zip(told(mirror)).and_then(|(own, other)| own.with(other)),
                false if is_filled(cell) => told(cell).and_then(Told::alone),
                false => continue,
            };
            let text = quoted(cell.0.get(cell.1));
            let result = result.ok_or(msg!("read-bad-crosstable-cell", text));
            let draft = result.and_then(|result| draft(cells, [cell.0, mirror.0], result, found));
            let place =
                msg!("read-place-cell", column = column_name(cell.1), row = cell.0.number());
            found.add(cells.table.grid.place(place), draft)?;
        }
    }
    Ok(())
}

fn draft<'t>(
    cells: &Cells<'t>,
    rows: [Row<'t>; 2],
    result: Told,
    found: &mut Collector,
) -> Result<Draft<'t>, Message> {
    let occasion = cells.occasion(rows[0], cells.own_date(rows[0])?, found)?;
    let sides = match result {
        Told::Scores(own, other) => [(Some(own), false), (Some(other), false)],
        Told::Score(own) | Told::Points(own) => [(None, own > 0.0), (None, own < 1.0)],
    };
    let seats = rows.into_iter().zip(sides).map(|(row, (score, winner))| {
        let person = Some(found.person(None, cells.get(row, Role::Player))?);
        Ok(Seat { person, score, winner, ..Seat::default() })
    });
    cells.draft(&[], None, occasion, seats.collect::<Result<_, Message>>()?)
}

impl Told {
    /// A letter may follow the player's colour, as in `bw` for a win with Black.
    fn of(cell: &str) -> Option<Self> {
        let number = |text: &str| match Number::parse(text)? {
            Number::Certain(value, _) => Some(value).filter(|it| crate::numbers::is_score(*it)),
            Number::Either { .. } => None,
        };
        let letter = |text: &str| match text {
            _ if is_drawn_flag(text) => Some(Self::Points(0.5)),
            "+" => Some(Self::Points(1.0)),
            "x" | "X" => None,
            _ => yes_or_no(text).map(|won| Self::Points(f64::from(won))),
        };
        if let Some([own, other]) = lists::score_line(cell).as_deref() {
            return Some(Self::Scores(number(own)?, number(other)?));
        }
        let after_colour = || letter(cell.strip_prefix(['w', 'b', 'W', 'B'])?.trim());
        number(cell).map(Self::Score).or_else(|| letter(cell)).or_else(after_colour)
    }

    /// The result, if the opponent's cell tells of the same match.
    fn with(self, mirror: Self) -> Option<Self> {
        match (self, mirror) {
            (Self::Scores(own, other), _) => (mirror == Self::Scores(other, own)).then_some(self),
            (Self::Score(own) | Self::Points(own), Self::Score(other) | Self::Points(other))
                if own + other == 1.0 && self.alone().is_some() =>
            {
                self.alone()
            }
            (Self::Score(own), Self::Score(other)) => Some(Self::Scores(own, other)),
            _ => None,
        }
    }

    /// The result, if this cell tells it by itself.
    fn alone(self) -> Option<Self> {
        match self {
            Self::Score(own) => [0.0, 0.5, 1.0].contains(&own).then_some(Self::Points(own)),
            _ => Some(self),
        }
    }
}
