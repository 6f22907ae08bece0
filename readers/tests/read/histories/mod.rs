//! Random histories, written in each layout with varied headers and extra columns. Each is read
//! right or refused, never wrong.

mod writing;

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};
use proptest::test_runner::{RngAlgorithm, TestRng};

use self::writing::{KINDS, Sheet};
use crate::*;

const SHEETS_OF_EACH_KIND: u64 = 60;
const NAMES: [&str; 9] =
    ["Ines", "Pavel", "Runa", "Jörg", "D'Arcy", "Mary Ann", "ben77", "Łucja", "Max"];

pub struct Dice(TestRng);

impl Dice {
    fn seeded(seed: u64) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        proptest::prelude::Rng::next_u32(&mut self.0) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// `count` different ones.
    pub fn draw<T: Copy>(&mut self, choices: &[T], count: usize) -> Vec<T> {
        let mut left = choices.to_vec();
        (0..count).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }
}

/// A match as it was played. No two sides have the same score.
pub struct Match {
    pub date: NaiveDate,
    pub game: &'static str,
    pub sides: Vec<(Vec<&'static str>, usize)>,
}

impl Match {
    pub fn rank(&self, score: usize) -> usize {
        1 + self.sides.iter().filter(|(_, other)| *other > score).count()
    }

    /// The sides from the winner down.
    pub fn in_order(&self) -> Vec<&(Vec<&'static str>, usize)> {
        let mut sides: Vec<_> = self.sides.iter().collect();
        sides.sort_by_key(|(_, score)| self.rank(*score));
        sides
    }
}

fn random_history(dice: &mut Dice, most_sides: usize, team: usize) -> Vec<Match> {
    let size = 4 + dice.below(4);
    let club = dice.draw(&NAMES, size);
    let mut date = NaiveDate::from_ymd_opt(2026, 1, 13).expect("a date");
    let scores: Vec<usize> = (10..120).collect();
    let matches = (0..6 + dice.below(20)).map(|_| {
        date = date + Days::new(dice.pick(&[0, 0, 7]));
        let count = 2 + dice.below(most_sides - 1);
        let (seated, scores) = (dice.draw(&club, count * team), dice.draw(&scores, count));
        let sides = seated.chunks(team).map(<[_]>::to_vec).zip(scores).collect();
        Match { date, game: dice.pick(&["Azul", "Ra", "7 Wonders"]), sides }
    });
    matches.collect()
}

/// A match's date, game, and each player's rank and team-mates.
type Told = (NaiveDate, String, BTreeMap<String, (usize, usize)>);

fn as_played(played: &Match, knows_only_winner: bool) -> Told {
    let players = played.sides.iter().flat_map(|(names, score)| {
        let rank = played.rank(*score).min(if knows_only_winner { 2 } else { usize::MAX });
        names.iter().map(move |name| (name.to_string(), (rank, names.len())))
    });
    (played.date, played.game.into(), players.collect())
}

fn as_read(history: &History, play: &Play) -> Told {
    let players = play.placings.iter().flat_map(|side| {
        let name = |seat: usize| {
            play.seats[seat].map_or("guest".into(), |it| history.people[it].name.clone())
        };
        let told = (side.rank.filter(|_| play.counts).unwrap_or(0) as usize, side.seats.len());
        side.seats.iter().map(move |seat| (name(*seat), told))
    });
    (play.played_on, play.title.clone(), players.collect())
}

#[test]
fn a_history_in_any_layout_is_read_right_or_refused() {
    for (number, kind) in (0..).zip(KINDS) {
        let mut refusals = Vec::new();
        for seed in number * SHEETS_OF_EACH_KIND..(number + 1) * SHEETS_OF_EACH_KIND {
            let dice = &mut Dice::seeded(seed);
            let played = random_history(dice, kind.most_sides, kind.team);
            let sheet = Sheet::of(&kind, &played, dice).text(dice);
            match read(sheet.as_bytes(), &Options::default()) {
                Err(refusal) => refusals.push(format!("{refusal}\n{sheet}")),
                Ok(history) => {
                    let read: Vec<Told> =
                        history.plays.iter().map(|it| as_read(&history, it)).collect();
                    let played: Vec<Told> =
                        played.iter().map(|it| as_played(it, kind.knows_only_winner)).collect();
                    assert_eq!(
                        read, played,
                        "{}, seed {seed}: {:?}\n{sheet}",
                        kind.name, history.skipped
                    );
                }
            }
        }
        // Refusing every sheet would pass the check above.
        let are_few = 3 * refusals.len() as u64 <= SHEETS_OF_EACH_KIND;
        assert!(are_few, "{}: {} refused, such as: {}", kind.name, refusals.len(), refusals[0]);
    }
}
