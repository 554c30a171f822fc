//! The browser's local storage, which holds bytes under keys for the page's site.
//!
//! Each call fails if the browser refuses the site any storage. A write that does not fit fails
//! too, and leaves the old bytes.

use std::io;

use wasm_bindgen::prelude::*;

use super::refused;

#[wasm_bindgen(module = "/src/web/storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn set(key: &str, text: Option<String>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn list() -> Result<Vec<String>, JsValue>;
}

/// What `key` holds.
pub fn read(key: &str) -> io::Result<Option<Vec<u8>>> {
    let bytes = |text: String| text.chars().map(u8::try_from).collect::<Result<_, _>>();
    let read = get(key).map_err(refused)?.map(bytes).transpose();
    read.map_err(|_| io::Error::other("another program wrote it"))
}

/// Replaces what `key` holds, with a character for each byte.
pub fn write(key: &str, bytes: &[u8]) -> io::Result<()> {
    set(key, Some(bytes.iter().copied().map(char::from).collect())).map_err(refused)
}

/// Removes `key`, if it is there.
pub fn remove(key: &str) -> io::Result<()> {
    set(key, None).map_err(refused)
}

/// Every key, those of the site's other programs too.
pub fn keys() -> io::Result<Vec<String>> {
    list().map_err(refused)
}
