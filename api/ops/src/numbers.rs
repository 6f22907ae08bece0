//! The numbers off a club's box, and the matches that wait for them.
//!
//! No match waits for a number that its club's default ruleset has. A new default goes to the
//! matches by [`hand_out`], and a match that is written takes from the default by [`supply`].

use duelbook_domain::schema::{GameId, RulesetRules};
use duelbook_domain::{Packed, Profile, RuleValues, Warning, chooses_stand_ins, games};
use duelbook_messages::msg;
use model::activity::Line;
use model::{
    Action, AppError, AppResult, ClubId, Code, MatchFilter, MatchId, Page, Paging, ReportWarning,
    Revision, Role, Ruleset, RulesetId, Scope, fields,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::{ClubWrite, Connection, Db, Party, Writer};
use utoipa::ToSchema;

use crate::off_thread;

/// Matches that are locked, judged and saved at once.
const BATCH_MATCHES: usize = 50;
const MOST_LISTED: usize = 500;

/// Numbers that someone has read off a game's box.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewNumbers {
    #[schema(value_type = GameId)]
    pub game: String,
    /// At least one setting. Any that the club has already must have the same value.
    #[schema(value_type = RulesetRules)]
    pub rules: RuleValues,
}

/// How far a club has given the numbers on one game's box.
#[derive(Serialize, ToSchema)]
pub struct BoxNumbers {
    #[schema(value_type = GameId)]
    pub game: String,
    /// The game's default ruleset, which holds what was given.
    #[schema(required)]
    pub ruleset: Option<RulesetId>,
    /// The numbers that it lacks, sorted by name.
    pub missing: Vec<String>,
    /// Whether it chooses Duelbook's placeholders for those.
    pub stand_ins: bool,
    /// How many of the game's matches wait for numbers.
    pub waiting: usize,
}

/// What giving numbers did, or with `dry_run` would do.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct NumbersReport {
    pub dry_run: bool,
    #[schema(value_type = GameId)]
    pub game: String,
    /// The game's default ruleset now.
    pub ruleset: RulesetId,
    /// The numbers that it still lacks, sorted by name.
    pub missing: Vec<String>,
    /// Whether it chooses Duelbook's placeholders for those.
    pub stand_ins: bool,
    /// How many of the game's matches still wait.
    pub waiting: usize,
    /// How many matches waited, and now have a result.
    pub finished: usize,
    /// The first 500 matches that do not fit the numbers, oldest first. Each goes on waiting, and
    /// its warning `does_not_fit` says why.
    pub unfit: Vec<MatchId>,
    pub warnings: Vec<ReportWarning>,
}

/// What a default ruleset did to the matches that lacked its numbers.
#[derive(Default)]
pub(crate) struct HandedOut {
    finished: usize,
    unfit: Vec<MatchId>,
}

/// One item for each game that has box numbers.
pub async fn list(db: &Db, club_id: ClubId, paging: &Paging) -> AppResult<Page<BoxNumbers>> {
    let Page { items: profiles, next } = paging.page_of_fixed(games::with_box_numbers())?;
    let (mut snapshot, mut items) = (db.snapshot().await?, Vec::new());
    for profile in profiles {
        items.push(of_game(snapshot.conn(), club_id, profile).await?);
    }
    Ok(Page { items, next })
}

/// Adds settings to the club's default ruleset, by making a new one, and hands them out.
pub async fn give(writer: Writer, new: NewNumbers) -> AppResult<NumbersReport> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    if let Some(report) = write.claim().await? {
        return Ok(report);
    }
    let referee = games::find(&new.game)?;
    referee.check_rules(&new.rules)?;
    let is_on_box = |name: &&String| referee.profile().box_numbers().any(|it| it == *name);
    if let (Role::Member, Some(name)) = (write.role, new.rules.keys().find(|it| !is_on_box(it))) {
        let detail = msg!("member-only-box-numbers", setting = name);
        return Err(AppError::new(Code::Forbidden, detail).at(format!("/rules/{name}")));
    }
    let default = add_to_default(&mut write, new).await?;
    let HandedOut { finished, unfit } = hand_out(&mut write, &default).await?;
    let is_late = store::matches::late_count(&mut write).await? > 0;
    let BoxNumbers { game, missing, stand_ins, waiting, .. } =
        of_game(write.conn(), club_id, referee.profile()).await?;
    let mut report = NumbersReport {
        dry_run: write.dry_run,
        game,
        ruleset: default.id,
        missing,
        stand_ins,
        waiting,
        finished,
        unfit,
        warnings: is_late.then(ReportWarning::season_closed).into_iter().collect(),
    };
    write.keep(&report).await?;
    // These warnings have names, which a receipt may not keep.
    report.warnings.extend(store::tournaments::review(&mut write).await?);
    write.commit().await?;
    Ok(report)
}

