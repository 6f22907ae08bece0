use crate::{Game, Play, Terms};

/// Chance, supplied by the caller so that this crate has none of its own.
pub trait Dice {
    /// A number from 0 up to, and not including, `sides`, which is at least 1.
    fn roll(&mut self, sides: usize) -> usize;
}

impl<F: FnMut(usize) -> usize> Dice for F {
    fn roll(&mut self, sides: usize) -> usize {
        self(sides)
    }
}

/// Makes up legal games, for the conformance suite, the demo club and the benchmark.
pub trait Playout: Game {
    fn random_setup(dice: &mut dyn Dice) -> Self::Setup;

    /// A legal move of an unfinished game. Played on and on, such moves bring it to an end.
    fn random_move(
        terms: &Terms<Self>,
        position: &Self::Position,
        dice: &mut dyn Dice,
    ) -> Self::Move;

    /// The score sheet that the players of a finished game would fill in.
    fn final_sheet(terms: &Terms<Self>, position: &Self::Position) -> Self::Sheet;

    /// For a game that is mostly entered without a log: a made-up play in the place of one.
    fn random_result(_dice: &mut dyn Dice) -> Option<Play> {
        None
    }
}

pub(crate) fn one_in(dice: &mut dyn Dice, sides: usize) -> bool {
    dice.roll(sides) == sides - 1
}

pub(crate) fn pick<T: Copy>(dice: &mut dyn Dice, options: &[T]) -> Option<T> {
    (!options.is_empty()).then(|| options[dice.roll(options.len())])
}

/// Takes `count` things out of the pile, or all that it has.
pub(crate) fn draw<T>(dice: &mut dyn Dice, pile: &mut Vec<T>, count: usize) -> Vec<T> {
    (0..count.min(pile.len())).map(|_| pile.swap_remove(dice.roll(pile.len()))).collect()
}
