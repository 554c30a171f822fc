//! The ground: what is made of the map's cells, and the pictures that are kept of it.

mod chunks;
mod field;
mod litter;
mod river;
mod strata;

use std::collections::HashSet;

pub use chunks::Chunks;
use field::Field;
use litter::Litter;
use osdl::graphic::{DrawList, TileMap};
use osdl::linear::{Direction, IVec2, Rect, Vec2, ivec2, vec2};
pub use river::River;
use strata::Strata;

use super::CELL;
use super::motion::noise;
use super::sprites::Nature;

/// How tall a cliff's face is, in pixels. It lies within the cliff's own cells.
const CLIFF: f32 = 42.0;

/// An object of the map.
#[derive(Clone, Debug)]
pub struct Thing {
    pub class: String,
    /// In pixels.
    pub at: Vec2,
}

/// How much of each kind of ground there is at a point, from 0 to 1. An edge is at a half.
#[derive(Debug)]
struct Lie {
    cells: IVec2,
    path: Field,
    water: Field,
    /// Water, less the bank that shows along its northern side.
    surface: Field,
    cliff: Field,
    /// Cliff, less its face.
    plateau: Field,
    /// The far side of the river.
    beyond: Field,
}

/// All of the valley that never moves.
#[derive(Debug)]
pub struct Terrain {
    pub things: Vec<Thing>,
    /// The decks, in pixels. They cross from west to east.
    pub bridges: Vec<Rect>,
    pub river: River,
    lie: Lie,
    strata: Strata,
    litter: Litter,
}

impl Terrain {
    pub fn new(map: &TileMap) -> Self {
        let (cells, layer) = (map.cell_range()[1] + 1, map.find_layer("ground"));
        let class = |cell: IVec2| {
            let tile = layer.and_then(|it| map.tile(it, cell.clamp(IVec2::ZERO, cells - 1)));
            tile.map_or("cliff", |tile| map.tile_info(tile).class.as_str())
        };
        let is_wet = |cell| matches!(class(cell), "water" | "bridge");
        let things = map.objects().map(|it| Thing { class: it.class.clone(), at: it.position });
        let things: Vec<_> = things.collect();
        let hub = things.iter().find(|it| it.class == "hub").map_or(Vec2::ZERO, |it| it.at);
        let near = flood(cells, [cell_at(hub)], |cell| !is_wet(cell));
        let sources = (0..cells.x).map(|x| ivec2(x, 0)).filter(|&cell| is_wet(cell));
        let running = flood(cells, sources, is_wet);

        let soft = |passes, wobble: f32, is_in: &dyn Fn(IVec2) -> bool| {
            let mask: Vec<_> = all_cells(cells).map(is_in).collect();
            let sharp = Field::new(cells, |point| {
                let cell = cell_at(point).clamp(IVec2::ZERO, cells - 1);
                f32::from(mask[(cell.y * cells.x + cell.x) as usize])
            });
            sharp.blurred(passes).map(|point, value| match value > 0.02 && value < 0.98 {
                true => value + wobble * value * (1.0 - value) * (noise(point / 53.0, 1) - 0.5),
                false => value,
            })
        };
        let (water, cliff) = (soft(9, 1.1, &is_wet), soft(6, 1.1, &|it| class(it) == "cliff"));
        let lie = Lie {
            cells,
            path: soft(12, 0.9, &|cell| matches!(class(cell), "path" | "bridge")),
            surface: water.map(|point, value| value.min(water.at(point - vec2(0.0, 10.0)))),
            plateau: cliff.map(|point, value| value.min(cliff.at(point + vec2(0.0, CLIFF)))),
            beyond: soft(6, 0.0, &|cell| {
                !near.contains(&cell) && !near.contains(&(cell - ivec2(1, 0))) && {
                    (0..=cell.x).any(|x| running.contains(&ivec2(x, cell.y)))
                }
            }),
            water,
            cliff,
        };
        let bridges = bridges(cells, |cell| class(cell) == "bridge");
        Self {
            river: River::new(&lie, &bridges, &running),
            strata: Strata::new(&lie),
            litter: Litter::new(&lie, &things, &bridges),
            things,
            bridges,
            lie,
        }
    }

    /// The whole map, in pixels.
    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(Vec2::ZERO, self.lie.cells.as_vec2() * CELL)
    }

    /// Whether the river lies between `point` and the hub.
    pub fn is_beyond(&self, point: Vec2) -> bool {
        self.lie.beyond.at(point) > 0.5
    }

    fn paint(&self, list: &mut DrawList, nature: &Nature, colour_blind: bool) {
        self.strata.paint(list, colour_blind);
        self.litter.paint(list, nature);
    }
}

fn cell_at(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

fn all_cells(cells: IVec2) -> impl Iterator<Item = IVec2> {
    (0..cells.y).flat_map(move |y| (0..cells.x).map(move |x| ivec2(x, y)))
}

/// The cells that can be reached from `starts` through open ones.
fn flood(
    cells: IVec2,
    starts: impl IntoIterator<Item = IVec2>,
    is_open: impl Fn(IVec2) -> bool,
) -> HashSet<IVec2> {
    let (mut reached, mut waiting) = (HashSet::new(), Vec::from_iter(starts));
    while let Some(cell) = waiting.pop() {
        let is_on_map = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(cells).all();
        if is_on_map && is_open(cell) && reached.insert(cell) {
            waiting.extend(Direction::CARDINAL.map(|way| cell + way.offset()));
        }
    }
    reached
}

fn bridges(cells: IVec2, is_deck: impl Fn(IVec2) -> bool) -> Vec<Rect> {
    let is_corner =
        |&cell: &IVec2| is_deck(cell) && !is_deck(cell - IVec2::X) && !is_deck(cell - IVec2::Y);
    let deck = |corner: IVec2| {
        let deck = flood(cells, [corner], &is_deck).into_iter();
        Rect::around(deck.flat_map(|cell| [cell, cell + 1]).map(|it| it.as_vec2() * CELL))
    };
    all_cells(cells).filter(is_corner).map(deck).collect()
}
