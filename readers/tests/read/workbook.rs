use duelbook_readers::Format;
use rust_xlsxwriter::{ExcelDateTime, Workbook, Worksheet};

use crate::*;

/// Writes numbers as numbers and dates as dates, as typing them in would.
fn sheet(name: &str, csv: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).expect("a sheet's name");
    let as_date = rust_xlsxwriter::Format::new().set_num_format("dd/mm/yy");
    for (row, line) in (0..).zip(csv.lines()) {
        for (column, cell) in (0..).zip(line.split(',')) {
            let date = (cell.len() == 10).then(|| ExcelDateTime::parse_from_str(cell).ok());
            match (cell.parse::<f64>(), date.flatten()) {
                (Ok(number), _) => sheet.write(row, column, number),
                (_, Some(date)) => sheet.write_with_format(row, column, &date, &as_date),
                _ => sheet.write(row, column, cell),
            }
            .expect("a cell");
        }
    }
    sheet
}

fn workbook(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().expect("a workbook")
}

#[test]
fn a_workbook_holds_the_same_plays_as_its_csv() {
    for name in ["long.csv", "wide.csv"] {
        let csv = format!("Our club\n\n{}", String::from_utf8(sample(name)).unwrap());
        let (from_xlsx, from_csv) = (history(workbook([sheet("Results", &csv)])), history(csv));
        assert_eq!(from_xlsx.format, Format::Xlsx);
        assert_eq!((from_xlsx.plays, from_xlsx.people), (from_csv.plays, from_csv.people));
    }
}

#[test]
fn typed_cells_are_never_ambiguous() {
    let csv = "date,game,A,B,C\n2026-04-03,Go,1.234,0.30000000000000004,0.3";
    let history = history(workbook([sheet("Results", csv)]));
    assert_eq!(results(&history), ["1 A 1.234, 2 B 0.3, 2 C 0.3"]);
    assert_eq!(dates(&history), ["2026-04-03"]);
}

#[test]
fn every_visible_sheet_is_read_or_reported() {
    let mut hidden = sheet("Old", "date,game,A,B\n2024-03-14,Go,5,6");
    hidden.set_hidden(true);
    let file = workbook([
        sheet("Table", "player,wins\nA,2"),
        sheet("2025", "date,game,A,B\n2025-03-14,Go,1,2"),
        sheet("2026", "date,game,A,C\n2026-03-14,Go,3,4\nnever,Go,1,1"),
        hidden,
    ]);
    let all = history(&file);
    assert_eq!(results(&all), ["1 B 2, 2 A 1", "1 C 4, 2 A 3"]);
    assert_remarks(&all.skipped, &[("sheet 2026, row 3", "cannot be read")]);
    assert_remarks(
        &all.warnings,
        &[("sheet Old", "hidden"), ("sheet Table, all rows", "No header")],
    );
    let old = history_with(&file, &options(|options| options.sheet = Some("old".into())));
    assert_eq!(results(&old), ["1 B 6, 2 A 5"]);
}

#[test]
fn a_far_cell_costs_no_memory() {
    let with_cell_in = |column| {
        let mut sheet = sheet("Results", "date,game,A,B\n2026-03-14,Go,1,2");
        sheet.write(1_048_575, column, "stray").unwrap();
        workbook([sheet])
    };
    assert_remarks(&history(with_cell_in(999)).skipped, &[("row 1048576", "date is missing")]);
    assert_refused(with_cell_in(16_383), "more than 1000 columns");
}

/// The workbook with another unpacked size declared for its first part.
fn declaring(size: u32) -> Vec<u8> {
    let mut file = workbook([sheet("Results", "date,game,A,B")]);
    let directory = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").expect("a directory");
    file[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
    file
}

#[test]
fn the_unpacked_size_is_limited_whatever_the_archive_declares() {
    assert_refused(declaring(300 << 20), "bytes when unpacked");
    assert_refused(declaring(10), "cannot be read as an xlsx workbook");
}
