//! Proposes a row per seat: one column of names that recur, but not within a match.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Survey;
use super::column::{Column, Columns, Kind, SAMPLE};
use super::contests::{Contests, choose_winner};
use crate::Role;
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
    let recurs = player.changes() && matches.are_full();
    !player.says(WINNER)
        && (is_called || recurs && (players_in_headers < 2 || has_ranks || is_no_title))
}

/// The second of two columns of names, if each match has a row from each side or its header says so.
fn opponent<'s>(survey: &Survey, people: &[&'s Column<'s>]) -> Option<&'s Column<'s>> {
    let [own, other, ..] = people[..] else { return None };
    let date = |row: usize| survey.taken_as(Role::Date).map(|it| it.cells[row]);
    let mut told = survey.free(|it| it.kind == Kind::Numbers || it.is_flags);
    told.truncate(8);
    // Two games with the colours changed look so too, but their scores are not each other's.
    let are_swapped = |one: usize, two: usize| {
        let is_pair =
            |a: &Column, b: &Column| a.cells[one] == b.cells[two] && b.cells[one] == a.cells[two];
        let is_opposed = |it: &Column| {
            it.is_flags && (it.cells[one] != it.cells[two] || is_drawn_flag(it.cells[one]))
        };
        let has_pair = |at: usize| told[..at].iter().any(|it| is_pair(it, told[at]));
        let agree = (0..told.len()).any(|at| is_opposed(told[at]) || has_pair(at));
        is_pair(own, other)
            && date(one) == date(two)
            && (agree || told.len() == 1 && !told[0].is_flags)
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
        return propose_duels(survey);
    }
    let matches = Matches::parted(survey, player);
    choose_team(survey, &matches);

    let marks = survey.free(|it| {
        let is_flag = it.is_flags && !it.says(SCORE) && matches.flags(it).variety() > 0.5;
        is_flag || it.says_only(WINNER) || it.kind == Kind::Text && it.shares_names(player)
    });
    marks.iter().for_each(|it| it.take(Role::Ignore));
    let marks = marks.into_iter().map(|it| {
        let names =
            |at: &usize, row: usize| it.names[*at].iter().any(|it| player.names[row].contains(it));
        let is_about_match = it.says(WINNER) || matches.share_one(it);
        let is_named = |rows: &[usize], row| rows.iter().any(|at| names(at, row));
        let named = matches.by(|rows, row| is_about_match.then(|| f64::from(is_named(rows, row))));
        (it, if it.is_flags { matches.flags(it) } else { named })
    });
    let marks: Vec<(&Column, Contests)> = marks.collect();
    let own =
        survey.of(Kind::Numbers, |it| it.says(SCORE | RANK) || matches.numbers(it).variety() > 0.3);
    let is_rank =
        |it: &&Column| it.says_only(RANK) || !it.says(SCORE) && matches.numbers(it).are_rankings();
    let (mut ranks, scores): (Columns, Columns) = own.into_iter().partition(is_rank);
    ranks.retain(|it| !it.says(ASIDE) && (it.says(RANK) || it.topics & !RESULT == 0));
    ranks.sort_by_key(|it| (it.named.is_none(), !it.says(RANK), it.is_counter()));
    let places = |column: &Column| matches.numbers(column).negated();
    let told = marks.iter().find(|(it, _)| it.says(WINNER)).map(|(_, marked)| marked);
    let by_rank = ranks.first().map(|it| places(it));
    let score = choose_score(player, &scores, &matches, told.or(by_rank.as_ref()));

    // Places that have nothing to do with the result are the order of play.
    let is_result = |it: &&&Column| {
        places(it).agreement(told.or(score.as_ref())).is_none_or(|it| it.either >= 0.7)
    };
    let rank = ranks.iter().find(is_result).inspect(|it| it.take(Role::Rank));
    survey.give_all(Role::Unassigned, |it| rank.is_none() && it.says_only(RANK) && it.count > 0);
    choose_winner(&marks, rank.map(|it| places(it)).or(score).as_ref());
}

