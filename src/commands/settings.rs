use jiff::tz::TimeZone;

use super::shared::lookup;
use super::shared::start::{checked, within};
use super::{Reach, Run};
use crate::app::{Origin, Request};
use crate::error::{Error, Result};
use crate::games::{Difficulty, Id, Mode, ServerSettings, Setup, WeeklyEvent};
use crate::views::{self, Language, Reply, say};

/// As many as a reply can list.
const MOST_CHANNELS: usize = 50;

#[derive(Debug, clap::Args)]
pub struct Settings {
    #[command(subcommand)]
    setting: Setting,
}

#[derive(Debug, clap::Subcommand)]
enum Setting {
    Show,
    Language {
        language: String,
    },
    Timezone {
        zone: String,
    },
    Rules {
        rules: String,
    },
    Channels {
        #[arg(value_name = "CHANNEL")]
        channel: Option<Id>,
    },
    Daily {
        #[arg(value_name = "CHANNEL")]
        channel: Option<Id>,
    },
    Event(Event),
    HostRole {
        #[arg(value_name = "ROLE")]
        role: Option<Id>,
    },
    Reset,
}

#[derive(Debug, clap::Args)]
struct Event {
    #[arg(value_name = "CHANNEL")]
    channel: Option<Id>,
    #[arg(long, ignore_case = true, default_value = "saturday")]
    day: Weekday,
    #[arg(long, value_name = "0-23", default_value_t = 12)]
    hour: i64,
    #[arg(long, value_name = "1-167", default_value_t = 24)]
    hours: i64,
    #[arg(long, value_name = "1-10", default_value_t = 3)]
    rounds: usize,
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "ROLE")]
    role: Option<Id>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

type Edit = Box<dyn Fn(&mut ServerSettings) + Send + Sync>;

impl Run for Settings {
    const REACH: Reach = Reach::Managers;

    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        request.require_server()?;
        // A server can open a command to anyone, so Discord's own check is not enough.
        if !request.access.manages_server {
            return Err(Error::ManagersOnly);
        }
        let mut settings = request.settings().await?;
        if let Some(edit) = self.setting.edit(request, &settings).await? {
            let changed = request
                .store()
                .await?
                .change_settings(request.server, |settings| {
                    edit(settings);
                    settings.discord_language = Some(request.server_language.tag().to_owned());
                    settings.reschedule(request.now());
                });
            settings = changed.await?;
        }
        Ok(views::settings::settings(
            request.language,
            &settings,
            &*lookup::rules(request, None).await?,
        ))
    }
}

impl Setting {
    /// Checks the new value, and returns how to store it.
    async fn edit(self, request: &Request, current: &ServerSettings) -> Result<Option<Edit>> {
        let public = current
            .language
            .as_deref()
            .map_or(request.server_language, Language::nearest);
        let edit: Edit = match self {
            Self::Show => return Ok(None),
            Self::Timezone { zone } => {
                let name = TimeZone::get(zone.trim().replace(' ', "_").as_str())
                    .ok()
                    .and_then(|zone| zone.iana_name().map(str::to_owned));
                let name = name.ok_or(Error::UnknownZone(zone))?;
                Box::new(move |settings| settings.time_zone = Some(name.clone()))
            }
            Self::Reset => Box::new(|settings| *settings = ServerSettings::default()),
            // The terminal has `--lang` and `--rules`, and no channels or roles.
            _ if request.is_terminal() => return Err(Error::DiscordOnly),
            Self::Language { language } => Box::new(move |settings| {
                settings.language = Language::find(&language).map(|found| found.tag().to_owned())
            }),
            Self::Rules { rules } => {
                let id = lookup::rules(request, Some(&rules)).await?.id().to_owned();
                Box::new(move |settings| settings.rules = Some(id.clone()))
            }
            Self::Channels { channel: None } => Box::new(|settings| settings.channels.clear()),
            Self::Channels {
                channel: Some(channel),
            } if current.channels.contains(&channel) => {
                Box::new(move |settings| settings.channels.retain(|&other| other != channel))
            }
            Self::Channels { .. } if current.channels.len() >= MOST_CHANNELS => {
                return Err(Error::OutOfRange {
                    option: "channels",
                    least: 0,
                    most: MOST_CHANNELS as i64,
                });
            }
            Self::Channels { channel } => {
                try_posting(request, channel, say!(public, "channel-for-games")).await?;
                Box::new(move |settings| settings.channels.extend(channel))
            }
            Self::Daily { channel } => {
                try_posting(request, channel, say!(public, "channel-for-recaps")).await?;
                Box::new(move |settings| settings.recap_channel = channel)
            }
            Self::Event(event) => {
                let weekly = event.weekly()?;
                try_posting(request, event.channel, say!(public, "channel-for-events")).await?;
                Box::new(move |settings| settings.event = weekly.clone())
            }
            Self::HostRole { role } => Box::new(move |settings| settings.host_role = role),
        };
        Ok(Some(edit))
    }
}

impl Event {
    fn weekly(&self) -> Result<Option<WeeklyEvent>> {
        within("hour", self.hour, 0..=23)?;
        // An hour short of a week, so that one event is over before the next.
        within("hours", self.hours, 1..=167)?;
        let Self {
            difficulty,
            rounds,
            hours,
            ..
        } = *self;
        let setup = checked(Setup {
            difficulty,
            rounds,
            seconds: hours * 3600,
            ..Setup::of(Mode::Server)
        })?;
        let (weekday, hour) = (self.day as i8, self.hour as i8);
        Ok(self.channel.map(|channel| WeeklyEvent {
            channel,
            weekday,
            hour,
            setup,
            role: self.role,
            next: 0,
        }))
    }
}

/// Discord tells an interaction only the bot's permissions in its own channel, so the sure check is to post.
async fn try_posting(request: &Request, channel: Option<Id>, text: String) -> Result<()> {
    match (&request.origin, channel) {
        (Origin::Interaction(probe), Some(channel)) if !probe(channel, text).await => {
            Err(Error::CannotPost(channel))
        }
        _ => Ok(()),
    }
}
