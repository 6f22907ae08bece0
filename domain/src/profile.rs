use std::ops::RangeInclusive;

use duelbook_messages::{Message, named};
use serde::Serialize;
use utoipa::ToSchema;

use crate::games::OTHER;

/// What is true of a game before anyone sits down.
#[derive(Debug)]
pub struct Profile {
    /// The `game` tag on the wire.
    pub id: &'static str,
    /// In English, for the spec and for exports. People are shown its [`name`](Self::name).
    pub title: &'static str,
    /// An imported title that holds one of these, in any letter case, is this game.
    pub known_as: &'static [&'static str],
    pub bgg_ids: &'static [u64],
    /// Raise this when a change would judge a stored log differently, and keep the earlier
    /// behaviour for a lower [`Terms::rules_version`](crate::Terms::rules_version).
    pub rules_version: u32,
    pub seats: RangeInclusive<usize>,
    pub sides: RangeInclusive<usize>,
    pub house_cup: HouseCup,
    pub settings: &'static [Setting],
    pub figures: &'static [FigureKind],
}

impl Profile {
    /// The game's title in the reader's language.
    pub fn name(&self) -> Message {
        named("game-title", self.id)
    }

    /// The heading of a figure. None for one that the game no longer counts.
    pub fn figure_label(&self, name: &str) -> Option<Message> {
        match self.id {
            OTHER => Some(Message::verbatim(name)),
            _ => self.figures.iter().find(|kind| kind.name == name).map(FigureKind::label),
        }
    }

    /// The settings that bear on the score, and whose defaults are only stand-ins.
    pub fn box_numbers(&self) -> impl Iterator<Item = &'static str> + use<> {
        let settings = self.settings.iter();
        settings.filter(|it| it.scores && it.source == Source::Assumed).map(|it| it.name)
    }
}

/// What a game's results give to the house cup.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HouseCup {
    /// Each side is a different house, and its score is house points.
    Points,
    /// A side may play under a house, which takes the win or the loss.
    Duels,
    Nothing,
}

/// One field of a game's `Rules`.
#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    /// Where the default comes from.
    pub source: Source,
    /// Whether it bears on the end score, and so is applied by a rescore.
    pub scores: bool,
}

impl Setting {
    pub fn description(&self) -> Message {
        named("setting-description", self.name)
    }
}

/// How sure a rule or a number is: `printed` in a rulebook or on the cards, `reported` by a
/// published review or summary, `assumed` as a placeholder, or entered by the `club`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Printed,
    Reported,
    Assumed,
    Club,
}

/// A kind of [`Figure`](crate::Figure) that a game gives to its players' statistics.
#[derive(Debug)]
pub struct FigureKind {
    pub name: &'static str,
}

impl FigureKind {
    /// A heading for a player's statistics.
    pub fn label(&self) -> Message {
        named("figure-label", self.name)
    }
}
