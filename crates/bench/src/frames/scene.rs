//! What each frame shows. Frames are laid out ahead, so that this takes none of anyone's time.

use fastrand::Rng;
use osdl_graphic::{IVec2, Isometric, PaintOrder, Vec2, Vec3};

use super::{
    HEIGHT, WIDTH,
    art::{self, Picture},
};

const SEED: u64 = 2026;
/// The motion repeats after this many frames.
const FRAMES: u32 = 32;
const SCREEN: Vec2 = Vec2::new(WIDTH as f32, HEIGHT as f32);

pub struct Scene {
    pub pictures: Vec<Picture>,
    /// Whether sprites are drawn at another size than their picture's.
    pub scaled: bool,
    frames: Vec<Vec<Placed>>,
}

/// A sprite on whole pixels, the only places where every peer can put one.
#[derive(Clone, Copy)]
pub struct Placed {
    pub picture: usize,
    pub corner: IVec2,
    pub size: IVec2,
}

impl Scene {
    pub fn sprites() -> Self {
        Self::swarm(art::discs(32), 10_000, false)
    }

    pub fn translucent() -> Self {
        Self::swarm(art::panes(), 2_000, false)
    }

    pub fn scaled() -> Self {
        Self::swarm(art::discs(64), 2_000, true)
    }

    pub fn frame(&self, number: u32) -> &[Placed] {
        &self.frames[(number % FRAMES) as usize]
    }

    /// Square sprites that drift, each wholly on screen.
    fn swarm(pictures: Vec<Picture>, count: usize, scaled: bool) -> Self {
        let side = pictures[0].width as i32;
        let frame = |time: u32| {
            let mut rng = Rng::with_seed(SEED);
            let sprites = (0..count).map(|_| {
                let growth =
                    if scaled { (rng.i32(0..=side) + time as i32) % (side + 1) } else { 0 };
                let size = IVec2::splat(side + growth);
                let corner = drift(&mut rng, time, SCREEN - size.as_vec2()).as_ivec2();
                Placed { picture: rng.usize(..pictures.len()), corner, size }
            });
            sprites.collect()
        };
        let frames = (0..FRAMES).map(frame).collect();
        Self { pictures, scaled, frames }
    }

    /// A town under a camera that pans.
    pub fn isometric() -> Self {
        let kinds = [art::floors(), art::cubes(), art::actors()];
        let colors = kinds[0].len();
        let pictures: Vec<_> = kinds.into_iter().flatten().collect();
        let frame = |time: u32| {
            let mut rng = Rng::with_seed(SEED);
            let origin = SCREEN / 2.0 + Vec2::new(3.0, 1.0) * time as f32;
            let view = Isometric::new(Vec2::new(64.0, 32.0), 32.0).with_origin(origin);
            let mut order = PaintOrder::new();
            // `base` is the middle of a thing's footprint, half a tile above its picture's bottom.
            let mut add = |kind: usize, color: usize, base: Vec3, below: f32| {
                let picture = kind * colors + color;
                let size =
                    IVec2::new(pictures[picture].width as i32, pictures[picture].height as i32);
                let corner = view.to_screen(base).as_ivec2() + IVec2::new(-size.x / 2, 16 - size.y);
                if corner.cmplt(SCREEN.as_ivec2()).all() && (corner + size).cmpgt(IVec2::ZERO).all()
                {
                    order.push(base - Vec3::Z * below, base, Placed { picture, corner, size });
                }
            };
            for (x, y) in (-48..48).flat_map(|x| (-48..48).map(move |y| (x as f32, y as f32))) {
                add(0, rng.usize(..colors), Vec3::new(x, y, 0.0), 1.0);
                let cubes = if rng.f32() < 0.4 { rng.u8(1..=4) } else { 0 };
                (0..cubes)
                    .for_each(|z| add(1, rng.usize(..colors), Vec3::new(x, y, z.into()), 0.0));
            }
            for _ in 0..1_000 {
                let base = view.to_world(drift(&mut rng, time, SCREEN), 0.0);
                add(2, rng.usize(..colors), base, 0.0);
            }
            order.drain().collect()
        };
        let frames = (0..FRAMES).map(frame).collect();
        Self { pictures, scaled: false, frames }
    }
}

/// A point that starts anywhere in `room`, moves up to 8 pixels a frame each way, and wraps round.
fn drift(rng: &mut Rng, time: u32, room: Vec2) -> Vec2 {
    let start = Vec2::new(rng.f32(), rng.f32()) * room;
    let speed = Vec2::new(rng.f32(), rng.f32()) * 16.0 - 8.0;
    (start + speed * time as f32).rem_euclid(room)
}
