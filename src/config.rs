//! The host's settings: `config/default.toml`, then a config file, then `.env` and the environment.

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;
use tracing::Level;

use crate::core::hands::{RuleError, Rules};
use crate::views::Language;

const DEFAULTS: &str = include_str!("../config/default.toml");
const KEYS: [&str; 9] = [
    "discord_token",
    "database_url",
    "discord_api",
    "shards",
    "rules",
    "rules_folder",
    "language",
    "listen",
    "log",
];
pub const ENV_FILE: &str = ".env";

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{}: {}", .0.display(), .1)]
    Unreadable(PathBuf, String),
    #[error("the setting `{key}` ({}) is {value:?}, but must be {wanted}", variable(.key))]
    Value {
        key: &'static str,
        value: String,
        wanted: String,
    },
    #[error("there is no setting `{0}`; there are {keys}", keys = KEYS.join(", "))]
    UnknownKey(String),
    #[error("{}: {}", .0.display(), .1)]
    RuleFile(PathBuf, RuleError),
}

/// It has no `Debug`, so that the token and the database's password cannot slip into a log.
#[derive(Clone)]
pub struct Config {
    /// The config file that was read, or where one would be.
    pub file: PathBuf,
    pub token: Option<String>,
    pub database_url: String,
    pub discord_api: Option<String>,
    /// This process's shards, and how many there are in all.
    pub shards: Option<(RangeInclusive<u32>, u32)>,
    /// The default first.
    pub rules: Vec<Arc<Rules>>,
    pub language: Language,
    pub listen: Option<SocketAddr>,
    pub log: Level,
}

/// The environment variable of a key.
fn variable(key: &str) -> String {
    let prefix = if matches!(key, "discord_token" | "database_url") {
        ""
    } else {
        "SUANPAI_"
    };
    format!("{prefix}{}", key.to_uppercase())
}

impl Config {
    pub fn load(file: Option<&Path>) -> Result<Self, ConfigError> {
        let mut environment = read_env_file(Path::new(ENV_FILE))?;
        let own = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        environment.extend(own.filter(|(_, value)| !value.is_empty()));
        Self::from_sources(file, &environment)
    }

    pub fn from_sources(
        file: Option<&Path>,
        environment: &HashMap<String, String>,
    ) -> Result<Self, ConfigError> {
        let folders = ProjectDirs::from("", "", "suanpai");
        let in_folder = |folder: fn(&ProjectDirs) -> &Path, name| {
            folders.as_ref().map_or(Path::new("."), folder).join(name)
        };
        let path = file.map_or_else(
            || in_folder(ProjectDirs::config_dir, "config.toml"),
            Path::to_owned,
        );
        let own = if file.is_some() || path.exists() {
            read(&path)?
        } else {
            String::new()
        };
        let mut values = read_toml(&path, DEFAULTS)?;
        values.extend(read_toml(&path, &own)?);
        if let Some(unknown) = values.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(ConfigError::UnknownKey(unknown.clone()));
        }
        if let Some(folder) = values
            .get_mut("rules_folder")
            .filter(|folder| !folder.is_empty())
        {
            *folder = path.with_file_name("").join(&*folder).display().to_string();
        }
        let get = |key: &str| {
            let set = [environment.get(&variable(key)), values.get(key)]
                .into_iter()
                .flatten();
            set.map(|value| value.trim())
                .find(|value| !value.is_empty())
        };
        let system_language = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| environment.get(*name));
        let mut rules = rule_sets(get("rules_folder").map(Path::new))?;
        let ids = rules
            .iter()
            .map(|rules| rules.id())
            .collect::<Vec<_>>()
            .join(", ");
        let default = parse(get, "rules", &format!("one of {ids}"), |id| {
            rules
                .iter()
                .position(|rules| rules.id().eq_ignore_ascii_case(id))
        })?;
        rules[..=default.unwrap_or(0)].rotate_right(1);
        Ok(Self {
            token: get("discord_token").map(clean_token),
            database_url: parse(
                get,
                "database_url",
                "sqlite://PATH, with no options, or postgres://…",
                database,
            )?
            .unwrap_or_else(|| {
                format!(
                    "sqlite://{}",
                    in_folder(ProjectDirs::data_dir, "suanpai.db").display()
                )
            }),
            discord_api: parse(get, "discord_api", "an http:// or https:// URL", |url| {
                (url.starts_with("http://") || url.starts_with("https://")).then(|| url.to_owned())
            })?,
            shards: parse(get, "shards", "like 0-3/8: shards 0 to 3 of 8", shards)?,
            language: parse(
                get,
                "language",
                &format!("one of {}", Language::tags()),
                Language::find,
            )?
            .unwrap_or_else(|| Language::nearest(system_language.map_or("", String::as_str))),
            listen: parse(get, "listen", "a port, or an address and a port", address)?,
            log: parse(get, "log", "error, warn, info, debug or trace", |level| {
                level.parse().ok()
            })?
            .unwrap_or(Level::INFO),
            rules,
            file: path,
        })
    }
}

