//! The memory for layers' pictures.

use rustc_hash::FxHashMap;

use super::simd::STRIP;
use crate::draw::Area;

/// The picture of one layer.
#[derive(Default)]
pub(super) struct Sheet {
    /// Its rows with no gap, then at least a strip of meaningless pixels.
    pub pixels: Vec<u32>,
    pub area: Area,
    /// The layer's fingerprint, if the picture is to be kept.
    pub fingerprint: Option<u64>,
}

#[derive(Default)]
pub(super) struct Sheets {
    /// By layer: the pictures that are about to be shown.
    pub ready: Vec<Sheet>,
    /// The cached pictures, with whether this frame has shown each.
    kept: FxHashMap<(u64, Area), (Vec<u32>, bool)>,
    /// By the power of two that is their length.
    spare: Vec<Vec<Vec<u32>>>,
}

impl Sheets {
    /// A sheet for `area`, and whether it already holds the picture that has `fingerprint`.
    pub fn take(&mut self, area: Area, fingerprint: Option<u64>) -> (Sheet, bool) {
        if let Some((pixels, _)) = fingerprint.and_then(|key| self.kept.remove(&(key, area))) {
            return (Sheet { pixels, area, fingerprint }, true);
        }
        let length = (area.size().element_product() as usize + STRIP).next_power_of_two();
        let spare = self.spare.get_mut(length.ilog2() as usize).and_then(Vec::pop);
        (Sheet { pixels: spare.unwrap_or_else(|| vec![0; length]), area, fingerprint }, false)
    }

    /// Takes back the sheet of `layer`, once it has been shown.
    pub fn release(&mut self, layer: u32) {
        let Sheet { pixels, area, fingerprint } = std::mem::take(&mut self.ready[layer as usize]);
        let unwanted = match fingerprint {
            Some(key) => self.kept.insert((key, area), (pixels, true)).map(|(twin, _)| twin),
            None => Some(pixels),
        };
        if let Some(pixels) = unwanted {
            shelve(&mut self.spare, pixels);
        }
    }

    /// Forgets the cached pictures that this frame did not show.
    pub fn end_frame(&mut self) {
        for (_, (pixels, _)) in self.kept.extract_if(|_, (_, shown)| !std::mem::take(shown)) {
            shelve(&mut self.spare, pixels);
        }
    }
}

fn shelve(spare: &mut Vec<Vec<Vec<u32>>>, pixels: Vec<u32>) {
    let shelf = pixels.len().ilog2() as usize;
    spare.resize_with(spare.len().max(shelf + 1), Vec::new);
    spare[shelf].push(pixels);
}
