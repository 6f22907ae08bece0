//! Figures of a sheet, a declared round or a card that are accepted, although play hardly comes to
//! them.

use duelbook_messages::{Message, msg};

use super::stock::{PLAIN_CHIPS, SPECIAL_CHIPS};
use super::{ROUNDS, ROW, SEATS, Setup, Sheet, Warning, opponent};
use crate::Seat;

/// What the variants do is not known. With one, only a figure beyond these is doubted.
const DUELS_IN_A_GAME: u32 = ROUNDS * ROW as u32;
const MOST_HONORIS_FROM_CARDS: u32 = 100;

/// How far the chips of one colour and the special ones take a pawn, if the bag is split evenly.
const REACH_OF_A_BAG: u32 = PLAIN_CHIPS / 2 + SPECIAL_CHIPS;

pub(super) fn about_sheet(setup: &Setup, sheet: &Sheet) -> Vec<(Warning, Message)> {
    let mut doubts = Vec::new();
    for (seat, held) in sheet.seats.iter().enumerate() {
        let markers = [seat, opponent(seat)].map(|seat| sheet.seats[seat].markers.len() as u32);
        let (position, reach) = (held.position, reach(setup, markers));
        if position.unsigned_abs() > reach {
            let message = msg!("magistrar-sheet-beyond-reach", seat, position, limit = reach);
            doubts.push((Warning::UnusualSteps, message));
        } else if is_beyond_bag(setup, position) {
            doubts.push((
                Warning::UnusualBag,
                msg!("magistrar-sheet-beyond-bag", seat, position, limit = REACH_OF_A_BAG),
            ));
        }
        if held.adjustment.unsigned_abs() > MOST_HONORIS_FROM_CARDS {
            let message = msg!("magistrar-sheet-much-honoris", seat, honoris = held.adjustment);
            doubts.push((Warning::UnusualHonoris, message));
        }
    }
    doubts
}

/// The furthest from the middle that a pawn gets, given its own markers and the opponent's.
fn reach(setup: &Setup, [own, lost]: [u32; 2]) -> u32 {
    if !setup.variants.is_empty() {
        return DUELS_IN_A_GAME;
    }
    let (row, level) = (ROW as u32, ROUNDS - own - lost);
    // Two special chips that face each other both win, which gives a round a seventh chip.
    let shared = if lost > 0 { lost.min(SPECIAL_CHIPS) } else { level.min(1) };
    own * row + level * (row / 2) + lost * (row / 2 - 1) + shared
}

fn is_beyond_bag(setup: &Setup, position: i32) -> bool {
    setup.variants.is_empty() && position.unsigned_abs() > REACH_OF_A_BAG
}

/// `from` is where the pawns stood. Each message follows the words "Round 2: ".
pub(super) fn about_round(
    setup: &Setup,
    from: [i32; 2],
    steps: [i32; 2],
    marker: Option<Seat>,
) -> Vec<(Warning, Message)> {
    let mut doubts = Vec::new();
    let [white, black] = steps.map(i32::unsigned_abs);
    if !setup.variants.is_empty() {
        let far = SEATS.into_iter().filter(|&seat| steps[seat].unsigned_abs() > DUELS_IN_A_GAME);
        doubts.extend(far.map(|seat| too_far(seat, steps[seat])));
    } else {
        // Each step is a duel won, and the marker tells who won more.
        let fewest_chips = match marker {
            Some(0) => white.max(black + 1) + black,
            Some(_) => black.max(white + 1) + white,
            None => 2 * white.max(black),
        };
        if fewest_chips > ROW as u32 + SPECIAL_CHIPS {
            let message = match marker {
                Some(seat) => msg!("magistrar-steps-and-marker", limit = ROW, white, black, seat),
                None => msg!("magistrar-steps-and-no-marker", limit = ROW, white, black),
            };
            doubts.push((Warning::UnusualSteps, message));
        }
    }
    for seat in SEATS {
        let to = from[seat].saturating_add(steps[seat]);
        if is_beyond_bag(setup, to) && !is_beyond_bag(setup, from[seat]) {
            doubts.push((
                Warning::UnusualBag,
                msg!("magistrar-pawn-beyond-bag", seat, position = to, limit = REACH_OF_A_BAG),
            ));
        }
    }
    doubts
}

/// Each message follows the words "Round 2: ".
pub(super) fn about_card(seat: Seat, steps: i32, honoris: i32) -> Vec<(Warning, Message)> {
    let steps = (steps.unsigned_abs() > DUELS_IN_A_GAME).then(|| too_far(seat, steps));
    let honoris = (honoris.unsigned_abs() > MOST_HONORIS_FROM_CARDS)
        .then(|| (Warning::UnusualHonoris, msg!("magistrar-much-honoris", seat, honoris)));
    steps.into_iter().chain(honoris).collect()
}

fn too_far(seat: Seat, steps: i32) -> (Warning, Message) {
    let message = msg!("magistrar-pawn-too-far", seat, steps, limit = DUELS_IN_A_GAME);
    (Warning::UnusualSteps, message)
}
