//! Rigid bodies against closed forms.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use osdl_event::Listener;
use osdl_linear::{Circle, Cone, Polygon, Rect, Segment, Transform, Vec2, vec2};
use osdl_simulation::{
    Error, Hinge, Layers, Material, Region, RigidBody, RigidId, RigidSimulation,
};

use crate::determinism::{mix, restored};
use crate::{G, TICK, assert_within_1_percent};

/// It must be the same on every platform, and in debug and release builds.
const HASH: u64 = 0xb2d4_ccb1_0388_abd9;

fn on_earth() -> RigidSimulation {
    let mut simulation = RigidSimulation::new();
    simulation.set_gravity(vec2(0.0, G)).unwrap();
    simulation
}

fn run(simulation: &mut RigidSimulation, ticks: u32) {
    (0..ticks).for_each(|_| simulation.step(TICK).unwrap());
}

fn disc(radius: f32) -> RigidBody {
    RigidBody::new(Circle::new(Vec2::ZERO, radius))
}

fn block(width: f32, height: f32) -> RigidBody {
    RigidBody::new(Rect::from_center_size(Vec2::ZERO, vec2(width, height)))
}

/// A block at rest on level ground.
fn sled(material: Material) -> (RigidSimulation, RigidId) {
    let mut ground = on_earth();
    ground.add_body(block(80.0, 1.0).at(vec2(0.0, 0.75)).fixed().with_material(material)).unwrap();
    let sled = ground.add_body(block(2.0, 0.5).with_material(material)).unwrap();
    run(&mut ground, 20);
    (ground, sled)
}

#[test]
fn a_throw_follows_its_parabola() {
    let mut air = on_earth();
    let stone = air.add_body(disc(0.1).with_velocity(vec2(10.0, -G))).unwrap();
    let anvil = air.add_body(disc(0.1).at(vec2(-5.0, 0.0)).with_mass(90.0)).unwrap();
    run(&mut air, 120);
    assert_within_1_percent(air.body(anvil).unwrap().position.y, 2.0 * G);
    assert!(air.body(stone).unwrap().position.distance(vec2(20.0, 0.0)) < 0.2);
}

#[test]
fn sliding_friction_stops_a_block_after_v_squared_over_2_mu_g() {
    let (mut ground, sled) = sled(Material::new().with_friction(0.7, 0.3));
    ground.set_velocity(sled, vec2(6.0, 0.0), 0.0).unwrap();
    run(&mut ground, 200);
    assert_within_1_percent(ground.body(sled).unwrap().position.x, 36.0 / (2.0 * 0.3 * G));
}

#[test]
fn a_block_holds_up_to_its_static_angle_then_slides_by_its_sliding_friction() {
    for (share, slides) in [(0.99, false), (1.01, true)] {
        let (mut ground, sled) = sled(Material::new().with_friction(0.6, 0.4));
        let angle = 0.6_f32.atan() * share;
        for step in 1..=60 {
            ground
                .set_gravity(Vec2::from_angle(PI / 2.0 - angle * step as f32 / 60.0) * G)
                .unwrap();
            run(&mut ground, 1);
        }
        run(&mut ground, 60);
        let before = ground.body(sled).unwrap();
        run(&mut ground, 60);
        let after = ground.body(sled).unwrap();
        if slides {
            assert_within_1_percent(
                after.velocity.x - before.velocity.x,
                G * (angle.sin() - 0.4 * angle.cos()),
            );
        } else {
            assert!(after.position.x < 0.005, "{after:?}");
        }
    }
}

#[test]
fn impacts_keep_momentum_and_lose_the_energy_that_their_bounce_says() {
    for bounce in [0.0, 0.5, 1.0] {
        let mut table = RigidSimulation::new();
        let ball = |mass, x, speed| {
            disc(0.5)
                .with_material(Material::new().with_bounce(bounce))
                .with_mass(mass)
                .at(vec2(x, 0.0))
                .with_velocity(vec2(speed, 0.0))
        };
        let balls =
            [ball(2.0, 0.0, 5.0), ball(3.0, 3.03, -1.0)].map(|ball| table.add_body(ball).unwrap());
        run(&mut table, 60);
        let states = balls.map(|ball| table.body(ball).unwrap());
        assert_within_1_percent(states.iter().map(|ball| ball.mass * ball.velocity.x).sum(), 7.0);
        let energy =
            states.iter().map(|ball| ball.mass * ball.velocity.length_squared() / 2.0).sum();
        assert_within_1_percent(energy, 26.5 - 0.5 * 1.2 * 36.0 * (1.0 - bounce * bounce));
    }
}

