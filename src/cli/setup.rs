//! `suanpai setup`: from nothing to a saved token and an invite link.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use toml_edit::DocumentMut;

use super::output::Exit;
use crate::config::{Config, ENV_FILE, Token};
use crate::discord::Api;
use crate::views::text::text;
use crate::views::{Language, Text, say};

const VARIABLE: &str = "DISCORD_TOKEN";

pub async fn run(config: &Config) -> Result<(), Exit> {
    let language = config.language;
    let tell = |text: Text| writeln!(io::stdout(), "{text}");
    tell(text![say!(language, "setup-steps"), "\n"])?;
    let token = Token::from_pasted(&ask(language)?);
    if token.0.is_empty() {
        return Err(Exit::BadInput(say!(language, "setup-no-token").to_string()));
    }
    let application = Api::new(&token, config.discord_api.as_ref())?
        .application()
        .await?;

    let failed = |path: &Path, error| Exit::Failure(format!("{}: {error}", path.display()));
    save_in_config(&config.file, &token).map_err(|error| failed(&config.file, error))?;
    let file = config.file.display().to_string();
    tell(say!(
        language,
        "setup-saved",
        bot = &*application.name,
        file = file
    ))?;
    let env_file = Path::new(ENV_FILE);
    if replace_in_env_file(env_file, &token).map_err(|error| failed(env_file, error))? {
        tell(say!(language, "setup-env-file", file = ENV_FILE))?;
    }
    if std::env::var(VARIABLE).is_ok_and(|set| !set.is_empty() && Token::from_pasted(&set) != token)
    {
        tell(say!(language, "setup-variable-wins", variable = VARIABLE))?;
    }
    let faults = [
        application.delivery_fault(language),
        application.invite_fault(language),
    ];
    for fault in faults.into_iter().flatten() {
        tell(say!(language, "setup-left-to-mend", fault = fault))?;
    }
    let link = application.invite_link();
    Ok(tell(text![
        "\n",
        say!(language, "setup-last-steps", link = link)
    ])?)
}

fn ask(language: Language) -> io::Result<String> {
    if io::stdin().is_terminal() {
        rpassword::prompt_password(say!(language, "setup-prompt"))
    } else {
        io::stdin().lines().next().unwrap_or(Ok(String::new()))
    }
}

/// The config file is found from any folder. Its other settings and its comments stay.
fn save_in_config(path: &Path, token: &Token) -> io::Result<()> {
    let parsed = read_if_there(path)?.parse::<DocumentMut>();
    // The parser's own message quotes the line, which may hold the old token.
    let mut settings = parsed.map_err(|_| io::Error::other("it is not TOML"))?;
    settings["discord_token"] = toml_edit::value(&token.0);
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    write_privately(path, &settings.to_string())
}

/// Replaces the token's line if there is one, and says whether there was.
fn replace_in_env_file(path: &Path, token: &Token) -> io::Result<bool> {
    let old = if path.is_file() {
        read_if_there(path)?
    } else {
        String::new()
    };
    let sets_token = |line: &&str| {
        let name = line.split('=').next().unwrap_or_default();
        name.trim().trim_start_matches("export ").trim() == VARIABLE
    };
    let (replaced, mut kept): (Vec<&str>, Vec<&str>) = old.lines().partition(sets_token);
    if replaced.is_empty() {
        return Ok(false);
    }
    let line = format!("{VARIABLE}={}\n", token.0);
    kept.push(&line);
    write_privately(path, &kept.join("\n"))?;
    Ok(true)
}

fn read_if_there(path: &Path) -> io::Result<String> {
    match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => Ok(read?.trim_start_matches('\u{feff}').to_owned()),
    }
}

fn write_privately(path: &Path, text: &str) -> io::Result<()> {
    let mut file = private_file(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// A file that only its owner can read, and that takes its name only when it is committed.
/// On Linux it has no name at all until then, so even a kill leaves nothing behind.
#[cfg(unix)]
pub fn private_file(path: &Path) -> io::Result<AtomicWriteFile> {
    use std::os::unix::fs::OpenOptionsExt as _;

    use atomic_write_file::unix::OpenOptionsExt as _;

    let mut options = AtomicWriteFile::options();
    options.preserve_mode(false).mode(0o600).open(path)
}

/// On Windows a file is as private as its folder.
#[cfg(not(unix))]
pub fn private_file(path: &Path) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path)
}
