//! Saves a game with a hundred busy robots in the folder that it is given, to time the frames of
//! `synapse --data-dir FOLDER --stats`.

use std::error::Error;

use osdl::data::{Format, Store};
use osdl_synapse::rules::{Intent, Scenario, Upgrade};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("name an empty folder")?;
    let store = Store::at(folder);
    if store.read("game.save")?.is_some() {
        return Err("that folder has a game already".into());
    }
    let mut game = Scenario::new(1).delivered(1_000_000).fleet(100, &Upgrade::ALL).build();
    (0..600).for_each(|_| game.step(Intent::default()));
    Ok(store.save("game.save", &Format::save(), &game)?)
}
