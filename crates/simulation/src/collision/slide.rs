//! One body's move, from one solid to the next.

use osdl_linear::glam::DVec3;

use super::piece::Strike;
use super::{Collider, Contact, Gait, Probe, Scene, Solid};
use crate::Space;
use crate::hull::Hull;

/// Solids met in one move. What is left of the way after them is dropped.
const MAX_STRIKES: usize = 6;
const MAX_CONTACTS: usize = 16;
const MAX_CORNERS: usize = 64;
/// The cosine of the steepest slope that bears a loose body.
pub(crate) const LEAST_SUPPORT: f64 = 0.05;

pub(super) struct Slide<'a, V: Space> {
    pub scene: Scene<'a, V>,
    pub collider: &'a mut Collider<V>,
    pub hull: Hull<V>,
    pub probe: Probe,
    pub position: DVec3,
    pub velocity: DVec3,
    /// Against gravity, or zero.
    pub up: DVec3,
    /// The pull of gravity on it, in m/s².
    pub pull: f64,
    /// Impacts slower than this do not bounce, or nothing would come to rest.
    pub least_bounce: f64,
}

impl<V: Space> Slide<'_, V> {
    /// Moves by its own will or momentum, and finds what it ends up standing on.
    pub fn travel(&mut self, mut way: DVec3) {
        self.come_out();
        let start = self.position;
        let is_rising = way.dot(self.up) > 0.0 || self.velocity.dot(self.up) > 0.0;
        let footing = self.collider.ground.take().map(|ground| ground.normal.wide().normalize());
        if let Some(normal) = footing {
            way = self.deflect(way, normal);
        }
        self.slide(way, true);
        let mut reach = 0.0;
        if let Gait::Walking(steepest) = self.collider.gait
            && footing.is_some()
            && !is_rising
        {
            // It keeps to the ground over a crest, and down a slope.
            let covered = self.level(self.position - start).length();
            let climbed = (self.position - start).dot(self.up).max(0.0);
            reach = covered * libm::tan(steepest.into()) + climbed;
        }
        self.land(reach);
    }

    /// Goes as far along `way` as it can. Only a move of its `own` changes its velocity.
    pub fn slide(&mut self, mut way: DVec3, own: bool) {
        let mut planes = [DVec3::ZERO; MAX_STRIKES];
        for count in 0..MAX_STRIKES {
            if way == DVec3::ZERO {
                return;
            }
            let Some((solid, strike)) = self.look_ahead(way) else {
                self.position += way;
                return;
            };
            self.advance(way, &strike);
            self.note(solid, strike.normal);
            if self.collider.corners.len() < MAX_CORNERS && strike.touch > 0.0 {
                self.collider.corners.push(V::from_wide(self.position).limited());
            }
            // Planes that it has moved on from no longer hem it in.
            if strike.touch * way.length() > self.probe.skin {
                planes[..count]
                    .iter_mut()
                    .filter(|plane| plane.dot(way) > 1e-9 * way.length())
                    .for_each(|plane| *plane = DVec3::ZERO);
            }
            planes[count] = strike.normal;
            way *= 1.0 - strike.touch;
            if own {
                way = self.deflect(way, strike.normal);
                if self.collider.gait == Gait::Loose || self.up == DVec3::ZERO {
                    self.velocity = confine(self.velocity, &planes[..=count]);
                }
            }
            way = confine(way, &planes[..=count]);
        }
    }

    /// Rounding to single precision must not carry a tiny body through a thin wall, so it is
    /// fattened if it is going where numbers are coarser than it is wide.
    fn look_ahead(&mut self, way: DVec3) -> Option<(Solid, Strike)> {
        let found = self.scene.strike(&self.probe, self.position, way, true);
        let end = self.position + way * found.map_or(1.0, |(_, strike)| strike.touch);
        if self.probe.reach().min_element() >= 1e-6 * end.abs().max_element() {
            return found;
        }
        self.probe = Probe::new(self.hull, V::from_wide(end));
        self.scene.strike(&self.probe, self.position, way, true)
    }

    /// Gets out of what it has been put in, without passing through anything else.
    fn come_out(&mut self) {
        for _ in 0..4 {
            let deepest = self.scene.deepest(&self.probe, self.position);
            let Some((solid, depth, normal)) = deepest.filter(|found| found.1 > self.probe.skin)
            else {
                return;
            };
            self.note(solid, normal);
            self.slide(normal * depth, false);
        }
    }

    fn land(&mut self, reach: f64) {
        let is_walker = matches!(self.collider.gait, Gait::Walking(_));
        if self.up == DVec3::ZERO || is_walker && self.velocity.dot(self.up) > 0.0 {
            return;
        }
        let down = -self.up * (reach + 4.0 * self.probe.skin);
        let Some((solid, strike)) = self.scene.strike(&self.probe, self.position, down, true)
        else {
            return;
        };
        let is_leaving = !is_walker && self.velocity.dot(strike.normal) > self.least_bounce / 8.0;
        // In a hollow between two steep sides, it is held though neither would do alone.
        let lean: DVec3 = self.collider.contacts.iter().map(|contact| contact.normal.wide()).sum();
        let is_wedged = strike.touch < 0.5
            && reach == 0.0
            && self.collider.contacts.iter().any(|contact| {
                self.level(contact.normal.wide()).dot(strike.normal) < -0.1
                    && lean.dot(self.up) > 0.0
            });
        if !is_leaving && (self.bears(strike.normal) || is_wedged) {
            let normal = if self.bears(strike.normal) { strike.normal } else { self.up };
            self.advance(down, &strike);
            self.note(solid, strike.normal);
            self.collider.ground = Some(Contact { solid, normal: V::from_wide(normal) });
            self.deflect(DVec3::ZERO, normal);
        }
    }

    fn advance(&mut self, way: DVec3, strike: &Strike) {
        self.position += way * strike.touch + strike.normal * strike.depth;
    }

    /// Turns the velocity, and `way`, so that neither goes into a surface.
    fn deflect(&mut self, way: DVec3, normal: DVec3) -> DVec3 {
        if !matches!(self.collider.gait, Gait::Walking(_)) || self.up == DVec3::ZERO {
            let is_hard = -self.velocity.dot(normal) > self.least_bounce;
            let bounce = if is_hard { self.collider.bounce.into() } else { 0.0 };
            let friction = self.collider.friction.into();
            self.velocity = rebound(self.velocity, normal, bounce, friction);
            if bounce > 0.0 {
                self.repay_fall(normal, -way.dot(normal), bounce);
            }
            return rebound(way, normal, bounce, friction);
        }
        if self.bears(normal) {
            // It keeps its level speed, and its weight does not drag it down the slope.
            self.velocity -= self.up * self.velocity.dot(self.up).min(0.0);
            return way - self.up * (way.dot(normal).min(0.0) / self.up.dot(normal));
        }
        // Pushing against a steep slope does not climb it.
        let is_steep = normal.dot(self.up) > 0.0;
        let wall = if is_steep { self.level(normal).normalize_or_zero() } else { DVec3::ZERO };
        // Nor does it break a fall, or a walker that kept pushing would cling there.
        self.velocity = rebound(self.velocity, if is_steep { wall } else { normal }, 0.0, 0.0);
        rebound(rebound(way, wall, 0.0, 0.0), normal, 0.0, 0.0)
    }

    /// Its velocity is that of a step which would have gone on `depth` into the surface. Unless that
    /// fall and the rise that replaces it are paid for, each bounce gains energy.
    fn repay_fall(&mut self, normal: DVec3, depth: f64, bounce: f64) {
        let owed = 2.0 * self.pull * self.up.dot(normal) * depth.max(0.0) * bounce * (1.0 + bounce);
        if owed != 0.0 {
            let speed = self.velocity.dot(normal);
            self.velocity += normal * ((speed * speed - owed).max(0.0).sqrt() - speed);
        }
    }

    fn bears(&self, normal: DVec3) -> bool {
        let least = match self.collider.gait {
            Gait::Walking(steepest) => libm::cos(steepest.into()) - 1e-4,
            _ => LEAST_SUPPORT,
        };
        normal.dot(self.up) >= least
    }

    fn level(&self, vector: DVec3) -> DVec3 {
        vector - self.up * vector.dot(self.up)
    }

    fn note(&mut self, solid: Solid, normal: DVec3) {
        let contacts = &mut self.collider.contacts;
        if contacts.len() < MAX_CONTACTS
            && contacts
                .iter()
                .all(|contact| contact.solid != solid || contact.normal.wide().dot(normal) < 0.99)
        {
            contacts.push(Contact { solid, normal: V::from_wide(normal) });
        }
    }
}

/// Coulomb's law: what is lost along a surface is at most `friction` times what is turned back.
fn rebound(vector: DVec3, normal: DVec3, bounce: f64, friction: f64) -> DVec3 {
    let into = -vector.dot(normal);
    if into <= 0.0 {
        return vector;
    }
    let along = vector + normal * into;
    let loss = (friction * into * (1.0 + bounce)).min(along.length());
    let kept =
        if loss < along.length() { along - along.normalize_or_zero() * loss } else { DVec3::ZERO };
    kept + normal * (into * bounce)
}

/// The nearest vector that goes into none of the planes: along one, along a crease, or zero.
fn confine(vector: DVec3, planes: &[DVec3]) -> DVec3 {
    let slack = -1e-9 * vector.length();
    let is_free = |choice: &DVec3| planes.iter().all(|plane| plane.dot(*choice) >= slack);
    if is_free(&vector) {
        return vector;
    }
    let along_one = planes.iter().map(|&plane| vector - plane * vector.dot(plane));
    let creases =
        planes.iter().flat_map(|a| planes.iter().map(|b| a.cross(*b).normalize_or_zero()));
    let choices =
        along_one.chain(creases.map(|crease| crease * vector.dot(crease))).filter(is_free);
    choices.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default()
}
