use super::Lanes;

/// Two vectors used as one of twice the width.
#[derive(Clone, Copy)]
pub(super) struct Pair<L>(L, L);

macro_rules! on_both {
    ($($name:ident($($vector:ident)? $(; $bits:ident)?)),*) => {$(
        #[inline(always)]
        fn $name(self $(, $vector: Self)? $(, $bits: u32)?) -> Self {
            Self(self.0.$name($($vector.0)? $($bits)?), self.1.$name($($vector.1)? $($bits)?))
        }
    )*};
}

impl<L: Lanes> Lanes for Pair<L> {
    const COUNT: usize = 2 * L::COUNT;
    type Picker = (L::Picker, L::Picker);

    on_both!(and(other), and_not(other), or(other), shl(; bits), shr(; bits));
    on_both!(add16(other), sub16(other), mul16(other));
    on_both!(halve16(), shl16(), shr16(), spread_alpha());

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(L::splat(value), L::splat(value))
    }

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        let (left, right) = from[..Self::COUNT].split_at(L::COUNT);
        Self(L::load(left), L::load(right))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        let (left, right) = to[..Self::COUNT].split_at_mut(L::COUNT);
        self.0.store(left);
        self.1.store(right);
    }

    #[inline(always)]
    fn or_lanes(self) -> u32 {
        self.0.or(self.1).or_lanes()
    }

    #[inline(always)]
    fn picker(indices: &[u32]) -> Option<Self::Picker> {
        Some((L::picker(indices)?, L::picker(&indices[L::COUNT..])?))
    }

    #[inline(always)]
    fn pick(row: &[u32], picker: &Self::Picker) -> Self {
        Self(L::pick(row, &picker.0), L::pick(row, &picker.1))
    }

    #[inline(always)]
    fn gather_pairs(pixels: &[u32], indices: Self) -> [Self; 2] {
        let (first, second) =
            (L::gather_pairs(pixels, indices.0), L::gather_pairs(pixels, indices.1));
        [Self(first[0], second[0]), Self(first[1], second[1])]
    }

    #[inline(always)]
    fn gather_quads(pixels: &[u32], stride: usize, indices: Self) -> [Self; 4] {
        let [a, b, c, d] = L::gather_quads(pixels, stride, indices.0);
        let [e, f, g, h] = L::gather_quads(pixels, stride, indices.1);
        [Self(a, e), Self(b, f), Self(c, g), Self(d, h)]
    }

    #[inline(always)]
    fn prefetch(pixel: *const u32) {
        L::prefetch(pixel);
    }
}
