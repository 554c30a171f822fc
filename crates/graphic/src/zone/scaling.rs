use osdl_linear::{Rect, Vec2};

/// How an area of a fixed size fills a window or a zone of another size.
///
/// ```
/// use osdl_graphic::{Rect, Scaling, Vec2};
///
/// let placed = Scaling::Integer.place(Vec2::new(320.0, 180.0), Vec2::new(800.0, 600.0));
/// assert_eq!(placed.rect(), Rect::new(80.0, 120.0, 640.0, 360.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scaling {
    /// As large as fits, in proportion, between bars. Those of a window are black.
    #[default]
    Fit,
    /// At the scale of `Fit`, with no bars: the area grows one way to the shape of its room.
    Expand,
    /// At the largest whole scale that fits, for pixel art. In too small a room, as `Fit`.
    Integer,
    /// Over the whole room, out of proportion. In a window, this takes a second pass.
    Stretch,
}

/// Where a [`Scaling`] puts an area in its room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The area's size in its own pixels. Only [`Scaling::Expand`] changes it.
    pub size: Vec2,
    /// The area's top left corner, on a whole pixel of the room.
    pub offset: Vec2,
    /// The room's pixels for each of the area's. The two differ only when stretched.
    pub scale: Vec2,
}

impl Scaling {
    /// Centres an area of `size` in `room`. Unless every side is finite and above zero, the
    /// placement is empty, at a scale of 1.
    pub fn place(self, size: Vec2, room: Vec2) -> Placement {
        let ratios = room / size;
        if !(ratios.is_finite() && ratios.min(size).cmpgt(Vec2::ZERO).all()) {
            return Placement { size: Vec2::ZERO, offset: Vec2::ZERO, scale: Vec2::ONE };
        }
        let fit = ratios.min_element();
        let scale = match self {
            Self::Stretch => ratios,
            Self::Integer if fit >= 1.0 => Vec2::splat(fit.floor()),
            _ => Vec2::splat(fit),
        };
        // Written so that the side that fits exactly keeps exactly its size.
        let size = if self == Self::Expand { size * (ratios / fit) } else { size };
        let offset = ((room - (size * scale).round()) / 2.0).floor().max(Vec2::ZERO);
        Placement { size, offset, scale }
    }
}

impl Placement {
    /// The part of the room that the area covers.
    pub fn rect(&self) -> Rect {
        Rect::from_min_size(self.offset, self.size * self.scale)
    }

    /// The point of the area that lies at `point` of the room.
    pub(super) fn to_area(self, point: Vec2) -> Vec2 {
        (point - self.offset) / self.scale
    }

    /// Where `point` of the area lies in the room.
    pub(super) fn to_room(self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }
}
