//! Run and jump over slopes, ledges, a lift, a rotten bridge and a geyser, and gather the coins.
//!
//! `cargo run -p osdl --example platformer`

mod level;
mod view;

use osdl::input::Key;
use osdl::{App, Frame, Game, Tick};

use level::{Level, Wish};

struct Platformer {
    level: Level,
    shows_outlines: bool,
}

impl Game for Platformer {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input();
        self.shows_outlines ^= input.pressed(Key::Tab);
        let wish = Wish {
            run: input.direction().x.round(),
            jump: input.pressed(Key::Space) || input.pressed(Key::Up),
            soar: input.held(Key::Space) || input.held(Key::Up),
            drop: input.pressed(Key::Down),
        };
        let result = match input.pressed(Key::R) {
            true => Level::new().map(|level| self.level = level),
            false => self.level.advance(wish, tick.duration()),
        };
        if let Err(error) = result {
            tick.fail(osdl::Error::game(error));
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(&self.level, self.shows_outlines, frame);
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Platformer").size(1120, 630).run(|_| {
        Ok(Platformer { level: Level::new().map_err(osdl::Error::game)?, shows_outlines: false })
    })
}
