mod chips;
mod declarations;
mod doubts;
mod duels;
mod numbers;
mod scores;
mod spells;

use serde_json::{Value, json};

use crate::testing::{Table, column};

fn table() -> Table {
    Table::of("magistrar")
}

fn with_variant(variant: &str) -> Table {
    table().with("setup", json!({"variants": [variant]}))
}

fn spelled_out(letters: &str, words: &[&str]) -> Value {
    let word = |letter| *words.iter().find(|word| word.starts_with(letter)).unwrap();
    letters.chars().map(word).collect()
}

/// A row by its initials: `l`ight, `d`ark, `s`pecial, `g`old.
fn draw(seat: usize, chips: &str) -> Value {
    let chips = spelled_out(chips, &["light", "dark", "special", "gold"]);
    json!({"type": "draw", "seat": seat, "chips": chips})
}

/// A row by its initials: `w`eak, `m`edium, `s`trong, `n`one.
fn place(seat: usize, spells: &str) -> Value {
    let spells = spelled_out(spells, &["weak", "medium", "strong", "none"]);
    json!({"type": "place", "seat": seat, "spells": spells})
}

fn direct(seat: usize, towards: &str) -> Value {
    json!({"type": "direct", "seat": seat, "towards": spelled_out(towards, &["light", "dark"])})
}

fn declare(steps: [i32; 2], marker: Option<usize>) -> Value {
    json!({"type": "declare_round", "steps": steps, "marker": marker})
}

fn adjust(seat: usize, steps: i32, honoris: i32) -> Value {
    json!({"type": "adjust", "seat": seat, "steps": steps, "honoris": honoris, "note": "Aurora"})
}

fn draws(white: &str, black: &str) -> [Value; 2] {
    [draw(0, white), draw(1, black)]
}

fn plain_draws() -> [Value; 2] {
    draws("lllddd", "lllddd")
}

/// Whole rounds of plain chips from the start, each given as white's and black's spells.
fn after(rounds: &[[&str; 2]]) -> Table {
    let round = |(index, rows): (usize, &[&str; 2])| {
        let places = [index % 2, 1 - index % 2].map(|seat| place(seat, rows[seat]));
        [plain_draws(), places].concat()
    };
    table().then(rounds.iter().enumerate().flat_map(round))
}

/// Four whole rounds. White is left with `wmms` and black with `mmms`.
fn before_round_five() -> Table {
    after(&[["wwwwww", "mmmmmm"], ["mmmmmm", "wwwwww"], ["wwwmmm", "mmmwww"], ["mmssss", "sswmss"]])
}

fn positions(table: &Table) -> Value {
    column(&table.state()["seats"], "position")
}
