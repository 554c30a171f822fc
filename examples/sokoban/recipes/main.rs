//! Makes Sokoban's sounds in the assets folder that it is given. `cargo xtask assets` runs it.

mod effects;
mod music;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

use osdl::sound::Clip;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = std::env::args_os().nth(1).ok_or("run `cargo xtask assets`")?;
    let folder = PathBuf::from(assets).join("sound");
    for (name, clip) in effects::all()? {
        clip.save_wav(folder.join(format!("{name}.wav")))?;
    }
    let scratch = tempfile::tempdir()?;
    let (uncoded, coded) = (scratch.path().join("music.wav"), folder.join("music.ogg"));
    music::garden()?.save_wav(&uncoded)?;
    encode(&uncoded, &coded, 0..1)?;
    encode(&uncoded, &coded, smoothest_loop(&Clip::load(&coded)?))
}

/// With a fixed serial number, the same encoder gives the same bytes.
fn encode(from: &Path, to: &Path, repeat: std::ops::Range<usize>) -> Result<(), Box<dyn Error>> {
    let mut oggenc = Command::new("oggenc");
    oggenc.args(["--quiet", "--quality=4", "--serial=1", "--output"]).args([to, from]);
    oggenc.arg(format!("--comment=LOOPSTART={}", repeat.start));
    oggenc.arg(format!("--comment=LOOPLENGTH={}", repeat.len()));
    if oggenc.status()?.success() { Ok(()) } else { Err("oggenc failed".into()) }
}

/// Coding leaves each turn slightly different. Finds where, in the last second, they differ least.
fn smoothest_loop(music: &Clip) -> std::ops::Range<usize> {
    let second = music.rate() as usize;
    let turn = music::TURN.as_millis() as usize * second / 1000;
    let mismatch = |start: &usize| -> f32 {
        let at = |side, frame: usize| {
            (music.channel(side)[frame] - music.channel(side)[frame + turn]).abs()
        };
        (start - 4..start + 4).map(|frame| at(0, frame) + at(1, frame)).sum()
    };
    let last = music.frames() as usize - turn - 4;
    let start =
        (last - second..last).min_by(|a, b| mismatch(a).total_cmp(&mismatch(b))).unwrap_or(last);
    start..start + turn
}
