use std::collections::BTreeMap;

use osdl_data::{Error, Format, Store};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use crate::seeded;

/// The checksum was computed by zlib.
const SAVE: &str =
    "osdl-save 1 version 1 crc32 85199ba5\n{\n    \"hero\": \"Zoë\",\n    \"gold\": 12,\n}\n";
const SETTINGS: &str = "format_version = 1\n\nhero = \"Zoë\"\ngold = 12\n";

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Purse {
    hero: String,
    gold: u32,
}

fn purse() -> Purse {
    Purse { hero: "Zoë".into(), gold: 12 }
}

fn samples() -> [(Format<Purse>, &'static str); 2] {
    [(Format::save(), SAVE), (Format::settings(), SETTINGS)]
}

pub(crate) fn load<T>(format: &Format<T>, bytes: impl AsRef<[u8]>) -> Result<T, Error> {
    let store = Store::in_memory();
    store.write("file", bytes.as_ref())?;
    store.load("file", format).map(Option::unwrap)
}

pub(crate) fn save<T: Serialize>(format: &Format<T>, value: &T) -> Result<Vec<u8>, Error> {
    let store = Store::in_memory();
    store.save("file", format, value)?;
    store.read("file").map(Option::unwrap)
}

#[test]
fn the_stored_forms_are_as_documented() {
    for (format, text) in samples() {
        assert_eq!(String::from_utf8(save(&format, &purse()).unwrap()).unwrap(), text);
    }
}

#[test]
fn a_file_that_went_through_an_editor_reads_the_same() {
    for (format, text) in samples() {
        let marked = format!("\u{feff}{text}");
        let variants = [
            text.into(),
            text.replace('\n', "\r\n").into_bytes(),
            text.trim_end().into(),
            format!("\n{}", text.replace('\n', " \n\n\t")).into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
        ];
        for bytes in variants {
            assert_eq!(load(&format, bytes), Ok(purse()));
        }
    }
}

#[test]
fn every_old_version_migrates_step_by_step() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Wealth {
        pence: u32,
    }
    for (format, first) in samples() {
        let second = format.migrate(|old| Wealth { pence: old.gold * 20 });
        let saved = save(&second, &Wealth { pence: 5 }).unwrap();
        let third = second.migrate(|old| Wealth { pence: old.pence * 12 });
        assert_eq!(third.version(), 3);
        assert_eq!(load(&third, first), Ok(Wealth { pence: 2880 }));
        assert_eq!(load(&third, saved), Ok(Wealth { pence: 60 }));
    }
}

#[test]
fn no_flipped_bit_or_cut_in_a_save_gives_another_value() {
    let format = Format::<Purse>::save();
    for index in 0..SAVE.len() {
        let flip = |bit: u8| {
            let mut bytes = SAVE.as_bytes().to_vec();
            bytes[index] ^= 1 << bit;
            bytes
        };
        for bytes in (0..8).map(flip).chain([SAVE.as_bytes()[..index].into()]) {
            match load(&format, bytes) {
                Ok(value) => assert_eq!(value, purse()),
                Err(error) => assert!(matches!(error, Error::Damaged { .. } | Error::Newer { .. })),
            }
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let message = |bytes: &[u8]| load(&Format::<Purse>::settings(), bytes).unwrap_err().to_string();
    for (from, to, expected) in [
        ("12", "\"many\"", "file, line 4: invalid type: string \"many\", expected u32"),
        ("\"Zoë\"", "Zoe", "file, line 3: "),
        ("gold", "Gold", "file, line 4: `Gold` is not a known key"),
        ("gold", "\"\\u001b[2J\"", "file, line 4: `\\u{1b}[2J` is not a known key"),
        ("format_version = 1", "", "file: the line `format_version = N` is missing"),
        ("= 1\n", "= 0\n", "file, line 1: "),
        (
            "= 1\n",
            "= 9\n",
            "file: written by a newer release (version 9, and this one reads up to 1)",
        ),
    ] {
        let message = message(SETTINGS.replace(from, to).as_bytes());
        assert!(message.starts_with(expected), "{message}");
    }
    assert!(
        message(b"format_version = 1\nhero = \"Zo\xeb\"")
            .starts_with("file, line 2: this is not UTF-8")
    );

    #[derive(Debug, Deserialize)]
    struct Other {
        #[serde(rename = "hero")]
        _hero: String,
        #[serde(rename = "gold")]
        _gold: bool,
    }
    let message = load(&Format::<Other>::save(), SAVE).unwrap_err().to_string();
    assert!(message.starts_with("file: gold: invalid type: integer `12`"), "{message}");
}

#[test]
fn an_unknown_key_is_found_in_tables_lists_and_variants() {
    #[derive(Debug, Serialize, Deserialize)]
    enum Slot {
        Held(Purse),
        Lent { purse: Option<Purse> },
    }
    for (text, line) in [
        ("[[bag]]\nHeld.gold = 1\n[[bag]]\nHeld.gold = 1\nHeld.typo = 1", 6),
        ("[[bag]]\n[bag.Lent.purse]\ngold = 1\ntypo = 1", 5),
        ("[[bag]]\nHeld.gold = 1\n\n[bag.Held.typo]\ngold = 1", 5),
    ] {
        let format = Format::<BTreeMap<String, Vec<Slot>>>::settings();
        let message = load(&format, format!("format_version = 1\n{text}")).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("file, line {line}: ")) && message.contains("typo`"),
            "{message}"
        );
    }
}

