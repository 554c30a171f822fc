//! What happens where rigid bodies touch: events, and the grip of static friction.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use osdl_event::{EventSource, Source};
use osdl_linear::Vec2;
use rapier2d::prelude as rapier;
use serde::{Deserialize, Serialize};

use super::{RigidId, RigidSimulation, ours};
use crate::slots::{Id, Key};

/// Surfaces that rub more slowly than this are at rest, in metres a second.
const CREEP: f32 = 0.01;

/// Two rigid bodies meeting or parting. They meet once they are within 2 cm, even if they never
/// touch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RigidContact {
    /// In the order of their ids. When they part, one may have been removed.
    pub bodies: [RigidId; 2],
    /// Whether they met. If not, they parted, and the point and the speed are zero.
    pub began: bool,
    /// Where, in metres.
    pub point: Vec2,
    /// How fast they were closing, in m/s: how loud it was.
    pub speed: f32,
}

impl RigidSimulation {
    /// Who met and parted during the last step, once for a pair however many of their parts touch.
    ///
    /// The simulation is also an [`EventSource`] of them, to which a listener can subscribe.
    pub fn contacts(&self) -> &[RigidContact] {
        &self.0.contacts.events
    }
}

impl EventSource<RigidContact> for RigidSimulation {
    fn source(&self) -> &Source<RigidContact> {
        &self.0.contacts.inbox.source
    }
}

/// What each part carries with it through the solver.
pub(super) struct Label {
    pub body: RigidId,
    pub static_friction: f32,
}

impl Label {
    pub fn pack(self) -> u128 {
        let Key(slot, generation) = self.body.key();
        u128::from(slot)
            | u128::from(generation) << 32
            | u128::from(self.static_friction.to_bits()) << 64
    }

    pub fn of(part: &rapier::Collider) -> Self {
        let [slot, generation, friction] =
            [0, 32, 64].map(|shift| (part.user_data >> shift) as u32);
        Self {
            body: RigidId::from_key(Key(slot, generation)),
            static_friction: f32::from_bits(friction),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Contacts {
    /// How many pairs of their parts touch.
    touching: BTreeMap<[RigidId; 2], u32>,
    events: Vec<RigidContact>,
    /// With the bodies removed since the last step.
    partings: Vec<RigidContact>,
    #[serde(skip)]
    pub inbox: Inbox,
}

/// Where the solver leaves what each pair of parts has done.
#[derive(Default)]
pub(super) struct Inbox {
    parts: Mutex<Vec<RigidContact>>,
    source: Source<RigidContact>,
}

/// A clone has listeners of its own.
impl Clone for Inbox {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Contacts {
    pub fn begin_step(&mut self) {
        self.events.clear();
        self.events.append(&mut self.partings);
    }

    pub fn sort_inbox(&mut self) {
        let parts = self.inbox.parts.get_mut().unwrap_or_else(PoisonError::into_inner);
        // Meetings first, so that rolling from one part to the next is not a parting.
        for event in parts.iter().filter(|event| event.began) {
            let count = self.touching.entry(event.bodies).or_default();
            *count += 1;
            self.events.extend((*count == 1).then_some(event));
        }
        for event in parts.drain(..).filter(|event| !event.began) {
            if let std::collections::btree_map::Entry::Occupied(mut count) =
                self.touching.entry(event.bodies)
            {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                    self.events.push(event);
                }
            }
        }
    }

    pub fn publish(&self) {
        if self.inbox.source.listener_count() > 0 {
            self.events.iter().for_each(|&event| self.inbox.source.publish(event));
        }
    }

    pub fn part_from(&mut self, body: RigidId) {
        let pairs = self.touching.extract_if(.., |bodies, _| bodies.contains(&body));
        self.partings.extend(pairs.map(|(bodies, _)| parting(bodies)));
    }
}

fn parting(bodies: [RigidId; 2]) -> RigidContact {
    RigidContact { bodies, began: false, point: Vec2::ZERO, speed: 0.0 }
}

/// The velocity of the first body against the second, at a point.
fn slip(
    bodies: &rapier::RigidBodySet,
    pair: [Option<rapier::RigidBodyHandle>; 2],
    point: rapier::Vector,
) -> rapier::Vector {
    let velocity = |handle: Option<_>| Some(bodies.get(handle?)?.velocity_at_point(point));
    velocity(pair[0]).unwrap_or_default() - velocity(pair[1]).unwrap_or_default()
}

impl rapier::EventHandler for Inbox {
    fn handle_collision_event(
        &self,
        bodies: &rapier::RigidBodySet,
        parts: &rapier::ColliderSet,
        event: rapier::CollisionEvent,
        pair: Option<&rapier::ContactPair>,
    ) {
        let (Some(first), Some(second)) =
            (parts.get(event.collider1()), parts.get(event.collider2()))
        else {
            return;
        };
        let [a, b] = [first, second].map(|part| Label::of(part).body);
        let mut contact = RigidContact { began: event.started(), ..parting([a.min(b), a.max(b)]) };
        if let Some((manifold, deepest)) =
            pair.filter(|_| contact.began).and_then(|pair| pair.find_deepest_contact())
        {
            let point = first.position() * deepest.local_p1;
            let closing =
                slip(bodies, [first.parent(), second.parent()], point).dot(manifold.data.normal);
            (contact.point, contact.speed) = (ours(point), closing.max(0.0));
        }
        self.parts.lock().unwrap_or_else(PoisonError::into_inner).push(contact);
    }

    fn handle_contact_force_event(
        &self,
        _: f32,
        _: &rapier::RigidBodySet,
        _: &rapier::ColliderSet,
        _: &rapier::ContactPair,
        _: f32,
    ) {
    }

    fn handle_soft_body_tear_event(&self, _: &rapier::SoftBodySet, _: &rapier::SoftBodyTearEvent) {}
}

/// The solver knows one friction, the sliding one. This raises it while two surfaces are at rest.
pub(super) struct StaticFriction;

impl rapier::PhysicsHooks for StaticFriction {
    fn modify_solver_contacts(&self, context: &mut rapier::ContactModificationContext) {
        let [first, second] =
            [context.collider1, context.collider2].map(|part| &context.colliders[part]);
        let (bodies, pair) = (context.bodies, [context.rigid_body1, context.rigid_body2]);
        let Some(contact) = context.rigid_mut() else { return };
        let is_at_rest = contact.manifold.find_deepest_contact().is_some_and(|deepest| {
            let slip = slip(bodies, pair, first.position() * deepest.local_p1);
            slip.perp_dot(*contact.normal).abs() < CREEP
        });
        if is_at_rest {
            *contact.friction =
                (Label::of(first).static_friction * Label::of(second).static_friction).sqrt();
        }
    }
}
