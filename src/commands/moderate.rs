//! `/moderate` and its subcommands. Discord offers them to all, since it does not know who has the host role.

use std::collections::BTreeMap;

use serde_json::json;

use super::Run;
use crate::app::{Cost, Request};
use crate::call::User;
use crate::error::{Error, Result};
use crate::games::calendar::Period;
use crate::games::moderation::{Logged, Sanction};
use crate::games::{Board, Event};
use crate::options::{Declared, PageNumber, Reach, Within, command};
use crate::store::{Ranking, Saved};
use crate::views::text::player;
use crate::views::{Action, Page, Reply, moderation, say, spreadsheet};

/// A file of more would not go through Discord.
const MOST_EXPORTED: i64 = 100_000;

command! {
    "moderate adjust", Reach::Servers,
    pub struct Adjust {
        user: User,
        points: Within<i64, -100_000, 100_000>,
    }
}

impl Run for Adjust {
    async fn run(self, request: &Request) -> Result<Reply> {
        impose(request, self.user, Sanction::Adjust(self.points.get())).await
    }
}

command! {
    "moderate void", Reach::Servers,
    pub struct Void {
        user: User,
        #[only_for(Buttons)]
        confirm: bool,
    }
}

impl Run for Void {
    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        require_discord_host(request).await?;
        if self.confirm {
            let player = self.user.id;
            let app = &request.app;
            app.tell_games_of(request.venue, player, Event::Leave(player), request.now())
                .await?;
            return impose(request, self.user, Sanction::Void).await;
        }
        let question = say!(language, "confirm-void", player = player(self.user.id));
        let mut reply = Reply::new([question], json!({})).private(true);
        reply
            .names
            .extend(self.user.name.clone().map(|name| (self.user.id, name)));
        let confirmed = Self {
            confirm: true,
            ..self
        };
        Ok(reply.with_button(
            say!(language, "button-void"),
            Action::Replace(confirmed.call()),
        ))
    }
}

command! {
    "moderate ban", Reach::Servers,
    pub struct Ban {
        user: User,
    }
}

impl Run for Ban {
    async fn run(self, request: &Request) -> Result<Reply> {
        let player = self.user.id;
        let reply = impose(request, self.user, Sanction::Ban).await?;
        let app = &request.app;
        app.tell_games_of(request.venue, player, Event::Ban(player), request.now())
            .await?;
        Ok(reply)
    }
}

command! {
    "moderate unban", Reach::Servers,
    pub struct Unban {
        user: User,
    }
}

impl Run for Unban {
    async fn run(self, request: &Request) -> Result<Reply> {
        impose(request, self.user, Sanction::Unban).await
    }
}

/// The terminal can read a server's log and boards, but never changes them.
async fn require_discord_host(request: &Request) -> Result<()> {
    if request.is_terminal() {
        return Err(Error::DiscordOnly);
    }
    request.require_host(&request.settings().await?)
}

async fn impose(request: &Request, user: User, sanction: Sanction) -> Result<Reply> {
    require_discord_host(request).await?;
    if user.is_bot {
        return Err(Error::NotAPlayer);
    }
    let store = request.store().await?;
    if sanction == Sanction::Unban && !store.is_banned(request.venue, user.id).await? {
        return Err(Error::NotBanned);
    }
    let logged = Logged {
        id: request.id,
        host: Some(request.player),
        player: user.id,
        sanction,
    };
    let mut names = BTreeMap::new();
    names.extend(request.name.clone().map(|name| (request.player, name)));
    names.extend(user.name.map(|name| (user.id, name)));
    let calendar = request.settings().await?.calendar(request.now());
    match store
        .moderate(request.venue, logged, names, &calendar)
        .await?
    {
        Saved::Done => Ok(moderation::done(request.language, logged)),
        _ => Err(Error::Repeat),
    }
}

command! {
    "moderate log", Reach::Servers,
    pub struct Log {
        #[only_for(Buttons)]
        page: Option<PageNumber>,
    }
}

impl Run for Log {
    async fn run(self, request: &Request) -> Result<Reply> {
        let venue = request.boards().await?;
        let store = request.store().await?;
        let settings = request.boards_settings().await?;
        request.require_host_of_boards(&settings)?;
        let count = store.count_logged(venue).await? as usize;
        let size = request.page_size().unwrap_or(count.max(1));
        let page = Page::of(count, size, self.page.map(Within::get));
        let log = store.log(venue, page.skipped() as i64, size as i64).await?;
        let reply = moderation::log(request.language, &log, &settings);
        Ok(page.add_turning(request.language, reply, &Self { page: None }.call()))
    }
}

command! {
    "moderate export", Reach::Servers,
    pub struct Export {
        period: Option<Period>,
        board: Option<Board>,
    }
}

impl Run for Export {
    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let venue = request.boards().await?;
        let store = request.store().await?;
        let settings = request.boards_settings().await?;
        request.require_host_of_boards(&settings)?;
        let board = self.board.unwrap_or_default();
        let period = self.period.unwrap_or_default();
        let ranking = Ranking {
            venue,
            board,
            period: settings.calendar(request.now()).key(period),
        };
        let file = if board == Board::Teams {
            let totals = store.team_totals(&ranking, &settings).await?;
            spreadsheet::teams(language, &totals, &settings)
        } else {
            let most = if request.is_terminal() {
                i64::MAX
            } else {
                MOST_EXPORTED
            };
            let _reading = request.begin_bulk_read().await;
            // One more is asked for, to tell whether there are too many.
            let entries = store
                .named_entries(&ranking, most.saturating_add(1))
                .await?;
            if entries.len() as i64 > most {
                return Err(Error::FileTooLarge);
            }
            let write = move |_| {
                Ok(spreadsheet::board(
                    language, board, period, &entries, &settings,
                ))
            };
            request.compute(Cost::Quick, write).await?
        };
        if request.is_terminal() {
            return Ok(Reply::of_file(file));
        }
        let title = crate::views::boards::title(language, board, period);
        Ok(spreadsheet::attached(language, Reply::new([title], json!({})), file).private(true))
    }
}
