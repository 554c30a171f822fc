use std::time::Duration;

use osdl_behaviour::{Alertness, Creature, Perception, Sense, Senses, Stimulus};
use osdl_linear::vec2;

use super::chance;
use crate::plan::*;

#[test]
fn a_glimpse_leaves_the_same_suspicion_at_30_and_at_240_ticks_a_second() {
    let world = open(20, 1);
    for rate in [30, 60, 240] {
        let mut perception = Perception::new();
        let guard = perception.add(Creature::new(at(5, 0))).unwrap();
        let thief = perception.add(Creature::new(at(10, 0))).unwrap();
        let after = |perception: &mut Perception, tenths: u32| {
            (0..rate * tenths / 10)
                .for_each(|_| perception.advance(&world, Duration::from_secs(1) / rate));
            perception.focus(guard).map_or(0.0, |focus| focus.suspicion())
        };
        let glimpsed = 0.5 * 4_f32.ln();
        assert_near(after(&mut perception, 5), glimpsed);
        perception.move_to(thief, at(0, 0), 0.0).unwrap();
        assert_near(after(&mut perception, 20), glimpsed);
        assert_near(after(&mut perception, 20), glimpsed - 0.25);
        perception.emit(Stimulus::sound(at(0, 0), 10.0).made_by(thief));
        assert_near(after(&mut perception, 10), 1.0 - (1.25 - glimpsed) * 0.5);
        assert_eq!(after(&mut perception, 80), 0.0);
        assert!(perception.focus(guard).is_none());
    }
}

#[test]
fn a_trail_raises_the_same_suspicion_at_any_tick_rate() {
    let [slow, fast] = [30, 240].map(|rate| {
        let (world, mut perception) = (open(20, 1), Perception::new());
        let senses = Senses::new().with_acuity(Sense::Smell, 1.0);
        let hound = perception.add(Creature::new(at(9, 0)).with_senses(senses)).unwrap();
        perception.add(Creature::new(at(3, 0)).with_scent(0.4)).unwrap();
        perception.set_wind(vec2(3.0, 0.0));
        (0..3 * rate).for_each(|_| perception.advance(&world, Duration::from_secs(1) / rate));
        perception.focus(hound).unwrap().suspicion()
    });
    assert!((0.3..0.9).contains(&slow) && (slow - fast).abs() < 0.01, "{slow} and {fast}");
}

#[test]
fn senses_combine_as_one_less_the_product_of_their_misses() {
    const HEAT: Sense = Sense::Other(4);
    let (world, mut perception) = (open(20, 1), Perception::new());
    let snake = Creature::new(at(0, 0)).with_senses(Senses::new().with_acuity(HEAT, 2.0));
    let snake = perception.add(snake).unwrap();
    let mouse = perception.add(Creature::new(at(5, 0))).unwrap();
    perception.begin(Stimulus::sound(at(5, 0), 9.0).made_by(mouse));
    perception.begin(Stimulus::new(HEAT, at(5, 0), 5.0).made_by(mouse));
    perception.advance(&world, TICK);
    assert_near(chance(&perception, snake), 1.0 - 0.25 * 0.6 * 0.5);
    let focus = perception.focus(snake).unwrap();
    assert_near(focus.suspicion(), -(0.25_f32 * 0.6 * 0.5).ln() * 0.02);
    assert_eq!(
        focus.to_string(),
        "saw it 5.0 cells away (75%), and heard it 5.0 cells away (40%), and sensed it 5.0 cells away (50%)"
    );
    perception.advance_with(&world, TICK, |_, _| f32::NAN);
    assert_near(chance(&perception, snake), 1.0 - 0.25 * 0.6);
}

#[test]
fn a_guard_is_told_each_change_and_remembers_where_the_thief_was() {
    let (world, mut perception) = (open(20, 1), Perception::new());
    let senses = Senses::new()
        .with_reaction(Duration::from_secs(2))
        .with_memory(Duration::ZERO, Duration::from_secs(4));
    let guard = perception.add(Creature::new(at(0, 0)).with_senses(senses)).unwrap();
    let thief = perception.add(Creature::new(at(3, 0))).unwrap();
    let mut told = Vec::new();
    for tick in 1..=260 {
        perception.move_to(thief, at(3, 0).with_x(3.5 + tick as f32 * 0.02), 0.0).unwrap();
        perception.set_stealth(thief, if tick > 100 { 1.0 } else { 0.0 }).unwrap();
        perception.advance(&world, TICK);
        told.extend(perception.notices().iter().map(|it| (it.creature, it.subject, it.alertness)));
    }
    let levels = [Alertness::Suspicious, Alertness::Alerted, Alertness::Unaware];
    assert_eq!(told, levels.map(|level| (guard, Some(thief), level)));
    let memory = perception.focus(guard).unwrap();
    assert_near(memory.suspicion(), 0.2);
    assert_near(memory.last_known().x, 5.5);
    assert_near(memory.velocity().x, 1.0);
    assert_near(memory.age().as_secs_f32(), 3.2);
    assert_eq!((memory.why()[0].sense, memory.chance()), (Sense::Sight, 0.0));
}

#[test]
fn a_sleeper_sees_again_once_it_wakes() {
    let (world, mut perception) = (open(9, 1), Perception::new());
    let asleep = Senses::new().with_acuity(Sense::Sight, 0.0);
    let guard = perception.add(Creature::new(at(0, 0)).with_senses(asleep)).unwrap();
    perception.add(Creature::new(at(5, 0))).unwrap();
    perception.advance(&world, TICK);
    assert_eq!(chance(&perception, guard), 0.0);
    perception.set_senses(guard, Senses::new()).unwrap();
    perception.advance(&world, TICK);
    assert_near(chance(&perception, guard), 0.75);
}
