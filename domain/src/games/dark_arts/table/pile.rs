use serde::{Deserialize, Serialize};

use crate::games::dark_arts::cards::{Card, CardType, Group};

/// Cards whose order is unknown or does not matter. They are kept in order of id.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Card>")]
pub(crate) struct Pile(Vec<Card>);

impl From<Vec<Card>> for Pile {
    fn from(mut cards: Vec<Card>) -> Self {
        cards.sort();
        Self(cards)
    }
}

impl Pile {
    /// All the box's copies of a group.
    pub fn of_group(group: Group) -> Self {
        let copies = |card: Card| std::iter::repeat_n(card, card.design().copies as usize);
        Self(Card::all().filter(|card| card.is_in(group)).flat_map(copies).collect())
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn holds(&self, card: Card) -> bool {
        self.0.contains(&card)
    }

    pub fn copies(&self, card: Card) -> usize {
        self.0.iter().filter(|&&held| held == card).count()
    }

    pub fn count_of(&self, kind: CardType) -> usize {
        self.0.iter().filter(|card| card.is(kind)).count()
    }

    /// One card of each design that the pile holds.
    pub fn designs(&self) -> impl Iterator<Item = Card> + '_ {
        self.0.chunk_by(PartialEq::eq).map(|copies| copies[0])
    }

    pub fn add(&mut self, card: Card) {
        self.0.insert(self.0.partition_point(|&held| held < card), card);
    }

    /// Takes out one copy, and tells whether there was one.
    pub fn remove(&mut self, card: Card) -> bool {
        self.0.binary_search(&card).map(|at| self.0.remove(at)).is_ok()
    }

    /// Moves all the cards of `other` here.
    pub fn absorb(&mut self, other: &mut Self) {
        self.0.append(&mut other.0);
        self.0.sort();
    }
}

/// The Hogwarts deck or the hex deck. Its size is certain, but the copies of each design are not:
/// once an unlisted copy has turned up, `cards` has one more than the deck really holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stock {
    pub count: usize,
    pub cards: Pile,
}

impl Stock {
    pub fn of_group(group: Group) -> Self {
        let cards = Pile::of_group(group);
        Self { count: cards.len(), cards }
    }

    /// Takes the top card, which is `card`, and tells whether the list had a copy left.
    pub fn deal(&mut self, card: Card) -> bool {
        self.count = self.count.saturating_sub(1);
        self.cards.remove(card)
    }

    pub fn put_back(&mut self, card: Card) {
        self.count = self.count.saturating_add(1);
        self.cards.add(card);
    }
}
