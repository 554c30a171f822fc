//! The arguments of facts.

use std::{cmp::Ordering, fmt};

use smol_str::SmolStr;

use super::text::is_name;
use crate::syntax::printable;

/// The longest text in a fact, in bytes.
const TEXT_LIMIT: usize = 4096;

/// An argument of a [`Fact`](crate::Fact): a number, or a text of up to 4,096 bytes.
///
/// Numbers are equal when their values are, so `2` is `2.0`, and whole numbers are exact over the range of `i64`. An `f32`
/// becomes the decimal that it prints as, so `0.3_f32` equals a rule's `0.3`. NaN and infinities are refused where they
/// are used. A `bool` becomes the text `true` or `false`. Numbers sort before texts.
#[derive(Clone)]
pub struct FactValue(Form);

#[derive(Clone)]
enum Form {
    Whole(i64),
    /// Never a number that `Whole` can hold.
    Real(f64),
    Text(SmolStr),
}

impl FactValue {
    /// The text, if it is one.
    pub fn as_str(&self) -> Option<&str> {
        if let Form::Text(text) = &self.0 { Some(text) } else { None }
    }

    /// The number, if it is a whole one.
    pub fn as_i64(&self) -> Option<i64> {
        if let Form::Whole(number) = self.0 { Some(number) } else { None }
    }

    /// The number, if it is one.
    pub fn as_f64(&self) -> Option<f64> {
        match self.0 {
            Form::Whole(number) => Some(number as f64),
            Form::Real(number) => Some(number),
            Form::Text(_) => None,
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        match &self.0 {
            Form::Real(number) if !number.is_finite() => {
                Err(format!("{number} is not a finite number"))
            }
            Form::Text(text) if text.len() > TEXT_LIMIT => {
                Err(format!("a text is over {TEXT_LIMIT} bytes long"))
            }
            _ => Ok(()),
        }
    }
}

impl Ord for FactValue {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Form::Whole(a), Form::Whole(b)) => a.cmp(b),
            (Form::Text(a), Form::Text(b)) => a.cmp(b),
            (Form::Text(_), _) => Ordering::Greater,
            (_, Form::Text(_)) => Ordering::Less,
            (Form::Real(a), Form::Real(b)) => a.total_cmp(b),
            // They tie only when the largest whole numbers round up to 2^63.
            (Form::Whole(a), Form::Real(b)) => (*a as f64).total_cmp(b).then(Ordering::Less),
            (Form::Real(a), Form::Whole(b)) => a.total_cmp(&(*b as f64)).then(Ordering::Greater),
        }
    }
}

impl PartialOrd for FactValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for FactValue {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for FactValue {}

macro_rules! from_whole {
    ($($whole:ty),*) => {$(
        impl From<$whole> for FactValue {
            fn from(number: $whole) -> Self {
                i64::try_from(number).map_or_else(|_| Self::from(number as f64), |number| Self(Form::Whole(number)))
            }
        }
    )*};
}

from_whole!(i8, i16, i32, i64, u8, u16, u32, usize);

impl From<f64> for FactValue {
    fn from(number: f64) -> Self {
        let whole = number.fract() == 0.0 && (i64::MIN as f64..i64::MAX as f64).contains(&number);
        Self(if whole { Form::Whole(number as i64) } else { Form::Real(number) })
    }
}

impl From<f32> for FactValue {
    fn from(number: f32) -> Self {
        Self::from(smol_str::format_smolstr!("{number:e}").parse().unwrap_or(f64::NAN))
    }
}

impl From<bool> for FactValue {
    fn from(truth: bool) -> Self {
        Self::from(if truth { "true" } else { "false" })
    }
}

impl From<&str> for FactValue {
    fn from(text: &str) -> Self {
        Self(Form::Text(text.into()))
    }
}

impl From<String> for FactValue {
    fn from(text: String) -> Self {
        Self::from(text.as_str())
    }
}

impl From<&FactValue> for FactValue {
    fn from(value: &FactValue) -> Self {
        value.clone()
    }
}

/// As a rule would write it: a text is quoted unless it is a plain name.
impl fmt::Display for FactValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Form::Whole(number) => write!(f, "{number}"),
            Form::Real(number) => write!(f, "{number:?}"),
            Form::Text(text) if is_name(text) => f.write_str(text),
            Form::Text(text) => {
                write!(f, "\"{}\"", printable(&text.replace('\\', "\\\\").replace('"', "\\\"")))
            }
        }
    }
}

impl fmt::Debug for FactValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
