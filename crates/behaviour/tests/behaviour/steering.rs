//! The ready behaviours.

use std::time::Duration;

use osdl_behaviour::{Attack, Legs, NavGrid, Navigator, Pathfinder, Patrol, Search, Wander};
use osdl_content::Random;
use osdl_linear::{Block, Direction, Vec2, Vec3, World, ivec3, uvec3, vec2, vec3};

use crate::plan::*;

/// Steps until `steer` is done, and returns each position on the way.
fn walk(
    nav: &NavGrid,
    walker: &mut Legs,
    mut steer: impl FnMut(&mut Legs) -> Option<Vec2>,
) -> Vec<Vec3> {
    let mut trail = Vec::new();
    while let Some(velocity) = steer(walker) {
        walker.step(nav, velocity, TICK);
        trail.push(walker.position());
        assert!(trail.len() < 6000, "it is stuck at {}", walker.position());
    }
    trail
}

#[test]
fn seeking_keeps_full_speed_and_arriving_stops_on_the_spot() {
    let nav = nav(&open(20, 3));
    for rate in [20, 240] {
        let mut walker = Legs::new(at(1, 1)).with_speed(5.0).facing(2.0);
        assert_eq!(walker.seek(at(2, 1)), vec2(5.0, 0.0));
        for _ in 0..4 * rate {
            walker.step(&nav, walker.arrive(at(9, 1)), Duration::from_secs(1) / rate);
            assert!(walker.position().x < 9.51 && walker.velocity().length() <= 5.001);
        }
        assert_near(walker.position().x, 9.5);
        assert_near(walker.heading(), 0.0);
    }
}

#[test]
fn a_walker_reaches_what_can_be_reached_and_crosses_no_wall() {
    let (mut rng, mut navigator, mut finder) =
        (fastrand::Rng::with_seed(8), Navigator::new(), Pathfinder::new());
    let mut arrivals = 0;
    for _ in 0..300 {
        let mut world = open(14, 14);
        let mut cell = || ivec3(rng.i32(0..14), rng.i32(0..14), 0);
        for side in Direction::CARDINAL.into_iter().cycle().take(36) {
            world[cell()].block = Block::Wall(STONE);
            world.set_thin_wall(cell(), side, Some(OAK));
        }
        let (start, goal) = (cell(), cell());
        world[start].block = Block::Empty;
        let (nav, target) = (nav(&world), goal.as_vec3() + vec3(rng.f32(), rng.f32(), 0.0) * 0.99);
        let speed = 1.0 + rng.f32() * 6.0;
        let mut walker =
            Legs::new(at(start.x, start.y)).with_speed(speed).with_radius(rng.f32() * 0.45);
        let trail = walk(&nav, &mut walker, |walker| navigator.go_to(&nav, walker, target));
        for pair in trail.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|point| point.floor().as_ivec3());
            let is_step = |a, b| a == b || nav.step_cost(a, b).is_some();
            assert!(is_step(from, from.with_x(to.x)) && is_step(from.with_x(to.x), to));
        }
        match finder.find(&nav, start, goal) {
            Some(route) => {
                assert_eq!(walker.cell(), goal);
                assert!(
                    trail.len() as f32 * 0.02 < 1.4 * (route.length() as f32 + 1.0) / speed + 1.5
                );
                arrivals += 1;
            }
            None => assert!(trail.is_empty()),
        }
    }
    assert!(arrivals > 150);
}

#[test]
fn a_walker_takes_ramps_and_ladders() {
    let floored = |at: osdl_linear::IVec3| at.z == 0 || at.x > 2;
    let mut world =
        World::from_fn(uvec3(6, 1, 3), |at, cell| cell.floor = floored(at).then_some(STONE))
            .unwrap();
    world[ivec3(2, 0, 0)].block = Block::ramp(STONE, Direction::East);
    let (mut nav, mut navigator, mut walker) = (nav(&world), Navigator::new(), Legs::new(at(0, 0)));
    nav.set_link(ivec3(5, 0, 1), ivec3(5, 0, 2), Some(1.0));
    nav.set_link(ivec3(5, 0, 2), ivec3(5, 0, 1), Some(1.0));
    for goal in [at(3, 0).with_z(2.0), at(0, 0)] {
        walk(&nav, &mut walker, |walker| navigator.go_to(&nav, walker, goal));
        assert!(walker.is_at(goal));
    }
}

#[test]
fn a_walker_goes_round_a_door_that_shuts_on_its_route() {
    let mut nav = nav(&plan(&[".......", ".#####.", "......."]));
    let (mut navigator, mut walker) = (Navigator::new(), Legs::new(at(0, 0)));
    navigator.go_to(&nav, &mut walker, at(6, 0));
    nav.set_terrain(ivec3(4, 0, 0), 0);
    walk(&nav, &mut walker, |walker| navigator.go_to(&nav, walker, at(6, 0)));
    assert!(walker.is_at(at(6, 0)));
}

