//! Dates as people and spreadsheets write them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, FixedOffset, NaiveDate, NaiveTime};
use chrono_tz::Tz;
use duelbook_domain::names;

use crate::DateOrder;

const YEARS: RangeInclusive<i32> = 1900..=2200;

/// English, German, Italian, Polish (also as in a date), French, Spanish, Portuguese and Dutch.
/// Three letters will do.
const MONTHS: [&str; 12] = [
    "january januar jänner gennaio styczeń stycznia janvier enero janeiro januari",
    "february februar febbraio luty lutego février febrero fevereiro februari",
    "march märz maerz mrz marzo marzec marca mars março maart mrt",
    "april aprile kwiecień kwietnia avril abril",
    "may mai maggio maj maja mayo maio mei",
    "june juni giugno czerwiec czerwca juin junio junho",
    "july juli luglio lipiec lipca juillet julio julho",
    "august agosto sierpień sierpnia août augustus",
    "september settembre wrzesień września septembre septiembre setembro",
    "october oktober ottobre październik października octobre octubre outubro",
    "november novembre listopad listopada noviembre novembro",
    "december dezember dicembre grudzień grudnia décembre diciembre dezembro",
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
    time: Option<NaiveTime>,
    offset: Option<FixedOffset>,
}

/// When a match was played, in the club's own time.
#[derive(Debug, Clone, Copy)]
pub(crate) struct When {
    pub date: NaiveDate,
    /// Midnight is what a date without a time is saved as, so it is none.
    pub time: Option<NaiveTime>,
    pub had_offset: bool,
    /// The date with day and month swapped, or as it is written, if that is another.
    pub other_date: Option<NaiveDate>,
}

impl From<NaiveDate> for When {
    fn from(date: NaiveDate) -> Self {
        Self { date, time: None, had_offset: false, other_date: None }
    }
}

