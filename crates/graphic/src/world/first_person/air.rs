//! The light in a cell, and whether it is under a roof.

use osdl_linear::{
    Block, IVec2, IVec3, World,
    glam::{DVec2, DVec3},
    ivec3,
};

use super::face::Frame;

/// How many storeys of `column` are indoors, from the lowest.
pub(super) fn roofed_storeys(world: &World, column: IVec2) -> i32 {
    let roof = |z: i32| {
        let cell = world.cell(column.extend(z))?;
        cell.ceiling.map(|_| z + 1).or(matches!(cell.block, Block::Wall(_)).then_some(z))
    };
    (0..world.size().z as i32).rev().find_map(roof).unwrap_or(0)
}

/// The light across a cell. At each corner it is the mean of the cells that meet there, apart from
/// walls and what they shut off, so that it changes smoothly and does not leak.
pub(super) struct Glow {
    origin: DVec2,
    /// From 0 to 1: north-west, north-east, south-west, south-east.
    corners: [f32; 4],
}

impl Glow {
    /// Outside the world, the light is full.
    pub fn of(world: &World, at: IVec3) -> Self {
        let origin = at.truncate().as_dvec2();
        let Some(own) = world.cell(at) else { return Self { origin, corners: [1.0; 4] } };
        let open = |x: i32, y: i32| {
            let cell = world.cell(at + ivec3(x, y, 0))?;
            (!matches!(cell.block, Block::Wall(_))).then_some(cell.light)
        };
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| {
            let (across, down) = (open(x, 0), open(0, y));
            let others = [across, down, across.or(down).and_then(|_| open(x, y))];
            let add = |(sum, most), light| (sum + u16::from(light), most + 255);
            let (sum, most): (u16, u16) =
                others.into_iter().flatten().fold((own.light.into(), 255), add);
            f32::from(sum) / f32::from(most)
        });
        Self { origin, corners }
    }

    pub fn at(&self, point: DVec3) -> f32 {
        let (place, [a, b, c, d]) = ((point.truncate() - self.origin).as_vec2(), self.corners);
        let (north, south) = (a + (b - a) * place.x, c + (d - c) * place.x);
        north + (south - north) * place.y
    }

    /// The factors of 1, u, v and u v over `frame`, whose sides follow the cell's.
    pub fn over(&self, Frame { corner, across, down }: Frame) -> [f32; 4] {
        let [a, b, c, d] =
            [DVec3::ZERO, across, down, across + down].map(|it| self.at(corner + it));
        [a, b - a, c - a, a - b - c + d]
    }
}
