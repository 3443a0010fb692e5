//! Turns the text of an answer into symbols, and leaves out the Markdown and LaTeX around them.

mod digits;
mod latex;

pub(super) use self::digits::digits_around;
use self::digits::is_digit;
use super::labels::after_label;
use super::numbers::letter_value;
use super::word::{ARROWS, SUPERSCRIPTS, Symbol, Word, ends_in_result};
use super::{Flaw, Op, Rules, Unary};
use crate::core::cards::after_suit_sign;
use crate::core::typed::Typed;

const BOLD: &str = "**";

/// Signs of more than one character. Of two that begin alike, the longer comes first.
const PHRASES: &[(&str, Symbol)] = &[
    ("加上", Symbol::Op(Op::Add)),
    ("减去", Symbol::Op(Op::Sub)),
    ("減去", Symbol::Op(Op::Sub)),
    ("乘以", Symbol::Op(Op::Mul)),
    ("乘上", Symbol::Op(Op::Mul)),
    ("除以", Symbol::Op(Op::Div)),
    ("根号", Symbol::Unary(Unary::Root)),
    ("根號", Symbol::Unary(Unary::Root)),
    ("sqrt", Symbol::Unary(Unary::Root)),
    ("的阶乘", Symbol::Unary(Unary::Factorial)),
    ("的階乘", Symbol::Unary(Unary::Factorial)),
    ("阶乘", Symbol::Unary(Unary::Factorial)),
    ("階乘", Symbol::Unary(Unary::Factorial)),
    ("等于", Symbol::Equals),
    ("等於", Symbol::Equals),
    ("然后", Symbol::Stop),
    ("然後", Symbol::Stop),
    ("所以", Symbol::Stop),
    ("then", Symbol::Stop),
    ("and", Symbol::Stop),
    ("so", Symbol::Stop),
    ("-->", Symbol::Arrow),
    ("->", Symbol::Arrow),
    ("=>", Symbol::Arrow),
    ("<answer>", Symbol::Stop),
    ("</answer>", Symbol::Stop),
];

/// What one reading takes the signs with two meanings for.
#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    /// The sign that begins each step of a list.
    pub bullet: Option<char>,
    /// The pieces of text, such as `1,000`, whose comma parts thousands.
    pub grouped: &'a [&'a str],
}

/// Reads all of the text. That cannot fail, since any character is at least an illegal symbol.
pub(super) fn words(typed: &Typed, style: Style<'_>) -> Vec<Word> {
    let mut lexer = Lexer {
        typed,
        style,
        rest: typed.text(),
        words: Vec::with_capacity(typed.text().len()),
        is_bold: false,
    };
    while !lexer.rest.is_empty() {
        lexer.read();
    }
    lexer.words
}

struct Lexer<'a> {
    typed: &'a Typed,
    style: Style<'a>,
    /// The folded text that is yet to be read.
    rest: &'a str,
    words: Vec<Word>,
    is_bold: bool,
}

