//! What the table's shuffling decides.

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Table;
use super::duel::{Duel, known_card};
use super::interpreter::Task;
use crate::games::dark_arts::cards::{Card, Group};
use crate::games::dark_arts::codes::Ruled;
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::{Violation, Warning, Zone};

/// What chance decides: cards that a seat `draw`s, the top card that it must `reveal`, a
/// `random_discard` from its hand, the `refill` of the Classroom, or a hex that it is dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsChanceEvent)]
pub enum ChanceEvent {
    Draw,
    Reveal,
    RandomDiscard,
    Refill,
    HexToHand,
    HexToDiscard,
}

/// Cards that are still to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chance {
    pub event: ChanceEvent,
    pub player: Player,
    pub count: usize,
}

impl ChanceEvent {
    /// Where the cards come from, and where they go.
    pub(super) fn route(self) -> (Zone, Zone) {
        match self {
            Self::Draw => (Zone::Deck, Zone::Hand),
            Self::Reveal => (Zone::Deck, Zone::DeckTop),
            Self::RandomDiscard => (Zone::Hand, Zone::Discard),
            Self::Refill => (Zone::HogwartsDeck, Zone::Classroom),
            Self::HexToHand => (Zone::HexDeck, Zone::Hand),
            Self::HexToDiscard => (Zone::HexDeck, Zone::Discard),
        }
    }
}

impl Table {
    /// The report that is awaited, for no more cards than their pile holds.
    pub fn chance(&self) -> Option<Chance> {
        let &Task::Chance(chance) = self.pending.last()? else { return None };
        Some(Chance { count: chance.count.min(self.supply(chance)), ..chance })
    }

    fn supply(&self, chance: Chance) -> usize {
        match chance.event.route().0 {
            Zone::HogwartsDeck => self.hogwarts_deck.count,
            Zone::HexDeck => self.hex_deck.count,
            zone => self.cards(chance.player, zone).len(),
        }
    }

    /// Takes one step that needs no report, and tells whether there was one.
    pub fn advance_chance(&mut self, chance: Chance) -> bool {
        let Chance { event, player, count } = chance;
        let from = event.route().0;
        let own = &mut self.duellists[player];
        if count > 0 && from == Zone::Deck {
            if let Some(&top) = own.deck_top.last() {
                self.shift(player, top, Zone::DeckTop, Zone::Deck);
                self.deliver(chance, top);
                return true;
            } else if own.deck.is_empty() {
                own.deck.absorb(&mut own.discard);
            }
        }
        // The copies in the two shared decks are not confirmed, so their cards are never certain.
        let is_own_pile = matches!(from, Zone::Deck | Zone::Hand);
        match self.cards(player, from) {
            _ if count == 0 || self.supply(chance) == 0 => drop(self.pending.pop()),
            pile @ &[first, ..]
                if is_own_pile && (pile.len() <= count || pile.last() == Some(&first)) =>
            {
                self.deliver(chance, first);
            }
            _ => return false,
        }
        true
    }

    /// Moves one card of the chance that is on top of the stack.
    fn deliver(&mut self, Chance { event, player, .. }: Chance, card: Card) {
        self.count_off();
        if event == ChanceEvent::RandomDiscard {
            let set_off = self.discard(player, Zone::Hand, card);
            self.pending.push(set_off);
        } else {
            let (from, to) = event.route();
            self.shift(player, card, from, to);
        }
    }

    fn count_off(&mut self) {
        if let Some(Task::Chance(chance)) = self.pending.last_mut() {
            chance.count = chance.count.saturating_sub(1);
        }
    }
}

impl Duel<'_> {
    pub fn report_chance(&mut self, ids: &[String]) -> Ruled {
        let chance = self
            .table
            .chance()
            .ok_or_else(|| self.not_awaited(msg!("dark-arts-no-report-awaited")))?;
        if !(1..=chance.count).contains(&ids.len()) {
            let prompt = self.table.chance_prompt(chance);
            return Err(Violation::WrongCount.because(msg!(
                "dark-arts-wrong-count",
                count = ids.len(),
                prompt
            )));
        }
        ids.iter().try_for_each(|id| self.turn_up(chance, known_card(id)?))
    }

    fn turn_up(&mut self, chance: Chance, card: Card) -> Ruled {
        let (from, to) = chance.event.route();
        if self.table.cards(chance.player, from).contains(&card) {
            self.table.deliver(chance, card);
            return Ok(());
        }
        // The Books are reported to form the Library, but one summary has tables shuffle them in.
        if from == Zone::HogwartsDeck && self.table.library.remove(card) {
            let message = msg!("dark-arts-book-in-classroom", card);
            self.report.warn(Warning::AgainstRuling, message);
        } else if !self.take_unlisted(from, card) {
            let pile = from.of_seat(chance.player, "from");
            let detail = msg!("dark-arts-not-in-pile", card, pile);
            return Err(Violation::NotInPile.because(detail));
        }
        self.table.count_off();
        self.table.put(chance.player, to, card);
        Ok(())
    }

    /// Takes one copy more than the card list has from the shared deck that such a card starts in,
    /// and tells whether that could be done.
    pub(super) fn take_unlisted(&mut self, from: Zone, card: Card) -> bool {
        let stock = match (from, card.design().group) {
            (Zone::HogwartsDeck, Group::Hogwarts) => &mut self.table.hogwarts_deck,
            (Zone::HexDeck, Group::Hex) => &mut self.table.hex_deck,
            _ => return false,
        };
        if stock.count == 0 {
            return false;
        }
        stock.deal(card);
        let copies = card.design().copies;
        let message = msg!("dark-arts-one-copy-more", limit = copies, card);
        self.report.warn(Warning::UnusualCopies, message);
        true
    }
}
