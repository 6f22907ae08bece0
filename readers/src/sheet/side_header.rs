//! Headers that speak of one side of a match: `player1`, `P2_Score`, `red_1`, `3rd Place`, `loser`.

use super::words::{PLAYER, RANK, SCORE, bare, is_in, tokens};

/// Sides that go by a word. The first of each is its name.
const SIDES: [&str; 15] = [
    "black schwarz nero czarne czarny",
    "white weiss bianco białe biały",
    "red rot rosso czerwoni",
    "blue blau blu niebiescy",
    "green grün verde",
    "yellow gelb giallo",
    "home heim gospodarz",
    "away visitor visitors guest gast auswärts ospite gość",
    "left links",
    "right rechts",
    "north",
    "south",
    "east",
    "west",
    "challenger",
];
/// Each from 1 up.
const NUMBERS: &str = "one two three four five six seven eight";
const ORDINALS: [&str; 5] = [
    "first second third fourth fifth sixth seventh eighth",
    "erster zweiter dritter vierter fünfter sechster",
    "primo secondo terzo quarto quinto sesto",
    "pierwsze drugie trzecie czwarte piąte szóste",
    "gold silver bronze",
];
const WINNER: &str = "winner winners winning win wins won victor sieger siegerin gewinner gewonnen \
    vincitore vincitrice zwycięzca zwyciezca wygrany";
const LOSER: &str = "loser losers looser losing lose loses lost loss verlierer verliererin \
    perdente przegrany";
const TEAM: &str = "team side pair mannschaft squadra drużyna";
/// A place within a team.
const MEMBER: &str = "partner teammate mate offense offence attack attacker striker forward \
    defense defence defender goalie keeper front back sturm abwehr";
const FILLERS: &str = "who the of s is was final no nr up";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Number(u8),
    Letter(char),
    Word(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Winner,
    Loser,
}

/// What a header says. It has a mark, an outcome or both.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SideHeader {
    pub mark: Option<Mark>,
    pub outcome: Option<Outcome>,
    pub is_ordinal: bool,
    pub says_player: bool,
    pub says_team: bool,
    /// The mark is the team's own, as in `Team 1` but not in `Player 1 team`.
    pub marks_team: bool,
    pub says_score: bool,
    pub says_rank: bool,
    pub says_house: bool,
}

impl SideHeader {
    /// None if it marks no side, or has a word that is not known, as `Deck 1` has.
    pub(super) fn parse(header: &str) -> Option<Self> {
        Self::of(&tokens(header)).or_else(|| Self::of(&tokens(bare(header))))
    }

    fn of(words: &[String]) -> Option<Self> {
        let mut header = Self::default();
        let mut marks: Vec<(Mark, bool)> = Vec::new();
        let is_alone = words.len() == 1;
        for (index, word) in words.iter().map(String::as_str).enumerate() {
            let previous = index.checked_sub(1).map_or("", |index| &words[index]);
            let follows_team = is_in(TEAM, previous) || previous == "t";
            let position =
                |list: &str| list.split(' ').position(|it| it == word).map(|n| n as u8 + 1);
            let ordinal =
                ORDINALS.into_iter().find_map(position).or((word == "runner").then_some(2));
            let number = ordinal.or(position(NUMBERS)).or(word.parse().ok());
            let side = SIDES.into_iter().find(|names| is_in(names, word));
            if let Some(number) = number {
                header.is_ordinal |= ordinal.is_some();
                marks.push((Mark::Number(number), follows_team));
            } else if let Some(name) = side.and_then(|names| names.split(' ').next()) {
                marks.push((Mark::Word(name), follows_team));
            } else if let [letter @ b'a'..=b'f'] = word.as_bytes() {
                marks.push((Mark::Letter(char::from(*letter)), follows_team));
            } else if is_in("st nd rd th", word) && previous.starts_with(char::is_numeric) {
                header.is_ordinal = true;
            } else if is_in(WINNER, word) || word == "w" && !is_alone {
                header.outcome = Some(Outcome::Winner);
            } else if is_in(LOSER, word) || word == "l" && !is_alone {
                header.outcome = Some(Outcome::Loser);
            } else if is_in(SCORE, word)
                || is_in("total games sets", word)
                || (index, word) == (0, "s")
            {
                header.says_score = true;
            } else if is_in(PLAYER, word) || is_in(MEMBER, word) || is_in("p pl", word) {
                header.says_player = true;
            } else if is_in(TEAM, word) || word == "t" {
                header.says_team = true;
            } else if is_in(RANK, word) {
                header.says_rank = true;
            } else if is_in("house haus", word) {
                header.says_house = true;
            } else if !is_in(FILLERS, word) {
                return None;
            }
        }
        let of_team = marks.iter().find(|(_, follows_team)| *follows_team);
        let by_word = marks.iter().find(|(mark, _)| matches!(mark, Mark::Word(_)));
        header.mark = of_team.or(by_word).or(marks.first()).map(|(mark, _)| *mark);
        header.marks_team = of_team.is_some() || header.says_team && by_word.is_some();
        (header.mark.is_some() || header.outcome.is_some()).then_some(header)
    }
}
