//! What must hold for any file that is read.

use std::collections::HashSet;

use duelbook_domain::{Record, games};
use duelbook_readers::{Options, read};

/// Every play that a reader gives has its own key and can be stored, and a reading that is sent
/// back gives no other plays.
pub fn check_file(file: &[u8]) {
    // Most sheets need a game or a date. The file's length picks what its numbers are.
    let mut options = Options::default();
    (options.game, options.year) = (Some("Go".into()), Some(2026));
    options.date = "2026-03-14".parse().ok();
    options.time_zone = "America/Los_Angeles".parse().ok();
    options.scores = ["", "", "", "lowest", "places", "running"][file.len() % 6].parse().ok();
    let Ok(history) = read(file, &options) else { return };
    if !history.sheets.is_empty() {
        options.readings = history.sheets.iter().flat_map(|it| it.readings.clone()).collect();
        assert!(read(file, &options).ok().is_none_or(|again| again.plays == history.plays));
    }
    let mut keys = HashSet::new();
    for play in &history.plays {
        assert!(keys.insert(play.key));
        let referee = games::find(play.game).expect("a known game");
        let record = Record::of_imported(referee, &play.title, play.placings.clone());
        assert_eq!(record.expect("valid placings").seat_count, play.seats.len());
        let names = play.seats.iter().flatten().map(|person| &history.people[*person].name);
        let mut texts = names.chain([&play.title]).chain(&play.location).chain(&play.notes);
        assert!(texts.all(|text| !text.is_empty() && !text.contains('\0')));
    }
}
