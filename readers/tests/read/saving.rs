//! The same sheet, as people save it.

use duelbook_readers::{DateOrder, DecimalMark, Format};

use crate::*;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn separators_encodings_and_clutter_change_nothing() {
    let text = String::from_utf8(sample("long.csv")).unwrap();
    let marked = format!("\u{feff}{text}");
    let quoted = text.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\"")));
    let quoted: String = quoted.collect();
    let ways: Vec<(&str, Vec<u8>)> = vec![
        ("semicolons", text.replace(',', ";").into()),
        ("tabs", text.replace(',', "\t").into()),
        ("bars", text.replace(',', "|").into()),
        ("a BOM", marked.clone().into()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("Windows-1252", text.chars().map(|c| c as u8).collect()),
        ("decomposed accents", text.replace('ö', "o\u{308}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("decimal commas", text.replace(',', ";").replace("0\n", "0,0\n").into()),
        ("3.0 for 3", text.replace("0\n", "0.0\n").replace("\n1,", "\n1.0,").into()),
        ("a true minus", text.replace("-50", "−50").into()),
        ("a minus at the end", text.replace("-50", "50-").into()),
        ("brackets for a minus", text.replace("-50", "(50)").into()),
        ("a title", format!("Results; spring; by date\nDate:,2026-04-01\n,,\n{text}").into()),
        ("Excel's hint", format!("sep=,\n{text}").into()),
        ("empty rows", text.replace('\n', "\n\n,,,,,\n  \n").into()),
        ("stray spaces", text.replace(',', " ,\u{a0}").into()),
        ("upper case", text.to_uppercase().into()),
        ("quotes after spaces", quoted.replace(',', ", ").into()),
        ("quotes", quoted.into()),
        ("a last separator", text.replace('\n', ",\n").into()),
    ];
    let digests = |history: History| -> Vec<_> {
        assert_eq!((history.skipped, history.warnings), (vec![], vec![]));
        history.plays.iter().map(|play| (play.key, play.content)).collect()
    };
    let expected = digests(history(&text));
    assert_eq!(expected.len(), 2);
    for (way, file) in ways {
        assert_eq!(digests(history(file)), expected, "{way}");
    }
    assert_eq!(history(text.replace(',', "\t")).format, Format::Tsv);
}

#[test]
fn a_sheet_from_a_german_excel() {
    let history = history(sample("long-german-excel.csv"));
    assert_eq!(results(&history), ["1 Jörg, 1 ANN, 3 Ben", "1 Ben, 2 Jörg"]);
    assert_eq!(dates(&history), ["2026-03-14", "2026-04-02"]);
    assert_eq!(history.plays[1].place.to_string(), "rows 8-9");
}

#[test]
fn the_encoding_is_guessed_unless_it_is_given_and_is_named() {
    let czech = history(of_a_club("czech-excel.csv"));
    assert_eq!(results(&czech)[0], "1 Přemysl Dvořák 7, 2 Kateřina Čermáková 5");
    assert_eq!(czech.encoding, Some("windows-1250"));
    assert_eq!(history(sample("long.csv")).encoding, Some("UTF-8"));

    let given = |label: &str| options(|options| options.encoding = Some(label.into()));
    let file = b"date;game;\xA3ucja;Micha\xB3\n2026-03-14;Azul;2;1";
    assert_eq!(results(&history_with(file, &given("windows-1250"))), ["1 Łucja 2, 2 Michał 1"]);
    assert!(refusal(file, &given("utf-8")).to_string().contains("not valid UTF-8"));
    let unmarked = utf16("date,game,A,B\n2026-03-14,Go,2,1", u16::to_le_bytes);
    assert_refused(&unmarked, "`encoding`");
    assert_eq!(results(&history_with(unmarked, &given("utf-16le"))), ["1 A 2, 2 B 1"]);
}

#[test]
fn a_time_with_an_offset_falls_on_the_clubs_day() {
    let in_zone = |dates: &[&str]| {
        let zone = options(|options| options.time_zone = "America/Los_Angeles".parse().ok());
        history_with(on_dates(dates), &zone)
    };
    // Los Angeles is eight hours behind UTC in February.
    for instant in ["2026-02-04T04:30:00Z", "2026-02-04 05:30+01:00", "2026/02/04 6:30:00 AM GMT+2"]
    {
        let play = in_zone(&[instant]).plays.remove(0);
        assert_eq!(format!("{} {}", play.played_on, play.time.unwrap()), "2026-02-03 20:30:00");
        assert_eq!(play.key_on_other_date, Some(history(on_dates(&["2026-02-04"])).plays[0].key));
    }
    assert_eq!(dates(&in_zone(&["2026-02-04T00:00:00.000Z"])), ["2026-02-04"]);
    assert_eq!(dates(&in_zone(&["2026-02-04T00:00:00Z", "2026-02-04T20:00:00Z"]))[0], "2026-02-03");
    let content = |history: History| history.plays[0].content;
    assert_eq!(content(in_zone(&["2026-02-04T20:00:00Z"])), content(in_zone(&["2026-02-04"])));
}

#[test]
fn dates_without_a_year_take_the_option_and_a_turn_of_the_year_is_named() {
    let year = options(|options| options.year = Some(2026));
    assert_eq!(
        dates(&history_with(of_a_club("odd-dates.csv"), &year)),
        ["2026-02-17", "2026-02-24"]
    );
    assert_remarks(&history(of_a_club("odd-dates.csv")).skipped, &[("row 2", "Set `year`")]);
    assert_eq!(refusal(on_dates(&["14.3."]), &Options::default()).asks_for(), Some("year"));
    let winter = history_with(on_dates(&["30 Dec", "6 Jan"]), &year);
    assert_remarks(&winter.warnings, &[("row 3", "year seems to turn")]);
}

fn on_dates(dates: &[&str]) -> String {
    dates.iter().fold("date|game|winner|loser\n".into(), |sheet, date| sheet + date + "|Go|B|A\n")
}

#[test]
fn a_date_with_a_sign_after_each_number_is_read_once_confirmed() {
    let sheet = on_dates(&["2026年3月4日", "2026년 3월 5일", "3月6日", "8年3月7日"]);
    let year = options(|options| options.year = Some(2026));
    question(&sheet, &year);
    let read = history_with(&sheet, &year);
    assert_eq!(dates(&read), ["2026-03-04", "2026-03-05", "2026-03-06"]);
    assert_remarks(&read.skipped, &[("row 5", "cannot be read")]);
}

#[test]
fn money_is_read_with_the_sheets_decimal_mark() {
    let sheet = "Spieler;Punkte\nAnn;1.200 €\nBen;-1.187,50 €\nCy;-12,50 €";
    assert_eq!(all_of(sheet), ["1 Ann 1200, 2 Cy -12.5, 3 Ben -1187.5"]);
}

#[test]
fn any_usual_date_spelling() {
    for spelling in [
        "2026/3/14",
        "20260314",
        "14.3.26",
        "3/14/26",
        "14-Mar-26",
        "Sat, 14 Mar 2026",
        "March 14th, 2026",
        "Sa., 14. März 2026",
        "sabato 14 marzo 2026",
        "14 marca 2026 r.",
        "2026-03-14T23:30:00-08:00",
        "3/14/2026 11:30 PM",
        "14/03/2026 19.30.12",
        "14 marzo 2026 9.30",
        "14 de marzo de 2026",
        "46095",
        "46095,75",
    ] {
        assert_eq!(dates(&history(on_dates(&[spelling]))), ["2026-03-14"], "{spelling}");
    }
    for wrong in ["2026", "March 2026", "30.02.2026", "0000-00-00", "14 Foo 2026"] {
        assert_remarks(&history(on_dates(&[wrong])).skipped, &[("row 2", "cannot be read")]);
    }
}

#[test]
fn an_italian_form_writes_its_times_with_points() {
    let play = history(of_a_club("italian-form.csv")).plays.remove(0);
    assert_eq!(format!("{} {}", play.played_on, play.time.unwrap()), "2026-03-14 19:30:12");
}

#[test]
fn day_and_month_are_settled_by_the_file_else_by_the_option_else_refused() {
    let mdy = options(|options| options.date_order = Some(DateOrder::Mdy));
    assert_eq!(dates(&history(on_dates(&["03/04/2026", "04/13/2026"])))[0], "2026-03-04");
    assert_eq!(
        dates(&history_with(on_dates(&["03/04/2026", "13/04/2026"]), &mdy))[0],
        "2026-04-03"
    );
    assert_eq!(dates(&history_with(sample("ambiguous-dates.csv"), &mdy))[0], "2026-03-04");
    assert_eq!(dates(&history(on_dates(&["04/04/2026"]))), ["2026-04-04"]);
    assert_refused(sample("ambiguous-dates.csv"), "\"03/04/2026\" in row 2");
    assert_refused(on_dates(&["03/04/2026", "2026-04-13"]), "`date_order`");

    let mixed = on_dates(&["13/04/2026", "04/13/2026"]);
    assert_refused(&mixed, "different orders");
    assert_remarks(&history_with(mixed, &mdy).skipped, &[("row 2", "the other order")]);
}

#[test]
fn decimals_and_thousands_are_settled_the_same_way() {
    let sheet = |scores: &str| format!("date;game;A;B\n2026-03-14;Go;{scores}");
    assert_eq!(results(&history(sheet("1.234;2,5"))), ["1 A 1234, 2 B 2.5"]);
    assert_eq!(results(&history(sheet("1.234;2.5"))), ["1 B 2.5, 2 A 1.234"]);
    assert_eq!(results(&history(sheet("1.234.567;1 234,5"))), ["1 A 1234567, 2 B 1234.5"]);
    assert_eq!(results(&history(sheet("1.234;9").replace(';', ","))), ["1 B 9, 2 A 1.234"]);
    assert_refused(sheet("1.234;999"), "Set `decimal`");
    let comma = options(|options| options.decimal = Some(DecimalMark::Comma));
    assert_eq!(results(&history_with(sheet("1.234;999"), &comma)), ["1 A 1234, 2 B 999"]);
}

#[test]
fn a_quote_left_open_is_refused_since_it_would_swallow_plays() {
    let sheet = "date,game,A,B,notes\n2026-03-14,Go,1,2,\"fun\n2026-03-15,Go,1,2,";
    assert_refused(sheet, "A quote in row 2");
    assert_refused(format!("{sheet}\"dull\"\n"), "A quote in row 2");
    let closed = "date,game,A,B,notes\n2026-03-14,Go,1,2,\"\"\"fun\"\"\r\nagain\"\nlater,Go,1,2,";
    let history = history_with(closed, &columns("notes:notes"));
    assert_eq!(history.plays[0].notes.as_deref(), Some("\"fun\"\nagain"));
    assert_eq!(history.skipped[0].place.to_string(), "row 3");
}

#[test]
fn the_apostrophe_that_guards_a_formula_is_not_part_of_the_name() {
    let history = one_match("rank", &["'=1+1;1", "'t Hart;2"]);
    assert_eq!(results(&history), ["1 =1+1, 2 't Hart"]);
}

#[test]
fn other_kinds_of_file_are_refused_by_name() {
    assert_refused(" \n", "empty");
    assert_refused(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "xls");
    assert_refused(b"\x1F\x8B\x08", "gzip");
    assert_refused("Dear club,\nhere are the results.", "No header");
    assert_refused("{\"name\": 1}", "BG Stats");
    assert_refused("<html></html>", "BoardGameGeek");
    assert_refused(b"PK\x03\x04 cut short", "xlsx");
}
