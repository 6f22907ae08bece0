//! Every format, played to its end through whatever an evening can bring.

use std::collections::HashSet;

use fastrand::Rng;

use super::*;

/// Troubles stop after so many rounds of results, so that the event can end.
const TROUBLED_TURNS: usize = 12;

fn random_event(format: Format, entrants: usize, dice: &mut Rng) -> Option<Tournament> {
    let game = if format == Format::Tables && dice.bool() { "stupefy" } else { "other" };
    let made = try_event(game, format, entrants, |rules| match format {
        Format::Tables => {
            rules.table_size = dice.usize(4..=6);
            rules.pairing = dice.choice([Pairing::Mix, Pairing::ByPoints]);
        }
        Format::RoundRobin => rules.legs = Some(if entrants < 9 { dice.usize(1..=2) } else { 1 }),
        Format::Swiss => rules.rounds = Some(dice.usize(1..entrants.min(8))),
        _ => {
            rules.best_of = if dice.u8(..4) == 0 { 3 } else { 1 };
            rules.final_best_of = (dice.u8(..4) == 0).then_some(5);
            rules.third_place = format == Format::Knockout && dice.bool();
            rules.grand_final_reset = rules.grand_final_reset.map(|_| dice.bool());
        }
    });
    assert!(made.is_ok() || format == Format::Tables && entrants < 4);
    made.ok()
}

fn random_ranks(players: usize, dice: &mut Rng) -> Vec<usize> {
    let scores: Vec<u8> = (0..players).map(|_| dice.u8(..6)).collect();
    crate::outcome::shared_ranks(&scores)
}

/// One withdrawal, return, late entry, forfeit, penalty, correction or void. It may be refused.
fn trouble(event: &mut Tournament, dice: &mut Rng) {
    let entrant = dice.usize(..event.entrants.len());
    let round = dice.usize(..event.rounds.len());
    let table = dice.usize(..event.rounds[round].tables.len());
    let games = &mut event.rounds[round].tables[table].games;
    match dice.u8(..9) {
        0 => _ = event.withdraw(entrant),
        1 => (entrant..event.entrants.len()).for_each(|entrant| _ = event.bring_back(entrant)),
        2 => _ = event.enter(Entry::new("Late")),
        3 => _ = games.pop(),
        8 => _ = event.adjust(entrant, Points::whole(-1)),
        4 | 5 => {
            let round = event.rounds.len() - 1;
            let table = dice.usize(..event.rounds[round].tables.len());
            let mut players = event.table(round, table).players;
            players.retain(|_| dice.u8(..3) > 0);
            _ = event.forfeit(round, table, &players);
        }
        _ => {
            for played in games {
                *played = game(&played.players, &random_ranks(played.players.len(), dice));
            }
        }
    }
}

/// Does what an organiser could do next, and fails if there is nothing.
fn carry_on(event: &mut Tournament, progress: &Progress, dice: &mut Rng) {
    if dice.u8(..4) == 0 && publish_ahead(event, progress) {
        return;
    }
    if let Some((round, table)) = progress.find(|status| status == TableStatus::Conflict) {
        if dice.bool() {
            event.let_stand(round, table).unwrap();
        } else {
            event.rounds[round].tables[table].games.clear();
        }
    } else if let Some((round, _)) = progress.find(|status| status == TableStatus::Open) {
        let tables = event.rounds[round].tables.iter_mut().zip(&progress.rounds[round].tables);
        for (table, state) in tables.filter(|(_, state)| state.status == TableStatus::Open) {
            let mut players = state.present();
            dice.shuffle(&mut players);
            table.games.push(game(&players, &random_ranks(players.len(), dice)));
        }
    } else {
        event.pair_within(&Wishes::default(), WORK / 100).unwrap();
        event.publish(event.rounds.len() - 1).unwrap();
    }
}

/// Publishes the next round while a table is still open, and gives whether the format allows that.
fn publish_ahead(event: &mut Tournament, progress: &Progress) -> bool {
    if progress.find(|status| status == TableStatus::Open).is_none() {
        return false;
    }
    let is_paired = event.pair_within(&Wishes::default(), WORK / 100).is_ok();
    let goes_by_results =
        event.rules.format == Format::Swiss || event.rules.pairing == Some(Pairing::ByPoints);
    assert!(!(is_paired && goes_by_results), "a round was paired without its results");
    if is_paired {
        event.publish(event.rounds.len() - 1).unwrap();
    }
    is_paired
}

