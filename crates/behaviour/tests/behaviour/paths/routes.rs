use osdl_behaviour::{Edge, Error, FlowField, Mover, NavGrid, Pathfinder, Reach, search_graph};
use osdl_linear::{Direction, IVec2, IVec3, ivec2, uvec3};

use super::model::Model;
use super::{assert_close, drawn};

/// Returns how many queries had a route, and how many had none.
fn compare_with_dijkstra(seeds: std::ops::Range<u64>) -> [u32; 2] {
    let (mut finder, mut answers) = (Pathfinder::new(), [0; 2]);
    for seed in seeds {
        let mut model = Model::new(seed);
        for round in 0..8 {
            (0..model.random.u8(0..12)).for_each(|_| model.change());
            let (gait, start) = (round % 2, model.any_cell());
            let steps = model.steps(gait);
            let costs = steps.costs_from(&[start]);
            for query in 0..16 {
                let goals: Vec<_> = (0..(query - 11).max(1)).map(|_| model.any_cell()).collect();
                let nav = model.grid(gait);
                assert_eq!(
                    finder.is_reachable(nav, start, goals[0]),
                    costs.contains_key(&goals[0]),
                    "seed {seed}"
                );
                let expected =
                    goals.iter().filter_map(|goal| costs.get(goal).copied()).reduce(f64::min);
                let route = finder.find_nearest(nav, start, goals.iter().copied());
                assert_close(route.map(|route| route.cost()), expected);
                answers[usize::from(route.is_none())] += 1;
                let Some(route) = route else { continue };
                assert!(route.cells()[0] == start && goals.contains(route.cells().last().unwrap()));
                assert_close(steps.cost_along(route.cells()), expected);
                assert!(route.is_open(nav));
            }
        }
    }
    answers
}

#[test]
fn routes_cost_what_dijkstra_finds_on_maps_that_change() {
    assert!(compare_with_dijkstra(0..300).iter().all(|&count| count > 5000));
}

#[test]
#[ignore = "slow"]
fn long_routes_cost_what_dijkstra_finds() {
    compare_with_dijkstra(300..8000);
}

#[test]
fn jumps_and_landmarks_agree_with_a_flow_field_on_large_maps() {
    let (mut random, mut field, mut finder) =
        (fastrand::Rng::with_seed(1), FlowField::new(), Pathfinder::new());
    for (walls, ground) in [(0.002, 1), (0.05, 7), (0.3, 1), (0.35, 255)] {
        let mut tile = || if random.f32() < walls { 0_u8 } else { ground };
        let mut nav = NavGrid::from_fn(uvec3(200, 130, 1), |_| tile()).unwrap();
        for round in 0..6 {
            if round == 2 {
                nav.prepare();
            }
            let mut any_cell = || ivec2(random.i32(0..200), random.i32(0..130));
            (0..40).for_each(|change| nav.set_terrain(any_cell(), change % 2 * ground));
            let goal = any_cell();
            field.toward(&nav, [goal]);
            for start in (0..40).map(|_| any_cell()) {
                assert_eq!(
                    finder.find(&nav, start, goal).map(|route| route.cost()),
                    field.cost(start)
                );
            }
        }
    }
}

#[test]
fn a_diagonal_cuts_no_corner_of_a_wall_or_of_a_thin_one() {
    let mut finder = Pathfinder::new();
    let (nav, at) = drawn(&["a#", "#b"]);
    assert_eq!(finder.find(&nav, at('a'), at('b')), None);
    let (nav, at) = drawn(&["a#", ".b"]);
    assert_eq!(finder.find(&nav, at('a'), at('b')).unwrap().length(), 2.0);
    let (mut nav, at) = drawn(&["a.", ".b"]);
    assert_eq!(finder.find(&nav, at('a'), at('b')).unwrap().length(), 2.0_f64.sqrt());
    nav.set_edge(at('b'), Direction::North, Edge::Wall);
    assert_eq!(finder.find(&nav, at('a'), at('b')).unwrap().length(), 2.0);
}

#[test]
fn a_ledge_is_left_but_not_regained() {
    let (mut nav, at) = drawn(&["a.b"]);
    nav.set_edge(at('a'), Direction::East, Edge::OneWay);
    let mut finder = Pathfinder::new();
    let route = finder.find(&nav, at('a'), at('b')).unwrap().clone();
    assert!(!finder.is_reachable(&nav, at('b'), at('a')));
    nav.set_edge(at('b'), Direction::West, Edge::OneWay);
    assert!(!route.is_open(&nav));
}

