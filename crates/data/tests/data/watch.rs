use std::fs;

use osdl_data::{Error, Files};

use crate::{eventually, numbers};

#[test]
fn an_edit_reloads_and_a_broken_one_keeps_the_old_value() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join("tuning").join(name);
    fs::create_dir(path("")).unwrap();
    fs::write(path("speed"), "1").unwrap();
    fs::write(path("still"), "9").unwrap();
    let cache = numbers(Files::folder(folder.path()).unwrap()).build();
    let mut watcher = cache.watch().unwrap();
    let (speed, _still) = (cache.get("tuning/speed").unwrap(), cache.get("tuning/still").unwrap());
    let mut wait_for = |is_awaited: &dyn Fn(Result<(), Error>) -> bool| {
        eventually(|| {
            let reloads = watcher.poll();
            assert!(reloads.iter().all(|reload| reload.name == "tuning/speed"));
            reloads.into_iter().any(|reload| is_awaited(reload.result))
        });
    };

    fs::write(path("speed"), "2").unwrap();
    assert_eq!(*speed.get(), 1);
    wait_for(&|result| result.is_ok());
    assert_eq!(*speed.get(), 2);

    fs::write(path("speed"), "fast").unwrap();
    wait_for(&|result| matches!(result, Err(Error::Load { .. })));
    fs::remove_file(path("speed")).unwrap();
    wait_for(&|result| matches!(result, Err(Error::NotFound { .. })));
    assert_eq!(*speed.get(), 2);

    // As most editors save: beside the file, then over it.
    fs::write(path("speed.swp"), "3").unwrap();
    fs::rename(path("speed.swp"), path("speed")).unwrap();
    wait_for(&|result| result.is_ok());
    assert_eq!(*speed.get(), 3);
}

#[test]
fn replacing_a_folder_reloads_what_is_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, number) in [("level", "1"), ("draft", "2")] {
        fs::create_dir(path(name)).unwrap();
        fs::write(path(name).join("size"), number).unwrap();
    }
    let cache = numbers(Files::folder(folder.path()).unwrap()).build();
    let (mut watcher, size) = (cache.watch().unwrap(), cache.get("level/size").unwrap());
    fs::rename(path("level"), path("old")).unwrap();
    fs::rename(path("draft"), path("level")).unwrap();
    eventually(|| !watcher.poll().is_empty() && *size.get() == 2);
}

#[test]
fn the_watch_outlives_a_root_that_is_removed_or_moved() {
    for (is_moved, is_missed) in [(false, false), (false, true), (true, false), (true, true)] {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("root");
        fs::create_dir(&root).unwrap();
        fs::write(root.join("size"), "1").unwrap();
        let cache = numbers(Files::folder(&root).unwrap()).build();
        let (mut watcher, size) = (cache.watch().unwrap(), cache.get("size").unwrap());
        if is_moved {
            fs::rename(&root, folder.path().join("old")).unwrap();
        } else {
            fs::remove_dir_all(&root).unwrap();
        }
        if is_missed {
            eventually(|| watcher.poll().iter().any(|reload| reload.result.is_err()));
        }
        fs::create_dir(&root).unwrap();
        for number in [2, 3] {
            fs::write(root.join("size"), number.to_string()).unwrap();
            eventually(|| !watcher.poll().is_empty() && *size.get() == number);
        }
    }
}
