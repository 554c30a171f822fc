//! Opens each file of `tests/compat/files`, and checks the values in it.

mod games;
mod replay;
mod snapshots;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use osdl::content::{Language, Random};
use osdl::data::{Format, Store};
use osdl::graphic::Color;
use osdl::input::{Binding, Bindings, Key, Keymap, MouseButton, PadAxis, PadButton, Side, Stick};
use osdl::linear::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("compat/files").join(name)
}

/// A store in memory, so that nothing can write to the files themselves.
fn copy_of(files: impl IntoIterator<Item = PathBuf>) -> Outcome<Store> {
    let store = Store::in_memory();
    for file in files {
        store.write(&file.file_name().unwrap().to_string_lossy(), &fs::read(&file)?)?;
    }
    Ok(store)
}

fn load<T>(name: &str, format: &Format<T>) -> Outcome<T> {
    Ok(copy_of([path(name)])?.load(name, format)?.ok_or("the file sets nothing")?)
}

/// What the file holds once it has been loaded and saved over.
fn reload<T: Serialize>(name: &str, format: &Format<T>) -> Outcome<T> {
    let store = copy_of([path(name)])?;
    store.save(name, format, &load(name, format)?)?;
    Ok(store.load(name, format)?.ok_or("the file is gone")?)
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Item {
    Torch,
    Gold(u32),
    Map(u8, u8),
    Sword { name: String, bonus: i8 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Hero {
    name: String,
    initial: char,
    is_alive: bool,
    place: Vec2,
    extremes: (u128, i64, f64, f32),
    pets: [Option<Option<u8>>; 3],
    pack: Vec<Item>,
    notes: BTreeMap<(i32, i32), String>,
    door: IVec2,
    nothing: (),
}

fn hero() -> Hero {
    let sword = Item::Sword { name: "Dard".into(), bonus: -2 };
    Hero {
        name: "Zoë \"the\\bold\"\n\t勇者".into(),
        initial: 'Ž',
        is_alive: true,
        place: vec2(0.1, -2.5e-7),
        extremes: (u128::MAX, i64::MIN, 0.1 + 0.2, f32::NEG_INFINITY),
        pets: [None, Some(None), Some(Some(3))],
        pack: vec![Item::Torch, Item::Gold(120), Item::Map(4, 5), sword],
        notes: BTreeMap::from([((-1, 2), "trap".into()), ((3, 4), String::new())]),
        door: ivec2(-7, 9),
        nothing: (),
    }
}

#[test]
fn a_save_opens_and_migrates() -> Outcome {
    assert_eq!(load("save-1.save", &Format::<Hero>::save())?, hero());
    assert_eq!(reload("save-1.save", &Format::<Hero>::save())?, hero());
    assert_eq!(load("save-1.save", &Format::save().migrate(|old: Hero| old.pack))?, hero().pack);
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Action {
    Jump,
    Undo,
    Zoom,
    Aim,
    Dash,
}

const ACTIONS: [Action; 5] = [Action::Jump, Action::Undo, Action::Zoom, Action::Aim, Action::Dash];

/// What each of two players bound to each of `ACTIONS`.
fn chosen() -> [[Vec<Binding>; 5]; 2] {
    let first = [
        vec![Key::Space.into(), PadButton::South.into(), MouseButton::Right.into()],
        vec![Binding::letter('z').ctrl(), Binding::letter('é').meta().shift().alt()],
        vec![Binding::wheel(Side::Up).ctrl(), Binding::stick(Stick::Right, Side::Up)],
        vec![Binding::motion(Side::Left), PadAxis::LeftTrigger.into()],
        vec![Binding::new(PadButton::East).with(PadButton::Back), Binding::new(Key::F5).shift()],
    ];
    [first, [vec![Key::Keypad5.into()], vec![], vec![], vec![], vec![Key::Digit1.into()]]]
}

fn defaults() -> Bindings<Action> {
    let player = || ACTIONS.into_iter().fold(Bindings::new(), |all, it| all.bind(it, Key::Q));
    player().add_player(player())
}

#[track_caller]
fn assert_is_chosen(keymap: &Keymap) {
    let mut bindings = defaults();
    assert!(bindings.apply(keymap).is_empty());
    assert_eq!([0, 1].map(|player| ACTIONS.map(|it| bindings.of(player, it).to_vec())), chosen());
}

#[test]
fn bindings_open() -> Outcome {
    assert_is_chosen(&Keymap::from_toml(&fs::read_to_string(path("bindings-1.toml"))?)?);
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct Settings {
    name: String,
    volume: f32,
    fullscreen: bool,
    window: [u32; 2],
    language: Option<String>,
    monitor: Option<u8>,
    tint: Color,
    favourites: Vec<Item>,
    controls: Keymap,
}

#[test]
fn settings_open() -> Outcome {
    let (name, format) = ("settings-1.toml", Format::<Settings>::settings());
    for it in [load(name, &format)?, reload(name, &format)?] {
        assert_eq!((it.name, it.volume, it.fullscreen), (hero().name, 0.7, true));
        assert_eq!(
            (it.window, it.language.as_deref(), it.monitor),
            ([1920, 1080], Some("fr"), None)
        );
        assert_eq!((it.tint, it.favourites), (Color::rgba(255, 128, 0, 200), hero().pack));
        assert_is_chosen(&it.controls);
    }
    Ok(())
}

#[test]
fn a_name_model_opens_and_gives_the_same_names() -> Outcome {
    let rivers = Language::load(path("language-1.txt"))?;
    assert_eq!((rivers.order(), rivers.words().len()), (2, 14));
    assert!(rivers.words().any(|word| word.to_lowercase() == "rhône"));
    let (mut names, mut random) = (rivers.names(), Random::new(7));
    for name in ["Areat Ouse", "Derwente", "Mosevern", "Loirent"] {
        assert_eq!(names.draw(&mut random)?, name);
    }
    Ok(())
}
