//! Does the steps of a card that need no answer.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::choice::Pick;
use super::{ChanceEvent, Table};
use crate::games::dark_arts::Zone;
use crate::games::dark_arts::cards::effect::{Capped, Count, Effect, Token, Whose};
use crate::games::dark_arts::cards::{Card, CardType};
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::track::raise;

// Far beyond what the cards can do. They bound the work that an imported position can ask for.
const MOST_STEPS: usize = 2_000;
const MOST_REPEATS: u32 = 200;

/// Work that a move has begun.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    Resolve(Resolution),
    Chance(Chance),
}

/// What is left to do of one card. It holds the steps themselves, and no place in the card file,
/// so a stored match goes on when that file is corrected.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Resolution {
    pub player: Player,
    pub card: Card,
    pub steps: VecDeque<Effect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub banished: Option<Card>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copied: Option<Card>,
}

impl Task {
    pub fn chance(event: ChanceEvent, player: Player, count: usize) -> Self {
        Self::Chance(Chance { event, player, count })
    }
}

impl Resolution {
    pub fn new(player: Player, card: Card, steps: Vec<Effect>) -> Self {
        Self { player, card, steps: steps.into(), banished: None, copied: None }
    }

    pub fn do_next(&mut self, steps: &[Effect]) {
        for step in steps.iter().rev() {
            self.steps.push_front(step.clone());
        }
    }

    pub fn side(&self, whose: Whose) -> Player {
        if whose == Whose::Own { self.player } else { self.player.opponent() }
    }
}

impl Table {
    /// Does all that needs no answer, or has only one.
    pub fn settle(&mut self) {
        if (0..MOST_STEPS).all(|_| self.advance()) {
            self.pending.clear();
        }
    }

    fn advance(&mut self) -> bool {
        if let Some(choice) = self.choice() {
            match &choice.picks[..] {
                [] => self.pick(&Pick::Nothing),
                [only] => self.pick(only),
                _ => return false,
            }
            return true;
        }
        match self.pending.last() {
            None => return false,
            Some(&Task::Chance(chance)) => return self.advance_chance(chance),
            Some(Task::Resolve(_)) => self.next_step(Self::apply),
        }
        true
    }

