use osdl::linear::vec2;
use osdl::sound::Clip;
use osdl_synapse::rules::Upgrade;
use osdl_synapse::{Settings, Start};

use super::*;
use crate::support::{Mode, assert_hears, hears, in_mode, likeness, playing, start};

/// In decibels, over both sides.
fn level(clip: &Clip) -> f32 {
    (side_level(clip, 0) + side_level(clip, 1)) / 2.0
}

fn side_level(clip: &Clip, side: usize) -> f32 {
    let samples = clip.channel(side);
    10.0 * libm::log10f(
        samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32 + 1e-12,
    )
}

/// The game with these volumes of the music, the effects and the ambience.
fn mixed(game: Option<Game>, [music, effects, ambience]: [u8; 3]) -> Test {
    let settings = Settings { music, effects, ambience, ..Settings::default() };
    start(app(), &Start { settings: Some(settings), game, language: None })
}

/// Forgets what has been heard.
fn afresh(test: &mut Test) -> &mut Test {
    test.sound();
    test
}

#[test]
fn a_player_who_stands_still_is_silent_and_one_who_walks_is_heard() {
    let mut test = playing(Game::new(1));
    assert!(level(&test.run(30).sound()) < -100.0);
    assert_hears(test.hold(Key::Down).run(30), "step");
}

#[test]
fn lifting_setting_down_and_opening_the_upgrades_each_have_their_sound() {
    let mut test = playing(at_deposit().build());
    assert_hears(test.tap(Key::Space), "lift");
    assert!(!hears(test.run(5), "lift"));
    assert_hears(test.tap(Key::Space), "set-down");
    assert_hears(test.tap(Key::E), "open");
}

#[test]
fn a_robot_is_heard_as_it_collects_and_once_when_it_is_full() {
    let mut test = playing(at_deposit().build());
    test.run_until(900, |game| game.world().robots()[0].load() == 5);
    assert_hears(afresh(test.run(30)).run(30), "collect");
    afresh(test.run_until(900, |game| game.world().robots()[0].load() == 9));
    assert_hears(test.run_until(900, |game| game.world().robots()[0].is_full()), "full");
    assert!(level(&afresh(test.run(30)).run(60).sound()) < -100.0);
}

#[test]
fn the_hub_is_heard_as_it_sells_refuses_takes_a_load_and_grows() {
    assert_hears(playing(at_hub().resources(500).build()).tap(Key::E), "new-robot");
    assert_hears(playing(at_hub().build()).tap(Key::E), "too-poor");
    assert_hears(&mut playing(about_to_reach(1)), "milestone");
    assert_hears(&mut playing(about_to_reach(Game::MILESTONES)), "ending");
    let mut test = playing(at_hub().fleet(1, &[Upgrade::Navigation3]).build());
    test.run_until(3000, |game| game.world().resources() > 0);
    let heard = test.run(20).sound();
    let last: Vec<_> =
        heard.channel(0).iter().rev().take(24_000).rev().flat_map(|&it| [it, it]).collect();
    assert!(likeness(&Clip::from_samples(48_000, 2, &last).unwrap(), "deliver") > 0.7);
}

#[test]
fn a_robots_motor_is_heard_from_its_side_and_stops_in_the_pause() {
    let hub = Map::valley().hub();
    for (side, x) in [(0, 4.0), (1, -4.0)] {
        let scenario = Scenario::new(1).player(hub + vec2(x, 2.5), Direction::North);
        let mut game = scenario.robot(hub + vec2(0.0, 2.5), &[Upgrade::Navigation1]).build();
        game.set_axis(game.robots()[0].id(), osdl_synapse::rules::Axis::Vertical).unwrap();
        let mut test = playing(game);
        let heard = test.run(30).sound();
        assert!(likeness(&heard, "motor") > 0.7);
        assert!(side_level(&heard, side) > side_level(&heard, 1 - side) + 6.0);
        assert!(level(&afresh(escape(&mut test).run(30)).run(10).sound()) < -100.0);
    }
}

