//! Text as data. It says what each piece is, and each front end decides how that looks.

use std::borrow::Cow;
use std::fmt;

use super::Language;
use crate::call::Call;
use crate::core::Place;
use crate::core::cards::Card;
use crate::ids::{ChannelId, Millis, RoleId, UserId};

/// The most characters of a user's text that are shown back.
const ECHO: usize = 48;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// It is shown just as it is, whatever characters it has.
    Plain(String),
    /// What somebody has called something. It can become no link, as it could if it were plain.
    Name(String),
    Bold(Text),
    Spoiler(Text),
    Code(String),
    Card(Card),
    /// A player, by name.
    Player(UserId),
    Channel(ChannelId),
    Role(RoleId),
    /// A mention that notifies.
    Ping(Pinged),
    /// A moment, told as the time that is left until it.
    Countdown(Millis),
    /// A command that the reader can use, and the language in which Discord names its options to them.
    Command(Call, Language),
    /// The name of an option, likewise.
    Option(String, Language),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pinged {
    Player(UserId),
    Role(RoleId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub style: Style,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Title,
    Heading,
    Body,
    Small,
}

/// Joins pieces into one text: `text![bold("1."), " ", cards(hand)]`.
macro_rules! text {
    ($($piece:expr),* $(,)?) => {{
        let mut joined = $crate::views::Text::default();
        $(joined.push($piece);)*
        joined
    }};
}
pub(crate) use text;

impl Text {
    pub fn push(&mut self, piece: impl Into<Self>) {
        self.0.append(&mut piece.into().0);
    }

    pub fn join(pieces: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        let mut joined = Self::default();
        for (index, piece) in pieces.into_iter().enumerate() {
            if index > 0 {
                joined.push(between);
            }
            joined.push(piece);
        }
        joined
    }

    /// The bare words with no backticks, for where code cannot be shown as such.
    pub fn unquoted(mut self) -> String {
        for span in &mut self.0 {
            if let Span::Code(code) | Span::Option(code, _) = span {
                *span = Span::Plain(std::mem::take(code));
            }
        }
        self.to_string()
    }

    /// Visits every span, those inside others included.
    pub fn visit(&self, visit: &mut impl FnMut(&Span)) {
        for span in &self.0 {
            visit(span);
            if let Span::Bold(inner) | Span::Spoiler(inner) = span {
                inner.visit(visit);
            }
        }
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<String> for Text {
    fn from(plain: String) -> Self {
        Span::Plain(plain).into()
    }
}

impl From<&str> for Text {
    fn from(plain: &str) -> Self {
        plain.to_owned().into()
    }
}

impl From<Text> for Line {
    fn from(text: Text) -> Self {
        Line {
            style: Style::Body,
            text,
        }
    }
}

/// The bare words, for a label or for JSON. Only quoted text keeps its backticks.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for span in &self.0 {
            match span {
                Span::Plain(plain) | Span::Name(plain) => f.write_str(plain)?,
                Span::Bold(inner) | Span::Spoiler(inner) => inner.fmt(f)?,
                Span::Code(code) | Span::Option(code, _) => write!(f, "`{code}`")?,
                Span::Card(card) => write!(f, "{card:#}")?,
                Span::Player(player) | Span::Ping(Pinged::Player(player)) => {
                    write!(f, "@{player}")?
                }
                Span::Channel(channel) => write!(f, "#{channel}")?,
                Span::Role(role) | Span::Ping(Pinged::Role(role)) => write!(f, "@{role}")?,
                Span::Countdown(moment) => {
                    jiff::Timestamp::from_millisecond(*moment)
                        .unwrap_or_default()
                        .fmt(f)?;
                }
                Span::Command(call, _) => write!(f, "`{call}`")?,
            }
        }
        Ok(())
    }
}

fn styled(style: Style, text: impl Into<Text>) -> Line {
    let text = text.into();
    Line { style, text }
}

pub fn title(text: impl Into<Text>) -> Line {
    styled(Style::Title, text)
}

pub fn heading(text: impl Into<Text>) -> Line {
    styled(Style::Heading, text)
}

pub fn body(text: impl Into<Text>) -> Line {
    styled(Style::Body, text)
}

pub fn small(text: impl Into<Text>) -> Line {
    styled(Style::Small, text)
}

pub fn bold(text: impl Into<Text>) -> Text {
    Span::Bold(text.into()).into()
}

pub fn code(text: impl ToString) -> Text {
    Span::Code(text.to_string()).into()
}

pub fn name(name: impl Into<String>) -> Text {
    Span::Name(name.into()).into()
}

/// A player who has deleted their data has no name.
pub fn player(player: impl Into<Option<UserId>>) -> Text {
    match player.into() {
        Some(player) => Span::Player(player).into(),
        None => "?".into(),
    }
}

pub fn cards(cards: &[Card]) -> Text {
    Text::join(cards.iter().copied().map(Span::Card), " ")
}

/// A medal for the first three places, and a number for the rest.
pub fn place(place: i64) -> Text {
    match place {
        1 => "🥇".into(),
        2 => "🥈".into(),
        3 => "🥉".into(),
        _ => bold(format!("{place}.")),
    }
}

pub fn equation(expression: impl fmt::Display, value: impl fmt::Display) -> Text {
    bold(format!("{expression} = {value}"))
}

/// A gain or a loss.
pub fn signed(change: i64) -> String {
    format!("{change:+}").replace('-', "−")
}

/// A share that falls short of 1 only by rounding, as exactly 1.
pub fn snapped(share: f64) -> f64 {
    if share > 1.0 - 1e-11 { 1.0 } else { share }
}

/// A share as a percentage, which is 0% or 100% only when it is exactly that.
pub fn percent(share: f64) -> String {
    match snapped(share) * 100.0 {
        ..=0.0 => "0%".to_owned(),
        ..0.005 => "<0.01%".to_owned(),
        ..99.995 => format!("{:.2}%", share * 100.0),
        ..100.0 => ">99.99%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// A user's text without the controls that would break a line or steer a terminal, or the marks that reverse what follows.
pub fn without_controls(text: &str) -> Cow<'_, str> {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.contains(is_control) {
        text.replace(is_control, " ").into()
    } else {
        text.into()
    }
}

/// A user's text as it is shown back to them, cut short if it is long.
pub fn quote(text: &str) -> Text {
    quote_up_to(text, ECHO)
}

pub fn quote_up_to(text: &str, most: usize) -> Text {
    code(without_controls(&shortened(text, most)))
}

/// The first `most` characters, and a mark if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    let mut shown: String = text.chars().take(most).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    shown
}

/// The text around a place, with that character marked.
pub fn point(text: &str, place: Place) -> Text {
    let start = place.index.saturating_sub(ECHO / 2);
    let cut = if start > 0 { "…" } else { "" };
    let before: String = text.chars().take(place.index).skip(start).collect();
    let after: String = text.chars().skip(place.index + 1).collect();
    quote(&format!("{cut}{before}›{}‹{after}", place.found))
}
