//! The courtyard, the floors, the way out, and midnight.

use osdl::input::Key;
use osdl::linear::{Direction, Sight, ivec3};
use osdl_dungeon::rules::Species::*;
use osdl_dungeon::rules::{Area, Event, Item, Noise, Outcome, Reason, Refusal, kinds};

use crate::player::Player;

#[test]
fn he_can_stand_in_the_gateway_and_listen_to_the_courtyard() {
    let mut player = Player::from_title(1, &[]);
    let here = player.wait(40.0).keep().paladin.position();
    // He faces north, so the east is on his right.
    let [smith, guard] = [Noise::Anvil, Noise::Voice].map(|noise| player.noises(noise)[0] - here);
    let waterfall = player.keep().waterfall - here;
    assert!(guard.x > 1.0 && guard.length() < 3.5 && smith.x < -3.0);
    assert!(guard.length() < smith.length() && smith.length() < waterfall.length());
    assert_eq!((player.the(Minstrel).state(), player.reason()), ("Roam", None));
}

#[test]
fn the_stream_brings_the_wheel_from_rest_to_its_own_speed() {
    let mut player = Player::in_plan(&["O @"]);
    let mut spin = || {
        let before = player.keep().wheel.angle();
        let turn = player.wait(0.2).keep().wheel.angle() - before;
        let wheel = player.keep().world().things().find(|it| it.1.kind == kinds::WHEEL).unwrap().1;
        (turn.rem_euclid(std::f32::consts::TAU) / 0.2, wheel.pose)
    };
    let spins: Vec<_> = (0..30).map(|_| spin()).collect();
    // The water runs at 1.2 m/s, and wets the paddles from 1.2 to 2 m from the axle.
    assert!((0.6..1.0).contains(&spins[29].0) && spins[0].0 < 0.8 * spins[29].0, "{spins:?}");
    assert_ne!(spins[28].1, spins[29].1);
}

const BOARDS: [&str; 2] = [". = @", ". . ."];

#[test]
fn rotten_boards_hold_him_without_his_armour() {
    let mut player = Player::in_plan(&BOARDS);
    player.press("xw").wait(2.0).press("wx");
    assert_eq!(
        (player.keep().paladin.cell(), player.noises(Noise::Creak).len()),
        (ivec3(0, 0, 2), 1)
    );
    assert!(player.saw(Event::Refused(Refusal::NoArmour)) && !player.saw(Event::Fell));
    assert!(player.press("ssx").keep().paladin.is_armoured);
}

#[test]
fn rotten_boards_drop_him_a_storey_in_his_armour() {
    for keys in [&[Key::W][..], &[Key::W, Key::LeftShift]] {
        let mut player = Player::in_plan(&BOARDS);
        let health = player.keep().paladin.health;
        let midway = player
            .hold_until(keys, 2, |it| it.saw(Event::Fell))
            .wait(0.5)
            .keep()
            .paladin
            .position();
        assert!((1.1..1.9).contains(&midway.z), "{midway}");
        let keep = player.until(2, |it| !it.noises(Noise::Thud).is_empty()).keep();
        assert_eq!(
            (keep.paladin.cell(), keep.area, keep.paladin.health),
            (ivec3(0, 1, 1), Area::Cellars, health - 1)
        );
        assert_eq!(
            (keep.world()[ivec3(0, 1, 2)].floor, keep.world()[ivec3(0, 1, 1)].ceiling),
            (None, None)
        );
        assert_eq!(player.press("w").keep().paladin.cell(), ivec3(0, 0, 1));
    }
}

#[test]
fn a_potion_is_left_until_he_is_hurt() {
    let mut player = Player::in_plan(&["= ! @", ". !"]);
    let health = player.keep().paladin.health;
    assert!(
        !player.press("ww").saw(Event::Took(Item::Potion)) && player.keep().paladin.health < health
    );
    assert_eq!(player.press("s").keep().paladin.health, health);
}

#[test]
fn the_next_area_is_announced_on_its_border_and_let_go_beyond() {
    let mut player = Player::in_plan(&["# v . . . . . . . @", "........ ^"]);
    assert!(!player.press("www").saw(Event::Approached(Area::Cellars)));
    assert!(player.press("ww").saw(Event::Approached(Area::Cellars)));
    assert!(
        player.press("wwww").saw(Event::Entered(Area::Cellars))
            && !player.saw(Event::Left(Area::Courtyard))
    );
    assert!(player.press("dddddd").saw(Event::Left(Area::Courtyard)));
}

#[test]
fn a_door_keeps_back_light_and_sight_until_it_is_opened() {
    let mut player = Player::in_cellars("#t# #.# #+# #@#");
    let look = |it: &Player| {
        (it.keep().world()[ivec3(1, 1, 1)].sight, it.keep().world()[ivec3(1, 3, 1)].light > 100)
    };
    assert_eq!(look(player.wait(1.0)), (Sight::Unseen, false));
    assert_eq!(look(player.press("f").wait(1.0)), (Sight::Visible, true));
}

#[test]
fn the_gate_lets_him_out_only_with_the_relic() {
    let mut player = Player::in_plan(&["#$# #@# #G#"]);
    assert!(player.press("s").wait(3.0).press("s").saw(Event::Refused(Refusal::NoRelic)));
    assert_eq!(player.keep().outcome, None);
    player.press("f").hold_until(&[Key::S], 4, |it| it.saw(Event::Ended(Outcome::Escaped)));
    assert!(player.saw(Event::Midnight), "the gate is slower than the clock");
}

#[test]
fn at_midnight_the_cuckoo_sounds_and_the_minstrel_becomes_a_wolf() {
    let mut player =
        Player::in_plan(&["..........g c......... .M........ .......... .$........ .@........"]);
    let name = player.wait(3.0).the(Minstrel).name.clone();
    assert_eq!(player.reason(), None);
    player.press("f").until(3, |it| it.saw(Event::Midnight));
    let (keep, wolf) = (player.keep(), player.the(Werewolf));
    assert!(player.saw(Event::ClockRaces) && keep.clock.time_of_day().hour() == 0);
    assert_eq!(
        (&wolf.name, wolf.state(), player.noises(Noise::Cuckoo).len()),
        (&name, "Change", 1)
    );
    assert_eq!(keep.world().thing(wolf.thing).unwrap().kind, kinds::WEREWOLF);
    assert_eq!(keep.world().decoration(ivec3(0, 1, 2), Direction::East), Some(kinds::CUCKOO));
    player.until(8, |it| it.the(Werewolf).state() == "Hunt");
    assert!(
        matches!(player.reason(), Some(Reason::Seen { .. }))
            && player.noises(Noise::Howl).len() == 1
    );
}

#[test]
fn the_guard_flees_from_the_wolf() {
    let mut player = Player::in_plan(&["g........ . . M # $ @"]);
    assert_eq!(player.wait(3.0).the(Guard).state(), "Roam");
    player.press("f").until(5, |it| it.the(Guard).state() == "Flee");
    assert!(player.wait(2.0).the(Guard).position().x > 3.0);
}

#[test]
#[ignore = "slow"]
fn long_midnight_comes_by_itself_after_ten_minutes() {
    let mut player = Player::in_plan(&["M", "@"]);
    player.until(602, |it| it.saw(Event::Changed { who: 0 }));
    assert!(
        (599..=600).contains(&player.test.game().played().as_secs())
            && !player.saw(Event::ClockRaces)
    );
}

#[test]
fn boards_with_nothing_below_them_hold() {
    let mut player = Player::in_plan(&["", "", "= @"]);
    assert!(!player.press("w").wait(1.0).saw(Event::Fell));
}
