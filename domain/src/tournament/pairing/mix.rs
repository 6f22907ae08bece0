//! Tables at which people meet as seldom as possible: a tabu search over all rounds together.

use std::cmp::Ordering;

use super::Meetings;
use super::short_tables::ShortTables;
use super::tables::cut;
use crate::Dice;
use crate::tournament::{Entrant, Lot};

/// How many pairs of players a search may look at. It is a count and not a time, so that every
/// machine finds the same tables.
pub const WORK: usize = 50_000_000;

/// About how many pairs one step looks at, however large the field.
const WORK_OF_A_STEP: usize = 6_000;

/// After this many steps for each seat with no improvement, the search ends.
const PATIENCE: usize = 50;

/// A player who has moved stays put in that round for up to this many steps.
const TABU_STEPS: usize = 6;

/// What a step away from evenly shared short tables costs, where a pair's second meeting costs 1.
const UNEVEN: i64 = 2;

/// The tables of each round.
type Rounds = Vec<Vec<Vec<Entrant>>>;

/// Swaps players between the tables of a round, to lower the sum over all pairs of (meetings − 1)³.
/// The cube makes one pair's third meeting worse than the second of several.
///
/// With `short`, which has counted these rounds, the short tables stay as evenly shared as they
/// were. The search may pass through tables that are not so, at a cost.
pub fn improve(
    rounds: Rounds,
    mut meetings: Meetings,
    short: Option<ShortTables>,
    lot: &mut Lot,
    work: usize,
) -> Rounds {
    rounds.iter().flatten().for_each(|table| meetings.add(table, 1));
    let mut search = Search::new(&rounds, meetings, short);
    let mut best = search.players.clone();
    let (mut cost, mut least, mut improved_at) = (0, 0, 0);
    for step in 1.. {
        if search.work >= work || step - improved_at > PATIENCE * best.len() {
            break;
        }
        let troubled = search.troubled(lot);
        if troubled.is_empty() {
            break;
        }
        let Some((change, one, other)) = search.best_swap(&troubled, step, least - cost, lot)
        else {
            continue;
        };
        search.swap(one, other);
        for seat in [one, other] {
            search.free_at[seat] = step + 2 + lot.roll(TABU_STEPS);
        }
        cost += change;
        if cost < least && search.unevenness <= 0 {
            (least, improved_at) = (cost, step);
            best.copy_from_slice(&search.players);
        }
    }
    let mut rest = best.as_slice();
    let cut_round = |tables: &Vec<Vec<Entrant>>| {
        let sizes: Vec<usize> = tables.iter().map(Vec::len).collect();
        cut(rest.split_off(..sizes.iter().sum()).unwrap_or_default(), &sizes)
    };
    rounds.iter().map(cut_round).collect()
}

/// The seats of all rounds in one row, table after table.
struct Search {
    players: Vec<Entrant>,
    /// By seat: where its table starts and ends.
    tables: Vec<(usize, usize)>,
    /// By seat: where its round starts and ends, if that has another table to move to.
    rounds: Vec<Option<(usize, usize)>>,
    /// By seat: the step from which its player may move again.
    free_at: Vec<usize>,
    meetings: Meetings,
    short: Option<ShortTables>,
    /// How much less evenly the short tables are shared than at the start.
    unevenness: i64,
    work: usize,
}

/// What a pair's next meeting adds to the cost, when it has met so often.
fn next_meeting(met: u16) -> i64 {
    let met = i64::from(met);
    if met == 0 { 0 } else { 3 * met * (met - 1) + 1 }
}

impl Search {
    fn new(planned: &Rounds, meetings: Meetings, short: Option<ShortTables>) -> Self {
        let (mut players, mut tables, mut rounds) = (Vec::new(), Vec::new(), Vec::new());
        for round in planned {
            let start = players.len();
            for table in round {
                let seats = (players.len(), players.len() + table.len());
                players.extend(table);
                tables.resize(players.len(), seats);
            }
            rounds.resize(players.len(), (round.len() > 1).then_some((start, players.len())));
        }
        let free_at = vec![0; players.len()];
        Self { players, tables, rounds, free_at, meetings, short, unevenness: 0, work: 0 }
    }

    fn met(&self, player: Entrant) -> &[u16] {
        &self.meetings.counts[player * self.meetings.entrants..][..self.meetings.entrants]
    }

