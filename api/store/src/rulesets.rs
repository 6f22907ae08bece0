use chrono::{DateTime, Utc};
use diesel::dsl::exists;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::RuleValues;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, Change, ChangeKind, ClubId, Code, Page, Paging, Ruleset, RulesetId,
};

use crate::schema::{matches, rulesets};
use crate::{ClubWrite, Connection, Json};

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = rulesets)]
struct RulesetRow {
    id: RulesetId,
    game: String,
    name: String,
    rules: Json<RuleValues>,
    is_default: bool,
    created_at: DateTime<Utc>,
}

impl From<RulesetRow> for Ruleset {
    fn from(RulesetRow { id, game, name, rules, is_default, created_at }: RulesetRow) -> Self {
        Self { id, game, name, rules: rules.0, default: is_default, created_at }
    }
}

/// Stores a new ruleset, or a known one's name and whether it is the default.
pub async fn save(write: &mut ClubWrite, ruleset: &Ruleset) -> AppResult<()> {
    let Ruleset { id, game, name, rules, default, created_at } = ruleset.clone();
    if default {
        let ousted: Vec<RulesetId> = diesel::update(rulesets::table)
            .filter(rulesets::club_id.eq(write.club_id).and(rulesets::game.eq(&game)))
            .filter(rulesets::is_default.and(rulesets::id.ne(id)))
            .set(rulesets::is_default.eq(false))
            .returning(rulesets::id)
            .get_results(write.conn())
            .await?;
        ousted.into_iter().for_each(|id| write.announce(Change::changed(ChangeKind::Ruleset, id)));
    }
    let row = RulesetRow { id, game, name, rules: Json(rules), is_default: default, created_at };
    diesel::insert_into(rulesets::table)
        .values((rulesets::club_id.eq(write.club_id), &row))
        .on_conflict((rulesets::club_id, rulesets::id))
        .do_update()
        .set((rulesets::name.eq(&row.name), rulesets::is_default.eq(default)))
        .execute(write.conn())
        .await?;
    write.announce(Change::changed(ChangeKind::Ruleset, id));
    Ok(())
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: RulesetId) -> AppResult<Ruleset> {
    let row = rulesets::table.find((club_id, id)).select(RulesetRow::as_select());
    let found: Option<RulesetRow> = row.first(conn).await.optional()?;
    found.map(Ruleset::from).ok_or_else(|| AppError::not_found(msg!("no-such-ruleset")))
}

pub async fn default_of(
    conn: &mut Connection,
    club_id: ClubId,
    game: &str,
) -> AppResult<Option<Ruleset>> {
    let of_game =
        rulesets::table.filter(rulesets::club_id.eq(club_id).and(rulesets::game.eq(game)));
    let row = of_game.filter(rulesets::is_default).select(RulesetRow::as_select());
    Ok(row.first::<RulesetRow>(conn).await.optional()?.map(Ruleset::from))
}

/// Oldest first.
pub async fn all(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<Ruleset>> {
    let of_club = rulesets::table.filter(rulesets::club_id.eq(club_id)).order(rulesets::id);
    let rows: Vec<RulesetRow> = of_club.select(RulesetRow::as_select()).load(conn).await?;
    Ok(rows.into_iter().map(Ruleset::from).collect())
}

pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    game: Option<&str>,
    paging: &Paging,
) -> AppResult<Page<Ruleset>> {
    let mut query = rulesets::table.filter(rulesets::club_id.eq(club_id)).into_boxed();
    if let Some(game) = game {
        query = query.filter(rulesets::game.eq(game));
    }
    if let Some(id) = paging.after::<RulesetId>()? {
        query = query.filter(rulesets::id.gt(id));
    }
    let page = query.order(rulesets::id).limit(paging.rows_to_fetch());
    let rows: Vec<RulesetRow> = page.select(RulesetRow::as_select()).load(conn).await?;
    Ok(paging.page(rows, |row| row.id).map(Ruleset::from))
}

/// Refuses a ruleset that any match has, even a voided one.
pub async fn delete(write: &mut ClubWrite, id: RulesetId) -> AppResult<()> {
    let row = rulesets::table.find((write.club_id, id));
    let under_it = matches::club_id.eq(write.club_id).and(matches::ruleset_id.eq(id));
    if diesel::select(exists(matches::table.filter(under_it))).get_result(write.conn()).await? {
        let detail = msg!("ruleset-in-use");
        return Err(AppError::new(Code::RulesetInUse, detail));
    }
    if diesel::delete(row).execute(write.conn()).await? == 0 {
        return Err(AppError::not_found(msg!("no-such-ruleset")));
    }
    write.announce(Change::removed(ChangeKind::Ruleset, id));
    Ok(())
}

/// The ruleset of a new match of `game`: the one asked for, else the club's default, if it has one.
pub async fn choose(
    write: &mut ClubWrite,
    game: &str,
    asked_for: Option<RulesetId>,
) -> AppResult<Option<(RulesetId, RuleValues)>> {
    let club_id = write.club_id;
    let found = match asked_for {
        Some(id) => {
            Some(get(write.conn(), club_id, id).await.map_err(|error| match error.code() {
                Code::NotFound => error.at("/ruleset"),
                _ => error,
            })?)
        }
        None => default_of(write.conn(), club_id, game).await?,
    };
    match found {
        Some(Ruleset { game: its_game, .. }) if its_game != game => {
            let detail = msg!("ruleset-of-other-game", game = its_game, given = game);
            Err(AppError::new(Code::WrongGame, detail).at("/ruleset"))
        }
        found => Ok(found.map(|ruleset| (ruleset.id, ruleset.rules))),
    }
}
