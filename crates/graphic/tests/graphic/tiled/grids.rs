use osdl_graphic::{IVec2, MapGrid, Rect, TileMap, Vec2};
use osdl_linear::{ivec2, vec2};
use proptest::prelude::*;

use super::{PLAIN, load};
use crate::seeded;

fn map(attributes: &str, body: &str) -> TileMap {
    let sizes = r#"width="5" height="3" tilewidth="32" tileheight="20""#;
    load(&format!("<map {attributes} {sizes}>{PLAIN}{body}</map>")).unwrap()
}

fn grids() -> Vec<MapGrid> {
    let mut all = vec![r#"orientation="orthogonal""#.into(), r#"orientation="isometric""#.into()];
    for kind in ["staggered", "hexagonal"] {
        for (axis, index, side) in
            [("x", "odd", 8), ("x", "even", 7), ("y", "odd", 7), ("y", "even", 8)]
        {
            all.push(format!(r#"orientation="{kind}" staggeraxis="{axis}" staggerindex="{index}" hexsidelength="{side}""#));
        }
    }
    all.iter().map(|attributes| *map(attributes, "").grid()).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_point_lies_within_the_outline_of_its_cell(x in -1600..1600, y in -1600..1600) {
        let point = ivec2(x, y).as_vec2() / 8.0;
        for grid in grids() {
            let corners: Vec<_> = grid.cell_outline(grid.cell_at(point)).collect();
            for (n, &corner) in corners.iter().enumerate() {
                let edge = corners[(n + 1) % corners.len()] - corner;
                prop_assert!(edge != Vec2::ZERO && edge.perp_dot(point - corner) >= 0.0, "{grid:?}");
            }
        }
    }

    #[test]
    fn the_middle_of_a_cell_lies_in_it(x in -100_000..100_000, y in -100_000..100_000) {
        for grid in grids() {
            prop_assert_eq!(grid.cell_at(grid.cell_rect(ivec2(x, y)).center()), ivec2(x, y));
        }
    }
}

#[test]
fn the_point_just_before_the_origin_is_in_a_negative_cell() {
    let grid = grids()[0];
    assert_eq!(grid.cell_at(Vec2::ZERO), IVec2::ZERO);
    assert_eq!(grid.cell_at(Vec2::splat(-1e-6)), IVec2::NEG_ONE);
    assert_eq!(grid.cell_at(vec2(-32.0, -20.001)), ivec2(-1, -2));
}

#[test]
fn wild_points_and_cells_stay_within_reach() {
    for grid in grids() {
        assert_eq!(grid.cell_at(Vec2::NAN), grid.cell_at(Vec2::ZERO));
        for point in [Vec2::INFINITY, Vec2::NEG_INFINITY, Vec2::MAX] {
            assert_eq!(grid.cell_at(point).abs().max_element(), MapGrid::MAX_CELL);
        }
        assert_eq!(grid.cell_rect(IVec2::MAX), grid.cell_rect(IVec2::splat(MapGrid::MAX_CELL)));
    }
}

#[test]
fn bounds_enclose_the_cells_of_each_orientation() {
    for (attributes, width, height) in [
        (r#"orientation="orthogonal""#, 160.0, 60.0),
        (r#"orientation="isometric""#, 128.0, 80.0),
        (r#"orientation="staggered" staggerindex="even""#, 176.0, 40.0),
        (r#"orientation="hexagonal" staggeraxis="x" hexsidelength="16""#, 128.0, 70.0),
    ] {
        assert_eq!(
            map(attributes, "").bounds(),
            Rect::new(0.0, 0.0, width, height),
            "{attributes}"
        );
    }
}

#[test]
fn an_export_spans_whole_chunks_and_the_offsets_of_hidden_layers() {
    let layer = r#"<layer visible="0" offsetx="-2.5" offsety="7"><data encoding="csv">
        <chunk x="-1" y="17" width="1" height="1">1</chunk></data></layer>"#;
    let map = map(r#"orientation="orthogonal" infinite="1""#, layer);
    assert_eq!(map.export_rect(), Rect::new(-515.0, 320.0, 515.0, 327.0));
}

#[test]
fn an_isometric_rectangle_is_a_diamond_on_screen() {
    let objects =
        r#"<objectgroup><object id="1" x="20" y="40" width="20" height="20"/></objectgroup>"#;
    let map = map(r#"orientation="isometric""#, objects);
    let cell: Vec<_> = map.grid().cell_outline(ivec2(1, 2)).collect();
    assert_eq!(cell[0], vec2(32.0, 30.0));
    assert_eq!(map.outline(map.object(1).unwrap()), cell);
}

#[test]
fn outlines_follow_shape_and_rotation() {
    let objects = r#"<objectgroup>
        <object id="1" x="10" y="10" rotation="90"><polyline points="0,0 8,0"/></object>
        <object id="2" width="20" height="10"><ellipse/></object>
        <object id="3" width="20" height="10"><capsule/></object></objectgroup>"#;
    let map = map(r#"orientation="orthogonal""#, objects);
    let outline = |id| map.outline(map.object(id).unwrap());
    assert!(outline(1)[1].abs_diff_eq(vec2(10.0, 18.0), 1e-4));
    assert!(outline(2).iter().all(|at| ((at / vec2(10.0, 5.0) - 1.0).length() - 1.0).abs() < 1e-4));
    let spine = |at: &Vec2| vec2(at.x.clamp(5.0, 15.0), 5.0);
    assert!(outline(3).iter().all(|at| (at.distance(spine(at)) - 5.0).abs() < 1e-4));
}
