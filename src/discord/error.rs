//! Why the bot cannot start or go on, and what its host can do about it.

use std::fmt;
use std::time::Duration;

use serenity::all::GatewayError;

use super::Failure;
use crate::config::store_fault;
use crate::ids::Millis;
use crate::store::{DatabaseUrl, StoreError};
use crate::views::{Language, Text, say};

#[derive(Debug)]
pub enum BotError {
    Token,
    Intents,
    /// Discord recommends more than these.
    TooFewShards(u32),
    FewStartsLeft(u32),
    Gateway {
        url: String,
        reason: String,
    },
    /// The gateway was reached, and closed the connection with this code and reason.
    GatewayClosed {
        url: String,
        reason: String,
    },
    Registration(Failure),
    Discord(Failure),
    Listen(std::net::SocketAddr, std::io::Error),
    Store {
        database: String,
        error: StoreError,
    },
}

impl BotError {
    pub(super) fn store(url: &DatabaseUrl, error: StoreError) -> Self {
        let database = url.to_string();
        Self::Store { database, error }
    }

    /// Whether waiting may mend it.
    pub(super) fn is_transient(&self) -> bool {
        match self {
            Self::FewStartsLeft(_) | Self::Gateway { .. } | Self::GatewayClosed { .. } => true,
            Self::Discord(failure) => failure.is_transient(),
            Self::Store { error, .. } => error.is_transient(),
            _ => false,
        }
    }

    /// How long Discord has asked the bot to stay away.
    pub(super) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Discord(failure) => failure.retry_after,
            _ => None,
        }
    }

    pub fn text(&self, language: Language) -> Text {
        let at = |id, place: &dyn fmt::Display, reason: &dyn fmt::Display| {
            say!(
                language,
                id,
                place = place.to_string(),
                reason = reason.to_string()
            )
        };
        match self {
            Self::Token => say!(language, "token-refused"),
            Self::Intents => say!(language, "intent-refused"),
            Self::TooFewShards(shards) => say!(language, "too-few-shards", shards = *shards),
            Self::FewStartsLeft(starts) => say!(language, "few-starts-left", starts = *starts),
            Self::Gateway { url, reason } => at("gateway-unreachable", url, reason),
            Self::GatewayClosed { url, reason } => at("gateway-closed", url, reason),
            Self::Registration(failure) => {
                say!(language, "commands-refused", reason = failure.to_string())
            }
            Self::Discord(failure) => {
                let reason = failure.to_string();
                match failure.retry_after {
                    Some(wait) => {
                        let time = language.duration(wait.as_millis() as Millis);
                        say!(
                            language,
                            "discord-rate-limits",
                            time = time,
                            reason = reason
                        )
                    }
                    None if failure.is_answered => {
                        say!(language, "discord-failed", reason = reason)
                    }
                    None => say!(language, "discord-unreachable", reason = reason),
                }
            }
            Self::Listen(address, error) => at("cannot-listen", address, error),
            Self::Store { database, error } => at(
                "cannot-open-database",
                database,
                &store_fault(language, error),
            ),
        }
    }
}

impl fmt::Display for BotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text(Language::default()).fmt(f)
    }
}

impl std::error::Error for BotError {}

impl From<Failure> for BotError {
    fn from(failure: Failure) -> Self {
        if failure.status == Some(401) {
            Self::Token
        } else {
            Self::Discord(failure)
        }
    }
}

impl From<serenity::Error> for BotError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::Token,
            serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => Self::Intents,
            other => Self::Discord(other.into()),
        }
    }
}
