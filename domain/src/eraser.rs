//! Takes one person's name out of free text.

mod near;

use std::iter::once;
use std::ops::Range;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use self::near::NearMatches;
use crate::names::plain_mark;

const MASK: &str = "***";

/// The text with asterisks for these stretches, which are in order, or `None` if there are none.
fn masked(text: &str, stretches: impl Iterator<Item = Range<usize>>) -> Option<String> {
    let (mut erased, mut done) = (String::new(), 0);
    for stretch in stretches {
        if stretch.start >= done {
            erased += &text[done..stretch.start];
            done = stretch.end;
            erased += &MASK[..text[stretch].chars().take(MASK.len()).count()];
        }
    }
    (done > 0).then(|| erased + &text[done..])
}

/// Finds a name as whole words, in any letter case, composition, spacing and kind of apostrophe.
#[derive(Debug)]
pub struct Eraser {
    name: String,
    /// Other people's names that hold this one, as "Ann Lee" holds "Ann".
    spared: Vec<String>,
}

impl Eraser {
    /// Where the text names one of `others`, it is left as it is.
    pub fn new<'a>(name: &str, others: impl IntoIterator<Item = &'a str>) -> Self {
        let name = Folded::of(name.trim()).text;
        let others = others.into_iter().map(|other| Folded::of(other).text);
        Self {
            spared: others.filter(|other| *other != name && other.contains(&name)).collect(),
            name,
        }
    }

    /// The text with asterisks for each mention, or `None` if it has none. It never gets longer,
    /// and so stays within any limit that it was within.
    pub fn erase(&self, text: &str) -> Option<String> {
        let folded = Folded::of(text);
        let spared: Vec<_> = self.spared.iter().flat_map(|other| folded.mentions(other)).collect();
        let is_spared = |mention: &Range<usize>| {
            spared.iter().any(|other| other.start <= mention.start && mention.end <= other.end)
        };
        masked(text, folded.mentions(&self.name).filter(|mention| !is_spared(mention)))
    }
}

/// A text in the form in which it is searched, with the way back to the original.
struct Folded<'t> {
    original: &'t str,
    text: String,
    /// Where each letter with its accents, or run of spaces, starts: in `text`, and in `original`.
    cuts: Vec<(usize, usize)>,
}

impl<'t> Folded<'t> {
    fn of(original: &'t str) -> Self {
        let (mut text, mut cuts) = (String::new(), Vec::new());
        let mut rest = original;
        while let Some(first) = rest.chars().next() {
            cuts.push((text.len(), original.len() - rest.len()));
            let goes_on =
                if first.is_whitespace() { char::is_whitespace } else { is_combining_mark };
            let after = rest[first.len_utf8()..].trim_start_matches(goes_on);
            let unit = &rest[..rest.len() - after.len()];
            if first.is_whitespace() {
                text.push(' ');
            } else if plain_mark(first) != first {
                text.push(plain_mark(first));
            } else if unit.is_ascii() {
                text.push(first.to_ascii_lowercase());
            } else {
                text.extend(unit.nfd().default_case_fold().nfkd().default_case_fold().nfkd());
            }
            rest = after;
        }
        let cuts = cuts.into_iter().chain(once((text.len(), original.len()))).collect();
        Self { original, text, cuts }
    }

    /// The stretches of the original that are this folded name, as whole words.
    fn mentions(&self, name: &str) -> impl Iterator<Item = Range<usize>> {
        self.cuts.iter().filter_map(move |&(folded_start, start)| {
            self.text[folded_start..].strip_prefix(name)?;
            let cut = self.cuts.binary_search_by_key(&(folded_start + name.len()), |cut| cut.0);
            let end = self.cuts[cut.ok()?].1;
            (start < end && self.parts_words(start) && self.parts_words(end)).then_some(start..end)
        })
    }

    fn parts_words(&self, at: usize) -> bool {
        let (before, after) = self.original.split_at(at);
        let before = before.chars().rfind(|letter| !is_combining_mark(*letter));
        !(before.is_some_and(joins) && after.chars().next().is_some_and(joins))
    }
}

/// Whether a character makes one word with its neighbour. In the scripts from Thai to Hangul and
/// of East Asia, no space sets a name off from what follows it.
fn joins(letter: char) -> bool {
    let unspaced = matches!(letter,
        '\u{e00}'..='\u{109f}' | '\u{1100}'..='\u{11ff}' | '\u{1780}'..='\u{17ff}'
        | '\u{2e80}'..='\u{d7ff}' | '\u{20000}'..);
    letter.is_alphanumeric() && !unspaced
}

#[cfg(test)]
mod tests {
    use super::*;

    fn erase(name: &str, text: &str) -> Option<String> {
        Eraser::new(name, ["Ann Lee", "Ben"]).erase(text)
    }

    #[test]
    fn only_whole_words_go() {
        let erased = erase("Ann", "ANN's plan: Joann, Anna, Anñ, ann_phone (Ann)");
        assert_eq!(erased.unwrap(), "***'s plan: Joann, Anna, Anñ, ***_phone (***)");
        assert_eq!(erase("Ann", "Annual planning"), None);
    }

    #[test]
    fn case_composition_and_spacing_hide_nothing() {
        assert_eq!(erase("Jörg Strauß", "bei JO\u{308}RG \n STRAUSS!").unwrap(), "bei ***!");
        assert_eq!(erase("Jo", "Jo\u{308} and Jo").unwrap(), "Jo\u{308} and **");
        assert_eq!(erase("D'Arcy", "D’Arcy, D´Arcy, D`Arcy").unwrap(), "***, ***, ***");
        assert_eq!(erase("王伟", "今天王伟赢了").unwrap(), "今天**赢了");
        assert_eq!(erase("(x.*)", "a(x.*)b xy").unwrap(), "a***b xy");
    }

    #[test]
    fn another_players_longer_name_stays() {
        assert_eq!(erase("Ann", "Ann beat ann lee").unwrap(), "*** beat ann lee");
    }
}
