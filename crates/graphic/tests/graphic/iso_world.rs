//! Whole worlds in the isometric view.

use std::f32::consts::FRAC_PI_2;

use fastrand::Rng;
use osdl_graphic::{
    Color, Cutaway, Cutout, Figure, Filter, IsoLook, IsoScene, IsoTarget, IsoView, Surface,
};
use osdl_linear::{
    Block, Box3, Direction, IVec3, Kind, Rect, Sight, Thing, Vec2, Vec3, World, ivec3, uvec3, vec2,
    vec3,
};

use crate::{paint_order::nearest, picture, pixels, surface};

const FLOOR: Kind = Kind::new(0);
const WALL: Kind = Kind::new(1);
const HERO: Kind = Kind::new(2);
const RAMP: Kind = Kind::new(3);
const MIDDLE: Vec2 = vec2(80.0, 60.0);
const HERO_SIZE: Vec3 = vec3(0.5, 0.5, 0.75);
const SKY: Color = Color::BLACK;

fn plain(color: Color) -> Surface {
    Surface::filled(2, 2, color).unwrap()
}

/// Floors are green, walls red and the hero blue, each in several shades.
fn look() -> IsoLook {
    let mut look = IsoLook::new(vec2(32.0, 16.0), 16.0);
    let [green, red, blue] = [Color::GREEN, Color::RED, Color::BLUE].map(plain);
    look.set(FLOOR, look.floor(&green).unwrap());
    look.set(WALL, look.block(Vec3::ONE, &red, &red).unwrap());
    look.set(HERO, look.block(HERO_SIZE, &blue, &blue).unwrap());
    look.set(RAMP, look.ramp(&plain(Color::GOLD), &red).unwrap());
    look
}

fn lawn(side: u32, storeys: u32) -> World {
    World::from_fn(uvec3(side, side, storeys), |at, cell| cell.floor = (at.z == 0).then_some(FLOOR))
        .unwrap()
}

fn view_of(focus: Vec3) -> IsoView {
    IsoView::new().looking_at(focus, MIDDLE)
}

fn shot(scene: IsoScene<'_>) -> Surface {
    picture(160, 120, SKY, |list| {
        list.set_device_size((160, 120).into());
        scene.draw(list);
    })
}

fn color_at(view: IsoView, world: &World, look: &IsoLook, point: Vec3) -> Color {
    let at = view.projection(look).to_screen(point);
    shot(view.scene(world, look)).pixel(at.x as u32, at.y as u32).unwrap()
}

#[test]
fn random_worlds_are_drawn_and_picked_as_a_depth_buffer_says_from_every_viewpoint() {
    for mut rng in (0..24).map(Rng::with_seed) {
        let mut look = IsoLook::new(
            vec2(32.0, [16.0, 24.0, 32.0][rng.usize(..3)]),
            [8.0, 16.0, 24.0][rng.usize(..3)],
        );
        let (mut world, mut boxes, mut targets) =
            (World::new(uvec3(9, 9, 3)).unwrap(), Vec::new(), Vec::new());
        // Each has a kind of its own, whose number is the blue of its picture at full light.
        for number in 1..=60_u16 {
            let (kind, at) =
                (Kind::new(number), ivec3(rng.i32(0..9), rng.i32(0..9), rng.i32(0..3)));
            let is_wall = rng.bool();
            let quarters = |rng: &mut Rng, most| {
                vec3(rng.u8(1..most).into(), rng.u8(1..most).into(), rng.u8(1..most).into()) / 4.0
            };
            let (size, shift) = if is_wall {
                (Vec3::ONE, Vec3::ZERO)
            } else {
                (quarters(&mut rng, 7) * 2.0, quarters(&mut rng, 4))
            };
            let new = Box3::from_min_size(at.as_vec3() + shift, size);
            if boxes
                .iter()
                .all(|old: &Box3| old.min.cmpge(new.max).any() || new.min.cmpge(old.max).any())
            {
                let paint = plain(Color::rgb(255, 0, number as u8 * 4));
                look.set(kind, look.block(size, &paint, &paint).unwrap());
                let thing = Thing::new(kind, new.center().with_z(new.min.z), size);
                let target = if is_wall {
                    IsoTarget::Block
                } else {
                    IsoTarget::Thing(world.add_thing(thing))
                };
                if is_wall {
                    world[at].block = Block::Wall(kind);
                }
                boxes.push(new);
                targets.push((number, target, thing.cell()));
            }
        }
        let view =
            view_of(vec3(rng.u8(2..7).into(), rng.u8(2..7).into(), 1.0)).viewpoint(rng.i32(0..4));
        let (result, projection) = (shot(view.scene(&world, &look)), view.projection(&look));
        for (x, y, color) in pixels(&result) {
            let point = vec2(x as f32, y as f32) + 0.5;
            let Some(expected) = nearest(&boxes, &projection, point) else { continue };
            let shown = (color.r > 0)
                .then(|| (f32::from(color.b) / f32::from(color.r) * 255.0 / 4.0).round() as u16);
            assert_eq!(shown, expected.map(|index| targets[index].0), "at {point}");
            if (x + y * 7) % 61 == 0 {
                let pick = view.scene(&world, &look).pick(point);
                assert_eq!(
                    pick.map(|it| (it.target, it.cell)),
                    expected.map(|index| (targets[index].1, targets[index].2))
                );
                if let Some((pick, index)) = pick.zip(expected) {
                    let nudge = pick.normal.as_vec3() * 0.001;
                    assert!(projection.to_screen(pick.point).distance(point) < 0.01);
                    assert!(
                        boxes[index].contains(pick.point - nudge)
                            && !boxes[index].contains(pick.point + nudge)
                    );
                }
            }
        }
    }
}

