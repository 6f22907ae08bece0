use super::*;

#[test]
fn a_disputed_match_counts_and_stays_disputed_until_an_owner_decides() {
    let club = club();
    let ([ann, ben], scorer) = (members(&club, ["Ann", "Ben"]), club.member("scorer"));
    let [corrected, voided, standing, calm] = [(); 4].map(|()| enters(&ann, &["Ann", "Ben"]));
    for path in [&corrected, &voided, &standing] {
        disputes(&ben, path, "I won").ok();
    }
    assert_eq!(table(&club, ""), "1 Ann 12, 2 Ben 0");
    assert_eq!(found(&club, "disputed=false"), [calm.as_str()]);
    assert_eq!(disputes(&ben, &calm, " ").refused(422, "invalid_field")["pointer"], "/reason");

    disputes(&ann, &corrected, "He did not").ok();
    disputes(&ben, &corrected, "I won by 3").ok();
    ann.patch(&corrected, json!({"players": ["Ben", "Ann"]})).ok();
    reranks(&scorer, &corrected, &[1, 1]).ok();
    confirms(&scorer, &corrected).ok();
    let open = club.patch(&corrected, json!({"notes": "Asking around"})).ok()["disputes"].take();
    assert_eq!(each(&open, "/player/name"), json!(["Ann", "Ben"]));
    assert_eq!(each(&open, "/reason"), json!(["He did not", "I won by 3"]));

    reranks(&club, &corrected, &[1, 2]).ok();
    club.delete(&voided).ok();
    let stood = post_twice(&club, &format!("{standing}/let-stand"), None).ok();
    assert_eq!(stood["confirmation"], "confirmed");
    assert!(found(&club, "disputed=true&voided=any").is_empty());
    assert_eq!(table(&club, ""), "1 Ann 6, 2 Ben 3");
    let history = history(&club, &stood);
    assert_eq!(each(&history, "/action"), json!(["created", "disputed", "let_stand"]));
    assert_eq!(history[1]["reason"], "I won");
    assert_eq!(club.list("/activity")[0]["what"], "Let the result stand");
}

#[test]
fn closing_a_season_names_its_open_disputes_first() {
    let club = club();
    let [ann, ben] = members(&club, ["Ann", "Ben"]);
    let query = season(&club, json!({}));
    let close = path_of_season(&query) + "/close";
    let [disputed, outside, _] = [(); 3].map(|()| enters(&ann, &["Ann", "Ben"]));
    ann.patch(&outside, json!({"played_on": "2025-03-14"})).ok();
    disputes(&ben, &disputed, "I won").ok();
    disputes(&ben, &outside, "That one too").ok();
    club.patch("", json!({"requires_confirmation": true})).ok();
    let held = enters(&ann, &["Ann", "Ben"]);

    let refusal = act(&club, &close).refused(409, "open_disputes");
    let ids = [&disputed, &held].map(|path| path.replace("/matches/", ""));
    assert_eq!(refusal["match_ids"], json!(ids));
    assert!(act(&club, &format!("{close}?despite_disputes=true")).ok()["closed_at"].is_string());
    assert_eq!(warnings(&confirms(&ben, &held).ok())[0], "season_closed");
    assert_eq!(table(&club, &query), "1 Ann 6, 2 Ben 0");
}

#[test]
fn an_export_carries_disputes_and_undoing_its_import_brings_the_earlier_ones_back() {
    let club = club();
    let [ann, ben] = members(&club, ["Ann", "Ben"]);
    let path = enters(&ann, &["Ann", "Ben"]);
    let disputed = disputes(&ben, &path, "I won").ok();
    let copy = Club::new();
    let import = || copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    import();
    assert_eq!(copy.get(&path).ok()["disputes"], disputed["disputes"]);

    act(&club, &format!("{path}/let-stand")).ok();
    let second = import();
    assert!(found(&copy, "disputed=true").is_empty());
    act(&copy, &format!("/imports/{}/undo", id(&second))).ok();
    let again = copy.get(&path).ok();
    assert_eq!(
        (&again["disputes"], &again["confirmation"]),
        (&disputed["disputes"], &json!("awaited"))
    );
}
