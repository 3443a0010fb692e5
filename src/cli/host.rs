//! The commands of the person who hosts the bot.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::arguments::{Purpose, interface};
use super::output::{Exit, Output};
use super::{backup, doctor, serve, setup};
use crate::app::App;
use crate::views::Status;

#[derive(clap::Subcommand)]
pub enum HostCommand {
    /// Create the bot on Discord and save its token
    Setup,
    /// Print the link that adds the bot to a server
    Invite,
    /// Check the token, the application, the gateway, the database and the rule files
    Doctor,
    /// Write the whole database to a new file, even while the bot runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Load a backup into the database, with the bot stopped
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
        /// Overwrite the data that is there
        #[arg(long)]
        replace: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

impl HostCommand {
    pub async fn run(self, app: &App, output: Output) -> Result<Status, Exit> {
        let config = &app.config;
        match self {
            Self::Setup => setup::run(config).await?,
            Self::Invite => {
                let link = serve::api(config)?.application().await?.invite_link();
                output.report(&link, &json!({ "invite": link }))?;
            }
            Self::Doctor => return doctor::run(app, output).await,
            Self::Backup { file } => backup::back_up(&config.database_url, &file, output).await?,
            Self::Restore { file, replace } => {
                backup::restore(&config.database_url, &file, replace, output).await?
            }
            Self::Completions { shell } => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(
                    shell,
                    &mut interface(Purpose::Describing),
                    "suanpai",
                    &mut script,
                );
                std::io::stdout().write_all(&script)?;
            }
        }
        Ok(Status::Answered)
    }
}
