use std::{fmt, rc::Rc, sync::LazyLock};

use osdl_graphic::{Color, DrawList, Surface, TextLayout};
use osdl_linear::{Rect, Vec2};

use super::{Icon, Plate, skin::Skin};
use crate::tree::Painter;

/// The picture of a [`Ui`](crate::Ui) at the end of a tick. A clone is cheap.
///
/// Once the player leaves a UI alone, all of its views make the same draws: nothing blinks.
#[derive(Clone, Default)]
pub struct UiView(pub(super) Rc<Scene>);

#[derive(Default)]
pub(super) struct Scene {
    /// From back to front, each with its clip.
    pub marks: Vec<(Rect, Mark)>,
    pub widgets: Vec<Widget>,
}

pub(super) enum Mark {
    /// With the radius of its corners.
    Fill(Rect, f32, Color),
    /// With the radius and the width of its line.
    Border(Rect, f32, f32, Color),
    /// It fades from this far inside the rectangle to this far outside.
    Shadow(Rect, f32),
    Text(Rc<TextLayout>, Vec2),
    Icon(Icon, Rect, Color),
    Custom(Painter, Rect),
    Plate(Skin, Rect, Plate),
}

impl UiView {
    /// Draws the UI over what `list` holds.
    pub fn draw(&self, list: &mut DrawList) {
        for (clip, mark) in &self.0.marks {
            list.clipped(*clip, |list| match *mark {
                Mark::Fill(rect, 0.0, color) => drop(list.rect(rect, color)),
                Mark::Fill(rect, radius, color) => drop(list.rounded_rect(rect, radius, color)),
                Mark::Border(rect, radius, width, color) => {
                    list.rounded_rect(rect, radius, color).stroke(width);
                }
                Mark::Shadow(rect, spread) => shadow(list, rect, spread),
                Mark::Text(ref layout, at) => drop(list.text_layout(layout, at)),
                Mark::Icon(ref icon, rect, color) => icon.draw(list, rect, color),
                Mark::Plate(ref skin, rect, plate) => skin.0(list, rect, plate),
                Mark::Custom(ref painter, rect) => list.clipped(rect, |list| painter(list, rect)),
            });
        }
    }

    /// The widgets, labels and tooltips that are in sight, from back to front, for tests.
    pub fn widgets(&self) -> impl Iterator<Item = &Widget> {
        self.0.widgets.iter()
    }
}

/// One stretched picture, which costs far less than a blur.
fn shadow(list: &mut DrawList, rect: Rect, spread: f32) {
    const EDGE: u32 = 32;
    static PATCH: LazyLock<Surface> = LazyLock::new(|| {
        let fade = |at: u32| {
            let depth = (at.min(2 * EDGE + 1 - at) as f32 / EDGE as f32).min(1.0);
            depth * depth * (3.0 - 2.0 * depth)
        };
        let pixel = |x, y| Color::BLACK.with_opacity(0.42 * fade(x) * fade(y));
        Surface::from_fn(2 * EDGE + 2, 2 * EDGE + 2, pixel).expect("the size is small")
    });
    let (rect, scale) = (rect.grown(spread), 2.0 * spread / EDGE as f32);
    let patch = list.sprite(&PATCH, rect.min).nine_patch(EDGE, EDGE, EDGE, EDGE);
    patch.size(rect.size() / scale).scale(scale);
}

impl fmt::Debug for UiView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.widgets()).finish()
    }
}

/// What a test can know of a widget or a label in a [`UiView`].
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub(super) label: Rc<str>,
    pub(super) value: Option<Rc<str>>,
    pub(super) rect: Rect,
    pub(super) enabled: bool,
    pub(super) focused: bool,
    pub(super) selected: bool,
    pub(super) clipped: bool,
}

impl Widget {
    /// The label that it was declared with.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What a slider, a chooser, a text field or a progress bar reads. Empty for the others.
    pub fn value(&self) -> &str {
        self.value.as_deref().unwrap_or_default()
    }

    /// The part of it that is in sight, in logical pixels.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Whether the player can act on it. That is never so of a label, or under a dialog.
    pub fn is_enabled(&self) -> bool {
        self.enabled
    }

    /// Whether it has the focus.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Whether it is a toggle that is on, or a [selected](crate::Response::selected) button.
    pub fn is_selected(&self) -> bool {
        self.selected
    }

    /// Whether its text has too little room: a word is broken, or a field shows only a part.
    pub fn is_clipped(&self) -> bool {
        self.clipped
    }
}
