//! Things that are not flat.

mod tree;

use osdl_linear::{Box3, Mat4, Vec3};

pub(super) use self::tree::Tree;
use crate::Surface;

/// A few pictures placed in space: a crate, a flight of stairs, a mill's wheel, a rug. Unlike a
/// [`Figure`](crate::Figure), it does not turn toward the viewer.
///
/// Lengths are in cells, from the middle of the base of a thing that looks east. Faces may cross
/// one another and have transparent pixels. Of two in one plane, the later is on top.
///
/// [`FirstPersonLook::set_models`](crate::FirstPersonLook::set_models) shows it in perspective, and
/// [`IsoLook::model`](crate::IsoLook::model) makes its isometric pictures.
///
/// ```
/// use osdl_graphic::{Color, Model, Surface};
/// use osdl_linear::{Box3, Vec3, vec3};
///
/// let (oak, cloth) = (Surface::filled(8, 8, Color::GOLD)?, Surface::filled(8, 8, Color::RED)?);
/// let table = Model::new()
///     .cuboid(Box3 { min: vec3(-0.3, -0.3, 0.0), max: vec3(0.3, 0.3, 0.4) }, &oak, &oak)
///     .face(&cloth, vec3(-0.2, -0.2, 0.4), Vec3::X * 0.4, Vec3::Y * 0.4);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Model {
    pub(super) faces: Vec<ModelFace>,
}

#[derive(Clone, Debug)]
pub(super) struct ModelFace {
    pub picture: Surface,
    pub corner: Vec3,
    pub across: Vec3,
    pub down: Vec3,
    pub glows: bool,
    pub two_sided: bool,
}

impl ModelFace {
    fn new(picture: &Surface, corner: Vec3, across: Vec3, down: Vec3) -> Self {
        Self { picture: picture.clone(), corner, across, down, glows: false, two_sided: false }
    }
}

impl Model {
    /// Further faces are left out, with a warning.
    pub const MAX_FACES: usize = 256;

    /// A model with no face.
    pub fn new() -> Self {
        Self::default()
    }

    /// Spreads `picture` over a rectangle, from its top left `corner`. It shows only from the side
    /// where it reads the right way round. `down` is made square to `across`. A face that has no
    /// area, or is not finite, is left out.
    pub fn face(self, picture: &Surface, corner: Vec3, across: Vec3, down: Vec3) -> Self {
        self.add(ModelFace::new(picture, corner, across, down))
    }

    /// A [`face`](Self::face) that also shows from behind, mirrored.
    pub fn panel(self, picture: &Surface, corner: Vec3, across: Vec3, down: Vec3) -> Self {
        self.add(ModelFace { two_sided: true, ..ModelFace::new(picture, corner, across, down) })
    }

    /// A box with no bottom. Each picture is stretched over its whole face.
    pub fn cuboid(self, Box3 { min, max }: Box3, top: &Surface, side: &Surface) -> Self {
        let (size, north_west) = (max - min, min.with_z(max.z));
        let (east, south, down) = (Vec3::X * size.x, Vec3::Y * size.y, Vec3::NEG_Z * size.z);
        self.face(top, north_west, east, south)
            .face(side, north_west, south, down)
            .face(side, north_west + south, east, down)
            .face(side, max, -south, down)
            .face(side, north_west + east, -east, down)
    }

    /// Adds the faces of `other`.
    pub fn with(self, other: Self) -> Self {
        other.faces.into_iter().fold(self, Self::add)
    }

    /// Moves, turns or scales the faces that it has so far.
    pub fn transformed(self, by: Mat4) -> Self {
        let moved = |face: ModelFace| ModelFace {
            corner: by.transform_point3(face.corner),
            across: by.transform_vector3(face.across),
            down: by.transform_vector3(face.down),
            ..face
        };
        self.faces.into_iter().map(moved).fold(Self::new(), Self::add)
    }

    /// Makes the faces that it has so far [glow](crate::Cutout::glowing).
    pub fn glowing(mut self) -> Self {
        self.faces.iter_mut().for_each(|face| face.glows = true);
        self
    }

    fn add(mut self, face: ModelFace) -> Self {
        let down = face.down.reject_from(face.across);
        if self.faces.len() == Self::MAX_FACES {
            log::warn!("a model has more than {} faces: the others are left out", Self::MAX_FACES);
        } else if face.corner.is_finite() && face.across.cross(down).try_normalize().is_some() {
            self.faces.push(ModelFace { down, ..face });
        }
        self
    }
}
