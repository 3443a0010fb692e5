//! The manual's lists, held against the declarations.

use suanpai::commands::input::declaration::{ROOT, command_message, listed_options};
use suanpai::views::Language;

fn rows(command: &clap::Command, path: &str) -> Vec<String> {
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .flat_map(|inner| rows(inner, &format!("{path} {}", inner.get_name())))
            .collect();
    }
    let option = |option: &clap::Arg| {
        if option.is_required_set() {
            format!(" {}", option.get_id())
        } else {
            format!(" [{}]", option.get_id())
        }
    };
    let description = Language::default().say(
        &command_message(&path.replace(' ', "-")),
        &Default::default(),
    );
    vec![format!(
        "| `/{path}{}` | {description} |",
        listed_options(command).map(option).collect::<String>()
    )]
}

#[test]
fn the_command_reference_is_that_of_the_declarations() {
    let table = ROOT
        .get_subcommands()
        .flat_map(|command| rows(command, command.get_name()))
        .collect::<Vec<_>>()
        .join("\n");
    assert!(
        include_str!("../../docs/commands.md").contains(&format!("--- |\n{table}\n\n")),
        "docs/commands.md should have:\n{table}"
    );
}

#[test]
fn every_setting_is_in_the_manual() {
    let defaults: toml::Table = include_str!("../../config/default.toml").parse().unwrap();
    defaults.keys().for_each(|key| {
        assert!(
            include_str!("../../docs/hosting.md").contains(&format!("| `{key}` |")),
            "{key}"
        )
    });
}
