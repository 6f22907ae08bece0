//! The sides of a row per match, and the families of columns that have one member for each.

use std::collections::BTreeMap;

use super::Survey;
use super::column::{Column, Columns, Kind};
use super::contests::{Contests, choose_score};
use crate::Role;
use crate::sheet::apply::lists;
use crate::sheet::words::*;

/// For each side, the columns that name its players.
pub(super) struct Sides<'s>(pub Vec<Columns<'s>>);

impl<'s> Sides<'s> {
    /// Each seat is a side, unless what is told of the result is about two.
    pub(super) fn of(survey: &'s Survey, seats: &[&'s Column<'s>]) -> Self {
        let singles = Self(seats.iter().map(|seat| vec![*seat]).collect());
        let tell = |families: Vec<Columns>| families.iter().any(|it| !it[0].says(ASIDE));
        if seats.len() < 4 || seats.len() % 2 == 1 || tell(singles.marked_families(survey)) {
            return singles;
        }
        // A word such as "red" is over half of the seats, and elsewhere too.
        let tag = seats[0].words.iter().find(|word| {
            let has_it = |it: &Column| it.words.contains(word) || it.all_names.contains(*word);
            let count = seats.iter().filter(|it| it.words.contains(word)).count();
            2 * count == seats.len() && !word.starts_with(char::is_numeric) && survey.has(has_it)
        });
        let mut teams = Self(vec![Vec::new(); 2]);
        for (at, seat) in seats.iter().enumerate() {
            let is_first = tag.map_or(2 * at < seats.len(), |tag| seat.words.contains(tag));
            teams.0[usize::from(!is_first)].push(seat);
        }
        let is_of_two =
            |it: &Column| it.kind == Kind::ScoreLines && it.mostly(|it| lists::sets(it).is_some());
        // The headers of a team begin alike, as W1 and W2 do beside L1 and L2.
        let initial = |it: &Column| it.header.chars().next();
        let runs = seats.chunk_by(|one, other| initial(one) == initial(other)).map(<[_]>::len);
        let are_called = runs.eq([seats.len() / 2; 2]) || seats.iter().all(|it| it.says(TEAM));
        let are_scored = tell(teams.families(survey)) && !tell(singles.families(survey));
        if tag.is_some() || are_called || are_scored || survey.has(is_of_two) {
            teams
        } else {
            singles
        }
    }

    /// Gives these roles to the scores of two sides, if there are any. A header that speaks of
    /// `second` is the second's.
    pub(super) fn give_scores(&self, survey: &'s Survey, roles: [Role; 2], second: Topics) -> bool {
        let families = self.families(survey).into_iter().filter(|it| are_scores(it));
        let best = choose_score(families.map(|it| Contests::of(&it)).collect(), None);
        let mut scores = best.map_or_else(Vec::new, |it| it.columns);
        scores.sort_by_key(|it| it.says(second));
        scores.iter().zip(roles).for_each(|(it, role)| it.take(role));
        !scores.is_empty()
    }

    /// For each side, the words that all its headers have, and no other side's.
    pub(super) fn tags(&self) -> Vec<Vec<String>> {
        let all = |side: &Columns| side.iter().flat_map(|it| it.words.clone()).collect();
        let mut tags = tags(&self.0.iter().map(all).collect::<Vec<_>>());
        for (tags, side) in tags.iter_mut().zip(&self.0) {
            tags.retain(|tag| side.iter().all(|it| it.words.contains(tag)));
        }
        tags
    }

    /// Families by their headers: `red score` and `blue score`, or as many of one stem as sides.
    fn marked_families(&self, survey: &'s Survey) -> Vec<Columns<'s>> {
        let (tags, mut by_tag, mut by_stem) = (self.tags(), BTreeMap::new(), BTreeMap::new());
        for column in survey.free(|it| is_of_a_side(it) && !it.header.is_empty()) {
            if let Some(side) = tagged_in(&tags, column) {
                let rest = column.words.iter().filter(|it| !tags[side].contains(it));
                by_tag
                    .entry(Vec::from_iter(rest))
                    .or_insert_with(BTreeMap::new)
                    .insert(side, column);
            }
            by_stem.entry(&column.stem).or_insert_with(Vec::new).push(column);
        }
        let by_tag = by_tag.into_values().map(|family| family.into_values().collect());
        by_tag.chain(by_stem.into_values()).filter(|it: &Columns| it.len() == tags.len()).collect()
    }

    /// Also those that stand at one distance from each side's names, or next to each other.
    pub(super) fn families(&self, survey: &'s Survey) -> Vec<Columns<'s>> {
        let (mut families, least) = (self.marked_families(survey), usize::from(self.0.len() == 2));
        for offset in [1, 2, 3, 4, -1] {
            let beside =
                |side: &Columns| survey.columns.get(side.last()?.index.checked_add_signed(offset)?);
            let is_open = |it: &&Column| it.is_free() && is_of_a_side(it) && it.count >= least;
            let family = self.0.iter().map(|it| beside(it).filter(is_open));
            families.extend(family.collect::<Option<_>>());
        }
        let left = survey.of(Kind::Numbers, |it| !it.is_aside() && it.index > self.0[0][0].index);
        let is_run = |run: &&[&Column]| run[0].index + run.len() == run[run.len() - 1].index + 1;
        families.push(left.iter().copied().filter(|it| it.says(SCORE)).collect());
        families.extend(left.windows(self.0.len()).find(is_run).map(<[_]>::to_vec));
        // A column is in one family only, and the first to be found is the best founded.
        let mut used = Vec::new();
        families.retain(|family| {
            let any = |holds: fn(&Column) -> bool| family.iter().any(|it| holds(it));
            let is_mixed = any(|it| it.is_flags && it.count > 5) && any(|it| it.distinct() > 5)
                || any(|it| it.kind == Kind::Text) && any(|it| it.kind == Kind::Numbers);
            let is_new =
                family.len() == self.0.len() && family.iter().all(|it| !used.contains(&it.index));
            let is_kept = is_new && !is_mixed && any(|it| it.count > 0);
            used.extend(family.iter().filter(|_| is_kept).map(|it| it.index));
            is_kept
        });
        families
    }
}

/// The one side whose tag the header has.
pub(super) fn tagged_in(tags: &[Vec<String>], column: &Column) -> Option<usize> {
    let mut sides =
        (0..tags.len()).filter(|at| column.words.iter().any(|it| tags[*at].contains(it)));
    sides.next().filter(|_| sides.next().is_none())
}

/// Whether a family has numbers, and they do not count what each side has lost.
pub(super) fn are_scores(family: &[&Column]) -> bool {
    family.iter().all(|it| it.kind == Kind::Numbers || it.count == 0)
        && !family.iter().all(|it| it.says(LOSER))
}

fn is_of_a_side(it: &Column) -> bool {
    matches!(it.kind, Kind::Numbers | Kind::Empty) || it.is_flags || it.says(TEAM | HOUSE)
}
