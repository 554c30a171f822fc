//! Bodies against closed forms.

use osdl_linear::{Circle, Rect, Segment, Vec2, Vec3, vec2, vec3};
use osdl_simulation::{Body, NoTerrain, Obstacle, Simulation, Zone};

use crate::{G, assert_within_1_percent, run, under};

#[test]
fn a_free_fall_covers_half_g_t_squared() {
    let mut air = under(vec3(0.0, 0.0, -G));
    let stone = air.add_body(Body::ball(Vec3::ZERO, 0.1).with_mass(7.0)).unwrap();
    let feather = air.add_body(Body::ball(Vec3::X, 0.1).with_gravity_scale(0.25)).unwrap();
    run(&mut air, &NoTerrain, 30);
    assert_within_1_percent(air.body(stone).unwrap().position().z, -G / 8.0);
    assert_within_1_percent(air.body(feather).unwrap().velocity().z, -G / 8.0);
}

#[test]
fn a_throw_lands_at_v_squared_sin_2a_over_g() {
    for angle in [0.3_f32, 0.785, 1.2] {
        let mut field = under(vec2(0.0, G));
        field.add_obstacle(Obstacle::new(Rect::new(-5.0, 0.1, 200.0, 1.0))).unwrap();
        let stone = Body::ball(Vec2::ZERO, 0.1).solid().with_friction(1e3);
        let stone = field.add_body(stone.with_velocity(Vec2::from_angle(-angle) * 20.0)).unwrap();
        run(&mut field, &NoTerrain, 300);
        let range = 400.0 * (2.0 * angle).sin() / G;
        assert_within_1_percent(field.body(stone).unwrap().position().x, range);
    }
}

#[test]
fn a_force_lasts_one_step_and_an_impulse_divides_by_the_mass() {
    let mut space = Simulation::new();
    let cart = space.add_body(Body::cuboid(Vec2::ZERO, Vec2::ONE).with_mass(4.0)).unwrap();
    space.apply_force(cart, vec2(200.0, 0.0)).unwrap();
    space.apply_force(cart, vec2(40.0, 0.0)).unwrap();
    space.apply_impulse(cart, vec2(0.0, 8.0)).unwrap();
    run(&mut space, &NoTerrain, 10);
    assert!(space.body(cart).unwrap().velocity().abs_diff_eq(vec2(1.0, 2.0), 1e-5));
}

#[test]
fn drag_follows_the_exponential_and_the_hyperbolic_tangent() {
    let mut air = under(vec2(0.0, G));
    let body =
        |linear, quadratic| Body::ball(Vec2::ZERO, 0.1).with_mass(2.0).with_drag(linear, quadratic);
    let [syrup, hail] = [body(3.0, 0.0), body(0.0, 0.5)].map(|body| air.add_body(body).unwrap());
    for second in [1.0_f32, 2.0, 3.0] {
        run(&mut air, &NoTerrain, 60);
        let limit = 2.0 * G / 3.0;
        let fallen = limit * (second - (1.0 - (-1.5 * second).exp()) / 1.5);
        assert_within_1_percent(air.body(syrup).unwrap().position().y, fallen);
        let limit = (2.0 * G / 0.5).sqrt();
        assert_within_1_percent(
            air.body(hail).unwrap().velocity().y,
            limit * (G * second / limit).tanh(),
        );
    }
}

#[test]
fn friction_stops_a_body_after_v_squared_over_2_mu_g() {
    let mut side = under(vec2(0.0, G));
    side.add_obstacle(Obstacle::new(Rect::new(-5.0, 0.5, 200.0, 1.0))).unwrap();
    let mut above = Simulation::new();
    above.add_zone(Zone::new(Rect::new(-5.0, -5.0, 200.0, 10.0)).with_friction(0.3)).unwrap();
    let sled = Body::cuboid(Vec2::ZERO, Vec2::ONE);
    for (mut ice, sled) in [(side, sled.clone().solid().with_friction(0.3)), (above, sled)] {
        let sled = ice.add_body(sled).unwrap();
        run(&mut ice, &NoTerrain, 1);
        ice.set_velocity(sled, vec2(5.0, 0.0)).unwrap();
        run(&mut ice, &NoTerrain, 200);
        assert_within_1_percent(ice.body(sled).unwrap().position().x, 25.0 / (2.0 * 0.3 * G));
        assert_eq!(ice.body(sled).unwrap().velocity(), Vec2::ZERO);
    }
}

