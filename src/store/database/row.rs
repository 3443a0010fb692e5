//! The values that go into statements, and rows on their way into structs.

use std::borrow::Cow;

use serde::de::value::{Error, MapDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};

use crate::games::Pseudonym;
use crate::ids::{ChannelId, GameId, RequestId, RoleId, ServerId, UserId, Venue};
use crate::store::Result;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell<'a> {
    Null,
    Integer(i64),
    Text(Cow<'a, str>),
}

impl Cell<'_> {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Integer(number) => Some(*number),
            Self::Null | Self::Text(_) => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Null | Self::Integer(_) => None,
        }
    }
}

/// Each column's name and value.
pub type Row<'a> = Vec<(&'a str, Cell<'a>)>;

pub fn into_struct<T: DeserializeOwned>(row: Row<'_>) -> Result<T> {
    Ok(T::deserialize(MapDeserializer::new(row.into_iter()))?)
}

/// The value of a row's first column.
pub fn into_value<T: DeserializeOwned>(row: Row<'_>) -> Result<T> {
    let first = row.into_iter().next();
    let (_, cell) = first.ok_or_else(|| Error::custom("it has no column"))?;
    Ok(T::deserialize(cell)?)
}

pub trait Number: Into<Cell<'static>> {}

impl Number for i64 {}

macro_rules! from_ids {
    ($($id:ty),*) => {$(
        impl From<$id> for Cell<'_> {
            fn from(id: $id) -> Self {
                Self::Integer(id.0)
            }
        }

        impl Number for $id {}
    )*};
}

from_ids!(
    UserId, ServerId, ChannelId, RoleId, RequestId, GameId, Pseudonym
);

impl From<Venue> for Cell<'_> {
    fn from(venue: Venue) -> Self {
        Self::Integer(venue.into())
    }
}

impl From<i64> for Cell<'_> {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Cell<'_> {
    fn from(flag: bool) -> Self {
        Self::Integer(flag.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

/// Only a number may be missing. PostgreSQL keeps the types of a statement's first values, and takes null for a number.
impl<T: Number> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Cell::Null, Into::into)
    }
}

impl<'de> Deserializer<'de> for Cell<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Null => visitor.visit_unit(),
            Self::Integer(number) => visitor.visit_i64(number),
            Self::Text(text) => visitor.visit_str(&text),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Null => visitor.visit_none(),
            value => visitor.visit_some(value),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Cell<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
