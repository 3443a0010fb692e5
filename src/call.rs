//! A call of a command, as data. Discord, the terminal and buttons all give one.

use crate::ids::{ChannelId, RoleId, UserId};

/// A command and the options that were given.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// Its name, with any subcommand's after a space: `settings timezone`.
    pub command: String,
    pub options: Vec<(String, Value)>,
}

impl Call {
    pub fn new(command: impl Into<String>) -> Self {
        Self {
            command: command.into(),
            options: Vec::new(),
        }
    }

    pub fn with(mut self, option: &str, value: Value) -> Self {
        self.options.push((option.to_owned(), value));
        self
    }

    /// Removes an option and returns its value. If it was given twice, the later value counts.
    pub fn take(&mut self, option: &str) -> Option<Value> {
        let given = self.options.extract_if(.., |(name, _)| name == option);
        given.last().map(|(_, value)| value)
    }
}

/// The call as it is typed in Discord, which drops any text that lacks its option's name.
impl std::fmt::Display for Call {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "/{}", self.command)?;
        for (name, value) in &self.options {
            write!(f, " {name}:{value}")?;
        }
        Ok(())
    }
}

/// An option's value. Discord knows each one's type, while the terminal gives all as text.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(User),
    Channel(Channel),
    Role(Role),
    File(Upload),
}

impl Value {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }
}

/// The value as it would be typed.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::User(user) => user.id.fmt(f),
            Self::Channel(channel) => channel.id.fmt(f),
            Self::Role(role) => role.id.fmt(f),
            Self::File(upload) => upload.location.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct User {
    pub id: UserId,
    /// What they are called here, if the front end knows.
    pub name: Option<String>,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Channel {
    pub id: ChannelId,
    /// A forum has no messages of its own, only threads.
    pub is_forum: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    pub id: RoleId,
    pub name: String,
    /// Its place in the server's list, from the bottom.
    pub position: i64,
    /// An app or a subscription gives it, and nobody else can.
    pub is_managed: bool,
    pub is_mentionable: bool,
    /// Discord's bits, as far as serenity knows them.
    pub permissions: u64,
    /// The names of those of its permissions that moderate or manage.
    pub powers: Vec<&'static str>,
}

/// A file that has yet to be fetched.
#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    /// A URL from Discord, or a path at the terminal.
    pub location: String,
    /// In bytes, as far as the front end has been told.
    pub size: Option<usize>,
}

impl Upload {
    pub fn at(path: &str) -> Self {
        Self {
            location: path.to_owned(),
            size: None,
        }
    }
}

/// An enum whose values are picked by name.
pub trait Choice: Copy + Into<&'static str> + strum::VariantArray {
    /// Whether an option of this type takes it.
    fn is_offered(self) -> bool {
        true
    }

    fn name(self) -> &'static str {
        self.into()
    }

    fn offered() -> impl Iterator<Item = Self> {
        let all = Self::VARIANTS.iter().copied();
        all.filter(|choice| choice.is_offered())
    }
}
