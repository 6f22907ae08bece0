//! Duelbook's sentences: a folder of [Fluent](https://projectfluent.org) files for each language.
//!
//! ```
//! use duelbook_messages::msg;
//!
//! duelbook_catalogue::install();
//! let prompt = msg!("dark-arts-prompt-turn", seat = 1);
//! assert_eq!(prompt.to_string(), "Seat 1 takes a turn.");
//! assert_eq!(prompt.for_page(&["Ann".into(), "Ben".into()]), "Ben takes a turn.");
//! ```

mod book;
mod functions;
mod pseudo;
mod source;

use std::fmt::Display;
use std::sync::LazyLock;

use duelbook_messages::{Language, Phrasebook};
use include_dir::{Dir, include_dir};

use book::Book;

static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

const ENGLISH: &str = "en";

/// The tag of the pseudo-language, which is English with an accent on every letter. Whatever has
/// plain letters in it does not come from the catalogue.
pub const PSEUDO: &str = "en-XA";

/// Lets this process word its messages. A program calls it at its start, and a test before it reads
/// a sentence. A language is parsed only when it is first spoken.
pub fn install() {
    static BOOKS: LazyLock<Vec<Book>> = LazyLock::new(|| {
        let folders = LANGUAGES.dirs().filter_map(|folder| folder.path().to_str());
        let tags = [ENGLISH].into_iter().chain(folders.filter(|tag| *tag != ENGLISH));
        tags.chain([PSEUDO]).map(Book::new).collect()
    });
    Language::install(BOOKS.iter().map(|book| book as &dyn Phrasebook));
}

/// Words a message for the command line, on which each `OPTION` that it names is a flag.
pub fn with_flags(message: &impl Display) -> String {
    let before = functions::HAS_FLAGS.replace(true);
    let sentence = message.to_string();
    functions::HAS_FLAGS.set(before);
    sentence
}
