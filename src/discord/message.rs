//! Replies and forms as Discord's JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, ComponentType, InputTextStyle, MessageFlags};

use super::markdown::Markdown;
use super::registration::CommandIds;
use crate::call::Call;
use crate::core::twenty_four::{MAX_ANSWER, Puzzle};
use crate::ids::{GameId, MessageId};
use crate::views::solutions::statement;
use crate::views::text::Pinged;
use crate::views::{Action, Button, ButtonState, Language, Reply, Text, Verb, say};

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

/// The body of a request that makes or edits a message.
#[derive(Serialize)]
pub struct Message {
    content: String,
    components: Vec<Row<Component>>,
    pub attachments: Vec<Attachment>,
    allowed_mentions: AllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

/// serenity's own would give every file the id 0, unless one of its builders sent it.
#[derive(Serialize)]
pub struct Attachment {
    /// Its place among its message's files.
    pub id: usize,
    pub filename: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip)]
    pub data: Vec<u8>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Default, Serialize)]
struct AllowedMentions {
    /// It stays empty, so that nothing pings merely by being in the text.
    parse: [&'static str; 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<String>,
}

#[derive(Serialize)]
struct Row<T> {
    #[serde(rename = "type")]
    kind: ComponentType,
    components: Vec<T>,
}

/// A button.
#[derive(Serialize)]
struct Component {
    #[serde(rename = "type")]
    kind: ComponentType,
    style: u8,
    label: String,
    #[serde(flatten)]
    target: Target,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Target {
    CustomId(String),
    Url(String),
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

impl Message {
    /// The same body serves a new message and an edit: an edit that left out `allowed_mentions` would ping.
    pub fn new(reply: &Reply, links: &Links, may_attach: bool) -> Self {
        let mut attachments = Vec::new();
        if let Some(picture) = reply.picture.as_ref().filter(|_| may_attach) {
            attachments.push(Attachment {
                id: 0,
                filename: "cards.png",
                description: Some(clip(picture.alt.clone(), MAX_ALT_TEXT)),
                data: picture.png(),
            });
        }
        if let Some(file) = &reply.file {
            attachments.push(Attachment {
                id: attachments.len(),
                filename: file.name,
                description: None,
                data: file.contents.clone().into_bytes(),
            });
        }
        let mut rows = button_rows(&reply.buttons);
        if let Some(label) = &reply.invite_label {
            rows.push(row(vec![Component {
                kind: ComponentType::Button,
                style: LINK_BUTTON,
                label: label.clone(),
                target: Target::Url(links.invite.clone()),
                disabled: false,
            }]));
        }
        let Markdown {
            content, pinged, ..
        } = Markdown::of(reply, &links.commands);
        Self {
            components: rows,
            attachments,
            allowed_mentions: allowed_mentions(&pinged),
            ..Self::plain(clip(content, MAX_CONTENT))
        }
    }

    /// What fills a deferred reply that is about to be deleted.
    pub fn placeholder() -> Self {
        Self::plain("…".to_owned())
    }

    fn plain(content: String) -> Self {
        Self {
            content,
            components: Vec::new(),
            attachments: Vec::new(),
            allowed_mentions: AllowedMentions::default(),
            flags: None,
            nonce: None,
        }
    }

    pub fn private(self, is_private: bool) -> Self {
        let flags = is_private.then_some(EPHEMERAL);
        Self { flags, ..self }
    }

    /// Discord answers a repeat within a few minutes with the first message, so a retry cannot post twice.
    pub fn once(self, nonce: String) -> Self {
        let nonce = Some(Nonce {
            nonce,
            enforce_nonce: true,
        });
        Self { nonce, ..self }
    }
}

fn allowed_mentions(pinged: &[Pinged]) -> AllowedMentions {
    let mut allowed = AllowedMentions::default();
    for pinged in pinged {
        match pinged {
            Pinged::Player(player) => allowed.users.push(player.to_string()),
            Pinged::Role(role) => allowed.roles.push(role.to_string()),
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
fn button_rows(buttons: &[Button]) -> Vec<Row<Component>> {
    let mut rows: Vec<Vec<Component>> = Vec::new();
    for button in buttons {
        let id = button.action.encode();
        if id.len() > MAX_CUSTOM_ID {
            continue;
        }
        let style = match button.state {
            ButtonState::Selected => ButtonStyle::Primary,
            _ => style(&button.action),
        };
        let component = Component {
            kind: ComponentType::Button,
            style: style.into(),
            label: button.label.clone(),
            target: Target::CustomId(id),
            disabled: button.state == ButtonState::Disabled,
        };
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
            verb: Verb::Accept | Verb::Join,
            ..
        } => ButtonStyle::Primary,
        Action::Play {
            verb: Verb::ConfirmSkip | Verb::ConfirmStop,
            ..
        } => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    }
}

fn row<T>(components: Vec<T>) -> Row<T> {
    let kind = ComponentType::ActionRow;
    Row { kind, components }
}

/// It has a text input in a row, which Discord has deprecated, as serenity 0.12 cannot read a `Label`.
fn form(action: &Action, title: Text, mut input: Value) -> Value {
    input["type"] = json!(ComponentType::InputText);
    json!({ "custom_id": action.encode(), "title": title.unquoted(), "components": [row(vec![input])] })
}

pub fn answer_form(
    language: Language,
    game: GameId,
    round: Option<usize>,
    puzzle: Option<Puzzle>,
) -> Value {
    let input = json!({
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
    form(&action, title, input)
}

/// Unlike an option, a form keeps the line breaks of what is pasted.
pub fn history_form(language: Language, call: Call) -> Value {
    let input = json!({
        "custom_id": "text",
        "style": InputTextStyle::Paragraph,
        "label": say!(language, "history-label").to_string(),
    });
    form(&Action::Run(call), say!(language, "history-title"), input)
}
