//! Proposes a row per seat: one column of names that recur, but not within a match.

use std::collections::{HashMap, HashSet};

use super::Survey;
use super::column::{Column, Columns, Kind, SAMPLE};
use super::contests::{Contests, choose_results};
use super::sides::Sides;
use crate::Role;
use crate::sheet::apply::rises;
use crate::sheet::words::*;
use crate::text::yes_or_no;

/// The sample's rows, by the match that each seems to be of.
#[derive(PartialEq)]
struct Matches(Vec<Vec<usize>>);

pub(super) fn fits(survey: &Survey, people: &[&Column], players_in_headers: usize) -> bool {
    let Some(player) = people.iter().min_by_key(|it| !it.changes()) else { return false };
    let matches = Matches::of(survey, player, &[]);
    // Another column of names is no seat if it has one name for a whole match, as the winner's does.
    let is_seat = |it: &Column| !matches.share_one(it) || it.is_seat && !it.says(WINNER);
    let is_partner = |it: &Column| people.len() == 2 && it.words == ["partner"];
    let has_seats =
        people.iter().any(|it| it.index != player.index && is_seat(it) && !is_partner(it));
    let own_results = survey.of(Kind::Numbers, |it| it.says(SCORE | RANK) && !it.is_score_lists());
    if has_seats || player.is_lists() && own_results.is_empty() {
        return opponent(survey, people).is_some();
    }
    let has_ranks = survey.has(|it| matches.numbers(it).are_rankings() && !it.is_counter());
    let has_title =
        survey.has(|it| it.kind == Kind::Text && it.index < player.index && matches.share_one(it));
    let has_gaps = survey.of(Kind::Numbers, |it| it.count < survey.rows).len() >= 2;
    let is_no_title = (has_title || !survey.needs_game()) && !has_gaps && !player.is_unique_text();
    let is_called = player.is_seat || player.share_among(&survey.options.players) > 0.5;
    let parts_well = |it: &Column| it.is_counter() && Matches::of(survey, player, &[it]).are_full();
    let recurs = player.changes() && (matches.are_full() || survey.has(parts_well));
    !player.says(WINNER)
        && (is_called || recurs && (players_in_headers < 2 || has_ranks || is_no_title))
}

/// The second of two columns of names, if each match has a row from each side or its header says so.
fn opponent<'s>(survey: &Survey, people: &[&'s Column<'s>]) -> Option<&'s Column<'s>> {
    let [own, other, ..] = people[..] else { return None };
    let date = |row: usize| survey.taken_as(Role::Date).map(|it| it.cells[row]);
    let told = survey.free(|it| it.kind == Kind::Numbers || it.is_flags);
    let told = &told[..told.len().min(8)];
    // Two games with the colours changed look so too, but their scores are not each other's.
    let are_swapped = |one: usize, two: usize| {
        let is_pair =
            |a: &Column, b: &Column| a.cells[one] == b.cells[two] && b.cells[one] == a.cells[two];
        let is_opposed = |cells: &[&str]| cells[one] != cells[two] || is_drawn_flag(cells[one]);
        let agrees = |at: usize| match told[at].is_flags {
            true => is_opposed(&told[at].cells),
            false => told.len() == 1 || told[..at].iter().any(|it| is_pair(it, told[at])),
        };
        is_pair(own, other) && date(one) == date(two) && (0..told.len()).any(agrees)
    };
    let rows = survey.rows.min(60);
    let mirrored = (0..rows).filter(|one| (0..survey.rows).any(|two| are_swapped(*one, two)));
    let is_called = other.says(OPPONENT) && !other.is_lists() && !own.says(WINNER);
    let is_mirrored = rows >= 4 && 10 * mirrored.count() >= 8 * rows && !other.is_seat;
    (is_called || is_mirrored).then_some(other)
}

