//! Sharing out the seats at short tables, which are those smaller than the largest of their round.

use std::cmp::Reverse;

use super::tables::cut;
use crate::tournament::{Entrant, Tournament};

/// How often each entrant has sat at a short table.
pub struct ShortTables(Vec<i64>);

impl ShortTables {
    /// By the pairings so far.
    pub fn of(tournament: &Tournament) -> Self {
        let mut short = Self(vec![0; tournament.entrants.len()]);
        for round in &tournament.rounds {
            short.add(&Vec::from_iter(round.tables.iter().map(|table| table.players.clone())));
        }
        short
    }

    fn add(&mut self, round: &[Vec<Entrant>]) {
        let largest = round.iter().map(Vec::len).max().unwrap_or(0);
        let short = round.iter().filter(|table| table.len() < largest);
        short.flatten().for_each(|&player| self.0[player] += 1);
    }

    /// Makes a round of tables of these sizes, largest first, and counts it. The short ones go to
    /// those who have had the fewest.
    pub fn deal(&mut self, mut players: Vec<Entrant>, sizes: &[usize]) -> Vec<Vec<Entrant>> {
        players.sort_by_key(|&player| Reverse(self.0[player]));
        let round = cut(&players, sizes);
        self.add(&round);
        round
    }

    /// For players who are seated in their order: the order of these sizes that gives the short
    /// tables to those who have had the fewest. All else being equal, the short ones come last.
    pub fn order_for_neighbours(&self, players: &[Entrant], sizes: &[usize]) -> Vec<usize> {
        let (Some(&large), Some(&small)) = (sizes.first(), sizes.last()) else { return Vec::new() };
        let shorts = sizes.iter().filter(|&&size| size < large).count();
        // For each number of short tables, the cheapest way to begin with that many and `fulls` others.
        let mut best: Vec<Option<(i64, Vec<usize>)>> = vec![None; shorts + 1];
        best[0] = Some((0, Vec::new()));
        for fulls in 0..=sizes.len() - shorts {
            if fulls > 0 {
                best.iter_mut().flatten().for_each(|(_, order)| order.push(large));
            }
            for used in 0..shorts {
                let Some((cost, order)) = &best[used] else { continue };
                let table = &players[fulls * large + used * small..][..small];
                let cost = cost + table.iter().map(|&player| self.0[player]).sum::<i64>();
                if best[used + 1].as_ref().is_none_or(|(least, _)| cost <= *least) {
                    best[used + 1] = Some((cost, [&order[..], &[small]].concat()));
                }
            }
        }
        best.pop().flatten().map(|(_, order)| order).unwrap_or_default()
    }

    /// How much less evenly the short tables are shared if `coming` takes a seat at one from
    /// `leaving`: half of what that adds to the sum of the squared counts.
    pub fn cost_of_handing_over(&self, leaving: Entrant, coming: Entrant) -> i64 {
        self.0[coming] - self.0[leaving] + 1
    }

    pub fn hand_over(&mut self, leaving: Entrant, coming: Entrant) {
        self.0[leaving] -= 1;
        self.0[coming] += 1;
    }
}
