//! The text of each frame. Words are made up afresh from syllables, so there is no vocabulary to
//! remember, and one in five is a number.

use fastrand::Rng;

pub const LINES: usize = 40;
/// Spaces come on top.
const GLYPHS_A_LINE: usize = 125;

const ONSETS: &str = "b br c ch cl d dr f fl g gr h j k l m n p pl qu r s sh st t th tr v w y z";
const VOWELS: &str = "a a e e e i i o o u ai ea ee ie oo ou y é è à";
const CODAS: &str = "ck d ff g l ll m n nd ng nt p r rd s ss st t x";

pub fn frame(number: u32) -> Vec<String> {
    let mut random = Rng::with_seed(number.into());
    let parts = [ONSETS, VOWELS, CODAS].map(|parts| parts.split(' ').collect());
    (0..LINES).map(|_| line(&parts, &mut random)).collect()
}

fn line(parts: &[Vec<&str>; 3], random: &mut Rng) -> String {
    let (mut line, mut left) = (String::new(), GLYPHS_A_LINE);
    while left > 0 {
        let mut word = if random.u8(..5) == 0 { number(random) } else { word(parts, random) };
        word.extend([',', '.', ':', '!', '?'].get(random.usize(..30)));
        line.extend(word.chars().take(left).chain([' ']));
        left = left.saturating_sub(word.chars().count());
    }
    line.trim_end().into()
}

fn word([onsets, vowels, codas]: &[Vec<&str>; 3], random: &mut Rng) -> String {
    let mut word = String::new();
    for _ in 0..random.u8(1..=3) {
        for (parts, chance) in [(onsets, 0.9), (vowels, 1.0), (codas, 0.4)] {
            if random.f32() < chance {
                word += parts[random.usize(..parts.len())];
            }
        }
    }
    if let (Some(first), 0) = (word.get_mut(..1), random.u8(..6)) {
        first.make_ascii_uppercase();
    }
    word
}

fn number(random: &mut Rng) -> String {
    match random.u8(..3) {
        0 => random.u32(..1_000_000).to_string(),
        1 => format!("{}/{}", random.u32(..1000), random.u32(..1000)),
        _ => format!("{:+.2}%", random.f32() * 200.0 - 100.0),
    }
}
