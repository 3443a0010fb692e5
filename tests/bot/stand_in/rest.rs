//! The REST API, as far as the bot uses it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::server::{Pending, State};
use super::{Discord, Message, TOKEN, payloads};

/// What a 429 asks for. It is longer than the bot's own first pauses.
const RETRY_AFTER: Duration = Duration::from_millis(700);

impl Discord {
    /// Every answer is dated by the stand-in's own clock.
    pub(super) async fn rest(Shared(discord): Shared<Self>, request: Request) -> Response {
        let response = Self::respond(&discord, request).await;
        let now = jiff::Timestamp::from_millisecond((discord.clock)()).unwrap();
        let date = jiff::fmt::rfc2822::DateTimePrinter::new().timestamp_to_rfc9110_string(&now);
        ([("date", date.unwrap())], response).into_response()
    }

    async fn respond(discord: &Self, request: Request) -> Response {
        let call = format!(
            "{} {}",
            request.method(),
            request.uri().path().trim_start_matches("/api/v10")
        );
        // The token is for the API alone.
        let token = (!call.starts_with("GET /attachments")).then(|| format!("Bot {TOKEN}"));
        let sent = request.headers().get("authorization");
        if sent.map(|sent| sent.to_str().unwrap()) != token.as_deref() {
            return refusal(401, 0);
        }
        let is_silent = call.ends_with("/callback")
            && !request
                .uri()
                .query()
                .unwrap_or("")
                .contains("with_response=true");
        let Some((body, files)) = read(request).await else {
            return refusal(400, 50035);
        };
        let (status, served) = {
            let mut state = discord.state();
            state.calls.push(call.clone());
            if state
                .limited_until
                .remove(&call)
                .is_some_and(|until| Instant::now() < until)
            {
                state.hasty_retries += 1;
            }
            let fault = state
                .faults
                .iter_mut()
                .find(|fault| fault.times > 0 && call.starts_with(&fault.prefix))
                .map(|fault| {
                    fault.times -= 1;
                    (fault.status, fault.applied)
                });
            if let Some((429, _)) = fault {
                state
                    .limited_until
                    .insert(call.clone(), Instant::now() + RETRY_AFTER);
            }
            (
                fault.map(|fault| fault.0),
                fault
                    .is_none_or(|fault| fault.1)
                    .then(|| discord.serve(&mut state, &call, body, files)),
            )
        };
        discord.changed.notify_waiters();
        match (status, served) {
            (None, Some(served)) if is_silent && served.status().is_success() => {
                StatusCode::NO_CONTENT.into_response()
            }
            (None, Some(served)) => served,
            (Some(0), _) => std::future::pending().await,
            (Some(429), _) => {
                let wait = discord.state().retry_after.unwrap_or(RETRY_AFTER);
                let seconds = wait.as_secs_f64().to_string();
                ([("retry-after", seconds)], refusal(429, 0)).into_response()
            }
            (status, _) => refusal(status.unwrap(), 0),
        }
    }

