use std::fs;

use osdl_data::{Error, Format, Store};

fn in_each_store(test: impl Fn(&Store)) {
    let folder = tempfile::tempdir().unwrap();
    test(&Store::at(folder.path().join("not/made/yet")));
    test(&Store::in_memory());
}

#[test]
fn files_are_saved_listed_and_removed() {
    in_each_store(|store| {
        let format = Format::<u32>::save();
        assert_eq!((store.load("b", &format), store.names()), (Ok(None), Ok(vec![])));
        for (name, value) in [("b", 1), ("Zoë.save", 2), ("b", 3)] {
            store.save(name, &format, &value).unwrap();
        }
        assert_eq!(store.clone().load("b", &format), Ok(Some(3)));
        assert_eq!(store.names().unwrap(), ["Zoë.save", "b"]);
        assert_eq!(
            (store.remove("b"), store.remove("b"), store.read("b")),
            (Ok(()), Ok(()), Ok(None))
        );
    });
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_kept() {
    in_each_store(|store| {
        let (old, new) = (Format::<u32>::save(), Format::<u32>::save().migrate(u64::from));
        store.save("slot", &new, &7).unwrap();
        let newer = store.read("slot").unwrap().unwrap();
        assert!(matches!(store.load("slot", &old), Err(Error::Newer { found: 2, known: 1, .. })));

        for (bytes, kept) in [(&newer[..], "slot.kept-1"), (&newer[..20], "slot.kept-2")] {
            store.write("slot", bytes).unwrap();
            let refusal = store.load("slot", &old).unwrap_err();
            assert_eq!(store.save("slot", &old, &1), Err(refusal));
            assert_eq!(store.set_aside("slot").unwrap().unwrap(), kept);
            assert_eq!(store.read(kept).unwrap().unwrap(), bytes);
            store.save("slot", &old, &1).unwrap();
        }
        assert_eq!(store.load("slot.kept-1", &new), Ok(Some(7)));
        assert_eq!(store.set_aside("none"), Ok(None));
    });
}

#[test]
fn a_name_or_an_id_cannot_leave_the_folder() {
    in_each_store(|store| {
        for name in ["../up", "a/b", "a\\b", ".hidden", "", "CON", &"x".repeat(201)] {
            let results = [
                store.write(name, b""),
                store.remove(name),
                store.read(name).map(drop),
                store.set_aside(name).map(drop),
                store.save(name, &Format::save(), &1),
                Store::for_app(name).map(drop),
            ];
            assert!(
                results.iter().all(|result| matches!(result, Err(Error::Name { .. }))),
                "{name}"
            );
        }
    });
}

#[cfg(target_os = "linux")]
#[test]
fn an_application_stores_under_the_xdg_data_folder() {
    let stated = std::env::var_os("XDG_DATA_HOME").map(std::path::PathBuf::from);
    let base = stated.filter(|path| path.is_absolute());
    let base = base.unwrap_or_else(|| std::env::home_dir().unwrap().join(".local/share"));
    let store = Store::for_app("org.example.boxes").unwrap();
    assert_eq!(store.folder(), Some(&*base.join("org.example.boxes")));
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("taken"), "").unwrap();
    let error = Store::at(folder.path().join("taken")).write("slot", b"").unwrap_err();
    assert!(matches!(error, Error::Io { .. }) && error.to_string().contains("taken"));
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    store.write("synced", b"old").unwrap();
    std::os::unix::fs::symlink("synced", folder.path().join("slot")).unwrap();
    store.write("slot", b"new").unwrap();
    assert_eq!(store.read("synced").unwrap().unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_an_error_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (store, link) = (Store::at(folder.path()), folder.path().join("slot"));
    std::os::unix::fs::symlink("unplugged/slot", &link).unwrap();
    let format = Format::save();
    for result in [
        store.load("slot", &format).map(drop),
        store.save("slot", &format, &1),
        store.write("slot", b""),
    ] {
        assert!(result.unwrap_err().to_string().contains("a link that leads nowhere"));
    }
    assert!(link.is_symlink());
}

#[test]
fn the_longest_name_is_set_aside_under_one_that_can_be_read() {
    in_each_store(|store| {
        for bytes in [b"1", b"2"] {
            store.write(&"é".repeat(100), bytes).unwrap();
            let kept = store.set_aside(&"é".repeat(100)).unwrap().unwrap();
            assert_eq!(store.read(&kept).unwrap().unwrap(), bytes);
        }
        assert_eq!(store.names().unwrap().len(), 2);
    });
}
