//! Callers who wait for work that they share with others.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use crate::store::{Result, StoreError};

pub type Waiter<T> = oneshot::Sender<Result<T>>;

/// Queues a job, and waits for its outcome.
pub async fn ask<J, T>(queue: &mpsc::Sender<J>, job: impl FnOnce(Waiter<T>) -> J) -> Result<T> {
    let (waiter, outcome) = oneshot::channel();
    let sent = queue.send(job(waiter)).await;
    sent.map_err(|_| StoreError::Closed)?;
    outcome.await.unwrap_or(Err(StoreError::Closed))
}

/// Gives each waiter its own outcome. If the shared work failed, they all hear that.
pub fn tell<T>(waiters: Vec<Waiter<T>>, outcomes: Result<impl IntoIterator<Item = Result<T>>>) {
    match outcomes.map_err(Arc::new) {
        Ok(outcomes) => {
            for (waiter, outcome) in waiters.into_iter().zip(outcomes) {
                let _ = waiter.send(outcome);
            }
        }
        Err(error) => {
            for waiter in waiters {
                let _ = waiter.send(Err(StoreError::Shared(error.clone())));
            }
        }
    }
}
