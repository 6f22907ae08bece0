//! Who sits where in one round.

use duelbook_domain::House;
use duelbook_domain::tournament::{Format, Part, TableStatus};
use duelbook_messages::{Message, msg, named};
use maud::{Markup, html};
use model::Alphabet;
use model::PlayerRef;
use ops::tournaments::overview::Tournament;
use ops::tournaments::rounds::{TournamentRound, TournamentTable};

use super::{address, names};
use crate::visit::Visit;
use crate::words;

/// With more tables than this, a list by name is quicker than reading them all.
const FEW_TABLES: usize = 4;

pub fn tables(visit: &Visit, tournament: &Tournament, round: &TournamentRound) -> Markup {
    html! {
        ol.pairings { @for each in &round.tables { (table(visit, tournament, each)) } }
        @for (what, players) in without_table(tournament, round) {
            p.hint { (what) ": " (names(players)) }
        }
    }
}

pub fn table(visit: &Visit, tournament: &Tournament, table: &TournamentTable) -> Markup {
    let (status, is_open) = (status(table), table.status == TableStatus::Open);
    let (action, about) = match is_open {
        true => (msg!("tourney-play"), msg!("tourney-play-at", table = table.number)),
        false => (msg!("tourney-open"), msg!("tourney-open-table", table = table.number)),
    };
    html! {
        li.card {
            p.title {
                span {
                    (super::table_name(table))
                    @if let Some(part) = part(table) { " " small { (part) } }
                }
                @if table.status == TableStatus::Playing { span.running { (status) } }
                @else if !is_open { small { (status) } }
                a.button.primary[is_open].for-scorer[!visit.is_among(&table.players)] href=(table_address(visit, tournament, table))
                    aria-label=(about) { (action) }
            }
            ul {
                @for (seat, (player, house)) in seats(table).enumerate() {
                    li.won[table.winners.contains(player)] {
                        @if let Some(house) = house {
                            (words::crest(house)) span.unseen { (named("house", house)) " " }
                        }
                        span.player { (player.name) }
                        b { (result(table, seat)) }
                    }
                }
            }
            (games(visit, table))
        }
    }
}

/// A link to each of a table's games.
fn games(visit: &Visit, table: &TournamentTable) -> Markup {
    html! {
        @if !table.match_ids.is_empty() {
            p.links {
                @for (number, id) in (1_usize..).zip(&table.match_ids) {
                    a href=(visit.match_address(*id)) {
                        @if table.match_ids.len() > 1 { (msg!("pairing-game", number)) }
                        @else { (msg!("pairing-the-game")) }
                    }
                }
            }
        }
    }
}

/// Every player by name, with their table.
pub fn finder(visit: &Visit, tournament: &Tournament, round: &TournamentRound) -> Markup {
    html! {
        @if round.tables.len() > FEW_TABLES {
            details {
                summary { (msg!("tourney-find-table")) }
                ul.finder {
                    @for (player, place) in by_name(tournament, round) {
                        li {
                            span { (player.name) }
                            @match place {
                                Ok(table) => {
                                    a.for-scorer[!visit.is_among(&table.players)] href=(table_address(visit, tournament, table))
                                        aria-label=(msg!("tourney-open-table-of", name = player.name)) {
                                            (msg!("tourney-open"))
                                        }
                                    b { (super::table_name(table)) }
                                }
                                Err(what) => small { (what) },
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Each player's table, or the word for why they have none.
pub fn by_name<'r>(
    tournament: &Tournament,
    round: &'r TournamentRound,
) -> Vec<(&'r PlayerRef, Result<&'r TournamentTable, Message>)> {
    let seated =
        round.tables.iter().flat_map(|table| table.players.iter().map(move |it| (it, Ok(table))));
    let others = without_table(tournament, round);
    let others =
        others.flat_map(|(what, players)| players.iter().map(move |it| (it, Err(what.clone()))));
    let mut all: Vec<_> = seated.chain(others).collect();
    Alphabet::sort(&mut all, |(player, _)| &player.name);
    all
}

/// Each player with their house, if they have one.
pub fn seats(table: &TournamentTable) -> impl Iterator<Item = (&PlayerRef, Option<House>)> {
    let mut houses = table.houses.iter().copied();
    let house =
        move |player| (player, if table.forfeits.contains(player) { None } else { houses.next() });
    table.players.iter().map(house)
}

fn without_table<'r>(
    tournament: &Tournament,
    round: &'r TournamentRound,
) -> impl Iterator<Item = (Message, &'r [PlayerRef])> + use<'r> {
    let bye = match tournament.format {
        Format::RoundRobin => "rests",
        Format::Tables => "sits_out",
        _ => "bye",
    };
    let lists = [(bye, &round.byes), ("excused", &round.excused), ("absent", &round.absent)];
    lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(why, list)| (named("tourney-away", why), &list[..]))
}

fn table_address(visit: &Visit, tournament: &Tournament, table: &TournamentTable) -> String {
    address(visit, tournament, &format!("/tables/{}", table.id))
}

fn part(table: &TournamentTable) -> Option<Message> {
    table.part.filter(|part| *part != Part::Winners).map(super::bracket::part_name)
}

fn status(table: &TournamentTable) -> String {
    let status = match table.status {
        TableStatus::Waiting => "waiting",
        TableStatus::Playing => "playing",
        TableStatus::Finished if table.winners.is_empty() => "drawn",
        TableStatus::Walkover => "walkover",
        TableStatus::Conflict => "conflict",
        TableStatus::Cancelled => "cancelled",
        _ => return String::new(),
    };
    named("tourney-table-status", status).to_string()
}

/// The games won at a table of two, or the place at a larger one.
pub fn result(table: &TournamentTable, seat: usize) -> String {
    let player = &table.players[seat];
    let rank = table.results.iter().find(|result| result.player == *player).map(|it| it.rank);
    let has_begun = rank.is_some() || table.games_won.iter().any(|won| *won > 0);
    match (table.games_won.get(seat), rank) {
        _ if table.forfeits.contains(player) => msg!("tourney-forfeit").to_string(),
        (Some(_), Some(_)) if table.best_of == 1 && table.winners.is_empty() => "½".into(),
        (Some(won), _) if has_begun => won.to_string(),
        (None, Some(rank)) => msg!("tourney-ordinal", rank).to_string(),
        _ => String::new(),
    }
}