#[test]
fn a_lawn_has_no_seam_at_any_zoom_or_place_however_large_it_is() {
    let (world, mut rng) = (lawn(2048, 1), Rng::with_seed(1));
    for filter in [Filter::Bilinear, Filter::Nearest] {
        let look = look().with_filter(filter);
        for round in 0..60 {
            let zoom = if round % 3 == 0 { 1.0 } else { 0.3 + 2.5 * rng.f32() };
            let focus = vec3(rng.f32(), rng.f32(), 0.0) * 1960.0 + vec3(40.0, 40.0, 0.0);
            let result = shot(view_of(focus).zoom(zoom).viewpoint(round).scene(&world, &look));
            assert!(
                pixels(&result).all(|pixel| pixel.2 == Color::GREEN),
                "{filter:?} at {zoom}, {focus}"
            );
        }
    }
}

#[test]
fn a_picture_far_larger_than_its_box_shows_while_its_foot_is_off_screen() {
    let (mut world, mut look) = (lawn(40, 1), look());
    look.set(HERO, Surface::filled(4, 400, Color::BLUE).unwrap());
    world.add_thing(Thing::new(HERO, vec3(30.0, 30.0, 0.0), HERO_SIZE));
    assert_eq!(
        color_at(view_of(vec3(9.0, 9.0, 0.0)), &world, &look, vec3(9.0, 9.0, 0.0)),
        Color::BLUE
    );
}

#[test]
fn a_thing_shows_the_picture_for_its_heading_and_pose_from_each_viewpoint() {
    let halves = |left, right| Cutout::from(surface(8, 8, |x, _| if x < 4 { left } else { right }));
    let [front, back] = [Color::RED, Color::BLUE].map(|color| halves(color, color));
    let (mut world, mut look) = (lawn(1, 1), look());
    let sided =
        Figure::new(front.clone()).side(halves(Color::GRAY, Color::WHITE)).back(back.clone());
    look.set_poses(HERO, [sided, Figure::diagonal(halves(Color::GRAY, Color::WHITE), back)]);
    let hero = world.add_thing(Thing::new(HERO, vec3(0.5, 0.5, 0.0), HERO_SIZE));
    let mut right_half = |pose, heading, turns| {
        world.update_thing(hero, |hero| (hero.pose, hero.heading) = (pose, heading));
        shot(view_of(vec3(0.5, 0.5, 0.0)).viewpoint(turns).scene(&world, &look))
            .pixel(82, 56)
            .unwrap()
    };
    let level = [-1.0, 3.0].map(|eighths| right_half(1, eighths * FRAC_PI_2 / 2.0, 0));
    assert_eq!(level, [Color::WHITE, Color::GRAY], "going right or left, it shows its face");
    // Down and right on screen, then round clockwise.
    let sided = [Color::WHITE, Color::RED, Color::GRAY, Color::BLUE];
    let diagonal = [Color::WHITE, Color::GRAY, Color::BLUE, Color::BLUE];
    for (quarter, turns) in (0..16).map(|index| (index % 4, index / 4)) {
        let (heading, seen) = (quarter as f32 * FRAC_PI_2, (quarter + turns) as usize % 4);
        assert_eq!(
            [0, 1, 2].map(|pose| right_half(pose, heading, turns)),
            [sided[seen], diagonal[seen], sided[seen]]
        );
    }
}

