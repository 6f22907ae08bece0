//! What a write does to tournaments: it may change no game of a closed one, and before it commits,
//! each one that it may have finished or upset is worked out, once.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Int4, Nullable};
use diesel_async::RunQueryDsl;
use duelbook_domain::tournament::Rules;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Cause, Change, ChangeAction, ChangeKind, Code, MatchId, ReportWarning,
    Revision, StoredTournament, Title, TournamentId, Verdict,
};
use uuid::Uuid;

use crate::schema::tournaments;
use crate::{ClubWrite, Json, Statement};

/// The tournaments that await a write's [`review`].
#[derive(Default)]
pub(crate) struct Watched {
    /// Each with its verdict from before the write, unless its stored winners say all that matters.
    due: BTreeMap<TournamentId, Option<Verdict>>,
    /// How many of the write's entries in the feed have been reviewed.
    reviewed: usize,
    /// What the last review loaded last, until the write runs another statement.
    pub(crate) loaded: Option<StoredTournament>,
    /// The kept tournament of the one game that was given another outcome, with that outcome. It
    /// spares the review its loading, unless the write changes more.
    foreseen: Option<(MatchId, StoredTournament)>,
}

impl Watched {
    fn has_verdict(&self, id: TournamentId) -> bool {
        self.due.get(&id).is_some_and(Option::is_some)
    }
}

/// Notes how a tournament stands that is about to change.
pub fn watch(write: &mut ClubWrite, stored: &StoredTournament) {
    write.watched.due.entry(stored.id).or_default().get_or_insert_with(|| Verdict::of(stored));
}

async fn load_and_watch(write: &mut ClubWrite, id: TournamentId) -> AppResult<()> {
    if !write.watched.has_verdict(id) {
        let club_id = write.club_id;
        let stored = super::get(write.conn(), club_id, id).await?;
        watch(write, &stored);
    }
    Ok(())
}

/// Call this before a title gets another way of winning, which tie-breaks by score follow.
pub async fn watch_title(write: &mut ClubWrite, title: &Title) -> AppResult<()> {
    for id in crate::titles::tournament_ids(write, title).await? {
        load_and_watch(write, id).await?;
    }
    Ok(())
}

const OF_GAMES: &str = "
    SELECT t.id, t.name, t.rules, t.closed_at IS NOT NULL AS is_closed, t.known_finished,
           t.winners IS NOT NULL AS has_winners,
           (SELECT stamp FROM feeds WHERE club_id = $1) AS stamp,
           EXISTS (SELECT FROM tournament_rounds
                   WHERE club_id = $1 AND tournament_id = t.id AND number > changed.round
           ) AS has_later_round,
           EXISTS (SELECT FROM tournaments later, json_array_elements(later.earlier_stages) AS stage
                   WHERE later.club_id = $1 AND (stage ->> 'tournament')::uuid = t.id
           ) AS has_later_stage
    FROM (SELECT at_table.tournament_id, min(at_table.round) AS round
          FROM unnest($2) AS game, LATERAL (
              SELECT tournament_id, round FROM tournament_tables WHERE club_id = $1 AND id = (
                  SELECT table_id FROM table_matches WHERE match_id = game AND club_id = $1)
              OFFSET 0) AS at_table
          GROUP BY 1) AS changed
    JOIN tournaments t ON t.club_id = $1 AND t.id = changed.tournament_id";

/// A tournament with a game that is about to change.
#[derive(QueryableByName)]
#[diesel(table_name = tournaments)]
struct Affected {
    id: TournamentId,
    name: String,
    rules: Json<Rules>,
    known_finished: bool,
    #[diesel(sql_type = Bool)]
    is_closed: bool,
    #[diesel(sql_type = Bool)]
    has_winners: bool,
    #[diesel(sql_type = Bool)]
    has_later_round: bool,
    #[diesel(sql_type = Bool)]
    has_later_stage: bool,
    /// The feed's, from before this write.
    #[diesel(sql_type = sql_types::Uuid)]
    stamp: Uuid,
}

