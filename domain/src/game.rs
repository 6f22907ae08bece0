use std::collections::BTreeSet;
use std::fmt::Debug;

use duelbook_messages::{Message, msg};
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::VariantNames;
use utoipa::ToSchema;

use crate::{Ending, House, Line, PlayError, Profile};

/// A place at the table, counted from 0.
pub type Seat = usize;

/// The rules of one game. Replay, batches, undo, ranking and `game_over` are written once, over
/// this trait, in [`Log`](crate::Log) and [`Record`](crate::Record).
pub trait Game: Sized + 'static {
    const PROFILE: Profile;

    /// Who sits where, and what was agreed before the first move.
    type Setup: Part;
    /// Every setting, each with a default (`#[serde(default)]`).
    type Rules: Part + Default;
    /// Free text goes in a field named `note`, and nowhere else: anonymising a player looks there.
    type Move: Part;
    /// The counts at the end of a game, from which the score follows.
    type Sheet: Part;
    /// All that the next move is judged by. It is stored after every write, so it must not grow
    /// with the log, and a field that is added later needs a default.
    type Position: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// The position as clients see it, with the score so far and what is awaited from whom.
    type State: Part;
    /// The summary of a finished round.
    type Round: Part;
    type Violation: Code;
    type Warning: Code;

    /// The set-up of a play that gives none, if everything in it has a default.
    fn default_setup() -> Option<Self::Setup>;

    /// The sides that this set-up seats, or the sentence that says why it cannot be played.
    fn teams(setup: &Self::Setup) -> Result<Vec<Team>, Message>;

    /// For a game that is played in houses: their usual sizes at a table of so many, largest first.
    /// Tournaments and seatings deal houses by it.
    fn usual_split(_seats: usize) -> Option<&'static [usize]> {
        None
    }

    /// The set-up of a table whose seats were dealt these houses.
    fn setup_for_houses(_houses: &[House]) -> Option<Self::Setup> {
        None
    }

    /// Refuses settings that no game could be played by.
    fn check_rules(rules: &Self::Rules) -> Result<(), Message>;

    /// What is unusual about a valid set-up.
    fn setup_warnings(_terms: &Terms<Self>) -> Vec<(Self::Warning, Message)> {
        Vec::new()
    }

    /// Whether a setting can bear on a game with this set-up.
    fn setting_applies(_name: &str, _setup: &Self::Setup) -> bool {
        true
    }

    fn start(terms: &Terms<Self>) -> Self::Position;

    /// Whether a stored position is safe to play on under these terms. One from an import was
    /// written elsewhere, and may have another number of seats than its set-up.
    fn can_resume(_terms: &Terms<Self>, _position: &Self::Position) -> bool {
        true
    }

    /// Makes one move of an unfinished game. After a refusal the position and the report are
    /// thrown away, so they may be left half-changed.
    fn play(
        terms: &Terms<Self>,
        position: &mut Self::Position,
        next: &Self::Move,
        report: &mut Report<Self>,
    ) -> Result<(), Refusal<Self::Violation>>;

    /// The end score as far as it is known, once the game is over.
    fn ending(terms: &Terms<Self>, position: &Self::Position) -> Option<Ending>;

    /// What a side with these lines is ranked by: more is better, and the first number that differs
    /// decides.
    fn merit(_terms: &Terms<Self>, lines: &[Line]) -> Vec<i64> {
        vec![lines.iter().map(|line| line.points).sum()]
    }

    /// The state without sentences. It is stored once the game is over.
    fn state(terms: &Terms<Self>, position: &Self::Position) -> Self::State;

    /// For a game whose state has prompts or labels: the state with them. It is worked out again
    /// whenever a match is shown, in the reader's language.
    const WORDED_STATE: Option<StateOf<Self>> = None;

    fn score_sheet(terms: &Terms<Self>, sheet: &Self::Sheet) -> Result<Ending, PlayError>;

    /// What is known of a game whose checked sheet waits for numbers. A game with
    /// [box numbers](Profile::box_numbers) must give it.
    fn sheet_state(_terms: &Terms<Self>, _sheet: &Self::Sheet) -> Option<Self::State> {
        None
    }

    /// What is unusual about a sheet that [`Self::score_sheet`] has accepted.
    fn sheet_warnings(_terms: &Terms<Self>, _sheet: &Self::Sheet) -> Vec<(Self::Warning, Message)> {
        Vec::new()
    }

    /// A move in words, such as "Ann wins the round".
    fn label(made: &Self::Move, name: SeatNames) -> Message;
}

/// A function that gives the state at a position.
pub type StateOf<G> = fn(&Terms<G>, &<G as Game>::Position) -> <G as Game>::State;

/// What to call the player in each seat.
pub type SeatNames<'n> = &'n dyn Fn(Seat) -> String;

