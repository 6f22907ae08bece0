//! Runs the cases of `designs.txt`.

use duelbook_messages::Message;
use serde_json::json;

use super::scene::{Scene, places};
use crate::games::dark_arts::cards::Card;
use crate::games::dark_arts::player::Player;
use crate::games::dark_arts::{CardType, State, Zone, designs};

/// The design, what is given, the moves, and all that changes.
fn cases() -> impl Iterator<Item = [&'static str; 4]> {
    let lines = include_str!("designs.txt").lines();
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn each_design_does_what_the_card_list_says() {
    for [design, given, moves, changes] in cases() {
        println!("{design} | {given} | {moves}");
        let mut scene = Scene::unsettled(json!({}), given);
        let mut expected = places(&scene.state());
        let plays = moves.split_whitespace().filter_map(|step| step.strip_prefix('+'));
        for id in plays.flat_map(|ids| ids.split(',')) {
            let card = Card::find(id).unwrap();
            scene.position.table.as_mut().unwrap().put(Player::BOTH[0], Zone::Hand, card);
            let place = if card.is(CardType::Ally) { "allies" } else { "played" };
            expected.push(format!("{id}:{place}"));
        }
        changes.split_whitespace().for_each(|change| apply(change, &mut expected));

        scene.settle();
        assert!(scene.then(moves).awaits_action(), "{}", scene.at("/prompt"));
        let mut found = [places(&scene.state()), facts(&scene.state())].concat();
        expected.retain(|fact| !take(fact, &mut found));
        assert!(expected.is_empty() && found.is_empty(), "missing {expected:?}, found {found:?}");
        assert_eq!(scene.warnings, [""; 0]);
    }
}

#[test]
fn every_design_has_cases_for_its_effect_its_house_line_and_its_discard() {
    for design in designs() {
        let own: Vec<_> = cases().filter(|case| case[0] == design.id).collect();
        assert!(!own.is_empty(), "{}", design.id);
        if let (Some(house), Some(_)) = (design.house, &design.house_effect) {
            let is_of_house =
                |case: &&[&str; 4]| case[1].contains(&format!("house={}", house.id()));
            let with_line = own.iter().filter(is_of_house).count();
            assert!((1..own.len()).contains(&with_line), "{}", design.id);
        }
        let discarded = format!("{}:opp.hand>opp.discard", design.id);
        let is_discarded = own.iter().any(|case| case[3].contains(&discarded));
        assert!(design.on_discard.is_none() || is_discarded, "{}", design.id);
    }
}

#[test]
fn an_ally_whose_condition_just_fails_does_nothing_and_is_not_offered() {
    let two_spells = ("hand=alohomora,alohomora,wand", "+alohomora,alohomora,wand");
    let no_item = ("hand=aguamenti opp.allies=cat", "+aguamenti");
    let no_health = ("hand=wand,alohomora", "+wand,alohomora");
    for (allies, (given, moves)) in [
        ("cat hermione_granger harry_potter", two_spells),
        ("neville_longbottom luna_lovegood ron_weasley draco_malfoy ernie_macmillan", no_item),
        ("remus_lupin cedric_diggory rubeus_hagrid mad_eye_moody nymphadora_tonks", no_health),
        ("filius_flitwick", ("hand=wand", "")),
        ("owl gilderoy_lockhart ginny_weasley", ("deck=", "")),
    ] {
        for ally in allies.split(' ') {
            let mut scene = Scene::new(&format!("{given} allies={ally}"));
            assert_eq!(scene.then(moves).refusal(format!("@{ally}")).0, "condition_not_met");
            assert!(!scene.at("/answers").to_string().contains("use_ally"), "{ally}");
        }
    }
}

#[test]
fn effects_are_put_into_words() {
    duelbook_catalogue::install();
    let design = |id| Card::find(id).unwrap().design();
    let words = "Gain 1 influence. Gain 1 health. You may banish a hex from your discard pile; if \
                 you do, gain 2 attack.";
    assert_eq!(design("protego").effect.to_string(), words);
    let line = design("locomotor").house_effect.as_ref().unwrap();
    assert_eq!(line.to_string(), "Draw 2 cards. Discard a card.");
    assert_eq!(
        design("conjunctivitis").effect.to_string(),
        "This turn you may play at most 2 spells."
    );
}

/// A skipped step is stored within a warning, and a wording may nest only so deeply.
#[test]
fn every_effect_can_be_stored_and_has_words_for_all_its_parts() {
    duelbook_catalogue::install();
    for design in designs() {
        for effect in
            [&design.effect].into_iter().chain(&design.house_effect).chain(&design.on_discard)
        {
            let read: Message = serde_json::from_value(json!(effect.wording())).unwrap();
            assert_eq!(read.to_string(), effect.to_string());
            assert!(!effect.to_string().contains(['_', '{']), "{effect}");
        }
    }
}

fn take(fact: &str, facts: &mut Vec<String>) -> bool {
    facts.iter().position(|held| held == fact).map(|at| facts.swap_remove(at)).is_some()
}

fn apply(change: &str, expected: &mut Vec<String>) {
    let Some((before, to)) = change.split_once('>') else { return expected.push(change.into()) };
    assert!(take(before, expected), "no {before}");
    expected.push(format!("{}:{to}", before.split_once(':').unwrap().0));
}

/// All but the cards that differs from the start of a scene.
fn facts(state: &State) -> Vec<String> {
    let table = state.table.as_ref().unwrap();
    let turn = table.turn.as_ref().unwrap();
    let figures = [
        ("A", turn.attack, 0),
        ("H", turn.health, 0),
        ("I", turn.influence, 0),
        ("surcharge=", turn.surcharge, 0),
        ("savings=", table.seats[0].savings, 0),
        ("back=", state.seats[0].spaces_back, 0),
        ("opp.back=", state.seats[1].spaces_back, 3),
    ];
    let changed = figures.into_iter().filter(|(_, now, before)| now != before);
    let limits = turn.limits.iter().map(|it| format!("{}<={}", json!(it.on), it.most));
    (changed.map(|(name, now, _)| format!("{name}{now}")))
        .chain(limits.map(|limit| limit.replace('"', "")))
        .chain(turn.topdeck.iter().map(|kind| format!("topdeck={kind}")))
        .collect()
}
