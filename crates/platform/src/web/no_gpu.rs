//! The GPU's types, of which a page has no value: code that may use a GPU builds unchanged.
#![allow(missing_docs, reason = "they mirror the SDL back end's, and cannot be called")]

use std::convert::Infallible;

use crate::{Blending, Block, Error, Sampling, Vertex};

#[derive(Debug)]
pub struct Device(Infallible);

#[derive(Debug)]
pub struct Texture(Infallible);

pub(super) fn absence() -> Error {
    Error::NoGpu("in a browser, the CPU draws".into())
}

macro_rules! unreachable_methods {
    ($(fn $name:ident($this:ident: $receiver:ty $(, $argument:ty)*) -> $result:ty;)*) => {$(
        pub fn $name($this: $receiver $(, _: $argument)*) -> $result {
            match $this.0 {}
        }
    )*};
}

impl Device {
    pub fn unseen() -> Result<Self, Error> {
        Err(absence())
    }

    unreachable_methods! {
        fn name(self: &Self) -> &str;
        fn is_hardware(self: &Self) -> bool;
        fn max_side(self: &Self) -> u32;
        fn window_size(self: &Self) -> (u32, u32);
        fn take_loss(self: &mut Self) -> bool;
        fn set_vsync(self: &mut Self, bool) -> Result<(), Error>;
        fn texture(self: &Self, u32, u32) -> Result<Texture, Error>;
        fn target(self: &Self, u32, u32) -> Result<Texture, Error>;
        fn aim_at(self: &mut Self, Option<&Texture>) -> Result<(), Error>;
        fn clear(self: &mut Self, u32) -> Result<(), Error>;
        fn draw(self: &mut Self, Option<(&Texture, Sampling)>, Blending, &[Vertex], &[u32]) -> Result<(), Error>;
        fn read(self: &mut Self, Block, &mut [u32], usize) -> Result<(), Error>;
        fn present(self: &mut Self) -> ();
    }
}

impl Texture {
    unreachable_methods! {
        fn size(self: &Self) -> (u32, u32);
        fn write(self: &Self, Block, &[u32], usize) -> Result<(), Error>;
    }
}
