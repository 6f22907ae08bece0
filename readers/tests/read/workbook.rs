use duelbook_readers::{Format, HiddenRows};
use rust_xlsxwriter::{ExcelDateTime, Workbook, Worksheet};

use crate::*;

/// Writes numbers as numbers and dates as dates, as typing them in would.
pub fn sheet(name: &str, csv: &str) -> Worksheet {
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

pub fn workbook(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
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
        &[("sheet Old", "hidden"), ("sheet Table, all rows", "not read")],
    );
    let old = history_with(&file, &options(|options| options.sheet = Some("old".into())));
    assert_eq!(results(&old), ["1 B 6, 2 A 5"]);
}

#[test]
fn merged_cells_take_their_first_cells_value() {
    let teams = history(of_a_club("merged-cells.xlsx"));
    assert_eq!(results(&teams), ["1 Runa+Tibor 12, 2 Ines+Pavel 10"]);
    assert_eq!(dates(&history(of_a_club("merged-date.xlsx"))), ["2026-02-03"; 3]);
}

#[test]
fn an_error_or_a_formula_that_was_never_computed_skips_its_play() {
    let errors = history(of_a_club("error-cells.xlsx"));
    assert_remarks(&errors.skipped, &[("rows 2-3", "#N/A"), ("rows 4-5", "#REF!")]);
    assert_eq!(results(&errors), ["1 Ines 20, 2 Pavel 12"]);
    let formula = history(of_a_club("formula-never-computed.xlsx"));
    assert_remarks(&formula.skipped, &[("row 2", "never computed")]);

    let without_ids =
        "date,game,player,score\n2026-03-14,Go,A,1\n2026-03-14,#REF!,B,2\n2026-03-14,Go,C,3";
    assert_remarks(&history(without_ids).skipped, &[("rows 2-4", "#REF!")]);
}

/// The three files were saved by LibreOffice Calc 7.4 from one workbook. It has a merged title,
/// merged dates and teams, a sum, a division by zero, a formula that gives no text, a comment, a
/// hidden column, two hidden rows, a hidden sheet, and a sheet of standings.
#[test]
fn libreoffice_saves_the_same_plays_in_each_of_its_formats() {
    for (name, format) in [("xlsx", Format::Xlsx), ("ods", Format::Ods), ("xls", Format::Xls)] {
        let (file, options) = (sample(&format!("libreoffice.{name}")), Options::default());
        let mut answer = as_proposed(&question(&file, &options), &options);
        answer.readings[0].hidden_rows = Some(HiddenRows::Skip);
        let history = history_with(file, &answer);
        assert_eq!(history.format, format);
        let expected = ["1 Runa+Jörg 12, 2 Ines+Pavel 10", "1 Ines 25, 2 Łucja 1.234"];
        assert_eq!(results(&history), expected, "{name}");
        assert_eq!(dates(&history), ["2026-02-03", "2026-03-04"], "{name}");
        assert_remarks(&history.skipped, &[("sheet Results, rows 11-12", "#DIV/0!")]);
        let warnings = [
            ("sheet Old", "hidden"),
            ("sheet Table, all rows", "not read"),
            ("sheet Results, column \"rank\"", "hidden"),
            ("sheet Results, row 9", "from this one on: 2"),
        ];
        assert_remarks(&history.warnings, &warnings);
    }
}
