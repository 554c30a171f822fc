//! Makes Synapse's sounds in the assets folder that it is given. `cargo xtask assets` runs it.

mod effects;
mod instruments;
mod music;
#[path = "../../music_file.rs"]
mod music_file;
mod nature;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = std::env::args_os().nth(1).ok_or("run `cargo xtask assets`")?;
    let folder = PathBuf::from(assets).join("sound");
    for (name, clip) in [effects::valley()?, effects::menus()?, nature::birds()?].concat() {
        clip.save_wav(folder.join(format!("{name}.wav")))?;
    }
    for (name, quality, (clip, turn)) in [
        ("menu", 1, music::menu()?),
        ("valley", 1, music::valley()?),
        ("river", 0, nature::river()?),
        ("wind", 0, nature::wind()?),
    ] {
        music_file::save_loop(&clip, turn, quality, &folder.join(format!("{name}.ogg")))?;
    }
    Ok(())
}
