//! The host's settings: `config/default.toml`, then a config file, then `.env` and the environment.

mod faults;
mod rule_files;
mod sources;
mod values;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error as ValueError;
use tracing::Level;

pub use faults::{ConfigError, FileFault, store_fault};
pub use rule_files::{read_rule_file, read_variant_file};
pub use sources::{ENV_FILE, environment, language_of};
pub use values::{ApiUrl, Shards, Token};

use self::values::{optional, required};
use crate::core::fold;
use crate::core::hands::{Names, Rules};
use crate::core::twenty_four::Variant;
use crate::games::{KeptVariant, ServerSettings};
use crate::store::DatabaseUrl;
use crate::views::Language;

/// It has no `Debug`, so that the token and the database's password cannot slip into a log.
#[derive(Clone, Deserialize)]
pub struct Config {
    #[serde(default, deserialize_with = "optional")]
    pub discord_token: Option<Token>,
    #[serde(default = "default_database", deserialize_with = "required")]
    pub database_url: DatabaseUrl,
    #[serde(default, deserialize_with = "optional")]
    pub discord_api: Option<ApiUrl>,
    #[serde(default, deserialize_with = "optional")]
    pub shards: Option<Shards>,
    /// The id of the default rule set.
    rules: String,
    #[serde(default, deserialize_with = "optional")]
    rules_folder: Option<PathBuf>,
    #[serde(default, deserialize_with = "optional")]
    variants_folder: Option<PathBuf>,
    #[serde(deserialize_with = "required")]
    pub language: Language,
    #[serde(default, deserialize_with = "optional")]
    pub listen: Option<SocketAddr>,
    #[serde(deserialize_with = "required")]
    pub log: Level,
    /// The config file that was read, or where one would be.
    #[serde(skip)]
    pub file: PathBuf,
    /// The default first.
    #[serde(skip)]
    pub rule_sets: Vec<Arc<Rules>>,
    /// Classic first.
    #[serde(skip)]
    pub variants: Vec<Arc<Variant>>,
}

impl Config {
    pub const CLASSIC: &str = KeptVariant::CLASSIC;
    /// The variant that players are pointed to when the classic operators are not enough.
    pub const POWERS: &str = "powers";

    pub fn load(file: Option<&Path>) -> Result<Self, ConfigError> {
        Self::from_sources(file, &environment()?)
    }

    pub fn from_sources(
        file: Option<&Path>,
        environment: &HashMap<String, String>,
    ) -> Result<Self, ConfigError> {
        let path = match file {
            Some(file) => file.to_owned(),
            None => own_folder(ProjectDirs::config_dir).join("config.toml"),
        };
        let values = sources::merge(&path, file.is_some() || path.exists(), environment)?;
        let deserializer = IntoDeserializer::<ValueError>::into_deserializer(values.clone());
        let mut config: Self = serde_path_to_error::deserialize(deserializer).map_err(|error| {
            let key = error.path().to_string();
            ConfigError::Value {
                value: values.get(&key).cloned().unwrap_or_default(),
                wanted: error.into_inner().to_string(),
                choices: Language::tags(),
                key,
            }
        })?;
        config.rule_sets = rule_files::load_rules(config.rules_folder.as_deref(), &config.rules)?;
        config.variants = rule_files::load_variants(config.variants_folder.as_deref())?;
        config.file = path;
        Ok(config)
    }

    /// A rule set by its id, or by its name in any language.
    pub fn rules_named(&self, typed: &str) -> Option<Arc<Rules>> {
        named(&self.rule_sets, typed, Rules::id, Rules::name)
    }

    pub fn classic(&self) -> &Arc<Variant> {
        &self.variants[0]
    }

    /// What is stored names a rule set by its id, which must not be taken for the start of another's name.
    pub fn rules_with_id(&self, id: &str) -> Option<Arc<Rules>> {
        let mut sets = self.rule_sets.iter();
        sets.find(|rules| rules.id() == id).cloned()
    }

    pub fn variant_with_id(&self, id: &str) -> Option<Arc<Variant>> {
        let mut variants = self.variants.iter();
        variants.find(|variant| variant.id() == id).cloned()
    }

    pub fn variant_named(&self, typed: &str) -> Option<Arc<Variant>> {
        named(&self.variants, typed, Variant::id, Variant::name)
    }

    /// What `/help` can explain. A rule set hides a variant of the same id.
    pub fn topics(&self) -> impl Iterator<Item = (&str, &Names)> {
        let rule_sets = self.rule_sets.iter().map(|own| (own.id(), own.name()));
        let variants = self.variants.iter().map(|own| (own.id(), own.name()));
        let is_hidden = |id| self.rule_sets.iter().any(|rules| rules.id() == id);
        rule_sets.chain(variants.filter(move |&(id, _)| !is_hidden(id)))
    }

    /// A server may have chosen a variant that the host has since taken away.
    pub fn variant_of(&self, settings: &ServerSettings) -> Arc<Variant> {
        let chosen = settings.variant.as_ref();
        let chosen = chosen.and_then(|id| self.variant_with_id(id));
        chosen.unwrap_or_else(|| self.classic().clone())
    }
}

fn named<T>(
    offered: &[Arc<T>],
    typed: &str,
    id: fn(&T) -> &str,
    names: fn(&T) -> &Names,
) -> Option<Arc<T>> {
    let squeezed =
        |name: &str| -> String { name.chars().map(fold).filter(|&c| c != ' ').collect() };
    let has_id = |own: &&Arc<T>| id(own).eq_ignore_ascii_case(typed.trim());
    let only_one = |fits: fn(&str, &str) -> bool| {
        let mut fitting = offered.iter().filter(|own| {
            let mut names = Language::all().map(|language| language.name(names(own)));
            names.any(|name| fits(&squeezed(&name), &squeezed(typed)))
        });
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let found = offered.iter().find(has_id);
    let found = found.or_else(|| only_one(|name, typed| name == typed));
    // People say 大老二 for 大老二（台灣）.
    let begins = |name: &str, typed: &str| typed.chars().count() > 1 && name.starts_with(typed);
    found.or_else(|| only_one(begins)).cloned()
}

fn default_database() -> DatabaseUrl {
    DatabaseUrl::Sqlite(own_folder(ProjectDirs::data_dir).join("suanpai.db"))
}

/// One of the user's folders for Suanpai, or the working folder if they have no home.
fn own_folder(which: fn(&ProjectDirs) -> &Path) -> PathBuf {
    let folders = ProjectDirs::from("", "", "suanpai");
    folders.as_ref().map_or(Path::new("."), which).to_owned()
}

fn read(path: &Path) -> Result<String, ConfigError> {
    let text = std::fs::read_to_string(path).map_err(|error| ConfigError::of_file(path, error))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
