//! The browser's back end. Each module calls the script of the same name, which wasm-bindgen ships
//! beside the program.

mod no_gpu;
pub mod page;
pub mod speakers;
pub mod storage;
mod window;

use std::io;

pub use no_gpu::{Device, Texture};
use wasm_bindgen::JsValue;
pub use window::Window;

/// The scripts throw plain strings.
fn refused(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}
