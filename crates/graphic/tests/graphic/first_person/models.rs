//! Models, coloured light and merged looks, in both views.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use fastrand::Rng;
use osdl_graphic::{
    Color, Cutout, Eye, FirstPersonLook, FirstPersonTarget, FirstPersonView, IsoLook, IsoView,
    Model, Surface,
};
use osdl_linear::{
    Block, Box3, Direction, Mat4, Sight, Thing, Vec2, Vec3, World, ivec3, uvec3, vec2, vec3,
};

use super::{
    drawing::{GUARD, STONE, clear_view, gap, of_stone, plain, room, shot},
    maze::SIZE,
};
use crate::pixels;

const TONES: [Color; 3] = [Color::hex(0x102060), Color::hex(0x6080c0), Color::hex(0xffc080)];

fn middle(picture: &Surface) -> Color {
    picture.pixel(SIZE.x / 2, SIZE.y / 2).unwrap()
}

fn seen(view: FirstPersonView, world: &World, look: &FirstPersonLook) -> Surface {
    shot(|list| view.scene(world, look).draw(list))
}

fn from_above(view: IsoView, world: &World, look: &IsoLook, focus: Vec3) -> Surface {
    shot(|list| view.looking_at(focus, SIZE.as_vec2() / 2.0).scene(world, look).draw(list))
}

/// A corner, the way across and the way down.
type Slab = [Vec3; 3];

fn crossing_slabs(rng: &mut Rng) -> Vec<Slab> {
    let mut vector = || vec3(rng.f32(), rng.f32(), rng.f32()) - 0.5;
    let slab = |_| {
        let across = vector().normalize() * 1.4;
        let down = across.cross(vector()).normalize();
        [vec3(0.0, 0.0, 1.5) + vector() * 0.6 - (across + down) / 2.0, across, down]
    };
    (0..6).map(slab).collect()
}

/// Each slab's red tells its index.
fn model_of(slabs: &[Slab]) -> Model {
    slabs.iter().zip(1..).fold(Model::new(), |model, (&[corner, across, down], index)| {
        model.panel(&plain(Color::rgb(40 * index, 0, 0)), corner, across, down)
    })
}

/// The red of the first slab along a ray.
fn cast(slabs: &[Slab], from: Vec3, ray: Vec3) -> Option<u8> {
    let hits = slabs.iter().zip(1..).filter_map(|(&[corner, across, down], index)| {
        let normal = across.cross(down);
        let far = (corner - from).dot(normal) / ray.dot(normal);
        let along = |side: Vec3| (from + ray * far - corner).dot(side) / side.length_squared();
        [across, down].iter().all(|&it| (0.0..1.0).contains(&along(it))).then_some((far, index))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index): (f32, u8)| 40 * index)
}

/// At most one pixel in `share` of the model's may differ: those on its edges.
fn assert_as_cast(picture: &Surface, share: usize, cast: impl Fn(Vec2) -> Option<u8>) {
    let (mut hit, mut wrong) = (0, 0);
    for (x, y, color) in pixels(picture) {
        let expected = cast(vec2(x as f32, y as f32) + 0.5);
        hit += usize::from(expected.is_some());
        wrong += usize::from(expected != (color.g == 0).then_some(color.r));
    }
    assert!(hit > 200 && wrong * share < hit, "{wrong} of {hit} pixels are wrong");
}

#[test]
fn the_crossing_faces_of_a_model_show_as_a_ray_caster_finds_them() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..20 {
        let (slabs, heading, gaze) = (crossing_slabs(&mut rng), TAU * rng.f32(), TAU * rng.f32());
        let (mut world, mut look) = (World::new(uvec3(9, 9, 3)).unwrap(), FirstPersonLook::new());
        let base = vec3(4.2, 4.1, 0.0);
        world.add_thing(Thing::new(GUARD, base, Vec3::ONE).facing(heading));
        look.set_models(GUARD, [model_of(&slabs)]);
        let ahead = Vec2::from_angle(gaze).extend(0.0);
        let eye = base - ahead * 2.0 + Vec3::Z * 1.5;
        let picture = seen(clear_view(Eye::new(eye, gaze)), &world, &look);
        let back = Mat4::from_rotation_z(-heading);
        assert_as_cast(&picture, 50, |pixel| {
            let offset = (pixel - SIZE.as_vec2() / 2.0) / (SIZE.y as f32 / 2.0);
            let ray = ahead + ahead.truncate().perp().extend(0.0) * offset.x - Vec3::Z * offset.y;
            cast(&slabs, back.transform_vector3(eye - base), back.transform_vector3(ray))
        });
    }
}

