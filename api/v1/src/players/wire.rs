use http::list;
use model::{Player, PlayerId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

list!(
    /// Players, in the alphabetical order of the request's language.
    PlayerList of Player
);

/// A player to add.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    /// Unique in the club, whatever its letter case, its spacing and its kind of apostrophe or dash.
    /// Never shaped like a UUID.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    /// All that visitors, embedded standings and webhooks get of the name. It need not be unique.
    #[schema(min_length = 1, max_length = 200)]
    pub public_name: Option<String>,
}

/// The player who stays in a merge.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MergeTarget {
    /// Their id.
    pub into: PlayerId,
}

#[derive(Default, Deserialize, IntoParams)]
pub struct PlayerFilter {
    /// Only archived players, or only the others. All, if left out.
    pub archived: Option<bool>,
}
