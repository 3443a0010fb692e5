//! `/season` and its subcommands.

use serde_json::json;

use super::Run;
use crate::app::{Check, Member, Request};
use crate::call::Role;
use crate::error::{Error, Result, RoleFault};
use crate::games::ServerSettings;
use crate::games::season::Season;
use crate::ids::Venue;
use crate::options::{Declared, PageNumber, Reach, SeasonName, Within, command};
use crate::store::{Hosted, SeasonEnd};
use crate::views::text::{name, without_controls};
use crate::views::{Action, Page, Reply, say, seasons};

const DEFAULT_DAYS: i64 = 30;
const LONGEST_NAME: usize = 40;
const LEADERS_SHOWN: usize = 3;
const SEASONS_A_PAGE: usize = 8;

command! {
    "season start", Reach::Servers,
    pub struct Start {
        name: SeasonName,
        days: Option<Within<i64, 1, 366>>,
        role: Option<Role>,
        repeat: bool,
    }
}

impl Run for Start {
    async fn run(self, request: &Request) -> Result<Reply> {
        let settings = request.settings().await?;
        request.require_host(&settings)?;
        request.require_posting().await?;
        let name = without_controls(&self.name.0).trim().to_owned();
        if name.chars().count() > LONGEST_NAME {
            return Err(Error::TooLong(LONGEST_NAME));
        }
        if let Some(role) = &self.role {
            check_role(request, role, &settings).await?;
        }
        let days = self.days.map_or(DEFAULT_DAYS, Within::get);
        let now = request.now();
        let season = Season {
            name,
            edition: 1,
            days,
            ends: settings.calendar(now).days_after(now, days),
            repeats: self.repeat,
            role: self.role.map(|role| role.id),
            channel: request.channel,
        };
        // Settings that could not be read have lost their count.
        let store = request.store().await?;
        let latest = store.latest_season(request.venue).await?;
        let changed = request.change_settings(|settings| {
            settings.seasons.ended = settings.seasons.ended.max(latest);
            settings
                .seasons
                .running
                .get_or_insert_with(|| season.clone());
        });
        if changed.await?.seasons.running.as_ref() != Some(&season) {
            return Err(Error::SeasonRunning);
        }
        store
            .note_host(request.venue, Hosted::Seasons, request.player)
            .await?;
        Ok(seasons::started(request.language, &season))
    }
}

/// Refuses a role that a season could not give, or must not.
async fn check_role(request: &Request, role: &Role, settings: &ServerSettings) -> Result<()> {
    let Venue::Server(server) = request.venue else {
        return Err(Error::DiscordOnly);
    };
    let access = &request.access;
    let refuse = |fault| Err(Error::Role(role.id, fault));
    if role.is_managed || role.id.0 == server.0 {
        return refuse(RoleFault::Automatic);
    }
    if !role.powers.is_empty() {
        return refuse(RoleFault::Powerful(role.powers.clone()));
    }
    if settings.host_role == Some(role.id) {
        return refuse(RoleFault::MakesHosts);
    }
    let holds = async |check| request.ask(check).await.ok_or(Error::DiscordSilent);
    // An interaction loses the newest permissions on its way through serenity.
    if !holds(Check::IsHarmless(role.id)).await? {
        return refuse(RoleFault::NewPowers);
    }
    // A manager who lacks Manage Roles may pass on nothing that they do not have.
    let grants_more = role.permissions & !access.permissions != 0;
    if !access.manages_server || grants_more {
        // An interaction has the permissions of its channel, where that one means only managing the channel's own.
        let in_server = Check::ManagesRoles(request.player, access.roles.clone());
        if !access.manages_roles || !holds(in_server).await? {
            return refuse(RoleFault::HostCannotManage);
        }
    }
    if !access.bot_manages_roles {
        return refuse(RoleFault::BotCannotManage);
    }
    let host = Member::Player(request.player, access.roles.clone());
    for (member, fault) in [
        (host, RoleFault::AboveHost),
        (Member::Bot, RoleFault::AboveBot),
    ] {
        if !holds(Check::Outranks(member, role.clone())).await? {
            return refuse(fault);
        }
    }
    Ok(())
}

command! {
    "season show", Reach::Servers,
    pub struct Show {
        #[only_for(Buttons)]
        page: Option<PageNumber>,
    }
}

impl Run for Show {
    fn is_private(&self) -> Option<bool> {
        Some(false)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let venue = request.boards().await?;
        let store = request.store().await?;
        let held = request.boards_settings().await?.seasons;
        let leaders = store
            .contenders(venue, held.ended + 1, LEADERS_SHOWN)
            .await?;
        let ended = held.ended as usize;
        let size = request.page_size().map_or(ended.max(1), |_| SEASONS_A_PAGE);
        let page = Page::of(ended, size, self.page.map(Within::get));
        let latest = held.ended - page.skipped() as i64;
        let past = store.past_seasons(venue, latest, size as i64).await?;
        let reply = seasons::overview(request.language, held.running.as_ref(), &leaders, &past);
        Ok(page.add_turning(request.language, reply, &Self { page: None }.call()))
    }
}

command! {
    "season end", Reach::Servers,
    pub struct End {
        #[only_for(Buttons)]
        confirm: Option<Within<i64, 1, { i64::MAX }>>,
    }
}

impl Run for End {
    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let settings = request.settings().await?;
        request.require_host(&settings)?;
        let season = settings.seasons.running.ok_or(Error::NoSeason)?;
        // The button names its season, so that an old one cannot end a later one.
        let number = self.confirm.map_or(settings.seasons.ended + 1, Within::get);
        if self.confirm.is_none() && !request.is_terminal() {
            let confirm = Some(Within(number));
            let question = say!(
                language,
                "confirm-season-end",
                season = name(season.title())
            );
            let reply = Reply::new([question], json!({})).private(true);
            let action = Action::Replace(Self { confirm }.call());
            return Ok(reply.with_button(say!(language, "button-end-season"), action));
        }
        let store = request.store().await?;
        let ended = store.end_season(request.venue, number, SeasonEnd::ByHost, request.now());
        if !ended.await? {
            return Err(Error::OutdatedButton);
        }
        let done = say!(language, "season-ended", season = name(season.title()));
        Ok(Reply::new([done], json!({ "ended": season.title() })).private(true))
    }
}
