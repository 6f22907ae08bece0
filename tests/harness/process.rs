use std::fs::{self, File};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use super::{ADMIN_TOKEN, Client};

pub(super) const PROGRAM: &str = env!("CARGO_BIN_EXE_duelbook");

/// The program, with no settings from the environment of the test run.
pub fn duelbook() -> Command {
    other_build(PROGRAM)
}

/// The same for the program at this path.
pub fn other_build(program: &str) -> Command {
    isolated(Command::new(program))
}

/// Leaves a free port, no rate limit and [`ADMIN_TOKEN`] as the only settings. Whatever URL a test
/// gives, webhooks reach the tests' own receiver and nothing else.
pub(super) fn isolated(mut command: Command) -> Command {
    // Where PostgreSQL is installed is a fact of the machine, which every server needs.
    let is_setting = |name: &str| name.starts_with("DUELBOOK_") && name != "DUELBOOK_POSTGRES_BIN";
    for (name, _) in std::env::vars().filter(|(name, _)| is_setting(name)) {
        command.env_remove(name);
    }
    command.env_remove("DATABASE_URL").envs([
        ("DUELBOOK_BIND", "127.0.0.1:0"),
        ("DUELBOOK_RATE_LIMIT", "0"),
        ("DUELBOOK_ADMIN_TOKEN", ADMIN_TOKEN),
        ("DUELBOOK_WEBHOOK_NETWORKS", "127.0.0.1"),
        ("DUELBOOK_WEBHOOK_HOSTS", &super::receiver::ADDRESS.to_string()),
    ]);
    command
}

/// Asks again and again until there is an answer. The time allowed suits a loaded machine.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A running `duelbook serve`, which is stopped on drop.
pub struct Server {
    pub url: String,
    child: Child,
    output: TempDir,
}

impl Server {
    /// Runs the command, and waits until it serves.
    pub fn start(command: &mut Command) -> Self {
        Self::start_writing_to(command, TempDir::new().unwrap())
    }

    pub(super) fn start_writing_to(command: &mut Command, output: TempDir) -> Self {
        let file = |name| File::create(output.path().join(name)).unwrap();
        let child = command.stdout(file("stdout")).stderr(file("stderr")).spawn().unwrap();
        let mut server = Self { url: String::new(), child, output };
        server.url = eventually("the server serves", || {
            assert!(server.child.try_wait().unwrap().is_none(), "it ended: {}", server.log());
            let stdout = server.stdout();
            let (_, rest) = stdout.split_once("serving at ")?;
            Some(rest.split_once(char::is_whitespace)?.0.to_owned())
        });
        server
    }

    pub fn anonymous(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn admin(&self) -> Client {
        self.anonymous().with_token(ADMIN_TOKEN)
    }

    pub fn stdout(&self) -> String {
        fs::read_to_string(self.output.path().join("stdout")).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.output.path().join("stderr")).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id() as i32)
    }

    /// Sends the signal, unless the server has ended already, and waits for its end.
    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        if self.child.try_wait().unwrap().is_none() {
            kill(self.pid(), signal).unwrap();
        }
        self.wait()
    }

    /// Waits for the end of a server that has been told to stop.
    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop(Signal::SIGTERM);
        if std::thread::panicking() {
            self.log()
                .lines()
                .filter(|line| !line.contains("\"INFO\""))
                .for_each(|line| eprintln!("{line}"));
        }
    }
}
