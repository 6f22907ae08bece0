//! The end score of a sheet. A log is scored by the sheet that it comes to.

use super::{Position, PotionMasterTie, Sheet, Terms};
use crate::{Ending, Figure, FigureKind, Line, Seat, Tally, Team};

pub(super) const FIGURES: &[FigureKind] = &[
    FigureKind { name: "potion_master_titles" },
    FigureKind { name: "latecomer_titles" },
    FigureKind { name: "potions" },
    FigureKind { name: "favours" },
    FigureKind { name: "delay_tokens" },
];

/// Who holds what. A line whose number is unknown is left out.
pub(super) struct Count<'a> {
    terms: &'a Terms,
    sheet: Sheet,
    /// The seats whose delay tokens are fewer than the sheet says by an unknown number.
    uncounted: Vec<Seat>,
    most_potions: Vec<Seat>,
    /// Empty also while a tie's rule is unknown.
    pub potion_masters: Vec<Seat>,
    /// Empty also while anyone's tokens are uncounted.
    pub latecomers: Vec<Seat>,
}

impl<'a> Count<'a> {
    /// `sheet` has one entry for each seat.
    pub(super) fn of_sheet(terms: &'a Terms, sheet: &Sheet) -> Self {
        Self::new(terms, sheet.clone(), Vec::new())
    }

    pub(super) fn of_position(terms: &'a Terms, position: &Position) -> Self {
        let players = &position.ledger.players;
        let uncounted = (0..players.len()).filter(|&seat| players[seat].uncounted_time_turners > 0);
        Self::new(terms, position.sheet(), uncounted.collect())
    }

    fn new(terms: &'a Terms, sheet: Sheet, uncounted: Vec<Seat>) -> Self {
        let most_potions = with_most(sheet.seats.iter().map(|held| held.potions));
        let is_shared = terms.knows("potion_master_tie")
            && terms.rules().potion_master_tie == PotionMasterTie::Everyone;
        let potion_masters =
            if most_potions.len() == 1 || is_shared { most_potions.clone() } else { Vec::new() };
        let mut latecomers = with_most(sheet.seats.iter().map(|held| held.delay_tokens));
        if latecomers.len() == sheet.seats.len() || !uncounted.is_empty() {
            latecomers.clear();
        }
        Self { terms, sheet, uncounted, most_potions, potion_masters, latecomers }
    }

    pub(super) fn ending(&self) -> Ending {
        Ending {
            tallies: self.terms.teams().iter().map(|team| self.tally(team)).collect(),
            figures: (0..self.sheet.seats.len()).flat_map(|seat| self.figures(seat)).collect(),
            needs: self.needs(),
        }
    }

    /// A number that may bear on the score once another is known is needed with it, so that nobody
    /// is asked twice.
    fn needs(&self) -> Vec<String> {
        let seats = &self.sheet.seats;
        let is_open_tie = self.most_potions.len() > 1 && !self.terms.knows("potion_master_tie");
        let is_uncounted = !self.uncounted.is_empty();
        self.terms.needs([
            ("favour_table", seats.iter().any(|held| held.favours > 0)),
            ("potion_master_tie", is_open_tie),
            ("potion_master_points", is_open_tie || !self.potion_masters.is_empty()),
            ("time_turner_tokens", is_uncounted),
            ("latecomer_penalty", is_uncounted || !self.latecomers.is_empty()),
            ("delay_token_penalty", seats.iter().any(|held| held.delay_tokens > 0)),
        ])
    }

    fn tally(&self, team: &Team) -> Tally {
        let points = team.house.map_or(0, |house| self.sheet.point_cards.of(house));
        let mut lines = vec![Line::new("point_cards", points.into())];
        for line_of in [Self::favours, Self::potion_master, Self::latecomer, Self::delay_tokens] {
            let of_seat = |&seat| line_of(self, seat).map(|line| line.for_seat(seat));
            lines.extend(team.seats.iter().filter_map(of_seat));
        }
        Tally { team: team.clone(), lines }
    }

    fn favours(&self, seat: Seat) -> Option<Line> {
        let (table, favours) = (&self.terms.rules().favour_table, self.sheet.seats[seat].favours);
        let points = table.iter().take(favours as usize).next_back()?;
        let line = || Line::new("favours", (*points).into()).counting(favours.into());
        self.terms.knows("favour_table").then(line)
    }

    fn potion_master(&self, seat: Seat) -> Option<Line> {
        (self.terms.knows("potion_master_points") && self.potion_masters.contains(&seat)).then(
            || {
                Line::new("potion_master", self.terms.rules().potion_master_points.into())
                    .counting(self.sheet.seats[seat].potions.into())
            },
        )
    }

    fn latecomer(&self, seat: Seat) -> Option<Line> {
        (self.terms.knows("latecomer_penalty") && self.latecomers.contains(&seat)).then(|| {
            Line::new("latecomer", -i64::from(self.terms.rules().latecomer_penalty))
                .counting(self.sheet.seats[seat].delay_tokens.into())
        })
    }

    fn delay_tokens(&self, seat: Seat) -> Option<Line> {
        let is_known = self.terms.knows("delay_token_penalty") && !self.uncounted.contains(&seat);
        let tokens = i64::from(self.sheet.seats[seat].delay_tokens);
        let penalty = tokens * i64::from(self.terms.rules().delay_token_penalty);
        (is_known && penalty > 0).then(|| Line::new("delay_tokens", -penalty).counting(tokens))
    }

    fn figures(&self, seat: Seat) -> [Figure; 5] {
        let held = self.sheet.seats[seat];
        [
            Figure::new(seat, "potion_master_titles", self.potion_masters.contains(&seat).into()),
            Figure::new(seat, "latecomer_titles", self.latecomers.contains(&seat).into()),
            Figure::new(seat, "potions", held.potions.into()),
            Figure::new(seat, "favours", held.favours.into()),
            Figure::new(seat, "delay_tokens", held.delay_tokens.into()),
        ]
    }
}

/// The seats with the highest count, if that is at least one.
fn with_most(counts: impl Iterator<Item = u32> + Clone) -> Vec<Seat> {
    let most = counts.clone().max().unwrap_or(0).max(1);
    counts.enumerate().filter(|(_, count)| *count == most).map(|(seat, _)| seat).collect()
}
