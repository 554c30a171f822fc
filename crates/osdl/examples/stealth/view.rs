//! Draws the heist.

use osdl::behaviour::Legs;
use osdl::graphic::{Color, DrawList, Light, Lighting};
use osdl::linear::{Block, Direction, IVec3, Mat3, Rect, Vec2, Vec3, vec2};

use crate::crypt::{Crypt, GLOW, cells, spots};
use crate::heist::{Heist, LIVES};
use crate::{figures, overlay};

/// In logical pixels.
pub const CELL: f32 = 40.0;
pub const INK: Color = Color::hex(0x0e1020);
pub const GOLD: Color = Color::hex(0xffcf5a);
pub const TEXT: Color = Color::hex(0xe6e8f5);
pub const RED: Color = Color::hex(0xff5a55);
const STONE: Color = Color::hex(0x343a5a);
const CORNER: Vec2 = vec2(0.0, 44.0);
const KEYS: &str = "Arrows or WASD: walk      Shift: sneak      Click: throw a stone      Tab: overlay      R: start again";

pub fn in_cells(pixel: Vec2) -> Vec2 {
    (pixel - CORNER) / CELL
}

pub fn in_pixels(point: Vec3) -> Vec2 {
    CORNER + point.truncate() * CELL
}

pub fn square(cell: IVec3) -> Rect {
    Rect::from_min_size(in_pixels(cell.as_vec3()), Vec2::splat(CELL))
}

pub struct View {
    lighting: Lighting,
    fountain: overlay::Din,
}

impl View {
    pub fn new(crypt: &Crypt) -> Self {
        let mut lighting = Lighting::new(Color::hex(0x3a4068));
        lighting.set_softness(3.0);
        cells("#o+-").for_each(|cell| lighting.add_rect(square(cell)));
        Self { lighting, fountain: overlay::Din::new(crypt) }
    }

    pub fn draw(&self, list: &mut DrawList, heist: &Heist, shows_overlay: bool) {
        list.clear(INK);
        floor(list);
        let flicker = Vec2::from_angle(heist.time * 9.0).x * 5.0;
        let fire =
            |spot| Light::point(in_pixels(spot), GLOW * CELL * 1.2 + flicker, Color::hex(0xffa850));
        let gleam = |spot, color| Light::point(in_pixels(spot), 3.0 * CELL, Color::hex(color));
        let lights = spots("t").map(fire).chain(spots("<~").map(|spot| gleam(spot, 0x3f68a8)));
        self.lighting.draw(list, lights.chain(heist.sword.map(|spot| gleam(spot, 0xa89040))));
        if shows_overlay {
            self.fountain.draw(list);
            overlay::on_the_floor(list, heist);
        }
        walls(list, &heist.crypt);
        things(list, heist);
        overlay::over_the_heads(list, heist, shows_overlay);
        banner(list, heist);
    }
}

/// From 0 to 1, and always the same for one stone.
fn shade(cell: IVec3, part: u32) -> f32 {
    let mixed = ((cell.x * 73 + cell.y * 1931) as u32 * 4 + part).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as f32 / 255.0
}

