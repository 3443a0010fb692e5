//! Running tasks at the terminal, and showing their replies.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use indicatif::ProgressBar;

use super::{Ansi, CHANNEL, PLAYER};
use crate::app::{Access, App, KnownSettings, Origin, Outlet, Request, Undelivered, lock};
use crate::ids::{MessageId, ServerId, Venue};
use crate::input::Task;
use crate::store::{Partition, Post};
use crate::views::{Language, Reply, Status};

/// Work that takes longer than this gets a spinner.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub struct Screen {
    pub app: Arc<App>,
    pub language: Language,
    pub is_json: bool,
    pub boards_of: Option<ServerId>,
    pub is_chat: bool,
}

/// Collects the terminal's posts, to be printed around the reply.
struct Collector<'a> {
    app: &'a App,
    posts: Mutex<Vec<Reply>>,
}

impl Outlet for Collector<'_> {
    async fn send(&self, post: &Post, reply: Reply) -> Result<Option<MessageId>, Undelivered> {
        if post.notice.has_words() {
            lock(&self.posts).push(reply);
        }
        Ok(Some(MessageId(self.app.new_id().0)))
    }
}

/// A request from the person at the terminal, who may do anything there.
pub fn request(app: &Arc<App>, language: Language, origin: Origin) -> Request {
    Request {
        id: app.new_id(),
        app: app.clone(),
        origin,
        source: None,
        source_file: None,
        venue: Venue::Terminal,
        channel: CHANNEL,
        player: PLAYER,
        name: None,
        language,
        server_language: language,
        access: Access {
            manages_server: true,
            ..Access::default()
        },
        known_settings: KnownSettings::default(),
    }
}

impl Screen {
    /// Runs a task and prints its reply, with whatever its game posts before and after.
    pub async fn perform(&self, task: Task) -> io::Result<Status> {
        let before = self.due_posts().await;
        let origin = Origin::Terminal {
            boards_of: self.boards_of,
            is_chat: self.is_chat,
            has_pages: self.is_chat && !self.is_json,
        };
        let request = request(&self.app, self.language, origin);
        let Some(mut reply) = with_spinner_if_slow(task.run(&request)).await else {
            return Ok(Status::Failed);
        };
        let after = self.due_posts().await;
        if self.is_json {
            let posts: Vec<_> = before
                .into_iter()
                .chain(after)
                .map(|post| post.json)
                .collect();
            if !posts.is_empty() {
                reply.json["posts"] = posts.into();
            }
            let line = reply.json.to_string();
            writeln!(io::stdout(), "{line}")?;
            return Ok(reply.status);
        }
        let replies = before.iter().chain([&reply]).chain(&after);
        let text = Vec::from_iter(replies.map(|reply| self.render(reply))).join("\n\n");
        if self.is_chat {
            writeln!(anstream::stdout(), "{text}\n")?;
        } else if reply.status == Status::Answered {
            writeln!(anstream::stdout(), "{text}")?;
        } else {
            writeln!(anstream::stderr(), "{text}")?;
        }
        Ok(reply.status)
    }

    /// What the terminal's own games have to say by now.
    pub async fn due_posts(&self) -> Vec<Reply> {
        let collector = Collector {
            app: &self.app,
            posts: Mutex::default(),
        };
        if self.app.opened_store().is_some() {
            let timers = self.app.due_timers(&Partition::Terminal).await;
            for timer in timers.unwrap_or_default() {
                timer.run().await;
            }
            self.app.deliver(CHANNEL, &collector).await;
        }
        collector.posts.into_inner().unwrap_or_default()
    }

    pub fn render(&self, reply: &Reply) -> String {
        let ansi = Ansi {
            language: self.language,
            now: self.app.now(),
            is_chat: self.is_chat,
        };
        ansi.render(reply)
    }
}

async fn with_spinner_if_slow<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    match tokio::time::timeout(NOTICEABLE, &mut work).await {
        Ok(done) => done,
        Err(_) => with_spinner(work).await,
    }
}

pub async fn with_spinner<T>(work: impl Future<Output = T>) -> T {
    let spinner = if io::stderr().is_terminal() {
        ProgressBar::new_spinner()
    } else {
        ProgressBar::hidden()
    };
    spinner.enable_steady_tick(Duration::from_millis(80));
    let done = work.await;
    spinner.finish_and_clear();
    done
}
