//! Making, renaming and merging titles.

use duelbook_domain::Wins;
use duelbook_domain::games::other::Pad;
use duelbook_messages::msg;
use model::activity::{Aspects, Line, Subject};
use model::fields::{clearable, cut};
use model::{
    Action, AppError, AppResult, Change, ChangeKind, Code, Doubt, Revision, Title, TitleId, fields,
};
use model::{ClubId, Page, Paging};
use serde::{Deserialize, Serialize};
use store::ClubWrite;
use store::titles::Catalogue;
use store::titles::ListedTitle;
use store::{Connection, Db, Writer};
use utoipa::ToSchema;

use crate::pads;
use crate::rescore::titles::{match_ids, rerank};
use crate::rescore::{RescoreFilter, TitleRescoreReport};

/// Matches in memory at once.
const BATCH_MATCHES: usize = 100;

/// The fields of a title to change.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TitleChanges {
    /// The name that it has now goes on finding it.
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    #[schema(nullable = false)]
    pub wins: Option<Wins>,
    /// The pad of matches that are entered from now on. Null takes it away.
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<Pad>)]
    pub pad: Option<Option<Pad>>,
    /// Replaces the list. A name that is left out is free for another title.
    #[schema(nullable = false, max_items = 100)]
    pub other_names: Option<Vec<String>>,
}

pub async fn page(db: &Db, club_id: ClubId, paging: &Paging) -> AppResult<Page<ListedTitle>> {
    store::titles::list(db.snapshot().await?.conn(), club_id, paging).await
}

pub async fn get(db: &Db, club_id: ClubId, id: TitleId) -> AppResult<ListedTitle> {
    listed(db.snapshot().await?.conn(), club_id, id).await
}

async fn listed(conn: &mut Connection, club_id: ClubId, id: TitleId) -> AppResult<ListedTitle> {
    let title = store::titles::get(conn, club_id, id).await?;
    let listed = store::titles::describe(conn, club_id, vec![title]).await?.pop();
    listed.ok_or_else(|| AppError::not_found(msg!("no-such-title")))
}

/// Commits, and gives the title as the write has left it.
pub(crate) async fn commit(mut write: ClubWrite, id: TitleId) -> AppResult<ListedTitle> {
    let club_id = write.club_id;
    let changed = listed(write.conn(), club_id, id).await?;
    write.commit().await?;
    Ok(changed)
}

pub async fn create(
    writer: Writer,
    name: &str,
    wins: Option<Wins>,
    pad: Option<Pad>,
) -> AppResult<ListedTitle> {
    // Games by rounds are won by the lowest total about as often as by the highest.
    if wins.is_none() && pad.as_ref().is_some_and(|pad| pad.by_round) {
        return Err(AppError::invalid_field("/wins", msg!("pad-needs-wins")));
    }
    let new = Title { pad, ..Title::new(&fields::name(name)?, wins.unwrap_or_default()) };
    new.pad.iter().try_for_each(|pad| pads::check(pad, new.wins))?;
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim_with(&new.id).await? {
        return commit(write, id).await;
    }
    let mut catalogue = Catalogue::load(write.conn(), club_id).await?;
    if let Some(holder) = catalogue.find(&new.name) {
        return Err(taken(&new.name, Some(holder)).at("/name"));
    }
    write.note(Line::created(&new));
    let id = catalogue.add(&mut write, new).await?.id;
    write.announce(Change::changed(ChangeKind::Title, id));
    commit(write, id).await
}

/// A title as a change or a merge has left it.
pub struct ChangedTitle {
    pub title: ListedTitle,
    /// What became of its matches' ranks, if they were looked at.
    pub rescore: Option<TitleRescoreReport>,
}

/// [`commit`], with a warning for whatever the new ranks upset in a tournament.
async fn commit_reranked(
    mut write: ClubWrite,
    id: TitleId,
    mut rescore: Option<TitleRescoreReport>,
) -> AppResult<ChangedTitle> {
    if let Some(report) = &mut rescore {
        report.warnings.extend(store::tournaments::review(&mut write).await?);
    }
    Ok(ChangedTitle { title: commit(write, id).await?, rescore })
}

