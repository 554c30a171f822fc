//! What layers, animations and objects show, and what a game can change.

use std::time::Duration;

use osdl_graphic::{Color, DrawList, MapLayerKind, Rect, Surface, Tile, TileMap, Vec2};
use osdl_linear::{ivec2, uvec2, vec2};

use super::{COLORS, layer, load, load_files, png, shot, small};
use crate::{allocation::once_warm, pixels};

fn flat(map: &TileMap) -> Surface {
    shot(24, 24, |list| map.view().draw(list))
}

/// The box round the pixels of `color`.
fn extent(picture: &Surface, color: Color) -> Rect {
    let found = pixels(picture).filter(|pixel| pixel.2 == color).map(|(x, y, _)| uvec2(x, y));
    Rect::around(found.flat_map(|at| [at.as_vec2(), at.as_vec2() + 1.0]))
}

#[test]
fn a_group_passes_on_its_offset_tint_opacity_and_visibility() {
    let inner = layer(r##"offsetx="1" opacity="0.5" tintcolor="#ff8000""##, "4,0,0,0,0,0");
    let groups = format!(
        r##"<group offsety="3" opacity="0.8"><group name="g" offsetx="2" tintcolor="#00ffff">{inner}</group></group>"##
    );
    let mut map = load(&small(&groups)).unwrap();
    assert_eq!(extent(&flat(&map), Color::rgba(0, 128, 0, 102)), Rect::new(3.0, 3.0, 4.0, 4.0));
    assert_eq!((map.layers()[2].group(), map.layers()[1].kind()), (Some(1), MapLayerKind::Group));
    assert_eq!(shot(24, 24, |list| map.view().layer(0).draw(list)), flat(&map));

    map.layer_mut(map.find_layer("g").unwrap()).unwrap().visible = false;
    assert_eq!(flat(&map), Surface::new(24, 24).unwrap());
}

#[test]
fn a_layer_can_add_its_light() {
    let layers = layer("", "1,0,0,0,0,0") + &layer(r#"mode="add""#, "3,0,0,0,0,0");
    assert_eq!(flat(&load(&small(&layers)).unwrap()).pixel(0, 0), Some(Color::hex(0xff00ff)));
}

#[test]
fn an_actor_goes_between_two_layers() {
    let map = load(&small(&(layer("", "1,1,1,1,1,1") + &layer("", "0,2,0,0,0,0")))).unwrap();
    let found = shot(12, 8, |list| {
        map.view().layers(..1).draw(list);
        list.rect(Rect::new(0.0, 0.0, 8.0, 4.0), Color::GOLD);
        map.view().layers(1..9).draw(list);
    });
    assert_eq!([0, 4, 8].map(|x| found.pixel(x, 0).unwrap()), [Color::GOLD, COLORS[1], COLORS[0]]);
}

#[test]
fn parallax_slows_a_layer_about_its_origin() {
    let text = small(&format!(
        r#"<group parallaxx="0.5">{}</group>"#,
        layer(r#"parallaxx="0.5""#, "0,0,1,0,0,0")
    ));
    let map = load(&text.replace("<map", r#"<map parallaxoriginx="12""#)).unwrap();
    let left = |view: osdl_graphic::MapView, scroll: f32| {
        let found =
            shot(24, 8, |list| list.transformed(vec2(-scroll, 0.0), 1.0, |list| view.draw(list)));
        extent(&found, COLORS[0]).min.x
    };
    assert_eq!([left(map.view(), 0.0), left(map.view(), 8.0)], [8.0, 6.0]);
    assert_eq!(left(map.view().without_parallax(), 8.0), 0.0);
}

fn animated(body: &str) -> TileMap {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="3" duration="0"/>
        <frame tileid="2" duration="50"/></animation></tile></tileset>"#;
    load(&small(body).replace("</tileset>", frames)).unwrap()
}

#[test]
fn an_animated_tile_loops_through_its_frames_in_cells_and_objects() {
    let map = animated(
        &(layer("", "1,0,0,0,0,0") + r#"<objectgroup><object gid="1" x="4" y="4"/></objectgroup>"#),
    );
    for (milliseconds, frame) in [(0, 1), (99, 1), (100, 2), (149, 2), (150, 1), (150_000_100, 2)] {
        let found =
            shot(8, 4, |list| map.view().time(Duration::from_millis(milliseconds)).draw(list));
        assert_eq!(found, Surface::filled(8, 4, COLORS[frame]).unwrap(), "{milliseconds}");
    }
}

#[test]
fn an_image_layer_repeats_along_the_axes_that_say_so() {
    let image = r#"<imagelayer offsetx="6" offsety="2" repeatx="1"><image source="plain.png" trans="00ff00"/></imagelayer>"#;
    for (x, y, color) in pixels(&flat(&load(&small(image)).unwrap())) {
        let expected = Some(COLORS[(x as usize + 10) / 4 % 4]);
        let expected = expected.filter(|&color| color != Color::GREEN && (2..6).contains(&y));
        assert_eq!(color, expected.unwrap_or_default(), "{x}, {y}");
    }
}

#[test]
fn tile_objects_are_stretched_turned_and_drawn_from_the_top_down() {
    let objects = r#"<objectgroup><object id="1" gid="1" x="2" y="10" width="8" height="6"/>
        <object id="2" gid="2" x="2" y="8"/><object gid="3" x="14" y="14" width="8" height="2" rotation="90"/></objectgroup>"#;
    let mut map = load(&small(objects)).unwrap();
    let extents = [0, 1, 2].map(|n| extent(&flat(&map), COLORS[n]));
    assert_eq!(
        extents,
        [Rect::new(2.0, 4.0, 8.0, 6.0), Rect::EMPTY, Rect::new(14.0, 14.0, 2.0, 8.0)]
    );
    map.show_object(1, false);
    assert_eq!(extent(&flat(&map), COLORS[1]), Rect::new(2.0, 4.0, 4.0, 4.0));

    let text = small(objects).replace("<objectgroup", r#"<objectgroup draworder="index""#);
    let map = load(&text.replace("<tileset", r#"<tileset objectalignment="center""#)).unwrap();
    assert_eq!(extent(&flat(&map), COLORS[1]), Rect::new(0.0, 6.0, 4.0, 4.0));
}

#[test]
fn on_an_isometric_map_the_object_that_is_lower_on_the_screen_is_in_front() {
    let objects = r#"<objectgroup><object gid="1" x="6" y="4" width="8" height="8"/>
        <object gid="2" x="4" y="5" width="8" height="8"/></objectgroup>"#;
    let map = load(&small(objects).replace("orthogonal", "isometric")).unwrap();
    assert_eq!(flat(&map).pixel(4, 2), Some(COLORS[0]));
}

#[test]
fn a_text_object_is_written_in_its_box() {
    let text = r##"<objectgroup><object x="10" y="5" width="80" height="50">
        <text halign="right" valign="bottom" color="#ff0000" pixelsize="24">H</text></object></objectgroup>"##;
    let map = load(&small(text)).unwrap();
    let ink = extent(&shot(100, 60, |list| map.view().draw(list)), Color::RED);
    assert!(!ink.is_empty() && Rect::new(70.0, 25.0, 20.0, 30.0).encloses(&ink), "{ink:?}");
}

#[test]
fn a_collection_has_sparse_ids_parts_of_images_and_tiles_that_fit_the_cell() {
    let collections = r#"<tileset firstgid="10"><tile id="7" x="4" width="8" height="2"><image source="plain.png"/></tile></tileset>
        <tileset firstgid="20" tilerendersize="grid" fillmode="preserve-aspect-fit"><tile id="0"><image source="big.png"/></tile></tileset>"#;
    let text = small(&(collections.to_owned() + &layer("", "17,0,0,0,0,20")));
    let big = png(&Surface::filled(16, 8, Color::GOLD).unwrap());
    let map = load_files(&[("map", text.as_bytes()), ("big.png", &big)]).unwrap();
    let extents = [COLORS[1], COLORS[2], Color::GOLD].map(|color| extent(&flat(&map), color));
    assert_eq!(
        extents,
        [(0.0, 2.0), (4.0, 2.0), (8.0, 5.0)].map(|(x, y)| Rect::new(x, y, 4.0, 2.0))
    );
    assert_eq!([6, 7].map(|id| map.tilesets()[1].tile(id).map(Tile::gid)), [None, Some(17)]);
}

#[test]
fn a_game_changes_tiles_within_the_map_and_its_tilesets() {
    let mut map = load(&small(&(layer("", "0,0,0,0,0,0") + "<objectgroup/>"))).unwrap();
    let blue = map.tilesets()[0].tile(2).map(|tile| tile.with_flips(true, false, true));
    assert!(map.set_tile(0, ivec2(2, 1), blue));
    assert_eq!(map.tile(0, ivec2(2, 1)).map(Tile::flips), Some([true, false, true]));
    assert_eq!(extent(&flat(&map), COLORS[2]), Rect::new(8.0, 4.0, 4.0, 4.0));

    assert!(!map.set_tile(0, ivec2(3, 0), blue) && !map.set_tile(0, ivec2(-1, 0), blue));
    assert!(!map.set_tile(1, ivec2(0, 0), blue) && !map.set_tile(2, ivec2(0, 0), blue));
    assert!(!map.set_tile(0, ivec2(0, 0), Tile::from_bits(5)));
    assert!(map.set_tile(0, ivec2(2, 1), None));
    assert_eq!((map.tiles(0).count(), map.tile(0, ivec2(i32::MIN, i32::MAX))), (0, None));
}

/// A full square of cells, with a tile object on every tenth.
fn field(orientation: &str, side: usize) -> TileMap {
    let objects = (0..side * side)
        .step_by(10)
        .map(|n| format!(r#"<object gid="1" x="{}" y="{}"/>"#, n % side * 4, n / side * 4));
    let text = small(&format!(
        r#"<layer width="{side}" height="{side}"><data encoding="csv">{}</data></layer><objectgroup>{}</objectgroup>"#,
        "1,536870914,".repeat(side * side / 2),
        objects.collect::<String>(),
    ));
    load(&text.replace("orthogonal", orientation)).unwrap()
}

/// Were the whole large map visited, this would draw over ten billion tiles.
#[test]
fn a_frame_costs_what_is_on_screen() {
    for orientation in ["orthogonal", "isometric", "staggered"] {
        let [small, large] = [40, 500].map(|side| {
            let (map, mut list) = (field(orientation, side), DrawList::new());
            for _ in 0..50_000 {
                list.reset();
                list.set_device_size(uvec2(4, 4));
                list.set_device_transform(-map.grid().cell_rect(ivec2(20, 20)).min, 1.0);
                map.view().draw(&mut list);
            }
            format!("{list:?}")
        });
        assert!(small == large && small != format!("{:?}", DrawList::new()), "{small}, {large}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let map = field("isometric", 40);
    let count = once_warm(|list, progress| {
        let view = map.view().time(Duration::from_secs_f32(progress));
        list.transformed(Vec2::splat(-90.0 * progress), 1.0 + progress, |list| view.draw(list));
    });
    assert_eq!(count, 0);
}
