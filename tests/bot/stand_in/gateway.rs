//! The gateway, as far as the bot uses it.

use axum::extract::ws::{self, CloseFrame, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::server::Session;
use super::{Discord, payloads};

impl Discord {
    pub(super) async fn gateway(self, mut socket: WebSocket) {
        let (sender, mut outgoing) = mpsc::unbounded_channel();
        let send = |packet: Value| _ = sender.send(ws::Message::from(packet.to_string()));
        if let Some((code, reason)) = self.state().refuses_connections {
            let reason = reason.into();
            let _ = sender.send(ws::Message::Close(Some(CloseFrame { code, reason })));
        }
        // A refused shard spins until its next heartbeat, so that is made to come soon.
        let heartbeat = if self.state().refuses_identifies.is_some() {
            500
        } else {
            41_250
        };
        send(json!({ "op": 10, "d": { "heartbeat_interval": heartbeat } }));
        loop {
            let packet: Value = tokio::select! {
                Some(frame) = outgoing.recv() => if socket.send(frame).await.is_err() { return } else { continue },
                frame = socket.recv() => match frame {
                    Some(Ok(ws::Message::Text(text))) => serde_json::from_str(&text).unwrap(),
                    _ => return,
                },
            };
            let mut state = self.state();
            match packet["op"].as_u64() {
                Some(1) => send(json!({ "op": 11 })),
                Some(2) if let Some(code) = state.refuses_identifies => {
                    let _ = sender.send(ws::Message::Close(Some(CloseFrame {
                        code,
                        reason: "".into(),
                    })));
                    state.identifies.push(packet["d"].clone());
                }
                Some(2) => {
                    let shard = serde_json::from_value(packet["d"]["shard"].clone()).unwrap();
                    send(
                        json!({ "op": 0, "t": "READY", "s": 1, "d": payloads::ready(self.address, shard) }),
                    );
                    state.sessions.push(Session {
                        shard,
                        sender: sender.clone(),
                    });
                    state.identifies.push(packet["d"].clone());
                }
                Some(6) if state.ignores_resumes => state.resumes += 1,
                Some(6) if state.refuses_resumes => send(json!({ "op": 9, "d": false })),
                Some(6) => {
                    send(json!({ "op": 0, "t": "RESUMED", "s": state.serial, "d": {} }));
                    state.sessions.push(Session {
                        shard: [0, 1],
                        sender: sender.clone(),
                    });
                    state.resumes += 1;
                }
                _ => {}
            }
            self.changed.notify_waiters();
        }
    }
}
