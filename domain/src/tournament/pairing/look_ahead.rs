//! Keeping a small Swiss from pairing itself into a corner, where only rematches are left.

use super::matching::{Costs, Pair};

/// A set of vertices, one bit each.
pub type Set = u64;

/// The most vertices that a [`Set`] holds.
pub const MAX_VERTICES: usize = Set::BITS as usize;

/// How many pairs one search for the remaining rounds may try.
const STEPS: usize = 20_000;

/// How many matchings are tried in order of cost, before any that works will do.
const CANDIDATES: usize = 12;

/// The rounds still to pair, this one included. The bye is a vertex like any other.
pub struct Future {
    /// By vertex, whom it has yet to meet.
    pub unmet: Vec<Set>,
    /// This round pairs the vertices below this number.
    pub now: usize,
    /// The vertices that each later round pairs.
    pub later: Set,
    pub later_rounds: usize,
}

impl Future {
    /// A cheap matching of this round after which the later rounds need no rematch. If none is
    /// found, the cheapest.
    pub fn choose(&self, costs: Costs) -> Vec<Pair> {
        let cheapest = costs.cheapest();
        if self.is_open_after(&cheapest) {
            return cheapest;
        }
        let this_round = (0..self.now).fold(0, |set, vertex| set | 1 << vertex);
        let Some(feasible) = self.search(self.unmet.clone(), this_round) else { return cheapest };
        // Each matching that fails gives rise to others, which each do without one of its pairs.
        let mut failed = vec![cheapest.clone()];
        let mut queue = vec![(cheapest, costs.clone())];
        let mut waiting = Vec::new();
        for _ in 0..CANDIDATES {
            for (pairs, narrowed) in queue.drain(..) {
                let others = pairs.into_iter().map(|pair| narrowed.without(pair));
                waiting.extend(others.map(|narrower| (narrower.cheapest(), narrower)));
            }
            waiting.retain(|(pairs, _)| !failed.contains(pairs));
            let next = (0..waiting.len()).min_by_key(|&at| costs.total(&waiting[at].0));
            let Some((pairs, narrowed)) = next.map(|at| waiting.remove(at)) else { break };
            if self.is_open_after(&pairs) {
                return pairs;
            }
            failed.push(pairs.clone());
            queue.push((pairs, narrowed));
        }
        feasible
    }

    fn is_open_after(&self, pairs: &[Pair]) -> bool {
        let mut unmet = self.unmet.clone();
        for &[one, other] in pairs {
            if unmet[one] & 1 << other == 0 {
                return false;
            }
            toggle(&mut unmet, one, other);
        }
        // While everyone has half the field left to meet, a matching exists (Dirac's theorem).
        let needed = self.later.count_ones() as usize / 2 + self.later_rounds - 1;
        let left = |vertex: usize| (unmet[vertex] & self.later).count_ones() as usize;
        members(self.later).all(|vertex| left(vertex) >= needed) || self.search(unmet, 0).is_some()
    }

    /// A matching of `first` that leaves enough for the later rounds.
    fn search(&self, unmet: Vec<Set>, first: Set) -> Option<Vec<Pair>> {
        let mut search = Search { unmet, later: self.later, pairs: Vec::new(), steps: STEPS };
        search.pair(first, self.later_rounds).then(|| {
            search.pairs.truncate(first.count_ones() as usize / 2);
            search.pairs.sort_unstable();
            search.pairs
        })
    }
}

struct Search {
    unmet: Vec<Set>,
    later: Set,
    pairs: Vec<Pair>,
    steps: usize,
}

impl Search {
    /// Pairs `free`, and then so many more rounds, starting each time with whoever has least choice.
    fn pair(&mut self, free: Set, rounds: usize) -> bool {
        let choices = |vertex: &usize| (self.unmet[*vertex] & free).count_ones();
        let Some(one) = members(free).min_by_key(choices) else {
            let left = |vertex: usize| (self.unmet[vertex] & self.later).count_ones() as usize;
            return rounds == 0
                || members(self.later).all(|vertex| left(vertex) >= rounds)
                    && self.pair(self.later, rounds - 1);
        };
        for other in members(self.unmet[one] & free) {
            if self.steps == 0 {
                break;
            }
            self.steps -= 1;
            toggle(&mut self.unmet, one, other);
            self.pairs.push([one.min(other), one.max(other)]);
            if self.pair(free & !(1 << one | 1 << other), rounds) {
                return true;
            }
            self.pairs.pop();
            toggle(&mut self.unmet, one, other);
        }
        false
    }
}

fn toggle(unmet: &mut [Set], one: usize, other: usize) {
    unmet[one] ^= 1 << other;
    unmet[other] ^= 1 << one;
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
