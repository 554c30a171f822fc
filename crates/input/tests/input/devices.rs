//! Raw events, as one tick sees them.

use osdl_input::{Control, Event, Input, Key, MouseButton};
use osdl_linear::{Vec2, vec2};

fn after(events: impl IntoIterator<Item = Event>) -> Input {
    let mut input = Input::new();
    input.advance(events);
    input
}

fn state(input: &Input, key: Key) -> [bool; 3] {
    [input.pressed(key), input.held(key), input.released(key)]
}

#[test]
fn a_tap_shorter_than_a_tick_is_seen_exactly_once() {
    let mut input = after([Event::down(Key::Right), Event::up(Key::Right)]);
    assert_eq!((state(&input, Key::Right), input.direction()), ([true, false, true], Vec2::X));
    input.advance([]);
    assert_eq!((state(&input, Key::Right), input.direction()), ([false; 3], Vec2::ZERO));
}

#[test]
fn a_held_key_is_pressed_in_its_first_tick_only() {
    let mut input = after([Event::down(Key::Space)]);
    assert_eq!(state(&input, Key::Space), [true, true, false]);
    input.advance([Event::down(Key::Space)]);
    assert_eq!(state(&input, Key::Space), [false, true, false]);
}

#[test]
fn losing_focus_releases_all_that_is_held() {
    let mut input = after([Event::down(Key::A), Event::down(MouseButton::Left)]);
    input.advance([Event::FocusLost, Event::up(Key::A)]);
    assert_eq!(input.events(), [Event::up(Key::A), Event::up(MouseButton::Left), Event::FocusLost]);
    assert!(!input.held(Key::A) && !input.held(MouseButton::Left));
}

#[test]
fn diagonals_are_no_faster_and_opposites_cancel() {
    let diagonal = after([Key::W, Key::Right, Key::D].map(Event::down)).direction();
    assert!(diagonal.abs_diff_eq(vec2(1.0, -1.0) * 0.5_f32.sqrt(), 1e-6));
    assert_eq!(after([Key::Left, Key::D, Key::S].map(Event::down)).direction(), Vec2::Y);
}

#[test]
fn clicks_keep_their_places_when_the_pointer_moves_on() {
    let (down, up) = (Event::down(MouseButton::Left), Event::up(MouseButton::Left));
    let to = |x| Event::PointerMoved(vec2(x, 0.0));
    let right = Event::down(MouseButton::Right);
    let mut input = after([to(1.0), down.clone(), up, to(2.0), down, to(3.0), right, to(f32::NAN)]);
    assert!(input.clicks(MouseButton::Left).eq([vec2(1.0, 0.0), vec2(2.0, 0.0)]));
    assert_eq!(input.pointer(), Some(vec2(3.0, 0.0)));
    input.advance([Event::PointerLeft]);
    assert_eq!((input.pointer(), input.clicks(MouseButton::Left).count()), (None, 0));
}

#[test]
fn labels_show_the_layouts_letters() {
    let layout = [(Key::W, 'z'), (Key::Digit2, 'é'), (Key::Minus, 'ß'), (Key::E, '\u{1B}')];
    let input = after(layout.map(|(key, letter)| Event::Layout(key, letter)));
    let labels = [Key::W, Key::Digit2, Key::Minus, Key::E, Key::Escape].map(|key| input.label(key));
    assert_eq!(labels, ["Z", "É", "ß", "E", "Escape"]);
}

#[test]
fn every_key_is_found_by_its_name_in_any_case() {
    let keys: Vec<_> = (0..=u16::MAX).filter_map(Key::from_usb).collect();
    assert_eq!(keys.len(), 105, "the keys of a full ISO keyboard");
    for key in keys {
        assert_eq!(Control::from_name(&key.to_string().to_uppercase()), Some(key.into()));
    }
    assert_eq!(Control::from_name("mouseleft"), Some(MouseButton::Left.into()));
    assert_eq!(Control::from_name("Banana"), None);
}