/// The final score is the one that is the sum of others, or that the winners have. If two are as
/// likely and crown different players, both stay unassigned.
fn choose_score(
    player: &Column,
    all: &[&Column],
    matches: &Matches,
    result: Option<&Contests>,
) -> Option<Contests> {
    let hints = [(SCORE, 2), (TOTAL, 2), (RESULT, 1), (RANK, -2), (ASIDE | TABLE, -6)];
    let merit = |at: usize, column: &Column| {
        let agreement = result.and_then(|it| it.agreement(Some(&matches.numbers(column))));
        hints.iter().filter(|hint| column.says(hint.0)).map(|hint| hint.1).sum::<i32>()
            + 20 * i32::from(column.is_named(Role::Score))
            + i32::from(column.says_only(SCORE))
            + 4 * i32::from(is_sum(at, all))
            - 8 * i32::from(all.len() > 1 && runs_on(player, column))
            + agreement.map_or(0, |it| if it.either >= 0.8 { 3 } else { -1 })
    };
    let mut rated: Vec<_> = all.iter().enumerate().map(|(at, it)| (merit(at, it), *it)).collect();
    rated.sort_by_key(|(merit, it)| Reverse((*merit, it.distinct())));
    let (best, score) = *rated.first().filter(|(merit, _)| *merit >= 0)?;
    score.take(Role::Score);
    let scores = matches.numbers(score);
    for (_, rival) in rated.iter().filter(|(merit, _)| *merit == best && result.is_none()) {
        if matches.numbers(rival).agreement(Some(&scores)).is_some_and(|it| it.highest < 0.9) {
            [score, rival].iter().for_each(|it| it.take(Role::Unassigned));
        }
    }
    Some(scores)
}

/// Whether the columns right before this one, or right after it, add up to it.
fn is_sum(at: usize, columns: &[&Column]) -> bool {
    let adds_up = |parts: &[&Column]| {
        let sum = |row: usize| parts.iter().filter_map(|it| it.numbers[row]).sum::<f64>();
        let rows = columns[at].numbers.iter().enumerate().take(40);
        let slips = rows.filter(|(row, own)| own.is_some_and(|own| (own - sum(*row)).abs() > 1e-6));
        let are_parts = parts.len() > 1 && !parts[parts.len() - 1].says(TOTAL);
        are_parts && 10 * slips.count() <= columns[at].count.min(40)
    };
    let before = (0..at).rev().take(24).map(|start| &columns[start..at]);
    before.chain((at + 1..columns.len()).take(24).map(|end| &columns[at + 1..=end])).any(adds_up)
}

/// Whether each player's number hardly ever falls, as their total so far does.
fn runs_on(player: &Column, column: &Column) -> bool {
    let (mut last, rows) = (HashMap::new(), player.cells.iter().zip(&column.numbers));
    let steps: Vec<f64> =
        rows.filter_map(|(name, it)| Some((*it)? - last.insert(name, (*it)?)?)).collect();
    steps.len() >= 5 && 10 * steps.iter().filter(|step| **step < 0.0).count() < steps.len()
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
    let teams = survey.free(|it| it.says_only(TEAM) || it.is_named(Role::Team) || is_team(it));
    teams.iter().min_by_key(|it| !it.says(TEAM)).inspect(|it| it.take(Role::Team));
}

fn propose_duels(survey: &Survey) {
    let is_score =
        |it: &Column| it.says(SCORE) || !it.is_flags && !it.is_counter() && !it.says(ASIDE | TABLE);
    let mut scores = survey.of(Kind::Numbers, is_score);
    let are_called = scores.iter().any(|it| it.says(SCORE));
    scores.retain(|it| !are_called || it.says(SCORE | OPPONENT));
    scores.sort_by_key(|it| it.says(OPPONENT));
    scores.iter().zip([Role::Score, Role::OpponentScore]).for_each(|(it, role)| it.take(role));
    let is_flag =
        |it: &Column| it.is_flags && it.topics == 0 && (scores.is_empty() || it.kind == Kind::Text);
    let winners = survey.free(|it| {
        is_flag(it) || it.says(WINNER | RESULT) && (it.is_flags || it.kind == Kind::Text)
    });
    winners.iter().min_by_key(|it| it.topics == 0).inspect(|it| it.take(Role::Winner));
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
            for (value, it) in
                current.iter_mut().zip(&parting).filter(|it| !it.1.cells[row].is_empty())
            {
                // Each player may send in their own row, at their own time.
                let day = it.cells[row].rsplit_once(' ').filter(|it| it.1.contains(':'));
                *value = day.map_or(it.cells[row], |(day, _)| day);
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
            if parted.are_full()
                && (is_called || !is_note && parted != matches && survey.has(varies))
            {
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
        let values = |rows: &[usize]| {
            rows.iter().map(|it| column.cells[*it]).chain([""]).collect::<HashSet<_>>()
        };
        let shared = self.0.iter().filter(|rows| rows.len() > 1 && values(rows).len() <= 2);
        4 * shared.count() >= 3 * self.0.len()
    }

    fn by(&self, number: impl Fn(&[usize], usize) -> Option<f64>) -> Contests {
        let of_match = |rows: &Vec<usize>| rows.iter().map(|row| number(rows, *row)).collect();
        Contests(self.0.iter().map(of_match).collect())
    }

    fn numbers(&self, column: &Column) -> Contests {
        self.by(|_, row| column.numbers[row].filter(|_| column.kind == Kind::Numbers))
    }

    fn flags(&self, it: &Column) -> Contests {
        self.by(|_, row| it.is_flags.then(|| f64::from(yes_or_no(it.cells[row]) == Some(true))))
    }
}
