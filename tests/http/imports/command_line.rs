//! `duelbook import` and `duelbook export`.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::*;
use crate::harness::{Server, TestApp, duelbook};

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn assert_fails(command: &mut Command, cause: &str) {
    let Output { status, stderr, .. } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(!status.success() && stderr.contains(cause), "{stderr}");
}

#[test]
fn both_commands_work_on_the_private_postgresql_with_or_without_its_server() {
    let folder = TempDir::new().unwrap();
    let on_data = |arguments: &[&str]| {
        let mut command = duelbook();
        command.args(arguments).env("DUELBOOK_DATA_DIR", folder.path().join("data"));
        command.current_dir(folder.path());
        command
    };
    let mut server = Server::start(&mut on_data(&["serve"]));
    let club = Club::on(&server);
    let file = format!("{SAMPLES}/bgg-plays.xml");
    let rehearsal = succeeds(&mut on_data(&["import", "--club", &club.slug, "--dry-run", &file]));
    assert!(
        rehearsal.contains("Skipped play 14") && rehearsal.contains("4 created"),
        "{rehearsal}"
    );
    assert_eq!(table(&club), "");
    let report = succeeds(&mut on_data(&["import", "--club", &club.slug, "--json", &file]));
    assert_eq!(counts(&report.parse().unwrap()), [4, 0, 0, 1, 2]);
    assert_eq!(table(&club), "Ann 2-0-0, ben77 1-0-1");
    let sheet = succeeds(&mut on_data(&["export", "--club", &club.slug, "--format", "csv"]));
    assert_eq!(sheet, club.get("/export?format=csv").text());

    let served = club.get("/export").bytes;
    server.stop(Signal::SIGTERM);
    succeeds(&mut on_data(&["export", "--club", &club.slug, "--output", "owls.json"]));
    assert_eq!(fs::read(folder.path().join("owls.json")).unwrap(), served);
}

#[test]
fn a_failure_names_its_cause_and_spares_an_earlier_export() {
    let (app, folder) = (TestApp::start(), TempDir::new().unwrap());
    let slug = &app.club().slug;
    let import = |arguments: &[&str]| {
        app.database.command(&[&["import", "--club", slug], arguments].concat())
    };
    let ambiguous = format!("{SAMPLES}/ambiguous-dates.csv");
    assert_fails(&mut import(&[&ambiguous]), "--date-order");
    assert_fails(&mut import(&["absent.csv"]), "cannot read \"absent.csv\"");
    let piped =
        succeeds(import(&["--date-order", "dmy", "-"]).stdin(File::open(ambiguous).unwrap()));
    assert!(piped.contains("2 created"), "{piped}");

    let earlier = folder.path().join("owls.json");
    fs::write(&earlier, "kept").unwrap();
    let mut export = app.database.command(&["export", "--club", "nobody", "--output"]);
    assert_fails(export.arg(&earlier), "no club `nobody`");
    assert_eq!(fs::read_to_string(earlier).unwrap(), "kept");
}

fn write_padded(path: &Path, text: &str) {
    let mut file = File::create(path).unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file.write_all(&vec![b' '; 64 << 20]).unwrap();
}

#[test]
fn the_size_limit_does_not_apply_to_an_export() {
    let (app, folder) = (TestApp::start(), TempDir::new().unwrap());
    let (club, moved, path) = (app.club(), app.club(), folder.path().join("large"));
    import(&club, sample("wide.csv"));
    let mut command = app.database.command(&["import", "--club", &moved.slug]);
    command.arg(&path);
    write_padded(&path, &sample_text("wide.csv"));
    assert_fails(&mut command, "more than 67108864 bytes");
    write_padded(&path, &club.get("/export").text());
    succeeds(&mut command);
    assert_eq!(table(&moved), table(&club));
}

#[test]
fn a_terminal_gets_a_progress_bar() {
    let app = TestApp::start();
    let slug = &app.club().slug;
    let file = format!("{SAMPLES}/bgstats.json");
    for (arguments, doing) in
        [(["import", &file], "Importing"), (["export", "--format=csv"], "Exporting")]
    {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = app.database.command(&arguments);
        command.args(["--club", slug]).env("TERM", "xterm").env_remove("NO_COLOR");
        assert!(command.stdout(Stdio::null()).stderr(terminal.slave).status().unwrap().success());
        let mut shown = [0; 4096];
        let size = File::from(terminal.master).read(&mut shown).unwrap();
        assert!(String::from_utf8_lossy(&shown[..size]).contains(doing));
    }
}

