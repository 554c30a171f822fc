use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use osdl::data::{Format, Store};
use osdl::{App, Harness};
use tempfile::tempdir;

use crate::{Logging, flagged, log_to_the_end, logging};

/// Counts its runs, in its second tick. It sets a damaged count aside.
fn counting(app: App) -> Harness<Logging> {
    let count = |tick: &mut osdl::Tick| {
        let (saves, format) = (tick.saves(), Format::<u32>::save());
        let Ok(runs) = saves.load("runs", &format) else {
            return saves.set_aside("runs").unwrap();
        };
        saves.save("runs", &format, &(runs.unwrap_or(0) + 1)).unwrap();
        Some(format!("{runs:?}"))
    };
    let start = |_: &mut _| logging(move |tick| (tick.number() == 1).then(|| count(tick))?);
    Harness::new(app, start).unwrap()
}

fn run(folder: &Path, args: &str) -> Vec<String> {
    log_to_the_end(counting(flagged(folder, &format!("--ticks 3 {args}")).unwrap()))
}

#[test]
fn a_replay_starts_from_the_recorded_saves_and_never_touches_the_real_ones() {
    let folder = tempdir().unwrap();
    let (folder, data) = (folder.path(), folder.path().join("data"));
    assert_eq!(run(folder, "--data-dir @data"), ["1 None"]);
    fs::write(data.join("diary"), "private").unwrap();
    assert_eq!(run(folder, "--data-dir @data --record @run"), ["1 Some(1)"]);
    let saved = fs::read(data.join("runs")).unwrap();

    assert_eq!(run(folder, "--replay @run"), ["1 Some(1)"]);
    assert_eq!(run(folder, "--replay @run --data-dir @data"), ["1 Some(1)"]);
    assert_eq!(fs::read(data.join("runs")).unwrap(), saved);
    assert!(!fs::read_to_string(folder.join("run")).unwrap().contains("private"));
    assert_eq!(run(folder, "--data-dir @data"), ["1 Some(2)"]);
}

#[test]
fn a_damaged_save_is_kept_under_the_same_name_in_the_replay() {
    let folder = tempdir().unwrap();
    for name in ["runs", "runs.kept-1"] {
        fs::write(folder.path().join(name), b"\xFF junk").unwrap();
    }
    assert_eq!(run(folder.path(), "--data-dir @ --record @run"), ["1 runs.kept-2"]);
    assert_eq!(run(folder.path(), "--replay @run"), ["1 runs.kept-2"]);
}

#[test]
fn a_crash_on_a_save_leaves_that_save_in_the_replay() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("slot"), "poison").unwrap();
    let crashes = |args| {
        let update = |tick: &mut osdl::Tick| tick.saves().read("slot").unwrap().map(|_| panic!());
        let app = || flagged(folder.path(), args).unwrap();
        catch_unwind(|| Harness::new(app(), |_| logging(update)).is_ok()).is_err()
    };
    assert!(crashes("--data-dir @ --record @run") && crashes("--replay @run"));
    assert!(!crashes("--ticks 1"));
}

#[test]
fn two_runs_can_share_a_store_in_memory() {
    let store = Store::in_memory();
    let run = || counting(App::new("Test").store(store.clone())).step().game().log.clone();
    assert_eq!([run(), run()], [["1 None"], ["1 Some(1)"]]);
}

#[test]
fn a_game_with_no_id_is_told_rather_than_losing_its_saves() {
    let run = App::new("Test").run(|setup| setup.saves().write("a", b"").and(logging(|_| None)));
    assert!(run.unwrap_err().to_string().contains("App::id"));
}
