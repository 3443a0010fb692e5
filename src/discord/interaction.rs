//! Answering one interaction.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, CreateAttachment, Interaction, InteractionId, Member, ResolvedTarget};
use serenity::http::{LightMethod, Route};

use super::api::{describe, is_passing, was_acknowledged};
use super::handler::{Bot, id};
use super::message::{EPHEMERAL, Message, form};
use super::reading::{access, invocation};
use super::registration::LOOKUPS;
use crate::commands::{Invocation, Origin, Request, Task, preview};
use crate::error::Error;
use crate::games::Id;
use crate::views::{Action, Language, Outcome, Reply, Verb, errors};

/// The first response is due within three seconds. A lookup that is still computing says so early; anything else waits
/// longer, since whether its reply is private is not yet known, and deferring fixes that.
const LOOKUP_DEFERS_AFTER: Duration = Duration::from_millis(250);
const DEFERS_AFTER: Duration = Duration::from_millis(1500);
const TRIES: u32 = 3;

// The kinds of first response.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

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
            server_language: Language::nearest($from.guild_locale.as_deref().unwrap_or(&$from.locale)),
            access: access(
                $from.member.as_ref().map(|member| member as &Member),
                $from.channel.as_ref(),
                $from.app_permissions,
                $owners,
            ),
        }
    };
}

/// How a reply is expected to be shown.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Lookup {
        private: bool,
    },
    /// In place of the message whose button was pressed.
    Replacing {
        private: bool,
    },
    Unknown,
}

struct Responder<'a> {
    bot: &'a Arc<Bot>,
    id: InteractionId,
    token: &'a str,
}

impl Bot {
    pub async fn answer(self: &Arc<Self>, interaction: Interaction) {
        let responder = Responder { bot: self, id: interaction.id(), token: interaction.token() };
        if let Err(error) = responder.dispatch(&interaction).await {
            metrics::counter!("suanpai_discord_errors_total").increment(1);
            tracing::warn!("could not respond: {}", describe(&error));
        }
    }

    fn origin(self: &Arc<Self>) -> Origin {
        let bot = self.clone();
        Origin::Interaction(Arc::new(move |channel, text| {
            let (bot, message) = (bot.clone(), Message::new(&Reply { text, ..Reply::default() }, false));
            Box::pin(async move { bot.api.post(channel, &message).await.is_ok() })
        }))
    }
}