impl Written {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::parse_in(text, None)
    }

    /// Whether it is a day and a month only.
    pub(crate) fn lacks_year(text: &str) -> bool {
        const LEAP_YEAR: i32 = 2024;
        Self::parse(text).is_none() && Self::parse_in(text, Some(LEAP_YEAR)).is_some()
    }

    /// `year` is that of a date without one.
    pub(crate) fn parse_in(text: &str, year: Option<i32>) -> Option<Self> {
        if text.len() > 80 || !text.contains(char::is_numeric) {
            return None;
        }
        let text = if text.is_ascii() { text.trim().to_lowercase() } else { names::key(text) };
        if let Some(serial) = Self::serial(&text) {
            return Some(serial);
        }
        let (date, mut time, offset) = split_time(&text)?;
        let (mut numbers, month) = tokens(date)?;
        // A time as in a file's name: 2026-02-24_20-15-00.
        if (5..=6).contains(&numbers.len()) && numbers[0].len() == 4 && time.is_none() {
            let clock = numbers.split_off(3);
            let part = |index: usize| clock.get(index).map_or(Some(0), |part| part.parse().ok());
            time = Some(NaiveTime::from_hms_opt(part(0)?, part(1)?, part(2)?)?);
        }
        let given = year.map(|year| year.to_string());
        let either = |one, two, year| (ymd(year, two, one), ymd(year, one, two), true);
        let (dmy, mdy, shows_order) = match (&numbers[..], month) {
            ([month, day], None) if is_marked(date) => certain(ymd(given.as_deref()?, month, day)),
            // A short year may count from the start of an era.
            ([year, ..], _) if is_marked(date) && year.len() != 4 => return None,
            ([all], None) if all.len() == 8 => certain(ymd(&all[..4], &all[4..6], &all[6..])),
            ([year, month, day], None) if year.len() == 4 => certain(ymd(year, month, day)),
            ([one, two, year], None) => either(one, two, year),
            ([one, two], None) => either(one, two, given.as_deref()?),
            ([year, day], Some(month)) if year.len() == 4 => certain(on(year, month, day)),
            ([day, year], Some(month)) => certain(on(year, month, day)),
            ([day], Some(month)) => certain(on(given.as_deref()?, month, day)),
            _ => return None,
        };
        dmy.or(mdy).map(|_| Self { dmy, mdy, shows_order, time, offset })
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
        let time = NaiveTime::from_num_seconds_from_midnight_opt(seconds, 0);
        Some(Self { dmy: date, mdy: date, shows_order: false, time, offset: None })
    }

    /// None if it is no date in that order. A time with an offset is moved into `zone`.
    pub(crate) fn when(self, order: DateOrder, zone: Option<Tz>) -> Option<When> {
        let (date, swapped) = match order {
            DateOrder::Dmy => (self.dmy?, self.mdy),
            DateOrder::Mdy => (self.mdy?, self.dmy),
        };
        let local = self.time.zip(self.offset).zip(zone).and_then(|((time, offset), zone)| {
            let instant = date.and_time(time).and_local_timezone(offset).single()?;
            Some(instant.with_timezone(&zone).naive_local())
        });
        let is_local = |time: &NaiveTime| self.offset.is_none() && *time != NaiveTime::MIN;
        let time = local.map(|local| local.time()).or(self.time.filter(is_local));
        let local_date = local.map_or(date, |local| local.date());
        let other_date = [Some(date), swapped].into_iter().flatten().find(|it| *it != local_date);
        Some(When { date: local_date, time, had_offset: self.offset.is_some(), other_date })
    }

    /// Whether it has an offset, and a time that is not just a date saved as its midnight.
    pub(crate) fn is_instant(self) -> bool {
        self.offset.is_some() && self.time.is_some_and(|time| time != NaiveTime::MIN)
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

/// Whether a sign follows each number, as in 2026年5月2日 and 5월 2일.
pub(crate) fn is_marked(date: &str) -> bool {
    date.contains(['月', '월']) && date.contains(['日', '일'])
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

/// Takes a time of day and its offset off the end. One in a zone that is only named is dropped.
fn split_time(text: &str) -> Option<(&str, Option<NaiveTime>, Option<FixedOffset>)> {
    let Some(colon) = text.find(':').or_else(|| dotted_time(text)) else {
        return Some((text, None, None));
    };
    let date = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let clock = &text[date.len()..];
    let tail = clock.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '.');
    let mut parts = clock[..clock.len() - tail.len()].split([':', '.']).map(str::parse::<u32>);
    let (hour, minute) = (parts.next()?.ok()?, parts.next()?.ok()?);
    let second = parts.next().and_then(Result::ok).unwrap_or(0);
    let tail = tail.trim();
    let after = |words: [&str; 2]| words.iter().find_map(|word| tail.strip_prefix(word));
    let (hour, zone) = match (after(["am", "a.m."]), after(["pm", "p.m."])) {
        (Some(rest), _) => (hour % 12, rest),
        (_, Some(rest)) => (hour % 12 + 12, rest),
        _ => (hour, after(["h", "uhr"]).unwrap_or(tail)),
    };
    let offset = offset(zone.trim());
    let time = NaiveTime::from_hms_opt(hour, minute, second);
    let time = time.filter(|_| zone.trim().is_empty() || offset.is_some());
    Some((date.strip_suffix('t').unwrap_or(date), time, offset))
}

/// Where the hour ends in a time that follows a date as it does in Italy: `14/03/2026 19.30.12`.
fn dotted_time(text: &str) -> Option<usize> {
    let (date, clock) = text.rsplit_once(' ')?;
    let (hour, rest) = clock.split_once('.')?;
    let is_short = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok();
    let numbers = date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    (numbers.count() >= 2 && is_short(hour) && rest.split('.').all(is_short))
        .then_some(date.len() + 1 + hour.len())
}

/// `z`, `utc`, `+01:00`, `-0800` or `gmt+1`.
fn offset(zone: &str) -> Option<FixedOffset> {
    let shift = ["z", "utc", "gmt"].iter().find_map(|name| zone.strip_prefix(name));
    if shift == Some("") {
        return FixedOffset::east_opt(0);
    }
    let (sign, rest) = shift.unwrap_or(zone).trim_start().split_at_checked(1)?;
    let digits = rest.split(' ').next()?.replace(':', "");
    let number = i32::from(digits.parse::<u16>().ok()?);
    let seconds =
        if digits.len() <= 2 { number * 3600 } else { number / 100 * 3600 + number % 100 * 60 };
    match sign {
        "+" => FixedOffset::east_opt(seconds),
        "-" => FixedOffset::west_opt(seconds),
        _ => None,
    }
}

/// The numbers in a date, and the month if it is named.
fn tokens(date: &str) -> Option<(Vec<&str>, Option<u32>)> {
    let mut month = None;
    for word in date.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        let is_unit = is_marked(date) && word.chars().all(|it| "年月日년월일".contains(it));
        let is_filler = is_unit || word == "r" || (word.len() >= 2 && starts_one_of(FILLERS, word));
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
