//! Finding the title that a typed name means.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::Wins;
use duelbook_domain::names::{self, Directory};
use duelbook_messages::msg;
use model::{AppError, AppResult, ClubId, Title, TitleId};

use super::{TitleRow, insert, key_hash};
use crate::schema::{title_spellings, titles};
use crate::{ClubWrite, Connection};

const MOST_TITLES: usize = 20_000;

/// All of a club's titles, by every spelling.
#[derive(Default)]
pub struct Catalogue {
    titles: HashMap<TitleId, Title>,
    by_key: HashMap<String, TitleId>,
    spellings: Directory<TitleId>,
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

    /// Stores a title whose name is not in the catalogue.
    pub async fn add(&mut self, write: &mut ClubWrite, new: Title) -> AppResult<Title> {
        if self.titles.len() >= MOST_TITLES {
            let detail = msg!("title-too-many", limit = MOST_TITLES);
            return Err(AppError::invalid_field("", detail));
        }
        insert(write, &new).await?;
        self.note(&new.name, new.clone());
        Ok(new)
    }

    /// The title that a name means. If there is none, it stores one with `wins`.
    pub async fn find_or_add(
        &mut self,
        write: &mut ClubWrite,
        name: &str,
        wins: Wins,
    ) -> AppResult<Title> {
        match self.find(name) {
            Some(title) => Ok(title.clone()),
            None => self.add(write, Title::new(name, wins)).await,
        }
    }
}

/// The title with this spelling, in any letter case. It loads no catalogue.
pub async fn spelt(
    conn: &mut Connection,
    club_id: ClubId,
    spelling: &str,
) -> AppResult<Option<Title>> {
    let spelt = title_spellings::table.find((club_id, key_hash(spelling)));
    let its_id = spelt.select(title_spellings::title_id).single_value();
    let row = titles::table
        .filter(titles::club_id.eq(club_id).and(titles::id.nullable().eq(its_id)))
        .select(TitleRow::as_select());
    row.get_result(conn).await.optional()?.map(Title::try_from).transpose()
}

/// The title that a name has led to.
pub struct FoundTitle {
    pub title: Title,
    pub is_new: bool,
    /// For a new title, the one that it may be a misspelling of.
    pub similar: Option<Title>,
}

/// The title of a match that is being entered. If it is new, it is made with `wins`.
pub async fn for_match(write: &mut ClubWrite, name: &str, wins: Wins) -> AppResult<FoundTitle> {
    let club_id = write.club_id;
    if let Some(title) = spelt(write.conn(), club_id, name).await? {
        return Ok(FoundTitle { title, is_new: false, similar: None });
    }
    let mut catalogue = Catalogue::load(write.conn(), club_id).await?;
    let is_new = catalogue.find(name).is_none();
    let similar = catalogue.nearest(name).filter(|_| is_new).cloned();
    Ok(FoundTitle { title: catalogue.find_or_add(write, name, wins).await?, is_new, similar })
}
