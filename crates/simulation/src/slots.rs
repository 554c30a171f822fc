//! Storage that names its values by generational ids.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Key(pub u32, pub u32);

pub(crate) trait Id: Copy {
    /// What it names, for messages.
    const NOUN: &'static str;
    fn from_key(key: Key) -> Self;
    fn key(self) -> Key;

    #[inline]
    fn slot(self) -> u32 {
        self.key().0
    }
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        ///
        /// It is refused once that is removed. It only has a meaning for the simulation that gave
        /// it, and for its clones and restored copies.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name($crate::slots::Key);

        impl $name {
            /// A small number, to index a game's own arrays. It is given again after a removal.
            #[inline]
            pub fn index(self) -> usize {
                self.0.0 as usize
            }
        }

        impl $crate::slots::Id for $name {
            const NOUN: &'static str = $noun;

            #[inline]
            fn from_key(key: $crate::slots::Key) -> Self {
                Self(key)
            }
            #[inline]
            fn key(self) -> $crate::slots::Key {
                self.0
            }
        }
    };
}
pub(crate) use id;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slots<I, T> {
    /// Each with its generation.
    slots: Vec<(u32, Option<T>)>,
    free: Vec<u32>,
    #[serde(skip)]
    id: PhantomData<I>,
}

impl<I, T> Default for Slots<I, T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T> Slots<I, T> {
    pub fn insert(&mut self, value: T) -> I {
        let slot = self.free.pop().unwrap_or_else(|| {
            push_snugly(&mut self.slots, (0, None));
            self.slots.len() as u32 - 1
        });
        let (generation, place) = &mut self.slots[slot as usize];
        *place = Some(value);
        I::from_key(Key(slot, *generation))
    }

    pub fn remove(&mut self, id: I) -> Result<T, crate::Error> {
        self.find(id)?;
        let (generation, place) = &mut self.slots[id.slot() as usize];
        *generation = generation.wrapping_add(1);
        self.free.push(id.slot());
        place.take().ok_or(crate::Error::Unknown(I::NOUN))
    }

    #[inline]
    pub fn get(&self, id: I) -> Option<&T> {
        let (generation, value) = self.slots.get(id.slot() as usize)?;
        value.as_ref().filter(|_| *generation == id.key().1)
    }

    #[inline]
    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        let (generation, value) = self.slots.get_mut(id.slot() as usize)?;
        value.as_mut().filter(|_| *generation == id.key().1)
    }

    #[inline]
    pub fn find(&self, id: I) -> Result<&T, crate::Error> {
        self.get(id).ok_or(crate::Error::Unknown(I::NOUN))
    }

    #[inline]
    pub fn find_mut(&mut self, id: I) -> Result<&mut T, crate::Error> {
        self.get_mut(id).ok_or(crate::Error::Unknown(I::NOUN))
    }

    #[inline]
    pub fn at(&self, slot: u32) -> Option<(I, &T)> {
        let (generation, value) = self.slots.get(slot as usize)?;
        Some((I::from_key(Key(slot, *generation)), value.as_ref()?))
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.slots.iter().enumerate().filter_map(|(slot, (generation, value))| {
            Some((I::from_key(Key(slot as u32, *generation)), value.as_ref()?))
        })
    }

    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (I, &mut T)> {
        self.slots.iter_mut().enumerate().filter_map(|(slot, (generation, value))| {
            Some((I::from_key(Key(slot as u32, *generation)), value.as_mut()?))
        })
    }

    #[cfg(feature = "rigid")]
    pub fn retain(&mut self, is_kept: impl Fn(&T) -> bool) {
        let gone: Vec<I> =
            self.iter().filter(|(_, value)| !is_kept(value)).map(|(id, _)| id).collect();
        gone.into_iter().for_each(|id| drop(self.remove(id)));
    }

    /// One more than the highest slot.
    pub fn span(&self) -> usize {
        self.slots.len()
    }

    /// Whether the free slots are exactly the empty ones, as a stored copy must have it.
    pub fn is_sound(&self) -> bool {
        let mut free = self.free.clone();
        free.sort_unstable();
        (0..self.span() as u32).filter(|&slot| self.at(slot).is_none()).eq(free)
    }
}

/// Grows by a sixteenth, not by doubling, so that memory follows the size of the world.
#[inline]
pub(crate) fn reserve_snugly<T>(values: &mut Vec<T>, total: usize) {
    if total > values.capacity() {
        values.reserve_exact(total + total / 16 + 8 - values.len());
    }
}

#[inline]
pub(crate) fn push_snugly<T>(values: &mut Vec<T>, value: T) {
    reserve_snugly(values, values.len() + 1);
    values.push(value);
}

pub(crate) fn resize_snugly<T: Clone>(values: &mut Vec<T>, len: usize, value: T) {
    reserve_snugly(values, len);
    values.resize(len, value);
}
