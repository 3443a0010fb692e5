//! Who asks, where and when, and what they and the bot may do there.

use std::io::Read;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::{App, Cost, Customer, NewsRoute, Payer, Place, lock};
use crate::call::{Role, Upload};
use crate::core::Budget;
use crate::core::twenty_four::Variant;
use crate::error::{Error, Permission, Result};
use crate::games::{Game, Hand, Locks, Rejection, ServerSettings, Setup};
use crate::ids::{ChannelId, MessageId, Millis, RequestId, RoleId, ServerId, UserId, Venue};
use crate::store::{Identity, Store, StoreError};
use crate::views::{Language, Text};

/// How long a lookup waits for the database before it goes on without.
pub(super) const LOOKUP_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Request {
    pub app: Arc<App>,
    /// The interaction's or the message's. Its time is the request's.
    pub id: RequestId,
    pub origin: Origin,
    /// The message whose button or form it comes from.
    pub source: Option<Source>,
    /// A text file that is attached to that message.
    pub source_file: Option<Upload>,
    pub venue: Venue,
    pub channel: ChannelId,
    pub player: UserId,
    /// What the player is called here.
    pub name: Option<String>,
    pub language: Language,
    /// The server's language in Discord.
    pub server_language: Language,
    pub access: Access,
    pub known_settings: KnownSettings,
}

/// The venue's settings as a request has read or changed them, so that it need not read them again.
#[derive(Clone, Default)]
pub struct KnownSettings(Arc<Mutex<Option<ServerSettings>>>);

impl KnownSettings {
    fn get(&self) -> Option<ServerSettings> {
        lock(&self.0).clone()
    }

    fn keep(&self, settings: ServerSettings) -> ServerSettings {
        lock(&self.0).insert(settings).clone()
    }
}

#[derive(Clone)]
pub enum Origin {
    Terminal {
        /// A server whose boards to read in place of the terminal's own.
        boards_of: Option<ServerId>,
        /// Scripts want whole lists.
        has_pages: bool,
        /// A prompt has the standard input to itself.
        is_chat: bool,
    },
    /// It comes with ways to find out what its payload does not tell.
    Interaction { check: Checker, fetch: Fetcher },
    /// An answer typed in a channel, which gets no reply of its own.
    Message,
}

type Checker = Arc<dyn Fn(Check) -> BoxFuture<'static, Option<bool>> + Send + Sync>;
type Fetcher =
    Arc<dyn Fn(Upload, usize) -> BoxFuture<'static, Result<Option<Vec<u8>>>> + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Public(MessageId),
    Private,
}

/// Something that only trying it will show.
pub enum Check {
    CanSee(ChannelId),
    CanPost(ChannelId, Text),
    /// Whether a member's highest role is above this one.
    Outranks(Member, Role),
    /// Whether a role has no permission that moderates or manages.
    IsHarmless(RoleId),
    /// Whether a player with these roles has Manage Roles in the whole server.
    ManagesRoles(UserId, Vec<RoleId>),
}

pub enum Member {
    Bot,
    /// A player, with their roles.
    Player(UserId, Vec<RoleId>),
}

#[derive(Clone, Debug, Default)]
pub struct Access {
    pub manages_server: bool,
    pub manages_messages: bool,
    pub manages_roles: bool,
    /// All that the player may do here, as Discord's bits.
    pub permissions: u64,
    pub roles: Vec<RoleId>,
    pub install: Install,
    /// What the bot lacks for posting here.
    pub bot_lacks: Vec<Permission>,
    pub bot_manages_roles: bool,
    pub may_attach: bool,
    pub thread: Option<Thread>,
}

/// How the commands came to be here.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Install {
    /// The bot is a member of the server.
    #[default]
    Member,
    /// The server has installed them, but the gateway has not listed it as one that has the bot.
    Unlisted,
    /// The player has installed them for themselves.
    User,
}

#[derive(Clone, Copy, Debug)]
pub struct Thread {
    pub parent: Option<ChannelId>,
    pub is_private: bool,
    /// It is locked, and the bot may not post in locked threads.
    pub locks_bot_out: bool,
}

