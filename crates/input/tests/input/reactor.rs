//! The reactor on SDL's dummy display, with SDL's virtual joysticks for pads.

use std::sync::{LazyLock, mpsc};
use std::time::Duration;
use std::{panic, thread};

use osdl_event::{Source, Timers};
use osdl_input::PadButton::*;
use osdl_input::{Event, EventKind, Pad, PadAxis, Reactor, Stick, WindowEvent};
use osdl_linear::{Vec2, uvec2};
use osdl_platform::VirtualPad;

use crate::{FIRST, SECOND};

type Job = (fn(), mpsc::Sender<thread::Result<()>>);

/// SDL belongs for ever to the first thread that starts it, so the tests take turns on one.
fn on_sdls_thread(test: fn()) {
    static JOBS: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || {
            for (test, outcome) in jobs {
                VirtualPad::need_no_display();
                outcome.send(panic::catch_unwind(test)).unwrap();
            }
        });
        sender
    });
    let (sender, outcome) = mpsc::channel();
    JOBS.send((test, sender)).unwrap();
    outcome.recv().unwrap().unwrap_or_else(|failure| panic::resume_unwind(failure));
}

/// A reactor past the events of its opening.
fn open() -> Reactor {
    let mut reactor = Reactor::open("Test", 64, 48).unwrap();
    reactor.poll().unwrap();
    assert_eq!(reactor.input().pads().count(), 0, "unplug the real pads for this test");
    reactor
}

fn turn(reactor: &mut Reactor) -> Vec<Event> {
    reactor.poll().unwrap();
    reactor.input().events().to_vec()
}

/// SDL takes an axis's first reading for its rest.
fn plug(reactor: &mut Reactor, pad: VirtualPad) -> VirtualPad {
    turn(reactor);
    turn(reactor);
    pad
}

#[test]
fn a_controllers_buttons_and_axes_have_their_names() {
    on_sdls_thread(|| {
        let mut reactor = open();
        let pad = plug(&mut reactor, VirtualPad::controller().unwrap());
        // The numbers of SDL_GameControllerButton.
        let faces = [(0, South), (1, East), (2, West), (3, North), (4, Back), (5, Guide)];
        let rest = [(6, Start), (7, LeftStick), (8, RightStick), (9, LeftShoulder)];
        let cross = [(10, RightShoulder), (11, Up), (12, Down), (13, Left), (14, Right)];
        for (number, button) in faces.into_iter().chain(rest).chain(cross) {
            pad.set_button(number, true);
            assert_eq!(turn(&mut reactor), [Event::down((FIRST, button))]);
        }
        use PadAxis::*;
        for (number, axis) in (0..).zip([LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger]) {
            pad.set_axis(number, i16::MAX);
            assert_eq!(turn(&mut reactor).last(), Some(&Event::Tilt(FIRST, axis, 1.0)));
        }
        pad.set_axis(0, 0);
        pad.set_axis(1, i16::MIN);
        pad.set_axis(4, i16::MIN);
        turn(&mut reactor);
        assert_eq!(reactor.input().stick(FIRST, Stick::Left), Vec2::NEG_Y);
        assert_eq!(reactor.input().tilt(FIRST, LeftTrigger), 0.0);
    });
}

#[test]
fn a_plain_joystick_has_numbered_buttons_a_stick_and_a_cross() {
    on_sdls_thread(|| {
        let mut reactor = open();
        let stick = plug(&mut reactor, VirtualPad::joystick().unwrap());
        stick.set_button(7, true);
        assert_eq!(turn(&mut reactor), [Event::down((FIRST, Other(7)))]);
        stick.set_hat(1 + 2);
        assert_eq!(turn(&mut reactor), [Up, Right].map(|side| Event::down((FIRST, side))));
        stick.set_hat(2);
        assert_eq!(turn(&mut reactor), [Event::up((FIRST, Up))]);
        stick.set_axis(0, i16::MIN);
        stick.set_axis(3, 16384);
        let tilts = [(PadAxis::LeftX, -1.0), (PadAxis::Other(3), 0.5)];
        assert_eq!(turn(&mut reactor), tilts.map(|(axis, to)| Event::Tilt(FIRST, axis, to)));
    });
}

