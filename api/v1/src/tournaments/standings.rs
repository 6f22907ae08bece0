use actix_web::HttpResponse;
use actix_web::web::Data;
use http::{Conditional, Format, Id, Lines, Visitor, cell};
use model::{AppResult, TournamentId};
use ops::cache::Cache;
use ops::spreadsheet::text_cell;
use ops::tournaments::bracket::Bracket;
use ops::tournaments::reading;
use ops::tournaments::standings::TournamentStandings;
use store::Db;

/// Read a tournament's standings
///
/// Each row has its rounds, which make the crosstable. `Accept: text/csv` gives a spreadsheet.
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/standings",
    responses((status = 200, description = "The standings",
        content((TournamentStandings = "application/json"), (String = "text/csv")))))]
pub async fn get_tournament_standings(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    format: Format,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let standings = reading::standings(&db, &cache, caller, id).await?;
    format.respond(&standings, lines, &conditional)
}

/// Read a knockout's bracket
///
/// Its slots follow from the results so far.
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/bracket",
    responses((status = 200, description = "The bracket", body = Bracket)))]
pub async fn get_bracket(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    conditional.json(&reading::report(&db, &cache, caller, id).await?.bracket)
}

fn lines(table: &TournamentStandings) -> Lines {
    let tie_breaks = table.tie_breaks.iter().map(<&str>::from);
    let header = ["rank", "player", "points"].into_iter().chain(tie_breaks).chain(["decided_by"]);
    let mut header: Vec<String> = header.map(String::from).collect();
    for round in 1..=table.rows.first().map_or(0, |row| row.rounds.len()) {
        header.extend(["opponents", "result", "points"].map(|it| format!("round_{round}_{it}")));
    }
    header.push("player_id".into());
    let rows = table.rows.iter().map(|row| {
        let name = text_cell(&row.player.name);
        let mut line = vec![row.rank.to_string(), name, row.points.0.to_string()];
        line.extend(row.tie_breaks.0.iter().map(|(_, value)| value.to_string()));
        line.push(cell(row.decided_by.map(<&str>::from)));
        for round in &row.rounds {
            let opponents: Vec<&str> = round.opponents.iter().map(|it| &*it.name).collect();
            line.push(text_cell(&opponents.join("; ")));
            line.extend([<&str>::from(round.result).to_owned(), round.points.0.to_string()]);
        }
        line.push(row.player.id.to_string());
        line
    });
    std::iter::once(header).chain(rows).collect()
}
