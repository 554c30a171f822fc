//! Samples on their way to the browser's speakers.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/speakers.js")]
extern "C" {
    /// Plays a stream of samples. They are dropped until the player's first key, click or touch,
    /// which browsers wait for.
    #[derive(Debug)]
    pub type Speakers;
    /// For `rate` frames a second.
    #[wasm_bindgen(constructor)]
    pub fn new(rate: u32) -> Speakers;
    /// Adds frames, left then right, after the last ones.
    #[wasm_bindgen(method)]
    pub fn push(this: &Speakers, samples: &[f32]);
}
