//! A greeting in a window. Since it stands still, it is composited only once.

use osdl::graphic::Color;
use osdl::input::Key;
use osdl::linear::Vec2;
use osdl::{App, Frame, Game, Tick};

struct Hello;

impl Game for Hello {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input().pressed(Key::Escape) {
            tick.quit();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(Color::hex(0x1b2238));
        let middle = frame.size() / 2.0;
        frame.text("Hello, world!", middle).size(96.0).color(Color::GOLD).anchor(Vec2::splat(0.5));
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Hello").run(|_setup| Ok(Hello))
}