fn parse<'a, T>(
    get: impl Fn(&str) -> Option<&'a str>,
    key: &'static str,
    wanted: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, ConfigError> {
    let wrong = |value| ConfigError::Value {
        key,
        value: without_password(value),
        wanted: wanted.to_owned(),
    };
    get(key)
        .map(|value| read(value).ok_or_else(|| wrong(value)))
        .transpose()
}

/// A URL that is safe to show: without what comes before an `@` or after a `?`.
pub fn without_password(url: &str) -> String {
    let shown = match url.rsplit_once('@') {
        Some((before, host)) => format!(
            "{}…@{host}",
            before.find("://").map_or("", |at| &before[..at + 3])
        ),
        None => url.to_owned(),
    };
    shown.split('?').next().unwrap_or_default().to_owned()
}

/// A token as it may have been pasted: in quotes, or with the `Bot ` of an HTTP header.
pub fn clean_token(pasted: &str) -> String {
    let token = pasted.trim().trim_matches(['"', '\'']).trim();
    token
        .strip_prefix("Bot ")
        .unwrap_or(token)
        .trim()
        .to_owned()
}

/// SQLite is always a file that is written to, whatever a URL's options would ask.
fn database(url: &str) -> Option<String> {
    let is_file = url.starts_with("sqlite:")
        && !url.contains(":memory:")
        && !url.trim_end_matches("?mode=rwc").contains('?');
    (is_file || url.starts_with("postgres")).then(|| url.to_owned())
}

fn shards(text: &str) -> Option<(RangeInclusive<u32>, u32)> {
    let (own, total) = text.split_once('/')?;
    let (first, last) = own.split_once('-').unwrap_or((own, own));
    let [first, last, total] = [first, last, total].map(|number| number.trim().parse::<u32>().ok());
    (first? <= last? && last? < total?).then_some((first?..=last?, total?))
}

fn address(text: &str) -> Option<SocketAddr> {
    text.parse()
        .map(|port: u16| (Ipv4Addr::LOCALHOST, port).into())
        .ok()
        .or_else(|| text.parse().ok())
}

fn read(path: &Path) -> Result<String, ConfigError> {
    let text = std::fs::read_to_string(path)
        .map_err(|error| ConfigError::Unreadable(path.to_owned(), error.to_string()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn read_toml(path: &Path, text: &str) -> Result<HashMap<String, String>, ConfigError> {
    let wrong = |reason| ConfigError::Unreadable(path.to_owned(), reason);
    // The parser's own message quotes the line, which may hold the token.
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = text[..error.span().map_or(0, |span| span.start)]
            .split('\n')
            .count();
        wrong(format!("line {line}: {}", error.message()))
    })?;
    let setting = |(key, value)| match value {
        toml::Value::String(text) => Ok((key, text)),
        toml::Value::Integer(number) => Ok((key, number.to_string())),
        other => Err(wrong(format!(
            "`{key}` must be text, but is a TOML {}",
            other.type_str()
        ))),
    };
    table.into_iter().map(setting).collect()
}

fn read_env_file(path: &Path) -> Result<HashMap<String, String>, ConfigError> {
    let text = if path.is_file() {
        read(path)?
    } else {
        String::new()
    };
    let mut variables = HashMap::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        // dotenvy reads values as a shell would, but people write `Bot abc`, `pa$$word` and `C:\data` without quotes.
        let line = match line
            .split_once('=')
            .map(|(name, value)| (name, value.trim()))
        {
            Some((name, value)) if !value.contains(['"', '\'']) => {
                format!(
                    "{name}='{}'",
                    value.split(" #").next().unwrap_or_default().trim()
                )
            }
            _ => line.to_owned(),
        };
        for pair in dotenvy::from_read_iter(line.as_bytes()) {
            let malformed = |_| {
                ConfigError::Unreadable(path.to_owned(), format!("line {number} is not NAME=value"))
            };
            variables.extend([pair.map_err(malformed)?]);
        }
    }
    Ok(variables)
}

pub fn read_rule_file(path: &Path) -> Result<Rules, ConfigError> {
    let id = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .replace(' ', "-");
    Rules::parse(&id, &read(path)?).map_err(|error| ConfigError::RuleFile(path.to_owned(), error))
}

/// The built-in rule sets and the host's own, which replace any of the same name.
fn rule_sets(folder: Option<&Path>) -> Result<Vec<Arc<Rules>>, ConfigError> {
    let mut sets: Vec<Rules> = Rules::built_in_ids().filter_map(Rules::built_in).collect();
    if let Some(folder) = folder {
        let files = std::fs::read_dir(folder)
            .map_err(|error| ConfigError::Unreadable(folder.to_owned(), error.to_string()))?;
        let is_rule_file = |path: &PathBuf| {
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        };
        for path in files.flatten().map(|file| file.path()).filter(is_rule_file) {
            let own = read_rule_file(&path)?;
            sets.retain(|rules| rules.id() != own.id());
            sets.push(own);
        }
    }
    sets.sort_by(|a, b| a.id().cmp(b.id()));
    Ok(sets.into_iter().map(Arc::new).collect())
}
