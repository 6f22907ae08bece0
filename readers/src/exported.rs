//! How Duelbook writes a user's text into CSV, and how an import takes that back.

use std::borrow::Cow;

use duelbook_domain::{Referee, games};

pub const HEADER: &str = "match,date,game,player,team,house,score,rank,counts";

/// Where a spreadsheet program may start a new cell. One that expects another separator than the
/// file has does so inside quotes too.
const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '\n', '\r'];
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Puts an apostrophe before each part of the text that a spreadsheet might run as a formula. A
/// part that looks guarded already gets another, since an import takes one off.
pub fn guarded(text: &str) -> String {
    let parts = text.split_inclusive(SEPARATORS);
    parts.flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

/// The text that [`guarded`] was given.
pub(crate) fn unguarded(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let parts = cell.split_inclusive(SEPARATORS);
    parts.map(|part| part.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(part)).collect()
}

fn is_formula(part: &str) -> bool {
    let is_passed_over = |c: char| matches!(c, '\'' | '"') || c.is_whitespace();
    part.trim_start_matches(is_passed_over).starts_with(FORMULA_SIGNS)
}

/// The `game` of a club's title in the export. It gets an apostrophe if it would otherwise be
/// taken for a game that has rules.
pub fn title_cell(title: &str) -> Cow<'_, str> {
    match game_with_rules(title.trim_start_matches('\'')) {
        Some(_) => format!("'{title}").into(),
        None => title.into(),
    }
}

/// The game with rules that the export's `game` names, if it names one, and the title.
pub(crate) fn game_in(cell: &str) -> (Option<&'static dyn Referee>, &str) {
    let is_marked = |rest: &&str| game_with_rules(rest.trim_start_matches('\'')).is_some();
    (game_with_rules(cell), cell.strip_prefix('\'').filter(is_marked).unwrap_or(cell))
}

fn game_with_rules(title: &str) -> Option<&'static dyn Referee> {
    games::all().find(|game| game.has_rules() && game.profile().title == title)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_formula_is_guarded_at_the_start_and_after_any_separator() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("＠SUM(A1)", "'＠SUM(A1)"),
            ("x;=1+1;", "x;'=1+1;"),
            ("x, \"＋1\"\t-2", "x,' \"＋1\"\t'-2"),
            ("'=1", "''=1"),
            ("Ann-Marie; D'Arcy", "Ann-Marie; D'Arcy"),
        ] {
            assert_eq!(guarded(text), cell);
        }
    }

    #[test]
    fn only_a_games_very_title_names_it() {
        let read = |cell| (game_in(cell).0.map(|game| game.profile().id), game_in(cell).1);
        assert_eq!(read("Stupefy!"), (Some("stupefy"), "Stupefy!"));
        assert_eq!(title_cell("Stupefy!"), "'Stupefy!");
        assert_eq!(read("'Stupefy!"), (None, "Stupefy!"));
        assert_eq!(read("Magistrar Junior"), (None, "Magistrar Junior"));
        assert_eq!(read("'Twas"), (None, "'Twas"));
    }

    proptest! {
        #[test]
        fn any_text_comes_back(text in "[a'\" ,;\t\n=＝@-]{0,12}") {
            prop_assert_eq!(unguarded(&guarded(&text)).into_owned(), text);
        }
    }
}
