use std::time::Duration;

use osdl::Tween;
use osdl::linear::{Curve, Easing};
use proptest::prelude::*;

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn there_and_back() -> Tween<f32> {
    let there = Tween::new(0.0).to(8.0, ms(400), Easing::In(Curve::Quadratic));
    there.wait(ms(200)).to(0.0, ms(400), Easing::Linear)
}

#[test]
fn a_tween_follows_its_legs_then_rests() {
    let mut tween = there_and_back();
    let values = [200, 200, 200, 100, 9000].map(|step| (tween.advance(ms(step)), tween.value()).1);
    assert_eq!((values, tween.is_done()), ([2.0, 8.0, 8.0, 6.0, 0.0], true));
}

#[test]
fn a_redirected_tween_does_not_jump() {
    let mut tween = there_and_back();
    tween.advance(ms(200));
    tween.redirect(4.0, ms(100), Easing::Linear);
    assert_eq!((tween.value(), tween.target()), (2.0, 4.0));
}

#[test]
fn no_time_and_endless_time_do_no_harm() {
    let mut jump = Tween::new(0.0).to(1.0, Duration::ZERO, Easing::Linear).looping();
    let mut slow = Tween::new(0.0).wait(Duration::MAX).wait(Duration::MAX).looping();
    for tween in [&mut jump, &mut slow] {
        tween.advance(Duration::MAX);
    }
    assert_eq!([jump.value(), slow.value()], [1.0, 0.0]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_loop_depends_on_the_time_and_not_on_its_steps(steps in prop::collection::vec(0..3000_u64, 0..9)) {
        let (mut looping, mut once) = (there_and_back().looping(), there_and_back());
        steps.iter().for_each(|&step| looping.advance(ms(step)));
        once.advance(ms(steps.iter().sum::<u64>() % 1000));
        prop_assert_eq!((looping.value(), looping.is_done()), (once.value(), false));
    }
}

#[test]
fn a_route_is_walked_one_leg_at_a_time() {
    let mut walk = Tween::new(0.0).through([4.0, 2.0, 10.0], ms(100), Easing::Linear);
    walk.advance(ms(250));
    assert_eq!((walk.value(), walk.target()), (6.0, 10.0));
}
