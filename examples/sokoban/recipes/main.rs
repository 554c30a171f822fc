//! Makes Sokoban's sounds in the assets folder that it is given. `cargo xtask assets` runs it.

mod effects;
mod music;
#[path = "../../music_file.rs"]
mod music_file;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = std::env::args_os().nth(1).ok_or("run `cargo xtask assets`")?;
    let folder = PathBuf::from(assets).join("sound");
    for (name, clip) in effects::all()? {
        clip.save_wav(folder.join(format!("{name}.wav")))?;
    }
    music_file::save_loop(&music::garden()?, music::TURN, 4, &folder.join("music.ogg"))
}