/// A type that is sent, stored and described in the spec.
pub trait Part: Clone + Debug + PartialEq + Serialize + DeserializeOwned + ToSchema {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + ToSchema> Part for T {}

/// A closed list of snake_case codes: derive `IntoStaticStr` and `VariantNames`.
pub trait Code: Copy + Debug + PartialEq + Into<&'static str> + VariantNames {}
impl<T: Copy + Debug + PartialEq + Into<&'static str> + VariantNames> Code for T {}

/// The seats that win or lose together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Team {
    pub name: String,
    /// In rising order.
    pub seats: Vec<Seat>,
    pub house: Option<House>,
}

/// A set-up and settings that have been checked, and hold for a whole game.
#[derive(Debug)]
pub struct Terms<G: Game> {
    setup: G::Setup,
    rules: G::Rules,
    teams: Vec<Team>,
    set_by_club: BTreeSet<String>,
    unknown: Vec<&'static str>,
    rules_version: u32,
}

impl<G: Game> Terms<G> {
    /// `set_by_club` names the settings in `rules` that are the club's own and no default of ours.
    pub fn new(
        setup: G::Setup,
        rules: G::Rules,
        set_by_club: BTreeSet<String>,
    ) -> Result<Self, PlayError> {
        let teams = G::teams(&setup).map_err(PlayError::InvalidSetup)?;
        G::check_rules(&rules).map_err(PlayError::InvalidRules)?;
        let rules_version = G::PROFILE.rules_version;
        Ok(Self { setup, rules, teams, set_by_club, unknown: Vec::new(), rules_version })
    }

    /// The same terms, with nothing standing in for these settings.
    pub fn without(self, unknown: Vec<&'static str>) -> Self {
        Self { unknown, ..self }
    }

    /// The same terms, for a game that began under an earlier version of the rules.
    pub fn under_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// Read a box number only where [`Self::knows`] it: otherwise its field holds a stand-in that
    /// nobody chose.
    pub fn rules(&self) -> &G::Rules {
        &self.rules
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    pub fn is_set_by_club(&self, setting: &str) -> bool {
        self.set_by_club.contains(setting)
    }

    /// Whether the setting was given, or has a default that may be used.
    pub fn knows(&self, setting: &str) -> bool {
        !self.unknown.contains(&setting)
    }

    /// Takes each box number with whether it may bear on a score, and gives those that do and are
    /// unknown, sorted by name. This is an ending's [`needs`](Ending::needs).
    pub fn needs<const N: usize>(&self, bearing: [(&str, bool); N]) -> Vec<String> {
        let needed = bearing.into_iter().filter(|&(name, bears)| bears && !self.knows(name));
        sorted(needed.map(|(name, _)| name))
    }

    /// The stand-ins that the end score rests on, sorted by name.
    pub fn assumed(&self) -> Vec<String> {
        let stands_in = |name: &&str| self.knows(name) && !self.is_set_by_club(name);
        let applies = |name: &&str| G::setting_applies(name, &self.setup);
        sorted(G::PROFILE.box_numbers().filter(stands_in).filter(applies))
    }
}

fn sorted<'n>(names: impl Iterator<Item = &'n str>) -> Vec<String> {
    let mut names: Vec<String> = names.map(String::from).collect();
    names.sort();
    names
}

/// A move that breaks a known rule.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal<V> {
    pub violation: V,
    /// A sentence that a player at the table can act on.
    pub detail: Message,
}

impl<V> Refusal<V> {
    pub fn new(violation: V, detail: Message) -> Self {
        Self { violation, detail }
    }

    /// Opens the detail with "Round 2: ".
    pub fn in_round(self, round: u32) -> Self {
        Self { detail: msg!("play-in-round", round, detail = self.detail), ..self }
    }
}

/// What one accepted move has to tell beside the new position.
#[derive(Debug)]
pub struct Report<G: Game> {
    pub(crate) warnings: Vec<(G::Warning, Message)>,
    pub(crate) rounds: Vec<G::Round>,
}

impl<G: Game> Default for Report<G> {
    fn default() -> Self {
        Self { warnings: Vec::new(), rounds: Vec::new() }
    }
}

impl<G: Game> Report<G> {
    /// The move stands, but is unusual or goes against an assumed rule.
    pub fn warn(&mut self, warning: G::Warning, message: Message) {
        self.warnings.push((warning, message));
    }

    /// The same, with a message that opens with "Round 2: ".
    pub fn warn_in_round(&mut self, round: u32, warning: G::Warning, message: Message) {
        self.warn(warning, msg!("play-in-round", round, detail = message));
    }

    /// The move ends a round. Its summary is final.
    pub fn finish_round(&mut self, summary: G::Round) {
        self.rounds.push(summary);
    }
}
