//! Which fixtures a field has, and how they feed each other.

use super::{Fixture, Part, Slot, Source};
use crate::tournament::{Entrant, Format, Rules};

/// An unfilled bracket, in which every fixture comes after those that feed it.
pub fn draw(rules: &Rules, entrants: usize) -> Vec<Fixture> {
    let mut bracket = Bracket { fixtures: Vec::new(), entrants };
    let is_double = rules.format == Format::DoubleKnockout;
    let mut next: Vec<Source> = seeding(entrants).into_iter().map(Source::Seed).collect();
    let mut winners_rounds = Vec::new();
    while next.len() > 1 {
        let round = winners_rounds.len();
        // In a double knockout the loser drops into a later stage, the losers' round that takes them.
        let stage = if is_double { (2 * round).saturating_sub(1) } else { round };
        let fixtures = bracket.add_round(Part::Winners, round, stage, &next);
        next = winners(&fixtures);
        winners_rounds.push(fixtures);
    }
    if let (false, Some(last)) = (is_double, bracket.fixtures.last_mut()) {
        last.is_final = true;
    }
    if is_double {
        bracket.add_second_chances(&winners_rounds, rules.grand_final_reset == Some(true));
    } else if let (true, [.., semi_finals, _]) = (rules.third_place, winners_rounds.as_slice()) {
        let last = winners_rounds.len() - 1;
        bracket.add_round(Part::ThirdPlace, last, last - 1, &losers(semi_finals));
    }
    bracket.fixtures
}

/// The seeds from the top of the bracket to its foot, so that the better two are, the later they
/// can meet.
fn seeding(entrants: usize) -> Vec<Entrant> {
    let mut order = vec![0, 1];
    while order.len() < entrants {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
}

struct Bracket {
    fixtures: Vec<Fixture>,
    entrants: usize,
}

impl Bracket {
    /// Adds the losers' bracket and the grand final.
    fn add_second_chances(&mut self, winners_rounds: &[Vec<usize>], has_reset: bool) {
        let mut survivors = losers(&winners_rounds[0]);
        let mut stage = 0;
        for (index, fixtures) in winners_rounds.iter().enumerate().skip(1) {
            let halved = winners(&self.add_round(Part::Losers, stage + 1, stage, &survivors));
            // Crosswise, and differently each time, so that those who have met stay apart longest.
            let mut dropping = losers(fixtures);
            if index % 2 == 1 {
                dropping.reverse();
            } else {
                dropping.rotate_left(fixtures.len() / 2);
            }
            let sources: Vec<_> =
                dropping.into_iter().zip(halved).flat_map(<[_; 2]>::from).collect();
            survivors = winners(&self.add_round(Part::Losers, stage + 2, stage + 1, &sources));
            stage += 2;
        }
        let finalists = [winners(&winners_rounds[winners_rounds.len() - 1]), survivors].concat();
        let grand_final = self.add_round(Part::GrandFinal, stage + 1, stage, &finalists);
        if has_reset {
            let again = [winners(&grand_final), losers(&grand_final)].concat();
            self.add_round(Part::Reset, stage + 2, stage + 1, &again);
        }
    }

    /// Adds a fixture for each two sources, and gives their indices.
    fn add_round(&mut self, part: Part, round: usize, stage: usize, from: &[Source]) -> Vec<usize> {
        let first = self.fixtures.len();
        for &sources in from.as_chunks::<2>().0 {
            let slots = sources.map(|source| self.slot(source));
            let is_bye = slots.contains(&Slot::Empty);
            let (table, winner) = (None, None);
            self.fixtures.push(Fixture {
                part,
                round,
                sources,
                slots,
                is_bye,
                is_final: matches!(part, Part::GrandFinal | Part::Reset),
                table,
                winner,
                stage,
            });
        }
        (first..self.fixtures.len()).collect()
    }

    /// What is known of a slot before any game.
    fn slot(&self, source: Source) -> Slot {
        match source {
            Source::Seed(seed) if seed < self.entrants => Slot::Taken(seed),
            Source::WinnerOf(index) if self.fixtures[index].slots != [Slot::Empty; 2] => {
                Slot::Undecided
            }
            Source::LoserOf(index) if !self.fixtures[index].is_bye => Slot::Undecided,
            _ => Slot::Empty,
        }
    }
}

fn winners(fixtures: &[usize]) -> Vec<Source> {
    fixtures.iter().copied().map(Source::WinnerOf).collect()
}

fn losers(fixtures: &[usize]) -> Vec<Source> {
    fixtures.iter().copied().map(Source::LoserOf).collect()
}
