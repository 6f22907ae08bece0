//! What may be a person's name, though it is not spelt as theirs.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::masked;
use crate::names;

/// An inflection changes at most this many of a word's last letters: "Marek" becomes "Marka".
const LETTERS_CHANGED: usize = 2;
/// What it puts in their place is at most this long: "Nowak" becomes "Nowakowie".
const LONGEST_ENDING: usize = 4;
/// In a shorter word, one other letter makes another word and not a slip.
const SHORTEST_MISSPELT: usize = 5;

/// Finds names that are inflected, misspelt, without their accents, turned round or given only in
/// part. It guesses, so a person must choose among what it finds.
#[derive(Debug)]
pub struct NearMatches {
    /// The words of all the person's names.
    parts: Vec<Vec<char>>,
    /// Other people's names, each as its words.
    others: Vec<Vec<Vec<char>>>,
}

struct Word {
    at: Range<usize>,
    /// In lower case, and without accents.
    letters: Vec<char>,
    is_lower_case: bool,
}

impl NearMatches {
    /// What is rather the name of one of `others` is left as it is.
    pub fn new<'a>(
        own: impl IntoIterator<Item = &'a str>,
        others: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let letters = |name: &str| Vec::from_iter(words(name).into_iter().map(|word| word.letters));
        let mut parts = Vec::from_iter(own.into_iter().flat_map(letters));
        parts.retain(|part| part.len() > 1 && part.iter().any(|letter| letter.is_alphabetic()));
        parts.sort();
        parts.dedup();
        let others = others.into_iter().map(letters).filter(|name| !name.is_empty());
        Self { parts, others: others.collect() }
    }

    /// The text with asterisks for each near match, or `None` if it has none. It never gets longer.
    pub fn erase(&self, text: &str) -> Option<String> {
        let words = words(text);
        let is_alike = |word: &Word| self.parts.iter().any(|part| word.resembles(part));
        let are_joined = |one: &Word, next: &Word| {
            let is_gap = |mark| char::is_whitespace(mark) || "-'".contains(names::plain_mark(mark));
            text[one.at.end..next.at.start].chars().all(is_gap) && is_alike(one) && is_alike(next)
        };
        let mut end = 0;
        let found = words.chunk_by(are_joined).filter_map(|run| {
            end += run.len();
            let is_theirs = self.is_telling(run) && !self.is_anothers(&words, end - run.len()..end);
            is_theirs.then(|| run[0].at.start..run[run.len() - 1].at.end)
        });
        masked(text, found)
    }

    /// Two parts of a name bear each other out. One alone must be close.
    fn is_telling(&self, run: &[Word]) -> bool {
        let parts = self.parts.iter().filter(|part| run.iter().any(|word| word.resembles(part)));
        (run.len() > 1 && parts.clone().count() > 1)
            || parts.into_iter().any(|part| run.iter().any(|word| word.is_close_to(part)))
    }

    /// Whether these words are within another's longer name, or are exactly another's.
    fn is_anothers(&self, words: &[Word], run: Range<usize>) -> bool {
        self.others.iter().filter(|other| other.len() >= run.len()).any(|other| {
            let fits = |(word, part): (&Word, &Vec<char>)| {
                word.letters == *part || (other.len() > run.len() && word.resembles(part))
            };
            let starts = run.end.saturating_sub(other.len())..=run.start;
            let mut around = starts.filter_map(|start| words.get(start..start + other.len()));
            around.any(|around| around.iter().zip(other).all(fits))
        })
    }
}

impl Word {
    fn resembles(&self, part: &[char]) -> bool {
        let stem = self.stem(part);
        let is_inflected = stem >= part.len().saturating_sub(LETTERS_CHANGED).max(2)
            && self.letters.len() - stem <= LONGEST_ENDING;
        self.letters == part || is_inflected || self.misspells(part)
    }

