use kurbo::{PathEl, Point};
use osdl_linear::Vec2;

/// An outline of lines and curves, in one or more parts, for
/// [`DrawList::path`](crate::DrawList::path). Make it once, and draw it under any transform.
///
/// ```
/// # use osdl_graphic::{Color, DrawList, Path, Vec2};
/// # let mut list = DrawList::new();
/// let leaf = Path::new(Vec2::new(10.0, 50.0))
///     .quadratic_to(Vec2::new(50.0, 0.0), Vec2::new(90.0, 50.0))
///     .quadratic_to(Vec2::new(50.0, 100.0), Vec2::new(10.0, 50.0))
///     .close();
/// list.path(&leaf, Color::GREEN);
/// list.path(&leaf, Color::BLACK).stroke(2.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Path(pub(super) Vec<PathEl>);

impl Path {
    /// A path whose first part starts at `start`.
    pub fn new(start: Vec2) -> Self {
        Self(Vec::new()).move_to(start)
    }

    /// Starts another part.
    pub fn move_to(self, start: Vec2) -> Self {
        self.with(PathEl::MoveTo(point(start)))
    }

    /// Goes straight to `end`.
    pub fn line_to(self, end: Vec2) -> Self {
        self.with(PathEl::LineTo(point(end)))
    }

    /// Goes to `end` along a Bézier curve that is pulled toward `control`.
    pub fn quadratic_to(self, control: Vec2, end: Vec2) -> Self {
        self.with(PathEl::QuadTo(point(control), point(end)))
    }

    /// Goes to `end` along a Bézier curve that leaves toward `first` and arrives from `second`.
    pub fn cubic_to(self, first: Vec2, second: Vec2, end: Vec2) -> Self {
        self.with(PathEl::CurveTo(point(first), point(second), point(end)))
    }

    /// Goes straight back to the start of this part, and joins it.
    pub fn close(self) -> Self {
        self.with(PathEl::ClosePath)
    }

    fn with(mut self, element: PathEl) -> Self {
        self.0.push(element);
        self
    }
}

pub(super) fn point(at: Vec2) -> Point {
    Point::new(at.x.into(), at.y.into())
}
