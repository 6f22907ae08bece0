//! What one column holds, judged by a sample of the sheet's rows.

use std::cell::Cell;
use std::collections::HashSet;

use duelbook_domain::names::loose_key;

use crate::dates::Written;
use crate::sheet::apply::{is_blank, lists};
use crate::sheet::faults::is_fault;
use crate::sheet::grid::{Grid, Row};
use crate::sheet::header::is_date;
use crate::sheet::words::*;
use crate::text::yes_or_no;
use crate::{DecimalMark, Meaning, Options, Role, limits, numbers};

/// The sample is this many rows from the top, and as many more in which a column is first filled.
pub(super) const SAMPLE: usize = 250;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Dates,
    Numbers,
    /// Such as `10:7` or `6:4 7:5`.
    ScoreLines,
    Text,
    #[default]
    Other,
}

pub(super) type Columns<'s> = Vec<&'s Column<'s>>;

#[derive(Default)]
pub(super) struct Column<'g> {
    pub index: usize,
    pub header: &'g str,
    pub words: Vec<String>,
    /// The header's words less its marks.
    pub stem: Vec<String>,
    pub topics: Topics,
    /// Whether the header speaks of someone at the table, and not of their deck, id or team.
    pub is_seat: bool,
    pub kind: Kind,
    /// One for each row of the sample. Blanks and errors are empty.
    pub cells: Vec<&'g str>,
    /// How many of those are filled.
    pub count: usize,
    pub numbers: Vec<Option<f64>>,
    /// For each row, the keys of the names in its cell.
    pub names: Vec<Vec<String>>,
    pub all_names: HashSet<String>,
    /// Whether every cell is a yes, a no or a draw.
    pub is_flags: bool,
    /// Whether it is filled only in rows that the sample lacks.
    pub is_unsampled: bool,
    /// What the `columns` option says that it is.
    pub named: Option<Meaning>,
    pub meaning: Cell<Option<Meaning>>,
}

/// Whether the row has more than a template's number and zeros, and is not labelled as a sum.
pub(in crate::sheet) fn may_be_play(row: Row) -> bool {
    let labels = row.cells().take(2).take_while(|(_, cell)| !is_date(cell));
    let told = row.cells().filter(|(_, cell)| !lists::is_nobody(cell) && !is_fault(cell));
    told.take(2).count() == 2 && !labels.into_iter().any(|(_, cell)| is_summary_label(cell))
}

impl<'g> Column<'g> {
    pub(super) fn all(grid: &'g Grid, header: Row<'g>, options: &Options) -> Vec<Self> {
        let (mut counts, mut sample) = (vec![0; limits::COLUMNS], Vec::new());
        for row in grid.rows_below(header) {
            let filled = || row.cells().filter(|it| !is_blank(it.1)).map(|(column, _)| column);
            if (sample.len() < SAMPLE || filled().any(|it| counts[it] < 5)) && may_be_play(row) {
                sample.extend((sample.len() < 2 * SAMPLE).then_some(row));
                filled().for_each(|column| counts[column] += 1);
            }
        }
        let last = grid.filled_columns(header).pop().max(header.cells().last().map(|it| it.0));
        let column = |index: usize| {
            let cells = sample.iter().map(|row| row.get(index));
            let cells = cells.map(|it| if is_blank(it) || is_fault(it) { "" } else { it });
            let column = Self::new(header.get(index), cells.collect(), options);
            let is_unsampled = sample.len() == 2 * SAMPLE && counts[index] > 0 && column.count == 0;
            Self { index, is_unsampled, ..column }
        };
        (0..last.map_or(0, |last| last + 1)).map(column).collect()
    }

    fn new(header: &'g str, cells: Vec<&'g str>, options: &Options) -> Self {
        let (named, words) = (options.columns.meaning_of(header), tokens(header));
        // What the caller calls a column stands in for the words of its header.
        let hint = named.map_or(header.into(), |meaning| meaning.to_string());
        let mut it = Self { header, named, topics: topics(&hint), cells, ..Self::default() };
        it.stem = words.iter().filter(|word| !is_mark(word)).cloned().collect();
        let places = if it.stem == words && !it.says(ORDINAL) { 0 } else { RANK | ORDINAL };
        let is_theirs = matches!(&words[..], [_, .., last] if topics(last) & (TEAM | TABLE) != 0);
        let people = PLAYER | OPPONENT | TEAM | WINNER | LOSER | SIDE | places;
        let has_own_word = it.topics & people != TEAM || it.stem != words;
        (it.is_seat, it.words) = (says_only(&hint, people) && has_own_word && !is_theirs, words);
        it.count = it.filled().count();
        let is_point = |cell: &str| number_in(cell).is_some_and(|it| it == 0.0 || it == 1.0);
        let is_flag = |it: &str| yes_or_no(it).is_some() || is_drawn_flag(it) || is_point(it);
        it.is_flags = it.count > 0 && it.filled().all(is_flag);
        it.kind = it.kind();
        it.numbers = it.cells.iter().map(|cell| number_in(cell)).collect();
        let names = it.cells.iter().map(|cell| {
            let is_list = it.kind == Kind::Text && cell.len() <= 400 && !is_draw(cell);
            let sides = if is_list { lists::sides(cell) } else { Vec::new() };
            sides.into_iter().flat_map(|side| side.names).take(16).map(loose_key).collect()
        });
        it.names = names.collect();
        Self { all_names: it.names.iter().flatten().cloned().collect(), ..it }
    }

