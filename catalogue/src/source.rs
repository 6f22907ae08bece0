//! A language's files as one text, which the server and the pages both parse.

use std::collections::HashSet;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

use crate::{ENGLISH, LANGUAGES, PSEUDO, pseudo};

/// It has no comments, and has the English of any message that the language lacks.
pub(crate) fn of(tag: &str) -> String {
    let mut body = entries(tag);
    let own: HashSet<String> = body.iter().filter_map(id).collect();
    if tag != ENGLISH {
        let is_lacking = |entry: &Entry<String>| id(entry).is_some_and(|id| !own.contains(&id));
        body.extend(entries(ENGLISH).into_iter().filter(is_lacking));
    }
    if tag == PSEUDO {
        body.iter_mut().for_each(pseudo::disguise);
    }
    serializer::serialize(&Resource { body })
}

pub(crate) fn files(tag: &str) -> impl Iterator<Item = &'static str> + use<> {
    let files = LANGUAGES.get_dir(tag).into_iter().flat_map(|folder| folder.files());
    files.filter_map(|file| file.contents_utf8())
}

/// An entry that does not parse is left out. The catalogue's tests report it.
fn entries(tag: &str) -> Vec<Entry<String>> {
    let parse = |text: &str| parser::parse_runtime(text.to_owned()).unwrap_or_else(|(it, _)| it);
    files(tag).flat_map(|text| parse(text).body).collect()
}

fn id(entry: &Entry<String>) -> Option<String> {
    match entry {
        Entry::Message(message) => Some(message.id.name.clone()),
        Entry::Term(term) => Some(format!("-{}", term.id.name)),
        _ => None,
    }
}
