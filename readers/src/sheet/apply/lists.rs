//! Several names, teams or scores in one cell.

use crate::numbers::Number;
use crate::text::trim;

/// No list of one table's players is longer.
pub(in crate::sheet) const MOST_BYTES: usize = 4_000;

const JOINERS: [&str; 8] = ["&", "+", "/", " and ", " And ", " AND ", " und ", " UND "];
const DIVIDERS: [&str; 4] = [",", "\n", ";", "|"];
/// What may part two names, or stand within one: "Lind, Ann", "Ortega y Gasset".
pub(in crate::sheet) const UNSURE: [&str; 15] = [
    ",", "\n", "、", " - ", " – ", " i ", " e ", " y ", " a ", " et ", " en ", " og ", " och ",
    " ja ", " и ",
];
const VERSUS: [&str; 9] =
    [" vs. ", " vs ", " Vs. ", " Vs ", " VS ", " VS. ", " v ", " gegen ", " - "];

fn split<'c>(cell: &'c str, separators: &[&str]) -> Vec<&'c str> {
    let mut parts = vec![cell];
    // A longer cell stays whole, and is then refused as a name.
    for separator in separators.iter().filter(|it| cell.len() <= MOST_BYTES && cell.contains(**it))
    {
        parts = parts.into_iter().flat_map(|part| part.split(separator)).collect();
    }
    parts.into_iter().map(trim).filter(|part| !is_nobody(part)).collect()
}

/// What fills the cell of a seat that was empty.
pub(in crate::sheet) fn is_nobody(cell: &str) -> bool {
    const WORDS: [&str; 9] = ["n/a", "none", "null", "nobody", "bye", "0", "--", "?", "tbd"];
    super::is_blank(cell) || WORDS.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

/// The names in a cell. Only `at_commas` does what is [`UNSURE`] part them.
pub(in crate::sheet) fn names(cell: &str, at_commas: bool) -> Vec<&str> {
    let unsure = &UNSURE[..if at_commas { UNSURE.len() } else { 0 }];
    let parts = split(cell, &[";", "|"]).into_iter().flat_map(|part| split(part, unsure));
    // As in "Ann, Ben, and Cy".
    let parts = parts.map(|part| part.strip_prefix("and ").unwrap_or(part));
    parts.flat_map(|part| split(part, &JOINERS)).collect()
}

#[derive(Debug)]
pub(in crate::sheet) struct ListedSide<'c> {
    pub names: Vec<&'c str>,
    pub score: Option<&'c str>,
}

/// The sides in `Ann, Ben & Cy`, `Ann+Ben vs Cy+Di`, `Ann+Ben, Cy+Di` or `Ann (12), Ben (9)`.
pub(in crate::sheet) fn sides(cell: &str) -> Vec<ListedSide<'_>> {
    let (opposed, divided) = (split(cell, &VERSUS), split(cell, &DIVIDERS));
    let parts = if opposed.len() > 1 {
        opposed
    } else if divided.len() > 1 && divided.iter().all(|part| split(part, &JOINERS).len() > 1) {
        divided
    } else {
        names(cell, true)
    };
    let scored = parts.iter().map(|part| {
        // "Player 1, Player 2" and "R2, C3" are names.
        let (name, score) =
            name_and_score(part).filter(|(name, _)| !name.eq_ignore_ascii_case("player"))?;
        let is_apart = !part[name.len()..].starts_with(char::is_numeric);
        (is_apart && !name.is_empty())
            .then(|| ListedSide { names: names(name, true), score: Some(score) })
    });
    let plain = || parts.iter().map(|part| ListedSide { names: names(part, true), score: None });
    scored.collect::<Option<_>>().unwrap_or_else(|| plain().collect())
}

/// The items of a cell of scores: `81`, `Ines81` or `Ines: 81` each.
pub(in crate::sheet) fn score_items(cell: &str) -> Vec<&str> {
    if let Some(line) = score_line(cell) {
        return line;
    }
    // Where another sign parts the items, a comma is a decimal mark.
    let separator =
        [";", "|", "\n", ", ", "+", "/", ",", " "].into_iter().find(|it| cell.contains(it));
    let items = cell.split(separator.unwrap_or("\n")).take(100);
    items.map(trim).filter(|item| !item.is_empty()).collect()
}

/// Takes the number off the end of `Ines 81`, `Ines: -3` or `Ines (81)`. The name may be empty.
pub(in crate::sheet) fn name_and_score(item: &str) -> Option<(&str, &str)> {
    let item = item.trim_end_matches([')', ']', ' ']);
    let mut name = item.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    // In "Ines-81" the dash only parts the two.
    if let Some(before) =
        name.strip_suffix(['-', '−']).filter(|it| !it.ends_with(char::is_alphanumeric))
    {
        name = before;
    }
    let score = &item[name.len()..];
    Number::parse(score)?;
    Some((name.trim_end_matches([' ', ':', '=', '(', '[', '-', '–']), score))
}

/// The scores in `10:7`, `3-2-1` or `½-½`.
pub(in crate::sheet) fn score_line(cell: &str) -> Option<Vec<&str>> {
    let score = |part| match trim(part) {
        "½" | "1/2" => Some("0.5"),
        part => Number::parse(part).map(|_| part),
    };
    let separator =
        [':', '-', '–'].into_iter().find(|it| cell.len() <= 200 && cell.contains(*it))?;
    cell.split(separator).map(score).collect()
}

/// The sets in `6:4 3:6 7:5` or `7-6(4), 6-2`, each with the two sides' scores.
pub(in crate::sheet) fn sets(cell: &str) -> Option<Vec<[f64; 2]>> {
    let set = |text: &str| match score_line(text.split('(').next()?)?[..] {
        [one, other] => Some([one.parse().ok()?, other.parse().ok()?]),
        _ => None,
    };
    let texts =
        cell.split([' ', ',', ';', '/']).filter(|it| !it.is_empty() && !it.starts_with('('));
    texts.take(100).map(set).collect()
}
