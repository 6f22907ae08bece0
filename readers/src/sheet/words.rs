//! The words that sheets use in headers and cells, in English, German, Italian and Polish.

use duelbook_domain::names;

use super::side_header::SideHeader;

pub(super) const SCORE: &str = "score scores scored points point pts pt vp vps goals punkte tore \
    punktzahl siegpunkte punti punteggio punkty pkt wynik";
pub(super) const RANK: &str = "rank place placed placing placement position pos finish platz rang \
    platzierung posto posizione miejsce";
pub(super) const PLAYER: &str = "player players name names seat spieler spielerin giocatore \
    giocatori gracz gracze teilnehmer nome";

/// What a row or a column that sums up the others is called.
const SUMMARY: &str = "total totals subtotal sum average avg mean median wins losses summe gesamt \
    schnitt durchschnitt siege totale media suma razem średnia";

/// Words for what is measured about a match.
const MEASURES: &str = "length duration time minutes minute mins hours hour hrs seconds secs \
    playtime dauer spieldauer minuten zeit durata minuti czas week weeks wk woche kw month monat \
    year years jahr anno rok settimana mese tydzień season saison session sessions round rounds \
    runde runden turn turns züge moves hand hands game games spiel spiele partie partien match \
    matches play plays played table tisch tavolo board id no nr num number nummer index idx count \
    anzahl qty quantity players spielerzahl bgg rating ratings elo glicko weight complexity level \
    difficulty handicap komi size margin diff difference differenz spread delta gap lead cost \
    costs fee pot stake stakes buyin prize bonus penalty win won winning winner loss lost losing \
    loser draws ties streak percent pct ratio rate high highest low lowest best worst minimum \
    maximum target limit start end version edition expansion expansions age attendance seed \
    generations temperature published release released cumulative running result price preis";

/// More such words, also in other languages. Any may be a nickname, so none is left out unasked.
const PERHAPS_MEASURES: &str = "fun enjoyment enjoyed stars votes vote review grade mood \
    rated thumbs likes replay replayability setup teach teaching downtime temp drinks \
    guests people persons attendees value bid bids tricks trump contract multiplier \
    factor goal tiebreak tiebreaker check checksum control balance jackpot paid \
    euro euros eur usd scenario mission chapter episode stage leg heat night meeting event \
    spaß spass spaßfaktor spassfaktor bewertung wertung sterne gewicht komplexität schwierigkeit \
    wert spielwert einsatz kasse kontrolle stiche personen mitspieler abend spielzeit spielabend \
    tagessumme gesamtpunkte gesamtsumme mittelwert abstand voto voti divertimento peso difficoltà \
    giocatori tempo serata ocena waga trudność gracze graczy liczba różnica durée duree joueurs \
    manche manches tours semaine année moyenne somme écart plaisir poids difficulté duración \
    duracion jugadores ronda rondas semana año promedio puntuación nota valoración diversión \
    dificultad minutos duração jogadores rodada duur tijd spelers ronde rondes totaal gemiddelde \
    cijfer waardering plezier betyg spelare omgång summa totalt celkem délka hodnocení";

/// Those of all these words that are also first names.
const FIRST_NAMES: &str = "anno delta fee rok suma tore";

/// Small words that join those.
const JOINERS: &str = "of in per the and s der des pro";

const DRAW: &str = "draw drawn drew tie tied unentschieden remis pareggio patta jigo";

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// `names::key`, at a fraction of its cost for plain letters.
fn key(text: &str) -> String {
    if text.is_ascii() { text.trim().to_ascii_lowercase() } else { names::key(text) }
}

/// A header's words and numbers in lower case: `P1_totalScore` has p, 1, total and score.
pub(super) fn tokens(header: &str) -> Vec<String> {
    let header = &header[..header.floor_char_boundary(200)];
    let composed = if header.is_ascii() { header.into() } else { names::tidy(header) };
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in composed.chars() {
        let starts_word = previous.is_lowercase() && letter.is_uppercase();
        if starts_word || previous.is_numeric() != letter.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        previous = letter;
    }
    key(&spaced).split_whitespace().map(String::from).collect()
}