#[test]
fn a_large_unit_needs_stairs_as_wide_as_itself() {
    let mut nav = NavGrid::from_fn(uvec3(4, 2, 2), |at| at.x / 2 == at.z).unwrap();
    let ogre = nav.add_mover(Mover::new().with_footprint(2, 2)).unwrap();
    let (below, above) = (IVec3::ZERO, IVec3::new(2, 0, 1));
    let mut finder = Pathfinder::new();
    nav.set_link(below + IVec3::X, above, Some(1.0));
    assert!(
        finder.is_reachable(&nav, below, above) && !finder.is_reachable(&nav[ogre], below, above)
    );
    nav.set_link(below + IVec3::X + IVec3::Y, above + IVec3::Y, Some(1.0));
    assert_eq!(finder.find(&nav[ogre], below, above).unwrap().cost(), 2.0);
}

#[test]
fn cells_off_the_map_and_odd_numbers_give_the_stated_results() {
    let (mut nav, at) = drawn(&["a#b"]);
    let (mut finder, mut reach, mut field) = (Pathfinder::new(), Reach::new(), FlowField::new());
    assert_eq!((field.next(at('a')), reach.cost(at('a'))), (None, None));
    for outside in [IVec2::MIN, IVec2::MAX, ivec2(3, 0), ivec2(0, -1)] {
        nav.set_terrain(outside, true);
        nav.set_link(at('a'), outside, Some(1.0));
        Direction::ALL.into_iter().for_each(|side| nav.set_edge(outside, side, Edge::Wall));
        assert!(
            finder.find(&nav, at('a'), outside).is_none()
                && finder.find(&nav, outside, outside).is_none()
        );
        field.away_from(&nav, [outside]);
        assert!(field.cost(at('a')).is_none() && !nav.is_straight(at('a'), outside));
    }
    assert_eq!(finder.find(&nav, at('a'), at('a')).unwrap().cells(), [at('a')]);
    assert_eq!(finder.find_nearest(&nav, at('a'), []), None);
    for (length, cost) in
        [(f64::INFINITY, Some(10_000.0)), (f64::NAN, None), (-1.0, Some(14.0 / 13_860.0))]
    {
        nav.set_link(at('a'), at('b'), Some(length));
        assert_eq!(nav.step_cost(at('a'), at('b')), cost);
    }
    for (budget, count) in [(f64::NAN, 0), (-1.0, 0), (0.0, 1), (f64::INFINITY, 2)] {
        reach.update(&nav, at('a'), budget);
        assert_eq!(reach.cells().len(), count);
    }
    for size in [uvec3(0, 0, 0), uvec3(0, 5, 1), uvec3(5, 0, 1)] {
        let mut empty = NavGrid::from_fn(size, |_| true).unwrap();
        empty.prepare();
        assert_eq!(finder.find(&empty, IVec2::ZERO, IVec2::ZERO), None);
    }
}

#[test]
fn a_wide_map_with_no_storey_is_empty() {
    let mut nav = NavGrid::from_fn(uvec3(65_536, 65_536, 0), |_| true).unwrap();
    nav.prepare();
    assert!(!nav.is_open(IVec2::ZERO));
}

#[test]
fn too_large_a_map_and_too_many_movers_are_refused() {
    for size in [uvec3(8193, 8192, 1), uvec3(65_537, 1, 1), uvec3(u32::MAX, u32::MAX, u32::MAX)] {
        assert_eq!(NavGrid::from_fn(size, |_| true).unwrap_err(), Error::MapTooLarge(size));
    }
    let (mut nav, _) = drawn(&["."]);
    let last = (0..32).map(|_| nav.add_mover(Mover::new()).unwrap()).max().unwrap();
    assert_eq!(nav.add_mover(Mover::new()), Err(Error::TooManyMovers));
    assert!(nav.for_mover(last).is_some() && drawn(&["."]).0.for_mover(last).is_none());
}

#[test]
fn any_graph_is_searched_as_dijkstra_does_it() {
    for seed in (1..60).step_by(2) {
        let mut model = Model::new(seed);
        let (start, goal, steps) = (model.any_cell(), model.any_cell(), model.steps(0));
        let edges = |at: &IVec3| {
            let unusable = [f64::NAN, -1.0, f64::INFINITY].map(|cost| (goal, cost));
            steps.0.get(at).into_iter().flatten().copied().chain(unusable)
        };
        let found = search_graph(start, edges, |_| f64::NAN, |&at| at == goal);
        let expected =
            steps.costs_from(&[start]).get(&goal).copied().or((start == goal).then_some(0.0));
        assert_close(found.as_ref().map(|found| found.1), expected);
        assert_close(found.and_then(|found| steps.cost_along(&found.0)), expected);
    }
}
