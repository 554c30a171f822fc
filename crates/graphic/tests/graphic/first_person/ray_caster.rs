//! Follows one ray through a maze, from the definitions, and with none of the renderer's code.

use std::f64::consts::{FRAC_PI_2, PI};

use osdl_graphic::{Color, FirstPersonTarget, FirstPersonView};
use osdl_linear::{
    Block, Cell, Direction, IVec3, Kind, Sight,
    glam::{DVec2, DVec3, dvec2, dvec3},
    ivec3,
};

use super::maze::{ANCHOR, Art, DARKNESS, FOG, Maze, SHADING, SIZE, SKY};

/// Something that the ray goes through.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Along the ray, whose depth is one.
    pub depth: f64,
    pub paint: Paint,
    pub haze: Color,
    /// The share of its own colour that distance leaves.
    pub clarity: f64,
    pub spot: Option<FirstPersonTarget>,
}

#[derive(Clone, Copy)]
pub enum Paint {
    /// A picture, the place on it, and its light.
    Art(Art, DVec2, f64),
    /// Only haze, as thick as it is unclear.
    Veil,
}

pub struct Ray<'a> {
    maze: &'a Maze,
    eye: DVec3,
    pub way: DVec3,
    /// From the nearest, once the ray is cast.
    pub layers: Vec<Layer>,
}

impl<'a> Ray<'a> {
    pub fn cast(maze: &'a Maze, pixel: DVec2) -> Self {
        let half = SIZE.as_dvec2() / 2.0;
        let offset = (pixel - half) / half.y * (f64::from(maze.field_of_view) / 2.0).tan();
        let raised = DVec2::from_angle(maze.eye.pitch.into()).rotate(dvec2(1.0, -offset.y));
        let flat = DVec2::from_angle(maze.eye.heading.into()).rotate(dvec2(raised.x, offset.x));
        let (eye, way) = (maze.eye.position.as_dvec3(), flat.extend(raised.y));
        let mut ray = Self { maze, eye, way, layers: Vec::new() };
        let end = ray.cells();
        ray.things(end);
        ray.layers.retain(|layer| layer.depth >= FirstPersonView::NEAR.into());
        ray.layers.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        ray.sky();
        ray
    }

    pub fn at(&self, depth: f64) -> DVec3 {
        self.eye + self.way * depth
    }

    /// Goes from cell to cell, and returns the depth at which it leaves the last within reach.
    fn cells(&mut self) -> f64 {
        let (mut at, mut entry) = (self.eye.floor().as_ivec3(), 0.0);
        loop {
            let far_side = DVec3::select(self.way.cmpgt(DVec3::ZERO), DVec3::ONE, DVec3::ZERO);
            let exits = ((at.as_dvec3() + far_side - self.eye) / self.way).abs();
            let (axis, exit) = (exits.min_position(), exits.min_element());
            let next = at + IVec3::AXES[axis] * self.way[axis].signum() as i32;
            let count = self.layers.len();
            self.within(at, entry, exit);
            self.between(at, next, exit);

            let nearest = self.eye.clamp(next.as_dvec3(), next.as_dvec3() + 1.0);
            let is_last = nearest.distance(self.eye) >= self.maze.max_distance.into();
            let is_indoors = self.maze.is_indoors(at);
            let veil = self.layer(at, exit, Paint::Veil, None);
            if is_indoors && (is_last || self.maze.world.cell(next).is_none()) {
                self.layers.push(Layer { clarity: 0.0, ..veil });
            } else if is_indoors != self.maze.is_indoors(next) {
                self.layers.push(veil);
            }
            if self.is_filled(at) {
                self.layers.truncate(count);
            }
            if is_last {
                return exit;
            }
            (at, entry) = (next, exit);
        }
    }

    /// A door, or a ramp's slope.
    fn within(&mut self, at: IVec3, entry: f64, exit: f64) {
        let from_middle = self.eye - at.as_dvec3() - 0.5;
        let meets = |normal: DVec3| {
            let depth = -from_middle.dot(normal) / self.way.dot(normal);
            (entry < depth && depth < exit).then(|| (depth, from_middle + self.way * depth))
        };
        match self.cell(at).block {
            Block::Door { kind, facing, open, .. } => {
                let Some((depth, point)) = meets(unit(facing)) else { return };
                let sign = self.way.dot(unit(facing)).signum();
                let gaze = unit(facing) * sign;
                let place = on_wall(point, gaze) + DVec2::Y * f64::from(open) / 255.0;
                if place.y < 1.0 {
                    let art = self.art(kind, if sign > 0.0 { 2 } else { 0 });
                    self.face((at, at), depth, (art, place), gaze, FirstPersonTarget::Door(at));
                }
            }
            Block::Ramp { kind, rising, .. } if self.way.dot(DVec3::Z - unit(rising)) < 0.0 => {
                let Some((depth, point)) = meets(DVec3::Z - unit(rising)) else { return };
                let art = (self.art(kind, 0), on_wall(point, unit(rising)));
                self.face((at, at), depth, art, DVec3::Z, FirstPersonTarget::Ramp(at));
            }
            _ => {}
        }
    }

