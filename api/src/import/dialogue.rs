//! Asking on a terminal what the import page would ask.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::str::FromStr;

use anyhow::bail;
use clap::{Args, Command};
use duelbook_catalogue::with_flags;
use duelbook_readers::{Layout, Meaning};
use model::{AppError, AppResult, Code, SheetReading, SheetStart};
use ops::import::{ImportOptions, ImportReport};
use serde_json::json;
use strum::VariantNames;

use super::preview::{print_outcome, print_preview, print_sheet};

const OPEN: &str = "unassigned";

pub struct Dialogue {
    options: ImportOptions,
    sheets: Vec<SheetStart>,
}

impl Dialogue {
    /// Asks, from the first refusal on, until the person agrees to what `rehearse` gives. Gives the
    /// options that they agreed to.
    pub async fn settle(
        options: ImportOptions,
        refusal: AppError,
        rehearse: impl AsyncFn(&ImportOptions) -> AppResult<ImportReport>,
    ) -> anyhow::Result<ImportOptions> {
        let (mut dialogue, mut outcome) = (Self { options, sheets: Vec::new() }, Err(refusal));
        loop {
            match outcome {
                Ok(report) if dialogue.review(&report)? => return Ok(dialogue.options),
                Ok(_) => {}
                Err(refusal) if refusal.code() == Code::InvalidImport => {
                    dialogue.answer(&refusal)?
                }
                Err(failure) => return Err(failure.into()),
            }
            outcome = rehearse(&dialogue.options).await;
        }
    }

    fn answer(&mut self, refusal: &AppError) -> anyhow::Result<()> {
        let particulars = refusal.particulars();
        if let Some(sheets) = &particulars.sheets {
            self.sheets.clone_from(sheets);
        }
        let is_proposal = particulars.asks_for == Some("reading")
            && self.options.reading.is_none()
            && self.readings().next().is_some();
        if is_proposal {
            return self.complete_proposal();
        }
        writeln!(io::stderr(), "{}", with_flags(refusal))?;
        match particulars.asks_for.filter(|option| *option != "reading") {
            Some(option) => self.set(option),
            None => {
                self.print_sheets()?;
                while !self.change(&ask("Change a column, layout, name or title, or say no:")?)? {}
                Ok(())
            }
        }
    }

    /// Shows what the file gives. True if the person agrees, and false once they have changed something.
    fn review(&mut self, report: &ImportReport) -> anyhow::Result<bool> {
        self.sheets.clone_from(&report.sheets);
        print_preview(report, &mut io::stderr())?;
        print_outcome(report, &mut io::stderr())?;
        loop {
            let answer =
                ask("Is that right? Say yes or no, or change a column, layout, name or title:")?;
            if matches!(&*answer.to_lowercase(), "y" | "yes") {
                return Ok(true);
            } else if self.change(&answer)? {
                return Ok(false);
            }
        }
    }

    /// Asks for each column that the proposal leaves open.
    fn complete_proposal(&mut self) -> anyhow::Result<()> {
        self.print_sheets()?;
        let mut ignores_the_rest = false;
        let unsettled = self.sheets.iter_mut().filter(|sheet| sheet.settled_by.is_none());
        for SheetStart { rows, readings, .. } in unsettled {
            let Some(reading) = readings.first_mut().filter(|it| it.layout != "ignore") else {
                continue;
            };
            if let Some(choice) = &mut reading.hidden_rows {
                *choice = ask_one_of("What of its hidden rows?", &["read", "skip"])?;
            }
            if let Some(choice) = &mut reading.empty_rows {
                let question = "What of an empty row between seats of the same date and game?";
                *choice = ask_one_of(question, &["separate", "ignore"])?;
            }
            let header = rows.iter().find(|row| row.number == reading.header_row);
            let columns = reading.columns.iter_mut().enumerate();
            for (index, meaning) in columns.filter(|(_, meaning)| *meaning == OPEN) {
                let header = header.and_then(|row| row.cells.get(index)).map_or("", String::as_str);
                let number = index + 1;
                while *meaning == OPEN && !ignores_the_rest {
                    let question = format!(
                        "What is in column {number} ({header})? Give a meaning, such as score or \
                         ignore, or say rest to ignore the rest:"
                    );
                    match &*ask(&question)? {
                        "rest" => ignores_the_rest = true,
                        given => *meaning = checked_meaning(given)?.unwrap_or(OPEN).into(),
                    }
                }
                if ignores_the_rest {
                    *meaning = "ignore".into();
                }
            }
        }
        self.send_readings();
        Ok(())
    }

