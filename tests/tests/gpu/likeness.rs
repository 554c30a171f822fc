//! How far the GPU's picture is from the CPU's.

use osdl::graphic::Surface;

/// For each pixel, the largest difference in any of its premultiplied channels.
pub fn differences(a: &Surface, b: &Surface) -> Vec<u8> {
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
