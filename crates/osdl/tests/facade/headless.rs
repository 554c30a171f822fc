//! The loop and its flags.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use osdl::graphic::{Color, Surface};
use osdl::input::{Bindings, Key};
use osdl::linear::{Rect, Vec2, uvec2, vec2};
use osdl::{App, Error, Frame, Game, Scaling, Tick};
use tempfile::tempdir;

/// A game made of two closures.
struct Script<U, D>(U, D);

impl<U: FnMut(&mut Tick) + 'static, D: Fn(&mut Frame) + 'static> Game for Script<U, D> {
    fn update(&mut self, tick: &mut Tick) {
        (self.0)(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        (self.1)(frame);
    }
}

fn updating(update: impl FnMut(&mut Tick) + 'static) -> osdl::Result<impl Game> {
    Ok(Script(update, |_: &mut Frame| {}))
}

fn app(folder: &Path, args: &str) -> osdl::Result<App> {
    crate::flagged(folder, &format!("--headless {args}"))
}

/// What `read` finds in each tick of a run.
fn watch<T: 'static>(app: App, read: impl Fn(&Tick) -> T + 'static) -> Vec<T> {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let shared = Rc::clone(&seen);
    app.run(|_| updating(move |tick| shared.borrow_mut().push(read(tick)))).unwrap();
    seen.take()
}

fn replaying(lines: &str, args: &str) -> osdl::Result<App> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), format!("osdl-replay 1\n{lines}")).unwrap();
    app(folder.path(), format!("--replay @run {args}").trim())
}

#[test]
fn ticks_are_numbered_and_evenly_spaced() {
    let app = app(Path::new(""), "--ticks 3").unwrap().tick_rate(50);
    let seen = watch(app, |tick| (tick.number(), tick.time(), tick.duration(), tick.seconds()));
    let step = Duration::from_millis(20);
    assert_eq!(seen, [0, 1, 2].map(|n| (n.into(), step * n, step, 0.02)));
}

#[test]
fn only_the_screenshot_is_drawn_unless_frames_are_timed() {
    let folder = tempdir().unwrap();
    for (args, expected) in [
        ("--ticks 50", 0),
        ("--ticks 50 --stats --size 9x9", 50),
        ("--ticks 50 --screenshot @a.png", 1),
    ] {
        let draws = Rc::new(RefCell::new(0));
        let shared = Rc::clone(&draws);
        let game = Script(|_: &mut Tick| {}, move |_: &mut Frame| *shared.borrow_mut() += 1);
        app(folder.path(), args).unwrap().run(|_| Ok(game)).unwrap();
        assert_eq!(draws.take(), expected);
    }
}

#[test]
fn each_scaling_puts_sharp_edges_on_the_right_pixels() {
    let folder = tempdir().unwrap();
    // An area of 40×20 in a picture of 100×90: the bounds of the area, then of a square in it.
    for (scaling, area, square) in [
        (Scaling::Fit, [0, 20, 100, 70], [10, 30, 30, 50]),
        (Scaling::Expand, [0, 0, 100, 90], [10, 10, 30, 30]),
        (Scaling::Integer, [10, 25, 90, 65], [18, 33, 34, 49]),
        (Scaling::Stretch, [0, 0, 100, 90], [10, 18, 30, 54]),
    ] {
        let draw = |frame: &mut Frame| {
            frame.rect(Rect::new(-99.0, -99.0, 999.0, 999.0), Color::GOLD);
            frame.rect(Rect::new(4.0, 4.0, 8.0, 8.0), Color::WHITE);
        };
        let app = app(folder.path(), "--ticks 1 --size 100x90 --screenshot @a.png").unwrap();
        app.size(40, 20).scaling(scaling).run(|_| Ok(Script(|_: &mut Tick| {}, draw))).unwrap();

        let picture = Surface::load(folder.path().join("a.png")).unwrap();
        assert_eq!(picture.size(), uvec2(100, 90));
        for (x, y) in (0..100).flat_map(|x| (0..90).map(move |y| (x, y))) {
            let inside =
                |[x0, y0, x1, y1]: [u32; 4]| (x0..x1).contains(&x) && (y0..y1).contains(&y);
            let is_resampled = scaling == Scaling::Stretch && [17, 18, 53, 54].contains(&y);
            let expected = match (inside(square), inside(area)) {
                (true, _) => Color::WHITE,
                (_, true) => Color::GOLD,
                _ => Color::BLACK,
            };
            assert!(is_resampled || picture.pixel(x, y) == Some(expected), "{scaling:?} {x} {y}");
        }
    }
}

