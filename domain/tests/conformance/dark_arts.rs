//! Defence Against the Dark Arts: each finished round is one stun.

use duelbook_domain::Terms;
use duelbook_domain::games::dark_arts::{DarkArts, Move, Round, State};
use fastrand::Rng;

use crate::run::{Conformant, Step};

impl Conformant for DarkArts {
    fn offered(state: &State, _: &mut Rng) -> Vec<Move> {
        state.answers.iter().map(|answer| answer.r#move.clone()).collect()
    }

    fn check_move(_: &Terms<Self>, step: &Step<Self>, rounds: &[Round]) {
        assert_eq!(step.after.seats.iter().map(|seat| seat.stuns).sum::<usize>(), rounds.len());
    }
}
