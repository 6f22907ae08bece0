use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::RuleValues;
use uuid::Uuid;

use crate::clubs::ClubWrite;
use crate::db::Json;
use crate::db::schema::rulesets;
use crate::http::{ApiError, ApiResult, Code};

/// The ruleset of a new match of `game`: the one asked for, else the club's default, if it has one.
pub async fn choose(
    write: &mut ClubWrite,
    game: &str,
    asked_for: Option<Uuid>,
) -> ApiResult<Option<(Uuid, RuleValues)>> {
    let of_club = rulesets::table.filter(rulesets::club_id.eq(write.club_id)).into_boxed();
    let query = match asked_for {
        Some(id) => of_club.filter(rulesets::id.eq(id)),
        None => of_club.filter(rulesets::is_default.and(rulesets::game.eq(game))),
    };
    let columns = (rulesets::id, rulesets::game, rulesets::rules);
    let found: Option<(Uuid, String, Json<RuleValues>)> =
        query.select(columns).first(write.conn()).await.optional()?;
    match found {
        None if asked_for.is_some() => Err(ApiError::not_found("ruleset").at("/ruleset")),
        Some((_, its_game, _)) if its_game != game => {
            let detail = format!("The ruleset is for `{its_game}`, not for `{game}`.");
            Err(ApiError::new(Code::WrongGame, detail).at("/ruleset"))
        }
        found => Ok(found.map(|(id, _, Json(rules))| (id, rules))),
    }
}
