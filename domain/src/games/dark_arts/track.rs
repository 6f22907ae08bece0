use std::collections::BTreeMap;
use std::mem;

use duelbook_messages::msg;
use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::codes::Ruled;
use super::player::Player;
use super::round::Deeds;
use super::scoring::stuns_by;
use super::{DarkArts, Round, Rules, Violation};
use crate::{Report, Seat};

/// The stun track and the rounds: all that the two levels of detail share.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Track {
    pub phase: Phase,
    /// Who dealt each stun so far.
    pub winners: Vec<Player>,
    pub spaces_back: [u32; 2],
    /// Who opened the current round.
    pub first: Player,
    pub deeds: [Deeds; 2],
    /// Over the whole match, by both players.
    pub bought: BTreeMap<Card, u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Turn(Player),
    /// This player was stunned, and says who opens the next round.
    Stunned(Player),
    Over,
}

/// Adds to a running count. No input can make one overflow.
pub(super) fn raise(count: &mut u32, by: u32) {
    *count = count.saturating_add(by);
}

impl Track {
    pub fn new(first: Player) -> Self {
        Self {
            phase: Phase::Turn(first),
            winners: Vec::new(),
            spaces_back: [0; 2],
            first,
            deeds: Default::default(),
            bought: BTreeMap::new(),
        }
    }

    /// The round that is under way or about to open; the last one, once the game is over.
    pub fn round(&self) -> usize {
        self.winners.len() + usize::from(self.phase != Phase::Over)
    }

    /// The player in `seat`, if it is their turn.
    pub fn on_turn(&self, seat: Seat) -> Ruled<Player> {
        let round = self.round();
        match self.phase {
            Phase::Turn(player) if player.seat() == seat => Ok(player),
            Phase::Turn(player) => Err(Violation::OutOfTurn.because(msg!(
                "dark-arts-out-of-turn",
                round,
                other = player,
                seat
            ))),
            Phase::Stunned(_) | Phase::Over => {
                Err(Violation::WrongPhase.because(msg!("dark-arts-round-not-open", round)))
            }
        }
    }

    pub fn is_stunned(&self, player: Player, rules: &Rules) -> bool {
        self.spaces_back[player] >= rules.spaces_to_stun
    }

    pub fn attack(&mut self, attacker: Player, attack: u32, rules: &Rules) {
        let back = &mut self.spaces_back[attacker.opponent()];
        let spaces = attack.min(rules.spaces_to_stun.saturating_sub(*back));
        *back += spaces;
        raise(&mut self.deeds[attacker].pushed, spaces);
    }

    /// Health that comes after a stun is too late.
    pub fn heal(&mut self, player: Player, health: u32, rules: &Rules) {
        if !self.is_stunned(player, rules) {
            let spaces = health.min(self.spaces_back[player]);
            self.spaces_back[player] -= spaces;
            raise(&mut self.deeds[player].healed, spaces);
        }
    }

    /// Notes a purchase, and tells how many of that design have been bought in the match.
    pub fn buy(&mut self, buyer: Player, card: Card) -> u32 {
        raise(self.deeds[buyer].bought.entry(card).or_default(), 1);
        let copies = self.bought.entry(card).or_default();
        raise(copies, 1);
        *copies
    }

    /// Passes the turn, or ends the round if the opponent is stunned.
    pub fn end_turn(&mut self, player: Player, rules: &Rules, report: &mut Report<DarkArts>) {
        raise(&mut self.deeds[player].turns, 1);
        if self.is_stunned(player.opponent(), rules) {
            report.finish_round(self.close_round(player, rules));
        } else {
            self.phase = Phase::Turn(player.opponent());
        }
    }

    pub fn open_round(&mut self, first: Seat) -> Ruled<Player> {
        if let Phase::Turn(player) = self.phase {
            let round = self.round();
            let detail = msg!("dark-arts-round-already-open", round, seat = player);
            return Err(Violation::WrongPhase.because(detail));
        }
        self.first = first.try_into().map_err(|cause| Violation::OutOfTurn.because(cause))?;
        self.phase = Phase::Turn(self.first);
        Ok(self.first)
    }

    pub fn declare_round(&mut self, winner: Seat, rules: &Rules) -> Ruled<Round> {
        let winner =
            winner.try_into().map_err(|cause| Violation::InvalidDeclaration.because(cause))?;
        let played = self.close_round(winner, rules);
        Ok(Round { declared: true, first: None, seats: Vec::new(), ..played })
    }

    fn close_round(&mut self, winner: Player, rules: &Rules) -> Round {
        self.winners.push(winner);
        let stuns = Player::BOTH.map(|player| stuns_by(player, &self.winners));
        if stuns[winner] >= rules.stuns_to_win as usize {
            self.phase = Phase::Over;
            self.spaces_back[winner.opponent()] = rules.spaces_to_stun;
        } else {
            self.phase = Phase::Stunned(winner.opponent());
            self.spaces_back = [0; 2];
        }
        let deeds = mem::take(&mut self.deeds);
        Round {
            round: self.winners.len(),
            winner: winner.seat(),
            stunned: winner.opponent().seat(),
            declared: false,
            first: Some(self.first.seat()),
            stuns: stuns.into(),
            seats: Player::BOTH.map(|player| deeds[player].summary(player)).into(),
        }
    }
}
