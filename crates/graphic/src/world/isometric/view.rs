use osdl_linear::{Box3, Vec2, Vec3, World};

use super::{IsoLook, IsoScene, Isometric};
use crate::Color;

/// Where an isometric camera is, and what it leaves out. It costs nothing to make in each frame.
///
/// It draws a [`World`] with the pictures of an [`IsoLook`], far to near, by the rules of
/// [`PaintOrder`](crate::PaintOrder). The cost follows what is on screen, not the world's size.
///
/// ```
/// use osdl_graphic::{Color, DrawList, IsoLook, IsoView, Surface};
/// use osdl_linear::{Block, Kind, Vec3, World, ivec3, uvec3, vec2, vec3};
///
/// const LAWN: Kind = Kind::new(0);
/// const BRICK: Kind = Kind::new(1);
/// let mut world = World::from_fn(uvec3(8, 8, 1), |_, cell| cell.floor = Some(LAWN))?;
/// world[ivec3(4, 4, 0)].block = Block::Wall(BRICK);
///
/// let (green, red) = (Surface::filled(8, 8, Color::GREEN)?, Surface::filled(8, 8, Color::RED)?);
/// let mut look = IsoLook::new(vec2(64.0, 32.0), 32.0);
/// look.set(LAWN, look.floor(&green)?);
/// look.set(BRICK, look.block(Vec3::ONE, &red, &red)?);
///
/// let view = IsoView::new().looking_at(vec3(4.5, 4.5, 0.0), vec2(320.0, 240.0)).zoom(1.5);
/// let mut list = DrawList::new();
/// view.scene(&world, &look).highlight(ivec3(2, 4, 0), Color::GOLD).draw(&mut list);
///
/// let pointed = view.scene(&world, &look).pick(vec2(320.0, 195.0)).unwrap();
/// assert_eq!((pointed.cell, pointed.normal), (ivec3(4, 4, 0), ivec3(0, 0, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct IsoView {
    pub(super) focus: Vec3,
    screen: Vec2,
    pub(super) zoom: f32,
    turns: i32,
    pub(super) distance: f32,
    pub(super) haze: Color,
    pub(super) memory_tint: Color,
    pub(super) light_colors: Option<[Color; 3]>,
    pub(super) frame: u32,
    pub(super) top_storey: i32,
    pub(super) bottom_storey: i32,
    pub(super) hero: Option<(Box3, Cutaway)>,
}

/// What becomes of the walls and floors in front of the hero, and of the taller fixed things.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cutaway {
    /// They fade smoothly, down to this opacity.
    Fade(f32),
    /// They are left out, but for their [stump](IsoLook::set_stump).
    Cut,
}

impl IsoView {
    /// A view from the south-east, with the world's origin at the screen's.
    pub fn new() -> Self {
        Self {
            focus: Vec3::ZERO,
            screen: Vec2::ZERO,
            zoom: 1.0,
            turns: 0,
            distance: f32::INFINITY,
            haze: Color::BLACK,
            memory_tint: Color::hex(0x6a_70_8c),
            light_colors: None,
            frame: 0,
            top_storey: i32::MAX,
            bottom_storey: i32::MIN,
            hero: None,
        }
    }

    /// Shows the world's point `focus`, in cells, at `screen`, in logical pixels. Zoom, turns and
    /// the maximum distance are all about that point.
    pub fn looking_at(self, focus: Vec3, screen: Vec2) -> Self {
        Self { focus, screen, ..self }
    }

    /// Makes each pixel of a picture `zoom` logical pixels wide. Zero or less draws nothing.
    pub fn zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// Turns the world clockwise on screen by `quarters` of a turn.
    pub fn viewpoint(self, quarters: i32) -> Self {
        Self { turns: quarters, ..self }
    }

    /// Leaves out what is farther than `cells` from the focus, along the ground. Over the last
    /// quarter of that distance, things fade to `haze`: give it the background's colour.
    pub fn max_distance(self, cells: f32, haze: Color) -> Self {
        Self { distance: cells, haze, ..self }
    }

    /// Sets the tint of [remembered](osdl_linear::Sight::Remembered) cells; a dim blue unless set.
    pub fn remembered(self, tint: Color) -> Self {
        Self { memory_tint: tint, ..self }
    }

    /// What multiplies pictures where the [light](osdl_linear::Cell::light) is none, half and full:
    /// black, grey and white unless set. Their alpha is not read.
    pub fn light_colors(self, colors: [Color; 3]) -> Self {
        Self { light_colors: Some(colors), ..self }
    }

    /// Leaves out the storeys above `storey`, and the things in them: it takes the roof off.
    pub fn top_storey(self, storey: i32) -> Self {
        Self { top_storey: storey, ..self }
    }

    /// Leaves out the storeys below `storey`, and the things in them, but for the cell under each
    /// known hole in its floor: stairs that go down still show.
    pub fn bottom_storey(self, storey: i32) -> Self {
        Self { bottom_storey: storey, ..self }
    }

    /// Keeps the box `hero` in sight. Picking goes through what is faded by half or more.
    pub fn reveal(self, hero: Box3, cutaway: Cutaway) -> Self {
        Self { hero: Some((hero, cutaway)), ..self }
    }

    /// Maps between the world and the screen as this view does with `look`.
    pub fn projection(&self, look: &IsoLook) -> Isometric {
        let Isometric { half_tile, unit_height, .. } = look.projection;
        let view = Isometric::new(2.0 * half_tile * self.zoom, unit_height * self.zoom);
        let view = view.with_viewpoint(self.turns);
        view.with_origin(self.screen - view.to_screen(self.focus))
    }

    /// Starts a frame of `world`. Add to it, and end with [`draw`](IsoScene::draw) or
    /// [`pick`](IsoScene::pick).
    pub fn scene<'a>(&self, world: &'a World, look: &'a IsoLook) -> IsoScene<'a> {
        IsoScene::new(*self, world, look)
    }

    /// The projection for points counted from the returned cell, which is near the focus. Far
    /// from the world's origin, floats are otherwise too coarse for tiles to meet.
    pub(super) fn local_projection(&self, look: &IsoLook) -> (Vec3, Isometric) {
        let base = self.focus.floor().with_z(0.0);
        (base, Self { focus: self.focus - base, ..*self }.projection(look))
    }
}

impl Default for IsoView {
    fn default() -> Self {
        Self::new()
    }
}
