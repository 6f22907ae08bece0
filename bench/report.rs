//! Alternating rounds, their medians, and the table that they make.

use std::time::Duration;

use crate::harness::Server;
use crate::load::Run;

const ROUNDS: usize = 5;

pub fn heading() {
    println!("| Work | Measured | Beside | Ratio | p99 |\n|---|---|---|---|---|");
}

pub fn row(work: &str, measured: &str, beside: &str, ratio: &str, p99: &str) {
    println!("| {work} | {measured} | {beside} | {ratio} | {p99} |");
}

/// Runs the two in turns, so that a slow minute of the machine falls on both.
pub fn alternate<A, B>(
    mut first: impl FnMut() -> A,
    mut second: impl FnMut() -> B,
) -> (Vec<A>, Vec<B>) {
    (0..ROUNDS).map(|_| (first(), second())).unzip()
}

pub fn rate_beside(work: &str, (runs, rates): (Vec<Run>, Vec<f64>)) {
    let (ours, theirs) = (median(runs.iter().map(|run| run.per_second)), median(rates));
    let p99 = millis(percentile(runs.into_iter().flat_map(|run| run.latencies), 99));
    row(
        work,
        &format!("{ours:.0}/s"),
        &format!("{theirs:.0}/s"),
        &format!("{:.2}", ours / theirs),
        &p99,
    );
}

/// Each round gives its latencies.
pub fn time_beside(work: &str, (ours, theirs): (Vec<Vec<Duration>>, Vec<Vec<Duration>>)) {
    let typical =
        |rounds: &[Vec<Duration>]| median(rounds.iter().map(|round| median(round.clone())));
    let (measured, beside) = (typical(&ours), typical(&theirs));
    let ratio = format!("{:.2}", measured.div_duration_f64(beside));
    let p99 = millis(percentile(ours.into_iter().flatten(), 99));
    row(work, &millis(measured), &millis(beside), &ratio, &p99);
}

/// Only where there is a `/proc`.
pub fn peak_memory(server: &Server) {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        let kib: f64 = peak.trim_end_matches("kB").trim().parse().unwrap();
        row("Its peak of memory", &format!("{:.0} MB", kib * 1024.0 / 1e6), "", "", "");
    }
}

pub fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

fn median<T: PartialOrd + Copy>(values: impl IntoIterator<Item = T>) -> T {
    percentile(values, 50)
}

pub fn percentile<T: PartialOrd + Copy>(values: impl IntoIterator<Item = T>, percent: usize) -> T {
    let mut values = Vec::from_iter(values);
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() * percent / 100]
}
