//! From what a source says about each seat to ranked sides.

use duelbook_domain::{House, Placing, Score};
use duelbook_messages::{Message, msg};

/// What a source records about one seat.
#[derive(Debug, Default, Clone)]
pub(crate) struct Seat {
    /// An index into the history's people, or none for a guest.
    pub person: Option<usize>,
    pub score: Option<f64>,
    pub rank: Option<f64>,
    pub winner: bool,
    /// Seats with the same team are one side.
    pub team: Option<String>,
    pub house: Option<House>,
}

#[derive(Debug)]
pub(crate) struct Ranking {
    pub placings: Vec<Placing>,
    pub has_result: bool,
    pub decided: Decided,
    pub warning: Option<Message>,
}

/// What gave the ranks, where scores alone did not.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Decided {
    pub has_winner: bool,
    pub by_rank: bool,
    /// There is one side only, and its recorded rank is not the first.
    pub is_lone_loser: bool,
}

impl Decided {
    pub(crate) fn is_by_score(self) -> bool {
        !self.has_winner && !self.by_rank
    }
}

/// A seat, or the seats of one team.
#[derive(Debug, Default)]
pub(crate) struct Side {
    seats: Vec<usize>,
    /// Lower is better, whichever way the game scores.
    pub cost: Option<f64>,
    pub rank: Option<f64>,
    pub winner: bool,
    house: Option<House>,
    is_torn: bool,
}

/// Recorded winners come first. The others follow by rank where they all have one, else by score
/// with those without one last, else level.
pub(crate) fn rank(seats: &[Seat], highest_wins: bool) -> Result<Ranking, Message> {
    let direction = if highest_wins { -1.0 } else { 1.0 };
    let sides = sides(seats, direction);
    let has_winner = sides.iter().any(|side| side.winner);
    let by_rank = sides.iter().all(|side| side.winner || side.rank.is_some());
    let has_score = sides.iter().any(|side| side.cost.is_some());
    let is_torn = sides.iter().any(|side| side.is_torn);
    if is_torn && !has_winner && !by_rank && sides.len() > 1 {
        return Err(msg!("read-team-scores-differ"));
    }

    let order = |side: &Side| match (side.winner, if by_rank { side.rank } else { side.cost }) {
        (true, _) => f64::NEG_INFINITY,
        (false, value) => value.unwrap_or(f64::INFINITY),
    };
    let placings = sides.iter().map(|side| Placing {
        seats: side.seats.clone(),
        rank: Some(1 + sides.iter().filter(|other| order(other) < order(side)).count() as i32),
        // Adding zero turns -0 into 0.
        score: side.cost.map(|cost| Score(cost * direction + 0.0)),
        house: side.house,
    });
    let has_result = !sides.is_empty() && (has_winner || by_rank || has_score);
    let warning = if is_torn {
        Some(msg!("read-team-best-taken"))
    } else if !has_result && sides.iter().any(|side| side.rank.is_some()) {
        Some(msg!("read-some-ranks"))
    } else {
        None
    };
    let is_lone_loser = matches!(&sides[..], [side] if !side.winner && side.rank >= Some(2.0));
    let decided = Decided { has_winner, by_rank, is_lone_loser };
    Ok(Ranking { placings: placings.collect(), has_result, decided, warning })
}

pub(crate) fn sides(seats: &[Seat], direction: f64) -> Vec<Side> {
    let mut sides: Vec<Side> = Vec::new();
    for (number, seat) in seats.iter().enumerate() {
        let is_team = |side: &Side| seat.team.is_some() && seats[side.seats[0]].team == seat.team;
        let index = sides.iter().position(is_team).unwrap_or_else(|| {
            sides.push(Side::default());
            sides.len() - 1
        });
        let side = &mut sides[index];
        side.seats.push(number);
        side.winner |= seat.winner;
        side.house = side.house.or(seat.house);
        side.is_torn |= keep_lowest(&mut side.cost, seat.score.map(|score| score * direction));
        side.is_torn |= keep_lowest(&mut side.rank, seat.rank);
    }
    sides
}

/// Tells whether the two disagreed.
fn keep_lowest(kept: &mut Option<f64>, other: Option<f64>) -> bool {
    let both = kept.zip(other);
    *kept = both.map(|(kept, other)| kept.min(other)).or(*kept).or(other);
    both.is_some_and(|(kept, other)| kept != other)
}