impl Lexer<'_> {
    fn offset(&self) -> usize {
        self.typed.text().len() - self.rest.len()
    }

    /// Adds a symbol that was typed at a byte offset.
    fn push(&mut self, symbol: Symbol, offset: usize) {
        // Before the first word there is nothing to part.
        if self.words.is_empty() && symbol.is_break() {
            return;
        }
        self.words.push(Word {
            symbol,
            place: self.typed.place(offset),
            follows_space: self.typed.text()[..offset].ends_with(' '),
        });
    }

    fn last(&self) -> Option<Symbol> {
        self.words.last().map(|word| word.symbol)
    }

    /// Passes over `text`, if that comes next.
    fn skip(&mut self, text: &str) -> bool {
        let rest = self.rest.strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Reads one symbol, or one thing that means nothing.
    fn read(&mut self) {
        let start = self.offset();
        let Some(first) = self.rest.chars().next() else {
            return;
        };
        if self.last().is_none_or(Symbol::is_break)
            && let Some(rest) = after_label(self.rest)
        {
            self.rest = rest;
            self.push(Symbol::Stop, start);
            return;
        }
        match first {
            _ if self.style.bullet == Some(first) && self.read_bullet(first) => {}
            '0'..='9' => self.read_number(),
            _ if first == '⁻' || SUPERSCRIPTS.contains(first) => self.read_superscript(),
            '\\' => self.read_latex(),
            '{' => self.read_braces(),
            '*' if self.skip_bold() => {}
            '|' if self.skip("||") => {}
            '-' | '=' | ':' | '<' if self.read_phrase() => {}
            _ if (first.is_alphabetic() || !first.is_ascii()) && self.read_phrase() => {}
            _ => {
                self.rest = &self.rest[first.len_utf8()..];
                if let Some(symbol) = self.sign(first, start) {
                    self.push(symbol, start);
                }
            }
        }
    }

    /// The meaning of a character that has just been passed, if it has any.
    fn sign(&self, sign: char, offset: usize) -> Option<Symbol> {
        Some(match sign {
            ' ' if self.typed.place(offset).found == '\n' => Symbol::Comma,
            // In LaTeX, `&` lines up the signs for equals. Anywhere else it is "and".
            '&' if self.rest.trim_start().starts_with('=') => return None,
            '&' if self.last() == Some(Symbol::Equals) => return None,
            // The last two make an emoji of the character before them.
            ' ' | '`' | '\u{fe0f}' | '\u{20e3}' => return None,
            '+' | '➕' | '加' => Symbol::Op(Op::Add),
            '-' | '−' | '‐'..='―' | '➖' | 'ー' | 'ｰ' | '减' | '減' => {
                Symbol::Op(Op::Sub)
            }
            '*' | 'x' | '×' | '✕' | '✖' | '·' | '⋅' | '∗' | '•' | '乘' => {
                Symbol::Op(Op::Mul)
            }
            '/' | '÷' | '∕' | '⁄' | '➗' | ':' | '∶' => Symbol::Op(Op::Div),
            '(' | '[' => Symbol::Open,
            ')' | ']' | '}' => Symbol::Close,
            '=' => Symbol::Equals,
            ',' | '$' => Symbol::Comma,
            '.' if self.rest.starts_with(is_digit) => Symbol::Illegal(Flaw::Decimal),
            '.' | '。' | ';' | '&' | '✓' | '✔' | '☑' | '✅' => Symbol::Stop,
            _ if ARROWS.contains(&sign) => Symbol::Arrow,
            '^' | '∧' => Symbol::Op(Op::Power),
            '√' => Symbol::Unary(Unary::Root),
            '!' => Symbol::Unary(Unary::Factorial),
            '除' => Symbol::Illegal(Flaw::UnclearDivision),
            _ if self.typed.place(offset).look_alike() == Some('x') => Symbol::Op(Op::Mul),
            _ => letter_value(sign, Rules::CLASSIC)
                .map_or(Symbol::Illegal(Flaw::Stray), Symbol::Number),
        })
    }

    /// Reads a bullet as the end of the last step, if it stands where a step begins.
    fn read_bullet(&mut self, bullet: char) -> bool {
        let start = self.offset();
        let rest = &self.rest[bullet.len_utf8()..];
        // Discord turns the lines that are pasted into a command into spaces.
        let follows_lost_line = self.typed.text()[..start].ends_with(' ')
            && ends_in_result(&self.words)
            && !self.typed.has_lines();
        let begins_step = self.last().is_none_or(Symbol::is_break) || follows_lost_line;
        if !begins_step || !rest.starts_with(' ') {
            return false;
        }
        self.rest = rest;
        self.push(Symbol::Stop, start);
        true
    }

    /// Reads a sign of several characters, or passes over a suit.
    fn read_phrase(&mut self) -> bool {
        let start = self.offset();
        for &(phrase, symbol) in PHRASES {
            if self.skip(phrase) {
                self.push(symbol, start);
                return true;
            }
        }
        let rest = after_suit_sign(self.rest);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Passes over two stars that begin or end bold text, but not over a power or the signs of RPN.
    fn skip_bold(&mut self) -> bool {
        let Some(after) = self.rest.strip_prefix(BOLD) else {
            return false;
        };
        let value_comes_next =
            after.starts_with(|c: char| c.is_alphanumeric() || "([{".contains(c));
        let follows_value = self.last().is_some_and(Symbol::ends_value);
        let is_mark = if self.is_bold {
            !(after.starts_with('*') || follows_value && value_comes_next)
        } else {
            after.contains(BOLD) && self.may_begin_bold(value_comes_next)
        };
        if is_mark {
            self.is_bold = !self.is_bold;
            self.rest = after;
            if self.words.is_empty() {
                // This is the colon of `**Answer**:`.
                self.skip(":");
            }
        }
        is_mark
    }

    fn may_begin_bold(&self, value_comes_next: bool) -> bool {
        match self.words[..] {
            [] => true,
            [.., last] if matches!(last.symbol, Symbol::Equals | Symbol::Stop | Symbol::Arrow) => {
                true
            }
            [.., equals, _]
            | [
                ..,
                equals,
                _,
                Word {
                    symbol: Symbol::Comma,
                    ..
                },
            ] if matches!(equals.symbol, Symbol::Equals | Symbol::Arrow) => {
                let is_apart = self.typed.text()[..self.offset()].ends_with([' ', ',']);
                is_apart && value_comes_next
            }
            _ => false,
        }
    }
}
