use std::fs;

use osdl_graphic::{Color, MapShape, Property, Surface, Tile, TileMap, Vec2};
use osdl_linear::{ivec2, vec2};

use super::{ORTHOGONAL, layer, load, load_files, png, small};

const CELLS: [u32; 6] = [1, 0, 3, 0x8000_0002, 0, 0x6000_0004];

fn cells(map: &TileMap) -> [u32; 6] {
    [0, 1, 2, 3, 4, 5].map(|n| map.tile(0, ivec2(n % 3, n / 3)).map_or(0, Tile::bits))
}

pub fn json(layers: &str) -> String {
    format!(
        r#"{{"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 4, "tileheight": 4,
        "tilesets": [{{"firstgid": 1, "tilewidth": 4, "tileheight": 4, "image": "plain.png"}}],
        "layers": [{layers}]}}"#
    )
}

#[test]
fn every_encoding_gives_the_same_cells() {
    // Packed by Python's zlib and gzip, and by the zstd command.
    let packed = [
        ("", "AQAAAAAAAAADAAAAAgAAgAAAAAAEAABg"),
        ("zlib", "eJxjZIAAZiBmYmBoALFZGBgSAAVoAOs="),
        ("gzip", "H4sIAAAAAAACA2NkgABmIGZiYGgAsVkYGBIAKnOSQxgAAAA="),
        ("zstd", "KLUv/QRYwQAAAQAAAAAAAAADAAAAAgAAgAAAAAAEAABgVYrKzA=="),
    ];
    let csv = CELLS.map(|cell| cell.to_string()).join(",\r\n");
    let elements = CELLS.map(|gid| format!(r#"<tile gid="{gid}"/>"#).replace(r#" gid="0""#, ""));
    let mut tmx =
        vec![(r#"encoding="csv""#.to_owned(), csv.clone()), (String::new(), elements.concat())];
    let mut tmj = vec![(String::new(), format!("[{csv}]"))];
    for (name, data) in packed {
        tmx.push((format!(r#"encoding="base64" compression="{name}""#), format!("\n  {data}\n")));
        let escaped = data.replace('/', r"\/");
        tmj.push((
            format!(r#""encoding": "base64", "compression": "{name}","#),
            format!(r#""{escaped}""#),
        ));
    }
    let mut texts = Vec::new();
    for (coding, data) in tmx {
        texts.push(small(&format!(
            r#"<layer width="3" height="2"><data {coding}>{data}</data></layer>"#
        )));
        let chunk = format!(r#"<chunk x="0" y="0" width="3" height="2">{data}</chunk>"#);
        texts.push(small(&format!("<layer><data {coding}>{chunk}</data></layer>")));
    }
    for (coding, data) in tmj {
        let block = format!(r#""data": {data}, "x": 0, "y": 0, "width": 3, "height": 2"#);
        texts.push(json(&format!(r#"{{{coding} "type": "tilelayer", {block}}}"#)));
        texts.push(json(&format!(r#"{{{coding} "type": "tilelayer", "chunks": [{{{block}}}]}}"#)));
    }
    for text in texts {
        assert_eq!(cells(&load(&text).unwrap()), CELLS, "{text}");
    }
}

#[test]
fn a_mark_a_prolog_and_windows_line_ends_change_nothing() {
    let prolog =
        "\u{feff}\r\n<?xml version=\"1.0\"?>\r\n<!DOCTYPE map SYSTEM \"map.dtd\">\r\n<!-- Pond -->";
    let tmx = prolog.to_owned() + &small(&layer("", "1,0,3,\r\n2147483650,0,1610612740\r\n"));
    let tmj =
        json(&format!(r#"{{"type": "tilelayer", "width": 3, "height": 2, "data": {CELLS:?}}}"#));
    for text in [tmx, format!("\u{feff}{}", tmj.replace('\n', "\r\n"))] {
        assert_eq!(cells(&load(&text).unwrap()), CELLS);
    }
}

const OBJECTS_TMX: &str = r##"<group name="all" offsetx="2"><objectgroup name="things" class="loot">
 <object id="1" name="A &amp; B" type="door" x="1.5" y="2" width="3" height="4" rotation="180" visible="0">
  <properties>
   <property name="open" type="bool" value="true"/><property name="keys" type="int" value="-3"/>
   <property name="weight" type="float" value="2"/><property name="ink" type="color" value="#80ff0000"/>
   <property name="sound" type="file" value="../creak.ogg"/><property name="to" type="object" value="2"/>
   <property name="note">one &lt;
two</property>
   <property name="lock" type="class"><properties><property name="pins" type="int" value="5"/></properties></property>
   <property name="loot" type="list"><item type="int" value="1"/><item value="gem"/></property>
  </properties>
 </object>
 <object id="2"><ellipse/></object><object id="3"><point/></object><object id="4"><capsule/></object>
 <object id="5"><polygon points="0,0 4,-1.5 2,2"/></object><object id="6"><polyline points="0,0 1,1"/></object>
 <object id="7" gid="2147483650"/><object id="8"><text bold="1" halign="center">Hi</text></object>
</objectgroup></group>"##;

const OBJECTS_JSON: &str = r##"{"type": "group", "name": "all", "offsetx": 2, "layers": [
 {"type": "objectgroup", "name": "things", "class": "loot", "objects": [
  {"id": 1, "name": "A & B", "type": "door", "x": 1.5, "y": 2, "width": 3, "height": 4, "rotation": 180, "visible": false,
   "properties": [
    {"name": "open", "type": "bool", "value": true}, {"name": "keys", "type": "int", "value": -3},
    {"value": 2, "name": "weight", "type": "float"}, {"name": "ink", "type": "color", "value": "#80ff0000"},
    {"name": "sound", "type": "file", "value": "../creak.ogg"}, {"name": "to", "type": "object", "value": 2},
    {"name": "note", "type": "string", "value": "one <\ntwo"}, {"name": "lock", "type": "class", "value": {"pins": 5}},
    {"name": "loot", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "gem"}]}]},
  {"id": 2, "ellipse": true}, {"id": 3, "point": true, "ellipse": false}, {"id": 4, "capsule": true},
  {"id": 5, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": -1.5}, {"x": 2, "y": 2}]},
  {"id": 6, "polyline": [{"x": 0, "y": 0}, {"x": 1, "y": 1}]},
  {"id": 7, "gid": 2147483650}, {"id": 8, "text": {"bold": true, "halign": "center", "text": "Hi"}}]}]}"##;

#[test]
fn objects_have_their_shapes_and_typed_properties_in_both_forms() {
    let [map, other] = [small(OBJECTS_TMX), json(OBJECTS_JSON)].map(|text| load(&text).unwrap());
    assert_eq!(format!("{:?}", map.layers()), format!("{:?}", other.layers()));

    let door = map.object(1).unwrap();
    assert_eq!((&*door.name, &*door.class, door.visible), ("A & B", "door", false));
    assert_eq!((door.position, door.size), (vec2(1.5, 2.0), vec2(3.0, 4.0)));
    assert_eq!(door.rotation, std::f32::consts::PI);
    let all = &door.properties;
    assert_eq!(
        (all.bool("open"), all.int("keys"), all.float("keys")),
        (Some(true), Some(-3), Some(-3.0))
    );
    assert_eq!((all.float("weight"), all.int("weight"), all.iter().count()), (Some(2.0), None, 9));
    assert_eq!((all.text("note"), all.text("sound")), (Some("one <\ntwo"), Some("../creak.ogg")));
    assert_eq!(all.get("ink"), Some(&Property::Color(Color::rgba(255, 0, 0, 128))));
    assert_eq!(all.get("to"), Some(&Property::Object(2)));
    assert_eq!(
        all.get("loot"),
        Some(&Property::List(vec![Property::Int(1), Property::Text("gem".into())]))
    );
    assert!(matches!(all.get("lock"), Some(Property::Class(lock)) if lock.int("pins") == Some(5)));

    let shapes: Vec<_> = map.objects().map(|object| object.shape.clone()).collect();
    let expected = [
        MapShape::Rectangle,
        MapShape::Ellipse,
        MapShape::Point,
        MapShape::Capsule,
        MapShape::Polygon(vec![Vec2::ZERO, vec2(4.0, -1.5), vec2(2.0, 2.0)]),
        MapShape::Polyline(vec![Vec2::ZERO, Vec2::ONE]),
        MapShape::Tile(Tile::from_bits(0x8000_0002).unwrap()),
    ];
    assert_eq!(shapes[..7], expected);
    assert!(
        matches!(&shapes[7], MapShape::Text(text) if text.text == "Hi" && text.bold && text.align.x == 0.5)
    );
}

#[test]
fn tilesets_and_templates_of_either_form_mix_across_folders() {
    let tsx = r#"<tileset name="set" tilewidth="4" tileheight="4"><image source="..\plain.png"/>
        <tile id="1" class="chest"><properties><property name="gold" type="int" value="1"/>
        <property name="wood" value="oak"/></properties><objectgroup><object width="2"/></objectgroup></tile></tileset>"#;
    let tsj = r#"{"type": "tileset", "name": "set", "tilewidth": 4, "tileheight": 4, "image": "../plain.png",
        "tiles": [{"id": 1, "type": "chest", "objectgroup": {"objects": [{"width": 2}]}, "properties":
        [{"name": "gold", "type": "int", "value": 1}, {"name": "wood", "type": "string", "value": "oak"}]}]}"#;
    let tx = r#"<template><tileset firstgid="1" source="../../sets/set"/><object name="big" gid="1073741826" width="8" height="6">
        <properties><property name="gold" type="int" value="2"/><property name="trap" type="bool" value="true"/></properties></object></template>"#;
    let tj = r#"{"type": "template", "tileset": {"firstgid": 1, "source": "../../sets/set"}, "object":
        {"name": "big", "gid": 1073741826, "width": 8, "height": 6, "properties":
        [{"name": "gold", "type": "int", "value": 2}, {"name": "trap", "type": "bool", "value": true}]}}"#;
    let objects = r#"<objectgroup><object id="1" template="./kit/chest" x="5" height="7">
        <properties><property name="trap" type="bool" value="false"/></properties></object></objectgroup>"#;
    // The first lacks the template's tileset.
    let maps = [
        (small(objects).replace("plain.png", "../plain.png"), 6),
        (
            format!(
                r#"<map {ORTHOGONAL}><tileset firstgid="30" source="../sets/set"/>{objects}</map>"#
            ),
            31,
        ),
    ];
    for (map, gid) in &maps {
        for (tileset, template) in [(tsx, tx), (tsx, tj), (tsj, tx), (tsj, tj)] {
            let files = [("maps/map", &**map), ("sets/set", tileset), ("maps/kit/chest", template)];
            let map = load_files(&files.map(|(name, text)| (name, text.as_bytes()))).unwrap();
            let (chest, tile) = (map.object(1).unwrap(), Tile::from_bits(gid | 1 << 30).unwrap());
            assert_eq!(
                (&*chest.name, &*chest.class, &chest.shape),
                ("big", "chest", &MapShape::Tile(tile))
            );
            assert_eq!((chest.position.x, chest.size), (5.0, vec2(8.0, 7.0)));
            let all = &chest.properties;
            assert_eq!(
                (all.int("gold"), all.bool("trap"), all.text("wood")),
                (Some(2), Some(false), Some("oak"))
            );
            assert_eq!(map.tile_info(tile).shapes[0].size.x, 2.0);
            assert_eq!(
                map.tileset_of(tile).map(|set| (&*set.name, set.id_of(tile))),
                Some(("set", Some(1)))
            );
        }
    }
}

#[test]
fn a_map_on_disk_finds_its_image_and_names_it_once_it_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let [map, image] = ["pond.tmx", "plain.png"].map(|name| folder.path().join(name));
    fs::write(&map, small(&layer("", "1,1,1,1,1,1"))).unwrap();
    fs::write(&image, png(&Surface::filled(4, 4, Color::GOLD).unwrap())).unwrap();
    let picture = TileMap::load(&map).unwrap().export().unwrap();
    assert_eq!(picture, Surface::filled(12, 8, Color::GOLD).unwrap());

    fs::remove_file(&image).unwrap();
    let message = TileMap::load(&map).unwrap_err().to_string();
    assert!(message.contains("pond.tmx") && message.contains("plain.png"), "{message}");
}
