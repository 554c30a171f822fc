//! How long a module says that it is. xmrs plays one whose samples are cut off, with notes missing.

use super::{MOD_TAG, Tracker, wav_coding::number};

/// Modules ripped from games often lack the last few bytes of a sample.
const FORGIVEN: u64 = 256;

pub(super) fn is_cut_short(bytes: &[u8], tracker: Tracker) -> bool {
    let file = File(bytes);
    let stated = match tracker {
        // ModPlug can pack samples to half of their stated size.
        Tracker::Mod if bytes.windows(5).any(|word| word == b"ADPCM") => 0,
        Tracker::Mod => file.mod_size(),
        Tracker::Xm => file.xm_size(),
        Tracker::S3m => file.s3m_size(),
        // xmrs refuses these itself.
        Tracker::It => 0,
    };
    stated > bytes.len() as u64 + FORGIVEN
}

struct File<'a>(&'a [u8]);

impl File<'_> {
    /// Lowest byte first, and zero past the end.
    fn field(&self, at: u64, size: usize) -> u64 {
        let rest = usize::try_from(at).ok().and_then(|at| self.0.get(at..));
        rest.and_then(|rest| rest.get(..size)).map_or(0, |bytes| number(bytes).into())
    }

    fn mod_size(&self) -> u64 {
        let channels = match self.0[MOD_TAG..] {
            [count @ b'1'..=b'9', b'C', ..] => count - b'0',
            [tens @ b'1'..=b'3', units @ b'0'..=b'9', ..] => 10 * (tens - b'0') + (units - b'0'),
            _ => 4,
        };
        let order = (0..self.field(950, 1).min(128)).map(|place| self.field(952 + place, 1));
        let words = |at| self.field(at, 1) << 8 | self.field(at + 1, 1);
        let samples: u64 = (0..31).map(|sample| words(42 + 30 * sample)).filter(|&n| n > 1).sum();
        1084 + (order.max().unwrap_or(0) + 1) * 256 * u64::from(channels) + 2 * samples
    }

    fn xm_size(&self) -> u64 {
        // Older versions have their parts in another order.
        if self.field(58, 2) != 0x104 {
            return 0;
        }
        let mut at = 60 + self.field(60, 4);
        for _pattern in 0..self.field(70, 2) {
            at += self.field(at, 4) + self.field(at + 7, 2);
        }
        for _instrument in 0..self.field(72, 2).min(256) {
            let (headers, count) = (at + self.field(at, 4), self.field(at + 27, 2).min(256));
            let size =
                |header| self.field(header, 4) >> u8::from(self.field(header + 17, 1) == 0xAD);
            at = headers + (0..count).map(|sample| 40 + size(headers + 40 * sample)).sum::<u64>();
        }
        at
    }

    fn s3m_size(&self) -> u64 {
        let pointers = 96 + self.field(32, 2);
        let headers = (0..self.field(34, 2)).map(|index| 16 * self.field(pointers + 2 * index, 2));
        let is_plain_sample = |&at: &u64| self.field(at, 1) == 1 && self.field(at + 30, 1) == 0;
        let end = |at| {
            let start = 16 * (self.field(at + 13, 1) << 16 | self.field(at + 14, 2));
            // One flag is for stereo, and one for 16 bits.
            let size = self.field(at + 16, 4) << (self.field(at + 31, 1) & 6).count_ones();
            if size == 0 { 0 } else { start + size }
        };
        headers.filter(is_plain_sample).map(end).max().unwrap_or(0)
    }
}