impl Request {
    pub fn now(&self) -> Millis {
        self.id.moment()
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.origin, Origin::Terminal { .. })
    }

    /// How many lines of a list fit in one reply; `None` for all.
    pub fn page_size(&self) -> Option<usize> {
        match self.origin {
            Origin::Terminal { has_pages, .. } => has_pages.then_some(20),
            _ => Some(10),
        }
    }

    /// The venue whose boards and names to read.
    pub fn boards_venue(&self) -> Venue {
        match self.origin {
            Origin::Terminal {
                boards_of: Some(server),
                ..
            } => Venue::Server(server),
            _ => self.venue,
        }
    }

    /// The venue of a command that shows a board. The caller's name and team there are brought up to date.
    pub async fn boards(&self) -> Result<Venue> {
        self.require_server()?;
        if let Some(identity) = self.identity().await? {
            let store = self.store().await?;
            let refreshed = store
                .refresh_identity(self.venue, self.player, identity)
                .await;
            if let Err(error) = refreshed {
                tracing::warn!("could not note a player's name: {error}");
            }
        }
        Ok(self.boards_venue())
    }

    /// `None` for a player who has no name, as at the terminal.
    pub(super) async fn identity(&self) -> Result<Option<Identity>> {
        let Some(name) = self.name.clone() else {
            return Ok(None);
        };
        let team = self.settings().await?.team_of(&self.access.roles);
        Ok(Some(Identity { name, team }))
    }

    /// The terminal counts as a server of its own.
    pub fn require_server(&self) -> Result<()> {
        match (self.venue, self.access.install) {
            (Venue::DirectMessages, _) => Err(Error::ServerOnly),
            (_, Install::User) => Err(Error::BotNotAdded),
            _ => Ok(()),
        }
    }

    /// Fails in a server that has the commands without the bot, which therefore cannot post there.
    pub async fn require_bot(&self) -> Result<()> {
        self.require_server()?;
        if self.access.install == Install::Unlisted
            && !self.check(Check::CanSee(self.channel)).await
        {
            return Err(Error::BotNotAdded);
        }
        Ok(())
    }

    /// Fails where the bot could not post a game's rounds or a season's end.
    pub async fn require_posting(&self) -> Result<()> {
        self.require_bot().await?;
        if let Some(thread) = self.access.thread {
            if thread.locks_bot_out {
                return Err(Error::ThreadLocked);
            }
            if thread.is_private && !self.check(Check::CanSee(self.channel)).await {
                return Err(Error::ThreadPrivate);
            }
        }
        if !self.access.bot_lacks.is_empty() {
            return Err(Error::BotLacks(self.access.bot_lacks.clone()));
        }
        Ok(())
    }

    /// Only a refusal shows that the bot is shut out. An outage shows nothing.
    pub async fn check(&self, check: Check) -> bool {
        self.ask(check).await.unwrap_or(true)
    }

    /// `None` if Discord does not say.
    pub async fn ask(&self, check: Check) -> Option<bool> {
        match &self.origin {
            Origin::Interaction { check: run, .. } => run(check).await,
            Origin::Terminal { .. } | Origin::Message => Some(true),
        }
    }

    /// A file's bytes, or `None` if it has more than `most`. At the terminal, `-` is the standard input.
    pub async fn fetch(&self, upload: Upload, most: usize) -> Result<Option<Vec<u8>>> {
        let is_chat = match self.origin {
            Origin::Interaction { ref fetch, .. } => return fetch(upload, most).await,
            Origin::Terminal { is_chat, .. } => is_chat,
            Origin::Message => return Err(Error::NotFetched),
        };
        let path = upload.location;
        let mut bytes = Vec::new();
        let mut read = |file: &mut dyn Read| file.take(most as u64 + 1).read_to_end(&mut bytes);
        let count = match path.as_str() {
            "-" if !is_chat => read(&mut std::io::stdin()),
            _ => std::fs::File::open(&path).and_then(|mut file| read(&mut file)),
        };
        let count = count.map_err(|error| Error::UnreadableFile(path, error.to_string()))?;
        Ok((count <= most).then_some(bytes))
    }

    pub fn news_route(&self, game: &Game) -> NewsRoute {
        match self.origin {
            _ if game.is_private() => NewsRoute::Reply,
            Origin::Terminal { .. } => NewsRoute::Reply,
            // A public reply to a private message would show others a reply to nothing.
            _ if self.source == Some(Source::Private) => NewsRoute::Post,
            Origin::Interaction { .. } if self.channel == game.channel => NewsRoute::ReplyOrPost,
            Origin::Interaction { .. } | Origin::Message => NewsRoute::Post,
        }
    }

    /// Fails outside the channels that the server has chosen, if it has chosen any.
    pub fn require_chosen_channel(&self, settings: &ServerSettings) -> Result<()> {
        let parent = self.access.thread.and_then(|thread| thread.parent);
        let is_here = |&channel| channel == self.channel || Some(channel) == parent;
        if settings.channels.is_empty() || settings.channels.iter().any(is_here) {
            Ok(())
        } else {
            Err(Error::ChannelNotAllowed(settings.channels.clone()))
        }
    }

    /// Deals a game's hands, with none that is in play where the player could use its solution.
    pub async fn deal(&self, setup: &Setup, variant: &Arc<Variant>) -> Result<Vec<Hand>> {
        self.deal_avoiding(setup, variant, self.locks().await?)
            .await
    }

    pub async fn deal_avoiding(
        &self,
        setup: &Setup,
        variant: &Arc<Variant>,
        locks: Locks,
    ) -> Result<Vec<Hand>> {
        self.app.deal(setup, variant, locks, self.payer()).await
    }

    pub fn is_host(&self, settings: &ServerSettings) -> bool {
        let has_role = settings
            .host_role
            .is_some_and(|role| self.access.roles.contains(&role));
        self.access.manages_server || has_role
    }

    /// Fails unless the player may read what only hosts can.
    pub fn require_host_of_boards(&self, settings: &ServerSettings) -> Result<()> {
        self.require_server()?;
        if !self.is_host(settings) {
            return Err(Rejection::HostsOnly.into());
        }
        Ok(())
    }

    /// Fails unless they may change it too. The terminal never changes a server whose boards it reads.
    pub fn require_host(&self, settings: &ServerSettings) -> Result<()> {
        if self.boards_venue() != self.venue {
            return Err(Error::DiscordOnly);
        }
        self.require_host_of_boards(settings)
    }

    /// `edit` runs again if somebody else changed them meanwhile.
    pub async fn change_settings(
        &self,
        edit: impl Fn(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        let changed = self.store().await?.change_settings(self.venue, |settings| {
            edit(settings);
            settings.discord_language = Some(self.server_language.tag().to_owned());
        });
        Ok(self.known_settings.keep(changed.await?))
    }

    pub async fn store(&self) -> Result<&Store> {
        Ok(self.app.store().await?)
    }

    pub async fn settings(&self) -> Result<ServerSettings> {
        Ok(self.settings_in(self.store().await?).await?)
    }

    /// The settings of the venue whose boards it reads.
    pub async fn boards_settings(&self) -> Result<ServerSettings> {
        if self.boards_venue() == self.venue {
            return self.settings().await;
        }
        Ok(self.store().await?.settings(self.boards_venue()).await?)
    }

    async fn settings_in(&self, store: &Store) -> Result<ServerSettings, StoreError> {
        if let Some(known) = self.known_settings.get() {
            return Ok(known);
        }
        Ok(self.known_settings.keep(store.settings(self.venue).await?))
    }

    /// The server's settings for a lookup, which takes the defaults if it cannot have them.
    pub async fn settings_if_stored(&self) -> ServerSettings {
        self.if_stored(|store| self.settings_in(store)).await
    }

    /// Something that a lookup would like to know, but can do without when the database is down or was never opened.
    pub async fn if_stored<'a, T: Default, F>(&'a self, read: impl FnOnce(&'a Store) -> F) -> T
    where
        F: Future<Output = Result<T, StoreError>>,
    {
        let Some(store) = self.app.opened_store().filter(|_| !self.is_terminal()) else {
            return T::default();
        };
        match tokio::time::timeout(LOOKUP_TIMEOUT, read(store)).await {
            Ok(Ok(value)) => value,
            _ => T::default(),
        }
    }

    pub fn customer(&self) -> Customer {
        match self.venue {
            Venue::Server(server) => Customer::Server(server),
            Venue::DirectMessages => Customer::Person(self.player),
            Venue::Terminal => Customer::Terminal,
        }
    }

    fn payer(&self) -> Payer {
        Payer {
            customer: self.customer(),
            player: (!self.is_terminal()).then_some(self.player),
        }
    }

    /// It is held while a whole board or crowd is in memory. A server has one at a time, which leaves connections to the others.
    pub async fn begin_bulk_read(&self) -> Place<'_, Venue> {
        self.app.bulk_reads.wait(self.venue).await
    }

    pub async fn compute<T: Send + 'static>(
        &self,
        cost: Cost,
        job: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.app.workers.run(cost, self.payer(), job).await
    }
}
