//! Defence Against the Dark Arts, in both details: no card comes or goes, and the summary of a
//! round accounts for its stun.

use duelbook_domain::games::dark_arts::{
    AlliesReady, Awaiting, DarkArts, Detail, Move, Round, Rules, Setup, State, TableState,
};
use duelbook_domain::{Playout, Terms};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::run::{Conformant, Step, for_games};

impl Conformant for DarkArts {
    const GAMES: u64 = 12;

    fn setup(rng: &mut Rng) -> Setup {
        let detail = if rng.bool() { Detail::Cards } else { Detail::Turns };
        Setup { detail, ..Self::random_setup(&mut |sides| rng.usize(..sides)) }
    }

    fn rules(rng: &mut Rng) -> Rules {
        Rules {
            spaces_to_stun: rng.u32(2..8),
            stuns_to_win: rng.u32(1..4),
            allies_ready: if rng.bool() { AlliesReady::AtOnce } else { AlliesReady::NextTurn },
        }
    }

    fn offered(state: &State, _: &mut Rng) -> Vec<Move> {
        state.answers.iter().map(|answer| answer.r#move.clone()).collect()
    }

    fn add_up(_: &Terms<Self>, rounds: &[Round]) -> Value {
        json!({"round_winners": rounds.iter().map(|round| round.winner).collect::<Value>()})
    }

    fn check_move(terms: &Terms<Self>, step: &Step<Self>, rounds: &[Round]) {
        let (state, rules) = (&step.after, terms.rules());
        for player in &state.seats {
            let won = rounds.iter().filter(|round| round.winner == player.seat);
            assert_eq!(player.stuns, won.count());
            assert!(player.spaces_back <= rules.spaces_to_stun);
        }
        let is_won = state.seats.iter().any(|player| player.stuns == rules.stuns_to_win as usize);
        assert_eq!(state.awaiting == Awaiting::Nothing, is_won);
        for round in rounds.iter().filter(|round| !round.declared) {
            let (pushed, healed) =
                (round.seats[round.winner].pushed, round.seats[round.stunned].healed);
            assert_eq!(pushed - healed, rules.spaces_to_stun);
        }
        if let (Some(before), Some(after)) = (&step.before.table, &state.table) {
            assert_eq!(every_card(before), every_card(after));
        }
    }
}

fn every_card(table: &TableState) -> Vec<&String> {
    let own = table.seats.iter().flat_map(|own| {
        let piles = [&own.deck, &own.deck_top, &own.hand, &own.played, &own.resolved, &own.discard];
        piles.into_iter().flatten().chain(own.allies.iter().map(|ally| &ally.card))
    });
    let decks = [&table.hogwarts_deck.cards, &table.hex_deck.cards];
    let shared = decks.into_iter().chain([&table.classroom, &table.library, &table.banished]);
    let mut cards: Vec<_> = own.chain(shared.flatten()).collect();
    cards.sort();
    cards
}

#[test]
fn even_the_shortest_check_plays_both_details() {
    let mut details = Vec::new();
    for_games::<DarkArts>(3, |run, _| details.push(run.terms.setup().detail));
    assert!(details.contains(&Detail::Turns) && details.contains(&Detail::Cards), "{details:?}");
}