#[test]
fn a_newer_layout_is_not_called_a_version() {
    let error = load(&Format::<Purse>::save(), SAVE.replace("save 1", "save 7")).unwrap_err();
    assert!(error.to_string().contains("(save layout 7, and this one reads up to 1)"), "{error}");
}

#[test]
fn settings_that_set_nothing_count_as_no_file() {
    let (store, format) = (Store::in_memory(), Format::<Purse>::settings());
    for text in ["", "\u{feff}\r\n", "# Mine\n\n  # too"] {
        store.write("file", text.as_bytes()).unwrap();
        assert_eq!(store.load("file", &format), Ok(None));
        store.save("file", &format, &purse()).unwrap();
        assert_eq!(store.load("file", &format), Ok(Some(purse())));
    }
}

#[test]
fn a_migration_may_refuse() {
    for (format, text) in samples() {
        let format = format.try_migrate(|old| if old.gold > 9 { Err("too rich") } else { Ok(old) });
        let message = load(&format, text).unwrap_err().to_string();
        assert!(message.starts_with("file: cannot migrate to version 2: too rich"), "{message}");
    }
}

#[test]
fn settings_hold_tables_keyed_by_enums_and_numbers() {
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    enum Action {
        Jump,
    }
    let bindings = BTreeMap::from([(Action::Jump, BTreeMap::from([(2_u8, "Space".to_owned())]))]);
    let format = Format::settings();
    assert_eq!(load(&format, save(&format, &bindings).unwrap()), Ok(bindings));
}

#[test]
fn size_and_nesting_are_refused_past_their_limits() {
    let settings = Format::<Purse>::settings();
    let padded = format!("{SETTINGS}{}", "\n".repeat(1 << 20));
    assert!(matches!(load(&settings, padded), Err(Error::TooLarge { .. })));
    for deep in [format!("a = {}", "[".repeat(100_000)), format!("{}a = 1", "a.".repeat(100_000))] {
        assert!(matches!(load(&settings, format!("{SETTINGS}{deep}")), Err(Error::Damaged { .. })));
    }

    #[derive(Serialize, Deserialize)]
    struct Nest {
        inner: Vec<Nest>,
    }
    let nest =
        |levels| (1..levels / 2).fold(Nest { inner: vec![] }, |n, _| Nest { inner: vec![n] });
    for format in [Format::save(), Format::settings()] {
        assert!(save(&format, &nest(40)).is_ok());
        assert!(matches!(save(&format, &nest(200)), Err(Error::Unstorable { .. })));
    }
    assert!(save(&Format::save(), &nest(64)).is_ok());
    for levels in [66, 200, 200_000] {
        // Dropping the longest would overflow the stack.
        let deep = std::mem::ManuallyDrop::new(nest(levels));
        let message = save(&Format::save(), &*deep).unwrap_err().to_string();
        assert!(message.contains("nested too deeply") && !message.contains("ron"), "{message}");
    }
}

#[test]
fn what_would_not_read_back_is_not_written() {
    let clash = BTreeMap::from([("format_version".to_owned(), 5)]);
    assert!(matches!(save(&Format::settings(), &clash), Err(Error::Unstorable { .. })));
    assert!(matches!(save(&Format::settings(), &7), Err(Error::Unstorable { .. })));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Tile {
    Floor,
    Sign(String, char),
    Trap { timer: Option<Option<f64>>, seed: u128 },
}

fn tile() -> impl Strategy<Value = Tile> {
    let float = prop_oneof![any::<f64>(), Just(f64::INFINITY)];
    let timer = proptest::option::of(proptest::option::of(float));
    let text = vec(any::<char>(), 0..9).prop_map(String::from_iter);
    prop_oneof![
        Just(Tile::Floor),
        (text, any::<char>()).prop_map(|(text, mark)| Tile::Sign(text, mark)),
        (timer, any::<u128>()).prop_map(|(timer, seed)| Tile::Trap { timer, seed }),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_world_comes_back_exactly(world in btree_map(any::<(i32, i32)>(), tile(), 0..8)) {
        let format = Format::save();
        prop_assert_eq!(load(&format, save(&format, &world).unwrap()), Ok(world));
    }

    #[test]
    fn any_text_comes_back_from_settings(text in vec(any::<char>(), 0..20)) {
        let (format, purse) = (Format::settings(), Purse { hero: String::from_iter(text), gold: 0 });
        prop_assert_eq!(load(&format, save(&format, &purse).unwrap()), Ok(purse));
    }
}
