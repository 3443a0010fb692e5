//! Replies and forms as Discord's JSON.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, ComponentType, CreateAttachment, InputTextStyle, MessageFlags};

use super::markdown::Markdown;
use super::registration::CommandIds;
use crate::core::twenty_four::{MAX_ANSWER, Puzzle};
use crate::ids::{GameId, MessageId};
use crate::views::solutions::statement;
use crate::views::text::Pinged;
use crate::views::{Action, Button, ButtonState, Language, Reply, Verb, say};

const MAX_CONTENT: usize = 2000;
const MAX_ALT_TEXT: usize = 1024;
const MAX_CUSTOM_ID: usize = 100;
const BUTTONS_PER_ROW: usize = 5;
const LINK_BUTTON: u8 = 5;
pub const EPHEMERAL: u64 = MessageFlags::EPHEMERAL.bits();

/// What a message can lead to.
pub struct Links {
    pub commands: CommandIds,
    pub invite: String,
}

/// The body of a request, and the file that goes with it.
pub struct Message {
    pub body: Value,
    pub file: Option<CreateAttachment>,
}

/// A message that Discord has taken.
#[derive(Deserialize)]
pub struct Sent {
    id: serenity::all::MessageId,
}

impl Sent {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.into())
    }
}

impl From<Value> for Message {
    fn from(body: Value) -> Self {
        Self { body, file: None }
    }
}

impl Message {
    /// The same body serves a new message and an edit: an edit that left out `allowed_mentions` would ping.
    pub fn new(reply: &Reply, links: &Links, may_attach: bool) -> Self {
        let file = match (&reply.picture, &reply.file) {
            (Some(picture), _) if may_attach => {
                let alt = clip(picture.alt.clone(), MAX_ALT_TEXT);
                Some(CreateAttachment::bytes(picture.png(), "cards.png").description(alt))
            }
            (_, Some(file)) => Some(CreateAttachment::bytes(file.contents.as_bytes(), file.name)),
            _ => None,
        };
        let mut rows = button_rows(&reply.buttons);
        if let Some(label) = &reply.invite_label {
            let link = json!({ "type": ComponentType::Button, "style": LINK_BUTTON, "label": label, "url": links.invite });
            rows.push(row(vec![link]));
        }
        let Markdown {
            content, pinged, ..
        } = Markdown::of(reply, &links.commands);
        let body = Value::from_iter([
            ("content", clip(content, MAX_CONTENT).into()),
            ("components", rows.into()),
            ("attachments", json!(file.as_slice())),
            ("allowed_mentions", allowed_mentions(&pinged)),
        ]);
        Self { body, file }
    }

    /// What fills a deferred reply that is about to be deleted.
    pub fn placeholder() -> Self {
        json!({ "content": "…", "allowed_mentions": allowed_mentions(&[]) }).into()
    }

    pub fn private(mut self, is_private: bool) -> Self {
        if is_private {
            self.body["flags"] = EPHEMERAL.into();
        }
        self
    }
}

fn allowed_mentions(pinged: &[Pinged]) -> Value {
    let mut allowed = json!({ "parse": [] });
    for pinged in pinged {
        let (kind, id) = match pinged {
            Pinged::Player(player) => ("users", player.to_string()),
            Pinged::Role(role) => ("roles", role.to_string()),
        };
        match allowed[kind].as_array_mut() {
            Some(ids) => ids.push(id.into()),
            None => allowed[kind] = json!([id]),
        }
    }
    allowed
}

/// Whole lines, as many as fit. Discord counts UTF-16 units at worst.
fn clip(text: String, limit: usize) -> String {
    const MARK: &str = "\n…";
    let mut units = MARK.chars().count();
    for (end, c) in text.char_indices() {
        units += c.len_utf16();
        if units > limit {
            let whole_lines = text[..end].rfind('\n').unwrap_or(end);
            return format!("{}{MARK}", &text[..whole_lines]);
        }
    }
    text
}

/// A button whose action is too long for a `custom_id` is left out.
fn button_rows(buttons: &[Button]) -> Vec<Value> {
    let mut rows: Vec<Vec<Value>> = Vec::new();
    for button in buttons {
        let id = button.action.encode();
        if id.len() > MAX_CUSTOM_ID {
            continue;
        }
        let style = match button.state {
            ButtonState::Selected => ButtonStyle::Primary,
            _ => style(&button.action),
        };
        let mut component =
            json!({ "type": ComponentType::Button, "style": style, "label": button.label });
        component["custom_id"] = id.into();
        if button.state == ButtonState::Disabled {
            component["disabled"] = true.into();
        }
        match rows.last_mut() {
            Some(row) if !button.starts_row && row.len() < BUTTONS_PER_ROW => row.push(component),
            _ => rows.push(vec![component]),
        }
    }
    rows.into_iter().map(row).collect()
}

fn style(action: &Action) -> ButtonStyle {
    match action {
        Action::Answer { .. }
        | Action::Play {
            verb: Verb::Accept, ..
        } => ButtonStyle::Primary,
        Action::Play {
            verb: Verb::ConfirmSkip | Verb::ConfirmStop,
            ..
        } => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    }
}

fn row(components: Vec<Value>) -> Value {
    Value::from_iter([
        ("type", json!(ComponentType::ActionRow)),
        ("components", components.into()),
    ])
}

/// The answer form. It is a text input in a row, which Discord has deprecated, as serenity 0.12 cannot read a `Label`.
pub fn form(language: Language, game: GameId, round: usize, puzzle: Option<Puzzle>) -> Value {
    let input = json!({
        "type": ComponentType::InputText,
        "custom_id": "expression",
        "style": InputTextStyle::Short,
        "label": say!(language, "form-label").to_string(),
        "placeholder": "8/(3-8/3)",
        "max_length": MAX_ANSWER,
    });
    // The form hides the puzzle's message on a phone, so its title repeats the puzzle.
    let title = puzzle
        .as_ref()
        .map_or_else(|| say!(language, "button-answer"), statement);
    let action = Action::Answer {
        game,
        round,
        puzzle: None,
    };
    json!({ "custom_id": action.encode(), "title": title.unquoted(), "components": [row(vec![input])] })
}
