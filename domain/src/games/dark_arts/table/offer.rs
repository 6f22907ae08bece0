//! What a table awaits, in words and as moves that are ready to post.

use duelbook_messages::{Message, msg};

use super::chance::Chance;
use super::choice::{Choice, Pick};
use super::view::ids;
use super::{ChanceEvent, Table};
use crate::games::dark_arts::cards::effect::{Capped, Effect, Token};
use crate::games::dark_arts::cards::wording::{self, phrase, sentences};
use crate::games::dark_arts::cards::{Card, CardType};
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::state::Offer;
use crate::games::dark_arts::track::Track;
use crate::games::dark_arts::{Answer, Awaiting, Move, Rules, Step};

impl Table {
    /// `None` when it is nobody's turn and no card is to come.
    pub(in crate::games::dark_arts) fn offer(&self, track: &Track, rules: &Rules) -> Option<Offer> {
        if let Some(choice) = self.choice() {
            return Some(choice.offer());
        }
        if let Some(chance) = self.chance() {
            return Some(self.chance_offer(chance));
        }
        let player = self.turn.player?;
        let seat = player.seat();
        let mut answers = self.plays(player);
        answers.extend(self.ally_uses(player));
        answers.extend(self.turn.usable(player, track, rules).map(|(token, held)| match token {
            Token::Attack => Answer::new(
                msg!("dark-arts-answer-attack", count = held),
                Move::Attack { seat, amount: None },
            ),
            _ => Answer::new(
                msg!("dark-arts-answer-heal", count = held),
                Move::Heal { seat, amount: None },
            ),
        }));
        answers.extend(self.purchases(player));
        answers.push(Answer::new(msg!("dark-arts-answer-end-turn"), Move::EndTurn { seat }));
        let prompt = msg!("dark-arts-prompt-action", seat);
        Some(Offer { awaiting: Awaiting::Action { seat }, prompt, answers })
    }

    /// Each card that may be played; and first, as one move, all those that only give tokens.
    fn plays(&self, player: Player) -> Vec<Answer> {
        let own = &self.duellists[player];
        let play = |cards: &[Card]| Move::Play { seat: player.seat(), cards: ids(cards) };
        let is_plain = |&card: &Card| {
            let is_capped = self.turn.caps.iter().any(|cap| cap.on == Capped::of_playing(card));
            let only_gains = own.steps(card).iter().all(|step| matches!(step, Effect::Gain(..)));
            only_gains && !is_capped && !card.is(CardType::Ally)
        };
        let plain: Vec<_> = own.hand.cards().iter().copied().filter(is_plain).collect();
        let label = || msg!("dark-arts-answer-play-plain", count = plain.len());
        let together = (plain.len() > 1).then(|| Answer::new(label(), play(&plain)));
        let singly = (own.hand.designs())
            .filter(|&card| self.turn.reached(Capped::of_playing(card)).next().is_none())
            .map(|card| {
                Answer::new(msg!("dark-arts-answer-play", card), play(&[card]))
                    .hinting(self.hint(player, card))
            });
        together.into_iter().chain(singly).collect()
    }

    /// What a card would do, and to whom its house line is owed.
    fn hint(&self, player: Player, card: Card) -> Message {
        let (own, design) = (&self.duellists[player], card.design());
        let Some(house) = design.house.filter(|_| own.house_applies(card)) else {
            return design.effect.clone();
        };
        let script = card.script();
        if script.house_line.is_empty() {
            return design.effect.clone();
        }
        let ally = own.allies.designs().find(|ally| ally.design().house == Some(house));
        let line = phrase(&script.house_line);
        let line = match ally.filter(|_| own.house != Some(house)) {
            Some(ally) => msg!("dark-arts-hint-ally", house, card = ally, line),
            None => msg!("dark-arts-hint-house", house, line),
        };
        if script.instead { line } else { msg!("sentences", sentences = [&design.effect, &line]) }
    }

