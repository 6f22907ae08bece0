//! The demo club's two score pads, and its games on them.

use duelbook_domain::{Judgement, Play, PlayError, Record, Wins, games};
use fastrand::Rng;
use model::{AppError, AppResult, Extras, Title};
use serde_json::json;

const SEED: u64 = 1;
const SEATS: usize = 4;
const HABITATS: [&str; SEATS] = ["Forest", "Marsh", "Meadow", "Shore"];

/// A made-up game by categories, and Hearts.
pub fn titles() -> AppResult<Vec<Title>> {
    let aviary = json!({"rows": [
        {"name": "Birds"},
        {"name": "Debts", "each": -2},
        {"name": "Sets", "table": [1, 4, 9, 16]},
        {"name": "Road", "most": 10, "tie": "nobody"},
        {"name": "Food", "tie_break": true},
    ]});
    let hearts = json!({"by_round": true, "ends_at": 100});
    let title = |(name, wins, pad)| {
        let pad = serde_json::from_value(pad).map_err(AppError::internal)?;
        Ok(Title { pad, ..Title::new(name, wins) })
    };
    [("Aviary", Wins::Highest, aviary), ("Hearts", Wins::Lowest, hearts)]
        .map(title)
        .into_iter()
        .collect()
}

/// A game of each title on every fourth night.
pub fn games(titles: &[Title], nights: u64) -> Result<Vec<(u64, Judgement)>, PlayError> {
    let mut rng = Rng::with_seed(SEED);
    let all = (0..nights).step_by(4).flat_map(|night| titles.iter().map(move |it| (night, it)));
    all.map(|(night, title)| Ok((night, played(title, &mut rng)?))).collect()
}

fn played(title: &Title, rng: &mut Rng) -> Result<Judgement, PlayError> {
    let blank =
        Play { game: games::OTHER.into(), title: Some(title.name.clone()), ..Play::default() };
    if title.pad.as_ref().is_some_and(|pad| !pad.by_round) {
        let side = |seat| json!({"seats": [seat], "values": ([25..50, 0..3, 0..5, 2..9, 0..6].map(|it| rng.u32(it)))});
        let sheet = Some(json!({"sides": Vec::from_iter((0..SEATS).map(side))}));
        return Record::judge(Play { sheet, ..blank }, title.rules());
    }
    let mut moves = Vec::new();
    loop {
        // The queen of spades, and thirteen hearts.
        let mut values = [[0]; SEATS];
        [13].into_iter().chain([1; 13]).for_each(|points| values[rng.usize(..SEATS)][0] += points);
        moves.push(json!({"type": "round", "values": values}));
        let play = Play { moves: Some(moves.clone()), ..blank.clone() };
        let judgement = Record::judge(play, title.rules())?;
        if judgement.record.is_over() {
            return Ok(judgement);
        }
    }
}

/// A game by categories has roles and a length.
pub fn extras(record: &Record, night: u64) -> Extras {
    if record.title.is_none() || record.sheet.is_none() {
        return Extras::default();
    }
    let roles = HABITATS.map(|role| Some(role.to_owned())).into();
    Extras { roles, guests: Vec::new(), minutes: Some(75 - 2 * night as u32) }
}
