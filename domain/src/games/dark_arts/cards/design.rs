use std::collections::BTreeSet;

use duelbook_messages::{Message, msg, named};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

use super::effect::{Effect, Script};
use super::{notation, wording};
use crate::House;

/// One card design of Defence Against the Dark Arts.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[schema(as = DarkArtsCard)]
pub struct Design {
    /// The card's name in moves and states.
    pub id: String,
    #[schema(value_type = String)]
    pub name: Message,
    pub group: Group,
    #[serde(rename = "type")]
    pub kind: CardType,
    /// In influence. Null for starters and hexes, which are not for sale.
    #[schema(required)]
    pub cost: Option<u32>,
    #[schema(required)]
    pub house: Option<House>,
    /// How many are in the box. For Hogwarts cards and hexes only the totals are confirmed.
    pub copies: u32,
    /// What the card does, in Duelbook's words and not the printed ones.
    #[schema(value_type = String)]
    pub effect: Message,
    /// What it does for a player of its house, or with an ally of that house in play.
    #[schema(required, value_type = Option<String>)]
    pub house_effect: Option<Message>,
    /// What it does when an effect discards it.
    #[schema(required, value_type = Option<String>)]
    pub on_discard: Option<Message>,
    #[serde(skip)]
    pub(super) script: Script,
}

/// Where a card starts the game: in a player's deck, the Library, the Hogwarts deck or the hex deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DarkArtsCardGroup)]
pub enum Group {
    Starter,
    Library,
    Hogwarts,
    Hex,
}

/// The type that is printed on a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = DarkArtsCardType)]
pub enum CardType {
    Spell,
    Item,
    Ally,
    Hex,
}

/// A line of the card file.
#[derive(Deserialize)]
struct Row {
    id: String,
    group: Group,
    #[serde(rename = "type")]
    kind: CardType,
    cost: Option<u32>,
    house: Option<House>,
    copies: u32,
    effect: String,
    house_effect: String,
    on_discard: String,
}

/// Reads a card file into designs, in order of id.
pub(super) fn read(file: &str) -> Result<Vec<Design>, String> {
    let mut reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(file.as_bytes());
    let mut designs = Vec::new();
    for row in reader.deserialize::<Row>() {
        let row = row.map_err(|cause| cause.to_string())?;
        let id = row.id.clone();
        designs.push(row.design().map_err(|cause| format!("{id}: {cause}"))?);
    }
    designs.sort_by(|a, b| a.id.cmp(&b.id));
    match designs.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => Err(format!("{}: listed twice", pair[0].id)),
        None => Ok(designs),
    }
}

impl Row {
    fn design(self) -> Result<Design, String> {
        let script = notation::script(&self.effect, &self.house_effect, &self.on_discard)?;
        self.check(&script)?;
        let Self { id, group, kind, cost, house, copies, .. } = self;
        let name = named("dark-arts-card", &id);
        let words = |steps: &[Effect]| (!steps.is_empty()).then(|| wording::sentences(steps));
        let effect = wording::sentences(&script.effect);
        let house_effect = words(&script.house_line).map(|effect| {
            if script.instead { msg!("dark-arts-effect-instead", effect) } else { effect }
        });
        let on_discard = words(&script.on_discard);
        Ok(Design {
            id,
            name,
            group,
            kind,
            cost,
            house,
            copies,
            effect,
            house_effect,
            on_discard,
            script,
        })
    }

    fn check(&self, script: &Script) -> Result<(), &'static str> {
        let is_sold = matches!(self.group, Group::Library | Group::Hogwarts);
        // Anything more could discard the card again, and so never end.
        let goes_further =
            |step: &Effect| !matches!(step, Effect::Gain(..) | Effect::Draw(_) | Effect::If { .. });
        if is_sold != self.cost.is_some() {
            Err("Hogwarts cards and Books have a cost, and no others do")
        } else if (self.group == Group::Hex) != (self.kind == CardType::Hex) {
            Err("the hex deck holds all the hexes and nothing else")
        } else if self.house.is_none() && !script.house_line.is_empty() {
            Err("a house line needs a house")
        } else if script.on_discard.iter().any(|step| step.holds(&goes_further)) {
            Err("`on_discard` may only gain and draw")
        } else if script.holds(has_like_branches) {
            Err("two branches would be chosen by the same word")
        } else {
            Ok(())
        }
    }
}

fn has_like_branches(step: &Effect) -> bool {
    let Effect::One(branches) = step else { return false };
    let options = branches.iter().filter_map(|branch| branch.first()).map(Effect::option);
    options.collect::<BTreeSet<_>>().len() < branches.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("cards.csv");

    #[test]
    fn the_card_file_holds_the_box() {
        let designs = read(FILE).unwrap();
        let copies = |group| -> u32 {
            designs.iter().filter(|design| design.group == group).map(|design| design.copies).sum()
        };
        assert_eq!(designs.len(), 92);
        let groups = [Group::Hogwarts, Group::Library, Group::Hex, Group::Starter];
        assert_eq!(groups.map(copies), [121, 8, 31, 24]);
    }

    #[test]
    fn the_catalogue_names_each_card_as_the_file_does() {
        duelbook_catalogue::install();
        for row in FILE.lines().filter(|line| !line.starts_with('#')).skip(1) {
            let cells = Vec::from_iter(row.split(','));
            assert_eq!(named("dark-arts-card", cells[0]).to_string(), cells[1]);
        }
    }

    #[test]
    fn the_order_of_the_rows_does_not_matter() {
        let mut lines: Vec<_> = FILE.lines().filter(|line| !line.starts_with('#')).collect();
        lines[1..].reverse();
        assert_eq!(read(&lines.join("\n")), read(FILE));
    }

    #[test]
    fn a_bad_row_is_named_with_its_fault() {
        for (row, fault) in [
            ("x,X,hogwarts,spell,2,,1,B1,,,", "x: `B1` is not an effect"),
            ("x,X,hogwarts,spell,2,,1,may(A1,,,", "x: `may(A1` is not an effect"),
            ("x,X,hogwarts,spell,2,,1,A1;,,,", "x: `` is not an effect"),
            ("x,X,hogwarts,spell,2,,1,recover(owl),,,", "x: `owl` has no meaning"),
            ("x,X,hogwarts,spell,2,,1,banish(library),,,", "x: nothing is banished"),
            ("x,X,hogwarts,spell,,,1,A1,,,", "x: Hogwarts cards and Books have a cost"),
            ("x,X,hogwarts,hex,2,,1,A1,,,", "x: the hex deck"),
            ("x,X,hogwarts,spell,2,,1,A1,A1,,", "x: a house line"),
            ("x,X,hogwarts,spell,2,,1,A1,,discard(any),", "x: `on_discard`"),
            ("x,X,hogwarts,spell,2,,1,one(A1 | A2),,,", "x: two branches"),
            ("wand,X,starter,item,,,1,A1,,,", "wand: listed twice"),
        ] {
            let refusal = read(&format!("{FILE}{row}")).unwrap_err();
            assert!(refusal.starts_with(fault), "{row}: {refusal}");
        }
    }
}
