use std::fs;

use osdl::graphic::{Color, IVec2, MapLayerKind, Surface, TileMap};

use crate::corpus;

/// Each map, with its row of `maps.tsv`.
fn maps() -> Vec<(TileMap, Vec<String>)> {
    let table = fs::read_to_string(corpus("tiled").join("maps.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect());
    let load = |row: Vec<String>| (TileMap::load(corpus("tiled").join(&row[0])).unwrap(), row);
    let maps: Vec<_> = rows.map(load).collect();
    assert!(!maps.is_empty());
    maps
}

fn premultiplied(Color { r, g, b, a }: Color) -> [f32; 4] {
    [r, g, b, 255].map(|value| f32::from(value) * f32::from(a) / 255.0)
}

#[test]
#[ignore = "needs the corpora"]
fn every_map_has_the_tiles_that_another_parser_finds() {
    for (map, row) in maps() {
        let layers = map.layers().iter().filter(|layer| layer.kind() == MapLayerKind::Tiles);
        let tiles: Vec<_> = (0..map.layers().len()).flat_map(|layer| map.tiles(layer)).collect();
        let flipped = tiles.iter().filter(|(_, tile)| tile.bits() != tile.gid());
        let sum = tiles.iter().map(|(_, tile)| tile.gid() as usize).sum();
        let found = [layers.count(), tiles.len(), flipped.count(), sum].map(|n| n.to_string());
        assert_eq!(found, row[7..11], "{}", row[0]);
        assert_eq!(format!("{:?}", map.grid().orientation()).to_lowercase(), row[1]);
    }
}

#[test]
#[ignore = "needs the corpora"]
fn every_map_matches_the_picture_that_tiled_made() {
    for (map, row) in maps() {
        let path = corpus("tiled").join(&row[0]).with_extension("expected.png");
        let (expected, found) = (Surface::load(path).unwrap(), map.export().unwrap());
        assert_eq!(found.size(), expected.size(), "{}", row[0]);
        let first = map.grid().cell_rect(IVec2::ZERO).min - map.export_rect().min;
        assert_eq!([first.x.to_string(), first.y.to_string()], row[13..15], "{}", row[0]);

        let (mut drawn, mut different) = (0_u32, 0_u32);
        for (x, y) in (0..found.height()).flat_map(|y| (0..found.width()).map(move |x| (x, y))) {
            let [a, b] = [&found, &expected].map(|it| premultiplied(it.pixel(x, y).unwrap()));
            drawn += u32::from(b[3] > 0.0);
            different += u32::from(a.iter().zip(b).any(|(a, b)| (a - b).abs() > 3.0));
        }
        println!("{}: {different} of {drawn} pixels differ", row[0]);
        assert!(drawn > 0 && different <= drawn / 200, "{}", row[0]);
    }
}
