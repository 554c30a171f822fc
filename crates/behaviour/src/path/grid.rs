//! The map that paths are found on.

use std::fmt;
use std::ops::Index;

use osdl_linear::{Direction, Grid, IVec2, IVec3, UVec3};

use super::graph::Graph;
use super::jumps::Jumps;
use super::landmarks::Landmarks;
use super::layout::{Ends, Layout};
use super::place::Extent;
use super::regions::Regions;
use super::{Edge, Mover, MoverId, NavCell, to_cost, to_units};
use crate::Error;

/// Where creatures can walk, and at what cost.
///
/// Each cell has a *terrain*, a number that is also its cost unless the [`Mover`] says otherwise:
/// 0 is a wall, 1 is plain ground, and 3 is three times as slow. A step costs its length times the
/// cost of the cell that it enters. A diagonal step needs both ways round its corner to be open.
///
/// The map can change between any two queries. A change to a cell outside it does nothing.
///
/// ```
/// use osdl_behaviour::{Edge, NavGrid, Pathfinder};
/// use osdl_linear::{Direction, Grid, ivec2};
///
/// let tiles = Grid::from_rows([".~.", ".#.", "..."].map(str::chars))?;
/// let mut nav = NavGrid::from_grid(&tiles, |tile| match tile {
///     '#' => 0,
///     '~' => 9,
///     _ => 1,
/// })?;
/// let (mut finder, home, well) = (Pathfinder::new(), ivec2(0, 0), ivec2(2, 0));
/// assert_eq!(finder.find(&nav, home, well).unwrap().cost(), 6.0);
///
/// nav.set_edge(ivec2(1, 2), Direction::East, Edge::Wall);
/// assert_eq!(finder.find(&nav, home, well).unwrap().cost(), 10.0);
/// nav.set_terrain(ivec2(1, 0), 0);
/// assert!(finder.find(&nav, home, well).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct NavGrid {
    pub(super) layout: Layout,
    pub(super) mover: Mover,
    pub(super) graph: Graph,
    pub(super) regions: Regions,
    pub(super) jumps: Option<Jumps>,
    pub(super) landmarks: Option<Landmarks>,
    /// The same map for each added mover.
    pub(super) others: Vec<NavGrid>,
}

impl NavGrid {
    /// The most cells, all storeys together: 8,192 squared.
    pub const MAX_CELLS: u64 = 1 << 26;
    /// The most cells along one axis.
    pub const MAX_SIDE: u32 = 1 << 16;
    /// The most movers that can be added.
    pub const MAX_MOVERS: usize = 32;
    /// The greatest length of a link, in cells.
    pub const MAX_LINK: f64 = 10_000.0;

