//! The manual's lists and examples, held against the declarations.

use suanpai::commands::{DECLARATIONS, Declaration, description};
use suanpai::views::Language;

use crate::layers::{in_project, source};

fn row(declaration: &Declaration) -> String {
    let mut usage = declaration.name.to_owned();
    for option in declaration.listed_options() {
        usage += &match option.is_required {
            true => format!(" {}", option.name),
            false => format!(" [{}]", option.name),
        };
    }
    let description = description(Language::default(), declaration.name);
    format!("| `/{usage}` | {} |", description.unquoted())
}

#[test]
fn the_command_reference_is_that_of_the_declarations() {
    let table = DECLARATIONS.iter().map(row).collect::<Vec<_>>().join("\n");
    assert!(
        include_str!("../../docs/commands.md").contains(&format!("--- |\n{table}\n\n")),
        "docs/commands.md should have:\n{table}"
    );
}

/// Discord drops text after a command unless it names its option, or that option is required.
#[test]
fn every_example_can_be_typed_in_discord() {
    let pages = ["README.md", "README.zh-CN.md", "README.zh-TW.md", "docs"];
    let text = pages.map(|page| source(&in_project(page))).concat();
    let rows: Vec<String> = DECLARATIONS.iter().map(row).collect();
    let mut examples = 0;
    for line in text
        .lines()
        .filter(|line| !rows.iter().any(|row| row == line))
    {
        for span in line.split('`').skip(1).step_by(2) {
            for declaration in DECLARATIONS {
                let Some(typed) = span.strip_prefix(&format!("/{} ", declaration.name)) else {
                    continue;
                };
                let takes_it = declaration.listed_options().any(|option| {
                    option.is_required || typed.starts_with(&format!("{}:", option.name))
                });
                assert!(takes_it, "{span}");
                examples += 1;
            }
        }
    }
    assert!(examples > 10);
}

#[test]
fn every_setting_is_in_the_manual() {
    let defaults: toml::Table = include_str!("../../config/default.toml").parse().unwrap();
    let manual = include_str!("../../docs/hosting.md");
    for key in defaults.keys() {
        assert!(manual.contains(&format!("| `{key}` |")), "{key}");
    }
}
