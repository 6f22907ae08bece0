//! Finding the header row, and the headers that mean the same in any layout.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::content::{Content, is_date};
use crate::dates::Written;
use crate::numbers::Number;
use crate::sheet::grid::{Grid, Row};
use crate::sheet::side_header::SideHeader;
use crate::sheet::words::{Measure, bare, is_in, measure, spelling};
use crate::text::quoted;
use crate::{Columns, Meaning, ReadError, Role};

/// How many filled rows may stand above the header.
pub(in crate::sheet) const TITLE_ROWS: usize = 50;

/// In English, German, Italian and Polish, with only their letters and digits. Where a sheet has
/// two headers for one role, one before a `|` wins over one after it.
const SYNONYMS: [(Role, &str); 11] = [
    (
        Role::Match,
        "match matchid partie partita partia rozgrywka mecz | gameid playid matchno matchnumber \
         gameno gamenumber partienr partieid spielid spielnr idpartita nrpartii idgry",
    ),
    (
        Role::Date,
        "date datum data | playedon playdate dateplayed gamedate matchdate datetime day spieldatum \
         spieltag giorno dzień datagry | timestamp",
    ),
    (Role::Game, "game spiel gioco gra | gamename gametitle boardgame title titel titolo tytuł"),
    (
        Role::Player,
        "player spieler spielerin giocatore giocatrice gracz | name playername spielername \
         teilnehmer participant nome imię zawodnik",
    ),
    (
        Role::Score,
        "score punkte punteggio wynik | points pts vp victorypoints finalscore punktzahl \
         siegpunkte ergebnis punti risultato punkty pkt",
    ),
    (
        Role::Rank,
        "rank platz posizione miejsce | place placing placement position pos rang platzierung \
         posto piazzamento classifica pozycja lokata",
    ),
    (
        Role::Winner,
        "winner sieger gewinner vincitore zwycięzca | winners win won iswinner sieg gewonnen \
         siegerin vincitrice vittoria vinto zwyciezca wygrana wygrany",
    ),
    (Role::Team, "team mannschaft squadra drużyna | side druzyna zespół"),
    (Role::House, "house haus casa casata dom |"),
    (Role::Counts, "counts zählt conta liczysię |"),
    // Neither a role nor a player's name.
    (
        Role::Ignore,
        "| id no nr lp number round runde turno runda season saison stagione sezon time duration \
         minutes dauer durata czas uhrzeit total sum summe gesamt totale suma razem average players \
         location venue ort luogo notes note comment comments remarks notizen bemerkung kommentar commenti \
         uwagi notatki",
    ),
];

/// The role of each known header, and how firmly it has it: lower is firmer.
static KNOWN: LazyLock<HashMap<&str, (Role, usize)>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    for (role, lists) in SYNONYMS {
        for (firmness, list) in (1..).zip(lists.split('|')) {
            known.extend(list.split_whitespace().map(|word| (word, (role, firmness))));
        }
    }
    known
});

/// How a row shows that it is the header. Of a workbook, only the sheets of its best kind are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// It names a date column.
    Dated,
    DatesAcross,
    Undated,
}

pub(super) fn find<'g>(grid: &'g Grid, columns: &Columns) -> Option<(Kind, Row<'g>)> {
    let meanings = Meanings::new(columns);
    let rows = grid.rows().take(TITLE_ROWS);
    if let Some(row) = rows.clone().find(|row| meanings.is_dated(*row)) {
        return Some((Kind::Dated, row));
    }
    let with_next = rows.zip(grid.rows().skip(1));
    if let Some((row, _)) = with_next.clone().find(|(row, _)| meanings.has_dates_across(*row)) {
        return Some((Kind::DatesAcross, row));
    }
    let candidates = with_next.filter_map(|(row, next)| {
        let is_value = |(_, text): (usize, &str)| is_number(text) || is_date(text);
        let (known, cells) = meanings.merit(row);
        let is_header = cells >= 2
            && !row.cells().any(is_value)
            && (known > 0 || next.cells().filter(|cell| is_value(*cell)).count() >= 2);
        is_header.then_some((Reverse((known, cells)), row))
    });
    candidates.min_by_key(|(merit, _)| *merit).map(|(_, row)| (Kind::Undated, row))
}

/// One column of a sheet.
pub(super) struct Head<'g> {
    pub column: usize,
    /// Empty for a filled column without a header.
    pub text: &'g str,
    /// What the `columns` option says that it is.
    pub mapped: Option<Meaning>,
    /// The role that its header is known to have, and how firmly: lower is firmer.
    pub claim: Option<(Role, usize)>,
    pub content: Content<'g>,
}

