//! Isometric maps as sorted worlds.

use std::time::Duration;

use osdl_graphic::{Color, IsoView, MapWorld, Surface, Tile, TileMap, Vec2, Vec3};
use osdl_linear::{Block, Thing, ivec2, ivec3, uvec3, vec2, vec3};
use proptest::prelude::*;

use super::{load, load_files, png, shot, small};
use crate::{allocation::once_warm, seeded};

/// Where the map's origin is in each picture.
const CORNER: Vec2 = vec2(8.0, 40.0);

/// On a grid of 16×8: two diamonds, two cubes, a small post, and a diamond that blinks.
fn map(body: &str) -> TileMap {
    let sheet = Surface::from_fn(96, 16, |x, y| {
        let (tile, across) = (x / 16, ((x % 16) as f32 - 7.5).abs() / 2.0);
        let within = |top: f32| (top + across..16.0 - across).contains(&(y as f32 + 0.5));
        let inside = match tile {
            2 | 3 => within(0.0),
            4 => across < 1.0 && (3..13).contains(&y),
            _ => within(8.0),
        };
        Color::rgba(
            40 * tile as u8,
            15 * (x % 16) as u8,
            15 * y as u8,
            if inside { 255 } else { 0 },
        )
    });
    let text = format!(
        r#"<map orientation="isometric" width="4" height="4" tilewidth="16" tileheight="8">
         <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/>
          <tile id="5"><animation><frame tileid="0" duration="10"/><frame tileid="1" duration="10"/></animation></tile>
         </tileset>{body}</map>"#
    );
    load_files(&[("map", text.as_bytes()), ("sheet.png", &png(&sheet.unwrap()))]).unwrap()
}

fn layer(attributes: &str, properties: &str, tile: impl Fn(usize, usize) -> u32) -> String {
    let cells: String = (0..16).map(|n| format!("{},", tile(n % 4, n / 4))).collect();
    format!(
        r#"<layer width="4" height="4" {attributes}><properties>{properties}</properties>
        <data encoding="csv">{cells}</data></layer>"#
    )
}

fn only(place: (usize, usize), tile: u32) -> impl Fn(usize, usize) -> u32 {
    move |x, y| if (x, y) == place { tile } else { 0 }
}

fn flat(map: &TileMap, time: Duration) -> Surface {
    shot(80, 80, |list| list.transformed(CORNER, 1.0, |list| map.view().time(time).draw(list)))
}

