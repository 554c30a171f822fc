use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Debug;

use osdl_data::{Error, Format, Store};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::{load, save};

#[track_caller]
fn comes_back<T: Debug + Serialize + DeserializeOwned + 'static>(value: T) {
    let format = Format::save();
    let loaded = load(&format, save(&format, &value).unwrap()).unwrap();
    assert_eq!(format!("{loaded:?}"), format!("{value:?}"));
}

#[track_caller]
fn refusal<T: Serialize>(format: Format<T>, value: T) -> String {
    match save(&format, &value) {
        Err(Error::Unstorable { cause, .. }) => cause,
        other => panic!("{other:?}"),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Id(u32);

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Either<A, B> {
    First(A),
    Second(B),
}

#[test]
fn a_none_that_settings_would_lose_is_refused_with_its_remedy() {
    #[derive(Serialize, Deserialize)]
    struct Options {
        #[serde(default = "sixty")]
        fps_cap: Option<u32>,
        seed: Option<u32>,
    }
    fn sixty() -> Option<u32> {
        Some(60)
    }
    assert!(save(&Format::settings(), &Options { fps_cap: Some(30), seed: None }).is_ok());
    let cause = refusal(Format::settings(), Options { fps_cap: None, seed: None });
    assert!(cause.starts_with("`fps_cap` would load as another") && cause.contains("use an enum"));
    let keys = BTreeMap::from([("jump".to_owned(), None::<u8>)]);
    let cause = refusal(Format::settings(), BTreeMap::from([("keys".to_owned(), keys)]));
    assert!(cause.starts_with("`keys.jump` would load as another"), "{cause}");
}

#[test]
fn hash_order_and_nan_are_not_taken_for_changes() {
    let entry = |n: u32| (n.to_string(), (-f32::NAN, (0..n).collect::<HashSet<_>>()));
    let value: HashMap<_, _> = (0..30).map(entry).collect();
    for format in [Format::save(), Format::settings()] {
        assert_eq!(load(&format, save(&format, &value).unwrap()).unwrap()["29"].1, value["29"].1);
    }
}

#[test]
fn saves_hold_every_shape_under_every_attribute() {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    struct Empty {}
    #[derive(Clone, Debug, Serialize, Deserialize)]
    enum Item {
        None,
        #[serde(rename = "a key")]
        Key(Id),
        Pair(u8, i8),
        Bag {},
    }
    #[derive(Debug, Serialize, Deserialize)]
    struct Named<T> {
        #[serde(rename = "my key")]
        value: T,
    }
    #[derive(Debug, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged<T> {
        Only { value: T },
    }
    #[derive(Debug, Serialize, Deserialize)]
    #[serde(tag = "kind", content = "data")]
    enum Adjacent<T> {
        Only(T),
    }
    #[derive(Debug, Serialize, Deserialize)]
    struct Flat<T> {
        #[serde(flatten)]
        rest: Named<T>,
    }
    fn everywhere<T: Clone + Debug + Serialize + DeserializeOwned + 'static>(value: T) {
        comes_back(Named { value: value.clone() });
        comes_back(Tagged::Only { value: value.clone() });
        comes_back(Adjacent::Only(value.clone()));
        comes_back(Flat { rest: Named { value: value.clone() } });
        comes_back(Either::<T, Vec<u32>>::First(value));
    }

    everywhere(Id(1));
    everywhere(Empty {});
    everywhere([Item::None, Item::Key(Id(1)), Item::Pair(1, -1), Item::Bag {}]);
    everywhere(([0_u8; 0], ('x',), (), u64::MAX, i64::MIN));
    everywhere([None, Some(None), Some(Some(()))]);
    everywhere(BTreeMap::from([((1, 2), 3)]));
    everywhere([0.1, -0.0, 7.038531e-26, 1e-45, f32::MAX, f32::NAN, f32::NEG_INFINITY]);
    everywhere([0.1, f64::from(0.1_f32), 16_777_217.0, 5e-324, f64::MAX]);
    comes_back((i128::MIN, u128::MAX, 1_i128, 1..3, std::ffi::CString::new([200, 10]).unwrap()));
}

#[test]
fn an_untagged_value_that_would_not_come_back_is_refused() {
    assert!(refusal(Format::save(), Either::<u32, Id>::Second(Id(1))).contains("`untagged`"));
    assert!(refusal(Format::save(), Either::<f32, f64>::Second(0.1)).contains("`untagged`"));
    assert!(
        refusal(Format::save(), Either::<u128, ()>::First(u128::MAX)).contains("not read back")
    );
}

#[test]
fn a_save_that_holds_more_than_its_type_is_refused_and_kept() {
    #[derive(Debug, Serialize, Deserialize)]
    struct Both {
        a: u8,
        b: u8,
    }
    #[derive(Debug, Serialize, Deserialize)]
    struct One {
        a: u8,
    }
    let store = Store::in_memory();
    store.save("slot", &Format::save(), &Both { a: 1, b: 2 }).unwrap();
    let error = store.load("slot", &Format::<One>::save()).unwrap_err();
    assert!(error.to_string().starts_with("slot: b: this version has no such field"), "{error}");
    assert_eq!(store.save("slot", &Format::save(), &One { a: 3 }), Err(error));
    assert_eq!(store.load("slot", &Format::<Both>::save()).unwrap().unwrap().b, 2);

    let three = save(&Format::save(), &[1, 2, 3]).unwrap();
    assert!(matches!(load(&Format::<[u8; 2]>::save(), three), Err(Error::Damaged { .. })));
}
