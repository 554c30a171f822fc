//! Draws that are gathered into one picture before they meet what lies behind.

use std::mem;

use super::{Area, Blend, Command, DrawList, Group, Kind, Layer, Mix, list::append};
use crate::{Color, Effect, Surface};

impl DrawList {
    /// Starts a layer: a transparent picture of its own, which is then shown as a whole. Chain
    /// options onto the result, and end with [`draw`](LayerDraw::draw).
    ///
    /// The transform and the clip carry on inside it. A layer costs about as much as a sprite of
    /// the size of what it holds, so use [`ordered`](Self::ordered) if order is all that you need.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Vec2};
    /// # let mut list = DrawList::new();
    /// // A ghost: its head does not show through its body.
    /// list.layer().opacity(0.5).draw(|list| {
    ///     list.circle(Vec2::new(60.0, 40.0), 20.0, Color::WHITE);
    ///     list.circle(Vec2::new(60.0, 70.0), 28.0, Color::WHITE);
    /// });
    /// ```
    pub fn layer(&mut self) -> LayerDraw<'_> {
        LayerDraw {
            opacity: 1.0,
            order: self.order,
            mix: self.mix,
            background: None,
            first_effect: self.recording.effects.len(),
            cached: false,
            list: self,
        }
    }

    /// Runs `draw` on a new group, which it returns, unless `draw` reset the list.
    fn gather<R>(
        &mut self,
        background: Option<u32>,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> (R, Option<Group>) {
        let group = Group { background, ..self.nest.begin() };
        self.nest.outer.push(mem::replace(&mut self.recording.group, group));
        let state = (self.view, self.clip, self.mix, self.order);
        (self.mix, self.order) = (Mix::Normal, 0);
        let result = draw(self);
        (self.view, self.clip, self.mix, self.order) = state;
        (result, self.nest.outer.pop().map(|outer| mem::replace(&mut self.recording.group, outer)))
    }

    /// The part of the clip that `group` can change, once effects have spread it by `reach`.
    fn extent(&self, group: &Group, reach: u32) -> Option<Area> {
        let reach = reach.min(Surface::MAX_SIDE) as i32;
        let area = if group.background.is_some() { Area::ALL } else { group.bounds()? };
        self.clip.cut(area.min().map(|min| min - reach), area.max().map(|max| max + reach))
    }
}

/// The options of [`DrawList::layer`].
#[derive(Debug)]
#[must_use = "a layer shows nothing until `draw` is called"]
pub struct LayerDraw<'a> {
    list: &'a mut DrawList,
    opacity: f32,
    order: i16,
    mix: Mix,
    background: Option<u32>,
    /// This layer's effects are the list's from here on.
    first_effect: usize,
    cached: bool,
}

