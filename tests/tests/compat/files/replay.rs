//! Replays of a game that notes all that it is given.

use clap::Parser;
use osdl::content::Random;
use osdl::data::Format;
use osdl::input::{Event, Key, MouseButton, Pad, PadAxis, PadButton};
use osdl::linear::vec2;
use osdl::{App, Frame, Game, Harness, Job, Result, Setup, Slice, Tick};

use super::path;

#[derive(Parser)]
struct Arguments {
    files: Vec<String>,
}

struct Diary {
    notes: Vec<String>,
    events: Vec<Event>,
    random: Random,
    roll: u32,
    sum: Job<u32>,
    news: Job<(String, u32)>,
}

impl Diary {
    fn new(setup: &mut Setup, arguments: &Arguments, news: fn() -> (String, u32)) -> Result<Self> {
        let mut notes = vec![format!("seed {}, language {}", setup.seed(), setup.language())];
        for name in &arguments.files {
            notes.push(format!("{name}: {}", setup.read_file(name)?.escape_ascii()));
        }
        let best = setup.saves().load("best.save", &Format::<u32>::save())?;
        notes.push(format!("best {}", best.unwrap_or(0)));
        let mut slices = 0;
        let sum = setup.compute(move || {
            slices += 1;
            if slices < 4 { Slice::More(slices as f32 / 4.0) } else { Slice::Done(slices * 11) }
        });
        let news = setup.fetch(move || Slice::Done(news()));
        Ok(Self {
            notes,
            events: Vec::new(),
            random: Random::new(setup.seed()),
            roll: 0,
            sum,
            news,
        })
    }
}

impl Game for Diary {
    fn update(&mut self, tick: &mut Tick) {
        let number = tick.number();
        let mut note = |text: String| self.notes.push(format!("{number}: {text}"));
        self.events.extend_from_slice(tick.input().events());
        if tick.input().pressed(Key::Space) {
            self.roll = self.random.range(0..1000);
        }
        if tick.input().pressed(Key::L) {
            let late = tick.or_fail(tick.saves().read("late.bin")).flatten();
            note(format!("late {}", late.unwrap_or_default().escape_ascii()));
        }
        for file in tick.dropped_files() {
            let content = file.bytes().map(|bytes| bytes.escape_ascii().to_string());
            note(format!("{} {}", file.name(), content.as_deref().unwrap_or("is unreadable")));
        }
        if self.sum.progress() == 0.5 {
            note("half way".into());
        }
        if let Some(sum) = self.sum.take() {
            note(format!("sum {sum}"));
        }
        if let Some((sky, degrees)) = self.news.take() {
            note(format!("{sky}, {degrees}"));
        }
        if tick.is_closing() {
            note("closing".into());
            tick.stay_open();
        }
        tick.check_state(&(self.roll, &self.random, &self.notes));
    }

    fn draw(&self, _: &mut Frame) {}
}

/// The recorded game began with a `roll` of 0.
fn launch(replay: &str, roll: u32) -> Result<Harness<Diary>> {
    let words = ["diary".into(), "--replay".into(), path(replay)];
    let (app, arguments) = App::try_from_args_with::<Arguments>("Diary", words)?;
    let app = app.id("org.example.diary").version("1.2 beta").size(320, 180).accept_files();
    Harness::new(app, |setup| {
        let diary = Diary::new(setup, &arguments, || ("not recorded".into(), 0))?;
        Ok(Diary { roll, ..diary })
    })
}

#[test]
fn a_replay_gives_its_settings_and_events() -> Result<()> {
    let mut test = launch("replay-1.replay", 0)?;
    assert!(test.tick().is_fullscreen());
    assert_eq!((test.tick().duration().as_millis(), test.tick().pixel_scale()), (20, 2.0));
    assert!(test.run(100).is_over());
    assert_eq!((test.tick().number(), test.tick().pixel_scale()), (30, 3.0));
    // There were 31 ticks, and the sound clock was moved by 100 ms, then by -10 ms.
    assert!(test.tick().sound().now().as_millis().abs_diff(710) <= 1);

    let notes = [
        "seed 18446744073709551615, language fr-CA",
        r"first level.txt: #####\n#S \xc3\xa9#",
        r"tiles.bin: \x00\xff\x80",
        "best 4200",
        "0: rain, 12",
        "1: half way",
        "3: sum 44",
        r"14: late \xfe\x01",
        r"16: map.txt ab\ncd",
        r"17: icon.bin \x89P\x00",
        "18: locked.txt is unreadable",
        "25: closing",
    ];
    assert_eq!(test.game().notes, notes);
    let pad = Pad::new(1);
    let events = [
        Event::down(Key::Space),
        Event::up(Key::Space),
        Event::PointerMoved(vec2(120.0, 45.5)),
        Event::down(MouseButton::Left),
        Event::up(MouseButton::Left),
        Event::PointerLeft,
        Event::Motion(vec2(-3.0, 0.25)),
        Event::Wheel(vec2(0.0, -2.0)),
        Event::Text("é a".into()),
        Event::Pasted(" two\n\"lines\"".into()),
        Event::PadConnected(pad),
        Event::down((pad, PadButton::South)),
        Event::up((pad, PadButton::South)),
        Event::Tilt(pad, PadAxis::LeftX, -0.5),
        Event::Tilt(pad, PadAxis::LeftX, 0.0),
        Event::PadDisconnected(pad),
        Event::FocusLost,
        Event::FocusGained,
        Event::Layout(Key::W, 'z'),
        Event::down(Key::L),
        Event::up(Key::L),
    ];
    assert_eq!(test.game().events, events);
    assert_eq!(test.game().roll, 339);
    test.finish()
}

#[test]
fn its_hashes_stop_a_game_that_plays_differently() -> Result<()> {
    let mut test = launch("replay-1.replay", 1)?;
    assert_eq!(test.run(100).tick().number(), 0);
    assert!(matches!(test.finish(), Err(osdl::Error::Replay { .. })));
    Ok(())
}

#[test]
#[should_panic(expected = "the server is down")]
fn a_written_replay_presses_a_key_and_repeats_a_jobs_panic() {
    let mut test = launch("replay-1-written.replay", 0).unwrap();
    assert_eq!(test.run(2).game().events, [Event::down(Key::Enter), Event::up(Key::Enter)]);
    test.step();
}
