//! How a message becomes a sentence, and data.

use duelbook_catalogue::{PSEUDO, install};
use duelbook_messages::{Language, Message, Wording, msg, named};
use serde_json::json;

fn refusal() -> Message {
    install();
    msg!("play-in-round", round = 3, detail = msg!("stupefy-friendly-fire", seat = 0, target = 1))
}

#[test]
fn a_seat_is_a_number_for_programs_and_a_name_on_a_page() {
    let names = ["de Vries".to_owned(), "{ $seat }".to_owned()];
    assert_eq!(refusal().to_string(), "Round 3: seat 0 cast Stupefy at seat 1, a house-mate.");
    let on_page = "Round 3: de Vries cast Stupefy at { $seat }, a house-mate.";
    assert_eq!(refusal().for_page(&names), on_page);
    assert_eq!(json!(refusal().params()), json!({"round": 3, "seat": 0, "target": 1}));
}

#[test]
fn a_page_gets_its_own_wording_where_there_is_one() {
    install();
    let message = msg!("play-needs-setup", title = "Magistrar");
    assert_eq!(message.to_string(), "Magistrar needs a `setup`, except with placings.");
    assert_eq!(message.for_page(&[]), "Magistrar needs a set-up, except with placings.");
}

#[test]
fn a_name_that_the_catalogue_lacks_stands_for_itself() {
    install();
    assert_eq!(named("house", "ravenclaw").to_string(), "Ravenclaw");
    assert_eq!(named("house", "durmstrang").to_string(), "durmstrang");
}

#[test]
fn a_number_keeps_all_its_digits() {
    install();
    let said = msg!("play-log-too-short", count = u64::MAX, limit = 5000).to_string();
    assert_eq!(said, "Cannot take back 18446744073709551615 moves: the log has only 5000.");
}

#[test]
fn the_pseudo_language_has_no_plain_letter_and_lasts_only_while_it_is_spoken() {
    let message = refusal();
    let said = Language::find(PSEUDO).unwrap().speak(|| message.to_string());
    assert!(said.starts_with("Ŕóúñđ 3: šéáţ 0 "), "{said}");
    assert!(!said.contains(|letter: char| letter.is_ascii_alphabetic()), "{said}");
    assert!(message.to_string().starts_with("Round 3"));
    assert!(Language::offered().all(|language| language.tag() != PSEUDO));
}

#[test]
fn what_is_stored_is_no_sentence_and_reads_back() {
    let messages = vec![refusal(), Message::verbatim("As it was.")];
    let inner = json!({"id": "stupefy-friendly-fire", "args": {"seat": 0, "target": 1}});
    let stored = Wording::throughout(&messages).unwrap();
    let outer = json!({"id": "play-in-round", "args": {"round": 3, "detail": inner}});
    assert_eq!(stored, json!([outer, "As it was."]));
    assert_eq!(serde_json::from_value::<Vec<Message>>(stored).unwrap(), messages);

    let deep = (0..9).fold(json!(1), |inner, _| json!({"id": "a", "args": {"b": [inner]}}));
    assert!(serde_json::from_value::<Message>(deep).is_err());
}

#[test]
fn an_option_is_a_flag_on_the_command_line_and_a_users_text_stays_as_it_is() {
    duelbook_catalogue::install();
    let cause = msg!("read-date-order-unsure", cell = "`year`");
    let refusal = msg!("read-in-sheet", name = "`scores`", detail = cause);
    let sentence = |dashes: &str, order: &str| {
        format!(
            "Sheet `scores`: The date `year` could have its day or its month first. Set `{order}` \
             to dmy or mdy. To import another sheet alone, set `{dashes}sheet`."
        )
    };
    assert_eq!(duelbook_catalogue::with_flags(&refusal), sentence("--", "--date-order"));
    assert_eq!(refusal.to_string(), sentence("", "date_order"));
}