#[test]
fn a_rod_swings_with_the_period_of_its_moment_of_inertia() {
    let mut clock = on_earth();
    let rod =
        clock.add_body(RigidBody::new(Rect::new(-0.01, 0.0, 0.02, 2.0)).with_angle(0.1)).unwrap();
    clock.add_hinge(Hinge::pinning(rod, Vec2::ZERO)).unwrap();
    let mut crossings = Vec::new();
    for step in 0..600 {
        let before = clock.body(rod).unwrap().angle;
        run(&mut clock, 1);
        let after = clock.body(rod).unwrap().angle;
        crossings.extend(
            (before > 0.0 && after <= 0.0)
                .then(|| (step as f32 + before / (before - after)) / 60.0),
        );
    }
    assert_within_1_percent((crossings[3] - crossings[0]) / 3.0, TAU * (4.0 / (3.0 * G)).sqrt());
}

#[test]
fn mass_and_inertia_come_from_the_shape_be_it_concave() {
    let corners =
        [(0.0, 0.0), (0.0, 2.0), (1.0, 2.0), (1.0, 1.0), (2.0, 1.0), (2.0, 0.0)].map(Vec2::from);
    let mut bench = RigidSimulation::new();
    let square =
        RigidBody::new(Polygon::new(corners)).with_material(Material::new().with_density(2.0));
    let id = bench.add_body(square.at(vec2(5.0, 0.0))).unwrap();
    let state = bench.body(id).unwrap();
    assert_within_1_percent(state.mass, 6.0);
    assert_within_1_percent(state.inertia, 11.0 / 3.0);
    assert!(
        state
            .center_of_mass
            .abs_diff_eq(state.to_world().apply_to_point(Vec2::splat(5.0 / 6.0)), 1e-5)
    );
    assert_within_1_percent(
        bench.outlines().iter().map(|outline| outline.polygon.area()).sum(),
        3.0,
    );

    bench.apply_impulse(id, vec2(0.0, 6.0), state.center_of_mass + Vec2::X).unwrap();
    bench.apply_force(id, vec2(360.0, 0.0), state.center_of_mass).unwrap();
    bench.apply_torque(id, 300.0).unwrap();
    run(&mut bench, 5);
    assert!(bench.body(id).unwrap().velocity.abs_diff_eq(Vec2::ONE, 1e-4));
    assert_within_1_percent(bench.body(id).unwrap().spin, 3.0);
}

#[test]
fn a_motor_is_held_back_by_its_torque_its_speed_and_its_limits() {
    let mut mill = RigidSimulation::new();
    let post = mill.add_body(disc(0.2).fixed().with_angle(1.0)).unwrap();
    let stone = mill.add_body(disc(1.0).with_mass(4.0)).unwrap();
    let axle =
        mill.add_hinge(Hinge::joining(post, stone, Vec2::ZERO).with_motor(5.0, 6.0)).unwrap();
    for expected in [3.0, 5.0] {
        run(&mut mill, 60);
        assert_within_1_percent(mill.body(stone).unwrap().spin, expected);
    }
    mill.set_motor(axle, 0.0, 2.0).unwrap();
    run(&mut mill, 60);
    assert_within_1_percent(mill.body(stone).unwrap().spin, 4.0);
    mill.remove_hinge(axle).unwrap();
    mill.remove_body(post).unwrap();
    mill.teleport(stone, Vec2::ZERO, 2.0).unwrap();
    mill.add_hinge(Hinge::pinning(stone, Vec2::ZERO).with_limits(-0.1, 0.5).with_motor(1.0, 50.0))
        .unwrap();
    run(&mut mill, 120);
    assert_within_1_percent(mill.body(stone).unwrap().angle, 2.5);
}

