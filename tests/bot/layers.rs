//! The layers, held against the imports.

use std::path::{Path, PathBuf};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file, or of all the files under a folder.
pub fn source(path: &Path) -> String {
    match path.is_dir() {
        true => std::fs::read_dir(path)
            .unwrap()
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        false => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_module_uses_one_that_is_declared_after_it() {
    let root = source(&in_project("src/lib.rs"));
    let layers: Vec<_> = root
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!(
        (layers.first(), layers.last()),
        (Some(&"core"), Some(&"cli"))
    );
    for (height, layer) in layers.iter().enumerate() {
        let folder = in_project(&format!("src/{layer}"));
        let text = source(&if folder.is_dir() {
            folder
        } else {
            folder.with_extension("rs")
        });
        let beside = match *layer {
            "views" => Some("store"),
            "terminal" => Some("discord"),
            _ => None,
        };
        for other in layers[height + 1..].iter().chain(&beside) {
            assert!(
                !text.contains(&format!("crate::{other}")),
                "{layer} uses {other}"
            );
        }
    }
}
