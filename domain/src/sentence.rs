//! Pieces of the sentences in which the games refuse and warn.

use std::fmt::Display;

use crate::Seat;

/// "a, b or c", with `last` as the last joining word.
pub(crate) fn list(items: &[impl Display], last: &str) -> String {
    let words: Vec<String> = items.iter().map(ToString::to_string).collect();
    match words.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// "1 chip" or "2 chips".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Names a seat that a table of `seats` lacks, to end a sentence.
pub(crate) fn no_seat(seat: Seat, seats: usize) -> String {
    format!("seat {seat}, but the seats are numbered 0 to {}", seats.saturating_sub(1))
}
