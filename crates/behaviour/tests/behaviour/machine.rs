//! Machines built in code: their order of actions, failures, saves and checks.

use std::time::Duration;

use osdl_behaviour::{Error, Machine, MachineBuilder, MachineState, Transition};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Mood {
    Calm,
    Patrol,
    Rest,
    Fight,
    Flee,
}
use Mood::*;

#[derive(Default)]
struct Orc {
    log: Vec<String>,
    broken: bool,
}

type Builder = MachineBuilder<Mood, &'static str, Orc>;

const SECOND: Duration = Duration::from_secs(1);

fn note(what: String) -> impl Fn(&mut Orc) + Send + Sync {
    move |orc| orc.log.push(what.clone())
}

fn sentry() -> Builder {
    let builder = Machine::builder(Calm)
        .nest(Calm, [Patrol, Rest])
        .history(Calm)
        .transition(Transition::new(Patrol, Rest).after(4 * SECOND))
        .transition(Transition::new(Rest, Patrol).after(2 * SECOND))
        .transition(Transition::new(Calm, Fight).on("seen").run("draw", note("draw".into())))
        .transition(Transition::new(Fight, Calm).on("lost"));
    [Calm, Patrol, Rest, Fight].into_iter().fold(builder, |builder, mood| {
        builder.on_entry(mood, "in", note(format!("+{mood:?}"))).on_exit(
            mood,
            "out",
            note(format!("-{mood:?}")),
        )
    })
}

fn started(builder: Builder) -> (Machine<Mood, &'static str, Orc>, MachineState<Mood>, Orc) {
    let (machine, mut orc) = (builder.build().unwrap(), Orc::default());
    let state = machine.start(&mut orc).unwrap();
    (machine, state, orc)
}

fn reloaded(state: &MachineState<Mood>) -> MachineState<Mood> {
    serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap()
}

#[test]
fn exits_run_outward_and_entries_inward_and_history_resumes() {
    let (machine, mut state, mut orc) = started(sentry());
    assert!(machine.advance(&mut state, 5 * SECOND, &mut orc).unwrap());
    assert!(!machine.send(&mut state, &"lost", &mut orc).unwrap());
    assert!(machine.send(&mut state, &"seen", &mut orc).unwrap());
    assert!(machine.send(&mut state, &"lost", &mut orc).unwrap());
    assert_eq!(
        orc.log.join(" "),
        "+Calm +Patrol -Patrol +Rest -Rest -Calm draw +Fight -Fight +Calm +Rest"
    );
    assert!(state.is_in(&Calm) && state.is_in(&Rest) && !state.is_in(&Patrol));
}

#[test]
fn timeouts_do_not_depend_on_the_tick_rate() {
    for ticks in [1, 8, 1000, 25_000] {
        let (machine, mut state, mut orc) = started(sentry());
        for _ in 0..ticks {
            machine.advance(&mut state, 101 * SECOND / ticks, &mut orc).unwrap();
        }
        // Sixteen rounds of six seconds, four of patrol, and one of rest.
        assert_eq!(
            (*state.current(), state.elapsed(), orc.log.len()),
            (Rest, SECOND, 2 + 16 * 4 + 2)
        );
    }
}

#[test]
fn endless_time_and_loops_of_guards_end() {
    let (machine, mut state, mut orc) = started(sentry());
    machine.advance(&mut state, Duration::MAX, &mut orc).unwrap();
    assert_eq!(orc.log.len(), 2 + 2 * (1024 + 1));

    let seesaw = Machine::builder(Fight)
        .transition(Transition::new(Fight, Flee))
        .transition(Transition::new(Flee, Fight));
    let (machine, mut state, mut orc) = started(seesaw);
    machine.advance(&mut state, Duration::ZERO, &mut orc).unwrap();
    assert_eq!(*state.current(), Flee);
}

#[test]
fn a_failed_guard_gives_its_own_error_and_loses_no_time() {
    let guard = |orc: &Orc| if orc.broken { Err(std::fmt::Error) } else { Ok(true) };
    let (machine, mut state, mut orc) = started(
        Machine::builder(Rest)
            .transition(Transition::new(Rest, Flee).after(SECOND).when("script", guard)),
    );
    orc.broken = true;
    let Err(Error::Callback { name, cause, .. }) =
        machine.advance(&mut state, 3 * SECOND, &mut orc)
    else {
        panic!()
    };
    assert!(name == "script" && cause.is::<std::fmt::Error>());
    assert_eq!((*state.current(), state.elapsed()), (Rest, 3 * SECOND));

    orc.broken = false;
    assert!(machine.advance(&mut state, Duration::ZERO, &mut orc).unwrap());
    assert_eq!(*state.current(), Flee);
}

#[test]
fn a_failed_action_still_completes_its_transition() {
    let failing =
        sentry()
            .on_exit(Patrol, "first", |_| Err::<(), _>("no"))
            .on_entry(Fight, "last", |_| Err::<(), _>("nor"));
    let (machine, mut state, mut orc) = started(failing);
    let error = machine.send(&mut state, &"seen", &mut orc).unwrap_err();
    assert_eq!(error.to_string(), "the guard or action \"first\" failed: no");
    assert_eq!(orc.log.join(" "), "+Calm +Patrol -Patrol -Calm draw +Fight");
    assert!(machine.send(&mut state, &"lost", &mut orc).unwrap());
}

#[test]
fn a_save_outlives_new_and_moved_states() {
    let old = Machine::builder(Patrol).transition(Transition::new(Patrol, Rest).on("tired"));
    let (old, mut state, mut orc) = started(old);
    old.send(&mut state, &"tired", &mut orc).unwrap();
    old.advance(&mut state, SECOND, &mut orc).unwrap();

    let (new, mut state) = (sentry().build().unwrap(), reloaded(&state));
    new.restore(&mut state).unwrap();
    assert_eq!(state.active().collect::<Vec<_>>(), [(&Calm, SECOND), (&Rest, SECOND)]);
    assert!(orc.log.is_empty());
    new.advance(&mut state, SECOND, &mut orc).unwrap();
    assert_eq!(*state.current(), Patrol);
}

