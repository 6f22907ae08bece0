//! The games that Duelbook knows.

pub mod dark_arts;
pub mod magistrar;
pub mod other;
pub mod stupefy;

use duelbook_messages::msg;

pub use other::OTHER;

use crate::names::Directory;
use crate::referee::RefereeOf;
use crate::{PlayError, Profile, Referee, names};

const ANY_OTHER: &dyn Referee = &RefereeOf::<other::Other>::NEW;

/// The registry: one line a game.
static REFEREES: &[&dyn Referee] = &[
    &RefereeOf::<stupefy::Stupefy>::NEW,
    &RefereeOf::<magistrar::Magistrar>::NEW,
    &RefereeOf::<dark_arts::DarkArts>::NEW,
    ANY_OTHER,
];

/// Every game, with `other` last.
pub fn all() -> impl Iterator<Item = &'static dyn Referee> {
    REFEREES.iter().copied()
}

/// The games that have [box numbers](Profile::box_numbers).
pub fn with_box_numbers() -> impl Iterator<Item = &'static Profile> {
    all().map(Referee::profile).filter(|profile| profile.box_numbers().next().is_some())
}

/// The game with this `game` tag.
pub fn find(id: &str) -> Result<&'static dyn Referee, PlayError> {
    all().find(|game| game.profile().id == id).ok_or_else(|| {
        let known: Vec<_> = all().map(|game| game.profile().id).collect();
        PlayError::field("/game", msg!("play-unknown-game", games = known))
    })
}

/// The game that another tracker means by this title or BoardGameGeek id; else `other`.
pub fn recognise(title: &str, bgg_id: Option<u64>) -> &'static dyn Referee {
    let title = names::key(title);
    let is_meant = |game: &&dyn Referee| {
        let profile = game.profile();
        title == profile.id
            || bgg_id.is_some_and(|id| profile.bgg_ids.contains(&id))
            || profile.known_as.iter().any(|name| title.contains(&names::key(name)))
    };
    all().find(is_meant).unwrap_or(ANY_OTHER)
}

/// The game with rules that a club's own title names, or may be a misspelling of.
pub fn resembled_by(title: &str) -> Option<&'static Profile> {
    let with_rules = all().filter(|game| game.has_rules()).map(Referee::profile);
    let spellings = with_rules
        .flat_map(|game| game.known_as.iter().chain([&game.id]).map(|name| (*name, game.id)));
    let meant = match recognise(title, None).profile().id {
        OTHER => *spellings.collect::<Directory<_>>().nearest(title)?,
        id => id,
    };
    find(meant).ok().map(Referee::profile)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_recognised_by_its_id_or_a_title_that_holds_one_of_its_names() {
        for (title, id) in [
            (" STUPEFY ", "stupefy"),
            ("Harry Potter: Stupefy!", "stupefy"),
            ("STUPE\u{301}FIX!", "stupefy"),
            ("Stupor!", "stupefy"),
            ("Harry Potter Stupeficium", "stupefy"),
            ("mistrz pojedynków!", "stupefy"),
            ("Magistrar: Duell der Magier", "magistrar"),
            ("dark_arts", "dark_arts"),
            ("Hogwarts Battle – Defense Against the Dark Arts", "dark_arts"),
            ("Stupor Mundi", OTHER),
            ("Hogwarts Battle", OTHER),
            ("", OTHER),
        ] {
            assert_eq!(recognise(title, None).profile().id, id, "{title}");
        }
    }

    #[test]
    fn a_title_resembles_a_game_that_it_names_or_nearly_spells() {
        for (title, id) in [
            ("Stupefy!", Some("stupefy")),
            ("Stupify", Some("stupefy")),
            ("Magistar", Some("magistrar")),
            ("Dark Arts", Some("dark_arts")),
            ("Hogwarts Battle: Defence Against the Dark Arts", Some("dark_arts")),
            ("Stupor Mundi", None),
            ("Other", None),
            ("Any other game", None),
        ] {
            assert_eq!(resembled_by(title).map(|game| game.id), id, "{title}");
        }
    }

    #[test]
    fn a_board_game_geek_id_counts_whatever_the_title() {
        assert_eq!(recognise("DADA", Some(254_192)).profile().id, "dark_arts");
        assert_eq!(recognise("DADA", Some(1)).profile().id, OTHER);
    }
}
