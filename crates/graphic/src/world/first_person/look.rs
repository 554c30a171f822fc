//! The pictures of each kind.

use std::ptr;

use osdl_linear::Kind;
use rustc_hash::FxHashMap;

use super::{models::Solid, texture::Texture};
use crate::{Cutout, Figure, Model};

/// The picture of each [`Kind`] in a [`FirstPersonView`](super::FirstPersonView). A kind that has
/// none is not drawn, and hides nothing.
///
/// | A kind used as | Shows its picture |
/// |---|---|
/// | A floor or a ceiling | Over the cell, with its top to the north and its left to the west |
/// | A wall | On each face. One with transparent pixels, such as a fence, is seen through |
/// | A door | Across the cell, and slides up as it opens. A [`back`](Figure::back) shows from behind |
/// | A ramp | On the slope, with its top uphill. A [`side`](Figure::side) shows on its upright faces |
/// | A decoration | Over the whole face of the wall, so leave it transparent round the object |
/// | A thing | Upright and square to the view, as high as the thing, with its anchor on the thing's position |
///
/// A thing, a ramp or a decoration may have a [`Model`] instead.
///
/// Setting a picture makes its smaller copies, which take four to nine times its memory: do it
/// while loading. A side of more than 2,048 pixels is shrunk to that.
#[derive(Clone, Debug, Default)]
pub struct FirstPersonLook {
    /// By the kind's number.
    kinds: Vec<Poses>,
    pub(super) sky: Option<Pose>,
    pub(super) backdrop: Option<Solid>,
}

/// One of the two is empty.
#[derive(Clone, Debug, Default)]
struct Poses {
    flat: Vec<Pose>,
    solid: Vec<Solid>,
}

#[derive(Clone, Debug)]
pub(super) struct Pose {
    /// Only its angles, sizes and anchors are kept.
    figure: Figure,
    /// One for each of the figure's cutouts.
    textures: Vec<Option<Texture>>,
}

#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    pub cutout: &'a Cutout,
    pub texture: &'a Texture,
}

impl FirstPersonLook {
    /// A look with no picture.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `kind` its picture, or its picture from each side.
    pub fn set(&mut self, kind: Kind, figure: impl Into<Figure>) {
        self.set_poses(kind, [figure]);
    }

    /// Gives `kind` a figure for each [pose](osdl_linear::Thing::pose) of a thing, or each
    /// [frame](super::FirstPersonScene::frame) of a cell. After the last, they start again.
    pub fn set_poses(&mut self, kind: Kind, figures: impl IntoIterator<Item = impl Into<Figure>>) {
        let flat = poses(figures.into_iter().map(Into::into));
        *self.entry(kind.number().into()) = Poses { flat, solid: Vec::new() };
    }

    /// As [`set_poses`](Self::set_poses), for a kind that is not flat. A model keeps its own size.
    ///
    /// | For | Its origin | Its east | It should stay |
    /// |---|---|---|---|
    /// | A thing | The thing's position | Its heading | Within two cells of its box |
    /// | A ramp | The middle of the cell's floor | The way up | In the cell |
    /// | A decoration | The middle of the wall's bottom edge | Out of the wall | In the cell in front |
    pub fn set_models(&mut self, kind: Kind, models: impl IntoIterator<Item = Model>) {
        let mut texture = textures();
        let solid = models.into_iter().map(|model| Solid::new(&model, &mut texture)).collect();
        *self.entry(kind.number().into()) = Poses { flat: Vec::new(), solid };
    }

    /// Puts `model` round the eye, as if endlessly far: stars, a moon, mountains. Its origin follows
    /// the eye, it is behind the world and in front of the sky, and it has no light and no fog.
    pub fn set_backdrop(&mut self, model: &Model) {
        self.backdrop = Some(Solid::new(model, textures()));
    }

    /// Takes all that `other` has a picture for. That costs little, so a background job can make
    /// the look of the next area.
    pub fn merge(&mut self, other: Self) {
        for (index, poses) in other.kinds.into_iter().enumerate() {
            if !(poses.flat.is_empty() && poses.solid.is_empty()) {
                *self.entry(index) = poses;
            }
        }
        self.sky = other.sky.or(self.sky.take());
        self.backdrop = other.backdrop.or(self.backdrop.take());
    }

    /// Spreads `picture` overhead, with its top to the north and its middle at the zenith. It
    /// follows the eye, and melts into the fog toward the horizon. With none, the sky is all fog.
    pub fn set_sky(&mut self, picture: impl Into<Cutout>) {
        self.sky = poses([Figure::new(picture)].into_iter()).pop();
    }

    #[inline]
    pub(super) fn pose(&self, kind: Kind, pose: u32) -> Option<&Pose> {
        nth(&self.kinds.get(usize::from(kind.number()))?.flat, pose)
    }

    pub(super) fn solid(&self, kind: Kind, pose: u32) -> Option<&Solid> {
        nth(&self.kinds.get(usize::from(kind.number()))?.solid, pose)
    }

    fn entry(&mut self, index: usize) -> &mut Poses {
        self.kinds.resize_with(self.kinds.len().max(index + 1), Poses::default);
        &mut self.kinds[index]
    }
}

#[inline]
fn nth<T>(poses: &[T], pose: u32) -> Option<&T> {
    match poses {
        [only] => Some(only),
        poses => poses.get((pose as usize).checked_rem(poses.len())?),
    }
}

/// Cutouts of the same pixels, such as a side and its mirror image, share a texture.
fn textures() -> impl FnMut(&Cutout) -> Option<Texture> {
    let mut made = FxHashMap::default();
    move |cutout| {
        let margins = [cutout.offset, cutout.canvas].map(|it| it.to_array().map(f32::to_bits));
        let key = (cutout.surface.stamp(), cutout.corner, cutout.size, margins);
        made.entry(key).or_insert_with(|| Texture::new(cutout)).clone()
    }
}

fn poses(figures: impl Iterator<Item = Figure>) -> Vec<Pose> {
    let mut texture = textures();
    let pose = |figure: Figure| {
        let textures = figure.pictures().map(&mut texture).collect();
        Pose { textures, figure: figure.without_pixels() }
    };
    figures.map(pose).collect()
}

impl Picture<'_> {
    /// `light`, unless it glows.
    pub fn lit(&self, light: [f32; 4]) -> Option<[f32; 4]> {
        (!self.cutout.glows).then_some(light)
    }
}

impl Pose {
    /// As [`Figure::seen`] chooses.
    pub fn seen(&self, heading: f32, gaze: f32) -> Option<Picture<'_>> {
        let cutout = self.figure.seen(heading, gaze);
        let index = self.figure.pictures().position(|other| ptr::eq(other, cutout))?;
        Some(Picture { cutout, texture: self.textures[index].as_ref()? })
    }

    pub fn front(&self) -> Option<Picture<'_>> {
        self.seen(std::f32::consts::PI, 0.0)
    }
}
