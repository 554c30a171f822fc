//! A ball that the arrows or WASD move.
use osdl::{App, Frame, Game, Tick, graphic::Color, linear::Vec2};

struct Ball(Vec2);

#[rustfmt::skip]
impl Game for Ball {
    fn update(&mut self, tick: &mut Tick) { self.0 += tick.input().direction() * 300.0 * tick.seconds(); }
    fn draw(&self, frame: &mut Frame) { frame.circle(self.0, 24.0, Color::GOLD); }
}

fn main() -> osdl::Result<()> {
    App::from_args("Ball").run(|_setup| Ok(Ball(Vec2::splat(200.0))))
}
