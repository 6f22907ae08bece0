use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::exact::{Fractions, Share};
use super::results::{members, sides};
use super::{Finish, Points, Results, TieBreak};

/// How a season turns results into a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub points: ResultPoints,
    /// For a number of sides, the points of each place, first to last. A place that the list lacks
    /// gives 0, and a match of any other number of sides gives `points`.
    pub points_by_rank: BTreeMap<usize, Vec<Points>>,
    /// Only this many of a player's best results give points.
    pub best_of: Option<u32>,
    /// A player with fewer matches is listed last, with no rank.
    pub min_played: u32,
    pub tie_breaks: Vec<TieBreak>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            points: ResultPoints::default(),
            points_by_rank: BTreeMap::new(),
            best_of: None,
            min_played: 0,
            tie_breaks: vec![TieBreak::Wins, TieBreak::HeadToHead],
        }
    }
}

/// The points for a win, a draw and a loss.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ResultPoints {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
}

impl Default for ResultPoints {
    fn default() -> Self {
        Self { win: Points::whole(3), draw: Points::whole(1), loss: Points::whole(0) }
    }
}

impl ResultPoints {
    fn share(&self, finish: Finish) -> Share {
        let points = match finish {
            Finish::Won => self.win,
            Finish::Drawn => self.draw,
            Finish::Lost => self.loss,
        };
        Share { millionths: points.millionths, among: 1 }
    }
}

impl Scoring {
    /// Each player's points, by number, in millionths times [`PARTS`](super::exact::PARTS).
    pub(super) fn totals<P>(&self, results: &Results<P>) -> Vec<BigInt> {
        let mut sums = vec![Fractions::<i128>::default(); results.players().len()];
        let mut count = |player: usize, share: Share| {
            sums[player].add(i128::from(share.millionths), share.among);
        };
        if let Some(best_of) = self.best_of {
            let mut kept = vec![BinaryHeap::new(); results.players().len()];
            self.award(results, |player, share| keep_best(&mut kept[player], share, best_of));
            for (player, shares) in kept.into_iter().enumerate() {
                shares.into_iter().for_each(|Reverse(share)| count(player, share));
            }
        } else {
            self.award(results, count);
        }
        sums.into_iter().map(Fractions::in_parts).collect()
    }

    /// Calls `give` with every player's share of every match.
    fn award<P>(&self, results: &Results<P>, mut give: impl FnMut(usize, Share)) {
        for contest in results.contests() {
            let by_rank = self.points_by_rank.get(&sides(contest.0).count());
            let mut places = by_rank.map(|places| places.iter().map(|points| points.millionths));
            for level in contest.levels() {
                let share = match &mut places {
                    Some(places) => {
                        let tied = sides(level).count();
                        Share { millionths: places.take(tied).sum(), among: tied as u8 }
                    }
                    None => self.points.share(contest.finish(level[0].rank)),
                };
                members(level).for_each(|player| give(player, share));
            }
        }
    }
}

fn keep_best(kept: &mut BinaryHeap<Reverse<Share>>, share: Share, at_most: u32) {
    if kept.len() < at_most as usize {
        kept.push(Reverse(share));
    } else if let Some(mut worst) = kept.peek_mut()
        && worst.0 < share
    {
        *worst = Reverse(share);
    }
}
