//! A save of the small types and the variants that the services at work do not hold.

use osdl::behaviour::{Alertness, Navigator, Notice, Pathfinder, Sense};
use osdl::content::{self, Density};
use osdl::event::{Alarm, Emission};
use osdl::graphic::{Eye, Pose, Stride};
use osdl::linear::{Curve, Easing, Mat4, Plane, Quat, Ray, Segment};
use osdl::simulation::{Collapse, CurrentId, ObstacleId, Passage, Repeat, RigidContact};
use osdl::simulation::{Tile, Trajectory};

use super::*;

#[derive(Serialize, Deserialize)]
struct Values {
    geometry: (Ray<Vec2>, Plane<Vec3>, Segment<Vec2>, Quat, Mat4),
    easings: ([Easing; 4], [Curve; 10]),
    cells: ([Sight; 3], [Direction; 8]),
    events: (Alarm<String>, TimerId, Emission<String>, Emission<String>),
    content: (Density, [content::Tile; 4]),
    figures: (Pose, Eye, [Stride; 6]),
    senses: (Notice, [Sense; 5], [Alertness; 3]),
    /// A guard, a thief, and a friend of the guard's who shouted and left.
    perception: (Perception, [CreatureId; 3]),
    /// An idle pair of legs, and one that flees.
    paths: (NavGrid, MoverId, [Legs; 2]),
    /// A ghost and a ball that has just slid along a wall; a zone where it met the wall.
    bodies: (Simulation<Vec2>, [BodyId; 2], ZoneId, ObstacleId),
    reports: (Passage, Collapse, [Solid; 7], [Tile; 4]),
    trajectories: ([Trajectory<Vec2>; 2], [Repeat; 3]),
    /// A floor and a ball that struck it.
    rigid: (RigidContact, [RigidId; 2], CurrentId),
}

fn values() -> Outcome<Values> {
    load("values-1.save", &Format::save())
}

#[test]
fn linear() -> Outcome {
    use {Curve::*, Direction::*};
    let Values { geometry: (ray, plane, segment, turn, matrix), easings, cells, .. } = values()?;
    assert_eq!((ray.origin(), ray.direction()), (vec2(1.0, 2.0), Vec2::NEG_Y));
    assert_eq!((plane.normal(), plane.signed_distance(Vec3::ZERO)), (Vec3::Z, -3.0));
    assert_eq!((segment.start, segment.end), (vec2(1.0, 2.0), vec2(3.0, 4.0)));
    assert_eq!(turn.to_array(), [0.0, 0.6, 0.0, 0.8]);
    assert_eq!(matrix.to_cols_array(), std::array::from_fn(|index| index as f32));
    assert_eq!(
        easings.0,
        [Easing::Linear, Easing::In(Sine), Easing::Out(Back), Easing::InOut(Cubic)]
    );
    assert_eq!(easings.1[..5], [Sine, Quadratic, Cubic, Quartic, Quintic]);
    assert_eq!(easings.1[5..], [Exponential, Circular, Back, Elastic, Bounce]);
    assert_eq!(cells.0, [Sight::Unseen, Sight::Remembered, Sight::Visible]);
    assert_eq!(cells.1, [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast]);
    Ok(())
}

#[test]
fn events_content_and_figures() -> Outcome {
    use {Stride::*, content::Tile::*};
    let Values { events, content: (density, tiles), figures, .. } = values()?;
    let (alarm, timer, begun, ended) = events;
    assert_eq!(
        (alarm.as_str(), alarm.timer(), alarm.time(), alarm.skipped()),
        ("bell", timer, SECOND * 2, 0)
    );
    assert_eq!((begun.as_str(), begun.id().label(), begun.has_ended()), ("fire", 7, false));
    assert_eq!((ended.as_str(), ended.id(), ended.has_ended()), ("fire", begun.id(), true));

    let mut random = Random::new(1);
    assert_eq!(
        [(); 4].map(|()| density.draw(&mut random)),
        [1.7471048, 0.7462169, 0.5904789, 1.5234169]
    );
    assert_eq!(tiles, [Wall, Floor, Corridor, Door]);

    let (pose, eye, strides) = figures;
    assert_eq!((pose.animator.animation(), pose.animator.elapsed()), ("wave", SECOND / 2));
    assert_eq!((pose.offset, pose.rotation, pose.scale), (vec2(2.0, -9.0), 0.25, 1.5));
    assert_eq!((pose.order, pose.visible), (-3, false));
    assert_eq!((eye.position, eye.heading, eye.pitch), (vec3(1.0, 2.0, 0.5), 1.5, -0.25));
    assert_eq!(strides, [Forward, Backward, Left, Right, TurnLeft, TurnRight]);
    Ok(())
}

