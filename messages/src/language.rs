use std::cell::Cell;
use std::fmt;
use std::future::poll_fn;
use std::hash::{Hash, Hasher};
use std::pin::pin;
use std::sync::OnceLock;

use crate::{Message, Wording};

/// One language's part of the catalogue.
pub trait Phrasebook: Sync {
    /// The tag of BCP 47, such as `pl`.
    fn tag(&self) -> &str;

    /// Whether people may choose it. The pseudo-language is only for tests.
    fn is_offered(&self) -> bool;

    fn knows(&'static self, id: &str) -> bool;

    /// `names` is given for a page: see [`Message::for_page`].
    fn say(&'static self, message: &Message, names: Option<&[String]>) -> String;

    /// All of its messages, as the text of one Fluent file.
    fn source(&'static self) -> &'static str;

    /// A hash that changes whenever `source` does.
    fn edition(&self) -> u64;
}

/// A language that Duelbook speaks.
#[derive(Clone, Copy)]
pub struct Language(&'static dyn Phrasebook);

static INSTALLED: OnceLock<Vec<Language>> = OnceLock::new();

thread_local! {
    static CURRENT: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// Gives the process its languages, English first. Only the first call counts.
    pub fn install(books: impl IntoIterator<Item = &'static dyn Phrasebook>) {
        INSTALLED.get_or_init(|| books.into_iter().map(Self).collect());
    }

    pub fn all() -> impl Iterator<Item = Self> {
        INSTALLED.get().into_iter().flatten().copied()
    }

    /// Those that people may choose.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::all().filter(|language| language.0.is_offered())
    }

    pub fn english() -> Self {
        Self::all().next().unwrap_or(Self(&NoCatalogue))
    }

    /// The language with this tag, or else with the longest start of it: `de-AT` finds `de`.
    pub fn find(tag: &str) -> Option<Self> {
        let mut starts = std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0));
        starts.find_map(|tag| Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)))
    }

    /// The language of the request that is being answered, and English outside of one.
    pub fn current() -> Self {
        CURRENT.get().unwrap_or_else(Self::english)
    }

    /// Does `work` with this as the current language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self)));
        work()
    }

    /// Awaits `work` with this as the current language. A task or a thread that it starts does not
    /// inherit it.
    pub async fn speak_during<T>(self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| self.speak(|| work.as_mut().poll(context))).await
    }

    /// Its name for itself, such as "Polski".
    pub fn name(self) -> String {
        self.speak(|| crate::msg!("language-name").to_string())
    }

    pub fn tag(self) -> &'static str {
        self.0.tag()
    }

    /// Whether the catalogue has the message, and all those within it.
    pub fn knows(self, message: &Message) -> bool {
        self.0.knows(message.id()) && message.nested().all(|inner| self.knows(inner))
    }

    /// See [`Phrasebook::source`].
    pub fn source(self) -> &'static str {
        self.0.source()
    }

    /// See [`Phrasebook::edition`].
    pub fn edition(self) -> u64 {
        self.0.edition()
    }

    pub(crate) fn say(self, message: &Message, names: Option<&[String]>) -> String {
        if message.is_verbatim() { message.id().to_owned() } else { self.0.say(message, names) }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tag().hash(state);
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// Stands in where a program has installed no catalogue, and shows each message as its data.
struct NoCatalogue;

impl Phrasebook for NoCatalogue {
    fn tag(&self) -> &str {
        "en"
    }

    fn is_offered(&self) -> bool {
        false
    }

    fn knows(&self, _: &str) -> bool {
        false
    }

    fn say(&self, message: &Message, _: Option<&[String]>) -> String {
        serde_json::json!(Wording(message.clone())).to_string()
    }

    fn source(&self) -> &'static str {
        ""
    }

    fn edition(&self) -> u64 {
        0
    }
}
