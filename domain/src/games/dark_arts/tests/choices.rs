//! A choice says as data what it asks, so a program need not read the prompt.

use serde_json::{Value, json};

use super::scene::Scene;

fn step(action: &str, zones: &[&str], owner: usize, amount: Option<u32>, optional: bool) -> Value {
    json!({"action": action, "zones": zones, "owner": owner, "amount": amount, "optional": optional})
}

#[test]
fn each_question_of_one_card_says_what_it_asks() {
    let asked = |scene: &mut Scene, moves| scene.then(moves).at("/awaiting/step");
    let pick_one = step("pick_one", &[], 0, None, false);

    let scene = &mut Scene::new("hand=flagrante discard=wand");
    assert_eq!(asked(scene, "+flagrante"), step("banish", &["discard"], 0, Some(1), true));
    assert_eq!(asked(scene, "wand"), step("banish", &["classroom"], 0, Some(1), true));

    let scene =
        &mut Scene::new("hand=locomotor,wand house=ravenclaw discard=cat deck=reparo,reparo");
    assert_eq!(asked(scene, "+locomotor"), step("give", &["discard"], 0, Some(1), true));
    assert_eq!(asked(scene, "cat"), step("discard", &["hand"], 0, Some(1), false));

    let scene = &mut Scene::new("hand=accio discard=wand,cauldron");
    assert_eq!(asked(scene, "+accio"), pick_one);
    assert_eq!(asked(scene, "recover"), step("recover", &["discard"], 0, Some(1), false));

    let scene = &mut Scene::new(
        "hand=polyjuice_potion house=slytherin allies=toad opp.allies=pomona_sprout,toad",
    );
    assert_eq!(asked(scene, "+polyjuice_potion"), pick_one);
    assert_eq!(asked(scene, "copy_opponent_ally"), step("copy", &["allies"], 1, Some(1), true));
}

#[test]
fn an_option_says_how_much_it_gives() {
    let mut scene = Scene::new("hand=petrificus_totalus opp.allies=cat");
    scene.then("+petrificus_totalus");
    assert_eq!(scene.options(), ["attack", "discard_ally"]);
    assert_eq!(scene.at("/answers/0/step"), step("attack", &[], 0, Some(1), false));
    assert_eq!(scene.at("/answers/1/step"), step("discard", &["allies"], 1, Some(1), false));

    let mut scene = Scene::new("hand=reparo");
    assert_eq!(
        scene.then("+reparo").at("/answers/0/step"),
        step("influence", &[], 0, Some(2), false)
    );
}
