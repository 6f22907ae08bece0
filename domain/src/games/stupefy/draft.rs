//! The reward cards: turned up, then taken one by one.

use duelbook_messages::msg;

use super::position::Phase;
use super::{CARDS_A_ROUND, Gains, Pick, Position, Refusal, Report, Reward, Stance};
use super::{Terms, Violation};
use crate::Seat;

impl Position {
    pub(super) fn reveal(&mut self, terms: &Terms, rewards: &[Reward]) -> Result<(), Refusal> {
        if self.phase != Phase::Reveal {
            return Err(self.wrong_phase());
        }
        if rewards.contains(&Reward::Prefect) {
            let detail = msg!("stupefy-prefect-not-revealed");
            return Err(Refusal::new(Violation::InvalidReveal, detail));
        }
        let counts = self.reveal_counts();
        if !counts.contains(&rewards.len()) {
            let detail = msg!("stupefy-reveal-count", counts, count = rewards.len());
            return Err(Refusal::new(Violation::InvalidReveal, detail));
        }
        for kind in Reward::kinds(rewards) {
            let listed = rewards.iter().filter(|card| **card == kind).count();
            if let Some(left) = self.copies_left(terms, kind).filter(|&left| listed > left as usize)
            {
                let detail =
                    msg!("stupefy-reward-exhausted", count = listed, card = kind, limit = left);
                return Err(Refusal::new(Violation::RewardExhausted, detail));
            }
        }
        (self.revealed, self.phase) = (rewards.to_vec(), Phase::Cast);
        Ok(())
    }

    pub(super) fn take(
        &mut self,
        terms: &Terms,
        seat: Seat,
        reward: Reward,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let Phase::Draft { picker } = self.phase else { return Err(self.wrong_phase()) };
        if seat != picker {
            return Err(self.out_of_turn(seat, picker));
        }
        let table = self.table();
        if !table.contains(&reward) {
            let detail =
                msg!("stupefy-reward-unavailable", card = reward, cards = Reward::kinds(&table));
            return Err(Refusal::new(Violation::RewardUnavailable, detail));
        }
        self.picks.push(Pick { seat, reward });
        self.award(terms, seat, reward);
        match self.first_standing_from(seat + 1).filter(|_| table.len() > 1) {
            Some(picker) => self.phase = Phase::Draft { picker },
            None => self.finish_round(terms, 0, false, report),
        }
        Ok(())
    }

    /// How many cards a reveal may list: its own, with or without each round's left-overs.
    pub(super) fn reveal_counts(&self) -> Vec<usize> {
        (CARDS_A_ROUND..=CARDS_A_ROUND + self.left_over).step_by(CARDS_A_ROUND).collect()
    }

    /// The copies that can still be turned up, if the club has counted its deck. Cards that
    /// nobody took are among them, since they may come back.
    pub(super) fn copies_left(&self, terms: &Terms, reward: Reward) -> Option<u32> {
        let taken = self.ledger.taken.get(&reward).copied().unwrap_or(0);
        terms.rules().copies(reward).map(|copies| copies.saturating_sub(taken))
    }

    /// The cards that are turned up and not yet taken, the prefect card last.
    pub(super) fn table(&self) -> Vec<Reward> {
        if self.phase == Phase::Reveal {
            return Vec::new();
        }
        let mut table = [self.revealed.as_slice(), &[Reward::Prefect]].concat();
        for pick in &self.picks {
            if let Some(place) = table.iter().position(|card| *card == pick.reward) {
                table.remove(place);
            }
        }
        table
    }

    fn award(&mut self, terms: &Terms, seat: Seat, reward: Reward) {
        let house = terms.setup().houses[seat];
        let ledger = &mut self.ledger;
        ledger.note_taken(reward, 1);
        let player = &mut ledger.players[seat];
        match reward {
            Reward::Points10 => ledger.point_cards.add(house, 10),
            Reward::Points20 => ledger.point_cards.add(house, 20),
            Reward::Points40 => ledger.point_cards.add(house, 40),
            Reward::Potion => player.held.gain(Gains { potions: 1, ..Gains::default() }),
            Reward::Favour => player.held.gain(Gains { favours: 1, ..Gains::default() }),
            Reward::PrivateLesson => player.lessons = player.lessons.saturating_add(1),
            Reward::TimeTurner if terms.knows("time_turner_tokens") => {
                let tokens = &mut player.held.delay_tokens;
                *tokens = tokens.saturating_sub(terms.rules().time_turner_tokens);
            }
            Reward::TimeTurner => {
                let returns_any = u32::from(player.held.delay_tokens > 0);
                player.uncounted_time_turners =
                    player.uncounted_time_turners.saturating_add(returns_any);
            }
            Reward::Prefect => ledger.prefect = seat,
        }
    }

    fn out_of_turn(&self, seat: Seat, picker: Seat) -> Refusal {
        let detail = match self.stance(seat) {
            _ if seat >= self.ledger.players.len() => msg!("stupefy-no-such-picker", seat, picker),
            Stance::Stunned => msg!("stupefy-stunned-cannot-pick", seat, picker),
            Stance::Protected => msg!("stupefy-protected-cannot-pick", seat, picker),
            Stance::Standing => msg!("stupefy-must-wait", seat, picker),
        };
        Refusal::new(Violation::OutOfTurn, detail)
    }
}
