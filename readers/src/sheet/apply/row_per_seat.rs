//! A row per seat.

use duelbook_domain::{HouseCup, MAX_SEATS};
use duelbook_messages::{Message, msg};

use super::cells::{Cells, house_named, is_blank, label, mark_winners, unknown_winner};
use super::grouping::{Group, groups};
use super::two_tables;
use crate::collector::{Collector, Draft, check_seat_count};
use crate::ranking::Seat;
use crate::sheet::grid::Row;
use crate::sheet::words::is_drawn_flag;
use crate::text::{shortened, yes_or_no};
use crate::{ReadError, Role};

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let mut groups = groups(cells, found)?.into_iter().peekable();
    while let Some(group) = groups.next() {
        let place = cells.table.grid.place(name_rows(&group.rows));
        let sign = two_tables::sign(cells, &group, groups.peek());
        let mut draft = draft(cells, group, found);
        if let (Ok(draft), Some((cause, is_grave))) = (&mut draft, sign) {
            if is_grave && !cells.sheet.is_confirmed() {
                let detail = msg!("read-confirm-doubt", place, detail = cause);
                return Err(ReadError::asking_for("reading", detail));
            }
            draft.warnings.push(cause);
        }
        found.add(place, draft)?;
    }
    Ok(())
}

pub(super) fn name_rows(rows: &[Row]) -> Message {
    let numbers: Vec<u32> = rows.iter().map(|row| row.number()).collect();
    match numbers[..] {
        [only] => msg!("read-place-row", row = only),
        [first, .., last]
            if (last - first) as usize + 1 == rows.len() || rows.len() > MAX_SEATS =>
        {
            msg!("read-place-row-range", first, last)
        }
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
    let seats = rows.iter().map(|row| seat(cells, *row, house_is_team, found));
    let mut seats = seats.collect::<Result<Vec<Seat>, Message>>()?;
    read_winners(cells, &rows, &mut seats)?;

    let houses = rows.iter().map(|row| cells.get(*row, Role::House));
    let stray = houses.zip(&seats).find(|(cell, seat)| !is_blank(cell) && seat.house.is_none());
    let warning = stray
        .filter(|_| house_cup != HouseCup::Nothing)
        .map(|(cell, _)| msg!("read-unknown-house", text = shortened(cell)));
    let mut draft = cells.draft(&group.rows, group.label, occasion, seats)?;
    draft.warnings.extend(warning);
    Ok(draft)
}

pub(super) fn seat<'t>(
    cells: &Cells<'t>,
    row: Row<'t>,
    house_is_team: bool,
    found: &mut Collector,
) -> Result<Seat, Message> {
    let given = |role| Some(cells.get(row, role)).filter(|cell| !is_blank(cell));
    let name = Some(cells.get(row, Role::Player)).filter(|name| !name.is_empty());
    let house = given(Role::House).or(given(Role::Team)).and_then(house_named);
    let by_house = given(Role::House).filter(|_| house_is_team);
    let by_house = by_house.map(|cell| house.map_or(cell, |house| house.id()));
    Ok(Seat {
        person: name.map(|name| found.person(None, name)).transpose()?,
        score: cells.score(cells.get(row, Role::Score))?,
        rank: cells.rank(given(Role::Rank))?,
        winner: false,
        team: given(Role::Team).or(by_house).map(label),
        house,
    })
}

fn read_winners<'t>(
    cells: &Cells<'t>,
    rows: &[Row<'t>],
    seats: &mut [Seat],
) -> Result<(), Message> {
    let players: Vec<&str> = rows.iter().map(|row| cells.get(*row, Role::Player)).collect();
    let mut named = "";
    for (seat, row) in rows.iter().enumerate() {
        let cell = cells.get(*row, Role::Winner);
        if cell.is_empty() || cell == named {
            continue;
        }
        // A player may be called Si or Tak.
        let is_name = cell.len() > 1 && players.contains(&cell);
        match yes_or_no(cell).filter(|_| !is_name) {
            Some(yes) => seats[seat].winner |= yes,
            None if mark_winners(cell, &players, seats) => named = cell,
            None if is_drawn_flag(cell) => seats[seat].winner = true,
            None => return Err(unknown_winner(cell)),
        }
    }
    Ok(())
}
