//! Chips out of the bag.

use super::position::{Phase, full_row};
use super::stock::{PLAIN_CHIPS, SPECIAL_CHIPS};
use super::{Chip, ChipsDrawn, Position, Refusal, Report, Terms, Violation, Warning};
use crate::{Seat, sentence};

impl Position {
    pub(super) fn draw(
        &mut self,
        terms: &Terms,
        seat: Seat,
        chips: &[Chip],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        self.check_turn(terms, Phase::Draw, seat)?;
        let row = full_row(chips, "chips")?;
        let grand_mage = terms.setup().has_grand_mage();
        if row.contains(&Chip::Gold) && !grand_mage {
            let detail = "a gold chip needs `grand_mage` among the set-up's `variants`.";
            return Err(Refusal::new(Violation::VariantNotInPlay, detail));
        }
        let before = self.mages[seat].drawn;
        if let Some(fault) = overdrawn(before, &row) {
            let sentence = format!("seat {seat} draws {fault}.");
            if !grand_mage {
                return Err(Refusal::new(Violation::ChipExhausted, sentence));
            }
            report.warn_in_round(self.round(), Warning::UnusualBag, sentence);
        }
        let (after, half) = (before.with(&row), PLAIN_CHIPS / 2);
        for (chip, before, after) in
            [(Chip::Light, before.light, after.light), (Chip::Dark, before.dark, after.dark)]
        {
            if (before.into()..after.into()).contains(&half) {
                let message = format!(
                    "seat {seat} has now drawn {after} {chip} chips; a bag is assumed to hold {half}."
                );
                report.warn_in_round(self.round(), Warning::UnusualBag, message);
            }
        }
        self.mages[seat].turn.chips = Some(row);
        Ok(())
    }
}

/// What the row has more of than the bag had left.
fn overdrawn(before: ChipsDrawn, row: &[Chip]) -> Option<String> {
    let special = row.iter().filter(|chip| chip.is_special()).count();
    let kinds = [
        ("special chip", special, before.special_left(), SPECIAL_CHIPS),
        ("light or dark chip", row.len() - special, before.plain_left(), PLAIN_CHIPS),
    ];
    let (kind, drawn, left, all) =
        kinds.into_iter().find(|&(_, drawn, left, _)| drawn > left as usize)?;
    Some(format!("{}, but their bag has {left} of its {all} left", sentence::count(drawn, kind)))
}