pub async fn change(writer: Writer, id: TitleId, changes: TitleChanges) -> AppResult<ChangedTitle> {
    let (wins, mut write) = (changes.wins, writer.begin_long().await?);
    let before = aspects(&mut write, id).await?;
    let gives_pad = changes.pad.is_some();
    let title = change_within(&mut write, id, changes).await?;
    let after = aspects(&mut write, id).await?;
    write.note(Line::bare(Title::KIND, id, Line::CHANGED).between(before, after));
    title.pad.iter().filter(|_| gives_pad).try_for_each(|pad| pads::check(pad, title.wins))?;
    let mut rescore = None;
    if let Some(wins) = wins {
        let ids = match_ids(&mut write, &title, RescoreFilter::default()).await?;
        rescore = Some(rerank(&mut write, &ids, wins).await?);
    }
    commit_reranked(write, id, rescore).await
}

/// What the activity tells of a title, with the other names that lead to it.
async fn aspects(write: &mut ClubWrite, id: TitleId) -> AppResult<Aspects> {
    let club_id = write.club_id;
    let title = [store::titles::get(write.conn(), club_id, id).await?];
    let names =
        store::titles::other_names(write.conn(), club_id, &title).await?.concat().join(", ");
    Ok(title[0].aspects().text("other_names", Some(&*names).filter(|names| !names.is_empty())))
}

/// Ranks no match again.
pub async fn change_within(
    write: &mut ClubWrite,
    id: TitleId,
    changes: TitleChanges,
) -> AppResult<Title> {
    let club_id = write.club_id;
    let before = store::titles::get(write.conn(), club_id, id).await?;
    let catalogue = Catalogue::load(write.conn(), club_id).await?;
    let (wins, updated_at) = (changes.wins.unwrap_or(before.wins), fields::now());
    let pad = changes.pad.unwrap_or_else(|| before.pad.clone());
    let mut after = Title { wins, pad, updated_at, ..before.clone() };
    if let Some(other_names) = changes.other_names {
        store::titles::forget_other_names(write, &before).await?;
        for (index, name) in other_names.iter().enumerate() {
            claim(write, &catalogue, id, name, format!("/other_names/{index}")).await?;
        }
    }
    if let Some(name) = changes.name {
        after.name = claim(write, &catalogue, id, &name, "/name".into()).await?;
    }
    store::titles::update(write, &after).await?;
    if after.name != before.name {
        move_uses(write, &before, &after).await?;
    }
    Ok(after)
}

/// Gives a title an earlier state whole, with its time and no other spellings. The earlier name
/// still leads to it.
pub async fn put_back(
    write: &mut ClubWrite,
    earlier: &Title,
    other_names: &[String],
) -> AppResult<()> {
    let club_id = write.club_id;
    let present = store::titles::get(write.conn(), club_id, earlier.id).await?;
    store::titles::forget_other_names(write, earlier).await?;
    for spelling in other_names.iter().chain([&earlier.name]) {
        store::titles::spell(write, earlier.id, spelling).await?;
    }
    store::titles::update(write, earlier).await?;
    if present.name != earlier.name {
        move_uses(write, &present, earlier).await?;
    }
    Ok(())
}

/// What the repeat of a merge answers from. Each has the title that stays.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum MergeReceipt {
    Reranked(TitleId, TitleRescoreReport),
    /// As release 0.2.0 stored it.
    Bare(TitleId),
}

/// Gives the title that stays.
pub async fn merge(writer: Writer, id: TitleId, into: TitleId) -> AppResult<ChangedTitle> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    let receipt = match write.claim().await? {
        Some(receipt) => receipt,
        None => {
            let leaving = store::titles::get(write.conn(), club_id, id).await?;
            let ids = match_ids(&mut write, &leaving, RescoreFilter::default()).await?;
            let staying = merge_within(&mut write, id, into).await?;
            let merged = Aspects::default().text("merged", &*leaving.name);
            write.note(Line::bare(Title::KIND, into, "merged").between(Aspects::default(), merged));
            if staying.pad.is_none() && leaving.pad.is_some() && staying.wins != Wins::Together {
                let heir = Title { pad: leaving.pad, updated_at: fields::now(), ..staying.clone() };
                store::titles::update(&mut write, &heir).await?;
            }
            let receipt =
                MergeReceipt::Reranked(into, rerank(&mut write, &ids, staying.wins).await?);
            write.keep(&receipt).await?;
            receipt
        }
    };
    let (staying, rescore) = match receipt {
        MergeReceipt::Reranked(staying, report) => (staying, Some(report)),
        MergeReceipt::Bare(staying) => (staying, None),
    };
    commit_reranked(write, staying, rescore).await
}

