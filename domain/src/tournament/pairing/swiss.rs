//! A round of a Swiss, as one matching of least cost.

use std::cmp::Reverse;

use num_traits::ToPrimitive;

use super::look_ahead::{Future, MAX_VERTICES, Set};
use super::matching::{Costs, Pair};
use super::{Meetings, byes_so_far};
use crate::tournament::standings::Exact;
use crate::tournament::{Entrant, Progress, Round, Table, TableStatus, Tournament};

/// Scores are scaled to at most this, which keeps the costs within 128 bits.
const SCORE_STEPS: i128 = 1_000;

/// Pairs those whom the round has yet to place.
pub fn fill(tournament: &Tournament, progress: &Progress, round: &mut Round) {
    let field = Field::new(tournament, progress, tournament.unplaced(round));
    let costs = Costs::new(field.players.len().next_multiple_of(2), |pair| field.criteria(pair));
    let pairs = match field.future(tournament, round) {
        Some(future) => future.choose(costs),
        None => costs.cheapest(),
    };
    for [high, low] in pairs {
        let high = &field.players[high];
        let Some(low) = field.players.get(low) else {
            round.byes.push(high.entrant);
            continue;
        };
        let (straight, crossed) = (seat_costs(high, low), seat_costs(low, high));
        // With nothing to choose between the two ways, the higher player's wish decides. If they
        // have none, the first seat alternates down the tables.
        let high_is_first = match high.seats.due() {
            _ if straight != crossed => straight < crossed,
            Some(seat) => seat == 0,
            None => round.tables.len().is_multiple_of(2),
        };
        let [first, second] = if high_is_first { [high, low] } else { [low, high] };
        round.tables.push(Table::of(vec![first.entrant, second.entrant]));
    }
}

struct Field {
    /// By score, then by seed. The vertex after the last is the bye.
    players: Vec<Player>,
    meetings: Meetings,
    byes: Vec<usize>,
}

struct Player {
    entrant: Entrant,
    /// From 0 for the lowest in the field.
    score: usize,
    /// How many have this score.
    group_size: usize,
    seats: Seats,
}

impl Field {
    fn new(tournament: &Tournament, progress: &Progress, mut entrants: Vec<Entrant>) -> Self {
        let points = tournament.points(progress);
        entrants.sort_by_key(|&entrant| Reverse(points[entrant]));
        let scores = scaled(&entrants.iter().map(|&entrant| points[entrant]).collect::<Vec<_>>());
        let mut seats = vec![Seats::default(); points.len()];
        for table in progress.rounds.iter().flat_map(|round| &round.tables) {
            if table.status == TableStatus::Finished {
                table.players.iter().enumerate().for_each(|(seat, &it)| seats[it].take(seat));
            }
        }
        let players = entrants.into_iter().zip(&scores).map(|(entrant, &score)| Player {
            entrant,
            score,
            group_size: scores.iter().filter(|other| **other == score).count(),
            seats: seats[entrant],
        });
        let (meetings, byes) = (Meetings::of(tournament), byes_so_far(tournament));
        Self { players: players.collect(), meetings, byes }
    }

    /// The weightiest first: rematches, earlier byes, the score of the bye, seats that must not be,
    /// the gap in score, seats that do not alternate, and straying from top half against bottom half.
    fn criteria(&self, [high, low]: Pair) -> [usize; 7] {
        let one = &self.players[high];
        let Some(other) = self.players.get(low) else {
            return [0, self.byes[one.entrant], one.score, 0, 0, 0, (low - high).pow(2)];
        };
        let [forbidden, unwelcome] = seat_costs(one, other).min(seat_costs(other, one));
        let gap = one.score - other.score;
        let ideal_distance = if gap == 0 { one.group_size / 2 } else { 0 };
        let stray = (low - high).abs_diff(ideal_distance).pow(2);
        let rematches = self.meetings.between(one.entrant, other.entrant);
        [rematches, 0, 0, forbidden, gap.pow(2), unwelcome, stray]
    }

