use osdl_linear::{
    Direction, Error, Grid, IVec2, Ray, Rect, Shape, Vec2, cells_along, cells_between, ivec2,
    uvec2, vec2,
};
use proptest::prelude::*;

use crate::{point2, seeded, through_json};

fn cell() -> impl Strategy<Value = IVec2> {
    [-12..12, -12..12].prop_map(IVec2::from)
}

#[test]
fn a_grid_reads_row_after_row() {
    let mut grid = Grid::from_rows(["abc", "def"].map(str::chars)).unwrap();
    grid[ivec2(2, 0)] = 'C';
    grid.iter_mut().filter(|(cell, _)| cell.x == 0).for_each(|(_, value)| *value = '|');
    assert_eq!(grid.rows().map(String::from_iter).collect::<Vec<_>>(), ["|bC", "|ef"]);
    assert_eq!((grid.size(), grid.index_of(ivec2(1, 1))), (uvec2(3, 2), Some(4)));
    let around = grid.neighbours(IVec2::ZERO, Direction::ALL).map(|(_, value)| value);
    assert_eq!(around.collect::<String>(), "be|");
    assert_eq!(grid.neighbours(IVec2::MAX, Direction::ALL).count(), 0);
    assert_eq!(grid.map(|&value| value == '|').unwrap().values()[2..4], [false, true]);
    assert_eq!(through_json(&grid), grid);
}

#[test]
#[should_panic(expected = "cell [3, 0] is outside a grid of 3×2")]
fn indexing_past_the_edge_does_not_wrap_to_the_next_row() {
    Grid::filled(uvec2(3, 2), 0).unwrap()[ivec2(3, 0)] += 1;
}

#[test]
fn ragged_huge_and_inconsistent_grids_are_refused() {
    let ragged = Grid::from_rows(["ab", "cd", "e"].map(str::chars)).unwrap_err();
    assert_eq!(ragged.to_string(), "row 3 of the grid has 1 cells, but the first has 2");
    for size in [uvec2(16_385, 16_384), uvec2(u32::MAX, u32::MAX), uvec2(0, u32::MAX)] {
        assert_eq!(Grid::filled(size, 0_u8), Err(Error::GridTooLarge(size)));
    }
    assert!(Grid::filled(uvec2(16_384, 16_384), 0_u64).is_err());
    assert!(serde_json::from_str::<Grid<u8>>(r#"{"size":[2,1],"values":[1,2]}"#).is_ok());
    assert!(serde_json::from_str::<Grid<u8>>(r#"{"size":[2,2],"values":[1,2]}"#).is_err());
}

#[test]
fn directions_agree_with_their_angles() {
    assert_eq!(Direction::North.offset(), ivec2(0, -1));
    assert_eq!(Direction::North.turned(2), Direction::East);
    assert_eq!(Direction::North.turned(i32::MIN + 1), Direction::NorthEast);
    for way in Direction::ALL {
        assert_eq!(Vec2::from_angle(way.angle()).round().as_ivec2(), way.offset());
        assert_eq!(Direction::from_offset(-way.offset()), Some(way.opposite()));
        assert_eq!(way.is_diagonal(), !Direction::CARDINAL.contains(&way));
        for stray in [-0.39, 0.39] {
            let vector = Vec2::from_angle(way.angle() + stray);
            assert_eq!(Direction::nearest(vector, Direction::ALL), Some(way));
        }
    }
    assert_eq!(Direction::nearest(vec2(-2.0, 1.9), Direction::CARDINAL), Some(Direction::West));
    assert_eq!(Direction::nearest(Vec2::ZERO, Direction::ALL), None);
    assert_eq!(Direction::from_offset(ivec2(2, 0)), None);
}

#[test]
fn walks_stop_at_the_ends_of_their_numbers() {
    let count = |origin, direction, range| cells_along(Ray::new(origin, direction), range).count();
    assert_eq!(count(Vec2::ZERO, Vec2::ZERO, f32::INFINITY), 1);
    assert_eq!(count(Vec2::NAN, Vec2::X, 5.0) + count(Vec2::ZERO, Vec2::X, f32::NAN), 0);
    assert_eq!(count(vec2(2_147_483_520.0, 0.0), Vec2::X, f32::INFINITY), 128);
    assert_eq!(cells_between(IVec2::MIN, IVec2::MAX).nth(2), Some(IVec2::MIN + 2));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_grid_holds_exactly_the_cells_of_its_size(width in 0..6u32, height in 0..6u32, probe in cell()) {
        let grid = Grid::from_fn(uvec2(width, height), |cell| cell).unwrap();
        let is_inside = (0..width as i32).contains(&probe.x) && (0..height as i32).contains(&probe.y);
        prop_assert_eq!(grid.get(probe), is_inside.then_some(&probe));
        prop_assert_eq!(grid.iter().filter(|(cell, value)| cell == *value).count() as u32, width * height);
    }

    #[test]
    fn a_thin_line_is_the_rounded_true_line_both_ways(start in cell(), end in cell()) {
        let steps = (end - start).abs().max_element();
        let exact = |step: i32| ((end - start) * step).as_dvec2() / f64::from(steps.max(1));
        let mut expected: Vec<_> = (0..=steps).map(|n| start + (exact(n) + 0.5).floor().as_ivec2()).collect();
        prop_assert_eq!(&cells_between(start, end).collect::<Vec<_>>(), &expected);
        expected.reverse();
        prop_assert_eq!(cells_between(end, start).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_ray_visits_the_cells_that_it_meets_and_no_others(
        origin in point2(), direction in point2(), range in 0.0..7.0_f32,
    ) {
        let ray = Ray::new(origin, direction);
        let walk: Vec<_> = cells_along(ray, range).collect();
        let square = |cell: IVec2| Rect::from_min_size(cell.as_vec2(), Vec2::ONE);
        for pair in walk.windows(2) {
            prop_assert_eq!(pair[1].side.map(Direction::offset), Some(pair[0].cell - pair[1].cell));
            prop_assert!((pair[0].distance..=range).contains(&pair[1].distance));
            let entry = ray.at(pair[1].distance);
            prop_assert!(pair.iter().all(|step| square(step.cell).distance(entry) < 1e-4));
        }
        for step in 0..200 {
            let point = ray.at(range * step as f32 / 200.0);
            prop_assert!(walk.iter().any(|step| square(step.cell).grown(1e-4).contains(point)));
        }
    }
}
