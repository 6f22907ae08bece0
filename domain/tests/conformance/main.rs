//! One suite for every game: seeded random games, held to what all games promise and to each
//! game's own invariants.
//!
//! A game joins by implementing [`run::Conformant`] in a module of its own, and one line below.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod dark_arts;
mod extremes;
mod generic;
mod magistrar;
mod numbers;
mod other;
mod run;
mod stupefy;

use duelbook_domain::{Game, games};

macro_rules! suite {
    ($($name:ident: $game:ty,)+) => {
        const COVERED: &[&str] = &[$(<$game>::PROFILE.id),+];
        $(mod $name {
            suite!(@checks $game:
                generic::profile_matches_the_types,
                generic::games_end_and_keep_their_invariants,
                generic::offered_moves_are_accepted,
                generic::misplaced_moves_are_refused_in_a_sentence_and_change_nothing,
                generic::json_round_trips,
                generic::replay_equals_live_state,
                generic::undo_equals_the_shorter_log,
                generic::a_log_and_its_sheet_score_alike,
                numbers::before_during_or_after_a_game_they_give_one_result,
                numbers::what_a_game_needs_is_enough_for_its_result,
                numbers::no_stand_in_shows_unless_it_is_chosen,
                extremes::no_number_or_list_causes_a_panic,
            );
        })+
    };
    (@checks $game:ty: $($module:ident::$check:ident,)+) => {
        $(#[test]
        fn $check() {
            crate::$module::$check::<$game>();
        })+
    };
}

suite! {
    of_stupefy: duelbook_domain::games::stupefy::Stupefy,
    of_magistrar: duelbook_domain::games::magistrar::Magistrar,
    of_dark_arts: duelbook_domain::games::dark_arts::DarkArts,
    of_pads: duelbook_domain::games::other::Other,
}

#[test]
fn every_registered_game_is_covered() {
    for game in games::all() {
        let id = game.profile().id;
        assert!(COVERED.contains(&id), "`{id}` is registered, but not listed in `suite!`");
    }
}

#[test]
fn no_two_schemas_share_a_name() {
    let mut seen = std::collections::BTreeMap::new();
    for (name, schema) in games::all().flat_map(|game| game.schemas().components) {
        let schema = serde_json::to_value(schema).unwrap();
        let first = seen.entry(name.clone()).or_insert_with(|| schema.clone());
        assert_eq!(*first, schema, "two types are named `{name}`; prefix each with its game");
    }
}
