//! Keeping a seating, deleting one, and giving a table its match.

use duelbook_domain::tournament::SeatedTableStatus;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Caller, Code, MatchId, PlayerRef, Role, SeatingId, StoredSeating,
    StoredSeatingTable, fields,
};
use serde::Deserialize;
use store::seatings::Loaded;
use store::{ClubWrite, Writer};
use utoipa::{IntoParams, ToSchema};

use super::reading::{self, KeptSeating, state};
use crate::cache::Cache;
use crate::tournaments::seating::{Draw, SeatingRequest, skills};

#[derive(Deserialize, IntoParams)]
pub struct Replacing {
    /// A seating to delete, as if it had never been made. None of its tables may have a match.
    pub replaces: Option<SeatingId>,
}

pub async fn keep(
    writer: Writer,
    cache: &Cache,
    caller: Caller,
    asked: SeatingRequest,
    Replacing { replaces }: Replacing,
) -> AppResult<KeptSeating> {
    let skills = skills(&writer.db, cache, caller, &asked).await?;
    let (club_id, id, mut write) = (writer.club_id, SeatingId::generate(), writer.begin().await?);
    if let Some(id) = write.claim_with(&id).await? {
        return reading::one(write.conn(), club_id, id).await;
    }
    if let Some(replaced) = replaces {
        let Loaded { seating, games } =
            store::seatings::get(write.conn(), club_id, replaced).await?;
        if seating.tables.iter().any(|table| state(table, &games).0 != SeatedTableStatus::Free) {
            return Err(AppError::new(Code::TooLate, msg!("kept-seating-begun")));
        }
        store::seatings::delete(&mut write, replaced).await?;
    }
    let draw = Draw::prepare(write.conn(), club_id, asked, &skills).await?;
    let (game, drawn) = (draw.game().into(), draw.seat(club_id).await?);
    let ids = |players: Vec<PlayerRef>| players.into_iter().map(|player| player.id).collect();
    let tables = drawn.tables.into_iter().zip(1..).map(|(table, number)| StoredSeatingTable {
        number,
        players: ids(table.players),
        houses: table.houses,
        match_ids: Vec::new(),
    });
    let (tables, sitting_out) = (tables.collect(), ids(drawn.sitting_out));
    let seating = StoredSeating { id, game, tables, sitting_out, created_at: fields::now() };
    store::seatings::add(&mut write, &seating).await?;
    let kept = reading::one(write.conn(), club_id, id).await?;
    write.commit().await?;
    Ok(kept)
}

pub async fn delete(writer: Writer, id: SeatingId) -> AppResult<()> {
    let mut write = writer.begin().await?;
    store::seatings::delete(&mut write, id).await?;
    write.commit().await
}

/// The table of a kept seating at which a match is played.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AtSeating {
    pub id: SeatingId,
    /// The table's `number`.
    #[schema(minimum = 1, maximum = 256)]
    pub table: i32,
}

impl AtSeating {
    /// Call this before the match is saved. Its players and its game are not checked, since people
    /// swap seats and change their minds.
    pub(crate) async fn check_free(self, write: &mut ClubWrite) -> AppResult<()> {
        let club_id = write.club_id;
        let gone = || AppError::new(Code::NotFound, msg!("kept-seating-gone")).at("/seating");
        let Loaded { seating, games } =
            match store::seatings::get(write.conn(), club_id, self.id).await {
                Err(absent) if absent.code() == Code::NotFound => return Err(gone()),
                loaded => loaded?,
            };
        let table = seating.tables.iter().find(|it| it.number == self.table).ok_or_else(gone)?;
        let is_own = write.player.is_some_and(|player| table.players.contains(&player));
        if write.role == Role::Member && !is_own {
            let detail = msg!("kept-seating-not-yours", table = self.table);
            return Err(AppError::new(Code::Forbidden, detail).at("/seating"));
        }
        let Some(game) = state(table, &games).1 else { return Ok(()) };
        let refusal =
            AppError::new(Code::TableClosed, msg!("kept-seating-taken", table = self.table));
        Err(refusal.at("/seating").with(|problem| problem.match_ids = Some(vec![game])))
    }

    /// Call this once the match is saved.
    pub(crate) async fn give(self, write: &mut ClubWrite, game: MatchId) -> AppResult<()> {
        store::seatings::link(write, self.id, &[(game, self.table)]).await
    }
}
