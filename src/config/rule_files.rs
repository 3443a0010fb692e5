//! The rule sets that the bot offers: the built-in ones, and a host's own.

use std::path::Path;
use std::sync::Arc;

use super::{ConfigError, read};
use crate::core::hands::Rules;

pub fn read_rule_file(path: &Path) -> Result<Rules, ConfigError> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let id = stem.to_lowercase().replace(' ', "-");
    Rules::parse(&id, &read(path)?).map_err(|error| ConfigError::RuleFile(path.to_owned(), error))
}

/// The default first, and then the others by id. A host's own replaces a built-in one of the same id.
pub fn load(folder: Option<&Path>, default: &str) -> Result<Vec<Arc<Rules>>, ConfigError> {
    let mut sets: Vec<Rules> = Rules::built_in_ids().filter_map(Rules::built_in).collect();
    if let Some(folder) = folder {
        let files = std::fs::read_dir(folder)
            .map_err(|error| ConfigError::Unreadable(folder.to_owned(), error.to_string()))?;
        for path in files.flatten().map(|file| file.path()) {
            if path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            {
                let own = read_rule_file(&path)?;
                sets.retain(|rules| rules.id() != own.id());
                sets.push(own);
            }
        }
    }
    sets.sort_by(|a, b| a.id().cmp(b.id()));
    let Some(index) = sets
        .iter()
        .position(|rules| rules.id().eq_ignore_ascii_case(default))
    else {
        let ids: Vec<&str> = sets.iter().map(Rules::id).collect();
        return Err(ConfigError::Value {
            key: "rules".to_owned(),
            value: default.to_owned(),
            wanted: format!("one of {}", ids.join(", ")),
        });
    };
    sets[..=index].rotate_right(1);
    Ok(sets.into_iter().map(Arc::new).collect())
}