    fn serve(&self, state: &mut State, call: &str, body: Value, files: Vec<Vec<u8>>) -> Response {
        let (method, path) = call.split_once(" /").unwrap();
        match (method, &path.split('/').collect::<Vec<_>>()[..]) {
            ("GET", ["gateway", ..]) => {
                let url = state
                    .gateway_url
                    .clone()
                    .unwrap_or(format!("ws://{}", self.address));
                let shards = 1 + u32::from(state.refuses_identifies.is_some());
                Json(payloads::gateway(&url, shards)).into_response()
            }
            ("GET", ["oauth2", "applications", "@me"]) => {
                Json(payloads::application(&state.application)).into_response()
            }
            ("GET", ["applications", _, "commands"]) => {
                Json(payloads::registered(&state.commands)).into_response()
            }
            ("PUT", ["applications", _, "commands"]) => register(state, body),
            ("GET", ["channels", id]) => Json(json!({ "id": id, "type": 0 })).into_response(),
            ("GET", ["attachments", index, _]) => state.files[index.parse::<usize>().unwrap()]
                .clone()
                .into_response(),
            ("GET", ["guilds", _]) => Json(payloads::server(&state.roles)).into_response(),
            ("GET", ["users", "@me"]) => {
                Json(payloads::user(payloads::APPLICATION)).into_response()
            }
            ("GET", ["guilds", _, "members", payloads::APPLICATION]) => {
                Json(json!({ "roles": [payloads::BOT_ROLE.to_string()] })).into_response()
            }
            ("PUT" | "DELETE", ["guilds", _, "members", player, "roles", role]) => {
                let given = (player.parse().unwrap(), role.parse().unwrap());
                if method == "PUT" {
                    state.roles_given.insert(given);
                } else {
                    state.roles_given.remove(&given);
                }
                StatusCode::NO_CONTENT.into_response()
            }
            ("POST", ["interactions", _, token, "callback"]) => {
                self.callback(state, token, body, files)
            }
            (_, ["webhooks", _, token, rest @ ..]) => {
                let Pending {
                    channel, original, ..
                } = state.interactions[*token];
                let id = match method {
                    "POST" => self.write(state, None, channel, body, files),
                    "PATCH" => self.write(state, original, channel, body, files),
                    _ => {
                        return state.messages.remove(&original.unwrap()).map_or_else(
                            || refusal(404, 10008),
                            |_| StatusCode::NO_CONTENT.into_response(),
                        );
                    }
                };
                if rest.is_empty() || state.messages[&id].text() != "…" {
                    answer(state, token, state.messages[&id].clone());
                }
                Json(json!({ "id": id.to_string() })).into_response()
            }
            ("POST", ["channels", channel, "messages"]) => {
                let nonce = body["nonce"]
                    .as_str()
                    .filter(|_| body["enforce_nonce"] == true)
                    .map(str::to_owned);
                let earlier = nonce
                    .as_ref()
                    .and_then(|nonce| state.nonces.get(nonce).copied());
                let id = earlier.unwrap_or_else(|| {
                    self.write(state, None, channel.parse().unwrap(), body, files)
                });
                state.nonces.extend(nonce.map(|nonce| (nonce, id)));
                Json(json!({ "id": id.to_string() })).into_response()
            }
            ("DELETE", ["channels", _, "messages", id]) => {
                match state.messages.remove(&id.parse().unwrap()) {
                    Some(_) => StatusCode::NO_CONTENT.into_response(),
                    None => refusal(404, 10008),
                }
            }
            ("PUT", ["channels", _, "messages", _, "reactions", emoji, "@me"]) => {
                state.reactions.push((*emoji).to_owned());
                StatusCode::NO_CONTENT.into_response()
            }
            _ => refusal(404, 10008),
        }
    }

    fn callback(
        &self,
        state: &mut State,
        token: &str,
        mut body: Value,
        files: Vec<Vec<u8>>,
    ) -> Response {
        let Some(pending) = state.interactions.get_mut(token) else {
            return refusal(404, 10062);
        };
        if std::mem::replace(&mut pending.is_acknowledged, true) {
            return refusal(400, 40060);
        }
        let Pending {
            channel, source, ..
        } = *pending;
        let kind = body["type"].as_u64().unwrap();
        let data = body["data"].take();
        if kind >= 8 {
            answer(
                state,
                token,
                Message {
                    body: Arc::new(data),
                    channel,
                    ..Message::default()
                },
            );
            return StatusCode::NO_CONTENT.into_response();
        }
        let id = self.write(state, source.filter(|_| kind >= 6), channel, data, files);
        state.interactions.get_mut(token).unwrap().original = Some(id);
        if matches!(kind, 4 | 7) {
            answer(state, token, state.messages[&id].clone());
        }
        Json(json!({ "resource": { "message": { "id": id.to_string() } } })).into_response()
    }

