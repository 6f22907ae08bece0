//! What the secretary of a muddled club does to its titles and its season.

use super::*;

/// The club's side of two games whose true titles are Azul and Hearts, and of one season.
pub(super) struct Secretary {
    /// What scorers call Azul. Each is a name of the right title, but for a twin until it is merged.
    azul_names: Vec<String>,
    twin: Option<String>,
    azul: String,
    pub season: String,
    /// Each with its path, its player's true name and its points.
    adjustments: Vec<(String, &'static str, f64)>,
    /// The season's table when it was closed, while it is.
    kept: Option<Value>,
    pub closings: usize,
}

impl Secretary {
    pub fn new(club: &Club) -> Self {
        let add = |name| {
            format!("/titles/{}", id(&club.post("/titles", json!({"name": name})).created()))
        };
        add("Hearts");
        Self {
            azul_names: vec!["Azul".into(), "Azool".into()],
            azul: add("Azul"),
            twin: Some(add("Azool")),
            season: season(club, season_fields()),
            adjustments: Vec::new(),
            kept: None,
            closings: 0,
        }
    }

    /// A true play, as a scorer types it.
    pub fn typed(&self, play: &Value, dice: &mut Rng) -> Value {
        let mut play = play.clone();
        if play["title"] == "Azul" {
            play["title"] = dice.choice(&self.azul_names).unwrap().as_str().into();
        }
        play
    }

    pub fn rename_or_merge(&mut self, club: &Club, dice: &mut Rng) {
        if self.azul_names.len() > 3 && self.twin.is_some() {
            return self.merge(club);
        }
        let name = format!("Azul {}", dice.u32(..));
        club.patch(&self.azul, json!({"name": name})).ok();
        self.azul_names.push(name);
    }

    fn merge(&mut self, club: &Club) {
        let Some(twin) = self.twin.take() else { return };
        club.post(&format!("{twin}/merge"), json!({"into": self.azul.replace("/titles/", "")}))
            .ok();
    }

    /// `called` is the name or the id under which the player is given.
    pub fn adjust(&mut self, club: &Club, dice: &mut Rng, person: &'static str, called: &Value) {
        let path = format!("{}/adjustments", path_of_season(&self.season));
        let points = f64::from(dice.i8(-4..4)) + 0.5;
        let made =
            club.post(&path, json!({"player": called, "points": points, "reason": "Why not"}));
        if self.kept.is_some() {
            made.refused(409, "season_closed");
            return;
        }
        self.adjustments.push((format!("{path}/{}", id(&made.created())), person, points));
        if dice.u8(..4) == 0 {
            club.delete(&self.adjustments.remove(0).0).expect(204);
        }
    }

    pub fn close_or_reopen(&mut self, club: &Club) {
        let path = path_of_season(&self.season);
        if self.kept.take().is_some() {
            act(club, &format!("{path}/reopen")).ok();
            return;
        }
        self.kept = Some(self.figures(club));
        self.closings += 1;
        assert_eq!(act(club, &format!("{path}/close")).ok()["differs"], false);
    }

    /// Whatever else has happened, a closed season has the table that it was closed with.
    #[track_caller]
    pub fn check_final_table(&self, club: &Club) {
        self.kept.iter().for_each(|kept| assert_eq!(self.figures(club), *kept));
    }

    fn figures(&self, club: &Club) -> Value {
        let cup = club.get(&format!("/house-cup?{}", self.season)).ok();
        let mut rows = rows(club, &self.season);
        rows.as_array_mut().unwrap().iter_mut().for_each(|row| row["player"] = Value::Null);
        json!([rows, cup["rows"]])
    }

    /// Learns at last that the lowest score wins Hearts, and closes the season on the truth.
    pub fn put_right(&mut self, club: &Club) {
        assert!(self.twin.is_none() && self.closings > 1 && !self.adjustments.is_empty());
        let hearts = title(club, "Hearts");
        club.patch(&hearts, json!({"wins": "lowest"})).ok();
        club.patch(&self.azul, json!({"name": "Azul"})).ok();
        self.check_final_table(club);
        if self.kept.is_some() {
            self.close_or_reopen(club);
        }
        self.close_or_reopen(club);
    }

    /// Gives an orderly club the same season, left open, and gives its query.
    pub fn season_in(&self, orderly: &Club) -> String {
        let query = season(orderly, season_fields());
        for (_, player, points) in &self.adjustments {
            let new = json!({"player": player, "points": points, "reason": "Why not"});
            orderly.post(&format!("{}/adjustments", path_of_season(&query)), new).created();
        }
        query
    }
}

fn season_fields() -> Value {
    json!({
        "from": "1900-01-01",
        "points_by_rank": {"3": [3, 1, 0], "4": [5, 3, 1, 0]},
        "best_of": 6,
        "tie_breaks": ["head_to_head", "sonneborn_berger", "buchholz", "rating"],
    })
}
