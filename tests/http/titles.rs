use crate::fixtures::*;

/// A play of one side for each score.
fn scored(title: &str, scores: &[i32]) -> Value {
    let placings =
        scores.iter().zip(0..).map(|(score, seat)| json!({"seats": [seat], "score": score}));
    json!({"game": "other", "title": title, "placings": placings.collect::<Value>()})
}

fn winner(recorded: &Value) -> &str {
    let seat = recorded["outcome"]["sides"][0]["seats"][0].as_u64().unwrap() as usize;
    recorded["players"][seat]["name"].as_str().unwrap()
}

/// Each title's name, way of winning and number of matches.
fn listed(club: &Client) -> Value {
    let titles = club.list("/titles?limit=2").into_iter();
    titles.map(|title| json!([title["name"], title["wins"], title["matches"]])).collect()
}

#[test]
fn a_title_is_made_by_hand_or_by_its_first_match() {
    let club = club();
    let hearts =
        post_twice(&club, "/titles", Some(json!({"name": " Hearts ", "wins": "lowest"}))).created();
    assert_eq!(club.get(&title(&club, "Hearts")).ok(), hearts);
    club.post("/titles", json!({"name": "HEARTS"})).refused(409, "name_taken");
    club.post("/titles", json!({"name": " "})).refused(422, "invalid_field");
    club.post("/titles", json!({"name": "Go", "wins": "fewest"})).refused(422, "invalid_field");

    club.record(DAY, &["Ann", "Ben"], scored("Catan", &[10, 7]));
    assert_eq!(club.record(DAY, &["Ann", "Ben"], scored("catan", &[10, 8]))["title"], "Catan");
    let voided = beats(&club, DAY, "Ann", "Ben");
    club.delete(&Club::path_of(&voided)).ok();
    let refused = json!({"played_on": DAY, "players": ["Ann"], "play": scored("Root", &[1, 2])});
    club.post("/matches", refused).refused(422, "invalid_placings");
    let expected =
        json!([["Azul", "highest", 0], ["Catan", "highest", 2], ["Hearts", "lowest", 0]]);
    assert_eq!(listed(&club), expected);

    club.delete(&title(&club, "Azul")).refused(409, "title_in_use");
    club.delete(&title(&club, "Hearts")).expect(204);
    assert_eq!(feed(&club, id(&hearts)), ["title changed", "title removed"]);
}

#[test]
fn two_scorers_who_enter_a_new_title_at_once_make_one() {
    let club = &club();
    std::thread::scope(|scope| {
        for score in 0..6 {
            scope.spawn(move || club.record(DAY, &["Ann", "Ben"], scored("Root", &[30, score])));
        }
    });
    assert_eq!(listed(club), json!([["Root", "highest", 6]]));
}

#[test]
fn a_misspelt_title_warns_and_one_merge_mends_all_its_matches() {
    let club = club();
    club.record(DAY, &["Ann", "Ben"], scored("Catan", &[10, 7]));
    let slip = club.record(DAY, &["Ann", "Ben"], scored("Cattan", &[6, 10]));
    assert_eq!(warnings(&slip), ["similar_title"]);
    assert!(slip["warnings"][0]["message"].as_str().unwrap().contains("Catan"));
    assert_eq!(warnings(&club.record(DAY, &["Ann", "Ben"], scored("Canasta", &[1, 2]))), [""; 0]);
    club.record(DAY, &["Ann", "Ben"], scored("Cattan", &[5, 10]));
    let catan_season = season(&club, json!({"titles": ["cattan"]}));

    let (cattan, catan) = (title(&club, "Cattan"), club.get(&title(&club, "Catan")).ok());
    let merge = format!("{cattan}/merge");
    club.post(&merge, json!({"into": cattan.replace("/titles/", "")}))
        .refused(422, "invalid_field");
    let merged = post_twice(&club, &merge, Some(json!({"into": catan["id"]}))).ok();
    assert_eq!((&merged["matches"], &merged["other_names"]), (&json!(3), &json!(["Cattan"])));
    club.get(&cattan).refused(404, "not_found");
    let mended = club.get(&Club::path_of(&slip)).ok();
    assert_eq!((&mended["title"], warnings(&mended)), (&json!("Catan"), vec![]));
    assert_eq!(history(&club, &slip)[1]["before"]["play"]["title"], "Cattan");

    // Ben won two of the three, at 3 points each.
    for query in ["title=Catan", "title=CATTAN", &catan_season] {
        assert_eq!(table(&club, query), "1 Ben 6, 2 Ann 3", "{query}");
    }
    assert_eq!(club.record(DAY, &["Cleo", "Dev"], scored("cattan", &[1, 2]))["title"], "Catan");
}

