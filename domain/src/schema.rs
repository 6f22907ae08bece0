//! How the games' own types reach the OpenAPI spec.
//!
//! A type that holds some game's JSON names a stand-in from here as its `value_type`, beside a
//! `game` field of [`GameId`]. The spec then has one copy of that type for each game, with each
//! stand-in replaced by the game's own schema, or its field left out if the game has no such part.

use std::borrow::Cow;

use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::STAND_INS;

/// The `game` tag.
#[derive(ToSchema)]
pub struct GameId(pub String);
/// The `title` of a game that Duelbook has no rules for.
#[derive(ToSchema)]
pub struct GameTitle;
#[derive(ToSchema)]
pub struct GameSetup;
#[derive(ToSchema)]
pub struct GameRules;
/// The same settings, for a game that can have rulesets.
#[derive(ToSchema)]
pub struct RulesetRules;
#[derive(ToSchema)]
pub struct GameMove;
#[derive(ToSchema)]
pub struct GameSheet;
#[derive(ToSchema)]
pub struct GameState;
#[derive(ToSchema)]
pub struct GameRound;

/// What one game puts into the spec.
#[derive(Default)]
pub struct GameSchemas {
    /// The name of each stand-in that the game fills, and the name of the schema that fills it.
    pub parts: Vec<(Cow<'static, str>, Cow<'static, str>)>,
    /// Those schemas, and all that they refer to.
    pub components: Vec<(String, RefOr<Schema>)>,
    pub violations: &'static [&'static str],
    pub warnings: &'static [&'static str],
}

impl GameSchemas {
    pub(crate) fn fill<StandIn: ToSchema, T: ToSchema>(mut self) -> Self {
        self.parts.push((StandIn::name(), T::name()));
        self.components.push((T::name().into(), T::schema()));
        T::schemas(&mut self.components);
        self
    }

    /// Adds [`STAND_INS`] to the settings that `Rules` describes.
    pub(crate) fn with_stand_ins<Rules: ToSchema>(mut self) -> Self {
        let about = "True chooses Duelbook's placeholders for the numbers of the box that nobody \
                     has given, so that no play waits for them. Its outcome lists them as `assumed`.";
        let choice =
            ObjectBuilder::new().schema_type(Type::Boolean).description(Some(about)).build();
        for (_, schema) in self.components.iter_mut().filter(|(name, _)| *name == Rules::name()) {
            if let RefOr::T(Schema::Object(rules)) = schema {
                rules.properties.insert(STAND_INS.into(), choice.clone().into());
            }
        }
        self
    }
}

pub(crate) struct Title;

impl Title {
    pub(crate) const MAX_CHARS: usize = 200;
}

impl ToSchema for Title {}

impl PartialSchema for Title {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some("The game's name. Titles that differ only in case are one game."))
            .min_length(Some(1))
            .max_length(Some(Self::MAX_CHARS))
            .into()
    }
}