#[test]
fn bodies_that_touch_no_longer_collide_once_they_are_hinged() {
    let mut room = on_earth();
    let floor = room.add_body(block(20.0, 1.0).at(Vec2::Y).fixed()).unwrap();
    let flap = room.add_body(block(1.0, 1.0)).unwrap();
    run(&mut room, 2);
    room.add_hinge(Hinge::joining(floor, flap, vec2(-0.5, 0.0))).unwrap();
    run(&mut room, 30);
    assert!(room.body(flap).unwrap().angle > 1.0);
}

#[test]
fn a_stream_turns_a_half_sunk_wheel_to_the_speed_at_which_its_torque_vanishes() {
    let mut river = on_earth();
    let wheel = river
        .add_body(RigidBody::new(Polygon::new(
            (0..48).map(|step| Vec2::from_angle(step as f32 * TAU / 48.0) * 2.0),
        )))
        .unwrap();
    river.add_hinge(Hinge::pinning(wheel, Vec2::ZERO)).unwrap();
    let stream = river.add_current(Rect::new(-9.0, 0.0, 18.0, 9.0), vec2(-3.0, 0.0), 4.0).unwrap();
    // Over a half disc, ∫y = 2r³/3 and ∫(x² + y²) = πr⁴/4.
    for speed in [3.0, -1.0] {
        river.set_current(stream, vec2(-speed, 0.0)).unwrap();
        run(&mut river, 300);
        assert_within_1_percent(river.body(wheel).unwrap().spin, 8.0 * speed / (3.0 * PI * 2.0));
    }
    river.remove_current(stream).unwrap();
    river.set_velocity(wheel, Vec2::ZERO, 2.0).unwrap();
    run(&mut river, 60);
    assert_within_1_percent(river.body(wheel).unwrap().spin, 2.0);
}

#[test]
fn limits_that_are_a_whole_turn_apart_still_stop_a_motor() {
    for way in [1.0, -1.0] {
        let mut mill = RigidSimulation::new();
        let stone = mill.add_body(disc(0.5)).unwrap();
        let axle = Hinge::pinning(stone, Vec2::ZERO).with_limits(-PI, PI);
        mill.add_hinge(axle.with_motor(2.0 * way, 5.0)).unwrap();
        run(&mut mill, 240);
        assert_within_1_percent(mill.body(stone).unwrap().angle * way, PI);
    }
}

#[test]
fn a_pair_meets_once_however_many_parts_touch_and_parts_when_one_is_removed() {
    let mut room = RigidSimulation::new();
    let floor = room
        .add_body(RigidBody::new(Segment::new(vec2(-9.0, 1.0), vec2(9.0, 1.0))).fixed())
        .unwrap();
    let wheels = Region::from(Circle::new(Vec2::NEG_X, 0.3)).with(Circle::new(Vec2::X, 0.3));
    let cart = room.add_body(RigidBody::new(wheels).with_velocity(vec2(0.0, 1.0))).unwrap();
    room.add_body(disc(0.3).at(vec2(5.0, 0.0)).with_velocity(Vec2::Y).blocked_by(Layers::NONE))
        .unwrap();
    let mut listener = Listener::new();
    listener.subscribe(&room);
    run(&mut room, 90);
    let meeting = *listener.poll().unwrap();
    assert!(listener.poll().is_none() && meeting.began && meeting.bodies == [floor, cart]);
    assert!(
        (meeting.speed - 1.0).abs() < 0.01 && meeting.point.abs().abs_diff_eq(Vec2::ONE, 0.03),
        "{meeting:?}"
    );
    room.remove_body(cart).unwrap();
    run(&mut room, 1);
    assert!(
        matches!(room.contacts(), [parting] if !parting.began && parting.bodies == [floor, cart])
    );
}

#[test]
fn a_wall_that_is_put_into_a_body_at_rest_pushes_it_out() {
    for wall in [block(1.0, 0.4).fixed(), block(1.0, 0.4).driven()] {
        let (mut ground, sled) = sled(Material::new());
        run(&mut ground, 120);
        let wall = ground.add_body(wall.at(vec2(-1.3, 0.0))).unwrap();
        run(&mut ground, 120);
        assert_within_1_percent(ground.body(sled).unwrap().position.x, 0.2);
        for x in [-9.0, -1.0] {
            ground.teleport(wall, vec2(x, 0.0), 0.0).unwrap();
            run(&mut ground, 120);
        }
        assert_within_1_percent(ground.body(sled).unwrap().position.x, 0.5);
    }
}

