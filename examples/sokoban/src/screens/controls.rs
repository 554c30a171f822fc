//! What the player can ask for, and with which keys.

use std::time::Duration;

use osdl::input::{Binding, Bindings, Input, Key};

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Walk(Direction),
    Undo,
    Restart,
    Mute,
    /// On the win screen only.
    PlayAgain,
    /// On the win screen only, so that a stray key cannot throw a game away.
    Quit,
}

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Undo, Self::Restart, Self::Mute, Self::PlayAgain, Self::Quit];
        Direction::ALL.map(Self::Walk).into_iter().chain(others)
    }
}

pub fn bindings() -> Bindings<Action> {
    let undo = [Binding::letter('u'), Binding::letter('z').ctrl(), Binding::letter('z').meta()];
    Bindings::new()
        .bind(Action::Walk(Direction::Up), [Key::Up, Key::W])
        .bind(Action::Walk(Direction::Down), [Key::Down, Key::S])
        .bind(Action::Walk(Direction::Left), [Key::Left, Key::A])
        .bind(Action::Walk(Direction::Right), [Key::Right, Key::D])
        .bind(Action::Undo, undo)
        .bind(Action::Undo, [Key::Backspace])
        .bind(Action::Restart, [Binding::letter('r')])
        .bind(Action::Mute, [Binding::letter('m')])
        .bind(Action::PlayAgain, [Key::Enter, Key::KeypadEnter, Key::Space])
        .bind(Action::Quit, [Key::Escape])
        .repeat(Duration::from_millis(220), Duration::from_millis(130))
}

/// `WASD`, or `ZQSD` on a French keyboard.
pub fn walk_letters(input: &Input) -> String {
    [Key::W, Key::A, Key::S, Key::D].map(|key| input.label(key)).concat()
}
