//! Names that may not be those of one person each.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use duelbook_domain::names;

use super::{Doubt, IF_RIGHT};
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::sheet::apply::cells::Cells;
use crate::sheet::apply::lists;
use crate::sheet::words::{is_in, spelling, tokens};
use crate::text::quoted;
use crate::{Layout, Play, Role};

/// Words that stand between two people's names.
const JOINERS: &str = "& + and und e i et y en og och with mit";

/// A name as it is written, and its words less any of [`JOINERS`].
type Name<'f> = (&'f str, Vec<String>);

/// Each once.
pub(super) fn names_in<'f>(plays: &[(&Play, Decided)], found: &'f Collector) -> Vec<Name<'f>> {
    let people: BTreeSet<usize> =
        plays.iter().flat_map(|(play, _)| play.seats.iter().flatten().copied()).collect();
    let words = |name| tokens(name).into_iter().filter(|word| !is_in(JOINERS, word)).collect();
    people.into_iter().map(|person| found.name_of(person)).map(|name| (name, words(name))).collect()
}

/// "Ann (80)" and "Ann (Birds)" would each be a player.
pub(super) fn notes_in_names(cells: &Cells, all: &[Name]) -> Option<Doubt> {
    if cells.table.layout != Layout::RowPerMatch {
        return None;
    }
    let mut by_stem: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for &(name, _) in all {
        let stem = if cells.options.has_player(name) { name } else { lists::without_note(name) };
        by_stem.entry(names::key(stem)).or_default().push(name);
    }
    let varying: Vec<&Vec<&str>> = by_stem.values().filter(|names| names.len() > 1).collect();
    let [one, other] = [0, 1].map(|index| Some(quoted(varying.first()?[index])));
    let (one, other) = one.zip(other)?;
    Some(Doubt {
        roles: &[],
        option: "reading",
        cause: format!(
            "{one} and {other} are taken for two people. If a name has a score or a note beside \
             it, give that a column of its own."
        ),
        advice: IF_RIGHT,
        is_grave: varying.len() >= 2 && 2 * varying.len() >= by_stem.len(),
    })
}

/// "Ann Ben", "Ben-Cy" and "CyAnn" are lists of first names. Whole names share words too, but a
/// surname seldom comes first in another name, or stands alone.
pub(super) fn teams_as_players(cells: &Cells, all: &[Name]) -> Option<Doubt> {
    let (mut alone, mut first, mut later) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (_, words) in all {
        match &words[..] {
            [] => {}
            [word] => alone.extend([word]),
            [word, rest @ ..] => {
                first.insert(word);
                later.extend(rest);
            }
        }
    }
    let is_first_name = |word: &String| {
        word.chars().count() > 1
            && (alone.contains(word) || first.contains(word) && later.contains(word))
    };
    let several =
        all.iter().filter(|(name, words)| words.len() > 1 && !cells.options.has_player(name));
    let teams: Vec<_> = several.filter(|(_, words)| words.iter().any(is_first_name)).collect();
    let parts: HashSet<&String> = teams.iter().flat_map(|(_, words)| words).collect();
    let is_usual = teams.len() >= 4
        && 2 * teams.len() > all.len()
        && 2 * parts.iter().filter(|word| is_first_name(word)).count() >= parts.len();
    let are_all_players = |words: &[String]| words.iter().all(|word| alone.contains(word));
    let (name, _) = teams.iter().find(|(_, words)| is_usual || are_all_players(words))?;
    Some(Doubt {
        roles: &[],
        option: "reading",
        cause: format!(
            "{} is taken for one player, but its parts recur in other names, as team-mates' do. \
             Give each player a cell, or in a row per match part them with &.",
            quoted(name)
        ),
        advice: IF_RIGHT,
        is_grave: is_usual && cells.table.layout == Layout::RowPerMatch,
    })
}

/// `Ann, Ben, Ann Birds, Ben Birds` are two players, each with two columns.
pub(super) fn details_as_players(cells: &Cells, all: &[Name]) -> Option<Doubt> {
    if cells.table.layout != Layout::ColumnPerPlayer {
        return None;
    }
    let parted = all.iter().filter_map(|(name, words)| Some((*name, words.split_first()?)));
    let (mut starts, mut ends) = (HashMap::<_, usize>::new(), HashMap::<_, usize>::new());
    for (_, (start, end)) in parted.clone() {
        *starts.entry(start).or_default() += 1;
        *ends.entry(end).or_default() += 1;
    }
    let crossed = parted.filter(|(_, (start, end))| starts[start] > 1 && ends[end] > 1);
    let is_detail = |(name, (_, end)): &(&str, (_, &[String]))| {
        !end.is_empty() && !cells.options.has_player(name)
    };
    let (name, _) = crossed.clone().find(is_detail)?;
    let crossed = crossed.count();
    (crossed >= 4 && 2 * crossed > all.len()).then(|| Doubt {
        roles: &[Role::PlayerInHeader],
        option: "reading",
        cause: format!(
            "{} is taken for a player, but each player seems to have several such columns.",
            quoted(name)
        ),
        advice: " Leave out all but their final scores, with `columns=ignore:HEADER`.",
        is_grave: true,
    })
}

/// "Everyone else" or "Ann & Ben" would be one player.
pub(super) fn stand_ins(cells: &Cells, all: &[Name]) -> Option<Doubt> {
    const NOBODY_IN_PARTICULAR: &str = "everyone everybody everyoneelse everybodyelse all \
        allothers others theothers rest therest game thegame theboard alle alleanderen dasspiel \
        tutti wszyscy guest guests gast ospite gość";
    let layout = cells.table.layout;
    let is_stand_in = |name: &&str| {
        let is_several = layout != Layout::ColumnPerPlayer
            && name.split(' ').skip(1).any(|word| is_in(JOINERS, word))
            || layout == Layout::RowPerMatch && name.contains('=');
        (is_several || is_in(NOBODY_IN_PARTICULAR, &spelling(name)))
            && !cells.options.has_player(name)
    };
    let name = all.iter().map(|(name, _)| *name).find(is_stand_in)?;
    Some(Doubt {
        roles: &[],
        option: "reading",
        cause: format!("{} is taken for one player, under that name.", quoted(name)),
        advice: "",
        is_grave: false,
    })
}
