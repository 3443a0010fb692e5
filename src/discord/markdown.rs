//! A reply's lines in Discord's Markdown. Plain text is escaped here, and nowhere else.

use std::fmt::Write;

use super::registration::CommandIds;
use crate::call::Call;
use crate::ids::{SECOND, UserId};
use crate::views::text::{Pinged, Span, Style, without_controls};
use crate::views::{Language, Reply, Text};

pub struct Markdown<'a> {
    reply: &'a Reply,
    commands: &'a CommandIds,
    pub content: String,
    /// Those whom it may notify.
    pub pinged: Vec<Pinged>,
}

impl<'a> Markdown<'a> {
    pub fn of(reply: &'a Reply, commands: &'a CommandIds) -> Self {
        let mut markdown = Self {
            reply,
            commands,
            content: String::new(),
            pinged: Vec::new(),
        };
        for line in &reply.lines {
            if !markdown.content.is_empty() {
                markdown.content.push('\n');
            }
            markdown.content.push_str(match line.style {
                Style::Title => "## ",
                Style::Heading => "### ",
                Style::Body => "",
                Style::Small => "-# ",
            });
            markdown.text(&line.text);
        }
        markdown
    }

    fn text(&mut self, text: &Text) {
        for span in &text.0 {
            match span {
                Span::Plain(plain) => self.plain(plain),
                Span::Name(name) => self.name(name),
                Span::Bold(inner) => self.wrapped("**", inner),
                Span::Spoiler(inner) => self.wrapped("||", inner),
                Span::Code(code) => self.code(code),
                Span::Card(card) => self.markup(format_args!("{card:#}")),
                Span::Player(player) => self.player(*player),
                Span::Channel(channel) => self.markup(format_args!("<#{channel}>")),
                Span::Role(role) => self.markup(format_args!("<@&{role}>")),
                Span::Ping(pinged) => self.ping(*pinged),
                Span::Countdown(moment) => self.markup(format_args!("<t:{}:R>", moment / SECOND)),
                Span::Command(call, language) => self.command(call, *language),
                Span::Option(name, language) => self.code(&language.option_name("", name)),
            }
        }
    }

    fn markup(&mut self, markup: std::fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.content.write_fmt(markup);
    }

    fn wrapped(&mut self, mark: &str, inner: &Text) {
        self.content.push_str(mark);
        self.text(inner);
        self.content.push_str(mark);
    }

    fn plain(&mut self, plain: &str) {
        let mut characters = plain.chars().peekable();
        while let Some(c) = characters.next() {
            let is_markup = match c {
                '\\' | '*' | '_' | '~' | '`' | '|' | '[' | '@' => true,
                '<' => characters
                    .peek()
                    .is_none_or(|next| *next != ' ' && !next.is_ascii_digit()),
                '#' | '-' | '>' => self.content.is_empty() || self.content.ends_with('\n'),
                _ => false,
            };
            if is_markup {
                self.content.push('\\');
            }
            self.content.push(c);
        }
    }

    /// Nothing can be escaped inside a code span, and an empty one is no span.
    fn code(&mut self, code: &str) {
        let code = code.replace('`', "'");
        let code = if code.trim().is_empty() { " " } else { &code };
        self.markup(format_args!("`{code}`"));
    }

    /// A mention that pings nobody shows as an unknown user to many, so it serves only where no name is known.
    fn player(&mut self, player: UserId) {
        match self.reply.names.get(&player) {
            Some(name) => self.name(name),
            None => self.markup(format_args!("<@{player}>")),
        }
    }

    /// A name could otherwise also be a link, an invite, an emoji or the start of a list.
    fn name(&mut self, name: &str) {
        for c in without_controls(name).trim().chars() {
            if c.is_ascii_punctuation() {
                self.content.push('\\');
            }
            self.content.push(c);
        }
    }

    fn ping(&mut self, pinged: Pinged) {
        self.pinged.push(pinged);
        match pinged {
            Pinged::Player(player) => self.markup(format_args!("<@{player}>")),
            Pinged::Role(role) => self.markup(format_args!("<@&{role}>")),
        }
    }

    /// A command that can be tapped, and then its options with their names.
    ///
    /// A mention takes only the default name, while the options that it brings up have the reader's.
    fn command(&mut self, call: &Call, language: Language) {
        let first_word = call.command.split(' ').next().unwrap_or_default();
        let Some(id) = self.commands.get(first_word) else {
            return self.code(&call.to_string());
        };
        self.markup(format_args!("</{}:{id}>", call.command));
        for (name, value) in &call.options {
            self.content.push(' ');
            let value = language.value_name(name, &value.to_string());
            let name = language.option_name(&call.command, name);
            self.code(&format!("{name}:{value}"));
        }
    }
}
