//! Proposes a column of scores per player. Any header may be a name, so a column of numbers is a
//! player's unless its header or its numbers speak against that.

use std::collections::{HashMap, HashSet};

use super::column::{Column, Columns, Kind};
use super::contests::{Contests, choose_winner};
use super::{MOST_COMPARED, Survey};
use crate::sheet::words::*;
use crate::{Role, Scores};

pub(super) fn propose(survey: &Survey, players: &[&Column]) {
    players.iter().for_each(|column| column.take(Role::PlayerInHeader));
    let players = &players[..players.len().min(MOST_COMPARED)];
    let keys: Vec<String> = players.iter().map(|it| it.player()).collect();
    // Beside running totals, the name of whoever is ahead would pass for the winner's.
    let may_tell = |it: &Column| it.says(WINNER) || survey.options.scores != Some(Scores::Running);
    let all = keys.iter().cloned().collect();
    let naming = survey.of(Kind::Text, |it| it.share_among(&all) > 0.5 || it.says_only(WINNER));
    let marks = naming.into_iter().filter(|it| may_tell(it)).map(|column| {
        let is_named = |key: &String, row: usize| Some(f64::from(column.names[row].contains(key)));
        (column, Contests::across(survey.rows, &keys, is_named))
    });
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
    let (mut all, mut seen) = (survey.free(|it| has_numbers(it) && may_be(it)), HashSet::new());
    if all.iter().all(|it| it.count == 0) {
        all = survey.free(|it| (it.is_flags || it.count == 0) && may_be(it));
    }
    all.retain(|it| seen.insert(it.player()));
    let (mut players, waiting): (Columns, Columns) = all.iter().partition(|it| it.count > 0);
    let tests = [repeats_another, is_unlike_scores, is_worked_out, stands_apart];
    for test in tests
        .iter()
        .filter(|_| all.len() <= MOST_COMPARED && all.iter().any(|it| it.values().count() > 0))
    {
        for column in players.clone().into_iter().rev().filter(|it| !is_known(it)) {
            let others: Columns =
                players.iter().copied().filter(|it| it.index != column.index).collect();
            if others.len() >= 2 && test(survey, column, &others) {
                players = others;
            }
        }
        // The stakes of a game come to zero, which settles who plays it.
        if let Some(run) = zero_sum(&players, survey.rows) {
            players.retain(|it| is_known(it) || (run.0..=run.1).contains(&it.index));
            break;
        }
    }
    // Those who have not played yet have their columns among the others, or right after them.
    let mut span =
        players.first().zip(players.last()).map(|(first, last)| first.index..=last.index + 1);
    for column in waiting {
        if let Some(span) =
            span.as_mut().filter(|it| it.contains(&column.index) || is_known(column))
        {
            *span = *span.start()..=*span.end().max(&(column.index + 1));
            players.push(column);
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
        let sums = other
            .numbers
            .iter()
            .scan(0.0, |sum, it| Some(*sum + it.unwrap_or(0.0)).inspect(|it| *sum = *it));
        let mut pairs =
            sums.zip(&column.numbers).filter_map(|(sum, own)| Some(sum - (*own)?)).take(20);
        let is_long = other.values().filter(|it| *it != 0.0).count() >= 2 && column.count >= 2;
        is_long && pairs.all(|gap| gap.abs() < 1e-6)
    };
    others.iter().any(|other| is_detail_of(other) || sums_up(other))
}

/// Years, fractions among whole numbers, a count, one number for each game, or another scale.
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
    let is_of_game =
        survey.columns.iter().filter(|it| it.kind == Kind::Text).take(2).any(goes_with);
    let counts = column.is_counter() && !others.iter().any(|it| it.count >= 5 && it.is_counter());
    let is_above = own > 3.5 * usual && column.values().all(|it| it > 1.5 * usual);
    let is_below = 3.5 * own < usual && column.values().all(|it| 0.0 < it && 2.0 * it < usual);
    let is_off_scale = usual >= 5.0 && (is_above || is_below);
    let is_full = column.count >= 5 && 10 * column.count >= 9 * survey.rows && usual > 3.0;
    let is_fraction = |it: &f64| (2.0 * it).fract() != 0.0;
    column.values().all(|it| (1900.0..=2100.0).contains(&it)) && rest().all(|it| it < 1000.0)
        || 2 * column.values().filter(is_fraction).count() > column.count
            && !rest().any(|it| is_fraction(&it))
        || is_full && (counts || is_of_game || is_off_scale || column.distinct() == 1)
}

/// The sum, average, gap or count of the others in each row, or their highest or lowest.
fn is_worked_out(survey: &Survey, column: &Column, others: &[&Column]) -> bool {
    let (mut hits, mut rows, mut telling) = ([0; 6], 0, 0);
    for (row, own) in (0..survey.rows).filter_map(|row| Some((row, column.numbers[row]?))) {
        let rest = others.iter().filter_map(|it| it.numbers[row]);
        let (low, high) =
            (rest.clone().fold(f64::MAX, f64::min), rest.clone().fold(f64::MIN, f64::max));
        let (sum, count) = (rest.clone().sum::<f64>(), rest.count() as f64);
        for (hits, way) in hits.iter_mut().zip([sum, sum / count, high - low, count, high, low]) {
            *hits += usize::from((own - way).abs() < 0.051);
        }
        (rows, telling) = (rows + 1, telling + usize::from(high >= 8.0 && low < high));
    }
    hits.iter()
        .zip([1, 3, 3, 3, 3, 3])
        .any(|(hits, least)| 10 * hits > 9 * rows && telling >= least)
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
