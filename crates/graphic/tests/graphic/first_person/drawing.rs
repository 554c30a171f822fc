//! The view in a draw list, and its pictures near and far.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use fastrand::Rng;
use osdl_graphic::{
    Blend, Color, Compositor, Cutout, DrawList, Eye, Figure, Filter, FirstPersonLook,
    FirstPersonTarget, FirstPersonView, Mat3, Rect, Surface,
};
use osdl_linear::{Block, Cell, IVec3, Kind, Thing, World, uvec3, vec2, vec3};

use super::maze::{Maze, SIZE, look};
use crate::{allocation::once_warm, picture, pixels, surface};

pub(super) const STONE: Kind = Kind::new(0);
pub(super) const GUARD: Kind = Kind::new(1);
const SCREEN: Rect = Rect::new(0.0, 0.0, SIZE.x as f32, SIZE.y as f32);

/// A closed room of one storey, with walls on its outermost cells.
pub(super) fn room(side: u32) -> World {
    let fill = |at: IVec3, cell: &mut Cell| {
        (cell.floor, cell.ceiling) = (Some(STONE), Some(STONE));
        if at.x % (side as i32 - 1) == 0 || at.y % (side as i32 - 1) == 0 {
            cell.block = Block::Wall(STONE);
        }
    };
    World::from_fn(uvec3(side, side, 1), fill).unwrap()
}

pub(super) fn plain(color: Color) -> Surface {
    Surface::filled(8, 8, color).unwrap()
}

pub(super) fn of_stone(stone: impl Into<Figure>) -> FirstPersonLook {
    let mut look = FirstPersonLook::new();
    look.set(STONE, stone);
    look
}

/// With no haze to speak of, and a right angle from top to bottom.
pub(super) fn clear_view(eye: Eye) -> FirstPersonView {
    FirstPersonView::new(SCREEN, eye).max_distance(1000.0).shading(0.0).field_of_view(FRAC_PI_2)
}

pub(super) fn shot(draw: impl FnOnce(&mut DrawList)) -> Surface {
    picture(SIZE.x, SIZE.y, Color::GREEN, draw)
}

pub(super) fn gap(a: Color, b: Color) -> u8 {
    a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b))
}

#[test]
fn faces_and_the_pieces_of_a_thing_meet_with_no_gap_and_no_overlap() {
    let (mut world, mut look) = (room(12), of_stone(plain(Color::WHITE)));
    look.set(GUARD, Surface::filled(64, 16, Color::BLACK.with_opacity(0.5)).unwrap());
    world.add_thing(Thing::new(GUARD, vec3(6.0, 6.0, 0.0), vec3(1.0, 1.0, 0.9)));
    let mut rng = Rng::with_seed(3);
    for turn in 0..80_u8 {
        let heading = if turn < 8 { f32::from(turn) * FRAC_PI_4 } else { 7.0 * rng.f32() };
        let back = (osdl_linear::Vec2::from_angle(heading) * -2.0).round() + 6.5;
        let eye = Eye::new(back.extend(0.5), heading).with_pitch(f32::from(turn % 2) * 0.3);
        let ours = shot(|list| clear_view(eye).scene(&world, &look).draw(list));
        let shades: std::collections::BTreeSet<_> = pixels(&ours).map(|it| it.2.r).collect();
        assert_eq!(Vec::from_iter(shades), [127, 255], "from {eye:?}");
    }
}

#[test]
fn a_thing_twice_as_far_is_half_as_high_and_a_wall_hides_its_part() {
    let (mut world, mut look) = (room(16), of_stone(plain(Color::WHITE)));
    look.set(GUARD, plain(Color::RED));
    let guard = world.add_thing(Thing::new(GUARD, vec3(3.0, 8.0, 0.0), vec3(0.8, 0.8, 0.8)));
    let view = clear_view(Eye::new(vec3(1.0, 8.0, 0.5), 0.0));
    let red = |world: &World| {
        pixels(&shot(|list| view.scene(world, &look).draw(list))).filter(|it| it.2.g == 0).count()
    };
    assert_eq!(red(&world), 40 * 40);
    world.update_thing(guard, |guard| guard.position.x = 5.0);
    assert_eq!(red(&world), 20 * 20);
    world[IVec3::new(3, 8, 0)].block = Block::Wall(STONE);
    assert_eq!(red(&world), 10 * 20);
    world[IVec3::new(3, 7, 0)].block = Block::Wall(STONE);
    assert_eq!(red(&world), 0);
}

