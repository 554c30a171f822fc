//! A value made of scalars, options, lists and maps alone.
//!
//! RON's own structs and enums do not describe themselves, which serde's `tag`, `untagged` and
//! `flatten` need, and their names must be identifiers.

use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_content::{Data, Number, Value};

use super::tree::Tree;

pub(super) fn simplify(tree: Tree) -> Tree {
    match tree {
        // It is read as an `f64` first, and rounding twice may miss.
        Value::Number(Number::F32(x)) if x.to_string().parse().map(|x: f64| x as f32) != Ok(x) => {
            f64::from(x).into()
        }
        Value::Option(it) => Value::Option(it.map(|it| Box::new(simplify(*it)))),
        Value::Seq(items) | Value::Tuple(items) => {
            Value::Seq(items.into_iter().map(simplify).collect())
        }
        Value::Map(entries) => {
            Value::Map(entries.into_iter().map(|(k, v)| (simplify(k), simplify(v))).collect())
        }
        Value::Struct(it) => simplify_data(it.data),
        Value::Enum(it) if it.data == Data::Unit => Value::String(it.variant),
        Value::Enum(it) => Value::Map(vec![(Value::String(it.variant), simplify_data(it.data))]),
        scalar => scalar,
    }
}

fn simplify_data(data: Data<'static>) -> Tree {
    simplify(match data {
        Data::Unit => Value::Unit,
        Data::NewType { value } => value,
        Data::Tuple { values } => Value::Seq(values),
        Data::Struct { fields } => {
            Value::Map(fields.into_iter().map(|(k, v)| (Value::String(k), v)).collect())
        }
    })
}

/// Reads what [`simplify`] gives. Unlike the tree's own reader, it leaves nothing unread.
pub(super) struct Plain(pub(super) Tree);

fn map<'de>(
    entries: Vec<(Tree, Tree)>,
) -> MapDeserializer<'de, impl Iterator<Item = (Plain, Plain)>, Error> {
    MapDeserializer::new(entries.into_iter().map(|(key, value)| (Plain(key), Plain(value))))
}

impl<'de> Deserializer<'de> for Plain {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Option(Some(it)) => visitor.visit_some(Self(*it)),
            Value::Seq(items) => {
                SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
            }
            Value::Map(entries) => map(entries).deserialize_any(visitor),
            scalar => scalar.into_deserializer().deserialize_any(visitor).map_err(Error::custom),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(variant) => visitor.visit_enum(variant.into_deserializer()),
            Value::Map(entry) if entry.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(map(entry)))
            }
            other => Self(other).deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("this version has no such field, and the next save would lose it"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

impl IntoDeserializer<'_> for Plain {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
