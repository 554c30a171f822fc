//! Small maps, drawn as text and read as Tiled files.

use osdl::graphic::TileMap;
use osdl_synapse::rules::{Invalid, Map, Scenario};

/// `H` is the middle of the hub, `@` the start, `r` the robot, `T` a tree, `o` a rock, `~` water and
/// `=` a bridge. A digit is a deposit of that richness.
pub fn tmx(rows: &[impl AsRef<str>]) -> String {
    let (mut cells, mut objects) = (Vec::new(), String::new());
    for (y, row) in rows.iter().enumerate() {
        for (x, mark) in row.as_ref().chars().enumerate() {
            cells.push(match mark {
                '~' => "2",
                '=' => "3",
                _ => "1",
            });
            let class = match mark {
                'H' => "hub",
                '@' => "start",
                'r' => "robot",
                'T' => "tree",
                'o' => "rock",
                '0'..='9' => "deposit",
                _ => continue,
            };
            let (x, y, richness) = (x * 48 + 24, y * 48 + 24, mark.to_digit(10).unwrap_or(0));
            objects += &format!(
                r#"<object type="{class}" x="{x}" y="{y}"><properties>
                <property name="richness" type="float" value="{richness}"/></properties><point/></object>"#
            );
        }
    }
    let size = format!(r#"width="{}" height="{}""#, rows[0].as_ref().len(), rows.len());
    format!(
        r#"<map version="1.8" orientation="orthogonal" {size} tilewidth="48" tileheight="48">
        <tileset firstgid="1" name="plan" tilewidth="48" tileheight="48" tilecount="15" columns="5">
        <image source="tiles.png" width="240" height="144"/>
        <tile id="0" type="grass"/><tile id="1" type="water"/><tile id="2" type="bridge"/></tileset>
        <layer name="ground" {size}><data encoding="csv">{}</data></layer>
        <objectgroup name="things">{objects}</objectgroup></map>"#,
        cells.join(",")
    )
}

pub fn tiles(tmx: &str) -> TileMap {
    let picture = &include_bytes!("../../../assets/map/tiles.png")[..];
    let fetch =
        |name: &str| Ok::<_, String>(if name == "plan.tmx" { tmx.as_bytes() } else { picture });
    TileMap::load_with("plan.tmx", fetch).unwrap()
}

pub fn read(tmx: &str) -> Result<Map, Invalid> {
    Map::from_tiled(&tiles(tmx))
}

pub fn on(rows: &[impl AsRef<str>]) -> Scenario {
    Scenario::on(read(&tmx(rows)).unwrap(), 1)
}

/// The hub is at (3, 3), and the deposits at (12, 3), (3, 10) and (12, 8).
pub const MEADOW: [&str; 13] = [
    "....................",
    "................T...",
    "....................",
    "...H........1.......",
    "....................",
    "................o...",
    "....................",
    "................~~~~",
    "............2...~~~~",
    "................~~~~",
    "...1................",
    "........@...........",
    "...................r",
];

pub fn meadow() -> Scenario {
    on(&MEADOW)
}
