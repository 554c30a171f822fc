use osdl_behaviour::{Alertness, Creature, Error, Layers, Perception, Stimulus};

use super::chance;
use crate::plan::*;

#[test]
fn a_creature_is_seen_and_heard_only_while_it_lies_on_a_watched_layer() {
    let (world, mut perception, foes) = (open(9, 1), Perception::new(), Layers::only(1));
    let guard = perception.add(Creature::new(at(0, 0)).watching(foes)).unwrap();
    let spy = perception.add(Creature::new(at(4, 0))).unwrap();
    for layers in [Layers::DEFAULT, foes, Layers::NONE, foes, Layers::DEFAULT] {
        perception.set_layers(spy, layers).unwrap();
        perception.emit(Stimulus::sound(at(4, 0), 9.0).made_by(spy));
        perception.advance(&world, TICK);
        // Sight gives 1 − 0.4², and hearing a half.
        assert_near(chance(&perception, guard), if layers == foes { 0.92 } else { 0.0 });
    }
    assert_eq!(perception.focus(guard).unwrap().subject(), Some(spy));
}

#[test]
fn a_trail_stops_where_the_scent_is_lost() {
    let (world, mut perception) = (open(9, 1), Perception::new());
    let fox = perception.add(Creature::new(at(0, 0))).unwrap();
    for (scent, puffs) in [(0.5, 4), (0.0, 4), (f32::NAN, 4), (1.0, 8)] {
        perception.set_scent(fox, scent).unwrap();
        (0..50).for_each(|_| perception.advance(&world, TICK));
        assert_eq!(perception.scents().count(), puffs);
    }
}

#[test]
fn one_who_forgets_must_notice_afresh() {
    let (world, mut perception) = (open(9, 1), Perception::new());
    let guard = perception.add(Creature::new(at(0, 0))).unwrap();
    let thief = perception.add(Creature::new(at(4, 0))).unwrap();
    for _ in 0..2 {
        perception.advance(&world, TICK);
        assert_eq!(perception.focus(guard).unwrap().alertness(), Alertness::Unaware);
        (0..50).for_each(|_| perception.advance(&world, TICK));
        assert_eq!(perception.focus(guard).unwrap().alertness(), Alertness::Alerted);
        perception.forget(guard).unwrap();
        assert!(perception.focus(guard).is_none());
    }
    perception.remove(thief).unwrap();
    assert!(matches!(perception.forget(thief), Err(Error::UnknownCreature)));
}