#[test]
fn a_bullet_strikes_a_driven_plate_and_damping_slows_a_drifter() {
    let mut range = RigidSimulation::new();
    let plate = range
        .add_body(block(0.05, 9.0).at(vec2(7.5, 0.0)).driven().with_velocity(Vec2::Y))
        .unwrap();
    let bullet = range.add_body(disc(0.05).bullet().with_velocity(vec2(300.0, 0.0))).unwrap();
    let drifter = range
        .add_body(disc(0.5).at(vec2(0.0, 50.0)).with_velocity(Vec2::X).with_damping(0.5, 0.0))
        .unwrap();
    run(&mut range, 60);
    assert!(range.body(bullet).unwrap().position.x < 7.5);
    assert!(range.body(plate).unwrap().position.abs_diff_eq(vec2(7.5, 1.0), 1e-3));
    assert_within_1_percent(range.body(drifter).unwrap().velocity.x, (-0.5_f32).exp());
}

/// A paddle stirs a bin of blocks and balls.
fn bin() -> RigidSimulation {
    let mut bin = on_earth();
    let walls = Rect::new(-3.0, -4.0, 6.0, 6.0);
    for edge in Polygon::new(walls.corners()).edges() {
        bin.add_body(RigidBody::new(Rect::around([edge.start, edge.end]).grown(0.2)).fixed())
            .unwrap();
    }
    let paddle = bin.add_body(block(3.0, 0.2).with_mass(30.0)).unwrap();
    bin.add_hinge(Hinge::pinning(paddle, Vec2::ZERO).with_motor(2.0, 500.0)).unwrap();
    bin.add_current(Rect::new(-3.0, 1.0, 6.0, 1.0), vec2(2.0, -3.0), 4.0).unwrap();
    for index in 0..8_u8 {
        let body = if index % 2 == 0 { disc(0.25) } else { block(0.5, 0.4) };
        let material = Material::new().with_friction(0.6, 0.4).with_bounce(0.3);
        bin.add_body(body.with_material(material).at(vec2(f32::from(index) * 0.6 - 2.0, -2.0)))
            .unwrap();
    }
    bin
}

#[test]
fn ten_thousand_steps_have_a_pinned_hash_also_through_a_snapshot_and_a_clone() {
    let half = |bin: &mut RigidSimulation, mut hash: u64| {
        for _ in 0..5000 {
            run(bin, 1);
            mix(
                &mut hash,
                bin.bodies()
                    .flat_map(|(_, body)| [body.position.x, body.position.y, body.angle])
                    .map(f32::to_bits),
            );
            mix(&mut hash, bin.contacts().iter().map(|contact| contact.speed.to_bits()));
        }
        hash
    };
    let mut bin = bin();
    let first = half(&mut bin, 1);
    let hashes = [restored(&bin), bin.clone(), bin].map(|mut bin| half(&mut bin, first));
    assert_eq!(hashes, [HASH; 3], "{hashes:#x?}");
}

#[test]
fn a_damaged_or_foreign_snapshot_is_refused() {
    let text = serde_json::to_string(&bin()).unwrap();
    let refusal =
        |text: String| serde_json::from_str::<RigidSimulation>(&text).unwrap_err().to_string();
    assert!(refusal(text.replacen("AAAA", "AAAB", 1)).contains("damaged"));
    assert!(refusal(text.replacen("0.", "9.", 1)).contains("version"));
}

