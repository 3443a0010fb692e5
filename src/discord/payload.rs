//! What an interaction or a message says: who asks, what they and the bot may do, and which command they call.

use std::sync::Arc;

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandData,
    CommandDataOption, CommandDataOptionValue, GuildId, InteractionId, Member, Message,
    MessageFlags, PartialChannel, Permissions,
};

use super::bot::Bot;
use super::download::{text_file, upload_of};
use crate::app::{Access, Install, KnownSettings, Origin, Request, Source, Thread};
use crate::call::{Call, Channel, User, Value};
use crate::error::{Error, Permission};
use crate::ids::{ChannelId, MessageId, RequestId, RoleId, ServerId, UserId, Venue};
use crate::views::Language;

/// The fields that every kind of interaction has, but that serenity gives no common type.
pub struct Envelope<'a> {
    pub id: InteractionId,
    pub server: Option<GuildId>,
    pub channel_id: serenity::all::ChannelId,
    pub channel: Option<&'a PartialChannel>,
    pub user: &'a serenity::all::User,
    pub member: Option<&'a Member>,
    pub locale: &'a str,
    pub server_locale: Option<&'a str>,
    pub bot_permissions: Option<Permissions>,
    /// serenity does not keep these for a form.
    pub installs: Option<&'a AuthorizingIntegrationOwners>,
}

macro_rules! envelope {
    ($interaction:expr, $installs:expr) => {
        $crate::discord::payload::Envelope {
            id: $interaction.id,
            server: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            user: &$interaction.user,
            member: $interaction
                .member
                .as_ref()
                .map(|member| member as &serenity::all::Member),
            locale: &$interaction.locale,
            server_locale: $interaction.guild_locale.as_deref(),
            bot_permissions: $interaction.app_permissions,
            installs: $installs,
        }
    };
}
pub(super) use envelope;

impl Envelope<'_> {
    /// `source` is the message whose button or form it comes from.
    pub fn request(&self, bot: &Arc<Bot>, source: Option<&Message>) -> Request {
        let server = self.server.map(|server| ServerId(server.into()));
        let checker = bot.clone();
        let fetcher = bot.clone();
        let origin = Origin::Interaction {
            check: Arc::new(move |check| {
                let bot = checker.clone();
                Box::pin(async move { bot.check(server?, check).await })
            }),
            fetch: Arc::new(move |upload, most| {
                let bot = fetcher.clone();
                Box::pin(async move { bot.fetch(upload, most).await })
            }),
        };
        Request {
            app: bot.app.clone(),
            id: RequestId(self.id.into()),
            origin,
            source: source.map(source_of),
            source_file: source.and_then(text_file),
            venue: server.map_or(Venue::DirectMessages, Venue::Server),
            channel: ChannelId(self.channel_id.into()),
            player: UserId(self.user.id.into()),
            name: name(
                self.user,
                self.member.and_then(|member| member.nick.as_deref()),
            ),
            language: Language::nearest(self.locale),
            server_language: Language::nearest(self.server_locale.unwrap_or(self.locale)),
            access: self.access(bot),
            known_settings: KnownSettings::default(),
        }
    }

    fn access(&self, bot: &Bot) -> Access {
        let own = self
            .member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let roles = self.member.iter().flat_map(|member| &member.roles);
        let thread = self.thread();
        let send = match thread {
            Some(_) => (
                Permissions::SEND_MESSAGES_IN_THREADS,
                Permission::SendMessagesInThreads,
            ),
            None => (Permissions::SEND_MESSAGES, Permission::SendMessages),
        };
        let needed = [(Permissions::VIEW_CHANNEL, Permission::ViewChannel), send];
        let lacking = needed.into_iter().filter(|&(bit, _)| !self.bot_may(bit));
        Access {
            manages_server: own.manage_guild() || own.administrator(),
            manages_messages: own.manage_messages(),
            manages_roles: own.manage_roles() || own.administrator(),
            permissions: own.bits(),
            bot_manages_roles: self.bot_may(Permissions::MANAGE_ROLES),
            roles: roles.map(|&role| RoleId(role.into())).collect(),
            install: self.install(bot),
            bot_lacks: lacking.map(|(_, permission)| permission).collect(),
            may_attach: self.bot_may(Permissions::ATTACH_FILES),
            thread,
        }
    }

    fn bot_may(&self, permission: Permissions) -> bool {
        self.bot_permissions
            .is_none_or(|granted| granted.contains(permission) || granted.administrator())
    }

    fn thread(&self) -> Option<Thread> {
        let channel = self.channel?;
        let is_locked = channel.thread_metadata?.locked;
        Some(Thread {
            parent: channel.parent_id.map(|parent| ChannelId(parent.into())),
            is_private: channel.kind == ChannelType::PrivateThread,
            locks_bot_out: is_locked && !self.bot_may(Permissions::MANAGE_THREADS),
        })
    }

    fn install(&self, bot: &Bot) -> Install {
        let is_servers = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
        if self
            .installs
            .is_some_and(|installs| !installs.0.iter().any(is_servers))
        {
            Install::User
        } else if self
            .server
            .is_some_and(|server| bot.membership.has(ServerId(server.into())))
        {
            Install::Member
        } else {
            Install::Unlisted
        }
    }
}

