//! Holds `api/src` to its layers: each imports only those below it.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// From the bottom up.
const LAYERS: [&str; 8] = ["model", "store", "ops", "http", "v1", "web", "server", "cli"];

/// What is wrong with the file at this path below `api/src`.
fn faults(path: &Path, source: &str) -> Vec<String> {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let Some(own) = path.iter().next().and_then(|folder| rank(folder.to_str()?)) else {
        return vec!["is in no layer".into()];
    };
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    let code = Regex::new("//.*").expect("valid").replace_all(source, "");
    let from_root = format!(r"\b(?:crate::|(?:super::){{{depth}}})(\w+|\{{[^;]*;)");
    let mut faults = Vec::new();
    for path in Regex::new(&from_root).expect("valid").captures_iter(&code) {
        let words = path[1].split(|c: char| !c.is_alphanumeric() && c != '_');
        let above = words.filter(|word| rank(word) > Some(own));
        faults.extend(above.map(|layer| format!("imports `{layer}`")));
    }
    if Some(own) < rank("http") && code.contains("actix_web") {
        faults.push("knows HTTP".into());
    }
    faults
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a folder").map(|it| it.expect("an entry").path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in sources(&root) {
        let path = file.strip_prefix(&root).unwrap();
        if !["lib.rs", "main.rs"].map(Path::new).contains(&path) {
            let faults = faults(path, &fs::read_to_string(&file).unwrap());
            found.extend(faults.iter().map(|fault| format!("{} {fault}", path.display())));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_way_to_reach_upwards_is_found() {
    for (path, source, expected) in [
        ("store/pool.rs", "use crate::http::Route;", "imports `http`"),
        ("store/pool.rs", "use crate::{model::{Code, Role},\n ops};", "imports `ops`"),
        ("ops/live/mod.rs", "fn f() { super::super::server::start() }", "imports `server`"),
        ("ops/cache.rs", "use actix_web::web::Bytes;", "knows HTTP"),
        ("helpers.rs", "", "is in no layer"),
    ] {
        assert_eq!(faults(Path::new(path), source), [expected]);
    }
}