    /// What the later rounds need, if there are any and the field is small enough to search.
    fn future(&self, tournament: &Tournament, round: &Round) -> Option<Future> {
        let later_rounds = tournament.rules.rounds?.checked_sub(tournament.rounds.len() + 1)?;
        let active = tournament.active();
        if later_rounds == 0 || active.len() >= MAX_VERTICES {
            return None;
        }
        // This round's vertices keep their numbers. The bye, `None`, comes right after them.
        let mut vertices: Vec<_> = self.players.iter().map(|it| Some(it.entrant)).collect();
        let others: Vec<_> =
            active.iter().map(|&it| Some(it)).filter(|it| !vertices.contains(it)).collect();
        vertices.push(None);
        vertices.extend(others);
        let mut meetings = self.meetings.clone();
        round.tables.iter().for_each(|table| meetings.add(&table.players, 1));
        let is_unmet = |one: Option<Entrant>, other: Option<Entrant>| match (one, other) {
            (Some(one), Some(other)) => one != other && meetings.between(one, other) == 0,
            (Some(it), None) | (None, Some(it)) => self.byes[it] == 0 && !round.byes.contains(&it),
            (None, None) => false,
        };
        let set_of = |is_in: &dyn Fn(Option<Entrant>) -> bool| -> Set {
            (0..vertices.len()).filter(|&at| is_in(vertices[at])).map(|at| 1 << at).sum()
        };
        Some(Future {
            unmet: vertices.iter().map(|&one| set_of(&|other| is_unmet(one, other))).collect(),
            now: self.players.len().next_multiple_of(2),
            later: set_of(&|vertex| vertex.is_some() || active.len() % 2 == 1),
            later_rounds,
        })
    }
}

/// Falling points as whole numbers that end at 0. Their differences keep their proportions, exactly
/// unless that would take more than [`SCORE_STEPS`].
fn scaled(points: &[Exact]) -> Vec<usize> {
    let (Some(most), Some(least)) = (points.first(), points.last()) else { return Vec::new() };
    let mut factor = Exact::ONE;
    for points in points {
        factor *= ((points - least) * factor).denom();
    }
    if (most - least) * factor > SCORE_STEPS.into() {
        factor = Exact::from(SCORE_STEPS) / (most - least);
    }
    let scale = |points: &Exact| ((points - least) * factor).ceil().to_usize().unwrap_or_default();
    points.iter().map(scale).collect()
}

/// The seats in which a player has played.
#[derive(Clone, Copy, Default)]
struct Seats {
    /// Times in seat 0, less times in seat 1.
    balance: isize,
    last: Option<usize>,
    run: usize,
}

impl Seats {
    fn take(&mut self, seat: usize) {
        self.balance += if seat == 0 { 1 } else { -1 };
        self.run = if self.last == Some(seat) { self.run + 1 } else { 1 };
        self.last = Some(seat);
    }

    /// The seat that evens out the balance, or else the one that they did not have last.
    fn due(self) -> Option<usize> {
        if self.balance == 0 {
            self.last.map(|last| 1 - last)
        } else {
            Some(usize::from(self.balance > 0))
        }
    }

    /// Whether the seat would be the third running or go more than two over, and how unwelcome it is.
    fn cost(self, seat: usize) -> [usize; 2] {
        let mut after = self;
        after.take(seat);
        let grows = after.balance.abs() > self.balance.abs();
        let is_forbidden = after.run > 2 || grows && after.balance.abs() > 2;
        let is_unwelcome = self.due().is_some_and(|due| due != seat);
        [is_forbidden.into(), usize::from(is_unwelcome) * (1 + usize::from(self.balance != 0))]
    }
}

fn seat_costs(first: &Player, second: &Player) -> [usize; 2] {
    let (first, second) = (first.seats.cost(0), second.seats.cost(1));
    [first[0] + second[0], first[1] + second[1]]
}
