use std::f32::consts::{PI, TAU};

use osdl_behaviour::{Alertness, Creature, Layers, Perception, Sense, Senses, Stimulus};
use osdl_behaviour::{Storey, is_line_clear};
use osdl_linear::{Block, Direction, Vec3, World, ivec3, uvec3, vec3};

use super::chance;
use crate::plan::*;

fn seen(world: &World, guard: Creature, thief: Creature) -> f32 {
    let mut perception = Perception::new();
    perception.set_see_through([WATER]);
    let guard = perception.add(guard).unwrap();
    perception.add(thief).unwrap();
    perception.advance(world, TICK);
    chance(&perception, guard)
}

#[test]
fn sight_weakens_with_distance_angle_darkness_and_stealth() {
    let mut world = open(20, 20);
    let (guard, thief) = (|| Creature::new(at(2, 9)), || Creature::new(at(7, 9)));
    assert_near(seen(&world, guard(), thief()), 0.75);
    assert_near(seen(&world, guard(), Creature::new(at(11, 9))), 0.19);
    assert_eq!(seen(&world, guard(), Creature::new(at(12, 9))), 0.0);
    assert_near(seen(&world, guard().facing(PI / 3.0 - 1e-4), thief()), 0.75 * 0.4);
    assert_eq!(seen(&world, guard().facing(PI / 3.0 + 1e-3), thief()), 0.0);
    assert_near(seen(&world, guard(), thief().with_stealth(0.6)), 0.3);
    let with = |senses| guard().with_senses(senses);
    assert_near(seen(&world, with(Senses::new().with_acuity(Sense::Sight, 0.5)), thief()), 0.375);
    assert_near(seen(&world, with(Senses::new().with_cone(TAU, 10.0)).facing(PI), thief()), 0.3);
    world[ivec3(7, 9, 0)].light = 51;
    assert_near(seen(&world, guard(), thief()), 0.15);
    assert_near(seen(&world, with(Senses::new().with_night_vision(0.5)), thief()), 0.45);
}

#[test]
fn walls_thin_walls_shut_doors_and_floors_hide_but_glass_does_not() {
    let sees = |world: &World| seen(world, Creature::new(at(0, 0)), Creature::new(at(4, 0))) > 0.0;
    assert!(!sees(&plan(&["..#.."])));
    let mut world = plan(&["..+.."]);
    assert!(!sees(&world));
    world[ivec3(2, 0, 0)].block = Block::door(OAK, Direction::East, 255);
    assert!(sees(&world));
    world.set_thin_wall(ivec3(3, 0, 0), Direction::East, Some(OAK));
    assert!(!sees(&world));
    world.set_thin_wall(ivec3(3, 0, 0), Direction::East, Some(WATER));
    assert!(sees(&world));

    let mut tower = World::new(uvec3(5, 1, 2)).unwrap();
    let looks_up =
        |tower: &World| seen(tower, Creature::new(at(0, 0)), Creature::new(at(4, 0) + Vec3::Z));
    assert!(looks_up(&tower) > 0.0);
    (0..5).for_each(|x| tower[ivec3(x, 0, 1)].floor = Some(STONE));
    assert_eq!(looks_up(&tower), 0.0);
}

#[test]
fn a_bump_from_behind_alerts_at_once_but_not_through_a_partition() {
    let mut world = open(4, 1);
    for expected in [Some(Alertness::Alerted), None] {
        let mut perception = Perception::new();
        let guard = perception.add(Creature::new(vec3(2.2, 0.5, 0.0))).unwrap();
        perception.add(Creature::new(vec3(1.8, 0.5, 0.0)).with_stealth(1.0)).unwrap();
        perception.advance(&world, TICK);
        let focus = perception.focus(guard);
        assert_eq!(focus.map(|focus| focus.alertness()), expected);
        assert!(focus.is_none_or(|focus| focus.is_perceived_by(Sense::Touch)));
        world.set_thin_wall(ivec3(1, 0, 0), Direction::East, Some(OAK));
    }
}

#[test]
fn a_lasting_sight_is_seen_by_a_keener_eye_that_comes_later() {
    let (world, mut perception) = (open(40, 1), Perception::new());
    perception.begin(Stimulus::new(Sense::Sight, at(30, 0), 1.0).with_tag(9));
    perception.advance(&world, TICK);
    let hawk = Creature::new(at(0, 0)).with_senses(Senses::new().with_cone(1.0, 60.0));
    let hawk = perception.add(hawk).unwrap();
    perception.advance(&world, TICK);
    assert_near(chance(&perception, hawk), 0.75);
    assert_eq!(perception.focus(hawk).unwrap().why()[0].tag, 9);
}

