//! Channel posts.

use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Request, Route};

use super::Failure;
use super::api::{get, sending};
use super::bot::Bot;
use super::message::{Message, Sent};
use crate::app::{Check, Outlet, Undelivered};
use crate::call::Upload;
use crate::error::Error;
use crate::games::Notice;
use crate::games::season::{RoleChange, RoleTrouble};
use crate::ids::{ChannelId, MessageId, Millis, ServerId};
use crate::store::Post;
use crate::views::Reply;

fn channel_id(channel: ChannelId) -> serenity::all::ChannelId {
    (channel.0 as u64).into()
}

fn server_of(post: &Post) -> ServerId {
    ServerId(post.venue.into())
}

impl Bot {
    /// `None` if Discord does not say.
    pub async fn check(&self, server: ServerId, check: Check) -> Option<bool> {
        match check {
            Check::CanSee(channel) => {
                let route = Route::Channel {
                    channel_id: channel_id(channel),
                };
                match self.api.call::<IgnoredAny>(Some(server), get(route)).await {
                    Ok(_) => Some(true),
                    Err(failure) => failure.is_forbidden().then_some(false),
                }
            }
            Check::CanPost(channel, text) => {
                let message = Message::new(&Reply::new([text], json!(null)), &self.links, false);
                Some(self.post(server, channel, &message).await.is_ok())
            }
            Check::IsHarmless(role) => self.is_harmless(server, role).await.ok(),
            Check::Outranks(member, role) => self.outranks(server, member, &role).await.ok(),
            Check::ManagesRoles(player, roles) => {
                self.manages_roles(server, player, &roles).await.ok()
            }
        }
    }

    pub async fn fetch(&self, upload: Upload, most: usize) -> Result<Option<Vec<u8>>, Error> {
        self.api.download(&upload, most).await.map_err(|failure| {
            tracing::warn!("could not fetch an attachment: {failure}");
            Error::NotFetched
        })
    }

    async fn post(
        &self,
        server: ServerId,
        channel: ChannelId,
        message: &Message,
    ) -> Result<Sent, Failure> {
        let route = Route::ChannelMessages {
            channel_id: channel_id(channel),
        };
        self.api
            .call(
                Some(server),
                sending(
                    LightMethod::Post,
                    route,
                    message,
                    message.attachments.first(),
                ),
            )
            .await
    }

    async fn post_once(
        &self,
        post: &Post,
        reply: &Reply,
        may_attach: bool,
    ) -> Result<Sent, Failure> {
        let nonce = format!("{:x}{:x}", post.source, post.sequence);
        let message = Message::new(reply, &self.links, may_attach).once(nonce);
        self.post(server_of(post), post.channel, &message).await
    }

    async fn post_notice(&self, post: &Post, reply: &Reply) -> Result<Sent, Failure> {
        match self.post_once(post, reply, true).await {
            // It may be only the picture that is not allowed.
            Err(failure) if failure.status == Some(403) && reply.picture.is_some() => {
                self.post_once(post, reply, false).await
            }
            sent => sent,
        }
    }

    async fn delete(&self, post: &Post, message: MessageId) -> Result<(), Failure> {
        let route = Route::ChannelMessage {
            channel_id: channel_id(post.channel),
            message_id: (message.0 as u64).into(),
        };
        match self
            .api
            .call::<IgnoredAny>(
                Some(server_of(post)),
                Request::new(route, LightMethod::Delete),
            )
            .await
        {
            // A moderator may have been quicker.
            Err(failure) if failure.status != Some(404) => Err(failure),
            _ => Ok(()),
        }
    }

    async fn move_role(&self, post: &Post, change: RoleChange) -> Result<(), Undelivered> {
        let server = server_of(post);
        let failed = |failure| undelivered(post, &failure);
        if change.is_given
            && !self
                .is_harmless(server, change.role)
                .await
                .map_err(failed)?
        {
            return Err(Undelivered::Role(RoleTrouble::Powerful));
        }
        self.change_role(server, change).await.map_err(failed)
    }
}

impl Outlet for Bot {
    async fn send(&self, post: &Post, reply: Reply) -> Result<Option<MessageId>, Undelivered> {
        if let Some(change) = post.notice.role_change() {
            return self.move_role(post, change).await.map(|()| None);
        }
        let sent = match post.notice {
            Notice::Withdraw { message } => self.delete(post, message).await.map(|()| None),
            _ => self
                .post_notice(post, &reply)
                .await
                .map(|sent| Some(sent.id())),
        };
        sent.map_err(|failure| undelivered(post, &failure))
    }
}

/// Logs a failure, and says what it means for its post.
fn undelivered(post: &Post, failure: &Failure) -> Undelivered {
    metrics::counter!("suanpai_discord_errors_total").increment(1);
    tracing::warn!(channel = %post.channel, "could not post: {failure}");
    // After a 401 the token has been reset, and the post can go out once the host has put in the new one.
    if failure.is_transient() || failure.status == Some(401) {
        let asked = failure.retry_after.unwrap_or_default();
        Undelivered::Delayed(asked.as_millis() as Millis)
    } else if post.notice.changes_a_role() {
        Undelivered::Role(match failure.status {
            _ if failure.needs_two_factor() => RoleTrouble::TwoFactor,
            Some(403) => RoleTrouble::Forbidden,
            Some(404) => RoleTrouble::Gone,
            _ => RoleTrouble::Unanswered,
        })
    } else if failure.is_forbidden() && post.notice.has_words() {
        // Refusals count towards a ban of the host's address, so the channel is left alone.
        Undelivered::ChannelClosed
    } else {
        Undelivered::Rejected
    }
}