#[test]
fn a_patrol_visits_its_posts_in_order_and_waits_at_each() {
    let (nav, mut navigator) = (nav(&plan(&["...#.", ".#.#.", "...#."])), Navigator::new());
    let posts = [at(0, 0), at(2, 0), at(2, 2), at(4, 1)];
    let (mut walker, mut stays) = (Legs::new(at(0, 2)), Vec::new());
    let mut patrol = Patrol::new(posts).back_and_forth().with_pause(Duration::from_secs(1));
    for _ in 0..700 {
        let velocity = patrol.steer(&mut navigator, &nav, &mut walker, TICK);
        walker.step(&nav, velocity, TICK);
        stays.extend(posts.iter().position(|&post| walker.is_at(post)));
    }
    let stays: Vec<_> = stays.chunk_by(|a, b| a == b).take(5).collect();
    assert_eq!(stays.iter().map(|stay| stay[0]).collect::<Vec<_>>(), [0, 1, 2, 1, 0]);
    assert!(stays[..4].iter().all(|stay| stay.len() >= 50));
}

#[test]
fn a_wanderer_roams_near_its_home() {
    let nav = nav(&plan(&[["...................."; 8], ["......#......#......"; 8]].concat()));
    for seed in 0..10 {
        let (mut walker, mut ticks) = (Legs::new(at(10, 8)), 0..3000);
        let mut wander = Wander::new(Random::new(seed)).within(at(10, 8), 4.0);
        let trail =
            walk(&nav, &mut walker, |walker| ticks.next().map(|_| wander.steer(walker, TICK)));
        assert!(trail.iter().all(|point| point.distance(at(10, 8)) < 6.0));
        let cells: std::collections::HashSet<_> =
            trail.iter().map(|point| point.as_ivec3()).collect();
        assert!(cells.len() > 30, "only {} cells", cells.len());
    }
}

#[test]
fn a_pursuer_that_leads_its_quarry_catches_it_sooner() {
    let [leading, trailing] = [1.0, 0.0].map(|lead| {
        let (nav, mut navigator) = (nav(&open(60, 20)), Navigator::new());
        let (mut wolf, mut hare) = (Legs::new(at(9, 9)).with_speed(4.0), at(0, 1));
        let chase = walk(&nav, &mut wolf, |wolf| {
            hare.x += 3.5 * 0.02;
            let velocity = navigator.pursue(&nav, wolf, hare, vec2(3.5 * lead, 0.0));
            velocity.filter(|_| wolf.position().distance(hare) > 0.6)
        });
        chase.len()
    });
    assert!(leading + 20 < trailing, "{leading} and {trailing}");
}

#[test]
fn a_search_starts_at_the_last_known_position_and_looks_into_each_arm() {
    let nav = nav(&plan(&["#####.###", "#####.###", ".........", "#####.###", "#####.###"]));
    let (mut navigator, mut walker) = (Navigator::new(), Legs::new(at(0, 2)));
    let (mut search, mut headings) =
        (Search::new(at(5, 2), 2.0).with_spots(4, Duration::from_secs(1)), Vec::new());
    let trail = walk(&nav, &mut walker, |walker| {
        headings.extend(
            (walker.velocity() == Vec2::ZERO && walker.is_at(at(5, 2))).then(|| walker.heading()),
        );
        search.steer(&mut navigator, &nav, walker, TICK)
    });
    let first = |spot: Vec3| trail.iter().position(|point| point.distance(spot) < 0.2).unwrap();
    assert!([at(5, 0), at(5, 4), at(7, 2)].into_iter().all(|arm| first(arm) > first(at(5, 2))));
    assert!(
        [-2.0, 2.0].iter().all(|way| headings.iter().any(|heading| (heading - way).abs() < 0.2))
    );
}

#[test]
fn a_fugitive_passes_a_dead_end_for_the_way_out() {
    let nav = nav(&plan(&[
        "###..........#",
        "###.##########",
        "###.##########",
        "...........###",
        "##############",
    ]));
    let (mut navigator, mut walker) = (Navigator::new(), Legs::new(at(2, 3)));
    let trail = walk(&nav, &mut walker, |walker| navigator.flee(&nav, walker, [at(0, 3)], 13.0));
    assert_eq!(walker.cell(), ivec3(10, 0, 0));
    assert!(trail.iter().all(|point| point.y < 3.0 || point.x < 4.5));
}

#[test]
fn an_attack_keeps_its_range_and_its_pace_at_any_tick_rate() {
    for rate in [7, 30, 240] {
        let (mut orc, tick) = (Legs::new(at(0, 0)), Duration::from_secs(1) / rate);
        let mut axe = Attack::new(1.5, Duration::from_millis(330));
        let mut blows =
            |target| (0..10 * rate).filter(|_| axe.strikes(&mut orc, target, tick)).count();
        assert_eq!(
            [Some(at(2, 0)), Some(at(1, 1)), None, Some(at(1, 1))].map(&mut blows),
            [0, 31, 0, 31]
        );
    }
}