#[test]
fn a_door_opens_through_its_poses_and_a_decoration_shows_only_from_its_side() {
    let (mut world, mut look) = (lawn(3, 1), look());
    let (at, middle) = (ivec3(1, 1, 0), vec3(1.5, 1.5, 0.5));
    let shades = [Color::RED, Color::GRAY, Color::BLUE];
    look.set_poses(RAMP, shades.map(|color| Surface::filled(8, 16, color).unwrap()));
    for (open, shade) in [0, 128, 255].into_iter().zip(shades) {
        world[at].block = Block::door(RAMP, Direction::South, open);
        assert_eq!(color_at(view_of(middle), &world, &look, middle), shade);
    }
    world[at].block = Block::Wall(WALL);
    world.decorate(at, Direction::South, Some(HERO));
    let blue = [0, 1, 2, 3].map(|turns| {
        pixels(&shot(view_of(middle).viewpoint(turns).scene(&world, &look)))
            .any(|pixel| pixel.2.b > 0)
    });
    assert_eq!(blue, [true, false, false, true]);
    let point = view_of(middle).projection(&look).to_screen(vec3(1.5, 2.0, 0.4));
    let pick = view_of(middle).scene(&world, &look).pick(point).unwrap();
    assert_eq!((pick.target, pick.cell, pick.normal), (IsoTarget::Decoration, at, IVec3::Y));
}

#[test]
fn a_thin_wall_shows_from_every_viewpoint_even_on_the_worlds_edge() {
    let look = look();
    for (side, turns) in
        Direction::CARDINAL.into_iter().flat_map(|side| (0..4).map(move |it| (side, it)))
    {
        let mut world = lawn(1, 1);
        world.set_thin_wall(IVec3::ZERO, side, Some(HERO));
        let middle = vec3(0.5, 0.5, 0.4) + side.offset().as_vec2().extend(0.0) / 2.0;
        let view = view_of(middle).viewpoint(turns);
        let pick =
            view.scene(&world, &look).pick(view.projection(&look).to_screen(middle)).unwrap();
        let IsoTarget::ThinWall(side) = pick.target else { panic!("{pick:?}") };
        assert_eq!(world.thin_wall(pick.cell, side), Some(HERO));
        assert!(pick.point.distance(middle) < 1e-3, "{pick:?}");
    }
}

#[test]
fn a_ramp_hides_no_part_of_who_climbs_it_and_is_picked_on_its_slope() {
    let (mut world, look) = (lawn(3, 2), look());
    let view = view_of(vec3(1.5, 1.5, 0.5));
    world[ivec3(1, 1, 0)].block = Block::ramp(RAMP, Direction::West);
    let on_slope = vec3(1.25, 1.5, 0.75);
    let pick = view.scene(&world, &look).pick(view.projection(&look).to_screen(on_slope)).unwrap();
    assert!(pick.point.distance(on_slope) < 1e-3 && pick.normal == IVec3::Z, "{pick:?}");
    assert!(color_at(view, &world, &look, on_slope).g > 100);

    let hero = world.add_thing(Thing::new(HERO, Vec3::ZERO, HERO_SIZE));
    let blue = |world: &World| {
        pixels(&shot(view.scene(world, &look))).filter(|pixel| pixel.2.b > 0).count()
    };
    world.update_thing(hero, |hero| hero.position = vec3(2.5, 2.5, 0.0));
    let whole = blue(&world);
    for (x, y) in
        (0..50).map(|step| (1.05 + (step % 10) as f32 / 10.0, 1.1 + (step / 10) as f32 / 5.0))
    {
        let z = world.ground(vec3(x, y, 1.0)).unwrap();
        world.update_thing(hero, |hero| hero.position = vec3(x, y, z));
        assert_eq!(blue(&world), whole, "at {x}, {y}");
    }
}

