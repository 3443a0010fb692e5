//! `/settings` and its subcommands.

mod big_two;
mod event;

use serde_json::json;

pub use self::big_two::SetBigTwo;
pub use self::event::SetEvent;
use super::Run;
use crate::app::{Check, Request};
use crate::call::{Channel, Role};
use crate::error::{Error, Result, RoleFault};
use crate::games::{ServerSettings, Team, zones};
use crate::ids::ChannelId;
use crate::options::{
    ChannelOrForum, Declared, LanguageOrAuto, Reach, RulesName, VariantName, Within, Zone, command,
};
use crate::views::{self, Action, Language, Reply, say};
use crate::{lookup, variants};

/// As many as a reply can list.
const MOST_CHANNELS: usize = 50;
const MOST_TEAMS: usize = 12;

command! {
    "settings show", Reach::Managers,
    pub struct Show {}
}

impl Run for Show {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_manager(request)?;
        show(request, &request.settings().await?).await
    }
}

command! {
    "settings language", Reach::Managers,
    pub struct SetLanguage {
        language: LanguageOrAuto,
    }
}

impl Run for SetLanguage {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        let tag = self.language.0.map(Language::tag);
        change(request, |settings| {
            settings.language = tag.map(str::to_owned)
        })
        .await
    }
}

command! {
    "settings timezone", Reach::Managers,
    pub struct SetTimezone {
        zone: Zone,
    }
}

impl Run for SetTimezone {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_manager(request)?;
        let Zone(typed) = self.zone;
        let zone = zones::find(&typed).ok_or(Error::UnknownZone(typed))?;
        change(request, |settings| settings.time_zone = Some(zone.clone())).await
    }
}

command! {
    "settings rules", Reach::Managers,
    pub struct SetRules {
        rules: RulesName,
    }
}

impl Run for SetRules {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        let rules = lookup::rules(request, Some(&self.rules)).await?;
        change(request, |settings| {
            settings.rules = Some(rules.id().to_owned())
        })
        .await
    }
}

command! {
    "settings variant", Reach::Managers,
    pub struct SetVariant {
        variant: VariantName,
    }
}

impl Run for SetVariant {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_manager(request)?;
        let variant = variants::offered(&request.app.config, &self.variant)?;
        change(request, |settings| {
            settings.variant = Some(variant.id().to_owned())
        })
        .await
    }
}

command! {
    "settings channels", Reach::Managers,
    pub struct SetChannels {
        channel: Option<ChannelOrForum>,
    }
}

impl Run for SetChannels {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        let Some(ChannelOrForum(Channel { id, is_forum })) = self.channel else {
            return change(request, |settings| settings.channels.clear()).await;
        };
        let chosen = request.settings().await?.channels;
        if chosen.contains(&id) {
            return change(request, |settings| {
                settings.channels.retain(|&other| other != id)
            })
            .await;
        }
        if chosen.len() >= MOST_CHANNELS {
            return Err(Error::OutOfRange {
                option: "channels",
                range: 0..=MOST_CHANNELS as i64,
            });
        }
        if is_forum {
            require_check(request, id, Check::CanSee(id)).await?;
        } else {
            try_posting(request, Some(id), "channel-for-games").await?;
        }
        change(request, |settings| {
            // Other commands may have added this one, or filled the list, since it was read.
            if !settings.channels.contains(&id) && settings.channels.len() < MOST_CHANNELS {
                settings.channels.push(id);
            }
        })
        .await
    }
}

command! {
    "settings daily", Reach::Managers,
    pub struct SetDaily {
        channel: Option<ChannelId>,
    }
}

impl Run for SetDaily {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        try_posting(request, self.channel, "channel-for-recaps").await?;
        change(request, |settings| settings.recap_channel = self.channel).await
    }
}

command! {
    "settings host-role", Reach::Managers,
    pub struct SetHostRole {
        role: Option<Role>,
    }
}

