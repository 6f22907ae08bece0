use super::{Awaiting, Move, OTHER, Other, Position, Setup, Sheet, SheetSide, Terms};
use crate::playout::one_in;
use crate::{Dice, Placing, Play, Playout, Score};

impl Playout for Other {
    fn random_setup(dice: &mut dyn Dice) -> Setup {
        match one_in(dice, 4) {
            true => Setup { sides: vec![vec![0, 2], vec![1, 3]] },
            false => Setup::each_alone(2 + dice.roll(4)),
        }
    }

    fn random_move(terms: &Terms, position: &Position, dice: &mut dyn Dice) -> Move {
        match position.awaiting(terms) {
            Awaiting::Round { rows, may_finish } if !(may_finish && one_in(dice, 8)) => {
                let side = |_| (0..rows).map(|_| dice.roll(7) as i32).collect();
                Move::Round { values: terms.teams().iter().map(side).collect() }
            }
            _ => Move::Finish {},
        }
    }

    fn final_sheet(terms: &Terms, position: &Position) -> Sheet {
        let sides = terms.teams().iter().zip(position.sums.values()).map(|(team, values)| {
            let values = values.into_iter().map(|value| value as i32).collect();
            SheetSide { seats: team.seats.clone(), values }
        });
        Sheet { sides: sides.collect() }
    }

    fn random_result(dice: &mut dyn Dice) -> Option<Play> {
        const TITLES: [&str; 3] = ["Azul", "Carcassonne", "Wingspan"];
        let title = Some(TITLES[dice.roll(TITLES.len())].to_owned());
        let placings = (0..2 + dice.roll(3)).map(|seat| {
            let score = Some(Score((40 + dice.roll(60)) as f64));
            Placing { seats: vec![seat], rank: None, score, house: None }
        });
        let placings = Some(placings.collect());
        Some(Play { game: OTHER.into(), title, placings, ..Play::default() })
    }
}
