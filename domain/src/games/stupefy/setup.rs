use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{SpellCard, Stupefy, Warning};
use crate::{Game, House, Seat, Team};

/// The sizes of the houses at a usual table, largest first.
pub(super) const USUAL_SPLITS: [&[usize]; 5] =
    [&[1, 1, 1, 1], &[2, 1, 1, 1], &[2, 2, 2], &[3, 2, 2], &[2, 2, 2, 2]];

/// Who sits where in a game of Stupefy!.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = StupefySetup)]
pub struct Setup {
    /// Each seat's house, clockwise: 4 to 8 seats, in at least two houses.
    pub houses: Vec<House>,
    /// The first prefect's seat; 0 if left out.
    #[serde(default)]
    pub prefect: Seat,
    /// The seats that start with 2 Stupefy, 6 Misspell and a delay token, to balance an odd table.
    /// If left out at 5 or 7 players, a single largest house is assumed to take the token, and
    /// may have either hand. An empty list means that nobody does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twins: Option<Vec<Seat>>,
}

impl Setup {
    pub(super) fn check(&self) -> Result<(), Message> {
        let seats = self.houses.len();
        if !Stupefy::PROFILE.seats.contains(&seats) {
            return Err(msg!("stupefy-seat-count", count = seats));
        }
        if self.houses.iter().all(|house| *house == self.houses[0]) {
            return Err(msg!("stupefy-one-house", house = self.houses[0]));
        }
        if self.prefect >= seats {
            return Err(msg!("stupefy-prefect-has-no-seat", seat = self.prefect, last = seats - 1));
        }
        let twins = self.twins.as_deref().unwrap_or_default();
        for (index, &twin) in twins.iter().enumerate() {
            if twin >= seats {
                return Err(msg!("stupefy-twin-has-no-seat", seat = twin, last = seats - 1));
            }
            if twins[..index].contains(&twin) {
                return Err(msg!("stupefy-twin-twice", seat = twin));
            }
        }
        Ok(())
    }

    /// The houses at the table, in the order of their first seats.
    pub(super) fn teams(&self) -> Vec<Team> {
        let team = |&house: &House| Team {
            name: house.id().into(),
            seats: self.seats_of(house),
            house: Some(house),
        };
        let mut teams: Vec<Team> = House::VARIANTS.iter().map(team).collect();
        teams.retain(|team| !team.seats.is_empty());
        teams.sort_by_key(|team| team.seats[0]);
        teams
    }

    pub(super) fn warnings(&self) -> Vec<(Warning, Message)> {
        let mut warnings = Vec::new();
        let mut split: Vec<usize> = self.teams().iter().map(|team| team.seats.len()).collect();
        split.sort_unstable_by(|a, b| b.cmp(a));
        if !USUAL_SPLITS.contains(&split.as_slice()) {
            let message = msg!("stupefy-unusual-houses", sizes = split);
            warnings.push((Warning::UnusualHouses, message));
        }
        if let Some(house) = self.assumed_twins() {
            let message = msg!("stupefy-assumed-twins", house);
            warnings.push((Warning::AssumedTwins, message));
        }
        warnings
    }

    pub(super) fn starts_with_token(&self, seat: Seat) -> bool {
        self.is_twin(seat) || self.assumed_twins() == Some(self.houses[seat])
    }

    /// The most cards of this kind that the seat can have been dealt. An assumed twin gets the
    /// larger count of each hand: eight rounds are too few to go past both.
    pub(super) fn dealt(&self, seat: Seat, card: SpellCard) -> u32 {
        match card {
            SpellCard::Stupefy if self.is_twin(seat) => 2,
            SpellCard::Stupefy => 3,
            SpellCard::Misspell if self.starts_with_token(seat) => 6,
            SpellCard::Misspell => 5,
        }
    }

    fn is_twin(&self, seat: Seat) -> bool {
        self.twins.as_ref().is_some_and(|twins| twins.contains(&seat))
    }

    /// The house that takes the handicap when the set-up does not say who did.
    fn assumed_twins(&self) -> Option<House> {
        if self.twins.is_some() || !matches!(self.houses.len(), 5 | 7) {
            return None;
        }
        let size = |house: House| self.houses.iter().filter(|seated| **seated == house).count();
        let outnumbers_all = |&house: &House| {
            House::VARIANTS.iter().all(|&other| other == house || size(other) < size(house))
        };
        House::VARIANTS.iter().copied().find(outnumbers_all)
    }

    fn seats_of(&self, house: House) -> Vec<Seat> {
        (0..self.houses.len()).filter(|&seat| self.houses[seat] == house).collect()
    }
}
