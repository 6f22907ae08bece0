//! Finding out who requests are from.

use std::collections::{HashMap, HashSet};

use diesel::QueryableByName;
use diesel::sql_types::{self, Array, Bool, Bytea, Nullable, Text};
use diesel_async::RunQueryDsl;
use model::{AppResult, Bearer, ClubId, Identity, NamedClub, PlayerId, Role, SecretHash, TokenId};
use uuid::Uuid;

use crate::{AdminToken, Connection, Statement};

/// What a request says of itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Credentials {
    /// The `{club}` of its path.
    pub slug: Option<String>,
    pub token: Option<SecretHash>,
}

// `OFFSET 0` keeps each look-up on its index, whatever the planner believes of the tables' sizes.
// The sub-selects hide the arrays' lengths, so that PostgreSQL plans this once and not on each call.
const LOOK_UP: &str = "
    SELECT club.*, token.*,
           token_id IS NULL AND EXISTS (SELECT FROM admin_token WHERE only_one AND hash = asked.hash)
               AS stored_admin
    FROM unnest((SELECT $1), (SELECT $2)) WITH ORDINALITY AS asked (slug, hash, place)
    LEFT JOIN LATERAL (
        SELECT id AS club_id, public, (SELECT stamp FROM feeds WHERE club_id = clubs.id)
        FROM clubs WHERE slug = asked.slug OFFSET 0
    ) AS club ON true
    LEFT JOIN LATERAL (
        SELECT club_id AS token_club_id, id AS token_id, role, player_id FROM tokens
        WHERE hash = asked.hash AND revoked_at IS NULL AND (expires_at IS NULL OR expires_at > now())
        OFFSET 0
    ) AS token ON true
    ORDER BY place";

#[derive(QueryableByName)]
struct Found {
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    club_id: Option<ClubId>,
    #[diesel(sql_type = Nullable<Bool>)]
    public: Option<bool>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    stamp: Option<Uuid>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    token_club_id: Option<ClubId>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    token_id: Option<TokenId>,
    #[diesel(sql_type = Nullable<Text>)]
    role: Option<Role>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    player_id: Option<PlayerId>,
    #[diesel(sql_type = Bool)]
    stored_admin: bool,
}

/// The identity behind each of the credentials, in their order, by one statement.
pub async fn look_up(
    conn: &mut Connection,
    admin: AdminToken,
    asked: &[Credentials],
) -> AppResult<Vec<Identity>> {
    let distinct = Vec::from_iter(HashSet::<&Credentials>::from_iter(asked));
    let slugs = distinct.iter().map(|each| each.slug.as_deref());
    let hashes = distinct.iter().map(|each| each.token.as_ref().map(SecretHash::as_bytes));
    let rows: Vec<Found> = Statement::new(LOOK_UP)
        .bind::<Array<Nullable<Text>>, Vec<_>>(slugs.collect())
        .bind::<Array<Nullable<Bytea>>, Vec<_>>(hashes.collect())
        .load(conn)
        .await?;
    let rows: HashMap<&Credentials, Found> = distinct.into_iter().zip(rows).collect();
    let identities = asked.iter().map(|credentials| {
        let found = &rows[credentials];
        let is_admin = match admin {
            AdminToken::Configured(admin) => credentials.token == Some(admin),
            AdminToken::Stored => found.stored_admin,
        };
        let bearer = if is_admin { Some(Bearer::Admin) } else { found.token() };
        Identity { bearer, club: found.club() }
    });
    Ok(identities.collect())
}

impl Found {
    fn club(&self) -> Option<NamedClub> {
        Some(NamedClub { id: self.club_id?, public: self.public?, stamp: self.stamp? })
    }

    fn token(&self) -> Option<Bearer> {
        let (club_id, token_id) = self.token_club_id.zip(self.token_id)?;
        Some(Bearer::Club { club_id, token_id, role: self.role?, player: self.player_id })
    }
}
