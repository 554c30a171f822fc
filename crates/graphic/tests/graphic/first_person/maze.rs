//! Random worlds and eyes, with pictures that a formula describes.

use std::f32::consts::{FRAC_PI_2, TAU};

use fastrand::Rng;
use osdl_graphic::{Color, Cutout, Eye, Figure, FirstPersonLook, FirstPersonView, Rect, Surface};
use osdl_linear::{
    Block, Direction, Kind, Sight, Thing, UVec2, Vec3, World, glam::DVec2, ivec3, uvec2, uvec3,
    vec2, vec3,
};

pub const SIZE: UVec2 = uvec2(320, 200);
pub const FOG: Color = Color::rgb(200, 220, 250);
pub const DARKNESS: Color = Color::rgb(30, 0, 20);
pub const SHADING: f32 = 0.3;
/// Of a thing's pictures.
pub const ANCHOR: DVec2 = DVec2::new(0.4, 0.95);
/// What red gains across a picture, and green down it.
pub const SWING: f64 = 200.0;
pub const SKY: Art = Art { kind: 1, pose: 0, turn: 0 };
/// Those from 4 have holes, and the last has no picture.
const KINDS: u16 = 8;

/// One picture: of a kind in a pose, after 0, 1 or 2 quarter turns from the viewer.
#[derive(Clone, Copy)]
pub struct Art {
    pub kind: u16,
    pub pose: u32,
    pub turn: u32,
}

impl Art {
    pub const POSES: u32 = 2;
    /// Where alpha changes, along either side of a picture with holes.
    pub const EDGES: [f64; 2] = [0.25, 0.5];

    pub fn new(kind: Kind, pose: u32, turn: u32) -> Option<Self> {
        let kind = kind.number();
        (kind < KINDS - 1).then_some(Self { kind, pose: pose % Self::POSES, turn })
    }

    pub fn size(self) -> UVec2 {
        [uvec2(64, 64), uvec2(96, 128), uvec2(120, 72)][usize::from(self.kind) % 3]
    }

    pub fn has_holes(self) -> bool {
        self.kind >= 4
    }

    /// Red, green, blue and straight alpha, at fractions of its size.
    pub fn color(self, at: DVec2) -> [f64; 4] {
        let name = (u32::from(self.kind) * 6 + self.pose * 3 + self.turn) * 17 % 42;
        let [left, right] = Self::EDGES;
        let alpha = match at.to_array().map(|it| self.has_holes() && (left..right).contains(&it)) {
            [true, true] => 0.0,
            [true, false] => 90.0,
            [false, true] => 180.0,
            [false, false] => 255.0,
        };
        [40.0 + SWING * at.x, 40.0 + SWING * at.y, f64::from(name * 6), alpha]
    }

    fn surface(self) -> Surface {
        let size = self.size();
        crate::surface(size.x, size.y, |x, y| {
            let at = (uvec2(x, y).as_dvec2() + 0.5) / size.as_dvec2();
            let [r, g, b, a] = self.color(at).map(|channel| channel.round() as u8);
            Color::rgba(r, g, b, a)
        })
    }
}

pub fn look() -> FirstPersonLook {
    let mut look = FirstPersonLook::new();
    for kind in 0..KINDS - 1 {
        let figure = |pose| {
            let [front, side, back] = [0, 1, 2].map(|turn| {
                Cutout::from(Art { kind, pose, turn }.surface()).anchor(ANCHOR.as_vec2())
            });
            Figure::new(front).side(side).back(back)
        };
        look.set_poses(Kind::new(kind), (0..Art::POSES).map(figure));
    }
    look.set_sky(SKY.surface());
    look
}

pub struct Maze {
    pub world: World,
    pub eye: Eye,
    pub field_of_view: f32,
    pub max_distance: f32,
    pub frame: u32,
}

