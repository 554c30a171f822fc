//! What is on the screen.

use osdl::graphic::{Color, Surface};
use osdl::input::Key::*;
use osdl::input::{Event, Pad, PadAxis, PadButton};
use osdl::linear::{Direction, Rect, Vec2, ivec3};
use osdl::{Harness, Texts};
use osdl_dungeon::Dungeon;
use osdl_dungeon::rules::{Area, Outcome, kinds};

use crate::stage::{TINY, Test, app, has_logged, keep, play, play_in, walk};

// In logical pixels.
const AHEAD: Rect = Rect::new(340.0, 180.0, 300.0, 400.0);
const HAND: Rect = Rect::new(780.0, 620.0, 60.0, 50.0);
const MAP: Rect = Rect::new(1000.0, 56.0, 260.0, 200.0);
const HEARTS: Rect = Rect::new(992.0, 276.0, 276.0, 32.0);
const VISIBLE: Rect = Rect::new(1110.0, 318.0, 160.0, 20.0);
const LOUD: Rect = Rect::new(1110.0, 352.0, 160.0, 20.0);

const STAIRS: [&str; 3] = [
    "### #v# #.# #.# #.# #.# #.# #.# #.# #@# ###",
    "#.............# #^...........v# #.............#",
    "##############. #############^#",
];

fn colors(picture: &Surface, area: Rect) -> Vec<Color> {
    let scale = picture.width() as f32 / 1280.0;
    let (min, max) = ((area.min * scale).as_uvec2(), (area.max * scale).as_uvec2());
    (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| picture.pixel(x, y).unwrap())).collect()
}

/// The mean red, green and blue.
fn mean(test: &mut Test, area: Rect) -> [f32; 3] {
    let colors = colors(&test.frame(), area);
    [0, 1, 2].map(|channel| {
        colors.iter().map(|it| f32::from([it.r, it.g, it.b][channel])).sum::<f32>()
            / colors.len() as f32
    })
}

/// The share of `area` that `act` changes to the eye.
fn change(test: &mut Test, area: Rect, act: impl FnOnce(&mut Test)) -> f32 {
    let before = colors(&test.frame(), area);
    act(test);
    let gap = |(a, b): &(&Color, Color)| {
        a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) > 20
    };
    before.iter().zip(colors(&test.frame(), area)).filter(gap).count() as f32 / before.len() as f32
}

fn title(size: &str, language: &str) -> Test {
    let mut test =
        Harness::new(app(size, "en"), |setup| Dungeon::new(setup, Some(language))).unwrap();
    test.run(2);
    test
}

#[test]
fn a_torch_that_is_put_out_turns_both_views_cold_and_lowers_the_gauge() {
    for is_from_above in [false, true] {
        let mut test = play(&["#", "##t## #.@.# #...# #####"]);
        if is_from_above {
            test.tap(Tab);
        }
        let lit = [AHEAD, VISIBLE].map(|area| mean(test.run(20), area));
        let dark = [AHEAD, VISIBLE].map(|area| mean(test.tap(F).run(40), area));
        assert!(lit[0][0] > lit[0][2] && dark[0][0] < dark[0][2], "{lit:?} {dark:?}");
        assert!(dark[0][0] < lit[0][0] * 0.6 && dark[1][0] < lit[1][0] * 0.6, "{lit:?} {dark:?}");
    }
}

#[test]
fn the_next_area_is_prefetched_on_its_border_and_the_last_one_let_go() {
    let mut test = play(&STAIRS);
    let loaded = |test: &Test| Area::ALL.map(|area| test.game().has_loaded(area));
    walk(&mut test, &[W, W]);
    assert_eq!(loaded(test.run(60)), [false, false, true]);
    walk(&mut test, &[W; 5]);
    assert_eq!((test.game().keep().area, loaded(&test)), (Area::Courtyard, [false, true, true]));
    walk(&mut test, &[W, W, E]);
    walk(&mut test, &[W; 6]);
    assert_eq!(loaded(&test), [false, true, false]);
    walk(&mut test, &[W; 5]);
    assert_eq!((test.game().keep().area, loaded(&test)), (Area::Cellars, [true, true, false]));
}

#[test]
fn the_map_fills_in() {
    let mut test = play(&["############ #..........# #..........# #+########## #@# ###"]);
    assert!(change(&mut test, MAP, |test| _ = test.run(30)) == 0.0);
    assert!(change(&mut test, MAP, |test| walk(test.tap(F).run(30), &[W, W])) > 0.02);
}

