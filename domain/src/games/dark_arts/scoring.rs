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
    FigureKind { name: "stuns_dealt", label: "Stuns dealt" },
    FigureKind { name: "stuns_taken", label: "Stuns taken" },
    FigureKind { name: "clean_wins", label: "Wins without being stunned" },
    FigureKind { name: "comeback_wins", label: "Wins after losing the first round" },
];

impl Sheet {
    /// Who dealt each stun, if that makes a whole game.
    pub(super) fn winners(&self, rules: &Rules) -> Result<Vec<Player>, String> {
        let needed = rules.stuns_to_win;
        let mut stuns = [0; 2];
        let mut winners = Vec::new();
        for &seat in &self.round_winners {
            if stuns.contains(&needed) {
                let last = winners.len();
                return Err(format!("The game was won in round {last}, so no round can follow."));
            }
            let winner = Player::try_from(seat)?;
            stuns[winner] += 1;
            winners.push(winner);
        }
        if !stuns.contains(&needed) {
            let [left, right] = stuns;
            return Err(format!("At {left} to {right} nobody has won: that takes {needed} stuns."));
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
