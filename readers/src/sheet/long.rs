//! The long layout: a row per seat.

use std::collections::HashMap;

use chrono::NaiveDate;
use duelbook_domain::{House, HouseCup, MAX_SEATS, names};

use super::Table;
use super::entry::{Cells, Occasion, is_blank, label, mark_winners, unknown_winner};
use super::grid::Row;
use super::header::{Role, listed};
use crate::collector::{Collector, Draft, check_seat_count};
use crate::ranking::Seat;
use crate::text::{quoted, yes_or_no};
use crate::{ReadError, limits, numbers};

/// Refuses a sheet whose results seem to be under a header that is not known.
pub(super) fn check(table: &Table) -> Result<(), ReadError> {
    let header = &table.header;
    let has_result = [Role::Score, Role::Rank, Role::Winner].iter().any(|role| header.has(*role));
    let is_bare = header.row.cells().count() == header.role_count();
    if has_result || is_bare {
        return Ok(());
    }
    Err(ReadError::new(format!(
        "None of {} is known as a score, rank or winner. Name it, as in `columns=score:HEADER`.",
        listed(header.row)
    )))
}

/// The rows of one match.
struct Group<'t> {
    rows: Vec<Row<'t>>,
    people: Vec<usize>,
    label: Option<String>,
    occasion: Result<Occasion, String>,
}

pub(super) fn read(cells: &Cells, found: &mut Collector) -> Result<(), ReadError> {
    let mut grouping = Grouping { cells, groups: Vec::new(), by_id: HashMap::new(), last: None };
    for row in cells.table.rows() {
        grouping.add(row, found);
        limits::check(grouping.groups.len(), limits::PLAYS, "plays")?;
        found.check_players()?;
    }
    for group in grouping.groups {
        let place = cells.table.grid.place(&name_rows(&group.rows));
        let draft = draft(cells, group, found);
        found.add(place, draft)?;
    }
    Ok(())
}

struct Grouping<'c, 't> {
    cells: &'c Cells<'t>,
    groups: Vec<Group<'t>>,
    by_id: HashMap<(String, NaiveDate, String), usize>,
    /// The previous row, and the index of its group.
    last: Option<(Row<'t>, usize)>,
}

impl<'t> Grouping<'_, 't> {
    fn add(&mut self, row: Row<'t>, found: &mut Collector) {
        let cells = self.cells;
        let person = found.person(None, cells.get(row, Role::Player)).ok();
        let label = cells.label(row);
        let index = self.continued(row, &label, person, found).unwrap_or_else(|| {
            let occasion = cells.occasion(row, found);
            self.group_for(row, label, occasion, person)
        });
        let group = &mut self.groups[index];
        group.rows.push(row);
        if group.people.len() <= MAX_SEATS {
            group.people.extend(person);
        }
        self.last = Some((row, index));
    }

    /// The group of a row that leaves its date to the row above, as merged cells do.
    fn continued(
        &mut self,
        row: Row<'t>,
        label: &Option<String>,
        person: Option<usize>,
        found: &mut Collector,
    ) -> Option<usize> {
        let (_, index) = self.last?;
        let group = &self.groups[index];
        let cell = |role| self.cells.get(row, role);
        let is_same_match = label.is_some() && *label == group.label;
        let is_ditto = match (label, cell(Role::Game)) {
            (None, "") => person.is_some(),
            (_, "") => is_same_match,
            (_, title) => {
                let games = found.game(title, None).ok().zip(group.occasion.as_ref().ok());
                is_same_match && games.is_some_and(|(game, above)| game.key == above.game.key)
            }
        };
        if !is_ditto || !cell(Role::Date).is_empty() {
            return None;
        }
        if group.label.is_none() && person.is_some_and(|person| group.people.contains(&person)) {
            return Some(self.open(None, group.occasion.clone()));
        }
        Some(index)
    }

    fn group_for(
        &mut self,
        row: Row<'t>,
        label: Option<String>,
        occasion: Result<Occasion, String>,
        person: Option<usize>,
    ) -> usize {
        if let Some((above, index)) = self.last {
            let group = &mut self.groups[index];
            let is_broken = occasion.is_err() || group.occasion.is_err();
            // One unreadable row spoils its match, which would otherwise lose a player unnoticed.
            if is_broken && label.is_some() && label == group.label {
                group.occasion = group.occasion.clone().and(occasion);
                return index;
            }
            let cell = |row, role| self.cells.get(row, role);
            let is_alike = match (&group.occasion, &occasion) {
                (Ok(one), Ok(two)) => {
                    one.played_on == two.played_on && one.game.key == two.game.key
                }
                _ => [Role::Date, Role::Game]
                    .iter()
                    .all(|role| cell(above, *role) == cell(row, *role)),
            };
            // A `match` value may stand on the match's first row only.
            let is_open = group.rows.len() == 1 || cell(above, Role::Match).is_empty();
            let repeats = person.is_some_and(|person| group.people.contains(&person));
            if label.is_none() && is_alike && is_open && !repeats {
                return index;
            }
        }
        if let (Some(label), Ok(occasion)) = (&label, &occasion) {
            let id = (label.clone(), occasion.played_on, occasion.game.key.clone());
            let index = *self.by_id.entry(id).or_insert(self.groups.len());
            if index < self.groups.len() {
                return index;
            }
        }
        self.open(label, occasion)
    }

