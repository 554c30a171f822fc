//! A village, heard from its gate: a smith's hammer at middle distance, a far waterfall, a guard
//! who speaks close on the right, and a plucked sonata behind it all. No file is read.
//!
//! `cargo run -p osdl-sound --example village [-- --out FILE.wav]`

mod scene;
mod sounds;

use std::{path::Path, process::ExitCode};

use osdl_sound::{Mixer, Result};
use scene::{LENGTH, Source};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let played = match &arguments[..] {
        #[cfg(feature = "device")]
        [] => play(),
        [flag, path] if flag == "--out" => save(path.as_ref()),
        _ => {
            eprintln!("Usage: village [--out FILE.wav]");
            return ExitCode::from(2);
        }
    };
    played
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(feature = "device")]
fn play() -> Result<()> {
    let mixer = Mixer::open();
    let end = scene::stage(&mixer, &Source::ALL)? + LENGTH;
    while mixer.now() < end {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    Ok(())
}

fn save(path: &Path) -> Result<()> {
    let (mixer, mut renderer) = Mixer::builder().offline();
    let start = scene::stage(&mixer, &Source::ALL)?;
    renderer.record(start + LENGTH)?.save_wav(path)
}
