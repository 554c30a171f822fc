//! Reading a map that was drawn in Tiled.

use std::sync::Arc;

use osdl::behaviour::{FlowField, NavGrid};
use osdl::graphic::{MapObject, Orientation, TileMap};
use osdl::linear::{Direction, Grid, IVec2, Rect, ivec2};

use super::{Deposit, Ground, Layout, Map, cell_of, middle};
use crate::rules::tuning::within;
use crate::rules::{Invalid, require};

const LONGEST_SIDE: i32 = 256;

impl Map {
    /// Reads an orthogonal map of up to 256 cells a side.
    ///
    /// The tiles of its layer `ground` have the class `grass`, `path`, `bridge`, `water` or `cliff`.
    /// It has one object of each class `hub`, `start` and `robot`, and any number of `tree`, `rock` and
    /// `deposit`, which has a `richness`. Other objects are decoration. Letter case does not matter.
    ///
    /// # Errors
    /// Something is missing, lies on something else, or cannot be walked to.
    pub fn from_tiled(tiles: &TileMap) -> Result<Self, Invalid> {
        let mut ground = read_ground(tiles)?;
        let hub = only(tiles, "hub")?;
        for cell in (0..9).map(|index| hub + ivec2(index % 3 - 1, index / 3 - 1)) {
            occupy(&mut ground, cell, Ground::Site, "hub")?;
        }
        for class in ["tree", "rock"] {
            for (cell, _) in objects(tiles, class) {
                occupy(&mut ground, cell, Ground::Boulder, class)?;
            }
        }
        let mut deposits = Vec::new();
        for (cell, object) in objects(tiles, "deposit") {
            occupy(&mut ground, cell, Ground::Site, "deposit")?;
            let richness = object.properties.float("richness").unwrap_or(1.0) as f32;
            within(&format!("the richness of the deposit at {cell}"), richness, 0.1, 100.0)?;
            deposits.push(Deposit { position: middle(cell), richness });
        }
        require(!deposits.is_empty(), "there is no deposit")?;

        let [start, robot] = [only(tiles, "start")?, only(tiles, "robot")?];
        let nav = NavGrid::from_grid(&ground, |&ground| ground == Ground::Open).map_err(invalid)?;
        require(nav.is_open(start) && start != robot, "the start is not in a free cell")?;
        let mut walks = FlowField::new();
        walks.toward(&nav, [start]);
        let is_reached = |cell: IVec2| walks.cost(cell).is_some();
        require(is_reached(robot), "the robot cannot be walked to")?;
        let sites = deposits.iter().map(|deposit| ("deposit", cell_of(deposit.position), 1));
        for (class, cell, reach) in sites.chain([("hub", hub, 2)]) {
            let is_met =
                Direction::CARDINAL.iter().any(|way| is_reached(cell + way.offset() * reach));
            require(is_met, format_args!("the {class} at {cell} cannot be walked to"))?;
        }
        let reachable =
            ground.iter().map(|(cell, _)| cell).filter(|&cell| is_reached(cell)).collect();
        let [hub, start, first_robot] = [hub, start, robot].map(middle);
        Ok(Self(Arc::new(Layout { ground, reachable, nav, hub, start, first_robot, deposits })))
    }
}

fn invalid(error: impl std::error::Error) -> Invalid {
    Invalid(error.to_string())
}

fn read_ground(tiles: &TileMap) -> Result<Grid<Ground>, Invalid> {
    let is_square = tiles.grid().orientation() == Orientation::Orthogonal;
    require(is_square, "the map must be orthogonal")?;
    let [first, last] = tiles.cell_range();
    let fits = first == IVec2::ZERO && last.max_element() < LONGEST_SIDE;
    require(fits, format_args!("the map must be finite, and {LONGEST_SIDE} cells a side or less"))?;
    let layer = tiles.layers().iter().position(|layer| layer.name.eq_ignore_ascii_case("ground"));
    let layer = layer.ok_or(Invalid("there is no layer named \"ground\"".into()))?;
    let mut ground = Grid::filled((last + 1).as_uvec2(), Ground::Void).map_err(invalid)?;
    for (cell, tile) in tiles.tiles(layer) {
        ground[cell] = match tiles.tile_info(tile).class.trim().to_ascii_lowercase().as_str() {
            "grass" | "path" | "bridge" => Ground::Open,
            "water" | "cliff" => Ground::Void,
            other => {
                return Err(Invalid(format!(
                    "the tile at {cell} is of an unknown class, {other:?}"
                )));
            }
        };
    }
    Ok(ground)
}

fn objects<'a>(tiles: &'a TileMap, class: &str) -> impl Iterator<Item = (IVec2, &'a MapObject)> {
    let place =
        |object| (tiles.grid().cell_at(Rect::around(tiles.outline(object)).center()), object);
    tiles.objects().filter(move |object| object.class.trim().eq_ignore_ascii_case(class)).map(place)
}

fn only(tiles: &TileMap, class: &str) -> Result<IVec2, Invalid> {
    match objects(tiles, class).collect::<Vec<_>>()[..] {
        [(cell, _)] => Ok(cell),
        ref all => Err(Invalid(format!("there must be one {class}, and there are {}", all.len()))),
    }
}

fn occupy(ground: &mut Grid<Ground>, cell: IVec2, by: Ground, class: &str) -> Result<(), Invalid> {
    let free = ground.get_mut(cell).filter(|ground| **ground == Ground::Open);
    *free.ok_or_else(|| Invalid(format!("the {class} at {cell} is not on free ground")))? = by;
    Ok(())
}
