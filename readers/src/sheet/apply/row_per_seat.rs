//! A row per seat.

use duelbook_domain::{HouseCup, MAX_SEATS};
use duelbook_messages::{Message, msg};

use super::cells::{Cells, house_named, is_blank, label};
use super::checks;
use super::grouping::{Group, groups};
use super::sides::{Side, read_winner};
use crate::collector::{Collector, Draft, check_seat_count};
use crate::ranking::Seat;
use crate::sheet::grid::Row;
use crate::text::{is_picture, shortened};
use crate::{ReadError, Role};

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let mut groups = groups(cells, found)?.into_iter().peekable();
    while let Some(group) = groups.next() {
        let place = cells.table.grid.place(name_rows(&group.rows));
        let sign = checks::of_rows(cells, &group, groups.peek());
        let mut draft = draft(cells, group, found);
        if let (Ok(draft), Some(sign)) = (&mut draft, sign) {
            draft.warnings.push(checks::ask(cells, &place, sign)?);
        }
        found.add(place, draft)?;
    }
    Ok(())
}

pub(super) fn name_rows(rows: &[Row]) -> Message {
    let numbers: Vec<u32> = rows.iter().map(|row| row.number()).collect();
    let is_range = |first, last| rows.len() as u32 + first == last + 1 || rows.len() > MAX_SEATS;
    match numbers[..] {
        [only] => msg!("read-place-row", row = only),
        [first, .., last] if is_range(first, last) => msg!("read-place-row-range", first, last),
        _ => msg!("read-place-rows", rows = numbers),
    }
}

fn draft<'t>(
    cells: &Cells<'t>,
    group: Group<'t>,
    found: &mut Collector,
) -> Result<Draft<'t>, Message> {
    check_seat_count(group.rows.len())?;
    group.rows.iter().try_for_each(|row| cells.check(*row))?;
    let occasion = group.occasion?;
    let of_seat = [Role::Player, Role::Score, Role::Rank, Role::Winner, Role::Team, Role::House];
    let is_seat = |row: &Row<'t>| of_seat.iter().any(|role| !cells.get(*row, *role).is_empty());
    let rows: Vec<Row> = group.rows.iter().copied().filter(is_seat).collect();

    let house_cup = occasion.game.profile.house_cup;
    // Two duellists of one house are still opponents.
    let house_is_team = house_cup != HouseCup::Duels || rows.len() > 2;
    let sides = rows.iter().map(|row| side(cells, *row, house_is_team));
    let mut sides = sides.collect::<Result<Vec<Side>, Message>>()?;
    let marks = || rows.iter().map(|row| cells.get(*row, Role::Winner));
    // In a column that the club says is the winner's, a picture on one seat alone is a yes.
    let is_lone = cells.sheet.is_confirmed && marks().filter(|it| !it.is_empty()).count() == 1;
    for (own, mark) in marks().enumerate() {
        match read_winner(mark, own, &mut sides) {
            Err(_) if is_lone && is_picture(mark) => sides[own].seat.winner = true,
            read => drop(read?),
        }
    }

    let mut houses = rows.iter().map(|row| cells.get(*row, Role::House));
    let stray = houses
        .find(|it| house_cup != HouseCup::Nothing && !is_blank(it) && house_named(it).is_none());
    let mut draft = cells.draft(&group.rows, occasion, sides, found)?;
    draft.warnings.extend(stray.map(|cell| msg!("read-unknown-house", text = shortened(cell))));
    Ok(draft)
}

pub(super) fn side<'t>(
    cells: &Cells<'t>,
    row: Row<'t>,
    house_is_team: bool,
) -> Result<Side<'t>, Message> {
    let given = |role| Some(cells.get(row, role)).filter(|cell| !is_blank(cell));
    let house = given(Role::House).or(given(Role::Team)).and_then(house_named);
    let by_house = given(Role::House).filter(|_| house_is_team);
    let by_house = by_house.map(|cell| house.map_or(cell, |house| house.id()));
    let (score, rank) = (cells.score(cells.get(row, Role::Score))?, cells.rank(given(Role::Rank))?);
    let team = given(Role::Team).or(by_house).map(label);
    Ok(Side::of(cells.get(row, Role::Player), Seat { score, rank, team, house, ..Seat::default() }))
}
