//! What must hold for any file that is read.

use std::collections::HashSet;

use duelbook_domain::{Record, Wins, games};
use duelbook_readers::{Digest, History, Layout, Options, Reading, read};

const LAYOUTS: [Layout; 5] = [
    Layout::RowPerSeat,
    Layout::RowPerMatch,
    Layout::ColumnPerPlayer,
    Layout::ColumnPerMatch,
    Layout::Crosstable,
];
const MEANINGS: &str = "ignore match table date game player players score scores rank winner loser \
    winner_score loser_score result draw opponent opponent_score team house player_in_header \
    date_in_header counts notes player_1 player_2 players_3 score_1 score_2 rank_1 winner_1 \
    winner_2 team_2 house_1 place_1 place_3 player_64 unassigned";

/// Every play that a reader gives has its own key and can be stored, under the proposed reading and
/// under a changed one. A reading gives the same plays whether it is sure, sent back or remembered.
pub fn check_file(file: &[u8]) {
    // The file's hash picks the options, so that every input stays a plain file.
    let mut dice = Digest::of_file(file).0.into_iter().map(usize::from);
    let mut roll = |sides: usize| dice.next().unwrap_or(0) % sides;
    let mut options = Options::default();
    (options.game, options.year) = (Some("Go".into()), Some(2026));
    options.date = "2026-03-14".parse().ok();
    options.time_zone = "America/Los_Angeles".parse().ok();
    options.scores = ["", "", "", "lowest", "places", "running"][roll(6)].parse().ok();
    options.titles.insert("go".into(), [Wins::Highest, Wins::Lowest, Wins::Together][roll(3)]);

    let proposed = read(file, &options);
    let sheets = proposed.as_ref().map_or_else(|refusal| refusal.sheets(), |it| &it.sheets);
    options.readings = sheets.iter().map(|sheet| sheet.reading.clone()).collect();
    proposed.iter().for_each(check_plays);
    if options.readings.is_empty() {
        return;
    }
    if let Ok(confirmed) = read(file, &options) {
        check_plays(&confirmed);
        assert!(proposed.iter().all(|sure| sure.plays == confirmed.plays));
        let mut later = options.clone();
        later.readings.clear();
        later.remembered.extend(confirmed.confirmed);
        assert!(read(file, &later).ok().is_none_or(|again| again.plays == confirmed.plays));
    }
    change(&mut options.readings[0], roll);
    read(file, &options).iter().for_each(check_plays);
}

/// As an owner might on the page: now and then the layout, and up to two columns.
fn change(reading: &mut Reading, mut roll: impl FnMut(usize) -> usize) {
    reading.layout = LAYOUTS.get(roll(16)).copied().unwrap_or(reading.layout);
    let meanings: Vec<&str> = MEANINGS.split(' ').collect();
    for _ in 0..roll(3) {
        let (column, meaning) = (roll(reading.columns.len() + 1), roll(meanings.len()));
        let meaning = meanings[meaning].parse().expect("a meaning");
        match reading.columns.get_mut(column) {
            Some(own) => *own = meaning,
            None => reading.columns.push(meaning),
        }
    }
}

fn check_plays(history: &History) {
    let mut keys = HashSet::new();
    for play in &history.plays {
        assert!(keys.insert(play.key));
        let referee = games::find(play.game).expect("a known game");
        let record = Record::of_imported(
            referee,
            &play.title,
            play.placings.clone(),
            duelbook_domain::Wins::Highest,
        );
        assert_eq!(record.expect("valid placings").seat_count, play.seats.len());
        let names = play.seats.iter().flatten().map(|person| &history.people[*person].name);
        let mut texts = names.chain([&play.title]).chain(&play.location).chain(&play.notes);
        assert!(texts.all(|text| !text.is_empty() && !text.contains('\0')));
    }
}
