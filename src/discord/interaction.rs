//! From an interaction to a task, and from the task's reply to what follows it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::{
    ActionRowComponent, CommandInteraction, ComponentInteraction, Interaction, Member,
    ModalInteraction, ResolvedTarget,
};

use super::api::{describe, was_acknowledged};
use super::bot::Bot;
use super::message::{Message, form};
use super::reading::{access, id, invocation};
use super::responder::{Responder, Spot};
use crate::app::{Origin, Request};
use crate::commands::input::{Invocation, Task, preview};
use crate::error::Error;
use crate::games::Id;
use crate::views::{Action, Language, Outcome, Reply, Verb, errors};

/// The first response is due within three seconds. Deferring fixes whether a reply is private, so where that is known it
/// comes early, and else as late as is safe.
const DEFERS_EARLY: Duration = Duration::from_millis(250);
const DEFERS_LATE: Duration = Duration::from_millis(1500);

/// The fields that every kind of interaction has, but that serenity gives no common type.
macro_rules! request {
    ($bot:expr, $from:expr, $owners:expr) => {
        Request {
            app: $bot.app.clone(),
            id: id($from.id),
            origin: $bot.origin(),
            server: $from.guild_id.map_or(Id::NONE, id),
            channel: id($from.channel_id),
            player: id($from.user.id),
            language: Language::nearest(&$from.locale),
            server_language: Language::nearest(
                $from.guild_locale.as_deref().unwrap_or(&$from.locale),
            ),
            access: access(
                $from.member.as_ref().map(|member| member as &Member),
                $from.channel.as_ref(),
                $from.app_permissions,
                $owners,
            ),
        }
    };
}

/// What an interaction comes to.
struct Job {
    request: Request,
    task: Task,
    /// Whether its reply replaces the message whose button was pressed.
    replaces: bool,
}

/// Even if a parser panics, the player gets a reply.
fn guarded(parse: impl FnOnce() -> Task) -> Task {
    std::panic::catch_unwind(AssertUnwindSafe(parse)).unwrap_or(Task::Mistake {
        command: None,
        error: Error::Bug,
    })
}

impl Bot {
    pub async fn answer(self: &Arc<Self>, interaction: &Interaction) {
        let responder = Responder {
            api: &self.api,
            id: interaction.id(),
            token: interaction.token(),
        };
        if let Err(error) = self.dispatch(responder, interaction).await {
            metrics::counter!("suanpai_discord_errors_total").increment(1);
            tracing::warn!("could not respond: {}", describe(&error));
        }
    }

    async fn dispatch(
        self: &Arc<Self>,
        responder: Responder<'_>,
        interaction: &Interaction,
    ) -> serenity::Result<()> {
        let job = match interaction {
            Interaction::Autocomplete(command) => {
                return responder.suggest(self.suggestions(command)).await;
            }
            Interaction::Command(command) => Some(self.command(command)),
            Interaction::Modal(submission) => self.submission(submission),
            Interaction::Component(press) => match press.data.custom_id.parse() {
                Ok(
                    action @ Action::Play {
                        verb: Verb::Answer, ..
                    },
                ) => {
                    return responder
                        .show_form(form(
                            Language::nearest(&press.locale),
                            &action,
                            &press.message.content,
                        ))
                        .await;
                }
                action => Some(self.press(
                    press,
                    action.unwrap_or_else(|()| Action::Run(press.data.custom_id.clone())),
                )),
            },
            _ => None,
        };
        match job {
            Some(job) => self.perform(responder, job).await,
            None => Ok(()),
        }
    }

    fn suggestions(&self, command: &CommandInteraction) -> Vec<(String, String)> {
        let Some(focused) = command.data.autocomplete() else {
            return Vec::new();
        };
        preview::suggestions(
            &self.app,
            Language::nearest(&command.locale),
            &command.data.name,
            focused.name,
            focused.value,
        )
    }

    fn command(self: &Arc<Self>, command: &CommandInteraction) -> Job {
        let mut request = request!(self, command, Some(&command.authorizing_integration_owners));
        request.access.bots = command
            .data
            .resolved
            .users
            .values()
            .filter(|user| user.bot)
            .map(|user| id(user.id))
            .collect();
        let task = guarded(|| match command.data.target() {
            Some(ResolvedTarget::Message(message)) => Invocation::guess(&message.content).into(),
            _ => invocation(command).into(),
        });
        Job {
            request,
            task,
            replaces: false,
        }
    }

