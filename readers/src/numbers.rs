//! Scores and ranks as people type them.

use std::borrow::Cow;

use duelbook_domain::Score;

use crate::DecimalMark;

/// A number as it is written, before the file has settled its decimal mark.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Number {
    /// With the mark that it shows the file to use, if it shows one.
    Certain(f64, Option<DecimalMark>),
    /// `1.234` is `whole` unless `mark` is the decimal one.
    Either { whole: f64, mark: DecimalMark },
}

impl Number {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if text.len() > 64 {
            return None;
        }
        let text: String = text.trim().chars().map(plain).collect();
        let in_brackets = || text.strip_prefix('(')?.strip_suffix(')');
        let negative = text.strip_prefix('-').or(text.strip_suffix('-')).or_else(in_brackets);
        let digits = negative.or(text.strip_prefix('+')).unwrap_or(&text);
        let sign = if negative.is_some() { -1.0 } else { 1.0 };
        let Some(last) = digits.rfind(['.', ',']) else {
            return Some(Self::Certain(sign * unsigned(&ungrouped(digits)?)?, None));
        };
        let (before, after) = (&digits[..last], &digits[last + 1..]);
        let (sep, mark, other) = match digits.as_bytes()[last] {
            b'.' => ('.', DecimalMark::Point, DecimalMark::Comma),
            _ => (',', DecimalMark::Comma, DecimalMark::Point),
        };
        let as_thousands = || ungrouped(digits).and_then(|whole| whole.parse::<u64>().ok());
        if before.contains(sep) {
            return Some(Self::Certain(sign * as_thousands()? as f64, Some(other)));
        }
        if let Some(whole) = as_thousands() {
            return Some(Self::Either { whole: sign * whole as f64, mark });
        }
        let value = unsigned(&format!("{}.{after}", ungrouped(before)?))?;
        Some(Self::Certain(sign * value, (!after.is_empty()).then_some(mark)))
    }

    pub(crate) fn value(self, decimal: DecimalMark) -> f64 {
        match self {
            Self::Certain(value, _) => value,
            Self::Either { whole, mark } if mark == decimal => whole / 1000.0,
            Self::Either { whole, .. } => whole,
        }
    }
}

/// The ASCII form of typographic and full-width signs.
fn plain(c: char) -> char {
    match c {
        '−' | '–' => '-',
        '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’' => ' ',
        '×' | 'x' => '*',
        '÷' => '/',
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// Takes out a thousands separator, if it stands where one should.
fn ungrouped(digits: &str) -> Option<String> {
    let Some(separator) = digits.chars().find(|c| matches!(c, ' ' | '.' | ',')) else {
        return Some(digits.to_owned());
    };
    let mut groups = digits.split(separator);
    let first = groups.next()?;
    let fits = (1..=3).contains(&first.len()) && !first.starts_with('0');
    (fits && groups.all(|group| group.len() == 3)).then(|| digits.replace(separator, ""))
}

fn unsigned(digits: &str) -> Option<f64> {
    let starts_well = digits.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    digits.parse().ok().filter(|value: &f64| starts_well && value.is_finite())
}

/// Works out a score that was typed into a calculator: `86+84+`, `6.+2`, `0--0-3`, `3*4+1`.
pub(crate) fn sum(text: &str) -> Option<f64> {
    if text.len() > 2_000 {
        return None;
    }
    let text: String = text.chars().map(plain).collect();
    let mut rest = text.trim_end_matches(['+', '-', '*', '/', '=', ' ']);
    let (mut total, mut term) = (0.0, factor(&mut rest)?);
    while let Some(operator) = rest.chars().next() {
        if matches!(operator, '+' | '-') {
            total += term;
            term = factor(&mut rest)?;
            continue;
        }
        rest = rest.strip_prefix(['*', '/'])?;
        let next = factor(&mut rest)?;
        term = if operator == '*' { term * next } else { term / next };
    }
    Some(without_noise(total + term)).filter(|value| value.is_finite())
}

/// Takes any signs and one number off the front.
fn factor(rest: &mut &str) -> Option<f64> {
    let number = rest.trim_start_matches(['+', '-', ' ']);
    let is_negative = rest[..rest.len() - number.len()].matches('-').count() % 2 == 1;
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let value = unsigned(&number[..number.len() - after.len()].replace(',', "."))?;
    *rest = after.trim_start_matches(' ');
    Some(if is_negative { -value } else { value })
}

/// Makes 0.1 + 0.2 tie with 0.3.
pub(crate) fn without_noise(value: f64) -> f64 {
    if value.fract() == 0.0 { value } else { format!("{value:.9}").parse().unwrap_or(value) }
}

/// A number, or a sum with a plus in it: `10-5` and `3/4` are more often no sums.
pub(crate) fn score(text: &str, decimal: DecimalMark) -> Option<f64> {
    match Number::parse(text) {
        Some(number) => Some(number.value(decimal)),
        None if text.contains('+') => sum(text),
        None => None,
    }
    .filter(|value| is_score(*value))
}

/// An amount of money as a number: `-$57.00`, `12 €`.
pub(crate) fn less_currency(text: &str) -> Cow<'_, str> {
    let is_sign = |c: char| matches!(c, '$' | '£' | '¥' | '￥' | '₠'..='₿');
    if text.contains(is_sign) { text.replace(is_sign, "").into() } else { text.into() }
}

/// A place with any language's ending: `1e`, `2ème`, `3位`. But `5k`, `1d` and `9p` are Go's grades.
pub(crate) fn ordinal(text: &str) -> Option<f64> {
    let ending = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let place: u8 = text[..text.len() - ending.len()].parse().ok()?;
    let letters = ending.trim_start_matches([':', '-']);
    let is_short = letters.len() <= 4 && letters.chars().all(char::is_alphabetic);
    let is_ending = is_short && !letters.starts_with(['k', 'K', 'd', 'D', 'p', 'P']);
    (is_ending && (1..=20).contains(&place)).then_some(place.into())
}

pub(crate) fn is_score(value: f64) -> bool {
    value.abs() <= Score::LIMIT
}

/// A place from 1 up: `2`, `2.`, `2nd`, `=2`, or `1.5` for a shared one.
pub(crate) fn rank(text: &str) -> Option<f64> {
    let text = text.trim_start_matches(['=', '#', 'T']).trim_end_matches(['=', '°', 'º']);
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|suffix| {
        let (number, end) = text.split_at_checked(text.len().checked_sub(2)?)?;
        end.eq_ignore_ascii_case(suffix).then_some(number)
    });
    let place = match Number::parse(ordinal.unwrap_or(text))? {
        Number::Certain(value, _) => value,
        Number::Either { whole, .. } => whole / 1000.0,
    };
    (place >= 1.0).then_some(place)
}
