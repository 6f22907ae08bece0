//! Proposes how to read a sheet that is not sure. A proposal decides nothing, so it is bold: it
//! judges columns by what they hold, and takes the words of a header only as hints.

mod column;
mod column_per_player;
mod contests;
mod row_per_match;
mod row_per_seat;
mod sides;

use std::cmp::Reverse;
use std::collections::HashSet;

use duelbook_domain::names::loose_key;

pub(super) use self::column::may_be_play;
use self::column::{Column, Columns, Kind};
use super::apply::fit;
use super::grid::{Grid, Row};
use super::header::is_date;
use super::words::*;
use crate::{Layout, Meaning, Options, Reading, Role};

/// A `match` is part of a play's key. These are the headers that have always been read as one, so
/// that plays which were imported under them are found again. Any other number is a `table`.
const MATCH_IDS: &str = "match matchid partie partita partia rozgrywka mecz gameid playid matchno \
    matchnumber gameno gamenumber partienr partieid spielid spielnr idpartita nrpartii idgry";
/// More columns of one kind than this are not compared with each other.
const MOST_COMPARED: usize = duelbook_domain::MAX_SEATS + 8;

pub(super) fn reading(grid: &Grid, header: Row, options: &Options) -> Reading {
    let columns = Column::all(grid, header, options);
    let survey = Survey { rows: columns.first().map_or(0, |it| it.cells.len()), columns, options };
    survey.leave_out(grid);
    let across =
        (!grid.is_turned).then(|| survey.crosstable().or_else(|| survey.column_per_match()));
    let layout = across.flatten().unwrap_or_else(|| survey.by_rows(grid.is_turned));
    let meaning = |column: &Column| {
        let is_named = |own| survey.columns.iter().any(|other| other.named == Some(own));
        let own = column.meaning.get().filter(|it| fit::may_repeat(*it, layout) || !is_named(*it));
        column.named.or(own).unwrap_or(Role::Ignore.into())
    };
    Reading::new(None, layout, header.number(), survey.columns.iter().map(meaning).collect())
}

/// A sample of a sheet's columns, which get their meanings one by one.
struct Survey<'s> {
    columns: Vec<Column<'s>>,
    /// How many rows the sample has.
    rows: usize,
    options: &'s Options,
}

