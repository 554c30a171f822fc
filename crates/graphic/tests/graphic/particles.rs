use std::{f32::consts::FRAC_PI_2, time::Duration};

use osdl_graphic::{
    Animation, Blend, Color, Emitter, EmitterShape, Filter, Particle, Particles, SpriteSheet, Vec2,
};
use osdl_linear::{glam::dvec2, vec2};
use proptest::prelude::*;

use crate::{picture, seeded, surface};

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn burst(emitter: Emitter, count: usize, after: u64) -> Particles {
    let mut particles = Particles::new(emitter, Vec2::ZERO, 1);
    particles.burst(count);
    particles.advance(ms(after));
    particles
}

fn one(emitter: Emitter, after: u64) -> Particle {
    burst(emitter, 1, after).iter().next().unwrap()
}

fn varied() -> Emitter {
    let emitter = Emitter::new().shape(EmitterShape::Disc(9.0)).life(ms(100)..=ms(400));
    emitter.speed(10.0..=90.0).gravity(Vec2::Y * 50.0).drag(1.5).spin(-3.0..=3.0).size(2.0..=6.0)
}

#[test]
fn motion_matches_a_fine_integration() {
    for drag in [0.0, 1e-4, 0.05, 0.06, 3.0, 200.0] {
        let emitter =
            Emitter::new().direction(-FRAC_PI_2, 0.0).gravity(vec2(30.0, 200.0)).drag(drag);
        let found = one(emitter.rotation(1.0..=1.0).spin(2.0..=2.0).aligned(), 900);
        let (mut position, mut velocity) = (dvec2(0.0, 0.0), dvec2(0.0, -100.0));
        for _ in 0..90_000 {
            velocity += (dvec2(30.0, 200.0) - velocity * f64::from(drag)) * 1e-5;
            position += velocity * 1e-5;
        }
        assert!(found.position.distance(position.as_vec2()) < 0.01, "{drag}: {found:?}");
        assert!(found.velocity.distance(velocity.as_vec2()) < 0.01, "{drag}: {found:?}");
        assert!((f64::from(found.rotation) - 2.8 - velocity.y.atan2(velocity.x)).abs() < 1e-3);
    }
}

#[test]
fn size_and_color_follow_their_stops_and_a_fade_does_not_darken() {
    let emitter = Emitter::new().scale_over_life([0.0, 2.0, 1.0]);
    let emitter =
        emitter.color_over_life([Color::BLACK, Color::rgb(200, 100, 0), Color::TRANSPARENT]);
    let cases = [
        (0, 0.0, Color::BLACK),
        (250, 8.0, Color::rgb(100, 50, 0)),
        (900, 9.6, Color::rgba(200, 100, 0, 51)),
    ];
    for (age, size, color) in cases {
        let found = one(emitter.clone(), age);
        assert!((found.size - size).abs() < 1e-4 && found.color == color, "{found:?}");
    }
    assert!(burst(emitter, 1, 1000).is_empty());
}

#[test]
fn births_spread_evenly_over_each_shape_and_range() {
    let share = |emitter: Emitter, test: &dyn Fn(&Particle) -> bool| {
        burst(emitter, 4000, 0).iter().filter(test).count() as f32 / 4000.0
    };
    let shaped = |shape| Emitter::new().shape(shape).direction(0.0, 0.0);
    let (disc, rect) = (EmitterShape::Disc(10.0), EmitterShape::Rect(vec2(8.0, 2.0)));
    let line = EmitterShape::Line(vec2(6.0, 6.0));
    let fan = || Emitter::new().direction(1.0, 0.5).speed(10.0..=50.0);
    let all = [
        share(shaped(disc), &|it| it.position.length() <= 10.0),
        share(shaped(rect), &|it| it.position.abs().cmple(vec2(4.0, 1.0)).all()),
        share(shaped(line), &|it| it.position.x == it.position.y && it.position.x.abs() <= 3.0),
        share(shaped(EmitterShape::Ring(5.0)), &|it| {
            it.velocity.distance(it.position * 20.0) < 0.01
        }),
        share(fan(), &|it| (it.velocity.to_angle() - 1.0).abs() <= 0.2501),
    ];
    assert_eq!(all, [1.0; 5]);
    let quarters = [
        share(shaped(disc), &|it| it.position.length() < 5.0),
        share(shaped(rect), &|it| it.position.x > 0.0 && it.position.y < 0.0),
        share(shaped(line), &|it| it.position.x > 1.5),
        share(fan(), &|it| it.velocity.to_angle() > 1.125),
        share(fan(), &|it| it.velocity.length() < 20.0),
    ];
    assert!(quarters.iter().all(|share| (share - 0.25).abs() < 0.03), "{quarters:?}");
}

#[test]
fn the_seed_decides_everything() {
    let run = |seed| {
        let mut particles = Particles::new(varied().rate(100.0), Vec2::ZERO, seed);
        particles.advance(ms(300));
        particles.iter().collect::<Vec<_>>()
    };
    assert_eq!(run(1), run(1));
    assert!(run(1).iter().all(|particle| !run(2).contains(particle)));
}

