//! What the compositor relies on. What users see is tested in `tests/graphic/effects.rs`.

use std::hash::DefaultHasher;

use osdl_linear::uvec2;
use proptest::{collection::vec, prelude::*};

use super::*;
use crate::Color;

fn effect() -> impl Strategy<Value = Effect> {
    let number = || prop_oneof![4 => -2.0..2.0_f32, 2 => 0.0..40.0_f32, 1 => any::<u32>().prop_map(f32::from_bits)];
    let kernel = (1..8_usize, 1..8_usize)
        .prop_flat_map(|(width, height)| (Just(width), vec(-1.0..1.0_f32, width * height)));
    prop_oneof![
        3 => number().prop_map(Effect::blur),
        1 => number().prop_map(Effect::sharpen),
        2 => kernel.prop_map(|(width, weights)| Effect::convolution(width, &weights).unwrap()),
        1 => prop::array::uniform3(prop::array::uniform4(number()))
            .prop_map(|rows| Effect::color(ColorMatrix::new(rows))),
        1 => Just(Effect::color_blindness(ColorBlindness::Tritanopia)),
    ]
}

fn noise(count: u32, seed: u32) -> Vec<u32> {
    let pixel = |index: u32| {
        let bits =
            (index ^ seed).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b);
        let [r, g, b, a] = bits.to_le_bytes();
        Color::rgba(r | 0xf0, g, b, a).to_pixel()
    };
    (0..count).map(pixel).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_instruction_set_gives_the_same_valid_pixels_whatever_the_scratch_held(
        effect in effect(), width in 0..100_u32, height in 0..70_u32, seed: u32,
    ) {
        let filtered = |scratch: &mut Scratch| {
            let mut pixels = noise(width * height, seed);
            effect.apply(&mut pixels, uvec2(width, height), 1.5, scratch);
            pixels
        };
        let mut scratch = Scratch::default();
        let first = filtered(&mut scratch);
        let valid = |[a, r, g, b]: [u8; 4]| r.max(g).max(b) <= a;
        prop_assert!(first.iter().all(|pixel| valid(pixel.to_be_bytes())));
        for kernels in Kernels::available() {
            scratch.kernels = kernels;
            prop_assert!(filtered(&mut scratch) == first, "{kernels}");
        }
    }

    #[test]
    fn nothing_spreads_past_its_reach(effect in effect()) {
        let reach = effect.reach(0.5);
        prop_assume!(reach < 70);
        let side = 2 * reach + 30;
        let gap = |index: u32| (index % side).abs_diff(side / 2).max((index / side).abs_diff(side / 2));
        let mut pixels: Vec<_> = (0..side * side).map(|index| if gap(index) <= 10 { !0 } else { 0 }).collect();
        effect.apply(&mut pixels, UVec2::splat(side), 0.5, &mut Scratch::default());
        prop_assert!((0..).zip(pixels).all(|(index, pixel)| pixel == 0 || gap(index) <= 10 + reach));
    }
}

#[test]
fn different_effects_have_different_digests() {
    let effects = [
        Effect::blur(1.0),
        Effect::blur(2.0),
        Effect::sharpen(1.0),
        Effect::convolution(1, &[0.5, 0.5]).unwrap(),
        Effect::convolution(2, &[0.5, 0.5]).unwrap(),
        Effect::convolution(2, &[0.5, 0.4]).unwrap(),
        Effect::color(ColorMatrix::GRAY),
        Effect::color(ColorMatrix::SEPIA),
        Effect::color_blindness(ColorBlindness::Protanopia),
        Effect::color_blindness(ColorBlindness::Tritanopia),
    ];
    let digests = effects.iter().map(|effect| {
        let mut hasher = DefaultHasher::new();
        effect.digest(&mut hasher);
        hasher.finish()
    });
    assert_eq!(digests.collect::<std::collections::BTreeSet<_>>().len(), effects.len());
}
