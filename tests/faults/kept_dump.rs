//! What a release stored, every later release opens and answers alike.
//!
//! Each folder of `tests/data/kept` has a backup, and requests with the answers that they got.
//! From 0.2.0 on, it also has the club's export.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::harness::{Client, Club, Database, Server, TestApp};
use crate::outcome::Outcome;
use crate::{kept_club, upgrade};

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/kept");

/// A GET, or with a body a POST, and what it answered.
#[derive(Serialize, Deserialize)]
pub struct Exchange {
    token: Option<String>,
    path: String,
    body: Option<Value>,
    /// The `Idempotency-Key`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    status: u16,
    answer: Value,
}

impl Exchange {
    pub fn with(client: &Client, path: &str, body: Option<Value>) -> Self {
        Self::under_key(client, path, body, None)
    }

    /// Asks a server what a file has, and fails unless it answers alike.
    pub fn repeat_all(file: &Path, server: &Server) {
        for then in Self::read_all(file) {
            let client = Client { token: then.token, ..server.anonymous() };
            let now = Self::under_key(&client, &then.path, then.body, then.key).expect(then.status);
            assert_eq!(departure(&then.answer, &now.answer), None, "{file:?}: {}", then.path);
        }
    }

    fn read_all(file: &Path) -> Vec<Self> {
        let lines = fs::read_to_string(file).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn write_all<'a>(file: &Path, exchanges: impl IntoIterator<Item = &'a Self>) {
        let lines = exchanges.into_iter().map(|it| serde_json::to_string(it).unwrap() + "\n");
        fs::write(file, lines.collect::<String>()).unwrap();
    }

    pub fn under_key(
        client: &Client,
        path: &str,
        body: Option<Value>,
        key: Option<String>,
    ) -> Self {
        let request = match &body {
            Some(body) => client.request("POST", path).json(body),
            None => client.request("GET", path),
        };
        let response = key.iter().fold(request, |it, key| it.header("Idempotency-Key", key)).send();
        let mut answer = response.json();
        if body.is_some() {
            answer.as_object_mut().unwrap().remove("updated_at");
        }
        let (token, path) = (client.token.clone(), format!("{}{path}", client.prefix));
        Self { token, path, body, key, status: response.status, answer }
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}: {}", self.path, self.answer);
        self
    }
}

/// Where `now` departs from `then`. It may have further fields, and reword its sentences.
fn departure(then: &Value, now: &Value) -> Option<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().find_map(|(key, then)| {
            let below = match now.get(key) {
                None => Some(" is gone".to_owned()),
                Some(Value::String(_))
                    if then.as_str().is_some_and(is_sentence) && key != "notes" =>
                {
                    None
                }
                Some(now) => departure(then, now),
            };
            Some(format!("/{key}{}", below?))
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            let mut pairs = then.iter().zip(now).enumerate();
            pairs
                .find_map(|(index, (then, now))| Some(format!("/{index}{}", departure(then, now)?)))
        }
        // Ratings may differ in their last digits between platforms.
        (Value::Number(a), Value::Number(b)) if (a.as_f64()? - b.as_f64()?).abs() < 1e-9 => None,
        _ => (then != now).then(|| format!(" was {then}, and is {now}")),
    }
}

fn is_sentence(text: &str) -> bool {
    text.contains(' ') && text.ends_with('.')
}

#[test]
fn only_added_fields_and_new_wording_are_tolerated() {
    use serde_json::json;
    let then = json!({"rows": [{"points": 3, "detail": "Ann won."}]});
    let departs = |row: Value| departure(&then, &json!({"rows": row}));
    assert_eq!(departs(json!([{"points": 3.0, "detail": "Ann has won.", "new": 1}])), None);
    assert_eq!(departs(json!([{"points": 4}])).unwrap(), "/rows/0/points was 3, and is 4");
    assert_eq!(departs(json!([{"points": 3}])).unwrap(), "/rows/0/detail is gone");
    assert!(departs(json!([])).is_some());
}

#[test]
fn every_kept_backup_opens_and_gives_the_answers_that_it_gave() {
    let releases: Vec<_> = fs::read_dir(KEPT).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let database = Database::new();
        database.command(&["restore"]).arg(release.join("backup.jsonl")).succeeds();
        Exchange::repeat_all(&release.join("answers.jsonl"), &database.serve(&[]));
    }
}

#[test]
fn every_kept_export_imports_to_the_tables_that_its_club_had() {
    const TABLES: [&str; 5] = ["/standings", "/house-cup", "/honours", "/bracket", "/rounds"];
    let mut compared = 0;
    for release in fs::read_dir(KEPT).unwrap().map(|entry| entry.unwrap().path()) {
        if release.ends_with("0.1.0") {
            continue;
        }
        let (club, export) = (Club::new(), fs::read(release.join("export.json")).unwrap());
        club.request("POST", "/imports").body(export).send().ok();
        let asked = Exchange::read_all(&release.join("answers.jsonl"));
        let of_old_club = &asked[0].path;
        for then in asked.iter().take_while(|it| it.body.is_none()) {
            let path = then.path.strip_prefix(of_old_club).unwrap();
            if TABLES.iter().any(|table| path.contains(table)) {
                let now = club.get(path).ok();
                assert_eq!(departure(&then.answer, &now), None, "{release:?}: {path}");
                compared += 1;
            }
        }
    }
    assert!(compared > 0);
}

#[test]
#[ignore = "writes tests/data/kept and tests/data/upgrade; run it before a release"]
fn keep_this_version() {
    let app = TestApp::start();
    let stocked = kept_club::stock(&app);
    let mut sql = app.database.sql();
    for row in
        sql.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'", &[]).unwrap()
    {
        let table: &str = row.get(0);
        assert!(
            !sql.query(&format!("TABLE {table}"), &[]).unwrap().is_empty(),
            "put a row in {table}"
        );
    }

    let [kept, upgrade] = [KEPT, upgrade::FOLDER].map(|all| {
        let folder = Path::new(all).join(env!("CARGO_PKG_VERSION"));
        fs::create_dir(&folder).expect("a released version's folder is never written again");
        folder
    });
    app.database.command(&["backup"]).arg(kept.join("backup.jsonl")).succeeds();
    fs::write(kept.join("export.json"), stocked.export()).unwrap();
    fs::write(upgrade.join("database.sql"), upgrade::dump(&app.database)).unwrap();

    let (repeats, answers) = (stocked.keyed_requests(), stocked.interview());
    Exchange::write_all(&kept.join("answers.jsonl"), &answers);
    let playing_on = answers.iter().skip_while(|it| it.body.is_none());
    Exchange::write_all(&upgrade.join("answers.jsonl"), repeats.iter().chain(playing_on));
}
