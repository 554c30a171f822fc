//! An area's walls and ground, as the senses and the legs each need them.

use osdl_behaviour::{NavGrid, Pathfinder, Route};
use osdl_linear::{Block, IVec2, IVec3, Kind, Vec3, World, uvec3, vec3};
use serde::{Deserialize, Serialize, Serializer};

use crate::error::{Error, Reason, Result, at_most};
use crate::request::{Cell, Point};

const SIDE_LIMIT: usize = 2048;
const STONE: Kind = Kind::new(0);

#[derive(Debug, Deserialize)]
#[serde(try_from = "Plan")]
pub(crate) struct Map {
    plan: Plan,
    pub world: World,
    pub nav: NavGrid,
    finder: Pathfinder,
}

/// All that a snapshot keeps of a map.
#[derive(Debug, Serialize, Deserialize)]
struct Plan {
    width: usize,
    /// Row by row. 0 is a wall.
    costs: Vec<u8>,
}

impl Map {
    /// The rows may be a file's lines, with its BOM, their endings, and blank ones at the end.
    pub fn parse(rows: &[String]) -> Result<Self> {
        let mut rows: Vec<_> = (rows.iter())
            .map(|row| row.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']))
            .collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let (width, mut costs) = (rows.first().map_or(0, |row| row.len()), Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, letter) in row.chars().enumerate() {
                costs.push(
                    cost(letter).map_err(|error| error.within(format_args!("{{{x}, {y}}}")))?,
                );
            }
            if row.len() != width {
                let found = row.len();
                let message = format_args!("row {y} has {found} cells, and row 0 has {width}");
                return Err(Reason::Invalid.because(message));
            }
        }
        Plan { width, costs }.try_into()
    }

    pub fn set_cells(&mut self, cells: &[(Cell, u8)]) -> Result {
        let checked = cells.iter().map(|&(at, letter)| Ok((self.cell(at)?, cost(letter.into())?)));
        for (at, cost) in checked.collect::<Result<Vec<_>>>()? {
            self.plan.costs[at.y as usize * self.plan.width + at.x as usize] = cost;
            self.world[at.extend(0)].block = block(cost);
            self.nav.set_terrain(at, cost);
        }
        Ok(())
    }

    pub fn path(&mut self, from: Cell, to: Cell) -> Result<&Route> {
        let (start, goal) = (self.cell(from)?, self.cell(to)?);
        let route = self.finder.find(&self.nav, start, goal);
        route.ok_or_else(|| Reason::NoPath.because("no way leads there, or an end is in a wall"))
    }

    /// The point, if it is on the map.
    pub fn point(&self, (x, y): Point) -> Result<Vec3> {
        let size = self.world.size();
        if (0.0..size.x as f32).contains(&x) && (0.0..size.y as f32).contains(&y) {
            return Ok(vec3(x, y, 0.0));
        }
        let message = format_args!("{{{x}, {y}}} is off the map of {}×{} cells", size.x, size.y);
        Err(Reason::Invalid.because(message))
    }

    fn cell(&self, (x, y): Cell) -> Result<IVec2> {
        self.point((x as f32, y as f32)).map(|_| IVec2::new(x, y))
    }
}

fn cost(letter: char) -> Result<u8> {
    match letter {
        '#' => Ok(0),
        '.' => Ok(1),
        '1'..='9' => Ok(letter as u8 - b'0'),
        _ => Err(Reason::Invalid.because(format_args!("a cell is #, . or 1 to 9, not {letter:?}"))),
    }
}

fn block(cost: u8) -> Block {
    if cost == 0 { Block::Wall(STONE) } else { Block::Empty }
}

impl TryFrom<Plan> for Map {
    type Error = Error;

    fn try_from(plan: Plan) -> Result<Self> {
        let height = plan.costs.len().checked_div(plan.width).filter(|&height| height > 0);
        let height = height.ok_or_else(|| Reason::Invalid.because("it has no cell"))?;
        at_most(SIDE_LIMIT, "cells a side", plan.width.max(height))?;
        let size = uvec3(plan.width as u32, height as u32, 1);
        let cost = |at: IVec3| plan.costs[at.y as usize * plan.width + at.x as usize];
        let world = World::from_fn(size, |at, cell| {
            (cell.floor, cell.block) = (Some(STONE), block(cost(at)));
        });
        let world = world.map_err(|error| Reason::Invalid.because(error))?;
        Ok(Self { world, nav: NavGrid::from_fn(size, cost)?, finder: Pathfinder::new(), plan })
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        self.plan.serialize(to)
    }
}