#[test]
fn light_and_fog_of_war_dim_cells_and_hide_what_moves() {
    let (mut world, look) = (lawn(1, 1), look());
    let view = view_of(Vec3::ZERO).remembered(Color::GRAY);
    let hero = world.add_thing(Thing::new(HERO, vec3(0.5, 0.5, 0.0), HERO_SIZE));
    let mut seen = |sight, light, fixed| {
        (world[IVec3::ZERO].sight, world[IVec3::ZERO].light) = (sight, light);
        world.update_thing(hero, |hero| hero.fixed = fixed);
        let [floor, top] =
            [vec3(0.9, 0.9, 0.0), vec3(0.5, 0.5, 0.75)].map(|at| color_at(view, &world, &look, at));
        (floor.g, top.b)
    };
    assert_eq!(seen(Sight::Visible, 255, false), (255, 255));
    assert_eq!(seen(Sight::Visible, 60, false), (60, 60));
    assert_eq!(seen(Sight::Remembered, 255, false), (128, 0));
    assert_eq!(seen(Sight::Remembered, 255, true), (128, 128));
    assert_eq!(seen(Sight::Unseen, 255, true), (0, 0));
}

#[test]
fn the_world_fades_into_the_haze_and_stops_at_the_maximum_distance() {
    let (world, look) = (lawn(20, 1), look());
    let view = view_of(vec3(10.5, 10.5, 0.0)).zoom(0.5).max_distance(8.0, Color::RED);
    let colors =
        [6.0, 7.0, 9.0].map(|cells| color_at(view, &world, &look, vec3(10.5 + cells, 10.5, 0.0)));
    assert_eq!(colors, [Color::GREEN, Color::rgb(128, 127, 0), SKY]);
}

#[test]
fn only_what_is_in_front_of_the_hero_is_faded_or_cut_away() {
    let (mut world, mut look) = (lawn(9, 2), look());
    look.set_stump(WALL, look.floor(&plain(Color::WHITE)).unwrap());
    for at in [ivec3(5, 5, 0), ivec3(5, 5, 1), ivec3(3, 3, 0), ivec3(8, 5, 0)] {
        world[at].block = Block::Wall(WALL);
    }
    let hero = Thing::new(HERO, vec3(4.5, 4.5, 0.0), HERO_SIZE);
    let (id, head) = (world.add_thing(hero), vec3(4.5, 4.5, 0.75));
    let view = view_of(head);
    let target = |view: IsoView| view.scene(&world, &look).pick(MIDDLE).unwrap().target;
    assert_eq!((color_at(view, &world, &look, head).b, target(view)), (0, IsoTarget::Block));
    let without_roof = view.top_storey(0);
    assert_eq!(
        (color_at(without_roof, &world, &look, head), target(without_roof)),
        (Color::BLUE, IsoTarget::Thing(id))
    );
    for (cutaway, blue) in [(Cutaway::Fade(0.2), 204), (Cutaway::Cut, 255)] {
        let view = view.reveal(hero.bounds(), cutaway);
        assert_eq!(
            (color_at(view, &world, &look, head).b, target(view)),
            (blue, IsoTarget::Thing(id))
        );
        for untouched in [vec3(3.5, 3.5, 1.0), vec3(8.5, 5.5, 1.0)] {
            assert_eq!(color_at(view, &world, &look, untouched), Color::RED);
        }
        assert_eq!(
            color_at(view, &world, &look, vec3(5.5, 5.5, 0.0)) == Color::WHITE,
            cutaway == Cutaway::Cut
        );
    }
}

