//! Writes terms.

use super::*;

/// After `tuple` or `map`, write as many terms or pairs as it was told.
pub(crate) struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        bytes.push(VERSION);
        Self(bytes)
    }

    /// Being `'static`, the name cannot come from a user: Erlang never frees an atom.
    pub fn atom(&mut self, name: &'static str) -> &mut Self {
        self.tagged(SMALL_ATOM_UTF8, &[name.len() as u8]).0.extend(name.as_bytes());
        self
    }

    pub fn binary(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.tagged(BINARY, &(bytes.as_ref().len() as u32).to_be_bytes()).0.extend(bytes.as_ref());
        self
    }

    pub fn integer(&mut self, number: impl Into<i64>) -> &mut Self {
        let number = number.into();
        if let Ok(small) = i32::try_from(number) {
            return self.tagged(INTEGER, &small.to_be_bytes());
        }
        let digits = number.unsigned_abs().to_le_bytes();
        self.tagged(SMALL_BIG, &[8, u8::from(number < 0)]).0.extend(digits);
        self
    }

    pub fn float(&mut self, number: impl Into<f64>) -> &mut Self {
        self.tagged(NEW_FLOAT, &number.into().to_be_bytes())
    }

    pub fn tuple(&mut self, size: u8) -> &mut Self {
        self.tagged(SMALL_TUPLE, &[size])
    }

    pub fn map(&mut self, pairs: usize) -> &mut Self {
        self.tagged(MAP, &(pairs as u32).to_be_bytes())
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) -> &mut Self {
        if !items.is_empty() {
            self.tagged(LIST, &(items.len() as u32).to_be_bytes());
            items.iter().for_each(|item| write(self, item));
        }
        self.tagged(NIL, &[])
    }

    #[inline]
    fn tagged(&mut self, tag: u8, bytes: &[u8]) -> &mut Self {
        self.0.push(tag);
        self.0.extend_from_slice(bytes);
        self
    }
}
