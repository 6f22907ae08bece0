//! Writes a history as a club might. Some headers are ones that the reader does not know.

use super::{Dice, Match};

/// Headers with their cells.
type Row = Vec<(String, String)>;

pub struct Kind {
    pub name: &'static str,
    pub most_sides: usize,
    pub team: usize,
    pub knows_only_winner: bool,
    /// The sets of headers to choose from. `#` stands for a side's number.
    headers: &'static [&'static str],
    rows: fn(&Match, usize, &[&str]) -> Vec<Row>,
}

const fn kind(
    name: &'static str,
    most_sides: usize,
    headers: &'static [&'static str],
    rows: fn(&Match, usize, &[&str]) -> Vec<Row>,
) -> Kind {
    Kind { name, most_sides, team: 1, knows_only_winner: false, headers, rows }
}

const SEATS: &[&str] = &[
    "player#|score#",
    "P#_Name|P#_Score",
    "Player #:|Player # points",
    "Spieler #|Punkte #",
    "name_#|vp_#",
    "Joueur #|Points #",
];
const WINNERS: &[&str] = &[
    "winner|loser|win_score|lose_score",
    "Sieger|Verlierer|Punkte Sieger|Punkte Verlierer",
    "Winning player|Losing player|W pts|L pts",
    "WinnerName|LoserName|Tally|Tally too",
];
const TEAMS: &[&str] = &[
    "red_#|blue_#|red_score|blue_score",
    "Team A player #|Team B player #|Team A score|Team B score",
    "t1p#|t2p#|score1|score2",
    "Home #|Away #|Home goals|Away goals",
];

pub const KINDS: [Kind; 12] = [
    kind("seats", 4, SEATS, seats),
    Kind {
        knows_only_winner: true,
        ..kind(
            "seats and winner",
            4,
            &["Player #|Deck #|Winning Player", "P#|P# elo|Winner", "Seat #|Faction #|Who won?"],
            seats_and_winner,
        )
    },
    kind("winner and loser", 2, WINNERS, winner_and_loser),
    Kind { team: 2, ..kind("winners and losers", 2, WINNERS, winner_and_loser) },
    kind(
        "result",
        2,
        &[
            "Black|White|Result|B+R|W+2.5",
            "White|Black|Result|1-0|0-1",
            "Player 1|Player 2|Winner|1|2",
            "Heim|Gast|Ergebnis|3:1|0:2",
        ],
        result,
    ),
    kind(
        "order of finishing",
        4,
        &[
            "1st Place|2nd Place|3rd Place|4th Place",
            "First|Second|Third|Fourth",
            "Platz 1|Platz 2|Platz 3|Platz 4",
            "Winner|Runner up|3rd|4th",
            "1st|2nd|3rd|Wooden spoon",
        ],
        finishing,
    ),
    Kind { team: 2, ..kind("teams", 2, TEAMS, teams) },
    kind(
        "one cell",
        4,
        &[
            "Players|Scores|+",
            "Participants|Points|, ",
            "Spieler|Punkte| / ",
            "Who played?|Scores|, ",
        ],
        one_cell,
    ),
    kind(
        "row per seat",
        4,
        &[
            "gameNum|player|score",
            "Match|Name|Points",
            "Game no|Spieler|Punkte",
            "Table|player|VP",
            "id|player|score",
        ],
        row_per_seat,
    ),
    kind(
        "opponents",
        2,
        &[
            "player|score|opponent|opponent score",
            "Name|Points|Opp|Opp pts",
            "Spieler|Punkte|Gegner|Punkte Gegner",
        ],
        opponents,
    ),
    kind("column per player", 4, &["#", "# score", "Punkte #"], column_per_player),
    kind(TURNED, 4, &["#"], column_per_player),
];
const TURNED: &str = "column per match";

fn cell(header: &str, value: impl ToString) -> (String, String) {
    (header.into(), value.to_string())
}

