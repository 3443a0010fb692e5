//! Discord's REST API, through serenity's client and rate limiter.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{ApplicationFlags, ApplicationId, Http, HttpBuilder, HttpError, Permissions};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::BotError;
use super::message::Message;
use crate::games::Id;

/// serenity itself would wait for ever.
const TIMEOUT: Duration = Duration::from_secs(10);

/// What the invite link asks for. The last two are for reacting to typed answers.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

pub struct Api {
    pub http: Http,
    /// For replies to interactions, which are outside the bot's rate limits. serenity's limiter would keep a bucket for
    /// each one for ever, and make all edits of `@original` share one.
    unlimited: Http,
    client: reqwest::Client,
}

pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    /// Whether it has been granted the message-content intent.
    pub reads_messages: bool,
}

impl Application {
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            PERMISSIONS.bits()
        )
    }
}

impl Api {
    /// `base` stands in for `https://discord.com`.
    pub fn new(token: &str, base: Option<&str>) -> Result<Self, BotError> {
        Self::over(reqwest::Client::builder(), token, base)
    }

    pub fn over(
        client: reqwest::ClientBuilder,
        token: &str,
        base: Option<&str>,
    ) -> Result<Self, BotError> {
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(BotError::Token);
        }
        let client = client
            .use_rustls_tls()
            .timeout(TIMEOUT)
            .build()
            .map_err(serenity::Error::from)?;
        Ok(Self {
            http: http(&client, token, base, true),
            unlimited: http(&client, token, base, false),
            client,
        })
    }

    /// serenity's gateway client insists on owning one.
    pub(super) fn spare_http(&self) -> Http {
        http(
            &self.client,
            self.http.token(),
            self.http.proxy.as_deref(),
            true,
        )
    }

    pub async fn application(&self) -> Result<Application, BotError> {
        let info = self.http.get_current_application_info().await?;
        self.http.set_application_id(info.id);
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        Ok(Application {
            id: info.id,
            name: info.name,
            reads_messages: info.flags.is_some_and(|flags| flags.intersects(content)),
        })
    }

    /// Sends a body, and returns the id of the message that Discord answers with, if it does.
    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        Message { body, file }: &Message,
        wants_response: bool,
    ) -> serenity::Result<Option<Id>> {
        let is_post = matches!(
            route,
            Route::ChannelMessages { .. } | Route::ChannelMessage { .. }
        );
        let http = if is_post { &self.http } else { &self.unlimited };
        let request = Request::new(route, method)
            .params(wants_response.then(|| vec![("with_response", "true".to_owned())]));
        let request = match file {
            None => request.body(Some(serde_json::to_vec(body)?)),
            Some(file) => {
                let upload = MultipartUpload::Attachments(vec![file.clone()]);
                request.multipart(Some(Multipart {
                    upload,
                    fields: Vec::new(),
                    payload_json: Some(serde_json::to_string(body)?),
                }))
            }
        };
        let answer: Value = serde_json::from_slice(&http.request(request).await?.bytes().await?)
            .unwrap_or_default();
        Ok(["/id", "/resource/message/id"]
            .iter()
            .find_map(|path| answer.pointer(path)?.as_str()?.parse().ok()))
    }
}

fn http(client: &reqwest::Client, token: &str, base: Option<&str>, limited: bool) -> Http {
    let builder = HttpBuilder::new(token).client(client.clone());
    // serenity ignores a proxy unless its own rate limiter is off. A proxy is then expected to do the limiting.
    match base {
        Some(base) => builder.proxy(base).ratelimiter_disabled(true).build(),
        None => builder.ratelimiter_disabled(!limited).build(),
    }
}

pub(super) fn status(error: &serenity::Error) -> Option<u16> {
    if let serenity::Error::Http(error) = error {
        error.status_code().map(u16::from)
    } else {
        None
    }
}

/// Whether the interaction already has its response, as when only the answer to an earlier try was lost.
pub(super) fn was_acknowledged(error: &serenity::Error) -> bool {
    matches!(error, serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) if response.error.code == 40060)
}

/// Whether the same request may work later.
pub(super) fn is_passing(error: &serenity::Error) -> bool {
    matches!(status(error), None | Some(408 | 429 | 500..))
}

/// An error without its URL, which holds the interaction's token.
pub fn describe(error: &serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            format!(
                "{} (code {}: {})",
                response.status_code, response.error.code, response.error.message
            )
        }
        serenity::Error::Http(HttpError::Request(error)) => {
            let causes =
                std::iter::successors(std::error::Error::source(error), |cause| cause.source());
            causes
                .last()
                .map_or_else(|| "the request failed".to_owned(), ToString::to_string)
        }
        other => other.to_string(),
    }
}