    /// For a word that [resembles](Self::resembles) the part. Most words in lower case are no names.
    fn is_close_to(&self, part: &[char]) -> bool {
        let stem = self.stem(part);
        match (self.is_lower_case, part.len()) {
            (_, ..3) => false,
            (true, length) => {
                self.letters == part || (stem == length && length >= SHORTEST_MISSPELT)
            }
            // "Ewa" becomes "Ewy" and "Ewie", and "Rita" becomes "Ricie".
            (false, _) if stem < 3 => part.ends_with(&['a']) || self.misspells(part),
            (false, _) => true,
        }
    }

    /// How many letters it starts with in common with the part.
    fn stem(&self, part: &[char]) -> usize {
        self.letters.iter().zip(part).take_while(|(own, theirs)| own == theirs).count()
    }

    fn misspells(&self, part: &[char]) -> bool {
        part.len() >= SHORTEST_MISSPELT
            && self.letters.len().abs_diff(part.len()) <= 1
            && (self.letters.first() == part.first() || self.letters.last() == part.last())
            && strsim::generic_damerau_levenshtein(&self.letters, part) <= 1
    }
}

fn words(text: &str) -> Vec<Word> {
    let (mut words, mut start) = (Vec::new(), 0);
    let parts_words = |mark: char| !mark.is_alphanumeric() && !is_combining_mark(mark);
    for piece in text.split_inclusive(parts_words) {
        let word = piece.trim_end_matches(parts_words);
        if !word.is_empty() {
            let is_lower_case = word.starts_with(char::is_lowercase);
            words.push(Word { at: start..start + word.len(), letters: plain(word), is_lower_case });
        }
        start += piece.len();
    }
    words
}

/// Unicode takes the accent off ó, but not the stroke off ł.
fn plain(word: &str) -> Vec<char> {
    if word.is_ascii() {
        return word.chars().map(|letter| letter.to_ascii_lowercase()).collect();
    }
    let unstruck = |letter| match letter {
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ı' => 'i',
        other => other,
    };
    names::key(word).nfd().filter(|letter| !is_combining_mark(*letter)).map(unstruck).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn erase(name: &str, text: &str) -> String {
        let near = NearMatches::new([name], ["Anna Nowak", "Marta"]);
        near.erase(text).unwrap_or_else(|| "unchanged".into())
    }

    #[test]
    fn inflected_forms_are_found() {
        for (name, text, expected) in [
            ("Łukasz Nowak", "u Łukasza Nowaka, ul. Długa 5", "u ***, ul. Długa 5"),
            ("Łukasz Nowak", "z Łukaszem, dla Nowaków, u nowaka", "z ***, dla ***, u ***"),
            ("Marek Kowalski", "od Marka Kowalskiego", "od ***"),
            ("Paweł", "u Pawła", "u ***"),
            ("Ewa", "u Ewy, o Ewie", "u ***, o ***"),
            ("Rita Skeeter", "o ricie skeeter", "o ***"),
            ("Jörg", "Jörgs Spiel", "*** Spiel"),
            ("Иван Петров", "у Ивана Петрова", "у ***"),
        ] {
            assert_eq!(erase(name, text), expected, "{text}");
        }
    }

    #[test]
    fn so_are_slips_lost_accents_another_order_and_one_part() {
        let text = "Lukasz Nowak; NOWAK Łukasz; Łuksaz; Nwak; Mr Nowak's";
        assert_eq!(erase("Łukasz Nowak", text), "***; ***; ***; ***; Mr ***'s");
    }

    #[test]
    fn plain_words_and_other_players_stay() {
        for (name, text) in [
            ("Łukasz Nowak", "nowa gra u Anny Nowak"),
            ("Marek", "Marta went to the market"),
            ("Ben", "Best of three on a bench"),
            ("R. S.", "R and S"),
            ("Player 12", "12 points"),
        ] {
            assert_eq!(erase(name, text), "unchanged", "{text}");
        }
    }
}
