//! Matches at a tournament's tables. A match that is not voided always has its table's game and
//! players: [`attach`] checks a new one, and [`check_corrections`] a changed one.

use std::collections::HashSet;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::names;
use duelbook_messages::{Message, msg};
use model::{
    Action, AppError, AppResult, Change, ChangeKind, Code, MatchId, PlayerId, Revision,
    StoredMatch, StoredTournament, TableId, TableLink, TournamentId, fields,
};

use crate::schema::{matches, table_matches, tournament_tables, tournaments};
use crate::{BATCH_ROWS, ClubWrite};

/// The table that a request's `table` names, and whether games there count in the club's standings.
pub async fn table(write: &mut ClubWrite, id: TableId) -> AppResult<(TableLink, bool)> {
    let club_id = write.club_id;
    let its_tournament =
        tournaments::club_id.eq(club_id).and(tournaments::id.eq(tournament_tables::tournament_id));
    let found = tournament_tables::table
        .inner_join(tournaments::table.on(its_tournament))
        .filter(tournament_tables::club_id.eq(club_id).and(tournament_tables::id.eq(id)))
        .select((tournaments::id, tournaments::counts));
    let (tournament, counts) = found.first(write.conn()).await.optional()?.ok_or_else(no_table)?;
    Ok((TableLink { tournament, table: id }, counts))
}

fn no_table() -> AppError {
    let detail = msg!("tournament-table-gone");
    AppError::new(Code::NotFound, detail).at("/table")
}

/// Makes a stored match the next game of a table. `number` is the place in the table's series that
/// the sender meant it for.
pub async fn attach(
    write: &mut ClubWrite,
    game: &StoredMatch,
    link: TableLink,
    number: Option<usize>,
) -> AppResult<()> {
    let club_id = write.club_id;
    let tournament = super::get(write.conn(), club_id, link.tournament).await?;
    check_game(&tournament, game)?;
    check_room(&tournament, link.table, game, number)?;
    if tournament.event.rules.format.is_knockout() || !tournament.later_stages.is_empty() {
        super::watch(write, &tournament);
    }
    insert(write, &[(game.id, link)]).await?;
    touch(write, link.tournament).await
}

pub async fn link_of(write: &mut ClubWrite, id: MatchId) -> AppResult<Option<TableLink>> {
    Ok(links(write, &[id]).await?.pop().map(|(_, link)| link))
}

pub async fn detach(write: &mut ClubWrite, id: MatchId, link: TableLink) -> AppResult<()> {
    let club_id = write.club_id;
    let tournament = super::get(write.conn(), club_id, link.tournament).await?;
    tournament.event.check_open()?;
    super::watch(write, &tournament);
    touch(write, link.tournament).await?;
    diesel::delete(table_matches::table.find((id, write.club_id))).execute(write.conn()).await?;
    Ok(())
}

/// Refuses a correction, already written, that leaves a match at a table that cannot take it.
/// Results may change freely, and cost no query here.
pub async fn check_corrections(write: &mut ClubWrite, revisions: &[&Revision]) -> AppResult<()> {
    let club_id = write.club_id;
    let risky = revisions.iter().filter(|it| needs_room(it) || changes_game(it));
    let ids: Vec<MatchId> = risky.map(|revision| revision.after.id).collect();
    if ids.is_empty() {
        return Ok(());
    }
    for (id, link) in links(write, &ids).await? {
        let Some(revision) = revisions.iter().find(|it| it.after.id == id) else { continue };
        let mut tournament = super::get(write.conn(), club_id, link.tournament).await?;
        check_game(&tournament, &revision.after)?;
        if needs_room(revision) {
            let (round, table) = tournament.table(link.table)?;
            let own = tournament.tables[round][table].match_ids.iter().position(|it| *it == id);
            if let Some(at) = own {
                tournament.tables[round][table].match_ids.remove(at);
                tournament.event.rounds[round].tables[table].games.remove(at);
            }
            check_room(&tournament, link.table, &revision.after, None)?;
        }
    }
    Ok(())
}

/// Whether the match comes back from being voided, or gets other players. A merge gives the
/// tournament's entrant the same new id.
fn needs_room(Revision { before, after, action, .. }: &Revision) -> bool {
    let players = |it: &StoredMatch| it.details.players.iter().copied().collect::<HashSet<_>>();
    let differs = |before: &StoredMatch| before.voided || players(before) != players(after);
    !after.voided && *action != Action::PlayersMerged && before.as_ref().is_some_and(differs)
}

fn changes_game(Revision { before, after, action, .. }: &Revision) -> bool {
    let by_hand = matches!(
        action,
        Action::Edited | Action::PlayReplaced | Action::ResultSet | Action::Reverted
    );
    let differs = |before: &StoredMatch| {
        before.record.title != after.record.title || before.details.counts != after.details.counts
    };
    by_hand && before.as_ref().is_some_and(differs)
}

fn check_game(tournament: &StoredTournament, game: &StoredMatch) -> AppResult<()> {
    let (profile, name) = (tournament.event.game.profile(), &tournament.name);
    let title_key = |title: &Option<String>| title.as_deref().map(names::key);
    let has_title =
        tournament.title.is_none() || title_key(&tournament.title) == title_key(&game.record.title);
    if game.record.game != profile.id || !has_title {
        let played = tournament.title.as_deref().map_or_else(|| profile.name(), Message::verbatim);
        let detail = msg!("tournament-other-game", name, title = played);
        return Err(AppError::new(Code::WrongGame, detail));
    }
    if game.details.counts && !tournament.counts {
        let detail = msg!("tournament-games-do-not-count", name);
        return Err(AppError::invalid_field("/counts", detail));
    }
    Ok(())
}

