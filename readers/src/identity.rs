//! How a play or a person is known again in a later file.
//!
//! Digests are stored, so what goes into one can never change.

use chrono::NaiveDate;
use duelbook_domain::names;
use sha2::{Digest as _, Sha256};

use crate::{Person, Play};

/// A SHA-256 hash that stands for an id, a name or a play's content without holding it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    /// Stands for a player's name in any letter case.
    pub fn of_name(name: &str) -> Self {
        Self::of(&[b"name", names::key(name).as_bytes()])
    }

    /// Stands for the id that a source gives to a `kind` of thing, in any letter case.
    pub(crate) fn of_id(kind: &str, id: &str) -> Self {
        Self::of(&[kind.as_bytes(), id.to_lowercase().as_bytes()])
    }

    fn of(parts: &[&[u8]]) -> Self {
        let mut hash = Sha256::new();
        for part in parts {
            hash.update((part.len() as u32).to_be_bytes());
            hash.update(part);
        }
        Self(hash.finalize().into())
    }

    /// A sheet's `match` value is an id only together with its date and game.
    pub(crate) fn of_sheet_match(label: &str, date: NaiveDate, game_key: &str) -> Self {
        Self::of(&[b"match", label.as_bytes(), date.to_string().as_bytes(), game_key.as_bytes()])
    }

    /// Stands for the headers by which a sheet's reading is remembered.
    pub(crate) fn of_headers(headers: &[String]) -> Self {
        let parts = ["headers"].into_iter().chain(headers.iter().map(String::as_str));
        Self::of(&parts.map(str::as_bytes).collect::<Vec<_>>())
    }

    /// Stands for a whole file.
    pub fn of_file(file: &[u8]) -> Self {
        Self::of(&[b"file", file])
    }

    /// The key of the `nth` play that has this result, or this label.
    #[must_use]
    pub fn nth(self, nth: u32) -> Self {
        Self::of(&[b"nth", &self.0, &nth.to_be_bytes()])
    }
}

/// The digests of a play's result, and of all that is stored of it. Neither depends on the order
/// of rows or columns, or on how the file was saved.
pub(crate) fn of_content(
    play: &Play,
    date: NaiveDate,
    game_key: &str,
    people: &[Person],
) -> (Digest, Digest) {
    let mut sides: Vec<(Vec<u8>, &str)> = (play.placings.iter())
        .map(|placing| {
            let person = |seat: &usize| play.seats[*seat].map(|index| &people[index]);
            let known_by = |person: &Person| person.id.unwrap_or(person.name_digest).0;
            let mut members: Vec<[u8; 32]> =
                placing.seats.iter().map(|seat| person(seat).map_or([0; 32], known_by)).collect();
            members.sort_unstable();
            let score = placing.score.map(|score| score.0.to_string()).unwrap_or_default();
            let mut side = format!("{} {score} ", placing.rank.unwrap_or(0)).into_bytes();
            side.extend(members.as_flattened());
            (side, placing.house.map_or("", |house| house.id()))
        })
        .collect();
    sides.sort_unstable();

    let date = date.to_string();
    let mut parts = vec![date.as_bytes(), game_key.as_bytes()];
    parts.extend(sides.iter().map(|(side, _)| side.as_slice()));
    let result = Digest::of(&parts);

    let time = play.time.map(|time| time.to_string());
    let mut parts: Vec<&[u8]> = vec![&result.0, if play.counts { b"1" } else { b"0" }];
    parts.extend(
        [&time, &play.location, &play.notes].map(|t| t.as_deref().unwrap_or("").as_bytes()),
    );
    parts.extend(sides.iter().map(|(_, house)| house.as_bytes()));
    (result, Digest::of(&parts))
}
