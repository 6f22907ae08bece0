//! The cheapest way to pair everyone, by criteria in strict order of priority.

use integer_blossom::min_weight_perfect_matching;

/// Two vertices, the lower first.
pub type Pair = [usize; 2];

/// What each pair among an even number of vertices costs.
#[derive(Clone)]
pub struct Costs {
    vertices: usize,
    /// Row by row. Only the part above the diagonal is used.
    weights: Vec<i128>,
    /// More than any matching costs.
    prohibitive: i128,
}

impl Costs {
    /// `criteria` gives a pair's costs, the weightiest first. Each is scaled so that one unit of it
    /// outweighs all the later ones of a whole matching. Their maxima, each times the number of
    /// pairs, must multiply to less than 2^120.
    pub fn new<const N: usize>(vertices: usize, criteria: impl Fn(Pair) -> [usize; N]) -> Self {
        let pairs =
            || (0..vertices).flat_map(|low| (low + 1..vertices).map(move |high| [low, high]));
        let mut most = [0; N];
        for costs in pairs().map(&criteria) {
            most.iter_mut().zip(costs).for_each(|(most, cost)| *most = cost.max(*most));
        }
        let bases = most.map(|most| most as i128 * (vertices / 2) as i128 + 1);
        let mut weights = vec![0; vertices * vertices];
        for pair @ [low, high] in pairs() {
            let digits = criteria(pair).into_iter().zip(bases);
            weights[low * vertices + high] =
                digits.fold(0, |sum, (cost, base)| sum * base + cost as i128);
        }
        Self { vertices, weights, prohibitive: bases.iter().product() }
    }

    /// In the order of their lower vertices.
    pub fn cheapest(&self) -> Vec<Pair> {
        let mates = min_weight_perfect_matching(&self.weights, self.vertices).into_iter();
        mates.enumerate().filter(|(low, high)| low < high).map(Pair::from).collect()
    }

    pub fn total(&self, pairs: &[Pair]) -> i128 {
        pairs.iter().map(|[low, high]| self.weights[low * self.vertices + high]).sum()
    }

    /// The same costs, but with one pair as the very last resort.
    pub fn without(&self, [low, high]: Pair) -> Self {
        let mut costs = self.clone();
        costs.weights[low * self.vertices + high] = self.prohibitive;
        costs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Criteria = [usize; 3];

    fn sum(one: Criteria, other: Criteria) -> Criteria {
        [0, 1, 2].map(|level| one[level] + other[level])
    }

    /// Tries every matching. Arrays compare in strict order of priority.
    fn least(free: &[usize], criteria: &impl Fn(Pair) -> Criteria) -> Criteria {
        let Some((&low, rest)) = free.split_first() else { return [0; 3] };
        let with = |&high: &usize| {
            let others: Vec<usize> = rest.iter().copied().filter(|it| *it != high).collect();
            sum(criteria([low, high]), least(&others, criteria))
        };
        rest.iter().map(with).min().unwrap()
    }

    #[test]
    fn the_library_agrees_with_brute_force() {
        let mut dice = fastrand::Rng::with_seed(1);
        for graph in 0..300 {
            let vertices = [2, 10, 4, 8, 6][graph % 5];
            let random = |_| [dice.usize(..2), dice.usize(..1 << 30), dice.usize(..1 << 30)];
            let table: Vec<Criteria> = (0..vertices * vertices).map(random).collect();
            let criteria = |[low, high]: Pair| {
                let [first, second, third] = table[low * vertices + high];
                [first, if graph % 2 == 0 { second % 3 } else { second }, third]
            };
            let pairs = Costs::new(vertices, criteria).cheapest();
            let mut everyone = pairs.concat();
            everyone.sort_unstable();
            assert_eq!(everyone, Vec::from_iter(0..vertices));
            let total = pairs.into_iter().map(criteria).fold([0; 3], sum);
            assert_eq!(total, least(&everyone, &criteria), "graph {graph}");
        }
    }
}
