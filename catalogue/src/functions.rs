//! The functions that the catalogue's messages call. `CONTRIBUTING.md` lists them, and
//! `lib/language.js` has each of them too.

use std::borrow::Cow;
use std::cell::Cell;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::book::Book;

type Value = FluentValue<'static>;
type Function = fn(&'static Book, &FluentValue, &FluentArgs) -> Value;

pub(crate) const ALL: [(&str, Function); 10] = [
    ("SEAT", |book, seats, options| each(seats, |it| seat(book, it, options))),
    ("NAME", |book, ids, options| each(ids, |id| name(book, id, options))),
    ("DATE", |book, dates, _| each(dates, |it| date(book, &text(it)))),
    ("FIGURE", |book, numbers, _| each(numbers, |it| figure(book, it))),
    ("SIGNED", |_, numbers, _| each(numbers, signed)),
    ("CAPITAL", |_, phrases, _| each(phrases, |it| capital(&text(it)))),
    ("OPTION", |_, names, _| each(names, |it| parameter(&text(it)))),
    ("AND", |book, items, _| listed(book, "list-and", items).into()),
    ("OR", |book, items, _| listed(book, "list-or", items).into()),
    ("JOIN", |_, items, options| texts(items).join(&option(options, "with")).into()),
];

thread_local! {
    /// Whether a message is being worded for the command line.
    pub(crate) static HAS_FLAGS: Cell<bool> = const { Cell::new(false) };
}

/// An argument that is a list. With no function around it, its items are written with commas.
#[derive(Debug, PartialEq)]
pub(crate) struct List(Vec<Value>);

impl List {
    pub fn of(items: impl Iterator<Item = Value>) -> Value {
        FluentValue::Custom(Box::new(Self(items.collect())))
    }

    fn within<'v>(value: &'v FluentValue) -> Option<&'v [Value]> {
        let FluentValue::Custom(custom) = value else { return None };
        Some(&(**custom).as_any().downcast_ref::<Self>()?.0)
    }

    fn with_commas(&self) -> Cow<'static, str> {
        Vec::from_iter(self.0.iter().map(text)).join(", ").into()
    }
}

impl FluentType for List {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(Self(self.0.clone()))
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.with_commas()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.with_commas()
    }
}

/// Words a single value, or each item of a list.
fn each(value: &FluentValue, word: impl Fn(&FluentValue) -> String) -> Value {
    match List::within(value) {
        Some(items) => List::of(items.iter().map(|item| word(item).into())),
        None => word(value).into(),
    }
}

fn text(value: &FluentValue) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into(),
        other => List::within(other).map_or_else(String::new, |_| texts(other).join(", ")),
    }
}

fn texts(value: &FluentValue) -> Vec<String> {
    List::within(value).map_or_else(|| vec![text(value)], |items| items.iter().map(text).collect())
}

fn option(options: &FluentArgs, name: &'static str) -> String {
    options.get(name).map(text).unwrap_or_default()
}

fn seat(book: &'static Book, seat: &FluentValue, options: &FluentArgs) -> String {
    let number = text(seat);
    number.parse().ok().and_then(Book::player).unwrap_or_else(|| {
        let args = [("number", number), ("form", option(options, "form"))];
        book.format("seat", &FluentArgs::from_iter(args))
    })
}

fn name(book: &'static Book, id: &FluentValue, options: &FluentArgs) -> String {
    let args = FluentArgs::from_iter([("form", option(options, "form"))]);
    book.format(&format!("{}.{}", option(options, "kind"), text(id)), &args)
}

fn date(book: &'static Book, iso: &str) -> String {
    let [dd, mm, year] = iso.rsplitn(3, '-').collect::<Vec<_>>()[..] else { return iso.into() };
    let (day, month) = (dd.trim_start_matches('0'), book.format(&format!("month.m{mm}"), &none()));
    let args = [("day", day), ("dd", dd), ("month", &month), ("mm", mm), ("year", year)];
    book.format("date", &FluentArgs::from_iter(args))
}

/// To two decimals at most, with a true minus sign.
fn figure(book: &'static Book, number: &FluentValue) -> String {
    let FluentValue::Number(number) = number else { return text(number) };
    let digits = format!("{:.2}", number.value.abs());
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    let minus = if number.value < 0.0 && digits != "0" { "−" } else { "" };
    match digits.split_once('.') {
        Some((whole, rest)) => [minus, whole, &book.format("decimal-sign", &none()), rest].concat(),
        None => [minus, digits].concat(),
    }
}

fn signed(number: &FluentValue) -> String {
    let digits = text(number);
    if digits.starts_with('-') { digits } else { format!("+{digits}") }
}

fn capital(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn parameter(name: &str) -> String {
    if HAS_FLAGS.get() { format!("`--{}`", name.replace('_', "-")) } else { format!("`{name}`") }
}

fn listed(book: &'static Book, pattern: &str, items: &FluentValue) -> String {
    let mut items = texts(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    book.format(pattern, &FluentArgs::from_iter([("others", items.join(", ")), ("last", last)]))
}

fn none() -> FluentArgs<'static> {
    FluentArgs::new()
}
