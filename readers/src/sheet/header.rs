//! Finding the header row, and what each of its columns means.

use std::collections::HashMap;
use std::sync::LazyLock;

use duelbook_domain::names;
use strum::{Display, EnumString, VariantNames};

use super::grid::{Grid, Row};
use crate::dates::Written;
use crate::text::quoted;
use crate::{Columns, ReadError};

/// How many filled rows may stand above the header.
const TITLE_ROWS: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Role {
    Match,
    Date,
    Game,
    Player,
    Score,
    Rank,
    Winner,
    Team,
    House,
    Counts,
    Location,
    Notes,
    Ignore,
}

/// In English, German, Italian and Polish, with only their letters and digits. Where a sheet has
/// two headers for one role, one before the `|` wins over one after it.
const SYNONYMS: [(Role, &str); 11] = [
    (
        Role::Match,
        "match matchid partie partita partia rozgrywka mecz | gameid playid matchno matchnumber \
         gameno gamenumber partienr partieid spielid spielnr idpartita nrpartii idgry",
    ),
    (
        Role::Date,
        "date datum data | playedon playdate dateplayed gamedate matchdate datetime timestamp day \
         spieldatum spieltag giorno dzień datagry",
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

#[derive(Debug)]
pub(super) struct Header<'g> {
    pub row: Row<'g>,
    roles: HashMap<Role, usize>,
    /// Columns with a header that means nothing to us: in a wide sheet, the players.
    pub others: Vec<(usize, &'g str)>,
}

impl<'g> Header<'g> {
    /// The first row that names a date column and is not itself data.
    pub(super) fn find(grid: &'g Grid, columns: &Columns) -> Result<Option<Self>, ReadError> {
        let meanings = Meanings::new(columns);
        let row = grid.rows().take(TITLE_ROWS).find(|row| meanings.is_header(*row));
        row.map(|row| Self::of(row, &meanings, columns)).transpose()
    }

    fn of(row: Row<'g>, meanings: &Meanings, columns: &Columns) -> Result<Self, ReadError> {
        for (_, wanted) in &columns.0 {
            if !row.cells().any(|(_, text)| spelling(text) == spelling(wanted)) {
                let (wanted, all) = (quoted(wanted), listed(row));
                return Err(ReadError::new(format!(
                    "`columns` names {wanted}, but the headers are {all}."
                )));
            }
        }
        let (mut claims, mut others) = (Vec::new(), Vec::new());
        for (column, text) in row.cells() {
            match meanings.of(text) {
                Some((Role::Ignore, _)) => {}
                Some((role, firmness)) => claims.push((firmness, column, role)),
                None => others.push((column, text)),
            }
        }
        claims.sort_by_key(|(firmness, ..)| *firmness);
        let mut taken: HashMap<Role, (usize, usize)> = HashMap::new();
        for (firmness, column, role) in claims {
            let (held_firmness, held) = *taken.entry(role).or_insert((firmness, column));
            if held != column && held_firmness == firmness {
                let (one, other) = (quoted(row.get(held)), quoted(row.get(column)));
                return Err(ReadError::new(format!(
                    "Both {one} and {other} could be the {role}. \
                     Choose with `columns={role}:HEADER`, or rename one."
                )));
            }
        }
        let roles = taken.into_iter().map(|(role, (_, column))| (role, column)).collect();
        Ok(Self { row, roles, others })
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.contains_key(&role)
    }

    pub(super) fn role_count(&self) -> usize {
        self.roles.len()
    }

    /// The row's cell in that role; empty if there is no such column.
    pub(super) fn cell(&self, row: Row<'g>, role: Role) -> &'g str {
        self.roles.get(&role).map_or("", |column| row.get(*column))
    }
}

/// How much the sheet looks like one with a header.
pub(super) fn merit(grid: &Grid, columns: &Columns) -> (bool, usize, usize) {
    let meanings = Meanings::new(columns);
    let rows = grid.rows().take(TITLE_ROWS);
    rows.map(|row| meanings.merit(row)).max().unwrap_or_default()
}

/// Why no header was found, with the likeliest row.
pub(super) fn missing(grid: &Grid, columns: &Columns) -> ReadError {
    let meanings = Meanings::new(columns);
    let rows = grid.rows().take(TITLE_ROWS);
    match rows.min_by_key(|row| std::cmp::Reverse(meanings.merit(*row))) {
        None => ReadError::new("The file has no filled cell."),
        Some(row) => ReadError::new(format!(
            "No header with a `date` column was found; row {} has {}. If that is the header, name \
             the column with `columns=date:HEADER`. The formats are CSV, TSV, xlsx, BG Stats JSON, \
             BoardGameGeek XML and Duelbook's export.",
            row.number(),
            listed(row)
        )),
    }
}

pub(super) fn listed(row: Row) -> String {
    row.cells().take(12).map(|(_, text)| quoted(text)).collect::<Vec<_>>().join(", ")
}

/// The user's mapping, in front of the known headers.
struct Meanings(HashMap<String, Role>);

impl Meanings {
    fn new(columns: &Columns) -> Self {
        Self(columns.0.iter().map(|(role, header)| (spelling(header), *role)).collect())
    }

    fn of(&self, header: &str) -> Option<(Role, usize)> {
        if header == "#" {
            return Some((Role::Ignore, 0));
        }
        let mapped = self.0.get(&spelling(header)).map(|role| (*role, 0));
        // A unit or a hint may follow: "Date (dd/mm)".
        let bare = spelling(header.split(['(', '[']).next().unwrap_or(header));
        mapped.or_else(|| KNOWN.get(bare.as_str()).copied())
    }

    fn is_header(&self, row: Row) -> bool {
        self.merit(row).0
    }

    /// Whether the row is a header, its number of known headers, and its number of cells.
    fn merit(&self, row: Row) -> (bool, usize, usize) {
        let roles: Vec<Role> = row.cells().filter_map(|(_, text)| Some(self.of(text)?.0)).collect();
        let cells = row.cells().count();
        let is_header = roles.contains(&Role::Date)
            && (roles.len() >= 2 || cells >= 3)
            && row.cells().all(|(_, text)| Written::parse(text).is_none());
        (is_header, roles.len(), cells)
    }
}

/// A header less its case, spaces and punctuation. A separator stays, so that a whole line that
/// was split at the wrong one is not taken for one header.
fn spelling(header: &str) -> String {
    let header = names::key(&header[..header.floor_char_boundary(1_000)]);
    header.chars().filter(|c| c.is_alphanumeric() || matches!(c, ',' | ';' | '|')).collect()
}