#[test]
fn a_model_s_isometric_pictures_are_as_a_ray_caster_finds_them() {
    let mut rng = Rng::with_seed(6);
    for turns in 0..8 {
        let (slabs, mut world) = (crossing_slabs(&mut rng), World::new(uvec3(2, 2, 3)).unwrap());
        world.add_thing(Thing::new(GUARD, Vec3::ZERO, Vec3::ONE));
        let mut look = IsoLook::new(vec2(96.0, 48.0), 48.0);
        look.set(GUARD, look.model(&model_of(&slabs).glowing()).unwrap());
        let view = IsoView::new().viewpoint(turns).looking_at(Vec3::Z * 1.5, SIZE.as_vec2() / 2.0);
        let projection = view.projection(&look);
        assert_as_cast(&from_above(view, &world, &look, Vec3::Z * 1.5), 6, |pixel| {
            let from = projection.to_world(pixel, 9.0);
            cast(&slabs, from, projection.to_world(pixel, 8.0) - from)
        });
    }
}

#[test]
fn a_ramp_s_model_turns_uphill_and_is_picked_as_the_ramp() {
    let (mut world, mut look) = (room(8), of_stone(plain(Color::WHITE)));
    let (at, red) = (ivec3(3, 3, 0), plain(Color::RED));
    world[at].block = Block::ramp(GUARD, Direction::South);
    let top_step = Box3 { min: vec3(0.25, -0.5, 0.0), max: vec3(0.5, 0.5, 1.0) };
    look.set_models(GUARD, [Model::new().cuboid(top_step, &red, &red)]);
    let view = clear_view(Eye::new(vec3(3.5, 1.5, 0.5), FRAC_PI_2));
    let pick = view.scene(&world, &look).pick(SIZE.as_vec2() / 2.0).unwrap();
    assert_eq!(pick.target, FirstPersonTarget::Ramp(at));
    assert!((pick.point.y - 3.75).abs() < 1e-3, "{pick:?}");
}

#[test]
fn a_decoration_s_model_stands_out_of_its_wall() {
    let (mut world, mut look) = (room(8), of_stone(plain(Color::WHITE)));
    let (at, red) = (ivec3(3, 7, 0), plain(Color::RED));
    world.decorate(at, Direction::North, Some(GUARD));
    let clock = Box3 { min: vec3(0.0, -0.2, 0.3), max: vec3(0.25, 0.2, 0.7) };
    look.set_models(GUARD, [Model::new().cuboid(clock, &red, &red)]);
    let view = clear_view(Eye::new(vec3(3.5, 1.5, 0.5), FRAC_PI_2));
    let pick = view.scene(&world, &look).pick(SIZE.as_vec2() / 2.0).unwrap();
    assert_eq!(pick.target, FirstPersonTarget::Decoration(at, Direction::North));
    assert!((pick.point.y - 6.75).abs() < 2e-3, "{pick:?}");
}

#[test]
fn a_face_with_no_area_and_a_model_with_none_show_nothing() {
    let (mut world, mut look) = (room(8), of_stone(plain(Color::WHITE)));
    let model = Model::new().panel(&plain(Color::RED), Vec3::ZERO, Vec3::Y, Vec3::Y);
    let model = model.panel(&plain(Color::RED), Vec3::NAN, Vec3::Y, Vec3::Z);
    assert!(IsoLook::new(vec2(8.0, 4.0), 4.0).model(&model).is_ok());
    look.set_models(GUARD, [model]);
    world.add_thing(Thing::new(GUARD, vec3(4.0, 4.0, 0.0), Vec3::ONE));
    let picture = seen(clear_view(Eye::new(vec3(2.0, 4.0, 0.5), 0.0)), &world, &look);
    assert!(pixels(&picture).all(|it| it.2.g > 250));
}

#[test]
fn the_backdrop_follows_the_eye_behind_the_world_with_no_fog() {
    let (mut world, mut look) = (World::new(uvec3(9, 9, 1)).unwrap(), of_stone(plain(Color::RED)));
    let moon = Model::new().face(&plain(Color::GOLD), vec3(1.0, -0.1, 0.1), Vec3::Y, -Vec3::Z);
    look.set_backdrop(&moon);
    world[ivec3(8, 4, 0)].block = Block::Wall(STONE);
    let ahead = |y, heading| {
        let view = clear_view(Eye::new(vec3(7.0, y, 0.5), heading)).fog(Color::BLUE);
        middle(&seen(view.light_colors([Color::WHITE; 3]), &world, &look))
    };
    let found = [ahead(1.5, 0.0), ahead(7.5, 0.0), ahead(4.5, 0.0), ahead(1.5, PI)];
    assert_eq!(found, [Color::GOLD, Color::GOLD, Color::RED, Color::BLUE]);
}

