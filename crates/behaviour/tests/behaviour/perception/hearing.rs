use std::f32::consts::SQRT_2;

use osdl_behaviour::{Acoustics, Creature, Layers, Perception, Sense, Senses, Stimulus};
use osdl_linear::{Block, Direction, IVec3, Vec3, World, ivec3, uvec3};

use super::chance;
use crate::plan::*;

/// What a sound from the first cell has lost at `ear`.
fn loss(world: &World, acoustics: Acoustics, ear: Vec3) -> f32 {
    let mut perception = Perception::new();
    perception.set_acoustics(acoustics);
    let ear = perception.add(Creature::new(ear)).unwrap();
    perception.emit(Stimulus::sound(at(0, 0), 60.0));
    perception.advance(world, TICK);
    perception.focus(ear).unwrap().why()[0].distance
}

#[test]
fn sound_goes_round_corners_and_through_what_muffles_it() {
    let lost = |world: &World| loss(world, Acoustics::new(), at(4, 0));
    assert_eq!(lost(&plan(&["....."])), 4.0);
    assert_near(lost(&plan(&["..#..", "..#..", "....."])), 4.0 + 2.0 * SQRT_2);
    assert_eq!(lost(&plan(&["..#.."])), 20.0);
    let mut world = plan(&["..+.."]);
    assert_eq!(lost(&world), 10.0);
    assert_eq!(loss(&world, Acoustics::new().with_muffling(OAK, 30.0), at(4, 0)), 34.0);
    world[ivec3(2, 0, 0)].block = Block::door(OAK, Direction::East, 170);
    assert_near(lost(&world), 6.0);
    world.set_thin_wall(ivec3(0, 0, 0), Direction::East, Some(STONE));
    assert_near(lost(&world), 14.0);

    let mut house = World::from_fn(uvec3(9, 1, 2), |_, cell| cell.floor = Some(STONE)).unwrap();
    assert_eq!(loss(&house, Acoustics::new(), at(0, 0) + Vec3::Z), 13.0);
    house[ivec3(2, 0, 1)].floor = None;
    assert_eq!(loss(&house, Acoustics::new(), at(0, 0) + Vec3::Z), 5.0);
}

#[test]
fn sound_depends_on_the_medium() {
    let lake = plan(&[&"~".repeat(201)]);
    assert_eq!(loss(&lake, Acoustics::new().with_medium(WATER, 0.25), at(200, 0)), 50.0);
    assert_eq!(loss(&lake, Acoustics::new().with_air(3.0), at(10, 0)), 30.0);
}

#[test]
fn ambient_noise_masks_a_sound_and_raises_no_suspicion() {
    let (world, mut perception) = (open(30, 1), Perception::new());
    let ear = perception.add(Creature::new(at(10, 0))).unwrap();
    let heard = |perception: &mut Perception| {
        perception.emit(Stimulus::sound(at(6, 0), 12.0));
        perception.advance(&world, TICK);
        chance(perception, ear)
    };
    let fountain = perception.begin(Stimulus::ambient(at(12, 0), 7.0));
    perception.advance(&world, TICK);
    assert!(perception.focus(ear).is_none());
    assert_near(heard(&mut perception), 0.3);
    perception.end(fountain);
    assert_near(heard(&mut perception), 0.8);
    perception.set_ambient_noise(8.0);
    assert_eq!(heard(&mut perception), 0.0);
}

#[test]
fn one_that_arrives_during_a_continuous_sound_hears_it() {
    let (world, mut perception) = (open(60, 1), Perception::new());
    let bard = perception.add(Creature::new(at(0, 0)).with_stealth(1.0)).unwrap();
    let walker = perception.add(Creature::new(at(50, 0))).unwrap();
    let song = perception.begin(Stimulus::sound(at(0, 0), 9.0).made_by(bard));
    perception.advance(&world, TICK);
    assert_eq!((chance(&perception, walker), chance(&perception, bard)), (0.0, 0.0));

    perception.move_to(bard, at(20, 0), 0.0).unwrap();
    perception.move_to(walker, at(26, 0), 0.0).unwrap();
    let newborn = perception.add(Creature::new(at(24, 0)).facing(1.6)).unwrap();
    let mut listener = perception.emissions().subscribe();
    perception.advance(&world, TICK);
    assert_near(chance(&perception, walker), 0.3);
    assert_near(chance(&perception, newborn), 0.5);
    assert_eq!(listener.poll().unwrap().source(), Some(bard));

    perception.remove(bard).unwrap();
    perception.advance(&world, TICK);
    assert_eq!(chance(&perception, walker), 0.0);
    assert!(listener.poll().unwrap().has_ended() && !perception.end(song));
}

