//! `osdl-bindgen PROGRAM FOLDER` is `wasm-bindgen --target web --remove-name-section`.
//!
//! That command must have the very version of the library, and is much slower to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else { bail!("usage: osdl-bindgen PROGRAM FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.omit_default_module_path(false);
    bindgen.remove_name_section(true).generate(folder)
}
