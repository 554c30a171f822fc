use std::fs;

use osdl_data::{Error, Files};

#[test]
fn a_folder_and_embedded_bytes_answer_alike() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sons")).unwrap();
    fs::write(folder.path().join("sons/été 1.wav"), "data").unwrap();
    let embedded = Files::embedded([("sons/été 1.wav", b"data".as_slice())]);
    for files in [Files::folder(folder.path()).unwrap(), embedded] {
        let within = |limit| files.clone().with_size_limit(limit).read("sons/été 1.wav");
        assert_eq!(*within(4).unwrap(), *b"data");
        assert!(matches!(within(3), Err(Error::TooLarge { limit: 3, .. })));
        assert!(matches!(files.read("sons/hiver.wav"), Err(Error::NotFound { .. })));
    }
    let files = Files::folder(folder.path()).unwrap();
    assert!(files.read("sons").unwrap_err().to_string().ends_with("not a plain file"));
    assert!(Files::folder(folder.path().join("missing")).is_err());
}

#[test]
fn a_name_cannot_leave_its_root() {
    let outer = tempfile::tempdir().unwrap();
    let (root, outside) = (outer.path().join("assets"), outer.path().join("outside"));
    fs::create_dir_all(root.join("a")).unwrap();
    fs::write(&outside, "x").unwrap();
    let long = "é".repeat(2000);
    let names = ["../outside", "a/../../outside", "..\\outside", outside.to_str().unwrap(), "C:x"];
    let odd = ["", ".", "a//b", "a/", "nul.txt", "a/COM1", "a.", "a\0b", "\x1b[2J", &long];
    for name in names.into_iter().chain(odd) {
        for files in [Files::folder(&root).unwrap(), Files::embedded([])] {
            let error = files.read(name).unwrap_err();
            assert!(matches!(error, Error::Name { .. }), "{name:?}: {error}");
            assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_root() {
    use std::os::unix::fs::symlink;

    let outer = tempfile::tempdir().unwrap();
    let root = outer.path().join("assets");
    fs::create_dir(&root).unwrap();
    fs::write(outer.path().join("assets-too"), "outside").unwrap();
    fs::write(root.join("real"), "inside").unwrap();
    symlink("real", root.join("alias")).unwrap();
    symlink("..", root.join("up")).unwrap();
    let files = Files::folder(&root).unwrap();
    assert_eq!(*files.read("alias").unwrap(), *b"inside");
    assert!(matches!(files.read("up/assets-too"), Err(Error::Name { .. })));
}
