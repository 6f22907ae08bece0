use super::*;
use crate::House::{self, Gryffindor, Hufflepuff, Ravenclaw, Slytherin};
use crate::HouseCup;

fn side(house: impl Into<Option<House>>, rank: u8, score: impl Into<Option<f64>>) -> CupSide {
    CupSide { house: house.into(), rank, score: score.into() }
}

#[test]
fn houses_rank_by_total_points_with_duels_beside() {
    let mut cup = Cup::default();
    // Slytherin 250 + 50 = 300 from two; Gryffindor 100 + 200 = 300 from the two with a score.
    cup.add(HouseCup::Points, &[side(Slytherin, 1, 250.0), side(Gryffindor, 2, 100.0)]);
    let three = [side(Gryffindor, 1, 200.0), side(Slytherin, 2, 50.0), side(Ravenclaw, 3, -20.0)];
    cup.add(HouseCup::Points, &three);
    cup.add(HouseCup::Points, &[side(Gryffindor, 1, None), side(None, 2, None)]);
    cup.add(HouseCup::Duels, &[side(Hufflepuff, 1, 3.0), side(Slytherin, 2, 1.0)]);
    // Neither a match of one side nor a game outside the cup counts.
    cup.add(HouseCup::Points, &[side(Ravenclaw, 1, 900.0)]);
    cup.add(HouseCup::Nothing, &[side(Ravenclaw, 1, 900.0), side(Slytherin, 2, 1.0)]);

    let row = |rank, house, record, total, mean, duels| CupRow {
        rank,
        house,
        record,
        total,
        mean,
        duels,
    };
    let none = record(0, 0, 0);
    let expected = [
        row(1, Gryffindor, record(2, 0, 1), 300.0, Some(150.0), none),
        row(1, Slytherin, record(1, 0, 1), 300.0, Some(150.0), record(0, 0, 1)),
        row(3, Hufflepuff, none, 0.0, None, record(1, 0, 0)),
        row(4, Ravenclaw, record(0, 0, 1), -20.0, Some(-20.0), none),
    ];
    assert_eq!(cup.rows(), expected);
}

#[test]
fn totals_with_decimals_are_exact() {
    let mut cup = Cup::default();
    cup.add(HouseCup::Points, &[side(Ravenclaw, 1, 0.3), side(Slytherin, 2, 0.1)]);
    cup.add(HouseCup::Points, &[side(Slytherin, 1, 0.2), side(Ravenclaw, 2, 0.0)]);
    let top: Vec<_> = cup.rows().iter().take(2).map(|row| (row.rank, row.total)).collect();
    assert_eq!(top, [(1, 0.3), (1, 0.3)]);
}
