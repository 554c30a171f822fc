use std::rc::Rc;

use osdl_graphic::{Align, Color, DrawList, Surface, TextLayout};
use osdl_linear::{Rect, Vec2};

use super::overlap;
use crate::{
    Icon,
    control::Name,
    look::{Lettering, Text},
};

/// The game's own drawing.
pub(crate) type Painter = Rc<dyn Fn(&mut DrawList, Rect)>;

#[derive(Clone, Debug, Default)]
pub(crate) enum Kind {
    #[default]
    Group,
    Panel,
    Scroll,
    List(Rows),
    Item(usize),

    Button,
    Area,
    Toggle,
    Slider,
    Chooser,
    Field,

    Label,
    Progress,
    Picture(Surface),
    Icon(Icon),
    Separator,

    /// The text within a widget.
    Caption,
    Switch(bool),
    /// Each is filled to a fraction.
    Track(f32),
    Bar(f32),
    /// The box of a chooser, with the chosen option and how many there are.
    Options(usize, usize),
    /// The box of a field.
    Entry,
}

impl Kind {
    /// Whether the player can act on it.
    pub fn is_widget(&self) -> bool {
        use Kind::*;
        matches!(self, Button | Area | Toggle | Slider | Chooser | Field)
    }

    pub fn scrolls(&self) -> bool {
        matches!(self, Self::Scroll | Self::List(_))
    }
}

/// The shape of a list or a grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows {
    pub count: usize,
    pub columns: usize,
    /// The most that show at once.
    pub shown: usize,
}

impl Rows {
    pub fn total(self) -> usize {
        self.count.div_ceil(self.columns)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flow {
    #[default]
    Column,
    Row,
}

/// Spare room goes to the siblings that want it most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grow {
    #[default]
    Never,
    /// Only in a row.
    Gladly,
    Asked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Muted,
    Primary,
    Good,
    Bad,
}

/// How much room a node would like along one axis, and the least that it can do with.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Need {
    pub natural: f32,
    pub least: f32,
}

#[derive(Default)]
pub(crate) struct Node {
    pub kind: Kind,
    pub name: Name,
    pub layer: usize,
    pub parent: Option<usize>,
    pub first: Option<usize>,
    pub last: Option<usize>,
    pub next: Option<usize>,
    /// The child that the pointer works: a slider's track, or the box of a chooser or a field.
    pub part: Option<usize>,
    /// The child that shows a slider's or a bar's value.
    pub readout: Option<usize>,

    pub text: Option<Rc<Text>>,
    pub value: Option<Rc<Text>>,
    pub tooltip: Option<Rc<Text>>,
    pub painter: Option<Painter>,
    pub lettering: Lettering,
    pub tone: Tone,
    pub disabled: bool,
    pub selected: bool,
    pub default_focus: bool,
    pub keeps_arrows: bool,
    pub ellipsis: bool,

    pub flow: Flow,
    pub padding: Vec2,
    pub gap: f32,
    /// Kept free on the right, for a scroll bar.
    pub gutter: f32,
    /// The size that it would like at least, whatever it holds.
    pub floor: Vec2,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub grow: Grow,
    /// It keeps its own size across its parent's flow.
    pub rigid: bool,
    /// It takes its layer's `control_width`.
    pub lined_up: bool,
    pub align: Option<Align>,

    // The rest is worked out by the layout.
    pub across: Need,
    pub down: Need,
    pub size: Vec2,
    pub rect: Rect,
    pub clip: Rect,
    pub ink: Color,
    pub layout: Option<Rc<TextLayout>>,
    /// Its text, or that of a part, does not fit.
    pub cut: bool,
    /// Of a scrolling node, whose content is too tall.
    pub overflows: bool,
    /// It overflows and holds no widget, so it takes the focus itself.
    pub read_by_keys: bool,
}

impl Node {
    pub fn new(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn row(kind: Kind, gap: f32) -> Self {
        Self { flow: Flow::Row, gap, ..Self::new(kind) }
    }

    pub fn sized(kind: Kind, floor: Vec2) -> Self {
        Self { floor, rigid: true, ..Self::new(kind) }
    }

    pub fn visible(&self) -> Option<Rect> {
        overlap(self.rect, self.clip)
    }

    /// Where its children go.
    pub fn inner(&self) -> Rect {
        let min = self.rect.min + self.padding;
        Rect { min, max: (self.rect.max - self.padding - Vec2::X * self.gutter).max(min) }
    }

    /// The share of spare room that goes before the content.
    pub fn lean(&self, otherwise: f32) -> f32 {
        match self.align {
            None => otherwise,
            Some(Align::Center) => 0.5,
            Some(Align::Right) => 1.0,
            Some(_) => 0.0,
        }
    }
}
