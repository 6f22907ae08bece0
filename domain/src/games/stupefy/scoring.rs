//! The end score of a sheet. A log is scored by the sheet that it comes to.

use super::{PotionMasterTie, Rules, Sheet, Terms};
use crate::{Ending, Figure, FigureKind, Line, Seat, Tally, Team};

pub(super) const FIGURES: &[FigureKind] = &[
    FigureKind { name: "potion_master_titles", label: "Potion master titles" },
    FigureKind { name: "latecomer_titles", label: "Times the latecomer" },
    FigureKind { name: "potions", label: "Potions" },
    FigureKind { name: "favours", label: "Favours" },
    FigureKind { name: "delay_tokens", label: "Delay tokens" },
];

/// `sheet` has one entry for each seat.
pub(super) fn score(terms: &Terms, sheet: &Sheet) -> Ending {
    let count = Count::of(terms.rules(), sheet);
    Ending {
        tallies: terms.teams().iter().map(|team| count.tally(team)).collect(),
        figures: (0..sheet.seats.len()).flat_map(|seat| count.figures(seat)).collect(),
    }
}

struct Count<'a> {
    rules: &'a Rules,
    sheet: &'a Sheet,
    potion_masters: Vec<Seat>,
    latecomers: Vec<Seat>,
}

impl<'a> Count<'a> {
    fn of(rules: &'a Rules, sheet: &'a Sheet) -> Self {
        let mut potion_masters = with_most(sheet.seats.iter().map(|held| held.potions));
        if potion_masters.len() > 1 && rules.potion_master_tie == PotionMasterTie::Nobody {
            potion_masters.clear();
        }
        let mut latecomers = with_most(sheet.seats.iter().map(|held| held.delay_tokens));
        if latecomers.len() == sheet.seats.len() {
            latecomers.clear();
        }
        Self { rules, sheet, potion_masters, latecomers }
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
        let favours = self.sheet.seats[seat].favours;
        let points = self.rules.favour_table.iter().take(favours as usize).next_back()?;
        Some(Line::new("favours", (*points).into()).counting(favours.into()))
    }

    fn potion_master(&self, seat: Seat) -> Option<Line> {
        self.potion_masters.contains(&seat).then(|| {
            Line::new("potion_master", self.rules.potion_master_points.into())
                .counting(self.sheet.seats[seat].potions.into())
        })
    }

    fn latecomer(&self, seat: Seat) -> Option<Line> {
        self.latecomers.contains(&seat).then(|| {
            Line::new("latecomer", -i64::from(self.rules.latecomer_penalty))
                .counting(self.sheet.seats[seat].delay_tokens.into())
        })
    }

    fn delay_tokens(&self, seat: Seat) -> Option<Line> {
        let tokens = i64::from(self.sheet.seats[seat].delay_tokens);
        let penalty = tokens * i64::from(self.rules.delay_token_penalty);
        (penalty > 0).then(|| Line::new("delay_tokens", -penalty).counting(tokens))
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