#[test]
fn a_far_checkerboard_is_an_even_gray_and_a_near_one_keeps_its_squares() {
    let squares = [Color::BLACK, Color::WHITE];
    let (world, look) = (room(24), of_stone(surface(64, 64, |x, y| squares[(x + y) as usize % 2])));
    for filter in [Filter::Bilinear, Filter::Nearest] {
        for step in 0..10_u8 {
            let eye = Eye::new(vec3(9.0 + f32::from(step) * 0.013, 12.0, 0.5), f32::from(step));
            let ours = shot(|list| clear_view(eye).filter(filter).scene(&world, &look).draw(list));
            // The rows in which the floor and the ceiling are more than two cells away.
            let mut far = pixels(&ours).filter(|(_, y, _)| (76..124).contains(y));
            assert!(far.all(|(_, _, color)| gap(color, Color::GRAY) <= 1), "from {eye:?}");
        }
    }
    let view = clear_view(Eye::new(vec3(22.8, 12.5, 0.5), 0.0));
    let grays = |filter| {
        let ours = shot(|list| view.filter(filter).scene(&world, &look).draw(list));
        pixels(&ours).filter(|it| !squares.contains(&it.2)).count()
    };
    assert_eq!(grays(Filter::Nearest), 0);
    assert!(grays(Filter::Bilinear) > 60_000);
}

#[test]
fn a_wall_seen_at_a_slant_stays_sharp_from_top_to_bottom() {
    let stripes = surface(256, 16, |_, y| if y % 2 == 0 { Color::BLACK } else { Color::WHITE });
    let (world, look) = (room(24), of_stone(stripes));
    let view = clear_view(Eye::new(vec3(2.0, 1.2, 0.5), 0.0));
    let ours = shot(|list| view.scene(&world, &look).draw(list));
    // Two cells away, a pixel spans a fifth of the wall's width, and a third of a stripe.
    let column = (80..120).map(|y| ours.pixel(150, y).unwrap().r);
    assert!(column.clone().min() < Some(30) && column.max() > Some(225));
}

#[test]
fn a_region_of_a_sheet_shows_none_of_its_neighbours_at_any_distance() {
    let is_inside = |x: u32, y: u32| (5..28).contains(&x) && (9..20).contains(&y);
    let sheet = surface(40, 30, |x, y| if is_inside(x, y) { Color::BLUE } else { Color::RED });
    let (world, look) = (room(30), of_stone(Cutout::region(&sheet, 5, 9, 23, 11)));
    let view = clear_view(Eye::new(vec3(1.3, 1.6, 0.3), 0.6));
    let ours = shot(|list| view.scene(&world, &look).draw(list));
    assert!(pixels(&ours).all(|(_, _, color)| color.r == 0 && color.b > 250));
}

#[test]
fn the_view_follows_the_lists_transform_and_clip_and_goes_under_later_draws() {
    let (maze, look) = (Maze::new(7), look());
    let scene = maze.view().scene(&maze.world, &look);
    let whole = shot(|list| scene.draw(list));

    // Half the size in logical pixels, twice the scale, and a quarter turn.
    let small = Rect::new(10.0, 20.0, 160.0, 100.0);
    let view = FirstPersonView::new(small, maze.eye)
        .field_of_view(maze.field_of_view)
        .max_distance(maze.max_distance)
        .fog(super::maze::FOG)
        .darkness(super::maze::DARKNESS)
        .shading(super::maze::SHADING);
    let turned = Mat3::from_cols_array(&[0.0, 2.0, 0.0, -2.0, 0.0, 0.0, 250.0, -10.0, 1.0]);
    let (clip, badge) = (Rect::new(0.0, 0.0, 300.0, 290.0), Rect::new(50.0, 50.0, 20.0, 20.0));
    let ours = picture(230, 340, Color::GREEN, |list| {
        list.set_clip(Some(clip));
        list.transformed_by(turned, |list| view.scene(&maze.world, &look).draw(list));
        list.rect(badge, Color::GOLD);
    });
    let mut strays = 0;
    for (x, y, color) in pixels(&ours) {
        let center = vec2(x as f32, y as f32) + 0.5;
        match whole.pixel(y.wrapping_sub(10), 209_u32.wrapping_sub(x)) {
            _ if badge.contains(center) => assert_eq!(color, Color::GOLD),
            Some(expected) if clip.contains(center) => {
                strays += u32::from(gap(color, expected) > 4)
            }
            _ => assert_eq!(color, Color::GREEN),
        }
    }
    assert!(strays < 200, "{strays} pixels differ: more than those right on an edge");
}

#[test]
fn a_blend_applies_to_the_finished_picture() {
    let (maze, look) = (Maze::new(4), look());
    let scene = maze.view().scene(&maze.world, &look);
    let added = picture(SIZE.x, SIZE.y, Color::BLACK, |list| {
        list.blended(Blend::Add, |list| scene.draw(list))
    });
    assert!(added == shot(|list| scene.draw(list)));
}

#[test]
fn a_cached_layer_is_drawn_again_only_when_the_view_changes() {
    let (mut world, mut look) = (room(6), of_stone(plain(Color::WHITE)));
    let (mut compositor, mut target) = (Compositor::new(), Surface::new(SIZE.x, SIZE.y).unwrap());
    let mut is_reused = |view: FirstPersonView, world: &World, look: &FirstPersonLook| {
        let mut list = DrawList::new();
        list.layer().cached().draw(|list| view.scene(world, look).draw(list));
        compositor.render(&list, &mut target);
        compositor.stats().layers_reused == 1
    };
    let view = clear_view(Eye::new(vec3(1.5, 2.5, 0.5), 0.0));
    assert!(!is_reused(view, &world, &look) && is_reused(view, &world, &look));
    world[IVec3::new(3, 2, 0)].light = 9;
    assert!(!is_reused(view, &world, &look));
    look.set(STONE, plain(Color::RED));
    assert!(!is_reused(view, &world, &look));
    assert!(!is_reused(view.darkness(Color::BLUE), &world, &look));
}

