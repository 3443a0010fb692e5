//! Showing replies at the terminal.

use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use indicatif::ProgressBar;

use super::style;
use crate::app::{App, Courier, Request, Undelivered};
use crate::commands::input::Task;
use crate::commands::input::declaration::ROOT;
use crate::games::{Id, Notice};
use crate::store::{Post, Territory};
use crate::views::{Action, Language, Outcome, Reply, Verb, markup, say};

/// Work that takes longer than this gets a spinner.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub struct Screen {
    pub app: Arc<App>,
    pub language: Language,
    pub json: bool,
    pub boards_of: Option<Id>,
    pub is_chat: bool,
}

/// Collects the terminal's posts, to be printed after the reply.
struct Tray<'a>(&'a App, Mutex<Vec<Reply>>);

impl Courier for Tray<'_> {
    async fn send(&self, post: &Post, reply: Reply) -> Result<Id, Undelivered> {
        if !matches!(post.notice, Notice::Disable { .. }) {
            self.1
                .lock()
                .map_err(|_| Undelivered::Rejected)?
                .push(reply);
        }
        Ok(self.0.new_id())
    }
}

impl Screen {
    /// Runs a task and prints its reply, with whatever its game posts before and after.
    pub async fn perform(&self, task: Task) -> std::io::Result<Outcome> {
        let request = Request::terminal(
            &self.app,
            self.language,
            self.boards_of,
            self.is_chat && !self.json,
        );
        let mut before = self.due_posts().await;
        let Some(mut reply) = with_spinner_if_slow(task.run(&request)).await else {
            return Ok(Outcome::Failed);
        };
        let after = self.due_posts().await;
        let outcome = reply.outcome;
        let text = if self.json {
            before.extend(after);
            if !before.is_empty() {
                reply.json["posts"] = before.into_iter().map(|post| post.json).collect();
            }
            reply.json.to_string()
        } else {
            before
                .iter()
                .chain([&reply])
                .chain(&after)
                .map(|reply| self.text(reply))
                .collect::<Vec<_>>()
                .join("\n\n")
        };
        let written = match (self.json, self.is_chat, outcome) {
            (true, ..) => writeln!(std::io::stdout(), "{text}"),
            (_, true, _) => writeln!(anstream::stdout(), "{text}\n"),
            (.., Outcome::Answered) => writeln!(anstream::stdout(), "{text}"),
            _ => writeln!(anstream::stderr(), "{text}"),
        };
        match written {
            // Whoever read the output has had enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            written => written.map(|()| outcome),
        }
    }

    /// What the terminal's own games have to say by now.
    pub async fn due_posts(&self) -> Vec<Reply> {
        let tray = Tray(&self.app, Mutex::default());
        if self.app.opened_store().is_some() && self.app.sweep(&Territory::Terminal).await.is_ok() {
            self.app.deliver(Id::TERMINAL, &tray).await;
        }
        tray.1.into_inner().unwrap_or_default()
    }

    /// A reply with its buttons as the commands that do the same.
    pub fn text(&self, reply: &Reply) -> String {
        let prefix = if self.is_chat { "/" } else { "suanpai " };
        let commands = reply.buttons.iter().map(|button| match &button.action {
            Action::Play {
                verb: Verb::Answer, ..
            } => format!("{prefix}answer …"),
            Action::Play { verb, .. } => format!("{prefix}{}", verb.name()),
            Action::Run(line) | Action::Replace(line) => {
                say!(
                    self.language,
                    "labelled",
                    label = &button.label,
                    text = format!("{prefix}{}", for_shell(line))
                )
            }
        });
        let commands = (!reply.buttons.is_empty())
            .then(|| markup::small(commands.collect::<Vec<_>>().join("   ")));
        let text = [reply.text.clone()]
            .into_iter()
            .chain(commands)
            .collect::<Vec<_>>()
            .join("\n");
        let styled = style::styled(&text, self.language, self.app.now());
        reply.file.as_ref().map_or(styled.clone(), |(_, contents)| {
            format!("{styled}\n{contents}")
        })
    }
}

/// A button's line as a shell takes it: the first option without its name, and the others as flags.
fn for_shell(line: &str) -> String {
    let first = line
        .split(' ')
        .next()
        .and_then(|command| ROOT.find_subcommand(command)?.get_positionals().next());
    let spelled = |word: &str| match word.split_once(':') {
        None => word.to_owned(),
        Some((name, value)) if first.is_some_and(|first| first.get_id() == name) => {
            value.to_owned()
        }
        Some((name, "true")) => format!("--{name}"),
        Some((name, value)) => format!("--{name} {value}"),
    };
    line.replace('|', " vs ")
        .split(' ')
        .map(spelled)
        .collect::<Vec<_>>()
        .join(" ")
}

async fn with_spinner_if_slow<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    match tokio::time::timeout(NOTICEABLE, &mut work).await {
        Ok(done) => done,
        Err(_) => with_spinner(work).await,
    }
}

pub async fn with_spinner<T>(work: impl Future<Output = T>) -> T {
    let spinner = if std::io::stderr().is_terminal() {
        ProgressBar::new_spinner()
    } else {
        ProgressBar::hidden()
    };
    spinner.enable_steady_tick(Duration::from_millis(80));
    let done = work.await;
    spinner.finish_and_clear();
    done
}
