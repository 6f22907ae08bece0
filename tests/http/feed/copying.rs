//! An app keeps a copy of a club through the feed, while others write to it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{Club, Response};

/// Each thing, by its path below the club's.
type Contents = BTreeMap<String, Value>;

/// A result names its players by id. Their names, and whether it doubles another, follow from
/// other entries of the copy.
fn as_kept(mut thing: Value) -> Value {
    if let Some(Value::Array(seats)) = thing.get_mut("players") {
        seats.iter_mut().for_each(|seat| *seat = seat["id"].clone());
    }
    thing.as_object_mut().unwrap().remove("warnings");
    thing
}

#[derive(Default)]
struct Copy {
    contents: Contents,
    cursor: Option<String>,
    merges: usize,
}

impl Copy {
    fn catch_up(&mut self, club: &Club) {
        loop {
            let after = self.cursor.as_ref().map(|cursor| format!("&after={cursor}"));
            let page = club.get(&format!("/changes?limit=7{}", after.unwrap_or_default())).ok();
            page["items"].as_array().unwrap().iter().for_each(|change| self.apply(club, change));
            self.cursor = page["next"].as_str().map(String::from);
            if page["more"] == false {
                return;
            }
        }
    }

    fn apply(&mut self, club: &Club, change: &Value) {
        let id = change["id"].as_str().unwrap();
        let path = match change["kind"].as_str().unwrap() {
            "result" => format!("/matches/{id}"),
            kind => format!("/{kind}s/{id}"),
        };
        self.merges += usize::from(change["action"] == "merged");
        // What has gone since has its own entry further on.
        match (change["action"] == "changed").then(|| club.get(&path)).filter(|it| it.status != 404)
        {
            Some(read) => self.contents.insert(path, as_kept(read.ok())),
            None => self.contents.remove(&path),
        };
    }
}

fn contents(club: &Club) -> Contents {
    let lists =
        [("players", ""), ("seasons", ""), ("rulesets", ""), ("matches", "?status=finished")];
    let things = lists.into_iter().flat_map(|(list, filter)| {
        let listed = club.list(&format!("/{list}{filter}")).into_iter();
        listed.map(move |thing| {
            (format!("/{list}/{}", thing["id"].as_str().unwrap()), as_kept(thing))
        })
    });
    things.collect()
}

/// Another writer's merge or rescore may have raised the version.
fn done_or_overtaken(response: Response) {
    assert!(matches!(response.status, 200 | 409), "{}", response.text());
}

fn write(club: &Club, writer: u64) {
    let mut chance = fastrand::Rng::with_seed(writer);
    for round in 0..6 {
        let (name, double) =
            (format!("Player {writer}.{round}"), format!("Double {writer}.{round}"));
        let (id, double_id) = (club.add_player(&name), club.add_player(&double));
        let houses = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"];
        let sheet = json!({"seats": [{"potions": 1}, {}, {"favours": chance.u8(..9)}, {}]});
        let play = Club::by_stand_ins(
            json!({"game": "stupefy", "setup": {"houses": houses}, "sheet": sheet}),
        );
        let kept = Club::path_of(&club.record("2026-03-14", &[&double, "Ann", "Ben", "Eva"], play));
        let other = Club::path_of(&club.record_ranks("2026-03-21", &[(&name, 1), ("Ann", 2)]));
        let won = json!({"game": "dark_arts", "moves": vec![json!({"type": "declare_round", "winner": 0}); 3]});
        let duel = Club::path_of(&club.record("2026-03-28", &[&double, "Ben"], won));

        club.patch(&kept, json!({"played_on": format!("2026-04-0{}", chance.u8(1..9))})).ok();
        done_or_overtaken(
            club.put(
                &format!("{other}/result"),
                json!({"version": 1, "play": Club::azul(&[2, 1])}),
            ),
        );
        club.delete(&other).ok();
        let season = json!({"name": name, "from": "2026-01-01", "to": "2026-12-31"});
        let season =
            format!("/seasons/{}", club.post("/seasons", season).created()["id"].as_str().unwrap());
        if chance.bool() {
            club.request("POST", &format!("{other}/restore")).send().ok();
            club.patch(&season, json!({"min_played": 2})).ok();
            club.patch(&format!("/players/{id}"), json!({"name": format!("{name}!")})).ok();
        } else {
            done_or_overtaken(club.post(&format!("{duel}/undo"), json!({"version": 1})));
            club.delete(&season).expect(204);
            let rules = json!({"potion_master_points": chance.u8(..)});
            let ruleset = json!({"game": "stupefy", "name": name, "rules": rules, "default": true});
            let ruleset = club.post("/rulesets", ruleset).created();
            club.request("POST", &format!("/rulesets/{}/rescore", ruleset["id"].as_str().unwrap()))
                .send()
                .ok();
        }
        club.post(&format!("/players/{double_id}/merge"), json!({"into": id})).ok();
    }
}

#[test]
fn a_copy_that_follows_the_feed_ends_equal_to_the_club() {
    let club = &Club::new().with_players(&["Ann", "Ben", "Eva"]);
    let mut copy = Copy::default();
    std::thread::scope(|scope| {
        let writers: Vec<_> =
            (0..4).map(|writer| scope.spawn(move || write(club, writer))).collect();
        while !writers.iter().all(|writer| writer.is_finished()) {
            copy.catch_up(club);
        }
    });
    copy.catch_up(club);

    assert_eq!(copy.merges, 24);
    for kind in ["/players", "/seasons", "/rulesets", "/matches"] {
        assert!(copy.contents.keys().any(|path| path.starts_with(kind)), "no {kind}");
    }
    assert_eq!(copy.contents, contents(club));
}
