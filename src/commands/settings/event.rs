//! `/settings event`: a server game that comes every week.

use strum::{IntoStaticStr, VariantArray};

use super::{change, require_discord_manager, try_posting};
use crate::app::Request;
use crate::call::{Choice, Role};
use crate::commands::Run;
use crate::error::{Error, Result, RoleFault};
use crate::games::{Difficulty, Mode, Setup, Weekday, WeeklyEvent};
use crate::ids::{ChannelId, DAY, HOUR, SECOND};
use crate::options::{Declared, Reach, Within, command};
use crate::views::Reply;

command! {
    "settings event", Reach::Managers,
    pub struct SetEvent {
        channel: Option<ChannelId>,
        day: Option<Weekday>,
        hour: Option<Within<i8, 0, 23>>,
        hours: Option<Within<i64, 1, 168>>,
        rounds: Option<Within<usize, 1, 10>>,
        difficulty: Option<Difficulty>,
        role: Option<Role>,
        clear: Option<Clearable>,
    }
}

/// What an event can do without.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Clearable {
    Difficulty,
    Role,
}

impl Choice for Clearable {}

impl Run for SetEvent {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        if self.call().options.is_empty() {
            return change(request, |settings| settings.event = None).await;
        }
        if self.channel.is_none() && request.settings().await?.event.is_none() {
            return Err(Error::MissingOption("channel".to_owned()));
        }
        // The role of everyone has the server's id, and cannot be notified as a role.
        let is_mute = |role: &&Role| !role.is_mentionable || role.id.0 == i64::from(request.venue);
        if let Some(role) = self.role.as_ref().filter(is_mute) {
            return Err(Error::Role(role.id, RoleFault::Unmentionable));
        }
        try_posting(request, self.channel, "channel-for-events").await?;
        change(request, |settings| {
            let event = settings.event.take().or(self.channel.map(usual_event));
            settings.event = event.map(|event| self.applied_to(event));
        })
        .await
    }
}

/// Saving the settings works out when it is next due.
fn usual_event(channel: ChannelId) -> WeeklyEvent {
    WeeklyEvent {
        channel,
        weekday: Weekday::Saturday as i8,
        hour: 12,
        setup: Setup {
            rounds: 3,
            seconds: DAY / SECOND,
            ..Setup::of(Mode::Server)
        },
        role: None,
        next: 0,
    }
}

impl SetEvent {
    /// Options that are left out keep their values.
    fn applied_to(&self, mut event: WeeklyEvent) -> WeeklyEvent {
        match self.clear {
            Some(Clearable::Difficulty) => event.setup.difficulty = None,
            Some(Clearable::Role) => event.role = None,
            None => {}
        }
        let seconds = self.hours.map(|hours| hours.get() * HOUR / SECOND);
        WeeklyEvent {
            channel: self.channel.unwrap_or(event.channel),
            weekday: self.day.map_or(event.weekday, |day| day as i8),
            hour: self.hour.map_or(event.hour, Within::get),
            role: self.role.as_ref().map(|role| role.id).or(event.role),
            setup: Setup {
                difficulty: self.difficulty.or(event.setup.difficulty),
                rounds: self.rounds.map_or(event.setup.rounds, Within::get),
                seconds: seconds.unwrap_or(event.setup.seconds),
                ..event.setup
            },
            next: event.next,
        }
    }
}
