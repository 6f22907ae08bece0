//! Seeded legal games, and how fast `/v1/score` judges them.

use duelbook_domain::{Play, Referee, games};
use serde_json::json;

use crate::harness::TestApp;
use crate::{load, report};

pub fn refereed_games() -> impl Iterator<Item = &'static dyn Referee> {
    games::all().filter(|game| game.has_rules())
}

/// Finished logs of one game, without end.
pub fn of(game: &'static dyn Referee) -> impl Iterator<Item = Play> {
    let mut chance = fastrand::Rng::with_seed(1);
    std::iter::repeat_with(move || game.random_play(&mut |sides| chance.usize(..sides)).unwrap())
}

pub fn is_card_by_card(play: &Play) -> bool {
    play.setup.as_ref().is_some_and(|setup| setup["detail"] == "cards")
}

/// A duel of over 1,050 moves, card by card.
pub fn long_duel() -> Play {
    let is_long = |play: &Play| is_card_by_card(play) && play.moves.as_ref().unwrap().len() > 1_050;
    of(games::find("dark_arts").unwrap()).take(50_000).find(is_long).unwrap()
}

pub fn score_each_game(app: &TestApp) {
    let client = app.server.anonymous();
    for (game, card_by_card) in refereed_games().flat_map(|game| [(game, false), (game, true)]) {
        let plays: Vec<_> =
            of(game).take(40).filter(|play| is_card_by_card(play) == card_by_card).collect();
        if plays.is_empty() {
            continue;
        }
        let requests: Vec<_> =
            plays.iter().map(|play| load::post(&client, "/v1/score", &json!(play))).collect();
        let run = load::run(&client, |_| requests.iter().cycle());
        let moves = plays.iter().flat_map(|play| play.moves.iter().flatten()).count() / plays.len();
        let detail = if card_by_card { " card by card" } else { "" };
        let work = format!("`/v1/score`: `{}`{detail}, {moves} moves a game", game.profile().id);
        let p99 = report::millis(report::percentile(run.latencies, 99));
        report::row(&work, &format!("{:.0} games/s", run.per_second), "", "", &p99);
    }
}
