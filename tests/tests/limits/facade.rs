use std::ffi::OsStr;
use std::path::Path;

use osdl::data::Store;
use osdl::{App, Frame, Game, Harness, Result, Texts, Tick};

use crate::{MIB, assert_says, nested, sparse};

struct Idle;

impl Game for Idle {
    fn update(&mut self, _: &mut Tick) {}
    fn draw(&self, _: &mut Frame) {}
}

fn replay(path: &Path) -> Result<()> {
    let flags = ["idle", "--headless", "--replay"].map(OsStr::new);
    let app = App::try_from_args("Idle", flags.into_iter().chain([path.as_os_str()]))?;
    app.store(Store::in_memory()).run(|_| Ok(Idle))
}

#[test]
fn a_replay_has_256_mib() {
    assert_says(replay(sparse(b"osdl-replay 1\n", 256 * MIB + 1).path()), "at most 256 MiB");
}

#[test]
fn a_replays_numbers_stay_in_their_ranges() {
    for (words, most) in [
        ("tick-rate ", 1000),
        ("size 1x", 8192),
        ("0 resize 1x", 8192),
        ("0 sound-clock ", 480_000),
    ] {
        let play = |number: u32| {
            let text = format!("osdl-replay 1\n{words}{number}\n");
            replay(sparse(text.as_bytes(), text.len() as u64).path())
        };
        play(most).unwrap();
        assert_says(play(most + 1), &format!("to {most}"));
    }
}

#[test]
fn a_game_starts_from_16_mib_of_files_in_all() {
    let files = [16 * MIB - 1, 1, 1].map(|length| sparse(b"", length));
    let start = |count: usize| {
        Harness::new(App::new("Idle"), |setup| {
            files[..count].iter().try_for_each(|file| setup.read_file(file).map(drop))?;
            Ok(Idle)
        })
    };
    start(2).unwrap();
    assert_says(start(3), "at most 16 MiB");
}

#[test]
fn texts_nest_64_brackets() {
    let parse = |depth| Texts::new([("en", &*format!("a = {}", nested("{", "1", "}", depth)))]);
    parse(64).unwrap();
    assert_says(parse(65), "over 64 deep");
}

#[test]
fn a_bracket_that_is_only_a_character_does_not_nest() {
    let parse = |source: String| Texts::new([("en", &*source)]);
    parse((0..65).map(|number| format!("# {{\nm{number} = Oh no :(\n")).collect()).unwrap();
    for (open, close) in [("{ $x ->\n *[a] )", "\n}"), ("{ $x ->\n *[a] {\"\\\"}\"}", "\n}")] {
        parse(format!("a = {}", nested(open, "x", close, 63))).unwrap();
        assert_says(parse(format!("a = {}", nested(open, "x", close, 65))), "over 64 deep");
    }
    let calls = |depth| format!("a = {{ {} }}", nested("F(\")\", ", "1", ")", depth));
    parse(calls(63)).unwrap();
    assert_says(parse(calls(64)), "over 64 deep");
}

#[test]
fn a_file_that_a_test_drops_has_16_mib() {
    struct Receiver(Result<usize>);
    impl Game for Receiver {
        fn update(&mut self, tick: &mut Tick) {
            if let [file] = tick.dropped_files() {
                self.0 = file.bytes().map(<[u8]>::len);
            }
        }
        fn draw(&self, _: &mut Frame) {}
    }
    let mut harness = Harness::new(App::new("Drop"), |_| Ok(Receiver(Ok(0)))).unwrap();
    let full = 16 * MIB as usize;
    assert_eq!(harness.drop_file("a", vec![0; full]).game().0.as_ref().unwrap(), &full);
    assert_says(harness.drop_file("a", vec![0; full + 1]).game().0.as_ref(), "at most 16 MiB");
}
