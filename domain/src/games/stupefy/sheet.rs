use duelbook_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{CARDS_A_ROUND, ROUNDS, Setup};
use crate::House;

/// The counts at the end of a game of Stupefy!: at most 64 cards in all.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = StupefySheet)]
pub struct Sheet {
    #[serde(default)]
    pub point_cards: PointCards,
    /// One entry for each seat.
    pub seats: Vec<Holding>,
}

/// The sum of each playing house's point cards, a multiple of 10. A house left out has 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = StupefyPointCards)]
pub struct PointCards {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gryffindor: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hufflepuff: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ravenclaw: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slytherin: Option<u32>,
}

/// What one player holds. A count left out is 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = StupefyHolding)]
pub struct Holding {
    pub potions: u32,
    pub favours: u32,
    #[schema(maximum = 100_000)]
    pub delay_tokens: u32,
}

/// What one player gained in a round. A count left out is 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = StupefyGains)]
pub struct Gains {
    pub potions: u32,
    pub favours: u32,
    /// Negative for tokens returned. A holding stops at 0.
    #[schema(minimum = -100_000, maximum = 10_000)]
    pub delay_tokens: i32,
}

impl Sheet {
    pub(super) fn check(&self, setup: &Setup) -> Result<(), Message> {
        let kept = self.seats.iter().map(|held| [held.potions, held.favours]);
        let most = ROUNDS as usize * CARDS_A_ROUND;
        let count = count_cards(setup, &self.point_cards, kept, "sheet")?;
        if count > most as u64 {
            // No one figure is at fault, so this points at the whole sheet.
            return Err(msg!("stupefy-sheet-too-many-cards", count, limit = most).at(""));
        }
        Ok(())
    }
}

impl PointCards {
    pub fn of(&self, house: House) -> u32 {
        self.given(house).unwrap_or(0)
    }

    pub(super) fn add(&mut self, house: House, points: u32) {
        let sum = Some(self.of(house).saturating_add(points));
        match house {
            House::Gryffindor => self.gryffindor = sum,
            House::Hufflepuff => self.hufflepuff = sum,
            House::Ravenclaw => self.ravenclaw = sum,
            House::Slytherin => self.slytherin = sum,
        }
    }

    fn given(&self, house: House) -> Option<u32> {
        match house {
            House::Gryffindor => self.gryffindor,
            House::Hufflepuff => self.hufflepuff,
            House::Ravenclaw => self.ravenclaw,
            House::Slytherin => self.slytherin,
        }
    }
}

impl Holding {
    pub(super) fn gain(&mut self, gains: Gains) {
        self.potions = self.potions.saturating_add(gains.potions);
        self.favours = self.favours.saturating_add(gains.favours);
        self.delay_tokens = self.delay_tokens.saturating_add_signed(gains.delay_tokens);
    }

    pub(super) fn gains_since(self, earlier: Self) -> Gains {
        let delay_tokens = i64::from(self.delay_tokens) - i64::from(earlier.delay_tokens);
        Gains {
            potions: self.potions.saturating_sub(earlier.potions),
            favours: self.favours.saturating_sub(earlier.favours),
            delay_tokens: delay_tokens.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
        }
    }
}

/// The fewest cards that make these points and each seat's potions and favours. A fault is worded
/// to follow its subject, which is a sheet or a declaration.
pub(super) fn count_cards(
    setup: &Setup,
    point_cards: &PointCards,
    kept: impl ExactSizeIterator<Item = [u32; 2]>,
    part: &str,
) -> Result<u64, Message> {
    let (given, seated) = (kept.len(), setup.houses.len());
    if given != seated {
        return Err(
            msg!("stupefy-entry-for-each-seat", part, limit = seated, count = given).at("/seats")
        );
    }
    let mut cards: u64 = kept.flatten().map(u64::from).sum();
    for &house in House::VARIANTS {
        let Some(points) = point_cards.given(house) else { continue };
        let pointer = || format!("/point_cards/{}", house.id());
        if !setup.houses.contains(&house) {
            return Err(msg!("stupefy-house-not-playing", part, house).at(pointer()));
        }
        if points % 10 != 0 {
            return Err(msg!("stupefy-points-not-in-cards", part, house, points).at(pointer()));
        }
        cards += u64::from(points / 40 + points % 40 / 20 + points % 20 / 10);
    }
    Ok(cards)
}
