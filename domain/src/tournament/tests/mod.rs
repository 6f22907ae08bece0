//! `tie-breaks.json` is the crosstable of Mario Held's *Exercises in Tie-Breaking* (FIDE), with the
//! values that Otto Milvang's TieBreakServer gives under the rules of March 2026. `schedules.json`
//! has that program's Berger tables, and the seeding orders and numbers of games of
//! brackets-manager.
//!
//! Entrants are called by their seed from 1, as in those files.

mod knockout;
mod playouts;
mod refusals;
mod round_robin;
mod seating;
mod swiss;
mod tables;
mod tie_breaks;

use serde_json::Value;

use super::*;
use crate::{Outcome, Score, Side, games};

/// A sixteenth of the real search for tables, which is enough for what is tested here.
const WORK: usize = pairing::mix::WORK / 16;

fn schedules() -> Value {
    serde_json::from_str(include_str!("schedules.json")).unwrap()
}

fn try_event(
    game: &str,
    format: Format,
    entrants: usize,
    change: impl FnOnce(&mut Rules),
) -> Result<Tournament> {
    duelbook_catalogue::install();
    let game = games::find(game).unwrap();
    let mut rules = Rules::usual(format, game.profile(), entrants);
    change(&mut rules);
    let entrants = (1..=entrants).map(|seed| Entry::new(format!("P{seed}"))).collect();
    Tournament::new(game, rules, entrants, 1)
}

fn event(format: Format, entrants: usize, change: impl FnOnce(&mut Rules)) -> Tournament {
    try_event("other", format, entrants, change).unwrap()
}

/// A finished game in which each player is a side, with these ranks and ten points for each.
fn game(players: &[Entrant], ranks: &[usize]) -> TableGame {
    let side = |(seat, &rank): (usize, &usize)| Side {
        name: String::new(),
        seats: vec![seat],
        rank,
        score: Some(Score(10.0 * rank as f64)),
        house: None,
        lines: Vec::new(),
    };
    let sides = ranks.iter().enumerate().map(side).collect();
    TableGame::new(players.to_vec(), Some(&Outcome { sides, assumed: Vec::new() }))
}

fn seeds(entrants: &[Entrant]) -> Vec<usize> {
    entrants.iter().map(|entrant| entrant + 1).collect()
}

impl Tournament {
    /// Pairs and publishes the next round.
    fn next_with(&mut self, wishes: &Wishes) -> RoundState {
        self.pair_within(wishes, WORK).unwrap();
        self.publish(self.rounds.len() - 1).unwrap();
        self.last()
    }

    fn next(&mut self) -> RoundState {
        self.next_with(&Wishes::default())
    }

    fn last(&self) -> RoundState {
        self.progress().rounds.pop().unwrap()
    }

    fn table(&self, round: usize, table: usize) -> TableState {
        self.progress().rounds[round].tables[table].clone()
    }

    /// Enters a game with these ranks by seat.
    fn play(&mut self, round: usize, table: usize, ranks: &[usize]) {
        let players = self.table(round, table).present();
        self.admit(round, table, &players, None).unwrap();
        self.rounds[round].tables[table].games.push(game(&players, ranks));
    }

    /// Gives a table's first game other ranks.
    fn correct(&mut self, round: usize, table: usize, ranks: &[usize]) {
        let first = &mut self.rounds[round].tables[table].games[0];
        *first = game(&first.players, ranks);
    }

    /// Plays one game at each open table of the last round.
    fn play_all(&mut self, mut ranks: impl FnMut(&[Entrant]) -> Vec<usize>) {
        let (states, round) = (self.last().tables, self.rounds.last_mut().unwrap());
        for (table, state) in round.tables.iter_mut().zip(states) {
            if state.status == TableStatus::Open {
                table.games.push(game(&state.present(), &ranks(&state.present())));
            }
        }
    }

    fn favourites_win(&mut self) {
        self.play_all(crate::outcome::shared_ranks);
    }

    fn status(&self) -> Status {
        self.progress().status
    }

    fn rows(&self) -> Vec<Row> {
        self.standings(&self.progress())
    }

    /// By seed.
    fn each<T>(&self, of: impl Fn(&Row) -> T) -> Vec<T> {
        let mut rows = self.rows();
        rows.sort_by_key(|row| row.entrant);
        rows.iter().map(of).collect()
    }
}

impl RoundState {
    /// "1-4 2-3".
    fn written(&self) -> String {
        let table = |table: &TableState| {
            seeds(&table.players).iter().map(usize::to_string).collect::<Vec<_>>().join("-")
        };
        self.tables.iter().map(table).collect::<Vec<_>>().join(" ")
    }
}

/// Wins, draws and losses as 40, 20 and 40 in a hundred.
fn random_duel(dice: &mut fastrand::Rng) -> Vec<usize> {
    [[1, 2], [1, 2], [1, 1], [2, 1], [2, 1]][dice.usize(..5)].to_vec()
}
