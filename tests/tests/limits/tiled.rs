use osdl::graphic::{Result, Surface, TileMap};

use crate::{MIB, assert_says, nested, sparse};

const MAP: &str = r#"orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4""#;

fn load(text: &str, other_file: &[u8]) -> Result<TileMap> {
    TileMap::load_with("map", |name| {
        Ok::<_, String>(if name == "map" { text.as_bytes() } else { other_file })
    })
}

fn xml(body: &str) -> String {
    format!("<map {MAP}>{body}</map>")
}

#[test]
fn a_file_has_64_mib() {
    assert_says(TileMap::load(sparse(b"<map", 64 * MIB + 1)), "64 MiB");
}

#[test]
#[ignore = "takes 600 MB of memory"]
fn long_a_file_has_2_to_the_22_values() {
    // The map's own element and attributes are six.
    let with = |values: usize| load(&xml(&"<a/>".repeat(values - 6)), b"");
    with(1 << 22).unwrap();
    assert_says(with((1 << 22) + 1), "over 4194304 values");
}

#[test]
fn a_file_nests_64_deep() {
    let in_xml = |depth| load(&xml(&nested("<group>", "", "</group>", depth)), b"");
    // In JSON, a group's fields are a level below it.
    let in_json = |depth: usize| {
        let groups = nested(r#"{"type":"group","layers":["#, "", "]}", depth - 1);
        let sizes = r#""width":1,"height":1,"tilewidth":4,"tileheight":4"#;
        load(&format!(r#"{{"orientation":"orthogonal",{sizes},"layers":[{groups}]}}"#), b"")
    };
    for nest in [in_xml, in_json] {
        nest(64).unwrap();
        assert_says(nest(65), "over 64 levels");
    }
}

#[test]
fn numbers_stay_in_their_ranges() {
    let map = xml(r#"<group offsetx="0"/>"#);
    for (old, most, next, limit) in [
        (r#" width="1""#, 1 << 20, (1 << 20) + 1, "from 1 to 1048576 cells"),
        (r#" tilewidth="4""#, 65_535, 65_536, "from 1 to 65535"),
        // Single precision has nothing between these two.
        (r#" offsetx="0""#, 1_000_000_000, 1_000_000_064, "within a billion"),
    ] {
        let (name, _) = old.split_once('=').unwrap();
        let with = |value: u32| load(&map.replace(old, &format!(r#"{name}="{value}""#)), b"");
        with(most).unwrap();
        assert_says(with(next), limit);
    }
}

#[test]
fn the_layers_have_2_to_the_26_cells() {
    let layer = |side| format!(r#"<layer width="{side}" height="{side}"><data>0</data></layer>"#);
    assert_says(load(&xml(&layer(8192)), b""), "1 cells are given");
    assert_says(load(&xml(&(layer(1) + &layer(8192))), b""), "over 67108864 cells");
}

#[test]
fn a_cell_lies_within_2_to_the_20_of_the_origin() {
    let at = |x: i32| {
        let chunk = format!(r#"<chunk x="{x}" y="0" width="1" height="1">0</chunk>"#);
        load(&xml(&format!("<layer><data>{chunk}</data></layer>")), b"")
    };
    for (last, next) in [((1 << 20) - 1, 1 << 20), (-(1 << 20), -(1 << 20) - 1)] {
        at(last).unwrap();
        assert_says(at(next), "1048576 cells from the origin");
    }
}

#[test]
fn an_animation_has_4096_frames() {
    let png = Surface::new(4, 4).unwrap().encode(osdl::graphic::ImageFormat::Png).unwrap();
    let with = |frames| {
        let frames = r#"<frame tileid="0" duration="1"/>"#.repeat(frames);
        let tile = format!(r#"<image source="a.png"/><animation>{frames}</animation>"#);
        load(&xml(&format!(r#"<tileset firstgid="1"><tile id="0">{tile}</tile></tileset>"#)), &png)
    };
    with(4096).unwrap();
    assert_says(with(4097), "over 4096 frames");
}

#[test]
fn a_map_takes_2_gib() {
    // It counts for a little over 4 MiB as a file, and again for each object that is made from it.
    let template = format!("<template><object>{}</object></template>", "x".repeat(4 << 20));
    let with = |objects| {
        let objects = r#"<object template="a.tx"/>"#.repeat(objects);
        load(&xml(&format!("<objectgroup>{objects}</objectgroup>")), template.as_bytes())
    };
    with(510).unwrap();
    assert_says(with(511), "over 2 GiB");
}