impl<'s> Survey<'s> {
    /// The columns that have no meaning yet, and of which this holds.
    fn free(&self, holds: impl Fn(&Column) -> bool) -> Columns<'_> {
        self.columns.iter().filter(|it| it.is_free() && holds(it)).collect()
    }

    /// The first few such columns of one kind.
    fn of(&self, kind: Kind, holds: impl Fn(&Column) -> bool) -> Columns<'_> {
        self.free(|it| it.kind == kind && holds(it)).into_iter().take(MOST_COMPARED).collect()
    }

    fn has(&self, holds: impl Fn(&Column) -> bool) -> bool {
        !self.free(holds).is_empty()
    }

    fn give(&self, role: Role, holds: impl Fn(&Column) -> bool) {
        self.free(holds).first().inspect(|column| column.take(role));
    }

    fn give_all(&self, role: Role, holds: impl Fn(&Column) -> bool) {
        self.free(holds).iter().for_each(|column| column.take(role));
    }

    /// Where nothing else tells how a duel ended, two numbers side by side are the games each won.
    fn give_last_pair(&self, meanings: [Meaning; 2]) {
        let numbers = self.of(Kind::Numbers, |it| it.values().all(|it| it < 100.0));
        let pair = numbers.windows(2).rfind(|it| it[0].index + 1 == it[1].index);
        pair.into_iter().flatten().zip(meanings).for_each(|(it, meaning)| it.take(meaning));
    }

    fn taken_as(&self, role: Role) -> Option<&Column<'_>> {
        self.columns.iter().find(|column| column.meaning.get() == Some(role.into()))
    }

    /// Leaves out hidden columns, and standings that stand past an empty column and end sooner.
    fn leave_out(&self, grid: &Grid) {
        for it in &self.columns {
            let is_needed = it.kind == Kind::Dates || self.options.has_player(it.header);
            if it.is_named(Role::Ignore) || grid.hidden_columns.contains(&it.index) && !is_needed {
                it.take(Role::Ignore);
            }
        }
        let blocks = self.columns.split(|it| it.header.is_empty() && it.kind == Kind::Empty);
        for block in blocks.filter(|block| !block.is_empty()).skip(1) {
            let is_filled = |row: &usize| block.iter().any(|it| !it.cells[*row].is_empty());
            let height = (0..self.rows).rfind(is_filled).map_or(0, |last| last + 1);
            let is_table = (0..height).filter(is_filled).count() + 2 >= height;
            if height < self.rows && is_table && block.iter().any(Column::is_unique_text) {
                block.iter().for_each(|column| column.take(Role::Ignore));
            }
        }
    }

    /// The names down a column are also across the top, or are numbered there.
    fn crosstable(&self) -> Option<Layout> {
        self.free(|it| it.is_unique_text()).into_iter().take(3).find_map(|players| {
            let keys: HashSet<String> = players.filled().map(loose_key).collect();
            let opponents = self.free(|it| match it.header.trim_end_matches('.').parse() {
                Ok(nth) => (1..=keys.len()).contains(&nth) && it.numbers[nth - 1].is_none(),
                Err(_) => keys.contains(&loose_key(it.header)),
            });
            (opponents.len() >= 3.max(keys.len() * 4 / 5)).then(|| {
                players.take(Role::Player);
                opponents.iter().for_each(|column| column.take(Role::PlayerInHeader));
                Layout::Crosstable
            })
        })
    }

    /// Each name has one row, and the headers are dates or a numbered series.
    fn column_per_match(&self) -> Option<Layout> {
        let mut matches = self.free(|it| is_date(it.header));
        let texts = self.free(|it| matches!(it.kind, Kind::Text | Kind::Dates));
        if matches.is_empty() && self.rows > 1 && matches!(texts[..], [only] if !only.says(GAME)) {
            let first = *self.of(Kind::Numbers, |it| it.words.contains(&"1".into())).first()?;
            matches = self.free(|it| it.stem == first.stem && it.stem != it.words);
            matches.get(1)?;
        }
        let start = matches.first()?.index;
        let labels = self.free(|it| it.is_unique_text() && it.index < start);
        labels.iter().min_by_key(|it| !it.says(PLAYER))?.take(Role::Player);
        matches.iter().for_each(|column| column.take(Role::DateInHeader));
        // Each row may be about another game, which this layout cannot tell.
        self.give(Role::Unassigned, |it| it.kind == Kind::Text && it.says(GAME));
        Some(Layout::ColumnPerMatch)
    }

    /// A column per match that `is_turned` on its side has a column per player.
    fn by_rows(&self, is_turned: bool) -> Layout {
        self.choose_occasion();
        let (headers, people) = (column_per_player::players(self), self.people());
        let keys: HashSet<String> = headers.iter().map(|it| it.player()).collect();
        // "Ann faction" beside "Ann score" holds no people, however its cells recur, and nor does
        // a "Faction" after each name. Two such columns for each name are a team's seats.
        let is_named_after = |it: &Column| it.stem.len() > 1 && keys.contains(&it.words[0]);
        let is_repeated = |it: &Column| people.iter().all(|other| other.header == it.header);
        let details = people.iter().filter(|it| it.topics == 0 && !it.header.is_empty());
        let details = details.filter(|it| is_named_after(it) || is_repeated(it));
        // Beside numbered seats, a column for each player has their ratings.
        let has_seats = people.iter().filter(|it| it.is_seat && it.says(PLAYER)).count() >= 2;
        let is_wide = (2..=keys.len()).contains(&details.count())
            || keys.len() >= 2 && !has_seats && people.iter().any(|it| it.share_among(&keys) > 0.5)
            || keys.intersection(&self.options.players).count() >= 2;
        let layout = match () {
            _ if is_turned || is_wide => Layout::ColumnPerPlayer,
            _ if row_per_seat::fits(self, &people, headers.len()) => Layout::RowPerSeat,
            _ if row_per_match::fits(&people) || headers.is_empty() => Layout::RowPerMatch,
            _ => Layout::ColumnPerPlayer,
        };
        match layout {
            Layout::RowPerSeat => row_per_seat::propose(self, &people),
            Layout::RowPerMatch => row_per_match::propose(self, &people),
            _ => column_per_player::propose(self, &headers),
        }
        // Without a hint, the titles are the club's, or the most varied text that is seldom empty.
        let dated = self.taken_as(Role::Date).map_or(self.rows, |dates| dates.count);
        let is_title = |it: &Column| it.topics == 0 && !it.is_flags && 10 * it.count >= 9 * dated;
        let is_known = |it: &Column| it.mostly(|it| self.options.has_title(it));
        let titles = self.of(Kind::Text, |it| is_title(it) && (self.needs_game() || is_known(it)));
        let variety = |it: &Column| if it.is_unique_text() { 0 } else { it.distinct() };
        let titles = titles.iter().min_by_key(|it| (!is_known(it), Reverse(variety(it))));
        titles.filter(|_| self.taken_as(Role::Game).is_none()).inspect(|it| it.take(Role::Game));
        self.give_all(Role::Unassigned, |it| it.is_unsampled);
        layout
    }

    fn needs_game(&self) -> bool {
        self.options.game.is_none() && self.taken_as(Role::Game).is_none()
    }

    fn choose_occasion(&self) {
        // A form stamps when it was sent, and may also ask when the game was played.
        let dates =
            self.free(|it| it.kind == Kind::Dates || it.header.eq_ignore_ascii_case("date"));
        let dates = dates.iter().min_by_key(|it| {
            let is_sparse = 2 * it.count < self.rows && !it.says(DATE);
            (is_sparse, it.mostly(|cell| cell.contains(':')), !it.says(DATE))
        });
        dates.inspect(|it| it.take(Role::Date));
        let id = |column: &Column| {
            let spelling = tokens(bare(column.header)).concat();
            MATCH_IDS.split(' ').position(|id| id == spelling)
        };
        let ids = self.free(|it| it.is_named(Role::Match) || id(it).is_some());
        ids.iter().min_by_key(|it| id(it)).inspect(|it| it.take(Role::Match));
        self.give(Role::Counts, |it| is_in("counts zählt conta liczysię", &it.words.concat()));
        // There is a game called 1830, but a small number counts the games.
        let titles = self.free(|it| match it.kind {
            Kind::Text => it.says(GAME) && !it.says(WINNER | RESULT | TABLE) && !it.is_flags,
            _ => it.says_only(GAME) && it.values().all(|number| number > 1000.0),
        });
        let titles = titles.iter().min_by_key(|it| (it.named.is_none(), !it.says_only(GAME)));
        titles.inspect(|it| it.take(Role::Game));
    }

    /// The columns that hold players' names: the likeliest group of those whose texts recur in
    /// each other, or whose headers differ only in a mark.
    fn people(&self) -> Columns<'_> {
        let mut groups: Vec<Columns> = Vec::new();
        // Beside a side's players, its team is a label.
        let has_players = self.has(|it| it.kind == Kind::Text && it.is_seat && it.says(PLAYER));
        let is_label = |it: &Column| it.is_flags || has_players && it.topics == TEAM;
        let may_name = |it: &Column| !is_label(it) && (!it.says(ASIDE) || it.says(WINNER));
        for column in self.of(Kind::Text, may_name) {
            let is_linked = |it: &&Column| {
                column.shares_names(it) || column.is_like(it) || column.is_seat && it.is_seat
            };
            let linked = groups.extract_if(.., |group| group.iter().any(is_linked)).flatten();
            let mut group: Columns = linked.chain([column]).collect();
            group.sort_by_key(|it| it.index);
            groups.push(group);
        }
        let best = groups.into_iter().max_by_key(|group| {
            let are_members = group.iter().any(|it| it.share_among(&self.options.players) > 0.5);
            let are_called = group.iter().filter(|it| it.is_seat && !it.says(WINNER));
            let called = are_called.map(|it| it.named.is_some()).max();
            let are_several = group.len() > 1 || group[0].is_lists();
            let by_cells = (are_several, group[0].changes(), Reverse(group[0].index));
            (called == Some(true), are_members, called, by_cells)
        });
        best.unwrap_or_default()
    }
}
