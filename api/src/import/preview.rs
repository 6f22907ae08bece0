//! What a person needs to tell whether a file is read rightly.

use std::io::{self, Write};

use duelbook_catalogue::with_flags;
use model::SheetStart;
use ops::import::ImportReport;
use serde_json::json;

/// The top of a sheet, under each column's number and meaning.
pub fn print_sheet(sheet: &SheetStart, out: &mut impl Write) -> io::Result<()> {
    let Some(reading) = sheet.readings.first() else { return Ok(()) };
    let name = sheet.name.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
    writeln!(out, "Sheet{name}: {}, header row {}", reading.layout, reading.header_row)?;
    if let Some(choice) = &reading.hidden_rows {
        writeln!(out, "Hidden rows: {} ({choice})", sheet.hidden_rows)?;
    }
    if let Some(choice) = &reading.empty_rows {
        writeln!(out, "Empty rows: {choice}")?;
    }
    if sheet.settled_by == Some("remembered") {
        writeln!(out, "This is the reading that the club confirmed before.")?;
    }
    let numbers = (0..reading.columns.len()).map(|column| {
        let marks = [(&sheet.open_columns, " in doubt"), (&sheet.hidden_columns, " hidden")];
        let marks = marks.iter().filter(|(columns, _)| columns.contains(&column));
        format!("{}{}", column + 1, marks.map(|(_, mark)| *mark).collect::<String>())
    });
    let mut rows = vec![numbers.collect(), reading.columns.clone()];
    rows.extend(sheet.rows.iter().map(|row| row.cells.clone()));
    print_aligned(&rows, out)
}

pub fn print_preview(report: &ImportReport, out: &mut impl Write) -> io::Result<()> {
    report.sheets.iter().try_for_each(|sheet| print_sheet(sheet, out))?;
    if !report.reading.is_empty() {
        writeln!(out, "Reading: {}", json!(report.reading))?;
    }
    if let Some(encoding) = &report.encoding {
        writeln!(out, "Encoding: {encoding}")?;
    }
    if let Some((first, last)) = report.first_day.zip(report.last_day) {
        writeln!(out, "Played from {first} to {last}")?;
    }
    for sample in &report.sample {
        let sides = sample.sides.iter().map(|side| {
            let names: Vec<&str> =
                side.players.iter().map(|it| it.as_deref().unwrap_or("a guest")).collect();
            let score = side.score.map(|score| format!(" ({})", score.0)).unwrap_or_default();
            format!("{}. {}{score}", side.rank, names.join(" and "))
        });
        let sides = sides.collect::<Vec<_>>().join(", ");
        writeln!(out, "  {} {}: {sides}", sample.played_on, sample.title)?;
    }
    if !report.table.is_empty() {
        writeln!(out, "The table of this file:")?;
        let mut rows = vec![["Player", "Games", "Wins"].map(String::from).into()];
        for row in &report.table {
            rows.push(vec![row.player.clone(), row.played.to_string(), row.won.to_string()]);
        }
        print_aligned(&rows, out)?;
    }
    let doubt = |nearest: Option<&String>| {
        nearest.map(|nearest| format!(". Is that {nearest}?")).unwrap_or_default()
    };
    for player in &report.new_players {
        let nearest = player.nearest.as_ref().map(|nearest| &nearest.name);
        writeln!(out, "New player: {}{}", player.name, doubt(nearest))?;
    }
    for title in &report.new_titles {
        let (name, wins) = (&title.name, title.wins.as_ref());
        writeln!(out, "New title: {name} (wins: {wins}){}", doubt(title.nearest.as_ref()))?;
    }
    report
        .overwritten
        .iter()
        .try_for_each(|it| writeln!(out, "Match {} is overwritten by {}", it.match_id, it.place))
}

/// The skipped plays, the warnings and the counts.
pub fn print_outcome(report: &ImportReport, out: &mut impl Write) -> io::Result<()> {
    for (kind, remarks) in [("Skipped", &report.skipped), ("Warning for", &report.warnings)] {
        for remark in remarks {
            writeln!(out, "{kind} {}: {}", remark.place, with_flags(&remark.reason))?;
        }
    }
    let ImportReport { format, created, updated, unchanged, players_created, .. } = report;
    writeln!(
        out,
        "Read as {format}. Matches: {created} created, {updated} updated, {unchanged} \
         unchanged, {} skipped. Players: {players_created} created.{}",
        report.skipped.len(),
        if report.id.is_none() { " This was a dry run: nothing is stored." } else { "" },
    )
}

fn print_aligned(rows: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let width_of = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width_of).collect();
    for row in rows {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
