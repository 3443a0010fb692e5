//! Channel posts.

use serde_json::json;
use serenity::all::{ChannelId, MessageId};
use serenity::http::{LightMethod, Route};

use super::api::{Api, describe, is_passing, status};
use super::message::{Message, rows};
use crate::app::{Courier, Undelivered};
use crate::games::{Id, Notice};
use crate::store::Post;
use crate::views::Reply;

impl Api {
    pub(super) async fn post(
        &self,
        channel: Id,
        message: &Message,
    ) -> serenity::Result<Option<Id>> {
        let route = Route::ChannelMessages {
            channel_id: ChannelId::new(channel.0 as u64),
        };
        self.send(LightMethod::Post, route, message, false).await
    }

    async fn post_once(
        &self,
        post: &Post,
        reply: &Reply,
        may_attach: bool,
    ) -> serenity::Result<Option<Id>> {
        let mut message = Message::new(reply, may_attach);
        // Discord answers a repeat within a few minutes with the first message, so a retry cannot post twice.
        (message.body["nonce"], message.body["enforce_nonce"]) = (
            format!("{:x}{:x}", post.source.0, post.sequence).into(),
            true.into(),
        );
        self.post(post.channel, &message).await
    }
}

impl Courier for Api {
    async fn send(&self, post: &Post, reply: Reply) -> Result<Id, Undelivered> {
        let is_edit = matches!(post.notice, Notice::Disable { .. });
        let sent = if let Notice::Disable { message, .. } = post.notice {
            let route = Route::ChannelMessage {
                channel_id: ChannelId::new(post.channel.0 as u64),
                message_id: MessageId::new(message.0 as u64),
            };
            let body = json!({ "components": rows(&reply.buttons, true), "allowed_mentions": { "parse": [] } });
            Api::send(self, LightMethod::Patch, route, &body.into(), false).await
        } else {
            match self.post_once(post, &reply, true).await {
                // It may be only the picture that is not allowed.
                Err(error) if status(&error) == Some(403) && reply.picture.is_some() => {
                    self.post_once(post, &reply, false).await
                }
                sent => sent,
            }
        };
        let error = match sent {
            Ok(message) => return message.ok_or(Undelivered::Delayed),
            Err(error) => error,
        };
        metrics::counter!("suanpai_discord_errors_total").increment(1);
        tracing::warn!(channel = %post.channel, "could not post: {}", describe(&error));
        Err(match status(&error) {
            _ if is_passing(&error) => Undelivered::Delayed,
            // The token was reset, and the post can go out once the host has put in the new one.
            Some(401) => Undelivered::Delayed,
            // Refusals count towards a ban of the host's address, so the channel is left alone.
            Some(403 | 404) if !is_edit => Undelivered::ChannelClosed,
            _ => Undelivered::Rejected,
        })
    }
}
