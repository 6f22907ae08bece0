use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::Phase;
use super::{Cast, Gains, PointCards, Position, Report, Reward, Stance, Terms};
use crate::Seat;

/// A finished round of Stupefy!. A declared one has its gains, but no cards, spells or picks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyRound)]
pub struct Round {
    /// From 1.
    pub round: u32,
    pub declared: bool,
    /// The cards turned up, without the prefect card.
    pub rewards: Vec<Reward>,
    /// In seat order.
    pub spells: Vec<Cast>,
    pub stunned: Vec<Seat>,
    /// The seats that cast Protego.
    pub protected: Vec<Seat>,
    /// The draft, in order.
    pub picks: Vec<Pick>,
    /// The points that each house gained.
    pub point_cards: PointCards,
    /// How each player's holding changed, in seat order. What a time-turner returned is left out
    /// until `time_turner_tokens` is given.
    pub seats: Vec<Gains>,
    /// The prefect after this round.
    pub prefect: Seat,
    /// The number of cards that nobody took, which the next reveal may list again.
    pub left_over: usize,
}

/// One card taken in the draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StupefyPick)]
pub struct Pick {
    pub seat: Seat,
    pub reward: Reward,
}

impl Position {
    pub(super) fn finish_round(
        &mut self,
        terms: &Terms,
        left_over: usize,
        declared: bool,
        report: &mut Report,
    ) {
        let (before, after) = (&self.opening, &self.ledger);
        let mut point_cards = PointCards::default();
        for house in terms.teams().iter().filter_map(|team| team.house) {
            let gained = after.point_cards.of(house).saturating_sub(before.point_cards.of(house));
            point_cards.add(house, gained);
        }
        let seats_in =
            |stance| (0..after.players.len()).filter(|&seat| self.stance(seat) == stance).collect();
        let players = after.players.iter().zip(&before.players);
        report.finish_round(Round {
            round: self.round(),
            declared,
            rewards: self.revealed.clone(),
            spells: self.spells.clone(),
            stunned: seats_in(Stance::Stunned),
            protected: seats_in(Stance::Protected),
            picks: self.picks.clone(),
            point_cards,
            seats: players.map(|(now, then)| now.held.gains_since(then.held)).collect(),
            prefect: after.prefect,
            left_over,
        });
        self.forget_moves();
        self.opening = self.ledger.clone();
        self.left_over = left_over;
        self.rounds_played += 1;
    }

    pub(super) fn forget_moves(&mut self) {
        self.revealed.clear();
        self.spells.clear();
        self.picks.clear();
        self.phase = Phase::Reveal;
    }
}
