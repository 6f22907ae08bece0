//! The way on for a table that misplayed, or that rules otherwise than we assume.

use duelbook_messages::{Message, msg};

use super::ChanceEvent;
use super::duel::Duel;
use super::interpreter::Task;
use crate::Seat;
use crate::games::dark_arts::cards::Card;
use crate::games::dark_arts::cards::effect::Token;
use crate::games::dark_arts::codes::Ruled;
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::{Violation, Warning, Zone};

fn impossible(detail: Message) -> Ruled {
    Err(Violation::InvalidCorrection.because(detail))
}

fn seated(seat: Seat) -> Ruled<Player> {
    seat.try_into().map_err(|cause| Violation::OutOfTurn.because(cause))
}

impl Duel<'_> {
    /// `tokens` are attack, health and influence.
    pub(super) fn correct_tokens(
        &mut self,
        seat: Seat,
        tokens: [Option<u32>; 3],
        savings: Option<u32>,
        spaces_back: Option<u32>,
    ) -> Ruled {
        let player = seated(seat)?;
        let Some(on_turn) = self.table.turn.player else {
            return impossible(msg!("dark-arts-no-tokens-between-rounds"));
        };
        let mut changes = Vec::new();
        let mut set = |name: &str, held: &mut u32, value: u32| {
            changes.push(msg!(
                "dark-arts-corrected-figure",
                figure = name,
                from = *held,
                to = value
            ));
            *held = value;
        };
        let kinds = [Token::Attack, Token::Health, Token::Influence];
        for (token, value) in kinds.into_iter().zip(tokens) {
            match value {
                Some(value) if player == on_turn => {
                    set(token.into(), self.table.turn.tokens(token), value);
                }
                Some(_) => {
                    return impossible(msg!("dark-arts-tokens-of-other", seat = on_turn, token));
                }
                None => {}
            }
        }
        if let Some(savings) = savings {
            let own = &mut self.table.duellists[player];
            if !own.can_save() {
                return impossible(msg!("dark-arts-no-saving-ally", seat = player));
            }
            set("savings", &mut own.savings, savings);
        }
        if let Some(spaces_back) = spaces_back {
            // Nobody is stunned in their own turn.
            let most = self.rules.spaces_to_stun - u32::from(player == on_turn);
            if spaces_back > most {
                return impossible(msg!("dark-arts-too-far-back", seat = player, limit = most));
            }
            set("spaces_back", &mut self.track.spaces_back[player], spaces_back);
        }
        if changes.is_empty() {
            return impossible(msg!("dark-arts-empty-correction"));
        }
        let message = msg!("dark-arts-corrected-tokens", seat = player, changes);
        self.report.warn(Warning::Corrected, message);
        Ok(())
    }

    pub(super) fn correct_card(
        &mut self,
        card: Card,
        (seat, from): (Seat, Zone),
        (to_seat, to): (Seat, Zone),
    ) -> Ruled {
        let (giver, taker) = (seated(seat)?, seated(to_seat)?);
        let (source, target) = (from.of_seat(giver, "from"), to.of_seat(taker, "to"));
        if !to.admits(card) {
            return impossible(msg!(
                "dark-arts-never-in-zone",
                card,
                zone = to.of_seat(taker, "in")
            ));
        }
        if !self.table.take(giver, from, card) && !self.take_unlisted(from, card) {
            return impossible(msg!(
                "dark-arts-not-in-zone",
                card,
                zone = from.of_seat(giver, "in")
            ));
        }
        self.table.put(taker, to, card);
        let message = msg!("dark-arts-corrected-card", card, from = source, to = target);
        self.report.warn(Warning::Corrected, message);
        Ok(())
    }

    pub(super) fn skip_step(&mut self) -> Ruled {
        let table = &mut *self.table;
        let prompt = if let Some(choice) = table.choice() {
            if choice.asker.is_none() {
                return impossible(msg!("dark-arts-hex-not-skipped"));
            }
            table.next_step(|_, _, _| None);
            choice.prompt()
        } else if let Some(chance) = table.chance() {
            let prompt = table.chance_prompt(chance);
            table.pending.pop();
            // The step that asked for the top card would only ask again.
            let is_asked = matches!(table.pending.last(), Some(Task::Resolve(_)));
            if chance.event == ChanceEvent::Reveal && is_asked {
                table.next_step(|_, _, _| None);
            }
            prompt
        } else {
            return impossible(msg!("dark-arts-nothing-to-skip"));
        };
        self.report.warn(Warning::Corrected, msg!("dark-arts-step-skipped", prompt));
        Ok(())
    }
}
