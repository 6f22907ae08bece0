use duelbook_messages::msg;
use serde::{Deserialize, Serialize};

use super::cards::effect::Token;
use super::codes::Ruled;
use super::table::{Duel, Table};
use super::track::Track;
use super::{DarkArts, Detail, Move, Rules, Setup, Violation, turns};
use crate::Report;

/// All that the next move of a duel is judged by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub(super) track: Track,
    /// Present while the log is kept card by card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) table: Option<Table>,
}

impl Position {
    pub(super) fn new(setup: &Setup) -> Self {
        let table = (setup.detail == Detail::Cards).then(|| Table::new(setup));
        Self { track: Track::new(setup.opener()), table }
    }

    pub(super) fn play(
        &mut self,
        next: &Move,
        rules: &Rules,
        report: &mut Report<DarkArts>,
    ) -> Ruled {
        let track = &mut self.track;
        match (next, &mut self.table) {
            (&Move::DeclareRound { winner }, table) => {
                report.finish_round(track.declare_round(winner, rules)?);
                *table = None;
            }
            (_, Some(table)) => Duel { table, track, rules, report }.make(next)?,
            (
                &Move::Turn { seat, attack, health, influence, ref bought, opponent_health },
                None,
            ) => {
                let player = track.on_turn(seat)?;
                turns::buy(track, player, bought, influence, report)?;
                let opponent_health = opponent_health.unwrap_or(0);
                turns::doubt(player, Token::Attack, attack.into(), report);
                turns::doubt(player, Token::Health, health.into(), report);
                turns::doubt(player.opponent(), Token::Health, opponent_health.into(), report);
                track.heal(player.opponent(), opponent_health, rules);
                track.attack(player, attack, rules);
                track.heal(player, health, rules);
                track.end_turn(player, rules, report);
            }
            (&Move::OpenRound { first }, None) => {
                track.open_round(first)?;
            }
            (_, None) => {
                return Err(Violation::WrongPhase.because(msg!("dark-arts-kept-by-turns")));
            }
        }
        Ok(())
    }
}
