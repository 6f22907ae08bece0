//! Tells the feed when a round is published, and notes when a tournament is finished and who has won.

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Int4, Nullable};
use diesel_async::RunQueryDsl;
use duelbook_domain::tournament::{Rules, Status};
use model::{
    AppResult, Cause, Change, ChangeAction, ChangeKind, Code, Revision, StoredMatch,
    StoredTournament, TournamentId,
};

use crate::schema::tournaments;
use crate::{ClubWrite, Json, Statement};

pub(super) fn announce_saved(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) {
    let is_published = |stored: &StoredTournament, index: usize| {
        stored.event.rounds.get(index).is_some_and(|round| round.published)
    };
    let saved = Change::changed(ChangeKind::Tournament, after.id);
    let newly_published = (0..after.event.rounds.len())
        .rfind(|&at| is_published(after, at) && !before.is_some_and(|it| is_published(it, at)));
    write.announce(newly_published.map_or(saved, |index| {
        Change { round: Some(index as i32 + 1), ..saved }.because(Cause::RoundPublished)
    }));
}

const FORGET_WINNERS: &str = "
    UPDATE tournaments SET winners = NULL WHERE club_id = $1 AND id = ANY (ARRAY(
        SELECT (SELECT tournament_id FROM table_matches WHERE match_id = game AND club_id = $1)
        FROM unnest($2) AS game))
    RETURNING id, rules";

#[derive(QueryableByName)]
#[diesel(table_name = tournaments)]
struct Corrected {
    id: TournamentId,
    rules: Json<Rules>,
}

/// Forgets who has won the tournaments whose games these revisions change. Those that the change
/// may have finished or reopened are left for [`note_finishes`] to load.
pub(crate) async fn note_corrections(
    write: &mut ClubWrite,
    revisions: &[&Revision],
) -> AppResult<()> {
    fn at_the_table(game: &StoredMatch) -> impl PartialEq {
        let outcome = game.record.outcome.as_ref().filter(|_| game.stands());
        (game.voided, &game.details.players, outcome.map(|it| &it.sides))
    }
    let changes = revisions.iter().filter_map(|it| Some((it.before.as_ref()?, &it.after)));
    let changes = Vec::from_iter(changes.filter(|(was, is)| at_the_table(was) != at_the_table(is)));
    if changes.is_empty() {
        return Ok(());
    }
    let changed: Vec<Corrected> = Statement::new(FORGET_WINNERS)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(Vec::from_iter(changes.iter().map(|(_, is)| is.id)))
        .load(write.conn())
        .await?;
    let only_reranks = changes.iter().all(|(was, is)| was.stands() && is.stands());
    let in_doubt =
        changed.iter().filter(|it| !only_reranks || it.rules.0.length_depends_on_winners());
    write.tournaments_to_check.extend(in_doubt.map(|tournament| tournament.id));
    Ok(())
}

/// Gives a row if the tournament was not finished before.
const NOTE_FINISH: &str = "
    WITH noted AS (
        UPDATE tournaments SET known_finished = $3 IS NOT NULL, winners = $3
        WHERE club_id = $1 AND id = $2
    )
    SELECT FROM tournaments WHERE club_id = $1 AND id = $2 AND NOT known_finished";

/// Announces each tournament that this write has finished, by whatever means: a game, a forfeit,
/// a withdrawal or fewer rounds.
pub(crate) async fn note_finishes(write: &mut ClubWrite) -> AppResult<()> {
    let (club_id, mut ids) = (write.club_id, std::mem::take(&mut write.tournaments_to_check));
    let saved = write.announced().iter().filter(|change| {
        change.kind == ChangeKind::Tournament && change.action == ChangeAction::Changed
    });
    ids.extend(saved.map(|change| TournamentId::from(change.id)));
    for id in ids {
        let event = match super::get(write.conn(), club_id, id).await {
            Err(error) if error.code() == Code::NotFound => continue,
            stored => stored?.event,
        };
        let progress = event.progress();
        let winners = event.winners(&progress).into_iter().map(|entrant| entrant as i32);
        let is_finished = progress.status == Status::Finished;
        let note = Statement::new(NOTE_FINISH)
            .bind::<sql_types::Uuid, _>(club_id)
            .bind::<sql_types::Uuid, _>(id)
            .bind::<Nullable<Array<Int4>>, _>(is_finished.then(|| Vec::from_iter(winners)));
        if note.execute(write.conn()).await? > 0 && is_finished {
            write.announce(Change::changed(ChangeKind::Tournament, id).because(Cause::Finished));
        }
    }
    Ok(())
}
