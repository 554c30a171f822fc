//! The valley, with the player in it.

use osdl::{Frame, Scene, Tick};

use super::{Next, Shared};

/// The screen on which the player walks about.
#[derive(Debug)]
pub struct Play;

impl Scene<Shared> for Play {
    fn update(&mut self, _: &mut Shared, _: &mut Tick) -> Next {
        Next::stay()
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        frame.clear(shared.look.palette.night);
    }
}
