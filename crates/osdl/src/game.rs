use std::any::Any;

use crate::{Frame, Tick};

/// A game's state, with how it changes and how it looks.
///
/// The game is dropped when the run ends, whether it quit or the window was closed.
pub trait Game: Any {
    /// Advances the game by one tick. For replays to hold, it reads nothing but `self` and `tick`:
    /// no clock, no file and no unseeded randomness.
    fn update(&mut self, tick: &mut Tick);

    /// Draws the game on a black frame. It is never called before the first update, and not after
    /// every one: a headless run draws only its screenshot. A frame whose draws are the same as the
    /// last one's costs no more than this call.
    fn draw(&self, frame: &mut Frame);
}
