//! A stream turns a wheel against its millstone. Nothing sets the wheel's speed: it settles where
//! the push on its paddles equals the stone's friction.
//!
//! `cargo run -p osdl --features rigid --example water_wheel`

mod mill;
mod view;

use osdl::input::Key;
use osdl::{App, Frame, Game, Tick};

use mill::Mill;

impl Game for Mill {
    fn update(&mut self, tick: &mut Tick) {
        self.flow = (self.flow + tick.input().direction().x * tick.seconds()).clamp(0.0, 4.0);
        self.is_grinding ^= tick.input().pressed(Key::Space);
        if let Err(error) = self.advance(tick.duration()) {
            tick.fail(osdl::Error::game(error));
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Water wheel").size(1120, 630).run(|_| Mill::new().map_err(osdl::Error::game))
}
