//! The rules of movement, written plainly, beside a grid that gets the same random changes.

use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};
use std::f64::consts::SQRT_2;

use fastrand::Rng;
use osdl_behaviour::{Edge, Mover, NavGrid};
use osdl_linear::{Direction, IVec3, ivec3};

pub struct Model {
    pub random: Rng,
    pub nav: NavGrid,
    /// The grid's own, then that of its one added mover.
    pub gaits: [Gait; 2],
    added: osdl_behaviour::MoverId,
    pub size: IVec3,
    terrain: HashMap<IVec3, u8>,
    /// The steps that cannot be taken.
    barred: HashSet<(IVec3, IVec3)>,
    links: BTreeMap<[[i32; 3]; 2], f64>,
    /// Which kinds of change this map gets.
    has: [bool; 3],
    walls: f32,
}

#[derive(Clone, Copy)]
pub struct Gait {
    diagonal: Option<f64>,
    footprint: IVec3,
    /// What the terrain 2 costs it.
    marsh: u8,
}

impl Gait {
    const PLAIN: Self = Self { diagonal: Some(SQRT_2), footprint: IVec3::ONE, marsh: 2 };

    fn mover(self) -> Mover {
        let mover = Mover::new().with_footprint(self.footprint.x as u32, self.footprint.y as u32);
        let mover = mover.with_cost(2, self.marsh);
        match self.diagonal {
            Some(length) => mover.with_diagonal(length),
            None => mover.four_ways(),
        }
    }

    fn under(self, at: IVec3) -> impl Iterator<Item = IVec3> + Clone {
        cells(self.footprint).map(move |cell| at + cell)
    }
}

pub fn cells(size: IVec3) -> impl Iterator<Item = IVec3> + Clone {
    (0..size.element_product())
        .map(move |n| ivec3(n % size.x, n / size.x % size.y, n / size.x / size.y))
}

impl Model {
    /// Even seeds give plain maps. The others mix terrains, edges, links and storeys.
    pub fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let has = [(); 3].map(|()| seed % 2 == 1 && random.bool());
        let width = if seed.is_multiple_of(10) { random.i32(60..140) } else { random.i32(1..18) };
        let height = random.i32(1..=(500 / width).min(17));
        let (width, height) = if random.bool() { (width, height) } else { (height, width) };
        let size = ivec3(width, height, if has[2] { random.i32(1..3) } else { 1 });
        let gait = Gait {
            diagonal: random
                .choice([None, Some(1.0), Some(1.5), Some(2.0), Some(SQRT_2), Some(SQRT_2)])
                .unwrap(),
            footprint: ivec3(random.i32(1..3), random.i32(1..4), 1),
            marsh: random.choice([0, 1, 255]).unwrap(),
        };
        let walls = random.f32().powi(2) * 0.45;
        let terrain: HashMap<_, _> =
            cells(size).map(|at| (at, pick(&mut random, walls, has[0]))).collect();
        let mut nav = NavGrid::from_fn(size.as_uvec3(), |at| terrain[&at]).unwrap();
        let added = nav.add_mover(gait.mover()).unwrap();
        let (barred, links) = Default::default();
        let gaits = [Gait::PLAIN, gait];
        let mut model =
            Self { random, nav, gaits, added, size, terrain, barred, links, has, walls };
        (0..30).for_each(|_| model.change());
        if model.random.bool() {
            model.nav.prepare();
        }
        model
    }

    pub fn grid(&self, gait: usize) -> &NavGrid {
        if gait == 0 { &self.nav } else { &self.nav[self.added] }
    }

    pub fn any_cell(&mut self) -> IVec3 {
        self.size.map(|side| self.random.i32(0..side))
    }

    pub fn change(&mut self) {
        let at = self.any_cell();
        match self.random.u8(0..8) {
            0..4 if self.has[1] => {
                let side = self.random.choice(Direction::CARDINAL).unwrap();
                let edge = self.random.choice([Edge::Open, Edge::Wall, Edge::OneWay]).unwrap();
                self.nav.set_edge(at, side, edge);
                let next = at + side.offset().extend(0);
                self.barred.retain(|&step| step != (at, next) && step != (next, at));
                self.barred.extend((edge == Edge::Wall).then_some((at, next)));
                self.barred.extend((edge != Edge::Open).then_some((next, at)));
            }
            4 if self.has[2] => {
                let offset = (self.any_cell() - at) * self.size.map(|_| self.random.i32(0..2));
                let (length, patch) =
                    (f64::from(self.random.u8(1..30)) / 4.0, self.random.i32(1..4));
                for from in cells(ivec3(patch, patch, 1)).map(|cell| at + cell) {
                    self.link(from, from + offset, Some(length));
                }
            }
            5 if !self.links.is_empty() => {
                let [from, to] = self.random.choice(self.links.keys()).unwrap().map(IVec3::from);
                self.link(from, to, None);
            }
            _ => {
                let terrain = pick(&mut self.random, self.walls, self.has[0]);
                self.nav.set_terrain(at, terrain);
                self.terrain.insert(at, terrain);
            }
        }
    }

    fn link(&mut self, from: IVec3, to: IVec3, length: Option<f64>) {
        self.nav.set_link(from, to, length);
        self.links.remove(&[from.into(), to.into()]);
        if from != to && self.terrain.contains_key(&from) && self.terrain.contains_key(&to) {
            self.links.extend(length.map(|length| ([from.into(), to.into()], length)));
        }
    }

    /// What it costs to stand at `at`, if the mover fits there.
    pub fn cost(&self, gait: Gait, at: IVec3) -> Option<f64> {
        let is_wall = |a, b| self.barred.contains(&(a, b)) && self.barred.contains(&(b, a));
        gait.under(at).try_fold(0.0, |dearest: f64, cell| {
            let terrain = *self.terrain.get(&cell)?;
            let cost = if terrain == 2 { gait.marsh } else { terrain };
            let is_astride = gait.under(at).any(|other| is_wall(cell, other));
            (cost != 0 && !is_astride).then_some(dearest.max(cost.into()))
        })
    }

    /// Every step, with its cost.
    pub fn steps(&self, gait: usize) -> Steps {
        let gait = self.gaits[gait];
        let costs: HashMap<_, _> =
            cells(self.size).filter_map(|at| Some((at, self.cost(gait, at)?))).collect();
        let goes = |at: IVec3, step: IVec3| {
            costs.contains_key(&(at + step))
                && gait.under(at).all(|cell| !self.barred.contains(&(cell, cell + step)))
        };
        let mut steps = Steps::default();
        for &at in costs.keys() {
            let from_here = steps.0.entry(at).or_default();
            for way in Direction::ALL {
                let step = way.offset().extend(0);
                let (x, y) = (step * IVec3::X, step * IVec3::Y);
                let is_clear = || goes(at, x) && goes(at + x, y) && goes(at, y) && goes(at + y, x);
                let length = match way.is_diagonal() {
                    true => gait.diagonal.filter(|_| is_clear()),
                    false => goes(at, step).then_some(1.0),
                };
                from_here.extend(length.map(|length| (at + step, length * costs[&(at + step)])));
            }
            let leaving = self.links.keys().map(|ends| ends.map(IVec3::from));
            for [from, to] in leaving.filter(|[from, _]| gait.under(at).any(|cell| cell == *from)) {
                let (offset, sign) = (to - from, (to - from).signum());
                let is_leading = |cell: &IVec3| {
                    [IVec3::X, IVec3::Y].iter().all(|axis| {
                        let ahead = *cell + sign * axis;
                        ahead == *cell || gait.under(at).all(|other| other != ahead)
                    })
                };
                let length = |cell: IVec3| self.links.get(&[cell.into(), (cell + offset).into()]);
                let mut leading = gait.under(at).filter(is_leading);
                let longest =
                    leading.try_fold(0.0, |longest, cell| Some(length(cell)?.max(longest)));
                let body = sign * (gait.footprint - 1);
                if let Some((longest, cost)) = longest.zip(costs.get(&(at + offset + body))) {
                    from_here.push((
                        at + offset + body,
                        (longest + f64::from(body.abs().element_sum())) * cost,
                    ));
                }
            }
        }
        steps
    }
}

