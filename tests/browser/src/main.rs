//! A game that writes all that it learns in the console, and does something else for each digit.

use std::time::Duration;

use osdl::graphic::{Color, Kernels};
use osdl::input::{Key, Pad};
use osdl::linear::Vec2;
use osdl::sound::Tone;
use osdl::{App, Frame, Game, Job, Scaling, Slice, Tick};

/// With no logger, the loop shows only the warnings of its own crates.
macro_rules! tell {
    ($($words:tt)*) => { log::warn!(target: "osdl", $($words)*) };
}

#[derive(Default)]
struct Probe {
    size: Vec2,
    job: Option<Job<u32>>,
}

impl Probe {
    fn obey(&mut self, digit: char, tick: &mut Tick) -> osdl::Result<()> {
        match digit {
            '0' => tell!("tick {}", tick.number()),
            '1' => tell!("read {:?}", tick.saves().read("slot")?),
            '2' => tell!("wrote {:?}", tick.saves().write("slot", &[0, 200, 255])?),
            '3' => tell!("wrote {:?}", tick.saves().write("slot", &[7; 4096])?),
            '4' => tick.set_fullscreen(!tick.is_fullscreen()),
            '5' => tick.capture_mouse(true),
            '6' => tick.copy("déjà <b>vu</b>"),
            '7' => _ = tick.sound().play(&Tone::sine(440.0).render()).start()?,
            '8' => {
                let mut slices = 0;
                self.job = Some(tick.compute(move || {
                    slices += 1;
                    if slices < 100_000 { Slice::More(0.0) } else { Slice::Done(slices) }
                }));
            }
            '9' => panic!("the probe was asked to <crash>"),
            _ => {}
        }
        Ok(())
    }
}

impl Game for Probe {
    fn update(&mut self, tick: &mut Tick) {
        if std::mem::replace(&mut self.size, tick.size()) != tick.size() {
            tell!("size {}", self.size);
        }
        tick.input().events().iter().for_each(|event| tell!("{event:?}"));
        for file in tick.dropped_files() {
            tell!("dropped {} {:?}", file.name(), file.bytes());
        }
        for digit in tick.input().text().to_owned().chars() {
            self.obey(digit, tick).unwrap_or_else(|error| tell!("failed: {error}"));
        }
        if let Some(slices) = self.job.as_mut().and_then(Job::take) {
            tell!("job {slices}");
        }
        if tick.input().pressed(Key::End) {
            tick.quit();
        } else if tick.input().pressed(Key::Home) {
            tick.rumble(Pad::new(0), 1.0, 0.5, Duration::from_millis(200));
        } else if tick.is_closing() {
            _ = tick.saves().write("closed", b"yes");
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(Color::hex(0x10_20_c0));
    }
}

fn main() -> osdl::Result<()> {
    let app = App::from_args("Probe").id("osdl.probe").size(400, 300).scaling(Scaling::Expand);
    app.accept_files().run(|setup| {
        let kernels = Kernels::available().next().expect("there is always a set");
        tell!("start {} {} {kernels}", setup.seed(), setup.language());
        Ok(Probe::default())
    })
}
