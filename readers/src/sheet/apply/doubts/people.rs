//! Names that may not be those of one person each.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use duelbook_domain::names;

use super::{Doubt, IF_RIGHT};
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::sheet::apply::cells::Cells;
use crate::sheet::apply::lists;
use crate::sheet::words::{is_in, spelling, tokens};
use crate::text::quoted;
use crate::{Layout, Play};

/// Words that stand between two people's names.
const JOINERS: &str = "& + and und e i et y en og och with mit";

/// "Ann (80)" and "Ann (Birds)" would each be a player.
pub(super) fn notes_in_names(
    cells: &Cells,
    plays: &[(&Play, Decided)],
    found: &Collector,
) -> Option<Doubt> {
    if cells.table.layout != Layout::RowPerMatch {
        return None;
    }
    let mut by_stem: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for name in names_in(plays, found) {
        let is_member = cells.options.players.contains(&names::loose_key(name));
        let stem = if is_member { name } else { lists::without_note(name) };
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

/// "Ann Ben", "Ben-Cy" and "CyAnn" are pairs of first names. Whole names share words too, but a
/// surname seldom comes first in another name.
pub(super) fn teams_as_players(
    cells: &Cells,
    plays: &[(&Play, Decided)],
    found: &Collector,
) -> Option<Doubt> {
    let all: Vec<&str> = names_in(plays, found).collect();
    let strangers = all.iter().filter(|it| !cells.options.players.contains(&names::loose_key(it)));
    let in_two_parts = strangers.filter_map(|name| {
        let words = tokens(name).into_iter().filter(|word| !is_in(JOINERS, word));
        Some((*name, <[String; 2]>::try_from(words.collect::<Vec<_>>()).ok()?))
    });
    let pairs: Vec<(&str, [String; 2])> = in_two_parts.collect();
    let [first, last] =
        [0, 1].map(|at| pairs.iter().map(|(_, words)| &words[at]).collect::<HashSet<_>>());
    let teams =
        pairs.iter().filter(|(_, [one, other])| last.contains(one) || first.contains(other));
    let teams: Vec<&str> = teams.map(|(name, _)| *name).collect();
    (teams.len() >= 4 && 3 * teams.len() >= 2 * all.len()).then(|| Doubt {
        roles: &[],
        option: "reading",
        cause: format!(
            "{} is taken for one player, but its parts recur in other names, as team-mates' do. \
             Give each player a cell, or in a row per match part them with &.",
            quoted(teams[0])
        ),
        advice: IF_RIGHT,
        is_grave: cells.table.layout == Layout::RowPerMatch,
    })
}

/// "Everyone else" or "Ann & Ben" would be one player.
pub(super) fn stand_ins(
    cells: &Cells,
    plays: &[(&Play, Decided)],
    found: &Collector,
) -> Option<Doubt> {
    const NOBODY_IN_PARTICULAR: &str = "everyone everybody everyoneelse everybodyelse all \
        allothers others theothers rest therest game thegame theboard alle alleanderen dasspiel \
        tutti wszyscy guest guests gast ospite gość";
    let layout = cells.table.layout;
    let is_stand_in = |name: &&str| {
        let is_several = layout != Layout::ColumnPerPlayer
            && name.split(' ').skip(1).any(|word| is_in(JOINERS, word))
            || layout == Layout::RowPerMatch && name.contains('=');
        (is_several || is_in(NOBODY_IN_PARTICULAR, &spelling(name)))
            && !cells.options.players.contains(&names::loose_key(name))
    };
    let name = names_in(plays, found).find(is_stand_in)?;
    Some(Doubt {
        roles: &[],
        option: "reading",
        cause: format!("{} is taken for one player, under that name.", quoted(name)),
        advice: "",
        is_grave: false,
    })
}

/// Each once.
fn names_in<'f>(plays: &[(&Play, Decided)], found: &'f Collector) -> impl Iterator<Item = &'f str> {
    let people: BTreeSet<usize> =
        plays.iter().flat_map(|(play, _)| play.seats.iter().flatten().copied()).collect();
    people.into_iter().map(|person| found.name_of(person))
}
