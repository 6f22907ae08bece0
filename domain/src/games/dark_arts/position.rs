use serde::{Deserialize, Serialize};

use super::codes::Ruled;
use super::track::Track;
use super::{DarkArts, Move, Rules, Setup, turns};
use crate::Report;

/// All that the next move of a duel is judged by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub(super) track: Track,
}

impl Position {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { track: Track::new(setup.opener()) }
    }

    pub(super) fn play(
        &mut self,
        next: &Move,
        rules: &Rules,
        report: &mut Report<DarkArts>,
    ) -> Ruled {
        let track = &mut self.track;
        match *next {
            Move::Turn { seat, attack, health, influence, ref bought, opponent_health } => {
                let player = track.on_turn(seat)?;
                turns::buy(track, player, bought, influence, report)?;
                track.heal(player.opponent(), opponent_health.unwrap_or(0), rules);
                track.attack(player, attack, rules);
                track.heal(player, health, rules);
                track.end_turn(player, rules, report);
            }
            Move::OpenRound { first } => {
                track.open_round(first)?;
            }
            Move::DeclareRound { winner } => {
                report.finish_round(track.declare_round(winner, rules)?);
            }
        }
        Ok(())
    }
}