fn numbered(header: &str, number: usize) -> String {
    header.replace('#', &(number + 1).to_string())
}

fn seats(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    let cells = played.sides.iter().enumerate().flat_map(|(side, (names, score))| {
        [cell(&numbered(headers[0], side), names[0]), cell(&numbered(headers[1], side), score)]
    });
    vec![cells.collect()]
}

fn seats_and_winner(played: &Match, number: usize, headers: &[&str]) -> Vec<Row> {
    let mut row = seats(played, number, headers).remove(0);
    // What stands where a score would says nothing of the result.
    row.iter_mut().skip(1).step_by(2).zip(1400..).for_each(|(cell, it)| cell.1 = it.to_string());
    row.push(cell(headers[2], played.in_order()[0].0[0]));
    vec![row]
}

fn winner_and_loser(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    let sides = played.in_order();
    let cells = (0..2).flat_map(|it| {
        [cell(headers[it], sides[it].0.join(" & ")), cell(headers[it + 2], sides[it].1)]
    });
    vec![cells.collect()]
}

fn result(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    let [first, second] = [&played.sides[0], &played.sides[1]];
    let result = cell(headers[2], headers[if first.1 > second.1 { 3 } else { 4 }]);
    vec![vec![cell(headers[0], first.0[0]), cell(headers[1], second.0[0]), result]]
}

fn finishing(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    vec![
        headers
            .iter()
            .zip(played.in_order())
            .map(|(header, side)| cell(header, side.0[0]))
            .collect(),
    ]
}

fn teams(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    let cells = played.sides.iter().enumerate().flat_map(|(side, (names, score))| {
        let member = |index: usize| cell(&numbered(headers[side], index), names[index]);
        [member(0), member(1), cell(headers[side + 2], score)]
    });
    vec![cells.collect()]
}

fn one_cell(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    let (names, scores): (Vec<&str>, Vec<String>) =
        played.sides.iter().map(|(names, score)| (names[0], score.to_string())).unzip();
    vec![vec![cell(headers[0], names.join(headers[2])), cell(headers[1], scores.join(headers[2]))]]
}

fn row_per_seat(played: &Match, number: usize, headers: &[&str]) -> Vec<Row> {
    let row = |(names, score): &(Vec<&str>, usize)| {
        vec![cell(headers[0], number + 1), cell(headers[1], names[0]), cell(headers[2], score)]
    };
    played.sides.iter().map(row).collect()
}

fn opponents(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    let row = |own: usize| {
        let (own, other) = (&played.sides[own], &played.sides[1 - own]);
        vec![
            cell(headers[0], own.0[0]),
            cell(headers[1], own.1),
            cell(headers[2], other.0[0]),
            cell(headers[3], other.1),
        ]
    };
    vec![row(0), row(1)]
}

fn column_per_player(played: &Match, _: usize, headers: &[&str]) -> Vec<Row> {
    vec![
        played
            .sides
            .iter()
            .map(|(names, score)| cell(&headers[0].replace('#', names[0]), score))
            .collect(),
    ]
}

const EXTRAS: [&str; 14] = [
    "Length",
    "bggYear",
    "Week",
    "Notes",
    "Weather",
    "Turns",
    "Duration (min)",
    "Location",
    "Rating",
    "Expansion",
    "Vintage",
    "Snacks bought",
    "Fun",
    "Final 1",
];

fn extra(header: &str, number: usize, dice: &mut Dice) -> String {
    match header {
        "bggYear" | "Vintage" => (1995 + dice.below(30)).to_string(),
        "Week" => (1 + number / 2).to_string(),
        "Snacks bought" => (200 + dice.below(300)).to_string(),
        "Notes" | "Weather" | "Location" | "Expansion" => {
            dice.pick(&["", "close", "at the pub", "rain"]).into()
        }
        _ => (5 + dice.below(100)).to_string(),
    }
}

pub struct Sheet(Vec<Vec<String>>);

