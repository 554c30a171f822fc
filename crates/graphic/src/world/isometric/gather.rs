//! Finds what a view shows of a world, and how brightly.

use osdl_linear::{
    Block, Box3, Cell, Direction, IVec3, Kind, Rect, Sight, Thing, ThingId, Vec2, Vec3, World,
    ivec3,
};

use super::{Cutaway, IsoLook, IsoTarget, IsoView, Isometric, PaintOrder, look::Aspect};
use crate::Color;

/// Of a cell.
const DOOR_THICKNESS: f32 = 0.2;

/// One picture of the world.
#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub target: IsoTarget,
    pub cell: IVec3,
    pub bounds: Box3,
    pub aspect: Aspect,
    /// Where its anchor is on screen.
    pub position: Vec2,
    pub tint: Color,
    /// How far it has faded into the haze, from 0 to 1.
    pub haze: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    World(Shown),
    /// An index into what the game added to the scene.
    Added(usize),
}

pub(super) struct Gatherer<'a> {
    pub view: &'a IsoView,
    pub world: &'a World,
    pub look: &'a IsoLook,
    /// For points counted from `base`, as are the boxes in `order`.
    pub projection: Isometric,
    pub base: Vec3,
    /// The part of the screen that matters.
    pub window: Rect,
    pub order: &'a mut PaintOrder<Item>,
}

