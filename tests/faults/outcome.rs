use std::process::{Command, Stdio};

use crate::harness::eventually;

/// Runs a command to its end.
pub trait Outcome {
    /// Asserts success, and gives what it printed.
    fn succeeds(&mut self) -> String;
    /// Asserts a failure, told in one line that has each of these words, and gives the line.
    fn fails_saying(&mut self, words: &[&str]) -> String;
}

impl Outcome for Command {
    #[track_caller]
    fn succeeds(&mut self) -> String {
        let output = self.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails_saying(&mut self, words: &[&str]) -> String {
        let mut child = self.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let status = eventually("the command ends", || child.try_wait().unwrap());
        let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert_eq!((status.code(), said.lines().count()), (Some(1), 1), "{said}");
        for word in words {
            assert!(said.contains(word), "no `{word}` in: {said}");
        }
        said
    }
}
