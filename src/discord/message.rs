//! Replies and forms as Discord's JSON.

use serde_json::{Value, json};
use serenity::all::{ButtonStyle, ComponentType, CreateAttachment, InputTextStyle, MessageFlags};

use crate::core::twenty_four::MAX_ANSWER;
use crate::views::{Action, Button, Language, Reply, Verb, say};

const MAX_CONTENT: usize = 2000;
const MAX_ALT_TEXT: usize = 1024;
const MAX_CUSTOM_ID: usize = 100;
const MAX_FORM_TITLE: usize = 45;
pub const EPHEMERAL: u64 = MessageFlags::EPHEMERAL.bits();

/// The body of a request, and the file that goes with it.
pub struct Message {
    pub body: Value,
    pub file: Option<CreateAttachment>,
}

impl From<Value> for Message {
    fn from(body: Value) -> Self {
        Self { body, file: None }
    }
}

impl Message {
    pub fn of_text(text: String) -> Self {
        Self::new(
            &Reply {
                text,
                ..Reply::default()
            },
            false,
        )
    }

    /// The same body serves a new message and an edit: an edit that left out `allowed_mentions` would ping.
    pub fn new(reply: &Reply, may_attach: bool) -> Self {
        let picture = reply.picture.as_ref().filter(|_| may_attach);
        let picture = picture.map(|picture| {
            CreateAttachment::bytes(picture.png(), "cards.png")
                .description(clip(&picture.alt, MAX_ALT_TEXT))
        });
        let file = picture.or_else(|| {
            reply
                .file
                .as_ref()
                .map(|(name, text)| CreateAttachment::bytes(text.as_bytes(), *name))
        });
        let roles = Value::from_iter(reply.ping.map(|role| role.to_string()));
        let body = Value::from_iter([
            ("content", clip(&reply.text, MAX_CONTENT).into()),
            ("components", rows(&reply.buttons, false)),
            ("attachments", json!(file.as_slice())),
            ("allowed_mentions", json!({ "parse": [], "roles": roles })),
        ]);
        Self { body, file }
    }

    pub fn private(mut self, private: bool) -> Self {
        if private {
            self.body["flags"] = EPHEMERAL.into();
        }
        self
    }
}

/// Whole lines, as many as fit. Discord counts UTF-16 units at worst.
fn clip(text: &str, limit: usize) -> String {
    let mut units = 0;
    let overflow = text.char_indices().find(|&(_, c)| {
        units += c.len_utf16();
        units > limit - 2
    });
    overflow.map_or_else(
        || text.to_owned(),
        |(end, _)| {
            format!(
                "{}\n…",
                text[..end]
                    .rsplit_once('\n')
                    .map_or(&text[..end], |lines| lines.0)
            )
        },
    )
}

/// A button whose command line is too long for a `custom_id` is left out.
pub fn rows(buttons: &[Button], disabled: bool) -> Value {
    let button = |Button { label, action }: &Button| {
        let style = if matches!(
            action,
            Action::Play {
                verb: Verb::Answer | Verb::Accept,
                ..
            }
        ) {
            ButtonStyle::Primary
        } else {
            ButtonStyle::Secondary
        };
        let id =
            Some(action.to_string()).filter(|id| id.encode_utf16().count() <= MAX_CUSTOM_ID)?;
        Some(
            json!({ "type": ComponentType::Button, "style": style, "label": label, "custom_id": id, "disabled": disabled }),
        )
    };
    let buttons: Vec<Value> = buttons.iter().filter_map(button).collect();
    buttons
        .chunks(5)
        .map(|row| json!({ "type": ComponentType::ActionRow, "components": row }))
        .collect()
}

/// The answer form. It is a text input in a row, which Discord has deprecated, as serenity 0.12 cannot read a `Label`.
pub fn form(language: Language, action: &Action, puzzle: &str) -> Value {
    let input = json!({
        "type": ComponentType::InputText,
        "custom_id": "expression",
        "style": InputTextStyle::Short,
        "label": say!(language, "form-label"),
        "placeholder": "8/(3-8/3)",
        "max_length": MAX_ANSWER,
    });
    // The form hides the puzzle's message on a phone, so its title repeats that message's heading.
    let title = match puzzle.lines().find_map(|line| line.strip_prefix("## ")) {
        Some(heading) => heading
            .chars()
            .filter(|&c| c != '`')
            .take(MAX_FORM_TITLE)
            .collect(),
        None => say!(language, "button-answer"),
    };
    json!({ "custom_id": action.to_string(), "title": title, "components": [{ "type": ComponentType::ActionRow, "components": [input] }] })
}
