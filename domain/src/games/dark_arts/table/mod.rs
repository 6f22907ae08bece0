//! A log that is kept card by card.
//!
//! A move puts work on the [`Table`]'s `pending` stack, and [`Table::settle`] does that work until
//! it needs a choice or a report of chance. The question is never stored: it follows from the top
//! of the stack, so it stays right through a correction.

mod chance;
mod choice;
mod corrections;
mod duel;
mod interpreter;
mod offer;
mod pile;
mod turn;
mod view;

use std::mem;

use serde::{Deserialize, Serialize};

use super::cards::effect::Effect;
use super::cards::{Card, CardType, Group};
use super::player::Player;
use super::{SeatSetup, Setup, Zone};
use crate::House;
pub use chance::ChanceEvent;
pub(super) use duel::Duel;
use interpreter::Task;
use pile::{Pile, Stock};
use turn::Turn;
pub use view::{AllyState, Limit, Piles, StockState, TableState, TurnState};

const HAND: usize = 5;
const CLASSROOM: usize = 4;

/// Where every card is, and what is still to be done.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub duellists: [Duellist; 2],
    pub classroom: Pile,
    pub library: Pile,
    pub banished: Pile,
    pub hogwarts_deck: Stock,
    pub hex_deck: Stock,
    pub turn: Turn,
    /// The last is done first.
    pub pending: Vec<Task>,
}

/// One player's cards.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Duellist {
    pub house: Option<House>,
    /// The part of the deck whose order nobody knows.
    pub deck: Pile,
    /// The known cards above it. The last is on top.
    pub deck_top: Vec<Card>,
    pub hand: Pile,
    pub played: Pile,
    pub allies: Pile,
    pub resolved: Pile,
    pub discard: Pile,
    pub savings: u32,
}

impl Duellist {
    /// Half of the box's starting spells and items, and the pet.
    fn new(picks: SeatSetup) -> Self {
        let shared = |card: &Card| card.is_in(Group::Starter) && !card.is(CardType::Ally);
        let half = |card: Card| std::iter::repeat_n(card, card.design().copies as usize / 2);
        let pet = picks.pet.and_then(|pet| Card::find(pet.into()));
        let deck: Vec<_> = Card::all().filter(shared).flat_map(half).chain(pet).collect();
        Self { house: picks.house, deck: deck.into(), ..Self::default() }
    }

    /// The houses whose lines apply: the player's own, then those of their allies in play.
    fn houses(&self) -> impl Iterator<Item = House> + '_ {
        self.house.into_iter().chain(self.allies.designs().filter_map(|ally| ally.design().house))
    }

    fn house_applies(&self, card: Card) -> bool {
        self.houses().any(|house| card.design().house == Some(house))
    }

    /// What a card would do for this player now.
    fn steps(&self, card: Card) -> Vec<Effect> {
        card.script().steps(self.house_applies(card))
    }

    /// Whether an ally that holds influence is in play.
    fn can_save(&self) -> bool {
        self.allies.designs().any(|ally| ally.script().holds(|step| *step == Effect::Store))
    }

    fn can_draw(&self) -> bool {
        !(self.deck_top.is_empty() && self.deck.is_empty() && self.discard.is_empty())
    }

    fn clear_up(&mut self) {
        for pile in [&mut self.played, &mut self.resolved, &mut self.hand] {
            self.discard.absorb(pile);
        }
    }

    fn shuffle_everything(&mut self) {
        self.clear_up();
        let mut top = mem::take(&mut self.deck_top).into();
        for pile in [&mut top, &mut self.allies, &mut self.discard] {
            self.deck.absorb(pile);
        }
        self.savings = 0;
    }
}

impl Table {
    pub fn new(setup: &Setup) -> Self {
        let mut table = Self {
            duellists: Player::BOTH.map(|player| Duellist::new(setup.picks(player))),
            classroom: Pile::default(),
            library: Pile::of_group(Group::Library),
            banished: Pile::default(),
            hogwarts_deck: Stock::of_group(Group::Hogwarts),
            hex_deck: Stock::of_group(Group::Hex),
            turn: Turn::of(setup.opener()),
            pending: Vec::new(),
        };
        table.deal_hands();
        table.pending.push(Task::chance(ChanceEvent::Refill, setup.opener(), CLASSROOM));
        table
    }

