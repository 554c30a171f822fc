//! The storey as far as the paladin has seen it, with north at the top.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Cell, Rect, Sight, Vec2, Vec3};

use super::style::{GOLD, INK, RED, Style};
use crate::rules::{Keep, kinds::*};

/// A cell's side, in logical pixels.
const SIDE: f32 = 8.0;

pub fn place(point: Vec3) -> Vec2 {
    point.truncate() * SIDE + Vec2::new(6.0, 8.0)
}

pub fn draw(list: &mut DrawList, keep: &Keep, heading: f32, style: &Style) {
    let (world, z) = (keep.world(), keep.area as i32);
    let known = world.storey(z).into_iter().flat_map(|storey| storey.iter());
    let known: Vec<_> = known.filter(|(_, cell)| cell.sight != Sight::Unseen).collect();
    for &(at, cell) in &known {
        let square = Rect::from_min_size(place(at.extend(z).as_vec3()), Vec2::splat(SIDE));
        let dusk = if cell.sight == Sight::Visible { 0.0 } else { 0.3 };
        list.rect(square, color(cell).mix(INK, dusk));
    }
    let is_stairs = |cell: &Cell| cell.block.kind().map_or(cell.floor.is_none(), |it| it == STAIRS);
    for (at, _) in known.iter().filter(|(_, cell)| is_stairs(cell)) {
        style.icon("steps").draw(list, place(at.extend(z).as_vec3() + 0.5));
    }
    for (_, thing) in world.things().filter(|(_, thing)| thing.cell().z == z) {
        let (at, sight) = (place(thing.position), world.cell(thing.cell()).map(|it| it.sight));
        match (thing.kind, sight) {
            (_, None | Some(Sight::Unseen)) | (PALADIN, _) => {}
            (ALTAR, _) if thing.pose == 0 => _ = style.icon("chalice").draw(list, at).scale(0.6),
            (ARMOUR, _) => _ = style.icon("cuirass").draw(list, at).scale(0.5),
            (TREE, _) => _ = list.circle(at, 4.5, Color::hex(0x5c9c70)),
            (HELMET, _) if thing.pose == 0 => _ = list.circle(at, 2.0, Color::WHITE),
            (SMITH | MINSTREL, Some(Sight::Visible)) => _ = list.circle(at, 3.0, GOLD),
            (GUARD | WEREWOLF | ORC | GOBLIN | HOUND, Some(Sight::Visible)) => {
                list.circle(at, 4.8, INK);
                list.circle(at, 3.6, RED);
            }
            _ => {}
        }
    }
    style.icon("arrow").draw(list, place(keep.paladin.position())).rotation(heading);
}

fn color(cell: &Cell) -> Color {
    let ground = Color::hex(match (cell.block.kind(), cell.floor) {
        (Some(DOOR), _) => return Color::hex(0xc08848),
        (Some(GATE), _) => return GOLD,
        (Some(WATERFALL), _) => return Color::hex(0xa8d4f8),
        (Some(RAMPART | BRICK | TOMB), _) => return Color::hex(0x8490bc),
        (_, Some(WATER)) => 0x2c58a8,
        (_, Some(GRASS)) => 0x284c48,
        (_, Some(BOARDS)) => 0x80702c,
        _ => 0x30345c,
    });
    ground.mix(Color::hex(0xe09848), (f32::from(cell.light) - 125.0).max(0.0) / 260.0)
}
