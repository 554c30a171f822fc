//! Widgets with a label on the left and a value on the right.

use std::ops::RangeInclusive;

use osdl_graphic::Align;
use osdl_linear::{Vec2, vec2};

use crate::{
    Cue, Icon, Response, Ui,
    control::Intent,
    look::Lettering,
    tree::{Grow, Kind, Node, Tone},
};

/// The least width of a control, in ems.
const CONTROL: f32 = 11.0;

impl Ui {
    /// A switch.
    pub fn toggle(&mut self, label: &str, on: &mut bool) -> Response<'_> {
        let node = self.add_strip(Kind::Toggle, label);
        let changed = self.take_intents(node).len() % 2 == 1;
        *on ^= changed;
        self.tree[node].selected = *on;
        self.add_to(node, Node::sized(Kind::Switch(*on), vec2(self.em(2.4), self.em(1.25))));
        self.respond(node, changed)
    }

    /// A number in `range`, which the player moves by whole `step`s from its start. The range
    /// `0.0..=1.0` reads as a percentage; [`shown_as`](Response::shown_as) gives another text.
    ///
    /// With a step that is not above zero, a drag is smooth and a key moves by a twentieth. A value
    /// outside the range shows at the nearer end, and NaN at the start; neither is changed until
    /// the player acts. A range that is empty or not finite disables the slider.
    pub fn slider(
        &mut self,
        label: &str,
        value: &mut f32,
        range: RangeInclusive<f32>,
        step: f32,
    ) -> Response<'_> {
        let node = self.add_strip(Kind::Slider, label);
        let (scale, before) = (Scale::new(range, step), *value);
        for intent in self.take_intents(node) {
            match intent {
                _ if !scale.is_valid() => {}
                Intent::Slide(fraction) => *value = scale.at(fraction),
                Intent::Step(way) => *value = scale.stepped(*value, way.x),
                _ => {}
            }
        }
        let control = self.add_control(node, Node::row(Kind::Group, self.em(0.3)), 0.0);
        let track = Node {
            padding: vec2(self.em(0.5), 0.0),
            floor: vec2(self.em(3.0), self.em(1.2)),
            grow: Grow::Asked,
            ..Node::new(Kind::Track(scale.fraction(*value)))
        };
        self.tree[node].part = Some(self.add_to(control, track));
        let widest = self.widest([scale.start, scale.end].map(|end| scale.text(end as f32)));
        self.add_readout(node, control, &scale.text(*value), widest);
        self.respond(node, value.to_bits() != before.to_bits()).enabled(scale.is_valid())
    }

    /// One of `options`, which left and right go round. `chosen` is its index: one past the end
    /// shows the last. With no options, the chooser is disabled.
    pub fn chooser(
        &mut self,
        label: &str,
        chosen: &mut usize,
        options: &[impl AsRef<str>],
    ) -> Response<'_> {
        let node = self.add_strip(Kind::Chooser, label);
        let (count, before) = (options.len().max(1), *chosen);
        for intent in self.take_intents(node) {
            let back = matches!(intent, Intent::Step(way) if way.x < 0);
            *chosen = ((*chosen).min(count - 1) + if back { count - 1 } else { 1 }) % count;
        }
        let (shown, side) = ((*chosen).min(count - 1), self.em(0.9));
        let (padding, gap) = (vec2(self.em(0.3), self.em(0.1)), self.em(0.2));
        let width = self.widest(options) + 2.0 * (padding.x + side + gap);
        let floor = Vec2::Y * self.em(1.7);
        let control = Node { padding, floor, ..Node::row(Kind::Options(shown, count), gap) };
        let control = self.add_control(node, control, width);
        self.tree[node].part = Some(control);

        let arrow =
            |icon| Node { tone: Tone::Primary, ..Node::sized(Kind::Icon(icon), Vec2::splat(side)) };
        let text = options.get(shown).map_or("", AsRef::as_ref);
        let caption = Node { grow: Grow::Asked, align: Some(Align::Center), ..Node::default() };
        self.add_to(control, arrow(Icon::Left));
        let caption = self.add_caption(control, text, caption);
        self.add_to(control, arrow(Icon::Right));
        self.tree[node].value = self.tree[caption].text.clone();
        self.respond(node, *chosen != before).enabled(!options.is_empty())
    }

    /// A bar that is filled to `fraction`, from 0 to 1. NaN counts as 0. It reads 100% only when
    /// it is full.
    pub fn progress(&mut self, label: &str, fraction: f32) -> Response<'_> {
        let fraction = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
        let text = Some(self.typesetter.text(label));
        let node =
            self.add(Node { text, grow: Grow::Gladly, ..Node::row(Kind::Progress, self.em(0.8)) });
        if !label.is_empty() {
            // In line with the sliders.
            self.tree[node].padding = vec2(self.em(0.65), self.em(0.2));
        }
        self.add_name(node, label);
        let control = self.add_control(node, Node::row(Kind::Group, self.em(0.3)), 0.0);
        let floor = vec2(self.em(3.0), self.em(0.75));
        self.add_to(control, Node { floor, grow: Grow::Asked, ..Node::new(Kind::Bar(fraction)) });
        let percent = (fraction * 100.0).round().min(if fraction < 1.0 { 99.0 } else { 100.0 });
        let widest = self.widest(["100%"]);
        self.add_readout(node, control, &format!("{}%", percent as u32), widest);
        Response::new(self, node)
    }

    /// Adds a widget with its label, ready for its control.
    pub(super) fn add_strip(&mut self, kind: Kind, label: &str) -> usize {
        let (padding, floor) = (vec2(self.em(0.65), self.em(0.2)), Vec2::Y * self.em(2.1));
        let strip = Node { padding, floor, grow: Grow::Gladly, ..Node::row(kind, self.em(1.0)) };
        let node = self.add_widget(label, strip);
        self.add_name(node, label);
        node
    }

    fn add_name(&mut self, node: usize, label: &str) {
        if !label.is_empty() {
            self.add_caption(node, label, Node { grow: Grow::Asked, ..Node::default() });
        }
    }

    /// Adds a control that needs `width`. All those of a panel take the width of the widest.
    pub(super) fn add_control(&mut self, strip: usize, control: Node, width: f32) -> usize {
        let (width, layer) = (width.max(self.em(CONTROL)), self.tree[strip].layer);
        let shared = &mut self.tree.layers[layer].control_width;
        *shared = shared.max(width);
        self.add_to(strip, Node { lined_up: true, grow: Grow::Gladly, ..control })
    }

    fn add_readout(&mut self, node: usize, control: usize, text: &str, widest: f32) {
        // The track must not change its length under the pointer as the number does.
        let floor = Vec2::X * widest.max(self.em(2.7));
        let readout = Node { align: Some(Align::Right), ..Node::sized(Kind::Caption, floor) };
        let readout = self.add_caption(control, text, readout);
        self.tree[node].readout = Some(readout);
        self.tree[node].value = self.tree[readout].text.clone();
    }

    fn widest(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> f32 {
        texts.into_iter().fold(0.0, |widest, text| {
            let text = self.typesetter.text(text.as_ref());
            let width = self.typesetter.lay_out(&text, Lettering::default(), None).width;
            self.tree.measured.push(text);
            width.max(widest)
        })
    }

    fn respond(&mut self, node: usize, changed: bool) -> Response<'_> {
        if changed {
            self.cue(Cue::Change);
        }
        let mut response = Response::new(self, node);
        response.changed = changed;
        response
    }
}

