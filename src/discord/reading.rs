//! What an interaction says: which command, and who may do what.

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandDataOption,
    CommandDataOptionValue, CommandInteraction, Member, PartialChannel, Permissions,
};

use crate::app::Access;
use crate::commands::input::Invocation;
use crate::games::Id;

pub fn id(snowflake: impl Into<u64>) -> Id {
    Id(snowflake.into() as i64)
}

pub fn invocation(command: &CommandInteraction) -> Invocation {
    fn read(options: &[CommandDataOption], invocation: &mut Invocation) {
        for option in options {
            let value = match &option.value {
                CommandDataOptionValue::SubCommand(inner) => {
                    invocation.path.push(option.name.clone());
                    return read(inner, invocation);
                }
                CommandDataOptionValue::String(text) => text.clone(),
                CommandDataOptionValue::Integer(number) => number.to_string(),
                CommandDataOptionValue::Boolean(flag) => flag.to_string(),
                CommandDataOptionValue::User(user) => user.to_string(),
                CommandDataOptionValue::Channel(channel) => channel.to_string(),
                CommandDataOptionValue::Role(role) => role.to_string(),
                _ => continue,
            };
            invocation.options.push((option.name.clone(), value));
        }
    }
    let mut invocation = Invocation {
        path: vec![command.data.name.clone()],
        options: Vec::new(),
    };
    read(&command.data.options, &mut invocation);
    invocation
}

pub fn access(
    member: Option<&Member>,
    channel: Option<&PartialChannel>,
    bot: Option<Permissions>,
    owners: Option<&AuthorizingIntegrationOwners>,
) -> Access {
    let own = member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    let bot_may =
        |permission| bot.is_none_or(|bot| bot.contains(permission) || bot.administrator());
    let thread = channel.filter(|channel| channel.thread_metadata.is_some());
    let send = match thread {
        Some(_) => (Permissions::SEND_MESSAGES_IN_THREADS, "permission-threads"),
        None => (Permissions::SEND_MESSAGES, "permission-send"),
    };
    let needed = [(Permissions::VIEW_CHANNEL, "permission-view"), send];
    Access {
        manages_server: own.manage_guild() || own.administrator(),
        manages_messages: own.manage_messages(),
        roles: member
            .iter()
            .flat_map(|member| &member.roles)
            .map(|&role| id(role))
            .collect(),
        is_installed: owners.is_none_or(|owners| {
            owners
                .0
                .iter()
                .any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
        }),
        bot_lacks: needed
            .into_iter()
            .filter(|&(permission, _)| !bot_may(permission))
            .map(|(_, id)| id)
            .collect(),
        may_attach: bot_may(Permissions::ATTACH_FILES),
        parent: thread.and_then(|thread| thread.parent_id).map(id),
        bots: Vec::new(),
    }
}
