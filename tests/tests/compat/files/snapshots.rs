//! One save of the services at work. Each must hold what it held, and go on from there.

mod behaviour;
mod simulation;
mod values;

use std::time::Duration;

use osdl::Tween;
use osdl::behaviour::{Attack, CreatureId, Facts, FlowField, Legs, MachineState, MoverId, NavGrid};
use osdl::behaviour::{Patrol, Perception, Route, Search, StimulusId, Wander};
use osdl::content::{
    Bag, Cave, Dice, Dungeon, Grammar, Maze, Names, Noise, Place, Random, Weighted,
};
use osdl::data::Format;
use osdl::event::{Clock, ContinuousSource, Listener, ListenerSnapshot, Source, TimeOfDay};
use osdl::event::{Timeline, TimerId, Timers};
use osdl::graphic::{Animation, Animator, Color, SpriteSheet, Surface, Walker};
use osdl::linear::{
    Block, Direction, FrameId, FrameTree, IVec3, Kind, Mat3, Sight, ThingId, World,
};
use osdl::linear::{Transform, Vec2, Vec3, ivec2, ivec3, uvec2, uvec3, vec2, vec3};
use osdl::simulation::{BodyId, HingeId, Journey, RigidId, RigidSimulation, Simulation, Solid};
use osdl::simulation::{Throw, Tiles, ZoneId};
use serde::{Deserialize, Serialize};

use super::{Outcome, load};

const TICK: Duration = Duration::from_millis(20);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct Services {
    world: (World, ThingId),
    frames: (FrameTree<Mat3>, FrameId),
    /// A runner, a chest, a lift and a body that is gone; a pond and a gate; the chest's plank.
    side_view: (Simulation<Vec2>, Tiles, [BodyId; 4], [ZoneId; 2], Solid),
    in_world: (Simulation<Vec3>, BodyId),
    journey: (Journey<Vec2>, Throw<Vec2>),
    /// A resting crate, a falling ball and a wheel.
    rigid: (RigidSimulation, [RigidId; 3], HingeId),
    /// A guard and a thief, who hums.
    perception: (Perception, [CreatureId; 2], StimulusId),
    paths: (NavGrid, MoverId, FlowField, Route<IVec3>),
    steering: (Legs, Patrol, Wander, Search, Attack),
    decisions: (MachineState<String>, Facts),
    time: (Clock, Timers<String>, TimerId, Timeline<String>),
    events: (ContinuousSource<String>, ListenerSnapshot<u32>),
    luck: (Random, Bag<u8>, Dice, Weighted<char>, Noise),
    words: (Names, Grammar),
    places: (Place, Dungeon, Cave, Maze),
    motion: (Tween<Vec2>, Tween<Color>, Animator, Walker),
}

fn services() -> Outcome<Services> {
    load("services-1.save", &Format::save())
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.05, "{found} is not {expected}");
}

#[test]
fn the_world_and_the_frames() -> Outcome {
    let Services { world: (mut world, statue), frames: (mut frames, seat), .. } = services()?;
    let kind = Kind::new;
    assert_eq!(world.size(), uvec3(6, 3, 2));
    let blocks = [
        Block::ramp(kind(2), Direction::East),
        Block::Wall(kind(1)),
        Block::Empty,
        Block::door(kind(3), Direction::South, 200),
    ];
    assert_eq!([1, 2, 3, 4].map(|x| world[ivec3(x, 0, 0)].block), blocks);
    let cell = &world[ivec3(5, 0, 0)];
    assert_eq!((cell.floor, cell.ceiling), (Some(kind(0)), Some(kind(4))));
    assert_eq!((cell.light, cell.sight), (90, Sight::Remembered));
    assert_eq!(world.thin_wall(ivec3(3, 2, 0), Direction::West), Some(kind(5)));
    assert_eq!(world.decoration(ivec3(2, 0, 0), Direction::South), Some(kind(6)));
    let thing = world.thing(statue).ok_or("no statue")?.to_owned();
    assert_eq!((thing.kind, thing.position), (kind(8), vec3(5.5, 2.5, 0.0)));
    assert_eq!((thing.size.z, thing.heading, thing.pose, thing.fixed), (0.75, 1.5, 2, true));
    assert_ne!(world.add_thing(thing), statue);
    assert_eq!(world.things().count(), 2);

    let hat = frames.add(seat, Mat3::from_translation(Vec2::Y))?;
    assert_eq!(frames.to_world(hat)?.apply_to_point(Vec2::ZERO), vec2(12.0, 2.0));
    Ok(())
}

