//! The players, seasons and tournaments that an export has replaced, as undoing puts them back.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use model::{Adjustment, AppResult, ClubId, ImportId, Imported, Player, PlayerId};
use serde_json::Value;
use uuid::Uuid;

use crate::schema::{earlier_states, players};
use crate::{ClubWrite, Connection, Json, List};

#[derive(Queryable)]
pub struct ReplacedState {
    pub kind: Imported,
    pub id: Uuid,
    /// None for a player who has been anonymised or deleted.
    pub name: Option<String>,
    pub adjustments: Json<Vec<Adjustment>>,
    /// Of a player: their own id, and then each one that they have been merged into.
    pub bearers: List<PlayerId>,
    /// It holds no free text, since anonymising does not read it.
    pub rest: Json<Value>,
}

/// Of two states that one import has replaced in turn, the first stays.
pub async fn add(write: &mut ClubWrite, import: ImportId, state: ReplacedState) -> AppResult<()> {
    let row = (
        earlier_states::club_id.eq(write.club_id),
        earlier_states::import_id.eq(import),
        earlier_states::kind.eq(state.kind.as_ref()),
        earlier_states::id.eq(state.id),
        earlier_states::name.eq(state.name),
        earlier_states::adjustments.eq(state.adjustments),
        earlier_states::bearers.eq(Vec::from_iter(state.bearers.0.into_iter().map(Some))),
        earlier_states::rest.eq(state.rest),
    );
    let insert = diesel::insert_into(earlier_states::table).values(row);
    insert.on_conflict_do_nothing().execute(write.conn()).await?;
    Ok(())
}

pub async fn of_import(write: &mut ClubWrite, import: ImportId) -> AppResult<Vec<ReplacedState>> {
    use earlier_states::{adjustments, bearers, club_id, id, import_id, kind, name, rest};
    let rows = earlier_states::table
        .filter(club_id.eq(write.club_id).and(import_id.eq(import)))
        .order(id)
        .select((kind, id, name, adjustments, bearers, rest));
    Ok(rows.load(write.conn()).await?)
}

/// A player who is still merged away is kept with the one who has their matches.
pub async fn delete_all_but(
    write: &mut ClubWrite,
    import: ImportId,
    kept: Vec<Uuid>,
) -> AppResult<()> {
    use diesel::dsl::not;
    use earlier_states::{bearers, club_id, id, import_id};
    let present = players::table.filter(players::club_id.eq(write.club_id)).select(players::id);
    let heirs: Vec<Option<Uuid>> = kept.iter().copied().map(Some).collect();
    let is_still_merged = bearers.overlaps_with(heirs).and(not(id.eq_any(present)));
    let rows = earlier_states::table
        .filter(club_id.eq(write.club_id).and(import_id.eq(import)))
        .filter(not(id.eq_any(kept).or(is_still_merged)));
    diesel::delete(rows).execute(write.conn()).await?;
    Ok(())
}

/// Makes the earlier names of a player who is merged away also those of the one who stays.
pub(crate) async fn hand_over(
    write: &mut ClubWrite,
    from: PlayerId,
    to: PlayerId,
) -> AppResult<()> {
    use earlier_states::{bearers, club_id};
    diesel::update(earlier_states::table)
        .filter(club_id.eq(write.club_id).and(bearers.contains(vec![Some(from)])))
        .set(bearers.eq(bearers.concat(vec![Some(to)])))
        .execute(write.conn())
        .await?;
    Ok(())
}

/// A player who is deleted can no longer be anonymised, so their earlier names go with them.
pub(crate) async fn forget_player(write: &mut ClubWrite, id: PlayerId) -> AppResult<()> {
    use earlier_states::{bearers, club_id, name};
    diesel::update(earlier_states::table)
        .filter(club_id.eq(write.club_id).and(bearers.contains(vec![Some(id)])))
        .set(name.eq(None::<String>))
        .execute(write.conn())
        .await?;
    Ok(())
}

/// The names that a player has had, and their present one wherever another has had it.
pub(crate) async fn names_of(
    conn: &mut Connection,
    club: ClubId,
    player: &Player,
) -> AppResult<Vec<String>> {
    use earlier_states::{bearers, club_id, kind, name};
    let rows: Vec<(Option<String>, List<PlayerId>)> = earlier_states::table
        .filter(club_id.eq(club).and(kind.eq(Imported::Player.as_ref())))
        .select((name, bearers))
        .load(conn)
        .await?;
    let present = names::loose_key(&player.name);
    let theirs = rows.into_iter().filter_map(|(earlier, List(ids))| {
        earlier.filter(|it| ids.contains(&player.id) || names::loose_key(it) == present)
    });
    Ok(theirs.collect())
}

/// After this, no undo can give anyone a name that this player has or had.
pub(crate) async fn forget_names(write: &mut ClubWrite, player: &Player) -> AppResult<()> {
    use earlier_states::{club_id, kind, name};
    let club = write.club_id;
    let theirs = names_of(write.conn(), club, player).await?;
    diesel::update(earlier_states::table)
        .filter(club_id.eq(write.club_id).and(kind.eq(Imported::Player.as_ref())))
        .filter(name.eq_any(theirs))
        .set(name.eq(None::<String>))
        .execute(write.conn())
        .await?;
    Ok(())
}
