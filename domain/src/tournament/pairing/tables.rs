//! A round of tables of three or more.

use serde::{Deserialize, Serialize};

use super::short_tables::ShortTables;
use super::{Meetings, byes_so_far, mix};
use crate::tournament::{Entrant, Lot, Pairing, Progress, Round, Table, Tournament};

/// The tables that `mix` has chosen for the rounds to come. It holds while the same people turn up
/// and nothing is changed by hand. An empty one is always safe: it is then made afresh.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    /// Who it was made for.
    field: Vec<Entrant>,
    /// The tables of every round, also of those that had been paired by then.
    rounds: Vec<Vec<Vec<Entrant>>>,
    /// The index of the first round that was planned for the whole field.
    first: usize,
}

/// The sizes of the fewest tables of `least` to `most` players, largest first. If not everyone
/// can be seated so, all tables are full and the rest sit out.
pub fn sizes(players: usize, least: usize, most: usize) -> Vec<usize> {
    let tables = players.div_ceil(most);
    if players < tables * least {
        return vec![most; players / most];
    }
    (0..tables).map(|table| (players + tables - 1 - table) / tables).collect()
}

/// Cuts a list into tables of these sizes.
pub fn cut(mut players: &[Entrant], sizes: &[usize]) -> Vec<Vec<Entrant>> {
    sizes.iter().filter_map(|&size| players.split_off(..size)).map(<[_]>::to_vec).collect()
}

/// Seats those whom the round has yet to place, and gives the new plan if it made one.
pub fn fill(
    tournament: &Tournament,
    progress: &Progress,
    round: &mut Round,
    work: usize,
) -> Option<Plan> {
    let mut players = tournament.unplaced(round);
    let (index, mut plan) = (tournament.rounds.len(), None);
    let tables = if tournament.rules.pairing == Some(Pairing::ByPoints) {
        let ranked = tournament.standings(progress).into_iter().map(|row| row.entrant);
        players = ranked.filter(|entrant| players.contains(entrant)).collect();
        let sizes = sit_out(tournament, &mut players, &mut byes_so_far(tournament));
        cut(&players, &ShortTables::of(tournament).order_for_neighbours(&players, &sizes))
    } else if tournament.plan.holds(tournament, &players) {
        tournament.plan.rounds[index].clone()
    } else {
        let made = plan.insert(Plan::make(tournament, round, players, work));
        made.rounds[index][round.tables.len()..].to_vec()
    };
    round.tables.extend(tables.into_iter().map(Table::of));
    round.byes.extend(tournament.unplaced(round));
    plan
}

/// Takes out those who must sit out, and gives the sizes of the tables for the rest. Those with the
/// fewest byes sit out, the last in the list first.
fn sit_out(tournament: &Tournament, players: &mut Vec<Entrant>, byes: &mut [usize]) -> Vec<usize> {
    let least = tournament.rules.smallest_table(tournament.game.profile());
    let sizes = sizes(players.len(), least, tournament.rules.table_size);
    for _ in sizes.iter().sum()..players.len() {
        let fewest = (0..players.len()).rev().min_by_key(|&at| byes[players[at]]);
        fewest.into_iter().for_each(|at| byes[players.remove(at)] += 1);
    }
    sizes
}

fn players_of(round: &Round) -> Vec<Vec<Entrant>> {
    round.tables.iter().map(|table| table.players.clone()).collect()
}

impl Plan {
    fn holds(&self, tournament: &Tournament, players: &[Entrant]) -> bool {
        let paired = &tournament.rounds;
        self.field == players
            && self.field == tournament.active()
            && self.first <= paired.len()
            && Some(self.rounds.len()) == tournament.rules.rounds
            && paired.iter().zip(&self.rounds).all(|(round, planned)| players_of(round) == *planned)
    }

    /// Plans the rest of `round` for `players`, and all later rounds for the whole field.
    fn make(tournament: &Tournament, round: &Round, players: Vec<Entrant>, work: usize) -> Self {
        let (index, field) = (tournament.rounds.len(), tournament.active());
        let first = index + usize::from(players != field);
        let mut lot = Lot::for_round(tournament.seed, index);
        let mut byes = byes_so_far(tournament);
        round.byes.iter().for_each(|&entrant| byes[entrant] += 1);
        let mut meetings = Meetings::of(tournament);
        round.tables.iter().for_each(|table| meetings.add(&table.players, 1));
        let later =
            std::iter::repeat_n(field.clone(), tournament.rules.rounds.unwrap_or(1) - index - 1);
        let mut short = ShortTables::of(tournament);
        let draw = |mut players: Vec<Entrant>| {
            lot.shuffle(&mut players);
            let sizes = sit_out(tournament, &mut players, &mut byes);
            short.deal(players, &sizes)
        };
        let drawn = std::iter::once(players).chain(later).map(draw).collect();
        let mut planned = mix::improve(drawn, meetings, Some(short), &mut lot, work);
        planned[0].splice(..0, players_of(round));
        let rounds = tournament.rounds.iter().map(players_of).chain(planned).collect();
        Self { field, rounds, first }
    }
}
