use osdl_linear::{Cone, Plane, Ray, Shape, Vec2, Vec3};
use proptest::prelude::*;
use serde_json::{from_str, json, to_value};

use crate::{point3, seeded, through_json};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn shapes_survive_a_snapshot(point in point3(), toward in point3(), angle in -1.0..4.0_f32) {
        let cone = Cone::new(point, toward, 2.0 * angle, 4.0);
        let (plane, ray) = (Plane::new(point, toward), Ray::<Vec3>::new(point, toward));
        let shapes = (cone, cone.bounds(), cone.bounding_ball(), plane, ray);
        prop_assert_eq!(through_json(&shapes), shapes);
    }
}

#[test]
fn a_cone_is_stored_by_its_width() {
    let cone = Cone::new(Vec2::ZERO, Vec2::X, 5.0, 3.0);
    let stored = json!({"apex": [0.0, 0.0], "direction": [1.0, 0.0], "width": 5.0, "range": 3.0});
    assert_eq!((to_value(cone).unwrap(), cone.width()), (stored, 5.0));
}

#[test]
fn a_stored_direction_that_is_not_of_length_one_is_refused() {
    let errors = [
        from_str::<Ray<Vec2>>(r#"{"origin":[0,0],"direction":[5,0]}"#).unwrap_err(),
        from_str::<Plane<Vec2>>(r#"{"normal":[0,2],"offset":2}"#).unwrap_err(),
        from_str::<Cone<Vec2>>(r#"{"apex":[0,0],"direction":[1,1],"width":2,"range":1}"#)
            .unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.to_string().contains("must have length 1")));
}
