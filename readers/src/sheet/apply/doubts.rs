//! Signs that a sheet was misread, which show only in the plays that its reading gave.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use duelbook_domain::{Placing, names};

use super::cells::Cells;
use super::lists;
use super::running::{Growth, Line, MOST_LINES};
use crate::collector::Collector;
use crate::ranking::Decided;
use crate::sheet::words::{SCORE, is_in, spelling, tokens};
use crate::text::quoted;
use crate::{Layout, Play, ReadError, Role};

/// Fewer plays than this show a pattern by chance.
const ENOUGH: usize = 3;
pub(super) const IF_RIGHT: &str = " If it is right as it is, confirm the `reading`.";

struct Doubt {
    /// The columns that it is about. A caller who has named one has settled it.
    roles: &'static [Role],
    option: &'static str,
    cause: String,
    /// What only a refusal adds to that.
    advice: &'static str,
    /// Whether it is grounds for a refusal, and not just for a warning.
    is_grave: bool,
}

/// Looks at the plays from the index `first` on. What would refuse a proposed reading is only a
/// warning about the caller's own.
pub(super) fn check(cells: &Cells, first: usize, found: &mut Collector) -> Result<(), ReadError> {
    let plays: Vec<(&Play, Decided)> = found.plays_from(first).collect();
    let doubts = [
        ranks_against_scores(cells, &plays),
        places_as_scores(cells, &plays),
        rows_that_lie_apart(cells, &plays),
        notes_in_names(cells, &plays, found),
        totals_as_scores(cells, &plays),
        stand_ins(cells, &plays, found),
    ];
    let options = cells.options;
    for Doubt { roles, option, cause, advice, is_grave } in doubts.into_iter().flatten() {
        let is_named = options.columns.0.iter().any(|(meaning, _)| roles.contains(&meaning.role));
        if is_grave && !is_named && options.readings.is_empty() {
            return Err(ReadError::asking_for(option, cause + advice));
        }
        found.warn(cells.table.grid.place("all rows"), cause);
    }
    Ok(())
}

/// The header of the first column in one of these roles.
fn header_of<'t>(cells: &Cells<'t>, roles: &[Role]) -> Option<&'t str> {
    let (_, column) = cells.table.meanings().find(|(meaning, _)| roles.contains(&meaning.role))?;
    Some(cells.table.header.get(column))
}

/// "Position" and "First" may be the order of play, and "Rank" a player's grade.
fn ranks_against_scores(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    const ROLES: &[Role] = &[Role::Rank, Role::Place];
    let header = header_of(cells, ROLES)?;
    // For each game, the plays whose ranks follow the highest score, and the lowest.
    let mut agreeing: HashMap<&str, [usize; 2]> = HashMap::new();
    let mut compared = 0;
    for (play, _) in plays.iter().filter(|(_, decided)| decided.by_rank && !decided.has_winner) {
        let sides = &play.placings;
        let is_upset = |beats: fn(&f64, &f64) -> bool| {
            let upsets = |above: &Placing, below: &Placing| {
                let scores = below.score.zip(above.score);
                above.rank < below.rank && scores.is_some_and(|(one, two)| beats(&one.0, &two.0))
            };
            sides.iter().any(|above| sides.iter().any(|below| upsets(above, below)))
        };
        let upsets = [is_upset(f64::gt), is_upset(f64::lt)];
        if upsets != [false; 2] {
            compared += 1;
            let counts = agreeing.entry(&play.title).or_default().iter_mut();
            counts.zip(upsets).for_each(|(count, is_upset)| *count += usize::from(!is_upset));
        }
    }
    let contrary = compared - agreeing.values().map(|[high, low]| high.max(low)).sum::<usize>();
    let may_be_seats = cells.table.layout == Layout::RowPerMatch
        || is_in("position pos posizione pozycja", &spelling(header));
    (compared >= ENOUGH && 3 * contrary >= compared).then(|| Doubt {
        roles: ROLES,
        option: "reading",
        cause: format!(
            "In {contrary} of {compared} plays, {} goes against the scores, so it may not be the \
             order of finishing.",
            quoted(header)
        ),
        advice: " Say what it is, as in `columns=rank:HEADER` or `columns=ignore:HEADER`.",
        is_grave: may_be_seats,
    })
}

