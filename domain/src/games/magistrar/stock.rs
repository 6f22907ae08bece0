use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Chip, Spell};

/// The special chips in a bag.
pub(super) const SPECIAL_CHIPS: u32 = 2;
/// The light and dark chips in a bag, together. That half are of each colour is only assumed.
pub(super) const PLAIN_CHIPS: u32 = 28;

/// The spells that a player has left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarSpellStock)]
pub struct SpellStock {
    pub weak: u8,
    pub medium: u8,
    pub strong: u8,
}

impl Default for SpellStock {
    fn default() -> Self {
        Self { weak: 10, medium: 13, strong: 5 }
    }
}

impl SpellStock {
    pub(super) fn count(self, spell: Spell) -> usize {
        usize::from(match spell {
            Spell::None => 0,
            Spell::Weak => self.weak,
            Spell::Medium => self.medium,
            Spell::Strong => self.strong,
        })
    }

    pub(super) fn total(self) -> usize {
        [self.weak, self.medium, self.strong].into_iter().map(usize::from).sum()
    }

    /// The strengths of which any are left.
    pub(super) fn strengths(self) -> Vec<Spell> {
        let strengths = [Spell::Weak, Spell::Medium, Spell::Strong];
        strengths.into_iter().filter(|&spell| self.count(spell) > 0).collect()
    }

    /// The stock after placing `spell`, unless there is none of that strength to place.
    pub(super) fn less(mut self, spell: Spell) -> Option<Self> {
        let left = match spell {
            Spell::None => return Some(self),
            Spell::Weak => &mut self.weak,
            Spell::Medium => &mut self.medium,
            Spell::Strong => &mut self.strong,
        };
        *left = left.checked_sub(1)?;
        Some(self)
    }
}

/// The chips that are known to have left a player's bag.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MagistrarChipsDrawn)]
pub struct ChipsDrawn {
    pub light: u8,
    pub dark: u8,
    /// Gold chips too.
    pub special: u8,
}

impl ChipsDrawn {
    pub(super) fn with(mut self, chips: &[Chip]) -> Self {
        for chip in chips {
            let drawn = match chip {
                Chip::Light => &mut self.light,
                Chip::Dark => &mut self.dark,
                Chip::Special | Chip::Gold => &mut self.special,
            };
            *drawn = drawn.saturating_add(1);
        }
        self
    }

    pub(super) fn special_left(self) -> u32 {
        SPECIAL_CHIPS.saturating_sub(self.special.into())
    }

    pub(super) fn plain_left(self) -> u32 {
        PLAIN_CHIPS.saturating_sub(u32::from(self.light) + u32::from(self.dark))
    }
}
