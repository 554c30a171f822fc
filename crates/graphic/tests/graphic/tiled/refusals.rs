use osdl_graphic::TileMap;
use proptest::prelude::*;

use super::{ORTHOGONAL, layer, load, load_files, reading::json, shot, small};
use crate::seeded;

#[track_caller]
fn refused(result: osdl_graphic::Result<TileMap>, causes: &[&str]) {
    let message = result.map(drop).unwrap_err().to_string();
    assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
    assert!(!message.contains(char::is_control) && message.len() < 500, "{message:?}");
}

#[test]
fn a_missing_tileset_image_or_template_is_named() {
    let map = format!(r#"<map {ORTHOGONAL}><tileset firstgid="1" source="sets/farm.tsx"/></map>"#);
    refused(load(&map), &["sets/farm.tsx", "no such file"]);
    let tileset =
        br#"<tileset tilewidth="4" tileheight="4"><image source="../art/farm.png"/></tileset>"#;
    let files = [("map", map.as_bytes()), ("sets/farm.tsx", tileset)];
    refused(load_files(&files), &["sets/farm.tsx", "\"art/farm.png\"", "no such file"]);
    refused(load(&small(r#"<imagelayer><image source="sky.png"/></imagelayer>"#)), &["sky.png"]);
    refused(load(&small(r#"<objectgroup><object template="cow.tx"/></objectgroup>"#)), &["cow.tx"]);
}

#[test]
fn a_fault_is_told_with_its_line_and_its_value() {
    let on_line_3 = |body: &str| load(&small(&format!("\n\n{body}")));
    refused(on_line_3(&layer("", "1,1,1,1,9,1")), &["line 3", "cell (1, 1)", "tile 9"]);
    refused(on_line_3(&layer("", "1,1,1,1,1")), &["line 3", "5 cells", "of 6"]);
    refused(on_line_3(&layer("", "1,1,-1,1,1,1")), &["line 3", "\"-1\""]);
    refused(on_line_3(r#"<group opacity="NaN"/>"#), &["line 3", "opacity", "NaN"]);
    refused(on_line_3("<group tintcolor=\"\u{1b}[2J\"/>"), &["line 3", "tintcolor"]);
    refused(on_line_3(&format!("<group visible=\"{}\"/>", "y".repeat(9999))), &["visible"]);
    refused(on_line_3("<group></layer>"), &["line 3", "damaged"]);
    refused(
        load(&json("\n{\"type\": \"group\", \"offsetx\": \"far\"}")),
        &["line 4", "offsetx", "far"],
    );
    refused(load(&json(r#"{"type": "tiles"}"#)), &["line 3", "\"tiles\"", "tilelayer"]);
    refused(load(&json("{,}")), &["line 3", "damaged"]);
    refused(load(&small("").replace("orthogonal", "oblique")), &["oblique", "hexagonal"]);
    refused(load(&small("").replace("tilewidth=\"4\"", "tilewidth=\"0\"")), &["tilewidth"]);
    refused(load(&small("").replace("</map>", "")), &["cut short"]);
    refused(load("<tileset/>"), &["tileset", "not a Tiled map"]);
    refused(load(r#"{"type": "tileset"}"#), &["tileset", "not a Tiled map"]);
    refused(load(""), &["not a Tiled map"]);
}

#[test]
fn declared_sizes_are_checked_before_anything_is_made() {
    let sized = |side: u32| {
        small(&format!(r#"<layer width="{side}" height="{side}"><data>1</data></layer>"#))
    };
    refused(load(&sized(u32::MAX)), &["over 67108864 cells"]);
    refused(load(&sized(8000)), &["1 cells are given"]);
    let far = r#"<layer><data><chunk x="2147483647" y="0" width="2" height="1">1,1</chunk></data></layer>"#;
    refused(load(&small(far)), &["from the origin"]);
}

#[test]
fn data_is_unpacked_no_further_than_the_layer_is_large() {
    // A zstd frame of 75,000 blocks, each of 128 KiB of zeros: over 9 GiB.
    let bomb = "KLUv/QA4".to_owned() + &"AgAQAAIAEAACABAA".repeat(25_000);
    let data = format!(r#"<data encoding="base64" compression="zstd">{bomb}</data>"#);
    refused(
        load(&small(&format!(r#"<layer width="3" height="2">{data}</layer>"#))),
        &["over 6 cells"],
    );
}

#[test]
fn deep_nesting_is_refused() {
    let nest = |open: &str, close: &str, depth| open.repeat(depth) + &close.repeat(depth);
    let group = r#"{"type": "group", "layers": ["#;
    assert!(load(&small(&nest("<group>", "</group>", 40))).is_ok());
    assert!(load(&json(&nest(group, "]}", 40))).is_ok());
    refused(load(&small(&nest("<group>", "</group>", 50_000))), &["nested"]);
    refused(load(&json(&nest(group, "]}", 5000))), &["nested"]);
    let class = r#"{"a":"#.repeat(5000) + "0" + &"}".repeat(5000);
    refused(load(&json(&format!(r#"{{"properties": {class}}}"#))), &["nested"]);
}

#[test]
fn files_that_lead_back_to_themselves_are_refused() {
    let map = small(r#"<objectgroup><object template="a"/></objectgroup>"#);
    let with = |template: &str, tileset: &str| {
        load_files(&[
            ("map", map.as_bytes()),
            ("a", template.as_bytes()),
            ("b", tileset.as_bytes()),
        ])
    };
    refused(with(r#"<template><object template="a"/></template>"#, ""), &["from a template"]);
    let template = r#"<template><tileset firstgid="1" source="b"/><object gid="1"/></template>"#;
    let tileset = r#"<tileset><tile id="0"><objectgroup><object template="a"/></objectgroup></tile></tileset>"#;
    refused(with(template, tileset), &["collision shape"]);
    refused(with(template, r#"<tileset source="b"/>"#), &["no tileset has its tile"]);
}

const FULL: &str = r#"<map orientation="hexagonal" staggeraxis="x" hexsidelength="2" width="2" height="2" tilewidth="4" tileheight="4" infinite="1" parallaxoriginx="1">
 <tileset firstgid="1" tilewidth="4" tileheight="4" margin="0" spacing="0"><tileoffset x="1" y="1"/><image source="plain.png"/>
  <tile id="0"><animation><frame tileid="1" duration="9"/></animation></tile></tileset>
 <tileset firstgid="7" tilerendersize="grid"><tile id="0" x="1" y="1" width="3" height="2"><image source="plain.png"/></tile></tileset>
 <layer offsetx="1" parallaxx="2" opacity="1"><data><chunk x="0" y="0" width="2" height="1">1,7</chunk></data></layer>
 <imagelayer repeatx="1" offsety="1" parallaxy="3"><image source="plain.png"/></imagelayer>
 <objectgroup><object id="1" gid="7" x="1" y="5" width="3" height="3" rotation="0"/><object x="1"><text pixelsize="9">a</text></object></objectgroup>
</map>"#;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn extreme_numbers_give_an_error_or_a_map_that_draws(
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize), 1..4),
        orientation in prop::sample::select(&["orthogonal", "isometric", "staggered", "hexagonal"][..]),
    ) {
        let extremes = ["0", "-1", "1", "0.001", "65535", "1048576", "-1048576", "268435455", "999999999", "-999999999", "2147483647", "4294967295"];
        let mut parts: Vec<_> = FULL.split('"').collect();
        parts[1] = orientation;
        let numbers: Vec<_> = (0..parts.len()).filter(|&n| parts[n].parse::<u32>().is_ok()).collect();
        for (place, value) in changes {
            parts[*place.get(&numbers)] = extremes[value];
        }
        match load(&parts.join("\"")) {
            Ok(map) => {
                shot(16, 16, |list| list.transformed([1.0; 2].into(), 1.5, |list| map.view().draw(list)));
                prop_assert!(map.export_rect().size().is_finite());
            }
            Err(error) => prop_assert!(error.to_string().contains("line "), "{error}"),
        }
    }
}
