//! Who a request is from, and what they may do.

use std::net::{IpAddr, Ipv6Addr};

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use duelbook_messages::msg;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;
use uuid::Uuid;

use super::ids::{ClubId, PlayerId, TokenId};
use super::{AppError, AppResult, Code};
use crate::text_column;

/// What a token may do in its club. A `reader` reads it. A `member` is one player, who enters,
/// confirms and disputes their own matches, and reads the free text of no others. A `scorer` adds
/// players, and enters and corrects any match. An `owner` may do everything.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum Role {
    Reader,
    Member,
    Scorer,
    Owner,
}
text_column!(Role);

/// Who may use a route.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Access {
    /// Anyone.
    #[default]
    Open,
    /// Any valid token.
    Token,
    /// Anyone if the club is public; otherwise its readers.
    Visitor,
    /// A token of the club with this role or a higher one.
    AtLeast(Role),
    Admin,
}

/// Someone who has been let into the club that the path names.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub club_id: ClubId,
    /// The club's feed stamp when the request came in. It changes with every write to a player, a
    /// result, a season or a ruleset, so whatever follows from those alone can be cached under it.
    pub stamp: Uuid,
    /// None for a visitor of a public club.
    pub role: Option<Role>,
    /// None for a visitor, and for the admin token.
    pub token_id: Option<TokenId>,
    /// The person whose token it is. A member always has one.
    pub player: Option<PlayerId>,
}

/// Who does something to a match.
#[derive(Debug, Clone, Copy)]
pub struct Actor {
    pub role: Role,
    pub player: Option<PlayerId>,
}

impl Caller {
    /// A visitor can do as little as a reader.
    pub fn actor(&self) -> Actor {
        Actor { role: self.role.unwrap_or(Role::Reader), player: self.player }
    }

    /// The one player whose affairs the caller is kept to. None for every role but `member`.
    pub fn member(&self) -> Option<PlayerId> {
        self.player.filter(|_| self.role == Some(Role::Member))
    }

    /// Whether the caller may see free text that concerns these players, such as the notes of a
    /// match with these seats. A visitor sees none, and a member only their own.
    pub fn reads_text_of(&self, players: &[Option<PlayerId>]) -> bool {
        match self.role {
            None => false,
            Some(Role::Member) => self.player.is_some() && players.contains(&self.player),
            Some(_) => true,
        }
    }
}

/// An IPv4 address, or the /64 that one IPv6 subscriber has to pick addresses from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Network(Option<IpAddr>);

impl From<Option<IpAddr>> for Network {
    fn from(address: Option<IpAddr>) -> Self {
        Self(address.map(|address| match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        }))
    }
}

/// The holder of a valid token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Admin,
    Club { club_id: ClubId, token_id: TokenId, role: Role, player: Option<PlayerId> },
}

/// What a request's token and `{club}` turned out to be. Read anew for every request, so that a
/// revoked token stops working at once on every process.
#[derive(Debug, Clone, Copy, Default)]
pub struct Identity {
    pub bearer: Option<Bearer>,
    pub club: Option<NamedClub>,
}

/// The club that a request's path names.
#[derive(Debug, Clone, Copy)]
pub struct NamedClub {
    pub id: ClubId,
    pub public: bool,
    pub stamp: Uuid,
}

impl Identity {
    /// A refusal tells a stranger nothing, not even whether a private club exists.
    pub fn check(&self, access: Access) -> AppResult<()> {
        let needed = match access {
            Access::Open => return Ok(()),
            Access::Visitor if self.club.is_some_and(|club| club.public) => return Ok(()),
            _ if self.bearer.is_none() => {
                let detail = msg!("problem-needs-token");
                return Err(AppError::new(Code::Unauthorized, detail));
            }
            Access::Token => return Ok(()),
            Access::Admin if self.bearer == Some(Bearer::Admin) => return Ok(()),
            Access::Admin => {
                return Err(AppError::new(Code::Forbidden, msg!("problem-needs-admin")));
            }
            Access::Visitor => Role::Reader,
            Access::AtLeast(role) => role,
        };
        match self.caller().and_then(|caller| caller.role) {
            None => Err(AppError::not_found(msg!("no-such-club"))),
            Some(held) if held < needed => {
                let (needed, held) = (needed.as_ref(), held.as_ref());
                let detail = msg!("problem-needs-role", needed, held);
                Err(AppError::new(Code::Forbidden, detail))
            }
            Some(_) => Ok(()),
        }
    }

    /// The bearer as the club in the path sees them, if there is such a club.
    pub fn caller(&self) -> Option<Caller> {
        let club = self.club?;
        let (role, token_id, player) = match self.bearer {
            Some(Bearer::Admin) => (Some(Role::Owner), None, None),
            Some(Bearer::Club { club_id, token_id, role, player }) if club_id == club.id => {
                (Some(role), Some(token_id), player)
            }
            _ => (None, None, None),
        };
        Some(Caller { club_id: club.id, stamp: club.stamp, role, token_id, player })
    }
}
