use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;
use store::backup::{self, Summary};
use store::postgres::{PrivatePostgres, Target};

use super::database::DatabaseArgs;
use super::draft::Draft;

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook backup duelbook-$(date +%F).backup
  duelbook backup - | gzip > duelbook.backup.gz")]
pub struct Backup {
    /// The file to write, or - for standard output
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    database: DatabaseArgs,
}

impl Backup {
    pub fn run(self) -> anyhow::Result<()> {
        let file = self.file.display();
        if self.file == Path::new("-") {
            let saved =
                self.database.with_existing(async |it| backup::save(it, io::stdout()).await)?;
            eprintln!("Saved {saved}.");
            return Ok(());
        }
        match self.file.metadata() {
            Ok(found) if !found.is_file() => {
                bail!("{file} is not a file; name a file, or - for standard output")
            }
            Ok(_) if !self.overwrite => {
                bail!("{file} exists; choose another name, or add --overwrite")
            }
            _ => {}
        }
        let saved = self.database.with_existing(async |database| self.save(database).await)?;
        println!("Saved {saved} to {file}.");
        Ok(())
    }

    async fn save(&self, database: &Target) -> anyhow::Result<Summary> {
        let unwritable = || format!("cannot write {}; choose another place", self.file.display());
        let draft = Draft::of(&self.file, "backup").with_context(unwritable)?;
        let saved = backup::save(database, draft.file().try_clone()?).await?;
        draft.finish(self.overwrite).with_context(unwritable)?;
        Ok(saved)
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook restore duelbook-2026-03-14.backup --data-dir ~/restored
  gunzip < duelbook.backup.gz | duelbook restore - --overwrite")]
pub struct Restore {
    /// A file from `duelbook backup`, or - for standard input
    file: PathBuf,
    /// Replace everything in a database that already has clubs
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    database: DatabaseArgs,
}

impl Restore {
    pub fn run(self) -> anyhow::Result<()> {
        let input: Box<dyn Read + Send> = if self.file == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(&self.file);
            Box::new(file.with_context(|| format!("cannot read {}", self.file.display()))?)
        };
        let backup = backup::Backup::open(input)?;
        let restore =
            async |database: &Target| backup::restore(database, backup, self.overwrite).await;
        let restored = self.database.with(PrivatePostgres::start, restore)?;
        println!("Restored {restored}.");
        Ok(())
    }
}
