//! Moving winners and losers through a bracket, round by round.

use super::{Fixture, Part, Slot, Source, draw};
use crate::tournament::{
    Entrant, Progress, Round, RoundState, Status, Table, TableState, TableStatus, Tournament,
    same_players,
};

/// How far an entrant has got. Further is greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    stage: usize,
    /// Still in, or the winner of a fixture that leads nowhere.
    unbeaten: bool,
}

impl Tournament {
    pub(in crate::tournament) fn fill_bracket(&self) -> Progress {
        let mut bracket = Filling::new(draw(&self.rules, self.entrants.len()), self.entrants.len());
        let mut rounds = Vec::new();
        for index in 0..=bracket.last_round() {
            let round = self.rounds.get(index);
            let tables = round.map(|round| self.play_round(&mut bracket, round));
            let byes = bracket.pass_byes(index);
            rounds.extend(round.zip(tables).map(|(round, tables)| {
                let mut state = RoundState::new(round, tables, byes);
                // Whoever is away and has no table this round is missed by nobody.
                state.absent.clear();
                state
            }));
        }
        let is_needed = |fixture: &&Fixture| {
            fixture.part != Part::Reset || fixture.slots.iter().all(|slot| slot.entrant().is_some())
        };
        let needed = bracket.fixtures.iter().filter(is_needed).map(|fixture| fixture.round + 1);
        let planned_rounds = needed.fold(rounds.len(), usize::max);
        let Filling { fixtures, reach, .. } = bracket;
        Progress { status: Status::Planned, planned_rounds, rounds, bracket: fixtures, reach }
    }

    /// A table with a game keeps the players of that game. Any other takes whoever gets there now.
    fn play_round(&self, bracket: &mut Filling, round: &Round) -> Vec<TableState> {
        fn played(table: &Table) -> Option<(usize, &[Entrant])> {
            Some((table.fixture?, &table.games.first()?.players))
        }
        for table in &round.tables {
            match played(table) {
                Some((at, players)) if same_players(players, &table.standing) => {
                    bracket.let_stand(at, players);
                }
                _ => {}
            }
        }
        let displaced = |table| played(table).map(|(at, players)| bracket.displaced(at, players));
        let displaced: Vec<_> = round.tables.iter().map(displaced).collect();
        for (at, players) in round.tables.iter().filter_map(played) {
            bracket.hold(at, players);
        }
        let tables = round.tables.iter().zip(displaced).enumerate();
        let states = tables.filter_map(|(number, (table, displaced))| {
            let at = table.fixture?;
            let slots = bracket.fixtures[at].slots;
            let players = slots.iter().filter_map(|slot| slot.entrant()).collect();
            let mut state = if slots.contains(&Slot::Undecided) {
                TableState::unplayed(players, TableStatus::Waiting)
            } else {
                self.judge(round, table, players, self.rules.best_of_at(bracket.fixtures.get(at)))
            };
            bracket.fixtures[at].table = Some(number);
            if round.published && state.status.is_settled() {
                bracket.decide(at, state.winners().first().copied());
            }
            if let Some(displaced) = displaced.filter(|slots| !slots.is_empty()) {
                state.status = TableStatus::Conflict;
                state.displaced = displaced.into_iter().filter_map(Slot::entrant).collect();
            }
            Some(state)
        });
        states.collect()
    }
}

struct Filling {
    fixtures: Vec<Fixture>,
    /// By fixture: the fixture and the side that its winner, then its loser, goes to.
    onward: Vec<[Option<(usize, usize)>; 2]>,
    reach: Vec<Reach>,
}

impl Filling {
    fn new(fixtures: Vec<Fixture>, entrants: usize) -> Self {
        let mut onward = vec![[None; 2]; fixtures.len()];
        for (at, fixture) in fixtures.iter().enumerate() {
            for (side, source) in fixture.sources.into_iter().enumerate() {
                match source {
                    Source::WinnerOf(from) => onward[from][0] = Some((at, side)),
                    Source::LoserOf(from) => onward[from][1] = Some((at, side)),
                    Source::Seed(_) => {}
                }
            }
        }
        Self { fixtures, onward, reach: vec![Reach { stage: 0, unbeaten: true }; entrants] }
    }

