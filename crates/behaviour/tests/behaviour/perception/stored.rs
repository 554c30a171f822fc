use std::time::Duration;

use fastrand::Rng;
use osdl_behaviour::{Acoustics, Creature, Error, Perception, Sense, Senses, Stimulus};
use osdl_linear::{Vec2, Vec3, World, vec2, vec3};

use crate::plan::*;

fn keep() -> World {
    plan(&["......#.....", "..##..+..~~.", "......#..~~.", "............"])
}

/// Anything that a game does between two ticks, and then the tick.
fn play(perception: &mut Perception, world: &World, rng: &mut Rng) {
    perception.advance(world, TICK * 5);
    let point = |rng: &mut Rng| vec3(rng.f32() * 12.0, rng.f32() * 4.0, 0.0);
    let senses =
        Senses::new().with_acuity(Sense::Smell, 1.0).with_acuity(Sense::Hearing, rng.f32() * 2.0);
    let newcomer = Creature::new(point(rng)).with_senses(senses).with_scent(rng.f32() - 0.5);
    perception.add(newcomer).unwrap();
    let ids: Vec<_> = perception.creatures().map(|(id, _)| id).collect();
    ids.iter().for_each(|&id| perception.move_to(id, point(rng), rng.f32() * 6.0).unwrap());
    let someone = ids[rng.usize(..ids.len())];
    perception.emit(Stimulus::sound(point(rng), 6.0).made_by(someone));
    let song = perception.begin(Stimulus::sound(point(rng), 3.0).made_by(someone));
    if rng.bool() {
        perception.end(song);
    }
    if ids.len() > 6 {
        perception.remove(ids[rng.usize(..ids.len())]).unwrap();
    }
}

fn lived(ticks: u32) -> Perception {
    let (mut perception, mut rng) = (Perception::new(), Rng::with_seed(1));
    perception.set_wind(vec2(0.7, 0.2));
    perception.set_acoustics(Acoustics::new().with_medium(WATER, 0.5));
    perception.begin(Stimulus::ambient(at(9, 1), 3.0));
    (0..ticks).for_each(|_| play(&mut perception, &keep(), &mut rng));
    perception
}

#[test]
fn a_restored_perception_goes_on_as_the_original() {
    let original = lived(30);
    let restored = serde_json::from_str(&serde_json::to_string(&original).unwrap()).unwrap();
    let [cloned, restored, original] = [original.clone(), restored, original].map(|mut copy| {
        let mut rng = Rng::with_seed(2);
        let tick = |_| {
            play(&mut copy, &keep(), &mut rng);
            serde_json::to_string(&copy).unwrap()
        };
        (0..30).map(tick).collect::<Vec<_>>()
    });
    assert!(
        ["Sight", "Touch", "Hearing", "Smell"]
            .iter()
            .all(|sense| original.concat().contains(sense))
    );
    assert!(cloned == original && restored == original);
}

#[test]
fn a_damaged_snapshot_is_refused_or_runs() {
    let text = serde_json::to_string(&lived(4)).unwrap();
    let is_digit = |at: usize| text.as_bytes()[at].is_ascii_digit() || text.as_bytes()[at] == b'.';
    let mut refused = 0;
    for start in (1..text.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
        let end = (start..).find(|&at| !is_digit(at)).unwrap();
        for number in ["0", "-1", "4294967295", "1e39"] {
            match serde_json::from_str::<Perception>(
                &[&text[..start], number, &text[end..]].concat(),
            ) {
                Ok(mut loaded) => {
                    play(&mut loaded, &keep(), &mut Rng::with_seed(3));
                    let memories = loaded.creatures().flat_map(|(_, it)| it.awarenesses());
                    memories
                        .for_each(|it| assert!(it.suspicion() <= 1.0 && it.age() < Duration::MAX));
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 100);
}

#[test]
fn odd_numbers_are_refused_or_brought_into_range() {
    let (world, mut perception) = (keep(), Perception::new());
    let gone = perception.add(Creature::new(at(0, 0))).unwrap();
    perception.remove(gone).unwrap();
    let guard = perception.add(Creature::new(at(0, 0))).unwrap();
    assert_eq!(perception.move_to(gone, at(1, 1), 0.0), Err(Error::UnknownCreature));
    assert_eq!(perception.move_to(guard, Vec3::NAN, 0.0), Err(Error::InvalidPlacement));
    assert_eq!(
        perception.add(Creature::new(at(0, 0)).facing(f32::INFINITY)),
        Err(Error::InvalidPlacement)
    );
    for odd in [f32::NAN, f32::INFINITY, -1.0, 0.0, 1e30] {
        let senses = Senses::new()
            .with_cone(odd, odd)
            .with_acuity(Sense::Hearing, odd)
            .with_reaction(Duration::ZERO);
        let creature = Creature::new(at(1, 0)).with_senses(senses).with_radius(odd).with_scent(odd);
        perception.add(creature).unwrap();
        perception.set_wind(Vec2::splat(odd));
        perception.set_acoustics(Acoustics::new().with_air(odd));
        for sense in [Sense::Sight, Sense::Touch, Sense::Hearing, Sense::Smell, Sense::Other(0)] {
            perception.emit(Stimulus::new(sense, at(2, 0), odd));
            perception.emit(Stimulus::new(sense, Vec3::splat(odd), 5.0));
        }
        for elapsed in [Duration::ZERO, TICK, Duration::MAX] {
            perception.advance(&world, elapsed);
            serde_json::from_str::<Perception>(&serde_json::to_string(&perception).unwrap())
                .unwrap();
        }
    }
}
