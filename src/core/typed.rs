//! What every parser of typed text shares: folded characters, and places to point at.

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

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} at character {}", self.found, self.index + 1)
    }
}

pub(crate) type Input<'a> = LocatingSlice<&'a str>;

/// Text in lower case, with full-width forms made plain.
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
        let mut folded = String::new();
        let mut places = Vec::new();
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

    pub fn input(&self) -> Input<'_> {
        LocatingSlice::new(&self.folded)
    }

    /// The place of a byte offset into the folded text.
    pub fn place(&self, offset: usize) -> Place {
        self.places[offset]
    }
}

/// Makes a character lower case, and plain if it is a full-width form.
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
        _ => c.to_ascii_lowercase(),
    }
}
