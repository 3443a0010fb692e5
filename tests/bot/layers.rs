//! The layers, held against the imports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each file at or under a path, with its text.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let entries = std::fs::read_dir(path).unwrap();
        entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect()
    } else {
        let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
        vec![(path.to_owned(), text)]
    }
}

/// The text of a file, or of all the files under a folder.
pub fn source(path: &Path) -> String {
    files(path).into_iter().map(|(_, text)| text).collect()
}

/// The top modules that some source names, through `crate::` or through `depth` times `super::`.
fn modules_used(text: &str, depth: usize) -> BTreeSet<String> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let text = text.replace(&"super::".repeat(depth), "crate::");
    let mut used = BTreeSet::new();
    for path in text.split("crate::").skip(1) {
        let mut starts = vec![path];
        let mut open = 0;
        for (index, c) in path.char_indices() {
            open += i32::from(c == '{') - i32::from(c == '}');
            match (open, c) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(path[index + 1..].trim_start()),
                _ => {}
            }
        }
        let names = starts
            .iter()
            .filter_map(|start| start.split(|c| !is_name(c)).next());
        used.extend(names.filter(|name| !name.is_empty()).map(str::to_owned));
    }
    used
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    for text in [
        "use crate::discord::Api;",
        "use crate::{discord};",
        "use crate::{\n    ids::{A, cli},\n    discord as front,\n};",
        "let api = super::super::discord::Api::new();",
    ] {
        let used = modules_used(text, 2);
        assert!(used.contains("discord") && !used.contains("cli"), "{text}");
    }
}

#[test]
fn no_module_uses_one_that_is_declared_after_it() {
    let src = in_project("src");
    let root = source(&src.join("lib.rs"));
    let layers: Vec<_> = root
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!(
        (layers.first(), layers.last()),
        (Some(&"core"), Some(&"cli"))
    );
    for (file, text) in files(&src) {
        let module = file.strip_prefix(&src).unwrap().with_extension("");
        let mut names: Vec<&str> = module.iter().filter_map(|name| name.to_str()).collect();
        names.retain(|&name| name != "mod");
        let Some(height) = layers.iter().position(|&layer| layer == names[0]) else {
            continue;
        };
        let beside = match names[0] {
            "views" => Some("store"),
            "terminal" => Some("discord"),
            _ => None,
        };
        let used = modules_used(&text, names.len());
        for other in layers[height + 1..].iter().chain(&beside) {
            assert!(!used.contains(*other), "{} uses {other}", file.display());
        }
    }
}
