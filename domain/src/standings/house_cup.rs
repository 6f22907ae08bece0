use std::cmp::Reverse;

use strum::VariantArray;

use super::exact::{MILLION, millionths, quotient};
use super::{Finish, WinLoss};
use crate::outcome::shared_ranks;
use crate::{House, HouseCup};

/// One side of a finished match, as the house cup sees it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CupSide {
    pub house: Option<House>,
    pub rank: u8,
    pub score: Option<f64>,
}

/// One house's line of the house cup.
#[derive(Debug, Clone, PartialEq)]
pub struct CupRow {
    /// By `total`. Equal totals share a rank.
    pub rank: usize,
    pub house: House,
    /// In the games whose scores are house points.
    pub record: WinLoss,
    pub total: f64,
    /// Over the matches that have a score.
    pub mean: Option<f64>,
    pub duels: WinLoss,
}

/// The house cup so far. The order of matches does not matter.
#[derive(Debug, Default)]
pub struct Cup([HouseSums; House::VARIANTS.len()]);

#[derive(Debug, Default)]
struct HouseSums {
    record: WinLoss,
    millionths: i128,
    scored: u32,
    duels: WinLoss,
}

impl Cup {
    /// Adds a match of a game that `gives` this to the cup, unless it has fewer than two sides.
    pub fn add(&mut self, gives: HouseCup, sides: &[CupSide]) {
        let [first, _, ..] = sides else { return };
        let ranks = sides.iter().map(|side| side.rank);
        let (best, worst) = (ranks.clone().fold(first.rank, u8::min), ranks.fold(0, u8::max));
        for side in sides {
            let Some(house) = side.house else { continue };
            let (sums, finish) = (&mut self.0[house as usize], Finish::of(side.rank, best, worst));
            match gives {
                HouseCup::Points => {
                    sums.record.add(finish);
                    if let Some(score) = side.score {
                        sums.millionths += millionths(score);
                        sums.scored += 1;
                    }
                }
                HouseCup::Duels => sums.duels.add(finish),
                HouseCup::Nothing => {}
            }
        }
    }

    /// A row for every house, top row first.
    pub fn rows(&self) -> Vec<CupRow> {
        let ranks = shared_ranks(&self.0.each_ref().map(|sums| Reverse(sums.millionths)));
        let row = |&house: &House| {
            let sums = &self.0[house as usize];
            let over = |count: u32| quotient(sums.millionths, MILLION * i64::from(count));
            CupRow {
                rank: ranks[house as usize],
                house,
                record: sums.record,
                total: over(1),
                mean: (sums.scored > 0).then(|| over(sums.scored)),
                duels: sums.duels,
            }
        };
        let mut rows: Vec<CupRow> = House::VARIANTS.iter().map(row).collect();
        rows.sort_by_key(|row| row.rank);
        rows
    }
}