impl Run for SetHostRole {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        let role = self.role.map(|role| role.id);
        let season = request.settings().await?.seasons.running;
        if let Some(prize) = season
            .and_then(|season| season.role)
            .filter(|&prize| role == Some(prize))
        {
            return Err(Error::Role(prize, RoleFault::IsPrize));
        }
        change(request, |settings| settings.host_role = role).await
    }
}

command! {
    "settings cap", Reach::Managers,
    pub struct SetCap {
        points: Within<i64, 0, 100_000>,
    }
}

impl Run for SetCap {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        change(request, |settings| settings.cap = Some(self.points.get())).await
    }
}

command! {
    "settings teams", Reach::Managers,
    pub struct SetTeams {
        role: Option<Role>,
    }
}

impl Run for SetTeams {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        let settings = request.settings().await?;
        let Some(Role { id: role, name, .. }) = self.role else {
            return show(request, &settings).await;
        };
        let is_added = settings.team(role).is_none();
        if is_added && settings.teams.len() >= MOST_TEAMS {
            return Err(Error::OutOfRange {
                option: "teams",
                range: 0..=MOST_TEAMS as i64,
            });
        }
        change(request, |settings| {
            settings.teams.retain(|team| team.role != role);
            if is_added && settings.teams.len() < MOST_TEAMS {
                let name = name.clone();
                settings.teams.push(Team { role, name });
            }
        })
        .await
    }
}

command! {
    "settings reset", Reach::Managers,
    pub struct Reset {
        #[only_for(Buttons)]
        confirm: bool,
    }
}

impl Run for Reset {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_manager(request)?;
        if !self.confirm && !request.is_terminal() {
            let confirm = Action::Replace(Self { confirm: true }.call());
            let question =
                Reply::new([say!(request.language, "confirm-reset")], json!({})).private(true);
            return Ok(question.with_button(say!(request.language, "button-reset"), confirm));
        }
        change(request, |settings| {
            *settings = ServerSettings {
                seasons: settings.seasons.clone(),
                ..ServerSettings::default()
            }
        })
        .await
    }
}

/// A server can open a command to anyone, so Discord's own check is not enough.
fn require_manager(request: &Request) -> Result<()> {
    request.require_server()?;
    if request.access.manages_server {
        Ok(())
    } else {
        Err(Error::ManagersOnly)
    }
}

/// The terminal has `--lang` and `--rules`, and no channels or roles.
fn require_discord_manager(request: &Request) -> Result<()> {
    if request.is_terminal() {
        return Err(Error::DiscordOnly);
    }
    require_manager(request)
}

async fn change(request: &Request, edit: impl Fn(&mut ServerSettings)) -> Result<Reply> {
    let changed = request.change_settings(|settings| {
        edit(settings);
        settings.reschedule(request.now());
    });
    let settings = changed.await?;
    show(request, &settings).await
}

async fn show(request: &Request, settings: &ServerSettings) -> Result<Reply> {
    let rules = lookup::rules(request, None).await?;
    Ok(views::settings::settings(
        request.language,
        settings,
        &rules,
        &request.app.config.variant_of(settings),
    ))
}

/// Discord tells an interaction only the bot's permissions in its own channel, so the sure check is to post.
async fn try_posting(request: &Request, channel: Option<ChannelId>, message: &str) -> Result<()> {
    let Some(channel) = channel else {
        return Ok(());
    };
    let chosen = request.settings().await?.language;
    let language = chosen
        .as_deref()
        .map_or(request.server_language, Language::nearest);
    require_check(
        request,
        channel,
        Check::CanPost(channel, say!(language, message)),
    )
    .await
}

async fn require_check(request: &Request, channel: ChannelId, check: Check) -> Result<()> {
    request.require_bot().await?;
    if request.check(check).await {
        Ok(())
    } else {
        Err(Error::CannotPost(channel))
    }
}
