//! Numbers and places that may not be what decided a match.

use std::collections::HashMap;

use duelbook_domain::{Placing, Wins, names};

use super::{Doubt, ENOUGH};
use crate::ranking::Decided;
use crate::sheet::apply::cells::Cells;
use crate::sheet::apply::running::{Growth, Line, MOST_LINES};
use crate::sheet::words::{SCORE, is_in, spelling, tokens};
use crate::text::quoted;
use crate::{Layout, Play, Role};

/// "Position" and "First" may be the order of play, and "Rank" a player's grade.
pub(super) fn ranks_against_scores(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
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
    let is_often = compared >= ENOUGH && 3 * contrary >= compared;
    // By chance, the order of play agrees with the scores in most of a few duels.
    (is_often || may_be_seats && contrary > 0).then(|| Doubt {
        roles: ROLES,
        option: "reading",
        cause: format!(
            "In {contrary} of {compared} plays, {} goes against the scores, so it may not be the \
             order of finishing.",
            quoted(header)
        ),
        advice: if cells.table.has(Role::Place) {
            " Say what these columns are, as in `columns=place_1:HEADER`, or for the order of play \
             `columns=player_1:HEADER,score_1:HEADER,player_2:HEADER,score_2:HEADER`."
        } else {
            " Say what it is, as in `columns=rank:HEADER` or `columns=ignore:HEADER`."
        },
        is_grave: may_be_seats && is_often,
    })
}

/// League points run from 1 up too, so a header that says points is believed.
pub(super) fn places_as_scores(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    let header = header_of(cells, &[Role::Score]).filter(|_| cells.options.scores.is_none())?;
    let by_score = plays.iter().filter(|(_, decided)| decided.is_by_score());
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

/// With a column per player, the numbers have been looked at before they were read.
pub(super) fn totals_as_scores(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    if cells.table.layout == Layout::ColumnPerPlayer || cells.options.scores.is_some() {
        return None;
    }
    let by_score = plays.iter().filter(|(_, decided)| decided.is_by_score());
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

/// `Score (low wins)` speaks of every play, and a column `Lowest wins?` of some.
pub(super) fn low_wins(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    const LOW: &str =
        "low lower lowest fewest fewer less least niedrig niedrigste weniger wenigste";
    const WINS: &str = "win wins best better gewinnt siegt besser";
    let says_so = |header: &str| {
        let words = tokens(header);
        [LOW, WINS].iter().all(|list| words.iter().any(|word| is_in(list, word)))
    };
    let mut headers = cells.table.header.cells().filter(|_| cells.options.scores.is_none());
    let (column, header) = headers.find(|(_, header)| says_so(header))?;
    let is_by_highest = |(play, decided): &(&Play, Decided)| {
        let wins = cells.options.titles.get(&names::loose_key(&play.title));
        decided.is_by_score() && wins != Some(&Wins::Lowest)
    };
    plays.iter().any(is_by_highest).then(|| Doubt {
        roles: &[],
        option: "scores",
        cause: format!(
            "{} is not heeded: the highest score wins, unless `scores` or the game's title says \
             lowest.",
            quoted(header)
        ),
        advice: "",
        is_grave: cells.table.role_of(column) == Role::Score,
    })
}

/// The scores may or may not have it in them. A bonus that comes before them is one of their parts.
pub(super) fn unread_handicap(cells: &Cells, plays: &[(&Play, Decided)]) -> Option<Doubt> {
    const HANDICAP: &str = "handicap handicaps hcp hdcp komi vorgabe";
    const EXTRA: &str = "bonus penalty penalties malus adjustment strafe strafpunkte penalità kara";
    let table = cells.table;
    let (_, score) = table.meanings().find(|(meaning, _)| meaning.role == Role::Score)?;
    plays.iter().find(|(_, decided)| decided.is_by_score())?;
    let (_, header) = cells.unread_columns().find(|&(column, header)| {
        let adjusts = |word: &String| is_in(HANDICAP, word) || column > score && is_in(EXTRA, word);
        let is_given = |cell: &str| cell.contains(|it| matches!(it, '1'..='9'));
        tokens(header).iter().any(adjusts) && table.rows().any(|row| is_given(row.get(column)))
    })?;
    Some(Doubt {
        roles: &[],
        option: "reading",
        cause: format!(
            "{} is not read, and the scores alone decide. If they do not include it, add it to them.",
            quoted(header)
        ),
        advice: "",
        is_grave: false,
    })
}

/// The header of the first column in one of these roles.
fn header_of<'t>(cells: &Cells<'t>, roles: &[Role]) -> Option<&'t str> {
    let (_, column) = cells.table.meanings().find(|(meaning, _)| roles.contains(&meaning.role))?;
    Some(cells.table.header.get(column))
}
