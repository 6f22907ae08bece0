//! Score pads. Random ones are held to a model that reads a pad as plain JSON, and shares no code
//! with the game.

use std::cmp::Ordering;

use duelbook_domain::games::other::{Awaiting, Move, Other, Round, Rules, State};
use duelbook_domain::{Play, Record, RuleValues, Side, Terms, Wins};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::run::{Conformant, Step, json};

impl Conformant for Other {
    const TITLE: Option<&str> = Some("Aviary");

    fn rules(rng: &mut Rng) -> Rules {
        serde_json::from_value(random_rules(rng, true)).unwrap()
    }

    fn has_sheet(terms: &Terms<Self>) -> bool {
        terms.rules().pad.as_ref().unwrap().takes_a_sheet()
    }

    fn outranks(terms: &Terms<Self>, side: &Side, other: &Side) -> bool {
        let tie_breaks = |side: &Side| {
            let lines = side.lines.iter().filter(|line| line.kind == "tie_break");
            Vec::from_iter(lines.map(|line| line.count))
        };
        match terms.rules().wins {
            _ if side.score == other.score => tie_breaks(side) > tie_breaks(other),
            Some(Wins::Lowest) => side.score < other.score,
            _ => side.score > other.score,
        }
    }

    fn counts(terms: &Terms<Self>, figure: &str) -> bool {
        terms.rules().pad.iter().flat_map(|pad| &pad.rows).any(|row| row.name == figure)
    }

    fn offered(state: &State, rng: &mut Rng) -> Vec<Move> {
        let Awaiting::Round { rows, may_finish } = state.awaiting else { return Vec::new() };
        let values = state.sides.iter().map(|_| (0..rows).map(|_| rng.i32(0..50)).collect());
        let round = Move::Round { values: values.collect() };
        [round].into_iter().chain(may_finish.then_some(Move::Finish {})).collect()
    }

    fn add_up(terms: &Terms<Self>, rounds: &[Round]) -> Value {
        let sides = terms.teams().iter().enumerate().map(|(side, team)| {
            let sum = |row: usize| rounds.iter().map(|it| it.sides[side].values[row]).sum::<i32>();
            let rows = 0..rounds[0].sides[side].values.len();
            json!({"seats": team.seats, "values": Vec::from_iter(rows.map(sum))})
        });
        json!({"sides": Vec::from_iter(sides)})
    }

    fn check_move(_: &Terms<Self>, step: &Step<Self>, rounds: &[Round]) {
        for (index, side) in step.after.sides.iter().enumerate() {
            let of_rounds: i64 = rounds.iter().map(|round| round.sides[index].points).sum();
            assert_eq!(side.score, Some(of_rounds));
            assert_eq!(rounds.last().unwrap().sides[index].total, of_rounds);
            assert_eq!(side.lines.iter().map(|line| line.points).sum::<i64>(), of_rounds);
        }
    }
}

fn random_rules(rng: &mut Rng, by_round: bool) -> Value {
    let rows = (0..rng.usize(usize::from(!by_round)..5)).map(|index| {
        let tie = ["nobody", "everyone", "shared", "shared_up"][rng.usize(..4)];
        let mut row = match rng.u8(..if index == 0 { 6 } else { 8 }) {
            0 | 1 => json!({}),
            2 => json!({"each": rng.i32(-3..4)}),
            3 => json!({"table": Vec::from_iter((0..rng.u8(1..5)).map(|_| rng.i32(-4..9)))}),
            4 => json!({"most": rng.i32(-11..12), "tie": tie}),
            5 => json!({"fewest": rng.i32(-11..12), "tie": tie}),
            _ => json!({"tie_break": true}),
        };
        row["name"] = format!("Row {index}").into();
        row
    });
    let mut pad = json!({"rows": Vec::from_iter(rows), "by_round": by_round});
    if by_round {
        pad["ends_at"] = json!(rng.bool().then(|| rng.u32(1..40)));
        pad["rounds"] = json!(rng.bool().then(|| rng.u32(1..7)));
    }
    json!({"wins": if rng.bool() { "highest" } else { "lowest" }, "pad": pad})
}

