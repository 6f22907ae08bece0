//! Seeded random games, card by card. `DARK_ARTS_GAMES` sets how many.

use std::collections::BTreeSet;

use serde_json::json;

use super::scene::places;
use crate::games::dark_arts::{
    Awaiting, CardType, DarkArts, Detail, Group, Move, Rules, Setup, State,
};
use crate::games::dark_arts::{cards::Card, designs};
use crate::{Log, Playout, Terms};

#[derive(Default)]
struct Run {
    /// The number of moves of each game that reached its last stun by offered answers alone.
    lengths: Vec<usize>,
    played: BTreeSet<String>,
    largest_position: usize,
}

#[test]
fn random_games_keep_every_card_and_reach_the_third_stun() {
    let games = std::env::var("DARK_ARTS_GAMES").map_or(40, |games| games.parse().unwrap());
    let mut run = Run::default();
    (0..games).for_each(|seed| run.play(seed));

    run.lengths.sort_unstable();
    let (ended, lengths) = (run.lengths.len(), &run.lengths);
    println!(
        "{ended} of {games} games ended; moves: median {}, longest {}; largest position {} bytes",
        lengths[ended / 2],
        lengths[ended - 1],
        run.largest_position
    );
    assert!(ended as u64 * 100 >= games * 99);
    assert!(run.largest_position < 8_000);
    let unplayed = designs().iter().filter(|design| !run.played.contains(&design.id));
    assert_eq!(unplayed.map(|design| &design.id).collect::<Vec<_>>(), [""; 0]);
}

fn codes(warnings: Vec<crate::Warning>) -> Vec<String> {
    warnings.into_iter().map(|warning| warning.code).collect()
}

/// An offered move warns only if it ends the turn while an attack or a heal is offered too.
fn warnings_due(made: &Move, state: &State) -> Vec<&'static str> {
    let passed_over = state.answers.iter().filter(|answer| {
        matches!(
            (made, &answer.r#move),
            (Move::EndTurn { .. }, Move::Attack { .. } | Move::Heal { .. })
        )
    });
    passed_over.map(|_| "unspent_tokens").collect()
}

impl Run {
    fn play(&mut self, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut dice = |sides| rng.usize(..sides);
        let setup = Setup { detail: Detail::Cards, ..DarkArts::random_setup(&mut dice) };
        let in_the_box = cards_of(&setup);
        let terms = Terms::<DarkArts>::new(setup, Rules::default(), [].into()).unwrap();
        let mut log = Log::start(&terms);
        let mut state = log.state();
        while log.ending().is_none() {
            assert!(!state.answers.is_empty(), "seed {seed}: no way on");
            let next = DarkArts::random_move(&terms, log.position(), &mut dice);
            if matches!(next, Move::DeclareRound { .. }) {
                return;
            }
            assert!(is_offered(&next, &state), "seed {seed}: {next:?}");
            // Any other answer would have been accepted too.
            let other = state.answers[dice(state.answers.len())].r#move.clone();
            let expected = warnings_due(&other, &state);
            let tried = Log::resume(&terms, log.position().clone(), 0).play(&[other]);
            assert_eq!(codes(tried.unwrap().warnings), expected, "seed {seed}");

            let progress = log.play(std::slice::from_ref(&next)).unwrap();
            assert_eq!(codes(progress.warnings), warnings_due(&next, &state), "seed {seed}");
            state = log.state();
            assert_eq!(cards_in(&state), in_the_box, "seed {seed}: {next:?}");
            self.note(&next, &state);
            if log.move_count().is_multiple_of(50) {
                let size = json!(log.position()).to_string().len();
                self.largest_position = self.largest_position.max(size);
            }
        }
        self.lengths.push(log.move_count());
    }

    /// An ally counts once it is used, and a hex once it is resolved or has banished itself.
    fn note(&mut self, made: &Move, state: &State) {
        let table = state.table.as_ref().unwrap();
        let is = |id: &String, kind| Card::find(id).unwrap().is(kind);
        match made {
            Move::UseAlly { card, .. } => self.played.extend([card.clone()]),
            Move::Play { cards, .. } => {
                self.played.extend(cards.iter().filter(|id| !is(id, CardType::Ally)).cloned());
            }
            _ => {}
        }
        self.played.extend(table.seats.iter().flat_map(|piles| piles.resolved.clone()));
        let limits = table.turn.iter().flat_map(|turn| &turn.limits);
        self.played.extend(limits.map(|limit| limit.card.clone()));
    }
}

fn is_offered(next: &Move, state: &State) -> bool {
    let is_answer = |next: &Move| state.answers.iter().any(|answer| answer.r#move == *next);
    match (next, &state.awaiting) {
        (Move::Chance { cards }, Awaiting::Chance { count, .. }) => {
            let singly = |card: &String| Move::Chance { cards: vec![card.clone()] };
            cards.len() == *count && cards.iter().all(|card| is_answer(&singly(card)))
        }
        _ => is_answer(next),
    }
}

/// Everything in the box but the pets that nobody picked.
fn cards_of(setup: &Setup) -> Vec<String> {
    let is_pet = |group, kind| (group, kind) == (Group::Starter, CardType::Ally);
    let others = designs().iter().filter(|design| !is_pet(design.group, design.kind));
    let others = others.flat_map(|design| vec![design.id.clone(); design.copies as usize]);
    let pets = setup.seats.iter().map(|picks| <&str>::from(picks.pet.unwrap()).to_owned());
    let mut cards: Vec<_> = others.chain(pets).collect();
    cards.sort_unstable();
    assert_eq!(cards.len(), 129 + 31 + 2 * 10);
    cards
}

fn cards_in(state: &State) -> Vec<String> {
    let mut cards = places(state);
    cards.iter_mut().for_each(|place| place.truncate(place.find(':').unwrap()));
    cards.sort();
    cards
}
