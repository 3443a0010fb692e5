use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::App;
use crate::core::Budget;
use crate::error::{Error, Result};
use crate::games::{Game, Id, Millis, Mode, Scope, ServerSettings};
use crate::store::{Store, StoreError};
use crate::views::Language;

/// How long a lookup waits for the database before it goes on without.
const LOOKUP_PATIENCE: Duration = Duration::from_millis(500);

/// Tries to post a text in a channel, and says whether that worked.
pub type Probe = Arc<dyn Fn(Id, String) -> BoxFuture<'static, bool> + Send + Sync>;

/// Who asks, where, and when.
#[derive(Clone)]
pub struct Request {
    pub app: Arc<App>,
    /// The interaction's or the message's. Its time is the request's.
    pub id: Id,
    pub origin: Origin,
    /// [`Id::NONE`] outside a server.
    pub server: Id,
    pub channel: Id,
    pub player: Id,
    pub language: Language,
    /// The server's language in Discord.
    pub server_language: Language,
    pub access: Access,
}

#[derive(Clone)]
pub enum Origin {
    /// `boards_of` is the server whose boards to read, and `pages` is off for scripts, which want whole lists.
    Terminal {
        boards_of: Id,
        pages: bool,
    },
    Interaction(Probe),
    /// An answer typed in a channel, which gets no reply of its own.
    Message,
}

/// What the player and the bot may do here.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub manages_server: bool,
    pub manages_messages: bool,
    pub roles: Vec<Id>,
    /// Whether the bot is a member of the server, rather than installed by the player.
    pub is_installed: bool,
    /// The Fluent ids of the permissions that the bot lacks for posting here.
    pub bot_lacks: Vec<&'static str>,
    pub may_attach: bool,
    /// The channel that a thread belongs to.
    pub parent: Option<Id>,
    /// The bots among the users that the options name.
    pub bots: Vec<Id>,
}

impl Request {
    pub fn terminal(
        app: &Arc<App>,
        language: Language,
        boards_of: Option<Id>,
        pages: bool,
    ) -> Self {
        Self {
            id: app.new_id(),
            app: app.clone(),
            origin: Origin::Terminal {
                boards_of: boards_of.unwrap_or(Id::TERMINAL),
                pages,
            },
            server: Id::TERMINAL,
            channel: Id::TERMINAL,
            player: Id::TERMINAL,
            language,
            server_language: language,
            access: Access {
                manages_server: true,
                is_installed: true,
                ..Access::default()
            },
        }
    }

    pub fn now(&self) -> Millis {
        self.id.moment()
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.origin, Origin::Terminal { .. })
    }

    /// How many lines of a list fit in one reply; `None` for all.
    pub fn page_size(&self) -> Option<usize> {
        match self.origin {
            Origin::Terminal { pages, .. } => pages.then_some(20),
            _ => Some(10),
        }
    }

    /// The server whose boards to read.
    pub fn boards(&self) -> Result<Id> {
        match self.origin {
            Origin::Terminal { boards_of, .. } => Ok(boards_of),
            _ => self.require_server().map(|()| self.server),
        }
    }

    pub fn require_server(&self) -> Result<()> {
        if self.server != Id::NONE && self.access.is_installed {
            Ok(())
        } else {
            Err(Error::ServerOnly)
        }
    }

    /// The games that the player may mean, likeliest first: the channel's, the server's, then their own latest puzzle.
    pub async fn games(&self) -> Result<Vec<Game>> {
        let own = Mode::ALL
            .iter()
            .filter(|mode| mode.is_private())
            .map(|&mode| Scope::Player(mode, self.player));
        let scopes: Vec<_> = [Scope::Channel(self.channel), Scope::Server]
            .into_iter()
            .chain(own)
            .collect();
        let mut games = self.store().await?.games_in(self.server, &scopes).await?;
        let last_shown = |game: &Game| {
            game.rounds
                .iter()
                .filter_map(|round| round.opened)
                .max()
                .max(Some(game.id.moment()))
        };
        games.sort_by_key(|game| {
            game.setup
                .mode
                .is_private()
                .then(|| Reverse((last_shown(game), game.id)))
        });
        Ok(games)
    }

    /// Whether a reply to this request would not be seen in the channel of a public game.
    pub fn is_away_from(&self, game: &Game) -> bool {
        !game.setup.mode.is_private()
            && (matches!(self.origin, Origin::Message) || self.channel != game.channel)
    }

    pub fn is_host(&self, settings: &ServerSettings) -> bool {
        self.access.manages_server
            || settings
                .host_role
                .is_some_and(|role| self.access.roles.contains(&role))
    }

    pub async fn store(&self) -> Result<&Store> {
        Ok(self.app.store().await?)
    }

    pub async fn settings(&self) -> Result<ServerSettings> {
        Ok(self.store().await?.settings(self.server).await?)
    }

    /// Something that a lookup would like to know, but can do without when the database is down or was never opened.
    pub async fn if_stored<'a, T: Default, F>(&'a self, read: impl FnOnce(&'a Store) -> F) -> T
    where
        F: Future<Output = Result<T, StoreError>>,
    {
        let Some(store) = self.app.opened_store().filter(|_| !self.is_terminal()) else {
            return T::default();
        };
        tokio::time::timeout(LOOKUP_PATIENCE, read(store))
            .await
            .ok()
            .and_then(Result::ok)
            .unwrap_or_default()
    }

    /// Runs a job: in place if it is light, and else on a worker.
    pub async fn compute<T: Send + 'static>(
        &self,
        is_heavy: bool,
        job: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if is_heavy {
            self.app.workers.run(self.player, job).await
        } else {
            job(Budget::default())
        }
    }
}
