use osdl::graphic::{Color, Compositor};
use osdl::linear::{Rect, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::{Level, MAX_SIDE, Puzzle};
use crate::view::scenery::Terrain;
use crate::view::{Beat, Fit, Layout, layout};

const ANGLES: [Angle; 2] = [Angle::Isometric, Angle::TopDown];

/// A board whose cells are `cell` pixels wide, in the top left corner of a picture of its size.
fn board(level: &Level, angle: Angle, cell: u32) -> Board {
    let scenery = Scenery::new(level);
    let camera =
        Camera::fit(&scenery, angle, Rect::new(0.0, 0.0, 1e4, 1e4), &[], None, cell as f32);
    Board::new(&scenery, Camera { origin: -camera.extent.min, ..camera })
}

fn render(size: Vec2, draw: impl FnOnce(&mut DrawList)) -> Surface {
    let mut list = DrawList::new();
    draw(&mut list);
    let mut picture = Surface::new(size.x as u32, size.y as u32).unwrap();
    Compositor::new().with_threads(1).render(&list, &mut picture);
    picture
}

fn pixels(picture: &Surface) -> impl Iterator<Item = (Vec2, Color)> {
    let places = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    places.map(|(x, y)| (vec2(x as f32, y as f32) + 0.5, picture.pixel(x, y).unwrap()))
}

/// Of the solid pixels of the player and the boxes drawn alone: how many there are, and how many
/// the whole board shows in another colour.
fn solid_and_hidden(board: &mut Board, animation: &Animation) -> (usize, usize) {
    let Camera { origin, extent, .. } = board.camera;
    let whole = render(extent.size(), |list| board.draw(list, animation, &Marks::default()));
    let mut swap = |world| std::mem::replace(&mut board.fixtures.as_mut().unwrap().0, world);
    let walls = swap(World::new([1; 3].into()).unwrap());
    let alone = render(extent.size(), |list| {
        list.transformed(origin, 1.0, |list| {
            board.draw_standing(list, animation, &Marks::default())
        });
    });
    board.fixtures.as_mut().unwrap().0 = walls;
    let solid = pixels(&alone).zip(pixels(&whole)).filter(|(alone, _)| alone.1.a == 255);
    // Where two smooth outlines overlap, an alpha of 255 is rounded, and lets one level through.
    let differ =
        |a: Color, b: Color| a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) > 1;
    solid.fold((0, 0), |(all, hidden), ((_, alone), (_, shown))| {
        (all + 1, hidden + usize::from(differ(alone, shown)))
    })
}

/// Checks every other tick of these moves. Dust and stars fly over everything, so they are left out.
fn assert_nothing_is_hidden(level: Level, cell: u32, moves: &[Direction]) {
    let mut board = board(&level, Angle::Isometric, cell);
    let mut puzzle = Puzzle::new(level);
    let mut animation = Animation::new(&puzzle);
    for &direction in moves {
        animation
            .play(puzzle.step(direction).map_or_else(|why| Beat::Bump(direction, why), Beat::Step));
        for _ in 0..6 {
            animation.advance(1.0 / 30.0, &puzzle);
            animation.bursts.clear();
            let (solid, hidden) = solid_and_hidden(&mut board, &animation);
            assert!(solid > (cell * cell / 5) as usize, "only {solid} pixels were compared");
            assert_eq!(hidden, 0, "going {direction:?} with cells of {cell} to\n{puzzle}");
        }
    }
}

#[test]
fn walls_on_all_eight_sides_hide_nothing_of_the_player_or_a_box() {
    let level = Level::parse(b"#######\n#S#O#o#\n#######").unwrap();
    for cell in [32, 64, 160] {
        assert_nothing_is_hidden(level.clone(), cell, &Direction::ALL);
    }
}

#[test]
fn the_walls_of_a_corridor_hide_nothing_of_a_push() {
    let across = Level::parse(b"#########\n#o.OSO.o#\n#########").unwrap();
    let down = Level::parse(b"#o#\n#.#\n#O#\n#S#\n#O#\n#.#\n#o#").unwrap();
    let there_and_back = |there, back| [vec![there; 3], vec![back; 5]].concat();
    assert_nothing_is_hidden(across, 96, &there_and_back(Direction::Right, Direction::Left));
    assert_nothing_is_hidden(down, 96, &there_and_back(Direction::Down, Direction::Up));
}

