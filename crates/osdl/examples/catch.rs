//! Click the bouncing ball; Space pauses and Esc quits. It shows sprites, actions, the pointer and sound.
//!
//! `cargo run -p osdl --example catch`

use osdl::graphic::{Color, Compositor, DrawList, Surface};
use osdl::input::{Bindings, Key, MouseButton};
use osdl::linear::{Vec2, vec2};
use osdl::sound::{Clip, Tone, semitones};
use osdl::{App, Frame, Game, Setup, Tick};

/// In logical pixels.
const RADIUS: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Pause,
    Quit,
}

struct Catch {
    picture: Surface,
    ping: Clip,
    position: Vec2,
    /// In logical pixels a second.
    velocity: Vec2,
    paused: bool,
    score: u32,
}

impl Catch {
    fn new(setup: &mut Setup) -> osdl::Result<Self> {
        setup.bind(
            Bindings::new().bind(Action::Pause, [Key::Space]).bind(Action::Quit, [Key::Escape]),
        );
        // A PNG file would be `Surface::decode(include_bytes!("ball.png"))?`.
        let (mut picture, mut list) = (Surface::new(192, 192)?, DrawList::new());
        list.circle(Vec2::splat(96.0), 95.0, Color::hex(0xb0b0b8));
        list.circle(Vec2::splat(88.0), 80.0, Color::WHITE);
        Compositor::new().render(&list, &mut picture);
        Ok(Self {
            picture,
            // A WAV file would be `Clip::decode(include_bytes!("ping.wav"))?`.
            ping: Tone::triangle(440.0).sweep_to(880.0).render(),
            position: setup.size() / 2.0,
            velocity: vec2(190.0, 140.0),
            paused: false,
            score: 0,
        })
    }
}

impl Game for Catch {
    fn update(&mut self, tick: &mut Tick) {
        for action in tick.actions::<Action>().presses() {
            match action {
                Action::Pause => self.paused = !self.paused,
                Action::Quit => tick.quit(),
            }
        }
        if self.paused {
            return;
        }
        if tick
            .input()
            .clicks(MouseButton::Left)
            .any(|click| click.distance(self.position) < RADIUS)
        {
            tick.sound().play(&self.ping).gain(0.5).pitch(semitones(self.score as f32));
            self.score += 1;
            self.velocity = self.velocity.perp() * 1.15;
        }
        let next = self.position + self.velocity * tick.seconds();
        self.position = next.clamp(Vec2::splat(RADIUS), tick.size() - RADIUS);
        self.velocity = Vec2::select(next.cmpeq(self.position), self.velocity, -self.velocity);
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(Color::hex(0x1c2233));
        frame
            .sprite(&self.picture, self.position)
            .size(Vec2::splat(2.0 * RADIUS))
            .anchor(Vec2::splat(0.5))
            .tint(Color::GOLD.mix(Color::RED, self.score as f32 / 12.0))
            .opacity(if self.paused { 0.4 } else { 1.0 });
        let score = format!("Caught: {}", self.score);
        frame.text(&score, vec2(frame.size().x - 24.0, 16.0)).size(32.0).bold().anchor(Vec2::X);
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Catch").id("osdl.example.catch").run(Catch::new)
}
