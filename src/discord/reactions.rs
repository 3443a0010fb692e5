//! Reactions to typed answers. Discord takes one each quarter second in a channel, and its headers do not say so.

use std::time::Duration;

use serde::de::IgnoredAny;
use serenity::all::{ChannelId, Message, ReactionType};
use serenity::http::{LightMethod, Request, Route};

use super::Failure;
use super::bot::Bot;
use crate::app::Lines;
use crate::ids::ServerId;

const GAP: Duration = Duration::from_millis(250);
/// Behind so many, a reaction would come five seconds late and tell nobody anything.
const MOST_WAITING: usize = 20;

#[derive(Default)]
pub struct Reactions(Lines<ChannelId>);

impl Reactions {
    /// Sends a reaction in its channel's next turn. `None` if too many are waiting for one.
    async fn in_turn<T>(&self, channel: ChannelId, send: impl Future<Output = T>) -> Option<T> {
        if self.0.length(channel) >= MOST_WAITING {
            return None;
        }
        let _place = self.0.wait(channel).await;
        let sent = send.await;
        tokio::time::sleep(GAP).await;
        Some(sent)
    }
}

impl Bot {
    pub async fn react(&self, message: &Message, emoji: char) -> Result<(), Failure> {
        let route = Route::ChannelMessageReactionMe {
            channel_id: message.channel_id,
            message_id: message.id,
            reaction: &ReactionType::from(emoji).as_data(),
        };
        let server = message.guild_id.map(|server| ServerId(server.into()));
        let request = Request::new(route, LightMethod::Put);
        let send = self.api.call::<IgnoredAny>(server, request);
        let sent = self.reactions.in_turn(message.channel_id, send).await;
        sent.transpose().map(drop)
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_channels_reactions_are_spaced_and_a_flood_of_them_is_dropped() {
    let reactions = Reactions::default();
    let start = tokio::time::Instant::now();
    let react = |channel| reactions.in_turn(ChannelId::new(channel), async { start.elapsed() });
    let channels = [[1; 30].as_slice(), &[2]].concat();
    let times = futures_util::future::join_all(channels.into_iter().map(react)).await;
    let spaced = (0..30).map(|place| (place < 20).then(|| GAP * place));
    assert_eq!(times, Vec::from_iter(spaced.chain([Some(Duration::ZERO)])));
}
