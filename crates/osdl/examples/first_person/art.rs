//! The picture of each kind.

use osdl::Result;
use osdl::graphic::{Color, Cutout, Figure, FirstPersonLook, Surface};
use osdl::linear::{ivec2, vec2};

use crate::dungeon::*;
use crate::masonry::{self, Masonry};

pub const FOG: Color = Color::hex(0xcf_dc_e6);

pub fn look() -> Result<FirstPersonLook> {
    let mut look = FirstPersonLook::new();
    let laid = |blocks, stagger, grain, colors: [u32; 2]| {
        let (colors, joints) = (colors.map(Color::hex), Color::hex(0x38_2e_28));
        Masonry { blocks, stagger, grain, colors, joints }.surface()
    };
    let stone = laid(ivec2(3, 6), 0.5, ivec2(6, 6), [0x7c_6c_60, 0xd2_b8_92])?;
    let steps = laid(ivec2(2, 8), 0.4, ivec2(5, 5), [0x80_7a_72, 0xc8_be_a8])?;
    look.set(STEPS, Figure::new(steps).side(stone.clone()));
    look.set(STONE, stone);
    look.set(FLAGS, laid(ivec2(3, 4), 0.35, ivec2(4, 4), [0x6c_66_62, 0xb4_a4_8c])?);
    look.set(BEAMS, laid(ivec2(1, 4), 0.5, ivec2(2, 24), [0x4c_30_1c, 0x98_68_3c])?);
    look.set(GRASS, masonry::grass()?);
    look.set_poses(
        LAVA,
        (0..24).map(|frame| masonry::lava(frame, 24)).collect::<Result<Vec<_>>>()?,
    );
    look.set_sky(masonry::sky()?);

    let fittings = Surface::from_svg(include_str!("art/fittings.svg"), 4.0)?;
    let fitting =
        |column: u32, row: u32| Cutout::region(&fittings, 400 * column, 400 * row, 400, 400);
    look.set_poses(TORCH, [0, 1, 2, 1, 0, 2].map(|column| fitting(column, 0)));
    for (column, kind) in (0..).zip([DOOR, GATE, BANNER]) {
        look.set(kind, fitting(column, 1));
    }

    let things = Surface::from_svg(include_str!("art/things.svg"), 4.0)?;
    let thing = |column: u32, row: u32| {
        Cutout::region(&things, 400 * column, 480 * row, 400, 480).anchor(vec2(0.5, 0.98))
    };
    let guard = |row| Figure::new(thing(0, row)).side(thing(1, row)).back(thing(2, row));
    look.set_poses(GUARD, [0, 1, 0, 2].map(guard));
    for (column, kind) in (0..).zip([BARREL, GEM, TREE]) {
        look.set(kind, thing(column, 3));
    }
    Ok(look)
}
