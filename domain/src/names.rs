//! When two names, or two titles, are the same.

mod directory;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

pub use directory::Directory;

/// The form in which a name is kept and shown: composed, and without outer spaces.
pub fn tidy(name: &str) -> String {
    name.trim().nfc().collect()
}

/// Whether nothing of the text can be seen: it has only spaces, the blank Braille pattern, and what
/// Unicode calls default ignorable code points.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| {
        c.is_whitespace()
            || matches!(c,
                '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
                | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
                | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    })
}

/// The form in which names are compared: Unicode's compatibility caseless match, without outer
/// spaces. Keys are stored, so a change here needs a migration.
pub fn key(name: &str) -> String {
    let folded = name.nfd().default_case_fold().nfkd().default_case_fold().nfkc();
    folded.collect::<String>().trim().to_owned()
}

/// The [`key`] with one kind of apostrophe, quotation mark and dash, and single spaces: keyboards
/// choose among those by themselves. Two stored names may share it, so look names up through a
/// [`Directory`].
pub fn loose_key(name: &str) -> String {
    // In a key, an acute accent typed for an apostrophe has become a space with that accent.
    let key = key(name).replace(" \u{301}", "'");
    let words = key.split_whitespace().map(|word| word.chars().map(plain_mark).collect());
    words.collect::<Vec<String>>().join(" ")
}

/// The ASCII form of an apostrophe, a quotation mark or a dash.
pub(crate) fn plain_mark(mark: char) -> char {
    match mark {
        '‘' | '’' | '‚' | '‛' | 'ʼ' | 'ʻ' | '′' | '`' | '´' => '\'',
        '“' | '”' | '„' | '‟' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_outer_spaces_and_composition_do_not_tell_names_apart() {
        assert_eq!(key(" JO\u{308}RG\u{a0}"), "jörg");
        assert_eq!(key("Strauß"), key("STRAUSS"));
        assert_eq!(key("Ａnn"), "ann");
    }

    #[test]
    fn a_loose_key_is_blind_to_what_a_keyboard_chooses() {
        for typed in ["D'Arcy", "D’Arcy", "d‘arcy", "DʼArcy", "D`Arcy", "D´Arcy"] {
            assert_eq!(loose_key(typed), "d'arcy", "{typed}");
        }
        assert_eq!(loose_key("Ann–Marie  „Mia“"), "ann-marie \"mia\"");
        assert_ne!(loose_key("Darcy"), loose_key("D'Arcy"));
        assert_ne!(key("D’Arcy"), key("D'Arcy"));
    }

    #[test]
    fn a_name_is_blank_if_nothing_of_it_shows() {
        for name in ["", " ", "\u{200b}", "\u{2060} \u{200d}", "\u{3164}", "\u{feff}\u{fe0f}"] {
            assert!(is_blank(name), "{name:?}");
        }
        for name in ["🦉", "❤\u{fe0f}", "\u{200b}A", "."] {
            assert!(!is_blank(name), "{name:?}");
        }
    }

    #[test]
    fn accents_do() {
        assert_ne!(key("Łucja"), key("Lucja"));
        assert_ne!(key("Jörg"), key("Jorg"));
    }
}
