//! Who may use each route and page, as `tests/data/roles.txt` has it.

/// From the least to the most. The file's head says what each means.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Needs {
    Nothing,
    AnyToken,
    Visitor,
    Reader,
    Member,
    Seat,
    Entry,
    OtherSide,
    Scorer,
    Oneself,
    Owner,
    Admin,
    OwnSeat,
}

/// Each line's method, or `PAGE` or `SHELL`, with its whole path and what it needs.
pub fn all() -> Vec<(&'static str, String, Needs)> {
    use Needs::*;
    const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/roles.txt");
    static TEXT: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| std::fs::read_to_string(PATH).unwrap());
    let every = [
        Nothing, AnyToken, Visitor, Reader, Member, Seat, Entry, OtherSide, Scorer, Oneself, Owner,
        Admin, OwnSeat,
    ];
    let lines = TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rules = lines.map(|line| {
        let [needs, method, path] = Vec::from_iter(line.split_whitespace())[..] else {
            panic!("this is not a need, a method and a path: {line}");
        };
        let club =
            if ["PAGE", "SHELL"].contains(&method) { "/clubs/{club}" } else { "/v1/clubs/{club}" };
        let needs = every.into_iter().find(|it| format!("{it:?}") == needs).expect(line);
        (method, path.replace('~', club), needs)
    });
    rules.collect()
}

pub fn needs(method: &str, path: &str) -> Needs {
    let found = all().into_iter().find(|rule| rule.0 == method && rule.1 == path);
    found.unwrap_or_else(|| panic!("say in tests/data/roles.txt who may use {method} {path}")).2
}
