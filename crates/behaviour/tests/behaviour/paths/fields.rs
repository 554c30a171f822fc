use osdl_behaviour::{FlowField, Reach};
use osdl_linear::IVec2;

use super::model::{Model, cells};
use super::{assert_close, drawn};

#[test]
fn a_flow_field_leads_each_cell_in_range_to_its_nearest_goal() {
    let mut field = FlowField::new();
    for seed in 0..120 {
        let mut model = Model::new(seed);
        let goals: Vec<_> = (0..seed % 4).map(|_| model.any_cell()).collect();
        let (gait, range) =
            (model.random.usize(0..2), if seed % 3 == 0 { 7.3 } else { f64::INFINITY });
        field = field.with_range(range);
        field.toward(model.grid(gait), goals.iter().copied());
        let steps = model.steps(gait);
        let costs = steps.reversed().costs_from(&goals);
        for at in cells(model.size) {
            let expected = costs.get(&at).copied().filter(|&cost| cost <= range);
            assert_close(field.cost(at), expected);
            let way: Vec<_> = std::iter::once(at).chain(field.follow(at)).collect();
            assert_eq!(field.next(at), way.get(1).copied());
            assert_close(steps.cost_along(&way), expected.or(Some(0.0)));
        }
    }
}

#[test]
fn the_reach_is_every_cell_within_the_budget() {
    let mut reach = Reach::new();
    for seed in 0..120 {
        let mut model = Model::new(seed);
        let (gait, start, budget) =
            (model.random.usize(0..2), model.any_cell(), (seed % 13) as f64);
        reach.update(model.grid(gait), start, budget);
        let steps = model.steps(gait);
        let mut costs = steps.costs_from(&[start]);
        costs.retain(|_, cost| *cost <= budget);
        assert_eq!(reach.cells().len(), costs.len());
        reach.cells().for_each(|(at, cost)| assert_close(Some(cost), costs.get(&at).copied()));
        for at in cells(model.size) {
            let route = reach.route_to(at);
            assert!(
                route
                    .iter()
                    .all(|route| route.cells()[0] == start && route.cells().ends_with(&[at]))
            );
            assert_close(
                route.and_then(|route| steps.cost_along(route.cells())),
                costs.get(&at).copied(),
            );
        }
    }
}

#[test]
fn a_flee_map_holds_the_values_that_its_rule_settles_to() {
    let mut field = FlowField::new();
    for seed in 0..60 {
        let mut model = Model::new(seed);
        let steps = model.steps(0);
        let threats: Vec<_> =
            (0..2).map(|_| model.any_cell()).filter(|at| steps.0.contains_key(at)).collect();
        field.away_from(&model.nav, threats.iter().copied());

        let danger = steps.costs_from(&threats);
        let plain =
            steps.0.keys().filter_map(|&at| model.cost(model.gaits[0], at)).fold(255.0, f64::min);
        let farthest = danger.values().copied().fold(0.0, f64::max);
        let mut values = danger.clone();
        values.values_mut().for_each(|value| *value = 1.5 * (farthest - *value));
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for at in danger.keys() {
                for (next, step) in steps.0[at].iter().filter(|step| !threats.contains(&step.0)) {
                    let value = values[next]
                        + step
                            * if danger[next] <= danger[at].min(2.0 * plain) + 1e-6 {
                                8.0
                            } else {
                                1.0
                            };
                    is_settled &= value >= values[at];
                    values.insert(*at, value.min(values[at]));
                }
            }
        }
        for at in cells(model.size) {
            assert_eq!(field.cost(at).is_some(), values.contains_key(&at));
            assert!(
                field.cost(at).is_none_or(|cost| (cost - values[&at]).abs() < 1e-3),
                "seed {seed}"
            );
            assert!(field.next(at).is_none_or(
                |next| !threats.contains(&next) && model.nav.step_cost(at, next).is_some()
            ));
        }
    }
}

fn refuge(rows: &[&str]) -> (IVec2, impl Fn(char) -> IVec2 + use<>) {
    let ((nav, at), mut field) = (drawn(rows), FlowField::new());
    field.away_from(&nav, [at('T')]);
    (field.follow(at('f')).last().unwrap_or(at('f')), at)
}

#[test]
fn a_fugitive_leaves_a_shallow_dead_end_for_the_long_way_out() {
    let (end, at) = refuge(&[
        "T...........................x",
        "######.######################",
        "######f######################",
        "######.######################",
    ]);
    assert_eq!(end, at('x'));
}

#[test]
fn a_cornered_fugitive_backs_away_and_does_not_run_through_the_threat() {
    let (end, at) = refuge(&[&format!("x..fT{}", ".".repeat(200))]);
    assert_eq!(end, at('x'));
}

#[test]
fn a_threat_on_a_blocked_cell_is_still_fled() {
    let ((mut nav, at), mut field) = (drawn(&["Tf..x"]), FlowField::new());
    nav.set_terrain(at('T'), false);
    field.away_from(&nav, [at('T')]);
    assert_eq!(field.follow(at('f')).last(), Some(at('x')));
}

#[test]
fn with_a_range_a_fugitive_passes_a_dead_end_that_is_within_it() {
    let (nav, at) = drawn(&["T..f.......x......", "####.#############", "####.....#########"]);
    let mut field = FlowField::new().with_range(11.5);
    field.away_from(&nav, [at('T')]);
    assert_eq!(field.follow(at('f')).last(), Some(at('x')));
}

#[test]
fn with_a_range_a_fugitive_passes_a_dead_end_that_reaches_beyond_it() {
    // The same two ways, with the hall at the end of one and then of the other.
    for (east, south, way_out) in [(40, 3, 'x'), (3, 40, 'y'), (600, 200, 'x'), (200, 600, 'y')] {
        let row = |start: &str, open: usize| format!("{start}{:#<600}", ".".repeat(open));
        let rows = [row("T..f......x", east), row("####.######", 0), row("####....y..", south)];
        let (nav, at) = drawn(&rows.each_ref().map(String::as_str));
        let mut field = FlowField::new().with_range(10.2);
        field.away_from(&nav, [at('T')]);
        assert_eq!(field.follow(at('f')).last(), Some(at(way_out)));
    }
}

#[test]
fn taken_cells_are_avoided_as_walls_are() {
    use osdl_behaviour::{Mover, NavGrid};
    for mut random in (0..40).map(fastrand::Rng::with_seed) {
        let size = osdl_linear::uvec2(12, 9);
        let costs = osdl_linear::Grid::from_fn(size, |_| random.u8(0..4)).unwrap();
        let taken = costs.map(|_| random.f32() < 0.2).unwrap();
        let start = IVec2::new(random.i32(0..12), random.i32(0..9));
        let [open, walled] = [false, true].map(|walls| {
            let is_wall = |at: IVec2| walls && taken[at] && at != start;
            let terrain = |at: IVec2| if is_wall(at) { 0 } else { costs[at] };
            let nav = NavGrid::from_fn(size.extend(1), |at| terrain(at.truncate())).unwrap();
            nav.with_mover(Mover::new().four_ways())
        });
        let (mut avoiding, mut expected) = (Reach::new(), Reach::new());
        avoiding.update_avoiding(&open, start, 14.0, |cell| taken[cell]);
        expected.update(&walled, start, 14.0);
        for (cell, _) in costs.iter() {
            assert_eq!(avoiding.cost(cell), expected.cost(cell));
            assert_eq!(avoiding.contains(cell), expected.cost(cell).is_some());
        }
    }
}
