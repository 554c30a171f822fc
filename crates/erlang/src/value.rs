//! The values that Erlang may give as either a number or a binary.

use std::fmt;

use osdl_behaviour::FactValue;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The most bytes in an id, which is sent again with each move.
const ID_LIMIT: usize = 255;

/// An argument of a fact.
#[derive(Debug)]
pub(crate) struct Value(pub FactValue);

/// What the server calls a creature or a player.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Id {
    Number(i64),
    Text(Box<str>),
}

/// An [`Id`] as a request spells it, with no tag.
#[derive(Debug)]
pub(crate) struct Named(pub Id);

impl From<&Id> for FactValue {
    fn from(id: &Id) -> Self {
        match id {
            Id::Number(number) => (*number).into(),
            Id::Text(text) => (**text).into(),
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        FactValue::from(self).fmt(f)
    }
}

impl<'de> Deserialize<'de> for Named {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Value(value) = Value::deserialize(from)?;
        let text = value.as_str().filter(|text| text.len() <= ID_LIMIT);
        let id = value.as_i64().map(Id::Number).or_else(|| Some(Id::Text(text?.into())));
        id.map(Self).ok_or_else(|| {
            Error::custom(format_args!(
                "an id is an integer, or a binary of up to {ID_LIMIT} bytes"
            ))
        })
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(NumberOrText).map(Self)
    }
}

struct NumberOrText;

impl Visitor<'_> for NumberOrText {
    type Value = FactValue;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number or a binary")
    }

    fn visit_i64<E>(self, number: i64) -> Result<FactValue, E> {
        Ok(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<FactValue, E> {
        self.visit_i64(number.try_into().map_err(|_| E::custom("an integer is 2^63 or more"))?)
    }

    fn visit_f64<E>(self, number: f64) -> Result<FactValue, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<FactValue, E> {
        Ok(text.into())
    }
}
