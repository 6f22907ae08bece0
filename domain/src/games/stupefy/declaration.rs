//! A round that the players state instead of recording it.

use duelbook_messages::msg;

use super::sheet::count_cards;
use super::{CARDS_A_ROUND, Gains, PointCards, Position, Refusal, Report, Reward};
use super::{Terms, Violation, doubts};
use crate::Seat;

impl Position {
    pub(super) fn declare(
        &mut self,
        terms: &Terms,
        point_cards: &PointCards,
        seats: &[Gains],
        prefect: Option<Seat>,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let invalid = |detail| Refusal::new(Violation::InvalidDeclaration, detail);
        let kept = seats.iter().map(|gains| [gains.potions, gains.favours]);
        let cards =
            count_cards(terms.setup(), point_cards, kept, "declaration").map_err(invalid)?;
        let on_table = CARDS_A_ROUND + self.left_over;
        if cards > on_table as u64 {
            return Err(invalid(msg!(
                "stupefy-declares-too-many-cards",
                count = cards,
                limit = on_table
            )));
        }
        if let Some(seat) = prefect.filter(|&seat| seat >= seats.len()) {
            return Err(invalid(msg!(
                "stupefy-prefect-card-to-no-seat",
                seat,
                last = seats.len() - 1
            )));
        }
        let new_prefect = prefect.filter(|&seat| seat != self.opening.prefect);
        for (warning, message) in doubts::about_round(terms, point_cards, seats, new_prefect) {
            report.warn_in_round(self.round(), warning, message);
        }

        self.forget_moves();
        self.ledger = self.opening.clone();
        self.ledger.prefect = prefect.unwrap_or(self.ledger.prefect);
        for house in terms.teams().iter().filter_map(|team| team.house) {
            self.ledger.point_cards.add(house, point_cards.of(house));
        }
        for (seat, &gains) in seats.iter().enumerate() {
            let player = &mut self.ledger.players[seat];
            player.held.gain(gains);
            if player.held.delay_tokens == 0 {
                // The player holds none, whatever their time-turners returned.
                player.uncounted_time_turners = 0;
            }
            self.ledger.note_taken(Reward::Potion, gains.potions);
            self.ledger.note_taken(Reward::Favour, gains.favours);
        }
        self.any_declared = true;
        self.finish_round(terms, if cards == 0 { on_table } else { 0 }, true, report);
        Ok(())
    }
}
