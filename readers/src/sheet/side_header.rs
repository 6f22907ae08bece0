//! Headers that speak of one side of a match: `player1`, `P2_Score`, `red_1`, `3rd Place`, `loser`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::{PLAYER, RANK, SCORE, bare, tokens};

/// Sides that go by a word. The first of each is its name.
const SIDES: [&str; 19] = [
    "black schwarz nero czarne czarny",
    "white weiss bianco białe biały",
    "red rot rosso czerwoni",
    "blue blau blu niebiescy",
    "green grün verde",
    "yellow gelb giallo",
    "orange",
    "purple lila",
    "brown braun",
    "grey gray grau",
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

/// What one word of a header says.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Word {
    Mark(Mark),
    Ordinal(u8),
    Outcome(Outcome),
    Score,
    Player,
    Team,
    Rank,
    House,
    Filler,
}

static WORDS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    let lists = [
        (WINNER, Word::Outcome(Outcome::Winner)),
        (LOSER, Word::Outcome(Outcome::Loser)),
        (SCORE, Word::Score),
        ("total games sets", Word::Score),
        (PLAYER, Word::Player),
        (MEMBER, Word::Player),
        ("p pl", Word::Player),
        (TEAM, Word::Team),
        ("t", Word::Team),
        (RANK, Word::Rank),
        ("house haus", Word::House),
        ("runner", Word::Ordinal(2)),
        (FILLERS, Word::Filler),
    ];
    let sides = SIDES
        .map(|names| (names, Word::Mark(Mark::Word(names.split(' ').next().unwrap_or(names)))));
    let lists = lists.into_iter().chain(sides);
    let mut words: HashMap<_, _> =
        lists.flat_map(|(list, word)| list.split(' ').map(move |it| (it, word))).collect();
    words.extend(NUMBERS.split(' ').zip((1..).map(|number| Word::Mark(Mark::Number(number)))));
    words.extend(ORDINALS.iter().flat_map(|list| list.split(' ').zip((1..).map(Word::Ordinal))));
    words
});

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
    /// It has a number and a letter, of which either may be the team's, as `Player1_A` has.
    pub has_rival_mark: bool,
    pub says_score: bool,
    pub says_rank: bool,
    pub says_house: bool,
}

impl SideHeader {
    /// None if it marks no side, or has a word that is not known, as `Deck 1` has.
    pub(super) fn parse(header: &str) -> Option<Self> {
        let without_hint = || Some(bare(header)).filter(|bare| bare.len() < header.len());
        Self::of(&tokens(header)).or_else(|| Self::of(&tokens(without_hint()?)))
    }

    fn of(words: &[String]) -> Option<Self> {
        let mut header = Self::default();
        let mut marks: Vec<(Mark, bool)> = Vec::new();
        let mut previous = None;
        for text in words.iter().map(String::as_str) {
            let word = match (text, text.as_bytes(), previous) {
                ("st" | "nd" | "rd" | "th", _, Some(Word::Mark(Mark::Number(_)))) => {
                    header.is_ordinal = true;
                    Word::Filler
                }
                ("w", ..) if words.len() > 1 => Word::Outcome(Outcome::Winner),
                ("l", ..) if words.len() > 1 => Word::Outcome(Outcome::Loser),
                ("s", _, None) => Word::Score,
                (_, [letter @ b'a'..=b'f'], _) => Word::Mark(Mark::Letter(char::from(*letter))),
                _ => text
                    .parse()
                    .map(Mark::Number)
                    .map(Word::Mark)
                    .ok()
                    .or(WORDS.get(text).copied())?,
            };
            let follows_team = previous.replace(word) == Some(Word::Team);
            match word {
                Word::Mark(mark) => marks.push((mark, follows_team)),
                Word::Ordinal(number) => {
                    header.is_ordinal = true;
                    marks.push((Mark::Number(number), follows_team));
                }
                Word::Outcome(outcome) => header.outcome = Some(outcome),
                Word::Score => header.says_score = true,
                Word::Player => header.says_player = true,
                Word::Team => header.says_team = true,
                Word::Rank => header.says_rank = true,
                Word::House => header.says_house = true,
                Word::Filler => {}
            }
        }
        let of_team = marks.iter().find(|(_, follows_team)| *follows_team);
        let by_word = marks.iter().find(|(mark, _)| matches!(mark, Mark::Word(_)));
        header.mark = of_team.or(by_word).or(marks.first()).map(|(mark, _)| *mark);
        header.has_rival_mark = marks.len() > 1 && of_team.or(by_word).is_none();
        header.marks_team = of_team.is_some() || header.says_team && by_word.is_some();
        (header.mark.is_some() || header.outcome.is_some()).then_some(header)
    }
}
