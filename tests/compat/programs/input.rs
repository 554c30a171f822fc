//! `osdl-input` alone: two players, a menu's context, chords, repeats and a saved rebinding.

use std::time::Duration;

use osdl_input::event::Source;
use osdl_input::linear::{Vec2, vec2};
use osdl_input::{Actions, Binding, Bindings, Compass, Context, Error, Event, Input, Key, Keymap};
use osdl_input::{EventKind, MouseButton, OnConflict, Pad, PadAxis, PadButton, Result};
use serde::Serialize;

use Action::{Choose, Down, Jump, Left, Right, Undo, Up};

const MENU: Context = Context::new("menu");
const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Undo,
    Choose,
}

fn defaults() -> Bindings<Action> {
    let player = |keys, jump: Key| {
        Bindings::new()
            .bind_direction([Left, Right, Up, Down], [keys, Compass::LEFT_STICK])
            .bind(Jump, (jump, PadButton::South))
    };
    player(Compass::WASD, Key::Space)
        .bind(Undo, Binding::letter('z').ctrl())
        .bind(Choose, Key::Space)
        .context(MENU, [Choose])
        .repeat(TICK * 4, TICK * 2)
        .add_player(player(Compass::ARROWS, Key::Enter))
}

struct Desk {
    input: Input,
    actions: Actions<Action>,
}

impl Desk {
    fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Action> {
        self.input.advance(events);
        self.actions.advance(&self.input, TICK);
        self.actions.presses_and_repeats().collect()
    }

    fn tap(&mut self, key: Key) -> Vec<Action> {
        self.tick([Event::down(key), Event::up(key)])
    }

    fn direction(&self, player: usize) -> Vec2 {
        self.actions.player(player).direction([Left, Right, Up, Down])
    }
}

pub fn main() -> Result<()> {
    let mut desk = Desk { input: Input::new(), actions: Actions::new(defaults()) };
    let pad = Pad::new(1);

    desk.tick([Event::down(Key::D), Event::Tilt(pad, PadAxis::LeftY, -1.0)]);
    assert_eq!([desk.direction(0), desk.direction(1)], [Vec2::X, Vec2::NEG_Y]);
    assert!(desk.input.pads().eq([pad]));
    desk.tick([Event::PadDisconnected(pad)]);
    assert!(desk.actions.player(1).released(Up));
    let repeats: Vec<_> = (2..=8).filter(|_| desk.tick([]) == [Right]).collect();
    assert_eq!(repeats, [4, 6, 8]);
    desk.tick([Event::FocusLost, Event::FocusGained]);
    assert!(!desk.input.held(Key::D) && !desk.actions.held(Right));

    // On AZERTY, the key that walks up types a z.
    desk.tick([Event::Layout(Key::W, 'z'), Event::Layout(Key::Z, 'w'), Event::down(Key::LeftCtrl)]);
    assert_eq!(desk.tap(Key::W), [Undo]);
    desk.tick([Event::up(Key::LeftCtrl), Event::Text("é".into())]);
    assert_eq!(desk.input.text(), "é");
    assert_eq!(desk.tap(Key::W), [Up]);
    assert_eq!(desk.actions.prompt(0, Up).as_deref(), Some("Z"));

    desk.actions.push(MENU);
    assert_eq!(desk.tap(Key::Space), [Choose]);
    assert_eq!(desk.actions.pop(), Some(MENU));
    assert_eq!(desk.tap(Key::Space), [Jump]);

    desk.tick([Event::PointerMoved(vec2(10.0, 20.0)), Event::down(MouseButton::Left)]);
    desk.tick([Event::PointerMoved(vec2(70.0, 25.0)), Event::up(MouseButton::Left)]);
    let drag = desk.input.drag(MouseButton::Left).expect("the pointer went far enough");
    assert_eq!((drag.to - drag.from, drag.dropped), (vec2(60.0, 5.0), true));

    let typed = Source::new();
    let mut reader = typed.subscribe();
    desk.input.switch_events(EventKind::Wheel, false);
    desk.tick([Event::Wheel(Vec2::Y), Event::Text("a".into()), Event::PointerLeft]);
    desk.input.publish(&typed, &[EventKind::Text, EventKind::Wheel]);
    assert_eq!((desk.input.wheel(), reader.pending()), (Vec2::ZERO, 1));
    assert_eq!(reader.poll().as_deref(), Some(&Event::Text("a".into())));

    desk.actions.capture(0);
    assert_eq!(desk.tap(Key::S), []);
    let binding = desk.actions.captured().expect("a key was pressed");
    let conflicts = desk.actions.rebind(0, Jump, binding, OnConflict::Swap);
    assert!(conflicts.iter().map(|it| (it.other_player, it.other_action)).eq([(0, Down)]));
    assert_eq!([desk.tap(Key::S), desk.tap(Key::Space)], [[Jump], [Down]]);

    let saved = desk.actions.bindings().keymap().to_toml();
    let mut restored = defaults();
    assert!(restored.apply(&Keymap::from_toml(&saved)?).is_empty());
    assert_eq!(restored.of(0, Jump), [Key::S.into(), PadButton::South.into()]);
    assert_eq!(restored.of(1, Jump), defaults().of(1, Jump));
    assert_eq!(restored.of(0, Undo), ["Ctrl+'z'".parse()?]);
    let misspelt = Keymap::from_toml("bindings_version = 1\n[player1]\nJump = \"Spcae\"");
    assert!(matches!(misspelt, Err(Error::Unreadable { line: Some(3), .. })));
    Ok(())
}
