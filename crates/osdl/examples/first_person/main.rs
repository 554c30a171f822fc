//! A small dungeon with a court, in the first person. Walk with the arrows or W, A, S and D, turn
//! with Q and E, look up and down with R and F, and click on doors, gems and guards.
//!
//! `cargo run -p osdl --example first_person`

mod art;
mod dungeon;
mod masonry;

use osdl::graphic::{Color, FirstPersonLook, FirstPersonTarget, FirstPersonView, Stride, Walker};
use osdl::input::{Bindings, Key, MouseButton};
use osdl::linear::{Direction, Rect, Vec2, vec2};
use osdl::{App, Frame, Game, Setup, Tick};

use dungeon::Dungeon;

const KEYS: [(Stride, &[Key]); 6] = [
    (Stride::Forward, &[Key::Up, Key::W]),
    (Stride::Backward, &[Key::Down, Key::S]),
    (Stride::Left, &[Key::A]),
    (Stride::Right, &[Key::D]),
    (Stride::TurnLeft, &[Key::Left, Key::Q]),
    (Stride::TurnRight, &[Key::Right, Key::E]),
];
/// How far a hand reaches, in cells.
const REACH: f32 = 3.0;

struct Crawl {
    dungeon: Dungeon,
    look: FirstPersonLook,
    walker: Walker,
    /// In radians.
    pitch: f32,
    flicker: u32,
    /// The pointer, and what a click there would do.
    hint: Option<(Vec2, &'static str)>,
}

impl Crawl {
    fn new(setup: &mut Setup) -> osdl::Result<Self> {
        let bind = |all: Bindings<_>, (stride, keys): (_, &[Key])| all.bind(stride, keys.to_vec());
        setup.bind(KEYS.into_iter().fold(Bindings::new(), bind));
        let walker = Walker::new(dungeon::START, Direction::East);
        let (dungeon, look) = (Dungeon::new()?, art::look()?);
        Ok(Self { dungeon, look, walker, pitch: 0.0, flicker: 0, hint: None })
    }

    fn view(&self, size: Vec2) -> FirstPersonView {
        let eye = self.walker.eye().with_pitch(self.pitch);
        FirstPersonView::new(Rect::from_min_size(Vec2::ZERO, size), eye)
            .max_distance(20.0)
            .fog(art::FOG)
            .darkness(Color::hex(0x06_04_0a))
    }

    fn within_reach(&self, point: Vec2, size: Vec2) -> Option<FirstPersonTarget> {
        let pick = self.view(size).scene(&self.dungeon.world, &self.look).pick(point)?;
        (pick.distance < REACH).then_some(pick.target)
    }

    fn walk(&mut self, tick: &Tick) {
        let strides = tick.actions::<Stride>();
        strides.presses().for_each(|stride| self.walker.push(stride));
        let held = KEYS.into_iter().find(|(stride, _)| strides.held(*stride));
        if let Some((stride, _)) = held.filter(|_| !self.walker.is_moving()) {
            self.walker.push(stride);
        }
        let dungeon = &self.dungeon;
        self.walker.advance_avoiding(&dungeon.world, tick.duration(), |at| dungeon.is_taken(at));
        let tilt = f32::from(tick.input().held(Key::R)) - f32::from(tick.input().held(Key::F));
        self.pitch += (0.6 * tilt - self.pitch) * 8.0 * tick.seconds();
    }
}

impl Game for Crawl {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input().pressed(Key::Escape) {
            tick.quit();
        }
        for click in tick.input().clicks(MouseButton::Left) {
            if let Some(spot) = self.within_reach(click, tick.size()) {
                self.dungeon.touch(spot);
            }
        }
        self.walk(tick);
        self.dungeon.update(tick.seconds(), self.walker.position());
        self.flicker = (tick.time().as_millis() / 110) as u32;
        self.hint = tick.input().pointer().and_then(|pointer| {
            Some((pointer, self.dungeon.hint(self.within_reach(pointer, tick.size())?)?))
        });
    }

    fn draw(&self, frame: &mut Frame) {
        let size = frame.size();
        self.view(size).scene(&self.dungeon.world, &self.look).frame(self.flicker).draw(frame);

        let gems = format!("Gems left: {}", self.dungeon.gems_left());
        label(frame, &gems, vec2(24.0, 20.0), Vec2::ZERO, Color::GOLD);
        let help = "Arrows walk  ·  A and D sidestep  ·  R and F look  ·  Click to use";
        label(frame, help, vec2(size.x / 2.0, size.y - 18.0), vec2(0.5, 1.0), Color::WHITE);
        if let Some((pointer, hint)) = self.hint {
            label(frame, hint, pointer - vec2(0.0, 14.0), vec2(0.5, 1.0), Color::WHITE);
        }
    }
}

fn label(frame: &mut Frame, text: &str, at: Vec2, anchor: Vec2, color: Color) {
    let size = frame.text(text, at).size(17.0).measure();
    let plate = Rect::from_center_size(at + size * (0.5 - anchor), size + vec2(24.0, 8.0));
    frame.rounded_rect(plate, 8.0, Color::BLACK.with_opacity(0.6));
    frame.text(text, at).size(17.0).anchor(anchor).color(color);
}

fn main() -> osdl::Result<()> {
    App::from_args("First person").id("osdl.example.first-person").run(Crawl::new)
}
