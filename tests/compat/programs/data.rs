//! `osdl-data` alone: caches levels from a folder, and carries a save across two releases.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs, process};

use osdl_data::{Cache, Error, Files, Format, Result, Store};
use serde::{Deserialize, Serialize};

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[derive(Debug, Serialize, Deserialize)]
struct ProgressV1 {
    solved: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Progress {
    stars: BTreeMap<String, u8>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Settings {
    volume: f32,
    name: String,
}

fn parse_level(_name: &str, bytes: &[u8]) -> Result<Vec<u32>, std::num::ParseIntError> {
    String::from_utf8_lossy(bytes).split_whitespace().map(str::parse).collect()
}

fn levels(folder: &Path) -> Outcome {
    fs::create_dir_all(folder)?;
    for (name, text) in [("a.txt", "1 2 3"), ("b.txt", "4 5"), ("bad.txt", "six")] {
        fs::write(folder.join(name), text)?;
    }
    let builder = Cache::builder(Files::folder(folder)?, parse_level);
    let cache = builder.weigh(|level| level.len() * 4).budget(12).threads(0).build();
    let first = cache.get("a.txt")?;
    assert_eq!(*first.get(), [1, 2, 3]);
    assert_eq!(cache.get("a.txt")?, first);

    let loading = cache.prefetch(["b.txt", "bad.txt"]);
    assert!(cache.step());
    assert_eq!((loading.progress().fraction(), cache.bytes()), (0.5, 20));
    assert!(matches!(loading.wait()[..], [Ok(_), Err(Error::Load { .. })]));
    assert_eq!(cache.names(), ["a.txt"]);

    fs::write(folder.join("a.txt"), "7")?;
    cache.reload("a.txt")?;
    assert_eq!(*first.get(), [7]);
    assert!(matches!(cache.get("c.txt"), Err(Error::NotFound { .. })));
    assert!(matches!(cache.get("../a.txt"), Err(Error::Name { .. })));
    assert_eq!(*Files::embedded([("motto", b"Dig".as_slice())]).read("motto")?, *b"Dig");
    Ok(())
}

fn saves(store: &Store) -> Outcome {
    let old = Format::<ProgressV1>::save();
    let new = old
        .clone()
        .migrate(|old| Progress { stars: old.solved.into_iter().map(|name| (name, 1)).collect() });
    assert_eq!(store.load("slot.save", &new)?, None);
    store.save("slot.save", &old, &ProgressV1 { solved: vec!["a".into()] })?;
    let progress = store.load("slot.save", &new)?.ok_or("the save is missing")?;
    assert_eq!(progress.stars, BTreeMap::from([("a".into(), 1)]));
    store.save("slot.save", &new, &progress)?;
    assert!(matches!(store.load("slot.save", &old), Err(Error::Newer { found: 2, known: 1, .. })));

    let text = String::from_utf8(store.read("slot.save")?.unwrap_or_default())?;
    store.write("slot.save", text.replace("\"a\"", "\"b\"").as_bytes())?;
    assert!(matches!(store.save("slot.save", &new, &progress), Err(Error::Damaged { .. })));
    assert_eq!(store.set_aside("slot.save")?.as_deref(), Some("slot.save.kept-1"));
    store.save("slot.save", &new, &progress)?;
    assert_eq!(store.load("slot.save", &new)?, Some(progress));

    store.write("settings.toml", b"format_version = 1\nvolume = 0.25\nname = 'Ada'\n")?;
    let settings = store.load("settings.toml", &Format::settings())?;
    assert_eq!(settings, Some(Settings { volume: 0.25, name: "Ada".into() }));
    store.remove("slot.save.kept-1")?;
    assert_eq!(store.names()?, ["settings.toml", "slot.save"]);
    Ok(())
}

pub fn main() -> Outcome {
    let folder = env::temp_dir().join(format!("osdl-data-alone-{}", process::id()));
    levels(&folder.join("levels"))?;
    saves(&Store::in_memory())?;
    saves(&Store::at(folder.join("saves")))?;
    Ok(fs::remove_dir_all(folder)?)
}
