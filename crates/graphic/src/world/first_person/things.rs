//! Things, as upright pictures cut along the cells.

use osdl_linear::{IVec3, Rect, Sight, Thing, ThingId, Vec2, glam::DVec3};

use super::{
    FirstPersonTarget,
    air::{Glow, roofed_storeys},
    face::{Face, Frame, Skin, Stage},
    outline::{HalfSpace, Outline},
    survey::{Sink, Survey},
};

/// How far a picture may reach past its thing's footprint and still be found, in cells.
const OVERFLOW: f32 = 2.0;
/// A picture is this much nearer than its thing, to show if that is right on a wall or in a door.
pub(super) const LEAD: f64 = 1e-5;

impl<'a> Survey<'a> {
    pub fn things(&self, sink: Sink<'_, 'a>) {
        let side = Vec2::splat(2.0 * (self.scene.view.max_distance + OVERFLOW));
        let around = Rect::from_center_size(self.scene.view.eye.position.truncate(), side);
        for (id, thing) in self.scene.world.things_in(around) {
            self.thing(id, thing, sink);
        }
    }

    fn thing(&self, id: ThingId, thing: &Thing, sink: Sink<'_, 'a>) -> Option<()> {
        let (world, lens, base) = (self.scene.world, self.lens, thing.position.as_dvec3());
        let stand = self.cell_at(base);
        let is_known = match world.cell(stand).map_or(Sight::Visible, |cell| self.sight(cell)) {
            Sight::Unseen => false,
            Sight::Remembered => thing.fixed,
            _ => true,
        };
        if let Some(solid) = self.scene.look.solid(thing.kind, thing.pose).filter(|_| is_known) {
            self.model(solid, base, thing.heading, FirstPersonTarget::Thing(id), sink);
            return Some(());
        }
        let pose = self.scene.look.pose(thing.kind, thing.pose).filter(|_| is_known)?;
        let picture = pose.seen(thing.heading, self.scene.view.eye.heading)?;

        let (height, canvas) = (f64::from(thing.size.z), picture.cutout.canvas.as_dvec2());
        let width = height * canvas.x / canvas.y;
        let across = lens.right * if picture.cutout.mirrored { -width } else { width };
        let (down, anchor) = (DVec3::NEG_Z * height, picture.cutout.anchor.as_dvec2());
        let depth = (base - lens.eye).dot(lens.ahead);
        let corner = base - lens.ahead * LEAD.copysign(depth) - across * anchor.x - down * anchor.y;
        let frame = Frame { corner, across, down };
        let mut outline = (height > 0.0 && corner.is_finite()).then(|| frame.outline())?;
        if !self.cone.may_meet(corner + (across + down) / 2.0, (width + height) / 2.0) {
            return None;
        }
        for axis in [DVec3::Z, DVec3::NEG_Z, lens.right, -lens.right] {
            outline.keep(HalfSpace { point: lens.eye - axis * self.reach, normal: axis });
        }

        let light = Glow::of(world, stand).at(base) * self.vividness(stand);
        let skin = Skin::Picture(picture.texture, picture.lit([light, 0.0, 0.0, 0.0]));
        self.stand(outline, frame, skin, depth as f32, FirstPersonTarget::Thing(id), sink);
        Some(())
    }

    /// Gives `sink` the piece of a face in each cell. `depth` orders those that share one.
    pub fn stand(
        &self,
        outline: Outline,
        frame: Frame,
        skin: Skin<'a>,
        depth: f32,
        spot: FirstPersonTarget,
        sink: Sink<'_, 'a>,
    ) {
        let (world, eye) = (self.scene.world, self.lens.eye);
        self.split(outline, 0, IVec3::ZERO, &mut |outline, at| {
            if world.cell(at).is_some() && !self.reaches(at) || self.is_filled(at) {
                return;
            }
            let haze = self.haze((0..roofed_storeys(world, at.truncate())).contains(&at.z));
            let mut add = |outline: Outline, stage| {
                let (rank, spot) = (self.rank(at, stage, depth), Some(spot));
                sink(Face { outline, frame, skin, haze, reach: self.reach, rank, spot });
            };
            let Some(half) = self.divider(at) else { return add(outline, Stage::NearThing) };
            let near = if half.depth(eye) > 0.0 { half } else { half.opposite() };
            add(outline.within(near), Stage::NearThing);
            add(outline.within(near.opposite()), Stage::FarThing);
        });
    }

    /// Gives `piece` the part of `outline` in each cell. It is already within `at` along the axes
    /// before `axis`.
    fn split(
        &self,
        mut outline: Outline,
        axis: usize,
        mut at: IVec3,
        piece: &mut dyn FnMut(Outline, IVec3),
    ) {
        if outline.is_empty() {
            return;
        }
        let Some(&normal) = DVec3::AXES.get(axis) else { return piece(outline, at) };
        let places = outline.corners().iter().map(|corner| corner[axis]);
        let (min, max) = places.fold((f64::MAX, f64::MIN), |(a, b), it| (a.min(it), b.max(it)));
        at[axis] = self.cell_at(DVec3::splat(min))[axis];
        while at[axis] < self.size[axis] && f64::from(at[axis] + 1) < max {
            let beyond = HalfSpace { point: normal * f64::from(at[axis] + 1), normal };
            self.split(outline.within(beyond.opposite()), axis + 1, at, piece);
            outline.keep(beyond);
            at[axis] += 1;
        }
        self.split(outline, axis + 1, at, piece);
    }
}