/// What each side scores in one row, given all sides' values in it.
fn model_row(row: &Value, values: &[i64]) -> Vec<i64> {
    let (prize, best) = match (row["most"].as_i64(), row["fewest"].as_i64(), &row["table"]) {
        (Some(prize), ..) => (prize, values.iter().filter(|value| **value >= 1).max()),
        (_, Some(prize), _) => (prize, values.iter().min()),
        (.., Value::Array(table)) => {
            let mut padded = vec![0];
            padded.extend(table.iter().map(|entry| entry.as_i64().unwrap()));
            padded.resize(100, *padded.last().unwrap());
            return values.iter().map(|count| padded[*count as usize]).collect();
        }
        _ if row["tie_break"] == true => return vec![0; values.len()],
        _ => return values.iter().map(|it| it * row["each"].as_i64().unwrap_or(1)).collect(),
    };
    let holders = values.iter().filter(|value| Some(*value) == best).count();
    let exact = prize as f64 / holders as f64;
    let each = match row["tie"].as_str().unwrap() {
        _ if holders == 1 => prize,
        "everyone" => prize,
        "shared" => exact.trunc() as i64,
        "shared_up" => (exact.abs().ceil() * exact.signum()) as i64,
        _ => 0,
    };
    values.iter().map(|value| if Some(value) == best { each } else { 0 }).collect()
}

/// Each side's total and its sum in each tie-break row.
type Standing = (i64, Vec<i64>);

fn model_ranks(standings: &[Standing], lowest_wins: bool) -> Vec<usize> {
    let order = |one: &Standing, other: &Standing| {
        let by_total = if lowest_wins { one.0.cmp(&other.0) } else { other.0.cmp(&one.0) };
        by_total.then(other.1.cmp(&one.1))
    };
    let mut sorted = standings.to_vec();
    sorted.sort_by(order);
    let place = |own| sorted.iter().position(|it| order(it, own) == Ordering::Equal).unwrap() + 1;
    standings.iter().map(place).collect()
}

/// Each seat's score and rank.
fn by_seat(record: &Record) -> Vec<(i64, usize)> {
    let mut sides = record.outcome.clone().unwrap().sides;
    sides.sort_by_key(|side| side.seats[0]);
    sides.iter().map(|side| (side.score.unwrap().0 as i64, side.rank)).collect()
}

#[test]
fn random_pads_score_as_the_model_does() {
    for seed in 0..3_000 {
        let rng = &mut Rng::with_seed(seed);
        let (by_round, sides) = (rng.bool(), rng.usize(2..6));
        let rules = random_rules(rng, by_round);
        let (pad, plain) = (&rules["pad"], vec![json!({})]);
        let rows = pad["rows"].as_array().filter(|rows| !rows.is_empty()).unwrap_or(&plain);
        let mut standings: Vec<Standing> = vec![(0, vec![0; rows.len()]); sides];
        let mut moves = Vec::new();
        let mut is_over = false;
        while !is_over && moves.len() < 9 {
            let mut values = vec![Vec::new(); sides];
            for (index, row) in rows.iter().enumerate() {
                let is_count = ["table", "most", "fewest"].iter().any(|it| row.get(it).is_some());
                let column = Vec::from_iter(
                    (0..sides).map(|_| rng.i64(if is_count { 0..6 } else { -2..4 })),
                );
                for (side, points) in model_row(row, &column).into_iter().enumerate() {
                    values[side].push(column[side]);
                    standings[side].0 += points;
                    standings[side].1[index] += column[side] * i64::from(row["tie_break"] == true);
                }
            }
            moves.push(json!({"type": "round", "values": values}));
            let top = standings.iter().map(|standing| standing.0).max();
            is_over = !by_round
                || pad["rounds"] == moves.len()
                || pad["ends_at"].as_i64().is_some_and(|end| top >= Some(end));
        }
        moves.extend((!is_over).then(|| json!({"type": "finish"})));

        let mut play = json!({"game": "other", "title": "Aviary"});
        if by_round {
            play["moves"] = json(&moves);
        } else {
            let side = |seat: usize| json!({"seats": [seat], "values": moves[0]["values"][seat]});
            play["sheet"] = json!({"sides": Vec::from_iter((0..sides).rev().map(side))});
        }
        let title: RuleValues = serde_json::from_value(rules.clone()).unwrap();
        let judged = Record::judge(serde_json::from_value::<Play>(play).unwrap(), title);
        let record = judged.unwrap_or_else(|why| panic!("seed {seed}: {why:?}")).record;
        let expected = |lowest_wins| {
            let totals = standings.iter().map(|standing| standing.0);
            Vec::from_iter(totals.zip(model_ranks(&standings, lowest_wins)))
        };
        assert_eq!(by_seat(&record), expected(rules["wins"] == "lowest"), "seed {seed}: {rules}");
        for wins in [Wins::Highest, Wins::Lowest] {
            let reranked = record.rerank(wins).unwrap().unwrap_or_else(|| record.clone());
            assert_eq!(by_seat(&reranked), expected(wins == Wins::Lowest), "seed {seed}: {rules}");
        }
    }
}
