//! Waiting that ends. The limit only turns a hang into a failure, and no passing test comes near it.

use std::time::Duration;

pub const PATIENCE: Duration = Duration::from_secs(120);

pub async fn patiently<T>(what: &str, wait: impl Future<Output = T>) -> T {
    let waited = tokio::time::timeout(PATIENCE, wait).await;
    waited.unwrap_or_else(|_| panic!("waited in vain until {what}"))
}

/// Asks again and again, for what the stand-in is not told of.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let ask = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    patiently(what, ask).await;
}
