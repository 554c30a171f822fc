use osdl_behaviour::{Edge, NavGrid, Pathfinder};
use osdl_linear::{Direction, IVec2, IVec3, ivec2, uvec3};

use super::drawn;
use super::model::Model;

/// Slides a unit square in steps too short to miss a cell.
fn slides(nav: &NavGrid, from: IVec2, to: IVec2) -> bool {
    let gap = to - from;
    let steps = 2 * gap.abs().max(IVec2::ONE).element_product();
    (0..=steps).all(|step| {
        let at = from * steps + gap * step;
        let (min, max) = (at / steps, (at + steps - 1) / steps);
        [min, max, ivec2(min.x, max.y), ivec2(max.x, min.y)].iter().all(|&cell| nav.is_open(cell))
    })
}

#[test]
fn a_line_is_straight_when_the_whole_body_slides_along_it() {
    let mut answers = [0; 2];
    for seed in (0..200).step_by(2) {
        let mut model = Model::new(seed);
        for _ in 0..50 {
            let (from, to) = (model.any_cell().truncate(), model.any_cell().truncate());
            let expected = slides(&model.nav, from, to);
            assert_eq!(model.nav.is_straight(from, to), expected, "seed {seed}, {from} to {to}");
            answers[usize::from(expected)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 500));
}

#[test]
fn a_smoothed_route_keeps_its_ends_and_takes_only_clear_lines_and_links() {
    let (mut finder, mut before, mut after) = (Pathfinder::new(), 0, 0);
    for seed in 0..200 {
        let mut model = Model::new(seed);
        let (start, goal, gait) = (model.any_cell(), model.any_cell(), model.random.usize(0..2));
        let nav = model.grid(gait);
        let Some(route) = finder.find(nav, start, goal) else { continue };
        let stops = route.smoothed(nav);
        assert!(stops.starts_with(&[start]) && stops.ends_with(&[goal]));
        let is_clear = |leg: &[IVec3]| {
            nav.is_straight(leg[0], leg[1]) || nav.step_cost(leg[0], leg[1]).is_some()
        };
        assert!(stops.windows(2).all(is_clear), "seed {seed}");
        (before, after) = (before + route.cells().len(), after + stops.len());
    }
    assert!(after * 2 < before);
}

#[test]
fn smoothing_does_not_cut_across_a_marsh() {
    let (nav, at) = drawn(&["a.999.b", "..999..", "......."]);
    let stops = Pathfinder::new().find(&nav, at('a'), at('b')).unwrap().smoothed(&nav);
    let (marsh_as_wall, _) = drawn(&["..###..", "..###..", "......."]);
    assert!(
        stops
            .windows(2)
            .all(|leg| leg[0].y.max(leg[1].y) == 2 || marsh_as_wall.is_straight(leg[0], leg[1]))
    );
    assert!(stops.iter().any(|stop| stop.y == 2) && stops.len() <= 6);
}

#[test]
fn a_line_crosses_a_one_way_edge_only_the_right_way() {
    let mut nav = NavGrid::from_fn(uvec3(6, 3, 1), |_| true).unwrap();
    let (west, east) = (ivec2(0, 0), ivec2(5, 2));
    nav.set_edge(ivec2(2, 1), Direction::East, Edge::OneWay);
    assert!(nav.is_straight(west, east) && !nav.is_straight(east, west));
    nav.set_edge(ivec2(2, 1), Direction::East, Edge::Wall);
    assert!(!nav.is_straight(west, east));
}