impl Maze {
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let size = uvec3(rng.u32(3..10), rng.u32(3..10), rng.u32(1..4));
        let (walls, roofs) = (rng.u8(1..7), rng.u8(..=10));
        let kind =
            |rng: &mut Rng| Kind::new(if rng.bool() { rng.u16(..4) } else { rng.u16(..KINDS) });
        let way = |rng: &mut Rng| Direction::ALL[rng.usize(..8)];
        let mut world = World::from_fn(size, |at, cell| {
            cell.floor = (rng.u8(..10) < if at.z == 0 { 9 } else { 3 }).then(|| kind(rng));
            cell.ceiling = (rng.u8(..10) < roofs).then(|| kind(rng));
            cell.block = match rng.u8(..20) {
                0 | 1 => Block::ramp(kind(rng), way(rng)),
                2 | 3 => {
                    let open = [0, 255, rng.u8(..), rng.u8(..)][rng.usize(..4)];
                    Block::door(kind(rng), way(rng), open)
                }
                roll if roll < 4 + walls => Block::Wall(kind(rng)),
                _ => Block::Empty,
            };
            cell.light = rng.u8(100..);
            cell.sight =
                *[Sight::Unseen, Sight::Remembered].get(rng.usize(..20)).unwrap_or(&Sight::Visible);
        })
        .unwrap();
        let point = |rng: &mut Rng, margin: f32| -> Vec3 {
            vec3(rng.f32(), rng.f32(), rng.f32()) * (size.as_vec3() + 2.0 * margin) - margin
        };
        for _ in 0..size.element_product() {
            world.decorate(point(rng, 0.0).as_ivec3(), way(rng), Some(kind(rng)));
        }
        for _ in 0..size.element_product() / 8 {
            world.set_thin_wall(point(rng, 0.0).as_ivec3(), way(rng), Some(kind(rng)));
        }
        for _ in 0..size.element_product() / 5 {
            let position = point(rng, 0.5);
            let position = if rng.bool() { position.with_z(position.z.floor()) } else { position };
            let mut thing = Thing::new(kind(rng), position, vec3(0.5, 0.5, 0.2 + 1.8 * rng.f32()));
            (thing.heading, thing.pose, thing.fixed) = (TAU * rng.f32(), rng.u32(..5), rng.bool());
            world.add_thing(thing);
        }
        let position = point(rng, if seed.is_multiple_of(4) { 2.0 } else { 0.0 });
        let inward = (size.as_vec3() / 2.0 - position).truncate().to_angle() + rng.f32() - 0.5;
        let eye = match seed % 3 {
            // Where a walker rests, and edges line up with pixels.
            0 => Eye::new(position.floor() + 0.5, (inward / FRAC_PI_2).round() * FRAC_PI_2),
            1 => Eye::new(position, inward),
            _ => Eye::new(position, inward).with_pitch(3.0 * rng.f32() - 1.5),
        };
        // Halfway between two pictures, either will do.
        for id in Vec::from_iter(world.things().map(|(id, _)| id)) {
            world.update_thing(id, |thing| {
                let quarters = ((thing.heading - eye.heading) / FRAC_PI_2).rem_euclid(1.0);
                thing.heading += if (quarters - 0.5).abs() < 0.002 { 0.1 } else { 0.0 };
            });
        }
        let field_of_view = if seed.is_multiple_of(2) { FRAC_PI_2 } else { 0.6 + rng.f32() };
        Self {
            world,
            eye,
            field_of_view,
            max_distance: 3.0 + 12.0 * rng.f32(),
            frame: rng.u32(..4),
        }
    }

    pub fn view(&self) -> FirstPersonView {
        FirstPersonView::new(Rect::from_min_size(vec2(0.0, 0.0), SIZE.as_vec2()), self.eye)
            .field_of_view(self.field_of_view)
            .max_distance(self.max_distance)
            .fog(FOG)
            .darkness(DARKNESS)
            .shading(SHADING)
    }

    pub fn is_indoors(&self, at: osdl_linear::IVec3) -> bool {
        let above = (at.z..).map_while(|z| Some((z, self.world.cell(ivec3(at.x, at.y, z))?)));
        { above }.any(|(z, cell)| {
            cell.ceiling.is_some() || z > at.z && matches!(cell.block, Block::Wall(_))
        })
    }
}
