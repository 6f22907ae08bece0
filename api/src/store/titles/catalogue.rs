//! Finding the title that a typed name means.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::Wins;
use duelbook_domain::names::{self, Directory};

use super::{TitleRow, insert, key_hash};
use crate::model::{AppError, AppResult, ClubId, Title, TitleId};
use crate::store::schema::{title_spellings, titles};
use crate::store::{ClubWrite, Connection};

const MOST_TITLES: usize = 20_000;

/// All of a club's titles, by every spelling. It stays true while the caller has the club's lock,
/// but for titles that scorers add meanwhile.
#[derive(Default)]
pub struct Catalogue {
    titles: HashMap<TitleId, Title>,
    by_key: HashMap<String, TitleId>,
    spellings: Directory<TitleId>,
    unstored: Vec<Title>,
}

impl Catalogue {
    pub async fn load(conn: &mut Connection, club_id: ClubId) -> AppResult<Self> {
        let its_title = titles::club_id
            .eq(title_spellings::club_id)
            .and(titles::id.eq(title_spellings::title_id));
        let rows: Vec<(String, TitleRow)> = title_spellings::table
            .inner_join(titles::table.on(its_title))
            .filter(title_spellings::club_id.eq(club_id))
            .order((titles::created_at, titles::id))
            .select((title_spellings::spelling, TitleRow::as_select()))
            .load(conn)
            .await?;
        let mut catalogue = Self::default();
        for (spelling, row) in rows {
            catalogue.note(&spelling, row.try_into()?);
        }
        Ok(catalogue)
    }

    fn note(&mut self, spelling: &str, title: Title) {
        self.by_key.insert(names::key(spelling), title.id);
        self.spellings.insert(spelling, title.id);
        self.titles.insert(title.id, title);
    }

    pub fn get(&self, id: TitleId) -> Option<&Title> {
        self.titles.get(&id)
    }

    /// The title that has or had this name, in any letter case and with any kind of apostrophe.
    pub fn find(&self, name: &str) -> Option<&Title> {
        self.get(*self.spellings.find(name)?)
    }

    /// The same with apostrophes as they are, for names that another club has stored apart.
    pub fn find_exactly(&self, name: &str) -> Option<&Title> {
        self.get(*self.by_key.get(&names::key(name))?)
    }

    /// The title that this name is most likely a misspelling of.
    pub fn nearest(&self, name: &str) -> Option<&Title> {
        self.get(*self.spellings.nearest(name)?)
    }

    /// Stores a title whose name is not in the catalogue. If a scorer has just added one of that
    /// name, it gives theirs.
    pub async fn add(&mut self, write: &mut ClubWrite, new: Title) -> AppResult<Title> {
        self.check_room()?;
        let title = loop {
            if insert(write, &new).await? {
                break new.clone();
            }
            if let Some(theirs) = hold(write, &new.name).await? {
                break theirs;
            }
        };
        self.note(&new.name, title.clone());
        Ok(title)
    }

    /// The title that a name means. If there is none, it makes one with `wins`, which
    /// [`Self::store_new`] stores.
    pub fn find_or_make(&mut self, name: &str, wins: Wins) -> AppResult<Title> {
        if let Some(title) = self.find(name) {
            return Ok(title.clone());
        }
        self.check_room()?;
        let new = Title::new(name, wins);
        self.note(&new.name, new.clone());
        self.unstored.push(new.clone());
        Ok(new)
    }

    /// Stores the titles that were made, and gives those that no scorer has added meanwhile. Call
    /// it last in a long write: from then until the commit, a match of such a title has to wait.
    pub async fn store_new(&mut self, write: &mut ClubWrite) -> AppResult<Vec<Title>> {
        let mut stored = Vec::new();
        for title in std::mem::take(&mut self.unstored) {
            if insert(write, &title).await? {
                stored.push(title);
            }
        }
        Ok(stored)
    }

    fn check_room(&self) -> AppResult<()> {
        if self.titles.len() < MOST_TITLES {
            return Ok(());
        }
        let detail = format!("A club has at most {MOST_TITLES} titles. Merge or delete some.");
        Err(AppError::invalid_field("", detail))
    }
}

/// The title with this spelling, which cannot change until the transaction ends.
async fn hold(write: &mut ClubWrite, spelling: &str) -> AppResult<Option<Title>> {
    let spelt = title_spellings::table.find((write.club_id, key_hash(spelling)));
    let its_id = spelt.select(title_spellings::title_id).single_value();
    let row = titles::table
        .filter(titles::club_id.eq(write.club_id).and(titles::id.nullable().eq(its_id)))
        .select(TitleRow::as_select())
        .for_key_share();
    row.get_result(write.conn()).await.optional()?.map(Title::try_from).transpose()
}

/// The title of a match that is being entered, made if it is new, and then with the title that it
/// may be a misspelling of. It cannot be renamed or merged until the transaction ends. Call this
/// before locking a match.
pub async fn for_match(write: &mut ClubWrite, name: &str) -> AppResult<(Title, Option<Title>)> {
    let (club_id, mut spelling) = (write.club_id, name.to_owned());
    // Only another kind of apostrophe, or a merge that has just ended, takes a second round.
    loop {
        if let Some(title) = hold(write, &spelling).await? {
            return Ok((title, None));
        }
        let mut catalogue = Catalogue::load(write.conn(), club_id).await?;
        match catalogue.find(name) {
            Some(known) => spelling.clone_from(&known.name),
            None => {
                let similar = catalogue.nearest(name).cloned();
                let title = catalogue.add(write, Title::new(name, Wins::default())).await?;
                return Ok((title, similar));
            }
        }
    }
}
