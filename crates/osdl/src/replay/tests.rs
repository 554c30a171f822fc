use std::path::Path;

use osdl_input::{Event, Key, MouseButton, Pad, PadAxis, PadButton};
use osdl_linear::{Vec2, uvec2, vec2};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;

use super::*;
use crate::{DroppedFile, Saves};

const BY_HAND: &str = r#"osdl-replay 1
seed 7
size 640x480
argument my level.txt
file my level.txt
  text "ab\r\n"
  bytes /w==

# Walk, then click.
3 press Right
3 pointer 10 -2.5
9 down MouseLeft
20 end
"#;

fn parse(text: &str) -> Result<Replay, String> {
    Replay::parse(Path::new("a.replay"), text.as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn a_replay_written_by_hand_means_what_it_says() {
    let replay = parse(BY_HAND).unwrap();
    let header = Header {
        seed: Some(7),
        size: Some(uvec2(640, 480)),
        arguments: vec!["my level.txt".into()],
        files: [("my level.txt".into(), b"ab\r\n\xFF".to_vec())].into(),
        ..Header::default()
    };
    assert_eq!((&replay.header, replay.last_tick), (&header, 20));
    let third =
        [Event::down(Key::Right), Event::up(Key::Right), Event::PointerMoved(vec2(10.0, -2.5))];
    assert_eq!(replay.at(3), third.map(Happening::Input));
    assert_eq!(replay.at(9), [Happening::Input(Event::down(MouseButton::Left))]);
    assert_eq!((replay.at(0), replay.at(4)), (&[][..], &[][..]));
}

#[test]
fn editors_habits_change_nothing() {
    for saved in [
        BY_HAND.replace('\n', "\r\n"),
        BY_HAND.replace('\n', "\r"),
        format!("\u{FEFF}{BY_HAND}"),
        format!("\n# My best run\n\n{BY_HAND}\n\n"),
        BY_HAND.replace('\n', " \t\n"),
        BY_HAND.replace("3 press Right", "\t3\tPRESS   right").replace("seed", "Seed"),
        BY_HAND.trim_end().into(),
    ] {
        assert_eq!(parse(&saved), Ok(parse(BY_HAND).unwrap()), "{saved:?}");
    }
}

#[test]
fn with_no_end_the_last_event_is_the_last_tick() {
    assert_eq!(parse("osdl-replay 1\n41 down A").unwrap().last_tick, 41);
}

#[test]
fn a_bad_line_is_reported_with_its_number_and_cause() {
    for (lines, cause) in [
        ("\n5 down Banana", "`Banana` is not a key"),
        ("\n5 jump", "not `jump`"),
        ("\n5.5 down A", "`5.5` is not a whole number"),
        ("\ndown A", "`down` is not a tick number"),
        ("9 down A\n5 up A", "tick 5 comes after tick 9"),
        ("9 end\n9 up A", "after `end`"),
        ("\n9 end now", "`now`"),
        ("seed 1\nseed 1", "given twice"),
        ("file a\nfile a", "given twice"),
        ("\nseed -1", "`-1` is not a whole number"),
        ("\ntick-rate 0", "from 1 to 1000"),
        ("\nsize 0x5", "from 1 to 8192"),
        ("\n1 resize 99999x5", "from 1 to 8192"),
        ("\n1 pointer 1,5 2", "not a position"),
        ("\n1 pointer NaN 2", "not a position"),
        ("\n1 layout W zz", "one character"),
        ("\n1 tilt Pad1 LeftX 2", "-1 to 1"),
        ("\n1 plug Pad0", "not a pad"),
        ("\n1 job 1 half", "a job's news"),
        ("\n1 job 1 done {", "not JSON"),
        ("\nsaved ../x", "cannot use the name"),
        ("\n1 hash xyz", "hexadecimal"),
        ("1 press A\nunreadable why", "`drop` line"),
        ("\ntext hello", "`file NAME`"),
        ("file a\nbytes ???", "Base64"),
        ("\nargument \"open", "JSON string"),
        ("\nlanguage", "missing"),
        ("\n1 down \u{1B}[2J", "`\\u{1b}[2J`"),
    ] {
        let message = parse(&format!("osdl-replay 1\n{lines}")).unwrap_err();
        assert!(message.starts_with("a.replay, line 3: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn other_files_and_newer_formats_are_refused() {
    assert!(parse("").unwrap_err().contains("empty"));
    assert!(parse("#####\nS O o").unwrap_err().contains("line 2: a replay starts with"));
    assert!(parse("osdl-replay 2\nnew things").unwrap_err().contains("newer build"));
    let latin1 = Replay::parse(Path::new("a"), b"osdl-replay 1\n# \xE9t\xE9").unwrap_err();
    assert!(latin1.to_string().contains("line 2: this is not UTF-8"));
}

fn any_text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..8).prop_map(String::from_iter)
}

fn any_header() -> impl Strategy<Value = Header> {
    let content = prop_oneof![any_text().prop_map(String::into_bytes), vec(any::<u8>(), 0..200)];
    let texts = prop::array::uniform3(option::of(any_text()));
    (texts, any::<Option<u64>>(), vec(any_text(), 0..3), btree_map(any_text(), content, 0..3))
        .prop_map(|([game, version, language], seed, arguments, files)| {
            let (size, tick_rate) = (Some(uvec2(31, 17)), Some(240));
            let (fullscreen, saves) = (
                seed.is_some(),
                (0..).map(|it| format!("slot {it}")).zip(files.values().cloned()).collect(),
            );
            Header {
                game,
                version,
                seed,
                size,
                fullscreen,
                tick_rate,
                language,
                arguments,
                files,
                saves,
            }
        })
}

fn any_happening() -> impl Strategy<Value = Happening> {
    let key = || prop::sample::select((0..256).filter_map(Key::from_usb).collect::<Vec<_>>());
    let pad = || any::<u8>().prop_map(Pad::new);
    let event = prop_oneof![
        key().prop_map(Event::down),
        key().prop_map(Event::up),
        (key(), any::<char>()).prop_map(|(key, letter)| Event::Layout(key, letter)),
        (-1e6..1e6_f32, -1.0..1.0_f32).prop_map(|to| Event::PointerMoved(Vec2::from(to))),
        Just(Event::down(MouseButton::Forward)),
        Just(Event::PointerLeft),
        Just(Event::FocusLost),
        Just(Event::FocusGained),
        any_text().prop_map(Event::Text),
        any_text().prop_map(Event::Pasted),
        (-9.0..9.0_f32).prop_map(|by| Event::Wheel(vec2(0.0, by))),
        (-9.0..9.0_f32).prop_map(|by| Event::Motion(vec2(by, 1.0))),
        pad().prop_map(Event::PadConnected),
        pad().prop_map(Event::PadDisconnected),
        (pad(), any::<u8>()).prop_map(|(pad, it)| Event::down((pad, PadButton::Other(it)))),
        (pad(), -1.0..=1.0_f32).prop_map(|(pad, to)| Event::Tilt(pad, PadAxis::RightY, to)),
    ];
    let content = prop::result::maybe_ok(vec(any::<u8>(), 0..99), "[a-z ]{0,9}");
    let file = (any_text(), content).prop_map(|(name, content)| DroppedFile { name, content });
    let news = prop_oneof![
        (0..100_u8).prop_map(JobNews::Percent),
        option::of(Just(r#"{"a":[1,"b c"]}"#.to_owned())).prop_map(JobNews::Done),
    ];
    let resize = (1..8192_u32, 1..8192_u32).prop_map(|size| Happening::Resize(size.into()));
    prop_oneof![7 => event.prop_map(Happening::Input), 1 => resize, 1 => file.prop_map(Happening::Dropped), 1 => (1..9_u64, news).prop_map(|(job, news)| Happening::Job(job, news)), 1 => Just(Happening::Close)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_is_recorded_reads_back_exactly(
        header in any_header(),
        ticks in vec(vec(any_happening(), 0..4), 1..12),
    ) {
        let file = tempfile::NamedTempFile::new()?;
        let mut recorder = Recorder::create(Some(file.path().into()), None, &header, Saves::new(Err(String::new()), false))?;
        for (number, happenings) in (0..).zip(&ticks) {
            recorder.record(number, happenings)?;
        }
        recorder.end()?;

        let replay = Replay::load(file.path())?;
        prop_assert_eq!(&replay.header, &header);
        prop_assert_eq!((0..=replay.last_tick).map(|n| replay.at(n)).collect::<Vec<_>>(), ticks);
        let text = std::fs::read_to_string(file.path())?;
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    }

    #[test]
    fn a_damaged_replay_is_read_or_refused_by_line(at in 0..BY_HAND.len(), junk in any_text()) {
        let mut text = BY_HAND.to_owned();
        text.replace_range(at..=at, &junk);
        if let Err(message) = parse(&text) {
            prop_assert!(message.starts_with("a.replay, line ") && !message.contains(char::is_control));
        }
    }
}