fn sorted(level: &MapWorld) -> Surface {
    let view = IsoView::new().looking_at(Vec3::ZERO, CORNER + level.to_map(Vec3::ZERO));
    shot(80, 80, |list| view.scene(&level.world, &level.look).draw(list))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_world_of_a_map_looks_like_the_map_drawn_flat(
        cells in prop::collection::vec((0..3_usize, any::<bool>()), 80),
        milliseconds in 0..40_u64,
    ) {
        let from = |layer: usize, tiles: [u32; 3]| {
            let cells = &cells;
            move |x: usize, y: usize| {
                let (choice, flipped) = cells[16 * layer + 4 * y + x];
                tiles[choice] | u32::from(flipped) << 31
            }
        };
        let map = map(&[
            layer("", "", from(0, [1, 2, 6])),
            layer(r##"opacity="0.5" tintcolor="#ff8040""##, "", from(1, [0, 2, 6])),
            layer("", "", from(2, [0, 0, 3])),
            layer(r#"offsety="-8" opacity="0.7""#, "", from(3, [0, 0, 4])),
            layer(r#"offsety="-16""#, "", from(4, [0, 1, 3])),
            layer(r#"visible="0""#, "", |_, _| 4),
        ].concat());
        let (mut level, time) = (map.build_world().unwrap(), Duration::from_millis(milliseconds));
        level.animate(time);
        prop_assert!(sorted(&level) == flat(&map, time));
    }
}

#[test]
fn flat_tiles_are_floors_standing_ones_walls_and_the_rest_things() {
    let standing = r#"<property name="standing" type="bool" value="true"/>"#;
    let layers = [
        layer("", "", |_, _| 1),
        layer("", "", only((1, 2), 2)),
        layer("", "", only((3, 0), 3)),
        layer("", "", only((3, 0), 2)),
        layer("", standing, only((0, 0), 2)),
        layer(r#"offsety="-24""#, "", only((2, 2), 5)),
    ];
    let level = map(&layers.concat()).build_world().unwrap();
    let gid = |kind: Option<_>| Some(level.tile(kind?)?.gid());
    let slots = |at| (gid(level.world[at].floor), gid(level.world[at].block.kind()));
    assert_eq!(level.world.size(), uvec3(4, 4, 2));
    assert_eq!(slots(ivec3(1, 2, 0)), (Some(1), None));
    assert_eq!(slots(ivec3(3, 0, 0)), (Some(1), Some(3)));
    assert_eq!(slots(ivec3(0, 0, 0)), (Some(1), Some(2)));
    assert_eq!(slots(ivec3(2, 2, 1)), (None, Some(5)));
    let things: Vec<_> = level.world.things().map(|(_, it)| (it.cell(), it.size.z)).collect();
    assert_eq!(things, [(ivec3(1, 2, 0), 0.0), (ivec3(3, 0, 0), 1.0)]);

    let cube = level.kinds(Tile::from_bits(3).unwrap()).map(Block::Wall);
    assert_eq!(cube.collect::<Vec<_>>(), [level.world[ivec3(3, 0, 0)].block]);
    assert_eq!(level.tile(level.first_free_kind()), None);
}

#[test]
fn a_storey_that_is_painted_further_back_comes_to_lie_over_its_ground() {
    let upstairs = r#"<property name="storey" type="int" value="1"/>"#;
    let cellar = layer(r#"offsety="8" offsetx="3""#, "", only((3, 0), 1));
    let map =
        map(&[cellar, layer("", "", only((2, 2), 3)), layer("", upstairs, only((1, 1), 4))]
            .concat());
    let level = map.build_world().unwrap();
    assert_eq!(level.world_cell(1, ivec2(2, 2)), Some(ivec3(2, 2, 1)));
    assert_eq!(level.world_cell(2, ivec2(1, 1)), Some(ivec3(2, 2, 2)));
    assert_eq!(
        [1, 2, 3].map(|layer| level.map_cell(layer, ivec3(2, 2, 2))),
        [None, Some(ivec2(1, 1)), None]
    );
    assert_eq!(
        level.to_world(map.grid().cell_rect(ivec2(1, 1)).center(), 2.0),
        vec3(2.5, 2.5, 2.0)
    );
    assert!(sorted(&level) == flat(&map, Duration::ZERO));
}

#[test]
fn tile_objects_are_things_that_stand_on_the_ground_or_on_its_blocks() {
    let objects = r#"<objectgroup opacity="0.5"><object id="7" gid="5" x="16" y="24"/>
        <object id="8" gid="2147483651" x="32" y="8" width="8" height="24"/><object id="9" gid="5" visible="0"/></objectgroup>"#;
    for (ground, position) in [(1, vec3(1.5, 2.5, 0.0)), (3, vec3(2.5, 3.5, 1.0))] {
        let map = map(&(layer("", "", |_, _| ground) + objects));
        let level = map.build_world().unwrap();
        let post = level.thing(7).unwrap();
        assert_eq!((level.object(post), level.thing(9)), (Some(7), None));
        assert_eq!(level.world.thing(post).unwrap().position, position);
        assert!(sorted(&level) == flat(&map, Duration::ZERO), "{ground}");
    }
}

#[test]
fn an_object_at_the_far_edge_of_blocks_stands_on_them() {
    let post = r#"<objectgroup><object id="1" gid="5" x="0" y="0"/></objectgroup>"#;
    let level = map(&(layer("", "", |_, _| 3) + post)).build_world().unwrap();
    let post = level.world.thing(level.thing(1).unwrap()).unwrap();
    assert_eq!(post.position, vec3(0.5, 0.5, 1.0));
}

#[test]
fn an_actor_sorts_with_the_tiles_of_every_layer() {
    // A tower of two cubes, each in a layer of its own.
    let layers = [
        layer("", "", |_, _| 1),
        layer("", "", only((2, 2), 3)),
        layer(r#"offsety="-8""#, "", only((2, 2), 4)),
    ];
    let mut level = map(&layers.concat()).build_world().unwrap();
    let (bare, kind) = (sorted(&level), level.first_free_kind());
    level.look.set(kind, Surface::filled(4, 32, Color::GOLD).unwrap());
    let actor = level.world.add_thing(Thing::new(kind, Vec3::ZERO, vec3(0.4, 0.4, 4.0)));
    for (place, in_front) in [(1.5, false), (3.4, true)] {
        level.world.update_thing(actor, |actor| actor.position = vec3(place, place, 0.0));
        let found = sorted(&level);
        for height in [1.2, 1.9] {
            let at = (CORNER + level.to_map(vec3(2.5, 2.5, height))).as_uvec2();
            let expected = if in_front { Some(Color::GOLD) } else { bare.pixel(at.x, at.y) };
            assert_eq!(found.pixel(at.x, at.y), expected, "{place}, {height}");
        }
        let over_the_tower = (CORNER + level.to_map(vec3(2.5, 2.5, 2.8))).as_uvec2();
        assert_eq!(found.pixel(over_the_tower.x, over_the_tower.y), Some(Color::GOLD));
    }
}

#[test]
fn what_cannot_be_a_world_says_why() {
    let cause = |map: TileMap| map.build_world().unwrap_err().to_string();
    assert!(cause(load(&small("")).unwrap()).contains("orthogonal"));
    let storey = |value: &str| format!(r#"<property name="storey" {value}/>"#);
    assert!(
        cause(map(&layer(r#"name="Roof""#, &storey(r#"value="top""#), |_, _| 1))).contains("Roof")
    );
    let tower = layer("", "", |_, _| 1)
        + &layer("", &storey(r#"type="int" value="99999999999""#), |_, _| 1);
    assert!(cause(map(&tower)).contains("storeys"));
    let no_height =
        r#"<properties><property name="storey_height" type="int" value="0"/></properties>"#;
    assert!(cause(map(no_height)).contains("storey_height"));
    let vast = r#"<objectgroup><object gid="1" width="99999" height="99999"/></objectgroup>"#;
    assert!(cause(map(vast)).contains("1 GiB"));
}

#[test]
fn an_animated_world_allocates_nothing() {
    let mut level = map(&layer("", "", |_, _| 6)).build_world().unwrap();
    let count = once_warm(|list, progress| {
        level.animate(Duration::from_secs_f32(progress / 10.0));
        IsoView::new().scene(&level.world, &level.look).draw(list);
    });
    assert_eq!(count, 0);
}

#[test]
fn blocks_painted_over_a_ground_of_blocks_stand_on_it() {
    let layers =
        [layer("", "", |_, _| 3), layer("", "", only((1, 1), 4)), layer("", "", only((0, 0), 3))];
    let map = map(&layers.concat());
    let level = map.build_world().unwrap();
    assert_eq!(sorted(&level), flat(&map, Duration::ZERO));
    assert!(level.world[ivec3(2, 2, 1)].block.is_solid() && level.world.things().count() == 0);
}
