//! The SDL2 back end.

mod context;
mod device;
mod pads;
mod retaps;
mod translate;
mod typing;
mod virtual_pad;
mod window;
#[allow(unsafe_code)]
mod x_errors;

pub use device::{Device, Texture};
pub use virtual_pad::VirtualPad;
pub use window::Window;

use crate::Error;

fn refused<E: ToString>(action: &'static str) -> impl FnOnce(E) -> Error {
    move |cause| Error::Refused { action, cause: cause.to_string() }
}
