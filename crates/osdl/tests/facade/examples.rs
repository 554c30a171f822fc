//! The examples, played as a user's tests would play a game.
#![expect(dead_code, reason = "each example has its own `main`")]

#[path = "../../examples/scenes.rs"]
mod scenes;
#[path = "../../examples/trailer/main.rs"]
mod trailer;

use std::time::Duration;

use osdl::input::Key;
use osdl::{App, Harness};

use scenes::{Level, Pause, Title};
use trailer::Trailer;

#[test]
fn after_ten_minutes_each_picture_still_comes_within_a_frame_of_its_phrase() {
    let app = trailer::with_pictures(App::new("Trailer"));
    let mut test = Harness::new(app, Trailer::start).unwrap();
    test.run_for(Duration::from_secs(600)).sound();

    // Each phrase ends in a rest, so the next begins with the first sound after a silence.
    let (mut cuts, mut phrases, mut silent) = (Vec::new(), Vec::new(), 0);
    for tick in 0..1000 {
        let shot = test.game().shot;
        if test.step().game().shot != shot {
            cuts.push(800 * tick);
        }
        for (frame, sample) in (800 * tick..).zip(test.sound().channel(0)) {
            phrases.extend((silent > 4800 && sample.abs() > 0.002).then_some(frame));
            silent = if sample.abs() > 0.002 { 0 } else { silent + 1 };
        }
    }
    assert!(cuts.len() >= 4 && cuts.len() == phrases.len(), "{cuts:?} {phrases:?}");
    let gaps: Vec<i32> = cuts.iter().zip(&phrases).map(|(cut, phrase)| cut - phrase).collect();
    assert!(gaps.iter().all(|gap| gap.abs() <= 800), "{gaps:?} 48,000ths of a second");
}

#[test]
fn the_firefly_is_played_from_its_title_and_back_to_a_golden_picture() {
    let mut test =
        Harness::new(trailer::with_pictures(App::new("Firefly")), scenes::start).unwrap();
    test.run_until(10, |game| game.top::<Title>().is_some()).click("Play");
    test.hold(Key::Right).run_until(60, |game| game.shared().best == 1).release(Key::Right);

    assert!(test.close().step().game().top::<Pause>().is_some());
    let place = test.game().find::<Level>().unwrap().is;
    assert_eq!(test.tap(Key::A).game().find::<Level>().unwrap().is, place);

    test.click("Give up").run_until(60, |game| !game.is_changing());
    assert!(test.labels().contains(&"Best: 1"));
    test.assert_golden("../../docs/pictures/scenes.png");
    assert!(test.click("Full screen").tick().is_fullscreen());
    assert!(test.click("Quit").is_over());
}
