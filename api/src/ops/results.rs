//! Entering the usual result: a sheet or placings, of members and a title that the club knows.
//!
//! Those that wait at one time are stored together. This way refuses nothing and warns of nothing
//! that the club would have to be asked about: it passes such a result over, and the caller enters
//! it in a write of its own.

use std::collections::HashSet;

use chrono::Utc;
use duelbook_domain::{Play, Record};

use crate::model::{
    Action, AppResult, Caller, Details, Doubt, LoadedMatch, MatchId, PlayerRef, Revision,
};
use crate::ops::entering::typed_title;
use crate::store::matches::{Group, Known, Names};
use crate::store::{self, Batches, Db, RequestKey};

const RESULTS_AT_ONCE: usize = 32;

pub struct NewResult {
    pub caller: Caller,
    pub key: Option<RequestKey>,
    pub id: MatchId,
    /// With nobody seated yet.
    pub details: Details,
    /// By seat: an id, a name, or none for a guest.
    pub players: Vec<Option<String>>,
    pub play: Play,
}

/// The process's line of results to store.
pub struct NewResults(Batches<NewResult, Option<LoadedMatch>>);

impl NewResults {
    pub fn start(db: Db) -> Self {
        Self(Batches::start(RESULTS_AT_ONCE, async move |batch| enter_all(&db, batch).await))
    }

    /// Gives none, and stores nothing, for a result that is passed over.
    pub async fn enter(&self, new: NewResult) -> AppResult<Option<LoadedMatch>> {
        if Doubt::about_date(new.details.played_on, Utc::now().date_naive()).is_some() {
            return Ok(None);
        }
        self.0.ask(new).await
    }
}

struct Judged {
    caller: Caller,
    key: Option<RequestKey>,
    revision: Revision,
    players: Vec<Option<PlayerRef>>,
}

async fn enter_all(db: &Db, batch: Vec<NewResult>) -> AppResult<Vec<Option<LoadedMatch>>> {
    let (mut group, known) = Group::begin(db, &Vec::from_iter(batch.iter().map(names))).await?;
    // Of several for one club, the group gets the first: the others might repeat it.
    let mut clubs = HashSet::new();
    let firsts = batch.into_iter().map(|new| clubs.insert(new.caller.club_id).then_some(new));
    let judged: Vec<_> = firsts.zip(known).map(|(new, known)| judge(new?, known?)).collect();

    let new = Vec::from_iter(judged.iter().flatten().map(|it| (it.caller, it.key, &it.revision)));
    let saved = if new.is_empty() { None } else { group.save(&new).await? };
    let Some(repeating) = saved else { return Ok(judged.iter().map(|_| None).collect()) };

    let mut entered = Vec::with_capacity(judged.len());
    for each in judged {
        entered.push(match each {
            Some(Judged { caller, revision, .. }) if repeating.contains(&revision.after.id) => {
                Some(store::matches::load(group.conn(), caller.club_id, revision.after.id).await?)
            }
            Some(it) => Some(LoadedMatch::standing_alone(it.revision, it.players)?),
            None => None,
        });
    }
    group.commit().await?;
    Ok(entered)
}

fn names(NewResult { caller, key, players, play, .. }: &NewResult) -> Names<'_> {
    Names {
        club_id: caller.club_id,
        key: *key,
        players,
        game: &play.game,
        title: play.title.as_deref(),
    }
}

fn judge(new: NewResult, Known { players, title, ruleset }: Known) -> Option<Judged> {
    let NewResult { caller, key, id, mut details, mut play, .. } = new;
    details.players = players.iter().map(|seat| seat.as_ref().map(|player| player.id)).collect();
    let mut seated = HashSet::new();
    if !details.players.iter().flatten().all(|id| seated.insert(id)) {
        return None;
    }
    let (ruleset_id, rules) = if typed_title(&play).is_some() {
        let (name, wins) = title?;
        play.title = Some(name);
        (None, Some(wins.rules()))
    } else {
        ruleset.unzip()
    };
    let judgement = Record::judge(play, rules.unwrap_or_default()).ok()?;
    let revision = Revision::first(Action::Created, id, details, ruleset_id, judgement);
    let is_sound = revision.after.is_result() && revision.after.check_seats().is_ok();
    is_sound.then_some(Judged { caller, key, revision, players })
}
