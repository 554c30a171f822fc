//! Machines read from text.

use std::time::Duration;

use osdl_behaviour::{Callbacks, Machine, Result, Transition};

use crate::mutation::mutants;

const SENTRY: &str = include_str!("../../examples/sentry.machine");

fn parse(text: &str) -> Result<Machine<String, String, bool>> {
    let callbacks = Callbacks::new()
        .guard("hurt", |&hurt| hurt)
        .action("shout", |_| ())
        .action("bleed", |hurt| *hurt = true);
    Machine::parse(text, &callbacks)
}

#[test]
fn text_gives_the_same_machine_as_code() {
    let text = "A contains B, Start\nstart A\nA has deep history\nB -> Start on Go after 250 ms if hurt and not hurt do shout, bleed
        Start -> B after 1.5min\n* -> D\nD on entry do shout\nD on exit do bleed\nD on tick do bleed, shout\nD on Go do shout";
    let nothing = |_: &mut ()| ();
    let guarded = Transition::new("B", "Start")
        .on("Go")
        .after(Duration::from_millis(250))
        .when("hurt", |_| true);
    let built = Machine::builder("A")
        .nest("A", ["B", "Start"])
        .deep_history("A")
        .transition(guarded.unless("hurt", |_| true).run("shout", nothing).run("bleed", nothing))
        .transition(Transition::new("Start", "B").after(Duration::from_secs(90)))
        .transition(Transition::any("D"))
        .on_entry("D", "shout", nothing)
        .on_exit("D", "bleed", nothing)
        .on_tick("D", "bleed", nothing)
        .on_tick("D", "shout", nothing)
        .transition(Transition::stay("D", "Go").run("shout", nothing));
    let machine = parse(text).unwrap();
    assert_eq!(machine.to_dot(), built.build().unwrap().to_dot());
    assert!(machine.states().eq(["A", "B", "Start", "D"]) && machine.events().eq(["Go"]));
}

#[test]
fn line_ends_a_byte_order_mark_and_the_case_of_keywords_change_nothing() {
    let shouted =
        SENTRY.replace(" on ", "\tON ").replace("start", "Start").replace("2.5s", "2.5 S");
    for text in [
        format!("\u{feff}{}", SENTRY.replace('\n', " \r\n\r\n")),
        SENTRY.trim().replace('\n', "\r"),
        shouted,
    ] {
        assert_eq!(parse(&text).unwrap().to_mermaid(), parse(SENTRY).unwrap().to_mermaid());
    }
}

#[test]
fn mistakes_are_told_by_line_and_column() {
    for (line, message) in [
        ("A -> B if hrut", "column 11: there is no guard named `hrut`: the game gives hurt"),
        ("A -> B after 5", "column 15: expected s, ms or min after"),
        ("A -> B after 1,5s", "column 15: expected s, ms or min after"),
        ("A -> B after -1s", "column 14: expected a time"),
        ("A -> B after 1e99s", "column 14: expected a time"),
        ("A -> B if hurt on Go", "column 16: expected the end of the line"),
        ("A -> on Go", "column 6: expected a state, found `on`"),
        ("A -> B on tick", "column 11: `tick` is kept"),
        ("É -> a", "column 6: `a` and `A` differ only in letter case"),
        ("  A contains A", "column 3: A would be inside itself"),
        ("start B", "column 1: a machine has only one `start`"),
        (
            "The sentry",
            "column 5: expected `->`, `on`, `contains` or `has` (a comment starts with #)",
        ),
        ("A \u{1b}", "column 3: '\\u{1b}' (U+001B) has no meaning here"),
    ] {
        let error = parse(&format!("start A\r\n{line}\n")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2, {message}")), "{error}");
    }
    assert!(parse("").unwrap_err().to_string().contains("add `start`"));
    assert!(
        parse(&" ".repeat((1 << 20) + 1)).unwrap_err().to_string().contains("over 1048576 bytes")
    );
}

#[test]
fn text_can_name_the_variants_of_an_enum() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    enum Door {
        Open,
        Shut,
    }
    let parse = |text| Machine::<Door, String>::parse(text, &Callbacks::new());
    assert!(
        parse("start Shut\nShut -> Open on Push").unwrap().states().eq(&[Door::Shut, Door::Open])
    );
    let error = parse("start Ajar").unwrap_err().to_string();
    assert!(error.starts_with("line 1, column 7") && error.contains("`Open` or `Shut`"), "{error}");
}

#[test]
fn a_script_can_supply_callbacks_by_name() {
    let callbacks = Callbacks::<Vec<String>>::new()
        .other_guards(|name| (name == "fresh").then_some(|log: &Vec<String>| log.is_empty()))
        .other_actions(|name| {
            let name = name.to_owned();
            Some(move |log: &mut Vec<String>| log.push(name.clone()))
        });
    let parse = |text| Machine::<String, String, _>::parse(text, &callbacks);
    assert!(
        parse("start A\nA -> B if stale")
            .unwrap_err()
            .to_string()
            .ends_with("no guard named `stale`")
    );

    let (machine, mut log) = (parse("start A\nA -> A if fresh do wave, bow").unwrap(), Vec::new());
    let mut state = machine.start(&mut log).unwrap();
    assert!(machine.advance(&mut state, Duration::ZERO, &mut log).unwrap());
    assert!(!machine.advance(&mut state, Duration::ZERO, &mut log).unwrap());
    assert_eq!(log, ["wave", "bow"]);
}

#[test]
fn damaged_text_is_refused_or_runs() {
    let mut accepted = 0;
    for text in mutants(SENTRY, 4000) {
        match parse(&text) {
            Ok(machine) => {
                accepted += 1;
                let mut state = machine.start(&mut false).unwrap();
                for event in machine.events() {
                    machine.send(&mut state, event, &mut false).unwrap();
                    machine.advance(&mut state, Duration::from_secs(9), &mut true).unwrap();
                }
                assert!(!(machine.to_dot() + &machine.to_mermaid()).contains('\u{1b}'));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    assert!((200..3800).contains(&accepted), "{accepted}");
}