#[test]
fn buttons_click() {
    let mut test = in_mode(None, Mode::PLAIN);
    assert_hears(afresh(test.tap(Key::Down).run(10)).tap(Key::Enter), "click");
}

#[test]
fn a_bird_sings_as_the_ambience_is_turned_up() {
    let mut test = mixed(None, [0, 0, 50]);
    choose(&mut test, "options");
    let slider = test.widgets().find(|it| it.label() == "Ambience").unwrap().rect();
    assert_hears(afresh(test.point_at(slider.center()).run(10)).tap(Key::Right), "bird-call");
}

#[test]
fn the_menu_and_the_valley_each_have_their_music_which_obeys_its_volume() {
    let heard = |game, volume| mixed(game, [volume, 0, 0]).run(120).sound();
    let (menu, valley) = (heard(None, 100), heard(Some(Game::new(1)), 100));
    assert!(level(&menu) > -32.0 && level(&valley) > -36.0, "{} {}", level(&menu), level(&valley));
    assert_ne!(menu.channel(0), valley.channel(0));
    assert!((level(&menu) - level(&heard(None, 50)) - 12.0).abs() < 0.2);
}

#[test]
fn the_river_is_heard_from_its_side_and_the_wind_far_from_it() {
    let map = Map::valley();
    let heard = |at| {
        mixed(Some(Scenario::new(1).player(at, Direction::East).build()), [0, 0, 100])
            .run(90)
            .sound()
    };
    // The bank is where a line east from the hub first meets three closed cells in a row.
    let is_river = |x: &i32| (0..3).all(|it| !map.is_open([x + it, map.hub().y as i32].into()));
    let bank = vec2((map.hub().x as i32 + 2..60).find(is_river).unwrap() as f32 - 2.5, map.hub().y);
    let (by_river, far) = (heard(bank), heard(map.start()));
    let [left, right] = [0, 1].map(|side| side_level(&by_river, side));
    assert!(right > left + 3.0, "{left} {right}");
    assert!(
        level(&far) > -55.0 && level(&by_river) > level(&far) + 4.0,
        "{} {}",
        level(&far),
        level(&by_river)
    );
}

#[test]
fn birds_sing_in_the_valley_and_nothing_of_it_is_heard_in_the_main_menu() {
    let mut test = mixed(Some(Game::new(1)), [0, 0, 100]);
    let heard = afresh(test.run(115)).run(30).sound();
    assert!(
        ["bird-call", "bird-trill", "bird-warble"].iter().any(|song| likeness(&heard, song) > 0.5)
    );
    choose(escape(&mut test), "main-menu").run(30);
    assert!(level(&afresh(&mut test).run(20).sound()) < -100.0);
}

#[test]
fn a_hundred_robots_at_full_volume_are_not_clipped_and_hardly_louder_than_five() {
    let [few, many] = [5, 100].map(|count| {
        let mut game = at_hub().delivered(1_000_000).fleet(count, &Upgrade::ALL).build();
        (0..900).for_each(|_| game.step(Default::default()));
        mixed(Some(game), [100; 3]).run(480).sound()
    });
    assert!(many.channel(0).iter().chain(many.channel(1)).all(|it| it.abs() < 0.9));
    assert!(level(&many) < level(&few) + 3.0, "{} {}", level(&few), level(&many));
}

#[test]
fn the_river_the_wind_and_the_motor_loop_with_no_click() {
    assert_seamless(&["river.ogg", "wind.ogg", "motor.wav"]);
}

#[test]
#[ignore = "decodes all the music"]
fn long_the_music_loops_with_no_click() {
    assert_seamless(&["menu.ogg", "valley.ogg"]);
}

fn assert_seamless(files: &[&str]) {
    for name in files {
        let clip =
            Clip::load(format!("{}/assets/sound/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (turn, samples) = (clip.loop_points().unwrap_or(0..clip.frames()), clip.channel(0));
        let before = &samples[turn.end as usize - 480..turn.end as usize];
        let steepest = before.windows(2).map(|it| (it[1] - it[0]).abs()).fold(0.0, f32::max);
        assert!((samples[turn.start as usize] - before[479]).abs() <= steepest * 1.1, "{name}");
    }
}
