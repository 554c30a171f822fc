//! A page's own xz decoder. Browsers offer scripts only gzip, whose files are a third larger.

use wasm_bindgen::prelude::wasm_bindgen;

/// Throws if `packed` is not a whole xz file.
#[wasm_bindgen]
pub fn unxz(mut packed: &[u8]) -> Result<Vec<u8>, String> {
    let mut plain = Vec::new();
    lzma_rs::xz_decompress(&mut packed, &mut plain)
        .map_err(|error| format!("The download is damaged ({error}). Load the page again."))?;
    Ok(plain)
}

fn main() {}
