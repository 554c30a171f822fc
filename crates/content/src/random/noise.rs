//! Fractal gradient noise.

use osdl_linear::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{absorb, scramble};
use crate::Random;

/// A smooth random landscape without end, between -1 and 1: hills, clouds, a flickering torch.
///
/// It adds up layers of Perlin's gradient noise, each twice as fine as the one before. Most values
/// lie within ±0.5. A point that is not finite gives 0.
///
/// ```
/// use osdl_content::{Noise, Random};
/// use osdl_linear::vec2;
///
/// let land = Noise::new(&mut Random::new(7)).scale(40.0).octaves(5);
/// let is_sea = land.at(vec2(12.0, -30.0)) < 0.0;
/// assert!((land.at(vec2(12.0, 5.0)) - land.at(vec2(12.1, 5.0))).abs() < 0.05);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Noise {
    /// In halves, since TOML and JavaScript cannot hold every `u64`.
    seed: [u32; 2],
    scale: f32,
    octaves: u32,
    roughness: f32,
}

impl Noise {
    /// A new landscape. It takes one draw from `random`.
    pub fn new(random: &mut Random) -> Self {
        let seed = random.bits();
        Self { seed: [seed as u32, (seed >> 32) as u32], scale: 1.0, octaves: 4, roughness: 0.5 }
    }

    /// The width of the largest hills, in the unit of the points: 1 unless set. Zero and NaN give
    /// 0 everywhere.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The number of layers, kept from 1 to 16: 4 unless set.
    pub fn octaves(self, octaves: u32) -> Self {
        Self { octaves, ..self }
    }

    /// Each layer's height as a share of the one before, kept from 0 to 1: 0.5 unless set. NaN
    /// counts as 0.
    pub fn roughness(self, roughness: f32) -> Self {
        Self { roughness, ..self }
    }

    /// The height at a point of the plane.
    pub fn at(&self, point: Vec2) -> f32 {
        self.sum(point.to_array())
    }

    /// The height along a line, such as time.
    pub fn at_1d(&self, x: f32) -> f32 {
        self.sum([x])
    }

    /// The value at a point of space, or of a plane that changes with time.
    pub fn at_3d(&self, point: Vec3) -> f32 {
        self.sum(point.to_array())
    }

    fn sum<const N: usize>(&self, point: [f32; N]) -> f32 {
        let mut point = point.map(|x| f64::from(x) / f64::from(self.scale));
        if !point.iter().all(|x| x.is_finite()) {
            return 0.0;
        }
        let seed = u64::from(self.seed[0]) | u64::from(self.seed[1]) << 32;
        let roughness = if self.roughness > 0.0 { f64::from(self.roughness.min(1.0)) } else { 0.0 };
        let (mut sum, mut total, mut height) = (0.0, 0.0, 1.0);
        for octave in 0..self.octaves.clamp(1, 16) {
            sum += height * layer(absorb(seed, octave.into()), point);
            total += height;
            height *= roughness;
            point = point.map(|x| x * 2.0);
        }
        (sum / total) as f32
    }
}

fn layer<const N: usize>(seed: u64, point: [f64; N]) -> f64 {
    // A layer is zero on its lattice. Each has its own shift, so that the zeros do not line up.
    let shift = signed::<N>(seed);
    let point: [f64; N] = std::array::from_fn(|axis| point[axis] + shift[axis]);
    let cell = point.map(f64::floor);
    let mut sum = 0.0;
    for corner in 0..1 << N {
        let (mut hash, mut weight, mut offset) = (seed, 1.0, [0.0; N]);
        for axis in 0..N {
            let (side, t) = (corner >> axis & 1, point[axis] - cell[axis]);
            let eased = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
            hash = scramble(hash ^ (cell[axis] as i64 as u64).wrapping_add(side));
            weight *= if side == 1 { eased } else { 1.0 - eased };
            offset[axis] = t - side as f64;
        }
        let slope = signed::<N>(hash);
        // On a line, slopes of length one would be only two.
        let length = if N == 1 { 1.0 } else { dot(slope, slope).sqrt() };
        sum += weight * dot(slope, offset) / length;
    }
    // Slopes of length one reach half the diagonal of a cell at most.
    sum * 2.0 / (N as f64).sqrt()
}

/// Up to four numbers between -1 and 1, none of them zero.
fn signed<const N: usize>(hash: u64) -> [f64; N] {
    std::array::from_fn(|axis| (f64::from((hash >> (16 * axis)) as i16) + 0.5) / 32768.0)
}

fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|axis| a[axis] * b[axis]).sum()
}
