use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::range;
use crate::outcome::shared_ranks;
use crate::{House, HouseCup, MAX_SEATS, Outcome, Profile, Score, Seat, Side, Team, Wins};

/// One side's result, typed in by hand. Either every side has a `rank`, or none has and the
/// scores rank them: the highest first, unless the title's `wins` is `lowest`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    /// Every seat of the match stands in exactly one side.
    #[schema(max_items = 64)]
    pub seats: Vec<Seat>,
    /// 1 or more. Only the order counts: 1, 1, 2 is stored as 1, 1, 3. A lone side has 1 for
    /// won, and 2 for lost. On a title's first play, sides that all have one rank above 1 have
    /// lost together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>, minimum = -1e12, maximum = 1e12)]
    pub score: Option<Score>,
    /// The house that the house cup credits. The set-up's, if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house: Option<House>,
}

/// Checks placings in themselves, whatever the game, and ranks them.
pub(crate) fn rank(placings: &[Placing], wins: Wins) -> Result<Outcome, Message> {
    check_seats(&Vec::from_iter(placings.iter().map(|placing| &placing.seats[..])))?;
    check_numbers(placings)?;
    let joined = as_one_side(placings).filter(|_| wins == Wins::Together).map(|side| [side]);
    let placings = joined.as_ref().map_or(placings, |side| side);
    let sides = placings.iter().zip(ranks(placings, wins)?).map(|(placing, rank)| {
        let mut seats = placing.seats.clone();
        seats.sort_unstable();
        let name = placing.house.map_or_else(|| name_seats(&seats), |house| house.id().into());
        Side { name, seats, rank, score: placing.score, house: placing.house, lines: Vec::new() }
    });
    Ok(Outcome::in_order(sides.collect(), Vec::new()))
}

/// Checks that the seats of these sides are 0, 1, 2 …, each in one side.
pub(crate) fn check_seats(sides: &[&[Seat]]) -> Result<(), Message> {
    if let Some(index) = sides.iter().position(|seats| seats.is_empty()) {
        return Err(msg!("placings-empty-side", side = index));
    }
    let count: usize = sides.iter().map(|seats| seats.len()).sum();
    if count > MAX_SEATS {
        return Err(msg!("placings-too-many-seats", count, limit = MAX_SEATS));
    }
    let mut placed = [false; MAX_SEATS];
    for &seat in sides.iter().copied().flatten() {
        if placed.get_mut(seat).is_some_and(|placed| std::mem::replace(placed, true)) {
            return Err(msg!("placings-seat-twice", seat));
        }
    }
    match placed[..count].iter().position(|placed| !placed) {
        Some(seat) => Err(msg!("placings-seat-missing", seat)),
        None => Ok(()),
    }
}

fn check_numbers(placings: &[Placing]) -> Result<(), Message> {
    let mut scores = placings.iter().filter_map(|placing| placing.score);
    if scores.any(|score| !(-Score::LIMIT..=Score::LIMIT).contains(&score.0)) {
        return Err(msg!("placings-score-too-large", limit = Score::LIMIT));
    }
    match placings.iter().filter_map(|placing| placing.rank).find(|rank| *rank < 1) {
        Some(rank) => Err(msg!("placings-no-such-rank", rank)),
        None => Ok(()),
    }
}

/// Whether several sides were all given the same rank, and not the winner's.
pub(crate) fn all_lost(placings: &[Placing]) -> bool {
    as_one_side(placings).is_some_and(|side| side.rank > Some(1))
}

/// Sides that were all given one rank, as one side. It has a score if they agree on one.
fn as_one_side(placings: &[Placing]) -> Option<Placing> {
    let [first, _, ..] = placings else { return None };
    let mut scores = placings.iter().filter_map(|placing| placing.score);
    let score = scores.next().filter(|score| scores.all(|other| other == *score));
    let seats = placings.iter().flat_map(|placing| placing.seats.iter().copied()).collect();
    let are_level = first.rank.is_some() && placings.iter().all(|side| side.rank == first.rank);
    are_level.then_some(Placing { seats, rank: first.rank, score, house: None })
}

fn ranks(placings: &[Placing], wins: Wins) -> Result<Vec<usize>, Message> {
    let given: Vec<i32> = placings.iter().filter_map(|placing| placing.rank).collect();
    let costs: Vec<f64> = placings.iter().filter_map(|p| Some(-wins.merit(p.score?.0))).collect();
    if let ([rank], [_]) = (&given[..], placings) {
        Ok(vec![if *rank == 1 { 1 } else { 2 }])
    } else if given.len() == placings.len() {
        Ok(shared_ranks(&given))
    } else if !given.is_empty() {
        Err(msg!("placings-some-ranks"))
    } else if wins == Wins::Together {
        Err(msg!("placings-together-needs-rank"))
    } else if costs.len() == placings.len() {
        Ok(shared_ranks(&costs))
    } else {
        Err(msg!("placings-needs-scores"))
    }
}

/// Holds ranked placings to the table that the game allows.
pub(crate) fn check_against_game(outcome: &Outcome, game: &Profile) -> Result<(), Message> {
    let sides = &outcome.sides;
    let seats = sides.iter().map(|side| side.seats.len()).sum();
    if !game.seats.contains(&seats) {
        let allowed = range(&game.seats);
        return Err(msg!("placings-seat-count", title = game.name(), allowed, count = seats));
    }
    if !game.sides.contains(&sides.len()) {
        let (allowed, count) = (range(&game.sides), sides.len());
        return Err(msg!("placings-side-count", title = game.name(), allowed, count));
    }
    let mut houses: Vec<House> = sides.iter().filter_map(|side| side.house).collect();
    houses.sort_unstable();
    match houses.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) if game.house_cup == HouseCup::Points => {
            Err(msg!("placings-house-twice", house = pair[0]))
        }
        _ => Ok(()),
    }
}

/// Holds ranked placings to the set-up's sides, whose names and houses they take.
pub(crate) fn match_teams(outcome: &mut Outcome, teams: &[Team]) -> Result<(), Message> {
    for team in teams {
        let seats = &team.seats;
        let Some(side) = outcome.sides.iter_mut().find(|side| side.seats == team.seats) else {
            return Err(msg!("placings-side-missing", count = seats.len(), seats));
        };
        if let (Some(placed), Some(seated)) = (side.house, team.house)
            && placed != seated
        {
            return Err(msg!(
                "placings-other-house",
                count = seats.len(),
                seats,
                house = seated,
                placed
            ));
        }
        side.name.clone_from(&team.name);
        side.house = side.house.or(team.house);
    }
    if outcome.sides.len() > teams.len() {
        return Err(msg!("placings-extra-seats"));
    }
    Ok(())
}

pub(crate) fn name_seats(seats: &[Seat]) -> String {
    let numbers: Vec<String> = seats.iter().map(Seat::to_string).collect();
    format!("{} {}", if seats.len() == 1 { "seat" } else { "seats" }, numbers.join(", "))
}

#[cfg(test)]
mod tests;
