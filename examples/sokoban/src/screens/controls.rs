//! What the player can ask for, and with which keys and buttons.

use std::time::Duration;

use osdl::Tick;
use osdl::input::{Binding, Bindings, Compass, Key, PadButton};
use osdl::linear::{Vec2, vec2};

use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::view::Angle;

const REPEAT_DELAY: Duration = Duration::from_millis(220);
const REPEAT_INTERVAL: Duration = Duration::from_millis(130);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Walk(Direction),
    Undo,
    Redo,
    /// Undoes the last push, and all those since a box was lost.
    TakeBack,
    Restart,
    Hint,
    Watch,
    /// Stops or starts the solution being watched.
    Pause,
    View,
    Levels,
    NextLevel,
    PreviousLevel,
    CopyLurd,
    CopyHbgd,
    CopyBoard,
    Menu,
    Help,
    Mute,
    Fullscreen,
}

pub fn bindings() -> Bindings<Action> {
    let letter = Binding::letter;
    let command = |key| [letter(key).ctrl(), letter(key).meta()];
    let shifted = |key| command(key).map(Binding::shift);
    let walks = [Left, Right, Up, Down].map(Action::Walk);
    Bindings::new()
        .bind_direction(
            walks,
            [Compass::ARROWS, Compass::WASD, Compass::CROSS, Compass::LEFT_STICK],
        )
        .bind(Action::Undo, (letter('u'), command('z'), Key::Backspace))
        .bind(Action::Undo, [PadButton::East, PadButton::LeftShoulder])
        .bind(Action::Redo, (letter('y'), shifted('z'), PadButton::RightShoulder))
        .bind(Action::Restart, (letter('r'), PadButton::West))
        .bind(Action::Hint, (letter('h'), PadButton::North))
        .bind(Action::Watch, letter('p'))
        .bind(Action::Pause, (Key::Space, Key::Enter, PadButton::South))
        .bind(Action::View, (letter('v'), PadButton::Back))
        .bind(Action::Levels, letter('l'))
        .bind(Action::NextLevel, Key::PageDown)
        .bind(Action::PreviousLevel, Key::PageUp)
        .bind(Action::CopyLurd, command('c'))
        .bind(Action::CopyHbgd, shifted('c'))
        .bind(Action::CopyBoard, command('b'))
        .bind(Action::Menu, (Key::Escape, PadButton::Start))
        .bind(Action::Help, Key::F1)
        .bind(Action::Mute, letter('m'))
        .bind(Action::Fullscreen, Key::F11)
        .repeat(REPEAT_DELAY, REPEAT_INTERVAL)
}

/// Has the stick's sides point where the grid's do on the screen.
pub fn follow(angle: Angle, tick: &mut Tick) {
    // Turned by 30°, both the screen's up and the island's are up.
    let right = if angle == Angle::Isometric { vec2(0.866, 0.5) } else { Vec2::X };
    let bindings = tick.actions_mut::<Action>().bindings_mut();
    *bindings = std::mem::take(bindings).four_way_sticks(right);
}

/// This tick's actions, in order. Only those that move the player repeat while they are held.
pub fn pressed(tick: &Tick) -> Vec<Action> {
    let actions = tick.actions::<Action>();
    let repeats = |action| matches!(action, Action::Walk(_) | Action::Undo | Action::Redo);
    actions.presses_and_repeats().filter(|&it| repeats(it) || actions.pressed(it)).collect()
}