#[test]
fn the_draws_follow_the_maximum_distance_and_not_the_worlds_size() {
    let look = of_stone(plain(Color::WHITE));
    let draws = |side: u32, distance: f32| {
        let (mut list, middle) = (DrawList::new(), side as f32 / 2.0 + 0.5);
        let view = clear_view(Eye::new(vec3(middle, middle, 0.5), 0.0)).max_distance(distance);
        view.scene(&room(side), &look).draw(&mut list);
        format!("{list:?}")
    };
    assert_eq!(draws(32, 8.0), draws(512, 8.0));
    assert_ne!(draws(32, 8.0), draws(32, 4.0));
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut maze, look) = (Maze::new(10), look());
    let count = once_warm(|list, progress| {
        maze.eye.heading = progress * 6.0;
        let scene = maze.view().scene(&maze.world, &look);
        list.transformed(vec2(0.0, 0.0), 0.5, |list| scene.draw(list));
        scene.pick(vec2(100.0, 150.0));
    });
    assert_eq!(count, 0);
}

#[test]
fn a_view_with_no_area_no_distance_or_no_eye_shows_nothing() {
    let (world, look) = (room(6), of_stone(plain(Color::WHITE)));
    let eye = Eye::new(vec3(2.5, 2.5, 0.5), 0.0);
    let (view, middle) = (clear_view(eye), SCREEN.center());
    assert!(matches!(
        view.scene(&world, &look).pick(middle).unwrap().target,
        FirstPersonTarget::Wall(..)
    ));
    assert_eq!(view.scene(&world, &look).pick(SCREEN.max + 1.0), None);
    assert_eq!(view.to_screen(vec3(1.0, 2.5, 0.5)), None);
    for view in [
        FirstPersonView::new(Rect::from_min_size(middle, vec2(0.0, 9.0)), eye),
        clear_view(eye.with_pitch(f32::INFINITY)),
        clear_view(Eye::new(eye.position.with_z(f32::NAN), 0.0)),
        view.max_distance(-1.0),
        view.max_distance(f32::NAN),
        view.field_of_view(f32::NAN),
    ] {
        assert!(shot(|list| view.scene(&world, &look).draw(list)) == shot(|_| {}), "{view:?}");
        assert_eq!(view.scene(&world, &look).pick(middle), None);
    }
}

#[test]
fn wild_arguments_never_panic_and_every_instruction_set_agrees() {
    let odd = [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e-40, 0.0, 1e9, -1e9, 7e4, 1.0, 1e-6];
    let mut look = look();
    look.set(Kind::new(2), Surface::new(0, 5).unwrap());
    look.set(Kind::new(3), Cutout::from(plain(Color::RED)).anchor(vec2(f32::NAN, 1e30)));
    look.set(Kind::new(4), Surface::filled(1, 5000, Color::GOLD).unwrap());
    look.set_poses(Kind::new(5), [] as [Surface; 0]);
    for seed in 0..1500 {
        let (mut maze, mut rng) = (Maze::new(seed), Rng::with_seed(seed));
        let mut wild = |usual: f32| *odd.get(rng.usize(..8 * odd.len())).unwrap_or(&usual);
        for kind in 0..7 {
            let (position, size) =
                (vec3(wild(2.0), wild(1.5), wild(0.0)), vec3(wild(1.0), 1.0, wild(1.0)));
            maze.world.add_thing(Thing::new(Kind::new(kind), position, size).facing(wild(0.0)));
        }
        let position = maze.eye.position.to_array().map(&mut wild).into();
        let eye = Eye::new(position, wild(maze.eye.heading)).with_pitch(wild(0.0));
        let rect = Rect { min: vec2(wild(0.0), wild(0.0)), max: vec2(wild(48.0), wild(40.0)) };
        let view = FirstPersonView::new(rect, eye)
            .field_of_view(wild(1.0))
            .max_distance(wild(9.0))
            .shading(wild(0.1));
        let (scene, mut list) = (view.scene(&maze.world, &look), DrawList::new());
        let map = [1.0, 0.1, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0].map(&mut wild);
        list.transformed_by(Mat3::from_cols_array(&map), |list| scene.draw(list));
        scene.pick(vec2(wild(20.0), wild(30.0)));
        view.to_screen(vec3(wild(1.0), wild(1.0), wild(1.0)));
        let mut pictures = osdl_graphic::Kernels::available().map(|kernels| {
            let mut target = Surface::new(48, 40).unwrap();
            Compositor::new().with_threads(1).with_kernels(kernels).render(&list, &mut target);
            target
        });
        let first = pictures.next().unwrap();
        assert!(pictures.all(|picture| picture == first), "maze {seed}");
    }
}