    fn kind(&self) -> Kind {
        let is_line = |cell: &str| lists::score_line(cell).is_some() || lists::sets(cell).is_some();
        // No score is written 05.
        let is_clock =
            |cell: &str| cell.split(':').skip(1).any(|it| it.len() == 2 && it.starts_with('0'));
        let is_time = || self.says(ASIDE) || self.filled().any(is_clock);
        let is_text = |cell: &str| cell.contains(char::is_alphabetic) || !cell.is_ascii();
        let is_whole_date = |cell: &str| Written::parse(cell).is_some();
        let is_day = |cell: &str| is_whole_date(cell) || Written::lacks_year(cell);
        match () {
            () if self.count == 0 => Kind::Empty,
            () if self.says(DATE) && self.mostly(is_day) => Kind::Dates,
            () if self.mostly(|cell| number_in(cell).is_some()) => Kind::Numbers,
            () if !self.says(SCORE | RESULT) && self.mostly(is_whole_date) => Kind::Dates,
            () if self.mostly(is_line) && is_time() => Kind::Other,
            () if self.mostly(is_line) => Kind::ScoreLines,
            () if !self.says(SCORE) && self.mostly(is_date) => Kind::Dates,
            () if self.mostly(is_text) => Kind::Text,
            () => Kind::Other,
        }
    }

    pub(super) fn take(&self, meaning: impl Into<Meaning>) {
        self.meaning.set(Some(meaning.into()));
    }

    pub(super) fn is_free(&self) -> bool {
        self.meaning.get().is_none()
    }

    pub(super) fn is_named(&self, role: Role) -> bool {
        self.named == Some(role.into())
    }

    pub(super) fn says(&self, any_of: Topics) -> bool {
        self.topics & any_of != 0
    }

    /// Whether the header speaks of something other than a result. "Games won" does not.
    pub(super) fn is_aside(&self) -> bool {
        self.says(if self.says(SCORE) { ASIDE } else { ASIDE | TABLE })
            && !self.says(WINNER | LOSER)
    }

    pub(super) fn says_only(&self, topics: Topics) -> bool {
        says_only(self.header, topics)
    }

    /// Whether another column's header differs at most in its marks.
    pub(super) fn is_like(&self, other: &Column) -> bool {
        self.index != other.index && self.stem == other.stem && !self.header.is_empty()
    }

    /// The key of the player whom the header would name.
    pub(super) fn player(&self) -> String {
        loose_key(player_in(&self.header[..self.header.floor_char_boundary(400)]))
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &'g str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    pub(super) fn values(&self) -> impl Iterator<Item = f64> + Clone {
        self.numbers.iter().flatten().copied()
    }

    pub(super) fn distinct(&self) -> usize {
        self.filled().collect::<HashSet<_>>().len()
    }

    pub(super) fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.filled().filter(|cell| holds(cell)).count() > self.count
    }

    pub(super) fn is_unique_text(&self) -> bool {
        self.kind == Kind::Text && self.distinct() == self.count
    }

    pub(super) fn is_lists(&self) -> bool {
        2 * self.names.iter().filter(|names| names.len() > 1).count() > self.count
    }

    pub(super) fn is_score_lists(&self) -> bool {
        self.mostly(|cell| {
            let items = lists::score_items(cell);
            let are_scores = items.iter().all(|item| lists::name_and_score(item).is_some());
            items.len() > 1 && are_scores && numbers::Number::parse(cell).is_none()
        })
    }

    /// Whether its numbers go 1, 2, 3 and so on, with repeats, and perhaps from 1 again.
    pub(super) fn is_counter(&self) -> bool {
        let steps = || self.values().zip(self.values().skip(1)).map(|(from, to)| (to - from, to));
        let strays = steps().filter(|(step, to)| *step != 0.0 && *step != 1.0 && *to != 1.0);
        steps().filter(|(step, _)| *step == 1.0).count() >= 1.max(10 * strays.count())
    }

    /// Whether hardly any cell is the same as the one above it, as with the players of a match.
    pub(super) fn changes(&self) -> bool {
        let repeats = self.cells.windows(2).filter(|it| it[0] == it[1] || it[1].is_empty());
        4 * repeats.count() <= self.cells.len()
    }

    /// The share of its names, with repeats, that are among these.
    pub(super) fn share_among(&self, keys: &HashSet<String>) -> f64 {
        let names = || self.names.iter().flatten();
        names().filter(|name| keys.contains(*name)).count() as f64 / names().count().max(1) as f64
    }

    /// The share of its filled rows in which these columns have all its names too.
    pub(super) fn share_seated(&self, seats: &[&Column]) -> f64 {
        let rows = self.names.iter().enumerate().filter(|(_, names)| !names.is_empty());
        let has = |row: usize, name| seats.iter().any(|it| it.names[row].contains(name));
        let seated = rows.clone().filter(|(row, names)| names.iter().all(|it| has(*row, it)));
        seated.count() as f64 / rows.count().max(1) as f64
    }

    pub(super) fn shares_names(&self, other: &Column) -> bool {
        self.share_among(&other.all_names).max(other.share_among(&self.all_names)) >= 0.4
    }
}

fn number_in(cell: &str) -> Option<f64> {
    let score = numbers::score(&numbers::less_currency(cell), DecimalMark::Point);
    score
        .or_else(|| numbers::rank(cell).or(numbers::ordinal(cell)))
        .or((cell == "½").then_some(0.5))
}
