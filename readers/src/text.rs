//! From bytes to text, and from text to names that can be stored.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use duelbook_domain::names;
use duelbook_messages::{Message, msg};
use encoding_rs::Encoding;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::BytesRef;

use crate::ReadError;
use crate::limits::NAME_CHARS;

/// The text, and the name of its encoding: by the byte-order mark, else `label`, else a guess.
pub(crate) fn decode<'f>(
    file: &'f [u8],
    label: Option<&str>,
) -> Result<(Cow<'f, str>, &'static str), ReadError> {
    let (text, encoding, is_malformed) =
        label.map_or_else(|| Ok(guess(file)), by_label)?.decode(file);
    if is_malformed || text.chars().take(4).any(|c| c == '\0') {
        let cause = msg!("read-bad-encoding", encoding = encoding.name());
        return Err(ReadError::asking_for("encoding", cause));
    }
    Ok((text, encoding.name()))
}

fn by_label(label: &str) -> Result<&'static Encoding, ReadError> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = quoted(label);
        let detail = msg!("read-unknown-encoding", label);
        ReadError::asking_for("encoding", detail)
    })
}

fn guess(file: &[u8]) -> &'static Encoding {
    // The detector is slow, and this much text from the first accent on is plenty for it.
    const SAMPLE_BYTES: usize = 1 << 16;
    let end = file.len().min(Encoding::ascii_valid_up_to(file) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&file[..end], end == file.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Without outer spaces, also those that cannot be seen. Text of which nothing shows is empty.
pub(crate) fn trim(text: &str) -> &str {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}');
    Some(text.trim_matches(is_space)).filter(|inner| !names::is_blank(inner)).unwrap_or("")
}

/// A player's name or a game's title as it is stored, or why it cannot be.
pub(crate) fn checked_name(what: &str, written: &str) -> Result<String, Message> {
    let too_long =
        || msg!("read-name-too-long", what, name = shortened(written), limit = NAME_CHARS);
    // Composing can shorten a name, but not by this much.
    if written.len() > 16 * NAME_CHARS {
        return Err(too_long());
    }
    let name = names::tidy(&trim(written).replace(['\n', '\r', '\t'], " "));
    if name.is_empty() {
        Err(msg!("read-name-missing", what))
    } else if name.chars().count() > NAME_CHARS {
        Err(too_long())
    } else if name.contains(char::is_control) {
        Err(msg!("read-name-has-controls", what, name = shortened(written)))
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

/// A yes or a no, or a win or a loss, in any of two dozen languages.
pub(crate) fn yes_or_no(text: &str) -> Option<bool> {
    const YES: &str = "1 1.0 1,0 x y yes true w win won winner ja j wahr sì si sí vero tak prawda \
                       oui vrai sim igen kyllä ano да evet ✓ ✔ ✅ так da áno taip jah ναι כן نعم \
                       是 예 はい ○ 胜 勝 승 sieg gewonnen victoire gagné wygrana \
                       победа victoria vitória vittoria";
    const NO: &str = "0 0.0 0,0 - – n no false l loss lose lost nein falsch falso nie fałsz non \
                      faux não nee nej nem ei ne нет hayır ні nu όχι לא لا 否 아니오 いいえ ✗ ❌ 负 \
                      負 패 niederlage verloren défaite perdu sconfitta przegrana derrota поражение";
    let word = names::key(text.get(..text.len().min(32))?);
    let is_in = |list: &str| list.split(' ').any(|known| known == word);
    is_in(YES).then_some(true).or(is_in(NO).then_some(false))
}

/// Whether the text is only signs such as ★ or 🏆.
pub(crate) fn is_picture(text: &str) -> bool {
    text.chars().all(|sign| sign >= '■' && !sign.is_alphanumeric())
}

/// A character or one of XML's five entities. Any other stays as it is written.
pub(crate) fn resolved(reference: &BytesRef) -> String {
    let name = reference.xml10_content();
    let character = reference.resolve_char_ref().ok().flatten().map(String::from);
    (character.or_else(|| resolve_xml_entity(&name).map(String::from)))
        .unwrap_or_else(|| format!("&{name};"))
}
