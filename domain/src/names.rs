//! When two names, or two titles, are the same.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The form in which a name is kept and shown: composed, and without outer spaces.
pub fn tidy(name: &str) -> String {
    name.trim().nfc().collect()
}

/// The form in which names are compared: Unicode's compatibility caseless match, without outer
/// spaces. Keys are stored, so a change here needs a migration.
pub fn key(name: &str) -> String {
    let folded = name.nfd().default_case_fold().nfkd().default_case_fold().nfkc();
    folded.collect::<String>().trim().to_owned()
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
    fn accents_do() {
        assert_ne!(key("Łucja"), key("Lucja"));
        assert_ne!(key("Jörg"), key("Jorg"));
    }
}
