//! What the players state instead of recording it: a whole round, or the effect of a card.

use duelbook_messages::{Message, msg};

use super::{Position, ROW, Refusal, Report, SEATS, Setup, Terms, Violation, doubts};
use crate::Seat;

/// The furthest that a round can move a pawn, unless a variant leaves that unknown.
pub(super) fn most_steps(setup: &Setup) -> Option<u32> {
    setup.variants.is_empty().then_some(ROW as u32)
}

impl Position {
    pub(super) fn declare(
        &mut self,
        terms: &Terms,
        steps: &[i32],
        marker: Option<Seat>,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let invalid = |detail: Message| Err(Refusal::new(Violation::InvalidDeclaration, detail));
        let Ok(steps) = <[i32; 2]>::try_from(steps) else {
            return invalid(msg!("magistrar-steps-for-each-pawn", count = steps.len()));
        };
        let most = most_steps(terms.setup()).unwrap_or(u32::MAX);
        if let Some(seat) = SEATS.into_iter().find(|&seat| steps[seat].unsigned_abs() > most) {
            return invalid(msg!(
                "magistrar-too-many-steps",
                seat,
                steps = steps[seat],
                limit = ROW
            ));
        }
        if let Some(seat) = marker.filter(|seat| !SEATS.contains(seat)) {
            return invalid(msg!("magistrar-marker-to-no-seat", seat, last = 1));
        }
        let from = self.mages.each_ref().map(|mage| mage.held.position);
        for (warning, message) in doubts::about_round(terms.setup(), from, steps, marker) {
            report.warn_in_round(self.round(), warning, message);
        }
        for mage in &mut self.mages {
            (mage.turn.chips, mage.turn.spells) = (None, None);
            mage.turn.towards.clear();
        }
        self.any_declared = true;
        self.finish_round(terms, steps.map(i64::from), marker, report);
        Ok(())
    }

    pub(super) fn adjust(
        &mut self,
        terms: &Terms,
        seat: Seat,
        steps: i32,
        honoris: i32,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        if !terms.setup().has_cards() {
            let detail = msg!("magistrar-adjust-needs-cards");
            return Err(Refusal::new(Violation::VariantNotInPlay, detail));
        }
        let Some(mage) = self.mages.get_mut(seat) else {
            let detail = msg!("magistrar-card-for-no-seat", seat, last = 1);
            return Err(Refusal::new(Violation::OutOfTurn, detail));
        };
        let (held, turn) = (&mut mage.held, &mut mage.turn);
        let from = held.position;
        held.position = terms.on_track(i64::from(from) + i64::from(steps));
        held.adjustment = held.adjustment.saturating_add(honoris);
        turn.adjusted_steps =
            turn.adjusted_steps.saturating_add(held.position.saturating_sub(from));
        turn.adjusted_honoris = turn.adjusted_honoris.saturating_add(honoris);
        for (warning, message) in doubts::about_card(seat, steps, honoris) {
            report.warn_in_round(self.round(), warning, message);
        }
        Ok(())
    }
}
