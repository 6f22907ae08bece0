//! Proposes a column of scores per player. Any header may be a name, so a column of numbers is a
//! player's unless its header or its numbers speak against that.

use std::collections::{HashMap, HashSet};

use super::column::{Column, Columns, Kind};
use super::contests::{Contests, choose_winner};
use super::{MOST_COMPARED, Survey};
use crate::sheet::words::*;
use crate::{Role, Scores};

pub(super) fn propose<'s>(survey: &'s Survey, players: &[&'s Column<'s>]) {
    players.iter().for_each(|column| column.take(Role::PlayerInHeader));
    let players = &players[..players.len().min(MOST_COMPARED)];
    let keys: Vec<String> = players.iter().map(|it| it.player()).collect();
    // Whoever is ahead in running totals, or has the most penalties, would pass for the winner.
    let may_mislead = matches!(survey.options.scores, Some(Scores::Running | Scores::Lowest));
    let all = keys.iter().cloned().collect();
    let naming = survey.of(Kind::Text, |it| it.share_among(&all) > 0.5 || it.says_only(WINNER));
    let marks = naming.into_iter().filter(|it| it.says(WINNER) || !may_mislead);
    let marks = marks.map(|it| Contests::naming(it, &keys, |key, _, name| key == name));
    let scores = Contests::of(players);
    let result = if scores.are_rankings() { scores.negated() } else { scores };
    choose_winner(&marks.collect::<Vec<_>>(), Some(&result));
}

/// The columns that would be players' in this layout.
pub(super) fn players<'s>(survey: &'s Survey) -> Columns<'s> {
    let is_known =
        |it: &Column| it.is_named(Role::PlayerInHeader) || survey.options.has_player(&it.player());
    let has_numbers = |it: &Column| it.kind != Kind::Dates && 3 * it.values().count() >= it.count;
    let may_be = |it: &Column| is_known(it) || it.named.is_none() && !is_no_name(it.header);
    let (mut players, mut seen) = (survey.free(|it| has_numbers(it) && may_be(it)), HashSet::new());
    if players.iter().all(|it| it.count == 0) {
        players = survey.free(|it| it.is_flags && may_be(it));
    }
    // An empty column is asked about once it is filled.
    players.retain(|it| (it.count > 0 || is_known(it)) && seen.insert(it.player()));
    let can_compare =
        players.len() <= MOST_COMPARED && players.iter().any(|it| it.values().count() > 0);
    let tests = [repeats_another, is_unlike_scores, is_worked_out, stands_apart];
    for test in tests.iter().filter(|_| can_compare) {
        for column in players.clone().into_iter().rev().filter(|it| !is_known(it)) {
            let mut others = players.clone();
            others.retain(|it| it.index != column.index && it.count > 0);
            if others.len() >= 2 && test(survey, column, &others) {
                players.retain(|it| it.index != column.index);
            }
        }
        // The stakes of a game come to zero, which settles who plays it.
        if let Some(run) = zero_sum(&players, survey.rows) {
            players.retain(|it| is_known(it) || (run.0..=run.1).contains(&it.index));
            break;
        }
    }
    players
}

/// The first and last of the longest run of columns whose numbers come to zero in nearly every row.
fn zero_sum(columns: &[&Column], rows: usize) -> Option<(usize, usize)> {
    let varies = |column: &Column| column.values().any(|it| it != 0.0);
    (0..columns.len()).filter(|it| varies(columns[*it])).find_map(|start| {
        let mut sums = vec![0.0; rows];
        let ends = columns[start..].iter().filter(|column| {
            sums.iter_mut().zip(&column.numbers).for_each(|(sum, it)| *sum += it.unwrap_or(0.0));
            let zeros = sums.iter().filter(|sum| sum.abs() < 1e-6).count();
            10 * zeros >= 9 * rows && varies(column) && column.index > columns[start].index
        });
        let last = ends.map(|it| it.index).max()?;
        let has_losses = columns[start..].iter().any(|it| it.values().any(|number| number < 0.0));
        has_losses.then_some((columns[start].index, last))
    })
}