#[test]
fn a_moving_crowd_sees_whom_a_test_of_every_pair_does() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut world = open(40, 40);
    (0..200)
        .for_each(|_| world[ivec3(rng.i32(0..40), rng.i32(0..40), 0)].block = Block::Wall(STONE));
    let (mut perception, mut crowd, mut sightings) = (Perception::new(), Vec::new(), 0);
    for tick in 0..90 {
        // They come and go and leap about, then only walk, which keeps their lists of neighbours.
        let is_settled = tick >= 20;
        for _ in 0..if is_settled { 0 } else { 6 } {
            let (side, senses) =
                (rng.u32(0..2), Senses::new().with_cone(rng.f32() * 6.0, rng.f32() * 14.0));
            let creature =
                Creature::new(Vec3::ZERO).with_senses(senses).with_layers(Layers::only(side));
            crowd.push((perception.add(creature.watching(Layers::only(1 - side))).unwrap(), side));
        }
        if !is_settled || tick % 25 == 0 {
            perception.remove(crowd.swap_remove(rng.usize(..crowd.len())).0).unwrap();
        }
        for &(id, _) in &crowd {
            let here = perception.creature(id).unwrap().position();
            let position = match is_settled {
                true => here + (at(20, 20) - here).normalize_or_zero() * 0.12,
                false => vec3(rng.f32(), rng.f32(), 0.0) * 39.9,
            };
            perception.move_to(id, position, rng.f32() * TAU).unwrap();
        }
        perception.advance(&world, TICK);
        for (&(a, side), &(b, other)) in
            crowd.iter().flat_map(|a| crowd.iter().map(move |b| (a, b)))
        {
            let eye = perception.creature(a).unwrap();
            let [from, to] =
                [a, b].map(|id| perception.creature(id).unwrap().position().truncate());
            let off = ((to - from).to_angle() - eye.heading() + PI).rem_euclid(TAU) - PI;
            let expected = side != other
                && from.distance(to) < eye.senses().range()
                && off.abs() < eye.senses().width() / 2.0
                && is_line_clear(&Storey::new(&world, 0), from, to);
            let found = eye.awareness_of(b).is_some_and(|it| it.is_perceived_by(Sense::Sight));
            assert_eq!(found, expected, "{a:?} and {b:?}");
            sightings += usize::from(found);
        }
    }
    assert!(sightings > 1000);
}

#[test]
fn a_wide_crowd_keeps_up_with_one_who_comes_goes_or_leaps() {
    let (world, mut rng) = (open(100, 100), fastrand::Rng::with_seed(4));
    let point = |rng: &mut fastrand::Rng| vec3(rng.f32(), rng.f32(), 0.0) * 80.0 + at(10, 10);
    let eyes = |rng: &mut fastrand::Rng| Senses::new().with_cone(TAU, 2.0 + rng.f32() * 4.0);
    let sides = [Layers::DEFAULT, Layers::only(1), Layers::only(1), Layers::NONE];
    let (mut perception, mut crowd) = (Perception::new(), Vec::new());
    for tick in 0..200 {
        while crowd.len() < 400 {
            let side = sides[rng.usize(..4)];
            let creature = Creature::new(point(&mut rng)).with_senses(eyes(&mut rng));
            let creature = creature.with_layers(side).watching(sides[1]);
            crowd.push((perception.add(creature).unwrap(), side));
        }
        for &(id, _) in &crowd {
            let way = osdl_linear::Vec2::from_angle(id.index() as f32).extend(0.0) * 0.04;
            perception.move_to(id, perception.creature(id).unwrap().position() + way, 0.0).unwrap();
        }
        let someone = rng.usize(..crowd.len());
        match tick % 3 {
            0 => perception.move_to(crowd[someone].0, point(&mut rng), 0.0).unwrap(),
            1 => perception.set_senses(crowd[someone].0, eyes(&mut rng)).unwrap(),
            _ => _ = perception.remove(crowd.swap_remove(someone).0).unwrap(),
        }
        perception.advance(&world, TICK);
        let mut shown: Vec<_> = crowd.iter().filter(|it| it.1 == sides[1]).map(|it| it.0).collect();
        shown.sort();
        for (id, eye) in perception.creatures() {
            let gap = |other| perception.creature(other).unwrap().position() - eye.position();
            let near =
                shown.iter().filter(|&&it| it != id && gap(it).length() < eye.senses().range());
            let seen = eye.awarenesses().iter().filter(|it| it.is_perceived_by(Sense::Sight));
            assert!(seen.map(|it| it.subject()).eq(near.map(|&it| Some(it))), "{id:?} at {tick}");
        }
    }
}
