//! The pictures of layers: those that are cached, and targets that wait to be used again.

use std::{mem, rc::Rc};

use osdl_linear::UVec2;
use osdl_platform::Device;
use rustc_hash::FxHashMap;

use super::{Outcome, sheet::Sheet};
use crate::{Surface, draw::Area};

/// A target's sides are multiples of this, so that a layer whose size wavers keeps its target.
const GRAIN: u32 = 128;

/// A layer's fingerprint, the area that its picture covers, and the whole of which that is a tile.
pub(super) type Key = (u64, Area, Area);

#[derive(Clone)]
pub(super) enum Picture {
    Gpu(Rc<Sheet>),
    /// Drawn by the compositor, for its effects.
    Cpu(Surface),
}

/// Whatever a frame does not use is freed at its end.
#[derive(Default)]
pub(super) struct Layers {
    /// In this frame.
    pub drawn: u32,
    pub reused: u32,
    /// Each with whether this frame used it.
    cached: FxHashMap<Key, (Picture, bool)>,
    targets: Vec<(Rc<Sheet>, bool)>,
}

impl Layers {
    pub fn textures(&self) -> usize {
        self.targets.len()
    }

    pub fn reuse(&mut self, key: Key) -> Option<Picture> {
        let (picture, is_used) = self.cached.get_mut(&key)?;
        (*is_used, self.reused) = (true, self.reused + 1);
        Some(picture.clone())
    }

    pub fn keep(&mut self, key: Key, picture: Picture) {
        self.cached.insert(key, (picture, true));
    }

    /// A target of at least `size`, which is free again once all its clones are dropped.
    pub fn target(&mut self, device: &Device, size: UVec2, max_side: u32) -> Outcome<Rc<Sheet>> {
        let size = size.map(|side| side.next_multiple_of(GRAIN).min(max_side));
        let is_free = |sheet: &Rc<Sheet>| Rc::strong_count(sheet) == 1 && sheet.size() == size;
        if let Some((sheet, is_used)) = self.targets.iter_mut().find(|(sheet, _)| is_free(sheet)) {
            *is_used = true;
            return Ok(sheet.clone());
        }
        let sheet = Sheet::target(device, size)?;
        self.targets.push((sheet.clone(), true));
        Ok(sheet)
    }

    pub fn begin_frame(&mut self) {
        (self.drawn, self.reused) = (0, 0);
    }

    pub fn end_frame(&mut self) {
        // Targets first: a cached layer that changes in every frame then swaps between two.
        self.targets
            .retain_mut(|(sheet, is_used)| mem::take(is_used) || Rc::strong_count(sheet) > 1);
        self.cached.retain(|_, (_, is_used)| mem::take(is_used));
    }
}
