//! Making, renaming and merging titles. For all but [`create`], the caller has the club's lock.

use duelbook_domain::Wins;

use crate::model::{
    Action, AppError, AppResult, Change, ChangeKind, Code, Doubt, Revision, Title, TitleId, fields,
};
use crate::store::titles::Catalogue;
use crate::store::{self, ClubWrite};

/// Matches in memory at once.
const BATCH_MATCHES: usize = 100;

/// What to change about a title. `None` leaves it as it is.
#[derive(Default)]
pub struct Changes {
    pub name: Option<String>,
    pub wins: Option<Wins>,
    pub other_names: Option<Vec<String>>,
}

pub async fn create(write: &mut ClubWrite, name: &str, wins: Wins) -> AppResult<Title> {
    let (club_id, new) = (write.club_id, Title::new(&fields::name(name)?, wins));
    let mut catalogue = Catalogue::load(write.conn(), club_id).await?;
    let stored = match catalogue.find(&new.name) {
        Some(holder) => holder.clone(),
        None => catalogue.add(write, new.clone()).await?,
    };
    if stored.id != new.id {
        return Err(taken(&new.name, Some(&stored)).at("/name"));
    }
    write.announce(Change::changed(ChangeKind::Title, new.id));
    Ok(new)
}

pub async fn change(write: &mut ClubWrite, id: TitleId, changes: Changes) -> AppResult<Title> {
    let (club_id, before) = (write.club_id, store::titles::lock(write, id).await?);
    let catalogue = Catalogue::load(write.conn(), club_id).await?;
    let (wins, updated_at) = (changes.wins.unwrap_or(before.wins), fields::now());
    let mut after = Title { wins, updated_at, ..before.clone() };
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
    let present = store::titles::lock(write, earlier.id).await?;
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

/// Gives the title that stays.
pub async fn merge(write: &mut ClubWrite, id: TitleId, into: TitleId) -> AppResult<Title> {
    let (club_id, leaving) = (write.club_id, store::titles::lock(write, id).await?);
    if into == id {
        return Err(AppError::invalid_field("/into", "A title cannot be merged into itself."));
    }
    // The club's lock keeps this title in place. Locking its row too could deadlock with a
    // correction that gives it to one of the other's matches.
    let staying = store::titles::get(write.conn(), club_id, into).await;
    let staying = staying.map_err(|error| error.at("/into"))?;
    store::titles::hand_over(write, id, into).await?;
    move_uses(write, &leaving, &staying).await?;
    delete(write, id).await?;
    Ok(staying)
}

pub async fn delete(write: &mut ClubWrite, id: TitleId) -> AppResult<()> {
    if store::titles::delete_if_unused(write, id).await? {
        return Ok(());
    }
    let detail = "A season, a tournament or a match, perhaps a voided one, has this title. \
                  Merge it into another instead.";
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
            let hint = nearest.as_ref().map(|name| format!(" Did you mean {name}?"));
            let hint = hint.unwrap_or_else(|| " Add it first.".into());
            let detail = format!("The club has no title \"{entry:.200}\".{hint}");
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
    let detail =
        format!("\"{name}\" already means the title {holder}. If they are one game, merge them.");
    AppError::new(Code::NameTaken, detail)
}

/// Gives the seasons, matches and tournaments of `from` the name of `to`. Each match gets a new
/// version, so that apps replace their copies. Its ranks stay.
async fn move_uses(write: &mut ClubWrite, from: &Title, to: &Title) -> AppResult<()> {
    store::seasons::retitle(write, &from.name, &to.name).await?;
    let key = from.key();
    for batch in store::titles::match_ids(write, from).await?.chunks(BATCH_MATCHES) {
        let locked = store::matches::lock_all(write, batch).await?.into_iter();
        // A correction may have given one another title before it was locked.
        let revisions =
            locked.filter(|stored| stored.title_key().as_ref() == Some(&key)).map(|stored| {
                let mut revision = Revision::of(Action::Retitled, stored);
                revision.after.record.title = Some(to.name.clone());
                revision.after.record.warnings.retain(|warning| !Doubt::SimilarTitle.is(warning));
                revision
            });
        store::matches::save(write, &revisions.collect::<Vec<_>>()).await?;
    }
    store::titles::move_tournaments(write, from, to).await
}
