use osdl_linear::{Rect, Segment, Vec2};

/// Below this many walls, looking at each is quicker than another level.
const LEAF: usize = 8;

/// Walls in a tree of boxes, so that a light looks only at those near it.
///
/// Each node stands for a run of `walls`, and its children for the two halves of that run.
#[derive(Default)]
pub(super) struct WallTree {
    walls: Vec<Segment<Vec2>>,
    /// The children of node n are 2n + 1 and 2n + 2. Empty until built.
    boxes: Vec<Rect>,
}

impl WallTree {
    pub fn walls(&self) -> &[Segment<Vec2>] {
        &self.walls
    }

    pub fn add(&mut self, wall: Segment<Vec2>) {
        if wall.start.is_finite() && wall.end.is_finite() {
            self.walls.push(wall);
            self.boxes.clear();
        }
    }

    pub fn clear(&mut self) {
        self.walls.clear();
        self.boxes.clear();
    }

    /// Visits each wall whose bounding box meets `area`.
    pub fn near(&mut self, area: Rect, mut visit: impl FnMut(Segment<Vec2>)) {
        if self.boxes.is_empty() {
            self.boxes.resize(2 * self.walls.len().div_ceil(LEAF).next_power_of_two(), Rect::EMPTY);
            build(&mut self.boxes, 0, &mut self.walls);
        }
        search(&self.boxes, 0, &self.walls, area, &mut visit);
    }
}

fn bounds(wall: &Segment<Vec2>) -> Rect {
    Rect { min: wall.start.min(wall.end), max: wall.start.max(wall.end) }
}

fn build(boxes: &mut [Rect], node: usize, walls: &mut [Segment<Vec2>]) {
    boxes[node] = walls.iter().fold(Rect::EMPTY, |all, wall| all.union(bounds(wall)));
    if walls.len() > LEAF {
        let axis = usize::from(boxes[node].height() > boxes[node].width());
        let place = |wall: &Segment<Vec2>| wall.start[axis] + wall.end[axis];
        let half = walls.len() / 2;
        walls.select_nth_unstable_by(half, |a, b| place(a).total_cmp(&place(b)));
        let (first, second) = walls.split_at_mut(half);
        build(boxes, 2 * node + 1, first);
        build(boxes, 2 * node + 2, second);
    }
}

fn search(
    boxes: &[Rect],
    node: usize,
    walls: &[Segment<Vec2>],
    area: Rect,
    visit: &mut impl FnMut(Segment<Vec2>),
) {
    let meets = |rect: Rect| rect.intersection(area).is_some();
    if !meets(boxes[node]) {
        return;
    }
    if walls.len() > LEAF {
        let (first, second) = walls.split_at(walls.len() / 2);
        search(boxes, 2 * node + 1, first, area, visit);
        search(boxes, 2 * node + 2, second, area, visit);
    } else {
        walls.iter().filter(|wall| meets(bounds(wall))).for_each(|wall| visit(*wall));
    }
}
