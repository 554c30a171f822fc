//! Bindings in files.

use osdl_data::{Format, Store};
use osdl_input::{Binding, Bindings, Compass, Error, Key, Keymap, MouseButton, PadAxis, PadButton};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use self::Action::*;
use crate::seeded;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Action {
    Jump,
    Undo,
    Weapon(u8),
    Glide,
}

const FILE: &str = r#"bindings_version = 1

[player1]
Jump = ["J", "PadSouth"]
Undo = ["Ctrl+'z'"]
"Weapon 3" = []

[player2]
Jump = ["Enter"]
"#;

fn defaults() -> Bindings<Action> {
    let first =
        Bindings::new().bind(Jump, Key::Space).bind(Undo, Key::U).bind(Weapon(3), Key::Digit3);
    first.add_player(Bindings::new().bind(Jump, Key::Enter))
}

fn chosen() -> Bindings<Action> {
    let mut bindings = defaults();
    bindings.set(0, Jump, (Key::J, PadButton::South));
    bindings.set(0, Undo, Binding::letter('z').ctrl());
    bindings.set(0, Weapon(3), [] as [Key; 0]);
    bindings
}

#[track_caller]
fn read(text: &str) -> (Bindings<Action>, Vec<String>) {
    let mut bindings = defaults();
    let unknown = bindings.apply(&Keymap::from_toml(text).unwrap());
    (bindings, unknown)
}

#[test]
fn bindings_are_written_as_readable_toml_and_read_back() {
    assert_eq!(chosen().keymap().to_toml(), FILE);
    assert_eq!(read(FILE), (chosen(), vec![]));
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    for text in [
        format!("\u{FEFF}{}", FILE.replace('\n', "\r\n")),
        format!("# My keys\n\n{FILE}\n\n"),
        FILE.to_uppercase(),
        FILE.to_lowercase(),
        FILE.replace("Ctrl+", " ctrl + ").replace("PadSouth", "Pad South"),
        FILE.replace(r#"["Enter"]"#, r#""Enter""#),
    ] {
        assert_eq!(read(&text), (chosen(), vec![]), "{text}");
    }
    assert_eq!(read("# nothing yet\n"), (defaults(), vec![]));
}

#[test]
fn an_action_that_the_game_lacks_is_reported_and_the_rest_is_taken() {
    let (bindings, unknown) = read(&format!("{FILE}Jmup = \"1\"\n[player7]\n\"\\u001B\" = []"));
    assert_eq!(bindings, chosen());
    assert_eq!(unknown, ["player2.Jmup", r"player7.\u{1b}"]);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_its_cause() {
    for (from, to, start) in [
        ("PadSouth", "Banana", "line 4: `Banana` is not a key or a button"),
        ("PadSouth", r"\u001B[2J", r"line 4: `\u{1b}[2J` is not a key"),
        ("Ctrl+'z'", "Ctrl", "line 5: Ctrl needs a key after it"),
        ("Ctrl+'z'", "A+B+C+D+E", "line 5: `A+B+C+D+E` is a chord of over four keys"),
        ("= []", "= 3", "line 6: invalid type: integer `3`, expected a list of names"),
        ("[player2]", "[player0]", "line 8: `player0` is out of place"),
        ("[player2]", "[Player1]", "line 1: [player1] comes twice"),
        (
            "= 1\n\n[player1]\nJump = [\"J",
            "= 2\n[player1]\nJump = [\"Pedal",
            "line 1: these bindings are of version 2",
        ),
        ("bindings_version = 1", "", "line 1: the line `bindings_version = 1` is missing"),
        ("[\"Enter\"]", "[Enter]", "line 9: "),
    ] {
        let message = Keymap::from_toml(&FILE.replace(from, to)).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    for text in ["\n".repeat((1 << 20) + 1), format!("a = {}", "[".repeat(100_000))] {
        assert!(matches!(Keymap::from_toml(&text), Err(Error::Unreadable { .. })));
    }
}

#[test]
fn in_a_games_settings_or_saves_an_action_added_later_keeps_its_default() {
    #[derive(Serialize, Deserialize)]
    struct Settings {
        controls: Keymap,
        volume: f32,
    }
    for format in [Format::<Settings>::settings(), Format::save()] {
        let store = Store::in_memory();
        store
            .save("settings", &format, &Settings { controls: chosen().keymap(), volume: 0.5 })
            .unwrap();
        let mut later = defaults().bind(Glide, Key::G);
        later.apply(&store.load("settings", &format).unwrap().unwrap().controls);
        assert_eq!(later, chosen().bind(Glide, Key::G));
    }
}

fn any_part() -> impl Strategy<Value = Binding> {
    let mut all: Vec<Binding> = (0..256).filter_map(Key::from_usb).map(Binding::new).collect();
    let compasses =
        [Compass::CROSS, Compass::LEFT_STICK, Compass::RIGHT_STICK, Compass::MOUSE, Compass::WHEEL];
    all.extend(compasses.iter().flat_map(|compass| compass.0));
    all.extend([PadButton::LeftStick, PadButton::Other(12)].map(Binding::new));
    all.extend([MouseButton::Left, MouseButton::Forward].map(Binding::new));
    all.extend(
        [PadAxis::LeftTrigger, PadAxis::Other(3)]
            .iter()
            .flat_map(|&it| [it.into(), Binding::negative(it)]),
    );
    let letters =
        prop::sample::select(vec!['+', '\'', ' ', 'é', 'ß', 'Я']).prop_map(Binding::letter);
    prop_oneof![4 => prop::sample::select(all), 1 => letters]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_binding_is_read_back_from_its_name(
        last in any_part(),
        held in prop::collection::vec(any_part(), 0..=3),
        modifiers in prop::collection::vec(0..4_usize, 0..3),
    ) {
        let modify = [Binding::ctrl, Binding::shift, Binding::alt, Binding::meta];
        let binding = held.into_iter().fold(last, Binding::with);
        let binding = modifiers.into_iter().fold(binding, |it, index| modify[index](it));
        prop_assert_eq!(binding.to_string().parse(), Ok(binding));
    }
}
