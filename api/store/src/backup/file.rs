//! The lines of a backup. Every later release must read them.
//!
//! ```text
//! {"duelbook_backup":{"format":1,"made_by":"0.1.0","made_at":"…","migrations":["…"],"sequences":{}}}
//! {"table":{"name":"clubs","columns":["id","slug",…]}}
//! ["0d9c4f5e-…","owls",…]       a row: each value in PostgreSQL's text form, or null
//! {"end":{"sha256":"…"}}        of all the lines before it
//! ```

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, anyhow, bail};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::db::migrate;

pub(super) const FORMAT: u32 = 1;
/// Keeps some other large file from being read whole in search of its first line's end.
const LONGEST_HEADER: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub format: u32,
    pub made_by: String,
    pub made_at: DateTime<Utc>,
    pub migrations: Vec<String>,
    pub sequences: BTreeMap<String, Option<i64>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    pub name: String,
    pub columns: Vec<String>,
}

/// A line that is not a row.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Heading {
    DuelbookBackup(Header),
    Table(Table),
    End { sha256: String },
}

pub(super) struct Writer<W: Write> {
    output: BufWriter<W>,
    digest: Sha256,
}

impl<W: Write> Writer<W> {
    pub fn new(output: W) -> Self {
        Self { output: BufWriter::new(output), digest: Sha256::new() }
    }

    pub fn heading(&mut self, heading: &Heading) -> anyhow::Result<()> {
        self.line(&serde_json::to_string(heading)?)
    }

    pub fn line(&mut self, line: &str) -> anyhow::Result<()> {
        self.digest.update(line);
        self.digest.update("\n");
        writeln!(self.output, "{line}").context("cannot write the backup")
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.heading(&Heading::End { sha256: hex(&self.digest) })?;
        self.output.flush().context("cannot write the backup")
    }
}

/// A backup that this program can restore, as far as its first line shows.
pub struct Backup {
    pub(super) header: Header,
    input: BufReader<Box<dyn Read + Send>>,
    digest: Sha256,
}

impl Backup {
    pub fn open(input: Box<dyn Read + Send>) -> anyhow::Result<Self> {
        let (mut input, mut line) = (BufReader::new(input), Vec::new());
        let read = input.by_ref().take(LONGEST_HEADER).read_until(b'\n', &mut line);
        read.context("cannot read the backup")?;
        let Ok(Heading::DuelbookBackup(header)) = serde_json::from_slice(&line) else {
            bail!(
                "this is not a file from `duelbook backup`; unpack it if it is compressed, \
                 and read a club's export with `duelbook import`"
            );
        };
        if header.format != FORMAT || migrate::first_unknown(&header.migrations)?.is_some() {
            bail!(
                "the backup has a newer schema than this program knows; \
                 restore it with duelbook {} or later",
                header.made_by
            );
        }
        Ok(Self { header, input, digest: Sha256::new_with_prefix(line) })
    }

    /// The next table, once all rows of the one before are read. `None` only at a sound end.
    pub(super) fn next_table(&mut self) -> anyhow::Result<Option<Table>> {
        let expected = hex(&self.digest);
        let mut line = String::new();
        self.append_line(&mut line)?;
        match serde_json::from_str(&line) {
            Ok(Heading::Table(table)) => Ok(Some(table)),
            Ok(Heading::End { sha256 }) if sha256 == expected && self.peek()?.is_none() => Ok(None),
            Ok(_) => Err(damaged("its checksum is wrong")),
            Err(_) => Err(damaged("a line cannot be read")),
        }
    }

    /// Some more rows of the current table as a JSON array, of not much over `bytes`.
    pub(super) fn next_rows(&mut self, bytes: usize) -> anyhow::Result<Option<String>> {
        let mut rows = String::new();
        while rows.len() < bytes && self.peek()? == Some(b'[') {
            rows.push(if rows.is_empty() { '[' } else { ',' });
            self.append_line(&mut rows)?;
        }
        Ok((!rows.is_empty()).then(|| rows + "]"))
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.input.fill_buf()?.first().copied())
    }

    fn append_line(&mut self, text: &mut String) -> anyhow::Result<()> {
        let start = text.len();
        self.input.read_line(text).map_err(damaged)?;
        if !text[start..].ends_with('\n') {
            return Err(damaged("it is cut short"));
        }
        self.digest.update(&text[start..]);
        Ok(())
    }
}

pub(super) fn damaged(how: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("the backup is damaged ({how}), and nothing was restored; use another copy")
}

fn hex(digest: &Sha256) -> String {
    digest.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
