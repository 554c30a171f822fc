//! Decodes a sound file and prints what it holds, before any downmix.
//!
//! `cargo run -p osdl-sound --features mp3,tracker,midi --example probe -- FILE`

use std::process::ExitCode;

use osdl_sound::Clip;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("Usage: probe FILE");
        return ExitCode::from(2);
    };
    match Clip::load(path) {
        Ok(clip) => {
            let (rate, channels, frames) = (clip.rate(), clip.channels(), clip.frames());
            let samples = (0..channels).flat_map(|channel| clip.channel(channel));
            let energy = samples.fold(0.0, |sum, &sample| sum + f64::from(sample).powi(2));
            let rms = (energy / (frames * channels as u64).max(1) as f64).sqrt();
            println!("rate={rate} channels={channels} frames={frames} rms={rms:.5}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