#[test]
fn light_takes_its_colours_in_both_views_unless_the_picture_glows() {
    let between = |a: usize| TONES[a].mix(TONES[a + 1], 0.5);
    for (light, tone) in [(0, TONES[0]), (64, between(0)), (191, between(1)), (255, TONES[2])] {
        let mut world = room(5);
        (0..25).for_each(|it| world[ivec3(it % 5, it / 5, 0)].light = light);
        let white = Cutout::from(Surface::filled(400, 400, Color::WHITE).unwrap());
        for (picture, expected) in [(white.clone(), tone), (white.glowing(), Color::WHITE)] {
            let view = clear_view(Eye::new(vec3(2.5, 2.5, 0.5), 0.0)).light_colors(TONES);
            let within = middle(&seen(view, &world, &of_stone(picture.clone())));
            let mut look = IsoLook::new(vec2(8.0, 4.0), 4.0);
            look.set(STONE, picture);
            let view = IsoView::new().light_colors(TONES);
            let above = middle(&from_above(view, &world, &look, Vec3::ZERO));
            assert!(
                gap(within, expected) <= 2 && gap(above, expected) <= 2,
                "{within:?} {above:?}"
            );
        }
    }
}

#[test]
fn without_the_fog_of_war_unseen_and_remembered_cells_show_in_full() {
    let (mut world, look) = (room(5), of_stone(plain(Color::WHITE)));
    let view = clear_view(Eye::new(vec3(2.5, 2.5, 0.5), 0.0));
    let whole = seen(view, &world, &look);
    world[ivec3(4, 2, 0)].sight = Sight::Unseen;
    world[ivec3(4, 1, 0)].sight = Sight::Remembered;
    assert_ne!(seen(view, &world, &look).to_rgba(), whole.to_rgba());
    assert_eq!(seen(view.fog_of_war(false), &world, &look).to_rgba(), whole.to_rgba());
}

#[test]
fn a_merged_look_gains_the_other_s_kinds_and_keeps_its_own() {
    let (mut world, mut look, mut other) =
        (room(8), of_stone(plain(Color::BLUE)), FirstPersonLook::new());
    world.add_thing(Thing::new(GUARD, vec3(4.0, 4.0, 0.0), Vec3::ONE));
    other.set(GUARD, plain(Color::RED));
    look.merge(other);
    let [mut iso, mut other] = [(); 2].map(|()| IsoLook::new(vec2(32.0, 16.0), 16.0));
    iso.set(STONE, plain(Color::BLUE));
    other.set(GUARD, plain(Color::RED));
    iso.merge(other);
    let within = seen(clear_view(Eye::new(vec3(2.0, 4.0, 0.5), 0.0)), &world, &look);
    for picture in [within, from_above(IsoView::new(), &world, &iso, vec3(4.0, 4.0, 0.0))] {
        for color in [Color::RED, Color::BLUE] {
            assert!(pixels(&picture).any(|it| gap(it.2, color) <= 2), "{color:?}");
        }
    }
}

#[test]
fn under_the_bottom_storey_only_what_is_under_a_known_hole_shows_in_the_frame_s_pose() {
    let mut world = World::new(uvec3(1, 1, 2)).unwrap();
    world[ivec3(0, 0, 0)].floor = Some(STONE);
    let mut look = IsoLook::new(vec2(32.0, 16.0), 16.0);
    look.set_poses(STONE, [plain(Color::BLUE), plain(Color::RED)]);
    let shows = |world: &World, bottom| {
        let view = IsoView::new().looking_at(Vec3::ZERO, vec2(50.0, 50.0)).bottom_storey(bottom);
        let picture = shot(|list| view.scene(world, &look).frame(1).draw(list));
        pixels(&picture).any(|it| it.2 == Color::RED)
    };
    assert_eq!([0, 1, 2].map(|bottom| shows(&world, bottom)), [true, true, false]);
    world[ivec3(0, 0, 1)].floor = Some(GUARD);
    assert_eq!([0, 1].map(|bottom| shows(&world, bottom)), [true, false]);
}
