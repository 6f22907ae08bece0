//! Moves in words.

use duelbook_messages::{Message, msg};

use super::{Chip, Energy, Move};
use crate::SeatNames;

pub(super) fn of(made: &Move, name: SeatNames) -> Message {
    match made {
        Move::Draw { seat, chips } => msg!("magistrar-move-draw", name = name(*seat), chips),
        Move::Place { seat, spells } => msg!("magistrar-move-place", name = name(*seat), spells),
        Move::Direct { seat, towards } => {
            let chip = |way: &Energy| if *way == Energy::Light { Chip::Light } else { Chip::Dark };
            let towards = Vec::from_iter(towards.iter().map(chip));
            msg!("magistrar-move-direct", name = name(*seat), towards)
        }
        Move::Adjust { seat, steps, honoris, .. } => {
            msg!("magistrar-move-adjust", name = name(*seat), pawn = pawn(*steps), honoris)
        }
        Move::DeclareRound { steps, marker } => {
            let pawns = steps.iter().enumerate();
            let pawns = Vec::from_iter(pawns.map(|(seat, steps)| {
                msg!("magistrar-pawn-of", name = name(seat), pawn = pawn(*steps))
            }));
            match *marker {
                Some(seat) => msg!("magistrar-move-declare-round", pawns, name = name(seat)),
                None => msg!("magistrar-move-declare-drawn-round", pawns),
            }
        }
    }
}

fn pawn(steps: i32) -> Message {
    match steps {
        0 => msg!("magistrar-pawn-stays"),
        1.. => msg!("magistrar-pawn-to-light", count = steps),
        _ => msg!("magistrar-pawn-to-dark", count = steps.unsigned_abs()),
    }
}
