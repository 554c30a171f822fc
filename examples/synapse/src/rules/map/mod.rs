//! The ground, and what is fixed on it.

mod tiled;

use std::sync::{Arc, LazyLock};

use osdl::behaviour::NavGrid;
use osdl::graphic::TileMap;
use osdl::linear::{Grid, IVec2, Rect, UVec2, Vec2};

use super::tuning::TUNING;

static VALLEY: LazyLock<Map> = LazyLock::new(|| {
    let files = osdl::embed!("$CARGO_MANIFEST_DIR/assets/map");
    let tiles = TileMap::load_with("valley.tmx", |name| files.read(name));
    Map::from_tiled(&tiles.unwrap_or_else(|error| panic!("assets/map: {error}")))
        .unwrap_or_else(|error| panic!("assets/map/valley.tmx: {error}"))
});

/// Where a game is played. A clone shares its contents.
#[derive(Clone, Debug)]
pub struct Map(Arc<Layout>);

#[derive(Debug)]
struct Layout {
    ground: Grid<Ground>,
    /// The cells that can be walked to from the start, row after row.
    reachable: Vec<IVec2>,
    nav: NavGrid,
    hub: Vec2,
    start: Vec2,
    first_robot: Vec2,
    deposits: Vec<Deposit>,
}

/// What takes up a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Open,
    /// Water, a cliff, or anywhere off the map.
    Void,
    /// A tree or a rock.
    Boulder,
    /// The hub or a deposit.
    Site,
}

/// Crystals that never run out, and that one robot at a time can collect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deposit {
    /// The middle of its cell.
    pub position: Vec2,
    /// It multiplies a robot's rate.
    pub richness: f32,
}

impl Deposit {
    /// Of the disc that it takes up, in cells. A tree and a rock take up the same.
    pub const RADIUS: f32 = 0.42;
}

pub(super) fn middle(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

pub(super) fn cell_of(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

impl Map {
    /// The game's own map, `assets/map/valley.tmx`.
    pub fn valley() -> Self {
        VALLEY.clone()
    }

    /// In cells.
    pub fn size(&self) -> UVec2 {
        self.0.ground.size()
    }

    /// The middle of the hub, which fills three cells by three.
    pub fn hub(&self) -> Vec2 {
        self.0.hub
    }

    /// A robot whose middle is this near to the hub's is unloaded.
    pub fn zone_radius(&self) -> f32 {
        TUNING.hub.zone_radius
    }

    /// Where the player begins.
    pub fn start(&self) -> Vec2 {
        self.0.start
    }

    /// A deposit is named by its index here.
    pub fn deposits(&self) -> &[Deposit] {
        &self.0.deposits
    }

    /// Whether a cell is on the map, and nothing fixed is in it.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.ground(cell) == Ground::Open
    }

    pub(super) fn is_inside(&self, point: Vec2) -> bool {
        point.is_finite() && self.0.ground.contains(cell_of(point))
    }

    pub(super) fn ground(&self, cell: IVec2) -> Ground {
        self.0.ground.get(cell).copied().unwrap_or(Ground::Void)
    }

    pub(super) fn first_robot(&self) -> Vec2 {
        self.0.first_robot
    }

    pub(super) fn hub_area(&self) -> Rect {
        Rect::from_center_size(self.0.hub, Vec2::splat(3.0))
    }

    pub(super) fn deposit_in(&self, point: Vec2) -> Option<usize> {
        self.deposits().iter().position(|deposit| cell_of(deposit.position) == cell_of(point))
    }

    pub(super) fn boulders(&self) -> impl Iterator<Item = IVec2> {
        self.0.ground.iter().filter(|(_, ground)| **ground == Ground::Boulder).map(|(cell, _)| cell)
    }

    pub(super) fn reachable_cells(&self) -> impl Iterator<Item = IVec2> {
        self.0.reachable.iter().copied()
    }

    pub(super) fn nav(&self) -> &NavGrid {
        &self.0.nav
    }
}
