//! The PostgreSQL that the program runs by itself.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use nix::sys::signal::Signal;
use nix::unistd::{Uid, User};

use crate::harness::{Club, Server, eventually};
use crate::home::Home;
use crate::outcome::Outcome;

fn setting(home: &Home, name: &str) -> String {
    home.database().sql().query_one("SELECT current_setting($1)", &[&name]).unwrap().get(0)
}

/// Asserts that what one server stores, the next one finds.
fn assert_data_outlives_a_restart(mut serve: impl FnMut() -> Server) -> Server {
    let mut first = serve();
    let club = Club::on(&first).with_players(&["Żaneta 🦉"]);
    assert!(first.stop(Signal::SIGTERM).success());
    let second = serve();
    assert_eq!(club.through(&second).list("/players")[0]["name"], "Żaneta 🦉");
    second
}

#[test]
fn it_is_durable_and_private_even_in_an_awkward_place() {
    let home = Home::at(&format!("Jörg's club, \"the Owls\"/{}", "a long name ".repeat(12)));
    // Like /root, this keeps out the user that root runs PostgreSQL as.
    fs::set_permissions(home.folder.path(), Permissions::from_mode(0o700)).unwrap();
    let _server = assert_data_outlives_a_restart(|| home.serve());

    let expected = [
        ("fsync", "on"),
        ("synchronous_commit", "on"),
        ("server_encoding", "UTF8"),
        ("listen_addresses", ""),
    ];
    for (name, value) in expected {
        assert_eq!(setting(&home, name), value, "{name}");
    }
    let socket_dir = setting(&home, "unix_socket_directories");
    assert_eq!(fs::metadata(socket_dir.trim_matches('"')).unwrap().mode() & 0o777, 0o700);
    assert_eq!(home.folder.path().metadata().unwrap().mode() & 0o777, 0o700);
}

#[test]
fn an_ordinary_user_gets_one_in_their_home_directory() {
    let home = Home::at("my home/.local/share/duelbook");
    let (user_home, program) =
        (home.folder.path().join("my home"), home.folder.path().join("duelbook"));
    fs::create_dir(&user_home).unwrap();
    // The build may lie where that user cannot reach it.
    Command::new("cp").arg(env!("CARGO_BIN_EXE_duelbook")).arg(&program).succeeds();

    let mut command = Command::new(program);
    let settings = home.command(&[]);
    command.arg("serve").current_dir("/").env_clear().env("HOME", &user_home);
    command.envs(settings.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env_remove("DUELBOOK_DATA_DIR").env("PATH", std::env::var_os("PATH").unwrap());
    if Uid::effective().is_root() {
        let nobody = User::from_name("nobody").unwrap().unwrap();
        chown(&user_home, Some(nobody.uid.as_raw()), None).unwrap();
        command.uid(nobody.uid.as_raw()).gid(nobody.gid.as_raw());
    }
    let _server = assert_data_outlives_a_restart(|| Server::start(&mut command));
    assert_eq!(
        home.file("PG_VERSION").metadata().unwrap().uid(),
        user_home.metadata().unwrap().uid()
    );
}

#[test]
fn a_first_start_that_was_killed_needs_no_cleaning_up() {
    let home = Home::new();
    let mut first =
        home.command(&["serve"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let begun = [home.data_dir.join("postgres.unfinished/PG_VERSION"), home.file("PG_VERSION")];
    eventually("initdb is at work", || begun.iter().find(|file| file.exists()));
    first.kill().unwrap();
    first.wait().unwrap();

    Club::on(&home.serve());
    assert!(!home.data_dir.join("postgres.unfinished").exists());
}

#[test]
fn a_process_that_has_got_the_old_postmasters_id_is_left_alone() {
    let home = Home::new();
    let server = home.serve();
    let (pid_file, old_pid) = (home.file("postmaster.pid"), home.postmaster().unwrap());
    let (left_behind, owner) =
        (fs::read_to_string(&pid_file).unwrap(), pid_file.metadata().unwrap());
    drop(server);

    let mut bystander = Command::new("cat");
    let bystander = bystander.stdin(Stdio::piped()).current_dir("/").uid(owner.uid());
    let mut bystander = bystander.spawn().unwrap();
    let recycled = left_behind.replacen(&old_pid.to_string(), &bystander.id().to_string(), 1);
    fs::write(&pid_file, recycled).unwrap();
    chown(&pid_file, Some(owner.uid()), None).unwrap();

    home.serve().anonymous().get("/health").ok();
    assert!(bystander.wait().unwrap().success(), "it ends when its input does, not by a signal");
}

#[test]
fn a_kill_before_postgres_had_its_socket_needs_no_cleaning_up() {
    let home = Home::new();
    let server = home.serve();
    let files = ["postmaster.pid", ".s.PGSQL.5432.lock"].map(|name| home.file(name));
    let whole = files.each_ref().map(|file| fs::read_to_string(file).unwrap());
    let owner = files[0].metadata().unwrap().uid();
    drop(server);

    let mut bystander = Command::new("cat");
    let mut bystander =
        bystander.stdin(Stdio::piped()).current_dir("/").uid(owner).spawn().unwrap();
    // PostgreSQL writes four lines and an empty one, and fills that in once it has the socket.
    let [pid_file, socket_lock] = whole.map(|text| {
        let lines: Vec<&str> = text.lines().skip(1).take(3).collect();
        format!("{}\n{}\n\n", bystander.id(), lines.join("\n"))
    });
    for texts in [&[&*pid_file][..], &[&pid_file, &socket_lock], &["\0\0\0\0"]] {
        for (file, text) in files.iter().zip(texts) {
            fs::write(file, text).unwrap();
            chown(file, Some(owner), None).unwrap();
        }
        home.serve().anonymous().get("/health").ok();
    }
    assert!(bystander.wait().unwrap().success(), "it ends when its input does, not by a signal");
}

#[test]
fn data_of_another_major_version_is_refused_with_the_way_forward() {
    let home = Home::new();
    fs::create_dir_all(home.file("")).unwrap();
    fs::write(home.file("PG_VERSION"), "9.3\n").unwrap();
    if Uid::effective().is_root() {
        chown(home.file(""), Some(User::from_name("nobody").unwrap().unwrap().uid.as_raw()), None)
            .unwrap();
    }
    home.command(&["serve"]).fails_saying(&[
        "install PostgreSQL 9.3",
        "duelbook backup",
        "duelbook restore",
    ]);
    assert_eq!(fs::read_dir(home.file("")).unwrap().count(), 1);
}

#[test]
fn installing_a_newer_postgres_does_not_lock_the_data_out() {
    let home = Home::new();
    drop(home.serve());
    let newer = home.folder.path().join("bin");
    fs::create_dir(&newer).unwrap();
    let install = r#"printf '#!/bin/sh\necho "postgres (PostgreSQL) 99.1"\n' | tee initdb > postgres; chmod +x *"#;
    Command::new("sh").args(["-c", install]).current_dir(&newer).succeeds();

    let path = format!("{}:{}", newer.display(), std::env::var("PATH").unwrap());
    Server::start(home.command(&["serve"]).env("PATH", path)).anonymous().get("/health").ok();
}
