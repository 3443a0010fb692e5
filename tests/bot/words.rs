//! The language files, held against the code and against each other.

use std::collections::{BTreeMap, BTreeSet};

use clap::ValueEnum;
use serde_json::Value;
use suanpai::commands::input::declaration::{ROOT, command_message, option_message};
use suanpai::games::{Mode, Traits};
use suanpai::views::Language;

use crate::layers::{in_project, source};

/// Each message's id, and the variables that it names.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in std::fs::read_to_string(in_project(&format!("locales/{}.ftl", language.tag())))
        .unwrap()
        .lines()
    {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap().to_owned();
            assert!(
                language.has(&id) && messages.insert(id.clone(), BTreeSet::new()).is_none(),
                "{id}"
            );
        }
        let variables = line.split('$').skip(1).map(|rest| {
            rest.chars()
                .take_while(char::is_ascii_alphabetic)
                .collect::<String>()
        });
        messages
            .get_mut(&id)
            .into_iter()
            .for_each(|named| named.extend(variables.clone()));
    }
    // Names from the rule files are each language's own affair.
    messages.retain(|id, _| !id.starts_with("name-"));
    messages
}

fn declared(command: &clap::Command, path: &str, ids: &mut BTreeSet<String>) {
    ids.extend([command_message(path), format!("example-{path}")]);
    for option in command.get_arguments() {
        ids.insert(option_message(path, option));
        let values = option
            .get_value_parser()
            .possible_values()
            .into_iter()
            .flatten();
        ids.extend(values.map(|value| format!("choice-{}-{}", option.get_id(), value.get_name())));
    }
    command
        .get_subcommands()
        .for_each(|inner| declared(inner, &format!("{path}-{}", inner.get_name()), ids));
}

#[test]
fn every_language_has_every_message_with_the_same_facts() {
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        assert_eq!(
            own.keys().collect::<Vec<_>>(),
            english.keys().collect::<Vec<_>>(),
            "{}",
            language.tag()
        );
        // These two are only English grammar.
        let facts = |variables: &BTreeSet<String>| {
            variables
                .iter()
                .filter(|name| !["same", "name", "rank"].contains(&name.as_str()))
                .cloned()
                .collect::<Vec<_>>()
        };
        own.iter().for_each(|(id, variables)| {
            assert_eq!(
                facts(variables),
                facts(&english[id]),
                "{id} in {}",
                language.tag()
            )
        });
    }
}

#[test]
fn no_message_is_unused_or_missing() {
    let (english, source, mut derived) = (
        messages(Language::default()),
        source(&in_project("src")),
        BTreeSet::new(),
    );
    ROOT.get_subcommands()
        .for_each(|command| declared(command, command.get_name(), &mut derived));
    derived.extend(
        Mode::ALL
            .iter()
            .flat_map(|mode| ["choice-mode", "task"].map(|id| format!("{id}-{}", mode.name()))),
    );
    assert!(
        Mode::ALL
            .iter()
            .all(|mode| english.contains_key(&format!("choice-mode-{}", mode.name())))
    );
    let unused: Vec<_> = english
        .keys()
        .filter(|id| !derived.contains(*id) && !source.contains(&format!("\"{id}\"")))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
    // In the views, a literal of the form `some-words` is always a message.
    let views = self::source(&in_project("src/views"));
    let is_id = |text: &&str| {
        text.contains('-')
            && text
                .split('-')
                .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    let said = source.split("say!(").skip(1).filter_map(|call| {
        call.split([',', ')'])
            .nth(1)?
            .trim()
            .strip_prefix('"')?
            .strip_suffix('"')
    });
    let missing: Vec<_> = views
        .split('"')
        .filter(is_id)
        .chain(said)
        .filter(|id| !english.contains_key(*id))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn challenge_offers_the_rounds_and_seconds_of_all_its_modes() {
    let offered = |id| {
        let option = ROOT
            .find_subcommand("challenge")
            .unwrap()
            .get_arguments()
            .find(|option| option.get_id() == id);
        option.unwrap().get_value_names().unwrap()[0].to_string()
    };
    let span = |ends: fn(Traits) -> [i64; 2]| {
        let ends = || {
            Mode::value_variants()
                .iter()
                .flat_map(|mode| ends(mode.traits()))
        };
        format!("{}-{}", ends().min().unwrap(), ends().max().unwrap())
    };
    assert_eq!(
        offered("rounds"),
        span(|traits| [*traits.rounds.start() as i64, *traits.rounds.end() as i64])
    );
    assert_eq!(
        offered("seconds"),
        span(|traits| [*traits.seconds.start(), *traits.seconds.end()])
    );
}

#[test]
fn the_registration_keeps_to_discords_limits_in_every_language() {
    fn check(item: &Value) {
        for field in ["description", "name"] {
            let Some(translations) = item[format!("{field}_localizations")].as_object() else {
                continue;
            };
            assert_eq!(translations.len(), Language::all().count() - 1);
            assert!(
                translations
                    .values()
                    .chain([&item[field]])
                    .all(|text| (1..=100).contains(&text.as_str().unwrap().chars().count())),
                "{item}"
            );
        }
        let options = item["options"].as_array().map_or(&[][..], Vec::as_slice);
        assert!(options.is_sorted_by_key(|option| option["required"] != true));
        options
            .iter()
            .chain(item["choices"].as_array().into_iter().flatten())
            .for_each(check);
    }
    suanpai::discord::registration::commands(&crate::stand_in::Home::with_sqlite().config().rules)
        .iter()
        .for_each(check);
}
