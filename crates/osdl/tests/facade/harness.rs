//! The harness itself, and what a game and its window say to each other.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use osdl::graphic::{Color, Surface};
use osdl::input::{Bindings, EventKind, Key, MouseButton, Pad};
use osdl::linear::vec2;
use osdl::sound::Tone;
use osdl::ui::Cue;
use osdl::{App, Error, Harness, Tick};
use tempfile::tempdir;

use crate::{Logging, flagged, log_to_the_end, logging};

fn harness(update: impl FnMut(&mut Tick) -> Option<String> + 'static) -> Harness<Logging> {
    Harness::new(App::new("Test"), |_| logging(update)).unwrap()
}

fn panic_of(action: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(action)).unwrap_err().downcast().unwrap()
}

/// It reads the world's clicks before it declares its button.
fn button_over_the_world(tick: &mut Tick) -> Option<String> {
    let world = tick.input().pressed(MouseButton::Left).then(|| "world".into());
    tick.ui().hud("bar").show(|ui| ui.button("Fire").clicked()).then(|| "button".into()).or(world)
}

#[test]
fn the_world_does_not_get_a_click_on_a_button() {
    let mut test = harness(button_over_the_world);
    test.click("Fire").click_at(vec2(900.0, 500.0));
    assert_eq!(test.game().log, ["3 button", "6 world"]);
    assert!(panic_of(|| _ = test.click("Ice")).contains(r#""Ice" among ["Fire"]"#));
}

#[test]
fn a_click_never_lands_on_another_widget() {
    let mut test = harness(|tick| {
        _ = ["Under", "Over"].map(|name| tick.ui().menu(name).show(|ui| ui.button(name).clicked()));
        None
    });
    assert_eq!(panic_of(|| _ = test.click("Under")), r#""Under" lies under "Over""#);
}

#[test]
fn widgets_are_drawn_and_sound_their_cues() {
    let test = Harness::new(App::new("Test"), |setup| {
        let bus = setup.sound().master();
        setup.set_ui_sounds(&bus, [(Cue::Press, Tone::sine(440.0).render())]);
        logging(button_over_the_world)
    });
    let mut test = test.unwrap();
    let corner = (test.widgets().next().unwrap().rect().min + 8.0).as_uvec2();
    assert_ne!(test.frame().pixel(corner.x, corner.y), Some(Color::BLACK));
    let peak = |test: &mut Harness<_>| test.sound().channel(0).iter().fold(0.0, |a, b| b.max(a));
    assert_eq!(peak(test.run(9)), 0.0);
    assert!(peak(test.click("Fire").run(9)) > 0.2);
}

#[test]
fn a_menu_does_not_swallow_the_key_that_is_being_bound() {
    let test = Harness::new(App::new("Test"), |setup| {
        setup.bind(Bindings::new().bind('j', [Key::J]));
        logging(|tick| {
            if tick.ui().button("Rebind").clicked() {
                tick.actions_mut::<char>().capture(0);
            }
            tick.actions::<char>().captured().map(|binding| binding.to_string())
        })
    });
    assert_eq!(test.unwrap().tap(Key::Enter).tap(Key::Down).game().log, ["3 Down"]);
}

#[test]
fn a_kind_of_event_can_be_switched_off() {
    let mut test = harness(|tick| {
        tick.switch_events(EventKind::Key, tick.number() < 2);
        tick.input().pressed(Key::A).then(String::new)
    });
    assert_eq!(test.tap(Key::A).tap(Key::A).game().log, ["1 "]);
}

#[test]
fn a_game_can_ask_before_it_closes_and_that_replays() {
    let folder = tempdir().unwrap();
    let start = |args| {
        let mut asked = false;
        let update = move |tick: &mut Tick| {
            let line = tick.is_closing().then(|| format!("closing, asked {asked}"))?;
            (!std::mem::replace(&mut asked, true)).then(|| tick.stay_open());
            Some(line)
        };
        Harness::new(flagged(folder.path(), args).unwrap(), |_| logging(update)).unwrap()
    };
    let mut test = start("--record @run");
    assert!(!test.close().run(5).is_over() && test.close().is_over());
    let log = log_to_the_end(test);
    assert_eq!(log, ["1 closing, asked false", "7 closing, asked true"]);
    assert_eq!(log_to_the_end(start("--replay @run --ticks 99")), log);
}

#[test]
fn dropped_files_pasted_text_and_full_screen_come_back_in_a_replay() {
    let folder = tempdir().unwrap();
    let update = |tick: &mut Tick| {
        let file = tick.dropped_files().first().map(|it| (it.name(), it.bytes().unwrap()));
        Some(format!("{} {file:?} {:?}", tick.is_fullscreen(), tick.input().pasted()))
    };
    let start = |args| Harness::new(flagged(folder.path(), args).unwrap(), |_| logging(update));
    let mut test = start("--record @run --fullscreen --ticks 3").unwrap();
    test.drop_file("a b", [255, 0]).paste("x\ny");
    let log = log_to_the_end(test);
    assert_eq!(log[1..], [r#"1 true Some(("a b", [255, 0])) None"#, r#"2 true None Some("x\ny")"#]);
    assert_eq!(log_to_the_end(start("--replay @run").unwrap()), log);
}

#[test]
fn a_replay_names_the_first_tick_whose_state_differs() {
    let folder = tempdir().unwrap();
    let run = |args, bug_at| {
        let update = move |tick: &mut Tick| {
            tick.check_state(&(tick.number() / 10));
            tick.check_state(&(tick.number() >= bug_at));
            None
        };
        let mut test = Harness::new(flagged(folder.path(), args)?, |_| logging(update))?;
        test.run(99);
        test.finish()
    };
    run("--record @run --ticks 40", 99).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("run")).unwrap().matches("hash").count(), 4);
    run("--replay @run --ticks 60", 99).unwrap();
    assert!(run("--replay @run", 27).unwrap_err().to_string().contains("at tick 27."));
}

#[test]
fn requests_to_the_desktop_are_seen() {
    let (pad, time) = (Pad::new(1), Duration::from_millis(80));
    let mut test = harness(move |tick| {
        tick.set_title("Level 2");
        tick.copy("lurd");
        tick.rumble(pad, 1.0, 0.5, time);
        None
    });
    assert_eq!((test.title(), test.clipboard()), (Some("Level 2"), Some("lurd")));
    assert_eq!([test.rumble(pad), test.rumble(pad)], [Some(([1.0, 0.5], time)), None]);
}

#[test]
fn a_failure_cannot_pass_unseen() {
    let failing = || {
        harness(|tick| {
            tick.fail(Error::game("no cheese"));
            None
        })
    };
    assert_eq!(failing().finish().unwrap_err().to_string(), "no cheese");
    assert!(panic_of(|| drop(failing())).contains("no cheese"));
    assert!(panic_of(|| _ = failing().run_until(5, |_| false)).contains("no cheese"));
}

#[test]
fn a_picture_that_is_off_by_three_fails_and_is_left_to_look_at() {
    let folder = tempdir().unwrap();
    let gray = |level| Surface::filled(3, 2, Color::rgb(level, 9, 9)).unwrap();
    let path = folder.path().join("a.png");
    gray(100).save(&path).unwrap();
    osdl::assert_golden(&gray(102), &path);
    assert!(panic_of(|| osdl::assert_golden(&gray(103), &path)).contains("6 pixels differ"));
    assert_eq!(Surface::load(folder.path().join("a.new.png")).unwrap().pixel(0, 0).unwrap().r, 103);
}

#[test]
fn a_test_can_arrange_its_game_and_an_error_ends_it() {
    struct Purse(u8);
    impl osdl::Game for Purse {
        fn update(&mut self, tick: &mut Tick) {
            let left = self.0.checked_sub(1).ok_or(Error::game("the purse is empty"));
            self.0 = tick.or_fail(left).unwrap_or(0);
        }
        fn draw(&self, frame: &mut osdl::Frame) {
            frame.rect(frame.area(), Color::GOLD);
        }
    }
    let mut test = Harness::new(App::new("Purse").size(8, 4), |_| Ok(Purse(100))).unwrap();
    assert_eq!(test.frame(), Surface::filled(8, 4, Color::GOLD).unwrap());
    test.game_mut().0 = 2;
    assert!(!test.run(2).is_over() && test.step().is_over());
    assert_eq!(test.finish().unwrap_err().to_string(), "the purse is empty");
}
