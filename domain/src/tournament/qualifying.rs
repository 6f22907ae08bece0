//! Who goes on to a later stage.

use serde::{Deserialize, Serialize};

use super::{Entrant, Row, Tournament};

/// How many qualify, and from which end of a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cut {
    Top(usize),
    Bottom(usize),
}

impl Cut {
    pub fn count(self) -> usize {
        let (Self::Top(count) | Self::Bottom(count)) = self;
        count
    }

    /// Those of a table who qualify, each with their rank, the best first. They are more than
    /// [`Self::count`] if the cut would part players who are level.
    pub fn of<P>(self, ranking: &[(usize, P)]) -> &[(usize, P)] {
        let count = self.count().min(ranking.len());
        if count == 0 {
            return &[];
        }
        match self {
            Self::Top(_) => {
                let last = ranking[count - 1].0;
                &ranking[..ranking.partition_point(|(rank, _)| *rank <= last)]
            }
            Self::Bottom(_) => {
                let first = ranking[ranking.len() - count].0;
                &ranking[ranking.partition_point(|(rank, _)| *rank < first)..]
            }
        }
    }
}

impl Tournament {
    /// Who qualifies by these standings, in seed order. Those who have withdrawn are passed over.
    pub fn qualified(&self, standings: &[Row], cut: Cut) -> Vec<Entrant> {
        let staying = standings.iter().filter(|row| !self.entrants[row.entrant].withdrawn);
        let ranking = Vec::from_iter(staying.map(|row| (row.rank, row.entrant)));
        let mut qualified = Vec::from_iter(cut.of(&ranking).iter().map(|(_, entrant)| *entrant));
        qualified.sort_unstable();
        qualified
    }
}
