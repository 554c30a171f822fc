//! Reads the `.map` and `.scen` files of the Moving AI benchmarks.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use osdl_behaviour::NavGrid;
use osdl_linear::{IVec2, UVec2, ivec2, uvec3};

/// Enough for the largest `NavGrid`.
const MAX_BYTES: u64 = 80 << 20;

pub struct Scenario {
    pub start: IVec2,
    pub goal: IVec2,
    /// The published length, if it is a number.
    optimum: Option<f64>,
}

impl Scenario {
    /// Most files give six digits.
    pub fn agrees_with(&self, length: f64) -> bool {
        self.optimum.is_some_and(|optimum| (length - optimum).abs() <= 1e-5 * optimum)
    }
}

pub fn load(map: &Path, scenarios: &Path) -> Result<(NavGrid, Vec<Scenario>), String> {
    let nav = read(map, parse_map)?;
    let scenarios = read(scenarios, |text| parse_scenarios(text, nav.size().truncate()))?;
    Ok((nav, scenarios))
}

fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T, String> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) => Err(error.to_string()),
        Ok(len) if len as u64 > MAX_BYTES => Err("it is over 80 MiB".into()),
        Ok(_) => parse(&encoding_rs::UTF_8.decode(&bytes).0),
    }
    .map_err(|cause| format!("cannot read {path:?}: {cause}"))
}

/// Those that are not blank, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// What follows `keyword`, if that is the line's first word.
fn after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    first.eq_ignore_ascii_case(keyword).then(|| rest.trim())
}

fn whole(number: usize, name: &str, word: &str) -> Result<u32, String> {
    let start = || word.chars().take(20).collect::<String>();
    word.parse()
        .map_err(|_| format!("line {number}: the {name} must be a whole number, not {:?}", start()))
}

fn parse_map(text: &str) -> Result<NavGrid, String> {
    let (header, rows) = (lines(text), lines(text));
    let is_heading = |&(_, line): &(usize, &str)| !line.eq_ignore_ascii_case("map");
    let (header, mut rows) = (header.take_while(is_heading), rows.skip_while(is_heading));
    rows.next().ok_or("it has no line `map`, so it is not a Moving AI map")?;
    let field = |name| {
        header.clone().filter_map(|(number, line)| Some((number, after(name, line)?))).last()
    };
    if let Some((number, _)) =
        field("type").filter(|(_, kind)| !kind.eq_ignore_ascii_case("octile"))
    {
        return Err(format!("line {number}: only maps of type octile are read"));
    }
    let side = |name| {
        let (number, word) =
            field(name).ok_or(format!("it has no line `{name} N` before `map`"))?;
        whole(number, name, word)
    };
    let (width, height) = (side("width")?, side("height")?);

    let mut is_open = Vec::new();
    for (number, row) in rows.clone() {
        for (column, tile) in (1..).zip(row.chars()) {
            is_open.push(match tile.to_ascii_uppercase() {
                '.' | 'G' | 'S' => true,
                '@' | 'O' | 'T' | 'W' => false,
                _ => {
                    return Err(format!(
                        "line {number}, column {column}: {tile:?} is not one of .GS@OTW"
                    ));
                }
            });
        }
        if row.len() != width as usize {
            return Err(format!(
                "line {number}: the row has {} cells, but the width is {width}",
                row.len()
            ));
        }
    }
    match rows.count() {
        count if count != height as usize => {
            Err(format!("it has {count} rows, but its height is {height}"))
        }
        _ => NavGrid::from_fn(uvec3(width, height, 1), |at| {
            is_open[(at.y * width as i32 + at.x) as usize]
        })
        .map_err(|error| error.to_string()),
    }
}

fn parse_scenarios(text: &str, size: UVec2) -> Result<Vec<Scenario>, String> {
    let mut rows = lines(text).skip_while(|(_, line)| after("version", line).is_none());
    let (number, version) =
        rows.next().ok_or("it has no line `version 1`, so it is not a list of scenarios")?;
    if after("version", version).and_then(|version| version.parse().ok()) != Some(1.0) {
        return Err(format!("line {number}: only version 1 is read"));
    }
    rows.map(|(number, line)| parse_scenario(number, line, size)).collect()
}

fn parse_scenario(number: usize, line: &str, size: UVec2) -> Result<Scenario, String> {
    // From the right, as the map's name may hold spaces.
    let words: Vec<_> = line.split_whitespace().rev().take(9).collect();
    let [optimum, goal_y, goal_x, start_y, start_x, height, width, _, _] = words[..] else {
        return Err(format!(
            "line {number}: a scenario has 9 fields parted by tabs (bucket, map, width, height, start x and y, \
             goal x and y, length), and this has {}",
            words.len()
        ));
    };
    let (width, height) = (whole(number, "width", width)?, whole(number, "height", height)?);
    if [width, height] != size.to_array() {
        return Err(format!(
            "line {number}: it is for a map of {width}×{height}, not of {}×{}",
            size.x, size.y
        ));
    }
    let cell = |name, x, y| match (whole(number, name, x)?, whole(number, name, y)?) {
        (x, y) if x < width && y < height => Ok(ivec2(x as i32, y as i32)),
        (x, y) => Err(format!("line {number}: the {name} ({x}, {y}) is outside the map")),
    };
    let (start, goal) = (cell("start", start_x, start_y)?, cell("goal", goal_x, goal_y)?);
    Ok(Scenario { start, goal, optimum: optimum.parse().ok() })
}
