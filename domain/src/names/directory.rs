use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{key, loose_key};

/// A club's players or titles, looked up by a name as someone has typed it.
///
/// ```
/// use duelbook_domain::names::Directory;
///
/// let players: Directory<u32> = [("D'Arcy", 1), ("Jörg", 2)].into_iter().collect();
/// assert_eq!(players.find("d’arcy"), Some(&1));
/// assert_eq!((players.find("Jorg"), players.nearest("Jorg")), (None, Some(&2)));
/// ```
#[derive(Debug)]
pub struct Directory<T> {
    entries: Vec<(Letters, T)>,
    by_key: HashMap<String, usize>,
    by_loose_key: HashMap<String, Vec<usize>>,
}

impl<T> Default for Directory<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), by_key: HashMap::new(), by_loose_key: HashMap::new() }
    }
}

impl<T: PartialEq> Directory<T> {
    /// Several names may lead to one value. Of two with the same [`key`], the first stays.
    pub fn insert(&mut self, name: &str, value: T) {
        let (key, index) = (key(name), self.entries.len());
        if !self.by_key.contains_key(&key) {
            self.by_loose_key.entry(loose_key(&key)).or_default().push(index);
            self.entries.push((Letters::of(&key), value));
            self.by_key.insert(key, index);
        }
    }

    /// The entry with this [`key`], else the only one with this [`loose_key`]. So two entries that
    /// differ only in an apostrophe are each found by their own spelling, and by no other.
    pub fn find(&self, name: &str) -> Option<&T> {
        if let Some(&index) = self.by_key.get(&key(name)) {
            return Some(&self.entries[index].1);
        }
        let mut alike =
            self.by_loose_key.get(&loose_key(name))?.iter().map(|i| &self.entries[*i].1);
        let first = alike.next()?;
        alike.all(|other| other == first).then_some(first)
    }

    /// The entry that `name` is most likely a misspelling of, if any is near: the same but for
    /// accents, spaces and punctuation, and one slip in four letters or more, or two in eight.
    /// Names with different numbers in them are never near. Of two as near, it gives the earlier.
    pub fn nearest(&self, name: &str) -> Option<&T> {
        let typed = Letters::of(&key(name));
        let near = self.entries.iter().filter_map(|(own, value)| Some((typed.slips(own)?, value)));
        near.min_by_key(|(slips, _)| *slips).map(|(_, value)| value)
    }
}

impl<N: AsRef<str>, T: PartialEq> FromIterator<(N, T)> for Directory<T> {
    fn from_iter<I: IntoIterator<Item = (N, T)>>(entries: I) -> Self {
        let mut directory = Self::default();
        entries.into_iter().for_each(|(name, value)| directory.insert(name.as_ref(), value));
        directory
    }
}

/// What is left of a name without its accents, spaces, punctuation and leading "the".
#[derive(Debug)]
struct Letters {
    letters: String,
    count: usize,
    digits: String,
}

impl Letters {
    /// Comparing two names takes the product of their lengths, so only this much of each is kept.
    const MOST: usize = 64;

    fn of(key: &str) -> Self {
        let bare = key.strip_prefix("the ").unwrap_or(key).nfd();
        let letters: String = bare.filter(|c| c.is_alphabetic()).take(Self::MOST).collect();
        let digits = key.chars().filter(|c| c.is_numeric()).collect();
        Self { count: letters.chars().count(), letters, digits }
    }

    /// How many letters were added, dropped, changed or swapped, if they are few enough for a slip.
    fn slips(&self, other: &Self) -> Option<usize> {
        let longer = self.count.max(other.count);
        let allowed = (longer / 4).min(2);
        let is_comparable = longer > 0
            && self.digits == other.digits
            && self.count.abs_diff(other.count) <= allowed;
        let slips = is_comparable.then(|| strsim::osa_distance(&self.letters, &other.letters));
        slips.filter(|slips| *slips <= allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(names: &[&'static str]) -> Directory<&'static str> {
        names.iter().map(|name| (name, *name)).collect()
    }

    #[test]
    fn two_names_that_are_stored_apart_are_each_found_by_their_own_spelling() {
        let both = of(&["D'Arcy", "D’Arcy"]);
        assert_eq!((both.find("d'arcy"), both.find("d’arcy")), (Some(&"D'Arcy"), Some(&"D’Arcy")));
        assert_eq!(both.find("D`Arcy"), None);
        assert_eq!(of(&["D'Arcy"]).find("D`Arcy"), Some(&"D'Arcy"));
        let one_title: Directory<u8> =
            [("Liar's Dice", 1), ("Liar’s Dice", 1)].into_iter().collect();
        assert_eq!(one_title.find("Liar`s Dice"), Some(&1));
    }

    #[test]
    fn a_slip_is_near_and_another_name_is_not() {
        let known =
            of(&["Catan", "Carcassonne", "The Crew", "Jörg", "Łucja", "Go", "Unlock 2", "🎲"]);
        for (typed, expected) in [
            ("Cattan", Some("Catan")),
            ("Ctaan", Some("Catan")),
            ("Carcasone", Some("Carcassonne")),
            ("crew!", Some("The Crew")),
            ("Jorg", Some("Jörg")),
            ("Lucja", Some("Łucja")),
            ("Unlock! 2", Some("Unlock 2")),
            ("Unlock 3", None),
            ("Canasta", None),
            ("Catan: Seafarers", None),
            ("No", None),
            ("🃏", None),
        ] {
            assert_eq!(known.nearest(typed).copied(), expected, "{typed}");
        }
    }

    #[test]
    fn the_fewest_slips_win() {
        assert_eq!(of(&["Jurg", "Jörg"]).nearest("Jorg"), Some(&"Jörg"));
    }
}
