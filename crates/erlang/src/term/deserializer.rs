//! Terms for serde: a struct is a map with atoms for keys, an enum is an atom or a tagged tuple,
//! and a string is a binary in UTF-8.

use serde::de::value::{BytesDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, Error as _, Expected, Visitor};

use super::read::{Head, Reader};
use crate::error::{Error, Result};

pub(crate) fn from_bytes<'a, T: Deserialize<'a>>(message: &'a [u8]) -> Result<T> {
    let mut reader = Reader::new(message)?;
    let value = T::deserialize(&mut reader)?;
    if reader.rest.is_empty() { Ok(value) } else { Err(Error::custom("bytes follow the request")) }
}

impl<'a> de::Deserializer<'a> for &mut Reader<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.head()? {
            Head::Integer(number) => match (u64::try_from(number), i64::try_from(number)) {
                (Ok(number), _) => visitor.visit_u64(number),
                (_, Ok(number)) => visitor.visit_i64(number),
                _ => visitor.visit_i128(number),
            },
            Head::Float(number) => visitor.visit_f64(number),
            Head::Binary(bytes) => visitor.visit_borrowed_str(text(bytes)?),
            other => Err(other.is_not(&(&visitor as &dyn Expected).to_string())),
        }
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.head()? {
            Head::Binary(bytes) => visitor.visit_borrowed_str(text(bytes)?),
            other => Err(other.is_not("a binary")),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.head()? {
            Head::Bytes(bytes) => visitor.visit_seq(SeqDeserializer::new(bytes.iter().copied())),
            Head::List(length) => {
                let items = visitor.visit_seq(Inside::new(self, length))?;
                self.end_of_list().map(|()| items)
            }
            other => Err(other.is_not("a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, size: usize, visitor: V) -> Result<V::Value> {
        match self.head()? {
            Head::Tuple(found) => {
                Inside::new(self, found).exactly(size).and_then(|items| visitor.visit_seq(items))
            }
            other => Err(other.is_not(&format!("a tuple of {size}"))),
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.head()? {
            Head::Map(pairs) => visitor.visit_map(Inside::new(self, pairs)),
            other => Err(other.is_not("a map")),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        let (name, left) = match self.head()? {
            Head::Atom(name) => (name, 0),
            Head::Tuple(size @ 1..) => (atom(self)?, size - 1),
            other => return Err(other.is_not("an atom, or a tuple that starts with one")),
        };
        visitor.visit_enum(Inside { reader: self, left, name })
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map identifier ignored_any
    }
}

fn text(bytes: &[u8]) -> Result<&str> {
    str::from_utf8(bytes).map_err(|_| Error::custom("a binary is not UTF-8: add /utf8 to it"))
}

fn atom<'a>(reader: &mut Reader<'a>) -> Result<&'a [u8]> {
    match reader.head()? {
        Head::Atom(name) => Ok(name),
        other => Err(other.is_not("an atom")),
    }
}

/// The terms in a tuple or a list, or the pairs in a map.
struct Inside<'r, 'a> {
    reader: &'r mut Reader<'a>,
    left: usize,
    /// A tuple's tag, or the key last read.
    name: &'a [u8],
}

impl<'r, 'a> Inside<'r, 'a> {
    fn new(reader: &'r mut Reader<'a>, left: usize) -> Self {
        Self { reader, left, name: &[] }
    }

    fn exactly(self, size: usize) -> Result<Self> {
        if self.left == size {
            return Ok(self);
        }
        Err(Error::custom(format_args!("expected {size} values in a tuple, not {}", self.left)))
    }

    fn next<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        read(self).map(Some)
    }
}

impl<'a> de::SeqAccess<'a> for Inside<'_, 'a> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.next(|inside| seed.deserialize(&mut *inside.reader))
    }
}

impl<'a> de::MapAccess<'a> for Inside<'_, 'a> {
    type Error = Error;

    fn next_key_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.next(|inside| {
            inside.name = atom(inside.reader)?;
            seed.deserialize(BytesDeserializer::new(inside.name))
        })
    }

    fn next_value_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(&mut *self.reader).map_err(|error| error.within(self.name.escape_ascii()))
    }
}

impl<'a> de::EnumAccess<'a> for Inside<'_, 'a> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<(T::Value, Self)> {
        Ok((seed.deserialize(BytesDeserializer::<Error>::new(self.name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Inside<'_, 'a> {
    type Error = Error;

    fn unit_variant(self) -> Result {
        self.exactly(0).map(drop)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.exactly(1)?.reader)
    }

    fn tuple_variant<V: Visitor<'a>>(self, size: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.exactly(size)?)
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: &[&str], visitor: V) -> Result<V::Value> {
        self.tuple_variant(fields.len(), visitor)
    }
}
