use crate::Dice;

/// Drawing lots that anyone can repeat: a seed gives the same draws on every machine and in every
/// release, which the libraries of random numbers do not promise. It is SplitMix64.
#[derive(Debug, Clone)]
pub struct Lot(u64);

impl Lot {
    pub fn new(seed: u32) -> Self {
        Self::for_round(seed, 0)
    }

    pub(super) fn for_round(seed: u32, round: usize) -> Self {
        Self((round as u64) << 32 | u64::from(seed))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(last + 1));
        }
    }
}

impl Dice for Lot {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % sides as u64) as usize
    }
}
