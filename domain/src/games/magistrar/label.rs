//! Moves in words.

use super::{Energy, Move};
use crate::SeatNames;
use crate::sentence::list;

pub(super) fn of(made: &Move, name: SeatNames) -> String {
    match made {
        Move::Draw { seat, chips } => format!("{} draws {}", name(*seat), list(chips, "and")),
        Move::Place { seat, spells } => format!("{} places {}", name(*seat), list(spells, "and")),
        Move::Direct { seat, towards } => {
            let ways =
                towards.iter().map(|way| if *way == Energy::Light { "light" } else { "dark" });
            format!("{} turns special chips to {}", name(*seat), list(&Vec::from_iter(ways), "and"))
        }
        Move::Adjust { seat, steps, honoris, .. } => {
            format!("By a card, {} {} and gets {honoris} Honoris", name(*seat), pawn(*steps))
        }
        Move::DeclareRound { steps, marker } => {
            let pawns = steps.iter().enumerate();
            let pawns = pawns.map(|(seat, steps)| format!("{} {}", name(seat), pawn(*steps)));
            let taker = marker.map_or_else(|| "nobody".into(), name);
            let pawns = Vec::from_iter(pawns).join("; ");
            format!("The round ends: {pawns}; {taker} takes the marker")
        }
    }
}

fn pawn(steps: i32) -> String {
    match steps {
        0 => "stays".into(),
        1.. => format!("moves {steps} towards light"),
        _ => format!("moves {} towards dark", steps.unsigned_abs()),
    }
}