    fn open(&mut self, label: Option<String>, occasion: Result<Occasion, String>) -> usize {
        self.groups.push(Group { rows: Vec::new(), people: Vec::new(), label, occasion });
        self.groups.len() - 1
    }
}

fn name_rows(rows: &[Row]) -> String {
    let numbers: Vec<u32> = rows.iter().map(|row| row.number()).collect();
    match numbers[..] {
        [only] => format!("row {only}"),
        [first, .., last]
            if (last - first) as usize + 1 == rows.len() || rows.len() > MAX_SEATS =>
        {
            format!("rows {first}-{last}")
        }
        _ => format!("rows {}", numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")),
    }
}

fn draft<'t>(
    cells: &Cells<'t>,
    group: Group<'t>,
    found: &mut Collector,
) -> Result<Draft<'t>, String> {
    check_seat_count(group.rows.len())?;
    group.rows.iter().try_for_each(|row| cells.check_width(*row))?;
    let occasion = group.occasion?;
    let of_seat = [Role::Player, Role::Score, Role::Rank, Role::Winner, Role::Team, Role::House];
    let is_seat = |row: &Row<'t>| of_seat.iter().any(|role| !cells.get(*row, *role).is_empty());
    let rows: Vec<Row> = group.rows.iter().copied().filter(is_seat).collect();

    let house_cup = occasion.game.profile.house_cup;
    // Two duellists of one house are still opponents.
    let house_is_team = house_cup != HouseCup::Duels || rows.len() > 2;
    let seats = rows.iter().map(|row| seat(cells, *row, house_is_team, found));
    let mut seats = seats.collect::<Result<Vec<Seat>, String>>()?;
    read_winners(cells, &rows, &mut seats)?;

    let houses = rows.iter().map(|row| cells.get(*row, Role::House));
    let stray = houses.zip(&seats).find(|(cell, seat)| !is_blank(cell) && seat.house.is_none());
    let warning = stray.filter(|_| house_cup != HouseCup::Nothing).map(|(cell, _)| {
        format!("{} is none of the four houses, so the house cup leaves it out.", quoted(cell))
    });
    let mut draft = cells.draft(&group.rows, group.label, occasion, seats)?;
    draft.warnings.extend(warning);
    Ok(draft)
}

fn seat<'t>(
    cells: &Cells<'t>,
    row: Row<'t>,
    house_is_team: bool,
    found: &mut Collector,
) -> Result<Seat, String> {
    let given = |role| Some(cells.get(row, role)).filter(|cell| !is_blank(cell));
    let name = Some(cells.get(row, Role::Player)).filter(|name| !name.is_empty());
    let rank = given(Role::Rank).map(|cell| {
        numbers::rank(cell)
            .ok_or_else(|| format!("The rank {} is no place from 1 up.", quoted(cell)))
    });
    let house = given(Role::House).or(given(Role::Team)).and_then(house_named);
    let by_house = given(Role::House).filter(|_| house_is_team);
    let by_house = by_house.map(|cell| house.map_or(cell, |house| house.id()));
    Ok(Seat {
        person: name.map(|name| found.person(None, name)).transpose()?,
        score: cells.score(cells.get(row, Role::Score))?,
        rank: rank.transpose()?,
        winner: false,
        team: given(Role::Team).or(by_house).map(label),
        house,
    })
}

fn read_winners<'t>(cells: &Cells<'t>, rows: &[Row<'t>], seats: &mut [Seat]) -> Result<(), String> {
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
            None => return Err(unknown_winner(cell)),
        }
    }
    Ok(())
}

/// German and Polish keep the English names.
fn house_named(cell: &str) -> Option<House> {
    if cell.len() > 40 {
        return None;
    }
    match names::key(cell).as_str() {
        "grifondoro" | "gryffondor" => Some(House::Gryffindor),
        "tassorosso" | "tassofrasso" | "poufsouffle" => Some(House::Hufflepuff),
        "corvonero" | "serdaigle" => Some(House::Ravenclaw),
        "serpeverde" | "serpentard" => Some(House::Slytherin),
        english => english.parse().ok(),
    }
}
