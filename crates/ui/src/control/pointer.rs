//! The mouse: hover, clicks, drags and the wheel.

use std::time::Duration;

use osdl_input::{Control, MouseButton};
use osdl_linear::{IVec2, Rect, Vec2};

use super::{Edit, Id, Intent};
use crate::{
    Cue, Ui,
    tree::{Hit, Kind, Tree},
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What the left button went down on, for as long as it is held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    pub id: Id,
    hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hold {
    /// A release on the widget is a click.
    Click,
    /// Where the track was at first: a slider for the text size moves as it is dragged.
    Track(Rect),
    Text,
    /// A scroll bar's thumb, this far under its top.
    Thumb(f32),
}

impl Ui {
    pub(crate) fn widget_under_pointer(&self, tree: &Tree) -> Option<usize> {
        let widget = tree.hit(self.devices.input.pointer()?)?.widget?;
        self.grip.is_none_or(|grip| grip.id == tree[widget].name.id).then_some(widget)
    }

    pub(super) fn move_pointer(&mut self) {
        let Some(at) = self.devices.input.pointer() else { return };
        if self.devices.input.events().is_empty() {
            return;
        }
        self.devices.pointing = true;
        self.drag(at);
        let widget = self.widget_under_pointer(&self.shown);
        let hovered = widget.map(|node| self.shown[node].name.id);
        let entered = std::mem::replace(&mut self.hovered, hovered) != hovered;
        let Some(node) = widget else { return };
        if entered {
            self.cue(Cue::Focus);
        }
        // A knock on the mouse must not send what is being typed elsewhere.
        let is_field = |node: usize| matches!(self.shown[node].kind, Kind::Field);
        if self.shown.is_stop(node) && !self.focused().is_some_and(is_field) {
            self.focus.name = Some(self.shown[node].name);
        }
    }

    /// Returns whether the press is the UI's.
    pub(super) fn press_pointer(&mut self, button: MouseButton) -> bool {
        let Some(at) = self.devices.input.pointer() else { return false };
        let (hit, bar) = (self.shown.hit(at), self.bar_at(at));
        if button == MouseButton::Left {
            self.devices.pointing = true;
            // A field in a HUD has the focus only until a click elsewhere.
            if self.focused().is_some_and(|node| !self.shown.is_stop(node)) {
                self.focus.name = None;
            }
            match (bar, hit.and_then(|hit| hit.widget)) {
                (Some(scroller), _) => self.grip_bar(scroller, at),
                (None, Some(widget)) => self.grip_widget(widget, at),
                (None, None) => {}
            }
        }
        hit.is_some() || bar.is_some()
    }

    fn bar_at(&self, at: Vec2) -> Option<usize> {
        let (tree, front) = (&self.shown, self.shown.hit(at).map(|hit| hit.layer));
        tree.named.iter().rev().copied().find(|&index| {
            let node = &tree[index];
            node.overflows
                && front.map_or(tree.is_reachable(node.layer), |layer| layer == node.layer)
                && node.clip.contains(at)
                && self.theme.bar(node.inner()).grown(self.em(0.2)).contains(at)
        })
    }

    fn grip_bar(&mut self, scroller: usize, at: Vec2) {
        let node = &self.shown[scroller];
        let thumb = self.scrolls.get(node.name.id).thumb(self.theme.bar(node.inner()));
        let on_thumb = (thumb.min.y..=thumb.max.y).contains(&at.y);
        let under_top = if on_thumb { at.y - thumb.min.y } else { thumb.height() / 2.0 };
        self.grip = Some(Grip { id: node.name.id, hold: Hold::Thumb(under_top) });
        self.drag(at);
    }

    fn grip_widget(&mut self, index: usize, at: Vec2) {
        let node = &self.shown[index];
        let (name, corner) = (node.name, node.rect.min);
        if self.shown.is_stop(index) || matches!(node.kind, Kind::Field) && !node.disabled {
            (self.focus.name, self.focus.seek) = (Some(name), None);
        }
        if node.disabled {
            return self.cue(Cue::Refuse);
        }
        let part = self.part(index);
        let on_part = part.grown(self.em(0.6)).contains(Vec2::new(at.x, part.center().y));
        let hold = match node.kind {
            Kind::Slider if on_part => Hold::Track(part),
            Kind::Field if on_part => Hold::Text,
            _ => Hold::Click,
        };
        if matches!(node.kind, Kind::Area) {
            self.ask(index, Intent::Touch(at - corner));
        }
        self.grip = Some(Grip { id: name.id, hold });
        match hold {
            Hold::Text => self.click_text(index, at),
            _ => self.drag(at),
        }
    }

    fn click_text(&mut self, field: usize, at: Vec2) {
        let last = self.editor.click.replace((self.clock, at));
        let (x, select) = (self.text_x(field, at), self.devices.shift());
        self.ask(field, Intent::Edit(Edit::Point { x, select }));
        if last.is_some_and(|(time, place)| {
            self.clock - time <= DOUBLE_CLICK && place.distance(at) <= self.em(0.25)
        }) {
            self.ask(field, Intent::Edit(Edit::SelectWord));
            self.grip = None;
        }
    }

    /// From the start of a field's text.
    fn text_x(&self, field: usize, at: Vec2) -> f32 {
        at.x - self.part(field).min.x + self.editor.offset_of(self.shown[field].name.id)
    }

    fn part(&self, widget: usize) -> Rect {
        self.shown[self.shown[widget].part.unwrap_or(widget)].inner()
    }

    fn drag(&mut self, at: Vec2) {
        let Some(Grip { id, hold }) = self.grip else { return };
        let Some(node) = self.shown.find(id) else { return };
        match hold {
            Hold::Click => {}
            Hold::Track(track) => {
                self.ask(node, Intent::Slide((at.x - track.min.x) / track.width().max(1.0)));
            }
            Hold::Text => {
                let x = self.text_x(node, at);
                self.ask(node, Intent::Edit(Edit::Point { x, select: true }));
            }
            Hold::Thumb(under_top) => {
                let bar = self.theme.bar(self.shown[node].inner());
                self.scrolls.get(id).drag_thumb(bar, at.y - under_top);
            }
        }
    }

    pub(super) fn release_pointer(&mut self, control: Control) {
        if control != MouseButton::Left.into() {
            return;
        }
        let widget = self.widget_under_pointer(&self.shown);
        let (Some(Grip { hold: Hold::Click, .. }), Some(node), Some(at)) =
            (self.grip.take(), widget, self.devices.input.pointer())
        else {
            return;
        };
        let part = self.part(node);
        let on_left_arrow = (at.x - part.min.x - self.em(0.5)).abs() <= self.em(1.0);
        match self.shown[node].kind {
            Kind::Chooser if on_left_arrow => self.ask(node, Intent::Step(IVec2::NEG_X)),
            _ => self.ask(node, Intent::Press),
        }
    }

    /// Returns whether the wheel is the UI's.
    pub(super) fn turn_wheel(&mut self, notches: f32) -> bool {
        let hit = self.devices.input.pointer().and_then(|at| self.shown.hit(at));
        if let Some(Hit { scroller: Some(inner), .. }) = hit
            && notches.is_finite()
        {
            self.devices.pointing = true;
            let pixels = notches * self.em(3.5);
            for scroller in std::iter::once(inner).chain(self.shown.scrollers(inner)) {
                if self.scrolls.get(self.shown[scroller].name.id).scroll_by(pixels) {
                    break;
                }
            }
        }
        hit.is_some()
    }
}
