//! The responses that one interaction can get.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::InteractionId;
use serenity::http::{LightMethod, Route};

use super::api::{Api, describe, is_passing};
use super::message::{EPHEMERAL, Message};
use crate::games::Id;

const TRIES: u32 = 3;
const PAUSE: Duration = Duration::from_millis(200);

// The kinds of first response.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

/// Where a reply is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    New {
        private: bool,
    },
    /// In place of the message whose button was pressed, and as private as that is.
    InPlace,
}

#[derive(Clone, Copy)]
pub struct Responder<'a> {
    pub api: &'a Api,
    pub id: InteractionId,
    pub token: &'a str,
}

impl Responder<'_> {
    pub async fn suggest(self, suggestions: Vec<(String, String)>) -> serenity::Result<()> {
        let choices: Value = suggestions
            .into_iter()
            .map(|(name, value)| json!({ "name": name, "value": value }))
            .collect();
        self.respond(SUGGESTIONS, json!({ "choices": choices }).into(), false)
            .await
            .map(drop)
    }

    pub async fn show_form(self, form: Value) -> serenity::Result<()> {
        self.respond(FORM, form.into(), false).await.map(drop)
    }

    pub async fn defer(self, spot: Spot) -> serenity::Result<()> {
        let kind = if spot == Spot::InPlace {
            DEFERRED_UPDATE
        } else {
            DEFERRED_MESSAGE
        };
        let flags = if spot == (Spot::New { private: true }) {
            EPHEMERAL
        } else {
            0
        };
        self.respond(kind, json!({ "flags": flags }).into(), false)
            .await
            .map(drop)
    }

    /// `deferred` is the spot that was promised, if one was. With `wants_id`, a new message's id is always returned.
    pub async fn show(
        self,
        message: Message,
        spot: Spot,
        deferred: Option<Spot>,
        wants_id: bool,
    ) -> serenity::Result<Option<Id>> {
        let (kind, message) = match spot {
            _ if deferred == Some(spot) => return Box::pin(self.edit_original(&message)).await,
            Spot::InPlace => (UPDATE, message),
            Spot::New { private } => (MESSAGE, message.private(private)),
        };
        match deferred {
            None => self.respond(kind, message, wants_id).await,
            Some(promised) => Box::pin(self.follow_up(&message, promised != Spot::InPlace)).await,
        }
    }

    async fn respond(
        self,
        kind: u8,
        message: Message,
        wants_id: bool,
    ) -> serenity::Result<Option<Id>> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        };
        let body = Value::from_iter([("type", kind.into()), ("data", message.body)]);
        self.persist(
            LightMethod::Post,
            route,
            &Message { body, ..message },
            wants_id,
        )
        .await
    }

    async fn edit_original(self, message: &Message) -> serenity::Result<Option<Id>> {
        let application_id = self.api.http.application_id().unwrap_or_default();
        let route = Route::WebhookOriginalInteractionResponse {
            application_id,
            token: self.token,
        };
        self.persist(LightMethod::Patch, route, message, false)
            .await
    }

    /// A deferred reply cannot change its privacy, so it is filled in, followed by the real one, and deleted.
    async fn follow_up(
        self,
        message: &Message,
        has_placeholder: bool,
    ) -> serenity::Result<Option<Id>> {
        if has_placeholder {
            self.edit_original(&Message::of_text("…".to_owned()))
                .await?;
        }
        let application_id = self.api.http.application_id().unwrap_or_default();
        let route = Route::WebhookFollowupMessages {
            application_id,
            token: self.token,
        };
        let sent = self
            .api
            .send(LightMethod::Post, route, message, false)
            .await?;
        if has_placeholder
            && let Err(error) = self
                .api
                .http
                .delete_original_interaction_response(self.token)
                .await
        {
            tracing::debug!("could not delete a placeholder: {}", describe(&error));
        }
        Ok(sent)
    }

    /// Tries again after a passing fault. Discord takes only one first response, so a repeat cannot show twice.
    async fn persist(
        self,
        method: LightMethod,
        route: Route<'_>,
        message: &Message,
        wants_id: bool,
    ) -> serenity::Result<Option<Id>> {
        let mut tries = 1;
        loop {
            match Box::pin(self.api.send(method, route, message, wants_id)).await {
                Err(error) if is_passing(&error) && tries < TRIES => {
                    tokio::time::sleep(PAUSE * tries).await
                }
                outcome => return outcome,
            }
            tries += 1;
        }
    }
}
