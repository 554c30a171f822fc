use osdl::linear::{Circle, Vec2};
use osdl::simulation::{Region, Simulation, Trajectory, Zone};
use serde_json::{from_value, json, to_value};

use crate::assert_says;

#[test]
fn a_stored_number_is_within_a_billion() {
    let load = |gravity: f32| {
        let mut stored = to_value(Simulation::<Vec2>::new()).unwrap();
        stored["gravity"][1] = json!(gravity);
        from_value::<Simulation<Vec2>>(stored)
    };
    load(1e9).unwrap();
    assert_says(load(1e9_f32.next_up()), "1e9");
}

#[test]
fn a_stored_region_nests_16_deep() {
    let add = |depth| {
        let disc = to_value(Region::from(Circle::new(Vec2::ZERO, 1.0))).unwrap();
        let stored = (0..depth).fold(disc, |inner, _| json!({"Union": [inner]}));
        Simulation::new().add_zone(Zone::new(from_value::<Region<Vec2>>(stored).unwrap()))
    };
    add(16).unwrap();
    assert_says(add(17), "at most 16 deep");
}

#[test]
fn a_stored_bezier_curve_has_16_control_points() {
    let load = |count: u8| {
        let points: Vec<_> = (0..count).map(|x| [x, 0]).collect();
        from_value::<Trajectory<Vec2>>(json!({"Bezier": points}))
    };
    load(16).unwrap();
    assert_says(load(17), "from 2 to 16");
}
