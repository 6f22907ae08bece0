//! The demo club's closed knockout and running Swiss, which are played with its season's duels.

use duelbook_domain::games;
use duelbook_domain::tournament::{
    Entry, Format, Rules, Status, TableGame, TableStatus, Tournament, Wishes,
};
use model::{AppResult, PlayerId, Revision, StoredMatch, StoredTournament};
use store::ClubWrite;

/// Each one's name, game, format and number of entrants.
const EVENTS: [(&str, &str, Format, usize); 2] = [
    ("Dark Arts Cup", "dark_arts", Format::Knockout, 8),
    ("Magistrar Open", "magistrar", Format::Swiss, 9),
];
const SWISS_ROUNDS: usize = 5;

/// Reseats the matches of each tournament's game at its tables, until it ends or they run out.
pub fn play(
    members: &[PlayerId],
    names: &[&str],
    matches: &mut [Revision],
) -> AppResult<Vec<StoredTournament>> {
    let mut played = Vec::new();
    for (name, game, format, entrants) in EVENTS {
        let referee = games::find(game)?;
        let mut rules = Rules::usual(format, referee.profile(), entrants);
        rules.rounds = rules.rounds.map(|_| SWISS_ROUNDS);
        rules.third_place = format == Format::Knockout;
        let entries = names[..entrants].iter().copied().map(Entry::new).collect();
        let event = Tournament::new(referee, rules, entries, 1)?;
        let mut stored = StoredTournament::new(name.into(), event, members[..entrants].to_vec());
        for revision in matches.iter_mut().filter(|it| it.after.record.game == game) {
            seat_at_next_table(&mut stored, &mut revision.after)?;
        }
        if stored.event.progress().status == Status::Finished {
            stored.set_closed(Some(stored.updated_at))?;
        }
        played.push(stored);
    }
    Ok(played)
}

fn seat_at_next_table(stored: &mut StoredTournament, game: &mut StoredMatch) -> AppResult<()> {
    let progress = stored.event.progress();
    if progress.status == Status::Finished {
        return Ok(());
    }
    let tables = progress.rounds.last().map_or(&[][..], |round| &round.tables);
    let Some(table) = tables.iter().position(|table| table.status == TableStatus::Open) else {
        stored.event.pair(&Wishes::default())?;
        stored.event.publish(progress.rounds.len())?;
        stored.name_tables();
        return seat_at_next_table(stored, game);
    };
    let (round, entrants) = (progress.rounds.len() - 1, tables[table].players.clone());
    game.details.players = entrants.iter().map(|&entrant| Some(stored.players[entrant])).collect();
    let played = TableGame::new(entrants, game.record.outcome.as_ref());
    stored.event.rounds[round].tables[table].games.push(played);
    stored.tables[round][table].match_ids.push(game.id);
    Ok(())
}

/// Their matches are stored already.
pub async fn save(write: &mut ClubWrite, tournaments: &[StoredTournament]) -> AppResult<()> {
    for tournament in tournaments {
        store::tournaments::save(write, None, tournament).await?;
        store::tournaments::link_all(write, tournament).await?;
    }
    Ok(())
}
