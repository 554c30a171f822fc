//! Steal the sword from the crypt, and get back to the stairs. It shows perception, a state machine,
//! rules and the ready behaviours, with an overlay of cones, noise, scent and states.
//!
//! Arrows or WASD walk, Shift sneaks, a click throws a stone, Tab toggles the overlay, R starts
//! again and Esc quits.
//!
//! `cargo run -p osdl --example stealth`

mod crypt;
mod figures;
mod heist;
mod monster;
mod overlay;
mod view;

use std::time::Duration;

use osdl::content::Random;
use osdl::input::{Key, MouseButton};
use osdl::sound::{Clip, Tone};
use osdl::{App, Frame, Game, Setup, Tick};

use heist::{Heist, Noise, Orders};
use view::View;

struct Stealth {
    heist: Heist,
    view: View,
    random: Random,
    shows_overlay: bool,
    step: Clip,
    clang: Clip,
}

impl Stealth {
    fn new(setup: &mut Setup) -> osdl::Result<Self> {
        let mut random = Random::new(setup.seed());
        let heist = Heist::new(random.split())?;
        let ringing = |tone: Tone, millis| {
            let time = Duration::from_millis(millis);
            tone.length(time).decay(time, 0.0).render()
        };
        Ok(Self {
            view: View::new(&heist.crypt),
            heist,
            random,
            shows_overlay: true,
            step: ringing(Tone::noise(700.0), 70),
            clang: ringing(Tone::sine(620.0).overtone(2.76, 0.6).overtone(5.4, 0.3), 600),
        })
    }

    fn play(&mut self, tick: &mut Tick) -> osdl::Result<()> {
        let input = tick.input();
        self.shows_overlay ^= input.pressed(Key::Tab);
        if input.pressed(Key::R) {
            self.heist = Heist::new(self.random.split())?;
        }
        let orders = Orders {
            way: input.direction(),
            sneaks: input.held(Key::LeftShift) || input.held(Key::RightShift),
            throw: input.clicks(MouseButton::Left).last().map(view::in_cells),
        };
        self.heist.advance(&orders, tick.duration())?;
        for ripple in self.heist.ripples.iter().filter(|ripple| ripple.age == 0.0) {
            let clip = if ripple.tag == Noise::Clang as u64 { &self.clang } else { &self.step };
            tick.sound().play(clip).gain(ripple.loudness / 40.0);
        }
        if tick.input().pressed(Key::Escape) {
            tick.quit();
        }
        Ok(())
    }
}

impl Game for Stealth {
    fn update(&mut self, tick: &mut Tick) {
        if let Err(error) = self.play(tick) {
            tick.fail(error);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.view.draw(frame, &self.heist, self.shows_overlay);
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Stealth").id("osdl.example.stealth").size(1280, 720).run(Stealth::new)
}
