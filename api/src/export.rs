use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use ops::export::{ExportFormat, Exporter};

use super::club_job::{ClubJob, progress_bar};
use super::draft::Draft;

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook export --club owls --output owls.json
  duelbook export --club owls --format csv > owls.csv")]
pub struct Export {
    #[command(flatten)]
    job: ClubJob,
    /// json holds everything but tokens; csv holds the results
    #[arg(long, value_enum, default_value_t)]
    format: ExportFormat,
    /// The file to write, in place of standard output. It is replaced only by a whole export
    #[arg(long, short)]
    output: Option<PathBuf>,
}

impl Export {
    pub fn run(self) -> anyhow::Result<()> {
        self.job.run(async |db, club_id| {
            let exporter = Exporter::begin(db, club_id, self.format).await?;
            match &self.output {
                Some(path) => {
                    save(exporter, path).await.context(format!("cannot export to {path:?}"))
                }
                None => write(exporter, &mut io::stdout()).await,
            }
        })
    }
}

async fn save(exporter: Exporter, path: &Path) -> anyhow::Result<()> {
    // A device or a pipe must be written to, not replaced.
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return write(exporter, &mut File::create(path)?).await;
    }
    let draft = Draft::of(path, "export")?;
    write(exporter, &mut draft.file()).await?;
    Ok(draft.finish(true)?)
}

async fn write(mut exporter: Exporter, out: &mut impl Write) -> anyhow::Result<()> {
    let (progress, total) = (progress_bar("Exporting"), exporter.matches_left());
    progress.set_length(total as u64);
    while let Some(piece) = exporter.next_piece().await? {
        out.write_all(&piece)?;
        progress.set_position((total - exporter.matches_left()) as u64);
    }
    Ok(out.flush()?)
}
