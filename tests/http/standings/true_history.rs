//! However a club comes by its history, it ends with the table of one that got it right at once.

mod secretary;

use fastrand::Rng;

use self::secretary::Secretary;
use crate::fixtures::*;

const PEOPLE: [&str; 6] = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Finn"];
const STEPS: usize = 90;

/// What really happened at one table, and the match that stands for it.
struct Truth {
    path: String,
    played_on: String,
    played_at: Option<String>,
    players: Vec<Option<&'static str>>,
    play: Value,
    /// What rescores have made of the settings.
    rules: Value,
    counts: bool,
    voided: bool,
}

/// A club that enters its matches in any order, and keeps changing its mind.
struct Muddled {
    club: Club,
    dice: Rng,
    /// In the order of entry.
    truths: Vec<Truth>,
    /// The people who also exist under a second name, with that player's id.
    twins: Vec<(&'static str, String)>,
    secretary: Secretary,
}

impl Muddled {
    fn new(seed: u64) -> Self {
        let club = Club::new().with_players(&PEOPLE);
        let twin = |&name: &&'static str| (name, club.add_player(&format!("{name} again")));
        let twins = PEOPLE[..3].iter().map(twin).collect();
        let secretary = Secretary::new(&club);
        Self { club, dice: Rng::with_seed(seed), truths: Vec::new(), twins, secretary }
    }

    /// Each of fourteen steps in a row is of a fixed kind, so that every seed has them all.
    fn step(&mut self, number: usize) {
        match number % 14 {
            0 | 2 | 4 | 6 => self.enter(),
            1 => self.correct_play(),
            3 | 8 => self.correct_details(),
            5 | 9 => self.void_or_restore(),
            7 => self.rescore(),
            11 => self.adjust(),
            12 => self.secretary.close_or_reopen(&self.club),
            13 => self.secretary.rename_or_merge(&self.club, &mut self.dice),
            _ if number > 20 => self.merge(),
            _ => self.enter(),
        }
    }

    /// Few days and times, so that many matches share one.
    fn when(&mut self) -> (String, Option<String>) {
        let day = format!("2026-03-0{}", self.dice.u8(1..=4));
        let time = self.dice.bool().then(|| format!("{day}T1{}:00:00Z", self.dice.u8(7..=9)));
        (day, time)
    }

    /// Who sat at a table of four, and what the scorer calls them.
    fn seat(&mut self) -> (Vec<Option<&'static str>>, Value) {
        let mut people: Vec<_> = PEOPLE.map(Some).into_iter().chain([None]).collect();
        self.dice.shuffle(&mut people);
        people.truncate(4);
        let called = people.iter().map(|&person| {
            let twin = self.twins.iter().find(|(name, _)| Some(*name) == person);
            twin.filter(|_| self.dice.bool()).map_or(json!(person), |(_, twin)| json!(twin))
        });
        let called = called.collect();
        (people, called)
    }

    fn play(&mut self, is_stupefy: bool) -> Value {
        let mut roll = || self.dice.u32(1..=3);
        if is_stupefy {
            let seats = [(); 4].map(|()| json!({"potions": roll(), "delay_tokens": roll()}));
            let cards =
                json!({"gryffindor": 40 * roll(), "hufflepuff": 40 * roll(), "ravenclaw": 80});
            return stupefy(json!({"point_cards": cards, "seats": seats}));
        }
        let sides = [json!([0, 1]), json!([2]), json!([3])];
        let (title, told_by) = if roll() == 1 { ("Hearts", "score") } else { ("Azul", "rank") };
        let placings = sides.map(|seats| json!({"seats": seats, told_by: roll()}));
        json!({"game": "other", "title": title, "placings": placings})
    }

    fn enter(&mut self) {
        let ((played_on, played_at), (players, called)) = (self.when(), self.seat());
        let is_stupefy = self.dice.bool();
        let play = self.play(is_stupefy);
        let typed = self.secretary.typed(&play, &mut self.dice);
        let new = json!({"played_on": played_on, "played_at": played_at, "players": called, "play": typed});
        let path = Club::path_of(&self.club.post("/matches", new).created());
        let (rules, counts, voided) = (json!({}), true, false);
        self.truths.push(Truth {
            path,
            played_on,
            played_at,
            players,
            play,
            rules,
            counts,
            voided,
        });
    }

    fn any_unvoided(&mut self) -> Option<usize> {
        let unvoided = (0..self.truths.len()).filter(|&index| !self.truths[index].voided);
        self.dice.choice(unvoided.collect::<Vec<_>>())
    }

    fn correct_play(&mut self) {
        let Some(index) = self.any_unvoided() else { return };
        self.truths[index].play = self.play(self.truths[index].play["game"] == "stupefy");
        let Truth { path, play, .. } = &self.truths[index];
        let play = self.secretary.typed(play, &mut self.dice);
        let route = if self.dice.bool() { "play" } else { "result" };
        let version = self.club.get(path).ok()["version"].take();
        self.club.put(&format!("{path}/{route}"), json!({"version": version, "play": play})).ok();
    }

