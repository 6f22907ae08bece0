//! Each round's share of each tie-break. Unplayed rounds follow FIDE's rules of March 2026.

use std::collections::HashSet;

use super::points::{Line, Scale};
use super::{Exact, RoundResult};
use crate::tournament::{Entrant, TieBreak, Tournament};

impl RoundResult {
    /// Whether the entrant chose not to play.
    fn is_missed(self) -> bool {
        matches!(self, Self::Forfeit | Self::Excused | Self::Absent)
    }
}

impl Tournament {
    /// By entrant and round: what the round is worth to Buchholz and Sonneborn-Berger.
    pub(super) fn round_values(&self, sheets: &[Vec<Line>], points: &[Exact]) -> Vec<Vec<Exact>> {
        // Where the schedule is fixed, a forfeit counts as a played game and nothing is adjusted.
        let is_fixed = self.rules.format.has_schedule();
        let draw = Scale::of(&self.rules).draw;
        let adjust = |(lines, points): (&Vec<Line>, &Exact)| {
            let trailing = lines.iter().rev().take_while(|line| line.result.is_missed());
            let as_draws = trailing.filter(|line| !is_fixed && line.result != RoundResult::Forfeit);
            as_draws.fold(*points, |sum, line| sum + draw - line.points)
        };
        let adjusted: Vec<Exact> = sheets.iter().zip(points).map(adjust).collect();
        let value = |line: &Line, own: Exact, rounds: usize| {
            let opposition = match line.opponents.as_slice() {
                [] => None,
                [only] => Some(adjusted[only.entrant]),
                all => Some(
                    all.iter().map(|it| adjusted[it.entrant]).sum::<Exact>() / all.len() as i128,
                ),
            };
            match (line.result, opposition) {
                (RoundResult::Pending, _) => Exact::ZERO,
                (_, opposition) if is_fixed || line.rank.is_some() => {
                    opposition.unwrap_or(Exact::ZERO)
                }
                (_, Some(scheduled)) => own.min(scheduled),
                (_, None) => own.min(draw * rounds as i128),
            }
        };
        let values = sheets.iter().zip(points);
        values
            .map(|(lines, own)| lines.iter().map(|it| value(it, *own, lines.len())).collect())
            .collect()
    }

    /// By entrant and round. Entrants with the same entry in `levels` are level so far.
    pub(super) fn shares(
        &self,
        tie_break: TieBreak,
        sheets: &[Vec<Line>],
        values: &[Vec<Exact>],
        levels: &[usize],
    ) -> Vec<Vec<Exact>> {
        let each = |share: &dyn Fn(&Line, Exact) -> Exact| -> Vec<Vec<Exact>> {
            let rounds = sheets.iter().zip(values).map(|(lines, values)| lines.iter().zip(values));
            rounds.map(|rounds| rounds.map(|(line, value)| share(line, *value)).collect()).collect()
        };
        match tie_break {
            TieBreak::Buchholz => values.to_vec(),
            TieBreak::BuchholzCut1 => {
                sheets.iter().zip(values).map(|(lines, values)| cut_1(lines, values)).collect()
            }
            TieBreak::SonnebornBerger => each(&|line, value| value * line.points),
            TieBreak::HeadToHead => self.head_to_head(sheets, levels),
            TieBreak::Wins => each(&|line, _| i128::from(line.result == RoundResult::Won).into()),
            TieBreak::Score => each(&|line, _| line.score),
            TieBreak::ScoreDifference => score_differences(sheets),
        }
    }

    /// The points scored against those who are level, if each of them has met all the others.
    fn head_to_head(&self, sheets: &[Vec<Line>], levels: &[usize]) -> Vec<Vec<Exact>> {
        let counts = |line: &Line| {
            let is_unplayed = matches!(line.result, RoundResult::Walkover | RoundResult::Forfeit);
            line.rank.is_some() || is_unplayed && self.rules.format.has_schedule()
        };
        let rivals = |entrant: Entrant, line: &Line| {
            let mut rivals = if counts(line) { line.opponents.clone() } else { Vec::new() };
            rivals.retain(|opponent| levels[opponent.entrant] == levels[entrant]);
            rivals
        };
        let mut sizes = vec![0; levels.len()];
        levels.iter().for_each(|&level| sizes[level] += 1);
        let mut all_met = vec![true; levels.len()];
        for (entrant, lines) in sheets.iter().enumerate() {
            let met = lines.iter().flat_map(|line| rivals(entrant, line)).map(|it| it.entrant);
            all_met[levels[entrant]] &=
                met.collect::<HashSet<_>>().len() + 1 == sizes[levels[entrant]];
        }
        let shares = |(entrant, lines): (Entrant, &Vec<Line>)| {
            let share = |line| match all_met[levels[entrant]] {
                true => rivals(entrant, line).iter().map(|rival| rival.points).sum(),
                false => Exact::ZERO,
            };
            lines.iter().map(share).collect()
        };
        sheets.iter().enumerate().map(shares).collect()
    }
}

/// The score in each round's games, less the mean of the opponents'.
fn score_differences(sheets: &[Vec<Line>]) -> Vec<Vec<Exact>> {
    let difference = |(round, line): (usize, &Line)| {
        if line.rank.is_none() || line.opponents.is_empty() {
            return Exact::ZERO;
        }
        let theirs = line.opponents.iter().map(|opponent| sheets[opponent.entrant][round].score);
        line.score - theirs.sum::<Exact>() / line.opponents.len() as i128
    };
    sheets.iter().map(|lines| lines.iter().enumerate().map(difference).collect()).collect()
}

/// Leaves out the lowest value among the rounds that the entrant missed, or else the lowest of all.
fn cut_1(lines: &[Line], values: &[Exact]) -> Vec<Exact> {
    let counted = (0..lines.len())
        .filter(|&round| !matches!(lines[round].result, RoundResult::Pending | RoundResult::Rest));
    let cut = counted.min_by_key(|&round| (!lines[round].result.is_missed(), values[round]));
    let kept =
        |(round, value): (usize, &Exact)| if Some(round) == cut { Exact::ZERO } else { *value };
    values.iter().enumerate().map(kept).collect()
}
