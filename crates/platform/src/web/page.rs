//! What a process has and a page lacks: arguments, files, a terminal and a loop of its own.

use std::io;

use wasm_bindgen::prelude::*;

use super::refused;

#[wasm_bindgen(module = "/src/web/page.js")]
extern "C" {
    /// The end of the page's address as flags: `#seed=3&stats` is `--seed=3` and `--stats`.
    pub fn flags() -> Vec<String>;
    /// 64 bits that differ on each visit.
    pub fn entropy() -> u64;
    /// Writes a line in the console.
    pub fn say(text: &str);
    /// Covers the game with `text`, and writes it in the console as an error.
    pub fn alert(text: &str);
    /// Adds a link to the last [`alert`], which downloads `bytes` as the file `name`.
    pub fn attach(name: &str, bytes: &[u8]);
    /// Shows that the game is over, with a button that starts it again.
    #[wasm_bindgen(js_name = offerRestart)]
    pub fn offer_restart();

    #[wasm_bindgen(catch, js_name = read)]
    fn read_or_throw(path: &str, limit: usize) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = droppedFileKeeper)]
    pub(super) fn dropped_file_keeper() -> JsValue;
    #[wasm_bindgen(js_name = eachFrame)]
    fn each_frame_call(frame: JsValue);
}

/// Up to `limit` bytes of a file that was dropped on the game, or else of one on the page's own site.
pub fn read(path: &str, limit: usize) -> io::Result<Vec<u8>> {
    read_or_throw(path, limit).map_err(refused)
}

/// Calls `frame` before each of the browser's frames, until it returns false. It gets the seconds
/// since the first, or `None` for a last call as the player leaves. A hidden page has no frames.
pub fn each_frame(frame: impl FnMut(Option<f64>) -> bool + 'static) {
    each_frame_call(Closure::<dyn FnMut(Option<f64>) -> bool>::new(frame).into_js_value());
}

/// Ends the program at once, after an [`alert`] that says why.
pub fn abandon(text: &str) -> ! {
    alert(text);
    wasm_bindgen::throw_str(text)
}
