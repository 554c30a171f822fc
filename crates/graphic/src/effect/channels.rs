//! Pixels to floats and back, in forms that become a few vector instructions.

/// Red, green, blue and alpha, from 0 to 255.
#[inline(always)]
pub(super) fn split(pixel: u32) -> [f32; 4] {
    let channel = |shift: u32| (pixel >> shift & 255) as i32 as f32;
    [channel(16), channel(8), channel(0), channel(24)]
}

/// The pixel nearest to a premultiplied colour, each channel kept from 0 to `alpha`, which is
/// itself from 0 to 255.
#[inline(always)]
pub(super) fn join(red: f32, green: f32, blue: f32, alpha: f32) -> u32 {
    let channel = |value| u32::from(round(within(value, alpha)));
    u32::from(round(alpha)) << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue)
}

/// `value` kept from 0 to `most`. NaN gives 0.
#[inline(always)]
pub(super) fn within(value: f32, most: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < most { value } else { most }
}

/// The nearest whole number to `value`, which is within a half of a byte's range. The addition
/// leaves it in the low bits; `as u8` would saturate, one lane at a time.
#[inline(always)]
pub(super) fn round(value: f32) -> u8 {
    (value + 12_582_912.0).to_bits() as u8
}
