//! The tables as a spreadsheet shows them.

use duelbook_domain::standings::Rating;
use http::Lines;
use http::cell;
use ops::spreadsheet::text_cell;
use ops::standings::house_cup::HouseCupTable;
use ops::standings::table::Standings;

pub(super) fn of_standings(table: &Standings) -> Lines {
    let is_adjusted = table.rows.iter().any(|row| row.adjustment.0 != 0.0);
    let before = "rank player played won drawn lost points mu sigma ordinal".split(' ');
    let header = (before.chain(table.tie_breaks.iter().map(<&str>::from))).chain([
        "decided_by",
        "player_id",
        "assumed",
    ]);
    let header = header.chain(is_adjusted.then_some("adjustment"));
    let rows = table.rows.iter().map(|row| {
        let Rating { mu, sigma, ordinal } = row.rating;
        let mut line = vec![cell(row.rank), text_cell(&row.player.name)];
        line.extend([row.played, row.won, row.drawn, row.lost].map(|count| count.to_string()));
        line.extend([row.points.0, mu, sigma, ordinal].map(|number| number.to_string()));
        line.extend(table.tie_breaks.iter().map(|kind| cell(row.tie_breaks.get(*kind))));
        line.push(cell(row.decided_by.map(<&str>::from)));
        line.extend([row.player.id.to_string(), table.assumed.join(" ")]);
        line.extend(is_adjusted.then(|| row.adjustment.0.to_string()));
        line
    });
    std::iter::once(header.map(String::from).collect()).chain(rows).collect()
}

pub(super) fn of_house_cup(table: &HouseCupTable) -> Lines {
    let header = "rank house played won total_points mean_points duels_won duels_lost assumed";
    let rows = table.rows.iter().map(|row| {
        vec![
            row.rank.to_string(),
            row.house.id().into(),
            row.played.to_string(),
            row.won.to_string(),
            row.total_points.0.to_string(),
            cell(row.mean_points.map(|mean| mean.0)),
            row.duels.won.to_string(),
            row.duels.lost.to_string(),
            table.assumed.join(" "),
        ]
    });
    std::iter::once(header.split(' ').map(String::from).collect()).chain(rows).collect()
}
