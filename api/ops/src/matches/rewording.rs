//! Upgrades the warnings that releases before 0.3.0 stored as English sentences.

use model::AppResult;
use store::Db;

/// Works each such warning out again where that can be done, so that it can be read in any
/// language. A match is looked at once, and its version and the feed stay as they are.
pub async fn reword_earlier_warnings(db: &Db) -> AppResult<()> {
    let mut conn = db.connect().await?;
    for (club_id, id) in store::matches::with_earlier_warnings(&mut conn).await? {
        // Another process may have erased its club meanwhile.
        for loaded in store::matches::load_all(&mut conn, club_id, &[id]).await? {
            let mut stored = loaded.stored;
            let moves = store::matches::whole_log(&mut conn, club_id, &stored).await?;
            stored.reword(&moves);
            store::matches::set_warnings(&mut conn, club_id, &stored).await?;
        }
    }
    Ok(())
}
