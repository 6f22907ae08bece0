use actix_web::web::{Json, Path};
use duelbook_domain::{PlayError, Referee, Source, games};
use duelbook_messages::{Message, msg};
use http::{Query, list};
use model::vocabulary::SettingValue;
use model::{AppError, AppResult, Paging};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

/// What Duelbook knows of a game.
#[derive(Serialize, ToSchema)]
pub struct GameInfo {
    /// The `game` tag of its plays.
    id: &'static str,
    #[schema(value_type = String)]
    title: Message,
    min_seats: usize,
    max_seats: usize,
    settings: Vec<GameSetting>,
    /// The `violation` of each way in which a move can be refused.
    violations: Vec<&'static str>,
    /// The `code` of each warning that a play can get.
    warnings: Vec<&'static str>,
}

/// One setting of a game.
#[derive(Serialize, ToSchema)]
struct GameSetting {
    name: &'static str,
    #[schema(value_type = String)]
    description: Message,
    /// Of the type that the game's `rules` give the setting. If it is `assumed` and `scores`, it is
    /// a stand-in, which counts only where `stand_ins` is true.
    #[schema(value_type = SettingValue)]
    default: Value,
    source: Source,
    /// Whether it bears on the end score, so that a rescore applies it.
    scores: bool,
}

list!(
    /// Games, with `other` last.
    GameInfoList of GameInfo
);

impl From<&dyn Referee> for GameInfo {
    fn from(referee: &dyn Referee) -> Self {
        let (profile, defaults, schemas) =
            (referee.profile(), referee.default_rules(), referee.schemas());
        let settings = profile.settings.iter().map(|setting| GameSetting {
            name: setting.name,
            description: setting.description(),
            default: defaults.get(setting.name).cloned().unwrap_or_default(),
            source: setting.source,
            scores: setting.scores,
        });
        let common = PlayError::COMMON_VIOLATIONS.iter();
        Self {
            id: profile.id,
            title: profile.name(),
            min_seats: *profile.seats.start(),
            max_seats: *profile.seats.end(),
            settings: settings.collect(),
            violations: schemas.violations.iter().chain(common).copied().collect(),
            warnings: schemas.warnings.to_vec(),
        }
    }
}

/// List games
///
/// Each setting comes with its default and with how sure that default is.
#[utoipa::path(get, path = "/v1/games",
    responses((status = 200, description = "A page of games", body = GameInfoList)))]
pub async fn list_games(Query(paging): Query<Paging>) -> AppResult<Json<GameInfoList>> {
    Ok(Json(paging.page_of_fixed(games::all())?.map(GameInfo::from).into()))
}

/// Read a game
#[utoipa::path(get, path = "/v1/games/{game}",
    responses((status = 200, description = "The game", body = GameInfo)))]
pub async fn get_game(game: Path<String>) -> AppResult<Json<GameInfo>> {
    games::find(&game)
        .map(|referee| Json(referee.into()))
        .map_err(|_| AppError::not_found(msg!("no-such-game")))
}