impl Responder<'_> {
    async fn dispatch(&self, interaction: &Interaction) -> serenity::Result<()> {
        match interaction {
            Interaction::Command(command) => {
                let mut request = request!(self.bot, command, Some(&command.authorizing_integration_owners));
                request.access.bots =
                    command.data.resolved.users.values().filter(|user| user.bot).map(|user| id(user.id)).collect();
                if let Some(ResolvedTarget::Message(message)) = command.data.target() {
                    return self
                        .perform(&request, Task::Guess(message.content.clone()), Expected::Lookup { private: false })
                        .await;
                }
                let invocation = invocation(command);
                let expected = expected(&invocation);
                self.perform(&request, Task::Invocation(invocation), expected).await
            }
            Interaction::Autocomplete(command) => {
                let Some(focused) = command.data.autocomplete() else { return Ok(()) };
                let language = Language::nearest(&command.locale);
                let suggestions =
                    preview::suggestions(&self.bot.app, language, &command.data.name, focused.name, focused.value);
                let choices: Value =
                    suggestions.into_iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
                self.respond(SUGGESTIONS, json!({ "choices": choices }), None, false).await.map(drop)
            }
            Interaction::Component(press) => {
                let request = request!(self.bot, press, Some(&press.authorizing_integration_owners));
                let private = press.message.flags.is_some_and(|flags| flags.bits() & EPHEMERAL != 0);
                let (task, expected) = match press.data.custom_id.parse() {
                    Ok(action @ Action::Play { verb: Verb::Answer, .. }) => {
                        // The form hides the message on a phone, so its title repeats the puzzle's heading.
                        let heading = press
                            .message
                            .content
                            .lines()
                            .find_map(|line| line.strip_prefix("## "))
                            .map(|line| line.replace('`', ""));
                        return self
                            .respond(FORM, form(request.language, &action, heading.as_deref()), None, false)
                            .await
                            .map(drop);
                    }
                    Ok(Action::Play { verb, game, round }) => {
                        (Task::Play { verb, game, round, text: String::new() }, Expected::Unknown)
                    }
                    Ok(Action::Replace(line)) => (
                        Task::Line(
                            line + if private && line_is_lookup(&press.data.custom_id) { " private:true" } else { "" },
                        ),
                        Expected::Replacing { private },
                    ),
                    Ok(Action::Run(line)) => {
                        let expected = line.parse().map_or(Expected::Unknown, |invocation| expected(&invocation));
                        (Task::Line(line), expected)
                    }
                    Err(()) => (Task::Line(press.data.custom_id.clone()), Expected::Unknown),
                };
                self.perform(&request, task, expected).await
            }
            Interaction::Modal(submission) => {
                let Ok(Action::Play { verb, game, round }) = submission.data.custom_id.parse() else { return Ok(()) };
                let mut inputs = submission.data.components.iter().flat_map(|row| &row.components);
                let text = inputs.find_map(|input| {
                    if let ActionRowComponent::InputText(input) = input { input.value.clone() } else { None }
                });
                let task = Task::Play { verb, game, round, text: text.unwrap_or_default() };
                self.perform(&request!(self.bot, submission, None), task, Expected::Unknown).await
            }
            _ => Ok(()),
        }
    }

    /// Runs a task and shows its reply, deferring if it takes long.
    async fn perform(&self, request: &Request, task: Task, expected: Expected) -> serenity::Result<()> {
        let mut work = Box::pin(async {
            AssertUnwindSafe(task.run(request)).catch_unwind().await.unwrap_or_else(|_| {
                tracing::error!("a command panicked");
                Some(errors::error(request.language, &Error::Bug, None, request.id))
            })
        });
        let (patience, private) = match expected {
            Expected::Lookup { private } | Expected::Replacing { private } => (LOOKUP_DEFERS_AFTER, private),
            Expected::Unknown => (DEFERS_AFTER, true),
        };
        let replaces = matches!(expected, Expected::Replacing { .. });
        let (reply, deferred) = match tokio::time::timeout(patience, &mut work).await {
            Ok(reply) => (reply, false),
            Err(_) => {
                let kind = if replaces { DEFERRED_UPDATE } else { DEFERRED_MESSAGE };
                // The work goes on whatever becomes of the deferral: it may be halfway through a transaction.
                let deferral = self.respond(
                    kind,
                    json!({ "flags": if private && !replaces { EPHEMERAL } else { 0 } }),
                    None,
                    false,
                );
                (tokio::join!(work, deferral).0, true)
            }
        };
        let Some(reply) = reply else { return Ok(()) };
        metrics::counter!("suanpai_replies_total", "outcome" => reply.outcome.name()).increment(1);
        tracing::debug!(outcome = reply.outcome.name(), deferred, "replying");
        let message = Message::new(&reply, request.access.may_attach);
        let fits = reply.private == private && (!replaces || reply.outcome == Outcome::Answered);
        let shown = match (deferred, fits) {
            (false, true) if replaces => self.respond(UPDATE, message.body, message.file.as_ref(), false).await,
            (false, _) => {
                let message = message.private(reply.private);
                self.respond(MESSAGE, message.body, message.file.as_ref(), reply.tracked.is_some()).await
            }
            (true, true) => self.edit_original(&message).await,
            (true, false) => self.follow_up(message.private(reply.private), !replaces).await,
        };
        if let (Ok(Some(message)), Some(tracked)) = (&shown, reply.tracked.filter(|_| !reply.private))
            && let Err(error) = self.bot.app.note_posted(tracked, *message).await
        {
            tracing::warn!(?error, "could not note a puzzle's message");
        }
        let mut then_post = reply.then_post;
        if let (Err(error), Some((game, notice))) = (&shown, &reply.news)
            && !was_acknowledged(error)
        {
            then_post = self.bot.app.post_instead(*game, notice).await.ok().or(then_post);
        }
        then_post.into_iter().for_each(|channel| self.bot.deliver(channel));
        shown.map(drop)
    }

    async fn respond(
        &self,
        kind: u8,
        data: Value,
        file: Option<&CreateAttachment>,
        wants_id: bool,
    ) -> serenity::Result<Option<Id>> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        self.persist(LightMethod::Post, route, &json!({ "type": kind, "data": data }), file, wants_id).await
    }

    async fn edit_original(&self, message: &Message) -> serenity::Result<Option<Id>> {
        self.persist(LightMethod::Patch, self.original(), &message.body, message.file.as_ref(), false).await
    }

    /// A deferred reply cannot change its privacy, so it is filled in, followed by the real one, and deleted.
    async fn follow_up(&self, message: Message, has_placeholder: bool) -> serenity::Result<Option<Id>> {
        let api = &self.bot.api;
        if has_placeholder {
            self.edit_original(&Message::new(&Reply { text: "…".to_owned(), ..Reply::default() }, false)).await?;
        }
        let route = Route::WebhookFollowupMessages {
            application_id: api.http.application_id().unwrap_or_default(),
            token: self.token,
        };
        let sent = api.send(LightMethod::Post, route, &message.body, message.file.as_ref(), false).await?;
        if has_placeholder && let Err(error) = api.http.delete_original_interaction_response(self.token).await {
            tracing::debug!("could not delete a placeholder: {}", describe(&error));
        }
        Ok(sent)
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.api.http.application_id().unwrap_or_default(),
            token: self.token,
        }
    }

    /// Tries again after a passing fault. Discord takes only one first response, so a repeat cannot show twice.
    async fn persist(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Value,
        file: Option<&CreateAttachment>,
        wants_id: bool,
    ) -> serenity::Result<Option<Id>> {
        let mut tries = 1;
        loop {
            match self.bot.api.send(method, route, body, file, wants_id).await {
                Err(error) if is_passing(&error) && tries < TRIES => {
                    tokio::time::sleep(Duration::from_millis(200) * tries).await
                }
                outcome => return outcome,
            }
            tries += 1;
        }
    }
}

fn line_is_lookup(custom_id: &str) -> bool {
    custom_id.split([':', ' ']).nth(1).is_some_and(|command| LOOKUPS.contains(&command))
}

fn expected(invocation: &Invocation) -> Expected {
    let is_lookup = invocation.path.first().is_some_and(|name| LOOKUPS.contains(&name.as_str()));
    let has =
        |wanted: &str| invocation.options.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    // `/24` with no numbers is a game, and with an answer it is private only if that is wrong.
    let is_plain = invocation.path != ["24"] || has("numbers").is_some() && has("answer").is_none();
    if is_lookup && is_plain { Expected::Lookup { private: has("private") == Some("true") } } else { Expected::Unknown }
}
