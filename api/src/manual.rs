//! What a package ships beside the program. Both are made from the commands' own help.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, Command};
use clap_complete::Shell;

#[derive(Args)]
#[command(after_help = "Example:
  duelbook completions bash > ~/.local/share/bash-completion/completions/duelbook")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn script(self, mut program: Command) -> Vec<u8> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "duelbook", &mut script);
        script
    }
}

#[derive(Args)]
#[command(after_help = "Example:
  duelbook manual ~/.local/share/man/man1")]
pub struct Manual {
    /// The folder to write them to, which must exist
    folder: PathBuf,
}

impl Manual {
    pub fn run(self, program: Command) -> anyhow::Result<()> {
        clap_mangen::generate_to(program, &self.folder)
            .with_context(|| format!("cannot write to {}", self.folder.display()))
    }
}
