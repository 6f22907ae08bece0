//! Titles with their other names and their numbers of matches.

use std::collections::HashMap;

use diesel::dsl::{count_star, not};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use model::{Alphabet, AppResult, ClubId, Page, Paging, Title, TitleId};

use super::TitleRow;
use crate::Connection;
use crate::schema::{matches, title_spellings, titles};

pub struct ListedTitle {
    pub title: Title,
    pub other_names: Vec<String>,
    /// Without voided ones.
    pub matches: i64,
}

pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<ListedTitle>> {
    let of_club = titles::table.filter(titles::club_id.eq(club_id));
    let rows: Vec<TitleRow> = of_club.select(TitleRow::as_select()).load(conn).await?;
    let Page { items, next } = paging.page_by_name(rows, |row| &row.name)?;
    let titles = items.into_iter().map(Title::try_from).collect::<AppResult<_>>()?;
    Ok(Page { items: describe(conn, club_id, titles).await?, next })
}

pub async fn describe(
    conn: &mut Connection,
    club_id: ClubId,
    titles: Vec<Title>,
) -> AppResult<Vec<ListedTitle>> {
    let counts: Vec<(Option<String>, i64)> = matches::table
        .filter(matches::club_id.eq(club_id).and(not(matches::voided)))
        .filter(matches::title_key.eq_any(titles.iter().map(Title::key).collect::<Vec<_>>()))
        .group_by(matches::title_key)
        .select((matches::title_key, count_star()))
        .load(conn)
        .await?;
    let counts = HashMap::<_, _>::from_iter(counts);
    let other_names = other_names(conn, club_id, &titles).await?;
    let listed = titles.into_iter().zip(other_names).map(|(title, other_names)| {
        let matches = counts.get(&Some(title.key())).copied().unwrap_or(0);
        ListedTitle { title, other_names, matches }
    });
    Ok(listed.collect())
}

/// For each of these titles, the spellings that lead to it beside its name, sorted.
pub async fn other_names(
    conn: &mut Connection,
    club_id: ClubId,
    titles: &[Title],
) -> AppResult<Vec<Vec<String>>> {
    let rows: Vec<(TitleId, String)> = title_spellings::table
        .filter(title_spellings::club_id.eq(club_id))
        .filter(title_spellings::title_id.eq_any(titles.iter().map(|it| it.id).collect::<Vec<_>>()))
        .select((title_spellings::title_id, title_spellings::spelling))
        .load(conn)
        .await?;
    let mut by_title: HashMap<TitleId, Vec<String>> = HashMap::new();
    rows.into_iter().for_each(|(id, spelling)| by_title.entry(id).or_default().push(spelling));
    let of_title = |title: &Title| {
        let (mut spellings, own) = (by_title.remove(&title.id).unwrap_or_default(), title.key());
        spellings.retain(|spelling| names::key(spelling) != own);
        Alphabet::sort(&mut spellings, String::as_str);
        spellings
    };
    Ok(titles.iter().map(of_title).collect())
}
