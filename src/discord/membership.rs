//! Which servers the bot is in. A server can have the commands without it, and the gateway then never lists that server.

use std::collections::HashSet;
use std::sync::Mutex;

use serenity::all::ShardInfo;
use serenity::utils::shard_id;

use super::bot::Bot;
use crate::app::lock;
use crate::ids::{Millis, ServerId};
use crate::store::{Partition, StoreError};

#[derive(Default)]
pub struct Membership(Mutex<HashSet<ServerId>>);

impl Membership {
    pub fn has(&self, server: ServerId) -> bool {
        lock(&self.0).contains(&server)
    }

    /// Puts a shard's list in the place of what was known of its servers.
    fn relist(&self, shard: ShardInfo, listed: HashSet<ServerId>) {
        let mut servers = lock(&self.0);
        servers.retain(|server| shard_id((server.0 as u64).into(), shard.total) != shard.id.0);
        servers.extend(listed);
    }
}

fn log(outcome: Result<(), StoreError>) {
    if let Err(error) = outcome {
        tracing::error!("could not note a server's coming or going: {error}");
    }
}

impl Bot {
    /// Takes a shard's list of servers, which has those in an outage too, and so finds those that the bot has left.
    pub async fn note_listed(&self, shard: ShardInfo, listed: HashSet<ServerId>) {
        self.membership.relist(shard, listed);
        let partition = Partition::Shards {
            own: shard.id.0..=shard.id.0,
            total: shard.total,
        };
        let reconcile = async {
            let store = self.app.store().await?;
            for server in store.present_servers(&partition).await? {
                // The list lacks any server that has added the bot while the database was being read.
                if !self.membership.has(server) {
                    self.note_left(server).await;
                }
            }
            Ok(())
        };
        log(reconcile.await);
    }

    /// Thousands are announced at a start. Each waits for the database in a task of its own, which holds only its id.
    pub fn note_joined(&self, server: ServerId) {
        lock(&self.membership.0).insert(server);
        let app = self.app.clone();
        tokio::spawn(async move {
            log(async { app.store().await?.note_present(server).await }.await);
        });
    }

    pub async fn note_left(&self, server: ServerId) {
        lock(&self.membership.0).remove(&server);
        log(async {
            self.app
                .store()
                .await?
                .note_removed(server, self.app.now())
                .await
        }
        .await);
    }

    /// Keeps a server's data from being deleted while people use the commands there.
    pub async fn note_used(&self, server: ServerId, when: Millis) {
        if !self.membership.has(server) {
            log(async { self.app.store().await?.note_used(server, when).await }.await);
        }
    }
}
