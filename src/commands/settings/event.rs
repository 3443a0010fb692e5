//! `/settings event`: a server game that comes every week.

use strum::{IntoStaticStr, VariantArray};

use super::{change, require_discord_manager, try_posting};
use crate::app::Request;
use crate::call::{Choice, Role};
use crate::commands::Run;
use crate::error::Result;
use crate::games::{Difficulty, Mode, Setup, WeeklyEvent};
use crate::ids::{ChannelId, HOUR, SECOND};
use crate::options::{Reach, Within, command};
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
    }
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Choice for Weekday {}

impl Run for SetEvent {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        try_posting(request, self.channel, "channel-for-events").await?;
        let event = self.channel.map(|channel| WeeklyEvent {
            channel,
            weekday: self.day.unwrap_or(Weekday::Saturday) as i8,
            hour: self.hour.map_or(12, Within::get),
            setup: Setup {
                difficulty: self.difficulty,
                rounds: self.rounds.map_or(3, Within::get),
                seconds: self.hours.map_or(24, Within::get) * HOUR / SECOND,
                ..Setup::of(Mode::Server)
            },
            role: self.role.as_ref().map(|role| role.id),
            next: request.now(),
        });
        change(request, |settings| settings.event = event.clone()).await
    }
}
