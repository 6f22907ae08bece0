//! Proposes a row per match: columns whose names recur in each other, or one that lists them all.

use std::cmp::Reverse;

use super::Survey;
use super::column::{Column, Columns, Kind};
use super::contests::{Contests, choose_results, choose_winner};
use super::sides::{Sides, are_scores, tagged_in};
use crate::Role;
use crate::sheet::words::*;

pub(super) fn fits(people: &[&Column]) -> bool {
    let recurs = |it: &Column| it.distinct() > 1 && it.count >= it.all_names.len();
    let seats_all = |it: &&Column| it.says(WINNER) || it.is_lists() && (it.is_seat || recurs(it));
    people.len() > 1 || people.iter().any(seats_all)
}

pub(super) fn propose<'s>(survey: &'s Survey, people: &[&'s Column<'s>]) {
    let (seats, naming) = seats(survey, people);
    people.iter().chain(&seats).for_each(|it| it.take(Role::Ignore));
    survey.give(Role::Draw, |it| it.says(DRAW) && it.is_flags);
    let any_says = |topics| seats.iter().any(|it| it.says(topics));
    match seats[..] {
        [] => survey.give_all(Role::Unassigned, |it| it.count > 0),
        [only] if !only.is_lists() => only.take(Role::Winner),
        [list] => propose_list(survey, list, naming),
        _ if any_says(LOSER) && !any_says(ORDINAL | RANK) => propose_duel(survey, &seats),
        _ => propose_sides(survey, Sides::of(survey, &seats), naming),
    }
}

/// Parts the columns that seat players from those that name one who is seated already.
fn seats<'s>(survey: &'s Survey, people: &[&'s Column<'s>]) -> (Columns<'s>, Columns<'s>) {
    let tells_outcome = |it: &Column| it.says(WINNER | LOSER | RANK | ORDINAL);
    let (mut seats, mut order) = (people.to_vec(), people.to_vec());
    order.sort_by_key(|it| (!tells_outcome(it), it.is_lists(), Reverse(it.index)));
    for column in order {
        let others: Columns = seats.iter().copied().filter(|it| it.index != column.index).collect();
        // Nobody has two seats, so one whom a list often has too is its host or the like.
        let is_beside_list = !column.is_lists() && others.iter().any(|it| it.is_lists());
        let least = if is_beside_list { 0.25 } else { 0.7 };
        // A winner may also be named by their side, as "Red" is.
        let is_seat =
            |it: &&Column| !it.shares_names(column) && (!tells_outcome(it) || it.says(PLAYER));
        let are_seats = others.len() > 1 && others.iter().all(is_seat);
        if column.says(WINNER) && are_seats || column.share_seated(&others) >= least {
            seats = others;
        }
    }
    // Seats that nobody has taken yet have headers like the others'. One that is unlike is none.
    seats.extend(survey.of(Kind::Empty, |it| seats.iter().any(|seat| it.is_like(seat))));
    seats.sort_by_key(|it| it.index);
    let has_like = |it: &Column| seats.iter().any(|other| it.is_like(other));
    let are_numbered = seats.iter().any(|it| has_like(it) && !it.stem.is_empty());
    let kept: Columns =
        seats.iter().copied().filter(|it| !are_numbered || it.is_seat || has_like(it)).collect();
    let naming = people.iter().copied().filter(|it| kept.iter().all(|seat| seat.index != it.index));
    (kept.clone(), naming.collect())
}

/// One cell lists the players, and others may list their scores and name the winners.
fn propose_list<'s>(survey: &'s Survey, list: &Column, naming: Columns<'s>) {
    let (places, mut told): (Columns, Columns) = naming.iter().partition(|it| is_place(it));
    list.take(Role::Players);
    told.retain(|it| it.says(WINNER) || it.is_score_lists() || it.share_seated(&[list]) >= 0.7);
    let has_scores = |it: &Column| it.is_score_lists() && !it.says(ASIDE) && it.kind != Kind::Dates;
    told.extend(survey.free(|it| has_scores(it) || it.is_flags && it.says(WINNER | RESULT)));
    if let Some(at) = told.iter().position(|it| has_scores(it)) {
        told.remove(at).take(Role::Scores);
    }
    let marks = told.into_iter().map(|it| Contests { columns: vec![it], numbers: Vec::new() });
    choose_winner(&Vec::from_iter(marks), None);
    give_places(survey, places);
}

