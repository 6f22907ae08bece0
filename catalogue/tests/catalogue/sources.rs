//! Finds the places in Rust and JavaScript that use a message.

use std::fs;
use std::path::Path;

use crate::files::Names;

pub struct Use {
    pub place: String,
    /// None if the code works it out, which it must not.
    pub id: Option<String>,
    /// None for `named`, which takes one attribute of a message.
    pub arguments: Option<Names>,
}

pub fn all_uses() -> Vec<Use> {
    let mut uses = Vec::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut paths = vec![root.to_owned()];
    while let Some(path) = paths.pop() {
        let name = path.strip_prefix(root).unwrap().to_string_lossy();
        let is_left_out =
            ["tests", "tests.rs", "target", "node_modules", "vendor", "messages/src/message.rs"];
        if name.starts_with('.') || is_left_out.iter().any(|it| path != root && path.ends_with(it))
        {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") || name.ends_with(".js") {
            uses.extend(uses_in(&name, &fs::read_to_string(&path).unwrap()));
        }
    }
    uses
}

pub fn uses_in(file: &str, text: &str) -> Vec<Use> {
    let is_rust = file.ends_with(".rs");
    let is_comment = |line: &str| ["//", "/*", "* "].iter().any(|it| line.trim().starts_with(it));
    let code =
        Vec::from_iter(text.lines().map(|it| if is_comment(it) { "" } else { it })).join("\n");
    let calls = if is_rust { ["msg!(", "rich!(", "named("] } else { ["t(", "rich(", "named("] };
    let mut uses = Vec::new();
    for (at, call) in calls.iter().flat_map(|call| code.match_indices(call)) {
        let before = &code[..at];
        let is_method = before.ends_with('.') && !before.ends_with("...");
        if before.ends_with(in_name) || is_method || before.ends_with("function ") {
            continue;
        }
        let parts = list(&code[at + call.len()..], is_rust);
        let id = parts.first().and_then(|id| id.strip_prefix('"')?.strip_suffix('"'));
        let given = match (*call == *"named(", is_rust) {
            // The code has other functions of this name, and a macro passes its id on.
            (true, _) | (_, true) if id.is_none() => continue,
            (true, _) if id.is_some_and(|id| id.starts_with(char::is_uppercase)) => continue,
            (true, _) => None,
            (_, true) => Some(parts[1..].to_vec()),
            (_, false) => Some(parts.get(1).map_or(Vec::new(), |object| list(&object[1..], false))),
        };
        let name = |part: &str| part.chars().take_while(|it| in_name(*it)).collect();
        uses.push(Use {
            place: format!("{file}:{}", before.matches('\n').count() + 1),
            id: id.map(String::from),
            arguments: given.map(|parts| parts.into_iter().map(name).collect()),
        });
    }
    uses
}

pub fn in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The items of a list that has just been opened, up to the bracket that closes it.
fn list(code: &str, is_rust: bool) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    let mut letters = code.char_indices();
    while let Some((at, letter)) = letters.next() {
        match (letter, quote) {
            ('\\', _) => drop(letters.next()),
            (_, Some(open)) => quote = (letter != open).then_some(open),
            // A Rust lifetime opens no quote.
            ('\'', _)
                if is_rust && !code[at + 1..].chars().skip(1).take(2).any(|it| it == '\'') => {}
            ('"' | '\'' | '`', _) => quote = Some(letter),
            ('(' | '[' | '{', _) => depth += 1,
            (')' | ']' | '}', _) if depth > 0 => depth -= 1,
            (',' | ';' | ')' | ']' | '}', _) if depth == 0 => {
                items.push(code[start..at].trim());
                start = at + 1;
                if !matches!(letter, ',' | ';') {
                    break;
                }
            }
            _ => {}
        }
    }
    items.retain(|item| !item.is_empty());
    items
}
