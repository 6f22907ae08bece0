//! The score sheet.

use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ROUNDS, SEATS, Terms};
use crate::PlayError;

/// The board at the end of a game of Magistrar.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MagistrarSheet)]
pub struct Sheet {
    /// White's, then black's.
    pub seats: Vec<Holding>,
}

/// What one player ends with. A number left out is 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = MagistrarHolding)]
pub struct Holding {
    /// The pawn's place: light is plus, dark is minus. Past the end of the stand-in track, it counts
    /// as the end.
    pub position: i32,
    /// The rounds, 1 to 5, whose markers the player took.
    pub markers: Vec<i32>,
    /// Honoris from mage cards and duel cards.
    #[schema(minimum = -1_000_000_000, maximum = 1_000_000_000)]
    pub adjustment: i32,
}

impl Sheet {
    pub(super) fn check(&self, terms: &Terms) -> Result<(), PlayError> {
        self.check_board(terms).map_err(PlayError::InvalidSheet)?;
        match self.seats.iter().position(|held| held.adjustment != 0) {
            Some(seat) if !terms.setup().has_cards() => Err(PlayError::VariantNotInPlay(
                msg!("magistrar-sheet-adjustment-needs-cards", seat)
                    .at(format!("/seats/{seat}/adjustment")),
            )),
            _ => Ok(()),
        }
    }

    fn check_board(&self, terms: &Terms) -> Result<(), Message> {
        if self.seats.len() != SEATS.len() {
            return Err(msg!("magistrar-sheet-two-seats", count = self.seats.len()).at("/seats"));
        }
        let end = terms.track_end();
        let mut taken = Vec::new();
        for (seat, held) in self.seats.iter().enumerate() {
            if terms.is_set_by_club("track_honoris") && !(-end..=end).contains(&held.position) {
                return Err(msg!(
                    "magistrar-sheet-off-track",
                    seat,
                    position = held.position,
                    limit = end
                )
                .at(format!("/seats/{seat}/position")));
            }
            for (at, &marker) in held.markers.iter().enumerate() {
                let pointer = || format!("/seats/{seat}/markers/{at}");
                if !(1..=ROUNDS as i32).contains(&marker) {
                    return Err(msg!(
                        "magistrar-sheet-no-such-marker",
                        round = marker,
                        limit = ROUNDS
                    )
                    .at(pointer()));
                }
                if taken.contains(&marker) {
                    return Err(msg!("magistrar-sheet-marker-twice", round = marker).at(pointer()));
                }
                taken.push(marker);
            }
        }
        Ok(())
    }
}
