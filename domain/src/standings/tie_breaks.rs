use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::Results;
use super::exact::{Fractions, MILLION, PARTS, quotient};
use super::results::{members, sides};
use super::table::Sums;

/// Ordinals that agree to this many parts of a point are level, whatever the last bits say.
const ORDINAL_PARTS: f64 = 1e9;

/// A way to order players who are level on points.
///
/// - `wins`: matches won.
/// - `head_to_head`: among the players level so far, times ranked above one of the others, less
///   times ranked below.
/// - `buchholz`: the mean final points of each match's opponents, summed.
/// - `sonneborn_berger`: the same, with a beaten opponent's points in full, a level one's halved,
///   and none of the others'.
/// - `fewest_played`: matches played, the fewer the better.
/// - `rating`: the rating's ordinal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TieBreak {
    Wins,
    HeadToHead,
    Buchholz,
    SonnebornBerger,
    FewestPlayed,
    Rating,
}

/// One player's value for one tie-break.
pub(super) struct Measure {
    /// Exact, and higher is better.
    pub merit: BigInt,
    pub shown: f64,
}

impl TieBreak {
    /// Each player's value, by number. Players with the same entry in `levels` are level so far.
    pub(super) fn measure<P>(
        self,
        results: &Results<P>,
        sums: &[Sums],
        levels: &[usize],
    ) -> Vec<Measure> {
        let count = |count: i64| Measure { merit: count.into(), shown: count as f64 };
        let each = |measure: &dyn Fn(&Sums) -> Measure| sums.iter().map(measure).collect();
        match self {
            Self::Wins => each(&|own| count(own.record.won.into())),
            Self::HeadToHead => head_to_head(results, levels).into_iter().map(count).collect(),
            Self::Buchholz => opponents_points(results, sums, Weights::Equal),
            Self::SonnebornBerger => opponents_points(results, sums, Weights::ByResult),
            Self::FewestPlayed => each(&|own| {
                let played = own.record.played;
                Measure { merit: -BigInt::from(played), shown: played.into() }
            }),
            Self::Rating => each(&|own| {
                let shown = own.rating.ordinal;
                Measure { merit: ((shown * ORDINAL_PARTS).round() as i64).into(), shown }
            }),
        }
    }
}

fn head_to_head<P>(results: &Results<P>, levels: &[usize]) -> Vec<i64> {
    let mut balances = vec![0; levels.len()];
    let mut level_sizes = vec![0_usize; levels.len()];
    levels.iter().for_each(|level| level_sizes[*level] += 1);
    if level_sizes.iter().all(|size| *size < 2) {
        return balances;
    }
    let mut tied = Vec::new();
    for contest in results.contests() {
        tied.clear();
        for entry in contest.0 {
            let Some(player) = entry.player().filter(|n| level_sizes[levels[*n]] > 1) else {
                continue;
            };
            for &(rival, rank) in &tied {
                if rank < entry.rank && levels[rival] == levels[player] {
                    balances[rival] += 1;
                    balances[player] -= 1;
                }
            }
            tied.push((player, entry.rank));
        }
    }
    balances
}

#[derive(Clone, Copy, PartialEq)]
enum Weights {
    Equal,
    /// 1 for an opponent ranked below, ½ for one level, 0 for one above.
    ByResult,
}

/// Sums, for each player, the weighted mean of the final points of each match's opponents.
// The running sums live outside the loop and change in place, so no seat allocates.
fn opponents_points<P>(results: &Results<P>, sums: &[Sums], weights: Weights) -> Vec<Measure> {
    let mut totals = vec![Fractions::<BigInt>::default(); sums.len()];
    let [mut everyone, mut halves] = [BigInt::ZERO, BigInt::ZERO];
    let points = |entries| members(entries).map(|player| &sums[player].points);
    for contest in results.contests() {
        let seated = members(contest.0).count();
        // Everyone's points, counted in halves, as the level in hand weighs them.
        everyone.set_zero();
        points(contest.0).for_each(|points| everyone += points);
        everyone <<= 1;
        for level in contest.levels() {
            if weights == Weights::ByResult {
                points(level).for_each(|points| everyone -= points);
            }
            for side in sides(level) {
                halves.clone_from(&everyone);
                for own in points(side) {
                    halves -= own;
                    if weights == Weights::Equal {
                        halves -= own;
                    }
                }
                let opponents = (seated - members(side).count()) as u8;
                if opponents > 0 {
                    members(side).for_each(|player| totals[player].add(&halves, opponents));
                }
            }
            if weights == Weights::ByResult {
                points(level).for_each(|points| everyone -= points);
            }
        }
    }
    let unit = BigInt::from(2 * MILLION) * PARTS * PARTS;
    let merits = totals.into_iter().map(Fractions::in_parts);
    merits.map(|merit| Measure { shown: quotient(merit.clone(), unit.clone()), merit }).collect()
}
