use std::{fmt, sync::Arc};

use osdl_graphic::{Color, DrawList};
use osdl_linear::Rect;

/// A background that a [skin](crate::Theme::with_skin) is asked to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Plate {
    /// That of a menu or a dialog.
    Menu,
    /// That of a HUD.
    Hud,
    /// That of a tooltip.
    Tooltip,
    /// That of a button or a card. The kit moves its content down a little while it is pressed.
    #[non_exhaustive]
    Button {
        /// The palette's colour for it, already lightened by `glow`.
        face: Color,
        /// From 0 to 1, as the focus or the pointer comes onto it.
        glow: f32,
        /// Whether it is held down.
        pressed: bool,
        /// Whether it can be pressed.
        enabled: bool,
    },
}

type Paint = dyn Fn(&mut DrawList, Rect, Plate) + Send + Sync;

#[derive(Clone)]
pub(crate) struct Skin(pub Arc<Paint>);

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Skin")
    }
}
