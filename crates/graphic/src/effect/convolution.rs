//! Weighted sums of neighbouring pixels.

use super::channels::{join, within};

/// Pixels that are summed together, so that their sums stay in registers.
const RUN: usize = 64;

#[derive(Default)]
pub(super) struct Buffers {
    /// The rows under the kernel, as they were, in a ring. Each is a plane of floats for each
    /// channel, with its end pixels repeated.
    rows: Vec<f32>,
    /// For the current row: where each weight that is not zero reads in the ring's red planes.
    taps: Vec<(usize, f32)>,
}

#[inline(always)]
pub(super) fn apply(
    pixels: &mut [u32],
    width: usize,
    weights: &[f32],
    kernel_width: usize,
    Buffers { rows, taps }: &mut Buffers,
) {
    let (height, kernel_height) = (pixels.len() / width, weights.len() / kernel_width);
    let (before, above) = (kernel_width / 2, kernel_height / 2);
    let plane = (width + kernel_width + RUN).next_multiple_of(RUN);
    let slots = kernel_height.min(height);
    rows.resize(rows.len().max(slots * 4 * plane), 0.0);
    let start_of = |row: usize| row % slots * 4 * plane;
    let missing = 1.0 - weights.iter().sum::<f32>();

    let mut loaded = 0;
    for y in 0..height {
        while loaded < height.min(y + kernel_height - above) {
            let planes = &mut rows[start_of(loaded)..][..4 * plane];
            load(&pixels[loaded * width..][..width], before, planes);
            loaded += 1;
        }
        taps.clear();
        for (down, weights) in weights.chunks_exact(kernel_width).enumerate() {
            let start = start_of((y + down).saturating_sub(above).min(height - 1));
            taps.extend((start..).zip(weights.iter().copied()).filter(|tap| tap.1 != 0.0));
        }
        for (x, run) in (0..).step_by(RUN).zip(pixels[y * width..][..width].chunks_mut(RUN)) {
            let (red, green) = (sum(&rows[x..], taps), sum(&rows[x + plane..], taps));
            let (blue, alpha) =
                (sum(&rows[x + 2 * plane..], taps), sum(&rows[x + 3 * plane..], taps));
            let own_alpha = &rows[start_of(y) + 3 * plane + before + x..][..RUN];
            let mut result = [0; RUN];
            for i in 0..RUN {
                let alpha = within(alpha[i] + missing * own_alpha[i], 255.0);
                result[i] = join(red[i], green[i], blue[i], alpha);
            }
            run.copy_from_slice(&result[..run.len()]);
        }
    }
}

/// Fills four planes from `row`, which starts `before` values into each.
#[inline(always)]
fn load(row: &[u32], before: usize, planes: &mut [f32]) {
    for (plane, shift) in planes.chunks_exact_mut(planes.len() / 4).zip([16, 8, 0, 24]) {
        let (start, rest) = plane.split_at_mut(before);
        let (middle, end) = rest.split_at_mut(row.len());
        for (value, pixel) in middle.iter_mut().zip(row) {
            *value = (pixel >> shift & 255) as i32 as f32;
        }
        start.fill(middle[0]);
        end.fill(middle[row.len() - 1]);
    }
}

#[inline(always)]
fn sum(values: &[f32], taps: &[(usize, f32)]) -> [f32; RUN] {
    let mut sums = [0.0; RUN];
    for &(start, weight) in taps {
        let values = &values[start..][..RUN];
        for i in 0..RUN {
            sums[i] += values[i] * weight;
        }
    }
    sums
}