    /// A map of one storey, where `terrain` gives each tile's number, or whether it is open.
    ///
    /// # Errors
    /// It is past [`MAX_CELLS`](Self::MAX_CELLS) or [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_grid<T, N: Into<u8>>(
        grid: &Grid<T>,
        mut terrain: impl FnMut(&T) -> N,
    ) -> Result<Self, Error> {
        Self::from_fn(grid.size().extend(1), |at| terrain(&grid[at.truncate()]))
    }

    /// A map of `size.z` storeys, which only [links](Self::set_link) join.
    ///
    /// # Errors
    /// As for [`from_grid`](Self::from_grid).
    pub fn from_fn<N: Into<u8>>(
        size: UVec3,
        mut terrain: impl FnMut(IVec3) -> N,
    ) -> Result<Self, Error> {
        let extent = Extent::new(size)?;
        let terrain = extent.cells().map(|(at, _)| terrain(at).into()).collect();
        Ok(Self::new(Layout::new(extent, terrain), Mover::new()))
    }

    pub(super) fn new(layout: Layout, mover: Mover) -> Self {
        let graph = Graph::new(&layout, &mover);
        let (regions, jumps) = (Regions::new(&graph), Jumps::new(&graph));
        Self { layout, mover, graph, regions, jumps, landmarks: None, others: Vec::new() }
    }

    /// The same map, for `mover` in place of the default one. It is not [prepared](Self::prepare).
    #[must_use]
    pub fn with_mover(self, mover: Mover) -> Self {
        Self { others: self.others, ..Self::new(self.layout, mover) }
    }

    /// Adds a kind of unit. `&nav[id]` is then the map as that unit sees it, which follows every
    /// change to this one. Each costs as much memory, and as much time in a change, as the first.
    ///
    /// # Errors
    /// There are already [`MAX_MOVERS`](Self::MAX_MOVERS).
    pub fn add_mover(&mut self, mover: Mover) -> Result<MoverId, Error> {
        if self.others.len() == Self::MAX_MOVERS {
            return Err(Error::TooManyMovers);
        }
        self.others.push(Self::new(self.layout.clone(), mover));
        Ok(MoverId(self.others.len() as u8 - 1))
    }

    /// The map as an added mover sees it. `None` if there is no such mover.
    pub fn for_mover(&self, id: MoverId) -> Option<&Self> {
        self.others.get(usize::from(id.0))
    }

    /// Makes long searches several times faster, for this mover and each one added so far.
    ///
    /// It measures the distance from 16 landmarks to each cell of the largest region, which takes
    /// about as long as 20 flow fields, and 66 bytes a cell. Paths stay the cheapest whatever
    /// changes afterwards. Closing something costs nothing more, but opening it for the first
    /// time lowers every distance that it shortens. Call it again once much of the map has closed.
    pub fn prepare(&mut self) {
        self.landmarks = None;
        let seed = self.regions.in_largest(&self.graph);
        self.landmarks = seed.map(|seed| Landmarks::new(&self.graph, seed));
        self.others.iter_mut().for_each(Self::prepare);
    }

    /// In cells, and storeys.
    pub fn size(&self) -> UVec3 {
        self.layout.extent.size
    }

    /// The terrain of `cell`, or `None` outside the map.
    pub fn terrain(&self, cell: impl NavCell) -> Option<u8> {
        self.layout.extent.index(cell).map(|cell| self.layout.terrain[cell])
    }

    /// Whether the mover can stand at `cell`.
    #[inline]
    pub fn is_open(&self, cell: impl NavCell) -> bool {
        self.graph.open(cell).is_some()
    }

    /// Whether the mover can take the one `step` from `cell`, on its storey.
    #[inline]
    pub(crate) fn is_step_open(&self, cell: IVec3, step: IVec2) -> bool {
        let way = Direction::from_offset(step).zip(self.graph.open(cell));
        way.is_some_and(|(way, cell)| self.graph.exits[cell] & 1 << way as u8 != 0)
    }

    /// What it costs to go from `from` to `to` by one step or link, if that can be done.
    pub fn step_cost<P: NavCell>(&self, from: P, to: P) -> Option<f64> {
        let (from, to) = (self.graph.open(from)?, self.graph.open(to)?);
        let steps = self.graph.successors(from, u8::MAX).filter(|step| step.0 == to);
        steps.map(|step| step.1).min().map(to_cost)
    }

    /// Changes the terrain of `cell`, to a number or to whether it is open.
    pub fn set_terrain(&mut self, cell: impl NavCell, terrain: impl Into<u8>) {
        let terrain = terrain.into();
        let index = self.layout.extent.index(cell);
        if let Some(index) = index.filter(|&index| self.layout.terrain[index] != terrain) {
            self.change_cell(index, &|layout| layout.terrain[index] = terrain);
        }
    }

    /// Puts a thin wall or a one-way step on the `side` of `cell`, or clears it. A diagonal counts
    /// as the next direction anticlockwise. Walls that come from a `World` stay as they are.
    pub fn set_edge(&mut self, cell: impl NavCell, side: Direction, edge: Edge) {
        self.set_bars(cell.to_xyz(), side.cardinal(), [edge == Edge::Wall, edge != Edge::Open], 0);
    }

    /// Lets movers go from `from` straight to `to`, by stairs, a ladder, a drop or a portal.
    /// `None` removes the link. The way back is another link.
    ///
    /// It costs `length` times the cost of `to`. The length is in cells, and is kept between 0.001
    /// and [`MAX_LINK`](Self::MAX_LINK); NaN counts as `None`. A mover wider than a cell needs
    /// links side by side across its whole width.
    pub fn set_link<P: NavCell>(&mut self, from: P, to: P, length: Option<f64>) {
        let extent = self.layout.extent;
        let ends = extent.index(from).zip(extent.index(to));
        let Some(ends) = ends.filter(|(from, to)| from != to) else { return };
        let length = length.filter(|length| !length.is_nan());
        self.change_link(ends, &|layout| {
            match length {
                Some(length) => {
                    layout.links.insert(ends, to_units(length.clamp(0.001, Self::MAX_LINK)) as u32)
                }
                None => layout.links.remove(&ends),
            };
        });
    }

    /// Bars or clears the way out by `side`, and the way back. `layer` is 1 for a world's bars.
    pub(super) fn set_bars(&mut self, at: IVec3, side: Direction, barred: [bool; 2], layer: u8) {
        let extent = self.layout.extent;
        let beyond = extent.index(at.saturating_add(side.offset().extend(0)));
        let Some((cell, beyond)) = extent.index(at).zip(beyond) else { return };
        let bars = [(cell, side, barred[0]), (beyond, side.opposite(), barred[1])];
        let bars = bars.map(|(cell, side, is_barred)| {
            let bit = side as u8 + layer;
            self.layout.bars[cell] & !(1 << bit) | u8::from(is_barred) << bit
        });
        if bars != [self.layout.bars[cell], self.layout.bars[beyond]] {
            self.change_cell(cell, &|layout| [layout.bars[cell], layout.bars[beyond]] = bars);
        }
    }

    /// `change` may touch the terrain and the edges of `cell`.
    fn change_cell(&mut self, cell: usize, change: &dyn Fn(&mut Layout)) {
        change(&mut self.layout);
        let at = self.layout.extent.place(cell);
        let (min, max) = self.graph.follow_cells(&self.layout, at, at);
        for (at, cell) in self.layout.extent.between(min, max) {
            self.regions.follow(&self.graph, cell);
            self.jumps.iter_mut().for_each(|jumps| jumps.follow(&self.graph, at, cell));
            self.landmarks.iter_mut().for_each(|marks| marks.follow_cell(&self.graph, cell));
        }
        self.settle();
        self.others.iter_mut().for_each(|other| other.change_cell(cell, change));
    }

    /// `change` may touch the link with these `ends`.
    pub(super) fn change_link(&mut self, ends: Ends, change: &dyn Fn(&mut Layout)) {
        change(&mut self.layout);
        for ends in self.graph.follow_link(&self.layout, ends) {
            self.landmarks.iter_mut().for_each(|marks| marks.follow_link(&self.graph, ends));
        }
        self.settle();
        self.others.iter_mut().for_each(|other| other.change_link(ends, change));
    }

    fn settle(&mut self) {
        self.regions.forget_bridges();
        self.landmarks.iter_mut().for_each(Landmarks::mend);
    }
}

/// Panics if there is no such mover: [`NavGrid::for_mover`] does not.
impl Index<MoverId> for NavGrid {
    type Output = Self;

    fn index(&self, id: MoverId) -> &Self {
        self.for_mover(id).expect("the mover was added to another grid")
    }
}

impl fmt::Debug for NavGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grid = f.debug_struct("NavGrid");
        grid.field("size", &self.size()).field("mover", &self.mover).finish_non_exhaustive()
    }
}
