use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pile::Pile;
use crate::games::dark_arts::Rules;
use crate::games::dark_arts::cards::effect::{Capped, Token};
use crate::games::dark_arts::cards::{Card, CardType};
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::track::{Track, raise};

/// What lasts until the end of the current turn.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Turn {
    /// Nobody, between rounds.
    pub player: Option<Player>,
    pub attack: u32,
    pub health: u32,
    pub influence: u32,
    /// Gained out of turn, and not yet on the track.
    pub opponent_health: u32,
    pub so_far: BTreeMap<Capped, u32>,
    pub hexes_resolved: u32,
    pub caps: Vec<Cap>,
    pub surcharge: u32,
    /// The types of purchase that may go on top of the deck.
    pub topdeck: Vec<CardType>,
    pub used_allies: Pile,
    /// Played this turn, at a table where allies work from the next.
    pub waiting_allies: Pile,
}

/// A limit that a hex has set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cap {
    pub hex: Card,
    pub on: Capped,
    pub most: u32,
    /// How many there had been when the hex was resolved.
    pub before: u32,
}

impl Turn {
    pub fn of(player: Player) -> Self {
        Self { player: Some(player), ..Self::default() }
    }

    pub fn so_far(&self, capped: Capped) -> u32 {
        self.so_far.get(&capped).copied().unwrap_or(0)
    }

    pub fn note(&mut self, capped: Capped, amount: u32) {
        raise(self.so_far.entry(capped).or_default(), amount);
    }

    pub fn cap(&mut self, hex: Card, on: Capped, most: u32) {
        if !self.caps.iter().any(|cap| (cap.hex, cap.on) == (hex, on)) {
            self.caps.push(Cap { hex, on, most, before: self.so_far(on) });
        }
    }

    /// The caps that leave no room for one more.
    pub fn reached(&self, capped: Capped) -> impl Iterator<Item = &Cap> {
        self.caps.iter().filter(move |cap| cap.on == capped && self.so_far(capped) >= cap.most)
    }

    /// Notes and returns as much of `wanted` as the caps leave room for.
    pub fn allow(&mut self, capped: Capped, wanted: u32) -> u32 {
        let caps = self.caps.iter().filter(|cap| cap.on == capped);
        let allowed =
            caps.map(|cap| cap.most.saturating_sub(self.so_far(capped))).fold(wanted, u32::min);
        self.note(capped, allowed);
        allowed
    }

    pub fn tokens(&mut self, token: Token) -> &mut u32 {
        match token {
            Token::Attack => &mut self.attack,
            Token::Health => &mut self.health,
            Token::Influence => &mut self.influence,
        }
    }

    /// The attack and the health in `player`'s hand, where spending it would move a marker.
    pub(super) fn usable(
        &self,
        player: Player,
        track: &Track,
        rules: &Rules,
    ) -> impl Iterator<Item = (Token, u32)> + use<> {
        let attack = if track.is_stunned(player.opponent(), rules) { 0 } else { self.attack };
        let health = if track.spaces_back[player] == 0 { 0 } else { self.health };
        [(Token::Attack, attack), (Token::Health, health)].into_iter().filter(|(_, held)| *held > 0)
    }

    /// Out of turn, health moves the marker at once, and other tokens cannot be spent.
    pub fn gain(&mut self, player: Player, token: Token, amount: u32) {
        let amount = match (self.player == Some(player), token) {
            (true, Token::Attack) => self.allow(Capped::Attack, amount),
            (true, Token::Health) => self.allow(Capped::Health, amount),
            (true, Token::Influence) => amount,
            (false, Token::Health) => return raise(&mut self.opponent_health, amount),
            (false, _) => return,
        };
        raise(self.tokens(token), amount);
    }

    pub fn price(&self, cost: u32) -> u32 {
        cost.saturating_add(self.surcharge)
    }
}

impl Capped {
    /// What playing this card counts towards.
    pub(crate) fn of_playing(card: Card) -> Self {
        match card.design().kind {
            CardType::Item => Self::ItemsPlayed,
            CardType::Ally => Self::AlliesPlayed,
            CardType::Spell | CardType::Hex => Self::SpellsPlayed,
        }
    }
}