#[test]
fn a_helmet_rolls_fills_the_gauge_and_the_log_says_who_heard() {
    let mut test = play(&["########## #n.......# #@######o# ########.# ##########"]);
    let quiet = mean(&mut test, LOUD)[2];
    walk(&mut test, &[W]);
    assert!(mean(&mut test, LOUD)[2] > quiet * 3.0);
    assert!(has_logged(test.run(30), "What a din!"));
    assert!(has_logged(&test, "heard the helmet's din"), "{:?}", test.game().log());
}

#[test]
fn the_log_names_who_saw_him_in_french_and_his_blows_show() {
    let mut test = play_in(app(TINY, "fr"), keep(&["#t# #g# #.# #@# ###"]));
    let (name, whole) = (test.game().keep().creatures[0].name.clone(), mean(&mut test, HEARTS)[0]);
    test.run_until(600, |game| game.keep().paladin.health <= 6);
    assert!(
        has_logged(&test, &format!("{name} le garde")) && has_logged(&test, "vu dans la lumière")
    );
    assert!(mean(&mut test, HEARTS)[0] < whole - 5.0);
}

#[test]
fn a_thrown_stone_leaves_the_hand_and_is_seen_in_flight() {
    let mut test = play(&["### #.# #.# #.# #.# #.# #.# #@# ###"]);
    assert!(change(&mut test, AHEAD, |test| _ = test.run(6)) == 0.0);
    assert!(change(&mut test, AHEAD, |test| _ = test.tap(Space).run(6)) > 0.003);
}

#[test]
fn his_hands_are_bare_without_his_armour_and_with_it_he_falls() {
    let mut test = play(&["#t# #=# #@# ###", "### #.# #.# ###"]);
    let [steel, skin] = [(); 2].map(|()| (mean(&mut test, HAND), test.tap(X).run(5)).0);
    assert!(skin[0] / skin[2] > 1.3 * steel[0] / steel[2], "{steel:?} {skin:?}");
    assert!(change(&mut test, AHEAD, |test| _ = test.tap(W).run(120)) > 0.5);
    assert!(has_logged(&test, "The boards give way") && has_logged(&test, "The cellars smell"));
}

#[test]
fn a_stone_goes_where_the_mouse_looks() {
    let mut test = play(&[&format!("########### {} #....@....#", ["#.........#"; 9].join(" "))]);
    test.send([Event::Motion(Vec2::X * -130.0)]).tap(Space).run(30);
    let keep = test.game().keep();
    let (_, stone) = keep.world().things().find(|(_, it)| it.kind == kinds::STONE).unwrap();
    let way = stone.position - keep.paladin.position();
    assert!((way.x.atan2(-way.y) + 130.0 * 0.003).abs() < 0.02, "{way}");
}

#[test]
fn the_log_follows_a_change_of_language() {
    let mut test = play(&["### #@# ###"]);
    assert!(has_logged(test.tap(Escape).run(30).click("Français"), "La lune baigne la cour"));
}

#[test]
fn a_creature_has_a_front_a_side_and_a_back() {
    // The smith faces south. Each view keeps only the pixels that he changes.
    let figure = |plan: &str, turns: &[_]| {
        let [with, without] = [plan.into(), plan.replace('S', ".")].map(|plan: String| {
            let mut test = play(&[&plan]);
            walk(&mut test, turns);
            colors(&test.frame(), AHEAD)
        });
        Vec::from_iter(with.into_iter().zip(without).map(|(a, b)| (a != b).then_some(a)))
    };
    let front = figure("##### #.S.# #...# #.@.# #####", &[]);
    let side = figure("##### #...# #@.S# #...# #####", &[E]);
    let back = figure("##### #.@.# #...# #.S.# #####", &[E, E]);
    for (one, other) in [(&front, &side), (&side, &back), (&back, &front)] {
        let both = Vec::from_iter(one.iter().zip(other).filter_map(|(a, b)| a.zip(*b)));
        let unlike = both.iter().filter(|(a, b)| a.r.abs_diff(b.r) > 20).count();
        assert!(both.len() > 100 && unlike * 5 > both.len(), "{unlike} of {}", both.len());
    }
}

#[test]
fn the_courtyard_s_fog_washes_out_a_far_wall() {
    let contrast = |length| {
        let lane = format!("####### {} #..@..#", vec!["#.....#"; length].join(" "));
        let wall = colors(&play(&[&lane]).frame(), Rect::new(460.0, 310.0, 60.0, 36.0));
        let reds = wall.iter().map(|it| it.r);
        reds.clone().max().unwrap() - reds.min().unwrap()
    };
    assert!(contrast(18) < contrast(4) / 3, "{} {}", contrast(18), contrast(4));
}

