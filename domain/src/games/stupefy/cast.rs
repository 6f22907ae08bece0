//! The spells of a round: whose cards they spend, and whom they leave standing.

use duelbook_messages::msg;

use super::position::Phase;
use super::{Cast, Position, Refusal, Report, Spell, SpellCard, Stance, Terms, Violation, Warning};
use crate::Seat;

/// What the record knows of a card that a player is about to spend.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum InHand {
    Possibly,
    /// Only if a private lesson or a declared round did more than we assume.
    Unlikely,
    No,
}

impl Position {
    pub(super) fn cast(
        &mut self,
        terms: &Terms,
        spells: &[Cast],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        if self.phase != Phase::Cast {
            return Err(self.wrong_phase());
        }
        check_form(spells, self.ledger.players.len())?;
        for (seat, cast) in spells.iter().enumerate() {
            if let Some(card) = cast.spent_card() {
                self.spend(terms, seat, card, report)?;
            }
            let houses = &terms.setup().houses;
            if let Some(mate) = cast.victim().filter(|&victim| houses[victim] == houses[seat]) {
                let message = msg!("stupefy-friendly-fire", seat, target = mate);
                report.warn_in_round(self.round(), Warning::FriendlyFire, message);
            }
        }
        for victim in spells.iter().filter_map(|cast| cast.victim()) {
            if spells[victim].spell != Spell::Protego {
                let tokens = &mut self.ledger.players[victim].held.delay_tokens;
                *tokens = tokens.saturating_add(1);
            }
        }
        self.spells = spells.to_vec();
        match self.first_standing_from(self.ledger.prefect) {
            Some(picker) => self.phase = Phase::Draft { picker },
            None => self.finish_round(terms, self.revealed.len(), false, report),
        }
        Ok(())
    }

    /// How this round's spells have left a player.
    pub(super) fn stance(&self, seat: Seat) -> Stance {
        if self.spells.get(seat).is_some_and(|cast| cast.spell == Spell::Protego) {
            Stance::Protected
        } else if self.spells.iter().any(|cast| cast.victim() == Some(seat)) {
            Stance::Stunned
        } else {
            Stance::Standing
        }
    }

    /// The first player still standing, going clockwise from `seat` itself.
    pub(super) fn first_standing_from(&self, seat: Seat) -> Option<Seat> {
        let seats = self.ledger.players.len();
        let mut clockwise = (seat..seat + seats).map(|seat| seat % seats);
        clockwise.find(|&seat| self.stance(seat) == Stance::Standing)
    }

    /// The most cards of this kind that the seat can still hold, with one Stupefy more for each
    /// private lesson.
    pub(super) fn cards_left(&self, terms: &Terms, seat: Seat, card: SpellCard) -> u32 {
        let player = &self.ledger.players[seat];
        let dealt = terms.setup().dealt(seat, card);
        match card {
            SpellCard::Stupefy => {
                dealt.saturating_add(player.lessons).saturating_sub(player.stupefies_spent)
            }
            SpellCard::Misspell => dealt.saturating_sub(player.misspells_spent),
        }
    }

    pub(super) fn in_hand(&self, terms: &Terms, seat: Seat, card: SpellCard) -> InHand {
        if self.cards_left(terms, seat, card) > 0 {
            InHand::Possibly
        } else if self.any_declared || self.ledger.players[seat].lessons > 0 {
            InHand::Unlikely
        } else {
            InHand::No
        }
    }

    fn spend(
        &mut self,
        terms: &Terms,
        seat: Seat,
        card: SpellCard,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        match self.in_hand(terms, seat, card) {
            InHand::Possibly => {}
            InHand::Unlikely => {
                let message = msg!("stupefy-unusual-hand", seat, card);
                report.warn_in_round(self.round(), Warning::UnusualHand, message);
            }
            InHand::No => {
                let dealt = terms.setup().dealt(seat, card);
                let detail = msg!("stupefy-card-not-in-hand", seat, count = dealt, card);
                return Err(Refusal::new(Violation::CardNotInHand, detail));
            }
        }
        let player = &mut self.ledger.players[seat];
        let spent = match card {
            SpellCard::Stupefy => &mut player.stupefies_spent,
            SpellCard::Misspell => &mut player.misspells_spent,
        };
        *spent = spent.saturating_add(1);
        Ok(())
    }
}

fn check_form(spells: &[Cast], seats: usize) -> Result<(), Refusal> {
    if spells.len() != seats {
        let given = spells.len();
        let detail = msg!("stupefy-spell-for-each-seat", limit = seats, count = given);
        return Err(Refusal::new(Violation::InvalidCast, detail));
    }
    for (seat, cast) in spells.iter().enumerate() {
        if let Some(card) = cast.card.filter(|_| cast.card != cast.spent_card()) {
            let spell = cast.spell;
            let detail = msg!("stupefy-card-without-protego", seat, spell, card);
            return Err(Refusal::new(Violation::InvalidCast, detail));
        }
        let detail = match cast.target {
            Some(target) if target == seat => {
                msg!("stupefy-aims-at-self", seat).at(format!("/spells/{seat}/target"))
            }
            Some(target) if target >= seats => {
                msg!("stupefy-aims-at-no-seat", seat, target, last = seats - 1)
            }
            _ => continue,
        };
        return Err(Refusal::new(Violation::InvalidTarget, detail));
    }
    Ok(())
}