#[test]
fn an_old_name_keeps_finding_a_renamed_title_in_requests_and_imports() {
    let club = club();
    let first = club.record(DAY, &["Ann", "Ben"], scored("Liars Dice", &[3, 0]));
    club.post("/titles", json!({"name": "Perudo"})).created();
    let path = title(&club, "Liars Dice");
    club.patch(&path, json!({"name": "perudo"})).refused(409, "name_taken");
    club.patch(&path, json!({"name": "Liar's Dice"})).ok();
    assert_eq!(club.get(&Club::path_of(&first)).ok()["title"], "Liar's Dice");
    club.post("/titles", json!({"name": "Liars Dice"})).refused(409, "name_taken");

    club.record(DAY, &["Ann", "Ben"], scored("Liar’s Dice", &[2, 0]));
    let sheet = "date,game,player1,score1,player2,score2\n2026-02-07,liars dice,Ann,1,Ben,4\n";
    club.request("POST", "/imports").body(sheet).send().ok();
    assert_eq!(listed(&club), json!([["Liar's Dice", "highest", 3], ["Perudo", "highest", 0]]));
    assert_eq!(club.list("/matches?title=Liars%20Dice").len(), 3);
    let back = club.patch(&path, json!({"name": "Liars Dice"})).ok();
    assert_eq!((&back["matches"], &back["other_names"]), (&json!(3), &json!(["Liar's Dice"])));
    club.patch(&path, json!({"other_names": ["Perudo"]})).refused(409, "name_taken");
    club.patch(&path, json!({"other_names": ["Bluff"]})).ok();
    club.post("/titles", json!({"name": "Liar's Dice"})).created();
    assert_eq!(club.list("/matches?title=bluff").len(), 3);
}

#[test]
fn the_lowest_score_wins_where_the_title_or_the_play_says_so() {
    let club = club();
    club.post("/titles", json!({"name": "Hearts", "wins": "lowest"})).created();
    let hearts = club.record(DAY, &["Ann", "Ben"], scored("hearts", &[101, 12]));
    assert_eq!((winner(&hearts), &hearts["rules"]), ("Ben", &json!({"wins": "lowest"})));
    for (version, route, title, expected) in
        [(1, "result", "Hearts", "Ben"), (2, "play", "Azul", "Ann"), (3, "result", "Hearts", "Ben")]
    {
        let body = json!({"version": version, "play": scored(title, &[90, 20])});
        let corrected = club.put(&format!("{}/{route}", Club::path_of(&hearts)), body).ok();
        assert_eq!(winner(&corrected), expected, "{route} {title}");
    }

    let mut golf = scored("Golf", &[72, 68]);
    golf["rules"] = json!({"wins": "lowest"});
    assert_eq!(winner(&club.record(DAY, &["Ann", "Ben"], golf.clone())), "Ben");
    let assessed = club.under("").post("/v1/score", golf).ok();
    assert_eq!(each(&assessed["outcome"]["sides"], "/score"), json!([68, 72]));
}

fn counts(report: &Value) -> [u64; 3] {
    ["changed_count", "unchanged_count", "ranked_count"].map(|name| report[name].as_u64().unwrap())
}

fn told(mut play: Value, wins: &str) -> Value {
    play["rules"] = json!({"wins": wins});
    play
}

#[test]
fn a_change_of_wins_ranks_again_at_once_what_nobody_ranked() {
    let club = club();
    let wrong = club.record(DAY, &["Ann", "Ben"], scored("Hearts", &[101, 12]));
    club.record(DAY, &["Ann", "Ben"], scored("Hearts", &[50, 50]));
    let mut ranked = scored("Hearts", &[80, 30]);
    (ranked["placings"][0]["rank"], ranked["placings"][1]["rank"]) = (json!(1), json!(2));
    club.record(DAY, &["Cleo", "Dev"], ranked);
    let (hearts, lowest) = (title(&club, "Hearts"), json!({"wins": "lowest"}));

    // A win gives 3 and the draw 1.
    let preview = &club.patch(&format!("{hearts}?dry_run=true"), lowest.clone()).ok()["rescore"];
    assert_eq!((counts(preview), &preview["dry_run"]), ([1, 1, 1], &json!(true)));
    assert_eq!(preview["changed"][0]["match_id"], wrong["id"]);
    assert_eq!(table(&club, ""), "1 Ann 4, 2 Cleo 3, 3 Ben 1, 4 Dev 0");
    assert_eq!(club.get(&hearts).ok()["wins"], "highest");

    assert_eq!(club.patch(&hearts, lowest).ok()["rescore"]["changed"], preview["changed"]);
    assert_eq!(table(&club, ""), "1 Ben 4, 2 Cleo 3, 3 Ann 1, 4 Dev 0");
    assert_eq!(each(&history(&club, &wrong), "/action"), json!(["created", "rescored"]));
    assert_eq!(counts(&post_twice(&club, &format!("{hearts}/rescore"), None).ok()), [0, 2, 1]);

    let together = club.patch(&hearts, json!({"wins": "together"})).ok();
    assert_eq!(together["rescore"]["skipped_count"], 2);
}