    /// What lies on the face through which the ray goes from `at` to `next`.
    fn between(&mut self, at: IVec3, next: IVec3, depth: f64) {
        let (gaze, point) = ((next - at).as_dvec3(), self.at(depth) - next.as_dvec3() - 0.5);
        let (cell, block, owner) = (self.cell(at), self.cell(next).block, (at, next));
        let Some(side) = Direction::from_offset((at - next).truncate()) else {
            let (place, is_up) = (point.truncate() + 0.5, gaze.z > 0.0);
            let (lining, spot) = match is_up {
                true => (cell.ceiling, FirstPersonTarget::Ceiling(at)),
                false => (cell.floor, FirstPersonTarget::Floor(at)),
            };
            self.face((at, at), depth, (lining.and_then(|it| self.art(it, 0)), place), gaze, spot);
            let (kind, spot) = match (block, is_up) {
                (Block::Wall(kind), true) => (kind, FirstPersonTarget::WallBottom(next)),
                (Block::Wall(kind), false) => (kind, FirstPersonTarget::WallTop(next)),
                (Block::Ramp { kind, .. }, true) => (kind, FirstPersonTarget::Ramp(next)),
                _ => return,
            };
            return self.face(owner, depth, (self.art(kind, 0), place), gaze, spot);
        };
        let (place, way) = (on_wall(point, gaze), side.opposite());
        let thin = self.maze.world.thin_wall(at, way).and_then(|it| self.art(it, 0));
        self.face((at, at), depth, (thin, place), gaze, FirstPersonTarget::ThinWall(at, way));
        match block {
            Block::Wall(kind) => {
                let hung = self.maze.world.decoration(next, side).and_then(|it| self.art(it, 0));
                self.face(
                    owner,
                    depth,
                    (hung, place),
                    gaze,
                    FirstPersonTarget::Decoration(next, side),
                );
                self.face(
                    owner,
                    depth,
                    (self.art(kind, 0), place),
                    gaze,
                    FirstPersonTarget::Wall(next, side),
                );
            }
            Block::Ramp { kind, rising, .. } if point.z < point.dot(unit(rising)) => {
                let angle = |way: DVec3| way.truncate().to_angle();
                let (turn, is_mirrored) = turn(angle(-unit(rising)), angle(gaze));
                let place = if is_mirrored { place.with_x(1.0 - place.x) } else { place };
                self.face(
                    owner,
                    depth,
                    (self.art(kind, turn), place),
                    gaze,
                    FirstPersonTarget::Ramp(next),
                );
            }
            _ => {}
        }
    }

    fn things(&mut self, end: f64) {
        let gaze = f64::from(self.maze.eye.heading);
        let ahead = DVec2::from_angle(gaze).extend(0.0);
        for (id, thing) in self.maze.world.things() {
            let base = thing.position.as_dvec3();
            // A picture stands a hair before its thing, which near the eye moves its edge on screen.
            let away = (base - self.eye).dot(ahead);
            let depth = (away - 1e-5 * away.signum()) / self.way.dot(ahead);
            let (turn, is_mirrored) = turn(thing.heading.into(), gaze);
            let Some(art) = Art::new(thing.kind, thing.pose, turn) else { continue };
            let (point, size) = (self.at(depth) - base, art.size().as_dvec2());
            let right = ahead.truncate().perp_dot(point.truncate());
            let offset = dvec2(if is_mirrored { -right } else { right }, -point.z);
            let place = ANCHOR + offset / (size / size.y * f64::from(thing.size.z));
            let is_known = match self.sight(thing.cell()) {
                Sight::Remembered => thing.fixed,
                sight => sight == Sight::Visible,
            };
            let at = self.at(depth).floor().as_ivec3();
            let shows = (depth < end || self.maze.world.cell(at).is_none()) && !self.is_filled(at);
            if is_known && shows && place.min_element() > 0.0 && place.max_element() < 1.0 {
                let paint = Paint::Art(art, place, self.light((thing.cell(), thing.cell()), base));
                self.layers.push(self.layer(at, depth, paint, Some(FirstPersonTarget::Thing(id))));
            }
        }
    }

