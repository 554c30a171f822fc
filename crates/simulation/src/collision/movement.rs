//! Moving the bodies that solids can stop.

use osdl_linear::glam::DVec3;

use super::slide::Slide;
use super::{Gait, Probe, Scene, Solid};
use crate::error::{finite, require};
use crate::slots::Id;
use crate::{BodyId, Error, Simulation, Space, Terrain};

impl<V: Space> Simulation<V> {
    /// Moves a [solid](crate::Body::solid) or [walking](crate::Body::walking) body by `way` at once,
    /// in metres, sliding along what it meets. Returns the way that it really went.
    ///
    /// Its velocity is left alone. Its [contacts](crate::Body::contacts) and its
    /// [ground](crate::Body::ground) are those of this move. No way is too long.
    ///
    /// ```
    /// use osdl_linear::{Rect, Vec2, vec2};
    /// use osdl_simulation::{Body, NoTerrain, Obstacle, Simulation};
    ///
    /// let mut room = Simulation::new();
    /// room.add_obstacle(Obstacle::new(Rect::new(2.0, -50.0, 1.0, 100.0)))?;
    /// let hero = room.add_body(Body::cuboid(Vec2::ZERO, Vec2::ONE).solid())?;
    /// assert_eq!(room.move_and_slide(hero, vec2(4.0, 3.0), &NoTerrain)?, vec2(1.5, 3.0));
    /// # Ok::<(), osdl_simulation::Error>(())
    /// ```
    ///
    /// # Errors
    /// Also if the body is neither solid nor walking.
    pub fn move_and_slide(
        &mut self,
        id: BodyId,
        way: V,
        terrain: &dyn Terrain<V>,
    ) -> Result<V, Error> {
        let way = finite(way, "a move")?.wide();
        self.move_now(id, terrain, |slide| slide.travel(way))
    }

    /// Lets a body down through the one-way solids that it stands on. Returns whether it went.
    ///
    /// # Errors
    /// Also if the body is neither solid nor walking.
    pub fn drop_through(&mut self, id: BodyId, terrain: &dyn Terrain<V>) -> Result<bool, Error> {
        let mut has_gone = false;
        self.move_now(id, terrain, |slide| {
            slide.scene.heeds_one_way = false;
            let down = -slide.up * 4.0 * slide.probe.skin;
            has_gone = slide.collider.ground.is_some()
                && slide.scene.strike(&slide.probe, slide.position, down, true).is_none();
            if has_gone {
                slide.position += down;
                slide.collider.ground = None;
            }
        })?;
        Ok(has_gone)
    }

    fn move_now(
        &mut self,
        id: BodyId,
        terrain: &dyn Terrain<V>,
        go: impl FnOnce(&mut Slide<V>),
    ) -> Result<V, Error> {
        let body = self.bodies.find(id)?;
        require(body.is_stoppable(), "a body that slides", "solid or walking")?;
        let start = body.position;
        let end = self.with_slide(id, terrain, 0.0, |slide| {
            let velocity = std::mem::take(&mut slide.velocity);
            go(slide);
            slide.velocity = velocity;
        });
        Ok(end.map_or(V::default(), |end| end - start))
    }

    /// Moves a body for one step.
    pub(super) fn move_for_step(
        &mut self,
        id: BodyId,
        way: V,
        terrain: &dyn Terrain<V>,
        seconds: f32,
    ) {
        self.with_slide(id, terrain, seconds, |slide| {
            let carrier = slide.ride();
            slide.give_way(carrier);
            slide.travel(way.wide());
        });
    }

    /// Returns where the body ends up.
    fn with_slide(
        &mut self,
        id: BodyId,
        terrain: &dyn Terrain<V>,
        seconds: f32,
        go: impl FnOnce(&mut Slide<V>),
    ) -> Option<V> {
        let body = self.bodies.get_mut(id)?;
        let mut collider = body.collider.take()?;
        let (hull, position, velocity) = (body.hull, body.position, body.velocity);
        let weight = self.gravity.wide() * f64::from(body.gravity_scale);
        collider.contacts.clear();
        let (layers, ignored) = (collider.blocked_by, Some(id));
        let mut slide = Slide {
            scene: Scene {
                simulation: self,
                terrain,
                layers,
                ignored,
                convoy: None,
                heeds_one_way: true,
            },
            collider: &mut collider,
            hull,
            probe: Probe::new(hull, position),
            position: position.wide(),
            velocity: velocity.wide(),
            up: -weight.normalize_or_zero(),
            pull: weight.length(),
            least_bounce: 4.0 * weight.length() * f64::from(seconds),
        };
        go(&mut slide);
        let [position, velocity] =
            [slide.position, slide.velocity].map(|v| V::from_wide(v).limited());
        let body = self.bodies.get_mut(id)?;
        (body.position, body.velocity, body.collider) = (position, velocity, Some(collider));
        self.body_index.set(id.slot(), body.bounds());
        Some(position)
    }
}

impl<V: Space> Slide<'_, V> {
    /// Goes along with the body that it stands on, and returns the lowest of that pile.
    fn ride(&mut self) -> Option<BodyId> {
        let Solid::Body(id) = self.collider.ground?.solid else { return None };
        let carrier = self.scene.simulation.bodies.get(id)?;
        let way = carrier.position.wide() - carrier.previous.wide();
        let lowest = self.scene.pile(id).last()?;
        // Only a pile that nothing stops can have moved into it.
        let is_unstoppable = !self.scene.simulation.bodies.get(lowest)?.is_stoppable();
        self.pushed_by(is_unstoppable.then_some(lowest), way);
        Some(lowest)
    }

    /// Is shoved by the first driven body that has swept over it, however fast.
    fn give_way(&mut self, carrier: Option<BodyId>) {
        let simulation = self.scene.simulation;
        let mut first: Option<(f64, BodyId, DVec3)> = None;
        simulation.body_index.visit(
            self.probe.extent(self.position, self.position).narrow(),
            |slot| {
                let Some((id, other)) = simulation.bodies.at(slot) else { return };
                let back = other.previous.wide() - other.position.wide();
                if other.gait() == Gait::Driven
                    && Some(id) != carrier
                    && other.layers.meets(self.scene.layers)
                    && let Some(strike) = other.piece_at(other.previous).strike(
                        &self.probe,
                        self.position,
                        back,
                        true,
                    )
                    && first.is_none_or(|(sunk, earlier, _)| (strike.sunk, id) < (sunk, earlier))
                {
                    let shove = strike.depth - back.dot(strike.normal) * (1.0 - strike.touch);
                    first = Some((strike.sunk, id, strike.normal * shove));
                }
            },
        );
        if let Some((_, id, shove)) = first {
            self.pushed_by(Some(id), shove);
        }
    }

    fn pushed_by(&mut self, convoy: Option<BodyId>, way: DVec3) {
        self.scene.convoy = convoy;
        self.slide(way, false);
        self.scene.convoy = None;
    }
}