    fn last_round(&self) -> usize {
        self.fixtures.iter().map(|fixture| fixture.round).max().unwrap_or_default()
    }

    fn seat(&mut self, (at, side): (usize, usize), slot: Slot) {
        self.fixtures[at].slots[side] = slot;
        if let Slot::Taken(entrant) = slot {
            self.reach[entrant] = Reach { stage: self.fixtures[at].stage, unbeaten: true };
        }
    }

    /// Sends the winner and the loser on. Without a winner, both players are out.
    fn decide(&mut self, at: usize, winner: Option<Entrant>) {
        let Fixture { slots, part, .. } = self.fixtures[at];
        let beaten =
            || slots.iter().filter_map(|slot| slot.entrant()).filter(|&e| Some(e) != winner);
        beaten().for_each(|entrant| self.reach[entrant].unbeaten = false);
        self.fixtures[at].winner = winner;
        let loser = winner.and(beaten().next());
        // A grand final is played again only if its loser, from side 0, had not lost before.
        let is_last = part == Part::GrandFinal && (loser.is_none() || loser != slots[0].entrant());
        for (to, entrant) in self.onward[at].into_iter().zip([winner, loser]) {
            if let Some(to) = to {
                self.seat(to, entrant.filter(|_| !is_last).map_or(Slot::Empty, Slot::Taken));
            }
        }
    }

    /// Sends on, and gives, those who have no opponent in a round because the field is small.
    fn pass_byes(&mut self, round: usize) -> Vec<Entrant> {
        let mut byes = Vec::new();
        for at in 0..self.fixtures.len() {
            let Fixture { slots, is_bye, round: its_round, .. } = self.fixtures[at];
            if is_bye && its_round == round && !slots.contains(&Slot::Undecided) {
                let lone = slots.iter().find_map(|slot| slot.entrant());
                self.decide(at, lone);
                byes.extend(lone);
            }
        }
        byes.sort_unstable();
        byes
    }

    /// The slots of a fixture that are decided, and not for one of these players.
    fn displaced(&self, at: usize, players: &[Entrant]) -> Vec<Slot> {
        let slots =
            self.intruders(at, players).into_iter().map(|(side, _)| self.fixtures[at].slots[side]);
        slots.filter(|slot| *slot != Slot::Undecided).collect()
    }

    /// The players who played in a fixture and do not get there, each with the side that they took.
    fn intruders(&self, at: usize, players: &[Entrant]) -> Vec<(usize, Entrant)> {
        let slots = self.fixtures[at].slots;
        let sides =
            (0..2).filter(|&side| slots[side].entrant().is_none_or(|e| !players.contains(&e)));
        sides.zip(players.iter().copied().filter(|&e| !slots.contains(&Slot::Taken(e)))).collect()
    }

    /// Those who played take the fixture for good, and change places with those who get there now.
    fn let_stand(&mut self, at: usize, players: &[Entrant]) {
        for (side, intruder) in self.intruders(at, players) {
            let displaced = self.fixtures[at].slots[side];
            if let Slot::Taken(entrant) = displaced {
                self.reach[entrant] = self.reach[intruder];
            }
            self.move_in((at, side), intruder, displaced);
        }
    }

    /// Those who played keep the fixture until the owner rules, and play nowhere else meanwhile.
    fn hold(&mut self, at: usize, players: &[Entrant]) {
        for (side, intruder) in self.intruders(at, players) {
            self.move_in((at, side), intruder, Slot::Undecided);
        }
    }

    /// Seats an entrant, and puts `instead` where they were due next.
    fn move_in(&mut self, to: (usize, usize), entrant: Entrant, instead: Slot) {
        let (round, taken) = (self.fixtures[to.0].round, Slot::Taken(entrant));
        let due = self.fixtures.iter().enumerate().find_map(|(at, fixture)| {
            let side = fixture.slots.iter().position(|slot| *slot == taken)?;
            (fixture.round >= round).then_some((at, side))
        });
        if let Some(due) = due {
            self.seat(due, instead);
        }
        self.seat(to, taken);
    }
}
