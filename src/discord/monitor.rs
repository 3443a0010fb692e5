//! The opt-in listener for a host's monitoring: `/healthz`, and Prometheus's `/metrics`.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

use super::BotError;
use super::bot::Bot;

/// They lie around Discord's three seconds for a first response.
const BUCKETS: [f64; 8] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];
const HEALTH_TIMEOUT: Duration = Duration::from_secs(2);
const UPKEEP: Duration = Duration::from_secs(5);

pub struct Monitor {
    address: SocketAddr,
    listener: TcpListener,
    metrics: PrometheusHandle,
}

impl Monitor {
    /// It comes before the gateway, so that the first replies are counted and a taken port costs no identify.
    pub async fn open(address: SocketAddr) -> Result<Self, BotError> {
        let open = async {
            let listener = TcpListener::bind(address).await?;
            let builder = PrometheusBuilder::new().set_buckets(&BUCKETS);
            let recorder = builder.and_then(PrometheusBuilder::install_recorder);
            let metrics = recorder.map_err(std::io::Error::other)?;
            tracing::info!("monitoring on http://{}", listener.local_addr()?);
            Ok(Self {
                address,
                listener,
                metrics,
            })
        };
        open.await.map_err(|error| BotError::Listen(address, error))
    }

    /// `bot` is set once it has started.
    pub async fn serve(self, bot: Arc<OnceLock<Arc<Bot>>>) -> Result<(), BotError> {
        let Self {
            address,
            listener,
            metrics,
        } = self;
        let upkeep = metrics.clone();
        // Timings pile up until they are folded in, which a scrape may never do.
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(UPKEEP).await;
                upkeep.run_upkeep();
            }
        });
        let router = axum::Router::new()
            .route("/healthz", get(move || health(bot.get().cloned())))
            .route(
                "/metrics",
                get(move || std::future::ready(metrics.render())),
            );
        axum::serve(listener, router)
            .await
            .map_err(|error| BotError::Listen(address, error))
    }
}

async fn health(bot: Option<Arc<Bot>>) -> (StatusCode, &'static str) {
    let Some(bot) = bot else {
        return (StatusCode::SERVICE_UNAVAILABLE, "it has not started yet\n");
    };
    let check = async { bot.app.store().await?.check_health().await };
    match tokio::time::timeout(HEALTH_TIMEOUT, check).await {
        Ok(Ok(())) if bot.is_connected() => (StatusCode::OK, "ok\n"),
        Ok(Ok(())) => (
            StatusCode::SERVICE_UNAVAILABLE,
            "a shard is not connected\n",
        ),
        _ => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database cannot be written to\n",
        ),
    }
}