    fn press(self: &Arc<Self>, press: &ComponentInteraction, action: Action) -> Job {
        let (task, replaces) = match action {
            Action::Play { verb, game, round } => (
                Task::Play {
                    verb,
                    game,
                    round,
                    text: String::new(),
                },
                false,
            ),
            Action::Run(line) => (guarded(|| Task::of_line(&line)), false),
            Action::Replace(line) => (guarded(|| Task::of_line(&line)), true),
        };
        Job {
            request: request!(self, press, Some(&press.authorizing_integration_owners)),
            task,
            replaces,
        }
    }

    fn submission(self: &Arc<Self>, submission: &ModalInteraction) -> Option<Job> {
        let Ok(Action::Play { verb, game, round }) = submission.data.custom_id.parse() else {
            return None;
        };
        let mut inputs = submission
            .data
            .components
            .iter()
            .flat_map(|row| &row.components);
        let text = inputs.find_map(|input| {
            if let ActionRowComponent::InputText(input) = input {
                input.value.clone()
            } else {
                None
            }
        });
        let task = Task::Play {
            verb,
            game,
            round,
            text: text.unwrap_or_default(),
        };
        Some(Job {
            request: request!(self, submission, None),
            task,
            replaces: false,
        })
    }

    fn origin(self: &Arc<Self>) -> Origin {
        let bot = self.clone();
        Origin::Interaction(Arc::new(move |channel, text| {
            let (bot, message) = (bot.clone(), Message::of_text(text));
            Box::pin(async move { bot.api.post(channel, &message).await.is_ok() })
        }))
    }

    /// Runs a task and shows its reply, deferring if it takes long.
    async fn perform(self: &Arc<Self>, responder: Responder<'_>, job: Job) -> serenity::Result<()> {
        let Job {
            request,
            task,
            replaces,
        } = job;
        let (patience, expected) = match (replaces, task.is_private()) {
            (true, _) => (DEFERS_EARLY, Spot::InPlace),
            (_, Some(private)) => (DEFERS_EARLY, Spot::New { private }),
            (_, None) => (DEFERS_LATE, Spot::New { private: true }),
        };
        let mut work = Box::pin(AssertUnwindSafe(task.run(&request)).catch_unwind());
        let (reply, deferred) = match tokio::time::timeout(patience, &mut work).await {
            Ok(reply) => (reply, None),
            // The work goes on whatever becomes of the deferral: its change may be on the way to the disk.
            Err(_) => (
                tokio::join!(work, Box::pin(responder.defer(expected))).0,
                Some(expected),
            ),
        };
        let reply = reply.unwrap_or_else(|_| {
            tracing::error!("a command panicked");
            Some(errors::error(
                request.language,
                &Error::Bug,
                None,
                request.id,
            ))
        });
        let Some(reply) = reply else { return Ok(()) };
        metrics::counter!("suanpai_replies_total", "outcome" => reply.outcome.name()).increment(1);
        tracing::debug!(
            outcome = reply.outcome.name(),
            deferred = deferred.is_some(),
            "replying"
        );
        let spot = match (expected, reply.outcome) {
            (Spot::InPlace, Outcome::Answered) => Spot::InPlace,
            _ => Spot::New {
                private: reply.private,
            },
        };
        let message = Message::new(&reply, request.access.may_attach);
        let shown = responder
            .show(message, spot, deferred, reply.tracked.is_some())
            .await;
        if reply.tracked.is_some() || reply.news.is_some() || reply.then_post.is_some() {
            Box::pin(self.follow(reply, &shown)).await;
        }
        shown.map(drop)
    }

    /// Tells a game which message its reply became, or posts its news if it became none. Then its other posts go out.
    async fn follow(self: &Arc<Self>, reply: Reply, shown: &serenity::Result<Option<Id>>) {
        let mut channel = reply.then_post;
        match (shown, reply.tracked.filter(|_| !reply.private), reply.news) {
            (Ok(Some(message)), Some(tracked), _) => {
                if let Err(error) = self.app.note_posted(tracked, *message).await {
                    tracing::warn!(?error, "could not note a puzzle's message");
                }
            }
            (Err(error), _, Some(news)) if !was_acknowledged(error) => {
                channel = self.app.post_instead(news).await.ok().or(channel);
            }
            _ => {}
        }
        channel
            .into_iter()
            .for_each(|channel| self.deliver(channel));
    }
}