    /// A ceiling that is all fog from the height of the world's top at the maximum distance.
    fn sky(&mut self) {
        let top = f64::from(self.maze.world.size().z) - self.eye.z;
        let height = (top / f64::from(self.maze.max_distance)).clamp(0.1, 0.4);
        let point = self.way * height / self.way.z;
        let sky =
            Layer { depth: f64::MAX, paint: Paint::Veil, haze: FOG, clarity: 0.0, spot: None };
        self.layers.push(if self.way.z > 0.0 && point.length() < 1.0 {
            let paint = Paint::Art(SKY, point.truncate() / 2.0 + 0.5, 1.0);
            Layer { paint, clarity: (1.0 - point.length_squared()).powi(2), ..sky }
        } else {
            sky
        });
    }

    /// `cells` are the one in front of the face, and the one that it belongs to.
    fn face(
        &mut self,
        cells: (IVec3, IVec3),
        depth: f64,
        art: (Option<Art>, DVec2),
        gaze: DVec3,
        spot: FirstPersonTarget,
    ) {
        let (Some(art), place) = art else { return };
        let shade = if gaze.y == 0.0 { 1.0 } else { 1.0 - f64::from(SHADING) };
        let paint = Paint::Art(art, place, shade * self.light(cells, self.at(depth)));
        self.layers.push(self.layer(cells.0, depth, paint, Some(spot)));
    }

    fn layer(&self, at: IVec3, depth: f64, paint: Paint, spot: Option<FirstPersonTarget>) -> Layer {
        let share = (self.way.length() * depth / f64::from(self.maze.max_distance)).min(1.0);
        let haze = if self.maze.is_indoors(at) { DARKNESS } else { FOG };
        Layer { depth, paint, haze, clarity: (1.0 - share * share).powi(2), spot }
    }

    fn light(&self, (at, owner): (IVec3, IVec3), point: DVec3) -> f64 {
        let dim = if self.sight(owner) == Sight::Remembered { 0.5 } else { 1.0 };
        let world = &self.maze.world;
        let Some(own) = world.cell(at) else { return dim };
        let is_open =
            |step| world.cell(at + step).is_some_and(|it| !matches!(it.block, Block::Wall(_)));
        let mut light = 0.0;
        for step in [ivec3(-1, -1, 0), ivec3(1, -1, 0), ivec3(-1, 1, 0), ivec3(1, 1, 0)] {
            let (mut sum, mut count) = (f64::from(own.light), 1.0);
            let sides = [step.with_x(0), step.with_y(0)];
            for other in [sides[0], sides[1], step] {
                if is_open(other) && sides.into_iter().any(is_open) {
                    (sum, count) = (sum + f64::from(world[at + other].light), count + 1.0);
                }
            }
            let nearness = 0.5 + (point - at.as_dvec3() - 0.5) * step.as_dvec3();
            light += sum / count / 255.0 * nearness.x * nearness.y;
        }
        light * dim
    }

    /// An opaque wall has no inside, even if the near plane cuts it open.
    fn is_filled(&self, at: IVec3) -> bool {
        let Block::Wall(kind) = self.cell(at).block else { return false };
        at != self.eye.floor().as_ivec3() && self.art(kind, 0).is_some_and(|art| !art.has_holes())
    }

    fn sight(&self, at: IVec3) -> Sight {
        self.maze.world.cell(at).map_or(Sight::Visible, |cell| cell.sight)
    }

    fn cell(&self, at: IVec3) -> Cell {
        self.maze.world.cell(at).copied().filter(|it| it.sight != Sight::Unseen).unwrap_or_default()
    }

    fn art(&self, kind: Kind, turn: u32) -> Option<Art> {
        Art::new(kind, self.maze.frame, turn)
    }
}

fn unit(way: Direction) -> DVec3 {
    way.cardinal().offset().extend(0).as_dvec3()
}

/// The place on an upright picture, for a `point` from its cell's middle.
fn on_wall(point: DVec3, gaze: DVec3) -> DVec2 {
    dvec2(0.5 + point.dot(dvec3(-gaze.y, gaze.x, 0.0)), 0.5 - point.z)
}

/// How many quarters something has turned from the viewer, and whether that is to the left.
fn turn(heading: f64, gaze: f64) -> (u32, bool) {
    let quarters = ((gaze + PI - heading) / FRAC_PI_2).round().rem_euclid(4.0) as usize;
    [(0, false), (1, false), (2, false), (1, true)][quarters]
}
