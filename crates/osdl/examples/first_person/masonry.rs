//! Stone, wood, grass and cloud, from noise. All but the clouds repeat with no seam.

use osdl::Result;
use osdl::graphic::{Color, Surface};
use osdl::linear::{IVec2, Vec2, ivec2, vec2};

const SIDE: u32 = 384;

/// Rows of blocks in relief, lit from the top left.
pub struct Masonry {
    /// How many fit across and down.
    pub blocks: IVec2,
    /// How far every other row is shifted, in blocks.
    pub stagger: f32,
    /// How many spots of the coarsest mottling fit across and down.
    pub grain: IVec2,
    pub colors: [Color; 2],
    pub joints: Color,
}

impl Masonry {
    pub fn surface(&self) -> Result<Surface> {
        let heights: Vec<_> =
            (0..SIDE * SIDE).map(|at| self.relief(at % SIDE, at / SIDE)).collect();
        let height = |x: u32, y: u32| heights[(y % SIDE * SIDE + x % SIDE) as usize];
        Ok(Surface::from_fn(SIDE, SIDE, |x, y| {
            let (rise, tone, face) = height(x, y);
            let slope = height(x + 1, y + 1).0 - rise;
            let color = self.joints.mix(self.colors[0].mix(self.colors[1], tone), face);
            color.mix(Color::hex(0xff_f2_d8), slope * 1.1).mix(Color::BLACK, -slope * 2.2)
        })?)
    }

    /// The height, the tone of the stone, and how far out of the joint the pixel is.
    fn relief(&self, x: u32, y: u32) -> (f32, f32, f32) {
        let (at, blocks) = (place(x, y), self.blocks.as_vec2());
        let row = (at.y * blocks.y).floor();
        let laid = at * blocks + vec2(row % 2.0 * self.stagger, 0.0);
        let own = hash(laid.as_ivec2().rem_euclid(self.blocks) + 77);
        let from_edge = (0.5 - (laid.fract() - 0.5).abs()) / blocks;
        let rounded = 0.03 - (0.03 - from_edge).max(Vec2::ZERO).length();
        let worn = rounded + 0.012 * (mottle(at, ivec2(12, 12)) - 0.5);
        let (face, bevel) =
            (((worn - 0.003) / 0.005).clamp(0.0, 1.0), (worn / 0.022).clamp(0.0, 1.0));
        let mottling = mottle(at + own, self.grain);
        (bevel * (2.0 - bevel) * 0.7 + mottling * 1.3, 0.55 * own + 1.1 * mottling - 0.33, face)
    }
}

pub fn grass() -> Result<Surface> {
    Ok(Surface::from_fn(SIDE, SIDE, |x, y| {
        let (patches, blades) =
            (mottle(place(x, y), ivec2(4, 4)), mottle(place(x, y), ivec2(48, 48)));
        Color::hex(0x36_5c_28).mix(Color::hex(0x96_b0_52), 0.5 * patches + 1.2 * blades - 0.38)
    })?)
}

/// The frame `frame` of `count` of a loop.
pub fn lava(frame: u8, count: u8) -> Result<Surface> {
    let drift =
        Vec2::from_angle(std::f32::consts::TAU * f32::from(frame) / f32::from(count)) * 0.03;
    Ok(Surface::from_fn(SIDE / 3, SIDE / 3, |x, y| {
        let at = place(3 * x, 3 * y);
        let heat =
            1.0 - 4.5 * (mottle(at + drift, ivec2(3, 3)) - mottle(at - drift, ivec2(4, 4))).abs();
        let glow = Color::hex(0x50_0c_08).mix(Color::hex(0xf8_58_10), heat * 1.3);
        glow.mix(Color::hex(0xff_e0_70), (heat - 0.75) * 4.0)
    })?)
}

pub fn sky() -> Result<Surface> {
    Ok(Surface::from_fn(2 * SIDE, 2 * SIDE, |x, y| {
        let cloud = (mottle(place(x, y) / 2.0, ivec2(7, 7)) - 0.52) * 5.0;
        Color::hex(0x4a_8c_dc).mix(Color::WHITE, cloud)
    })?)
}

fn place(x: u32, y: u32) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) / SIDE as f32
}

/// Five octaves of noise, from 0 to 1, that repeat with each unit of `at`.
fn mottle(at: Vec2, spots: IVec2) -> f32 {
    let octave = |period: IVec2| {
        let scaled = at * period.as_vec2();
        let (cell, part) = (scaled.floor().as_ivec2(), scaled - scaled.floor());
        let smooth = part * part * (3.0 - 2.0 * part);
        let corner = |x, y| hash((cell + ivec2(x, y)).rem_euclid(period) + period);
        let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * smooth.x;
        row(0) + (row(1) - row(0)) * smooth.y
    };
    (0..)
        .zip([0.42, 0.25, 0.16, 0.1, 0.07])
        .map(|(level, share)| share * octave(spots << level))
        .sum()
}

fn hash(at: IVec2) -> f32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b9) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
}
