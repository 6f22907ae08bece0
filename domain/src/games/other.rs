//! Anything else that a club plays: a title and placings, with no rules to check.

use duelbook_messages::{Message, msg};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::referee::{Followed, Verdict};
use crate::schema::{GameRules, GameSchemas, GameTitle, Title};
use crate::{
    Basis, Dice, House, HouseCup, MAX_SEATS, Packed, PartKind, Placing, Play, PlayError, Profile,
    Referee, RuleValues, Score, SeatNames, Team, Warning, Wins,
};

/// The `game` tag of a game that Duelbook has no rules for.
pub const OTHER: &str = "other";

static PROFILE: Profile = Profile {
    id: OTHER,
    title: "Any other game",
    known_as: &[],
    bgg_ids: &[],
    rules_version: 1,
    seats: 1..=MAX_SEATS,
    sides: 1..=MAX_SEATS,
    house_cup: HouseCup::Nothing,
    settings: &[],
    figures: &[],
};

pub(super) struct Other;

/// The one setting of a game that Duelbook has no rules for.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OtherRules {
    /// On a title's first play it sets the title's. Later, the title's if left out.
    /// In a match, `highest` if absent.
    #[serde(default)]
    #[schema(required = false)]
    wins: Wins,
}

fn only_placings<T>(pointer: &str) -> Result<T, PlayError> {
    Err(PlayError::field(pointer, msg!("play-only-placings")))
}

impl Referee for Other {
    fn profile(&self) -> &Profile {
        &PROFILE
    }

    fn has_rules(&self) -> bool {
        false
    }

    fn default_rules(&self) -> RuleValues {
        RuleValues::new()
    }

    fn check_rules(&self, rules: &RuleValues) -> Result<(), PlayError> {
        let detail = msg!("play-other-has-only-wins");
        let parsed = OtherRules::deserialize(rules).map(|rules| rules.wins);
        parsed.map(drop).map_err(|_| PlayError::field("/rules", detail))
    }

    fn complete_setup(&self, setup: Option<&Value>) -> Result<Value, PlayError> {
        only_placings(if setup.is_some() { "/setup" } else { "/placings" })
    }

    fn seat(&self, _: &Basis) -> Result<(Vec<Team>, Vec<Warning>), PlayError> {
        only_placings("/setup")
    }

    fn follow(
        &self,
        _: &Basis,
        _: Option<(&Packed, usize)>,
        _: &[Value],
    ) -> Result<Followed, PlayError> {
        only_placings("/moves")
    }

    fn score_sheet(&self, _: &Basis, _: &Value) -> Result<Verdict, PlayError> {
        only_placings("/sheet")
    }

    fn check_shape(&self, kind: PartKind, value: &Value) -> Result<(), PlayError> {
        match (kind, value) {
            (PartKind::Rules, Value::Object(rules)) => self.check_rules(rules),
            _ => only_placings(""),
        }
    }

    fn schemas(&self) -> GameSchemas {
        GameSchemas::default().fill::<GameTitle, Title>().fill::<GameRules, OtherRules>()
    }

    fn random_play(&self, dice: &mut dyn Dice) -> Result<Play, PlayError> {
        const TITLES: [&str; 3] = ["Azul", "Carcassonne", "Wingspan"];
        let title = Some(TITLES[dice.roll(TITLES.len())].to_owned());
        let placings = (0..2 + dice.roll(3)).map(|seat| {
            let score = Some(Score((40 + dice.roll(60)) as f64));
            Placing { seats: vec![seat], rank: None, score, house: None }
        });
        Ok(Play {
            game: OTHER.into(),
            title,
            placings: Some(placings.collect()),
            ..Play::default()
        })
    }

    fn usual_split(&self, _: usize) -> Option<&'static [usize]> {
        None
    }

    fn setup_for_houses(&self, _: &[House]) -> Option<Value> {
        None
    }

    fn worded_state(&self, _: &Basis, _: &Packed) -> Option<Packed> {
        None
    }

    fn sheet_state(&self, _: &Basis, _: &Value) -> Result<Option<Packed>, PlayError> {
        Ok(None)
    }

    fn sheet_warnings(&self, _: &Basis, _: &Value) -> Result<Vec<Warning>, PlayError> {
        Ok(Vec::new())
    }

    fn assumed(&self, _: &Basis) -> Result<Vec<String>, PlayError> {
        Ok(Vec::new())
    }

    fn label(&self, _: &Value, _: SeatNames) -> Message {
        Message::verbatim("")
    }

    fn final_sheet(&self, _: &Basis, _: &Packed) -> Result<Option<Value>, PlayError> {
        Ok(None)
    }
}
