//! How well and how fast tournaments are paired. It needs no server.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use duelbook_domain::tournament::{Entry, Format, Rules, TableGame, Tournament, Wishes};
use duelbook_domain::{Outcome, Side, games};

/// Players, rounds, events to play, and the target for the mean gap.
const SWISS: [(usize, usize, u32, Option<f64>); 5] = [
    (8, 7, 200, None),
    (11, 5, 1_000, Some(5.5)),
    (64, 7, 400, Some(11.0)),
    (256, 9, 40, Some(19.0)),
    (512, 9, 1, None),
];

/// Players, table size, rounds, and the target for repeats.
const TABLES: [(usize, usize, usize, usize); 4] =
    [(16, 4, 5, 0), (24, 4, 6, 2), (18, 6, 3, 27), (13, 5, 4, 24)];

const SEEDS_OF_TABLES: u32 = 20;

/// Prints two tables, and says of each row whether it meets its targets.
pub fn against_targets() {
    println!(
        "\n| Swiss | Events | Dead ends | Rematches | Gap | Floor | Target | Slowest round | Met |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (players, rounds, events, target) in SWISS {
        let mut sum = SwissFigures::default();
        (0..events).for_each(|seed| play_swiss(players, rounds, seed, &mut sum));
        let SwissFigures { dead_ends, rematches, gap, floor, slowest } = sum;
        let (gap, floor) = (gap / f64::from(events), floor / f64::from(events));
        let is_met = dead_ends + rematches == 0
            && target.is_none_or(|target| gap <= target)
            && slowest < Duration::from_secs(1);
        println!(
            "| {players} × {rounds} | {events} | {dead_ends} | {rematches} | {gap:.1} | {floor:.1} | {} | {} | {} |",
            target.map(|target| target.to_string()).unwrap_or_default(),
            millis(slowest),
            yes_or_no(is_met),
        );
    }
    println!(
        "\n| Players, table size, rounds | Repeats | Target | Third meetings | Slowest round | Met |"
    );
    println!("|---|---|---|---|---|---|");
    for (players, size, rounds, target) in TABLES {
        let runs = (0..SEEDS_OF_TABLES).map(|seed| plan_tables(players, size, rounds, seed));
        let (mut repeats, thirds, times): (Vec<_>, Vec<_>, Vec<_>) = runs.collect();
        repeats.sort_unstable();
        let (least, most, thirds) =
            (repeats[0], repeats[repeats.len() - 1], thirds.iter().sum::<usize>());
        println!(
            "| {players}, {size}, {rounds} | {least} to {most} | {target} | {thirds} | {} | {} |",
            millis(times.into_iter().max().unwrap()),
            yes_or_no(most <= target && thirds == 0),
        );
    }
}

#[derive(Default)]
struct SwissFigures {
    dead_ends: usize,
    rematches: usize,
    /// The differences in score at all tables.
    gap: f64,
    /// The same, had neighbours in score been paired with no regard for rematches or seats.
    floor: f64,
    slowest: Duration,
}

/// Results are drawn as 40 wins, 20 draws and 40 losses in a hundred.
fn play_swiss(players: usize, rounds: usize, seed: u32, sum: &mut SwissFigures) {
    let mut swiss = event(Format::Swiss, players, 2, rounds, seed);
    let mut dice = fastrand::Rng::with_seed(seed.into());
    let mut points = vec![0.0_f64; players];
    for round in 0..rounds {
        let Some(time) = pair(&mut swiss) else {
            sum.dead_ends += 1;
            break;
        };
        sum.slowest = sum.slowest.max(time);
        let seated = swiss.rounds[round].tables.iter().flat_map(|table| &table.players);
        let mut scores: Vec<f64> = seated.map(|&player| points[player]).collect();
        scores.sort_by(f64::total_cmp);
        sum.floor += scores.chunks(2).map(|pair| pair[1] - pair[0]).sum::<f64>();
        swiss.rounds[round].byes.iter().for_each(|&player| points[player] += 1.0);
        for table in &mut swiss.rounds[round].tables {
            let (first, second) = (table.players[0], table.players[1]);
            sum.gap += (points[first] - points[second]).abs();
            let results =
                [([1, 2], 1.0), ([1, 2], 1.0), ([1, 1], 0.5), ([2, 1], 0.0), ([2, 1], 0.0)];
            let (ranks, share) = results[dice.usize(..results.len())];
            points[first] += share;
            points[second] += 1.0 - share;
            table.games.push(TableGame::new(table.players.clone(), Some(&outcome(ranks))));
        }
    }
    sum.rematches += meetings(&swiss).values().map(|count| count - 1).sum::<usize>();
}

/// The meetings after a pair's first, the pairs that meet three times, and the slowest round.
fn plan_tables(players: usize, size: usize, rounds: usize, seed: u32) -> (usize, usize, Duration) {
    let mut tables = event(Format::Tables, players, size, rounds, seed);
    let slowest = (0..rounds).map(|_| pair(&mut tables).unwrap()).max().unwrap();
    let met = meetings(&tables);
    let thirds = met.values().filter(|count| **count > 2).count();
    (met.values().map(|count| count - 1).sum(), thirds, slowest)
}

fn event(format: Format, players: usize, size: usize, rounds: usize, seed: u32) -> Tournament {
    let game = games::find(games::OTHER).unwrap();
    let mut rules = Rules::usual(format, game.profile(), players);
    (rules.table_size, rules.rounds) = (size, Some(rounds));
    Tournament::new(game, rules, vec![Entry::new(""); players], seed).unwrap()
}

/// Pairs and publishes the next round, if it can be, and gives the time that it took.
fn pair(tournament: &mut Tournament) -> Option<Duration> {
    let start = Instant::now();
    tournament.pair(&Wishes::default()).ok()?;
    tournament.publish(tournament.rounds.len() - 1).ok()?;
    Some(start.elapsed())
}

fn meetings(tournament: &Tournament) -> HashMap<(usize, usize), usize> {
    let mut counts = HashMap::new();
    for table in tournament.rounds.iter().flat_map(|round| &round.tables) {
        for &one in &table.players {
            for &other in table.players.iter().filter(|&&other| other > one) {
                *counts.entry((one, other)).or_default() += 1;
            }
        }
    }
    counts
}

fn outcome(ranks: [usize; 2]) -> Outcome {
    let side = |seat: usize| Side {
        name: String::new(),
        seats: vec![seat],
        rank: ranks[seat],
        score: None,
        house: None,
        lines: Vec::new(),
    };
    Outcome { sides: vec![side(0), side(1)], assumed: Vec::new() }
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

fn yes_or_no(is_met: bool) -> &'static str {
    if is_met { "yes" } else { "**no**" }
}
