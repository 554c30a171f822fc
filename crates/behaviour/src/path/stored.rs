//! The stored form of a [`NavGrid`]: what the game said, from which the rest is derived again.

use osdl_linear::UVec3;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::landmarks::{Landmarks, StoredLandmarks};
use super::layout::{Ends, Layout};
use super::place::Extent;
use super::{Mover, NavGrid, to_units};

#[derive(Serialize, Deserialize)]
#[serde(rename = "NavGrid")]
struct Stored {
    size: UVec3,
    terrain: Vec<u8>,
    bars: Vec<u8>,
    links: Vec<(Ends, u32)>,
    ramps: Vec<Ends>,
    /// The grid's own comes first.
    movers: Vec<(Mover, Option<StoredLandmarks>)>,
}

impl Serialize for NavGrid {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Layout { extent, terrain, bars, links, ramps } = self.layout.clone();
        let grids = std::iter::once(self).chain(&self.others);
        let movers =
            grids.map(|grid| (grid.mover.clone(), grid.landmarks.as_ref().map(Landmarks::store)));
        let (links, ramps) = (links.into_iter().collect(), ramps.into_iter().collect());
        Stored { size: extent.size, terrain, bars, links, ramps, movers: movers.collect() }
            .serialize(to)
    }
}

impl<'de> Deserialize<'de> for NavGrid {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Stored { size, terrain, bars, links, ramps, movers } = Stored::deserialize(from)?;
        let extent = Extent::new(size).map_err(D::Error::custom)?;
        let damaged =
            |part: &str| D::Error::custom(format!("the {part} of the stored map are damaged"));
        let len = extent.len();
        if terrain.len() != len || bars.len() != len {
            return Err(damaged("cells"));
        }
        let mut ends = links.iter().map(|(ends, _)| ends).chain(&ramps);
        let lengths = 1..=to_units(Self::MAX_LINK) as u32;
        if ends.any(|&(from, to)| from.max(to) >= len || from == to)
            || links.iter().any(|(_, length)| !lengths.contains(length))
        {
            return Err(damaged("links"));
        }
        if movers.len() > Self::MAX_MOVERS + 1 {
            return Err(D::Error::custom(crate::Error::TooManyMovers));
        } else if movers.is_empty() {
            return Err(damaged("movers"));
        }
        let (links, ramps) = (links.into_iter().collect(), ramps.into_iter().collect());
        let layout = Layout { extent, terrain, bars, links, ramps };
        let grids = movers.into_iter().map(|(mover, landmarks)| {
            let mut grid = Self::new(layout.clone(), mover);
            let restore = |stored| {
                Landmarks::restore(&grid.graph, stored).ok_or_else(|| damaged("landmarks"))
            };
            grid.landmarks = landmarks.map(restore).transpose()?;
            Ok(grid)
        });
        let mut others = grids.collect::<Result<Vec<_>, _>>()?;
        let own = others.remove(0);
        Ok(Self { others, ..own })
    }
}