    /// Takes the next step of the card on top of the stack, and has `work` do it. Any task that
    /// this returns is done before the rest of the card.
    pub fn next_step(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Resolution, &Effect) -> Option<Task>,
    ) {
        if let Some(Task::Resolve(mut doing)) = self.pending.pop()
            && let Some(step) = doing.steps.pop_front()
        {
            let first = work(self, &mut doing, &step);
            self.pending.push(Task::Resolve(doing));
            self.pending.extend(first);
        }
    }

    /// The cards that are being resolved, the innermost first.
    pub fn resolving(&self) -> impl Iterator<Item = Card> + '_ {
        self.pending.iter().rev().filter_map(|task| match task {
            Task::Resolve(doing) => Some(doing.card),
            Task::Chance(_) => None,
        })
    }

    fn apply(&mut self, doing: &mut Resolution, step: &Effect) -> Option<Task> {
        let (player, card) = (doing.player, doing.card);
        match *step {
            Effect::Gain(token, amount) => self.turn.gain(player, token, amount),
            Effect::Draw(wanted) => return Some(self.draw(player, wanted)),
            Effect::If { count, at_least, ref then, ref otherwise } => {
                doing.do_next(if self.count(doing, count) >= at_least { then } else { otherwise });
            }
            Effect::Per(count, ref each) => {
                (0..self.count(doing, count).min(MOST_REPEATS)).for_each(|_| doing.do_next(each));
            }
            Effect::OpponentDiscardsAtRandom => {
                return Some(Task::chance(ChanceEvent::RandomDiscard, player.opponent(), 1));
            }
            Effect::HexToHand(whose) => {
                return Some(deal_hexes(doing, step, ChanceEvent::HexToHand, whose));
            }
            Effect::HexToDiscard(whose) => {
                return Some(deal_hexes(doing, step, ChanceEvent::HexToDiscard, whose));
            }
            Effect::Reveal | Effect::BanishTop | Effect::DiscardTop => {
                return self.handle_top(doing, step);
            }
            Effect::BanishSelf => self.shift(player, card, resting_place(card), Zone::Banished),
            Effect::SelfToLibrary => self.shift(player, card, resting_place(card), Zone::Library),
            Effect::TopdeckBuys(kind) if self.turn.topdeck.contains(&kind) => {}
            Effect::TopdeckBuys(kind) => self.turn.topdeck.push(kind),
            Effect::Store if self.can_do(doing, step) => {
                self.turn.influence -= 1;
                raise(&mut self.duellists[player].savings, 1);
            }
            Effect::Store => {}
            Effect::TakeStored => {
                let savings = std::mem::take(&mut self.duellists[player].savings);
                self.turn.gain(player, Token::Influence, savings);
            }
            Effect::Cap(capped, most) => self.turn.cap(card, capped, most),
            Effect::Surcharge => raise(&mut self.turn.surcharge, 1),
            // These are choices, which `advance` never sends here.
            Effect::One(_)
            | Effect::May(..)
            | Effect::Discard(_)
            | Effect::OpponentDiscards
            | Effect::DiscardAlly(_)
            | Effect::Banish(..)
            | Effect::Recover(_)
            | Effect::GiveDiscard
            | Effect::CopySpell
            | Effect::CopyAlly(_) => {}
        }
        None
    }

    /// Caps hold only for the player whose turn it is.
    fn draw(&mut self, player: Player, wanted: u32) -> Task {
        let on_turn = self.turn.player == Some(player);
        let count = if on_turn { self.turn.allow(Capped::ExtraDraws, wanted) } else { wanted };
        Task::chance(ChanceEvent::Draw, player, count as usize)
    }

    /// Where the top card is not yet known, asks for it and then does the step again.
    fn handle_top(&mut self, doing: &mut Resolution, step: &Effect) -> Option<Task> {
        let (player, own) = (doing.player, &self.duellists[doing.player]);
        match (own.deck_top.last(), step) {
            (None, _) if own.can_draw() => {
                doing.steps.push_front(step.clone());
                Some(Task::chance(ChanceEvent::Reveal, player, 1))
            }
            (Some(&top), Effect::DiscardTop) => Some(self.discard(player, Zone::DeckTop, top)),
            (Some(&top), Effect::BanishTop) => self.banish(doing, Zone::DeckTop, top),
            _ => None,
        }
    }

    /// Discards a card by an effect, and returns what that sets off.
    pub fn discard(&mut self, owner: Player, from: Zone, card: Card) -> Task {
        self.shift(owner, card, from, Zone::Discard);
        Task::Resolve(Resolution::new(owner, card, card.script().on_discard.clone()))
    }

    pub fn banish(&mut self, doing: &mut Resolution, from: Zone, card: Card) -> Option<Task> {
        self.shift(doing.player, card, from, Zone::Banished);
        doing.banished = Some(card);
        (from == Zone::Classroom).then(|| Task::chance(ChanceEvent::Refill, doing.player, 1))
    }

    pub fn count(&self, doing: &Resolution, count: Count) -> u32 {
        let (own, opponent) =
            (&self.duellists[doing.player], &self.duellists[doing.player.opponent()]);
        match count {
            Count::SpellsPlayed => self.turn.so_far(Capped::SpellsPlayed),
            Count::ItemsPlayed => self.turn.so_far(Capped::ItemsPlayed),
            Count::HealthGained => self.turn.so_far(Capped::Health),
            Count::HexesResolved => self.turn.hexes_resolved,
            Count::OwnAllies => own.allies.len() as u32,
            Count::OppAllies => opponent.allies.len() as u32,
            Count::OppDiscardHexes => opponent.discard.count_of(CardType::Hex) as u32,
            Count::AllyInClassroom => self.classroom.count_of(CardType::Ally) as u32,
            Count::TopCost => own.deck_top.last().and_then(|top| top.design().cost).unwrap_or(0),
            Count::BanishedIsHex => doing.banished.is_some_and(|it| it.is(CardType::Hex)).into(),
            Count::House => own.house_applies(doing.card).into(),
        }
    }
}

/// Hexes that a card deals one after another are reported together.
fn deal_hexes(doing: &mut Resolution, step: &Effect, event: ChanceEvent, whose: Whose) -> Task {
    let more = doing.steps.iter().take_while(|next| *next == step).count();
    doing.steps.drain(..more);
    Task::chance(event, doing.side(whose), 1 + more)
}

/// Where a card lies once it is played or resolved.
pub(super) fn resting_place(card: Card) -> Zone {
    match card.design().kind {
        CardType::Spell | CardType::Item => Zone::Played,
        CardType::Ally => Zone::Allies,
        CardType::Hex => Zone::Resolved,
    }
}