#[test]
fn stimuli_are_events_and_allies_noises_are_not_heeded() {
    let (world, mut perception) = (open(9, 1), Perception::new());
    let guard = perception.add(Creature::new(at(8, 0)).watching(Layers::only(1))).unwrap();
    let ally = perception.add(Creature::new(at(5, 0))).unwrap();
    let (trap, speaker) = (perception.stimuli().clone(), perception.stimuli().subscribe());
    perception.emit(Stimulus::sound(at(5, 0), 30.0).made_by(ally));
    trap.publish(Stimulus::sound(at(1, 0), 9.0));
    perception.advance(&world, TICK);
    let [noise] = perception.creature(guard).unwrap().awarenesses() else { panic!("not one") };
    assert_eq!((noise.subject(), noise.last_known(), speaker.pending()), (None, at(1, 0), 2));
}

#[test]
fn each_ear_hears_what_relaxing_every_step_gives() {
    let mut rng = fastrand::Rng::with_seed(5);
    let cells = || (0..24 * 24).map(|index| ivec3(index % 24, index / 24, 0));
    for _ in 0..6 {
        let mut world = open(24, 24);
        cells().filter(|_| rng.f32() < 0.25).for_each(|at| world[at].block = Block::Wall(STONE));
        let wall = |at: IVec3| if world[at].block.is_solid() { 3.0 } else { 0.0 };
        let index = |at: IVec3| (at.y * 24 + at.x) as usize;
        let mut losses = [f32::INFINITY; 24 * 24];
        losses[index(ivec3(9, 12, 0))] = 0.0;
        for from in (0..40).flat_map(|_| cells()) {
            for step in Direction::ALL.map(|way| way.offset().extend(0)) {
                let to = from + step;
                let is_cut = || wall(from.with_x(to.x)) + wall(from.with_y(to.y)) > 0.0;
                if world.cell(to).is_some() && (step.x * step.y == 0 || !is_cut()) {
                    let loss = losses[index(from)] + step.as_vec3().length() + wall(to);
                    losses[index(to)] = losses[index(to)].min(loss);
                }
            }
        }
        let mut perception = Perception::new();
        perception.set_acoustics(Acoustics::new().with_muffling(STONE, 3.0));
        let mut ears = Vec::new();
        for cell in cells() {
            let acuity = rng.f32() * 2.0;
            let senses = Senses::new().with_acuity(Sense::Hearing, acuity);
            let ear = Creature::new(at(cell.x, cell.y)).with_senses(senses).watching(Layers::NONE);
            ears.push((perception.add(ear).unwrap(), 9.0 * acuity - losses[index(cell)]));
        }
        perception.emit(Stimulus::sound(at(9, 12), 9.0));
        perception.advance(&world, TICK);
        for (ear, spare) in ears {
            assert_near(chance(&perception, ear), (spare / 10.0).clamp(0.0, 1.0));
        }
        let spread = perception.acoustics().spread(&world, at(9, 12), 8.9);
        assert_eq!(spread.len(), losses.iter().filter(|&&loss| loss < 8.9).count());
    }
}

#[test]
fn of_several_noises_the_clearest_gives_the_position() {
    let (world, mut perception) = (open(20, 1), Perception::new());
    let guard = perception.add(Creature::new(at(10, 0))).unwrap();
    perception.begin(Stimulus::sound(at(1, 0), 10.0));
    for (x, loudness) in [(0, 11.0), (14, 12.0), (19, 10.0)] {
        perception.emit(Stimulus::sound(at(x, 0), loudness));
    }
    perception.advance(&world, TICK);
    assert_eq!(perception.focus(guard).unwrap().last_known(), at(14, 0));
}
