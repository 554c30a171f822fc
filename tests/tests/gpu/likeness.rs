//! How far the GPU's picture is from the CPU's.

use std::path::Path;

use osdl::graphic::Surface;

/// For each pixel, the largest difference in any of its premultiplied channels.
fn differences(a: &Surface, b: &Surface) -> Vec<u8> {
    assert_eq!(a.size(), b.size());
    let premultiplied = |&[r, g, b, a]: &[u8; 4]| {
        [r, g, b, 255].map(|value| ((u32::from(value) * u32::from(a) + 127) / 255) as u8)
    };
    let (a, b) = (a.to_rgba(), b.to_rgba());
    let pairs = a.as_chunks().0.iter().zip(b.as_chunks().0);
    let gap = |(a, b): ([u8; 4], [u8; 4])| (0..4).map(|i| a[i].abs_diff(b[i])).max().unwrap();
    pairs.map(|(a, b)| gap((premultiplied(a), premultiplied(b)))).collect()
}

pub fn is_within(a: &Surface, b: &Surface, levels: u8) -> bool {
    a.size() == b.size() && differences(a, b).iter().all(|&gap| gap <= levels)
}

#[derive(Clone, Copy)]
pub struct Tolerance {
    /// Of 255, in any channel.
    pub levels: u8,
    /// The share of the pixels that may differ by more, because their centre is a hair from a sharp
    /// edge that is not upright.
    pub strays: f64,
}

impl Tolerance {
    pub const fn everywhere(levels: u8) -> Self {
        Self { levels, strays: 0.0 }
    }

    /// Panics if the GPU's picture is too far from the CPU's, and saves both.
    #[track_caller]
    pub fn check(self, name: &str, [ours, expected]: &[Surface; 2]) {
        let gaps = differences(ours, expected);
        let strays: Vec<_> = (0..).zip(&gaps).filter(|(_, gap)| **gap > self.levels).collect();
        if strays.len() as f64 > self.strays * gaps.len() as f64 {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
            ours.save(folder.join(format!("{name}-gpu.png"))).unwrap();
            expected.save(folder.join(format!("{name}-cpu.png"))).unwrap();
            let (at, gap) = strays.iter().max_by_key(|(_, gap)| gap).unwrap();
            let (count, x, y) = (strays.len(), at % ours.width(), at / ours.width());
            panic!("{name}: {count} pixels differ, by {gap} at ({x}, {y}); see {folder:?}");
        }
    }
}
