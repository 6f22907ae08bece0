use std::io::{self, Write};

use anyhow::ensure;
use clap::Args;
use model::{Club, Paging};
use store::{Db, db::migrate};

use super::club_job::ClubJob;
use super::database::DatabaseArgs;

#[derive(Args)]
#[command(after_help = "Example:
  duelbook clubs --data-dir /var/lib/duelbook")]
pub struct Clubs {
    #[command(flatten)]
    database: DatabaseArgs,
}

impl Clubs {
    pub fn run(self) -> anyhow::Result<()> {
        self.database.with_existing(async |target| {
            migrate::run(target).await?;
            let mut conn = Db::new(target.clone(), 1).connect().await?;
            let mut paging = Paging::default();
            loop {
                let page = store::clubs::list(&mut conn, &paging).await?;
                page.items.iter().try_for_each(print_club)?;
                let Some(next) = page.next else { return Ok(()) };
                paging.after = Some(next);
            }
        })
    }
}

fn print_club(Club { slug, name, public, created_at, .. }: &Club) -> io::Result<()> {
    let (day, access) = (created_at.date_naive(), if *public { "public" } else { "private" });
    writeln!(io::stdout(), "{slug}\t{day}\t{access}\t{name}")
}

#[derive(Args)]
#[command(after_help = "Example:
  duelbook export --club owls --output owls.json
  duelbook erase-club --club owls --confirm owls")]
pub struct EraseClub {
    /// The club's slug once more. Only a backup or an export can bring the club back
    #[arg(long, value_name = "SLUG")]
    confirm: String,
    #[command(flatten)]
    job: ClubJob,
}

impl EraseClub {
    pub fn run(self) -> anyhow::Result<()> {
        let slug = &self.job.club;
        ensure!(
            self.confirm == *slug,
            "--confirm must repeat the slug `{slug}`; nothing is erased"
        );
        self.job.run(async |db, club_id| {
            Ok(store::clubs::erasure::erase(store::Writer::operator(db, club_id)).await?)
        })?;
        println!("Erased the club {slug}.");
        Ok(())
    }
}