    fn ally_uses(&self, player: Player) -> impl Iterator<Item = Answer> + '_ {
        let is_allowed = self.turn.reached(Capped::AllyUses).next().is_none();
        let allies = self.duellists[player].allies.designs();
        let ready = allies.filter(move |&ally| is_allowed && self.ready(player, ally) > 0);
        ready.filter(move |&ally| self.ally_work(player, ally).is_some()).map(move |ally| {
            let used = Move::UseAlly { seat: player.seat(), card: ally.id().into() };
            Answer::new(msg!("dark-arts-answer-use", card = ally), used)
                .hinting(self.hint(player, ally))
        })
    }

    fn purchases(&self, player: Player) -> Vec<Answer> {
        let shelved = self.library.designs().filter(|&book| !self.classroom.holds(book));
        let mut answers = Vec::new();
        for card in self.classroom.designs().chain(shelved) {
            let price = card.design().cost.map(|cost| self.turn.price(cost));
            let Some(price) = price.filter(|&price| price <= self.turn.influence) else { continue };
            let buy = |on_top: bool, label: Message| {
                let buy = Move::Buy { seat: player.seat(), card: card.id().into(), on_top };
                Answer::new(label, buy).hinting(self.hint(player, card))
            };
            answers.push(buy(false, msg!("dark-arts-answer-buy", card, price)));
            if self.turn.topdeck.contains(&card.design().kind) {
                answers.push(buy(true, msg!("dark-arts-answer-buy-onto-deck", card, price)));
            }
        }
        answers
    }

    fn chance_offer(&self, chance: Chance) -> Offer {
        let pile = self.cards(chance.player, chance.event.route().0);
        let report = |copies: &[Card]| {
            Answer::new(copies[0].name(), Move::Chance { cards: ids(&copies[..1]) })
        };
        Offer {
            awaiting: Awaiting::Chance {
                seat: chance.player.seat(),
                event: chance.event,
                count: chance.count,
                from: ids(pile),
                card: self.resolving().next().map(|card| card.id().into()),
            },
            prompt: self.chance_prompt(chance),
            answers: pile.chunk_by(PartialEq::eq).map(report).collect(),
        }
    }

    pub(super) fn chance_prompt(&self, Chance { event, player, count }: Chance) -> Message {
        let wanted = match event {
            ChanceEvent::Draw => msg!("dark-arts-wanted-draw", count, seat = player),
            ChanceEvent::Reveal => msg!("dark-arts-wanted-reveal", seat = player),
            ChanceEvent::RandomDiscard => msg!("dark-arts-wanted-random-discard", seat = player),
            ChanceEvent::Refill => msg!("dark-arts-wanted-refill", count),
            ChanceEvent::HexToHand => msg!("dark-arts-wanted-hex-to-hand", count, seat = player),
            ChanceEvent::HexToDiscard => {
                msg!("dark-arts-wanted-hex-to-discard", count, seat = player)
            }
        };
        match self.resolving().next() {
            Some(card) => msg!("dark-arts-prompt-report-for-card", card, wanted),
            None => msg!("dark-arts-prompt-report", wanted),
        }
    }
}

impl Choice {
    pub fn prompt(&self) -> Message {
        let seat = self.chooser.seat();
        match &self.asker {
            Some((card, Effect::OpponentDiscards)) => {
                msg!("dark-arts-prompt-opponent-discards", card, seat)
            }
            Some((card, step)) => {
                msg!("dark-arts-prompt-choice", card, seat, step = wording::step(step))
            }
            None => {
                let hexes: Vec<_> = self.picks.iter().map(|pick| self.label(pick)).collect();
                msg!("dark-arts-prompt-hex-order", seat, hexes)
            }
        }
    }

    fn offer(&self) -> Offer {
        let seat = self.chooser.seat();
        let answer = |pick: &Pick| {
            let from = pick.zone().filter(|_| self.is_in_two_zones(pick));
            let chosen = Move::Choose { seat, option: pick.option().into(), from };
            let answer =
                Answer { step: self.step_of(pick), ..Answer::new(self.label(pick), chosen) };
            match pick {
                Pick::Card(card, _) | Pick::Hex(card) => {
                    answer.hinting(card.design().effect.clone())
                }
                Pick::Branch(steps) if steps.len() > 1 => answer.hinting(sentences(steps)),
                Pick::Branch(_) | Pick::Nothing => answer,
            }
        };
        let step = match &self.asker {
            Some((_, effect)) => Step::of(effect, self.chooser),
            None => Step::next_hex(self.chooser),
        };
        let card = self.asker.as_ref().map(|(card, _)| card.id().into());
        Offer {
            awaiting: Awaiting::Choice { seat, card, step },
            prompt: self.prompt(),
            answers: self.picks.iter().map(answer).collect(),
        }
    }

    fn step_of(&self, pick: &Pick) -> Option<Step> {
        let Pick::Branch(steps) = pick else { return None };
        Some(Step::of(steps.first()?, self.chooser))
    }

    fn is_in_two_zones(&self, pick: &Pick) -> bool {
        self.picks.iter().filter(|other| other.option() == pick.option()).count() > 1
    }

    fn label(&self, pick: &Pick) -> Message {
        match pick {
            Pick::Card(card, zone) if self.is_in_two_zones(pick) => {
                msg!("dark-arts-answer-card-from", card, zone)
            }
            Pick::Card(card, _) | Pick::Hex(card) => card.name(),
            Pick::Branch(steps) => {
                msg!("dark-arts-answer-step", step = phrase(&steps[..steps.len().min(1)]))
            }
            Pick::Nothing => msg!("dark-arts-answer-nothing"),
        }
    }
}
