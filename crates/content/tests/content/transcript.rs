//! Every kind of content from fixed seeds, as text.

use std::fmt::{self, Debug};

use osdl_content::*;
use osdl_linear::{Rect, uvec2, vec2, vec3};

/// Shown as it is: which characters `Debug` escapes depends on the version of Rust.
struct Plain(Result<String, Error>);

impl Debug for Plain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.0.as_deref().unwrap_or_default())
    }
}

/// FNV-1a.
fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// The digest of `count` draws, and the first three.
fn line<T: Debug>(name: &str, count: usize, mut draw: impl FnMut(&mut Random) -> T) -> String {
    let mut random = Random::new(7).stream(name);
    let draws: Vec<String> = (0..count).map(|_| format!("{:?}", draw(&mut random))).collect();
    format!("{name}: {:016x} {}\n", digest(&draws.join(" ")), draws[..3].join(" "))
}

pub fn transcript() -> String {
    [draws(), tables(), names(), stories(), places()].concat()
}

fn draws() -> String {
    let shuffled = |random: &mut Random| {
        let mut items = [1, 2, 3, 4, 5, 6];
        random.shuffle(&mut items);
        items
    };
    [
        line("bits", 1000, Random::bits),
        line("streams", 1000, |r| [r.split().numbered(3).bits(), r.split().stream("é").bits()]),
        line("integers", 1000, |r| {
            (r.range(0..1000usize), r.range(-5..=5i8), r.range(0..3u64 << 62))
        }),
        line("floats", 1000, |r| (r.range(0.0..1f32), r.range(-1e9..=3f64))),
        line("chance", 1000, |r| r.chance(0.3)),
        line("normal", 10_000, |r| r.normal(1.0, 2.0)),
        line("exponential", 10_000, |r| r.exponential(2.0)),
        line("poisson", 10_000, |r| [3.0, 12.0, 1e6].map(|mean| r.poisson(mean))),
        line("discs", 1000, |r| [r.direction().to_array(), r.in_disc(2.0).to_array()]),
        line("pick", 1000, |r| (r.pick(&[1, 2, 3]), r.pick_weighted(&[1u8, 2, 3], |&n| n.into()))),
        line("shuffle", 1000, shuffled),
    ]
    .concat()
}

fn tables() -> String {
    let weighted = Weighted::new([('a', 0.1), ('b', 2.0), ('c', 1.0)]).unwrap();
    let density = Density::new(-1.0..3.0, |x| x * x).unwrap();
    let (dice, mut bag) = ("4d6kh3-d4+2".parse::<Dice>().unwrap(), Bag::new(0..5).unwrap());
    let noise = |r: &mut Random| {
        let (noise, x) = (Noise::new(r).scale(3.0), r.range(-99.0..99.0));
        [noise.at_1d(x), noise.at(vec2(x, 1.5)), noise.octaves(7).at_3d(vec3(-2.0, x, 9.0))]
    };
    let scatter = |r: &mut Random| {
        let points = r.scatter(Rect::new(-5.0, 2.0, 30.0, 20.0), 1.1).unwrap();
        digest(&format!("{:?}", Vec::from_iter(points.iter().map(|point| point.to_array()))))
    };
    [
        line("weighted", 1000, |r| *weighted.draw(r)),
        line("density", 1000, |r| density.draw(r)),
        line("dice", 1000, |r| dice.roll(r)),
        line("bag", 1000, |r| *bag.draw(r)),
        line("noise", 1000, noise),
        line("scatter", 3, scatter),
    ]
    .concat()
}

fn names() -> String {
    let draws = |name: &str, count, mut names: Names| line(name, count, |r| Plain(names.draw(r)));
    let list = |words: &str| Language::learn(words.split(' ')).unwrap();
    let (elvish, french) = (Language::elvish(), Language::french());
    let built_in = ["elvish", "dwarven", "orcish", "french", "norse", "robots"];
    let built_in =
        built_in.map(|name| draws(name, 1500, Language::built_in(name).unwrap().names()));
    let blend = elvish.blend(&Language::orcish(), 0.3).unwrap();
    let mut scored = french.names();
    let others = [
        draws("affixes", 200, french.names().prefix("Saint-Z").suffix("ac").ban(["ou"])),
        draws("foreign affixes", 200, elvish.names().prefix("Ж").suffix("burg")),
        draws("long", 50, elvish.with_order(12).names().length(25..)),
        draws("exhausted", 100, elvish.names().length(2..=2)),
        draws("blend", 200, blend.names().allow_listed().allow_repeats()),
        draws("greek", 30, list("ΟΔΥΣΣΕΑΣ Αχιλλέας Περσέας Θησέας Ορφέας").names()),
        draws("devanagari", 30, list("लक्ष्मी लक्ष्मण रमण रमा कमला विमला मालती").names()),
        draws("han", 30, list("王芳 李娜 张伟 王秀英").names()),
        line("score", 100, |r| blend.score(&scored.draw(r).unwrap())),
    ];
    built_in.concat() + &others.concat()
}

fn stories() -> String {
    let rules = "tale = {elf#1} fed {beast:a} | [2] {beast:capital} bit {elf#1}, and {elf#1} ran
                 beast = owl | [0.5] {beast} and {beast:a} \n tree = [9] ({tree}{tree}) | x";
    let mut grammar = Grammar::parse(rules).unwrap();
    grammar.set_names("elf", Language::elvish().names());
    line("tale", 100, |r| Plain(grammar.expand("tale", r)))
        + &line("tree", 5, |r| digest(&grammar.expand("tree", r).unwrap()))
}

fn places() -> String {
    let shown = |place: Result<Place, Error>| digest(&place.unwrap().to_string());
    let size = uvec2(60, 41);
    [
        line("dungeon", 10, |r| shown(Dungeon::new(size).generate(r))),
        line("cave", 10, |r| shown(Cave::new(size).generate(r))),
        line("maze", 10, |r| shown(Maze::new(size).loops(0.2).generate(r))),
    ]
    .concat()
}