fn is_place(it: &Column) -> bool {
    it.says(RANK | ORDINAL) && !it.says(PLAYER)
}

/// Tells whether columns name the seated players by their places. A lone "First" is who began.
fn give_places<'s>(survey: &'s Survey, mut places: Columns<'s>) -> bool {
    let is_first = |it: &&Column| it.words.iter().any(|word| is_in("1 first gold", word));
    places.splice(..0, survey.taken_as(Role::Winner).filter(|_| !places.iter().any(is_first)));
    let numbered = places.iter().zip(1..).filter(|_| places.len() > 1);
    numbered.for_each(|(column, place)| column.take(Role::Place.of_side(place)));
    places.len() > 1
}

/// Winners in some columns and losers in the others.
fn propose_duel<'s>(survey: &'s Survey, seats: &[&'s Column<'s>]) {
    let (losers, winners): (Columns, Columns) = seats.iter().partition(|it| it.says(LOSER));
    winners.iter().for_each(|it| it.take(Role::Winner));
    losers.iter().for_each(|it| it.take(Role::Loser));
    let sides = Sides([winners, losers].into_iter().filter(|side| !side.is_empty()).collect());
    let is_scored = sides.give_scores(survey, [Role::WinnerScore, Role::LoserScore], LOSER);
    let has_draws = |it: &Column| it.says(RESULT) && it.filled().any(is_draw);
    survey.give_all(Role::Result, |it| has_draws(it) || it.kind == Kind::ScoreLines && !is_scored);
}

fn propose_sides<'s>(survey: &'s Survey, mut sides: Sides<'s>, naming: Columns<'s>) {
    let (places, naming): (Columns, Columns) = naming.iter().partition(|it| is_place(it));
    let has =
        |side: &Columns, row: usize, name: &_| side.iter().any(|it| it.names[row].contains(name));
    // Beside an order of finishing, another column of names is an award or the like.
    let are_ranked = sides.0[0][0].says(WINNER) || sides.0.iter().take(2).all(|it| is_place(it[0]));
    let marks = naming.into_iter().filter(|it| !are_ranked || it.says(WINNER));
    let marks = marks.map(|column| Contests::naming(column, &sides.0, has));
    let mut details = details(survey, &sides, &Vec::from_iter(marks));
    let has_winner = give_places(survey, places) || survey.taken_as(Role::Winner).is_some();
    let has_details = details.iter().any(|(role, _)| !matches!(role, Role::Team | Role::House));
    let result = choose_result(survey, &sides, has_winner, has_details);
    // A lone result is the first side's, and chess tells White's first whichever column that is.
    if let (Some(result), [first, second]) = (result, &sides.0[..]) {
        let is_told = result.kind == Kind::ScoreLines || result.is_flags && result.distinct() > 1;
        let is_chess = first[0].says(BLACK) && second[0].says(WHITE) && is_told;
        if tagged_in(&sides.tags(), result).map_or(is_chess, |side| side == 1) {
            sides.0.reverse();
            details.iter_mut().for_each(|(_, family)| family.reverse());
        }
    }

    // With nothing else to tell the result, the names stand in the order of finishing.
    let scores = details.iter().find(|it| it.0 == Role::Score).map(|it| Contests::of(&it.1));
    let is_in_order =
        |it: Contests| it.share(|it| it[0] < it[1]).min(it.share(|it| it[0] > it[1])) <= 0.1;

    let is_bare = !has_details && !sides.0.iter().any(|side| side[0].is_seat);
    let is_open = !has_winner && result.is_none();
    let are_places = is_open && if are_ranked { scores.is_none_or(is_in_order) } else { is_bare };
    if is_open && !has_details && !are_places && sides.0.len() == 2 {
        survey.give_last_pair([1, 2].map(|side| Role::Score.of_side(side)));
    }
    for ((at, side), number) in sides.0.iter().enumerate().zip(1..=u8::MAX) {
        let is_team = side[0].says(TEAM) && !side[0].says(PLAYER);
        let seated = if is_team { Role::Players } else { Role::Player };
        let role = if are_places { Role::Place } else { seated };
        side.iter().for_each(|it| it.take(role.of_side(number)));
        details.iter().for_each(|(role, family)| family[at].take(role.of_side(number)));
    }
}

