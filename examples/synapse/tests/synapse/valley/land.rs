//! The hub, the scenery, the arrows and the camera.

use osdl::graphic::{Color, ColorBlindness, Effect};
use osdl::linear::{Direction, Rect, Vec2, vec2};
use osdl_synapse::rules::{Game, Intent, Map, Scenario};

use super::viewer::{DEPOSIT, MEADOW, Options, Parts, Viewer, changed, distance, pixels, square};

const TREE: Vec2 = vec2(26.5, 32.5);
const RIVER: Vec2 = vec2(41.9, 22.5);
const PATH: Vec2 = vec2(33.9, 28.4);

fn standing(at: Vec2) -> Scenario {
    Scenario::new(1).player(at, Direction::South)
}

fn hub() -> Vec2 {
    Map::valley().hub()
}

#[test]
fn the_hub_grows_a_set_of_branches_at_each_milestone() {
    let mut delivered = 0;
    for milestone in 0..=Game::MILESTONES {
        let game = standing(hub() + vec2(4.0, -1.0)).delivered(delivered).build();
        delivered = game.next_milestone().unwrap_or_default();
        let mut viewer = Viewer::new(game);
        let (frame, at) = (viewer.harness.frame(), viewer.to_screen(hub()));
        for stage in 0..=Game::MILESTONES {
            let branches = Parts::of("hub", &format!("branches-{stage}"));
            let branches = branches.only(|at| at.as_vec2().distance(vec2(0.0, -102.0)) > 52.0);
            let is_shown = branches.find(&frame, at, 0).is_some();
            assert_eq!(is_shown, stage <= milestone, "stage {stage} at milestone {milestone}");
        }
    }
}

#[test]
fn the_hub_shows_its_price_and_a_padlock_until_that_can_be_paid() {
    let front = hub() + vec2(2.1, 0.5);
    let (padlock, sign) = (vec2(-33.0, 56.0), vec2(4.0, 50.0));
    let mut poor = Viewer::new(standing(front).build());
    let mut rich = Viewer::new(standing(front).resources(10_000).build());
    let (at, before) = (rich.to_screen(hub()), rich.harness.frame());
    assert!(changed(&poor.harness.frame(), &before, square(at + padlock, 10.0)) > 30);
    rich.press_space().wait(120);
    assert_eq!(rich.game().robots().len(), 2);
    assert!(changed(&before, &rich.harness.frame(), square(at + sign, 24.0)) > 40);
}

#[test]
fn the_zone_is_drawn_where_the_rules_have_it() {
    let mut viewer = Viewer::new(standing(hub() + vec2(4.0, 1.0)).build());
    let (center, radius) = (viewer.to_screen(hub()), viewer.game().map().zone_radius() * 48.0);
    let frame = viewer.harness.frame();
    let cyan_at = |radius: f32| {
        let ring = pixels(&frame).filter(|(at, _)| {
            at.y as f32 > center.y && (at.as_vec2().distance(center) - radius).abs() < 3.0
        });
        ring.filter(|&(_, color)| distance(color, Color::hex(0x4fe0e6)) < 40.0).count()
    };
    assert!(cyan_at(radius - 4.0) > 400);
    assert_eq!(cyan_at(radius - 18.0) + cyan_at(radius + 8.0), 0);
}

#[test]
fn a_delivery_sends_crystals_flying_and_shows_their_sum() {
    let game = Scenario::new(1).player(DEPOSIT - Vec2::X, Direction::East).robot(DEPOSIT, &[]);
    let mut viewer = Viewer::new(game.build());
    viewer.wait(300).press_space();
    while viewer.game().landing().is_none_or(|at| at.distance(hub()) > 2.9) {
        viewer.play(Intent { heading: Some(Direction::West), ..Intent::default() }, 1);
    }
    viewer.play(Intent::default(), 60);
    let gold = |viewer: &mut Viewer| {
        let area = square(viewer.to_screen(hub() + vec2(3.0, -2.5)), 130.0);
        let frame = viewer.harness.frame();
        let near = pixels(&frame).filter(|it| area.contains(it.0.as_vec2()));
        near.filter(|it| it.1 == Color::hex(0xffd35c)).count()
    };
    let before = gold(&mut viewer);
    viewer.press_space().wait(16);
    assert!(viewer.game().resources() > 0);
    assert!(gold(&mut viewer) > before + 30, "the sum is in gold");
    let gem = Parts::of("marks", "gem-cyan");
    assert!(viewer.find(&gem, hub(), vec2(75.0, -150.0), 45).is_some());
}