#[test]
fn time_and_events() -> Outcome {
    let Services { time: (mut clock, mut timers, bell, mut timeline), events, .. } = services()?;
    assert_eq!((clock.now(), clock.speed()), (SECOND * 40, 2.0));
    assert_eq!((clock.day(), clock.time_of_day()), (1, TimeOfDay::new(2, 0)));
    assert_eq!((timers.due(bell), timeline.past().len()), (Some(SECOND * 60), 1));
    let (mut alarms, mut rung) = (timers.subscribe(), Vec::new());
    clock.advance(SECOND * 20);
    timers.advance_to(&clock);
    alarms.for_each(|alarm| rung.push(format!("{} {}", **alarm, alarm.time().as_secs())));
    assert_eq!(rung, ["fuse 50", "bell 60", "dawn 80"]);
    assert!(timeline.advance_to(clock.now()).iter().map(|cue| &cue.event).eq(["thief", "cock"]));

    let (mut hearth, unread) = events;
    let [fire] = &hearth.in_progress()[..] else { panic!("one thing burns") };
    assert!(**fire == "fire" && hearth.end(fire.id()));
    let (source, mut read) = (Source::new(), Vec::new());
    let mut listener = Listener::restore(&[&source], unread).ok_or("it had one source")?;
    source.publish(4);
    listener.for_each(|&number| read.push(number));
    assert_eq!(read, [2, 3, 4]);
    Ok(())
}

#[test]
fn content() -> Outcome {
    let Services { luck, words: (mut names, mut grammar), places, .. } = services()?;
    let (mut random, mut bag, dice, weighted, noise) = luck;
    assert_eq!(random.bits(), 12_743_142_254_999_278_248);
    assert_eq!(random.stream("x").bits(), 14_721_765_688_255_498_938);
    let mut left = [(); 3].map(|()| *bag.draw(&mut random));
    left.sort_unstable();
    assert_eq!((left, dice.lowest(), dice.highest()), ([1, 3, 5], 5, 20));
    assert_eq!((*weighted.draw(&mut random), noise.at(vec2(13.0, 7.0))), ('b', -0.24562542));

    // This seed's first name, Charonne, was already given.
    assert_eq!(names.draw(&mut Random::new(1))?, "Charenne");
    assert_eq!(grammar.expand("tale", &mut Random::new(2))?, "An owl saw Zoë by the Charonne");

    let (place, dungeon, cave, maze) = places;
    let random = || Random::new(4);
    assert_eq!((place.start(), place.goal(), place.rooms().len()), (ivec2(2, 2), ivec2(8, 4), 2));
    assert_eq!(dungeon.generate(&mut random())?, place);
    let plan = Cave::new(uvec2(20, 12)).openness(0.5);
    assert_eq!(cave.generate(&mut random())?, plan.generate(&mut random())?);
    assert_eq!(maze.generate(&mut random())?, Maze::new(uvec2(9, 7)).generate(&mut random())?);
    Ok(())
}

#[test]
fn motion() -> Outcome {
    let Services { world: (world, _), motion, .. } = services()?;
    let (mut tween, mut blink, mut animator, mut walker) = motion;
    assert_eq!((tween.value(), blink.value()), (vec2(2.0, 0.0), Color::BLUE));
    tween.advance(SECOND * 2);
    blink.advance(SECOND);
    assert_eq!((tween.value(), tween.is_done()), (vec2(8.0, 4.0), true));
    assert_eq!((blink.value(), blink.is_done()), (Color::RED, false));

    let mut sheet = SpriteSheet::grid(&Surface::new(24, 8)?, 8, 8)?;
    sheet.set_animation("walk", Animation::new(0..3, SECOND))?;
    assert_eq!((animator.animation(), animator.frame(&sheet)), ("walk", Some(1)));
    animator.advance(&sheet, SECOND * 3 / 8).for_each(drop);
    assert_eq!(animator.frame(&sheet), Some(2));

    assert!(walker.is_moving());
    walker.advance(&world, SECOND);
    assert_eq!((walker.cell(), walker.is_moving()), (ivec3(1, 1, 0), false));
    Ok(())
}