impl LayerDraw<'_> {
    /// Fades the layer as a whole, from 0 (invisible) to 1.
    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Sets the layer's place among what is drawn beside it, as [`DrawList::ordered`] does.
    pub fn order(self, order: i16) -> Self {
        Self { order, ..self }
    }

    /// Chooses how the finished layer combines with what lies behind.
    pub fn blend(self, blend: Blend) -> Self {
        Self { mix: blend.into(), ..self }
    }

    /// Starts from `color`, over the whole of the current clip.
    pub fn background(self, color: Color) -> Self {
        Self { background: Some(color.to_pixel()), ..self }
    }

    /// Applies `effect` to the finished layer, after any effects given before. It covers the box
    /// round the layer's draws and as far as it spreads them, within the clip.
    pub fn effect(self, effect: &Effect) -> Self {
        self.list.recording.effects.push(effect.clone());
        self
    }

    /// Has the renderer keep the layer's picture, and use it again for as long as each frame
    /// makes the same draws in it. Opacity, order and blend may change for free.
    pub fn cached(self) -> Self {
        Self { cached: true, ..self }
    }

    /// Runs `draw` in the layer, and shows the result.
    pub fn draw<R>(self, draw: impl FnOnce(&mut DrawList) -> R) -> R {
        let last_effect = self.list.recording.effects.len();
        let (result, group) = self.list.gather(self.background, draw);
        if let Some(group) = group {
            self.show(group, last_effect, None);
        }
        result
    }

    /// Shows the layer only where `mask` draws, as strongly as it does: only the mask's alpha
    /// counts. Any shape, sprite or text can be a mask. It is applied after the effects.
    ///
    /// ```
    /// # use osdl_graphic::{Color, DrawList, Surface, Vec2};
    /// # let (mut list, portrait) = (DrawList::new(), Surface::new(64, 64)?);
    /// list.layer().draw_masked(
    ///     |mask| drop(mask.circle(Vec2::splat(32.0), 32.0, Color::WHITE)),
    ///     |list| drop(list.sprite(&portrait, Vec2::ZERO)),
    /// );
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    pub fn draw_masked<R>(
        self,
        mask: impl FnOnce(&mut DrawList),
        draw: impl FnOnce(&mut DrawList) -> R,
    ) -> R {
        let Self { background, first_effect, .. } = self;
        let last_effect = self.list.recording.effects.len();
        let (result, group) = if first_effect == last_effect {
            self.list.gather(background, draw)
        } else {
            self.list.gather(None, |list| {
                LayerDraw { background, first_effect, ..list.layer() }.draw(draw)
            })
        };
        let Some(group) = group else { return result };
        // Inside the list again, so that a reset by `mask` drops it too.
        self.list.nest.outer.push(group);
        let ((), mask) = self.list.gather(None, mask);
        if let (Some(mask), Some(group)) = (mask, self.list.nest.outer.pop()) {
            self.show(group, first_effect, Some(mask));
        }
        result
    }

    fn show(self, mut group: Group, last_effect: usize, mask: Option<Group>) {
        let Self { list, opacity, order, mix, first_effect, cached, .. } = self;
        let (effects, scale) = (first_effect..last_effect, list.pixel_scale());
        let reaches = list.recording.effects[effects.clone()].iter().map(|it| it.reach(scale));
        let mut area = list.extent(&group, reaches.fold(0, u32::saturating_add));
        if let Some(mask) = mask {
            // An effect may bring into the mask what lies outside it.
            if list.recording.effects.len() == first_effect {
                area = area.zip(list.extent(&mask, 0)).and_then(|(a, b)| a.intersection(b));
            }
            let mask = Layer { group: mask, effects: 0..0, scale, fingerprint: None };
            let kind = Kind::Layer { layer: append(&mut list.recording.layers, mask) };
            let (color, mix, order) = (u32::MAX, Mix::Mask, i16::MAX);
            group.commands.extend(area.map(|area| Command { area, color, kind, mix, order }));
        }
        let mut layer = Layer { group, effects, scale, fingerprint: None };
        layer.fingerprint = cached.then(|| list.recording.fingerprint(&layer));
        let kind = Kind::Layer { layer: append(&mut list.recording.layers, layer) };
        let color = Color::WHITE.with_opacity(opacity).to_pixel();
        if let Some(area) = area.filter(|_| color != 0) {
            let outer = &mut list.recording.group;
            outer.commands.push(Command { area, color, kind, mix, order });
            outer.reordered |= order != 0;
        }
    }
}

/// The groups that wait for a layer to end, and memory for later ones.
#[derive(Default)]
pub(super) struct Nest {
    outer: Vec<Group>,
    spare: Vec<Vec<Command>>,
    /// How many layers this frame has begun.
    begun: usize,
}

impl Nest {
    pub fn is_open(&self) -> bool {
        !self.outer.is_empty()
    }

    pub fn abandon(&mut self) {
        self.outer.clear();
    }

    /// An empty group, with the memory that the layer begun at this point had in the last frame.
    fn begin(&mut self) -> Group {
        if self.begun == self.spare.len() {
            self.spare.push(Vec::new());
        }
        let commands = mem::take(&mut self.spare[self.begun]);
        self.begun += 1;
        Group { commands, rank: self.begun - 1, ..Group::default() }
    }

    /// Empties `layers`, and keeps their memory.
    pub fn recycle(&mut self, layers: &mut Vec<Layer>) {
        for Group { mut commands, rank, .. } in layers.drain(..).map(|layer| layer.group) {
            commands.clear();
            self.spare[rank] = commands;
        }
        self.begun = 0;
    }
}
