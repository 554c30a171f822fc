/// How a draw combines with what lies behind it.
///
/// Each mode is faded by the draw's alpha, and over nothing at all each is like `Normal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it.
    #[default]
    Normal,
    /// Adds to it, up to white: fire, sparks, light.
    Add,
    /// Darkens it, and white changes nothing: shadows, stained glass.
    Multiply,
    /// Lightens it more gently than `Add`, and black changes nothing: haze, glow.
    Screen,
}

/// A [`Blend`], or what only the engine uses. The formulas hold for all four premultiplied
/// channels of the source `s` and the destination `d`, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mix {
    /// `s + d (1 - s.alpha)`
    Normal,
    /// `s + d`, up to 1 for alpha and up to the new alpha for the others.
    Add,
    /// `s d + s (1 - d.alpha) + d (1 - s.alpha)`
    Multiply,
    /// `s + d (1 - s)`
    Screen,
    /// `d s.alpha`. Only for a layer that covers the whole of its parent.
    Mask,
}

impl From<Blend> for Mix {
    #[inline]
    fn from(blend: Blend) -> Self {
        match blend {
            Blend::Normal => Self::Normal,
            Blend::Add => Self::Add,
            Blend::Multiply => Self::Multiply,
            Blend::Screen => Self::Screen,
        }
    }
}
