//! One game that was logged twice: once for an expansion, or by two of its players.

use std::collections::HashMap;

use chrono::NaiveDate;
use duelbook_messages::msg;

use crate::Play;
use crate::collector::Collector;

/// What BoardGameGeek says of a play, beyond what every format does.
#[derive(Clone, Copy)]
pub(super) struct Logged {
    pub id: Option<u64>,
    pub is_expansion: bool,
}

/// A date and the people at the table, sorted.
type Company = (NaiveDate, Vec<Option<usize>>);
/// For each of a company's people, their rank and the bits of their score.
type Outcome = Vec<(Option<i32>, Option<u64>)>;

/// Discounts expansions that repeat another play, and warns of other plays that are equal.
pub(super) fn mark(logged: &[Logged], found: &mut Collector) {
    let plays = found.plays();
    let mut order: Vec<usize> = (0..plays.len()).collect();
    order.retain(|index| plays[*index].counts && plays[*index].seats.iter().any(Option::is_some));
    order.sort_by_key(|index| (logged[*index].is_expansion, logged[*index].id));

    let mut by_outcome: HashMap<(Company, Outcome), usize> = HashMap::new();
    let mut by_title: HashMap<(Company, Outcome, &str), usize> = HashMap::new();
    let mut remarks = Vec::new();
    for index in order {
        let play = &plays[index];
        let (company, outcome) = account(play);
        let base = *by_outcome.entry((company.clone(), outcome.clone())).or_insert(index);
        // An expansion is often logged with the winners but without the scores.
        let winners = outcome.iter().map(|(rank, _)| (rank.map(|rank| rank.min(2)), None));
        by_outcome.entry((company.clone(), winners.collect())).or_insert(index);
        let equal = *by_title.entry((company, outcome, &play.title)).or_insert(index);

        let repeats_base = logged[index].is_expansion && plays[base].title != play.title;
        let reason = if repeats_base {
            msg!("read-expansion-repeats", place = plays[base].place)
        } else if equal != index {
            msg!("read-like-other-play", place = plays[equal].place)
        } else {
            continue;
        };
        remarks.push((index, repeats_base, play.place.clone(), reason));
    }
    for (index, is_discounted, place, reason) in remarks {
        if is_discounted {
            found.discount(index);
        }
        found.warn(place, reason);
    }
}

fn account(play: &Play) -> (Company, Outcome) {
    let seats = play.placings.iter().flat_map(|side| {
        let result = (side.rank, side.score.map(|score| score.0.to_bits()));
        side.seats.iter().map(move |seat| (play.seats[*seat], result))
    });
    let mut seats: Vec<_> = seats.collect();
    seats.sort_unstable();
    let (people, outcome) = seats.into_iter().unzip();
    ((play.played_on, people), outcome)
}