#[test]
fn a_rate_that_changes_on_every_tick_adds_up() {
    let mut particles = Particles::new(Emitter::new().life(ms(9000)..=ms(9000)), Vec2::ZERO, 1);
    for tick in 0..603 {
        particles.set_rate([0.0, 10.0, 20.0][tick % 3]);
        particles.advance(ms(10));
    }
    assert_eq!(particles.len(), 60);
    particles.clear();
    particles.set_direction(FRAC_PI_2, 0.0);
    particles.advance(ms(50));
    assert_eq!(
        particles.iter().map(|it| it.velocity.round()).collect::<Vec<_>>(),
        [Vec2::Y * 100.0]
    );
}

#[test]
fn a_moving_emitter_leaves_an_even_trail_and_a_jump_leaves_none() {
    let mut particles = Particles::new(Emitter::new().rate(40.0).speed(0.0..=0.0), Vec2::ZERO, 1);
    particles.move_to(vec2(40.0, 0.0));
    particles.advance(ms(100));
    particles.teleport(vec2(-7.0, 0.0));
    particles.advance(ms(50));
    let trail: Vec<_> = particles.iter().map(|it| it.position.x).collect();
    assert_eq!(trail, [10.0, 20.0, 30.0, 40.0, -7.0, -7.0]);
}

#[test]
fn the_limit_holds_and_the_wildest_numbers_are_harmless() {
    for wild in [f32::NAN, f32::INFINITY, -1.0, 1e-30, 1e30] {
        let emitter = varied().rate(wild).limit(50).drag(wild).size(wild..=1.0).soft();
        let mut particles = burst(emitter.spin(0.0..=wild), usize::MAX, 50);
        assert_eq!(particles.len(), 50);
        picture(8, 8, Color::BLACK, |list| particles.draw(list));
        for _ in 0..3 {
            particles.advance(Duration::MAX);
            particles.set_rate(wild * 2.0);
            assert_eq!(particles.len(), if wild > 1.0 { 50 } else { 0 }, "{wild}");
        }
    }
    assert!(burst(varied().rate(1e6).limit(0), 9, 60_000).is_empty());
    assert!(burst(varied().life(ms(0)..=ms(0)), 9, 0).is_empty());
}

#[test]
fn they_are_drawn_as_discs_pictures_or_frames_and_can_add_up() {
    let still = || Emitter::new().speed(0.0..=0.0).filter(Filter::Nearest);
    let seen = |emitter, after, x, y| {
        let particles = burst(emitter, 2, after);
        let drawn = picture(20, 20, Color::BLACK, |list| {
            list.transformed(Vec2::splat(10.0), 1.0, |list| particles.draw(list));
        });
        drawn.pixel(x, y).unwrap()
    };
    let dim = || still().color_over_life([Color::rgb(60, 0, 0)]);
    assert_eq!([10, 12, 15].map(|x| seen(dim(), 0, x, 10).r), [60, 60, 0]);
    assert_eq!(seen(dim().blend(Blend::Add), 0, 10, 10).r, 120);
    let glow = [10, 12, 15].map(|x| seen(dim().soft().blend(Blend::Add), 0, x, 10).r);
    assert!(glow[0] > 90 && (1..60).contains(&glow[1]) && glow[2] == 0, "{glow:?}");

    let pair = surface(2, 1, |x, _| [Color::RED, Color::BLUE][x as usize]);
    let turned = || still().sprite(&pair).rotation(FRAC_PI_2..=FRAC_PI_2);
    let colors = [(10, 6), (10, 13), (13, 10)].map(|(x, y)| seen(turned(), 0, x, y));
    assert_eq!(colors, [Color::RED, Color::BLUE, Color::BLACK]);
    let mut sheet = SpriteSheet::grid(&pair, 1, 1).unwrap();
    sheet.set_animation("burn", Animation::timed([(0, ms(3)), (1, ms(1))])).unwrap();
    let colors =
        [740, 760, 999].map(|age| seen(still().animation(&sheet, "burn").unwrap(), age, 7, 7));
    assert_eq!(colors, [Color::RED, Color::BLUE, Color::BLUE]);
}

#[test]
fn a_long_step_gives_what_short_ones_do() {
    let mut long = Particles::new(varied().rate(130.0), Vec2::ZERO, 3);
    let mut short = long.clone();
    long.advance(ms(30_000));
    (0..3000).for_each(|_| short.advance(ms(10)));
    assert!(long.len() > 20 && long.iter().eq(short.iter()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_same_particles_live_whatever_the_steps_even_at_the_limit(
        steps in prop::collection::vec(0..600_u64, 1..10),
        rate in 20.0..900.0_f32,
        limit in 1..200_usize,
    ) {
        let mut coarse = burst(varied().rate(rate).limit(limit), 10, 0);
        let mut fine = coarse.clone();
        for step in steps {
            coarse.advance(ms(step));
            (0..step).for_each(|_| fine.advance(ms(1)));
            prop_assert!(coarse.len() <= limit && coarse.iter().eq(fine.iter()));
        }
    }
}

#[test]
fn a_steady_stream_allocates_nothing() {
    for emitter in [varied(), varied().soft().blend(Blend::Add)] {
        let mut particles = Particles::new(emitter.rate(900.0).limit(100), vec2(80.0, 45.0), 1);
        particles.advance(ms(5000));
        let count = crate::allocation::once_warm(|list, progress| {
            particles.move_to(vec2(70.0 + 20.0 * progress, 45.0));
            particles.advance(ms(16));
            particles.burst(100);
            particles.draw(list);
        });
        assert_eq!((count, particles.len()), (0, 100));
    }
}
