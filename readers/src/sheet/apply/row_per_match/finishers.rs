//! Columns that name players by how they finished: first and second place, or winner and loser.

use duelbook_messages::{Message, msg};

use super::Company;
use crate::ranking::Seat;
use crate::sheet::apply::lists;
use crate::sheet::words::is_draw;
use crate::text::shortened;
use crate::{Meaning, Role};

/// Ranks those whom other columns have seated, or else seats them.
pub(super) fn read(company: &mut Company) -> Result<(), Message> {
    let Company { cells, row, at_commas, .. } = *company;
    let table = cells.table;
    let has_seats = table.has(Role::Player) || table.has(Role::Players);
    let mut groups: Vec<(Meaning, Meaning)> = (table.sides(&[Role::Place]).into_iter())
        .map(|place| (Role::Place.of_side(place), Role::Score.of_side(place)))
        .collect();
    let is_duel = groups.is_empty();
    if is_duel && has_seats {
        return Ok(());
    }
    groups.extend(is_duel.then(|| (Role::Winner.into(), Role::WinnerScore.into())));
    groups.push((Role::Loser.into(), Role::LoserScore.into()));

    let (mut finishers, mut skips_a_place) = (Vec::new(), false);
    for (meaning, score) in groups {
        let columns = table.columns_of(meaning);
        let mut names = Vec::from_iter(columns.flat_map(|it| lists::names(row.get(it), at_commas)));
        // Beside places, the loser may stand in one of those too.
        if !is_duel && meaning.role == Role::Loser {
            names.retain(|name| {
                !finishers.iter().any(|(above, _): &(Vec<&str>, _)| above.contains(name))
            });
        }
        if let Some(word) = names.iter().find(|name| is_draw(name)) {
            return Err(msg!("read-draw-for-name", text = shortened(word)));
        }
        if names.is_empty() && finishers.is_empty() && !has_seats {
            return Err(msg!("read-no-winner"));
        }
        skips_a_place |= !names.is_empty() && meaning.side > Some(finishers.len() as u8 + 1);
        let score = if has_seats { "" } else { cells.get(row, score) };
        finishers.extend((!names.is_empty()).then_some((names, score)));
    }
    if has_seats {
        return rank_seated(&finishers, company);
    }
    if finishers.len() < 2 && is_duel {
        return Err(msg!("read-no-loser"));
    }

    // Groups of one size are teams, unless a place is skipped as after a tie. Otherwise those in a
    // group share its place.
    let size = finishers[0].0.len();
    let are_teams = finishers.len() > 1
        && !skips_a_place
        && finishers.iter().all(|(names, _)| names.len() == size);
    let scores = finishers.iter().map(|(_, score)| cells.score(score));
    let scores = scores.collect::<Result<Vec<Option<f64>>, Message>>()?;
    let is_drawn = is_duel && scores[0].is_some() && scores[0] == scores[1];
    for (place, ((names, _), score)) in (1_u32..).zip(finishers.iter().zip(scores)) {
        let rank = Some(if is_drawn { 1.0 } else { f64::from(place) });
        let winner = is_duel && rank == Some(1.0);
        for members in names.chunks(if are_teams { size } else { 1 }) {
            let seat = Seat { score, rank, winner, ..Seat::default() };
            company.add(company.sides.len() + 1, members.into(), seat)?;
        }
    }
    Ok(())
}

/// Those whom no place names come last.
fn rank_seated(finishers: &[(Vec<&str>, &str)], company: &mut Company) -> Result<(), Message> {
    if finishers.is_empty() {
        return Ok(());
    }
    company.sides.iter_mut().for_each(|side| side.seat.rank = Some(finishers.len() as f64 + 1.0));
    for (place, (names, _)) in finishers.iter().enumerate() {
        for name in names {
            let unseated = || msg!("read-place-without-seat", name = shortened(name));
            let side = company.side_of(name).ok_or_else(unseated)?;
            company.sides[side].seat.rank = Some(place as f64 + 1.0);
        }
    }
    Ok(())
}