#[test]
fn a_body_thrown_into_the_world_feels_its_zone_from_the_first_step() {
    let mut mud = Simulation::new();
    mud.add_zone(Zone::new(Rect::new(-5.0, -5.0, 200.0, 10.0)).with_friction(0.6)).unwrap();
    let stone = mud.add_body(Body::ball(Vec2::ZERO, 0.1).with_velocity(vec2(5.0, 0.0))).unwrap();
    let saved = serde_json::to_string(&mud).unwrap();
    let mut mud: Simulation<Vec2> = serde_json::from_str(&saved).unwrap();
    run(&mut mud, &NoTerrain, 200);
    assert_within_1_percent(mud.body(stone).unwrap().position().x, 25.0 / (2.0 * 0.6 * G));
}

#[test]
fn a_block_slides_once_the_slope_passes_the_arctangent_of_its_friction() {
    for (share, slides) in [(0.99, false), (1.01, true)] {
        let along = Vec2::from_angle(0.6_f32.atan() * share);
        let mut hill = under(vec2(0.0, G));
        hill.add_obstacle(Obstacle::new(Segment::new(along * -9.0, along * 9.0))).unwrap();
        let block = hill
            .add_body(Body::cuboid(vec2(0.5, -0.5), Vec2::ONE).solid().with_friction(0.6))
            .unwrap();
        run(&mut hill, &NoTerrain, 180);
        let gone = hill.body(block).unwrap().position().distance(vec2(0.5, -0.5));
        assert!(if slides { gone > 0.2 } else { gone < 2e-3 }, "{gone}");
    }
}

#[test]
fn a_bounce_gives_back_its_share_and_dies_away() {
    let mut court = Simulation::new();
    court.add_obstacle(Obstacle::new(Rect::new(-50.0, 1.0, 100.0, 1.0))).unwrap();
    let ball = Body::ball(Vec2::ZERO, 0.2).solid().with_bounce(0.5).with_velocity(vec2(1.0, 8.0));
    let ball = court.add_body(ball).unwrap();
    run(&mut court, &NoTerrain, 12);
    assert!(court.body(ball).unwrap().position().abs_diff_eq(vec2(0.2, 0.4), 1e-3));
    court.set_gravity(vec2(0.0, G)).unwrap();
    run(&mut court, &NoTerrain, 300);
    let ball = court.body(ball).unwrap();
    assert!(ball.ground().is_some() && ball.velocity().abs_diff_eq(Vec2::X, 1e-6), "{ball:?}");
}

#[test]
fn a_current_carries_all_alike_and_a_wind_takes_the_light_first() {
    let everywhere = || Zone::new(Circle::new(Vec2::ZERO, 100.0));
    let flow = vec2(3.0, 0.0);
    for (zone, rates) in [
        (everywhere().with_current(flow, 2.0), [2.0, 2.0]),
        (everywhere().with_wind(flow, 2.0), [2.0, 0.2_f32]),
    ] {
        let mut sea = Simulation::new();
        sea.add_zone(zone).unwrap();
        let boats = [1.0, 10.0]
            .map(|mass| sea.add_body(Body::ball(Vec2::ZERO, 0.1).with_mass(mass)).unwrap());
        let ashore = sea.add_body(Body::ball(vec2(0.0, 200.0), 0.1)).unwrap();
        run(&mut sea, &NoTerrain, 60);
        for (boat, rate) in boats.into_iter().zip(rates) {
            assert_within_1_percent(
                sea.body(boat).unwrap().velocity().x,
                3.0 * (1.0 - (-rate).exp()),
            );
        }
        assert_eq!(sea.body(ashore).unwrap().velocity(), Vec2::ZERO);
    }
}

#[test]
fn a_ball_bounces_back_to_the_square_of_its_bounce_times_its_height() {
    for (bounce, bounces) in [(1.0_f32, 20), (0.8, 1)] {
        for height in [2.0, 3.3, 5.0] {
            let mut court = under(vec2(0.0, G));
            court.add_obstacle(Obstacle::new(Rect::new(-9.0, 0.5, 18.0, 1.0))).unwrap();
            let ball = Body::ball(vec2(0.0, -height), 0.5).solid().with_bounce(bounce);
            let ball = court.add_body(ball).unwrap();
            let mut tops = Vec::new();
            for _ in 0..2600 {
                let was_rising = court.body(ball).unwrap().velocity().y < 0.0;
                run(&mut court, &NoTerrain, 1);
                let ball = court.body(ball).unwrap();
                tops.extend((was_rising && ball.velocity().y >= 0.0).then(|| -ball.position().y));
            }
            assert_within_1_percent(tops[bounces - 1], height * bounce * bounce);
        }
    }
}
