//! Discord's form of the commands, derived from their declarations.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::all::{
    ChannelType, CommandId, CommandOptionType as Type, CommandType, InstallationContext,
    InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};

use super::api::{get, sending};
use super::{Api, Application, BotError};
use crate::commands::{Declaration, description, option_message};
use crate::config::Config;
use crate::core::MAX_TEXT;
use crate::core::hands::Names;
use crate::input::suggestions::{MOST_SUGGESTIONS, has_suggestions};
use crate::options::{Content, Kind, LanguageOrAuto, OptionSpec, Reach};
use crate::views::{Language, Text, say};

const TEXT_CHANNELS: [ChannelType; 4] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::PublicThread,
];
/// The most characters that Discord lets an option have.
const LONGEST_OPTION: usize = 6000;
/// The type of the command that launches an Activity, which Discord makes by itself.
const ENTRY_POINT: u8 = 4;

/// Each command's id by its name, which a mention of it needs.
pub type CommandIds = HashMap<String, CommandId>;

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

pub async fn registered(api: &Api, application: &Application) -> Result<Vec<Value>, BotError> {
    let request = get(Route::Commands {
        application_id: application.id,
    });
    Ok(api
        .call(
            None,
            request.params(Some(vec![("with_localizations", "true".to_owned())])),
        )
        .await?)
}

/// Replaces all of the application's commands with ours.
pub async fn register(
    api: &Api,
    application: &Application,
    config: &Config,
) -> Result<CommandIds, BotError> {
    let mut commands = commands(application, config);
    // Discord refuses a list that leaves out an Entry Point command.
    let existing = registered(api, application).await?;
    commands.extend(
        existing
            .into_iter()
            .filter(|command| command["type"] == ENTRY_POINT),
    );
    let route = Route::Commands {
        application_id: application.id,
    };
    let request = sending(LightMethod::Put, route, &commands, None);
    match api.call::<Vec<Registered>>(None, request).await {
        Ok(taken) => Ok(taken
            .into_iter()
            .map(|command| (command.name, command.id))
            .collect()),
        Err(failure) if failure.status == Some(400) => Err(BotError::Registration(failure)),
        Err(failure) => Err(failure.into()),
    }
}

pub fn commands(application: &Application, config: &Config) -> Vec<Value> {
    let slash = Declaration::grouped().map(|group| (slash_command(group, config), group[0].reach));
    let menu = translated(
        json!({ "type": CommandType::Message }),
        "name",
        |language| say!(language, "menu-solve"),
    );
    let all = slash.chain([(menu, Reach::Anywhere)]);
    all.filter_map(|(command, reach)| offered(command, reach, application))
        .collect()
}

/// `None` if the application cannot be installed anywhere that the command works.
fn offered(mut command: Value, reach: Reach, application: &Application) -> Option<Value> {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    if reach == Reach::Anywhere {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::BotDm);
    }
    installs.retain(|&install| application.can_be_installed(install));
    if installs.contains(&InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    command["integration_types"] = json!(installs);
    command["contexts"] = json!(contexts);
    if reach == Reach::Managers {
        command["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().to_string().into();
    }
    (!installs.is_empty()).then_some(command)
}

fn translated(mut item: Value, field: &str, text: impl Fn(Language) -> Text) -> Value {
    let mut translations = Map::new();
    for language in Language::all().skip(1) {
        translations.insert(language.tag().to_owned(), text(language).unquoted().into());
    }
    item[field] = text(Language::default()).unquoted().into();
    item[format!("{field}_localizations")] = translations.into();
    item
}

fn slash_command(group: &[Declaration], config: &Config) -> Value {
    let Some(name) = group[0].group() else {
        return command(&group[0], config);
    };
    let mut subcommands = Vec::new();
    for declaration in group {
        let mut subcommand = command(declaration, config);
        subcommand["type"] = json!(Type::SubCommand);
        subcommands.push(subcommand);
    }
    described(json!({ "options": subcommands }), name)
}

fn command(declaration: &Declaration, config: &Config) -> Value {
    let options = declaration
        .listed_options()
        .map(|spec| option(declaration, &spec, config));
    let command = json!({ "options": options.collect::<Value>() });
    described(command, declaration.name)
}

/// Discord sends only default names, and its client finds a command by either.
fn described(command: Value, name: &str) -> Value {
    let named = translated(command, "name", |language| {
        language.command_name(name).into()
    });
    translated(named, "description", |language| description(language, name))
}

fn option(declaration: &Declaration, spec: &OptionSpec, config: &Config) -> Value {
    let one_of = |choices: Vec<Value>| json!({ "type": Type::String, "choices": choices });
    let worded = |value: &str| choice(value, |language| language.choice_named(spec.name, value));
    let named = |id: &str, names: &Names| choice(id, |language| language.name(names).into());
    let mut option = match &spec.kind {
        Kind::Flag => json!({ "type": Type::Boolean }),
        Kind::User => json!({ "type": Type::User }),
        Kind::File => json!({ "type": Type::Attachment }),
        Kind::Amount => json!({ "type": Type::Number, "min_value": 0 }),
        Kind::Role => json!({ "type": Type::Role }),
        Kind::Channel { takes_forums } => {
            let mut types = Vec::from(TEXT_CHANNELS);
            if *takes_forums {
                types.push(ChannelType::Forum);
            }
            json!({ "type": Type::Channel, "channel_types": types })
        }
        Kind::Integer(range) => {
            json!({ "type": Type::Integer, "min_value": range.start(), "max_value": range.end() })
        }
        Kind::Choice(values) => one_of(values.iter().map(|value| worded(value)).collect()),
        Kind::Language => {
            let own_name = |own: Language| choice(own.tag(), |_| say!(own, "language-name"));
            one_of(
                Language::all()
                    .map(own_name)
                    .chain([worded(LanguageOrAuto::AUTO)])
                    .collect(),
            )
        }
        Kind::Text(Content::Rules) if config.rule_sets.len() <= MOST_SUGGESTIONS => {
            let sets = config.rule_sets.iter();
            one_of(sets.map(|rules| named(rules.id(), rules.name())).collect())
        }
        Kind::Text(Content::Variant) if config.variants.len() <= MOST_SUGGESTIONS => {
            let variants = config.variants.iter();
            one_of(
                variants
                    .map(|variant| named(variant.id(), variant.name()))
                    .collect(),
            )
        }
        Kind::Text(Content::Topic) if config.topics().count() <= MOST_SUGGESTIONS => {
            one_of(config.topics().map(|(id, name)| named(id, name)).collect())
        }
        Kind::Text(content) => {
            let most = match content {
                Content::Hands | Content::Ranges | Content::OneRange | Content::History => {
                    LONGEST_OPTION
                }
                _ => MAX_TEXT,
            };
            json!({ "type": Type::String, "max_length": most, "autocomplete": has_suggestions(*content) })
        }
    };
    option["required"] = spec.is_required.into();
    let message = option_message(declaration.name, spec.name);
    let option = translated(option, "name", |language| {
        language.option_name(declaration.name, spec.name).into()
    });
    translated(option, "description", |language| say!(language, &message))
}

fn choice(value: &str, name: impl Fn(Language) -> Text) -> Value {
    translated(json!({ "value": value }), "name", name)
}
