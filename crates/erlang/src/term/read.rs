//! Reads the start of one term at a time.

use serde::de::Error as _;

use super::*;
use crate::error::{Error, Result, at_most};

/// The most terms in a request. It bounds the memory, as one byte may stand for a larger value.
const TERM_LIMIT: usize = 1_000_000;

pub(super) struct Reader<'a> {
    pub rest: &'a [u8],
    terms: usize,
}

/// A whole term, or how many terms follow inside it.
pub(super) enum Head<'a> {
    Integer(i128),
    Float(f64),
    Atom(&'a [u8]),
    Binary(&'a [u8]),
    /// A list of integers from 0 to 255.
    Bytes(&'a [u8]),
    Tuple(usize),
    List(usize),
    Map(usize),
}

impl<'a> Reader<'a> {
    pub fn new(message: &'a [u8]) -> Result<Self> {
        match message {
            [VERSION, rest @ ..] => Ok(Self { rest, terms: 0 }),
            _ => Err(Error::custom("this is neither an Erlang term nor a snapshot")),
        }
    }

    pub fn head(&mut self) -> Result<Head<'a>> {
        self.count(1)?;
        let [tag] = self.array()?;
        Ok(match tag {
            SMALL_INTEGER => Head::Integer(u8::from_be_bytes(self.array()?).into()),
            INTEGER => Head::Integer(i32::from_be_bytes(self.array()?).into()),
            SMALL_BIG => Head::Integer(self.big()?),
            NEW_FLOAT => match f64::from_be_bytes(self.array()?) {
                number if number.is_finite() => Head::Float(number),
                _ => return Err(Error::custom("a float is not finite")),
            },
            SMALL_ATOM | SMALL_ATOM_UTF8 => Head::Atom(self.counted::<1>()?),
            ATOM | ATOM_UTF8 => Head::Atom(self.counted::<2>()?),
            BINARY => Head::Binary(self.counted::<4>()?),
            NIL => Head::Bytes(&[]),
            STRING => {
                let bytes = self.counted::<2>()?;
                self.count(bytes.len())?;
                Head::Bytes(bytes)
            }
            SMALL_TUPLE => Head::Tuple(self.length::<1>()?),
            LIST => Head::List(self.length::<4>()?),
            MAP => Head::Map(self.length::<4>()?),
            COMPRESSED => return Err(Error::custom("a request may not be compressed")),
            _ => return Err(Error::custom(format_args!("no request holds a term with tag {tag}"))),
        })
    }

    pub fn end_of_list(&mut self) -> Result {
        if self.array()? == [NIL] { Ok(()) } else { Err(Error::custom("a list is improper")) }
    }

    fn count(&mut self, terms: usize) -> Result {
        self.terms += terms;
        at_most(TERM_LIMIT, "terms or more in a request", self.terms)
    }

    fn big(&mut self) -> Result<i128> {
        let [length, sign] = self.array()?;
        if length > 8 {
            return Err(Error::custom("an integer has over 64 bits"));
        }
        let digits = self.take(length.into())?.iter().rev();
        let size = digits.fold(0, |size, &digit| size << 8 | i128::from(digit));
        Ok(if sign == 0 { size } else { -size })
    }

    /// Bytes that follow their length, itself of `N` bytes.
    fn counted<const N: usize>(&mut self) -> Result<&'a [u8]> {
        let length = self.length::<N>()?;
        self.take(length)
    }

    fn length<const N: usize>(&mut self) -> Result<usize> {
        Ok(self.take(N)?.iter().fold(0, |length, &byte| length << 8 | usize::from(byte)))
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..length).ok_or_else(|| Error::custom("the request is cut short"))
    }
}

impl Head<'_> {
    /// The error of finding this in place of what is `wanted`.
    pub fn is_not(&self, wanted: &str) -> Error {
        let found = match self {
            Self::Integer(_) => "an integer",
            Self::Float(_) => "a float",
            Self::Atom(_) => "an atom",
            Self::Binary(_) => "a binary",
            Self::Bytes(_) | Self::List(_) => "a list",
            Self::Tuple(_) => "a tuple",
            Self::Map(_) => "a map",
        };
        Error::custom(format_args!("expected {wanted}, not {found}"))
    }
}