/// A header less its case, spaces and punctuation. A separator stays, so that a whole line that
/// was split at the wrong one is not taken for one header.
pub(super) fn spelling(header: &str) -> String {
    let header = key(&header[..header.floor_char_boundary(1_000)]);
    header.chars().filter(|c| c.is_alphanumeric() || matches!(c, ',' | ';' | '|')).collect()
}

/// Less a unit or a hint that follows: "Date (dd/mm)".
pub(super) fn bare(header: &str) -> &str {
    header.split(['(', '[']).next().unwrap_or(header)
}

pub(super) fn is_summary(cell: &str) -> bool {
    tokens(cell).first().is_some_and(|word| is_in(SUMMARY, word))
}

/// `Average`, `Games won` or `April total`, but not `Total War`.
pub(super) fn is_summary_label(cell: &str) -> bool {
    const LAST: &str = "total totals subtotal average avg summe gesamt totale totaal razem";
    const WHOLE: &str = "sum mean median wins losses schnitt durchschnitt mittelwert siege średnia \
        moyenne somme promedio gemiddelde gesamtpunkte gesamtsumme zwischensumme tagessumme \
        gameswon gamesplayed highscore highestscore bestscore lowscore lowestscore winrate";
    const OF_WHAT: &str = "all overall so far games wins";
    if cell.len() > 40 || !cell.starts_with(char::is_alphabetic) {
        return false;
    }
    let words = tokens(cell);
    let is_of_what = |word: &String| is_in(SCORE, word) || is_in(OF_WHAT, word);
    words.iter().rfind(|word| !is_of_what(word)).is_some_and(|word| is_in(LAST, word))
        || is_in(WHOLE, &words.concat())
}

/// Whether the cell says "Total", and no more.
pub(super) fn is_total(cell: &str) -> bool {
    cell.len() < 12 && is_in("total totals subtotal summe gesamt totale razem", &key(cell))
}

pub(super) fn is_draw(cell: &str) -> bool {
    cell.len() < 20 && is_in(DRAW, &key(cell))
}

/// A draw, also as it is cut short in a column of wins and losses.
pub(super) fn is_drawn_flag(cell: &str) -> bool {
    is_draw(cell) || is_in("d D t T ½ 0.5 0,5 .5 1/2 =", cell)
}

/// How much a header over numbers reads like something other than a player's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// `Length`, `Score 1`, `bggYear`.
    Wholly,
    /// `Ines rank`, but also `Tom Weeks`.
    Partly,
    Not,
}

pub(super) fn measure(header: &str) -> Measure {
    let is_measure = |word: &str| [MEASURES, SUMMARY, SCORE, RANK].iter().any(|it| is_in(it, word));
    let is_neutral = |word: &str| is_in(JOINERS, word) || word.starts_with(char::is_numeric);
    let words = tokens(bare(header));
    let has_measure = words.iter().any(|word| is_measure(word) || is_in(PERHAPS_MEASURES, word))
        || header.contains(['%', '#', '€', '$']);
    let is_part = |word: &String| is_measure(word) || is_neutral(word) || is_in("p player", word);
    let may_be_name = matches!(&words[..], [word] if is_in(FIRST_NAMES, word));
    match (has_measure, words.iter().all(is_part) && !may_be_name) {
        (true, true) => Measure::Wholly,
        (true, false) => Measure::Partly,
        (false, _) => Measure::Not,
    }
}

/// The player in a header: `Ines` of `Ines`, `Ines's score` or `Punkte Ines`.
pub(super) fn player_in(header: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || "_-:()[]".contains(c);
    let inner = header.trim_matches(is_gap);
    let is_score = |word: &str| word.len() < 20 && is_in(SCORE, &word.to_lowercase());
    let before = inner.rsplit_once(is_gap).filter(|(_, word)| is_score(word)).map(|(name, _)| name);
    let after =
        || inner.split_once(is_gap).filter(|(word, _)| is_score(word)).map(|(_, name)| name);
    let Some(name) = before.or_else(after).map(|name| name.trim_matches(is_gap)) else {
        return header;
    };
    let name = ["'s", "’s"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
    let is_name = name.contains(char::is_alphabetic) && !is_in("final end", &name.to_lowercase());
    let is_seat = SideHeader::parse(name).is_some_and(|side| side.says_player || side.says_team);
    if is_name && !is_seat { name } else { header }
}