pub(super) fn propose(survey: &Survey, people: &[&Column]) {
    let opponent = opponent(survey, people);
    let merit = |it: &&&Column| (!it.is_named(Role::Player), opponent.is_none() && !it.changes());
    let Some(player) = people.iter().min_by_key(merit) else { return };
    player.take(Role::Player);
    if let Some(opponent) = opponent {
        opponent.take(Role::Opponent);
        return propose_duels(survey, &Sides(vec![vec![player], vec![opponent]]));
    }
    let matches = Matches::parted(survey, player);
    choose_team(survey, &matches);

    let marks = survey.free(|it| {
        let is_flag = it.is_flags && !it.says(SCORE) && matches.flags(it).variety() > 0.5;
        let is_called = it.says_only(WINNER) && (it.is_flags || it.kind != Kind::Numbers);
        is_flag || is_called || it.shares_names(player)
    });
    marks.iter().for_each(|it| it.take(Role::Ignore));
    let marks = marks.into_iter().map(|it| {
        let is_about_match = it.says(WINNER) || matches.share_one(it);
        let has = |at: &usize, row: usize| {
            player.names[row].iter().any(|own| it.names[*at].contains(own))
        };
        let is_named = |rows: &[usize], row| f64::from(rows.iter().any(|at| has(at, row)));
        let named = matches.by(it, |rows, row| is_about_match.then(|| is_named(rows, row)));
        if it.is_flags { matches.flags(it) } else { named }
    });
    let differs = |it: &Column| it.says(SCORE | RANK) || matches.numbers(it).variety() > 0.3;
    let all = survey.of(Kind::Numbers, differs);
    // A number that hardly ever falls for a player is their total so far.
    let runs_on = |it: &Column| rises(player.filled().zip(it.values())) >= 5 && all.len() > 1;
    let own = all.iter().filter(|it| !runs_on(it)).map(|it| matches.numbers(it)).collect();
    let chosen = choose_results(own, &Vec::from_iter(marks));
    chosen.iter().for_each(|(role, columns)| columns[0].take(*role));
    let is_blind = chosen.is_empty() && survey.taken_as(Role::Winner).is_none();
    let may_tell =
        |it: &Column| it.count > 0 && (it.says_only(RANK) || is_blind && !matches.share_one(it));
    survey.give_all(Role::Unassigned, |it| survey.taken_as(Role::Rank).is_none() && may_tell(it));
}

/// A team's label is shared by some of a match's seats, who then have the same result.
fn choose_team(survey: &Survey, matches: &Matches) {
    survey.give(Role::House, |it| it.says_only(HOUSE));
    let results =
        survey.free(|it| (it.kind == Kind::Numbers || it.is_flags) && !matches.share_one(it));
    let mut pairs = Vec::new();
    for rows in &matches.0 {
        pairs.extend(rows.iter().flat_map(|one| rows.iter().take(8).map(|two| (*one, *two))));
    }
    pairs.retain(|(one, two)| one > two);
    let is_team = |label: &Column| {
        let mates = pairs.iter().filter(|it| label.cells[it.0] == label.cells[it.1]);
        let is_shared =
            |it: &&Column| mates.clone().all(|(one, two)| it.cells[*one] == it.cells[*two]);
        let is_label = label.kind == Kind::Text && !label.is_flags && !matches.share_one(label);
        is_label && mates.clone().count() >= matches.0.len().max(3) && results.iter().all(is_shared)
    };
    let teams = survey.free(|it| it.says_only(TEAM) || is_team(it));
    teams.iter().min_by_key(|it| (!it.says(TEAM), it.distinct())).inspect(|it| it.take(Role::Team));
}

fn propose_duels<'s>(survey: &'s Survey, sides: &Sides<'s>) {
    if !sides.give_scores(survey, [Role::Score, Role::OpponentScore], OPPONENT) {
        let own = survey.of(Kind::Numbers, |it| it.says(SCORE) || !it.is_flags && !it.is_counter());
        own.iter().find(|it| !it.is_aside()).inspect(|it| it.take(Role::Score));
    }
    let is_scored = survey.taken_as(Role::Score).is_some();
    let may_tell = |it: &Column| it.topics & !SCORE == 0 && (!is_scored || it.kind == Kind::Text);
    let is_called =
        |it: &Column| it.says(WINNER | RESULT) && (it.is_flags || it.kind == Kind::Text);
    let winners = survey.free(|it| it.is_flags && may_tell(it) || is_called(it));
    match winners.iter().min_by_key(|it| it.topics == 0) {
        Some(winner) => winner.take(Role::Winner),
        None if is_scored => {}
        None => survey.give_last_pair([Role::Score.into(), Role::OpponentScore.into()]),
    }
}

