//! From an interaction to a task, and from the task's reply to what follows it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::{
    ActionRowComponent, CommandInteraction, Interaction, ModalInteraction, ResolvedTarget,
};

use super::Failure;
use super::bot::Bot;
use super::download::text_file;
use super::handler::count_lost;
use super::message::{Message, answer_form, history_form};
use super::payload::{self, envelope};
use super::responder::{Placement, Responder};
use crate::app::Request;
use crate::commands::Command;
use crate::error::{Error, Result};
use crate::ids::{MessageId, Millis, Venue};
use crate::input::Task;
use crate::input::suggestions::{Suggestion, suggest};
use crate::views::{Action, FollowUp, Language, Reply, Status, errors};

/// The first response is due within three seconds. Deferring fixes whether a reply is private, so where that is known it
/// comes early, and else as late as is safe.
const DEFERS_EARLY: Duration = Duration::from_millis(250);
const DEFERS_LATE: Duration = Duration::from_millis(1500);

/// Even if a parser panics, the player gets a reply.
fn guarded(parse: impl FnOnce() -> Task) -> Task {
    std::panic::catch_unwind(AssertUnwindSafe(parse)).unwrap_or_else(|_| Error::Bug.into())
}

fn task_of_action(action: Option<Action>, typed: String) -> Task {
    match action {
        Some(action) => guarded(|| Task::of_action(action, typed)),
        None => Error::OutdatedButton.into(),
    }
}

