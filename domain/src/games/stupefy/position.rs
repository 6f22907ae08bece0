use std::collections::BTreeMap;

use duelbook_messages::msg;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::{
    CARDS_A_ROUND, Cast, Holding, Pick, PointCards, ROUNDS, Refusal, Reward, Setup, Sheet,
    Violation,
};
use crate::Seat;

/// Where a game of Stupefy! stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(super) rounds_played: u32,
    pub(super) phase: Phase,
    pub(super) ledger: Ledger,
    /// The ledger as this round began, to which a declaration goes back.
    pub(super) opening: Ledger,
    /// The cards that nobody took before this round, and that may still lie on the table.
    pub(super) left_over: usize,
    /// Once a round is declared, nobody's hand is known for sure.
    pub(super) any_declared: bool,
    /// This round's moves so far.
    pub(super) revealed: Vec<Reward>,
    pub(super) spells: Vec<Cast>,
    pub(super) picks: Vec<Pick>,
}

/// The kind of move that the round awaits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Phase {
    Reveal,
    Cast,
    Draft { picker: Seat },
}

/// All that outlasts a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub prefect: Seat,
    pub point_cards: PointCards,
    pub players: Vec<Player>,
    /// The cards known to be out of the deck for good.
    pub taken: BTreeMap<Reward, u32>,
}

/// Counts of 0 are left out, since every move stores each player twice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub held: Holding,
    /// Only the cards that the record knows: one given up for a Protego may be in neither count.
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub stupefies_spent: u32,
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub misspells_spent: u32,
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub lessons: u32,
    /// The time-turners that returned an unknown number of tokens, which `held` still counts.
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub uncounted_time_turners: u32,
}

impl Position {
    pub(super) fn start(setup: &Setup) -> Self {
        let player = |seat| {
            let delay_tokens = setup.starts_with_token(seat).into();
            Player { held: Holding { delay_tokens, ..Holding::default() }, ..Player::default() }
        };
        let ledger = Ledger {
            prefect: setup.prefect,
            point_cards: PointCards::default(),
            players: (0..setup.houses.len()).map(player).collect(),
            taken: BTreeMap::new(),
        };
        Self {
            rounds_played: 0,
            phase: Phase::Reveal,
            opening: ledger.clone(),
            ledger,
            left_over: 0,
            any_declared: false,
            revealed: Vec::new(),
            spells: Vec::new(),
            picks: Vec::new(),
        }
    }

    /// The end of a game of which only the sheet is known.
    pub(super) fn at_the_end(setup: &Setup, sheet: &Sheet) -> Self {
        let mut position = Self { rounds_played: ROUNDS, ..Self::start(setup) };
        position.ledger.point_cards = sheet.point_cards;
        for (player, &held) in position.ledger.players.iter_mut().zip(&sheet.seats) {
            player.held = held;
        }
        position
    }

    pub(super) fn fits(&self, setup: &Setup) -> bool {
        let seats = setup.houses.len();
        let seated = |ledger: &Ledger| ledger.players.len() == seats && ledger.prefect < seats;
        let phase_fits = match self.phase {
            Phase::Reveal | Phase::Cast => self.spells.is_empty(),
            Phase::Draft { picker } => picker < seats && self.spells.len() == seats,
        };
        phase_fits
            && seated(&self.ledger)
            && seated(&self.opening)
            && self.rounds_played <= ROUNDS
            && self.left_over <= self.rounds_played as usize * CARDS_A_ROUND
    }

    pub(super) fn is_over(&self) -> bool {
        self.rounds_played >= ROUNDS
    }

    /// The round under way, or the last one once the game is over.
    pub(super) fn round(&self) -> u32 {
        (self.rounds_played + 1).min(ROUNDS)
    }

    pub(super) fn sheet(&self) -> Sheet {
        let seats = self.ledger.players.iter().map(|player| player.held).collect();
        Sheet { point_cards: self.ledger.point_cards, seats }
    }

    pub(super) fn wrong_phase(&self) -> Refusal {
        let detail = match self.phase {
            Phase::Reveal => msg!("stupefy-reveal-first"),
            Phase::Cast => msg!("stupefy-cast-next"),
            Phase::Draft { picker } => msg!("stupefy-draft-is-on", seat = picker),
        };
        Refusal::new(Violation::WrongPhase, detail)
    }
}

impl Ledger {
    pub(super) fn note_taken(&mut self, reward: Reward, copies: u32) {
        let taken = self.taken.entry(reward).or_default();
        *taken = taken.saturating_add(copies);
    }
}