#[test]
fn misuse_is_refused_and_extremes_leave_it_finite() {
    let mut bin = bin();
    let [gone, kept] = [(); 2].map(|()| bin.add_body(disc(0.1)).unwrap());
    let hinge = bin.add_hinge(Hinge::joining(gone, kept, Vec2::ZERO)).unwrap();
    bin.remove_body(gone).unwrap();
    let (before, nan) = (serde_json::to_string(&bin).unwrap(), Vec2::NAN);
    assert_eq!(bin.set_motor(hinge, 1.0, 1.0), Err(Error::Unknown("hinge")));
    assert_eq!(bin.apply_torque(gone, 1.0), Err(Error::Unknown("rigid body")));
    for body in [
        disc(0.0),
        disc(f32::NAN),
        disc(1.0).with_mass(0.0),
        disc(1.0).with_mass(-1.0),
        disc(1.0).at(nan),
        disc(1.0).with_spin(f32::INFINITY),
        disc(1.0).with_material(Material::new().with_bounce(2.0)),
        RigidBody::new(Segment::new(Vec2::ZERO, Vec2::X)),
        RigidBody::new(Cone::new(Vec2::ZERO, Vec2::X, 2.0, 1.0)),
    ] {
        assert!(bin.add_body(body.clone()).is_err(), "{body:?}");
    }
    assert!(bin.add_hinge(Hinge::joining(kept, kept, Vec2::ZERO)).is_err());
    assert!(bin.add_hinge(Hinge::pinning(kept, Vec2::ZERO).with_limits(1.0, 0.0)).is_err());
    assert!(bin.apply_force(kept, nan, Vec2::ZERO).is_err() && bin.set_gravity(nan).is_err());
    assert!(bin.step(Duration::from_secs(3600)).is_err());
    assert_eq!(serde_json::to_string(&bin).unwrap(), before);

    let rng = &mut fastrand::Rng::with_seed(1);
    let mut scribble = || Polygon::new((0..7).map(|_| crate::point(rng, -2.0, 2.0).round()));
    (0..300).for_each(|x| {
        drop(bin.add_body(RigidBody::new(scribble()).at(vec2(x as f32 * 9.0, 50.0))))
    });
    for body in [disc(1e-3).with_mass(1.0), disc(1e5).with_mass(1e6), disc(0.1).with_mass(1e-6)] {
        let id = bin.add_body(body.with_spin(1e6)).unwrap();
        bin.apply_impulse(id, Vec2::splat(1e6), Vec2::splat(-1e6)).unwrap();
    }
    for time in [Duration::ZERO, Duration::from_nanos(1), Duration::from_secs(1)] {
        bin.step(time).unwrap();
    }
    assert!(bin.bodies().all(|(_, body)| body.position.is_finite() && body.velocity.is_finite()));
}

#[test]
fn a_slow_motor_keeps_turning() {
    let mut clock = on_earth();
    let dial = clock.add_body(disc(0.5)).unwrap();
    clock.add_hinge(Hinge::pinning(dial, Vec2::ZERO).with_motor(0.02, 100.0)).unwrap();
    run(&mut clock, 300);
    assert_within_1_percent(clock.body(dial).unwrap().angle, 0.1);
}

#[test]
fn a_slow_motor_keeps_turning_its_base() {
    let mut clock = on_earth();
    let post = clock.add_body(disc(0.1).fixed()).unwrap();
    let dial = clock.add_body(disc(0.5)).unwrap();
    clock.add_hinge(Hinge::joining(dial, post, Vec2::ZERO).with_motor(-0.02, 100.0)).unwrap();
    run(&mut clock, 300);
    assert_within_1_percent(clock.body(dial).unwrap().angle, 0.1);
}

#[test]
fn a_body_that_has_lost_its_hinge_is_put_to_rest() {
    for removes_post in [false, true] {
        let mut room = on_earth();
        room.add_body(block(20.0, 1.0).at(Vec2::Y).fixed()).unwrap();
        let post = room.add_body(disc(0.1).at(vec2(0.0, -5.0)).fixed()).unwrap();
        let ball = room.add_body(disc(0.5).with_velocity(vec2(0.03, 0.0)).with_spin(0.06)).unwrap();
        let hinge = room.add_hinge(Hinge::joining(post, ball, Vec2::ZERO)).unwrap();
        if removes_post { room.remove_body(post) } else { room.remove_hinge(hinge) }.unwrap();
        run(&mut room, 120);
        assert_eq!(room.body(ball).unwrap().velocity, Vec2::ZERO);
    }
}

#[test]
fn a_slow_drifter_keeps_its_momentum() {
    let mut space = RigidSimulation::new();
    let rock = space.add_body(disc(0.5).with_velocity(vec2(0.02, 0.0)).with_spin(0.02)).unwrap();
    run(&mut space, 300);
    let rock = space.body(rock).unwrap();
    assert_within_1_percent(rock.position.x, 0.1);
    assert_within_1_percent(rock.angle, 0.1);
}