#[test]
fn perception() -> Outcome {
    use {Alertness::*, Sense::*};
    let Values { senses: (notice, senses, moods), perception, .. } = values()?;
    let (mut it, [guard, thief, friend]) = perception;
    assert_eq!(senses, [Sight, Touch, Hearing, Smell, Other(9)]);
    assert_eq!(moods, [Unaware, Suspicious, Alerted]);
    assert_eq!(
        (notice.creature, notice.subject, notice.alertness),
        (guard, Some(thief), Suspicious)
    );
    assert_eq!(it.notices(), [notice]);
    assert_eq!(it.creature(guard).unwrap().senses().acuity(Other(9)), 2.5);

    // Both shouted, but the guard does not watch the layer that the friend was on.
    it.advance(&services()?.world.0, TICK);
    let guard = it.creature(guard).unwrap();
    assert!(guard.awareness_of(thief).is_some_and(|it| it.is_perceived_by(Hearing)));
    assert!(guard.awarenesses().len() == 1 && it.creature(friend).is_none());
    Ok(())
}

#[test]
fn paths_and_legs() -> Outcome {
    let (nav, king, [idle, mut fleeing]) = values()?.paths;
    let mut finder = Pathfinder::new();
    let route = finder.find(&nav[king], ivec2(0, 0), ivec2(2, 2));
    assert_eq!(route.map(|route| route.cost()), Some(2.5));
    assert_eq!(
        (idle.position(), idle.velocity(), idle.heading()),
        (vec3(0.5, 2.5, 0.0), Vec2::ZERO, 1.5)
    );

    assert_near(fleeing.position().truncate(), vec2(2.02, 1.5));
    let (mut navigator, threat) = (Navigator::new(), vec3(0.5, 1.5, 0.0));
    for _ in 0..200 {
        let way = navigator.flee(&nav, &mut fleeing, [threat], 4.0);
        fleeing.step(&nav, way.unwrap_or_default(), TICK);
    }
    assert!(fleeing.position().distance(threat) > 3.0);
    Ok(())
}

#[test]
fn simulation() -> Outcome {
    let Values { bodies, reports: (passage, collapse, solids, tiles), trajectories, rigid, .. } =
        values()?;
    let (mut room, [ghost, ball], bend, wall) = bodies;
    assert_eq!((passage.zone, passage.body, passage.entered), (bend, ball, true));
    assert_eq!((collapse.solid, collapse.load.round()), (Solid::Obstacle(wall), 20.0));
    let at = ivec3(1, 2, 3);
    assert_eq!(solids[..3], [Solid::Body(ball), Solid::Obstacle(wall), Solid::Tile(ivec2(1, 2))]);
    assert_eq!(
        solids[3..],
        [Solid::Block(at), Solid::Floor(at), Solid::ThinWall(at, Direction::North), Solid::Rim]
    );
    assert_eq!(tiles, [Tile::Empty, Tile::Block, Tile::Platform, Tile::Slope(0.25, 0.75)]);

    // The straight line between the ends of the ball's slide misses the zone.
    room.step(TICK)?;
    assert_eq!(room.passages().first(), Some(&passage));
    (1..50).try_for_each(|_| room.step(TICK))?;
    assert_near(room.body(ghost).unwrap().position(), vec2(-5.0, 8.0));

    let ([arc, bezier], repeats) = trajectories;
    assert_near(arc.at(arc.length()), vec2(1.0, 3.0));
    assert_near(bezier.at(bezier.length() / 2.0), vec2(2.0, 2.0));
    assert_eq!(repeats, [Repeat::Never, Repeat::Loop, Repeat::BackAndForth]);

    let (contact, pair, current) = rigid;
    assert_eq!((contact.bodies, contact.began, contact.speed.round()), (pair, true, 3.0));
    assert_near(contact.point, vec2(1.0, 0.0));
    assert_eq!(serde_json::to_string(&current)?, "[1,0]");
    Ok(())
}
