//! WAV's two 4-bit codings. A block starts with each channel's state, so it can be decoded alone.

const IMA_STEPS: [i32; 89] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const IMA_MOVES: [isize; 8] = [-1, -1, -1, -1, 2, 4, 6, 8];
/// In 256ths, by the size of the code.
const MICROSOFT_GROWTH: [i64; 9] = [230, 230, 230, 230, 307, 409, 512, 614, 768];

fn word(bytes: &[u8], at: usize) -> i16 {
    i16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Adds room for `frames` to `samples`, and returns it.
fn grow(samples: &mut Vec<f32>, frames: usize, channels: usize) -> &mut [f32] {
    let start = samples.len();
    samples.resize(start + frames * channels, 0.0);
    &mut samples[start..]
}

/// Channels take turns by four bytes: first their state, then eight codes at a time.
pub(super) fn ima_frames(bytes: usize, channels: usize) -> usize {
    (bytes / (4 * channels)).checked_sub(1).map_or(0, |turns| 1 + 8 * turns)
}

pub(super) fn ima(block: &[u8], channels: usize, samples: &mut Vec<f32>) {
    let frames = ima_frames(block.len(), channels);
    let samples = grow(samples, frames, channels);
    for channel in (0..channels).filter(|_| frames > 0) {
        let mut value = i32::from(word(block, 4 * channel));
        let mut index = usize::from(block[4 * channel + 2]).min(88);
        samples[channel] = value as f32 / 32768.0;
        for n in 0..frames - 1 {
            let code =
                block[4 * ((1 + n / 8) * channels + channel) + n % 8 / 2] >> (n % 2 * 4) & 15;
            let step = IMA_STEPS[index];
            let parts = (0..3).filter(|bit| code >> bit & 1 == 1).map(|bit| step >> (2 - bit));
            let change = (step >> 3) + parts.sum::<i32>();
            value = (if code < 8 { value + change } else { value - change }).clamp(-32768, 32767);
            index = index.saturating_add_signed(IMA_MOVES[usize::from(code & 7)]).min(88);
            samples[(n + 1) * channels + channel] = value as f32 / 32768.0;
        }
    }
}

/// The weights, in 256ths, that a `fmt` chunk gives to the two samples before. There is at least one pair.
pub(super) fn predictors(format: &[u8]) -> Option<Vec<[i16; 2]>> {
    let pairs = format.get(22..)?.chunks_exact(4).map(|pair| [word(pair, 0), word(pair, 2)]);
    Some(pairs.collect::<Vec<_>>()).filter(|pairs| !pairs.is_empty())
}

/// Seven bytes of state a channel hold two samples. The codes follow, interleaved.
pub(super) fn microsoft_frames(bytes: usize, channels: usize) -> usize {
    bytes.checked_sub(7 * channels).map_or(0, |bytes| 2 + 2 * bytes / channels)
}

pub(super) fn microsoft(block: &[u8], channels: usize, pairs: &[[i16; 2]], samples: &mut Vec<f32>) {
    let frames = microsoft_frames(block.len(), channels);
    let samples = grow(samples, frames, channels);
    for channel in (0..channels).filter(|_| frames > 0) {
        let weights = pairs.get(usize::from(block[channel])).unwrap_or(&pairs[0]).map(i64::from);
        let [mut step, mut last, mut before] =
            [1, 3, 5].map(|field| i64::from(word(block, field * channels + 2 * channel)));
        samples[channel] = before as f32 / 32768.0;
        samples[channels + channel] = last as f32 / 32768.0;
        for n in (channel..(frames - 2) * channels).step_by(channels) {
            let code = (block[7 * channels + n / 2] << (n % 2 * 4)).cast_signed() >> 4;
            let expected = (last * weights[0] + before * weights[1]) >> 8;
            (before, last) = (last, (expected + i64::from(code) * step).clamp(-32768, 32767));
            step = ((step * MICROSOFT_GROWTH[usize::from(code.unsigned_abs())]) >> 8)
                .clamp(16, 1 << 24);
            samples[2 * channels + n] = last as f32 / 32768.0;
        }
    }
}