impl Gatherer<'_> {
    pub fn gather(&mut self) {
        let (world, top) = (self.world, self.view.top_storey);
        for z in
            self.view.bottom_storey.max(1) - 1..(world.size().z as i32).min(top.saturating_add(1))
        {
            let Some(area) = self.ground_in_sight([z as f32; 2]) else { continue };
            let first = area.min.floor().as_ivec2().max((0, 0).into());
            let last = area.max.floor().as_ivec2().min(world.size().truncate().as_ivec2() - 1);
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    let at = ivec3(x, y, z);
                    self.cell(at, &world[at]);
                }
            }
            if world.has_thin_walls(z) {
                // One more each way, for those on the world's edges.
                for y in first.y - 1..=last.y + 1 {
                    (first.x - 1..=last.x + 1).for_each(|x| self.thin_walls(ivec3(x, y, z)));
                }
            }
        }
        if let Some(area) = self.ground_in_sight(world.height_range()) {
            world.things_in(area).for_each(|(id, thing)| self.thing(id, thing));
        }
    }

    /// The box round the places, between two heights, whose pictures may reach the window.
    fn ground_in_sight(&self, heights: [f32; 2]) -> Option<Rect> {
        let IsoView { zoom, focus, distance, .. } = *self.view;
        let (reach, window) = (self.look.reach, self.window);
        let anchors =
            Rect { min: window.min - reach.max * zoom, max: window.max - reach.min * zoom };
        let ground = |z| {
            anchors
                .corners()
                .map(move |at| (self.projection.to_world(at, z) + self.base).truncate())
        };
        let near = Rect::from_center_size(focus.truncate(), Vec2::splat(2.0 * distance));
        // A decoration's anchor is on the edge of its cell.
        let area = Rect::around(heights.into_iter().flat_map(ground)).grown(0.5);
        area.intersection(near).filter(|_| zoom > 0.0 && self.projection.origin.is_finite())
    }

    #[inline]
    fn cell(&mut self, at: IVec3, cell: &Cell) {
        if cell.sight == Sight::Unseen {
            return;
        }
        let middle = at.as_vec3() + Vec3::new(0.5, 0.5, 0.0);
        let frame = self.view.frame;
        let mut add = |target, kind, heading: Direction, position, size| {
            let thing = Thing::new(kind, position, size).facing(heading.angle()).fixed();
            self.add(target, at, cell, &thing, frame);
        };
        if let Some(kind) = cell.floor {
            add(IsoTarget::Floor, kind, Direction::East, middle, Vec3::ONE.with_z(0.0));
        }
        let across = |facing: Direction, thickness: f32| {
            Vec3::ONE - facing.offset().abs().as_vec2().extend(0.0) * (1.0 - thickness)
        };
        match cell.block {
            Block::Wall(kind) => {
                add(IsoTarget::Block, kind, Direction::East, middle, Vec3::ONE);
                for side in Direction::CARDINAL {
                    let out = side.offset().as_vec2().extend(0.0);
                    if out.dot(self.projection.toward_viewer()) > 0.0
                        && let Some(kind) = self.world.decoration(at, side)
                    {
                        let thing = Thing::new(kind, middle + out / 2.0, across(side, 0.0));
                        let thing = thing.facing(side.angle()).fixed();
                        self.add(IsoTarget::Decoration, at, cell, &thing, frame);
                    }
                }
            }
            Block::Door { kind, facing, open, .. } => {
                let (facing, pose) = (facing.cardinal(), self.door_pose(kind, open));
                let door = Thing::new(kind, middle, across(facing, DOOR_THICKNESS));
                self.add(IsoTarget::Block, at, cell, &door.facing(facing.angle()).fixed(), pose);
            }
            Block::Ramp { kind, rising, .. } => {
                add(IsoTarget::Block, kind, rising.cardinal(), middle, Vec3::ONE);
            }
            _ => {}
        }
    }

    /// Those behind the cell at `at`. Each is lit by that cell, unless only the other is known.
    fn thin_walls(&mut self, at: IVec3) {
        for side in Direction::CARDINAL {
            let (step, world) = (side.offset().extend(0), self.world);
            let known = |at| world.cell(at).filter(|cell| cell.sight != Sight::Unseen);
            if step.as_vec3().dot(self.projection.toward_viewer()) < 0.0
                && let Some(kind) = world.thin_wall(at, side)
                && let Some(cell) = known(at).or(known(at + step))
            {
                let foot = at.as_vec3() + (step.as_vec3() + Vec3::ONE.with_z(0.0)) / 2.0;
                let wall = Thing::new(kind, foot, (1 - step.abs()).as_vec3()).fixed();
                let wall = wall.facing(side.opposite().angle());
                self.add(IsoTarget::ThinWall(side), at, cell, &wall, self.view.frame);
            }
        }
    }

    fn door_pose(&self, kind: Kind, open: u8) -> u32 {
        let last = self.look.poses(kind).len().saturating_sub(1) as u32;
        (u32::from(open) * last + 127) / 255
    }

    fn thing(&mut self, id: ThingId, thing: &Thing) {
        let at = thing.cell();
        // What stands on the top storey's walls is lit and seen as they are.
        let under = at.with_z(at.z.clamp(0, self.world.size().z as i32 - 1));
        let cell = self.world.cell(under).copied().unwrap_or_default();
        let known = cell.sight == Sight::Visible || cell.sight == Sight::Remembered && thing.fixed;
        if known && at.z <= self.view.top_storey {
            self.add(IsoTarget::Thing(id), at, &cell, thing, thing.pose);
        }
    }

    /// Adds a floor, a block or a decoration as the thing that it is like.
    #[inline(always)]
    fn add(&mut self, target: IsoTarget, at: IVec3, cell: &Cell, thing: &Thing, pose: u32) {
        let IsoView { zoom, focus, distance, .. } = *self.view;
        let position = self.projection.to_screen(thing.position - self.base);
        let shows = |extent: Rect| {
            let (min, max) = (position + extent.min * zoom, position + extent.max * zoom);
            min.cmple(self.window.max).all() && max.cmpge(self.window.min).all()
        };
        let haze = 4.0 * thing.position.truncate().distance(focus.truncate()) / distance - 3.0;
        if !shows(self.look.reach) || haze >= 1.0 || self.is_buried(at) {
            return;
        }
        let bounds = thing.bounds();
        let is_ramp = target == IsoTarget::Block && matches!(cell.block, Block::Ramp { .. });
        let mut aspect = Aspect { kind: thing.kind, pose: Some(pose), heading: thing.heading };
        let mut opacity = 1.0;
        let is_low =
            |hero: &Box3| matches!(target, IsoTarget::Thing(_)) && bounds.max.z <= hero.max.z;
        if let Some((hero, cutaway)) = self.view.hero.filter(|it| thing.fixed && !is_low(&it.0)) {
            let hiding = hiding(self.projection.squared(bounds), self.projection.squared(hero));
            match cutaway {
                Cutaway::Fade(least) => opacity += (least - 1.0) * hiding,
                Cutaway::Cut if hiding < 0.5 => {}
                Cutaway::Cut if bounds.min.z < hero.max.z.min(hero.min.z + 0.5) => {
                    aspect.pose = None
                }
                Cutaway::Cut => return,
            }
        }
        let picture = self.look.picture(aspect, self.projection.gaze());
        if let Some(picture) = picture.filter(|picture| shows(picture.extent())) {
            let tint = self.light(cell, picture.glows);
            let tint = if opacity == 1.0 { tint } else { tint.with_opacity(opacity) };
            let item =
                Item::World(Shown { target, cell: at, bounds, aspect, position, tint, haze });
            let bounds = bounds.translated(-self.base);
            if is_ramp || target == IsoTarget::Floor {
                self.order.push_ground(bounds, item);
            } else {
                self.order.push(bounds, item);
            }
        }
    }

    /// Whether the cell is under the bottom storey, and not right under a hole in it.
    #[inline]
    fn is_buried(&self, at: IVec3) -> bool {
        let is_hole = |cell: &Cell| {
            cell.floor.is_none() && cell.block == Block::Empty && cell.sight != Sight::Unseen
        };
        let bottom = self.view.bottom_storey;
        at.z < bottom
            && !(at.z + 1 == bottom && self.world.cell(at + IVec3::Z).is_some_and(is_hole))
    }

    #[inline]
    fn light(&self, cell: &Cell, glows: bool) -> Color {
        let full =
            if cell.sight == Sight::Remembered { self.view.memory_tint } else { Color::WHITE };
        let level = f32::from(cell.light) / 127.5;
        let light = match self.view.light_colors {
            _ if glows => Color::WHITE,
            Some([none, half, _]) if level < 1.0 => none.mix(half, level),
            Some([_, half, all]) => half.mix(all, level - 1.0),
            None => Color::rgb(cell.light, cell.light, cell.light),
        };
        let dim = |full: u8, light: u8| ((u32::from(full) * u32::from(light) + 127) / 255) as u8;
        Color::rgba(dim(full.r, light.r), dim(full.g, light.g), dim(full.b, light.b), full.a)
    }
}

/// From 0 to 1: whether `wall` is in front of `hero` on screen, or nearly. Both are seen from
/// (1, 1, 1). It changes smoothly as the hero walks, so that no wall pops.
fn hiding(wall: Box3, hero: Box3) -> f32 {
    /// In cells: how far past the hero's outline the fading goes.
    const MARGIN: f32 = 0.6;
    /// In cells: how far a wall must reach past the hero's back to fade fully.
    const DEPTH: f32 = 0.25;
    if wall.min.cmplt(hero.max - 1e-3).all() {
        return 0.0;
    }
    let ahead = (wall.max - hero.min).min_element() / DEPTH;
    let gap = |a: Box3, b: Box3| {
        let (near, far) = (a.min - b.max, a.max - b.min);
        (near.x - far.y).max(near.y - far.z).max(near.z - far.x)
    };
    let close = 1.0 - gap(wall, hero).max(gap(hero, wall)) / MARGIN;
    if ahead > 0.0 && close > 0.0 { ahead.min(close).min(1.0) } else { 0.0 }
}
