//! Holds `columns.txt`, which classes every column, to the database and to what the program does.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::json;

use crate::harness::{Club, Database, Receiver, TestApp, id, read_pages, read_routes};
use crate::kept_club::stock;

/// The player whom every typed text names.
const NAME: &str = "Quillon";

/// By `table.column`: its classes for visitors, merging, anonymising and the export.
fn classes() -> BTreeMap<&'static str, [&'static str; 4]> {
    const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/faults/columns.txt");
    let lines = std::fs::read_to_string(PATH).unwrap().leak().lines();
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let classed = lines.map(|line| match Vec::from_iter(line.split_whitespace())[..] {
        [column, visitors @ ("shown" | "hidden"), merging, anonymising, export] => {
            (column, [visitors, merging, anonymising, export])
        }
        _ => panic!("this is not a column with its four classes: {line}"),
    });
    classed.collect()
}

/// By `table.column`: its values in one club, sorted, as JSON in lower case.
type Contents = BTreeMap<String, Vec<String>>;

fn contents(database: &Database, slug: &str) -> Contents {
    let mut sql = database.sql();
    let tables = "SELECT table_name::text, array_agg(column_name::text) FROM information_schema.columns
                  WHERE table_schema = 'public' AND table_name <> '__diesel_schema_migrations' GROUP BY 1";
    let mut contents = Contents::new();
    for table in sql.query(tables, &[]).unwrap() {
        let (table, columns): (&str, Vec<&str>) = (table.get(0), table.get(1));
        let owner = match table {
            "clubs" => "id",
            _ if columns.contains(&"club_id") => "club_id",
            _ => "NULL",
        };
        for column in columns {
            let values = format!(
                r#"SELECT lower(coalesce(to_jsonb("{column}")::text, 'null')) FROM {table}
                   WHERE {owner} = (SELECT id FROM clubs WHERE slug = $1) ORDER BY 1"#
            );
            let values = sql.query(&values, &[&slug]).unwrap();
            contents
                .insert(format!("{table}.{column}"), values.iter().map(|it| it.get(0)).collect());
        }
    }
    contents
}

#[test]
fn every_column_is_classed() {
    let (stored, classed) = (contents(&TestApp::start().database, ""), classes());
    let unclassed = Vec::from_iter(stored.keys().filter(|it| !classed.contains_key(it.as_str())));
    assert!(unclassed.is_empty(), "class these in tests/faults/columns.txt: {unclassed:#?}");
    let gone = Vec::from_iter(classed.keys().filter(|it| !stored.contains_key(**it)));
    assert!(gone.is_empty(), "the database has none of these: {gone:#?}");
}

/// Fills in every text that a user can type, each with the name and a mark of its own.
fn type_everywhere(club: &Club) {
    let text = |mark: &str| format!("{NAME} mark{mark}");
    let player = club.add_player(NAME);
    club.add_player("Markplayer");
    let child = format!("/players/{}", club.add_player("Markearlier"));
    club.patch(&child, json!({"name": "Markhidden", "public_name": "Markpublic"})).ok();
    club.patch("", json!({"name": text("club")})).ok();
    club.post("/tokens", json!({"name": text("token"), "role": "reader"})).created();
    club.post("/rulesets", json!({"game": "magistrar", "name": text("ruleset"), "rules": {}}))
        .created();
    let url = format!("{}/{NAME}/markwebhook", Receiver::new().url());
    club.post("/webhooks", json!({"url": url, "events": ["season.closed"]})).created();

    let adjust = |mark| json!({"type": "adjust", "seat": 0, "honoris": 1, "note": text(mark)});
    let duel = json!({"game": "magistrar", "setup": {"variants": ["mage_cards"]}, "moves": [adjust("move"), adjust("undone")]});
    let duel = Club::path_of(&club.record("2026-03-14", &[NAME, "Ben"], duel));
    club.post(&format!("{duel}/undo"), json!({"version": 1})).ok();
    club.patch(&duel, json!({"notes": text("earliernotes"), "reason": text("why")})).ok();
    club.patch(&duel, json!({"notes": text("notes"), "location": text("location")})).ok();

    let mut play = Club::azul(&[1, 2]);
    play["title"] = text("title").into();
    club.record("2026-03-14", &[NAME, "Ben"], play);
    // Of another title, since the history would keep that one's name.
    let result = Club::path_of(&club.record_ranks("2026-03-14", &[(NAME, 1), ("Ben", 2)]));
    let reason = json!({"reason": text("dispute")});
    club.person("member", "Ben").post(&format!("{result}/dispute"), reason).ok();
    let pad = json!({"rows": [{"name": text("row")}]});
    club.post("/pads", json!({"title": text("title"), "pad": pad})).ok();
    let sides = json!([{"seats": [0], "values": [5]}, {"seats": [1], "values": [3]}]);
    let play = json!({"game": "other", "title": text("title"), "sheet": {"sides": sides}});
    club.record("2026-03-14", &[NAME, "Ben"], play);
    let visit = json!({"played_on": "2026-03-14", "players": ["Ben", null],
        "play": {"game": "dark_arts", "sheet": {"round_winners": [0, 0, 0]}},
        "roles": [text("role"), null], "guests": [null, text("earlierguest")], "minutes": 45});
    let visit = Club::path_of(&club.post("/matches", visit).created());
    club.patch(&visit, json!({"guests": [null, text("guest")]})).ok();
    let cup = json!({"name": text("earliercup"), "format": "swiss", "game": "other", "title": text("title"), "entrants": [NAME, "Ben"]});
    let cup = club.post("/tournaments", cup).created();
    let penalty = json!({"player": NAME, "points": -1, "reason": text("cupreason")});
    club.post(&format!("/tournaments/{}/adjustments", id(&cup)), penalty).created();
    let season = json!({"name": text("earlierseason"), "from": "2026-01-01", "to": "2026-12-31", "titles": [text("title")]});
    let season = club.post("/seasons", season).created();
    let penalty = json!({"player": NAME, "points": -1, "reason": text("reason")});
    club.post(&format!("/seasons/{}/adjustments", id(&season)), penalty).created();

    // A later export renames these, and so their earlier states are kept for an undo.
    let mut export = club.get("/export").ok();
    for (list, made, mark) in [("tournaments", &cup, "cup"), ("seasons", &season, "season")] {
        let entry = export[list]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .find(|it| it["id"] == made["id"])
            .unwrap();
        entry["name"] = text(mark).into();
        entry["updated_at"] = "2999-01-01T00:00:00Z".into();
    }
    let players = export["players"].as_array_mut().unwrap();
    players.iter_mut().find(|it| it["id"] == *player).unwrap()["archived"] = true.into();
    club.request("POST", "/imports").body(export.to_string()).send().ok();
    // After the import, which would pass over a player who was changed by hand.
    for names in
        [json!({"name": text("name")}), json!({"name": NAME, "public_name": format!("{NAME} Q.")})]
    {
        club.patch(&format!("/players/{player}"), names).ok();
    }
    club.request("POST", "/players")
        .header("Idempotency-Key", "player")
        .json(&json!({"name": "Zoe"}))
        .send()
        .created();
}

