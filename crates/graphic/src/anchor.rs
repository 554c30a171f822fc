use osdl_linear::Vec2;

/// One of nine points of a rectangle, wherever an anchor is asked for. As a `Vec2`, it is that
/// point in fractions of the rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Left,
    #[default]
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl From<Anchor> for Vec2 {
    fn from(anchor: Anchor) -> Self {
        let rank = anchor as u8;
        Self::new(f32::from(rank % 3), f32::from(rank / 3)) / 2.0
    }
}
