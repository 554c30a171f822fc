//! What each frame shows. Frames are laid out ahead, so that this takes none of anyone's time.

use std::f32::consts::TAU;

use fastrand::Rng;
use osdl_graphic::{IVec2, Isometric, Vec2, Vec3};
use osdl_linear::{UVec2, glam::DAffine2};

use super::art::{self, Picture};
use crate::growth::Scale;

const SEED: u64 = 2026;
/// The motion repeats after this many frames.
const FRAMES: u32 = 32;

pub struct Scene {
    pub pictures: Vec<Picture>,
    pub pose: Pose,
    pub screen: UVec2,
    frames: Vec<Vec<Placed>>,
}

/// How a scene's sprites differ from their pictures.
#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Plain,
    Scaled,
    Rotated,
}

/// A sprite on whole pixels, the only places where every peer can put one.
#[derive(Clone, Copy)]
pub struct Placed {
    pub picture: usize,
    pub corner: IVec2,
    pub size: IVec2,
    /// About its centre, in radians.
    pub angle: f32,
}

impl Placed {
    /// From the pixels of a rotated sprite's picture to the frame's.
    pub fn transform(&self) -> DAffine2 {
        let half = self.size.as_dvec2() / 2.0;
        DAffine2::from_angle_translation(self.angle.into(), self.corner.as_dvec2() + half)
            * DAffine2::from_translation(-half)
    }
}

impl Scene {
    pub fn sprites(scale: Scale) -> Self {
        Self::swarm(art::discs(32), 10_000, Pose::Plain, scale)
    }

    pub fn translucent(scale: Scale) -> Self {
        Self::swarm(art::panes(), 2_000, Pose::Plain, scale)
    }

    pub fn scaled(scale: Scale) -> Self {
        Self::swarm(art::discs(64), 2_000, Pose::Scaled, scale)
    }

    pub fn rotated(scale: Scale) -> Self {
        Self::swarm(art::discs(64), 2_000, Pose::Rotated, scale)
    }

    pub fn frame(&self, number: u32) -> &[Placed] {
        &self.frames[(number % FRAMES) as usize]
    }

    /// Square sprites that drift, each wholly on screen.
    fn swarm(pictures: Vec<Picture>, count: u32, pose: Pose, scale: Scale) -> Self {
        let (side, screen) = (pictures[0].width as i32, scale.screen.as_vec2());
        let frame = |time: u32| {
            let mut rng = Rng::with_seed(SEED);
            let sprites = (0..count * scale.times).map(|_| {
                let growth = if pose == Pose::Scaled {
                    (rng.i32(0..=side) + time as i32) % (side + 1)
                } else {
                    0
                };
                let size = IVec2::splat(side + growth);
                let corner = drift(&mut rng, time, screen - size.as_vec2()).as_ivec2();
                let angle = if pose == Pose::Rotated {
                    (rng.f32() + time as f32 / 50.0) * TAU
                } else {
                    0.0
                };
                Placed { picture: rng.usize(..pictures.len()), corner, size, angle }
            });
            sprites.collect()
        };
        let frames = (0..FRAMES).map(frame).collect();
        Self { pictures, pose, screen: scale.screen, frames }
    }

    /// A town under a camera that pans. At a larger scale, several lie one over the other.
    pub fn isometric(scale: Scale) -> Self {
        let kinds = [art::floors(), art::cubes(), art::actors()];
        let colors = kinds[0].len();
        let pictures: Vec<_> = kinds.into_iter().flatten().collect();
        let (screen, reach) = (scale.screen.as_vec2(), scale.screen.x as i32 / 40);
        let town = |time: u32, number: u32| {
            let mut rng = Rng::with_seed(SEED + u64::from(number));
            let origin = screen / 2.0 + Vec2::new(3.0, 1.0) * time as f32;
            let view = Isometric::new(Vec2::new(64.0, 32.0), 32.0).with_origin(origin);
            // Every thing is within one cell and one storey, so its storey and depth sort it.
            let mut order = Vec::new();
            // `base` is the middle of a thing's footprint, half a tile above its picture's bottom.
            let mut add = |kind: usize, color: usize, base: Vec3, below: f32| {
                let picture = kind * colors + color;
                let size =
                    IVec2::new(pictures[picture].width as i32, pictures[picture].height as i32);
                let corner = view.to_screen(base).as_ivec2() + IVec2::new(-size.x / 2, 16 - size.y);
                if corner.cmplt(screen.as_ivec2()).all() && (corner + size).cmpgt(IVec2::ZERO).all()
                {
                    order.push((
                        [base.z - below, base.x + base.y],
                        Placed { picture, corner, size, angle: 0.0 },
                    ));
                }
            };
            for (x, y) in
                (-reach..reach).flat_map(|x| (-reach..reach).map(move |y| (x as f32, y as f32)))
            {
                add(0, rng.usize(..colors), Vec3::new(x, y, 0.0), 1.0);
                let cubes = if rng.f32() < 0.4 { rng.u8(1..=4) } else { 0 };
                (0..cubes)
                    .for_each(|z| add(1, rng.usize(..colors), Vec3::new(x, y, z.into()), 0.0));
            }
            for _ in 0..1_000 {
                let base = view.to_world(drift(&mut rng, time, screen), 0.0);
                add(2, rng.usize(..colors), base, 0.0);
            }
            order.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("places are finite"));
            order.into_iter().map(|(_, placed)| placed)
        };
        let frame = |time| (0..scale.times).flat_map(|number| town(time, number)).collect();
        let frames = (0..FRAMES).map(frame).collect();
        Self { pictures, pose: Pose::Plain, screen: scale.screen, frames }
    }
}

/// A point that starts anywhere in `room`, moves up to 8 pixels a frame each way, and wraps round.
fn drift(rng: &mut Rng, time: u32, room: Vec2) -> Vec2 {
    let start = Vec2::new(rng.f32(), rng.f32()) * room;
    let speed = Vec2::new(rng.f32(), rng.f32()) * 16.0 - 8.0;
    (start + speed * time as f32).rem_euclid(room)
}
