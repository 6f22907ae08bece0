//! Finding matches.

use duelbook_messages::msg;
use model::{
    AppError, AppResult, Caller, Code, LoadedMatch, MatchFilter, Page, Paging, ScopeFilter,
};
use store::Db;

use crate::lane;

const LIGHT_PAGE: usize = 50;

/// A page of the matches that pass the filters, newest first.
pub async fn page(
    db: &Db,
    caller: Caller,
    scope: &ScopeFilter,
    filter: &MatchFilter,
    paging: &Paging,
) -> AppResult<Page<LoadedMatch>> {
    if filter.text.is_some() && caller.role.is_none() {
        let detail = msg!("problem-search-needs-token");
        return Err(AppError::new(Code::Unauthorized, detail));
    }
    let _lane = lane::enter_if(paging.limit() > LIGHT_PAGE || filter.text.is_some(), caller).await;
    let mut snapshot = db.snapshot().await?;
    let conn = snapshot.conn();
    let scope = store::matches::scope::resolve(conn, caller.club_id, scope).await?;
    for player in filter.player.into_iter().chain(filter.second_player) {
        store::players::get(conn, caller.club_id, player).await?;
    }
    let Page { items: ids, next } =
        store::matches::find(conn, caller.club_id, &scope, filter, caller.member(), paging).await?;
    let items = store::matches::load_all(conn, caller.club_id, &ids).await?;
    Ok(Page { items, next })
}