/// Gives the numbers of a default ruleset to the running and waiting matches that lack them.
pub(crate) async fn hand_out(write: &mut ClubWrite, default: &Ruleset) -> AppResult<HandedOut> {
    let mut done = HandedOut::default();
    for ids in store::matches::unfinished(write, &default.game).await?.chunks(BATCH_MATCHES) {
        let mut revisions = Vec::new();
        for stored in store::matches::lock_all(write, ids).await? {
            let mut revision = Revision::of(Action::NumbersGiven, stored);
            take_numbers(write, &mut revision, default).await?;
            let (id, record) = (revision.after.id, &revision.after.record);
            done.finished += usize::from(record.outcome.is_some());
            if done.unfit.len() < MOST_LISTED
                && record.warnings.iter().any(|warning| warning.code == Warning::DOES_NOT_FIT)
            {
                done.unfit.push(id);
            }
            // Records are compared as they are stored, since a warning is stored without its pointer.
            let before = revision.before.as_ref().map(|before| Packed::of(&before.record));
            if before != Some(Packed::of(record)) {
                revisions.push(revision);
            }
        }
        store::matches::save(write, &revisions).await?;
    }
    Ok(done)
}

/// [`hand_out`] for every game, after a write that may have brought both rulesets and matches.
pub(crate) async fn hand_out_defaults(write: &mut ClubWrite) -> AppResult<()> {
    let club_id = write.club_id;
    for profile in games::with_box_numbers() {
        if let Some(default) =
            store::rulesets::default_of(write.conn(), club_id, profile.id).await?
        {
            hand_out(write, &default).await?;
        }
    }
    Ok(())
}

/// Gives a match that is about to be saved without a result what it lacks of the club's numbers.
pub(crate) async fn supply(write: &mut ClubWrite, revision: &mut Revision) -> AppResult<()> {
    let (club_id, record) = (write.club_id, &revision.after.record);
    if revision.after.voided || !record.lacks_numbers() {
        return Ok(());
    }
    match store::rulesets::default_of(write.conn(), club_id, &record.game).await? {
        Some(default) => take_numbers(write, revision, &default).await,
        None => Ok(()),
    }
}

async fn take_numbers(
    write: &mut ClubWrite,
    revision: &mut Revision,
    default: &Ruleset,
) -> AppResult<()> {
    if !revision.after.record.can_take_numbers(&default.rules) {
        return Ok(());
    }
    let log = log_after(write, revision).await?;
    let (record, rules) = (revision.after.record.clone(), default.rules.clone());
    let party = Party::Members(write.club_id);
    let judged = off_thread::judge(party, log.len(), move || record.take_numbers(&log, &rules));
    revision.judge_again(judged.await?);
    // A match that has another ruleset's numbers too stays under that one.
    let taken = &revision.after.record.basis.settings.ruleset;
    if taken.iter().all(|(name, value)| default.rules.get(name) == Some(value)) {
        revision.after.ruleset_id = Some(default.id);
    }
    Ok(())
}

/// The whole log of a match as a revision leaves it.
async fn log_after(write: &mut ClubWrite, revision: &Revision) -> AppResult<Vec<Value>> {
    let (club_id, mut log) = (write.club_id, Vec::new());
    if let Some(before) = revision.before.as_ref().filter(|_| revision.moves.kept > 0) {
        log = store::matches::whole_log(write.conn(), club_id, before).await?;
        log.truncate(revision.moves.kept);
    }
    log.extend_from_slice(&revision.moves.added);
    Ok(log)
}

/// Gives the default ruleset, which is a new one unless it had all these settings already.
async fn add_to_default(write: &mut ClubWrite, new: NewNumbers) -> AppResult<Ruleset> {
    if new.rules.is_empty() {
        return Err(AppError::invalid_field("/rules", msg!("ruleset-no-numbers")));
    }
    let club_id = write.club_id;
    let earlier = store::rulesets::default_of(write.conn(), club_id, &new.game).await?;
    let mut rules = earlier.as_ref().map(|earlier| earlier.rules.clone()).unwrap_or_default();
    for (name, value) in new.rules {
        match rules.get(&name) {
            Some(given) if *given == value => {}
            None | Some(Value::Null) => drop(rules.insert(name, value)),
            Some(_) => {
                let detail = msg!("ruleset-already-given", setting = name);
                return Err(AppError::new(Code::AlreadyGiven, detail).at(format!("/rules/{name}")));
            }
        }
    }
    let name = match earlier.clone() {
        Some(earlier) if earlier.rules == rules => return Ok(earlier),
        Some(earlier) => earlier.name,
        None => msg!("ruleset-first-name").to_string(),
    };
    let (id, created_at) = (RulesetId::generate(), fields::now());
    let ruleset = Ruleset { id, game: new.game, name, rules, default: true, created_at };
    store::rulesets::save(write, &ruleset).await?;
    let line = earlier.map_or_else(|| Line::created(&ruleset), |it| Line::changed(&it, &ruleset));
    write.note(line.called("numbers_given"));
    Ok(ruleset)
}

async fn of_game(conn: &mut Connection, club_id: ClubId, game: &Profile) -> AppResult<BoxNumbers> {
    let default = store::rulesets::default_of(conn, club_id, game.id).await?;
    let (ruleset, rules) = default.map(|default| (default.id, default.rules)).unzip();
    let rules = rules.unwrap_or_default();
    let missing = game.box_numbers().filter(|name| !rules.contains_key(*name));
    let mut missing: Vec<String> = missing.map(String::from).collect();
    missing.sort();
    let scope = Scope { games: Some([game.id.to_owned()].into()), ..Scope::default() };
    let filter = MatchFilter { waiting: Some(true), ..MatchFilter::default() };
    Ok(BoxNumbers {
        game: game.id.to_owned(),
        ruleset,
        missing,
        stand_ins: chooses_stand_ins(&rules),
        waiting: store::matches::count(conn, club_id, &scope, &filter).await?,
    })
}
