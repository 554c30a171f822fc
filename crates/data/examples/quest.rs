//! Loads a quest's rooms behind a progress bar, and goes one room further on each run.
//!
//! `quest [FOLDER]` keeps its save and its settings in FOLDER, or else in your data folder.

use std::process::ExitCode;

use osdl_data::{Cache, Error, Files, Format, Store};
use serde::{Deserialize, Serialize};

const ROOMS: [(&str, &[u8]); 3] = [
    ("rooms/gate.txt", b"A rusty gate stands ajar."),
    ("rooms/hall.txt", b"Banners rot in the great hall."),
    ("rooms/crypt.txt", b"Something breathes in the crypt."),
];

#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
struct Options {
    hero: String,
    volume: f32,
}

impl Default for Options {
    fn default() -> Self {
        Self { hero: "Zoë".into(), volume: 0.8 }
    }
}

/// What the first release saved.
#[derive(Deserialize)]
struct JourneyV1 {
    steps: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Journey {
    steps: u32,
    last_room: Option<String>,
}

fn main() -> ExitCode {
    play()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play() -> Result<(), Error> {
    let store = match std::env::args_os().nth(1) {
        Some(folder) => Store::at(folder),
        None => Store::for_app("osdl-quest-example")?,
    };
    let settings = Format::<Options>::settings();
    let saves =
        Format::<JourneyV1>::save().migrate(|old| Journey { steps: old.steps, last_room: None });

    let options = store.load("options.toml", &settings)?;
    if options.is_none() {
        store.save("options.toml", &settings, &Options::default())?;
    }
    println!("{:?}", options.unwrap_or_default());

    let mut journey = match store.load("journey.save", &saves) {
        Err(error @ Error::Damaged { .. }) => {
            store.set_aside("journey.save")?;
            eprintln!("{error}\nIt has been moved away, and a new journey begins.");
            Journey::default()
        }
        loaded => loaded?.unwrap_or_default(),
    };

    let read = |_: &str, bytes: &[u8]| String::from_utf8(bytes.to_vec());
    let rooms = Cache::builder(Files::embedded(ROOMS), read).budget(64).build();
    let loading = rooms.prefetch(ROOMS.map(|(name, _)| name));
    loop {
        let progress = loading.progress();
        println!("Loading [{:<12}]", "#".repeat((progress.fraction() * 12.0) as usize));
        if progress.is_done() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(16));
    }
    loading.errors().iter().for_each(|error| eprintln!("{error}"));

    let room = rooms.get(ROOMS[journey.steps as usize % ROOMS.len()].0)?;
    drop(loading);
    println!("Step {}: {} ({} bytes of rooms kept)", journey.steps, *room.get(), rooms.bytes());
    journey.steps = journey.steps.wrapping_add(1);
    journey.last_room = Some(room.name().into());
    store.save("journey.save", &saves, &journey)
}