/// The values that a slider can take.
#[derive(Clone, Copy)]
struct Scale {
    start: f64,
    end: f64,
    step: Option<f64>,
    /// How many digits after the point tell two steps apart.
    decimals: usize,
}

impl Scale {
    fn new(range: RangeInclusive<f32>, step: f32) -> Self {
        let (start, end) = (f64::from(*range.start()), f64::from(*range.end()));
        let step = (step > 0.0 && step.is_finite()).then_some(f64::from(step));
        let decimals = match step {
            Some(step) => decimals(step).max(decimals(start)),
            None => [100.0, 10.0, 1.0].iter().filter(|&&span| end - start < span).count(),
        };
        // A step of 0.1 is meant as a tenth, not as the nearest `f32`.
        let unit = 10_u32.pow(decimals as u32).into();
        let meant = |value: f64| if decimals < 6 { rounded(value, unit) } else { value };
        match step {
            Some(step) => Self { start: meant(start), end, step: Some(meant(step)), decimals },
            None => Self { start, end, step, decimals },
        }
    }

    fn is_valid(self) -> bool {
        self.start < self.end && (self.end - self.start).is_finite()
    }

    fn held(self, value: f32) -> f64 {
        f64::from(value).max(self.start).min(self.end)
    }

    fn fraction(self, value: f32) -> f32 {
        let fraction = (self.held(value) - self.start) / (self.end - self.start);
        if self.is_valid() { fraction as f32 } else { 0.0 }
    }

    fn at(self, fraction: f32) -> f32 {
        let along = f64::from(fraction) * (self.end - self.start);
        let snap = self.step.filter(|_| fraction < 1.0);
        self.held((self.start + snap.map_or(along, |step| (along / step).round() * step)) as f32)
            as f32
    }

    /// The next whole step that way.
    fn stepped(self, value: f32, way: i32) -> f32 {
        let step = self.step.unwrap_or((self.end - self.start) / 20.0);
        let steps = (self.held(value) - self.start) / step;
        let next = if way < 0 { (steps - 0.01).ceil() - 1.0 } else { (steps + 0.01).floor() + 1.0 };
        self.held((self.start + next * step) as f32) as f32
    }

    fn text(self, value: f32) -> String {
        let value = self.held(value);
        match (self.start, self.end, self.decimals) {
            _ if !value.is_finite() => String::new(),
            (0.0, 1.0, _) => format!("{}%", (value * 100.0).round() as i64),
            (.., 0) => (value.round() as i64).to_string(),
            // Adding zero turns -0 into 0.
            (.., digits) => {
                format!("{:.digits$}", rounded(value, 10_u32.pow(digits as u32).into()) + 0.0)
            }
        }
    }
}

fn rounded(value: f64, unit: f64) -> f64 {
    (value * unit).round() / unit
}

/// How many digits `value` has after the point, up to 6.
fn decimals(value: f64) -> usize {
    let exact = |&digits: &u32| rounded(value, 10_u32.pow(digits).into()) as f32 == value as f32;
    (0..6).find(exact).unwrap_or(6) as usize
}
