use std::fs::File;

use osdl::data::{Error, Files, Format, Store};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{MIB, assert_says, nested};

fn folder_with(name: &str, length: u64) -> TempDir {
    let folder = tempdir().unwrap();
    File::create(folder.path().join(name)).unwrap().set_len(length).unwrap();
    folder
}

fn settings(text: &str) -> Result<Option<Value>, Error> {
    let store = Store::in_memory();
    store.write("a.toml", text.as_bytes())?;
    store.load("a.toml", &Format::settings())
}

#[test]
fn an_asset_has_1_gib() {
    let folder = folder_with("a", 1024 * MIB + 1);
    assert_says(Files::folder(&folder).unwrap().read("a"), "limit of 1073741824 bytes");
}

#[test]
fn an_assets_name_has_1024_bytes() {
    let read = |length| Files::embedded([]).read(&"a".repeat(length));
    assert_says(read(1024), "no such file");
    assert_says(read(1025), "1,024 bytes");
}

#[test]
fn a_file_in_a_store_has_256_mib() {
    let folder = folder_with("a", 256 * MIB + 1);
    let store = Store::at(folder.path());
    assert_says(store.read("a"), "limit of 268435456 bytes");
    assert_says(store.load("a", &Format::<u8>::save()), "limit of 268435456 bytes");
}

#[test]
fn a_save_nests_64_lists() {
    let save = |depth| {
        let value = (0..depth).fold(json!(0), |inner, _| json!([inner]));
        Store::in_memory().save("a.save", &Format::save(), &value)
    };
    save(64).unwrap();
    assert_says(save(65), "64 levels");
}

#[test]
fn settings_have_1_mib() {
    let start = "format_version = 1\n#";
    let text = start.to_owned() + &"x".repeat(MIB as usize - start.len());
    settings(&text).unwrap();
    assert_says(settings(&(text + "x")), "limit of 1048576 bytes");
}

#[test]
fn settings_nest_80_deep() {
    let lists = |depth| format!("a = {}", nested("[", "", "]", depth));
    let tables = |depth| vec!["a"; depth].join(".") + " = 1";
    for text in [lists, tables] {
        let load = |depth| settings(&format!("format_version = 1\n{}", text(depth)));
        load(80).unwrap();
        assert_says(load(81), "over 80 deep");
    }
}
