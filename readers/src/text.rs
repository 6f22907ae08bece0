//! From bytes to text, and from text to names that can be stored.

use std::borrow::Cow;

use duelbook_domain::names;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::ReadError;
use crate::limits::NAME_CHARS;

/// Decodes by the byte-order mark, else by `label`, else as UTF-16, UTF-8 or Windows-1252.
pub(crate) fn decode<'f>(file: &'f [u8], label: Option<&str>) -> Result<Cow<'f, str>, ReadError> {
    let (encoding, body) = match (Encoding::for_bom(file), label) {
        (Some((encoding, mark)), _) => (encoding, &file[mark..]),
        (None, Some(label)) => (by_label(label)?, file),
        (None, None) => (guess(file)?, file),
    };
    encoding.decode_without_bom_handling_and_without_replacement(body).ok_or_else(|| {
        ReadError::new(format!("The file is not valid {}. Save it as UTF-8.", encoding.name()))
    })
}

fn by_label(label: &str) -> Result<&'static Encoding, ReadError> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = quoted(label);
        ReadError::new(format!("`encoding` {label} is not known. Try utf-8 or windows-1250."))
    })
}

fn guess(file: &[u8]) -> Result<&'static Encoding, ReadError> {
    let start = &file[..file.len().min(512)];
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|b| **b == 0).count();
    match (zeros_from(0) > start.len() / 4, zeros_from(1) > start.len() / 4) {
        (false, true) => return Ok(UTF_16LE),
        (true, false) => return Ok(UTF_16BE),
        (true, true) => return Err(ReadError::new("The file is not text. Save it as UTF-8.")),
        (false, false) => {}
    }
    let (mut accents, mut broken) = (0, 0);
    for chunk in file.utf8_chunks() {
        accents += chunk.valid().bytes().filter(|byte| *byte >= 0xC0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if broken == 0 {
        Ok(UTF_8)
    } else if accents >= broken {
        Err(ReadError::new(
            "The file mixes UTF-8 with another encoding. Save it as UTF-8, or set `encoding`.",
        ))
    } else if file.windows(2).any(is_polish_letter_in_word) {
        Err(ReadError::new(
            "The file is not UTF-8, and may be Polish text. \
             Set `encoding` to windows-1250 if it is, else to windows-1252.",
        ))
    } else {
        Ok(WINDOWS_1252)
    }
}

/// In Windows-1252 these bytes are signs that no word holds: Łucja would become £ucja.
fn is_polish_letter_in_word(pair: &[u8]) -> bool {
    const LETTERS: &[u8] = b"\xA3\xB3\xA5\xB9\xAF\xBF\x9F\x8F";
    (LETTERS.contains(&pair[0]) && pair[1].is_ascii_lowercase())
        || (pair[0].is_ascii_lowercase() && LETTERS.contains(&pair[1]))
}

/// Less the code fence around text that was copied from a chat. Its first line stays, empty.
pub(crate) fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

/// Without outer spaces, also those that cannot be seen.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}'))
}

/// A player's name or a game's title as it is stored, or why it cannot be.
pub(crate) fn checked_name(what: &str, written: &str) -> Result<String, String> {
    let too_long =
        || format!("The {what} {} is longer than {NAME_CHARS} characters.", quoted(written));
    // Composing can shorten a name, but not by this much.
    if written.len() > 16 * NAME_CHARS {
        return Err(too_long());
    }
    let name = names::tidy(&trim(written).replace(['\n', '\r', '\t'], " "));
    if name.is_empty() {
        Err(format!("The {what} is missing."))
    } else if name.chars().count() > NAME_CHARS {
        Err(too_long())
    } else if name.contains(char::is_control) {
        Err(format!("The {what} {} holds a control character.", quoted(written)))
    } else {
        Ok(name)
    }
}

/// Whether the API would take this for an id, in any of a UUID's spellings.
pub(crate) fn is_like_uuid(name: &str) -> bool {
    let bare = name.trim_start_matches("urn:uuid:").trim_matches(['{', '}']).replace('-', "");
    bare.len() == 32 && bare.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A value from the file, short and printable enough for a message.
pub(crate) fn quoted(value: &str) -> String {
    format!("\"{}\"", shortened(value))
}

pub(crate) fn shortened(value: &str) -> String {
    let mut chars = value.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut shown: String = chars.by_ref().take(60).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

/// A yes or a no, in any of the languages that headers are known in.
pub(crate) fn yes_or_no(text: &str) -> Option<bool> {
    const YES: &str = "1 1.0 1,0 x y yes true w win won winner ja j wahr sì si sí vero tak prawda \
                       oui vrai ✓ ✔ ✅";
    const NO: &str =
        "0 0.0 0,0 - – n no false l loss lose lost nein falsch falso nie fałsz non faux";
    let word = names::key(text.get(..text.len().min(32))?);
    let is_in = |list: &str| list.split(' ').any(|known| known == word);
    is_in(YES).then_some(true).or(is_in(NO).then_some(false))
}