impl<'g> Head<'g> {
    pub(super) fn all(grid: &'g Grid, header: Row<'g>, columns: &Columns) -> Vec<Self> {
        let meanings = Meanings::new(columns);
        let mut contents = Content::of(grid.rows_below(header));
        let width = header.cells().next_back().map_or(0, |(column, _)| column + 1);
        contents.resize_with(contents.len().max(width), Content::default);
        let heads = contents.into_iter().enumerate().map(|(column, content)| {
            let text = header.get(column);
            Self {
                column,
                text,
                mapped: meanings.mapped(text),
                claim: meanings.claim(text),
                content,
            }
        });
        heads.filter(|head| !head.text.is_empty() || !head.content.is_empty()).collect()
    }

    pub(super) fn claims(&self, role: Role) -> bool {
        self.claim.is_some_and(|(claimed, _)| claimed == role)
    }

    /// Whether it has a header that means nothing by itself.
    pub(super) fn is_unknown(&self) -> bool {
        self.claim.is_none() && !self.text.is_empty()
    }

    /// Whether its header is one of these words, and the caller has not said what it is.
    pub(super) fn is_called(&self, words: &str) -> bool {
        self.mapped.is_none() && is_in(words, &spelling(bare(self.text)))
    }
}

/// How much the sheet looks like one with a header.
pub(in crate::sheet) fn merit(grid: &Grid, columns: &Columns) -> (bool, (usize, usize)) {
    let meanings = Meanings::new(columns);
    let rows = grid.rows().take(TITLE_ROWS);
    match rows.clone().find(|row| meanings.is_dated(*row)) {
        Some(header) => (true, meanings.merit(header)),
        None => (false, rows.map(|row| meanings.merit(row)).max().unwrap_or_default()),
    }
}

/// Why no header was found, with the likeliest row.
pub(in crate::sheet) fn missing(grid: &Grid, columns: &Columns) -> ReadError {
    let meanings = Meanings::new(columns);
    let likeliest = grid.rows().take(TITLE_ROWS).min_by_key(|row| Reverse(meanings.merit(*row)));
    let found = likeliest.map(|row| format!("; row {} has {}", row.number(), listed(row)));
    ReadError::new(format!(
        "No header was found{}. The formats are CSV, TSV, xlsx, ods, xls, BG Stats JSON, \
         BoardGameGeek XML and Duelbook's export.",
        found.unwrap_or_default()
    ))
}

pub(in crate::sheet) fn listed(row: Row) -> String {
    row.cells().take(12).map(|(_, text)| quoted(text)).collect::<Vec<_>>().join(", ")
}

fn is_number(text: &str) -> bool {
    Number::parse(text).is_some()
}

/// The user's mapping, in front of the known headers.
struct Meanings(HashMap<String, Meaning>);

impl Meanings {
    fn new(columns: &Columns) -> Self {
        Self(columns.0.iter().map(|(meaning, header)| (spelling(header), *meaning)).collect())
    }

    fn mapped(&self, header: &str) -> Option<Meaning> {
        self.0.get(&spelling(header)).copied().filter(|_| !header.is_empty())
    }

    fn claim(&self, header: &str) -> Option<(Role, usize)> {
        match self.mapped(header) {
            Some(Meaning { role, side: None }) => Some((role, 0)),
            Some(_) => Some((Role::Ignore, 0)),
            None if header == "#" => Some((Role::Ignore, 1)),
            None => KNOWN.get(spelling(bare(header)).as_str()).copied(),
        }
    }

    /// Whether the row is a header that names a date column.
    fn is_dated(&self, row: Row) -> bool {
        let roles: Vec<Role> =
            row.cells().filter_map(|(_, text)| Some(self.claim(text)?.0)).collect();
        roles.contains(&Role::Date)
            && (roles.len() >= 2 || row.cells().count() >= 3)
            && row.cells().all(|(_, text)| Written::parse(text).is_none())
    }

    /// How many of the row's first cells are known headers, and how many cells it has.
    fn merit(&self, row: Row) -> (usize, usize) {
        let is_side =
            |text: &str| text.contains(char::is_alphabetic) && SideHeader::parse(text).is_some();
        let known =
            row.cells().take(30).filter(|(_, text)| self.claim(text).is_some() || is_side(text));
        (known.count(), row.cells().count())
    }

    /// A row of data may hold two dates too, but has scores or names beside them.
    fn has_dates_across(&self, row: Row) -> bool {
        let (dates, others): (Vec<_>, Vec<_>) = row.cells().partition(|(_, text)| is_date(text));
        let names_players =
            others.iter().any(|(_, it)| matches!(self.claim(it), Some((Role::Player, _))));
        let is_unknown = |(_, text): &&(usize, &str)| {
            self.claim(text).is_none() && measure(text) == Measure::Not
        };
        let starts_with_names = dates.first().is_some_and(|(column, _)| *column > 0);
        starts_with_names
            && (dates.len() >= 2 || names_players)
            && others.iter().filter(is_unknown).count() <= dates.len().div_ceil(3)
    }
}
