use std::collections::BTreeMap;
use std::hash::Hash;

use serde::Serialize;
use utoipa::ToSchema;

use super::exact::quotient;
use super::rating::Ratings;
use super::results::{Entry, Roster};
use super::{Finish, Rating, Seating, WinLoss};
use crate::Figure;

/// Follows one player through a club's matches. It needs them all, and in order, since a rating
/// depends on those of the opponents. `G` tells games apart, and `M` matches.
#[derive(Debug)]
pub struct Career<P, G, M> {
    player: P,
    roster: Roster<P>,
    ratings: Ratings,
    entries: Vec<Entry>,
    meetings: BTreeMap<usize, Meetings>,
    statistics: Statistics<P, G, M>,
}

/// What there is to know of a match beside its seats.
#[derive(Debug)]
pub struct Occasion<G, M> {
    pub game: G,
    pub mark: M,
    /// Of any seats. Those of the other players are passed over.
    pub figures: Vec<Figure>,
}

/// One player's matches, summed up.
#[derive(Debug, Clone, PartialEq)]
pub struct Statistics<P, G, M> {
    pub record: WinLoss,
    pub games: BTreeMap<G, GameRecord>,
    /// The rating after each of the player's matches.
    pub ratings: Vec<(M, Rating)>,
    pub streaks: Streaks,
    /// In the order in which they first played in the club.
    pub opponents: Vec<(P, Meetings)>,
}

/// One player's matches of one game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameRecord {
    pub record: WinLoss,
    /// By the figure's name.
    pub figures: BTreeMap<String, FigureSum>,
}

/// One kind of [`Figure`], over the matches that have it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FigureSum {
    pub matches: u32,
    pub total: i128,
    pub highest: i64,
}

impl FigureSum {
    pub fn mean(&self) -> f64 {
        quotient(self.total, self.matches.max(1))
    }
}

/// Runs of matches in a row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Streaks {
    /// The run that the latest match belongs to. Null before the first match.
    #[schema(required)]
    pub current: Option<Streak>,
    /// The most wins in a row. A draw ends a run.
    pub longest_winning: u32,
    /// The most losses in a row.
    pub longest_losing: u32,
}

/// Matches in a row that ended the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Streak {
    pub result: Finish,
    pub length: u32,
}

/// How often a player was ranked above, level with and below one opponent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Meetings {
    pub above: u32,
    pub level: u32,
    pub below: u32,
}

impl<P: Copy + Eq + Hash, G: Ord, M> Career<P, G, M> {
    pub fn new(player: P) -> Self {
        Self {
            player,
            roster: Roster::default(),
            ratings: Ratings::default(),
            entries: Vec::new(),
            meetings: BTreeMap::new(),
            statistics: Statistics {
                record: WinLoss::default(),
                games: BTreeMap::new(),
                ratings: Vec::new(),
                streaks: Streaks::default(),
                opponents: Vec::new(),
            },
        }
    }

    /// Adds the club's next match, whose `seats` are in seat order. `occasion` is called only if
    /// the match counts and the player sat in it.
    pub fn add(&mut self, seats: &[Seating<P>], occasion: impl FnOnce() -> Occasion<G, M>) {
        self.entries.clear();
        let Some(contest) = self.roster.seat(seats, &mut self.entries) else { return };
        self.ratings.rate(contest);
        let Some(seat) = seats.iter().position(|seat| seat.player == Some(self.player)) else {
            return;
        };
        let (own, occasion, statistics) = (seats[seat], occasion(), &mut self.statistics);
        let finish = contest.finish(own.rank);
        statistics.record.add(finish);
        statistics.streaks.add(finish);
        let figures = occasion.figures.into_iter().filter(|figure| figure.seat == seat);
        statistics.games.entry(occasion.game).or_default().add(finish, figures);
        let mut rating = None;
        for entry in contest.0 {
            let Some(number) = entry.player() else { continue };
            if self.roster.players[number] == self.player {
                rating = Some(self.ratings.of(number));
            } else if entry.side != own.side {
                self.meetings.entry(number).or_default().add(own.rank, entry.rank);
            }
        }
        statistics.ratings.extend(rating.map(|rating| (occasion.mark, rating)));
    }

    pub fn statistics(self) -> Statistics<P, G, M> {
        let met = self.meetings.into_iter();
        let opponents = met.map(|(number, met)| (self.roster.players[number], met)).collect();
        Statistics { opponents, ..self.statistics }
    }
}

impl GameRecord {
    fn add(&mut self, finish: Finish, figures: impl Iterator<Item = Figure>) {
        self.record.add(finish);
        for Figure { name, value, .. } in figures {
            let first = FigureSum { matches: 0, total: 0, highest: value };
            let sum = self.figures.entry(name).or_insert(first);
            sum.matches += 1;
            sum.total += i128::from(value);
            sum.highest = sum.highest.max(value);
        }
    }
}

impl Streaks {
    fn add(&mut self, result: Finish) {
        let so_far = self.current.filter(|streak| streak.result == result);
        let length = so_far.map_or(1, |streak| streak.length + 1);
        self.current = Some(Streak { result, length });
        match result {
            Finish::Won => self.longest_winning = self.longest_winning.max(length),
            Finish::Lost => self.longest_losing = self.longest_losing.max(length),
            Finish::Drawn => {}
        }
    }
}

impl Meetings {
    fn add(&mut self, own_rank: u8, their_rank: u8) {
        self.above += u32::from(own_rank < their_rank);
        self.level += u32::from(own_rank == their_rank);
        self.below += u32::from(own_rank > their_rank);
    }
}