    fn correct_details(&mut self) {
        let Some(index) = self.any_unvoided() else { return };
        let (when, (players, called)) = (self.when(), self.seat());
        let truth = &mut self.truths[index];
        let changes = match self.dice.u8(..5) {
            0 | 1 => {
                (truth.played_on, truth.played_at) = when;
                json!({"played_on": truth.played_on, "played_at": truth.played_at})
            }
            2 | 3 => {
                truth.players = players;
                json!({"players": called})
            }
            _ => {
                truth.counts = !truth.counts;
                json!({"counts": truth.counts})
            }
        };
        self.club.patch(&truth.path, changes).ok();
    }

    fn void_or_restore(&mut self) {
        let to_restore =
            self.truths.iter().position(|truth| truth.voided).filter(|_| self.dice.bool());
        let Some(index) = to_restore.or_else(|| self.any_unvoided()) else { return };
        let truth = &mut self.truths[index];
        match truth.voided {
            true => act(&self.club, &format!("{}/restore", truth.path)).ok(),
            false => self.club.delete(&truth.path).ok(),
        };
        truth.voided = !truth.voided;
    }

    fn rescore(&mut self) {
        let setting = if self.dice.bool() { "potion_master_points" } else { "latecomer_penalty" };
        let (value, (from, _)) = (10 * self.dice.u32(..20), self.when());
        let new = json!({"game": "stupefy", "name": "Box", "rules": {setting: value}});
        let ruleset = self.club.post("/rulesets", new).created();
        act(&self.club, &format!("/rulesets/{}/rescore?from={from}", id(&ruleset))).ok();
        for truth in self.truths.iter_mut().filter(|truth| truth.played_on >= from) {
            truth.rules[setting] = value.into();
        }
    }

    fn merge(&mut self) {
        let Some((name, twin)) = self.twins.pop() else { return };
        let into = player(&self.club, name).replace("/players/", "");
        self.club.post(&format!("/players/{twin}/merge"), json!({"into": into})).ok();
    }

    fn adjust(&mut self) {
        let (people, called) = self.seat();
        let seat = people.iter().position(Option::is_some).unwrap();
        self.secretary.adjust(&self.club, &mut self.dice, people[seat].unwrap(), &called[seat]);
    }

    fn counted(&self) -> Vec<&Truth> {
        self.truths.iter().filter(|truth| truth.counts && !truth.voided).collect()
    }

    /// A new club that is told only the truth, in order, and each match on a day of its own.
    fn orderly_club(&self) -> Club {
        let club = Club::new().with_players(&PEOPLE);
        club.post("/titles", json!({"name": "Hearts", "wins": "lowest"})).created();
        let mut truths = self.counted();
        truths.sort_by_key(|truth| (&truth.played_on, &truth.played_at));
        for (year, truth) in (1900..).zip(truths) {
            let mut play = truth.play.clone();
            if play["game"] == "stupefy" {
                play["rules"] = truth.rules.clone();
                play = Club::by_stand_ins(play);
            }
            let new = json!({"played_on": format!("{year}-01-01"), "players": truth.players, "play": play});
            club.post("/matches", new).created();
        }
        club
    }
}

/// The answers that must agree, less what only one club can have: its ids, its days, its closing.
fn answers(club: &Club, season: &str) -> Vec<Value> {
    let tables = ["", "game=stupefy", "title=Azul", "title=Hearts", season].map(|query| {
        let mut standings = club.get(&format!("/standings?{query}")).ok();
        let rows = standings["rows"].as_array_mut().unwrap();
        rows.iter_mut().for_each(|row| row["player"]["id"] = Value::Null);
        standings["closed_at"] = Value::Null;
        standings
    });
    let games = club.get("/honours").ok()["games"].take();
    let records = games.as_array().unwrap().iter().flat_map(|game| {
        let records = game["records"].as_array().unwrap().iter();
        records.map(|it| {
            json!([game["title"], it["label"], it["value"], each(&it["holders"], "/player/name")])
        })
    });
    tables.into_iter().chain([club.get("/house-cup").ok()]).chain(records).collect()
}

#[test]
fn any_way_to_a_history_gives_the_table_of_entering_it_in_order() {
    for seed in 1..=3 {
        let mut muddled = Muddled::new(seed);
        for number in 0..STEPS {
            muddled.step(number);
            muddled.secretary.check_final_table(&muddled.club);
            let played = each(&rows(&muddled.club, ""), "/played");
            let played: u64 = played.as_array().unwrap().iter().flat_map(Value::as_u64).sum();
            let seated = muddled.counted().into_iter().flat_map(|truth| &truth.players).flatten();
            assert_eq!(played as usize, seated.count(), "seed {seed}, step {number}");
        }
        assert!(muddled.twins.is_empty() && muddled.counted().len() > 10);
        muddled.secretary.put_right(&muddled.club);
        let (orderly, secretary) = (muddled.orderly_club(), &muddled.secretary);
        let expected = answers(&orderly, &secretary.season_in(&orderly));
        assert_eq!(answers(&muddled.club, &secretary.season), expected, "seed {seed}");
    }
}