    /// False if `what` is nothing that can be changed, or the change is not understood.
    fn change(&mut self, what: &str) -> anyhow::Result<bool> {
        match &*what.to_lowercase() {
            "n" | "no" => bail!("nothing is stored"),
            "c" | "column" => return self.change_reading(change_column),
            "l" | "layout" => return self.change_reading(change_layout),
            "name" => {
                let (name, meant) = (
                    ask("Which name in the file?")?,
                    ask("Who is that? Nothing takes an earlier answer back:")?,
                );
                self.options.players = with_entry(self.options.players.as_deref(), name, meant);
            }
            "t" | "title" => {
                let title = ask("Which title?")?;
                let wins = ask_one_of("How is it won?", &["highest", "lowest", "together"])?;
                let titles = self.options.titles.as_deref();
                self.options.titles = with_entry(titles, title, wins);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn change_reading(
        &mut self,
        change: fn(&mut SheetReading) -> anyhow::Result<bool>,
    ) -> anyhow::Result<bool> {
        let name = if self.sheets.len() > 1 { Some(ask("Of which sheet?")?) } else { None };
        let sheet = self.sheets.iter_mut().find(|sheet| name.is_none() || sheet.name == name);
        let Some(reading) = sheet.and_then(|sheet| sheet.readings.first_mut()) else {
            return Ok(false);
        };
        let is_changed = change(reading)?;
        self.send_readings();
        Ok(is_changed)
    }

    /// Asks for the option that a refusal has named.
    fn set(&mut self, option: &str) -> anyhow::Result<()> {
        let question = format!("--{}:", option.replace('_', "-"));
        let options = &mut self.options;
        let text = match option {
            "date" => return ask_for(&format!("{question} (YYYY-MM-DD)"), &mut options.date),
            "year" => return ask_for(&question, &mut options.year),
            "game" => &mut options.game,
            "scores" => &mut options.scores,
            "repeats" => &mut options.repeats,
            "date_order" => &mut options.date_order,
            "decimal" => &mut options.decimal,
            "encoding" => &mut options.encoding,
            "sheet" => &mut options.sheet,
            _ => bail!("nothing is stored"),
        };
        let choices = choices_of(option);
        *text = Some(match choices.is_empty() {
            true => ask(&question)?,
            false => ask_one_of(&question, &Vec::from_iter(choices.iter().map(String::as_str)))?,
        });
        Ok(())
    }

    fn readings(&self) -> impl Iterator<Item = &SheetReading> {
        self.sheets.iter().filter_map(|sheet| sheet.readings.first())
    }

    fn send_readings(&mut self) {
        self.options.reading = Some(json!(Vec::from_iter(self.readings())).to_string());
    }

    fn print_sheets(&self) -> io::Result<()> {
        self.sheets.iter().try_for_each(|sheet| print_sheet(sheet, &mut io::stderr()))
    }
}

fn change_column(reading: &mut SheetReading) -> anyhow::Result<bool> {
    let index = ask("Which column, by its number?")?.parse::<usize>().ok();
    let Some(meaning) = index.and_then(|it| reading.columns.get_mut(it.checked_sub(1)?)) else {
        return Ok(false);
    };
    let given = ask("What is in it?")?;
    Ok(checked_meaning(&given)?.map(|given| *meaning = given.into()).is_some())
}

fn change_layout(reading: &mut SheetReading) -> anyhow::Result<bool> {
    let layout = ask_one_of("Which layout?", Layout::VARIANTS)?;
    let mut row = None;
    ask_for("Which row is the header, or 0 for none?", &mut row)?;
    (reading.layout, reading.header_row) = (layout, row.unwrap_or_default());
    Ok(true)
}

/// The values that an option's flag takes, if they are few.
fn choices_of(option: &str) -> Vec<String> {
    let flags = ImportOptions::augment_args(Command::new("import"));
    let flag = flags.get_arguments().filter(|flag| flag.get_id() == option);
    flag.flat_map(|flag| flag.get_possible_values()).map(|it| it.get_name().into()).collect()
}

/// None, after listing the meanings, for a word that is not one.
fn checked_meaning(given: &str) -> io::Result<Option<&str>> {
    match given.parse::<Meaning>() {
        Ok(_) => Ok(Some(given)),
        Err(cause) => writeln!(io::stderr(), "{cause}").map(|()| None),
    }
}

/// A JSON object with one more entry. An empty value takes the entry out.
fn with_entry(object: Option<&str>, key: String, value: String) -> Option<String> {
    let entries = object.and_then(|text| serde_json::from_str(text).ok());
    let mut entries: BTreeMap<String, String> = entries.unwrap_or_default();
    entries.insert(key, value);
    entries.retain(|_, value| !value.is_empty());
    Some(json!(entries).to_string())
}

fn ask_one_of(question: &str, choices: &[&str]) -> anyhow::Result<String> {
    loop {
        let answer = ask(&format!("{question} ({})", choices.join(", ")))?.to_lowercase();
        if choices.contains(&&*answer) {
            return Ok(answer);
        }
    }
}

/// Asks until the answer can be parsed.
fn ask_for<T: FromStr>(question: &str, answer: &mut Option<T>) -> anyhow::Result<()> {
    *answer = None;
    while answer.is_none() {
        *answer = ask(question)?.parse().ok();
    }
    Ok(())
}

fn ask(question: &str) -> anyhow::Result<String> {
    write!(io::stderr(), "{question} ")?;
    let mut answer = String::new();
    if io::stdin().read_line(&mut answer)? == 0 {
        bail!("no answer came, so nothing is stored");
    }
    Ok(answer.trim().to_owned())
}
