//! Makes the dungeon's sounds in the assets folder that it is given. `cargo xtask assets` runs it.

mod bench;
mod loops;
#[path = "../../music_file.rs"]
mod music_file;
mod things;
mod voices;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = std::env::args_os().nth(1).ok_or("run `cargo xtask assets`")?;
    let folder = PathBuf::from(assets).join("sound");
    for (name, clip) in things::all()?.into_iter().chain(voices::all()?) {
        clip.save_wav(folder.join(format!("{name}.wav")))?;
    }
    for (name, turn, clip) in loops::all()? {
        music_file::save_loop(&clip, turn, 2, &folder.join(format!("{name}.ogg")))?;
    }
    Ok(())
}