/// The families that are the sides' houses, teams, wins, ranks and scores.
fn details<'s>(
    survey: &'s Survey,
    sides: &Sides<'s>,
    marks: &[Contests<'s>],
) -> Vec<(Role, Columns<'s>)> {
    let (mut details, mut numbers) = (Vec::<(Role, Columns)>::new(), Vec::new());
    for family in sides.families(survey) {
        let says = |topics| family.iter().all(|it| it.says(topics));
        let is_text = family.iter().any(|it| it.kind == Kind::Text);
        let are_flags =
            !says(SCORE | ASIDE) && family.iter().all(|it| it.is_flags || it.count == 0);
        match () {
            () if says(HOUSE) => details.push((Role::House, family)),
            () if says(TEAM) && is_text => details.push((Role::Team, family)),
            () if are_flags && (says(WINNER) || is_text) => details.push((Role::Winner, family)),
            () => numbers.extend(are_scores(&family).then(|| Contests::of(&family))),
        }
    }
    details.sort_by_key(|(role, _)| *role);
    details.dedup_by_key(|(role, _)| *role);
    details.extend(choose_results(numbers, marks));
    details.iter().flat_map(|(_, family)| family).for_each(|it| it.take(Role::Ignore));
    details
}

/// The column that says how the whole match ended: score lines, the winning side, or 1, ½ and 0.
fn choose_result<'s>(
    survey: &'s Survey,
    sides: &Sides,
    has_winner: bool,
    has_details: bool,
) -> Option<&'s Column<'s>> {
    let lines =
        survey.of(Kind::ScoreLines, |_| !has_details && (sides.0.len() == 2 || !has_winner));
    if let Some(first) = lines.first() {
        // A deciding set may have a name of its own.
        let is_set = |it: &Column| it.stem == first.stem;
        let are_sets = lines.get(1).is_some_and(|it| is_set(it));
        let is_decider = |it: &Column| are_sets && it.count < first.count;
        lines.iter().filter(|it| is_set(it) || is_decider(it)).for_each(|it| it.take(Role::Result));
        // A walkover has a winner and no score.
        survey.give(Role::Winner, |it| !has_winner && it.says_only(WINNER) && !it.is_flags);
        return Some(first);
    }
    let tags = sides.tags().concat();
    let names_side = |cell: &str| {
        let words = tokens(cell.split('+').next().unwrap_or(cell));
        let is_tag =
            |tag: &String| words.contains(tag) || words == [&tag[..tag.ceil_char_boundary(1)]];
        is_draw(cell) || cell == "X" || tags.iter().any(is_tag)
    };
    let results = survey.free(|it| {
        let may_tell =
            sides.0.len() == 2 || !it.is_flags && (it.kind == Kind::Text || it.says(WINNER));
        let tells = may_tell && (it.is_flags || it.filled().all(names_side));
        let is_called =
            it.says(WINNER | RESULT) && (tells || it.kind == Kind::Text || it.distinct() <= 3);
        it.count > 0 && !it.says(ASIDE | TABLE) && (is_called || tells && !has_details)
    });
    let results = results.into_iter().filter(|_| !has_winner);
    let result = results.max_by_key(|it| (it.says(WINNER | RESULT), it.count))?;
    result.take(if result.says(WINNER) && !result.is_flags { Role::Winner } else { Role::Result });
    Some(result)
}
