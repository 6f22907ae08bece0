//! The Honoris of a position. A sheet is scored as the position that it describes.

use super::position::Mage;
use super::{Position, ROUNDS, Terms};
use crate::{Ending, Figure, FigureKind, Line, Tally};

pub(super) const FIGURES: &[FigureKind] = &[
    FigureKind { name: "honoris" },
    FigureKind { name: "round_markers" },
    FigureKind { name: "track_distance" },
];

impl Position {
    pub(super) fn score(&self, terms: &Terms) -> Ending {
        let mut ending = Ending { needs: self.needs(terms), ..Ending::default() };
        for (seat, (mage, team)) in self.mages.iter().zip(terms.teams()).enumerate() {
            let tally = Tally { team: team.clone(), lines: mage.lines(terms) };
            ending.figures.extend([
                Figure::new(seat, "honoris", tally.score()),
                Figure::new(seat, "round_markers", mage.held.markers.len() as i64),
                Figure::new(seat, "track_distance", mage.distance(terms).into()),
            ]);
            ending.tallies.push(tally);
        }
        ending
    }

    /// The track bears on every game, since even its middle may be worth Honoris.
    pub(super) fn needs(&self, terms: &Terms) -> Vec<String> {
        terms.needs([
            ("track_honoris", true),
            ("marker_honoris", self.mages.iter().any(|mage| !mage.held.markers.is_empty())),
            ("gold_steps", self.mages.iter().any(|mage| mage.uncounted_gold > 0)),
        ])
    }
}

impl Mage {
    /// A line whose number is unknown is left out.
    pub(super) fn lines(&self, terms: &Terms) -> Vec<Line> {
        let (rules, mut lines) = (terms.rules(), Vec::new());
        if terms.knows("track_honoris") && self.uncounted_gold == 0 {
            let distance = self.distance(terms);
            let honoris = rules.track_honoris[distance as usize];
            lines.push(Line::new("track", honoris.into()).counting(distance.into()));
        }
        for (round, &honoris) in (1..=ROUNDS).zip(&rules.marker_honoris) {
            if terms.knows("marker_honoris") && self.held.markers.contains(&(round as i32)) {
                lines.push(Line::new("round_marker", honoris.into()).in_round(round));
            }
        }
        if self.held.adjustment != 0 {
            lines.push(Line::new("adjustment", self.held.adjustment.into()));
        }
        lines
    }

    fn distance(&self, terms: &Terms) -> u32 {
        terms.on_track(self.held.position.into()).unsigned_abs()
    }
}
