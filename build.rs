//! Rebuilds when a compiled-in file is added, which the macros that embed folders cannot notice themselves.

fn main() {
    for folder in ["config", "locales", "migrations"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
