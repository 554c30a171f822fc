//! One program for every parser, which `OSDL_FUZZ` chooses. `cargo xtask fuzz` builds and runs it.
//!
//! What a parser accepts is then used, and written and read again where it can be.
#![no_main]

use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

use osdl::behaviour::{Callbacks, Conditions, Fact, Facts, Machine, Rules};
use osdl::content::{Dice, Grammar, Language, Random};
use osdl::{App, Frame, Game, Harness, Tick};
use osdl_erlang::{Request, Session};
use osdl_sokoban::collection::{Collection, Fault};
use osdl_sokoban::rules::{Level, MAX_SIDE, Puzzle};
use tempfile::NamedTempFile;

/// By the name of its folder of seeds.
static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match env::var("OSDL_FUZZ").as_deref() {
    Ok("dice") => dice,
    Ok("grammars") => grammars,
    Ok("levels") => levels,
    Ok("names") => names,
    Ok("port") => port,
    Ok("replays") => replays,
    Ok("rules") => rules,
    other => panic!("OSDL_FUZZ names no parser: {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));

fn dice(bytes: &[u8]) {
    let Ok(dice) = String::from_utf8_lossy(bytes).parse::<Dice>() else { return };
    assert!((dice.lowest()..=dice.highest()).contains(&dice.roll(&mut Random::new(1))));
    assert_eq!(dice.to_string().parse(), Ok(dice));
}

fn grammars(bytes: &[u8]) {
    let Ok(mut grammar) = Grammar::parse(bytes) else { return };
    let text = String::from_utf8_lossy(bytes);
    for (rule, _) in text.lines().filter_map(|line| line.split_once('=')).take(3) {
        _ = grammar.expand(rule.trim(), &mut Random::new(1));
    }
}

fn levels(bytes: &[u8]) {
    let Ok(collection) = Collection::parse(bytes) else { return };
    for entry in collection.entries {
        let Ok(level) = entry.level else { continue };
        let mut puzzle = Puzzle::new(level.clone());
        match Level::parse(level.to_xsb().as_bytes()) {
            // Writing may add a wall on each side.
            Err(Fault::GridTooLarge { .. }) if level.size().max_element() + 2 > MAX_SIDE as i32 => {
            }
            again => assert_eq!(again.map(|it| it.key()), Ok(level.key())),
        }
        _ = puzzle.read_moves(&entry.notes);
        for &direction in entry.solutions.first().into_iter().flatten() {
            puzzle.step(direction).expect("a solution that is kept can be played");
        }
        assert!(entry.solutions.is_empty() || puzzle.is_solved());
    }
}

/// Lists of words, and saved models.
fn names(bytes: &[u8]) {
    let Ok(language) = Language::parse(bytes) else { return };
    let saved = language.to_text();
    assert_eq!(Language::parse(&saved).map(|again| again.to_text()), Ok(saved));
    if let Ok(name) = language.names().allow_listed().draw(&mut Random::new(1)) {
        assert!(!language.score(&name).is_nan());
    }
}

/// Messages, each ended by `\n--\n`. A snapshot is given its checksum, or none would get past it.
fn port(mut bytes: &[u8]) {
    const END: &[u8] = b"\n--\n";
    let mut session = Session::default();
    while let Some(length) = bytes.windows(END.len()).position(|window| window == END) {
        let mut message = bytes[..length].to_vec();
        if message.starts_with(b"OSDL") {
            message.extend(crc32fast::hash(&message).to_be_bytes());
        }
        session.run(Request::decode(&message)).encode(&mut Vec::new());
        bytes = &bytes[length + END.len()..];
    }
}

fn replays(bytes: &[u8]) {
    struct Idle;
    impl Game for Idle {
        fn update(&mut self, tick: &mut Tick) {
            tick.ui().menu("menu").show(|ui| _ = ui.button("Play"));
        }
        fn draw(&self, _: &mut Frame) {}
    }
    static FILE: LazyLock<NamedTempFile> =
        LazyLock::new(|| NamedTempFile::new().expect("there is a temporary folder"));

    fs::write(FILE.path(), bytes).expect("the disk has room");
    let Ok(app) = App::try_from_args("Idle", ["--replay".as_ref(), FILE.path()]) else { return };
    let Ok(mut test) = Harness::new(app, |_| Ok(Idle)) else { return };
    test.run(8);
    _ = test.finish();
}

/// Rules of inference, queries and state machines, which share their words.
fn rules(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(fact) = text.parse::<Fact>() {
        assert_eq!(fact.to_string().parse(), Ok(fact));
    }
    if let Ok(query) = text.parse::<Conditions>() {
        assert!(query.to_string().parse::<Conditions>().is_ok());
    }
    if let Ok(rules) = Rules::builder().step_limit(20_000).text(&text).and_then(|it| it.build()) {
        let mut facts = Facts::new();
        _ = rules.assert(&mut facts, &Fact::new("sees", ["paladin"]));
        for fact in rules.all(&facts).iter().flatten().take(4) {
            _ = rules.why(&facts, fact).map(|proof| proof.map(|proof| proof.to_string()));
        }
    }
    let callbacks = Callbacks::<u32>::new()
        .other_guards(|_| Some(|count: &u32| count.is_multiple_of(3)))
        .other_actions(|_| Some(|count: &mut u32| *count += 1));
    let (Ok(machine), mut count) = (Machine::<String, String, _>::parse(&text, &callbacks), 0)
    else {
        return;
    };
    _ = (machine.to_dot(), machine.to_mermaid());
    let Ok(mut state) = machine.start(&mut count) else { return };
    for event in machine.events().take(8) {
        _ = machine.send(&mut state, event, &mut count);
        _ = machine.advance(&mut state, Duration::from_secs(3), &mut count);
    }
}
