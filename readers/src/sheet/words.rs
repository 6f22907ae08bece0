//! Words that sheets use in headers and cells. In a header they are only hints for a proposal,
//! which decides nothing, so a word that is missing here costs at most a change in a menu.

use std::collections::HashMap;
use std::sync::LazyLock;

use duelbook_domain::names;

/// What words speak of, as a set of these bits.
pub(super) type Topics = u32;

pub(super) const DATE: Topics = 1;
pub(super) const GAME: Topics = 1 << 1;
/// What tells one day's matches apart.
pub(super) const TABLE: Topics = 1 << 2;
pub(super) const PLAYER: Topics = 1 << 3;
pub(super) const OPPONENT: Topics = 1 << 4;
pub(super) const TEAM: Topics = 1 << 5;
pub(super) const HOUSE: Topics = 1 << 6;
pub(super) const SCORE: Topics = 1 << 7;
pub(super) const TOTAL: Topics = 1 << 8;
pub(super) const RANK: Topics = 1 << 9;
pub(super) const ORDINAL: Topics = 1 << 10;
pub(super) const WINNER: Topics = 1 << 11;
pub(super) const LOSER: Topics = 1 << 12;
pub(super) const DRAW: Topics = 1 << 13;
pub(super) const RESULT: Topics = 1 << 14;
pub(super) const BLACK: Topics = 1 << 15;
pub(super) const WHITE: Topics = 1 << 16;
pub(super) const SIDE: Topics = BLACK | WHITE | 1 << 17;
/// What is noted beside a result.
pub(super) const ASIDE: Topics = 1 << 18;

/// Scores' words are part of how a header gives a player's name, on which stored keys depend.
const SCORES: &str = "score scores scored points point pts pt vp vps goals punkte tore punktzahl \
    siegpunkte punti punteggio punkty pkt wynik";

/// The words of each topic, in the order of the bits.
const TOPICS: [&str; 19] = [
    "date datum data fecha day when timestamp",
    "game boardgame title spiel titel gioco titolo gra tytuł jeu juego jogo spel hra joc spil \
     spill peli játék igra oyun игра гра",
    "match table round id no nr num number code board heat session tisch runde partie tavolo \
     turno partita stół runda partida ronda manche",
    "player players name names seat p who person participants spieler spielerin teilnehmer \
     giocatore giocatori nome gracz gracze imię joueur joueurs nom jugador jugadores nombre \
     jogador speler naam spelare partner attack offense defence defense participant zawodnik",
    "opponent opponents opp against their gegner avversario przeciwnik adversaire rival",
    "team teams side mannschaft squadra drużyna équipe equipo",
    "house haus casa casata dom",
    "puntos puntuación pontos punten poäng buts goles gol",
    "total totals subtotal sum final summe gesamt totale totales totaal suma razem",
    "rank place placed placing placement position pos finish platz rang platzierung posto \
     posizione miejsce classement puesto posición plaats lokata pozycja classifica",
    "first second third fourth fifth sixth runner gold silver bronze st nd rd th erster zweiter \
     dritter vierter primo secondo terzo quarto",
    "winner winners winning win won victor victory sieger siegerin gewinner sieg gewonnen \
     vincitore vincitrice zwycięzca wygrany gagnant vainqueur ganador vencedor winnaar \
     vittoria wygrana",
    "loser losers losing lose loses lost loss last verlierer perdente przegrany perdant perdedor \
     verliezer",
    "draw drawn tie tied unentschieden remis pareggio patta jigo nul empate tablas remise remíza \
     döntetlen tasapeli oavgjort uafgjort uavgjort ничья berabere gelijkspel",
    "result outcome ergebnis resultat résultat risultato resultado uitslag set satz",
    "black schwarz nero czarne czarny noirs negras zwart",
    "white weiss bianco białe biały blancs blancas wit",
    "red blue green yellow orange home away guest heim gast rot blau rouge bleu rosso blu rojo",
    "length duration time minutes min mins week month year season turns rounds moves hands games \
     plays wins losses count bgg rating elo weight fun handicap komi margin diff bonus penalty \
     bid average avg mean median cumulative running start starting starter started order dealer \
     host by referee mvp location venue where notes note comment comments email expansion dauer \
     zeit uhrzeit minuten woche jahr saison schnitt durchschnitt siege geber ort notizen \
     bemerkung kommentar durata luogo czas uwagi średnia durée lieu duración kills",
];

static TOPIC_OF: LazyLock<HashMap<&str, Topics>> = LazyLock::new(|| {
    let lists = TOPICS.into_iter().zip((0..).map(|bit| 1 << bit)).chain([(SCORES, SCORE)]);
    lists.flat_map(|(list, topic)| list.split(' ').map(move |word| (word, topic))).collect()
});

fn topic(word: &str) -> Topics {
    TOPIC_OF.get(word).copied().unwrap_or(0)
}