/// "Ann Birds" beside "Ann" and "Ben Birds", or a column that sums up another as it goes.
fn repeats_another(survey: &Survey, column: &Column, others: &[&Column]) -> bool {
    let is_detail_of = |other: &Column| {
        let (own, base) = (&column.words, &other.words[..]);
        let rest = own.strip_prefix(base).or(own.strip_suffix(base)).unwrap_or_default();
        let has_rest = |it: &&Column| it.words.ends_with(rest) || it.words.starts_with(rest);
        !base.is_empty() && !rest.is_empty() && survey.columns.iter().filter(has_rest).count() > 1
    };
    let sums_up = |other: &Column| {
        let sum = |row: usize| other.numbers[..=row].iter().flatten().sum::<f64>();
        let mut gaps = (0..survey.rows).filter_map(|row| Some(column.numbers[row]? - sum(row)));
        other.distinct() >= 2 && column.count >= 2 && gaps.all(|gap| gap.abs() < 1e-6)
    };
    others.iter().any(|other| is_detail_of(other) || sums_up(other))
}

/// Years, fractions among whole numbers, round minutes, a count, one number for each game, or another scale.
fn is_unlike_scores(survey: &Survey, column: &Column, others: &[&Column]) -> bool {
    fn median(numbers: impl Iterator<Item = f64>) -> f64 {
        let mut sorted: Vec<f64> = numbers.map(f64::abs).collect();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() / 2).copied().unwrap_or(0.0)
    }
    let rest = || others.iter().flat_map(|it| it.values());
    let (own, usual) =
        (median(column.values()), median(others.iter().map(|it| median(it.values()))));
    let goes_with = |games: &Column| {
        let mut by_game = HashMap::new();
        let mut pairs = games.cells.iter().zip(&column.cells).filter(|it| !it.0.is_empty());
        pairs.all(|(game, it)| *by_game.entry(game).or_insert(it) == it)
            && by_game.len() + 3 <= games.count
    };
    let mut texts = survey.columns.iter().filter(|it| it.kind == Kind::Text).take(2);
    let counts = column.is_counter() && !others.iter().any(|it| it.count >= 5 && it.is_counter());
    let is_above = own > 3.5 * usual && column.values().all(|it| it > 1.5 * usual);
    let is_below = 3.5 * own < usual && column.values().all(|it| 0.0 < it && 2.0 * it < usual);
    let is_off_scale = usual >= 5.0 && (is_above || is_below);
    let is_full = column.count >= 5 && 10 * column.count >= 9 * survey.rows && usual > 3.0;
    let is_round = column.values().all(|it| it % 5.0 == 0.0) && rest().any(|it| it % 5.0 != 0.0);
    let is_fraction = |it: &f64| (2.0 * it).fract() != 0.0;
    let are_years = column.values().all(|it| (1900.0..=2100.0).contains(&it));
    let are_fractions = 2 * column.values().filter(is_fraction).count() > column.count;
    let is_odd = counts || is_round && column.count >= 8 || texts.any(goes_with) || is_off_scale;
    are_years && rest().all(|it| it < 1000.0)
        || are_fractions && !rest().any(|it| is_fraction(&it))
        || is_full && (is_odd || column.distinct() == 1)
}

/// The sum, average, gap or count of the others in each row, or their highest or lowest.
fn is_worked_out(survey: &Survey, column: &Column, others: &[&Column]) -> bool {
    let (mut hits, mut rows, mut telling) = ([0; 6], 0, 0);
    for (row, own) in (0..survey.rows).filter_map(|row| Some((row, column.numbers[row]?))) {
        let rest = others.iter().filter_map(|it| it.numbers[row]);
        let [low, high] = [f64::min, f64::max].map(|pick| rest.clone().fold(f64::NAN, pick));
        let (sum, count) = (rest.clone().sum::<f64>(), rest.count() as f64);
        for (hits, way) in hits.iter_mut().zip([sum, sum / count, high - low, count, high, low]) {
            *hits += usize::from((own - way).abs() < 0.051);
        }
        (rows, telling) = (rows + 1, telling + usize::from(high >= 8.0 && low < high));
    }
    // Small numbers match by chance, but not a head count in many rows.
    let least = [1, 3, 3, if rows < 8 { 3 } else { 0 }, 3, 3];
    hits.iter().zip(least).any(|(hits, least)| 10 * hits > 9 * rows && telling >= least)
}

/// What is noted of a match is noted of each, and a column of text may part it from the players'.
fn stands_apart(survey: &Survey, column: &Column, others: &[&Column]) -> bool {
    let (first, last) = (others[0].index, others[others.len() - 1].index);
    let parts = |it: &Column| matches!(it.kind, Kind::Text | Kind::Dates);
    let is_parted =
        |from: usize, to: usize| from < to && survey.columns[from + 1..to].iter().any(parts);
    let is_outside = is_parted(column.index, first) || is_parted(last, column.index);
    10 * column.count >= 9 * survey.rows && !is_parted(first, last) && is_outside
}
