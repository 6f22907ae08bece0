//! What a column's numbers, beside those of the others, say against its being a player's.

use std::collections::{HashMap, HashSet};

use duelbook_domain::{MAX_SEATS, names};

use super::Suspicion::{self, Grave, Slight};
use super::is_in_club;
use crate::numbers::{self, Number};
use crate::sheet::propose::content::SAMPLE;
use crate::sheet::propose::header::Head;
use crate::sheet::propose::{Proposal, Survey};
use crate::sheet::words::player_in;
use crate::{DecimalMark, Role};

/// Fewer numbers than this show a pattern by chance.
const ENOUGH: usize = 5;
/// The same, for a pattern that scores hardly ever have.
const FEW: usize = 3;

/// The first rows of a sheet, in the columns that may be players'.
pub(super) struct Figures<'s, 'g> {
    survey: &'s Survey<'g>,
    players: &'s [&'s Head<'g>],
    lines: Vec<Line<'g>>,
}

/// A row with two numbers or more.
struct Line<'g> {
    game: &'g str,
    /// The column of the player whom it names as the winner.
    winner: Option<usize>,
    numbers: Vec<(usize, f64)>,
}

/// One column's number in a line, and the rest.
struct Beside<'l> {
    line: &'l Line<'l>,
    own: f64,
    /// From the lowest up. There is at least one.
    others: Vec<f64>,
}

impl<'s, 'g> Figures<'s, 'g> {
    pub(super) fn of(
        survey: &'s Survey<'g>,
        players: &'s [&Head<'g>],
        proposal: &Proposal,
    ) -> Self {
        let column_of = |role| proposal.reading.columns.iter().position(|it| it.role == role);
        let (game, winner) = (column_of(Role::Game), column_of(Role::Winner));
        let by_name: HashMap<String, usize> =
            players.iter().map(|it| (names::key(player_in(it.text)), it.column)).collect();
        let lines = survey.grid.rows_below(survey.header).take(SAMPLE).map(|row| {
            let number =
                |column| Some((column, numbers::score(row.get(column), DecimalMark::Point)?));
            let named = winner.map(|column| row.get(column)).filter(|cell| cell.len() < 200);
            Line {
                game: game.map_or("", |column| row.get(column)),
                winner: named.and_then(|cell| by_name.get(&names::key(cell)).copied()),
                numbers: players.iter().filter_map(|head| number(head.column)).collect(),
            }
        });
        let lines = lines.filter(|line| (2..=MAX_SEATS).contains(&line.numbers.len())).collect();
        Self { survey, players, lines }
    }

    pub(super) fn suspicion(&self, head: &Head) -> Option<Suspicion> {
        let rows: Vec<Beside> = self.lines.iter().filter_map(|it| it.beside(head.column)).collect();
        let grave = self.unlike_the_others(head).or_else(|| unlike_scores(head, &rows));
        grave.map(Grave).or_else(|| self.of_every_match(head, &rows))
    }

    fn others(&self, head: &Head) -> impl Iterator<Item = &'s Head<'g>> + Clone {
        self.players.iter().copied().filter(move |other| other.column != head.column)
    }

    /// Compares whole columns.
    fn unlike_the_others(&self, head: &Head) -> Option<&'static str> {
        let content = &head.content;
        let others = || self.others(head).map(|it| &it.content);
        let has_years = !content.numbers.is_empty()
            && content.numbers.iter().all(|it| (1900.0..=2100.0).contains(it) && it.fract() == 0.0);
        let is_long = content.numbers.len() >= ENOUGH;
        // One who plays seldom may well score 3, 4, 4, 5, 6.
        let is_fullest = others().all(|other| other.sample.len() <= content.sample.len());
        // A half may be a shared point.
        let is_fraction = |cell: &str| match Number::parse(cell) {
            Some(Number::Certain(it, _)) => (2.0 * it).fract() != 0.0,
            _ => false,
        };
        if self.players.len() == 1 {
            Some("nobody else has a column")
        } else if is_long && !content.is_numbers() {
            Some("most of its cells are no numbers")
        } else if has_years && !others().any(|other| other.numbers.iter().any(|it| *it > 1000.0)) {
            Some("its numbers look like years")
        } else if is_long
            && is_fullest
            && self.players.len() > 2
            && content.is_counter()
            && !others().any(|it| it.is_counter())
        {
            Some("its numbers count up one by one")
        } else if content.numbers.len() >= 2
            && self.players.len() > 2
            && content.mostly(is_fraction)
            && others().flat_map(|other| &other.numbers).all(|it| it.fract() == 0.0)
        {
            Some("it alone has fractions")
        } else {
            let rest: Vec<f64> =
                others().take(20).flat_map(|other| other.numbers.clone()).collect();
            let is_apart = |beyond: fn(&f64, &f64) -> bool| {
                content.numbers.iter().all(|own| rest.iter().all(|other| beyond(own, other)))
            };
            let varies = |numbers: &[f64]| numbers.windows(2).any(|pair| pair[0] != pair[1]);
            let has_scale = others().filter(|other| varies(&other.numbers)).count() >= 2;
            (is_long && has_scale && (is_apart(f64::gt) || is_apart(f64::lt)))
                .then_some("its numbers are on another scale than all the other players'")
        }
    }

    /// What is noted of a match is noted of each. But whoever keeps the sheet plays in each, too.
    fn of_every_match(&self, head: &Head, rows: &[Beside]) -> Option<Suspicion> {
        if rows.is_empty() || rows.len() < self.lines.len() || self.players.len() < 3 {
            return None;
        }
        let others = self.others(head);
        let is_mark = |row: &Beside| (1.0..=10.0).contains(&row.own);
        let is_dwarfed = |row: &&Beside| row.others[0] > 10.0_f64.max(3.0 * row.own);
        let dwarfed = rows.iter().filter(|row| row.others.len() > 1).filter(is_dwarfed).count();
        if rows.iter().all(is_mark) && 2 * dwarfed >= rows.len() {
            let cause = "its numbers stay within 1 to 10, far below the players' scores";
            return Some(if dwarfed >= FEW { Grave } else { Slight }(cause));
        }
        let has_gaps = |other: &Head| other.content.numbers.len() < rows.len();
        let is_outermost = others.clone().all(|it| it.column > head.column)
            || others.clone().all(|it| it.column < head.column);
        let is_alone_in_all = is_outermost && rows.len() >= ENOUGH && others.clone().all(has_gaps);
        let is_stranger = rows.len() >= FEW && others.clone().all(|it| is_in_club(self.survey, it));
        if self.stands_apart(head) {
            let cause = "it stands apart from the players' columns, and is filled in every match";
            Some(if is_alone_in_all || is_stranger { Grave } else { Slight }(cause))
        } else if is_stranger {
            Some(Slight("it is filled in every match, and only it is no player of the club"))
        } else {
            is_alone_in_all.then_some(Slight("it alone is filled in every match"))
        }
    }

    /// Whether a known column, such as the game's or the winner's, parts it from all the others,
    /// and none stands among those.
    fn stands_apart(&self, head: &Head) -> bool {
        let columns = self.others(head).map(|it| it.column);
        let Some((first, last)) = columns.clone().min().zip(columns.max()) else { return false };
        let is_parted = |from: usize, to: usize| {
            let mut between =
                self.survey.heads.iter().filter(|it| from < it.column && it.column < to);
            between.any(|it| it.claim.is_some() && !it.claims(Role::PlayerInHeader))
        };
        !is_parted(first, last) && (is_parted(head.column, first) || is_parted(last, head.column))
    }
}

