//! `suanpai setup`: from nothing to a saved token and an invite link.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::Exit;
use crate::app::App;
use crate::config::{ENV_FILE, clean_token};
use crate::discord::Api;

const STEPS: &str = "\
1. Open https://discord.com/developers/applications and press New Application.
2. Under Installation, tick User Install too, so that people can use the lookups anywhere.
3. Under Bot, turn on Message Content Intent if you want answers typed in a channel to count.
4. Under Bot, press Reset Token and copy the token.
";

pub async fn run(app: &App) -> Result<(), Exit> {
    println!("{STEPS}");
    let pasted = match io::stdin().is_terminal() {
        true => rpassword::prompt_password("Paste the token (it stays hidden): "),
        false => io::stdin()
            .lines()
            .next()
            .unwrap_or_else(|| Ok(String::new())),
    };
    let token = clean_token(&pasted.map_err(Exit::failure)?);
    if token.is_empty() {
        return Err(Exit::BadInput(
            "no token was given, and nothing was changed.".to_owned(),
        ));
    }
    let api = Api::new(&token, app.config.discord_api.as_deref()).map_err(Exit::failure)?;
    let application = api.application().await.map_err(Exit::failure)?;
    save(Path::new(ENV_FILE), &token)
        .map_err(|error| Exit::Failure(format!("{ENV_FILE}: {error}")))?;
    println!(
        "The token belongs to {}, and is saved in {ENV_FILE}.\n",
        application.name
    );
    println!(
        "5. Invite the bot: {}\n6. Start it from this folder: suanpai",
        application.invite_link()
    );
    Ok(())
}

/// Replaces the token's line and keeps every other.
fn save(path: &Path, token: &str) -> io::Result<()> {
    let old = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read?,
    };
    let name = |line: &str| {
        line.split('=')
            .next()
            .unwrap_or_default()
            .trim()
            .trim_start_matches("export ")
            .trim()
            .to_owned()
    };
    let mut file = private_file_beside(path)?;
    for line in old
        .trim_start_matches('\u{feff}')
        .lines()
        .filter(|line| name(line) != "DISCORD_TOKEN")
    {
        writeln!(file, "{line}")?;
    }
    writeln!(file, "DISCORD_TOKEN={token}")?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// A temporary file that only its owner can read, and that can be renamed to `path`.
pub fn private_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(
        path.parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new(".")),
    )
}