#[test]
fn the_wheel_turns() {
    let mut test = play(&["##### #...# #.O.# #...# #.@.# #####"]);
    let rim = Rect::new(340.0, 100.0, 300.0, 250.0);
    assert!(change(test.run(120), rim, |test| _ = test.run(30)) > 0.1);
}

#[test]
fn at_midnight_the_minstrel_s_face_turns_into_a_wolf_s() {
    let mut test = play(&["####### #$##### #@#cM.# #######"]);
    let portrait = Rect::new(40.0, 76.0, 192.0, 192.0);
    test.tap(F).run_until(300, |game| game.keep().clock.speed() > 1.0);
    let midnight =
        |test: &mut Test| _ = test.run_until(300, |game| game.keep().clock.day() == 1).run(40);
    assert!(change(&mut test, portrait, midnight) > 0.5);
    assert!(change(&mut test, portrait, |test| _ = test.run(150)) > 0.2);
    assert!(has_logged(&test, "The cuckoo sings") && has_logged(&test, "turning into a wolf"));
}

#[test]
fn the_overlay_shows_cones_in_the_view_and_on_the_map() {
    for area in [AHEAD, MAP] {
        let mut test = play(&["####### #@....# #.g...# #.....# #.....# #.....# #######"]);
        assert!(change(test.tap(Tab), area, |test| _ = test.tap(F3)) > 0.008);
    }
}

#[test]
fn the_mouse_turns_the_head_then_the_body_with_no_jump() {
    let mut test = play(&["##### #...# #.@.# #...# #####"]);
    let look = |test: &mut Test, pixels| _ = test.send([Event::Motion(Vec2::X * pixels)]).step();
    assert!(change(&mut test, AHEAD, |test| look(test, 200.0)) > 0.2);
    assert_eq!(test.run(30).game().keep().paladin.facing(), Direction::North);
    look(&mut test, 200.0);
    assert!(change(&mut test, AHEAD, |test| _ = test.run(30)) < 0.002);
    assert_eq!(test.game().keep().paladin.facing(), Direction::East);
}

#[test]
fn a_pad_walks_turns_and_pauses() {
    let (mut test, pad) = (play(&["##### #...# #.@.# #####"]), Pad::new(0));
    let tilt = |test: &mut Test, axis, value, ticks| {
        test.send([Event::Tilt(pad, axis, value)])
            .run(ticks)
            .send([Event::Tilt(pad, axis, 0.0)])
            .run(30);
    };
    tilt(&mut test, PadAxis::LeftY, -1.0, 5);
    tilt(&mut test, PadAxis::RightX, -1.0, 30);
    let paladin = &test.game().keep().paladin;
    assert_eq!((paladin.cell(), paladin.facing()), (ivec3(2, 1, 2), Direction::West));
    let time = test.tap((pad, PadButton::Start)).game().played();
    assert!(test.run(30).labels().contains(&"Resume") && test.game().played() == time);
}

#[test]
fn every_menu_fits_in_both_languages() {
    for (language, [play, resume, again]) in [
        ("en", ["Play", "Resume", "Try this keep again"]),
        ("fr", ["Jouer", "Reprendre", "Retenter ce donjon"]),
    ] {
        let fits = |test: &mut Test, button| {
            assert!(test.run(70).labels().contains(&button), "{:?}", test.labels());
            let screen = Rect::new(0.0, 0.0, 1280.0, 720.0);
            assert!(
                test.widgets().all(|it| !it.is_clipped() && screen.encloses(&it.rect())),
                "{button}"
            );
            test.click(button).run(40);
        };
        let mut test = title(TINY, language);
        fits(&mut test, play);
        fits(test.tap(Escape), resume);
        walk(&mut test, &[W, W]);
        fits(test.run_until(3600, |game| game.keep().outcome == Some(Outcome::Caught)), again);
        assert_eq!(test.game().keep().outcome, None);
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let english = ("en", include_str!("../../assets/text/en.ftl"));
    let texts = Texts::new([english, ("fr", include_str!("../../assets/text/fr.ftl"))]).unwrap();
    assert_eq!(texts.missing(), []);
}

fn golden(test: &mut Test, name: &str) {
    test.assert_golden(format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR")));
}

#[test]
fn the_title_and_the_courtyard_match_their_golden_pictures() {
    let mut test = title("640x360", "fr");
    golden(test.run(30), "title");
    walk(test.tap(Enter).run(40), &[W, W]);
    golden(&mut test, "courtyard");
    golden(test.tap(Tab).tap(F3), "above");
}

#[test]
fn the_crypt_matches_its_golden_picture() {
    let mut test = play_in(
        app("640x360", "en"),
        keep(&["#", "#", "##t#t## #..$..# #.k.o.# #..n..# #..@..# #######"]),
    );
    golden(test.run(20), "crypt");
}