/// League points run from 1 up too, so a header that says points is believed.
fn places_as_scores(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    let header = header_of(cells, &[Role::Score]).filter(|_| cells.options.scores.is_none())?;
    let by_score = plays.iter().filter(|(_, decided)| !decided.by_rank && !decided.has_winner);
    let is_ranking = |play: &Play| {
        let has = |place| play.placings.iter().any(|it| it.score.is_some_and(|it| it.0 == place));
        play.placings.len() > 2 && (1..=play.placings.len()).all(|place| has(place as f64))
    };
    let rankings = by_score.filter(|(play, _)| is_ranking(play)).count();
    (rankings >= ENOUGH && 2 * rankings > plays.len()).then(|| Doubt {
        roles: &[Role::Score],
        option: "scores",
        cause: format!(
            "The numbers under {} run from 1 up in each match, as places do. Set `scores` to \
             places if that is what they are, or to highest or lowest if they are scores.",
            quoted(header)
        ),
        advice: "",
        is_grave: !tokens(header).iter().any(|word| is_in(SCORE, word)),
    })
}

/// A sheet that is sorted by player has each row alone.
fn rows_that_lie_apart(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    if cells.table.layout != Layout::RowPerSeat || cells.table.has(Role::Match) {
        return None;
    }
    let mut first_alone = HashMap::new();
    let lone = plays.iter().map(|(play, _)| play).filter(|play| play.seats.len() == 1);
    let parted = lone.filter(|play| {
        *first_alone.entry((play.played_on, &play.title)).or_insert(play.seats[0]) != play.seats[0]
    });
    let parted = parted.count();
    (parted >= 2 && 3 * parted >= plays.len()).then(|| Doubt {
        roles: &[],
        option: "reading",
        cause: "Rows of one date and game lie apart, so each is a match of one player. Sort the \
                sheet by date and game, or number its matches in a `match` column."
            .into(),
        advice: IF_RIGHT,
        is_grave: true,
    })
}

/// "Ann (80)" and "Ann (Birds)" would each be a player.
fn notes_in_names(cells: &Cells, plays: &[(&Play, Decided)], found: &Collector) -> Option<Doubt> {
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

/// With a column per player, the numbers have been looked at before they were read.
fn totals_as_scores(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    if cells.table.layout == Layout::ColumnPerPlayer || cells.options.scores.is_some() {
        return None;
    }
    let by_score = plays.iter().filter(|(_, decided)| !decided.by_rank && !decided.has_winner);
    let lines = by_score.take(MOST_LINES).map(|(play, _)| {
        let numbers = play
            .placings
            .iter()
            .filter_map(|side| Some((play.seats[*side.seats.first()?]?, side.score?.0)));
        Line { day: 0, game: "", numbers: numbers.collect() }
    });
    Growth::of([&lines.collect::<Vec<Line>>()[..]]).is_steady().then(|| Doubt {
        roles: &[],
        option: "scores",
        cause: "Each player's scores only grow, as running totals do, but they are read as each \
                match's own. Totals can be read only with a column per player."
            .into(),
        advice: "",
        is_grave: false,
    })
}

/// "Everyone else" or "Ann & Ben" would be one player.
fn stand_ins(cells: &Cells, plays: &[(&Play, Decided)], found: &Collector) -> Option<Doubt> {
    const NOBODY_IN_PARTICULAR: &str = "everyone everybody everyoneelse everybodyelse all \
        allothers others theothers rest therest game thegame theboard alle alleanderen dasspiel \
        tutti wszyscy guest guests gast ospite gość";
    const JOINERS: [&str; 7] = [" & ", " + ", " and ", " und ", " e ", " i ", " et "];
    let layout = cells.table.layout;
    let is_stand_in = |name: &&str| {
        let is_several = layout != Layout::ColumnPerPlayer
            && JOINERS.iter().any(|it| name.contains(it))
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
