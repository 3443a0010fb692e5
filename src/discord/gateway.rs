//! Finding out whether the gateway can be used. serenity tries for ever, and says nothing that we may log.

use std::time::Duration;

use futures_util::StreamExt;
use serde::Deserialize;
use serenity::http::Route;
use tokio_tungstenite::tungstenite::Message;

use super::api::get;
use super::failure::tidied;
use super::{Api, BotError};
use crate::app::Time;
use crate::config::Shards;

const HELLO_TIMEOUT: Duration = Duration::from_secs(8);
/// The identifies that are kept back for reconnecting.
const SPARE_STARTS: u32 = 20;

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    /// How many Discord recommends.
    pub shards: u32,
    pub session_start_limit: StartLimit,
}

#[derive(Deserialize)]
pub struct StartLimit {
    pub remaining: u32,
}

impl Api {
    /// It comes before any game is timed, so it also sets `time` by Discord's clock.
    pub async fn gateway(&self, time: &Time) -> Result<Gateway, BotError> {
        Ok(self.call_for_time(time, get(Route::GatewayBot)).await?)
    }
}

impl Gateway {
    /// Fails unless these shards could connect now. It does not identify, so it uses none of the day's starts.
    pub async fn check(&self, shards: &Shards) -> Result<(), BotError> {
        let starts_left = self.session_start_limit.remaining;
        if starts_left < shards.own_count() + SPARE_STARTS {
            return Err(BotError::FewStartsLeft(starts_left));
        }
        let greeted = tokio::time::timeout(HELLO_TIMEOUT, Box::pin(self.hear_hello())).await;
        greeted.unwrap_or_else(|_| Err(self.unreachable("it does not answer")))
    }

    fn unreachable(&self, reason: &str) -> BotError {
        BotError::Gateway {
            url: self.url.clone(),
            reason: tidied(reason),
        }
    }

    async fn hear_hello(&self) -> Result<(), BotError> {
        let url = format!(
            "{}/?v={}",
            self.url.trim_end_matches('/'),
            serenity::constants::GATEWAY_VERSION
        );
        let (mut socket, _) = tokio_tungstenite::connect_async(url)
            .await
            .map_err(|error| self.unreachable(&error.to_string()))?;
        let hello = socket.next().await.and_then(Result::ok);
        let _ = socket.close(None).await;
        let reason = match hello {
            Some(Message::Close(Some(frame))) => {
                tidied(&format!("{} {}", frame.code, frame.reason))
            }
            Some(Message::Close(None)) | None => "no code".to_owned(),
            Some(_) => return Ok(()),
        };
        let url = self.url.clone();
        Err(BotError::GatewayClosed { url, reason })
    }
}
