//! The parameters of a path below a tournament's.

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use http::Argument;
use model::{AppError, AppResult, PlayerId, TableId};

macro_rules! path_parameter {
    ($name:ident($kind:ty), $segment:literal, $thing:literal) => {
        pub struct $name(pub $kind);

        impl Argument for $name {
            async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
                let parsed = request.match_info().query($segment).parse();
                parsed.map(Self).map_err(|_| AppError::not_found($thing))
            }
        }
    };
}

path_parameter!(RoundNumber(usize), "number", "round");
path_parameter!(AtTable(TableId), "table", "table");
path_parameter!(OfPlayer(PlayerId), "player", "entrant");
