use osdl_linear::{Curve, Easing};

/// Each curve, and its value half way in by Penner's published equations.
const HALF_WAY: [(Curve, f32); 10] = [
    (Curve::Sine, 0.292_893),
    (Curve::Quadratic, 0.25),
    (Curve::Cubic, 0.125),
    (Curve::Quartic, 0.0625),
    (Curve::Quintic, 0.031_25),
    (Curve::Exponential, 0.031_25),
    (Curve::Circular, 0.133_975),
    (Curve::Back, -0.087_698),
    (Curve::Elastic, -0.015_625),
    (Curve::Bounce, 0.234_375),
];

#[test]
fn curves_match_the_published_equations() {
    for (curve, value) in HALF_WAY {
        let is_near = |easing: Easing, t, expected: f32| (easing.apply(t) - expected).abs() < 1e-3;
        assert!(is_near(Easing::In(curve), 0.5, value), "{curve:?}");
        assert!(is_near(Easing::Out(curve), 0.5, 1.0 - value), "{curve:?}");
        assert!(is_near(Easing::InOut(curve), 0.25, value / 2.0), "{curve:?}");
        assert!(is_near(Easing::InOut(curve), 0.75, 1.0 - value / 2.0), "{curve:?}");
    }
    for (t, value) in [(0.2, 0.3025), (0.8, 0.94), (0.95, 0.984_531)] {
        assert!((Easing::Out(Curve::Bounce).apply(t) - value).abs() < 1e-5);
    }
    assert_eq!(Easing::default().apply(0.3), 0.3);
}

#[test]
fn every_easing_runs_from_zero_to_one_without_a_jump() {
    for (curve, _) in HALF_WAY {
        for easing in [Easing::In(curve), Easing::Out(curve), Easing::InOut(curve)] {
            let ends = [f32::NAN, -1.0, 0.0, 1.0, f32::INFINITY].map(|t| easing.apply(t));
            assert_eq!(ends, [0.0, 0.0, 0.0, 1.0, 1.0]);
            let at = |step: u16| easing.apply(f32::from(step) / 10_000.0);
            assert!((0..10_000).all(|step| (at(step + 1) - at(step)).abs() < 0.02), "{easing:?}");
        }
    }
}
