//! What every parser of typed text shares: folded characters, and places to point at.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use winnow::LocatingSlice;

/// The most characters in a list of numbers, cards or ranges.
pub const MAX_TEXT: usize = 1000;

/// A character of the text as it was typed.
///
/// ```
/// use suanpai::core::twenty_four::{NumbersError, parse_numbers};
/// let Err(NumbersError::Stray(place)) = parse_numbers("3 3 8 ?") else { panic!() };
/// assert_eq!((place.index, place.found), (6, '?'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// How many characters come before it.
    pub index: usize,
    /// The character, or a space at the end of the text.
    pub found: char,
}

/// Letters that cards and answers use, each with the Cyrillic and Greek ones that look like it.
const LOOK_ALIKES: [(char, &str); 20] = [
    ('A', "АΑ"),
    ('a', "аα"),
    ('C', "СϹ"),
    ('c', "сϲ"),
    ('d', "ԁ"),
    ('H', "НΗ"),
    ('h', "һ"),
    ('J', "ЈͿ"),
    ('j', "јϳ"),
    ('K', "КΚ\u{212a}"),
    ('k', "кκ"),
    ('O', "ОΟ"),
    ('o', "оο"),
    ('Q', "Ԛ"),
    ('q', "ԛ"),
    ('S', "Ѕ"),
    ('s', "ѕ"),
    ('T', "ТΤ"),
    ('t', "тτ"),
    ('x', "хХχΧ"),
];

impl Place {
    /// The Latin letter to type instead, if the character is another script's that looks like it.
    ///
    /// ```
    /// use suanpai::core::cards::{CardsError, parse_cards};
    /// let Err(CardsError::Stray(cyrillic)) = parse_cards("9с") else { panic!() };
    /// assert_eq!(cyrillic.look_alike(), Some('c'));
    /// ```
    pub fn look_alike(self) -> Option<char> {
        LOOK_ALIKES
            .into_iter()
            .find(|(_, others)| others.contains(self.found))
            .map(|(latin, _)| latin)
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "'{}' at character {}", self.found, self.index + 1)?;
        if let Some(latin) = self.look_alike() {
            write!(f, " (not the Latin letter {latin})")?;
        }
        Ok(())
    }
}

pub(crate) type Input<'a> = LocatingSlice<&'a str>;

/// Text in lower case, with full-width forms and the digits of every script made plain.
///
/// This is not NFKC, which would turn `2³` into `23`. Each character stays one character, so an
/// error can point into the text as it was typed.
pub(crate) struct Typed {
    folded: String,
    /// The place of each byte of the folded text, and of its end.
    places: Vec<Place>,
}

impl Typed {
    /// Folds the text, or returns `None` if it has more than `limit` characters.
    pub fn new(original: &str, limit: usize) -> Option<Self> {
        let room = original.len().min(limit);
        let mut folded = String::with_capacity(room);
        let mut places = Vec::with_capacity(room + 1);
        for (index, found) in original.chars().enumerate() {
            if index == limit {
                return None;
            }
            folded.push(fold(found));
            places.resize(folded.len(), Place { index, found });
        }
        places.push(Place {
            index: original.chars().count(),
            found: ' ',
        });
        Some(Self { folded, places })
    }

    pub fn text(&self) -> &str {
        &self.folded
    }

    /// Whether it was typed with a line break, which folding has made a space.
    pub fn has_lines(&self) -> bool {
        self.places.iter().any(|place| place.found == '\n')
    }

    pub fn input(&self) -> Input<'_> {
        LocatingSlice::new(&self.folded)
    }

    /// The place of a byte offset into the folded text.
    pub fn place(&self, offset: usize) -> Place {
        self.places[offset]
    }
}

/// Makes a character lower case, and plain if it is a full-width form or another script's digit.
pub(crate) fn fold(c: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_SHIFT) as u8).to_ascii_lowercase(),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        // Zero-width spaces, direction marks and byte-order marks ride along with pasted text.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        _ => plain_digit(c).unwrap_or(c),
    }
}

/// Unicode lays out every script's digits from 0 to 9 in a row, so a digit's value is how far it
/// stands from the start of its row. Some rows follow each other with no gap.
fn plain_digit(c: char) -> Option<char> {
    let is_digit = |c: &char| c.general_category() == GeneralCategory::DecimalNumber;
    let position = ('\0'..=c).rev().take_while(is_digit).count();
    char::from_digit(position.checked_sub(1)? as u32 % 10, 10)
}
