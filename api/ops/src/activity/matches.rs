//! What one version of a match changed, as its history has it.

use std::collections::HashMap;

use duelbook_domain::{Outcome, Side};
use duelbook_messages::{Message, msg, named};
use model::activity::{Aspects, Fact, FactValue, game_name};
use model::{Action, AppResult, ClubId, EarlierMatch, MatchId, PlayerId, PlayerRef};
use store::Connection;

use super::words::Words;

pub(super) struct ChangedMatch {
    /// None for a new match, and for the move that ended one.
    before: Option<EarlierMatch>,
    after: EarlierMatch,
    /// The length of the log before and after.
    moves: [usize; 2],
    pub reason: Option<String>,
    pub latest_version: i32,
}

/// Those of the versions whose match is still there.
pub(super) async fn load(
    conn: &mut Connection,
    club_id: ClubId,
    versions: &[(MatchId, i32)],
) -> AppResult<HashMap<(MatchId, i32), ChangedMatch>> {
    let ids = Vec::from_iter(versions.iter().map(|(id, _)| *id));
    let present = store::matches::load_all(conn, club_id, &ids).await?.into_iter();
    let present = HashMap::<_, _>::from_iter(present.map(|it| (it.stored.id, it.stored)));
    let changes = store::activity::match_changes(conn, club_id, versions).await?.into_iter();
    let changes = changes.filter_map(|change| {
        let now = present.get(&change.match_id)?;
        let (later, its_version) = match change.before_next.zip(change.next_version) {
            Some((replaced, next)) => (replaced.0, next - 1),
            None => (now.clone().into(), now.version),
        };
        let changed = ChangedMatch {
            before: change.before.map(|before| before.0),
            after: if its_version == change.version {
                later
            } else {
                later.before_its_last_moves()
            },
            moves: [change.moves_before, change.moves_after].map(|count| count as usize),
            reason: change.reason,
            latest_version: now.version,
        };
        Some(((change.match_id, change.version), changed))
    });
    Ok(changes.collect())
}

impl ChangedMatch {
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.before.iter().chain([&self.after]).flat_map(|it| it.players.iter().flatten().copied())
    }

    pub fn what(&self, action: &str) -> Message {
        match action.parse() {
            Ok(Action::Created) if self.after.outcome.is_none() => msg!("activity-match-started"),
            Ok(Action::MovesAdded) => msg!("activity-match-finished"),
            _ => named("story-action", action),
        }
    }

    pub fn subject(&self, words: &Words) -> Message {
        let EarlierMatch { play, played_on, .. } = &self.after;
        let title = play.title.as_ref().map_or_else(|| game_name(&play.game), Message::verbatim);
        msg!("activity-match", title, date = played_on, names = names(&self.after, words))
    }

    /// Of a match that was entered or finished, only the result is told.
    pub fn facts(&self, words: &Words) -> Vec<Fact> {
        let (after, [moves_before, moves_after]) = (&self.after, self.moves);
        let Some(before) = &self.before else {
            let result = after.outcome.as_ref().map(|it| result(it, &names(after, words)));
            return Fact::between(Aspects::default(), Aspects::default().words("result", result));
        };
        let (old, mut new) =
            (aspects(before, moves_before, words), aspects(after, moves_after, words));
        // A game's own JSON has no words here, so the line says only that it is another.
        for (field, was, is) in [
            ("setup", &before.play.setup, &after.play.setup),
            ("sheet", &before.play.sheet, &after.play.sheet),
        ] {
            if was != is && was.is_some() && is.is_some() {
                new = new.words(field, msg!("activity-another"));
            }
        }
        Fact::between(old, new)
    }
}

fn aspects(state: &EarlierMatch, moves: usize, words: &Words) -> Aspects {
    let names = names(state, words);
    let standing = match &state.outcome {
        _ if state.voided => msg!("activity-voided"),
        Some(outcome) => result(outcome, &names),
        None => msg!("story-no-result"),
    };
    Aspects::default()
        .list("players", names.iter().map(Message::verbatim))
        .words("result", standing)
        .day("played_on", state.played_on)
        .with("played_at", state.played_at.map(FactValue::Time))
        .text("title", state.play.title.as_deref())
        .flag("counts", state.counts)
        .count("moves", moves)
        .settings(&state.play.rules.clone().unwrap_or_default())
        .text("location", state.location.as_deref())
        .text("notes", state.notes.as_deref())
        .text("roles", listed(&state.roles).as_deref())
        .text("guests", listed(&state.guests).as_deref())
        .text("minutes", state.minutes.map(|minutes| minutes.to_string()).as_deref())
}

fn listed(by_seat: &[Option<String>]) -> Option<String> {
    let texts = Vec::from_iter(by_seat.iter().map(|text| text.as_deref().unwrap_or("–")));
    (!texts.is_empty()).then(|| texts.join(", "))
}

/// By seat.
fn names(state: &EarlierMatch, words: &Words) -> Vec<String> {
    let seated = Vec::from_iter(state.players.iter().map(|id| id.map(|id| words.player(id))));
    (0..seated.len()).map(|seat| PlayerRef::name_in(&seated, seat)).collect()
}

fn result(outcome: &Outcome, names: &[String]) -> Message {
    let side = |Side { seats, rank, score, house, .. }: &Side| {
        let names = Vec::from_iter(seats.iter().filter_map(|seat| names.get(*seat)));
        let side = match score {
            Some(score) => {
                msg!("story-side-scored", rank, names, score = msg!("a-figure", number = score.0))
            }
            None => msg!("story-side", rank, names),
        };
        house.map_or(side.clone(), |house| msg!("activity-side-in-house", side, house))
    };
    msg!("activity-list", items = Vec::from_iter(outcome.sides.iter().map(side)))
}
