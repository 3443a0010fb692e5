use serde_json::Value;

use super::Action;
use super::picture::Picture;
use crate::games::{Id, Notice};

/// What a command has to say, for any front end to show.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// In the small part of Discord's Markdown that [`markup`](super::markup) describes.
    pub text: String,
    pub json: Value,
    pub picture: Option<Picture>,
    /// A name and its contents.
    pub file: Option<(&'static str, String)>,
    pub buttons: Vec<Button>,
    pub private: bool,
    pub outcome: Outcome,
    /// The one role that it may ping.
    pub ping: Option<Id>,
    /// The game that wants to know which message this becomes, and for which round.
    pub tracked: Option<(Id, Option<usize>)>,
    /// What to post if the reply itself does not get through.
    pub news: Option<News>,
    /// The channel whose waiting posts should follow it.
    pub then_post: Option<Id>,
}

/// What one version of a game has to tell its channel.
#[derive(Clone, Debug)]
pub struct News {
    pub game: Id,
    pub version: i64,
    pub notice: Notice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Answered,
    BadInput,
    Failed,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["answered", "bad_input", "failed"][self as usize]
    }
}

impl Reply {
    pub fn new(lines: impl IntoIterator<Item = String>, json: Value) -> Self {
        Self {
            text: lines.into_iter().collect::<Vec<_>>().join("\n"),
            json,
            ..Self::default()
        }
    }

    pub fn private(self, private: bool) -> Self {
        Self { private, ..self }
    }

    pub fn with_line(mut self, line: &str) -> Self {
        self.text = format!("{}\n{line}", self.text);
        self
    }

    pub fn with_button(mut self, label: String, action: Action) -> Self {
        self.buttons.push(Button { label, action });
        self
    }
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub action: Action,
}
