//! Sheets that have a row per player, and would still give false results.

use std::collections::HashMap;

use duelbook_domain::names;

use super::chosen;
use crate::sheet::apply::lists;
use crate::sheet::grid::Row;
use crate::sheet::propose::header::Head;
use crate::sheet::propose::{Proposal, Survey};
use crate::sheet::words::{is_in, is_summary_label, tokens};
use crate::text::quoted;
use crate::{DecimalMark, Role, numbers};

const SURNAME: &str = "surname lastname familyname nachname cognome nazwisko";
const PARTNER: &str = "partner partnerin teammate compagno";
/// What a league table counts for each player.
const TALLIES: &str = "played games matches spiele wins won siege losses lost week woche";

/// Standings have a row per player too, and with `date` they would pass for one large match.
pub(super) fn league_table(survey: &Survey, proposal: &mut Proposal) {
    let is_tally = |head: &&Head| {
        let is_called = tokens(head.text).first().is_some_and(|word| is_in(TALLIES, word));
        is_called && head.mapped.is_none() && head.content.numbers.iter().any(|it| *it > 1.0)
    };
    let names_each_once = chosen(survey, proposal, Role::Player)
        .is_some_and(|head| head.content.names().len() == head.content.sample.len());
    let is_table = names_each_once && !proposal.has(Role::Date) && !proposal.has(Role::Match);
    if let Some(head) = survey.heads.iter().find(is_tally).filter(|_| is_table) {
        proposal.doubt(format!(
            "With {} and each player once, this looks like standings. Only single matches can \
             be imported.",
            quoted(head.text)
        ));
    }
}

/// A row that counts several matches has their sum, and no match's score.
pub(super) fn evenings(survey: &Survey, proposal: &mut Proposal) {
    let counts_several = |head: &&Head| {
        head.is_called("played gamesplayed matchesplayed gespielt anzahlspiele")
            && head.content.numbers.iter().any(|it| *it > 1.0)
    };
    if let Some(head) = survey.heads.iter().find(counts_several) {
        let reason = "If a row sums up several matches, note that it is read as a seat in one.";
        proposal.warn(survey, head, reason);
    }
}

/// Two people who share a first name would become one.
pub(super) fn surnames(survey: &Survey, proposal: &mut Proposal) {
    let surnames = survey.heads.iter().find(|head| head.is_called(SURNAME));
    let Some((names, surnames)) = chosen(survey, proposal, Role::Player).zip(surnames) else {
        return;
    };
    let mut known = HashMap::new();
    let rows = survey.grid.rows_below(survey.header);
    let mut people = rows.map(|row| (row.get(names.column), row.get(surnames.column)));
    let is_second = |(name, surname): &(&'_ str, &'_ str)| {
        let key = names::key(surname);
        !key.is_empty() && *known.entry(names::key(name)).or_insert_with(|| key.clone()) != key
    };
    if let Some((name, _)) = people.find(is_second) {
        proposal.doubt(format!(
            "{} has more than one {}. Put each whole name in one column.",
            quoted(name),
            quoted(surnames.text)
        ));
    }
}

/// A partner who has no row would be missing from the match, and one who has would be an opponent.
pub(super) fn partners(survey: &Survey, proposal: &mut Proposal) {
    let names_partner = |head: &&Head| {
        head.is_called(PARTNER) && head.content.is_text() && !head.content.is_flags()
    };
    let partners = survey.heads.iter().find(names_partner);
    let Some((players, partners)) = chosen(survey, proposal, Role::Player).zip(partners) else {
        return;
    };
    let rows = survey.grid.rows_below(survey.header).take(200);
    let pairs = rows.map(|row| [players, partners].map(|head| names::key(row.get(head.column))));
    let pairs: Vec<[String; 2]> = pairs.filter(|[_, mate]| !lists::is_nobody(mate)).collect();
    let is_mutual =
        |[own, mate]: &&[String; 2]| pairs.iter().any(|it| (&it[0], &it[1]) == (mate, own));
    if 2 * pairs.iter().filter(is_mutual).count() < pairs.len() && !proposal.has(Role::Team) {
        proposal.doubt(format!(
            "{} names players who have no row of their own. Give each a row and a `team`, \
             or leave it out with `columns=ignore:HEADER`.",
            quoted(partners.text)
        ));
    } else if !proposal.has(Role::Team) && !proposal.has(Role::House) {
        let reason = "It is not read, so each player is a side. A `team` column joins partners.";
        proposal.warn(survey, partners, reason);
    }
}

/// In `Points, Bonus, Total` or `Points, Penalty, Total`, the first is only a part of the score.
pub(super) fn total(survey: &Survey, proposal: &mut Proposal) {
    let Some(score) = chosen(survey, proposal, Role::Score).filter(|it| it.mapped.is_none()) else {
        return;
    };
    let is_later_total = |head: &&Head| {
        head.column > score.column + 1 && head.mapped.is_none() && is_summary_label(head.text)
    };
    let Some(total) = survey.heads.iter().find(is_later_total) else { return };
    let rows = survey.grid.rows_below(survey.header);
    let is_sum = |row: Row, sign: f64| {
        let number = |column| numbers::score(row.get(column), DecimalMark::Point);
        let rest: f64 = (score.column + 1..total.column).filter_map(number).sum();
        let sum = number(score.column).unwrap_or_default() + sign * rest;
        number(total.column) == Some(numbers::without_noise(sum))
    };
    let adds_up =
        [1.0, -1.0].iter().any(|sign| rows.clone().take(20).all(|row| is_sum(row, *sign)));
    let differs = || rows.clone().any(|row| row.get(score.column) != row.get(total.column));
    if !proposal.has(Role::Rank) && adds_up && differs() {
        proposal.doubt(format!(
            "{} is worked out from {} and more, so either could be the score. Choose with \
             `columns=score:HEADER`.",
            quoted(total.text),
            quoted(score.text)
        ));
    }
}