#[test]
fn a_new_pad_takes_the_lowest_free_slot_and_the_others_keep_theirs() {
    on_sdls_thread(|| {
        let early = VirtualPad::joystick().unwrap();
        let mut reactor = Reactor::open("Test", 64, 48).unwrap();
        let late = plug(&mut reactor, VirtualPad::joystick().unwrap());
        assert!(reactor.input().pads().eq([FIRST, SECOND]));
        drop(early);
        assert_eq!(turn(&mut reactor), [Event::PadDisconnected(FIRST)]);
        let _third = VirtualPad::joystick().unwrap();
        assert_eq!(turn(&mut reactor), [Event::PadConnected(FIRST)]);
        late.set_button(0, true);
        assert_eq!(turn(&mut reactor), [Event::down((SECOND, Other(0)))]);
    });
}

#[test]
fn unplugging_a_pad_releases_what_it_held() {
    on_sdls_thread(|| {
        let mut reactor = open();
        let pad = plug(&mut reactor, VirtualPad::controller().unwrap());
        pad.set_button(0, true);
        pad.set_axis(0, i16::MAX);
        turn(&mut reactor);
        assert!(reactor.input().held((FIRST, South)));
        assert_eq!(reactor.input().stick(FIRST, Stick::Left), Vec2::X);
        drop(pad);
        assert_eq!(turn(&mut reactor).last(), Some(&Event::PadDisconnected(FIRST)));
        let input = reactor.input();
        assert!(input.released((FIRST, South)) && !input.held((FIRST, South)));
        assert_eq!((input.stick(FIRST, Stick::Left), input.pads().count()), (Vec2::ZERO, 0));
    });
}

#[test]
fn rumble_reaches_the_motors_of_one_pad_and_stops_by_itself() {
    on_sdls_thread(|| {
        let mut reactor = open();
        let pads = [(); 2].map(|()| plug(&mut reactor, VirtualPad::controller().unwrap()));
        reactor.rumble(SECOND, 1.0, 0.25, Duration::from_millis(5));
        assert_eq!(pads[1].take_rumbles(), [[65535, 16384]]);
        reactor.wait_for(Duration::from_millis(20)).unwrap();
        reactor.poll().unwrap();
        assert_eq!(pads[1].take_rumbles(), [[0, 0]]);

        reactor.rumble(SECOND, f32::NAN, 7.0, Duration::MAX);
        reactor.rumble(SECOND, 1.0, 1.0, Duration::ZERO);
        reactor.rumble(Pad::new(9), 1.0, 1.0, Duration::MAX);
        assert_eq!(pads[1].take_rumbles(), [[0, 65535], [0, 0]]);
        assert!(pads[0].take_rumbles().is_empty());
    });
}

#[test]
fn a_sleep_ends_with_input_or_a_timer_but_not_with_a_kind_that_is_off() {
    on_sdls_thread(|| {
        let mut reactor = open();
        let pad = plug(&mut reactor, VirtualPad::controller().unwrap());
        let mut timers = Timers::new();
        let mut alarms = timers.subscribe();
        timers.once(reactor.clock(), Duration::from_secs(60), "late");

        pad.set_button(0, true);
        reactor.wait(&mut timers).unwrap();
        assert!(reactor.input().pressed((FIRST, South)) && alarms.poll().is_none());

        reactor.switch_events(EventKind::Tilt, false);
        pad.set_axis(0, i16::MAX);
        timers.once(reactor.clock(), Duration::from_millis(30), "soon");
        reactor.wait(&mut timers).unwrap();
        assert_eq!(alarms.poll().map(|alarm| **alarm), Some("soon"));
        assert!(reactor.input().events().is_empty());
        assert!(reactor.elapsed() >= Duration::from_millis(30));
    });
}

#[test]
fn the_window_publishes_its_size_and_lends_that_many_pixels() {
    on_sdls_thread(|| {
        let mut reactor = Reactor::open("Test", 64, 48).unwrap();
        let source = Source::new();
        let mut listener = source.subscribe();
        reactor.wait_for(Duration::MAX).unwrap();
        reactor.publish(&source);
        assert_eq!(listener.poll().as_deref(), Some(&WindowEvent::Resized(uvec2(64, 48))));
        assert_eq!(reactor.present(|canvas| canvas.size), Ok(uvec2(64, 48)));
    });
}