fn floor(list: &mut DrawList) {
    list.rect(Rect::from_min_size(CORNER, vec2(32.0, 16.0) * CELL), Color::hex(0x77727f));
    for cell in cells(".ot+-|~h<$") {
        let (across, along) =
            if (cell.x + cell.y) % 2 == 0 { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        for half in 0..2 {
            let corner = square(cell).min + across * CELL / 2.0 * half as f32;
            let slab = Rect::from_min_size(corner + 0.8, (along + across / 2.0) * CELL - 1.6);
            list.rounded_rect(
                slab,
                3.0,
                Color::hex(0xaea8b2).mix(Color::hex(0xd8d1cc), shade(cell, half)),
            );
        }
    }
}

fn walls(list: &mut DrawList, crypt: &Crypt) {
    for cell in cells("+-") {
        let Block::Door { facing, open, .. } = crypt.world[cell].block else { continue };
        let along = facing.offset().perp().as_vec2().abs() * CELL;
        let middle = square(cell).center() - along * f32::from(open) / 255.0 * 0.85;
        list.line(middle - along / 2.0, middle + along / 2.0, INK).stroke(13.0);
        list.line(middle - along / 2.0, middle + along * 0.47, Color::hex(0xa06a38)).stroke(10.0);
        [-0.25, 0.0, 0.25]
            .into_iter()
            .for_each(|stud| _ = list.circle(middle + along * stud, 1.8, INK));
    }
    for corner in cells("|").map(|cell| square(cell).min) {
        list.line(corner, corner + Vec2::Y * CELL, INK).stroke(5.0);
        for bar in 0..4 {
            list.circle(corner + vec2(0.0, 5.0 + 10.0 * bar as f32), 2.8, Color::hex(0x99a2c0));
        }
    }
    let rim = STONE.mix(TEXT, 0.3);
    for cell in cells("#o") {
        let block = square(cell);
        list.rect(block, STONE.mix(INK, 0.5));
        for (part, brick) in (0..).zip([[0.0, 0.0, 40.0], [0.0, 20.0, 20.0], [20.0, 20.0, 20.0]]) {
            let brick = Rect::from_min_size(
                block.min + vec2(brick[0], brick[1]) + 1.0,
                vec2(brick[2], 20.0) - 2.0,
            );
            list.rounded_rect(brick, 2.0, STONE.mix(INK, 0.3 * shade(cell, part)));
        }
        for step in Direction::CARDINAL.map(Direction::offset) {
            let beyond = crypt.world.cell(cell + step.extend(0));
            if beyond.is_some_and(|beyond| !matches!(beyond.block, Block::Wall(_))) {
                let (middle, half) =
                    (block.center() + step.as_vec2() * 19.0, step.perp().as_vec2() * 20.0);
                list.line(middle - half, middle + half, rim).stroke(2.0);
            }
        }
    }
}

fn things(list: &mut DrawList, heist: &Heist) {
    let mut put = |spot, draw: &dyn Fn(&mut DrawList)| list.transformed(in_pixels(spot), 1.0, draw);
    spots("<").for_each(|spot| put(spot, &figures::stairs));
    spots("t").for_each(|spot| put(spot, &|list| figures::brazier(list, heist.time + spot.x)));
    spots("~").for_each(|spot| put(spot, &|list| figures::fountain(list, heist.time)));
    heist.sword.into_iter().for_each(|spot| put(spot, &figures::sword));
    let mut stand = |legs: &Legs, size: f32, draw: &dyn Fn(&mut DrawList, f32)| {
        let at = in_pixels(legs.position());
        let gait =
            Vec2::from_angle(heist.time * 11.0).y * (legs.velocity().length() / 2.0).min(1.0);
        list.circle(at + vec2(2.0, 3.0), 14.0 * size, INK.with_opacity(0.3));
        let placing = Mat3::from_scale_angle_translation(Vec2::splat(size), legs.heading(), at);
        list.transformed_by(placing, |list| draw(list, gait));
    };
    for helmet in &heist.helmets {
        stand(helmet, 0.9, &|list, _| figures::helmet(list));
    }
    for monster in &heist.monsters {
        stand(&monster.legs, 1.05, &|list, gait| figures::monster(list, monster.species, gait));
    }
    let size = if heist.is_sneaking { 0.88 } else { 1.05 };
    stand(&heist.paladin, size, &|list, gait| figures::paladin(list, gait, heist.sword.is_none()));
}

fn banner(list: &mut DrawList, heist: &Heist) {
    let middle = Vec2::splat(0.5);
    let aim = if heist.sword.is_some() { "Steal the sword" } else { "Back to the stairs" };
    list.text(aim, vec2(20.0, 22.0)).size(20.0).bold().color(GOLD).anchor(vec2(0.0, 0.5));
    for life in 0..LIVES {
        let color = if life < heist.lives { RED } else { STONE };
        list.transformed(vec2(1196.0 + 28.0 * life as f32, 22.0), 1.0, |list| {
            figures::heart(list, color)
        });
    }
    let light = f32::from(heist.crypt.world[heist.paladin.cell()].light) / 255.0;
    list.text("Light on you", vec2(1010.0, 22.0)).size(14.0).color(TEXT).anchor(vec2(1.0, 0.5));
    list.rounded_rect(Rect::new(1022.0, 17.0, 130.0, 10.0), 5.0, STONE);
    list.rounded_rect(Rect::new(1022.0, 17.0, 130.0 * light, 10.0), 5.0, GOLD);
    list.text(KEYS, vec2(640.0, 702.0)).size(14.0).color(TEXT.mix(INK, 0.3)).anchor(middle);
    if heist.has_escaped || heist.lives == 0 {
        let (title, color) =
            if heist.has_escaped { ("The sword is yours", GOLD) } else { ("Caught", RED) };
        list.rect(Rect::new(0.0, 290.0, 1280.0, 140.0), INK.with_opacity(0.88));
        list.text(title, vec2(640.0, 342.0)).size(46.0).bold().color(color).anchor(middle);
        list.text("Press R to start again", vec2(640.0, 396.0))
            .size(18.0)
            .color(TEXT)
            .anchor(middle);
    }
}
