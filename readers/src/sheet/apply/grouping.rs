//! Which rows of a sheet with a row per seat make one match.

use std::collections::HashMap;

use duelbook_domain::MAX_SEATS;
use duelbook_messages::Message;

use super::cells::{Cells, DateAbove, Occasion};
use super::{gaps, summaries};
use crate::collector::Collector;
use crate::sheet::faults::is_fault;
use crate::sheet::grid::Row;
use crate::{EmptyRows, ReadError, Role, limits};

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
    let (mut groups, mut by_id) = (Vec::<Group>::new(), HashMap::new());
    let (goes_by_time, mut dates) = (rows_share_times(cells), DateAbove::default());
    // The latest value of each `table` column.
    let mut table = vec![String::new(); cells.table.columns_of(Role::Table).count()];
    let separates = cells.sheet.reading.empty_rows == Some(EmptyRows::Separate);
    let gaps = if separates { gaps::in_doubt(cells.table) } else { Vec::new() };
    // The index of the previous row's group.
    let mut last = 0;
    for row in cells.table.rows() {
        if let (Err(cause), "") = (summaries::check(cells, row), cells.get(row, Role::Rank)) {
            found.add(cells.table.place(row), Err(cause))?;
            continue;
        }
        for (value, column) in table.iter_mut().zip(cells.table.columns_of(Role::Table)) {
            if !row.get(column).is_empty() {
                *value = super::label(row.get(column));
            }
        }
        let person = found.person(None, cells.get(row, Role::Player)).ok();
        let when = dates.date(cells, row, person.is_some());
        let occasion = cells.occasion(row, when, found);
        let (people, label) = (Vec::from_iter(person), cells.label(row));
        let mut own = Group { rows: vec![row], people, label, table: table.clone(), occasion };

        let (next, above) = (groups.len(), groups.get(last));
        let is_parted = gaps.binary_search_by_key(&row.number(), |(below, _)| *below).is_ok();
        let may_join = |above: &Group| !is_parted && above.table == table;
        last = if let Some(above) = above.filter(|it| own.is_ditto(it, cells, found)) {
            own.occasion = above.occasion.clone();
            let repeats = above.label.is_none() && own.repeats(above);
            if repeats || !may_join(above) { next } else { last }
        } else if above.is_some_and(|it| may_join(it) && own.joins(it, cells, goes_by_time)) {
            last
        } else if let (Some(label), Ok(Occasion { when, game })) = (&own.label, &own.occasion) {
            let id = (label.clone(), table.clone(), when.date, game.key.clone());
            *by_id.entry(id).or_insert(next)
        } else {
            next
        };
        match groups.get_mut(last) {
            Some(group) => group.add(own),
            None => groups.push(own),
        }
        limits::check(groups.len(), limits::PLAYS, "plays")?;
        found.check_players()?;
    }
    Ok(groups)
}

/// Whether a time is a match's. Where each player sends in a form, it is only that of their row.
fn rows_share_times(cells: &Cells) -> bool {
    let dates: Vec<&str> = cells.table.rows().map(|row| cells.get(row, Role::Date)).collect();
    dates.chunk_by(|one, other| one == other || other.is_empty()).all(|run| run.len() > 1)
}

/// Each row starts as a group of its own, which is held against the group of the row `above`.
impl Group<'_> {
    fn add(&mut self, own: Self) {
        self.rows.extend(own.rows);
        if self.people.len() <= MAX_SEATS {
            self.people.extend(own.people);
        }
        // One unreadable row spoils its match, which would otherwise lose a player unnoticed.
        if own.label.is_some() && self.occasion.is_ok() && own.occasion.is_err() {
            self.occasion = own.occasion;
        }
    }

    fn repeats(&self, above: &Self) -> bool {
        self.people.iter().any(|person| above.people.contains(person))
    }

    /// Whether the row leaves its date to the row above, as merged cells do.
    fn is_ditto(&self, above: &Self, cells: &Cells, found: &mut Collector) -> bool {
        let is_same_match = self.label.is_some() && self.label == above.label;
        cells.get(self.rows[0], Role::Date).is_empty()
            && match cells.get(self.rows[0], Role::Game) {
                "" => is_same_match || self.label.is_none() && !self.people.is_empty(),
                title => {
                    let games = found.game(title, None).ok().zip(above.occasion.as_ref().ok());
                    is_same_match && games.is_some_and(|(game, above)| game.key == above.game.key)
                }
            }
    }

    /// Whether the row is of the match above, where no id can tell that.
    fn joins(&self, above: &Self, cells: &Cells, goes_by_time: bool) -> bool {
        let rows = [above.rows[above.rows.len() - 1], self.rows[0]];
        let pairs = [Role::Date, Role::Game].map(|role| rows.map(|row| cells.get(row, role)));
        if self.label.is_some() {
            let is_broken = self.occasion.is_err() || above.occasion.is_err();
            return self.label == above.label && (is_broken || pairs[1].into_iter().any(is_fault));
        }
        let is_alike = match (&above.occasion, &self.occasion) {
            (Ok(one), Ok(two)) if !pairs.into_iter().flatten().any(is_fault) => {
                let times = one.when.time.zip(two.when.time).filter(|_| goes_by_time);
                one.when.date == two.when.date
                    && one.game.key == two.game.key
                    && times.is_none_or(|(one, two)| one == two)
            }
            _ => pairs.iter().all(|[one, two]| one == two || is_fault(one) || is_fault(two)),
        };
        // A `match` value may stand on the match's first row only.
        let is_open = above.rows.len() == 1 || cells.get(rows[0], Role::Match).is_empty();
        is_alike && is_open && !self.repeats(above)
    }
}