#[test]
fn a_state_that_gained_children_goes_on_in_the_first() {
    let (_, state, _) = started(Machine::builder(Calm));
    let mut state = reloaded(&state);
    sentry().build().unwrap().restore(&mut state).unwrap();
    assert_eq!(*state.current(), Patrol);
}

#[test]
fn a_save_in_a_removed_state_is_refused_by_name_and_kept() {
    let (_, state, mut orc) = started(Machine::builder(Flee));
    let mut loaded = reloaded(&state);
    let error = sentry().build().unwrap().advance(&mut loaded, SECOND, &mut orc).unwrap_err();
    assert!(matches!(error, Error::UnknownState { state, .. } if state == "Flee"));
    assert_eq!(loaded, state);
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_history_that_does_not_fit_is_forgotten() {
    let read = |version: u32, active: &str, history: &str| {
        let text = format!(r#"{{"version":{version},"active":[{active}],"history":[{history}]}}"#);
        serde_json::from_str::<MachineState<Mood>>(&text)
    };
    let fight = r#"["Fight",{"secs":18446744073709551615,"nanos":0}]"#;
    assert!(read(2, fight, "").unwrap_err().to_string().contains("version 2"));
    assert!(read(1, "", "").unwrap_err().to_string().contains("damaged"));

    let (machine, _, mut orc) = started(sentry());
    let mut state = read(1, fight, r#"["Calm","Fight"],["Calm","Calm"],["Rest","Flee"]"#).unwrap();
    machine.advance(&mut state, SECOND, &mut orc).unwrap();
    machine.send(&mut state, &"lost", &mut orc).unwrap();
    assert_eq!(*state.current(), Patrol);
}

#[test]
fn unreachable_states_are_named() {
    let named = |builder: Builder| match builder.build() {
        Err(Error::UnreachableStates { states, .. }) => states.join(" "),
        other => panic!("{other:?}"),
    };
    assert_eq!(named(sentry().transition(Transition::new(Flee, Calm))), "Flee");
    assert_eq!(named(Machine::builder(Calm).nest(Calm, [Patrol, Rest, Flee])), "Rest Flee");
    // The earlier transition always takes the event.
    assert_eq!(named(sentry().transition(Transition::new(Fight, Flee).on("lost"))), "Flee");
    // The earlier timeout always falls first.
    let after = |to, seconds| Transition::new(Patrol, to).after(Duration::from_secs(seconds));
    let restless = Machine::builder(Patrol).transition(after(Rest, 1)).transition(after(Flee, 2));
    assert_eq!(named(restless), "Flee");
}

#[test]
fn bad_nesting_and_passed_limits_are_errors() {
    let message = |builder: MachineBuilder<u32, ()>| builder.build().unwrap_err().to_string();
    let start = || Machine::builder(0);
    assert_eq!(message(start().nest(0, [1]).nest(1, [0])), "0 would be inside itself");
    assert_eq!(
        message(start().nest(0, [1]).nest(2, [1])),
        "1 is already in 0: a state has one parent"
    );
    assert_eq!(message(start().history(0)), "0 has history, but no states in it");
    assert_eq!(message(start().nest(0, 1..=1024)), "a machine has at most 1024 states");
    assert_eq!(
        message((0..16).fold(start(), |all, n| all.nest(n, [n + 1]))),
        "16 is nested more than 16 deep"
    );
    let loops = (0..4097).fold(start(), |all, _| all.transition(Transition::new(0, 0)));
    assert_eq!(message(loops), "a machine has at most 4096 transitions");
}

#[test]
fn a_trace_tells_each_transition_before_its_actions() {
    let (machine, mut state, mut orc) = started(sentry());
    let machine = machine.traced(|orc, step| {
        orc.log.push(format!("{step} | {:?} {:?} {:?}", step.from(), step.to(), step.event()));
    });
    machine.send(&mut state, &"seen", &mut orc).unwrap();
    assert_eq!(
        orc.log[2..4],
        ["Patrol -> Fight on seen do draw | Patrol Fight Some(\"seen\")", "-Patrol"]
    );
}

#[test]
fn diagrams_keep_names_as_text() {
    let machine = Machine::<&str, &str>::builder("a;b")
        .nest("a;b", ["<i>"])
        .transition(Transition::new("a;b", "c").on("x&y").unless("say \"no\"\u{1b}", |_| true))
        .transition(Transition::any("a;b").after(SECOND / 2))
        .build()
        .unwrap();
    let mermaid = r##"stateDiagram-v2
    state "a#59;b" as s0 {
        state "#60;i#62;" as s1
        [*] --> s1
    }
    state "c" as s2
    state "any state" as any
    [*] --> s0
    s0 --> s2 : on x#38;y if not say #34;no#34;#92;u#123;1b#125;
    any --> s0 : after 0.5s
"##;
    assert_eq!(machine.to_mermaid(), mermaid);
    let arrow = r#"s0 -> s2 [label=" on x&amp;y if not say \"no\"\\u{1b} ", ltail=cluster0]"#;
    assert!(machine.to_dot().contains(arrow), "{}", machine.to_dot());
}

#[test]
fn a_machine_is_shared_between_threads_and_a_state_is_small() {
    fn shared<T: Send + Sync>() {}
    shared::<(Machine<Mood, u8, std::rc::Rc<Orc>>, MachineState<Mood>)>();
    assert!(size_of::<MachineState<String>>() <= 40);
}
