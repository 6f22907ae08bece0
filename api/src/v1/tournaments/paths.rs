//! The parameters of a path below a tournament's.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

use crate::http::Describe;
use crate::model::{AppError, AppResult, PlayerId, TableId};

macro_rules! path_parameter {
    ($name:ident($kind:ty), $segment:literal, $thing:literal) => {
        pub struct $name(pub $kind);

        impl FromRequest for $name {
            type Error = AppError;
            type Future = Ready<AppResult<Self>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                let parsed = request.match_info().query($segment).parse();
                ready(parsed.map(Self).map_err(|_| AppError::not_found($thing)))
            }
        }

        impl Describe for $name {}
    };
}

path_parameter!(RoundNumber(usize), "number", "round");
path_parameter!(AtTable(TableId), "table", "table");
path_parameter!(OfPlayer(PlayerId), "player", "entrant");