/// What the known words of a text speak of.
pub(super) fn topics(text: &str) -> Topics {
    tokens(text).iter().fold(0, |all, word| all | topic(word))
}

/// Whether the text speaks of some of these topics, and has no other words than marks.
pub(super) fn says_only(text: &str, topics: Topics) -> bool {
    let (words, is_on_topic) = (tokens(bare(text)), |word: &String| topic(word) & topics != 0);
    let fits = |word: &String| is_on_topic(word) || is_mark(word) || word.len() <= 2;
    words.iter().any(is_on_topic) && words.iter().all(fits)
}

/// Whether the word only tells one seat from another, as those in `Player 2` and `Team B` do.
pub(super) fn is_mark(word: &str) -> bool {
    word.starts_with(char::is_numeric) || is_in("a b c d e f st nd rd th one two three four", word)
}

/// Whether a header over numbers reads like something other than a player's name.
pub(super) fn is_no_name(header: &str) -> bool {
    // People are called White, Gold and Tore, and an initial may follow a name.
    let is_telling =
        |it: &String| topic(it) & !(SIDE | ORDINAL) != 0 && !is_in("p tore dom min", it);
    let name = player_in(header);
    let is_figure = name.is_ascii() && !name.contains(char::is_alphabetic);
    let has_sign = name.contains(['%', '#', '€', '$', '?']) || name.ends_with("min)");
    is_figure || has_sign || is_summary_label(name) || tokens(name).iter().any(is_telling)
}

/// For each list of words, those that no other list has: `red` and `blue` of `red 1` and `blue 1`.
pub(super) fn tags(lists: &[Vec<String>]) -> Vec<Vec<String>> {
    let is_unique = |word: &&String| lists.iter().filter(|list| list.contains(word)).count() == 1;
    lists.iter().map(|list| list.iter().filter(is_unique).cloned().collect()).collect()
}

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
    let is_one_word = topic(&composed.to_lowercase()) != 0;
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in composed.chars() {
        let starts_word = !is_one_word && previous.is_lowercase() && letter.is_uppercase();
        if starts_word || previous.is_numeric() != letter.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        previous = letter;
    }
    key(&spaced).split_whitespace().map(String::from).collect()
}

/// Less a unit or a hint that follows: "Date (dd/mm)".
pub(super) fn bare(header: &str) -> &str {
    header.split(['(', '[']).next().unwrap_or(header)
}

/// `Average`, `Games won` or `April total`, but not `Total War`.
pub(super) fn is_summary_label(cell: &str) -> bool {
    const LAST: &str = "total totals subtotal average avg summe gesamt totale totaal razem";
    const WHOLE: &str = "sum mean median wins losses suma schnitt durchschnitt mittelwert siege \
        średnia moyenne somme promedio gemiddelde gesamtpunkte gesamtsumme zwischensumme tagessumme \
        gameswon gamesplayed highscore highestscore bestscore lowscore lowestscore winrate";
    const OF_WHAT: &str = "all overall so far games wins";
    if cell.len() > 40 || !cell.starts_with(char::is_alphabetic) {
        return false;
    }
    let words = tokens(cell);
    let is_of_what = |word: &String| is_in(SCORES, word) || is_in(OF_WHAT, word);
    words.iter().rfind(|word| !is_of_what(word)).is_some_and(|word| is_in(LAST, word))
        || is_in(WHOLE, &words.concat())
}

/// Whether the cell says "Total", and no more.
pub(super) fn is_total(cell: &str) -> bool {
    cell.len() < 12 && is_in("total totals subtotal summe gesamt totale razem", &key(cell))
}

pub(super) fn is_draw(cell: &str) -> bool {
    cell.len() < 20 && topic(&key(cell)) == DRAW
}

/// A draw, also as it is cut short or might be a name, in a column of wins and losses.
pub(super) fn is_drawn_flag(cell: &str) -> bool {
    let is_short = is_in("d D t T ½ 1/2 = drew Drew remi Remi", cell);
    is_draw(cell) || is_short || cell.replace(',', ".").parse() == Ok(0.5)
}

/// The player in a header: `Ines` of `Ines`, `Ines's score` or `Punkte Ines`.
pub(super) fn player_in(header: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || "_-:()[]".contains(c);
    let inner = header.trim_matches(is_gap);
    let is_score = |word: &str| word.len() < 20 && is_in(SCORES, &word.to_lowercase());
    let before = inner.rsplit_once(is_gap).filter(|(_, word)| is_score(word)).map(|(name, _)| name);
    let after =
        || inner.split_once(is_gap).filter(|(word, _)| is_score(word)).map(|(_, name)| name);
    let Some(name) = before.or_else(after).map(|name| name.trim_matches(is_gap)) else {
        return header;
    };
    let name = ["'s", "’s"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
    let is_name = name.contains(char::is_alphabetic) && !is_in("final end", &name.to_lowercase());
    let is_seat = name.len() > 1 && says_only(name, PLAYER | TEAM);
    if is_name && !is_seat { name } else { header }
}