#[test]
fn a_crowd_with_one_goal_keeps_apart() {
    let nav = nav(&open(20, 20));
    let mut crowd: Vec<_> = (0..8).map(|index| Legs::new(at(3, 3)).facing(index as f32)).collect();
    for index in (0..8).cycle().take(8 * 900) {
        let others = (0..8).filter(|&other| other != index).map(|other| crowd[other].position());
        let velocity = crowd[index].arrive(at(10, 10)) * 0.5 + crowd[index].keep_apart(others, 1.2);
        crowd[index].step(&nav, velocity, TICK);
    }
    for (index, walker) in crowd.iter().enumerate() {
        assert!(walker.position().distance(at(10, 10)) < 2.0);
        assert!(
            crowd[..index].iter().all(|other| other.position().distance(walker.position()) > 0.6)
        );
    }
}

#[test]
fn restored_behaviours_go_on_as_the_originals_even_after_odd_numbers() {
    let nav = nav(&plan(&["........", "..####..", "........"]));
    let run = |(walker, patrol, search, wander): &mut (Legs, Patrol, Search, Wander)| {
        let mut navigator = Navigator::new();
        for tick in 0..400 {
            let velocity = match tick / 100 {
                1 => wander.steer(walker, TICK),
                2 => search.steer(&mut navigator, &nav, walker, TICK).unwrap_or_default(),
                _ => patrol.steer(&mut navigator, &nav, walker, TICK),
            };
            walker.step(&nav, velocity, TICK);
        }
    };
    let patrol = Patrol::new([at(7, 2), Vec3::NAN, Vec3::INFINITY]);
    let mut original = (
        Legs::new(at(0, 0)),
        patrol,
        Search::new(at(3, 1), f32::INFINITY),
        Wander::new(Random::new(1)),
    );
    for odd in [f32::NAN, f32::INFINITY, -1e30] {
        let (walker, point) = (&mut original.0, Vec3::splat(odd));
        assert_eq!(
            walker.seek(point) + walker.arrive(point) + walker.keep_apart([point], odd),
            Vec2::ZERO
        );
        assert_eq!(Navigator::new().flee(&nav, walker, [point], odd), None);
        walker.look_at(point);
        walker.step(&nav, Vec2::splat(odd), Duration::MAX);
    }
    run(&mut original);
    let mut restored = serde_json::from_str(&serde_json::to_string(&original).unwrap()).unwrap();
    run(&mut original);
    run(&mut restored);
    assert_eq!(original, restored);
}

#[test]
fn a_cornered_fugitive_takes_a_door_that_opens() {
    let mut nav = nav(&plan(&[".....#.............."]));
    let (mut navigator, mut rat) = (Navigator::new(), Legs::new(at(2, 0)));
    for (is_open, end) in [(false, 4), (true, 12)] {
        nav.set_terrain(ivec3(5, 0, 0), is_open);
        for _ in 0..400 {
            let velocity = navigator.flee(&nav, &mut rat, [at(0, 0)], 12.0);
            rat.step(&nav, velocity.unwrap_or_default(), TICK);
        }
        assert_eq!(rat.cell().x, end);
    }
}

#[test]
fn a_fugitive_on_whom_a_door_shuts_leaves_by_the_far_side() {
    let (nav, mut navigator) = (nav(&plan(&["..+................"])), Navigator::new());
    let mut rat = Legs::new(vec3(2.2, 0.5, 0.0));
    walk(&nav, &mut rat, |rat| navigator.flee(&nav, rat, [at(0, 0)], 12.0));
    assert!(rat.cell().x > 2);
}

#[test]
fn a_walker_that_has_been_elsewhere_does_not_take_up_its_old_route() {
    let mut navigator = Navigator::new();
    let (hall, mut rat) = (nav(&open(40, 3)), Legs::new(at(22, 1)));
    walk(&hall, &mut rat, |rat| navigator.flee(&hall, rat, [at(20, 1)], 8.0));
    rat.teleport(at(18, 1));
    assert!(navigator.flee(&hall, &mut rat, [at(20, 1)], 8.0).unwrap().x < 0.0);

    let (nav, mut guard) = (nav(&plan(&["........", ".#####..", ".....#.."])), Legs::new(at(7, 0)));
    navigator.go_to(&nav, &mut guard, at(7, 2));
    for lure in [at(0, 0), at(0, 2), at(2, 2)] {
        walk(&nav, &mut guard, |guard| (!guard.is_at(lure)).then(|| guard.arrive(lure)));
    }
    assert!(navigator.go_to(&nav, &mut guard, at(7, 2)).unwrap().x < 0.0);
}