#[test]
fn a_fixed_thing_in_front_of_the_hero_gives_way_only_if_it_is_taller() {
    let (hero, look) = (Thing::new(HERO, vec3(4.5, 4.5, 0.0), HERO_SIZE), look());
    for (height, stays) in [(0.75, true), (1.0, false)] {
        let (mut world, place) = (lawn(9, 1), vec3(5.2, 5.2, 0.0));
        let id = world.add_thing(Thing::new(HERO, place, HERO_SIZE.with_z(height)).fixed());
        let view = view_of(place.with_z(0.4)).reveal(hero.bounds(), Cutaway::Cut);
        let target = view.scene(&world, &look).pick(MIDDLE).unwrap().target;
        assert_eq!(target == IsoTarget::Thing(id), stays);
    }
}

#[test]
fn highlights_decals_particles_and_custom_boxes_sort_with_the_world() {
    let (mut world, look) = (lawn(4, 1), look());
    world[ivec3(2, 2, 0)].block = Block::Wall(WALL);
    let (view, white) = (view_of(vec3(2.0, 2.0, 0.0)), plain(Color::WHITE));
    for (cell, shows) in [(ivec3(1, 1, 0), false), (ivec3(3, 3, 0), true), (ivec3(2, 2, 1), true)] {
        let middle = cell.as_vec3() + vec3(0.5, 0.5, 0.0);
        let scenes = [
            view.scene(&world, &look).highlight(cell, Color::WHITE),
            view.scene(&world, &look).decal(
                &white,
                Rect::from_center_size(middle.truncate(), Vec2::splat(0.8)),
                middle.z,
                Color::WHITE,
            ),
            view.scene(&world, &look).particle(middle + Vec3::Z * 0.05, 3.0, Color::WHITE),
            view.scene(&world, &look).custom(Thing::new(HERO, middle, HERO_SIZE).bounds(), 7),
        ];
        let at = view.projection(&look).to_screen(middle);
        for scene in scenes {
            let result = picture(160, 120, SKY, |list| {
                scene.draw_with(list, |list, key, foot| {
                    drop(list.circle(foot, key as f32 - 4.0, Color::WHITE))
                });
            });
            assert_eq!(
                result.pixel(at.x as u32, at.y as u32) == Some(Color::WHITE),
                shows,
                "on {cell}"
            );
        }
    }
}

#[test]
fn wild_views_and_things_draw_and_pick_without_a_panic() {
    let odd = [f32::NAN, f32::INFINITY, f32::MIN, 1e9, 1e-9, 0.0, -1.0, 1.0, 2.5];
    let look = look();
    for side in [f32::NAN, f32::INFINITY, -1.0, 1e9] {
        assert!(look.block(Vec3::ONE.with_y(side), &plain(SKY), &plain(SKY)).is_err());
    }
    for mut rng in (0..400).map(Rng::with_seed) {
        let mut number = || if rng.bool() { 1.5 } else { odd[rng.usize(..odd.len())] };
        let mut point = || vec3(number(), number(), number());
        let mut world = lawn(6, 2);
        let thing = Thing::new(HERO, point(), point()).facing(point().x).fixed();
        world.add_thing(thing);
        let view = IsoView::new().looking_at(point(), point().truncate()).zoom(point().x);
        let view = view
            .max_distance(point().x * 4.0, SKY)
            .reveal(thing.bounds(), Cutaway::Fade(point().x));
        let result = shot(view.scene(&world, &look).particle(point(), point().x, Color::RED));
        assert!(pixels(&result).all(|pixel| pixel.2.a == 255));
        assert!(
            view.scene(&world, &look)
                .pick(point().truncate())
                .is_none_or(|pick| pick.normal.length_squared() <= 1)
        );
    }
}

#[test]
fn a_click_on_a_hill_names_the_cell_to_stand_in() {
    let (mut world, look) = (lawn(5, 2), look());
    world[ivec3(1, 1, 0)].block = Block::Wall(WALL);
    world[ivec3(3, 3, 0)].block = Block::ramp(RAMP, Direction::North);
    for feet in [vec3(1.5, 1.5, 1.0), vec3(3.5, 3.5, 0.5), vec3(0.5, 4.5, 0.0)] {
        let pick = view_of(feet).scene(&world, &look).pick(MIDDLE).unwrap();
        assert_eq!(world.standing_point(pick.standing_cell(&world)), Some(feet));
    }
}