#[test]
fn a_merge_ranks_the_matches_that_it_moves_as_the_title_that_stays_is_won() {
    let club = club();
    let hearts = club.post("/titles", json!({"name": "Hearts", "wins": "lowest"})).created();
    let slip = club.record(DAY, &["Ann", "Ben"], scored("Haerts", &[104, 35]));
    let voided = club.record(DAY, &["Ann", "Ben"], scored("Haerts", &[90, 35]));
    club.delete(&Club::path_of(&voided)).ok();
    let (merge, into) =
        (format!("{}/merge", title(&club, "Haerts")), json!({"into": hearts["id"]}));

    let preview = club.post(&format!("{merge}?dry_run=true"), into.clone()).ok();
    let changed = &preview["rescore"]["changed"];
    assert_eq!(each(changed, "/match_id"), json!([slip["id"], voided["id"]]));
    assert_eq!(club.get(&Club::path_of(&slip)).ok(), slip);
    assert_eq!(listed(&club), json!([["Haerts", "highest", 1], ["Hearts", "lowest", 0]]));

    assert_eq!(&post_twice(&club, &merge, Some(into)).ok()["rescore"]["changed"], changed);
    assert_eq!(table(&club, ""), "1 Ben 3, 2 Ann 0");
    assert_eq!(winner(&club.get(&Club::path_of(&voided)).ok()), "Ben");
}

#[test]
fn a_titles_first_play_says_how_it_is_won_and_a_later_one_speaks_for_itself() {
    let club = club();
    let first = club.record(DAY, &["Ann", "Ben"], told(scored("Hearts", &[104, 35]), "lowest"));
    let second = club.record(DAY, &["Ann", "Ben"], scored("Hearts", &[80, 20]));
    let this_once = club.record(DAY, &["Ann", "Ben"], told(scored("Hearts", &[9, 1]), "highest"));
    assert_eq!([&first, &second, &this_once].map(winner), ["Ben", "Ben", "Ann"]);
    assert_eq!(listed(&club), json!([["Hearts", "lowest", 3]]));

    // The first play gave the title's rule and none of its own, so it follows a change.
    let changed = club.patch(&title(&club, "Hearts"), json!({"wins": "highest"})).ok();
    assert_eq!(
        each(&changed["rescore"]["changed"], "/match_id"),
        json!([first["id"], second["id"]])
    );

    let body = json!({"version": 1, "play": told(scored("Golf", &[72, 68]), "lowest")});
    club.put(&format!("{}/result", Club::path_of(&this_once)), body).ok();
    assert_eq!(listed(&club), json!([["Golf", "lowest", 1], ["Hearts", "highest", 2]]));
}

#[test]
fn place_2_for_all_in_a_new_title_is_a_loss_together() {
    let club = club();
    let pandemic = |ranks: &[u32]| {
        let placings =
            ranks.iter().zip(0..).map(|(rank, seat)| json!({"seats": [seat], "rank": rank}));
        json!({"game": "other", "title": "Pandemic", "placings": placings.collect::<Value>()})
    };
    let lost = club.record(DAY, &["Ann", "Ben"], pandemic(&[2, 2]));
    assert_eq!(each(&lost["outcome"]["sides"], "/seats"), json!([[0, 1]]));
    assert_eq!(each(&lost["outcome"]["sides"], "/rank"), json!([2]));
    let assessed = club.under("").post("/v1/score", pandemic(&[2, 2])).ok();
    assert_eq!(assessed["outcome"], lost["outcome"]);
    club.record(DAY, &["Ann", "Ben", "Cleo"], pandemic(&[1, 1, 1]));
    assert_eq!(
        (listed(&club), table(&club, "")),
        (json!([["Pandemic", "together", 2]]), "".into())
    );
    let ann = club.get(&format!("{}/statistics", player(&club, "Ann"))).ok();
    assert_eq!(ann["cooperative"], json!({"played": 2, "won": 1}));
}