/// What is wrong with the classes for visitors, judged by the marks, ids and secrets in each column.
fn seen_by_visitors(club: &Club, stored: &Contents) -> Vec<String> {
    let visitor = club.without_token();
    let seen = (read_routes(&visitor, club) + &read_pages(&visitor, club)).to_lowercase();
    let telltale = Regex::new(r"\bmark[a-z]+|whsec_\w+|\w{8}-\w{4}-\w{4}-\w{4}-\w{12}").unwrap();
    let telltales =
        |text: &str| BTreeSet::from_iter(telltale.find_iter(text).map(|it| it.as_str().to_owned()));
    let (seen, classes) = (telltales(&seen), classes());
    let (shown, hidden): (Vec<_>, Vec<_>) =
        stored.iter().partition(|(column, _)| classes[column.as_str()][0] == "shown");
    let mut public =
        BTreeSet::from_iter(shown.iter().flat_map(|(_, values)| telltales(&values.concat())));
    // This column is hidden for its reasons alone, and no other has its adjustments' ids.
    let of_adjustments = telltales(&stored["tournaments.adjustments"].concat());
    public.extend(of_adjustments.into_iter().filter(|it| !it.starts_with("mark")));
    let withheld = shown.iter().filter_map(|(column, values)| {
        let mark = telltales(&values.concat())
            .into_iter()
            .find(|it| it.starts_with("mark") && !seen.contains(it))?;
        Some(format!("{column} is classed as shown, but no visitor sees {mark}"))
    });
    let leaked = hidden.iter().filter_map(|(column, values)| {
        let telltale = telltales(&values.concat())
            .into_iter()
            .find(|it| seen.contains(it) && !public.contains(it))?;
        Some(format!("{column} is classed as hidden, but a visitor sees {telltale}"))
    });
    withheld.chain(leaked).collect()
}

/// What became of these words in a column: `-` if it had none, and else `cleared` or `kept`.
fn fate(words: &[String], before: &[String], after: &[String]) -> &'static str {
    let has_one = |values: &[String]| {
        values.iter().any(|value| words.iter().any(|word| value.contains(word)))
    };
    match (has_one(before), has_one(after)) {
        (_, true) => "kept",
        (true, false) => "cleared",
        (false, false) => "-",
    }
}

#[test]
fn each_class_is_what_visitors_merging_anonymising_and_the_export_really_do() {
    let app = TestApp::start();
    let club = stock(&app).club;
    type_everywhere(&club);
    app.database
        .sql()
        .batch_execute("UPDATE clubs SET language = 'de', requires_confirmation = true")
        .unwrap();
    let now = || contents(&app.database, &club.slug);
    let at_first = now();
    let mut faults = seen_by_visitors(&club, &at_first);

    let copy = app.club();
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    let copied = contents(&app.database, &copy.slug);

    let players = club.list("/players");
    let named = players.iter().find(|player| player["name"] == NAME).unwrap();
    club.request("POST", &format!("/players/{}/anonymise", id(named))).send().ok();
    let anonymised = now();

    let ids = Vec::from_iter(players.iter().map(|player| id(player).to_owned()));
    for (number, id) in ids.iter().enumerate() {
        let heir = club.add_player(&format!("Heir {number}"));
        club.post(&format!("/players/{id}/merge"), json!({"into": heir})).ok();
    }
    let merged = now();

    for (column, [visitors, classed @ ..]) in classes() {
        let values = &at_first[column];
        let found = [
            fate(&ids, values, &merged[column]),
            fate(&[NAME.to_lowercase()], values, &anonymised[column]),
            if !values.is_empty() && *values == copied[column] { "same" } else { "other" },
        ];
        if found != classed {
            faults.push(format!(
                "{column} {visitors} {} is what happens, not {}",
                found.join(" "),
                classed.join(" ")
            ));
        }
    }
    assert!(
        faults.is_empty(),
        "mend the program, or else tests/faults/columns.txt:\n{}",
        faults.join("\n")
    );
}