/// Ranks no match again.
pub async fn merge_within(write: &mut ClubWrite, id: TitleId, into: TitleId) -> AppResult<Title> {
    let club_id = write.club_id;
    let leaving = store::titles::get(write.conn(), club_id, id).await?;
    if into == id {
        return Err(AppError::invalid_field("/into", msg!("title-merged-into-self")));
    }
    let staying = store::titles::get(write.conn(), club_id, into).await;
    let staying = staying.map_err(|error| error.at("/into"))?;
    if staying.wins != leaving.wins {
        store::tournaments::watch_title(write, &leaving).await?;
    }
    store::titles::hand_over(write, id, into).await?;
    write.replace_receipts(id.into(), into.into()).await?;
    store::seasons::final_tables::doubt_all(write).await?;
    move_uses(write, &leaving, &staying).await?;
    delete_within(write, id).await?;
    Ok(staying)
}

pub async fn delete(writer: Writer, id: TitleId) -> AppResult<()> {
    let mut write = writer.begin_long().await?;
    let title = store::titles::get(write.conn(), writer.club_id, id).await?;
    write.note(Line::deleted(&title));
    delete_within(&mut write, id).await?;
    write.commit().await
}

async fn delete_within(write: &mut ClubWrite, id: TitleId) -> AppResult<()> {
    if store::titles::delete_unused(write, &[id]).await?.contains(&id) {
        return Ok(());
    }
    let detail = msg!("title-in-use");
    Err(AppError::new(Code::TitleInUse, detail))
}

/// The present names of the titles that a season gives by any name or by id, each once.
pub async fn of_season(write: &mut ClubWrite, given: &[String]) -> AppResult<Vec<String>> {
    let (club_id, mut names) = (write.club_id, Vec::new());
    let catalogue = Catalogue::load(write.conn(), club_id).await?;
    for (index, entry) in given.iter().enumerate() {
        let by_id = entry.parse().ok().and_then(|id| catalogue.get(id));
        let Some(title) = by_id.or_else(|| catalogue.find(entry)) else {
            let nearest = catalogue.nearest(entry).map(|title| title.name.clone());
            let detail = msg!("title-unknown", nearest, name = cut(entry, 200));
            let refusal = AppError::invalid_field(format!("/titles/{index}"), detail);
            return Err(refusal.with(|problem| problem.nearest = Some(Vec::from_iter(nearest))));
        };
        if !names.contains(&title.name) {
            names.push(title.name.clone());
        }
    }
    Ok(names)
}

/// Makes a name lead to a title, and gives it as it is kept.
async fn claim(
    write: &mut ClubWrite,
    catalogue: &Catalogue,
    id: TitleId,
    name: &str,
    pointer: String,
) -> AppResult<String> {
    let name = fields::tidy_name(name).map_err(|why| AppError::invalid_field(&pointer, why))?;
    let holder = catalogue.find(&name).filter(|holder| holder.id != id);
    if holder.is_some() || !store::titles::spell(write, id, &name).await? {
        return Err(taken(&name, holder).at(pointer));
    }
    Ok(name)
}

fn taken(name: &str, holder: Option<&Title>) -> AppError {
    let holder = holder.map_or(name, |holder| &holder.name);
    let detail = msg!("title-name-taken", name, title = holder);
    AppError::new(Code::NameTaken, detail)
}

/// Gives the seasons, matches and tournaments of `from` the name of `to`. Each match gets a new
/// version, so that apps replace their copies. Its ranks stay.
async fn move_uses(write: &mut ClubWrite, from: &Title, to: &Title) -> AppResult<()> {
    store::seasons::retitle(write, &from.name, &to.name).await?;
    for batch in store::titles::match_ids(write, from).await?.chunks(BATCH_MATCHES) {
        let locked = store::matches::lock_all(write, batch).await?.into_iter();
        let revisions = locked.map(|stored| {
            let mut revision = Revision::of(Action::Retitled, stored);
            revision.after.record.title = Some(to.name.clone());
            revision.after.record.warnings.retain(|warning| !Doubt::SimilarTitle.is(warning));
            revision
        });
        store::matches::save(write, &revisions.collect::<Vec<_>>()).await?;
    }
    store::titles::move_tournaments(write, from, to).await
}
