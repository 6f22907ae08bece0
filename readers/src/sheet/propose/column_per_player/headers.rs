//! What the header over a column of numbers says against its being a player's.

use duelbook_domain::names;

use super::Suspicion::{self, Grave, Slight};
use crate::sheet::propose::header::Head;
use crate::sheet::side_header::{Mark, SideHeader};
use crate::sheet::words::{Measure, is_in, measure, player_in, spelling};

/// Over numbers, these stand for another person in each row.
const ANYONE: &str = "opponent opp gegner their other others them";
/// More headers than this are not compared with each other.
const MOST_COMPARED: usize = 100;

pub(super) fn suspicion(head: &Head, players: &[&Head]) -> Option<Suspicion> {
    const OF_A_SERIES: &str = "its header is one of a numbered series";
    let name = player_in(head.text);
    let all = || players.iter().take(MOST_COMPARED).map(|it| player_in(it.text));
    let alike =
        stem(name).map_or(0, |own| all().filter(|it| stem(it) == Some(own.clone())).count());
    let starts_series = || all().any(|it| stem(it) == stem(name) && number(it) == "1");
    if measure(name) == Measure::Partly {
        Some(Grave("its header speaks of something that is counted"))
    } else if is_in(ANYONE, &spelling(name)) {
        Some(Grave("its header is no one person's name"))
    } else if is_numbered_side(name) || all().all(is_side_word) {
        Some(Grave("its header names a side or a seat, and not who had it"))
    } else if alike >= 2 && starts_series() {
        // Two members may be "Tom 1" and "Tom 2".
        Some(if alike > 2 || alike == players.len() { Grave } else { Slight }(OF_A_SERIES))
    } else {
        None
    }
}

/// `Side 1`, `Final 2` or `Team A`. A letter or a number alone may be a name.
fn is_numbered_side(header: &str) -> bool {
    SideHeader::parse(header).is_some_and(|side| match side.mark {
        Some(Mark::Number(_)) => {
            header.chars().filter(|c| c.is_alphabetic()).count() > 2
                && (header.contains(char::is_numeric) || side.says_player || side.says_team)
        }
        Some(Mark::Letter(_)) => header.len() > 4 && (side.says_player || side.says_team),
        _ => false,
    })
}

/// `Red` or `Home`. One such header among names is a surname.
fn is_side_word(header: &str) -> bool {
    SideHeader::parse(header).is_some_and(|side| matches!(side.mark, Some(Mark::Word(_))))
}

/// The digits that a header ends in.
fn number(header: &str) -> &str {
    &header[header.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}

/// The key of what stands before those, if there are any.
fn stem(header: &str) -> Option<String> {
    let digits = number(header).len();
    (digits > 0 && header.len() < 100).then(|| names::key(&header[..header.len() - digits]))
}
