//! The part of a draw list that renderers read.

use std::{
    hash::{BuildHasher, Hash, Hasher},
    ops::Range,
};

use bytemuck::bytes_of;
use foldhash::quality::FixedState;

use super::{Area, Command, Facet, Kind, Mapping, Mix, Panel, RoundedBox, Shade};
use crate::{Effect, Surface};

/// How much of each pixel a shape covers, from the left edge of a command's area.
pub(crate) type MaskRow = [u8; 16];

#[derive(Default)]
pub(crate) struct Recording {
    /// What goes on the target, or on the layer that is being recorded.
    pub group: Group,
    /// A layer comes after the layers that it holds.
    pub layers: Vec<Layer>,
    pub surfaces: Vec<Surface>,
    pub mappings: Vec<Mapping>,
    pub facets: Vec<Facet>,
    pub panels: Vec<Panel>,
    pub shapes: Vec<RoundedBox>,
    pub masks: Vec<MaskRow>,
    pub shades: Vec<Shade>,
    pub effects: Vec<Effect>,
}

/// The commands that draw on one target.
#[derive(Default)]
pub(crate) struct Group {
    /// Premultiplied. With none, the target's own pixels show through; a layer's are transparent.
    pub background: Option<u32>,
    pub commands: Vec<Command>,
    /// Whether a command may have another order than zero.
    pub reordered: bool,
    /// How many layers were begun before this one.
    pub(super) rank: usize,
}

/// A picture that is drawn apart, over the area of the command that shows it. Its own commands
/// are in the same device pixels, and may reach beyond that area.
pub(crate) struct Layer {
    pub group: Group,
    /// Applied in turn to the finished picture.
    pub effects: Range<usize>,
    /// The pixel scale for those effects.
    pub scale: f32,
    /// If the picture is worth keeping: equal for layers that give the same one in the same area.
    pub fingerprint: Option<u64>,
}

impl Group {
    /// Replaces `indices` by those of the commands, from back to front.
    pub fn paint_order(&self, indices: &mut Vec<u32>) {
        indices.clear();
        indices.extend(0..self.commands.len() as u32);
        if self.reordered {
            indices.sort_unstable_by_key(|&index| (self.commands[index as usize].order, index));
        }
    }

    /// What the commands touch, if anything.
    pub fn bounds(&self) -> Option<Area> {
        self.commands.iter().map(|command| command.area).reduce(Area::union)
    }
}

impl Layer {
    /// Whether every pixel of the picture is sure to be opaque.
    pub fn is_opaque(&self) -> bool {
        self.group.background.is_some_and(|color| color >= 0xff00_0000)
            && self.effects.is_empty()
            && self.group.commands.last().is_none_or(|last| last.mix != Mix::Mask)
    }
}

impl Recording {
    /// The rows of the mask that starts at `mask`, for a command over `area`.
    #[inline]
    pub fn mask(&self, mask: u32, area: Area) -> &[MaskRow] {
        &self.masks[mask as usize..][..area.size().y as usize]
    }

    /// A hash of all that decides the picture of `layer`.
    pub fn fingerprint(&self, layer: &Layer) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        (layer.group.background, layer.scale.to_bits(), layer.effects.len()).hash(&mut hasher);
        self.effects[layer.effects.clone()].iter().for_each(|effect| effect.digest(&mut hasher));
        layer.group.commands.iter().for_each(|command| self.digest(command, &mut hasher));
        hasher.finish()
    }

    /// A hash of all that decides what goes on the target.
    pub fn whole_fingerprint(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        self.group.background.hash(&mut hasher);
        self.group.commands.iter().for_each(|command| self.digest(command, &mut hasher));
        hasher.finish()
    }

    /// Hashes what a command's indices stand for, since they change with the rest of the frame.
    fn digest(&self, command: &Command, hasher: &mut impl Hasher) {
        let Command { area, color, kind, mix, order } = *command;
        (area, color, mix, order, std::mem::discriminant(&kind)).hash(hasher);
        let stamp = |surface: u32| self.surfaces[surface as usize].stamp();
        match kind {
            Kind::Fill => {}
            Kind::Blit { surface, offset } => (stamp(surface), offset).hash(hasher),
            Kind::Stretch { surface, mapping } => {
                (stamp(surface), self.mappings[mapping as usize]).hash(hasher);
            }
            Kind::Warp { surface, facet } => {
                (stamp(surface), &self.facets[facet as usize]).hash(hasher);
            }
            Kind::Panel { panel } => self.panels[panel as usize].digest(stamp, hasher),
            Kind::Rounded { shape } => {
                let RoundedBox { center, inner, radius } = self.shapes[shape as usize];
                hasher.write(bytes_of(&[center.x, center.y, inner.x, inner.y, radius]));
            }
            Kind::Mask { mask } => self.mask(mask, area).as_flattened().hash(hasher),
            Kind::Shade { shade } => self.shades[shade as usize].hash(hasher),
            Kind::ShadedMask { shade, mask } => {
                (&self.shades[shade as usize], self.mask(mask, area).as_flattened()).hash(hasher);
            }
            Kind::Layer { layer } => {
                let layer = &self.layers[layer as usize];
                layer.fingerprint.unwrap_or_else(|| self.fingerprint(layer)).hash(hasher);
            }
        }
    }
}