#[test]
fn a_title_that_is_one_of_the_three_games_warns() {
    let club = club();
    let enter = |title, score| club.record(DAY, &["Ann", "Ben"], scored(title, &[score, 0]));
    for (name, score, tag) in
        [("Stupefy!", 1, "stupefy"), ("stupefy!", 2, "stupefy"), ("Magistar", 3, "magistrar")]
    {
        let entered = enter(name, score);
        assert_eq!(warnings(&entered), ["similar_title"], "{name}");
        assert!(entered["warnings"][0]["message"].as_str().unwrap().contains(tag), "{name}");
    }
    // A near spelling may be another game, so it is doubted only once.
    for name in ["Magistar", "Stupor Mundi"] {
        assert_eq!(warnings(&enter(name, 4)), [""; 0], "{name}");
    }
}

#[test]
fn co_operative_games_keep_won_or_lost_and_give_no_points() {
    let club = club();
    beats(&club, DAY, "Ann", "Ben");
    let standings = rows(&club, "");
    let together = |rank: u32| json!({"game": "other", "title": "Pandemic", "placings": [{"seats": [0, 1], "rank": rank}]});
    let lost = club.record(DAY, &["Ann", "Cleo"], together(2));
    assert_eq!(each(&lost["outcome"]["sides"], "/rank"), json!([2]));
    club.record(DAY, &["Ann", "Ben"], together(1));
    club.record(DAY, &["Cleo", "Ben"], together(1));

    club.patch(&title(&club, "Pandemic"), json!({"wins": "together"})).ok();
    let mut each_alone = Club::azul(&[1, 1]);
    each_alone["title"] = "Pandemic".into();
    club.record(DAY, &["Ann", "Dev"], each_alone);
    let unclear = json!({"played_on": DAY, "players": ["Ann"], "play": scored("Pandemic", &[9])});
    club.post("/matches", unclear).refused(422, "invalid_placings");
    assert_eq!(rows(&club, ""), standings);

    // Ann lost the first, and won the second and the fourth.
    let ann = club.get(&format!("{}/statistics", player(&club, "Ann"))).ok();
    assert_eq!(ann["cooperative"], json!({"played": 3, "won": 2}));
    assert_eq!((&ann["record"]["played"], &ann["rating"]), (&json!(1), &standings[0]["rating"]));
}

#[test]
fn a_players_statistics_sum_up_the_scores_of_each_title() {
    let club = club();
    for scores in [[61, 70], [48, 30], [71, 71]] {
        club.record(DAY, &["Ann", "Ben"], scored("Azul", &scores));
    }
    beats(&club, DAY, "Ann", "Ben");
    // 61 + 48 + 71 = 180, over the three matches that have scores.
    let azul = &club.get(&format!("{}/statistics", player(&club, "Ann"))).ok()["games"][0];
    let expected = json!({"matches": 3, "total": 180, "mean": 60, "highest": 71, "lowest": 48});
    assert_eq!((&azul["record"]["played"], &azul["scores"]), (&json!(4), &expected));
}

#[test]
fn a_season_can_be_limited_to_titles_and_to_games_beside_them() {
    let club = club();
    club.record(DAY, &["Ann", "Ben"], scored("Catan", &[10, 7]));
    beats(&club, DAY, "Ben", "Ann");
    club.record(DAY, &["Cleo", "Dev"], duel(&[0, 0, 0]));
    let catan = season(&club, json!({"titles": ["catan"]}));
    assert_eq!(table(&club, &catan), "1 Ann 3, 2 Ben 0");
    assert_eq!(table(&club, &format!("{catan}&title=Azul")), "");
    assert_eq!(club.list(&format!("/matches?{catan}")).len(), 1);

    let path = path_of_season(&catan);
    club.patch(&path, json!({"games": ["dark_arts", "other"]})).ok();
    club.patch(&title(&club, "Catan"), json!({"name": "Settlers"})).ok();
    assert_eq!(club.get(&path).ok()["titles"], json!(["Settlers"]));
    assert_eq!(table(&club, &catan), "1 Ann 3, 1 Cleo 3, 3 Ben 0, 3 Dev 0");
    assert_eq!(table(&club, &format!("{catan}&game=dark_arts")), "1 Cleo 3, 2 Dev 0");
    let refusal =
        club.patch(&path, json!({"titles": ["Azul", "Setlers"]})).refused(422, "invalid_field");
    assert_eq!(
        (&refusal["pointer"], &refusal["nearest"]),
        (&json!("/titles/1"), &json!(["Settlers"]))
    );
    club.patch(&path, json!({"titles": null, "games": ["other"]})).ok();
    assert_eq!(table(&club, &catan), "1 Ann 3, 1 Ben 3");
}
