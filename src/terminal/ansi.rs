//! A reply in ANSI styles. `anstream` takes them off again for pipes and for `NO_COLOR`.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};

use super::PLAYER;
use crate::call::{Call, Value};
use crate::commands::Declaration;
use crate::ids::{Millis, SECOND, UserId};
use crate::views::text::{self, Pinged, Span, without_controls};
use crate::views::{Action, Button, Language, Line, Reply, Text, Verb, say};

pub struct Ansi {
    pub language: Language,
    pub now: Millis,
    /// Whether commands are spelled for `chat`, and not for a shell.
    pub is_chat: bool,
}

impl Ansi {
    /// A reply's lines, then its buttons as the commands that do the same, then its file.
    pub fn render(&self, reply: &Reply) -> String {
        let mut lines: Vec<String> = reply
            .lines
            .iter()
            .map(|line| self.line(reply, line))
            .collect();
        let commands: Vec<Text> = reply
            .buttons
            .iter()
            .filter_map(|button| self.button(button))
            .collect();
        if !commands.is_empty() {
            lines.push(self.line(reply, &text::small(Text::join(commands, "   "))));
        }
        if let Some(file) = &reply.file {
            lines.push(file.contents.trim_end().to_owned());
        }
        lines.join("\n")
    }

    fn line(&self, reply: &Reply, line: &Line) -> String {
        let style = match line.style {
            text::Style::Title | text::Style::Heading => Style::new().bold(),
            text::Style::Body => Style::new(),
            text::Style::Small => Style::new().dimmed(),
        };
        let mut out = String::new();
        self.text(&mut out, reply, &line.text, style);
        out
    }

    fn text(&self, out: &mut String, reply: &Reply, text: &Text, style: Style) {
        let coloured = |colour: AnsiColor| style.fg_color(Some(colour.into()));
        for span in &text.0 {
            match span {
                Span::Plain(plain) | Span::Name(plain) => paint(out, style, plain),
                Span::Bold(inner) => self.text(out, reply, inner, style.bold()),
                Span::Spoiler(inner) => self.text(out, reply, inner, style),
                Span::Code(code) | Span::Option(code, _) => {
                    paint(out, coloured(AnsiColor::Cyan), code)
                }
                Span::Card(card) => {
                    let style = if card.suit().is_red() {
                        coloured(AnsiColor::Red)
                    } else {
                        style
                    };
                    paint(out, style, format_args!("{card:#}"));
                }
                Span::Player(player) | Span::Ping(Pinged::Player(player)) => {
                    paint(out, style, self.name(reply, *player));
                }
                Span::Channel(_) | Span::Role(_) | Span::Ping(Pinged::Role(_)) => {
                    paint(out, style, Text::from(span.clone()));
                }
                Span::Countdown(moment) => {
                    let left = self
                        .language
                        .duration((moment / SECOND - self.now / SECOND).max(0) * SECOND);
                    paint(out, style, say!(self.language, "in-time", time = left));
                }
                Span::Command(call, _) => paint(out, coloured(AnsiColor::Cyan), self.spelled(call)),
            }
        }
    }

    fn name(&self, reply: &Reply, player: UserId) -> String {
        match reply.names.get(&player) {
            Some(name) => without_controls(name).into_owned(),
            None if player == PLAYER => say!(self.language, "you").to_string(),
            None => format!("@{player}"),
        }
    }

    fn button(&self, button: &Button) -> Option<Text> {
        let call = match &button.action {
            Action::Answer { .. } => {
                return Some(format!("{} …", self.spelled(&Call::new("answer"))).into());
            }
            Action::Play {
                verb: Verb::NoSolution,
                ..
            } => Call::new("answer").with("expression", Value::text("none")),
            Action::Play {
                verb: Verb::Hint, ..
            } => Call::new("hint"),
            Action::Play {
                verb: Verb::Skip, ..
            } => Call::new("skip"),
            // The terminal has no keypad or invitations, and asks for no confirmation in a game.
            Action::Play { .. } | Action::Tap(_) => return None,
            Action::Run(call) | Action::Replace(call) => {
                return Some(say!(
                    self.language,
                    "labelled",
                    label = &*button.label,
                    text = self.spelled(call)
                ));
            }
        };
        Some(self.spelled(&call).into())
    }

    /// The first option without its name, and the others as flags.
    fn spelled(&self, call: &Call) -> String {
        let first = Declaration::find(&call.command).and_then(Declaration::first_option);
        let program = if self.is_chat { "/" } else { "suanpai " };
        let mut words = vec![format!("{program}{}", call.command)];
        for (name, value) in &call.options {
            let typed = value.to_string();
            match value {
                Value::Flag(false) => {}
                Value::Flag(true) => words.push(format!("--{name}")),
                _ if first == Some(name) => {
                    words.extend(typed.split(' ').map(|word| self.quoted(word)))
                }
                _ => words.extend([format!("--{name}"), self.quoted(&typed)]),
            }
        }
        words.join(" ")
    }

    fn quoted(&self, word: &str) -> String {
        let is_safe = self.is_chat
            || word
                .chars()
                .all(|c| c.is_alphanumeric() || "+,-./_".contains(c));
        if is_safe {
            return word.to_owned();
        }
        shlex::try_quote(word).map_or_else(|_| word.to_owned(), Cow::into_owned)
    }
}

fn paint(out: &mut String, style: Style, shown: impl Display) {
    // Writing to a string cannot fail.
    let _ = write!(out, "{style}{shown}{style:#}");
}