fn source_of(message: &Message) -> Source {
    if message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    {
        Source::Private
    } else {
        Source::Public(MessageId(message.id.into()))
    }
}

/// The nickname in this server, or else the display name, or else the user name.
fn name(user: &serenity::all::User, nick: Option<&str>) -> Option<String> {
    let names = [nick, user.global_name.as_deref(), Some(&user.name)];
    let name = names
        .into_iter()
        .flatten()
        .find(|name| !name.trim().is_empty())?;
    // PostgreSQL's text cannot hold this character.
    Some(name.replace('\0', ""))
}

/// `None` for a message that cannot be an answer: a bot's, or one outside a server.
pub fn message_request(bot: &Bot, message: &Message) -> Option<Request> {
    let server = message.guild_id.filter(|_| !message.author.bot)?;
    let nick = message
        .member
        .as_ref()
        .and_then(|member| member.nick.as_deref());
    let roles = message.member.iter().flat_map(|member| &member.roles);
    Some(Request {
        app: bot.app.clone(),
        id: RequestId(message.id.into()),
        origin: Origin::Message,
        source: None,
        source_file: None,
        venue: Venue::Server(ServerId(server.into())),
        channel: ChannelId(message.channel_id.into()),
        player: UserId(message.author.id.into()),
        name: name(&message.author, nick),
        language: Language::default(),
        server_language: Language::default(),
        access: Access {
            roles: roles.map(|&role| RoleId(role.into())).collect(),
            ..Access::default()
        },
        known_settings: KnownSettings::default(),
    })
}

/// The command's name with any subcommand's, and the options of that.
fn subcommand(data: &CommandData) -> (String, &[CommandDataOption]) {
    match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    }
}

/// An option that cannot be read is an error, since leaving one out often means "clear it".
pub fn call(data: &CommandData) -> Result<Call, Error> {
    let (name, options) = subcommand(data);
    let mut call = Call::new(name);
    for CommandDataOption {
        name, value: given, ..
    } in options
    {
        let value = value(data, given).ok_or_else(|| Error::UnreadableOption(name.clone()))?;
        call = call.with(name, value);
    }
    Ok(call)
}

/// A call that is still being typed. Discord does not resolve its users, roles or files, so it has only its texts.
pub fn unfinished_call(data: &CommandData) -> Call {
    let (name, options) = subcommand(data);
    let mut call = Call::new(name);
    for option in options {
        if let CommandDataOptionValue::String(text) = &option.value {
            call = call.with(&option.name, Value::text(text));
        }
    }
    call
}

fn value(data: &CommandData, value: &CommandDataOptionValue) -> Option<Value> {
    let resolved = &data.resolved;
    Some(match *value {
        CommandDataOptionValue::String(ref text) => Value::text(text),
        CommandDataOptionValue::Integer(number) => Value::Integer(number),
        CommandDataOptionValue::Number(number) => Value::Text(number.to_string()),
        CommandDataOptionValue::Attachment(id) => {
            Value::File(upload_of(resolved.attachments.get(&id)?))
        }
        CommandDataOptionValue::Boolean(flag) => Value::Flag(flag),
        CommandDataOptionValue::Role(role) => {
            Value::Role(super::roles::role_of(resolved.roles.get(&role)?))
        }
        CommandDataOptionValue::User(id) => {
            let user = resolved.users.get(&id)?;
            let nick = resolved
                .members
                .get(&id)
                .and_then(|member| member.nick.as_deref());
            Value::User(User {
                id: UserId(id.into()),
                name: name(user, nick),
                is_bot: user.bot,
            })
        }
        CommandDataOptionValue::Channel(id) => Value::Channel(Channel {
            id: ChannelId(id.into()),
            is_forum: resolved
                .channels
                .get(&id)
                .is_some_and(|channel| channel.kind == ChannelType::Forum),
        }),
        _ => return None,
    })
}