/// Call this before revisions are written. It refuses one that changes a closed tournament's game.
/// It loads a tournament only if a bracket's later round or a later stage rests on the game.
pub(crate) async fn admit_corrections(
    write: &mut ClubWrite,
    revisions: &[&Revision],
) -> AppResult<()> {
    write.watched.foreseen = None;
    let changes = Vec::from_iter(revisions.iter().filter(|it| it.changes_table_game()));
    if changes.is_empty() {
        return Ok(());
    }
    let affected: Vec<Affected> = Statement::new(OF_GAMES)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(Vec::from_iter(changes.iter().map(|it| it.after.id)))
        .load(write.conn())
        .await?;
    let only_reranks =
        changes.iter().all(|it| it.before.iter().chain([&it.after]).all(|game| game.stands()));
    for tournament in affected {
        let Affected { id, name, rules: Json(rules), known_finished, .. } = tournament;
        if tournament.is_closed {
            return Err(AppError::new(
                Code::TournamentClosed,
                msg!("tournament-game-is-closed", name),
            ));
        }
        let may_conflict = rules.format.is_knockout() && tournament.has_later_round;
        if may_conflict || tournament.has_later_stage || known_finished && !tournament.has_winners {
            load_and_watch(write, id).await?;
        } else if known_finished || !only_reranks || rules.length_depends_on_winners() {
            write.watched.due.entry(id).or_default();
            if let [only] = revisions {
                let kept = super::kept(tournament.stamp, write.conn().audience(), id);
                let foreseen = kept.and_then(|kept| kept.after_outcome(only));
                write.watched.foreseen = foreseen.map(|it| (only.after.id, it));
            }
        }
    }
    Ok(())
}

/// A tournament as the write has it now.
async fn as_written(write: &mut ClubWrite, id: TournamentId) -> AppResult<StoredTournament> {
    let club_id = write.club_id;
    match write.watched.foreseen.take() {
        Some((game, stored)) if stored.id == id && write.changes_only(game) => Ok(stored),
        _ => super::get(write.conn(), club_id, id).await,
    }
}

/// Gives what was noted before.
const NOTE_WINNERS: &str = "
    WITH noted AS (
        UPDATE tournaments SET known_finished = $3 IS NOT NULL, winners = $3
        WHERE club_id = $1 AND id = $2
    )
    SELECT known_finished, winners FROM tournaments WHERE club_id = $1 AND id = $2";

#[derive(QueryableByName)]
struct Noted {
    #[diesel(sql_type = Bool)]
    known_finished: bool,
    #[diesel(sql_type = Nullable<Array<Int4>>)]
    winners: Option<Vec<i32>>,
}

/// Notes the winners of the tournaments that this write has changed, and tells the feed of each that
/// it has finished or given other winners. Gives a warning for all that it has upset.
///
/// A commit does this for whatever is left, so only a write that answers with the warnings calls it.
pub async fn review(write: &mut ClubWrite) -> AppResult<Vec<ReportWarning>> {
    let (club_id, mut due) = (write.club_id, std::mem::take(&mut write.watched.due));
    for change in &write.announced()[write.watched.reviewed..] {
        if change.kind == ChangeKind::Tournament && change.action == ChangeAction::Changed {
            due.entry(change.id.into()).or_default();
        }
    }
    let mut warnings = Vec::new();
    for (id, earlier) in due {
        let stored = match as_written(write, id).await {
            Err(error) if error.code() == Code::NotFound => continue,
            stored => stored?,
        };
        let now = Verdict::of(&stored);
        let winners =
            now.winners.as_ref().map(|all| Vec::from_iter(all.iter().map(|it| *it as i32)));
        let noted: Noted = Statement::new(NOTE_WINNERS)
            .bind::<sql_types::Uuid, _>(club_id)
            .bind::<sql_types::Uuid, _>(id)
            .bind::<Nullable<Array<Int4>>, _>(winners)
            .get_result(write.conn())
            .await?;
        let news = Change::changed(ChangeKind::Tournament, id);
        if now.winners.is_some() && !noted.known_finished {
            write.announce(news.because(Cause::Finished));
        }
        let had_won = noted.winners.map(|all| Vec::from_iter(all.iter().map(|it| *it as usize)));
        let had_won = had_won.or_else(|| earlier.as_ref()?.winners.clone());
        if let Some(warning) = had_won.and_then(|had_won| now.other_winners(&stored, &had_won)) {
            write.announce(news.because(Cause::WinnerChanged));
            warnings.push(warning);
        }
        warnings.extend(earlier.iter().flat_map(|earlier| now.other_sequels(&stored, earlier)));
        write.watched.loaded = Some(stored);
    }
    write.watched.reviewed = write.announced().len();
    Ok(warnings)
}