    /// Seat 0's hand is reported first.
    fn deal_hands(&mut self) {
        let draw = |player| Task::chance(ChanceEvent::Draw, player, HAND);
        self.pending.extend(Player::BOTH.into_iter().rev().map(draw));
    }

    /// The cards in a zone, which is `player`'s unless it is shared.
    pub fn cards(&self, player: Player, zone: Zone) -> &[Card] {
        let own = &self.duellists[player];
        let pile = match zone {
            Zone::DeckTop => return &own.deck_top,
            Zone::Deck => &own.deck,
            Zone::Hand => &own.hand,
            Zone::Played => &own.played,
            Zone::Allies => &own.allies,
            Zone::Resolved => &own.resolved,
            Zone::Discard => &own.discard,
            Zone::Classroom => &self.classroom,
            Zone::Library => &self.library,
            Zone::Banished => &self.banished,
            Zone::HogwartsDeck => &self.hogwarts_deck.cards,
            Zone::HexDeck => &self.hex_deck.cards,
        };
        pile.cards()
    }

    /// Moves one copy of a card between two zones of one player, if `from` has one.
    pub fn shift(&mut self, player: Player, card: Card, from: Zone, to: Zone) {
        if self.take(player, from, card) {
            self.put(player, to, card);
        }
    }

    /// Takes one copy of a card out of a zone, and tells whether there was one.
    pub fn take(&mut self, player: Player, zone: Zone, card: Card) -> bool {
        if !self.cards(player, zone).contains(&card) {
            return false;
        }
        let own = &mut self.duellists[player];
        match zone {
            Zone::DeckTop => {
                let topmost = own.deck_top.iter().rposition(|&known| known == card);
                topmost.map(|at| own.deck_top.remove(at)).is_some()
            }
            Zone::Deck => own.deck.remove(card),
            Zone::Hand => own.hand.remove(card),
            Zone::Played => own.played.remove(card),
            Zone::Allies => self.take_ally(player, card),
            Zone::Resolved => own.resolved.remove(card),
            Zone::Discard => own.discard.remove(card),
            Zone::Classroom => self.classroom.remove(card),
            Zone::Library => self.library.remove(card),
            Zone::Banished => self.banished.remove(card),
            Zone::HogwartsDeck => self.hogwarts_deck.count > 0 && self.hogwarts_deck.deal(card),
            Zone::HexDeck => self.hex_deck.count > 0 && self.hex_deck.deal(card),
        }
    }

    /// Of two like allies, the one that can do no more this turn leaves first.
    fn take_ally(&mut self, player: Player, ally: Card) -> bool {
        if self.turn.player == Some(player) && !self.turn.used_allies.remove(ally) {
            self.turn.waiting_allies.remove(ally);
        }
        let own = &mut self.duellists[player];
        let was_there = own.allies.remove(ally);
        if !own.can_save() {
            own.savings = 0;
        }
        was_there
    }

    pub fn put(&mut self, player: Player, zone: Zone, card: Card) {
        let own = &mut self.duellists[player];
        match zone {
            Zone::DeckTop => own.deck_top.push(card),
            Zone::Deck => own.deck.add(card),
            Zone::Hand => own.hand.add(card),
            Zone::Played => own.played.add(card),
            Zone::Allies => own.allies.add(card),
            Zone::Resolved => own.resolved.add(card),
            Zone::Discard => own.discard.add(card),
            Zone::Classroom => self.classroom.add(card),
            Zone::Banished if !card.is_in(Group::Library) => self.banished.add(card),
            Zone::Library | Zone::Banished => self.library.add(card),
            Zone::HogwartsDeck => self.hogwarts_deck.put_back(card),
            Zone::HexDeck => self.hex_deck.put_back(card),
        }
    }

    /// How many copies of an ally in play have not yet worked, and may, in this turn.
    fn ready(&self, player: Player, ally: Card) -> usize {
        if self.turn.player != Some(player) {
            return 0;
        }
        let idle = self.turn.used_allies.copies(ally) + self.turn.waiting_allies.copies(ally);
        self.duellists[player].allies.copies(ally).saturating_sub(idle)
    }
}