    /// Creates a message or edits one. What `body` leaves out stays.
    fn write(
        &self,
        state: &mut State,
        edited: Option<i64>,
        channel: i64,
        mut body: Value,
        files: Vec<Vec<u8>>,
    ) -> i64 {
        if let Some(text) = body["content"].as_str() {
            assert!(
                text.chars().count() <= 2000 && body["allowed_mentions"]["parse"] == json!([]),
                "Discord would refuse or ping: {body}"
            );
        }
        let rows = body["components"].as_array().map_or(&[][..], Vec::as_slice);
        let mut ids = HashSet::new();
        for row in rows {
            let buttons = row["components"].as_array().unwrap();
            let are_unique = buttons
                .iter()
                .all(|button| ids.insert(button["custom_id"].as_str()));
            assert!(
                rows.len() <= 5 && buttons.len() <= 5 && are_unique,
                "Discord would refuse: {body}"
            );
        }
        for (index, listed) in body["attachments"]
            .as_array()
            .cloned()
            .into_iter()
            .flatten()
            .enumerate()
        {
            assert_eq!(listed["id"], index, "Discord would refuse: {body}");
            if let Some(name) = listed["filename"]
                .as_str()
                .filter(|name| name.ends_with(".txt"))
            {
                body["text_files"] = json!([self.keep_file(state, name, files[index].clone())]);
            }
        }
        let id = edited.unwrap_or_else(|| self.new_id(state));
        let message = state.messages.entry(id).or_insert(Message {
            id,
            channel,
            private: body["flags"] == 64,
            body: Arc::new(json!({})),
            file: None,
        });
        message.file = if body["attachments"].is_null() {
            message.file.take()
        } else {
            files.into_iter().next()
        };
        Arc::make_mut(&mut message.body)
            .as_object_mut()
            .unwrap()
            .append(body.as_object_mut().unwrap());
        id
    }
}

fn register(state: &mut State, commands: Value) -> Response {
    let listed = |commands: &Value| commands.as_array().cloned().unwrap_or_default();
    let has_entry_point = |commands| listed(commands).iter().any(|command| command["type"] == 4);
    if has_entry_point(&state.commands) && !has_entry_point(&commands) {
        return refusal(400, 50240);
    }
    let installs = &payloads::application(&state.application)["integration_types_config"];
    let is_unsupported = |command: &Value| {
        let wanted = listed(&command["integration_types"]);
        wanted
            .iter()
            .any(|kind| installs[kind.to_string()].is_null())
    };
    let has_unsupported = listed(&commands).iter().any(is_unsupported);
    if let Some(field) = state
        .refuses_commands
        .or(has_unsupported.then_some("integration_types"))
    {
        let fault = json!({ field: { "_errors": [{ "code": "INVALID", "message": "It is\nnot allowed." }] } });
        let errors: Value = (0..200)
            .map(|index| (index.to_string(), fault.clone()))
            .collect();
        let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
        return (StatusCode::BAD_REQUEST, Json(body)).into_response();
    }
    state.commands = commands;
    Json(payloads::registered(&state.commands)).into_response()
}

fn answer(state: &mut State, token: &str, message: Message) {
    if let Some(waiting) = state.interactions.get_mut(token).unwrap().answered.take() {
        let _ = waiting.send(message);
    }
}

fn refusal(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": "refused" })),
    )
        .into_response()
}

/// `None` if the bot died in the middle of sending.
async fn read(request: Request) -> Option<(Value, Vec<Vec<u8>>)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        return Some((
            serde_json::from_slice(
                &axum::body::to_bytes(request.into_body(), usize::MAX)
                    .await
                    .ok()?,
            )
            .unwrap_or_default(),
            Vec::new(),
        ));
    }
    let (mut parts, mut read) = (
        Multipart::from_request(request, &()).await.ok()?,
        (Value::Null, Vec::new()),
    );
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name() {
            Some("payload_json") => {
                read.0 = serde_json::from_slice(&part.bytes().await.ok()?).unwrap()
            }
            _ => read.1.push(part.bytes().await.ok()?.to_vec()),
        }
    }
    Some(read)
}