impl Sheet {
    pub fn of(kind: &Kind, history: &[Match], dice: &mut Dice) -> Self {
        let headers: Vec<&str> = dice.pick(kind.headers).split('|').collect();
        let (date, game) = (
            dice.pick(&["date", "Datum", "Played on", "Date of game"]),
            dice.pick(&["game", "Spiel", "Title"]),
        );
        let pattern = dice.pick(&["%F", "%d.%m.%Y", "%-m/%-d/%Y", "%e %b %Y"]);
        let count = dice.below(3);
        let extras = dice.draw(&EXTRAS, count);
        let mut rows: Vec<Row> = Vec::new();
        for (number, played) in history.iter().enumerate() {
            let mut shared = vec![cell(date, played.date.format(pattern)), cell(game, played.game)];
            shared.extend(extras.iter().map(|header| cell(header, extra(header, number, dice))));
            rows.extend(
                (kind.rows)(played, number, &headers)
                    .into_iter()
                    .map(|own| [shared.clone(), own].concat()),
            );
        }
        let mut order: Vec<String> = Vec::new();
        for (header, _) in rows.iter().flatten() {
            order.extend((!order.contains(header)).then(|| header.clone()));
        }
        let value = |row: &Row, header: &String| {
            row.iter().find(|it| it.0 == *header).map(|it| it.1.clone()).unwrap_or_default()
        };
        if kind.name == TURNED {
            let line = |header: &String| {
                [header.clone()]
                    .into_iter()
                    .chain(rows.iter().map(|row| value(row, header)))
                    .collect()
            };
            return Self(order.iter().map(line).collect());
        }
        // What all matches share may stand before the players, or after them.
        order.rotate_left(dice.below(3 + count));
        let lines = rows.iter().map(|row| order.iter().map(|header| value(row, header)).collect());
        Self([order.clone()].into_iter().chain(lines).collect())
    }

    /// Adds a column under a random header, or a row where the sheet lies on its side, by which
    /// whoever has the worst score wins.
    pub fn contradict(&mut self, kind: &Kind, history: &[Match], dice: &mut Dice) {
        let letters: Vec<char> = "abcdefghijklmnopqrstuvwxyzäłñЖ勝 ?#_".chars().collect();
        let made_up: String = (0..4 + dice.below(9)).map(|_| dice.pick(&letters)).collect();
        let usual =
            ["Did they win?", "Notes", "Voittaja", "Final", "Status", "Result (real)", "Tiebreak"];
        let header =
            if dice.below(2) == 0 { format!("x{made_up}") } else { dice.pick(&usual).into() };
        let mut cells = vec![header];
        let is_flag = dice.below(2) == 0;
        for (number, played) in history.iter().enumerate() {
            let last = played.in_order().last().expect("a side").0[0];
            let rows = (kind.rows)(played, number, &kind.headers[0].split('|').collect::<Vec<_>>());
            cells.extend(rows.iter().zip(&played.sides).map(|(_, (names, _))| {
                match names[0] == last {
                    won if is_flag && rows.len() > 1 => if won { "yes" } else { "no" }.into(),
                    _ => last.to_owned(),
                }
            }));
        }
        if kind.name == TURNED {
            return self.0.push(cells);
        }
        let at = dice.below(self.0[0].len() + 1);
        self.0.iter_mut().zip(cells).for_each(|(line, cell)| line.insert(at, cell));
    }

    pub fn text(&self, dice: &mut Dice) -> String {
        let mut writer =
            csv::WriterBuilder::new().delimiter(dice.pick(b",;\t")).from_writer(Vec::new());
        self.0.iter().try_for_each(|line| writer.write_record(line)).expect("lines of one length");
        let text = String::from_utf8(writer.into_inner().expect("a sheet")).expect("UTF-8");
        dice.pick(&["", "Our club's results\n\n"]).to_owned() + &text
    }
}
