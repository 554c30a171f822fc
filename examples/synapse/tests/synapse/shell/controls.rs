use osdl::data::Store;
use osdl::input::{Control, Event, Key, Pad, PadAxis, PadButton};
use osdl::linear::Direction::{self, East, North, South, West};
use osdl_synapse::rules::Game;
use osdl_synapse::screens::Upgrades;

use super::*;
use crate::support::{assert_says, playing};

const PAD: Pad = Pad::new(0);

/// Where the player walks in the next tick, which is also where they face.
fn heading(test: &mut Test) -> Option<Direction> {
    let before = world(test).player().position();
    let player = world(test.step()).player();
    let way = (player.position() - before).try_normalize()?;
    assert_eq!(way.round().as_ivec2(), player.facing().offset());
    Some(player.facing())
}

#[test]
fn wasd_the_arrows_and_the_cross_walk_in_four_directions() {
    let cross = [PadButton::Up, PadButton::Left, PadButton::Down, PadButton::Right];
    let mut test = playing(Game::new(1));
    for controls in [
        [Key::W, Key::A, Key::S, Key::D].map(Control::from),
        [Key::Up, Key::Left, Key::Down, Key::Right].map(Control::from),
        cross.map(|button| Control::from((PAD, button))),
    ] {
        for (control, way) in controls.into_iter().zip([North, West, South, East]) {
            assert_eq!(heading(test.hold(control)), Some(way));
            assert_eq!(heading(test.release(control)), None);
        }
    }
}

#[test]
fn the_last_key_pressed_and_still_held_wins() {
    let mut test = playing(Game::new(1));
    assert_eq!(heading(test.hold(Key::D).hold(Key::Down)), Some(South));
    assert_eq!(heading(test.hold(Key::A)), Some(West));
    assert_eq!(heading(test.release(Key::Down)), Some(West));
    assert_eq!(heading(test.release(Key::A)), Some(East));
    assert_eq!(heading(test.release(Key::D)), None);
}

#[test]
fn a_slanted_stick_walks_the_nearest_way() {
    let tilt = |x, y| [Event::Tilt(PAD, PadAxis::LeftX, x), Event::Tilt(PAD, PadAxis::LeftY, y)];
    let mut test = playing(Game::new(1));
    assert_eq!(heading(test.send(tilt(0.8, 0.6))), Some(East));
    assert_eq!(heading(test.send(tilt(0.3, 0.9))), Some(South));
    assert_eq!(heading(test.send(tilt(0.0, 0.0))), None);
}

#[test]
fn space_lifts_and_sets_down_once_however_long_it_is_held() {
    for control in [Control::from(Key::Space), (PAD, PadButton::South).into()] {
        let mut test = playing(at_deposit().build());
        assert!(world(test.hold(control).run(40)).player().carrying().is_some());
        assert!(world(test.release(control).tap(control)).player().carrying().is_none());
    }
}

#[test]
fn e_and_enter_open_a_robots_upgrades_and_the_world_runs_on_under_them() {
    for control in [Control::from(Key::E), Key::Enter.into(), (PAD, PadButton::West).into()] {
        let mut test = playing(at_deposit().build());
        assert!(test.tap(control).run(120).game().scenes().top::<Upgrades>().is_some());
        assert!(world(&test).robots()[0].load() > 0);
        assert_eq!(heading(test.hold(Key::S)), None, "the keys are the menu's");
    }
}

#[test]
fn space_e_and_enter_each_buy_a_robot_at_the_hub() {
    for key in [Key::Space, Key::E, Key::Enter] {
        let mut test = playing(at_hub().resources(1000).build());
        assert_eq!(world(test.tap(key)).robots().len(), 2);
    }
}

#[test]
fn the_hub_says_how_much_is_missing() {
    let price = Game::new(1).robot_price().unwrap();
    let mut test = playing(at_hub().resources(price - 3).build());
    assert_says(test.tap(Key::E), "You need 3 more crystals");
}

#[test]
fn a_new_key_replaces_the_old_one_and_is_kept_for_the_next_run() {
    let store = Store::in_memory();
    let mut test = new_game(&store);
    choose(choose(escape(&mut test), "options"), "keys").click("D");
    assert_says(&test, "Press a key");
    assert_says(test.tap(Key::K), "K");
    drop(test);

    let mut test = with_saves(&store);
    assert_eq!(heading(choose(&mut test, "continue").hold(Key::D)), None);
    assert_eq!(heading(test.hold(Key::K)), Some(East));
    test.release(Key::K).release(Key::D);
    choose(choose(choose(escape(&mut test), "options"), "keys"), "keys.reset");
    assert_eq!(heading(escape(escape(escape(&mut test))).hold(Key::D)), Some(East));
}

#[test]
fn a_key_in_use_is_swapped_but_that_of_the_full_screen_is_refused() {
    let mut test = new_game(&Store::in_memory());
    choose(choose(escape(&mut test), "options"), "keys").click("D").tap(Key::S);
    assert_says(test.click("W").tap(Key::F11), "is kept for");
    assert!(!test.tick().is_fullscreen());
    assert_says(test.click("A").tap(Key::Escape), "Default keys");
    assert!(!crate::support::says(test.click("A").run(400), "Press a key"));
    assert!(!crate::support::says(test.click("A").click_at(Vec2::ONE).run(2), "Press a key"));

    escape(escape(escape(&mut test)));
    for (key, way) in [(Key::S, East), (Key::D, South), (Key::W, North), (Key::A, West)] {
        assert_eq!(heading(test.hold(key)), Some(way));
    }
}
