/// Sorts command indices into the bands, or the tiles, that they meet. Each bin keeps their order.
#[derive(Default)]
pub(super) struct Bins<const SIZE: usize>(Vec<Vec<u32>>);

impl<const SIZE: usize> Bins<SIZE> {
    /// Covers `length` pixels with bins of `SIZE`, and fills them. An item is an index, and the
    /// pixels from a first one, which is below `length`, up to a last one, which is excluded.
    #[inline]
    pub fn fill(
        &mut self,
        length: usize,
        items: impl Iterator<Item = (u32, u16, u16)>,
    ) -> &[Vec<u32>] {
        let count = length.div_ceil(SIZE);
        self.0.resize_with(count.max(self.0.len()), Vec::new);
        let bins = &mut self.0[..count];
        bins.iter_mut().for_each(Vec::clear);
        for (index, start, end) in items {
            let (first, last) =
                (usize::from(start) / SIZE, (usize::from(end).min(length) - 1) / SIZE);
            bins[first].push(index);
            if last > first {
                bins[first + 1..=last].iter_mut().for_each(|bin| bin.push(index));
            }
        }
        bins
    }
}