fn check_room(
    tournament: &StoredTournament,
    id: TableId,
    game: &StoredMatch,
    number: Option<usize>,
) -> AppResult<()> {
    let (round, table) = tournament.table(id).map_err(|_| no_table())?;
    // A guest, or a player who has not entered, gets a number that no table has.
    let entrant = |player: &Option<PlayerId>| player.and_then(|id| tournament.entrant(id));
    let players: Vec<_> =
        game.details.players.iter().map(|it| entrant(it).unwrap_or(usize::MAX)).collect();
    tournament.event.admit(round, table, &players, number).map_err(|refusal| {
        let (refusal, games) =
            (AppError::from(refusal), &tournament.tables[round][table].match_ids);
        match refusal.code() {
            Code::TableClosed => refusal.with(|problem| problem.match_ids = Some(games.clone())),
            _ => refusal,
        }
    })
}

/// Links those of a tournament's matches that the club has, and has at no other table.
/// It checks nothing else, so the caller vouches for them or validates the tournament afterwards.
pub async fn link_all(write: &mut ClubWrite, tournament: &StoredTournament) -> AppResult<()> {
    let wanted = tournament.tables.iter().flatten().flat_map(|table| {
        let link = TableLink { tournament: tournament.id, table: table.id };
        table.all_match_ids().map(move |id| (id, link))
    });
    let mut wanted: Vec<_> = wanted.collect();
    let present: Vec<MatchId> = matches::table
        .filter(matches::club_id.eq(write.club_id))
        .filter(matches::id.eq_any(wanted.iter().map(|(id, _)| *id).collect::<Vec<_>>()))
        .select(matches::id)
        .load(write.conn())
        .await?;
    let present: HashSet<MatchId> = present.into_iter().collect();
    wanted.retain(|(id, _)| present.contains(id));
    insert(write, &wanted).await
}

async fn insert(write: &mut ClubWrite, links: &[(MatchId, TableLink)]) -> AppResult<()> {
    use table_matches::{club_id, match_id, table_id, tournament_id};
    let club = write.club_id;
    for batch in links.chunks(BATCH_ROWS) {
        let rows = batch.iter().map(|(id, TableLink { tournament, table })| {
            (club_id.eq(club), match_id.eq(*id), table_id.eq(*table), tournament_id.eq(*tournament))
        });
        let insert = diesel::insert_into(table_matches::table).values(rows.collect::<Vec<_>>());
        insert.on_conflict_do_nothing().execute(write.conn()).await?;
    }
    Ok(())
}

async fn links(write: &mut ClubWrite, ids: &[MatchId]) -> AppResult<Vec<(MatchId, TableLink)>> {
    use table_matches::{club_id, match_id, table_id, tournament_id};
    let rows: Vec<(MatchId, TournamentId, TableId)> = table_matches::table
        .filter(club_id.eq(write.club_id).and(match_id.eq_any(ids)))
        .order(tournament_id)
        .select((match_id, tournament_id, table_id))
        .load(write.conn())
        .await?;
    Ok(rows
        .into_iter()
        .map(|(id, tournament, table)| (id, TableLink { tournament, table }))
        .collect())
}

/// Those of the matches that are at a closed tournament's table. A change to many matches leaves
/// these out, since saving another result for one is refused.
pub async fn closed_games(
    write: &mut ClubWrite,
    ids: impl IntoIterator<Item = &MatchId>,
) -> AppResult<HashSet<MatchId>> {
    use table_matches::{club_id, match_id, tournament_id};
    let ids = Vec::from_iter(ids.into_iter().copied());
    if ids.is_empty() {
        return Ok(HashSet::new());
    }
    let closed = tournaments::table
        .filter(tournaments::club_id.eq(write.club_id).and(tournaments::closed_at.is_not_null()))
        .select(tournaments::id);
    let games = table_matches::table
        .filter(club_id.eq(write.club_id).and(match_id.eq_any(ids)))
        .filter(tournament_id.eq_any(closed))
        .select(match_id);
    Ok(games.load::<MatchId>(write.conn()).await?.into_iter().collect())
}

/// Tells the feed that a tournament has changed.
pub(super) async fn touch(write: &mut ClubWrite, id: TournamentId) -> AppResult<()> {
    let update = diesel::update(tournaments::table.find((write.club_id, id)));
    update.set(tournaments::updated_at.eq(fields::now())).execute(write.conn()).await?;
    write.announce(Change::changed(ChangeKind::Tournament, id));
    Ok(())
}

/// Every match at a tournament's tables, voided ones too, in the order of their ids.
pub async fn match_ids(write: &mut ClubWrite, id: TournamentId) -> AppResult<Vec<MatchId>> {
    use table_matches::{club_id, match_id, tournament_id};
    let links = table_matches::table.filter(club_id.eq(write.club_id).and(tournament_id.eq(id)));
    Ok(links.order(match_id).select(match_id).load(write.conn()).await?)
}