fn pick(random: &mut Rng, walls: f32, is_varied: bool) -> u8 {
    match (random.f32() < walls, is_varied) {
        (true, _) => 0,
        (false, true) => random.choice([1, 1, 1, 1, 2, 3, 200]).unwrap(),
        (false, false) => 1,
    }
}

/// For each open cell.
#[derive(Default)]
pub struct Steps(pub HashMap<IVec3, Vec<(IVec3, f64)>>);

impl Steps {
    /// Dijkstra's search, in floats, whose bits sort as they do.
    pub fn costs_from(&self, starts: &[IVec3]) -> HashMap<IVec3, f64> {
        let open = starts.iter().filter(|start| self.0.contains_key(start));
        let mut queue: BinaryHeap<_> = open.map(|start| (!0_u64, start.to_array())).collect();
        let mut costs = HashMap::new();
        while let Some((bits, at)) = queue.pop() {
            let (cost, at) = (f64::from_bits(!bits), IVec3::from(at));
            if costs.get(&at).is_none_or(|&known| cost < known) {
                costs.insert(at, cost);
                queue.extend(
                    self.0[&at]
                        .iter()
                        .map(|(next, step)| (!(cost + step).to_bits(), next.to_array())),
                );
            }
        }
        costs
    }

    pub fn reversed(&self) -> Self {
        let mut back: HashMap<_, _> = self.0.keys().map(|&at| (at, Vec::new())).collect();
        for (&from, steps) in &self.0 {
            steps.iter().for_each(|(to, cost)| back.get_mut(to).unwrap().push((from, *cost)));
        }
        Self(back)
    }

    /// What it costs to go through `cells`, if each step exists.
    pub fn cost_along(&self, cells: &[IVec3]) -> Option<f64> {
        let step = |pair: &[IVec3]| {
            let steps = self.0.get(&pair[0])?.iter().filter(|step| step.0 == pair[1]);
            steps.map(|step| step.1).reduce(f64::min)
        };
        cells.windows(2).map(step).sum()
    }
}
