//! Where a world is seen from, and how far.

use osdl_linear::{Rect, Vec2, Vec3, World};
use serde::{Deserialize, Serialize};

use super::{FirstPersonLook, FirstPersonScene, lens::Lens};
use crate::{Color, Filter};

/// A point of view. A [`Walker`](super::Walker) gives one, and any other will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Eye {
    /// In cells. It may be outside the world. A wall that it is in is not drawn.
    pub position: Vec3,
    /// In radians from the east toward the south.
    pub heading: f32,
    /// In radians above the horizon.
    pub pitch: f32,
}

impl Eye {
    /// An eye that looks at the horizon.
    pub const fn new(position: Vec3, heading: f32) -> Self {
        Self { position, heading, pitch: 0.0 }
    }

    /// Sets the [`pitch`](Self::pitch).
    #[must_use]
    pub const fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

/// A window on a [`World`] from within. It is cheap: make one in each frame.
///
/// What is drawn fades with distance, into darkness indoors and into fog outdoors. A cell is
/// indoors if there is a ceiling or a wall anywhere above it. The cost follows the cells within the
/// [maximum distance](Self::max_distance), whatever the world's size.
///
/// A view whose rectangle is empty, or with a NaN or an infinity in its rectangle or its eye, shows
/// nothing.
///
/// ```
/// use osdl_graphic::{Color, Eye, FirstPersonLook, FirstPersonView, Rect, FirstPersonTarget, Surface};
/// use osdl_linear::{Block, Direction, Kind, World, ivec3, uvec3, vec2, vec3};
///
/// const STONE: Kind = Kind::new(0);
/// let mut world = World::from_fn(uvec3(8, 3, 1), |_, cell| cell.floor = Some(STONE))?;
/// world[ivec3(4, 1, 0)].block = Block::Wall(STONE);
/// let mut look = FirstPersonLook::new();
/// look.set(STONE, Surface::filled(64, 64, Color::GRAY)?);
///
/// let eye = Eye::new(vec3(0.5, 1.5, 0.5), Direction::East.angle());
/// let view = FirstPersonView::new(Rect::new(0.0, 0.0, 320.0, 180.0), eye).max_distance(10.0);
/// let scene = view.scene(&world, &look);
/// Surface::new(320, 180)?.draw(|list| scene.draw(list));
///
/// let ahead = scene.pick(vec2(160.0, 90.0)).unwrap();
/// assert_eq!(ahead.target, FirstPersonTarget::Wall(ivec3(4, 1, 0), Direction::West));
/// assert_eq!(ahead.distance, 3.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstPersonView {
    pub(super) rect: Rect,
    pub(super) eye: Eye,
    pub(super) field_of_view: f32,
    pub(super) max_distance: f32,
    pub(super) fog: Color,
    pub(super) darkness: Color,
    pub(super) shading: f32,
    pub(super) filter: Filter,
    pub(super) fog_of_war: bool,
    pub(super) light_colors: Option<[Color; 3]>,
}

impl FirstPersonView {
    /// What is less far ahead of the eye than this is cut off; in cells.
    pub const NEAR: f32 = 0.01;

    /// A view that fills `rect`, in logical pixels.
    pub fn new(rect: Rect, eye: Eye) -> Self {
        Self {
            rect,
            eye,
            field_of_view: 65_f32.to_radians(),
            max_distance: 16.0,
            fog: Color::hex(0xc4_d0_da),
            darkness: Color::BLACK,
            shading: 0.2,
            filter: Filter::Bilinear,
            fog_of_war: true,
            light_colors: None,
        }
    }

    /// The angle from the rectangle's top to its bottom, in radians: 65° at first. It is kept from
    /// 1° to 170°, and NaN shows nothing.
    #[must_use]
    pub fn field_of_view(self, angle: f32) -> Self {
        Self { field_of_view: angle.clamp(1_f32.to_radians(), 170_f32.to_radians()), ..self }
    }

    /// How far the eye sees, in cells: 16 at first, and at most 1,024. At a share `s` of it,
    /// `(1 - s²)²` of a colour is left. Unless it is above zero, the view shows nothing.
    #[must_use]
    pub fn max_distance(self, cells: f32) -> Self {
        Self { max_distance: cells.clamp(0.0, 1024.0), ..self }
    }

    /// What distance fades into outdoors: a pale blue at first. Its alpha is not read.
    #[must_use]
    pub fn fog(self, color: Color) -> Self {
        Self { fog: Color { a: 255, ..color }, ..self }
    }

    /// What distance fades into indoors: black at first. Its alpha is not read.
    #[must_use]
    pub fn darkness(self, color: Color) -> Self {
        Self { darkness: Color { a: 255, ..color }, ..self }
    }

    /// What multiplies pictures where the [light](osdl_linear::Cell::light) is none, half and full:
    /// black, grey and white at first. Blue, then amber, gives cold shadows and warm torches. Their
    /// alpha is not read.
    #[must_use]
    pub fn light_colors(self, colors: [Color; 3]) -> Self {
        Self { light_colors: Some(colors.map(|color| Color { a: 255, ..color })), ..self }
    }

    /// The share of their light that faces lose if they look north or south, which makes corners
    /// stand out: 0.2 at first. It is kept from 0 to 1, and NaN counts as 0.
    #[must_use]
    pub fn shading(self, share: f32) -> Self {
        Self { shading: if share > 0.0 { share.min(1.0) } else { 0.0 }, ..self }
    }

    /// How near pictures are enlarged: [`Filter::Nearest`] suits pixel art. Far ones are always
    /// averaged, so that they do not shimmer, and so is the sky.
    #[must_use]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Whether [`Cell::sight`](osdl_linear::Cell::sight) hides and dims cells, as it does at first.
    /// Turn it off where it is only kept for a map.
    #[must_use]
    pub fn fog_of_war(self, is_on: bool) -> Self {
        Self { fog_of_war: is_on, ..self }
    }

    /// What this view shows of `world`, to draw or to pick from.
    pub fn scene<'a>(&self, world: &'a World, look: &'a FirstPersonLook) -> FirstPersonScene<'a> {
        FirstPersonScene { view: *self, world, look, frame: 0 }
    }

    /// Where a point of the world shows, for a label or a spark: `None` unless it is in front of
    /// the eye. It may be hidden, or outside the rectangle.
    pub fn to_screen(&self, point: Vec3) -> Option<Vec2> {
        let (lens, point) = (Lens::new(self)?, point.as_dvec3());
        let shown = lens.project(point).as_vec2();
        (lens.near().depth(point) >= 0.0 && shown.is_finite()).then_some(shown)
    }
}
