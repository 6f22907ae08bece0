//! Dates as people and spreadsheets write them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, NaiveDate, NaiveTime};
use duelbook_domain::names;

use crate::DateOrder;

const YEARS: RangeInclusive<i32> = 1900..=2200;

/// English, German, Italian, Polish (also as in a date) and French. Three letters will do.
const MONTHS: [&str; 12] = [
    "january januar jänner gennaio styczeń stycznia janvier",
    "february februar febbraio luty lutego février",
    "march märz maerz mrz marzo marzec marca mars",
    "april aprile kwiecień kwietnia avril",
    "may mai maggio maj maja",
    "june juni giugno czerwiec czerwca juin",
    "july juli luglio lipiec lipca juillet",
    "august agosto sierpień sierpnia août",
    "september settembre wrzesień września septembre",
    "october oktober ottobre październik października octobre",
    "november novembre listopad listopada",
    "december dezember dicembre grudzień grudnia décembre",
];

/// Weekdays, of which two letters will do, and the small words around a date.
const FILLERS: &str = "monday tuesday wednesday thursday friday saturday sunday montag dienstag \
    mittwoch donnerstag freitag samstag sonnabend sonntag lunedì martedì mercoledì giovedì venerdì \
    sabato domenica poniedziałek wtorek środa czwartek piątek sobota niedziela lundi mardi mercredi \
    jeudi vendredi samedi dimanche st nd rd of at den um alle roku";

/// A date as it is written, before the file has settled the order of day and month.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Written {
    dmy: Option<NaiveDate>,
    mdy: Option<NaiveDate>,
    /// Whether day and month are bare numbers before the year.
    shows_order: bool,
    /// The local time. Midnight is what a date without one is saved as, so it is none.
    pub time: Option<NaiveTime>,
}

impl Written {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if text.len() > 80 {
            return None;
        }
        let text = if text.is_ascii() { text.trim().to_lowercase() } else { names::key(text) };
        if let Some(serial) = Self::serial(&text) {
            return Some(serial);
        }
        let (date, time) = split_time(&text)?;
        let (numbers, month) = tokens(date)?;
        let (dmy, mdy, shows_order) = match (&numbers[..], month) {
            ([all], None) if all.len() == 8 => certain(ymd(&all[..4], &all[4..6], &all[6..])),
            ([year, month, day], None) if year.len() == 4 => certain(ymd(year, month, day)),
            ([one, two, year], None) => (ymd(year, two, one), ymd(year, one, two), true),
            ([year, day], Some(month)) if year.len() == 4 => certain(on(year, month, day)),
            ([day, year], Some(month)) => certain(on(year, month, day)),
            _ => return None,
        };
        dmy.or(mdy).map(|_| Self::new(dmy, mdy, shows_order, time))
    }

    fn new(
        dmy: Option<NaiveDate>,
        mdy: Option<NaiveDate>,
        shows_order: bool,
        time: Option<NaiveTime>,
    ) -> Self {
        Self { dmy, mdy, shows_order, time: time.filter(|time| *time != NaiveTime::MIN) }
    }

    /// A spreadsheet's count of days, from 1954 to 2091. A smaller number is more likely a year.
    fn serial(text: &str) -> Option<Self> {
        let serial: f64 = text.replace(',', ".").parse().ok()?;
        if !(20_000.0..70_000.0).contains(&serial) {
            return None;
        }
        let date =
            NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(serial as u64));
        let seconds = (serial.fract() * 86_400.0).round() as u32;
        Some(Self::new(
            date,
            date,
            false,
            NaiveTime::from_num_seconds_from_midnight_opt(seconds, 0),
        ))
    }

    pub(crate) fn date(self, order: DateOrder) -> Option<NaiveDate> {
        match order {
            DateOrder::Dmy => self.dmy,
            DateOrder::Mdy => self.mdy,
        }
    }

    /// The date, if it can be only one.
    pub(crate) fn certain(self) -> Option<NaiveDate> {
        self.dmy.or(self.mdy).filter(|_| !self.is_ambiguous())
    }

    pub(crate) fn is_ambiguous(self) -> bool {
        self.dmy.zip(self.mdy).is_some_and(|(dmy, mdy)| dmy != mdy)
    }

    /// The only order in which this is a date.
    pub(crate) fn proves(self) -> Option<DateOrder> {
        match (self.shows_order, self.dmy, self.mdy) {
            (true, Some(_), None) => Some(DateOrder::Dmy),
            (true, None, Some(_)) => Some(DateOrder::Mdy),
            _ => None,
        }
    }
}

fn certain(date: Option<NaiveDate>) -> (Option<NaiveDate>, Option<NaiveDate>, bool) {
    (date, date, false)
}

fn ymd(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    on(year, month.parse().ok()?, day)
}

fn on(year: &str, month: u32, day: &str) -> Option<NaiveDate> {
    let year = match (year.len(), year.parse().ok()?) {
        (2, short @ 70..) => 1900 + short,
        (2, short) => 2000 + short,
        (_, year) => year,
    };
    NaiveDate::from_ymd_opt(year, month, day.parse().ok()?).filter(|d| YEARS.contains(&d.year()))
}

/// Takes a time of day off the end. One with a zone is dropped: the date stays as it is written.
fn split_time(text: &str) -> Option<(&str, Option<NaiveTime>)> {
    let Some(colon) = text.find(':') else { return Some((text, None)) };
    let date = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let clock = &text[date.len()..];
    let tail = clock.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '.');
    let mut parts = clock[..clock.len() - tail.len()].split([':', '.']).map(str::parse::<u32>);
    let (hour, minute) = (parts.next()?.ok()?, parts.next()?.ok()?);
    let second = parts.next().and_then(Result::ok).unwrap_or(0);
    let hour = match tail.trim() {
        "" | "h" | "uhr" => Some(hour),
        "am" | "a.m." => Some(hour % 12),
        "pm" | "p.m." => Some(hour % 12 + 12),
        _ => None,
    };
    let time = hour.and_then(|hour| NaiveTime::from_hms_opt(hour, minute, second));
    Some((date.strip_suffix('t').unwrap_or(date), time))
}

/// The numbers in a date, and the month if it is named.
fn tokens(date: &str) -> Option<(Vec<&str>, Option<u32>)> {
    let mut month = None;
    for word in date.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        let is_filler = word == "r" || (word.len() >= 2 && starts_one_of(FILLERS, word));
        match month_named(word) {
            // The later one wins, since "mar" is also a Tuesday.
            Some(named) => month = Some(named),
            None if is_filler => {}
            None => return None,
        }
    }
    let numbers: Vec<&str> =
        date.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect();
    let month = month.filter(|_| numbers.len() < 3);
    Some((numbers, month))
}

fn month_named(word: &str) -> Option<u32> {
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| starts_one_of(names, word));
    let (month, _) = months.next().filter(|_| word.chars().count() >= 3)?;
    months.next().is_none().then_some(month)
}

fn starts_one_of(words: &str, start: &str) -> bool {
    words.split(' ').any(|word| word.starts_with(start))
}
