//! Judges the moves of a turn.

use std::mem;

use duelbook_messages::{Message, msg};

use super::interpreter::{Resolution, Task, resting_place};
use super::turn::Turn;
use super::{ChanceEvent, HAND, Table};
use crate::games::dark_arts::cards::effect::{Capped, Token};
use crate::games::dark_arts::cards::{Card, CardType};
use crate::games::dark_arts::codes::Ruled;
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::track::{Phase, Track};
use crate::games::dark_arts::{
    AlliesReady, DarkArts, Move, Rules, Violation, Warning, Zone, turns,
};
use crate::{Refusal, Report, Seat};

/// All that one card-by-card move can touch.
pub(in crate::games::dark_arts) struct Duel<'a> {
    pub table: &'a mut Table,
    pub track: &'a mut Track,
    pub rules: &'a Rules,
    pub report: &'a mut Report<DarkArts>,
}

pub(super) fn known_card(id: &str) -> Ruled<Card> {
    Card::find(id).ok_or_else(|| Violation::UnknownCard.because(msg!("dark-arts-unknown-card", id)))
}

impl Duel<'_> {
    pub fn make(&mut self, next: &Move) -> Ruled {
        match *next {
            Move::Play { seat, ref cards } => {
                self.actor(seat)?;
                cards.iter().try_for_each(|id| self.play(self.actor(seat)?, known_card(id)?))
            }
            Move::UseAlly { seat, ref card } => self.use_ally(self.actor(seat)?, known_card(card)?),
            Move::Buy { seat, ref card, on_top } => self.buy(self.actor(seat)?, card, on_top),
            Move::Attack { seat, amount } => self.spend(self.actor(seat)?, Token::Attack, amount),
            Move::Heal { seat, amount } => self.spend(self.actor(seat)?, Token::Health, amount),
            Move::EndTurn { seat } => self.actor(seat).map(|player| self.end_turn(player)),
            Move::Choose { seat, ref option, from } => self.choose(seat, option, from),
            Move::Chance { ref cards } => self.report_chance(cards),
            Move::OpenRound { first } => self.open_round(first),
            Move::CorrectTokens { seat, attack, health, influence, savings, spaces_back } => {
                self.correct_tokens(seat, [attack, health, influence], savings, spaces_back)
            }
            Move::CorrectCard { seat, ref card, from, to, to_seat } => {
                self.correct_card(known_card(card)?, (seat, from), (to_seat.unwrap_or(seat), to))
            }
            Move::SkipStep => self.skip_step(),
            Move::Turn { .. } | Move::DeclareRound { .. } => {
                Err(Violation::WrongPhase.because(msg!("dark-arts-kept-by-cards")))
            }
        }?;
        self.settle();
        Ok(())
    }

    fn settle(&mut self) {
        self.table.settle();
        if let Some(player) = self.table.turn.player {
            let health = mem::take(&mut self.table.turn.opponent_health);
            self.track.heal(player.opponent(), health, self.rules);
        }
    }

    /// The player in `seat`, if it is their turn and nothing else is awaited.
    fn actor(&self, seat: Seat) -> Ruled<Player> {
        let player = self.track.on_turn(seat)?;
        self.table.unfinished().map_or(Ok(player), Err)
    }

    /// Refuses an answer to a question that is not being asked.
    pub fn not_awaited(&self, detail: Message) -> Refusal<Violation> {
        self.table.unfinished().unwrap_or_else(|| Violation::WrongPhase.because(detail))
    }

    fn play(&mut self, player: Player, card: Card) -> Ruled {
        if !self.table.take(player, Zone::Hand, card) {
            let detail = if card.is(CardType::Hex) {
                msg!("dark-arts-hex-not-played", card, seat = player)
            } else {
                msg!("dark-arts-not-in-hand", card, seat = player)
            };
            return Err(Violation::NotInHand.because(detail));
        }
        self.count_against_caps(player, card, Capped::of_playing(card))?;
        self.table.put(player, resting_place(card), card);
        if !card.is(CardType::Ally) {
            let steps = self.table.duellists[player].steps(card);
            self.table.pending.push(Task::Resolve(Resolution::new(player, card, steps)));
            self.settle();
        } else if self.rules.allies_ready == AlliesReady::NextTurn {
            self.table.turn.waiting_allies.add(card);
        }
        Ok(())
    }

    fn use_ally(&mut self, player: Player, ally: Card) -> Ruled {
        if self.table.ready(player, ally) == 0 {
            let (violation, detail) = if !self.table.duellists[player].allies.holds(ally) {
                (
                    Violation::AllyNotInPlay,
                    msg!("dark-arts-ally-not-in-play", card = ally, seat = player),
                )
            } else if self.table.turn.waiting_allies.holds(ally) {
                (Violation::AllyNotReady, msg!("dark-arts-ally-not-ready", card = ally))
            } else {
                (Violation::AllyUsed, msg!("dark-arts-ally-used", card = ally))
            };
            return Err(violation.because(detail));
        }
        self.count_against_caps(player, ally, Capped::AllyUses)?;
        let work = self.table.ally_work(player, ally).ok_or_else(|| {
            let rule = &ally.design().effect;
            Violation::ConditionNotMet.because(msg!("dark-arts-ally-idle", card = ally, rule))
        })?;
        self.table.turn.used_allies.add(ally);
        self.table.pending.push(Task::Resolve(work));
        Ok(())
    }

    /// That a cap counts what came before it is our assumption, so going against that only warns.
    fn count_against_caps(&mut self, player: Player, card: Card, capped: Capped) -> Ruled {
        let turn = &mut self.table.turn;
        for cap in turn.reached(capped) {
            let allowed = capped.at_most(cap.most);
            if turn.so_far(capped).saturating_sub(cap.before) >= cap.most {
                return Err(Violation::Hexed.because(msg!(
                    "dark-arts-hexed",
                    hex = cap.hex,
                    seat = player,
                    allowed,
                    card
                )));
            }
            let message =
                msg!("dark-arts-perhaps-hexed", hex = cap.hex, seat = player, allowed, card);
            self.report.warn(Warning::AgainstRuling, message);
        }
        turn.note(capped, 1);
        Ok(())
    }

    fn buy(&mut self, player: Player, id: &str, on_top: bool) -> Ruled {
        let (card, cost) = turns::for_sale(id)?;
        let shop = self
            .table
            .shop(card)
            .ok_or_else(|| Violation::NotForSale.because(msg!("dark-arts-not-on-offer", card)))?;
        let kind = card.design().kind;
        if on_top && !self.table.turn.topdeck.contains(&kind) {
            return Err(Violation::CannotTopdeck.because(msg!(
                "dark-arts-cannot-topdeck",
                card,
                kind
            )));
        }
        self.pay(player, card, cost)?;
        self.table.shift(player, card, shop, if on_top { Zone::DeckTop } else { Zone::Discard });
        if shop == Zone::Classroom {
            self.table.pending.push(Task::chance(ChanceEvent::Refill, player, 1));
        }
        self.track.buy(player, card);
        Ok(())
    }

    /// That surcharges add up is our assumption, so paying only one of them warns.
    fn pay(&mut self, player: Player, card: Card, cost: u32) -> Ruled {
        let turn = &mut self.table.turn;
        let (price, held) = (turn.price(cost), turn.influence);
        let least = cost + turn.surcharge.min(1);
        if held < least {
            return Err(Violation::CannotAfford.because(if price > cost {
                msg!("dark-arts-cannot-afford-hexed", card, price, seat = player, held)
            } else {
                msg!("dark-arts-cannot-afford", card, price, seat = player, held)
            }));
        }
        if held < price {
            let message = msg!("dark-arts-surcharges-add-up", card, price, seat = player, held);
            self.report.warn(Warning::AgainstRuling, message);
        }
        turn.influence -= if held < price { least } else { price };
        Ok(())
    }

    fn spend(&mut self, player: Player, token: Token, amount: Option<u32>) -> Ruled {
        let held = self.table.turn.tokens(token);
        let amount = amount.unwrap_or((*held).max(1));
        *held = held.checked_sub(amount).ok_or_else(|| {
            let detail = msg!(
                "dark-arts-not-enough-tokens",
                seat = player.seat(),
                held = *held,
                token,
                amount
            );
            Violation::NotEnoughTokens.because(detail)
        })?;
        if token == Token::Attack {
            self.track.attack(player, amount, self.rules);
        } else {
            self.track.heal(player, amount, self.rules);
        }
        Ok(())
    }

    fn choose(&mut self, seat: Seat, option: &str, from: Option<Zone>) -> Ruled {
        let choice = self
            .table
            .choice()
            .ok_or_else(|| self.not_awaited(msg!("dark-arts-no-choice-awaited")))?;
        if seat != choice.chooser.seat() {
            let detail = msg!("dark-arts-not-their-choice", seat, prompt = choice.prompt());
            return Err(Violation::OutOfTurn.because(detail));
        }
        let mut meant = (choice.picks.iter())
            .filter(|pick| pick.option() == option && from.is_none_or(|z| pick.zone() == Some(z)));
        let detail = match (meant.next(), meant.next()) {
            (Some(pick), None) => {
                self.table.pick(pick);
                return Ok(());
            }
            (Some(_), Some(_)) => {
                msg!("dark-arts-option-in-two-zones", option, prompt = choice.prompt())
            }
            (None, _) => {
                let options: Vec<_> = choice.picks.iter().map(|pick| pick.option()).collect();
                let prompt = choice.prompt();
                match from {
                    Some(_) => msg!("dark-arts-not-an-option-there", option, options, prompt),
                    None => msg!("dark-arts-not-an-option", option, options, prompt),
                }
            }
        };
        Err(Violation::NotAnOption.because(detail))
    }

    fn end_turn(&mut self, player: Player) {
        for (token, held) in self.table.turn.usable(player, self.track, self.rules) {
            let message = msg!("dark-arts-unspent-tokens", count = held, token, seat = player);
            self.report.warn(Warning::UnspentTokens, message);
        }
        let table = &mut *self.table;
        table.duellists[player].clear_up();
        table.turn = Turn::default();
        self.track.end_turn(player, self.rules, self.report);
        match self.track.phase {
            Phase::Turn(next) => {
                table.turn = Turn::of(next);
                table.pending.push(Task::chance(ChanceEvent::Draw, player, HAND));
            }
            Phase::Stunned(_) => {
                table.duellists.iter_mut().for_each(super::Duellist::shuffle_everything);
                table.deal_hands();
            }
            Phase::Over => {}
        }
    }

    fn open_round(&mut self, first: Seat) -> Ruled {
        let first = self.track.open_round(first)?;
        self.table.unfinished().map_or(Ok(()), Err)?;
        self.table.turn = Turn::of(first);
        Ok(())
    }
}

impl Table {
    /// Where a card is on offer.
    pub fn shop(&self, card: Card) -> Option<Zone> {
        let shops = [(Zone::Classroom, &self.classroom), (Zone::Library, &self.library)];
        shops.into_iter().find(|(_, pile)| pile.holds(card)).map(|(zone, _)| zone)
    }

    /// The refusal of any other move while a choice or a report is awaited.
    fn unfinished(&self) -> Option<Refusal<Violation>> {
        let (prompt, is_hex_order) = match self.choice() {
            Some(choice) => (choice.prompt(), choice.asker.is_none()),
            None => (self.chance_prompt(self.chance()?), false),
        };
        Some(if is_hex_order || self.resolving().any(|card| card.is(CardType::Hex)) {
            Violation::HexFirst.because(msg!("dark-arts-hex-first", prompt))
        } else {
            Violation::AnswerFirst.because(msg!("dark-arts-answer-first", prompt))
        })
    }
}
