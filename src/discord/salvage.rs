//! Events that serenity could not parse. It is stricter than Discord's schema, mostly about fields that we never read.
//!
//! Each is built anew from only the fields that we do read, with stand-ins for the others that serenity requires.
//! serenity then parses that, and it goes the way of any other event.

use serde_json::{Map, Value, json};
use serenity::all::{Interaction, Message};

use crate::ids::ServerId;

pub fn interaction(event: &Value) -> Option<Interaction> {
    let mut kept = keep(
        event,
        &[
            "id",
            "application_id",
            "type",
            "token",
            "guild_id",
            "channel_id",
            "locale",
            "guild_locale",
            "app_permissions",
        ],
        json!({
            "version": 1,
            "locale": "en-US",
            "channel_id": event["channel"]["id"],
            "entitlements": [],
            "attachment_size_limit": 0,
            "authorizing_integration_owners": keep(&event["authorizing_integration_owners"], &["0", "1"], json!({})),
        }),
    );
    rebuild(&mut kept, event, "data", data);
    rebuild(&mut kept, event, "user", user);
    rebuild(&mut kept, event, "member", member);
    rebuild(&mut kept, event, "channel", channel);
    rebuild(&mut kept, event, "message", bare_message);
    serde_json::from_value(kept).ok()
}

pub fn message(event: &Value) -> Option<Message> {
    serde_json::from_value(bare_message(event)).ok()
}

pub fn server(event: &Value) -> Option<ServerId> {
    event["id"].as_str()?.parse().ok().map(ServerId)
}

/// `defaults`, with those of `fields` that the object has.
fn keep(object: &Value, fields: &[&str], mut defaults: Value) -> Value {
    for &field in fields {
        if !object[field].is_null() {
            defaults[field] = object[field].clone();
        }
    }
    defaults
}

fn rebuild(kept: &mut Value, object: &Value, field: &str, build: fn(&Value) -> Value) {
    if object[field].is_object() {
        kept[field] = build(&object[field]);
    }
}

fn data(data: &Value) -> Value {
    let fields = [
        "id",
        "name",
        "type",
        "options",
        "target_id",
        "custom_id",
        "component_type",
        "components",
    ];
    let each = |kind: &str, build: fn(&Value) -> Value| -> Map<String, Value> {
        let by_id = data["resolved"][kind].as_object().into_iter().flatten();
        by_id
            .map(|(id, object)| (id.clone(), build(object)))
            .collect()
    };
    let resolved = json!({
        "users": each("users", user),
        "members": each("members", member),
        "roles": each("roles", role),
        "channels": each("channels", channel),
        "attachments": each("attachments", attachment),
        "messages": each("messages", bare_message),
    });
    keep(data, &fields, json!({ "resolved": resolved }))
}

fn user(user: &Value) -> Value {
    keep(
        user,
        &["id", "username", "global_name", "bot"],
        json!({ "username": "" }),
    )
}

fn member(member: &Value) -> Value {
    let defaults = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    let mut kept = keep(member, &["nick", "roles", "permissions"], defaults);
    rebuild(&mut kept, member, "user", user);
    kept
}

fn role(role: &Value) -> Value {
    let fields = [
        "id",
        "name",
        "position",
        "permissions",
        "managed",
        "mentionable",
    ];
    let defaults =
        json!({ "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false });
    keep(role, &fields, defaults)
}

fn attachment(attachment: &Value) -> Value {
    let fields = ["id", "filename", "size", "url"];
    keep(attachment, &fields, json!({ "proxy_url": "" }))
}

fn channel(channel: &Value) -> Value {
    let mut kept = keep(channel, &["id", "type", "parent_id"], json!({ "type": 0 }));
    rebuild(&mut kept, channel, "thread_metadata", |thread| {
        keep(
            thread,
            &["locked"],
            json!({ "archived": false, "auto_archive_duration": 60 }),
        )
    });
    kept
}

fn bare_message(message: &Value) -> Value {
    let attachments = message["attachments"].as_array().into_iter().flatten();
    let defaults = json!({
        "content": "",
        "type": 0,
        "timestamp": "2015-01-01T00:00:00Z",
        "tts": false,
        "pinned": false,
        "mention_everyone": false,
        "mentions": [],
        "mention_roles": [],
        "attachments": Value::from_iter(attachments.map(attachment)),
        "embeds": [],
    });
    let mut kept = keep(
        message,
        &["id", "channel_id", "guild_id", "content", "flags"],
        defaults,
    );
    rebuild(&mut kept, message, "author", user);
    rebuild(&mut kept, message, "member", member);
    kept
}
