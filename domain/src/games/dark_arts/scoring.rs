use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Rules;
use super::player::Player;
use crate::{Ending, Figure, FigureKind, Line, Seat, Tally, Team};

/// The result of a duel, round by round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = DarkArtsSheet)]
pub struct Sheet {
    /// The seat that dealt each stun. The last entry, and no earlier one, wins the game.
    #[schema(max_items = 2000)]
    pub round_winners: Vec<Seat>,
}

/// Only what a sheet tells too, so that every scored duel counts alike.
pub(super) const FIGURES: &[FigureKind] = &[
    FigureKind { name: "stuns_dealt" },
    FigureKind { name: "stuns_taken" },
    FigureKind { name: "clean_wins" },
    FigureKind { name: "comeback_wins" },
];

impl Sheet {
    /// Who dealt each stun, if that makes a whole game.
    pub(super) fn winners(&self, rules: &Rules) -> Result<Vec<Player>, Message> {
        let needed = rules.stuns_to_win;
        let mut stuns = [0; 2];
        let mut winners = Vec::new();
        for (round, &seat) in self.round_winners.iter().enumerate() {
            let pointer = || format!("/round_winners/{round}");
            if stuns.contains(&needed) {
                return Err(msg!("dark-arts-sheet-round-after-end", round).at(pointer()));
            }
            let winner = Player::try_from(seat).map_err(|why| why.at(pointer()))?;
            stuns[winner] += 1;
            winners.push(winner);
        }
        if !stuns.contains(&needed) {
            let [left, right] = stuns;
            return Err(msg!("dark-arts-sheet-nobody-won", left, right, limit = needed)
                .at("/round_winners"));
        }
        Ok(winners)
    }
}

pub(super) fn stuns_by(player: Player, winners: &[Player]) -> usize {
    winners.iter().filter(|&&winner| winner == player).count()
}

/// The end score of a finished game in which `winners` dealt the stuns.
pub(super) fn ending(teams: &[Team], winners: &[Player]) -> Ending {
    let mut ending = Ending::default();
    for (player, team) in Player::BOTH.into_iter().zip(teams) {
        let dealt = stuns_by(player, winners) as i64;
        let taken = stuns_by(player.opponent(), winners) as i64;
        let lines = vec![Line::new("stuns", dealt).counting(dealt)];
        ending.tallies.push(Tally { team: team.clone(), lines });

        let came_back = dealt > taken && winners.first() != Some(&player);
        let values = [dealt, taken, (taken == 0).into(), came_back.into()];
        let figure = |(kind, value): (&FigureKind, _)| Figure::new(player.seat(), kind.name, value);
        ending.figures.extend(FIGURES.iter().zip(values).map(figure));
    }
    ending
}