    /// What the cost falls by if the player in this seat leaves the table.
    fn leaving(&self, seat: usize) -> i64 {
        let ((start, end), met) = (self.tables[seat], self.met(self.players[seat]));
        self.players[start..end]
            .iter()
            .map(|&other| next_meeting(met[other].saturating_sub(1)))
            .sum()
    }

    /// As many seats as one step can weigh, of those whose player meets someone again. While the
    /// short tables are shared unevenly, any seat may be the one to mend that.
    fn troubled(&mut self, lot: &mut Lot) -> Vec<usize> {
        let (seats, mut budget, mut troubled) = (self.players.len(), WORK_OF_A_STEP, Vec::new());
        let first = lot.roll(seats.max(1));
        for seat in (first..seats).chain(0..first) {
            let size = self.size_at(seat);
            self.work += size;
            let is_troubled = self.unevenness > 0 || self.leaving(seat) > 0;
            let Some((start, end)) = self.rounds[seat].filter(|_| is_troubled) else { continue };
            troubled.push(seat);
            let work = 3 * size * (end - start);
            self.work += work;
            let Some(left) = budget.checked_sub(work) else { break };
            budget = left;
        }
        troubled
    }

    /// The change in cost and the two seats. A player who has just moved is moved again only for a
    /// change below `record`.
    fn best_swap(
        &self,
        troubled: &[usize],
        step: usize,
        record: i64,
        lot: &mut Lot,
    ) -> Option<(i64, usize, usize)> {
        let (mut best, mut ties) = (None::<(i64, usize, usize)>, 0);
        for &one in troubled {
            let (start, end) = self.rounds[one]?;
            let (own, leaving) = (self.tables[one], self.leaving(one));
            for other in (start..own.0).chain(own.1..end) {
                let change = self.joining(one, other) + self.joining(other, one)
                    - leaving
                    - self.leaving(other)
                    + UNEVEN * self.unevenness_of_swap(one, other);
                let is_tabu = self.free_at[one] > step || self.free_at[other] > step;
                if is_tabu && change >= record || best.is_some_and(|best| change > best.0) {
                    continue;
                }
                ties = if best.is_some_and(|best| change == best.0) { ties + 1 } else { 1 };
                if lot.roll(ties) == 0 {
                    best = Some((change, one, other));
                }
            }
        }
        best
    }

    /// What the cost rises by if the player in one seat takes another.
    fn joining(&self, from: usize, to: usize) -> i64 {
        let ((start, end), met) = (self.tables[to], self.met(self.players[from]));
        let all: i64 = self.players[start..end].iter().map(|&other| next_meeting(met[other])).sum();
        all - next_meeting(met[self.players[to]])
    }

    fn size_at(&self, seat: usize) -> usize {
        self.tables[seat].1 - self.tables[seat].0
    }

    /// Who leaves a short table by this swap, and who comes to it.
    fn at_short_table(&self, one: usize, other: usize) -> Option<(Entrant, Entrant)> {
        match self.size_at(one).cmp(&self.size_at(other)) {
            Ordering::Less => Some((self.players[one], self.players[other])),
            Ordering::Equal => None,
            Ordering::Greater => Some((self.players[other], self.players[one])),
        }
    }

    fn unevenness_of_swap(&self, one: usize, other: usize) -> i64 {
        let swap = self.short.as_ref().zip(self.at_short_table(one, other));
        swap.map_or(0, |(short, (leaving, coming))| short.cost_of_handing_over(leaving, coming))
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.unevenness += self.unevenness_of_swap(one, other);
        if let Some(((leaving, coming), short)) =
            self.at_short_table(one, other).zip(self.short.as_mut())
        {
            short.hand_over(leaving, coming);
        }
        self.count(one, -1);
        self.count(other, -1);
        self.players.swap(one, other);
        self.count(one, 1);
        self.count(other, 1);
    }

    fn count(&mut self, seat: usize, change: i16) {
        let ((start, end), player) = (self.tables[seat], self.players[seat]);
        let Meetings { entrants, counts } = &mut self.meetings;
        for &other in self.players[start..end].iter().filter(|&&other| other != player) {
            for at in [player * *entrants + other, other * *entrants + player] {
                counts[at] = counts[at].saturating_add_signed(change);
            }
        }
    }
}