impl Line<'_> {
    fn number(&self, column: usize) -> Option<f64> {
        self.numbers.iter().find(|(own, _)| *own == column).map(|(_, number)| *number)
    }

    fn beside(&self, column: usize) -> Option<Beside<'_>> {
        let own = self.number(column)?;
        let others = self.numbers.iter().filter(|(other, _)| *other != column);
        let mut others: Vec<f64> = others.map(|(_, number)| *number).collect();
        others.sort_by(f64::total_cmp);
        Some(Beside { line: self, own, others })
    }
}

impl Beside<'_> {
    fn best(&self) -> f64 {
        self.others[self.others.len() - 1]
    }

    fn sum(&self) -> f64 {
        self.others.iter().sum()
    }

    /// Whether the others' numbers are too varied to give this one by chance.
    fn is_telling(&self) -> bool {
        self.others[0] != 0.0 && self.others[0] < self.best() && self.best() >= 8.0
    }
}

/// Compares a column with the rest row by row.
fn unlike_scores(head: &Head, rows: &[Beside]) -> Option<&'static str> {
    let telling = rows.iter().filter(|row| row.is_telling()).count();
    let is_always = |least: usize, within: f64, of: fn(&Beside) -> f64| {
        telling >= least
            && rows.iter().all(|row| (row.own - of(row)).abs() <= within)
            && rows.iter().any(|row| row.own != rows[0].own)
    };
    let is_passed_over = |row: &&Beside| {
        let winning = row.line.winner.and_then(|column| row.line.number(column));
        row.others[0] < row.best() && winning == Some(row.best()) && row.own > row.best()
    };
    if is_always(2, 1e-6, |row| row.sum()) {
        Some("it is the sum of the other columns")
    } else if is_always(FEW, 0.051, |row| row.sum() / row.others.len() as f64) {
        Some("it is the average of the other columns")
    } else if is_always(FEW, 1e-6, |row| row.best() - row.others[0]) {
        Some("it is the gap between the other columns")
    } else if is_always(FEW, 0.0, |row| row.others.len() as f64) {
        Some("it counts the other players")
    } else if head.is_called("max") && is_always(FEW, 0.0, |row| row.best())
        || head.is_called("min") && is_always(FEW, 0.0, |row| row.others[0])
    {
        Some("it repeats the highest or the lowest of the other columns")
    } else if rows.iter().filter(is_passed_over).count() >= 2
        && rows.iter().all(|row| row.line.winner != Some(head.column))
    {
        Some("it is never the winner, even with the highest number")
    } else {
        goes_with_the_game(rows).then_some("each game always has the same number in it")
    }
}

/// As a game's weight or playing time does, in a sheet whose scores vary widely.
fn goes_with_the_game(rows: &[Beside]) -> bool {
    let mut by_game: HashMap<&str, (f64, usize)> = HashMap::new();
    for row in rows.iter().filter(|row| !row.line.game.is_empty()) {
        let (number, plays) = by_game.entry(row.line.game).or_insert((row.own, 0));
        *plays += 1;
        if *number != row.own || row.own == 0.0 {
            return false;
        }
    }
    let repeats = by_game.values().map(|(_, plays)| plays - 1).filter(|repeats| *repeats > 0);
    let scores: HashSet<u64> =
        rows.iter().flat_map(|row| &row.others).map(|it| it.to_bits()).collect();
    repeats.clone().count() >= 2 && repeats.sum::<usize>() >= FEW && scores.len() >= 8
}