fn typed_in(form: &ModalInteraction) -> String {
    let mut components = form.data.components.iter().flat_map(|row| &row.components);
    let typed = components.find_map(|component| match component {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    typed.unwrap_or_default()
}

impl Bot {
    pub async fn answer(self: &Arc<Self>, interaction: &Interaction) {
        if let Err(failure) = self.dispatch(interaction).await {
            metrics::counter!("suanpai_discord_errors_total").increment(1);
            tracing::warn!("could not respond: {failure}");
        }
    }

    async fn dispatch(self: &Arc<Self>, interaction: &Interaction) -> Result<(), Failure> {
        let responder = Responder {
            api: &self.api,
            application: self.application,
            id: interaction.id(),
            token: interaction.token(),
        };
        let mut replaces = false;
        let mut source = None;
        let (envelope, task) = match interaction {
            Interaction::Autocomplete(command) => {
                return responder.suggest(self.suggestions(command)).await;
            }
            Interaction::Command(command) => {
                let task = guarded(|| match command.data.target() {
                    Some(ResolvedTarget::Message(message)) => {
                        Task::of_message(&message.content, text_file(message), &self.app.config)
                    }
                    _ => payload::call(&command.data).map_or_else(Task::from, Task::from),
                });
                if let Task::Command(Command {
                    form: Some(call), ..
                }) = task
                {
                    let form = history_form(Language::nearest(&command.locale), call);
                    return responder.show_form(form).await;
                }
                (
                    envelope!(command, Some(&command.authorizing_integration_owners)),
                    task,
                )
            }
            Interaction::Component(press) => {
                let action = Action::decode(&press.data.custom_id);
                if let Some(Action::Answer {
                    game,
                    round,
                    puzzle,
                }) = action
                {
                    let form = answer_form(Language::nearest(&press.locale), game, round, puzzle);
                    return responder.show_form(form).await;
                }
                source = Some(&*press.message);
                replaces = matches!(action, Some(Action::Replace(_)));
                let task = task_of_action(action, String::new());
                (
                    envelope!(press, Some(&press.authorizing_integration_owners)),
                    task,
                )
            }
            Interaction::Modal(form) => {
                let task = task_of_action(Action::decode(&form.data.custom_id), typed_in(form));
                source = form.message.as_deref();
                (envelope!(form, None), task)
            }
            _ => {
                count_lost("an interaction of a new kind");
                return Ok(());
            }
        };
        let request = envelope.request(self, source);
        let shown = self.perform(responder, &request, task, replaces).await;
        if let Venue::Server(server) = request.venue {
            self.note_used(server, request.now()).await;
        }
        shown
    }

    fn suggestions(&self, command: &CommandInteraction) -> Vec<Suggestion> {
        let Some(focused) = command.data.autocomplete() else {
            return Vec::new();
        };
        suggest(
            &self.app.config,
            payload::unfinished_call(&command.data),
            focused.name,
            focused.value,
        )
    }

    /// Runs a task and shows its reply, deferring if it takes long.
    /// With `replaces`, the reply takes the place of the message whose button was pressed.
    async fn perform(
        self: &Arc<Self>,
        responder: Responder<'_>,
        request: &Request,
        task: Task,
        replaces: bool,
    ) -> Result<(), Failure> {
        let time = &self.app.time;
        let arrived = time.mark();
        time.note_past(request.now());
        let (_admission, task) = match self.app.admit(request.id, request.customer()) {
            Ok(admission) => (Some(admission), task),
            Err(Error::Repeat) => return Ok(()),
            Err(busy) => (None, busy.into()),
        };
        let (wait, expected) = match task.is_private() {
            _ if replaces => (DEFERS_EARLY, Placement::InPlace),
            Some(is_private) => (DEFERS_EARLY, Placement::New { is_private }),
            // This promises nothing, so the reply can still go in place or anywhere else.
            None if request.source.is_some() => (DEFERS_LATE, Placement::InPlace),
            None => (DEFERS_LATE, Placement::New { is_private: true }),
        };
        let mut work = Box::pin(run_guarded(task, request));
        let (reply, deferred) = match tokio::time::timeout(wait, &mut work).await {
            Ok(reply) => (reply, None),
            Err(_) => {
                // The work goes on whatever becomes of the deferral: its change may be on the way to the disk.
                let (reply, _) = tokio::join!(work, Box::pin(responder.defer(expected)));
                (reply, Some(expected))
            }
        };
        let Some(reply) = reply else {
            return Ok(());
        };
        let status: &str = reply.status.into();
        metrics::counter!("suanpai_replies_total", "outcome" => status).increment(1);
        tracing::debug!(outcome = status, deferred = deferred.is_some(), "replying");
        let is_in_place = reply.replaces_source || replaces && reply.status == Status::Answered;
        let placement = if is_in_place {
            Placement::InPlace
        } else {
            Placement::New {
                is_private: reply.is_private,
            }
        };
        let message = Message::new(&reply, &self.links, request.access.may_attach);
        let follow_up = reply.follow_up;
        drop(reply);
        let wants_id = follow_up.is_some_and(|follow_up| follow_up.prompt.is_some());
        let _showing = match follow_up.filter(|follow_up| wants_id && follow_up.has_stand_in) {
            Some(follow_up) => Some(self.app.begin_showing(follow_up.game).await),
            None => None,
        };
        let sent = request.now() + time.since(arrived);
        let shown = responder.show(message, placement, deferred, wants_id).await;
        if let (Ok(Some(message)), false) = (&shown, is_in_place) {
            time.note_fresh(arrived, message.moment()..=message.moment());
        }
        if let Some(follow_up) = follow_up
            && let Err(error) = Box::pin(self.follow(request, follow_up, sent, &shown)).await
        {
            tracing::warn!(?error, "could not note a reply");
        }
        shown.map(drop)
    }

    /// Tells a game which message its reply became, or has its news posted if it became none. Its other posts follow.
    async fn follow(
        self: &Arc<Self>,
        request: &Request,
        follow_up: FollowUp,
        sent: Millis,
        shown: &Result<Option<MessageId>, Failure>,
    ) -> Result<()> {
        let FollowUp {
            game,
            channel,
            prompt,
            has_stand_in,
            has_posts,
        } = follow_up;
        let store = request.store().await?;
        let message = match shown {
            Ok(message) => *message,
            Err(failure) if has_stand_in && !failure.was_acknowledged() => {
                store.replace_reply(channel, request.id).await?;
                self.deliver(channel);
                return Ok(());
            }
            Err(_) => None,
        };
        if has_posts {
            self.deliver(channel);
        }
        if let Some(prompt) = prompt {
            // A deferred reply has the id of its placeholder, which is older than its puzzle.
            let at = message.map_or(sent, |message| message.moment().max(sent));
            if self.app.note_shown(game, prompt, message, at).await? {
                self.deliver(channel);
            }
        }
        // The stand-in goes last, or a crash could leave a round that nothing will ever open.
        if has_stand_in {
            store.confirm_reply(channel, request.id).await?;
        }
        Ok(())
    }
}

async fn run_guarded(task: Task, request: &Request) -> Option<Reply> {
    let outcome = AssertUnwindSafe(task.run(request)).catch_unwind().await;
    outcome.unwrap_or_else(|_| {
        tracing::error!("a command panicked");
        Some(errors::error(
            request.language,
            &Error::Bug,
            None,
            request.id,
        ))
    })
}
