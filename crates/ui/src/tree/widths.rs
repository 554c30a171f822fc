//! The first half of the layout: what each node would like across, and then what it gets. Text
//! wraps to that, which gives the heights.

use osdl_graphic::Color;
use osdl_linear::{Rect, Vec2};

use super::{Flow, Kind, Mode, Tone, node::Need, share::Share};
use crate::Ui;

/// In ems. A longer paragraph wraps, unless its panel is wider for another reason.
const LINE_LENGTH: f32 = 24.0;

/// What a node hands down to its children.
#[derive(Clone, Copy)]
struct Inherited {
    ink: Color,
    disabled: bool,
    /// Nothing of the UI's lies behind, so text needs an outline.
    on_world: bool,
}

impl Ui {
    pub(crate) fn lay_out(&mut self, layer: usize) {
        let layer = self.tree.layers[layer];
        let ink = self.theme.palette.text;
        let across = self
            .measure_width(layer.root, Inherited { ink, disabled: false, on_world: layer.bare });
        let close = layer.place.is_some() || layer.mode == Mode::Tooltip;
        let margin = Vec2::splat(self.em(if close { 0.3 } else { 0.8 })).min(self.size / 16.0);
        let room = Rect { min: margin.floor(), max: self.size - margin.floor() };

        let width = across.natural.min(room.width()).min(layer.widest);
        let down = self.fit_width(layer.root, width);
        let size = Vec2::new(width, down.natural.min(room.height()));
        let place = layer.place.unwrap_or(room.min + room.size() * layer.anchor);
        let corner = (place - size * layer.anchor).min(room.max - size).max(room.min);
        self.place(layer.root, Rect::from_min_size(corner.round(), size), self.screen());
    }

    fn measure_width(&mut self, index: usize, inherited: Inherited) -> Need {
        let inherited = self.inherit(index, inherited);
        let node = &self.tree[index];
        let (flow, gap) = (node.flow, node.gap);
        let mut need = Need::default();
        if let (Kind::Label | Kind::Caption, Some(text)) = (&node.kind, &node.text) {
            let line = self.typesetter.lay_out(text, node.lettering, None);
            let longest = self.em(LINE_LENGTH * node.lettering.scale).max(line.longest_word);
            let least =
                if node.ellipsis { line.width.min(self.em(2.0)) } else { line.longest_word };
            need = Need { natural: line.width.min(longest), least };
            self.tree[index].layout = Some(line.layout);
        }

        let (mut next, mut before) = (self.tree[index].first, 0.0);
        while let Some(child) = next {
            let Need { natural, least } = self.measure_width(child, inherited);
            need = match flow {
                Flow::Row => Need {
                    natural: need.natural + before + natural,
                    least: need.least + before + least,
                },
                Flow::Column => {
                    Need { natural: need.natural.max(natural), least: need.least.max(least) }
                }
            };
            (next, before) = (self.tree[child].next, gap);
        }

        let node = &mut self.tree.nodes[index];
        if let Kind::List(rows) = node.kind {
            let widest = &mut self.scrolls.get(node.name.id).item.x;
            *widest = widest.max(need.natural);
            let columns = rows.columns as f32;
            let span = |item: f32| item * columns + gap * (columns - 1.0);
            need = Need { natural: span(*widest), least: span(need.least) };
        }
        let frame = 2.0 * node.padding.x + node.gutter;
        need =
            Need { natural: (need.natural + frame).max(node.floor.x), least: need.least + frame };
        if node.lined_up {
            need.natural = need.natural.max(self.tree.layers[node.layer].control_width);
            // A slider's or a bar's control also holds its number.
            let least = if matches!(node.kind, Kind::Group) { 9.0 } else { 6.0 };
            need.least = need.least.max(self.theme.em(least)).min(need.natural);
        } else if node.rigid && !matches!(node.kind, Kind::Picture(_)) {
            need.least = need.least.max(node.floor.x);
        }
        if let Some(width) = node.width {
            need.natural = width.max(need.least);
        }
        node.across = need;
        need
    }

