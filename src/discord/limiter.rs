//! Keeping to Discord's rate limits. serenity's limiter does it for each route, but sleeps in silence however long it is told to.

use std::sync::Arc;
use std::time::Duration;

use serenity::http::{Ratelimiter, Request};
use tokio::sync::mpsc;

use super::Failure;
use super::pacer::{LONGEST_WAIT, Pacer};
use crate::ids::ServerId;

tokio::task_local! {
    /// serenity has one callback for all requests, and calls it in the task of the one that is about to sleep.
    static SLEEPS: mpsc::UnboundedSender<Duration>;
}

pub struct Limiter {
    by_route: Ratelimiter,
    pub pacer: Arc<Pacer>,
}

impl Limiter {
    pub fn new(client: reqwest::Client, authorization: &str) -> Self {
        let pacer = Arc::new(Pacer::default());
        let held = pacer.clone();
        let mut by_route = Ratelimiter::new(client, authorization);
        by_route.set_ratelimit_callback(Box::new(move |limit| {
            // On a global 429, serenity holds back only the request that met it.
            if limit.global {
                held.hold(limit.timeout);
            }
            let _ = SLEEPS.try_with(|sleeps| sleeps.send(limit.timeout));
        }));
        Self { by_route, pacer }
    }

    /// Makes a request when the limits allow. If that would take long, it fails at once and says how long.
    pub async fn perform(
        &self,
        server: Option<ServerId>,
        request: Request<'_>,
    ) -> Result<reqwest::Response, Failure> {
        self.pacer
            .wait(server)
            .await
            .map_err(Failure::rate_limited)?;
        let (sleeps, announced) = mpsc::unbounded_channel();
        tokio::select! {
            response = SLEEPS.scope(sleeps, self.by_route.perform(request)) => Ok(response?),
            Some(sleep) = sleep_too_many(announced) => Err(Failure::rate_limited(sleep)),
        }
    }
}

/// The sleep that would take a request past its longest wait.
async fn sleep_too_many(mut announced: mpsc::UnboundedReceiver<Duration>) -> Option<Duration> {
    let mut total = Duration::ZERO;
    loop {
        let sleep = announced.recv().await?;
        total += sleep;
        if total > LONGEST_WAIT {
            return Some(sleep);
        }
    }
}
