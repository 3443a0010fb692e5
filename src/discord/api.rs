//! Discord's REST API, through serenity's requests and its rate limiter.

use std::time::Duration;

use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{CONTENT_LENGTH, DATE};
use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{CreateAttachment, Http, HttpBuilder};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::Semaphore;

use super::limiter::Limiter;
use super::message::Attachment;
use super::{BotError, Failure};
use crate::app::Time;
use crate::call::Upload;
use crate::config::{ApiUrl, Shards, Token};
use crate::ids::{Millis, SECOND, ServerId};

/// serenity itself would wait for ever.
const TIMEOUT: Duration = Duration::from_secs(10);
/// Each reply under way needs a connection, and a process may by default have only 1,024 files open.
const REPLIES_AT_ONCE: usize = 512;

pub struct Api {
    client: reqwest::Client,
    authorization: String,
    /// What stands in for `https://discord.com`, and is then expected to do the limiting.
    base: Option<String>,
    limiter: Limiter,
    replying: Semaphore,
}

impl Api {
    pub fn new(token: &Token, base: Option<&ApiUrl>) -> Result<Self, BotError> {
        Self::over(reqwest::Client::builder(), token, base)
    }

    pub fn over(
        client: reqwest::ClientBuilder,
        token: &Token,
        base: Option<&ApiUrl>,
    ) -> Result<Self, BotError> {
        if !token.0.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(BotError::Token);
        }
        let client = client
            .use_rustls_tls()
            .timeout(TIMEOUT)
            // A download must stay at the host that was checked, and the API has no redirects.
            .redirect(reqwest::redirect::Policy::none())
            .build()
            .map_err(Failure::from)?;
        let authorization = format!("Bot {}", token.0);
        let limiter = Limiter::new(client.clone(), &authorization);
        Ok(Self {
            client,
            authorization,
            base: base.map(|base| base.0.clone()),
            limiter,
            replying: Semaphore::new(REPLIES_AT_ONCE),
        })
    }

    /// The global limit is the whole bot's, so each process keeps to its shards' share of it.
    pub(super) fn share_limit(&self, shards: &Shards) {
        self.limiter
            .pacer
            .set_share(f64::from(shards.own_count()) / f64::from(shards.total));
    }

    /// serenity's gateway client insists on owning one.
    pub(super) fn http_for_gateway(&self) -> Http {
        // Its limiter could sleep for hours over its one request, and would make it ignore a proxy.
        let builder = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        match &self.base {
            Some(base) => builder.proxy(base).build(),
            None => builder.build(),
        }
    }

    /// Makes a request that counts towards the bot's rate limits. `server` is the one whose share it takes.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        server: Option<ServerId>,
        request: Request<'_>,
    ) -> Result<T, Failure> {
        let route = route_name(&request);
        let answer = async { read(self.send_in_turn(server, request).await?).await };
        answer.await.map_err(|failure| failure.on(route))
    }

    /// Makes such a request, and also sets the time by the date of its answer.
    pub(super) async fn call_for_time<T: DeserializeOwned>(
        &self,
        time: &Time,
        request: Request<'_>,
    ) -> Result<T, Failure> {
        let route = route_name(&request);
        let asked = time.mark();
        let answer = async {
            let response = self.send_in_turn(None, request).await?;
            if let Some(second) = date_of(&response) {
                time.note_fresh(asked, second..=second + SECOND);
            }
            read(response).await
        };
        answer.await.map_err(|failure| failure.on(route))
    }

    async fn send_in_turn(
        &self,
        server: Option<ServerId>,
        request: Request<'_>,
    ) -> Result<Response, Failure> {
        match self.base {
            Some(_) => self.send_at_once(request.into()).await,
            None => self.limiter.perform(server, request).await,
        }
    }

    /// Makes a request with an interaction's token, which is outside the bot's rate limits.
    /// serenity's limiter would keep a bucket for each one for ever, and make all edits of `@original` share one.
    pub(super) async fn reply<T: DeserializeOwned>(
        &self,
        request: Outgoing<'_>,
    ) -> Result<T, Failure> {
        let _connection = self.replying.acquire().await;
        read(self.send_at_once(request).await?).await
    }

    pub(super) async fn download(
        &self,
        upload: &Upload,
        most: usize,
    ) -> Result<Option<Vec<u8>>, Failure> {
        let _connection = self.replying.acquire().await;
        super::download::download(&self.client, self.base.as_deref(), upload, most).await
    }

    async fn send_at_once(&self, outgoing: Outgoing<'_>) -> Result<Response, Failure> {
        let Outgoing { request, form } = outgoing;
        let mut request = request.build(&self.client, &self.authorization, self.base.as_deref())?;
        if let Some(form) = form {
            // serenity has given it the length of no body at all.
            let mut bare = request.build()?;
            bare.headers_mut().remove(CONTENT_LENGTH);
            request = RequestBuilder::from_parts(self.client.clone(), bare).multipart(form);
        }
        Ok(request.send().await?)
    }
}

/// A request that need not pass serenity's limiter, and so can have any number of files.
pub(super) struct Outgoing<'a> {
    pub request: Request<'a>,
    form: Option<Form>,
}

impl<'a> From<Request<'a>> for Outgoing<'a> {
    fn from(request: Request<'a>) -> Self {
        Self {
            request,
            form: None,
        }
    }
}

pub(super) fn get(route: Route<'_>) -> Request<'_> {
    Request::new(route, LightMethod::Get)
}

/// A request with a JSON body, and the one file that this may name.
pub(super) fn sending<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    file: Option<&Attachment>,
) -> Request<'a> {
    let request = Request::new(route, method);
    let json = serde_json::to_string(body).unwrap_or_default();
    let Some(file) = file else {
        return request.body(Some(json.into_bytes()));
    };
    let file = CreateAttachment::bytes(file.data.clone(), file.filename);
    request.multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![file]),
        fields: Vec::new(),
        payload_json: Some(json),
    }))
}

/// A reply with a JSON body, and any files that this names.
pub(super) fn replying<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    files: &[Attachment],
) -> Outgoing<'a> {
    if files.len() < 2 {
        return sending(method, route, body, files.first()).into();
    }
    let json = serde_json::to_string(body).unwrap_or_default();
    let mut form = Form::new().text("payload_json", json);
    for file in files {
        let part = Part::bytes(file.data.clone()).file_name(file.filename);
        form = form.part(format!("files[{}]", file.id), part);
    }
    Outgoing {
        request: Request::new(route, method),
        form: Some(form),
    }
}

/// `GET /gateway/bot`. Only an interaction's routes have a token in them, and those are never named.
fn route_name(request: &Request<'_>) -> String {
    let url = request.route_ref().path();
    let path = url.split_once("/api/v10").map_or(&*url, |(_, path)| path);
    format!("{} {path}", request.method_ref().reqwest_method())
}

fn date_of(response: &Response) -> Option<Millis> {
    let date = response.headers().get(DATE)?;
    let moment = DateTimeParser::new().parse_timestamp(date).ok()?;
    Some(moment.as_millisecond())
}

/// An answer with no content is read as `null`.
async fn read<T: DeserializeOwned>(response: Response) -> Result<T, Failure> {
    if !response.status().is_success() {
        return Err(Box::pin(Failure::of_refusal(response)).await);
    }
    let body = response.bytes().await?;
    let json = if body.is_empty() { b"null" } else { &body[..] };
    serde_json::from_slice(json).map_err(|error| Failure::unreadable(&error))
}