    fn inherit(&mut self, index: usize, mut inherited: Inherited) -> Inherited {
        let (node, palette) = (&mut self.tree[index], &self.theme.palette);
        inherited.disabled |= node.disabled;
        inherited.ink = match (&node.kind, node.tone) {
            _ if inherited.disabled => palette.muted,
            (Kind::Button, Tone::Primary | Tone::Good | Tone::Bad) => palette.on_accent,
            (Kind::Progress, _) | (_, Tone::Plain) => inherited.ink,
            (_, tone) => palette.tone(tone),
        };
        inherited.on_world &= !node.kind.is_widget();
        (node.disabled, node.ink) = (inherited.disabled, inherited.ink);
        (node.lettering.color, node.lettering.outlined) = (inherited.ink, inherited.on_world);
        node.lettering.align = node.align;
        inherited
    }

    /// Gives a node its width, and returns the height that it then needs.
    fn fit_width(&mut self, index: usize, width: f32) -> Need {
        let node = &mut self.tree[index];
        node.size.x = width;
        let (flow, gap) = (node.flow, node.gap);
        let mut room = (width - 2.0 * node.padding.x - node.gutter).max(0.0);
        if let Kind::List(rows) = node.kind {
            room = ((room + gap) / rows.columns as f32 - gap).max(0.0);
        }
        let stacked = flow == Flow::Column && !matches!(node.kind, Kind::List(_));
        let text = self.wrap(index, room);
        let mut need = Need { natural: text, least: text };

        if stacked {
            self.line_up(index, room);
        }
        let share = (flow == Flow::Row).then(|| self.share_row(index, room));
        let (mut next, mut before) = (self.tree[index].first, 0.0);
        while let Some(child) = next {
            let node = &self.tree[child];
            let width = match &share {
                Some(share) => share.of(node.across, node.grow),
                None if node.rigid => node.across.natural.min(room),
                None => room,
            };
            let Need { natural, least } = self.fit_width(child, width);
            need = if stacked {
                Need {
                    natural: need.natural + before + natural,
                    least: need.least + before + least,
                }
            } else {
                Need { natural: need.natural.max(natural), least: need.least.max(least) }
            };
            (next, before) = (self.tree[child].next, gap);
        }
        self.frame_height(index, need)
    }

    /// Where a long label narrows its control, narrows the others of the column as much.
    fn line_up(&mut self, column: usize, room: f32) {
        let tree = &self.tree;
        let widths = tree.children(column).filter_map(|strip| {
            let control = &tree[self.named_control(strip)?];
            let share = self.share_row(strip, room - 2.0 * tree[strip].padding.x);
            Some(share.of(control.across, control.grow))
        });
        let Some(narrowest) = widths.reduce(f32::min) else { return };
        let mut next = tree[column].first;
        while let Some(strip) = next {
            if let Some(control) = self.named_control(strip) {
                let need = &mut self.tree[control].across;
                if (need.least..need.natural).contains(&narrowest) {
                    *need = Need { natural: narrowest, least: narrowest };
                }
            }
            next = self.tree[strip].next;
        }
    }

    /// The control of a slider, a bar or the like, if a label comes before it.
    fn named_control(&self, strip: usize) -> Option<usize> {
        let strip = &self.tree[strip];
        strip.last.filter(|&last| self.tree[last].lined_up && strip.first != Some(last))
    }

    pub(super) fn share_row(&self, index: usize, room: f32) -> Share {
        let tree = &self.tree;
        let gaps = tree.children(index).count().saturating_sub(1) as f32 * tree[index].gap;
        Share::new(room - gaps, || tree.children(index).map(|n| (tree[n].across, tree[n].grow)))
    }

    /// Breaks a node's text, if it has one, into lines of `width`, and returns their height.
    fn wrap(&mut self, index: usize, width: f32) -> f32 {
        if matches!(self.tree[index].kind, Kind::Entry) {
            self.set_entry(index, width);
            return 0.0;
        }
        let node = &mut self.tree[index];
        let (Some(text), Some(layout)) = (&node.text, &mut node.layout) else { return 0.0 };
        if layout.size().x > width + 0.01 && node.ellipsis {
            let short = self.typesetter.shortened(text, node.lettering, width);
            *layout = self.typesetter.lay_out(&short, node.lettering, None).layout;
        } else if layout.size().x > width + 0.01 {
            let wrapped =
                self.typesetter.lay_out(text, node.lettering, Some((width + 0.01).floor()));
            (*layout, node.cut) = (wrapped.layout, node.across.least > width + 0.01);
        }
        layout.size().y.max(layout.caret(0).height()).ceil()
    }
}
