//! Fixed shapes that stop bodies.

use osdl_linear::Aabb;
use serde::{Deserialize, Serialize};

use super::{Extent, Piece, check_side};
use crate::error::require;
use crate::region::Primitive;
use crate::slots::{Id, id};
use crate::{Error, Layers, Region, Simulation, Space};

id!(
    /// Names an [`Obstacle`] in a [`Simulation`].
    ObstacleId,
    "obstacle"
);

/// A fixed solid: a ball, a box, in 2D a segment or any polygon, or a union of those.
///
/// ```
/// use osdl_linear::{Polygon, Segment, Vec2, vec2};
/// use osdl_simulation::{Obstacle, Simulation};
///
/// let mut level = Simulation::new();
/// level.add_obstacle(Obstacle::new(Polygon::new([vec2(0.0, 9.0), vec2(6.0, 6.0), vec2(6.0, 9.0)])))?;
/// level.add_obstacle(Obstacle::new(Segment::new(vec2(8.0, 4.0), vec2(11.0, 4.0))).one_way(Vec2::NEG_Y))?;
/// # Ok::<(), osdl_simulation::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "V: Space")]
pub struct Obstacle<V> {
    pub(crate) region: Region<V>,
    pub(crate) layers: Layers,
    one_way: Option<V>,
}

impl<V: Space> Obstacle<V> {
    /// An obstacle on [`Layers::DEFAULT`]. A body near a polygon is tested against each edge.
    pub fn new(shape: impl Into<Region<V>>) -> Self {
        Self { region: shape.into(), layers: Layers::DEFAULT, one_way: None }
    }

    /// The layers that it lies on.
    #[must_use]
    pub fn with_layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// It stops only what comes from the direction `side`, within 60°: up, for a platform.
    #[must_use]
    pub fn one_way(self, side: V) -> Self {
        Self { one_way: Some(side), ..self }
    }

    /// The box around it.
    pub fn bounds(&self) -> Aabb<V> {
        self.region.bounds()
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        self.region.check()?;
        let mut is_solid = !self.region.has_holes();
        self.region.for_each_shape(&mut |shape| {
            let is_flat = V::DIMENSIONS == 2 && matches!(shape, Primitive::Polygon(_));
            is_solid &= is_flat || shape.as_hull().is_some();
        });
        require(is_solid, "an obstacle", "made of balls, boxes and 2D polygons, with no hole")?;
        check_side(self.one_way)
    }

    /// A polygon gives only its edges.
    pub(super) fn pieces(&self, area: &Extent, found: &mut dyn FnMut(Piece)) {
        let mut offer = |piece: Piece| {
            if piece.extent().meets(area) {
                found(piece.only_from(self.one_way.map(V::wide)));
            }
        };
        self.region.for_each_shape(&mut |shape| match shape {
            Primitive::Ball(ball) => {
                offer(Piece::hull(ball.center, crate::hull::Hull::ball(ball.radius)))
            }
            Primitive::Box(aabb) => offer(Piece::block(aabb.min.wide(), aabb.max.wide())),
            Primitive::Polygon(polygon) => polygon.edges().for_each(|edge| {
                let [start, end] = [edge.start, edge.end].map(|at| at.wide().truncate());
                offer(Piece::wedge([start, end, end, end], [0, 1, 2], [0.0; 2]));
            }),
            Primitive::Cone(_) | Primitive::Prism(..) => {}
        });
    }

    /// How far `point` is within a polygon, where its pieces do not tell.
    pub(super) fn depth_within(&self, point: V) -> Option<f32> {
        use osdl_linear::Shape;
        let mut depth = None;
        self.region.for_each_shape(&mut |shape| match shape {
            Primitive::Polygon(polygon) if self.one_way.is_none() && polygon.contains(point) => {
                depth = polygon.edges().map(|edge| edge.distance(point)).reduce(f32::min);
            }
            _ => {}
        });
        depth
    }
}

impl<V: Space> Simulation<V> {
    /// Adds an obstacle.
    ///
    /// # Errors
    /// Its shape is invalid, or has a cone, a prism, a hole or a 3D polygon in it.
    pub fn add_obstacle(&mut self, obstacle: Obstacle<V>) -> Result<ObstacleId, Error> {
        obstacle.check()?;
        let bounds = obstacle.bounds();
        let id = self.obstacles.insert(obstacle);
        self.obstacle_index.set(id.slot(), bounds);
        Ok(id)
    }

    /// Takes an obstacle away.
    pub fn remove_obstacle(&mut self, id: ObstacleId) -> Result<Obstacle<V>, Error> {
        let obstacle = self.obstacles.remove(id)?;
        self.obstacle_index.remove(id.slot());
        self.loads.forget(super::Solid::Obstacle(id));
        Ok(obstacle)
    }

    /// The obstacle, unless it has been removed or has broken.
    pub fn obstacle(&self, id: ObstacleId) -> Option<&Obstacle<V>> {
        self.obstacles.get(id)
    }
}
