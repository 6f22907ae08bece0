//! Random histories, written in each layout with varied headers and extra columns. None is read
//! wrongly unasked, and nine proposals in ten are right.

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
fn a_history_in_any_layout_is_never_misread_unasked_and_mostly_proposed_right() {
    for (number, kind) in (0..).zip(KINDS) {
        let mut wrong = Vec::new();
        for seed in number * SHEETS_OF_EACH_KIND..(number + 1) * SHEETS_OF_EACH_KIND {
            let dice = &mut Dice::seeded(seed);
            let played = random_history(dice, kind.most_sides, kind.team);
            let sheet = Sheet::of(&kind, &played, dice).text(dice);
            let played: Vec<Told> =
                played.iter().map(|it| as_played(it, kind.knows_only_winner)).collect();
            let told = |history: History| {
                history.plays.iter().map(|it| as_read(&history, it)).collect::<Vec<_>>()
            };
            match read(sheet.as_bytes(), &Options::default()) {
                Ok(history) => {
                    assert_eq!(told(history), played, "{}, seed {seed}:\n{sheet}", kind.name)
                }
                Err(question) => {
                    let answer = as_proposed(&question, &Options::default());
                    if read(sheet.as_bytes(), &answer).map(told).ok() != Some(played) {
                        wrong.push(format!("{:?}\n{sheet}", answer.readings.first().map(meanings)));
                    }
                }
            }
        }
        let are_few = 10 * wrong.len() as u64 <= SHEETS_OF_EACH_KIND;
        assert!(are_few, "{}: {} are wrong, such as: {}", kind.name, wrong.len(), wrong[0]);
    }
}

#[test]
fn a_column_that_contradicts_the_result_is_never_passed_over_unasked() {
    const SHEETS: u64 = 20;
    for (number, kind) in (0..).zip(KINDS) {
        let mut were_read = 0;
        for seed in number * SHEETS..(number + 1) * SHEETS {
            let dice = &mut Dice::seeded(seed);
            let played = random_history(dice, kind.most_sides, kind.team);
            let mut sheet = Sheet::of(&kind, &played, dice);

            // The club knows its players, says which score wins, and has confirmed the sheet so far.
            let mut club = options(|it| it.scores = "highest".parse().ok());
            club.players.extend(NAMES.map(duelbook_domain::names::loose_key));
            let plain = sheet.text(dice);
            let Ok(history) = confirming(plain.as_bytes(), &club) else { continue };
            club.remembered.extend(history.confirmed);
            were_read += u64::from(read(plain.as_bytes(), &club).is_ok());

            sheet.contradict(&kind, &played, dice);
            let text = sheet.text(dice);
            let asked = read(text.as_bytes(), &club).err().and_then(|it| it.asks_for());
            assert_eq!(asked, Some("reading"), "{}, seed {seed}:\n{text}", kind.name);
        }
        assert!(10 * were_read >= 9 * SHEETS, "{}: {were_read}", kind.name);
    }
}
