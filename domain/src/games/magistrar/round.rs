use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::duel::chips_won;
use super::{Duel, Energy, Position, Report, SEATS, Terms};
use crate::Seat;

/// A finished round of Magistrar.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarRound)]
pub struct Round {
    /// From 1.
    pub round: u32,
    pub declared: bool,
    /// Null in round 5, which has no known lead.
    #[schema(required)]
    pub leader: Option<Seat>,
    /// The six duels in the rows' order, or none if the round was declared.
    pub duels: Vec<Duel>,
    /// By seat.
    pub pawns: Vec<PawnMove>,
    /// The seat that took the round's marker, if any did.
    #[schema(required)]
    pub marker: Option<Seat>,
}

/// How one pawn moved at the end of a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarPawnMove)]
pub struct PawnMove {
    pub seat: Seat,
    /// Null if the round was declared.
    #[schema(required)]
    pub duels_won: Option<usize>,
    /// The way that each special chip won was sent.
    pub towards: Vec<Energy>,
    /// Where the pawn stood, after any `adjust` of this round.
    pub from: i32,
    /// Light less dark. The pawn goes fewer only when it meets the track's end. Gold chips are left
    /// out until `gold_steps` is given.
    pub steps: i64,
    pub to: i32,
    /// How far this round's `adjust` moves had already moved the pawn.
    pub adjusted_steps: i32,
    /// The Honoris of this round's `adjust` moves.
    pub adjusted_honoris: i32,
}

impl Position {
    /// A round that ends with no duels on the board is a declared one.
    pub(super) fn finish_round(
        &mut self,
        terms: &Terms,
        steps: [i64; 2],
        marker: Option<Seat>,
        report: &mut Report,
    ) {
        let (round, duels) = (self.round(), self.duels());
        let declared = duels.is_empty();
        let pawns = SEATS.map(|seat| {
            let mage = &mut self.mages[seat];
            (mage.spells, mage.drawn) = (mage.spells_left(), mage.chips_drawn());
            let (turn, from) = (std::mem::take(&mut mage.turn), mage.held.position);
            mage.held.position = terms.on_track(i64::from(from) + steps[seat]);
            mage.held.markers.extend((marker == Some(seat)).then_some(round as i32));
            PawnMove {
                seat,
                duels_won: (!declared).then(|| chips_won(&duels, seat).count()),
                towards: turn.towards,
                from,
                steps: steps[seat],
                to: mage.held.position,
                adjusted_steps: turn.adjusted_steps,
                adjusted_honoris: turn.adjusted_honoris,
            }
        });
        let leader = terms.setup().leader(round);
        report.finish_round(Round { round, declared, leader, duels, pawns: pawns.into(), marker });
        self.rounds_played += 1;
    }
}
