//! Drawing and picking, from the same faces.

use osdl_linear::{Direction, IVec3, Rect, ThingId, Vec2, Vec3, World};

use super::{FirstPersonLook, FirstPersonView, face::Skin, lens::Lens, survey::Survey};
use crate::{Color, DrawList, Filter, draw::Coat};

/// What a [`FirstPersonView`] shows of a world.
///
/// A face takes the [light](osdl_linear::Cell::light) of the cell in front of it, blended with
/// that of the open cells beside it, and a thing takes the light where it stands. What a
/// [remembered](osdl_linear::Sight::Remembered) cell holds is half as bright, and a cell that was
/// never seen is empty.
#[derive(Clone, Copy, Debug)]
pub struct FirstPersonScene<'a> {
    pub(super) view: FirstPersonView,
    pub(super) world: &'a World,
    pub(super) look: &'a FirstPersonLook,
    pub(super) frame: u32,
}

/// What shows at a point of a [`FirstPersonScene`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FirstPersonPick {
    /// What it is.
    pub target: FirstPersonTarget,
    /// Where it is in the world.
    pub point: Vec3,
    /// From the eye, in cells.
    pub distance: f32,
}

/// A part of a world that can be pointed at, with its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstPersonTarget {
    /// A cell's floor.
    Floor(IVec3),
    /// A cell's ceiling.
    Ceiling(IVec3),
    /// The face of a wall that looks toward this direction.
    Wall(IVec3, Direction),
    /// The top of a wall that has no floor on it.
    WallTop(IVec3),
    /// The underside of a wall that has no ceiling under it.
    WallBottom(IVec3),
    /// What hangs on that face of a wall, as in [`World::decoration`].
    Decoration(IVec3, Direction),
    /// The [thin wall](World::thin_wall) on this side of the cell from which it is seen.
    ThinWall(IVec3, Direction),
    /// As much of a door as has not slid away.
    Door(IVec3),
    /// Any face of a ramp.
    Ramp(IVec3),
    /// An object or a creature.
    Thing(ThingId),
}

impl FirstPersonScene<'_> {
    /// Chooses the [pose](FirstPersonLook::set_poses) of all but things: count up to make torches
    /// flicker and water flow.
    #[must_use]
    pub fn frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// Fills the view's rectangle with opaque pixels, at the device's resolution, under the list's
    /// transform, clip and blend. Later draws go on top.
    ///
    /// The processor draws them, even for a `Gpu`, which then uploads the picture.
    pub fn draw(&self, list: &mut DrawList) {
        let Some(lens) = Lens::new(&self.view) else { return };
        let Some(window) = self.view.rect.intersection(list.visible_rect()) else { return };
        let survey = Survey::new(self, &lens, window);
        let tones = self.view.light_colors.map(|colors| colors.map(Color::to_pixel));
        list.panels(|panels| {
            survey.run(&mut |mut face| {
                survey.cone.clip(&mut face.outline);
                if face.outline.is_empty() {
                    return;
                }
                // Only the sky has a picture and cannot be picked.
                let filter = if face.spot.is_some() { self.view.filter } else { Filter::Bilinear };
                let (picture, light) = match face.skin {
                    Skin::Picture(texture, light) => (Some(texture.levels(filter)), light),
                    Skin::Veil | Skin::Blank => (None, None),
                };
                let (tones, light) = (light.and(tones), light.unwrap_or([1.0, 0.0, 0.0, 0.0]));
                let (haze, clarity) = (face.haze.to_pixel(), face.clarity(lens.eye));
                let corners = face.outline.corners().iter().map(|&corner| lens.project(corner));
                let coat = Coat { picture, light, tones, haze, clarity };
                panels.add(corners, face.frame.seen_through(&lens), coat, face.rank);
            });
        });
    }

    /// What shows at `point`, in the coordinates of the view's rectangle. It looks through pixels
    /// that are more than half transparent, but not between the bars of a door. `None` outside the
    /// rectangle, in the sky, and beyond the maximum distance.
    pub fn pick(&self, point: Vec2) -> Option<FirstPersonPick> {
        let lens = Lens::new(&self.view).filter(|_| self.view.rect.contains(point))?;
        let (ray, near) = (lens.ray(point.as_dvec2()), lens.near());
        let mut nearest = (u64::MAX, None);
        Survey::new(self, &lens, Rect { min: point, max: point }).run(&mut |face| {
            let met = face.stops(lens.eye, ray).filter(|&met| near.depth(met) >= 0.0);
            if let Some(met) = met.filter(|_| face.rank <= nearest.0) {
                nearest = (face.rank, face.spot.map(|spot| (spot, met)));
            }
        });
        let (spot, met) = nearest.1?;
        let distance = met.distance(lens.eye) as f32;
        let pick = FirstPersonPick { target: spot, point: met.as_vec3(), distance };
        (distance < self.view.max_distance).then_some(pick)
    }
}
