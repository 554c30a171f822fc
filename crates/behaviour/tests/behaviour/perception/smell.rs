use std::time::Duration;

use osdl_behaviour::{Creature, CreatureId, Layers, Perception, Sense, Senses, Stimulus};
use osdl_linear::{Direction, Vec3, World, ivec3, vec2};

use super::chance;
use crate::plan::*;

fn hound(perception: &mut Perception, position: Vec3) -> CreatureId {
    let senses = Senses::new().with_acuity(Sense::Sight, 0.0).with_acuity(Sense::Smell, 1.0);
    perception.add(Creature::new(position).with_senses(senses)).unwrap()
}

fn wait(perception: &mut Perception, world: &World, seconds: u32) {
    (0..seconds * 50).for_each(|_| perception.advance(world, TICK));
}

#[test]
fn a_scent_fades_and_drifts_downwind() {
    let (world, mut perception) = (open(20, 1), Perception::new());
    let [upwind, downwind] = [at(5, 0), at(13, 0)].map(|at| hound(&mut perception, at));
    let noseless = perception.add(Creature::new(at(12, 0)).facing(1.6)).unwrap();
    perception.set_wind(vec2(2.0, 0.0));
    perception.set_scent_life(Duration::from_secs(4));
    perception.emit(Stimulus::scent(at(8, 0), 0.8));
    wait(&mut perception, &world, 2);
    assert_near(chance(&perception, downwind), 0.8 * 0.5 * 0.5);
    assert_eq!(perception.focus(downwind).unwrap().last_known(), at(8, 0));
    assert!(perception.focus(upwind).is_none() && perception.focus(noseless).is_none());
    wait(&mut perception, &world, 3);
    assert_eq!(perception.scents().count(), 0);
}

#[test]
fn walls_and_thin_walls_stop_a_scent() {
    let mut parted = open(5, 1);
    parted.set_thin_wall(ivec3(2, 0, 0), Direction::East, Some(OAK));
    for (world, is_smelled) in [(open(5, 1), true), (plan(&["..#.."]), false), (parted, false)] {
        let mut perception = Perception::new();
        let hound = hound(&mut perception, at(3, 0));
        perception.set_wind(vec2(40.0, 0.0));
        perception.emit(Stimulus::scent(at(0, 0), 1.0));
        wait(&mut perception, &world, 1);
        assert_eq!(perception.focus(hound).is_some(), is_smelled);
    }
}

#[test]
fn a_hound_follows_a_trail_to_its_end() {
    let (world, mut perception) = (open(30, 12), Perception::new());
    let fox = perception.add(Creature::new(at(1, 1)).with_scent(0.7)).unwrap();
    for tick in 0..=250 {
        let way = tick as f32 * 0.1;
        let position = at(1, 1) + Vec3::new(way.min(16.0), (way - 16.0).max(0.0), 0.0);
        perception.move_to(fox, position, 0.0).unwrap();
        perception.advance(&world, TICK);
    }
    let hound = hound(&mut perception, at(1, 1));
    for _ in 0..40 {
        perception.advance(&world, TICK);
        let lead = perception.focus(hound).unwrap().last_known();
        perception.move_to(hound, lead, 0.0).unwrap();
    }
    assert!(perception.creature(hound).unwrap().position().distance(at(17, 10)) < 0.01);
}

#[test]
fn a_teleport_leaves_no_scent_on_the_way_and_a_late_nose_finds_both_ends() {
    let (world, mut perception) = (open(40, 1), Perception::new());
    let imp = perception.add(Creature::new(at(0, 0)).with_scent(1.0)).unwrap();
    (0..12).for_each(|_| perception.advance(&world, TICK));
    perception.move_to(imp, at(39, 0), 0.0).unwrap();
    wait(&mut perception, &world, 1);
    let hounds = [1, 20, 38].map(|x| hound(&mut perception, at(x, 0)));
    perception.advance(&world, TICK);
    assert_eq!(hounds.map(|hound| perception.focus(hound).is_some()), [true, false, true]);
}

#[test]
fn the_trail_and_last_cry_of_a_removed_creature_keep_its_layers() {
    let (world, mut perception) = (open(9, 1), Perception::new());
    let foe = hound(&mut perception, at(3, 0));
    let friend = perception.creature(foe).unwrap().clone().watching(Layers::only(1));
    let friend = perception.add(friend).unwrap();
    let guard = perception.add(Creature::new(at(2, 0)).with_scent(1.0)).unwrap();
    wait(&mut perception, &world, 1);
    perception.emit(Stimulus::sound(at(2, 0), 5.0).made_by(guard));
    perception.remove(guard).unwrap();
    for mut perception in [perception.clone(), perception] {
        perception.advance(&world, TICK);
        assert!(perception.focus(friend).is_none());
        let known = perception.creature(foe).unwrap().awareness_of(guard).unwrap();
        assert!(known.is_perceived_by(Sense::Smell) && known.is_perceived_by(Sense::Hearing));
    }
}
