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
        let path = folder.join(effects::file(name, &clip));
        match effects::is_long(&clip) {
            true => music_file::save_ogg(&clip, 8, &[effects::stamp(&clip)], &path)?,
            false => clip.save_wav(path)?,
        }
    }
    music_file::save_loop(&music::garden()?, music::TURN, 5, &folder.join("music.ogg"))
}
