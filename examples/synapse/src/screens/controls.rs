//! What the player can ask for, and with which keys and buttons.

use osdl::input::{Bindings, Compass, DirectionMode, Key, PadButton};
use osdl::linear::{Direction, Vec2};
use osdl::{Texts, Tick};

use crate::rules::Intent;

/// The names are those of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    /// Lifts a robot, sets it down, or buys one.
    Carry,
    /// Opens a robot's upgrades, or buys one.
    Use,
    Pause,
    Fullscreen,
}

const WALKS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];

pub fn bindings() -> Bindings<Action> {
    Bindings::new()
        .bind_direction(
            WALKS,
            [Compass::WASD, Compass::ARROWS, Compass::LEFT_STICK, Compass::CROSS],
        )
        .bind(Action::Carry, (Key::Space, PadButton::South))
        .bind(Action::Use, (Key::E, Key::Enter, Key::KeypadEnter, PadButton::West))
        .bind(Action::Pause, (Key::Escape, PadButton::Start))
        .bind(Action::Fullscreen, Key::F11)
        .four_way_sticks(Vec2::X)
}

pub fn intent(tick: &Tick, instant_pickup: bool) -> Intent {
    let actions = tick.actions::<Action>();
    let way = actions.direction_by(DirectionMode::LastHeld, WALKS).as_ivec2();
    Intent {
        heading: Direction::CARDINAL.into_iter().find(|heading| heading.offset() == way),
        carry: actions.pressed(Action::Carry),
        interact: actions.pressed(Action::Use),
        instant_pickup,
    }
}

/// What to press for `action`, on the device in the player's hands.
pub fn prompt(action: Action, tick: &Tick, texts: &Texts) -> String {
    let label = tick.actions::<Action>().prompt(0, action);
    label.map_or_else(|| texts.get("unbound"), |label| translated(label, texts))
}

/// The engine names keys in English. Those that have a message get it: `key-page-up` for Page Up.
pub fn translated(label: String, texts: &Texts) -> String {
    let name = format!("key-{}", label.to_lowercase().replace(' ', "-"));
    Some(texts.get(&name)).filter(|text| *text != name).unwrap_or(label)
}
