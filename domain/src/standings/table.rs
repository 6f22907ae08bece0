use std::cmp::Reverse;

use num_bigint::BigInt;

use super::exact::{MILLION, PARTS, quotient};
use super::rating::Ratings;
use super::{Rating, Results, Scoring, TieBreak, WinLoss};

/// One player's line of the table.
#[derive(Debug, Clone, PartialEq)]
pub struct Row<P> {
    /// Shared by players whom nothing parts: 1, 1, 3. `None` below the minimum of matches.
    pub rank: Option<usize>,
    pub player: P,
    pub record: WinLoss,
    /// The nearest number to the exact sum, by which the table is ordered.
    pub points: f64,
    pub rating: Rating,
    /// In the season's order.
    pub tie_breaks: Vec<(TieBreak, f64)>,
    /// The tie-break that put this row below the one above, if it took one.
    pub decided_by: Option<TieBreak>,
}

/// What one player's matches come to.
pub(super) struct Sums {
    pub record: WinLoss,
    /// Before any adjustment, in millionths times [`PARTS`].
    pub points: BigInt,
    pub rating: Rating,
}

impl<P: Copy> Results<P> {
    /// The table, top row first. Players who share a rank are listed in the order of `name`.
    pub fn table<K: Ord>(&self, scoring: &Scoring, name: impl Fn(&P) -> K) -> Vec<Row<P>> {
        let sums = self.sums(scoring);
        let adjustment = |player| BigInt::from(self.adjustments.get(&player).copied().unwrap_or(0));
        let earned = sums.iter().map(|sums| &sums.points).enumerate();
        let points: Vec<_> = earned.map(|(player, own)| own + adjustment(player) * PARTS).collect();
        let qualifies = |player: usize| sums[player].record.played >= scoring.min_played;
        let mut order = Order::level(sums.len());
        order.players.sort_by_cached_key(|player| name(&self.players()[*player]));
        order.part(None, |player| (qualifies(player), &points[player]));
        let mut measures = Vec::new();
        for &tie_break in &scoring.tie_breaks {
            let measured = tie_break.measure(self, &sums, &order.levels);
            order.part(Some(tie_break), |player| &measured[player].merit);
            measures.push((tie_break, measured));
        }
        let rows = order.players.iter().enumerate().map(|(place, &player)| Row {
            rank: qualifies(player).then_some(order.levels[player] + 1),
            player: self.players()[player],
            record: sums[player].record,
            points: quotient(points[player].clone(), BigInt::from(MILLION) * PARTS),
            rating: sums[player].rating,
            tie_breaks: measures.iter().map(|(kind, all)| (*kind, all[player].shown)).collect(),
            decided_by: order.decided_by[place],
        });
        rows.collect()
    }

    fn sums(&self, scoring: &Scoring) -> Vec<Sums> {
        let mut records = vec![WinLoss::default(); self.players().len()];
        let mut ratings = Ratings::default();
        for contest in self.contests() {
            ratings.rate(contest);
            for entry in contest.0 {
                if let Some(player) = entry.player() {
                    records[player].add(contest.finish(entry.rank));
                }
            }
        }
        (records.into_iter().zip(scoring.totals(self)).enumerate())
            .map(|(player, (record, points))| Sums { record, points, rating: ratings.of(player) })
            .collect()
    }
}

/// The players in table order, as far as the criteria so far can tell them apart.
struct Order {
    players: Vec<usize>,
    /// By player: the place, from 0, of the first of those who are level with them.
    levels: Vec<usize>,
    /// By place.
    decided_by: Vec<Option<TieBreak>>,
}

impl Order {
    fn level(count: usize) -> Self {
        let players = (0..count).collect();
        Self { players, levels: vec![0; count], decided_by: vec![None; count] }
    }

    /// Orders those who are still level by `merit`, highest first, and else leaves them in order.
    fn part<M: Ord>(&mut self, by: Option<TieBreak>, merit: impl Fn(usize) -> M) {
        let before = self.levels.clone();
        self.players.sort_by_key(|&player| (before[player], Reverse(merit(player))));
        for place in 1..self.players.len() {
            let (above, player) = (self.players[place - 1], self.players[place]);
            if before[above] != before[player] {
                continue;
            }
            if merit(above) == merit(player) {
                self.levels[player] = self.levels[above];
            } else {
                self.levels[player] = place;
                self.decided_by[place] = by;
            }
        }
    }
}