impl Matches {
    /// A match ends where a player repeats, or the day, the game or one of `tables` changes.
    fn of(survey: &Survey, player: &Column, tables: &[&Column]) -> Self {
        let known = [Role::Date, Role::Game, Role::Match].map(|role| survey.taken_as(role));
        let parting: Columns = known.into_iter().flatten().chain(tables.iter().copied()).collect();
        let (mut matches, mut current) = (Vec::<Vec<usize>>::new(), vec![""; parting.len()]);
        let mut by_values = HashMap::new();
        for row in 0..survey.rows.min(SAMPLE) {
            let above = current.clone();
            let cells = parting.iter().map(|it| it.cells[row]);
            for (value, cell) in current.iter_mut().zip(cells).filter(|it| !it.1.is_empty()) {
                // Each player may send in their own row, at their own time.
                *value = cell.rsplit_once(' ').filter(|s| s.1.contains(':')).map_or(cell, |s| s.0);
            }
            let open =
                by_values.get(&current).copied().filter(|_| known[2].is_some() || current == above);
            let has_room =
                |at: &usize| matches[*at].iter().all(|it| player.cells[*it] != player.cells[row]);
            let at = open.filter(has_room).unwrap_or(matches.len());
            matches.resize(matches.len().max(at + 1), Vec::new());
            matches[at].push(row);
            by_values.insert(current.clone(), at);
        }
        Self(matches)
    }

    /// Takes as `table` each column that parts a day's rows into whole matches. A team's label also
    /// comes in runs, but nothing differs within those.
    fn parted(survey: &Survey, player: &Column) -> Self {
        let (mut tables, mut matches) = (Vec::new(), Self::of(survey, player, &[]));
        let is_label = |it: &Column| it.count > 0 && (!it.is_flags || it.is_counter());
        let labels =
            survey.free(|it| is_label(it) && !it.says(TEAM | HOUSE | SCORE | RANK | WINNER));
        for column in labels.into_iter().take(16) {
            let (is_called, is_text) = (column.says(TABLE | GAME), column.kind == Kind::Text);
            let parted = Self::of(survey, player, &[&tables[..], &[column]].concat());
            let varies =
                |it: &Column| parted.numbers(it).variety().max(parted.flags(it).variety()) > 0.5;
            let is_note = is_text && 10 * column.count < 9 * parted.0.len();
            let is_news = || !is_note && parted != matches && survey.has(varies);
            if parted.are_full() && (is_called || is_news()) {
                let is_title = is_text && !is_called && survey.needs_game();
                column.take(if is_title { Role::Game } else { Role::Table });
                tables.push(column);
                matches = parted;
            } else if is_called && survey.taken_as(Role::Match).is_none() && !matches.are_full() {
                // In a sheet that is sorted by player, only an id can gather a match's rows.
                column.take(Role::Match);
                matches = Self::of(survey, player, &tables);
            }
        }
        matches
    }

    /// Whether hardly any match has a single row.
    fn are_full(&self) -> bool {
        10 * self.0.iter().filter(|rows| rows.len() == 1).count() <= self.0.len()
    }

    /// Whether the rows of most matches have one value in this column, or leave it to one of them.
    fn share_one(&self, column: &Column) -> bool {
        let cells = self
            .0
            .iter()
            .filter(|rows| rows.len() > 1)
            .map(|rows| rows.iter().map(|it| column.cells[*it]));
        let shared = cells.filter(|it| it.clone().chain([""]).collect::<HashSet<_>>().len() <= 2);
        4 * shared.count() >= 3 * self.0.len()
    }

    fn by<'s>(&self, it: &'s Column, of: impl Fn(&[usize], usize) -> Option<f64>) -> Contests<'s> {
        let of_match = |rows: &Vec<usize>| rows.iter().map(|row| of(rows, *row)).collect();
        Contests { columns: vec![it], numbers: self.0.iter().map(of_match).collect() }
    }

    fn numbers<'s>(&self, it: &'s Column) -> Contests<'s> {
        self.by(it, |_, row| it.numbers[row].filter(|_| it.kind == Kind::Numbers))
    }

    fn flags<'s>(&self, it: &'s Column) -> Contests<'s> {
        self.by(it, |_, row| it.is_flags.then(|| f64::from(yes_or_no(it.cells[row]) == Some(true))))
    }
}
