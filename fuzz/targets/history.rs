//! What must hold for any file that is read.

use std::collections::HashSet;

use duelbook_domain::{Record, games};
use duelbook_readers::{Options, read};

/// Every play that a reader gives has its own key, and can be stored.
pub fn check_file(file: &[u8]) {
    let Ok(history) = read(file, &Options::default()) else { return };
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
