//! Raw events, as one tick sees them.

use osdl_event::Source;
use osdl_input::{
    Binding, Control, Event, EventKind, Input, Key, MouseButton, Pad, PadAxis, PadButton, Stick,
};
use osdl_linear::{Vec2, vec2};

use crate::{FIRST, SECOND, stick};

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
        assert_eq!(key.to_string().to_uppercase().parse(), Ok(Control::Key(key)));
        assert_eq!(key.to_string().to_lowercase().parse(), Ok(key));
    }
    assert_eq!("mouseleft".parse(), Ok(Control::Mouse(MouseButton::Left)));
    let refusal = "Banana\n".parse::<Control>().unwrap_err().to_string();
    assert!(refusal.starts_with("`Banana\\n` is not a key or a button"), "{refusal}");
}

#[test]
fn pads_and_their_parts_are_found_by_their_names() {
    use PadButton::*;
    for (slot, button, name) in [
        (0, South, "Pad1South"),
        (1, Left, "Pad2Left"),
        (9, LeftStick, "Pad10LeftStick"),
        (255, Other(255), "Pad256Button255"),
    ] {
        let control = Control::Pad(Pad::new(slot), button);
        assert_eq!(control.to_string(), name);
        assert_eq!(name.to_lowercase().parse(), Ok(control));
    }
    for name in
        ["Pad0South", "Pad257South", "PadSouth", "Pad1", "Pad1Button256", "Paé", "Pad1Button+1"]
    {
        assert!(name.parse::<Control>().is_err(), "{name}");
    }
    assert_eq!("axis3".parse(), Ok(PadAxis::Other(3)));
    assert_eq!(SECOND.to_string().parse(), Ok(SECOND));
    assert_eq!("south".parse(), Ok(South));
}

#[test]
fn unplugging_a_pad_releases_it_alone_and_losing_focus_all_the_rest() {
    let south = |pad| (pad, PadButton::South);
    let mut input = after([Event::down(south(FIRST)), Event::down(south(SECOND))]);
    assert!(input.pads().eq([FIRST, SECOND]));
    input.advance(stick(1.0, 0.0).into_iter().chain([Event::PadDisconnected(SECOND)]));
    assert!(input.released(south(SECOND)) && input.held(south(FIRST)) && input.pads().eq([FIRST]));
    assert_eq!(input.stick(FIRST, Stick::Left), Vec2::X);
    input.advance([Event::FocusLost]);
    let centred = Event::Tilt(FIRST, PadAxis::LeftX, 0.0);
    assert_eq!(input.events(), [Event::up(south(FIRST)), centred, Event::FocusLost]);
}

#[test]
fn wild_numbers_are_dropped_or_kept_in_range() {
    let nan = Vec2::splat(f32::NAN);
    let trigger = Event::Tilt(FIRST, PadAxis::LeftTrigger, -1.0);
    let input = after(stick(f32::NAN, -9.0).into_iter().chain([
        trigger,
        Event::Wheel(nan),
        Event::Motion(nan),
    ]));
    assert_eq!(
        input.events(),
        [Event::PadConnected(FIRST), Event::Tilt(FIRST, PadAxis::LeftY, -1.0)]
    );
}

#[test]
fn text_and_the_wheel_add_up_for_one_tick() {
    let text = ["é", "\u{1B}", "a\n"].map(|text| Event::Text(text.into()));
    let wheel = [vec2(0.0, 1.0), vec2(0.5, 1.0)].map(Event::Wheel);
    let mut input = after(text.into_iter().chain(wheel).chain([Event::Pasted("1\n2".into())]));
    assert_eq!((input.text(), input.pasted(), input.wheel()), ("éa", Some("1\n2"), vec2(0.5, 2.0)));
    input.advance([]);
    assert_eq!((input.text(), input.pasted(), input.wheel()), ("", None, Vec2::ZERO));
}

#[test]
fn the_pointers_jumps_on_entering_and_after_a_capture_are_no_motion() {
    let to = |x| Event::PointerMoved(vec2(x, 0.0));
    let mut input = after([to(10.0), to(13.0), Event::PointerLeft, to(200.0), to(201.0)]);
    assert_eq!(input.motion(), vec2(4.0, 0.0));
    input.advance([Event::Motion(vec2(-900.0, 0.0)), to(0.0), to(2.0)]);
    assert_eq!(input.motion(), vec2(-898.0, 0.0));
}

#[test]
fn a_drag_starts_past_a_shaky_click_and_is_dropped_where_the_button_goes_up() {
    let (left, to) = (MouseButton::Left, |x| Event::PointerMoved(vec2(x, 0.0)));
    let mut input = Input::new();
    let mut drag = |events: &[Event]| {
        input.advance(events.to_vec());
        input
            .drag(left)
            .map(|it| (it.from.x, it.to.x, it.delta.x, [it.started, it.dropped, it.cancelled]))
    };
    assert_eq!(drag(&[to(10.0), Event::down(left), to(13.0)]), None);
    assert_eq!(drag(&[to(20.0)]), Some((10.0, 20.0, 10.0, [true, false, false])));
    assert_eq!(drag(&[to(11.0)]), Some((10.0, 11.0, -9.0, [false; 3])));
    let drop_then_another = [to(15.0), Event::up(left), to(50.0), Event::down(left), to(60.0)];
    assert_eq!(drag(&drop_then_another), Some((10.0, 15.0, 4.0, [false, true, false])));
    assert_eq!(drag(&[to(61.0)]), Some((50.0, 61.0, 11.0, [true, false, false])));
    assert_eq!(drag(&[Event::FocusLost]), Some((50.0, 61.0, 0.0, [false, false, true])));
    assert_eq!(drag(&[to(90.0)]), None);
}

#[test]
fn a_kind_that_is_switched_off_is_released_and_then_unheard() {
    let click = Event::down(MouseButton::Left);
    let mut input = after([Event::down(Key::A)]);
    input.switch_events(EventKind::Key, false);
    input.switch_events(EventKind::Focus, false);
    input.advance([Event::down(Key::B), click.clone()]);
    assert_eq!(input.events(), [Event::up(Key::A), click]);
    input.switch_events(EventKind::Key, true);
    input.advance([Event::FocusLost, Event::down(Key::B)]);
    assert_eq!(input.events(), [Event::up(MouseButton::Left), Event::down(Key::B)]);
}

#[test]
fn only_the_chosen_kinds_are_published() {
    let source = Source::new();
    let mut listener = source.subscribe();
    let input = after([Event::down(Key::A), Event::Wheel(Vec2::Y), Event::FocusGained]);
    input.publish(&source, &[EventKind::Focus, EventKind::Key]);
    let mut heard = Vec::new();
    listener.for_each(|event| heard.push(event.clone()));
    assert_eq!(heard, [Event::down(Key::A), Event::FocusGained]);
}

#[test]
fn a_binding_matches_its_control_under_its_own_modifiers_only() {
    let (plain, chord) = (Binding::new(Key::S), Binding::new(Key::S).ctrl());
    let under = |held: &[Key]| {
        let input = after(held.iter().map(|&key| Event::down(key)));
        [
            plain.matches(Key::S, &input),
            chord.matches(Key::S, &input),
            chord.matches(Key::D, &input),
        ]
    };
    assert_eq!(under(&[]), [true, false, false]);
    assert_eq!(under(&[Key::RightCtrl]), [false, true, false]);
    assert_eq!(under(&[Key::LeftCtrl, Key::LeftAlt]), [false; 3]);
    assert!(Binding::new(PadButton::South).matches((SECOND, PadButton::South), &Input::new()));
}
