//! The pictures, all drawn here: textures that the look bakes into blocks, and two creatures.

use osdl::graphic::{Color, Cutout, DrawList, Figure, Gradient, IsoLook, Mat3, Result, Surface};
use osdl::linear::{Kind, Rect, Vec2, Vec3, vec2, vec3};

pub const GRASS: Kind = Kind::new(0);
pub const PAVING: Kind = Kind::new(1);
pub const WATER: Kind = Kind::new(2);
pub const PLANKS: Kind = Kind::new(3);
pub const STONE: Kind = Kind::new(4);
pub const CRATE: Kind = Kind::new(5);
pub const STAIR: Kind = Kind::new(6);
pub const DOOR: Kind = Kind::new(7);
pub const BANNER: Kind = Kind::new(8);
pub const BARN: Kind = Kind::new(9);
pub const HEDGE: Kind = Kind::new(10);
pub const HERO: Kind = Kind::new(11);
pub const SLIME: Kind = Kind::new(12);

pub const BARN_SIZE: Vec3 = vec3(2.0, 3.0, 2.0);
pub const HEDGE_SIZE: Vec3 = vec3(0.4, 5.0, 0.8);
const INK: Color = Color::hex(0x2b2440);

pub fn look() -> Result<IsoLook> {
    let mut look = IsoLook::new(vec2(128.0, 64.0), 54.0);
    let (grass, leaves) =
        (courses(0x7cc264, 0x74b95e, [1, 1])?, courses(0x4f9e5c, 0x3d8450, [4, 4])?);
    let (paving, water) =
        (courses(0xe2d2b0, 0xcbb894, [2, 2])?, courses(0x5bb8ec, 0x6cc4f2, [1, 3])?);
    let (bricks, slab) =
        (courses(0xbdb9d3, 0x8f8bab, [2, 4])?, courses(0xd3d0e4, 0xb4b0cb, [1, 1])?);
    let (planks, boards) =
        (courses(0xe0a45e, 0xa96f3b, [1, 4])?, courses(0xf0e2c4, 0xb98a5a, [2, 1])?);
    let tiles = courses(0xe0685c, 0xb44a49, [3, 4])?;
    for (kind, texture) in [(GRASS, &grass), (PAVING, &paving), (WATER, &water), (PLANKS, &planks)]
    {
        look.set(kind, look.floor(texture)?);
    }
    for (kind, size, top, side) in [
        (STONE, Vec3::ONE, &slab, &bricks),
        (CRATE, Vec3::ONE, &planks, &planks),
        (BARN, BARN_SIZE, &tiles, &boards),
        (HEDGE, HEDGE_SIZE, &leaves, &leaves),
    ] {
        look.set(kind, look.block(size, top, side)?);
        look.set_stump(kind, look.block(size.with_z(0.15), top, side)?);
    }
    look.set(STAIR, look.ramp(&planks, &bricks)?);
    // The door sinks into the ground.
    let door =
        (0..8).map(|pose| look.block(vec3(0.2, 1.0, 1.0 - pose as f32 / 7.0), &planks, &planks));
    look.set_poses(DOOR, door.collect::<Result<Vec<_>>>()?);
    let banner = drawn(banner)?;
    look.set(BANNER, Figure::diagonal(banner.clone(), banner));
    look.set(HERO, creature(0xff6b6b, 1.1)?);
    look.set_poses(SLIME, [creature(0xa78bfa, 0.8)?, creature(0xa78bfa, 0.9)?]);
    Ok(look)
}

/// Rows of blocks, each row set half a block along, in two close shades.
fn courses(color: u32, joint: u32, [columns, rows]: [u8; 2]) -> Result<Surface> {
    let (color, joint) = (Color::hex(color), Color::hex(joint));
    let size = 80.0 / vec2(columns.into(), rows.into());
    let mut texture = Surface::filled(80, 80, joint)?;
    texture.draw(|list| {
        for (column, row) in
            (0..rows).flat_map(|row| (0..=columns).map(move |column| (column, row)))
        {
            let shift = if columns > 1 { f32::from(row % 2) / 2.0 } else { 0.0 };
            let block =
                Rect::from_min_size(vec2(f32::from(column) - shift, row.into()) * size, size);
            let wear = f32::from((column % columns * 3 + row * 2) % 5) * 0.06;
            list.rounded_rect(block.grown(-1.2), 3.0, color.mix(joint, wear));
        }
    });
    Ok(texture)
}

/// A picture whose origin is its anchor.
fn drawn(draw: impl FnOnce(&mut DrawList)) -> Result<Cutout> {
    let (mut surface, foot) = (Surface::new(96, 128)?, vec2(48.0, 104.0));
    surface.draw(|list| list.transformed(foot, 1.0, draw));
    Ok(Cutout::from(surface).anchor(foot / vec2(96.0, 128.0)))
}

/// On a wall that faces down and to the right.
fn banner(list: &mut DrawList) {
    list.transformed_by(
        Mat3::from_cols_array(&[1.0, -0.5, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]),
        |list| {
            let cloth = [(-14.0, -48.0), (14.0, -48.0), (14.0, -6.0), (0.0, -14.0), (-14.0, -6.0)];
            list.polygon(&cloth.map(Vec2::from), Color::hex(0xd8434f));
            list.circle(vec2(0.0, -32.0), 7.0, Color::GOLD);
            list.line(vec2(-17.0, -48.0), vec2(17.0, -48.0), INK).stroke(4.0);
        },
    );
}

fn creature(color: u32, height: f32) -> Result<Figure> {
    let (color, top) = (Color::hex(color), -56.0 * height);
    let picture = |front: bool| {
        drawn(|list| {
            list.ellipse(Vec2::ZERO, vec2(28.0, 13.0), INK.with_opacity(0.3));
            let body = Rect { min: vec2(-25.0, top), max: vec2(25.0, 6.0) };
            let shades = [color.mix(Color::WHITE, 0.45), color.mix(INK, 0.25)];
            list.rounded_rect(body, 23.0, Gradient::radial(vec2(-8.0, top + 12.0), 60.0, shades));
            list.rounded_rect(body, 23.0, INK).stroke(3.0);
            for eye in [vec2(1.0, 27.0), vec2(15.0, 23.0)].into_iter().filter(|_| front) {
                list.ellipse(eye + Vec2::Y * top, vec2(6.0, 7.5), Color::WHITE);
                list.circle(eye + vec2(1.5, top + 1.5), 3.6, INK);
            }
        })
    };
    Ok(Figure::diagonal(picture(true)?, picture(false)?))
}
