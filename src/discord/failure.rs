//! A request that Discord did not take. It never holds the URL, which may have an interaction's token.

use std::fmt::Write;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::RETRY_AFTER;
use serde::Deserialize;
use serenity::http::{DiscordJsonError, HttpError};

use crate::views::text::{shortened, without_controls};

/// The error code for a second response to one interaction.
const ALREADY_ACKNOWLEDGED: isize = 40060;
/// The error code for a server that asks two-factor authentication of the bot's owner.
const TWO_FACTOR_REQUIRED: isize = 60003;
/// A refusal can find the same fault in hundreds of fields, and the first few tell what it is.
const FIELDS_NAMED: usize = 3;
/// The most characters of one message from the other end.
const LONGEST_MESSAGE: usize = 200;

#[derive(Debug, thiserror::Error)]
#[error("{description}")]
pub struct Failure {
    /// `None` unless it was refused.
    pub status: Option<u16>,
    /// Whether Discord was reached at all.
    pub is_answered: bool,
    code: Option<isize>,
    /// How long Discord has asked us to wait.
    pub retry_after: Option<Duration>,
    description: String,
}

/// The other end's words, as a part of one line in a log.
pub(super) fn tidied(message: &str) -> String {
    let message = without_controls(message);
    let words: Vec<&str> = message.split_whitespace().collect();
    shortened(&words.join(" "), LONGEST_MESSAGE)
}

#[derive(Deserialize)]
struct RateLimited {
    retry_after: f64,
}

impl Failure {
    pub(super) fn other(description: String) -> Self {
        Self {
            status: None,
            is_answered: false,
            code: None,
            retry_after: None,
            description,
        }
    }

    pub(super) fn unreadable(error: &serde_json::Error) -> Self {
        let reason = tidied(&error.to_string());
        Self {
            is_answered: true,
            ..Self::other(format!("its answer cannot be read: {reason}"))
        }
    }

    /// A request that the rate limits would hold back for so long.
    pub(super) fn rate_limited(wait: Duration) -> Self {
        let status = StatusCode::TOO_MANY_REQUESTS;
        Self {
            status: Some(status.as_u16()),
            is_answered: true,
            retry_after: Some(wait),
            ..Self::other(format!("{status}, for {} s", wait.as_secs()))
        }
    }

    /// Names the request that failed.
    pub(super) fn on(self, route: String) -> Self {
        let description = format!("{route}: {}", self.description);
        Self {
            description,
            ..self
        }
    }

    pub(super) async fn of_refusal(response: reqwest::Response) -> Self {
        let status = response.status();
        let header = response.headers().get(RETRY_AFTER);
        let from_header = header.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let body = response.bytes().await.unwrap_or_default();
        // The body has fractions of a second, where the header has only whole ones.
        let from_body = serde_json::from_slice(&body)
            .ok()
            .map(|limited: RateLimited| limited.retry_after);
        let error = serde_json::from_slice::<DiscordJsonError>(&body).ok();
        let mut description = status.to_string();
        if let Some(error) = &error {
            let message = tidied(&error.message);
            let _ = write!(description, " (code {}: {message})", error.code);
            for field in error.errors.iter().take(FIELDS_NAMED) {
                let fault = tidied(&format!("{}: {}", field.path, field.message));
                let _ = write!(description, "; {fault}");
            }
            if let more @ 1.. = error.errors.len().saturating_sub(FIELDS_NAMED) {
                let _ = write!(description, "; and {more} more");
            }
        }
        Self {
            status: Some(status.as_u16()),
            is_answered: true,
            code: error.map(|error| error.code),
            retry_after: from_body
                .or(from_header)
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
            description,
        }
    }

    /// Whether the same request may work later.
    pub fn is_transient(&self) -> bool {
        matches!(self.status, None | Some(408 | 429 | 500..))
    }

    /// Whether the channel is gone, or closed to the bot.
    pub(super) fn is_forbidden(&self) -> bool {
        matches!(self.status, Some(403 | 404))
    }

    pub(super) fn needs_two_factor(&self) -> bool {
        self.code == Some(TWO_FACTOR_REQUIRED)
    }

    /// Whether the interaction already has its response, as when only the answer to an earlier try was lost.
    pub(super) fn was_acknowledged(&self) -> bool {
        self.code == Some(ALREADY_ACKNOWLEDGED)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let causes =
            std::iter::successors(std::error::Error::source(&error), |cause| cause.source());
        Self::other(
            causes
                .last()
                .map_or("the request failed".to_owned(), ToString::to_string),
        )
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Self::other(other.to_string()),
        }
    }
}