#[test]
fn a_resize_reaches_the_game_in_its_tick() {
    let app = replaying("size 200x100\n1 resize 400x600\n", "").unwrap();
    let seen = watch(app.size(200, 100).scaling(Scaling::Expand), |t| (t.size(), t.pixel_scale()));
    assert_eq!(seen, [(vec2(200.0, 100.0), 1.0), (vec2(200.0, 300.0), 2.0)]);
}

#[test]
fn a_replay_gives_the_same_result_whatever_the_builds_rates() {
    for (ticks, frames) in [(30, 10), (60, 60), (240, 1000)] {
        let app = replaying("tick-rate 4\n1 down Right\n3 up Right\n4 end", "").unwrap();
        let app = app.tick_rate(ticks).max_frame_rate(frames);
        let steps = watch(app, |tick| tick.input().direction() * tick.seconds());
        assert_eq!(steps, [0.0, 0.25, 0.25, 0.0, 0.0].map(|x| Vec2::X * x));
    }
}

#[test]
fn ticks_cuts_a_replay_short_or_runs_past_it() {
    let length = |args| watch(replaying("9 end", args).unwrap(), Tick::number).len();
    assert_eq!([length(""), length("--ticks 4"), length("--ticks 25")], [10, 4, 25]);
}

#[test]
fn several_action_types_are_read_apart_and_rebinding_replaces() {
    let run = replaying("0 press A\n0 press B", "").unwrap().run(|setup| {
        setup.bind(Bindings::new().bind(1_u8, [Key::A]));
        setup.bind(Bindings::new().bind('a', [Key::A]));
        setup.bind(Bindings::new().bind(2_u8, [Key::B]));
        updating(|tick| {
            let numbers: Vec<_> = tick.actions::<u8>().presses().collect();
            for letter in tick.actions::<char>().presses() {
                tick.fail(Error::game(format!("{numbers:?} {letter}")));
            }
        })
    });
    assert_eq!(run.unwrap_err().to_string(), "[2] a");
}

#[test]
fn the_seed_is_new_each_run_unless_given() {
    let seed = |args| {
        let mut seed = 0;
        let run = app(Path::new(""), args).unwrap().run(|setup| {
            seed = setup.seed();
            updating(|_| {})
        });
        run.map(|()| seed).unwrap()
    };
    assert_eq!(seed("--ticks 1 --seed=18446744073709551615"), u64::MAX);
    assert_ne!(seed("--ticks 1"), seed("--ticks 1"));
}

#[test]
fn a_failing_game_still_leaves_its_recording_and_screenshot() {
    let folder = tempdir().unwrap();
    let app = app(folder.path(), "--ticks 99 --seed 3 --record @run --screenshot @a.png").unwrap();
    let run = app.id("org.example.test").version("1.2").run(|_| {
        updating(|tick| {
            if tick.number() == 7 {
                tick.fail(Error::game("out of cheese"));
                tick.quit();
            }
        })
    });
    assert_eq!(format!("{:?}", run.unwrap_err()), "out of cheese");
    let recording = fs::read_to_string(folder.path().join("run")).unwrap();
    let header = "osdl-replay 1\ngame org.example.test\nversion 1.2\nseed 3\nsize 1280x720\n\
                  tick-rate 60\nlanguage ";
    assert!(recording.starts_with(header) && recording.ends_with("\n\n7 end\n"), "{recording}");
    assert!(folder.path().join("a.png").is_file());
}