#[test]
fn each_richness_has_a_deposit_of_its_own_shape() {
    let parts = Parts::of("nature", "deposit-");
    for (richness, name) in [(1.0, "0"), (1.5, "1"), (3.0, "2"), (5.0, "3")] {
        let map = Map::valley();
        let at = map.deposits().iter().find(|it| it.richness == richness).unwrap().position;
        let mut viewer = Viewer::new(standing(at + vec2(-1.2, 1.2)).build());
        assert_eq!(viewer.find(&parts, at, Vec2::ZERO, 0), Some(format!("deposit-{name}")));
    }
}

#[test]
fn a_tree_sways_and_fades_when_it_hides_the_player() {
    let trees = || ["oak-", "fir-"].map(|kind| Parts::of("nature", kind));
    let mut viewer = Viewer::new(standing(MEADOW + Vec2::Y).build());
    let kind =
        trees().into_iter().find(|it| viewer.find(it, TREE, Vec2::ZERO, 0).is_some()).unwrap();
    assert!(viewer.film(&kind, 20, 0, |_| TREE).len() > 2);

    let mut behind = Viewer::new(standing(TREE - Vec2::Y).build());
    assert_eq!(behind.wait(20).find(&kind, TREE, Vec2::ZERO, 0), None);
}

#[test]
fn the_river_runs_past_rocks_and_under_bridges_that_stay() {
    let wide = Options { wide: true, ..Options::default() };
    let mut viewer = Viewer::with(standing(vec2(36.5, 26.5)).build(), wide);
    let (before, after) = (viewer.harness.frame(), viewer.wait(30).harness.frame());
    assert!(changed(&before, &after, square(viewer.to_screen(RIVER), 140.0)) > 200);
    let span = Parts::of("nature", "span").only(|at| at.y.abs() < 20);
    assert!(viewer.find(&span, vec2(39.0, 30.0), Vec2::ZERO, 0).is_some());
    assert!(viewer.find(&Parts::of("nature", "rock"), vec2(34.5, 25.5), Vec2::ZERO, 0).is_some());
}

#[test]
fn no_window_shape_sees_past_the_edge_of_the_map() {
    for corner in [vec2(5.5, 10.5), vec2(58.5, 35.5)] {
        let mut viewer =
            Viewer::with(standing(corner).build(), Options { wide: true, ..Options::default() });
        for (width, height) in [(640, 360), (1200, 120), (120, 900)] {
            viewer.harness.resize(width, height).run(2);
            let (first, last) = (viewer.to_screen(Vec2::ZERO), viewer.to_screen(vec2(64.0, 44.0)));
            let map = Rect { min: first, max: last }.grown(0.01);
            assert!(map.contains(Vec2::ZERO) && map.contains(viewer.harness.tick().size()));
        }
    }
}

#[test]
fn the_guide_hangs_over_a_target_in_sight_and_points_from_the_edge_to_one_out_of_it() {
    let guided = |target| {
        let options =
            Options { wide: true, prompts: true, guide: Some(target), ..Options::default() };
        Viewer::with(standing(vec2(26.5, 25.5)).build(), options)
    };
    let arrow = Parts::of("marks", "guide");
    assert!(guided(DEPOSIT).find(&arrow, DEPOSIT, vec2(0.0, -52.0), 1).is_some());

    let due_east = vec2(56.5, 25.5 - 56.0 / 48.0);
    let frame = guided(due_east).harness.frame();
    assert!(Parts::of("marks", "target").find(&frame, vec2(1226.0, 360.0), 6).is_some());
}

#[test]
fn colour_blind_mode_keeps_grass_paths_and_water_apart_for_every_kind_of_sight() {
    let options = Options { wide: true, colour_blind: true, ..Options::default() };
    let mut viewer = Viewer::with(standing(vec2(36.5, 26.5)).build(), options);
    let places = [vec2(36.9, 27.2), PATH, RIVER].map(|it| viewer.to_screen(it).as_uvec2());
    let frame = viewer.harness.frame();
    for sight in
        [ColorBlindness::Protanopia, ColorBlindness::Deuteranopia, ColorBlindness::Tritanopia]
    {
        let mut seen = frame.clone();
        seen.apply(&Effect::color_blindness(sight));
        let [grass, path, water] = places.map(|at| seen.pixel(at.x, at.y).unwrap());
        for (a, b) in [(grass, path), (grass, water), (path, water)] {
            assert!(distance(a, b) > 30.0, "{sight:?} confuses {a:?} and {b:?}");
        }
    }
}