/// Closes a finished tournament, tries every change on it, and reopens it.
fn close_and_reopen(event: &mut Tournament, dice: &mut Rng) {
    let state =
        |it: &Tournament| (it.entrants.clone(), it.rules.clone(), it.rounds.clone(), it.rows());
    let (before, last) = (state(event), event.rounds.len() - 1);
    event.close().unwrap();
    let (entrant, players) = (dice.usize(..event.entrants.len()), event.table(last, 0).players);
    let other_rules = Rules { tie_breaks: vec![TieBreak::ScoreDifference], ..event.rules.clone() };
    let tries = [
        event.bring_back(entrant),
        event.enter(Entry::new("Late")),
        event.adjust(entrant, Points::whole(5)),
        event.amend(other_rules),
        event.admit(last, 0, &players, None),
        event.forfeit(last, 0, &[]),
        event.let_stand(last, 0),
        event.unpair(last),
        event.pair_again(last, &Wishes::default()),
    ];
    assert!(tries.iter().all(|it| matches!(it, Err(TournamentError::Closed(_)))), "{tries:?}");
    assert!(event.pair(&Wishes::default()).is_err());
    assert!(event.entrants[entrant].withdrawn || event.withdraw(entrant).is_err());
    event.reopen();
    assert_eq!(state(event), before);
}

fn assert_nobody_is_twice_in_a_round(progress: &Progress) {
    for round in &progress.rounds {
        let seated = round.tables.iter().flat_map(|table| &table.players);
        let mut everyone: Vec<_> = seated.chain(&round.byes).chain(&round.absent).collect();
        everyone.sort_unstable();
        assert!(everyone.windows(2).all(|two| two[0] != two[1]), "{round:?}");
    }
}

fn assert_everyone_has_a_place(event: &Tournament, progress: &Progress) {
    let rows = event.standings(progress);
    let placed: HashSet<_> = rows.iter().map(|row| row.entrant).collect();
    assert_eq!((placed.len(), rows.len()), (event.entrants.len(), event.entrants.len()));
    for (above, row) in rows.iter().enumerate() {
        assert!(row.rank == above + 1 || row.rank == rows[above - 1].rank);
        assert_eq!(row.rounds.len(), event.rounds.len());
    }
    let leaders: Vec<_> = rows.iter().filter(|row| row.rank == 1).map(|row| row.entrant).collect();
    let winners = event.winners(progress);
    assert!(winners == leaders || winners.is_empty() && event.rules.format.is_knockout());
    if event.rules.format == Format::RoundRobin {
        let games = (rows.len() - 1) * event.rules.legs.unwrap();
        assert!(rows.iter().all(|row| row.rounds.iter().flat_map(|it| it.table).count() == games));
    }
}

/// `DUELBOOK_PLAYOUTS` multiplies the number of events.
fn play_out(format: Format, events: u64) {
    let more = std::env::var("DUELBOOK_PLAYOUTS").map_or(1, |times| times.parse().unwrap());
    for (entrants, seed) in (2..=40).flat_map(|size| (0..events * more).map(move |it| (size, it))) {
        println!("{entrants} entrants, seed {seed}");
        let dice = &mut Rng::with_seed(seed * 100 + entrants as u64);
        let Some(mut event) = random_event(format, entrants, dice) else { continue };
        let mut progress = event.progress();
        for turn in 0.. {
            assert!(turn < 1_000, "it never ends");
            carry_on(&mut event, &progress, dice);
            for _ in 0..if turn < 2 * TROUBLED_TURNS { dice.u8(..3) } else { 0 } {
                trouble(&mut event, dice);
            }
            progress = event.progress();
            assert_nobody_is_twice_in_a_round(&progress);
            if progress.status != Status::Finished {
                assert!(event.close().is_err() && !event.closed);
                continue;
            }
            close_and_reopen(&mut event, dice);
            if dice.bool() {
                trouble(&mut event, dice);
                progress = event.progress();
            }
            if progress.status == Status::Finished {
                break;
            }
        }
        event.validate().unwrap();
        assert_everyone_has_a_place(&event, &progress);
    }
}

#[test]
fn a_swiss_always_ends() {
    play_out(Format::Swiss, 2);
}

#[test]
fn a_round_robin_always_ends() {
    play_out(Format::RoundRobin, 1);
}

#[test]
fn a_knockout_always_ends() {
    play_out(Format::Knockout, 4);
}

#[test]
fn a_double_knockout_always_ends() {
    play_out(Format::DoubleKnockout, 4);
}

#[test]
fn tables_always_end() {
    play_out(Format::Tables, 2);
}
