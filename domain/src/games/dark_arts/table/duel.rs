//! Judges the moves of a turn.

use std::mem;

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
    Card::find(id)
        .ok_or_else(|| Violation::UnknownCard.because(format!("No card has the id `{id}`.")))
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
            Move::Turn { .. } | Move::DeclareRound { .. } => Err(Violation::WrongPhase.because(
                "This log is kept card by card. It takes a `turn` only after a `declare_round`.",
            )),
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
    pub fn not_awaited(&self, answer: &str) -> Refusal<Violation> {
        self.table.unfinished().unwrap_or_else(|| {
            Violation::WrongPhase.because(format!(
                "Nothing awaits {answer}. A step with one possible answer is taken without a move."
            ))
        })
    }

    fn play(&mut self, player: Player, card: Card) -> Ruled {
        if !self.table.take(player, Zone::Hand, card) {
            let aside = if card.is(CardType::Hex) { " A hex resolves without a play." } else { "" };
            let detail = format!("{card} is not in {player}'s hand.{aside}");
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
            let (violation, reason) = if !self.table.duellists[player].allies.holds(ally) {
                (Violation::AllyNotInPlay, format!("is not among {player}'s allies in play"))
            } else if self.table.turn.waiting_allies.holds(ally) {
                (Violation::AllyNotReady, "was just played, and works from the next turn".into())
            } else {
                (Violation::AllyUsed, "has been used, and an ally works once a turn".into())
            };
            return Err(violation.because(format!("{ally} {reason}.")));
        }
        self.count_against_caps(player, ally, Capped::AllyUses)?;
        let work = self.table.ally_work(player, ally).ok_or_else(|| {
            let rule = &ally.design().effect;
            Violation::ConditionNotMet
                .because(format!("{ally} can do nothing yet, and stays ready. {rule}"))
        })?;
        self.table.turn.used_allies.add(ally);
        self.table.pending.push(Task::Resolve(work));
        Ok(())
    }

    /// That a cap counts what came before it is our assumption, so going against that only warns.
    fn count_against_caps(&mut self, player: Player, card: Card, capped: Capped) -> Ruled {
        let turn = &mut self.table.turn;
        for cap in turn.reached(capped) {
            let rule = format!("{} lets {player} {} this turn", cap.hex, capped.at_most(cap.most));
            if turn.so_far(capped).saturating_sub(cap.before) >= cap.most {
                return Err(Violation::Hexed.because(format!("{rule}, which rules out {card}.")));
            }
            let message = format!("{rule}. {card} fits only if those before it do not count.");
            self.report.warn(Warning::AgainstRuling, message);
        }
        turn.note(capped, 1);
        Ok(())
    }

    fn buy(&mut self, player: Player, id: &str, on_top: bool) -> Ruled {
        let (card, cost) = turns::for_sale(id)?;
        let shop = self.table.shop(card).ok_or_else(|| {
            Violation::NotForSale.because(format!("{card} is not in the Classroom or the Library."))
        })?;
        let kind = card.design().kind;
        if on_top && !self.table.turn.topdeck.contains(&kind) {
            return Err(Violation::CannotTopdeck.because(format!(
                "{card} goes to the discard pile: no card played this turn lets a bought {kind} go \
                 on top of the deck."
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
        let hexed = if price > cost { " with this turn's hexes" } else { "" };
        let shortfall =
            || format!("{card} costs {price}{hexed}, and {player} has {held} influence");
        if held < least {
            return Err(Violation::CannotAfford.because(format!("{}.", shortfall())));
        }
        if held < price {
            let message = format!("{}: enough only if surcharges do not add up.", shortfall());
            self.report.warn(Warning::AgainstRuling, message);
        }
        turn.influence -= if held < price { least } else { price };
        Ok(())
    }

    fn spend(&mut self, player: Player, token: Token, amount: Option<u32>) -> Ruled {
        let held = self.table.turn.tokens(token);
        let amount = amount.unwrap_or((*held).max(1));
        *held = held.checked_sub(amount).ok_or_else(|| {
            let detail =
                format!("Seat {} holds {held} {token}, and cannot spend {amount}.", player.seat());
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
        let choice = self.table.choice().ok_or_else(|| self.not_awaited("a choice"))?;
        if seat != choice.chooser.seat() {
            let detail = format!("This is not seat {seat}'s choice. {}", choice.prompt());
            return Err(Violation::OutOfTurn.because(detail));
        }
        let mut meant = (choice.picks.iter())
            .filter(|pick| pick.option() == option && from.is_none_or(|z| pick.zone() == Some(z)));
        let fault = match (meant.next(), meant.next()) {
            (Some(pick), None) => {
                self.table.pick(pick);
                return Ok(());
            }
            (Some(_), Some(_)) => "is in two zones, so say which with `from`".to_owned(),
            (None, _) => {
                let options: Vec<_> = choice.picks.iter().map(|pick| pick.option()).collect();
                let there = if from.is_some() { " from there" } else { "" };
                format!("cannot be chosen{there}: the choices are {}", options.join(", "))
            }
        };
        Err(Violation::NotAnOption
            .because(format!("The option `{option}` {fault}. {}", choice.prompt())))
    }

    fn end_turn(&mut self, player: Player) {
        for (token, held) in self.table.turn.usable(player, self.track, self.rules) {
            let message = format!("The turn ends with {held} {token} that {player} did not spend.");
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
            Violation::HexFirst.because(format!("A hex is resolved before anything else. {prompt}"))
        } else {
            Violation::AnswerFirst.because(format!("Another answer is awaited first. {prompt}"))
        })
    }
}
