//! The English rulebook's two worked examples, as a published guide reports them.

use serde_json::json;

use super::scene::Scene;

/// Pages 8 and 9. The example does not name the other cards of the Classroom.
#[test]
fn snape_attacks_at_once_bombarda_banishes_and_three_influence_buys_a_frog() {
    let mut scene = Scene::new(
        "house=gryffindor back=0 opp.back=0 \
         hand=cauldron,severus_snape,bombarda,alohomora,alohomora \
         classroom=sleeping_draught,chocolate_frog,accio,lumos",
    );
    assert_eq!(scene.then("+severus_snape @severus_snape attack").tokens(), [2, 0, 0]);
    assert_eq!(scene.then("+bombarda sleeping_draught =reparo").tokens(), [3, 0, 0]);
    assert_eq!(scene.at("/table/banished"), json!(["sleeping_draught"]));
    assert_eq!(scene.then("!attack").at("/seats/1/spaces_back"), 3);

    assert_eq!(scene.then("+alohomora,alohomora,cauldron influence").tokens(), [0, 0, 3]);
    assert_eq!(scene.then("$chocolate_frog =protego").tokens(), [0, 0, 0]);
    assert_eq!(scene.at("/table/seats/0/discard"), json!(["chocolate_frog"]));
    assert_eq!(scene.at("/table/classroom"), json!(["accio", "lumos", "protego", "reparo"]));
    assert_eq!(scene.then("!end_turn").warnings, [""; 0]);
}

/// Page 10.
#[test]
fn cho_chang_gives_a_hufflepuff_the_ravenclaw_line_of_crystal_ball() {
    let influence = |allies: &str| {
        let mut scene =
            Scene::new(&format!("house=hufflepuff allies={allies} hand=crystal_ball,alohomora"));
        scene.then("+crystal_ball =wand alohomora").tokens()[2]
    };
    assert_eq!((influence("cho_chang"), influence("")), (2, 0));
}
