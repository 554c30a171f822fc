//! Kills a process while it saves. That process is this test program, run again.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use osdl_data::{Format, Store};
use proptest::prelude::*;

use crate::{eventually, seeded};

const FOLDER: &str = "OSDL_DATA_TEST_WRITER_FOLDER";
const LINES: usize = 200;

/// A generation, and much text that depends on it.
type Save = (u64, Vec<String>);

fn generation(number: u64) -> Save {
    (number, vec![format!("{number:-<2000}"); LINES])
}

/// Makes the files ahead, so that nearly all of its time goes to writing them.
fn write_until_killed(store: &Store) {
    let (format, draft) = (Format::<Save>::save(), Store::in_memory());
    let first = store.load("slot", &format).unwrap().unwrap().0 + 1;
    let files = [first, first + 1].map(|number| {
        draft.save("slot", &format, &generation(number)).unwrap();
        draft.read("slot").unwrap().unwrap()
    });
    store.save("slot", &format, &generation(first)).unwrap();
    store.write("started", b"").unwrap();
    files.iter().cycle().take(100_000).for_each(|bytes| store.write("slot", bytes).unwrap());
}

#[test]
fn a_writer_killed_at_any_moment_leaves_the_old_or_the_new_file_whole() {
    if let Some(folder) = env::var_os(FOLDER) {
        return write_until_killed(&Store::at(folder));
    }
    let folder = tempfile::tempdir().unwrap();
    let (store, format) = (Store::at(folder.path()), Format::<Save>::save());
    store.save("slot", &format, &generation(0)).unwrap();

    proptest!(ProptestConfig { cases: 40, max_shrink_iters: 0, ..seeded() }, |(micros in 0..10_000u64)| {
        let before = store.load("slot", &format).unwrap().unwrap().0;
        store.remove("started").unwrap();
        let mut writer = Command::new(env::current_exe().unwrap())
            .arg("a_writer_killed_at_any_moment")
            .env(FOLDER, folder.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        eventually(|| store.read("started").unwrap().is_some());
        thread::sleep(Duration::from_micros(micros));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let found = store.load("slot", &format).unwrap().unwrap();
        prop_assert!(found == generation(before + 1) || found == generation(before + 2));
        prop_assert_eq!(store.names().unwrap(), ["slot", "started"]);
    });
}
