//! The table as clients see it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Table;
use super::pile::Stock;
use super::turn::{Cap, Turn};
use crate::games::dark_arts::cards::Card;
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::{Capped, CardType};
use crate::{House, Seat};

/// Where every card is. A pile lists an id for each copy, in order of id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsTable)]
pub struct TableState {
    pub seats: Vec<Piles>,
    pub classroom: Vec<String>,
    pub library: Vec<String>,
    pub banished: Vec<String>,
    pub hogwarts_deck: StockState,
    pub hex_deck: StockState,
    /// Null between rounds.
    #[schema(required)]
    pub turn: Option<TurnState>,
}

/// One seat's cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsPiles)]
pub struct Piles {
    pub seat: Seat,
    /// The part of the deck whose order nobody knows.
    pub deck: Vec<String>,
    /// The known cards above it, topmost first.
    pub deck_top: Vec<String>,
    pub hand: Vec<String>,
    /// This turn's spells and items.
    pub played: Vec<String>,
    pub allies: Vec<AllyState>,
    /// This turn's hexes.
    pub resolved: Vec<String>,
    pub discard: Vec<String>,
    /// The influence on the seat's Owl.
    pub savings: u32,
    /// The houses whose lines apply: the seat's own, and those of its allies in play.
    pub houses: Vec<House>,
}

/// An ally in play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsAlly)]
pub struct AllyState {
    pub card: String,
    /// Whether it is its owner's turn, and it has yet to work in it.
    pub ready: bool,
}

/// A shared face-down deck.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsStock)]
pub struct StockState {
    pub count: usize,
    /// What the card list says it can still hold. After `unusual_copies`, more than `count`.
    pub cards: Vec<String>,
}

/// The turn that is under way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsTurn)]
pub struct TurnState {
    pub seat: Seat,
    /// Gained and not yet spent, as are `health` and `influence`.
    pub attack: u32,
    pub health: u32,
    pub influence: u32,
    pub spells_played: u32,
    pub items_played: u32,
    pub hexes_resolved: u32,
    pub limits: Vec<Limit>,
    /// What hexes add to the cost of each purchase.
    pub surcharge: u32,
    /// The types of purchase that may go on top of the deck.
    pub topdeck: Vec<CardType>,
}

/// A limit that a hex has set on this turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DarkArtsLimit)]
pub struct Limit {
    /// The hex.
    pub card: String,
    pub on: Capped,
    pub most: u32,
    pub so_far: u32,
}

pub(super) fn ids(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| card.id().into()).collect()
}

impl TableState {
    pub(crate) fn of(table: &Table) -> Self {
        let stock =
            |stock: &Stock| StockState { count: stock.count, cards: ids(stock.cards.cards()) };
        Self {
            seats: Player::BOTH.map(|player| Piles::of(table, player)).into(),
            classroom: ids(table.classroom.cards()),
            library: ids(table.library.cards()),
            banished: ids(table.banished.cards()),
            hogwarts_deck: stock(&table.hogwarts_deck),
            hex_deck: stock(&table.hex_deck),
            turn: TurnState::of(&table.turn),
        }
    }
}

impl Piles {
    fn of(table: &Table, player: Player) -> Self {
        let own = &table.duellists[player];
        let copies = |ally: Card| {
            let ready = table.ready(player, ally);
            (0..own.allies.copies(ally))
                .map(move |copy| AllyState { card: ally.id().into(), ready: copy < ready })
        };
        Self {
            seat: player.seat(),
            deck: ids(own.deck.cards()),
            deck_top: ids(&own.deck_top).into_iter().rev().collect(),
            hand: ids(own.hand.cards()),
            played: ids(own.played.cards()),
            allies: own.allies.designs().flat_map(copies).collect(),
            resolved: ids(own.resolved.cards()),
            discard: ids(own.discard.cards()),
            savings: own.savings,
            houses: own.houses().collect::<BTreeSet<_>>().into_iter().collect(),
        }
    }
}

impl TurnState {
    fn of(turn: &Turn) -> Option<Self> {
        let limit = |&Cap { hex, on, most, .. }: &Cap| Limit {
            card: hex.id().into(),
            on,
            most,
            so_far: turn.so_far(on),
        };
        Some(Self {
            seat: turn.player?.seat(),
            attack: turn.attack,
            health: turn.health,
            influence: turn.influence,
            spells_played: turn.so_far(Capped::SpellsPlayed),
            items_played: turn.so_far(Capped::ItemsPlayed),
            hexes_resolved: turn.hexes_resolved,
            limits: turn.caps.iter().map(limit).collect(),
            surcharge: turn.surcharge,
            topdeck: turn.topdeck.clone(),
        })
    }
}
