//! Chips out of the bag.

use duelbook_messages::{Message, msg};

use super::position::{Phase, full_row};
use super::stock::{PLAIN_CHIPS, SPECIAL_CHIPS};
use super::{Chip, ChipsDrawn, Position, ROW, Refusal, Report, Terms, Violation, Warning};
use crate::Seat;

impl Position {
    pub(super) fn draw(
        &mut self,
        terms: &Terms,
        seat: Seat,
        chips: &[Chip],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        self.check_turn(terms, Phase::Draw, seat)?;
        let row = full_row(chips, |count| msg!("magistrar-row-of-chips", limit = ROW, count))?;
        let grand_mage = terms.setup().has_grand_mage();
        if row.contains(&Chip::Gold) && !grand_mage {
            let detail = msg!("magistrar-gold-needs-grand-mage");
            return Err(Refusal::new(Violation::VariantNotInPlay, detail));
        }
        let before = self.mages[seat].drawn;
        if let Some(sentence) = overdrawn(seat, before, &row) {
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
                let message =
                    msg!("magistrar-unusual-bag", seat, count = after, chip, limit = half);
                report.warn_in_round(self.round(), Warning::UnusualBag, message);
            }
        }
        self.mages[seat].turn.chips = Some(row);
        Ok(())
    }
}

/// What the row has more of than the bag had left.
fn overdrawn(seat: Seat, before: ChipsDrawn, row: &[Chip]) -> Option<Message> {
    let special = row.iter().filter(|chip| chip.is_special()).count();
    let (count, left) = (special, before.special_left());
    if count > left as usize {
        return Some(msg!(
            "magistrar-too-many-special-chips",
            seat,
            count,
            left,
            limit = SPECIAL_CHIPS
        ));
    }
    let (count, left) = (row.len() - special, before.plain_left());
    (count > left as usize)
        .then(|| msg!("magistrar-too-many-plain-chips", seat, count, left, limit = PLAIN_CHIPS))
}
