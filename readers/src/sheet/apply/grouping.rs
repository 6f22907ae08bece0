//! Which rows of a sheet with a row per seat make one match.

use std::collections::HashMap;

use chrono::NaiveDate;
use duelbook_domain::MAX_SEATS;
use duelbook_messages::Message;

use super::cells::{Cells, DateAbove, Occasion};
use super::summaries;
use crate::collector::Collector;
use crate::sheet::faults::is_fault;
use crate::sheet::grid::Row;
use crate::sheet::words::is_total;
use crate::{ReadError, Role, limits};

/// The rows of one match.
pub(super) struct Group<'t> {
    pub rows: Vec<Row<'t>>,
    pub people: Vec<usize>,
    pub label: Option<String>,
    pub table: Vec<String>,
    pub occasion: Result<Occasion, Message>,
}

pub(super) fn groups<'t>(
    cells: &Cells<'t>,
    found: &mut Collector,
) -> Result<Vec<Group<'t>>, ReadError> {
    let table = vec![String::new(); cells.table.columns_of(Role::Table).count()];
    let (groups, by_id, above) = Default::default();
    let goes_by_time = rows_share_times(cells);
    let mut grouping = Grouping { cells, groups, by_id, last: None, table, above, goes_by_time };
    for row in cells.table.rows() {
        let name = cells.get(row, Role::Player);
        let total = Some(name).filter(|it| is_total(it) && summaries::is_label(cells, it));
        let label = total.or_else(|| summaries::label_in(cells, row));
        if let Some(label) = label.filter(|_| cells.get(row, Role::Rank).is_empty()) {
            found.add(cells.table.place(row), Err(summaries::marked_by(label)))?;
            continue;
        }
        grouping.add(row, found);
        limits::check(grouping.groups.len(), limits::PLAYS, "plays")?;
        found.check_players()?;
    }
    Ok(grouping.groups)
}

/// Whether a time is a match's. Where each player sends in a form, it is only that of their row.
fn rows_share_times(cells: &Cells) -> bool {
    let dates: Vec<&str> = cells.table.rows().map(|row| cells.get(row, Role::Date)).collect();
    dates.chunk_by(|one, other| one == other || other.is_empty()).all(|run| run.len() > 1)
}

struct Grouping<'c, 't> {
    cells: &'c Cells<'t>,
    groups: Vec<Group<'t>>,
    by_id: HashMap<(String, Vec<String>, NaiveDate, String), usize>,
    /// The previous row, and the index of its group.
    last: Option<(Row<'t>, usize)>,
    /// The latest value of each `table` column.
    table: Vec<String>,
    above: DateAbove,
    goes_by_time: bool,
}

impl<'t> Grouping<'_, 't> {
    fn add(&mut self, row: Row<'t>, found: &mut Collector) {
        let cells = self.cells;
        let person = found.person(None, cells.get(row, Role::Player)).ok();
        let label = cells.label(row);
        for (value, column) in self.table.iter_mut().zip(cells.table.columns_of(Role::Table)) {
            if !row.get(column).is_empty() {
                *value = super::label(row.get(column));
            }
        }
        let index = self.continued(row, &label, person, found).unwrap_or_else(|| {
            let when = self.above.date(cells, row, person.is_some());
            let occasion = when.and_then(|when| cells.occasion(row, when, found));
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
        let repeats = group.label.is_none() && person.is_some_and(|it| group.people.contains(&it));
        if repeats || group.table != self.table {
            return Some(self.open(label.clone(), group.occasion.clone()));
        }
        Some(index)
    }

    fn group_for(
        &mut self,
        row: Row<'t>,
        label: Option<String>,
        occasion: Result<Occasion, Message>,
        person: Option<usize>,
    ) -> usize {
        if let Some((above, index)) =
            self.last.filter(|(_, it)| self.groups[*it].table == self.table)
        {
            let group = &mut self.groups[index];
            let has_faulty_game =
                [above, row].iter().any(|it| is_fault(self.cells.get(*it, Role::Game)));
            let is_broken = occasion.is_err() || group.occasion.is_err() || has_faulty_game;
            // One unreadable row spoils its match, which would otherwise lose a player unnoticed.
            if is_broken && label.is_some() && label == group.label {
                group.occasion = group.occasion.clone().and(occasion);
                return index;
            }
            let cell = |row, role| self.cells.get(row, role);
            let pairs = [Role::Date, Role::Game].map(|role| [cell(above, role), cell(row, role)]);
            let has_fault = pairs.as_flattened().iter().any(|cell| is_fault(cell));
            let is_alike = match (&group.occasion, &occasion) {
                (Ok(one), Ok(two)) if !has_fault => {
                    let times = one.when.time.zip(two.when.time).filter(|_| self.goes_by_time);
                    one.when.date == two.when.date
                        && one.game.key == two.game.key
                        && times.is_none_or(|(one, two)| one == two)
                }
                _ => pairs.iter().all(|[one, two]| one == two || is_fault(one) || is_fault(two)),
            };
            // A `match` value may stand on the match's first row only.
            let is_open = group.rows.len() == 1 || cell(above, Role::Match).is_empty();
            let repeats = person.is_some_and(|person| group.people.contains(&person));
            if label.is_none() && is_alike && is_open && !repeats {
                return index;
            }
        }
        if let (Some(label), Ok(occasion)) = (&label, &occasion) {
            let id =
                (label.clone(), self.table.clone(), occasion.when.date, occasion.game.key.clone());
            let index = *self.by_id.entry(id).or_insert(self.groups.len());
            if index < self.groups.len() {
                return index;
            }
        }
        self.open(label, occasion)
    }

    fn open(&mut self, label: Option<String>, occasion: Result<Occasion, Message>) -> usize {
        let table = self.table.clone();
        self.groups.push(Group { rows: Vec::new(), people: Vec::new(), label, table, occasion });
        self.groups.len() - 1
    }
}
