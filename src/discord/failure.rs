//! A request that Discord did not take. It never holds the URL, which may have an interaction's token.

use std::fmt::Write;
use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use serde::Deserialize;
use serenity::http::{DiscordJsonError, HttpError};

/// The error code for a second response to one interaction.
const ALREADY_ACKNOWLEDGED: isize = 40060;

#[derive(Debug, thiserror::Error)]
#[error("{description}")]
pub struct Failure {
    /// `None` if no answer came.
    pub status: Option<u16>,
    code: Option<isize>,
    /// How long Discord has asked us to wait.
    pub retry_after: Option<Duration>,
    description: String,
}

#[derive(Deserialize)]
struct RateLimited {
    retry_after: f64,
}

impl Failure {
    pub(super) fn other(description: String) -> Self {
        Self {
            status: None,
            code: None,
            retry_after: None,
            description,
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
            let _ = write!(description, " (code {}: {})", error.code, error.message);
            for field in &error.errors {
                let _ = write!(description, "; {}: {}", field.path, field.message);
            }
        }
        Self {
            status: Some(status.as_u16()),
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
