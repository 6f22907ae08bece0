//! The parameters of a path below a tournament's.

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use duelbook_messages::msg;
use http::Argument;
use model::{AppError, AppResult, TableId};
use serde::Deserialize;

macro_rules! path_parameter {
    ($name:ident($kind:ty), $segment:literal, $absent:expr) => {
        pub struct $name(pub $kind);

        impl Argument for $name {
            async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
                let parsed = request.match_info().query($segment).parse();
                parsed.map(Self).map_err(|_| AppError::not_found($absent))
            }
        }
    };
}

path_parameter!(RoundNumber(usize), "number", msg!("no-such-round"));
path_parameter!(AtTable(TableId), "table", msg!("no-such-table"));

#[derive(Deserialize)]
pub struct EntrantPath {
    /// An id or a name.
    pub player: String,
}
