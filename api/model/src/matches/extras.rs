//! What a club may note of a match's seats and length.

use duelbook_domain::names;
use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{AppError, AppResult, Details, PlayerId, fields};

/// A text or none for each seat. It is empty where no seat has one.
pub type BySeat = Vec<Option<String>>;

/// Stands in the spec for one text of a [`BySeat`].
pub struct SeatText;

impl ToSchema for SeatText {}

impl PartialSchema for SeatText {
    fn schema() -> RefOr<Schema> {
        let text = ObjectBuilder::new().schema_type(Type::String);
        text.max_length(Some(fields::MAX_NAME_CHARS)).into()
    }
}

/// The roles, the guests' names and the length of a match. None of them bears on its result.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: BySeat,
    /// Free text, which is kept from visitors.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub guests: BySeat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
}

impl Extras {
    /// The texts of a request's field, as they are kept. A blank one is none.
    pub fn tidy(given: BySeat, field: &str) -> AppResult<BySeat> {
        let tidied = given.into_iter().enumerate().map(|(seat, text)| {
            let name = text.filter(|text| !names::is_blank(text)).map(|it| fields::tidy_name(&it));
            name.transpose().map_err(|why| AppError::invalid_field(format!("/{field}/{seat}"), why))
        });
        Ok(or_empty(tidied.collect::<AppResult<_>>()?))
    }

    pub(super) fn check(&self, players: &[Option<PlayerId>]) -> AppResult<()> {
        for (field, texts) in [("roles", &self.roles), ("guests", &self.guests)] {
            if !texts.is_empty() && texts.len() != players.len() {
                let (limit, count) = (players.len(), texts.len());
                let detail = msg!("match-text-for-each-seat", field, limit, count);
                return Err(AppError::invalid_field(format!("/{field}"), detail));
            }
        }
        match self.guests.iter().zip(players).position(|(name, id)| name.is_some() && id.is_some())
        {
            Some(seat) => {
                let detail = msg!("match-guest-is-a-player", seat);
                Err(AppError::invalid_field(format!("/guests/{seat}"), detail))
            }
            None => Ok(()),
        }
    }

    /// Takes what these lack from an earlier version of a match that now has these `players`.
    pub fn fill_from(&mut self, earlier: &Details, players: &[Option<PlayerId>]) {
        let mut kept = earlier.extras.clone();
        kept.follow(&earlier.players, players, true);
        if self.roles.is_empty() {
            self.roles = kept.roles;
        }
        if self.guests.is_empty() {
            self.guests = kept.guests;
        }
        self.minutes = self.minutes.or(kept.minutes);
    }

    /// Follows a change of players. Guests keep their names, in their order. A role stays with its
    /// seat, as the score does, and goes with its player only if the number of seats changes.
    pub(super) fn reseat(&mut self, before: &[Option<PlayerId>], after: &[Option<PlayerId>]) {
        self.follow(before, after, before.len() != after.len());
    }

    fn follow(
        &mut self,
        before: &[Option<PlayerId>],
        after: &[Option<PlayerId>],
        with_roles: bool,
    ) {
        let guest_seats = |players: &[Option<PlayerId>]| {
            Vec::from_iter((0..players.len()).filter(|seat| players[*seat].is_none()))
        };
        let (guests_before, guests_after) = (guest_seats(before), guest_seats(after));
        let has_same_seats = before.len() == after.len();
        let origin = |seat: usize| match guests_after.iter().position(|guest| *guest == seat) {
            None => before.iter().position(|player| *player == after[seat]),
            Some(nth) if guests_before.len() == guests_after.len() => Some(guests_before[nth]),
            // Where guests come or go, only the seats up to the first change are known to be theirs.
            Some(_) => (has_same_seats || before.starts_with(&after[..=seat])).then_some(seat),
        };
        let moved = |texts: &BySeat| {
            or_empty((0..after.len()).map(|seat| texts.get(origin(seat)?)?.clone()).collect())
        };
        self.guests = moved(&self.guests);
        if with_roles {
            self.roles = moved(&self.roles);
        }
    }
}

fn or_empty(texts: BySeat) -> BySeat {
    if texts.iter().any(Option::is_some) { texts } else { Vec::new() }
}
