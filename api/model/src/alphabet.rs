//! The order in which people look a name up.

use std::cmp::Ordering;

use duelbook_messages::Language;
use icu_collator::options::CollatorOptions;
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use icu_locale_core::Locale;

/// Puts Ł beside L, and 9 before 10. It is not left to PostgreSQL, which may be built without ICU.
pub struct Alphabet(CollatorBorrowed<'static>);

impl Alphabet {
    /// That of the current language.
    pub fn current() -> Self {
        let locale = Language::current().tag().parse().unwrap_or(Locale::UNKNOWN);
        let mut preferences = CollatorPreferences::from(&locale);
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        let collator = CollatorBorrowed::try_new(preferences, CollatorOptions::default());
        Self(collator.expect("a language with no order of its own takes the common one"))
    }

    /// Only the same text is equal, so a name can be a list's cursor.
    pub fn compare(&self, one: &str, other: &str) -> Ordering {
        self.0.compare(one, other).then_with(|| one.cmp(other))
    }

    pub fn sort<T>(items: &mut [T], name: impl Fn(&T) -> &str) {
        let alphabet = Self::current();
        items.sort_by(|one, other| alphabet.compare(name(one), name(other)));
    }
}