fn levels() -> impl Strategy<Value = Level> {
    (4..8usize, 4..8usize, 1..4usize, 20..75usize).prop_flat_map(
        |(width, height, boxes, percent)| {
            let things =
                format!("S{}{}", "Oo".repeat(boxes), "#".repeat(width * height * percent / 100));
            let symbols: Vec<_> =
                things.bytes().chain(std::iter::repeat(b'.')).take(width * height).collect();
            Just(symbols).prop_shuffle().prop_map(move |symbols| {
                Level::parse(&symbols.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap()
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        max_shrink_iters: 16,
        rng_seed: RngSeed::Fixed(262),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_wall_or_tree_hides_the_player_or_a_box_in_any_level(
        level in levels(),
        quarter in 8..20u32,
        moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 5),
    ) {
        assert_nothing_is_hidden(level, quarter * 4, &moves);
    }

    #[test]
    fn no_sky_shows_between_the_tiles_of_any_level(level in levels(), cell in 4..100u32) {
        ANGLES.iter().for_each(|&angle| assert_no_seam(&level, angle, cell));
    }
}

fn assert_no_seam(level: &Level, angle: Angle, cell: u32) {
    let (scenery, mut board) = (Scenery::new(level), board(level, angle, cell));
    let animation = Animation::new(&Puzzle::new(level.clone()));
    let picture =
        render(board.camera.extent.size(), |list| board.draw(list, &animation, &Marks::default()));
    let is_on_land = |at: Vec2| {
        let cell = board.camera.ground_at(at, 0.0).round().as_ivec2();
        scenery.terrain(cell) != Terrain::Sky
    };
    // The island's own outline is smooth, so only the pixels that lie wholly within it count.
    let corners = [vec2(-0.6, -0.6), vec2(0.6, -0.6), vec2(-0.6, 0.6), vec2(0.6, 0.6)];
    let inland = pixels(&picture).filter(|&(at, _)| corners.iter().all(|&to| is_on_land(at + to)));
    let (solid, seams): (Vec<_>, Vec<_>) = inland.partition(|(_, color)| color.a == 255);
    assert!(!solid.is_empty() && seams.is_empty(), "cells of {cell}: {:?}", seams.first());
}

#[test]
fn no_sky_shows_between_the_tiles_of_the_built_in_level_at_any_scale() {
    for cell in (4..=72).step_by(4) {
        ANGLES.iter().for_each(|&angle| assert_no_seam(&Level::built_in(), angle, cell));
    }
}

#[test]
fn the_island_is_whole_and_clear_of_the_panels_in_any_window() {
    let field = |columns: usize, rows: usize| {
        let walls = format!("{:#<columns$}\n", "").repeat(rows - 1);
        Level::parse(format!("{walls}{:.<columns$}", "SOo").as_bytes()).unwrap()
    };
    for level in [Level::built_in(), field(3, 1), field(3, MAX_SIDE), field(MAX_SIDE, MAX_SIDE)] {
        let sizes =
            [vec2(1280.0, 720.0), vec2(333.0, 777.0), vec2(1500.0, 300.0), vec2(200.0, 150.0)];
        for (size, angle) in sizes.into_iter().flat_map(|size| ANGLES.map(|angle| (size, angle))) {
            let scale = (size / vec2(1280.0, 720.0)).min_element();
            let (scenery, fit) = (Scenery::new(&level), Fit { size: size / scale, scale, angle });
            let mut board = Board::new(&scenery, fit.camera(&scenery));
            let animation = Animation::new(&Puzzle::new(level.clone()));
            let picture = render(size, |list| board.draw(list, &animation, &Marks::default()));
            let painted: Vec<_> =
                pixels(&picture).filter(|pixel| pixel.1.a > 0).map(|pixel| pixel.0).collect();

            let min = painted.iter().fold(size, |min, &at| min.min(at));
            let max = painted.iter().fold(Vec2::ZERO, |max, &at| max.max(at));
            assert!(min.min_element() > 1.0 && (size - max).min_element() > 1.0, "cut in {size}");
            assert!(((max - min) / size).max_element() > 0.25, "lost in {size}");
            let status = layout::scaled(Layout::new(fit.size).status, scale);
            let hidden = board.camera.ground_at(status.center().with_y(status.min.y), 0.0).round();
            assert_ne!(scenery.terrain(hidden.as_ivec2()), Terrain::Paving, "in {size}");
            for panel in Layout::new(fit.size).panels(angle, scale) {
                let under = |at: &Vec2| at.cmpgt(panel.min).all() && at.cmplt(panel.max).all();
                assert!(!painted.iter().any(under), "under {panel:?} in {size}");
            }
        }
    }
}