#[test]
fn a_game_that_cannot_start_leaves_an_older_recording_alone() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), "osdl-replay 1").unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len((16 << 20) + 1).unwrap();
    for (level, cause) in [("absent", "cannot read"), ("huge", "at most 16 MiB")] {
        let run = app(folder.path(), "--ticks 1 --record @run").unwrap().run(|setup| {
            setup.read_file(folder.path().join(level))?;
            updating(|_| {})
        });
        let message = run.unwrap_err().to_string();
        assert!(message.contains(level) && message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("run")).unwrap(), "osdl-replay 1");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_play() {
    let folder = tempdir().unwrap();
    for args in [
        "--screenshot @nowhere/a.png",
        "--record @nowhere/run",
        "--screenshot @",
        "--screenshot @a.jpg",
    ] {
        let app = app(folder.path(), &format!("--ticks 1 {args}")).unwrap();
        let run = app.run(|_| updating(|_| panic!("it ran")));
        assert!(matches!(run, Err(Error::Write { .. })), "{args}");
    }
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    let folder = tempdir().unwrap();
    let run = |args| app(folder.path(), args).unwrap().run(|_| updating(|_| {}));
    fs::write(folder.path().join("level.txt"), "#S Oo#").unwrap();
    for args in ["--ticks 1 --record @level.txt", "--ticks 1 --screenshot @level.txt"] {
        assert!(run(args).unwrap_err().to_string().contains("it exists and is not"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("level.txt")).unwrap(), "#S Oo#");
    run("--ticks 1 --record @run --screenshot @a.png").unwrap();
    run("--ticks 2 --record @run --screenshot @a.png").unwrap();
    assert!(fs::read_to_string(folder.path().join("run")).unwrap().ends_with("\n1 end\n"));
}

#[test]
fn another_games_replay_is_refused_but_another_versions_plays() {
    let run = |id| {
        let app = replaying("game chess\nversion 1", "").unwrap();
        app.id(id).version("2").run(|_| updating(|_| {}))
    };
    assert!(run("chess").is_ok());
    assert!(run("go").unwrap_err().to_string().ends_with("a replay of chess, and this game is go"));
    let nameless = replaying("game chess", "").unwrap().run(|_| updating(|_| {}));
    assert!(nameless.unwrap_err().to_string().contains("a replay of chess"));
}

#[test]
fn the_command_line_fills_in_a_replay_but_cannot_contradict_it() {
    let sizes = watch(replaying("seed 1", "--seed 1 --size 640x360").unwrap(), Tick::pixel_scale);
    assert_eq!(sizes, [0.5]);
    for (lines, args, cause) in [
        ("seed 1", "--seed 2", "leave out --seed"),
        ("size 9x9", "--size 9x8", "leave out --size"),
        ("argument --screenshot=elsewhere.png", "", "belongs on the command line"),
        ("argument --help", "", "its arguments are refused"),
        ("argument \"--\\u001b[2J\"", "", "its arguments are refused"),
        ("", "--record @run", "would overwrite"),
    ] {
        let message = replaying(lines, args).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains('\u{1B}'), "{message}");
    }
}

#[test]
fn wrong_flags_are_named() {
    for (args, cause) in [
        ("--seed 1", "--headless needs --ticks"),
        ("--ticks 0", "--ticks"),
        ("--ticks", "--ticks"),
        ("--ticks 1 --size 640", "1280x720"),
        ("--ticks 1 --threads 0", "--threads"),
        ("--ticks 1 --fly", "--fly"),
        ("--replay absent.replay", "cannot read absent.replay"),
    ] {
        let message = app(Path::new(""), args).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[cfg(feature = "clap4")]
#[test]
fn a_games_required_arguments_come_back_from_its_replay() {
    #[derive(Debug, PartialEq, clap::Parser)]
    struct Options {
        #[arg(long)]
        lives: u8,
        level: String,
    }
    let folder = tempdir().unwrap();
    let run = folder.path().join("run");
    let run = run.to_str().unwrap();
    let parse = |args: &[&str]| {
        App::try_from_args_with::<Options>("Test", [&["test", "--headless"], args].concat())
    };

    let (app, given) =
        parse(&["--lives", "3", "--ticks=1", "--record", run, "--", "--seed"]).unwrap();
    assert_eq!(given, Options { lives: 3, level: "--seed".into() });
    app.run(|_| updating(|_| {})).unwrap();
    assert_eq!(parse(&["--replay", run]).unwrap().1, given);
    assert!(
        parse(&["--replay", run, "--lives", "9", "x"]).unwrap_err().to_string().contains("differs")
    );
}

#[test]
fn the_front_page_shows_the_ball_example_in_fifteen_lines() {
    let page = include_str!("../../src/lib.rs").split("```").nth(1).unwrap().lines().skip(1);
    let shown: Vec<_> = page.map(|line| line.trim_start_matches("//!").trim()).collect();
    let example = include_str!("../../examples/ball.rs");
    let code = example.lines().filter(|line| !line.starts_with("//!") && !line.starts_with("#["));
    assert_eq!(shown.join("\n").trim(), code.map(str::trim).collect::<Vec<_>>().join("\n"));
    assert!(example.lines().count() <= 15);
}
