//! Working out the lines of a write, and storing them.

use std::collections::HashSet;

use diesel::prelude::*;
use diesel::sql_types::{self, Nullable};
use diesel_async::RunQueryDsl;
use model::activity::{Aspects, Fact, Line, Subject};
use model::{
    AppResult, Cause, Change, ChangeKind, ClubId, ImportId, MatchId, Player, PlayerId, Revision,
    TokenId,
};

use crate::schema::activity;
use crate::{ClubWrite, Connection, Json, Statement};

/// The causes that say nothing of what somebody did.
const FOLLOWING: [Cause; 3] = [Cause::Saved, Cause::Finished, Cause::WinnerChanged];

/// What a write has done so far.
#[derive(Default)]
pub(crate) struct Pending {
    noted: Vec<Line>,
    of_matches: Vec<Line>,
    /// Facts about a match that its history does not hold.
    beside_history: Vec<Fact>,
    revised: HashSet<MatchId>,
}

impl ClubWrite {
    /// Tells the activity what this write is for. Whatever else it changes has followed from that,
    /// and gets no line.
    pub fn note(&mut self, line: Line) {
        self.activity.noted.push(line);
    }

    /// Adds values to the line of the one match that this write changes.
    pub fn note_of_match(&mut self, before: Aspects, after: Aspects) {
        self.activity.beside_history.extend(Fact::between(before, after));
    }
}

impl Pending {
    /// `cause` is that of the revision's entry in the feed.
    pub(crate) fn add(&mut self, revision: &Revision, cause: Option<Cause>) {
        self.revised.insert(revision.after.id);
        self.of_matches.extend(Line::of_revision(revision, cause));
    }

    /// A write is told by the first of these that it has: its import, its notes, the matches that
    /// it entered or corrected, and its entries in the feed. So no write that the feed knows of can
    /// be missed.
    pub(crate) fn lines(self, import: Option<(Cause, ImportId)>, feed: &[Change]) -> Vec<Line> {
        let mut lines = if let Some((cause, id)) = import {
            vec![Line::bare("import", id, cause.as_ref())]
        } else if !self.noted.is_empty() {
            self.noted
        } else if !self.of_matches.is_empty() {
            let mut lines = self.of_matches;
            lines[0].facts = Some(self.beside_history).filter(|facts| !facts.is_empty());
            return lines;
        } else {
            let mut met = HashSet::new();
            let firsts =
                feed.iter().filter(|it| it.kind != ChangeKind::Result && met.insert(it.id));
            firsts.map(Line::of_change).collect()
        };
        if let Some(first) = lines.first_mut() {
            first.match_count = self.revised.len() as i32;
        }
        // The feed may know better what a change was, such as the publishing of a round.
        for line in
            lines.iter_mut().filter(|line| ["saved", Line::CHANGED].contains(&&*line.action))
        {
            let causes =
                feed.iter().filter(|it| it.id == line.subject_id).filter_map(|it| it.cause);
            if let Some(cause) = causes.into_iter().find(|cause| !FOLLOWING.contains(cause)) {
                line.action = cause.as_ref().into();
            }
        }
        lines
    }

    pub(crate) async fn store(
        conn: &mut Connection,
        club_id: ClubId,
        token_id: Option<TokenId>,
        lines: Vec<Line>,
    ) -> AppResult<()> {
        if !lines.is_empty() {
            let statement = Statement::new(STORE)
                .bind::<sql_types::Uuid, _>(club_id)
                .bind::<Nullable<sql_types::Uuid>, _>(token_id)
                .bind::<sql_types::Json, _>(Json(lines));
            statement.execute(conn).await?;
        }
        Ok(())
    }
}

// The club's lock keeps the numbers in the order of commit.
const STORE: &str = "
    INSERT INTO activity
    SELECT $1, place + coalesce(
               (SELECT number FROM activity WHERE club_id = $1 ORDER BY number DESC LIMIT 1), 0),
           statement_timestamp(), $2, kind, subject_id, action, version, correction, match_count, facts
    FROM ROWS FROM (json_to_recordset($3) AS (
             kind text, subject_id uuid, action text, version integer, correction boolean,
             match_count integer, facts json))
         WITH ORDINALITY AS line (kind, subject_id, action, version, correction, match_count, facts, place)";

/// Takes the values out of the lines about a player, and with them every name that the player has had.
pub(crate) async fn forget_names(write: &mut ClubWrite, player: PlayerId) -> AppResult<()> {
    diesel::update(activity::table)
        .filter(activity::club_id.eq(write.club_id).and(activity::kind.eq(Player::KIND)))
        .filter(activity::subject_id.eq(player))
        .set(activity::facts.eq(None::<Json<Vec<Fact>>>))
        .execute(write.conn())
        .await?;
    Ok(())
}

/// Gives the lines about a player who is about to go to their `heir`. With no heir, nobody could
/// have the names in them taken out later, so they go now.
pub(crate) async fn hand_over(
    write: &mut ClubWrite,
    player: PlayerId,
    heir: Option<PlayerId>,
) -> AppResult<()> {
    let Some(heir) = heir else { return forget_names(write, player).await };
    diesel::update(activity::table)
        .filter(activity::club_id.eq(write.club_id).and(activity::kind.eq(Player::KIND)))
        .filter(activity::subject_id.eq(player))
        .set(activity::subject_id.eq(heir))
        .execute(write.conn())
        .await?;
    Ok(())
}
