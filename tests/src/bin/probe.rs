//! A game that prints all that it learns, and draws it, for the tests of the loop.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use osdl::data::Handle;
use osdl::graphic::{Color, Surface};
use osdl::input::{Binding, Bindings, Input, Key, MouseButton, Phase};
use osdl::linear::{Rect, Vec2};
use osdl::sound::{Tone, Voice};
use osdl::{App, Frame, Game, Job, Renderer, Scaling, Setup, Slice, Tick};

/// Prints what the loop gives it.
#[derive(Parser)]
struct Options {
    /// A file to show
    note: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Mode::Fit)]
    scaling: Mode,
    /// Choose the GPU, as a game can
    #[arg(long)]
    wants_gpu: bool,
    /// Show the text of `sign.txt` in this folder of assets
    #[arg(long)]
    assets: Option<PathBuf>,
    /// Draw between ticks, of which there are ten a second
    #[arg(long)]
    smooth: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    Fit,
    Expand,
    Integer,
    Stretch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    North,
    East,
    Undo,
    Report,
    Crash,
    Hang,
    Beep,
    Copy,
    Capture,
    Work,
    Dress,
    Quit,
}

struct Probe {
    caption: String,
    size: Vec2,
    /// Moves with every tick that a key is held, so it shows any slip in a replay's timing.
    ball: Vec2,
    clicks: Vec<Vec2>,
    frames: Cell<u64>,
    beep: Option<Voice>,
    job: Option<Job<u32>>,
    /// The asset, and what it last said.
    sign: Option<(Handle<String>, String)>,
    is_smooth: bool,
}

impl Probe {
    fn start(setup: &mut Setup, options: Options) -> osdl::Result<Self> {
        setup.bind(
            Bindings::new()
                .bind(Action::North, [Key::Up, Key::W])
                .bind(Action::East, [Key::Right, Key::D])
                .bind(Action::Undo, [Binding::letter('u'), Binding::letter('z').ctrl()])
                .bind(Action::Report, [Key::F1])
                .bind(Action::Crash, [Key::F2])
                .bind(Action::Hang, [Key::F3])
                .bind(Action::Beep, [Key::F4])
                .bind(Action::Copy, [Key::F5])
                .bind(Action::Capture, [Key::F6])
                .bind(Action::Work, [Key::F7])
                .bind(Action::Dress, [Key::F8])
                .bind(Action::Quit, [Key::Escape]),
        );
        let sign = options.assets.map(|_| setup.assets().get("sign.txt")).transpose()?;
        let note = options.note.map(|path| setup.read_file(path)).transpose()?.unwrap_or_default();
        let caption = format!("{} {} {}", setup.seed(), setup.language(), note.escape_ascii());
        println!("start {caption}");
        let ball = Vec2::new(100.0, 200.0);
        Ok(Self {
            caption,
            size: Vec2::ZERO,
            ball,
            clicks: Vec::new(),
            frames: Cell::new(0),
            beep: None,
            job: None,
            sign: sign.map(|sign| (sign, String::new())),
            is_smooth: options.smooth,
        })
    }

    fn obey(&mut self, action: Action, tick: &mut Tick) {
        match action {
            Action::Report => {
                let label = tick.input().label(Key::W);
                println!("report {} {} {label}", tick.number(), self.frames.get());
            }
            Action::Crash => panic!("crashed in tick {}", tick.number()),
            Action::Hang => loop {
                std::thread::park();
            },
            Action::Beep => {
                let beep = Tone::sine(440.0).length(Duration::from_secs(2)).render();
                self.beep = tick.sound().play(&beep).start().ok();
            }
            Action::Copy => tick.copy("déjà\nvu"),
            Action::Capture => tick.capture_mouse(true),
            Action::Work => {
                self.job = Some(tick.compute(|| {
                    std::thread::sleep(Duration::from_millis(300));
                    Slice::Done(42)
                }));
            }
            Action::Dress => {
                tick.set_title("Déguisé");
                tick.set_icon(&Surface::filled(2, 1, Color::GOLD).expect("a small picture"));
                tick.show_cursor(false);
            }
            Action::Quit => tick.quit(),
            Action::North | Action::East | Action::Undo => {}
        }
    }
}

impl Game for Probe {
    fn update(&mut self, tick: &mut Tick) {
        if std::mem::replace(&mut self.size, tick.size()) != tick.size() {
            println!("size {}x{}", self.size.x, self.size.y);
        }
        if self.beep.take_if(|beep| !beep.is_playing()).is_some() {
            println!("beeped until tick {}, at {:?}", tick.number(), tick.sound().now());
        }
        self.ball += tick.input().direction() * 20.0 * tick.seconds();
        for at in tick.input().clicks(MouseButton::Left) {
            println!("click {} {}", at.x, at.y);
            self.clicks.push(at);
        }
        if let Some(result) = self.job.as_mut().and_then(Job::take) {
            println!("worked {result} by tick {}", tick.number());
        }
        if let Some((sign, said)) = self.sign.as_mut().filter(|(sign, said)| *sign.get() != *said) {
            *said = sign.get().clone();
            println!("sign {said}");
        }
        for file in tick.dropped_files() {
            println!("dropped {} {:?}", file.name(), file.bytes());
        }
        print_devices(tick.input());
        for event in tick.actions::<Action>().events().to_vec() {
            println!("{:?} {:?}", event.phase, event.action);
            if event.phase == Phase::Pressed {
                self.obey(event.action, tick);
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.frames.set(self.frames.get() + 1);
        frame.clear(Color::hex(0x20_40_80));
        let corner = frame.size() - 20.0;
        frame.rect(Rect::from_min_size(corner, Vec2::splat(100.0)), Color::hex(0xFF_00_00));
        frame.text(&self.caption, Vec2::splat(8.0)).size(14.0);
        let ball = if self.is_smooth { frame.between(self.ball, self.ball) } else { self.ball };
        frame.circle(ball, 24.0, Color::GOLD);
        for &at in &self.clicks {
            frame.circle(at, 6.0, Color::WHITE.with_opacity(0.6));
        }
    }
}

fn print_devices(input: &Input) {
    for letter in input.text().chars() {
        println!("typed {letter}");
    }
    if let Some(text) = input.pasted() {
        println!("pasted {text:?}");
    }
    for (name, by) in [("wheel", input.wheel()), ("motion", input.motion())] {
        if by != Vec2::ZERO {
            println!("{name} {} {}", by.x, by.y);
        }
    }
    if let Some(drag) = input.drag(MouseButton::Left).filter(|drag| drag.dropped) {
        println!("dragged {} {}", drag.from, drag.to);
    }
}

fn main() -> osdl::Result<()> {
    let (app, options) = App::from_args_with::<Options>("Probe");
    let scaling = match options.scaling {
        Mode::Fit => Scaling::Fit,
        Mode::Expand => Scaling::Expand,
        Mode::Integer => Scaling::Integer,
        Mode::Stretch => Scaling::Stretch,
    };
    let app = app.id("osdl.probe").version(env!("CARGO_PKG_VERSION"));
    let app = if options.wants_gpu { app.renderer(Renderer::Gpu) } else { app };
    let app = if options.smooth { app.tick_rate(10) } else { app };
    let app = match &options.assets {
        Some(folder) => app.assets(osdl::asset_folder(folder)?),
        None => app,
    };
    app.size(400, 300).scaling(scaling).accept_files().run(|setup| Probe::start(setup, options))
}
