//! What BoardGameGeek's API answers in place of plays. A download saves that like any file.

use duelbook_messages::msg;
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::ReadError;

/// No error reply is longer.
const MOST_BYTES: usize = 2_000;

pub(super) fn is_plain_refusal(text: &str) -> bool {
    text.len() <= MOST_BYTES && text.starts_with("Unauthorized")
}

/// Refuses an error reply, in its own words.
pub(super) fn check(text: &str) -> Result<(), ReadError> {
    let message = if is_plain_refusal(text) { Some(text.to_owned()) } else { message_in(text) };
    let Some(message) = message else { return Ok(()) };
    let words = message.split(|c: char| c.is_whitespace() || c.is_control());
    let message = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let message: String = message.chars().take(300).collect();
    Err(ReadError::new(msg!("read-reply-of-bgg", message)))
}

fn message_in(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(Some(text).filter(|text| text.len() <= MOST_BYTES)?);
    let mut message: Option<String> = None;
    loop {
        match (reader.read_event(), &mut message) {
            (Ok(Event::Start(element) | Event::Empty(element)), None) => {
                let name = element.local_name().into_inner();
                if !["error", "errors", "message", "div"].contains(&name) {
                    return None;
                }
                let [own] = super::attributes(&element, ["message"], &mut None);
                message = Some(own);
            }
            (Ok(Event::Text(words)), Some(message)) => {
                message.extend([" ", &words.xml10_content()]);
            }
            (Ok(Event::Eof) | Err(_), _) => return message,
            _ => {}
        }
    }
}
