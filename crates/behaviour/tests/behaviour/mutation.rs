//! Seeded damage to a text, for the readers' tests.

const SCRAPS: [&str; 24] = [
    "\"",
    "\\",
    "\\u{",
    "\r",
    "\n",
    "\u{feff}",
    "\u{1b}",
    "é",
    "𝄞",
    "-",
    "1e999",
    "99999999999999999999",
    "0",
    ".",
    ",",
    "(",
    ")",
    "_",
    " not ",
    " -> ",
    "*",
    "#",
    " X ",
    " < ",
];

/// `count` copies of `text`, each with a few pieces cut, repeated or added.
pub fn mutants(text: &str, count: u64) -> impl Iterator<Item = String> {
    (0..count).map(move |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut pieces: Vec<_> = text.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for _ in 0..random.usize(1..4) {
            let (at, other) = (random.usize(..pieces.len()), pieces[random.usize(..pieces.len())]);
            match random.u8(..9) {
                0 | 1 => pieces[at] = "",
                2 | 3 => pieces[at] = other,
                4 | 5 => pieces.insert(at, other),
                6 | 7 => pieces.insert(at, SCRAPS[random.usize(..SCRAPS.len())]),
                _ => pieces.truncate(at + 1),
            }
        }
        pieces.concat()
    })
}
