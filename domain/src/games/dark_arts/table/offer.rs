//! What a table awaits, in words and as moves that are ready to post.

use super::chance::Chance;
use super::choice::{Choice, Pick};
use super::view::ids;
use super::{ChanceEvent, Table};
use crate::games::dark_arts::cards::effect::{Capped, Effect, Token};
use crate::games::dark_arts::cards::wording::{capitalised, counted, phrase, sentences};
use crate::games::dark_arts::cards::{Card, CardType};
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::state::Offer;
use crate::games::dark_arts::track::Track;
use crate::games::dark_arts::{Answer, Awaiting, Move, Rules};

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
            Token::Attack => {
                Answer::new(format!("Attack with {held}"), Move::Attack { seat, amount: None })
            }
            _ => Answer::new(format!("Heal with {held}"), Move::Heal { seat, amount: None }),
        }));
        answers.extend(self.purchases(player));
        answers.push(Answer::new("End the turn", Move::EndTurn { seat }));
        let prompt = format!("Seat {seat} plays cards, spends tokens or ends the turn.");
        Some(Offer { awaiting: Awaiting::Action { seat }, prompt: prompt.into(), answers })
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
        let label = || format!("Play the {} cards that only give tokens", plain.len());
        let together = (plain.len() > 1).then(|| Answer::new(label(), play(&plain)));
        let singly = (own.hand.designs())
            .filter(|&card| self.turn.reached(Capped::of_playing(card)).next().is_none())
            .map(|card| {
                Answer::new(format!("Play {card}"), play(&[card])).hinting(self.hint(player, card))
            });
        together.into_iter().chain(singly).collect()
    }

    /// What a card would do, and to whom its house line is owed.
    fn hint(&self, player: Player, card: Card) -> String {
        let (own, design) = (&self.duellists[player], card.design());
        let Some(house) = design.house.filter(|_| own.house_applies(card)) else {
            return design.effect.clone();
        };
        let ally = own.allies.designs().find(|ally| ally.design().house == Some(house));
        let reason = match ally.filter(|_| own.house != Some(house)) {
            Some(ally) => format!("With your {house} ally {ally}"),
            None => format!("As a {house}"),
        };
        let (effect, line) = (&design.effect, phrase(&card.script().house_line));
        match (line.is_empty(), card.script().instead) {
            (true, _) => effect.clone(),
            (false, true) => format!("{reason}, {line}."),
            (false, false) => format!("{effect} {reason}, {line}."),
        }
    }

    fn ally_uses(&self, player: Player) -> impl Iterator<Item = Answer> + '_ {
        let is_allowed = self.turn.reached(Capped::AllyUses).next().is_none();
        let allies = self.duellists[player].allies.designs();
        let ready = allies.filter(move |&ally| is_allowed && self.ready(player, ally) > 0);
        ready.filter(move |&ally| self.ally_work(player, ally).is_some()).map(move |ally| {
            let used = Move::UseAlly { seat: player.seat(), card: ally.id().into() };
            Answer::new(format!("Use {ally}"), used).hinting(self.hint(player, ally))
        })
    }

    fn purchases(&self, player: Player) -> Vec<Answer> {
        let shelved = self.library.designs().filter(|&book| !self.classroom.holds(book));
        let mut answers = Vec::new();
        for card in self.classroom.designs().chain(shelved) {
            let price = card.design().cost.map(|cost| self.turn.price(cost));
            let Some(price) = price.filter(|&price| price <= self.turn.influence) else { continue };
            let buy = |on_top: bool, place: &str| {
                let buy = Move::Buy { seat: player.seat(), card: card.id().into(), on_top };
                Answer::new(format!("Buy {card} for {price}{place}"), buy)
                    .hinting(self.hint(player, card))
            };
            answers.push(buy(false, ""));
            if self.turn.topdeck.contains(&card.design().kind) {
                answers.push(buy(true, ", onto the deck"));
            }
        }
        answers
    }

    fn chance_offer(&self, chance: Chance) -> Offer {
        let pile = self.cards(chance.player, chance.event.route().0);
        let report = |copies: &[Card]| {
            Answer::new(copies[0].to_string(), Move::Chance { cards: ids(&copies[..1]) })
        };
        Offer {
            awaiting: Awaiting::Chance {
                seat: chance.player.seat(),
                event: chance.event,
                count: chance.count,
                from: ids(pile),
                card: self.resolving().next().map(|card| card.id().into()),
            },
            prompt: self.chance_prompt(chance).into(),
            answers: pile.chunk_by(PartialEq::eq).map(report).collect(),
        }
    }

    pub(super) fn chance_prompt(&self, Chance { event, player, count }: Chance) -> String {
        let cards = counted(count, "card");
        let hexes = if count == 1 { "hex".into() } else { format!("{count} hexes") };
        let wanted = match event {
            ChanceEvent::Draw => format!("the {cards} that {player} draws"),
            ChanceEvent::Reveal => format!("the top card of {player}'s deck"),
            ChanceEvent::RandomDiscard => format!("the card that {player} discards at random"),
            ChanceEvent::Refill => format!("the {cards} dealt to the Classroom"),
            ChanceEvent::HexToHand => format!("the {hexes} dealt to {player}'s hand"),
            ChanceEvent::HexToDiscard => format!("the {hexes} dealt to {player}'s discard pile"),
        };
        match self.resolving().next() {
            Some(card) => format!("For {card}, report {wanted}."),
            None => format!("Report {wanted}."),
        }
    }
}

impl Choice {
    pub fn prompt(&self) -> String {
        let seat = self.chooser.seat();
        match &self.asker {
            Some((card, Effect::OpponentDiscards)) => {
                format!("For {card}, seat {seat} chooses a card to discard, other than a hex.")
            }
            Some((card, step)) => format!("For {card}, seat {seat} chooses: {step}."),
            None => {
                let hexes: Vec<_> = self.picks.iter().map(|pick| self.label(pick)).collect();
                format!("Seat {seat} chooses whether {} is resolved next.", hexes.join(" or "))
            }
        }
    }

    fn offer(&self) -> Offer {
        let seat = self.chooser.seat();
        let answer = |pick: &Pick| {
            let from = pick.zone().filter(|_| self.is_in_two_zones(pick));
            let answer = Answer::new(
                self.label(pick),
                Move::Choose { seat, option: pick.option().into(), from },
            );
            match pick {
                Pick::Card(card, _) | Pick::Hex(card) => {
                    answer.hinting(card.design().effect.clone())
                }
                Pick::Branch(steps) if steps.len() > 1 => answer.hinting(sentences(steps)),
                Pick::Branch(_) | Pick::Nothing => answer,
            }
        };
        let card = self.asker.as_ref().map(|(card, _)| card.id().into());
        Offer {
            awaiting: Awaiting::Choice { seat, card },
            prompt: self.prompt().into(),
            answers: self.picks.iter().map(answer).collect(),
        }
    }

    fn is_in_two_zones(&self, pick: &Pick) -> bool {
        self.picks.iter().filter(|other| other.option() == pick.option()).count() > 1
    }

    fn label(&self, pick: &Pick) -> String {
        match pick {
            Pick::Card(card, zone) if self.is_in_two_zones(pick) => {
                format!("{card} from {}", zone.of("your"))
            }
            Pick::Card(card, _) | Pick::Hex(card) => card.to_string(),
            Pick::Branch(steps) => capitalised(&phrase(&steps[..steps.len().min(1)])),
            Pick::Nothing => "Do nothing".into(),
        }
    }
}
