//! The sides of a game on a pad, and the sheet on which it is scored at once.

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::scoring::Sums;
use super::{Move, OTHER, Terms};
use crate::{Ending, Play, PlayError, Seat, Team, Wins, placings, referee};

const MAX_SIDES: usize = 20;

/// Who plays with whom. Left out, the sides are those of the sheet, or else each player is one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = OtherSetup)]
pub struct Setup {
    /// The seats of each of 2 to 20 sides. Every seat of the match stands in exactly one.
    #[schema(max_items = 64)]
    pub sides: Vec<Vec<Seat>>,
}

/// A pad as it is filled in at the end of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = OtherSheet)]
pub struct Sheet {
    #[schema(max_items = 64)]
    pub sides: Vec<SheetSide>,
}

/// One side's column of a pad.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = OtherSheetSide)]
pub struct SheetSide {
    #[schema(max_items = 64)]
    pub seats: Vec<Seat>,
    /// One for each row of the pad, within ±1,000,000.
    #[schema(max_items = 40)]
    pub values: Vec<i32>,
}

impl Setup {
    pub(super) fn each_alone(seats: usize) -> Self {
        Self { sides: (0..seats).map(|seat| vec![seat]).collect() }
    }

    /// Gives a log of `other` that has no set-up the `earlier` one, if that has so many seats, and
    /// otherwise makes each seat a side.
    pub fn supply(play: &mut Play, seats: usize, earlier: Option<&Value>) {
        if play.game == OTHER && play.sheet.is_none() && play.placings.is_none() {
            let earlier = earlier.and_then(|setup| Self::deserialize(setup).ok());
            let fitting = earlier.filter(|setup| setup.sides.concat().len() == seats);
            play.setup.get_or_insert(json!(fitting.unwrap_or_else(|| Self::each_alone(seats))));
        }
    }

    /// The set-up that a play's sheet or first round tells.
    pub(crate) fn told_by(play: &Play) -> Result<Option<Value>, PlayError> {
        let told = match (&play.sheet, play.moves.iter().flatten().next()) {
            (Some(sheet), _) => {
                let sides = referee::parse::<Sheet>(sheet, "/sheet")?.sides;
                Some(Self { sides: sides.into_iter().map(|side| side.seats).collect() })
            }
            (None, Some(first)) => match referee::parse(first, "/moves/0")? {
                Move::Round { values } => Some(Self::each_alone(values.len())),
                Move::Finish {} => None,
            },
            (None, None) => None,
        };
        Ok(told.map(|setup| json!(setup)))
    }

    pub(super) fn teams(&self) -> Result<Vec<Team>, Message> {
        if !(2..=MAX_SIDES).contains(&self.sides.len()) {
            return Err(msg!("pad-sides", limit = MAX_SIDES));
        }
        placings::check_seats(&Vec::from_iter(self.sides.iter().map(Vec::as_slice)))?;
        let team = |seats| Team {
            name: placings::name_seats(&sorted(seats)),
            seats: sorted(seats),
            house: None,
        };
        Ok(self.sides.iter().map(Vec::as_slice).map(team).collect())
    }
}

fn sorted(seats: &[Seat]) -> Vec<Seat> {
    let mut seats = seats.to_vec();
    seats.sort_unstable();
    seats
}

impl Sheet {
    pub(super) fn score(&self, terms: &Terms) -> Result<Ending, Message> {
        if terms.rules().wins() == Wins::Together {
            return Err(msg!("pad-won-together"));
        } else if !terms.rules().pad().takes_a_sheet() {
            return Err(msg!("pad-takes-no-sheet"));
        }
        let of_team = |team: &Team| {
            let side = self.sides.iter().find(|side| sorted(&side.seats) == team.seats);
            side.map(|side| side.values.clone())
        };
        let values: Option<Vec<_>> = terms.teams().iter().map(of_team).collect();
        let values = values.filter(|values| values.len() == self.sides.len());
        let mut sums = Sums::new(terms);
        sums.add(terms, &values.ok_or_else(|| msg!("pad-other-sides"))?)?;
        Ok(sums.ending(terms))
    }
}
