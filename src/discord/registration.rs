//! Discord's form of the commands, derived from their declarations.

use std::sync::Arc;

use clap::{Arg, Command};
use serde_json::{Map, Value, json};
use serenity::all::{
    ChannelType, CommandOptionType as Kind, CommandType, InstallationContext, InteractionContext,
    Permissions,
};

use crate::commands::input::declaration::{ROOT, command_message, listed_options, option_message};
use crate::commands::input::preview::{self, MOST_SUGGESTIONS};
use crate::commands::{self, Reach};
use crate::core::MAX_TEXT;
use crate::core::hands::Rules;
use crate::views::{Language, say};

const TEXT_CHANNELS: [ChannelType; 3] = [ChannelType::Text, ChannelType::Voice, ChannelType::News];

pub fn commands(rules: &[Arc<Rules>]) -> Vec<Value> {
    let slash = ROOT.get_subcommands().zip(commands::Command::REACHES);
    let slash = slash
        .map(|(declared, &reach)| offered(command(declared, declared.get_name(), rules), reach));
    let menu = translated(
        json!({ "type": CommandType::Message }),
        "name",
        |language| say!(language, "menu-solve"),
    );
    slash.chain([offered(menu, Reach::Anywhere)]).collect()
}

fn offered(mut command: Value, reach: Reach) -> Value {
    let (mut installs, mut contexts) = (
        vec![InstallationContext::Guild],
        vec![InteractionContext::Guild],
    );
    if reach == Reach::Anywhere {
        installs.push(InstallationContext::User);
        contexts.extend([
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ]);
    }
    (command["integration_types"], command["contexts"]) = (json!(installs), json!(contexts));
    if reach == Reach::Managers {
        command["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().to_string().into();
    }
    command
}

fn translated(mut item: Value, field: &str, text: impl Fn(Language) -> String) -> Value {
    item[field] = text(Language::default()).into();
    item[format!("{field}_localizations")] = Language::all()
        .skip(1)
        .map(|language| (language.tag().to_owned(), text(language).into()))
        .collect::<Map<_, _>>()
        .into();
    item
}

fn command(declared: &Command, path: &str, rules: &[Arc<Rules>]) -> Value {
    let subcommands = declared.get_subcommands().map(|inner| {
        let mut subcommand = command(inner, &format!("{path}-{}", inner.get_name()), rules);
        subcommand["type"] = json!(Kind::SubCommand);
        subcommand
    });
    let options: Value = subcommands
        .chain(listed_options(declared).map(|declared| option(declared, path, rules)))
        .collect();
    translated(
        json!({ "name": declared.get_name(), "options": options }),
        "description",
        |language| say!(language, &command_message(path)),
    )
}

/// The last word of an option's value name tells its kind: `USER`, `CHANNEL`, `ROLE`, or a range of whole numbers such as `1-10`.
fn option(declared: &Arg, path: &str, rules: &[Arc<Rules>]) -> Value {
    let (name, choices) = (declared.get_id().as_str(), choices(declared, rules));
    let value_name = declared
        .get_value_names()
        .and_then(<[_]>::first)
        .map_or("", |name| name.as_str());
    let kind = value_name.rsplit(' ').next().unwrap_or_default();
    let range = kind
        .split_once('-')
        .and_then(|(least, most)| least.parse::<u32>().ok().zip(most.parse::<u32>().ok()));
    let mut option = match (kind, range) {
        _ if !declared.get_action().takes_values() => json!({ "type": Kind::Boolean }),
        ("USER", _) => json!({ "type": Kind::User }),
        ("ROLE", _) => json!({ "type": Kind::Role }),
        ("CHANNEL", _) => json!({ "type": Kind::Channel, "channel_types": TEXT_CHANNELS }),
        (_, Some((least, most))) => {
            json!({ "type": Kind::Integer, "min_value": least, "max_value": most })
        }
        _ if (1..=MOST_SUGGESTIONS).contains(&choices.len()) => {
            json!({ "type": Kind::String, "choices": choices })
        }
        _ => {
            json!({ "type": Kind::String, "max_length": MAX_TEXT, "autocomplete": !choices.is_empty() || preview::OPTIONS.contains(&name) })
        }
    };
    (option["name"], option["required"]) = (name.into(), declared.is_required_set().into());
    translated(option, "description", |language| {
        say!(language, &option_message(path, declared))
    })
}

fn choices(declared: &Arg, rules: &[Arc<Rules>]) -> Vec<Value> {
    let name = declared.get_id().as_str();
    let choice = |value: &str, text: &dyn Fn(Language) -> String| {
        translated(json!({ "value": value }), "name", text)
    };
    let worded = |value: &str| choice(value, &|language| language.choice(name, value));
    match name {
        _ if !declared.get_action().takes_values() => Vec::new(),
        "rules" => rules
            .iter()
            .map(|rules| choice(rules.id(), &|language| language.name(rules.name())))
            .collect(),
        "language" => Language::all()
            .map(|own| choice(own.tag(), &|_| say!(own, "language-name")))
            .chain([worded("auto")])
            .collect(),
        _ => declared
            .get_possible_values()
            .iter()
            .map(|value| worded(value.get_name()))
            .collect(),
    }
}
