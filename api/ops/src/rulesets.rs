//! The numbers off a club's own box.

use duelbook_domain::schema::{GameId, RulesetRules};
use duelbook_domain::{RuleValues, games};
use model::activity::Line;
use model::{AppResult, Ruleset, RulesetId, fields};
use serde::Deserialize;
use store::{ClubWrite, Writer};
use utoipa::ToSchema;

/// A ruleset to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuleset {
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// The settings that the club knows. A match that needs another of the box's numbers waits.
    #[schema(value_type = RulesetRules)]
    pub rules: RuleValues,
    /// Makes it the game's default, in place of any other. False if left out.
    pub default: Option<bool>,
}

/// The fields of a ruleset to change. For other rules, create another.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RulesetChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// True makes it the game's default, in place of any other.
    #[schema(nullable = false)]
    pub default: Option<bool>,
}

pub async fn create(writer: Writer, new: NewRuleset) -> AppResult<Ruleset> {
    let id = RulesetId::generate();
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    if let Some(id) = write.claim_with(&id).await? {
        return store::rulesets::get(write.conn(), club_id, id).await;
    }
    games::find(&new.game)?.check_rules(&new.rules)?;
    let (name, default) = (fields::name(&new.name)?, new.default.unwrap_or(false));
    let ruleset =
        Ruleset { id, game: new.game, name, rules: new.rules, default, created_at: fields::now() };
    write.note(Line::created(&ruleset));
    save(&mut write, &ruleset).await?;
    write.commit().await?;
    Ok(ruleset)
}

pub async fn update(writer: Writer, id: RulesetId, changes: RulesetChanges) -> AppResult<Ruleset> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    let before = store::rulesets::get(write.conn(), club_id, id).await?;
    let mut ruleset = before.clone();
    if let Some(name) = changes.name {
        ruleset.name = fields::name(&name)?;
    }
    ruleset.default = changes.default.unwrap_or(ruleset.default);
    write.note(Line::changed(&before, &ruleset));
    save(&mut write, &ruleset).await?;
    write.commit().await?;
    Ok(ruleset)
}

pub async fn delete(writer: Writer, id: RulesetId) -> AppResult<()> {
    let mut write = writer.begin().await?;
    let ruleset = store::rulesets::get(write.conn(), writer.club_id, id).await?;
    write.note(Line::deleted(&ruleset));
    store::rulesets::delete(&mut write, id).await?;
    write.commit().await
}

async fn save(write: &mut ClubWrite, ruleset: &Ruleset) -> AppResult<()> {
    store::rulesets::save(write, ruleset).await?;
    if ruleset.default {
        crate::numbers::hand_out(write, ruleset).await?;
    }
    Ok(())
}
