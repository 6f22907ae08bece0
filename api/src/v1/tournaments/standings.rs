use actix_web::HttpResponse;
use actix_web::web::Data;

use crate::http::{Conditional, Format, Id, Tabular, Visitor, cell};
use crate::model::{AppResult, TournamentId};
use crate::ops::cache::Cache;
use crate::ops::spreadsheet::text_cell;
use crate::ops::tournaments::bracket::Bracket;
use crate::ops::tournaments::reading;
use crate::ops::tournaments::standings::TournamentStandings;
use crate::store::Db;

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
    let report = reading::report(&db, &cache, caller, id).await?;
    format.respond_with(&report.standings, &conditional)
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

impl Tabular for TournamentStandings {
    fn lines(&self) -> Vec<Vec<String>> {
        let tie_breaks = self.tie_breaks.iter().map(<&str>::from);
        let header =
            ["rank", "player", "points"].into_iter().chain(tie_breaks).chain(["decided_by"]);
        let mut header: Vec<String> = header.map(String::from).collect();
        for round in 1..=self.rows.first().map_or(0, |row| row.rounds.len()) {
            header
                .extend(["opponents", "result", "points"].map(|it| format!("round_{round}_{it}")));
        }
        header.push("player_id".into());
        let rows = self.rows.iter().map(|row| {
            let name = text_cell(&row.player.name).into();
            let mut line = vec![row.rank.to_string(), name, row.points.0.to_string()];
            line.extend(row.tie_breaks.0.iter().map(|(_, value)| value.to_string()));
            line.push(cell(row.decided_by.map(<&str>::from)));
            for round in &row.rounds {
                let opponents: Vec<&str> = round.opponents.iter().map(|it| &*it.name).collect();
                line.push(text_cell(&opponents.join("; ")).into());
                line.extend([<&str>::from(round.result).to_owned(), round.points.0.to_string()]);
            }
            line.push(row.player.id.to_string());
            line
        });
        std::iter::once(header).chain(rows).collect()
    }
}
