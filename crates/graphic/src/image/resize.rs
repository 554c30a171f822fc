use osdl_linear::{Vec4, uvec2};

use crate::{Filter, Result, Surface, surface::check_size};

impl Surface {
    /// This picture at another size. One with no pixel gives a transparent one.
    ///
    /// [`Filter::Nearest`] repeats or drops pixels. [`Filter::Bilinear`] mixes neighbours along an
    /// axis that grows, and along one that shrinks averages the pixels that each new one covers,
    /// so thin lines fade instead of breaking up. Transparent pixels lend no colour to either.
    ///
    /// # Errors
    /// A side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn resized(&self, width: u32, height: u32, filter: Filter) -> Result<Self> {
        check_size(width, height)?;
        if self.size().min_element() == 0 || width == 0 || height == 0 {
            return Self::new(width, height);
        }
        if filter == Filter::Nearest {
            let nearest = |at: u32, from: u32, to: u32| (2 * at + 1) * from / (2 * to);
            let columns: Vec<_> = (0..width).map(|x| nearest(x, self.width(), width)).collect();
            let rows: Vec<_> = (0..height).map(|y| nearest(y, self.height(), height)).collect();
            let from = |x: u32, y: u32| (columns[x as usize], rows[y as usize]);
            return Ok(self.rearranged(uvec2(width, height), from));
        }
        if self.size() == uvec2(width, height) {
            return Ok(self.clone());
        }
        if self.size() == uvec2(2 * width, height) {
            let pairs = self.pixels().as_chunks().0.iter();
            return Self::from_pixels(width, height, pairs.map(|&[a, b]| average(a, b)));
        }
        if self.size() == uvec2(width, 2 * height) {
            return halved_down(self);
        }
        // Rows are mixed first, at their old width: wasteful if they get narrower and multiply.
        if width < self.width() && height > self.height() {
            return Ok(smooth(&self.turned(1), height, width)?.turned(-1));
        }
        smooth(self, width, height)
    }
}

/// What [`smooth`] gives for two pixels, many times faster. A texture's levels are made by halving.
fn average(a: u32, b: u32) -> u32 {
    (a | b) - ((a ^ b) >> 1 & 0x7f7f_7f7f)
}

fn halved_down(source: &Surface) -> Result<Surface> {
    let mut target = Surface::new(source.width(), source.height() / 2)?;
    let width = source.width() as usize;
    let rows = target.pixels_mut().chunks_exact_mut(width);
    for (row, pair) in rows.zip(source.pixels().chunks_exact(2 * width)) {
        for ((pixel, &above), &below) in row.iter_mut().zip(pair).zip(&pair[width..]) {
            *pixel = average(above, below);
        }
    }
    Ok(target)
}

/// The old pixels that make a new one, along one axis. The weights add up to one.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

impl Taps {
    fn new(at: u32, from: u32, to: u32) -> Self {
        if to > from {
            let center = (f64::from(at) + 0.5) * f64::from(from) / f64::from(to) - 0.5;
            let center = center.clamp(0.0, f64::from(from - 1));
            let next = center.fract() as f32;
            let weights = if next > 0.0 { vec![1.0 - next, next] } else { vec![1.0] };
            return Self { first: center as usize, weights };
        }
        // In units that make an old pixel `to` long, and a new one `from`.
        let (start, end) = (at * from, (at + 1) * from);
        let share = |old: u32| (end.min((old + 1) * to) - start.max(old * to)) as f32 / from as f32;
        Self {
            first: (start / to) as usize,
            weights: (start / to..end.div_ceil(to)).map(share).collect(),
        }
    }
}

/// Every channel goes through the same sums, so none can come out above alpha.
fn smooth(source: &Surface, width: u32, height: u32) -> Result<Surface> {
    let columns: Vec<_> = (0..width).map(|x| Taps::new(x, source.width(), width)).collect();
    let mut mixed = vec![Vec4::ZERO; source.width() as usize];
    let mut target = Surface::new(width, height)?;
    for (y, row) in (0..).zip(target.pixels_mut().chunks_exact_mut(width as usize)) {
        let taps = Taps::new(y, source.height(), height);
        let rows = source.pixels().chunks_exact(mixed.len()).skip(taps.first);
        mixed.fill(Vec4::ZERO);
        for (pixels, weight) in rows.zip(taps.weights) {
            for (sum, pixel) in mixed.iter_mut().zip(pixels) {
                *sum += Vec4::from_array(pixel.to_le_bytes().map(f32::from)) * weight;
            }
        }
        for (pixel, taps) in row.iter_mut().zip(&columns) {
            let terms = mixed[taps.first..].iter().zip(&taps.weights);
            let sum = terms.fold(Vec4::splat(0.5), |sum, (value, weight)| sum + value * weight);
            *pixel = u32::from_le_bytes(sum.to_array().map(|channel| channel as u8));
        }
    }
    Ok(target)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_give_the_pixels_of_the_general_sums() -> Result<()> {
        let mut random = fastrand::Rng::with_seed(1);
        let picture = Surface::from_pixels(38, 22, std::iter::repeat_with(|| random.u32(..)))?;
        for (width, height) in [(38, 22), (19, 22), (38, 11)] {
            let resized = picture.resized(width, height, Filter::Bilinear)?;
            assert_eq!(resized, smooth(&picture, width, height)?);
        }
        Ok(())
    }
}