#[test]
fn a_dry_run_shows_how_a_file_is_read_and_an_import_is_listed_and_undone() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Jörg"]);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("duels.csv");
    std::fs::write(&file, "winner,loser\nJorg,Ben").unwrap();
    let run = |arguments: &[&str]| {
        let output =
            app.database.command(&[arguments, &["--club", &club.slug]].concat()).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let import = ["import", file.to_str().unwrap(), "--game", "Hive"];
    assert!(run(&import).contains("with `--date`"));
    let import = [&import[..], &["--date", "2026-03-14"]].concat();
    let preview = run(&[&import[..], &["--dry-run"]].concat());
    assert!(preview.contains("2026-03-14 Hive: 1. Jorg, 2. Ben"), "{preview}");
    assert!(preview.contains("New player: Jorg. Is that Jörg?"), "{preview}");

    run(&[&import[..], &["--players", r#"{"Jorg": "Jörg"}"#]].concat());
    assert_eq!(table(&club), "Ben 0-0-1, Jörg 1-0-0");
    let listed = run(&["imports"]);
    let undone = run(&["imports", "--undo", listed.split(' ').next().unwrap()]);
    assert!(undone.starts_with("Matches: 1 removed"), "{undone}");
    assert_eq!(table(&club), "");
}

/// Imports on a terminal at which these answers are typed. Gives whether it succeeded, and all
/// that the terminal showed.
fn on_a_terminal(
    app: &TestApp,
    club: &Club,
    sheet: impl AsRef<[u8]>,
    answers: &[&str],
) -> (bool, String) {
    let (folder, terminal) = (TempDir::new().unwrap(), nix::pty::openpty(None, None).unwrap());
    let (file, mut master) = (folder.path().join("sheet.csv"), File::from(terminal.master));
    fs::write(&file, sheet).unwrap();
    // The last character ends the input, so that a question too many fails and does not wait.
    master.write_all((answers.join("\n") + "\n\u{4}").as_bytes()).unwrap();
    let mut command = app.database.command(&["import", "--club", &club.slug]);
    command.arg(file).stdin(terminal.slave.try_clone().unwrap()).stderr(terminal.slave);
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // Reading fails once the other end is closed.
    let _ = master.read_to_end(&mut shown);
    (child.wait().unwrap().success(), String::from_utf8_lossy(&shown).into_owned())
}

#[test]
fn a_terminal_is_asked_what_is_missing_and_sees_the_table_before_it_agrees() {
    let app = TestApp::start();
    let club = app.club();
    let sheet = "date,player1,score1,player2,score2\n\
        2026-03-14,Ann,90,Ben,50\n2026-03-15,Ann,70,Bne,20";
    let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &["Hearts", "no"]);
    assert!(!is_stored && shown.contains("Ann     2      2"), "{shown}");
    assert_eq!(table(&club), "");

    let answers = ["Hearts", "what?", "name", "Bne", "Ben", "title", "Hearts", "lowest", "yes"];
    let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &answers);
    assert!(is_stored && shown.contains("Ben     2      2"), "{shown}");
    assert_eq!(table(&club), "Ann 0-0-2, Ben 2-0-0");
}

#[test]
fn a_terminal_is_shown_the_sheet_and_asked_about_its_open_columns() {
    let app = TestApp::start();
    let club = app.club();
    let sheet = "date,game,Hôte,Invité,ButsH,ButsI,Salle\n2026-02-03,Klask,Ann,Ben,3,1,17\n\
        2026-02-10,Klask,Ben,Cy,0,2,402\n2026-02-17,Klask,Cy,Ann,4,5,96";
    let swapped = ["column", "5", "score_2", "column", "6", "score_1", "yes"];
    let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &swapped);
    assert!(is_stored && shown.contains("7 in doubt"), "{shown}");
    assert_eq!(table(&club), "Ann 0-0-2, Ben 2-0-0, Cy 1-0-1");
    assert!(on_a_terminal(&app, &club, sheet, &[]).0);

    let sheet = "date,game,Ann,Ben,Washes up\n2026-03-01,Azul,20,64,Ann\n2026-03-02,Azul,70,31,Ben";
    let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &["dishes", "rest", "yes"]);
    assert_eq!(shown.matches("What is in column 5 (Washes up)?").count(), 2, "{shown}");
    assert!(is_stored, "{shown}");
    assert_eq!(table(&club), "Ann 1-0-3, Ben 3-0-1, Cy 1-0-1");
}

#[test]
fn a_terminal_is_asked_about_hidden_rows_and_the_club_remembers_the_answer() {
    // Ann beats Ben, and in two hidden rows Cy beats both.
    let (app, sheet) = (TestApp::start(), include_bytes!("../../data/hidden-rows.xlsx"));
    for (answer, expected) in
        [("skip", "Ann 1-0-0, Ben 0-0-1"), ("read", "Ann 1-0-1, Ben 0-0-2, Cy 2-0-0")]
    {
        let club = app.club();
        let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &["yes", answer, "yes"]);
        assert!(is_stored && shown.contains("Hidden rows: 2"), "{shown}");
        assert_eq!(shown.matches("What of its hidden rows? (read, skip)").count(), 2, "{shown}");
        assert!(on_a_terminal(&app, &club, sheet, &[]).0);
        assert_eq!(table(&club), expected);
    }
}

#[test]
fn a_terminal_is_asked_about_an_empty_row_and_the_club_remembers_the_answer() {
    let app = TestApp::start();
    let sheet = "date,game,player,score\n2026-02-03,Go,Ann,9\n,,Ben,7\n\n,,Cy,8\n,,Di,4\n";
    for (answer, of_cy) in [("separate", "Cy 1-0-0"), ("ignore", "Cy 0-0-1")] {
        let club = app.club();
        let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &[answer, "yes"]);
        assert!(is_stored && shown.contains(&format!("Empty rows: {answer}")), "{shown}");
        assert!(on_a_terminal(&app, &club, sheet, &[]).0);
        assert_eq!(table(&club), format!("Ann 1-0-0, Ben 0-0-1, {of_cy}, Di 0-0-1"));
    }
}

#[test]
fn a_terminal_is_asked_about_a_winner_with_the_worst_score_and_advised_in_flags() {
    let app = TestApp::start();
    let club = app.club();
    let sheet = "date,game,player,score,winner\n2026-03-14,Hearts,Ann,3,x\n,,Ben,40,\n,,Cy,9,";
    let (is_stored, shown) = on_a_terminal(&app, &club, sheet, &["no"]);
    assert!(!is_stored && shown.contains("set `--scores` to lowest"), "{shown}");
    assert_eq!(table(&club), "");
}
