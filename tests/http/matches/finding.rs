use crate::fixtures::*;

#[test]
fn matches_are_found_by_counting_by_two_players_and_by_their_text() {
    let club = club().made_public();
    let [first, second, third] = [("Ann", "Ben"), ("Ann", "Cleo"), ("Ben", "Ann")]
        .map(|(winner, loser)| beats(&club, DAY, winner, loser));
    club.patch(&Club::path_of(&first), json!({"location": "Bei JÖRG", "counts": false})).ok();
    club.patch(&Club::path_of(&second), json!({"notes": "Jörg's 100% run"})).ok();
    let found = |query: &str| each(&club.list(&format!("/matches?limit=1&{query}")).into(), "/id");
    let [ann, ben] = ["Ann", "Ben"].map(|name| player(&club, name).replace("/players/", ""));

    assert_eq!(found("counts=false"), json!([first["id"]]));
    assert_eq!(found("counts=true"), json!([third["id"], second["id"]]));
    assert_eq!(
        found(&format!("player={ann}&second_player={ben}")),
        json!([third["id"], first["id"]])
    );
    assert_eq!(found("text=j%C3%B6rg"), json!([second["id"], first["id"]]));
    assert_eq!(found("text=G%E2%80%99S%20100%25"), json!([second["id"]]));
    assert_eq!(found("text=j_rg"), json!([]));
    assert_eq!(found("text=j%C3%B6rg&counts=false"), json!([first["id"]]));
    club.without_token().get("/matches?text=bei").refused(401, "unauthorized");
}
