use std::{fmt, sync::Mutex};

use osdl_linear::{Kind, Rect, Vec2};

use super::{Isometric, scene::Memory};
use crate::{Cutout, Figure, Filter};

/// The pictures of a [`World`](osdl_linear::World) in an [`IsoView`](crate::IsoView): a [`Figure`]
/// for each kind of floor, block, decoration and thing. A kind that has none is not drawn.
///
/// | What | Its anchor lies on | Its heading |
/// |---|---|---|
/// | A floor, a wall | The middle of the cell's floor | East |
/// | A ramp | The same | The way up |
/// | A door | The same | Where it faces. Its poses go from shut to wide open |
/// | A decoration | The middle of its wall's bottom edge | Out of the wall |
/// | A thin wall | The middle of its bottom edge | Toward the viewer |
/// | A thing | The middle of its base | Its own, and so is its pose |
///
/// Ceilings are never seen from above. Draw the pictures yourself, or have them made from flat
/// textures by [`floor`](Self::floor), [`block`](Self::block) and [`ramp`](Self::ramp).
pub struct IsoLook {
    pub(super) projection: Isometric,
    pub(super) filter: Filter,
    /// By the number of each kind.
    kinds: Vec<Pictures>,
    /// The box round every picture, from its anchor.
    pub(super) reach: Rect,
    /// What the last scene worked in.
    pub(super) memory: Mutex<Memory>,
}

#[derive(Clone, Default)]
struct Pictures {
    poses: Vec<Figure>,
    stump: Option<Figure>,
}

impl IsoLook {
    /// A look with no picture yet. In its pictures, a cell's floor is a diamond of `tile_size`
    /// pixels, of any ratio, and a storey is `storey_height` pixels high.
    pub fn new(tile_size: Vec2, storey_height: f32) -> Self {
        Self {
            projection: Isometric::new(tile_size, storey_height),
            filter: Filter::Bilinear,
            kinds: Vec::new(),
            reach: Rect::from_center_size(Vec2::ZERO, tile_size),
            memory: Mutex::default(),
        }
    }

    /// Chooses how pictures are sampled when zoomed; bilinear unless set. Tiles that meet at their
    /// own size have no seam at any other, either way.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Gives `kind` its one figure.
    pub fn set(&mut self, kind: Kind, figure: impl Into<Figure>) {
        self.set_poses(kind, [figure]);
    }

    /// Gives `kind` a figure for each pose. A pose past the last starts again from the first.
    pub fn set_poses(&mut self, kind: Kind, figures: impl IntoIterator<Item = impl Into<Figure>>) {
        let poses = figures.into_iter().map(|figure| self.measured(figure.into())).collect();
        self.entry(kind).poses = poses;
    }

    /// Gives `kind` the figure that is left of it on the hero's storey, when it is
    /// [cut away](crate::Cutaway::Cut): the foot of a wall.
    pub fn set_stump(&mut self, kind: Kind, figure: impl Into<Figure>) {
        let stump = self.measured(figure.into());
        self.entry(kind).stump = Some(stump);
    }

    /// Takes all that `other` has a figure for. That costs little, so a background job can make the
    /// look of the next area. Its tiles should be of the same size.
    pub fn merge(&mut self, other: Self) {
        self.reach = self.reach.union(other.reach);
        for (number, Pictures { poses, stump }) in (0..=Kind::MAX).zip(other.kinds) {
            let entry = self.entry(Kind::new(number));
            entry.stump = stump.or(entry.stump.take());
            if !poses.is_empty() {
                entry.poses = poses;
            }
        }
    }

    /// As [`set`](Self::set) with one picture, in the memory of the figure that `kind` has.
    #[cfg(feature = "tiled")]
    pub(crate) fn repaint(&mut self, kind: Kind, picture: &Cutout) {
        self.reach = self.reach.union(picture.extent());
        self.entry(kind).poses.iter_mut().for_each(|figure| figure.repaint(picture));
    }

    #[inline]
    pub(super) fn poses(&self, kind: Kind) -> &[Figure] {
        self.kinds.get(usize::from(kind.number())).map_or(&[], |pictures| &pictures.poses)
    }

    #[inline]
    pub(super) fn picture(&self, aspect: Aspect, gaze: f32) -> Option<&Cutout> {
        let Pictures { poses, stump } = self.kinds.get(usize::from(aspect.kind.number()))?;
        let figure = match aspect.pose {
            Some(pose) => poses
                .get(pose as usize)
                .or_else(|| poses.get((pose as usize).checked_rem(poses.len())?)),
            None => stump.as_ref(),
        };
        Some(figure?.seen(aspect.heading, gaze))
    }

    fn measured(&mut self, figure: Figure) -> Figure {
        self.reach =
            figure.pictures().map(Cutout::extent).fold(self.reach, |all, it| all.union(it));
        figure
    }

    fn entry(&mut self, kind: Kind) -> &mut Pictures {
        let index = usize::from(kind.number());
        self.kinds.resize_with(self.kinds.len().max(index + 1), Pictures::default);
        &mut self.kinds[index]
    }
}

/// All that chooses a picture.
#[derive(Clone, Copy)]
pub(super) struct Aspect {
    pub kind: Kind,
    /// With none, the stump.
    pub pose: Option<u32>,
    pub heading: f32,
}

impl Clone for IsoLook {
    fn clone(&self) -> Self {
        Self { kinds: self.kinds.clone(), memory: Mutex::default(), ..*self }
    }
}

impl fmt::Debug for IsoLook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IsoLook").field("projection", &self.projection).finish_non_exhaustive()
    }
}
