//! Where on the map the river and the trees are heard from.

use osdl::graphic::TileMap;
use osdl::linear::{Rect, Vec2};

/// In cells.
#[derive(Debug)]
pub struct Places {
    pub water: Vec<Vec2>,
    pub trees: Vec<Vec2>,
}

impl Places {
    pub fn new(map: &TileMap) -> Self {
        let is = |class: &str, wanted| class.trim().eq_ignore_ascii_case(wanted);
        let tiles = (0..map.layers().len()).flat_map(|layer| map.tiles(layer));
        let water = tiles.filter(|&(_, tile)| is(&map.tile_info(tile).class, "water"));
        let trees = map.objects().filter(|object| is(&object.class, "tree"));
        let trees = trees.map(|tree| map.grid().cell_at(Rect::around(map.outline(tree)).center()));
        Self {
            water: water.map(|(cell, _)| cell.as_vec2() + 0.5).collect(),
            trees: trees.map(|cell| cell.as_vec2() + 0.5).collect(),
        }
    }
}

/// The one point that `sources` are heard from at `ear`: toward the nearer ones, and as far as the
/// nearest. Unlike the nearest itself, it does not jump from side to side.
pub fn heard_from(ear: Vec2, sources: &[Vec2]) -> Vec2 {
    let (mut pull, mut nearest) = (Vec2::ZERO, 1e6_f32);
    for &source in sources {
        let squared = source.distance_squared(ear).max(1.0);
        pull += (source - ear) / (squared * squared);
        nearest = nearest.min(squared);
    }
    // A little of what is ahead, so that sources on both sides are heard in the middle.
    let way = pull + Vec2::Y.copysign(pull) * 0.3 / (nearest * nearest.sqrt());
    ear + way.normalize_or(Vec2::Y) * nearest.sqrt()
}
