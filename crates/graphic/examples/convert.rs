//! Converts a PNG, JPEG, BMP, GIF, TGA or SVG picture to PNG, JPEG or BMP.
//!
//! `cargo run -p osdl-graphic --example convert -- IN OUT.png`

use std::{env, process::ExitCode};

use osdl_graphic::Surface;

const USAGE: &str = "\
Usage: convert IN OUT

  IN    A PNG, JPEG, BMP, GIF, TGA or SVG picture, whatever its name
  OUT   The file to write: its name ends in .png, .jpg or .bmp";

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).collect();
    if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let [input, output] = &args[..] else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    match Surface::load(input).and_then(|picture| picture.save(output)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("convert: {error}");
            ExitCode::FAILURE
        }
    }
}
