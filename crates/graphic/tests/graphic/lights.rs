use osdl_graphic::{Camera, Color, Light, Lighting, Rect, Surface, Vec2};
use osdl_linear::{Polygon, Segment, Shape, vec2};
use proptest::{collection::vec, prelude::*};

use crate::{picture, pixels, seeded};

const DUSK: Color = Color::rgb(20, 30, 50);

fn lit(lighting: &Lighting, lights: &[Light]) -> Surface {
    picture(96, 64, Color::WHITE, |list| lighting.draw(list, lights.iter().copied()))
}

fn lamp() -> Light {
    Light::point(vec2(20.0, 32.0), 200.0, Color::WHITE)
}

#[test]
fn ambient_light_multiplies_the_scene_within_the_clip() {
    let mut lighting = Lighting::new(Color::BLACK);
    lighting.set_ambient(Color::rgba(255, 51, 0, 9));
    let shown = picture(8, 1, Color::rgb(200, 100, 50), |list| {
        list.clipped(Rect::new(0.0, 0.0, 4.0, 1.0), |list| lighting.draw(list, []));
    });
    assert_eq!(shown.pixel(3, 0), Some(Color::rgb(200, 20, 0)));
    assert_eq!(shown.pixel(4, 0), Some(Color::rgb(200, 100, 50)));
}

#[test]
fn no_light_leaks_from_a_closed_room_or_into_one() {
    let corners =
        [vec2(30.3, 10.1), vec2(70.7, 20.2), vec2(52.0, 32.0), vec2(66.6, 55.5), vec2(33.0, 47.9)];
    let (room, mut lighting) = (Polygon::new(corners), Lighting::new(DUSK));
    lighting.add_polygon(&corners);
    for (position, inside) in [(vec2(44.0, 32.0), true), (vec2(20.0, 32.0), false)] {
        let shown = lit(&lighting, &[Light::point(position, 200.0, Color::WHITE)]);
        assert_eq!(shown.pixel(position.x as u32, 32), Some(Color::WHITE));
        for (x, y, color) in pixels(&shown) {
            let point = vec2(x as f32, y as f32) + 0.5;
            let on_wall = room.edges().any(|edge| edge.distance(point) < 0.75);
            assert!(on_wall || room.contains(point) == inside || color == DUSK, "{point}");
        }
    }
}

#[test]
fn walls_can_be_ignored_cleared_and_cloned() {
    let mut lighting = Lighting::new(DUSK);
    let open = lit(&lighting, &[lamp()]);
    lighting.add_rect(Rect::new(40.0, 24.0, 8.0, 16.0));
    let (shaded, copy) = (lit(&lighting, &[lamp()]), lighting.clone());
    assert_eq!(shaded.pixel(80, 32), Some(DUSK));
    assert_eq!(lit(&lighting, &[lamp().without_shadows()]), open);
    lighting.clear_walls();
    assert_eq!((lit(&lighting, &[lamp()]), lit(&copy, &[lamp()])), (open, shaded));
}

#[test]
fn softness_widens_the_edge_of_a_shadow() {
    let mut lighting = Lighting::new(Color::BLACK);
    lighting.add_segment(vec2(30.0, 32.0), vec2(30.0, 99.0));
    let mut edge = |softness| {
        lighting.set_softness(softness);
        let shown = lit(&lighting, &[lamp()]);
        (0..64).filter(|&y| (20..190).contains(&shown.pixel(70, y).unwrap().r)).count()
    };
    assert_eq!(edge(0.0), 0);
    assert!((6..=10).contains(&edge(3.0)));
}

#[test]
fn lights_and_walls_are_in_the_world_of_the_camera() {
    let mut camera = Camera::new(vec2(96.0, 64.0));
    camera.set_center(vec2(5000.0, -3000.0));
    camera.set_zoom(0.25);
    camera.set_rotation(2.0);
    let scene = |place: &dyn Fn(Vec2) -> Vec2, radius| {
        let mut lighting = Lighting::new(DUSK);
        lighting.add_segment(place(vec2(30.0, 20.0)), place(vec2(35.0, 40.0)));
        // Off screen, but near enough to shine on it.
        (lighting, [Light::point(place(vec2(-10.0, 30.0)), radius, Color::GOLD)])
    };
    let (lighting, lights) = scene(&|point| camera.to_world(point), 400.0);
    let seen =
        picture(96, 64, Color::WHITE, |list| camera.view(list, |list| lighting.draw(list, lights)));
    let (lighting, lights) = scene(&|point| point, 100.0);
    let direct = lit(&lighting, &lights);
    assert!(direct.pixel(5, 30).unwrap().r > 240);
    assert!(seen.to_rgba().iter().zip(direct.to_rgba()).all(|(a, b)| a.abs_diff(b) <= 3));
}

#[test]
fn a_light_that_makes_no_sense_gives_none() {
    let (mut lighting, at) = (Lighting::new(DUSK), vec2(20.0, 20.0));
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        lighting.add_segment(vec2(30.0, bad), vec2(30.0, 0.0));
        let lights = [
            Light::point(vec2(bad, 5.0), 50.0, Color::WHITE),
            Light::point(at, bad, Color::WHITE),
            Light::point(at, 0.0, Color::WHITE),
            Light::cone(at, bad, 2.0, 50.0, Color::WHITE),
            Light::cone(at, 0.0, bad, 50.0, Color::WHITE),
            Light::cone(at, 0.0, -2.0, 50.0, Color::WHITE),
        ];
        assert!(pixels(&lit(&lighting, &lights)).all(|pixel| pixel.2 == DUSK));
    }
    assert_eq!(lit(&lighting, &[lamp()]), lit(&Lighting::new(DUSK), &[lamp()]));
}

#[derive(Clone, Copy, Debug)]
struct Beam {
    position: Vec2,
    direction: f32,
    half_angle: f32,
    radius: f32,
    color: Color,
}

impl Beam {
    fn edge(&self, direction: Vec2) -> Segment<Vec2> {
        Segment::new(self.position, self.position + direction.normalize_or_zero() * 300.0)
    }

    /// The share of the light at `point`, by casting a ray. `None` next to an edge of the light.
    fn share(&self, point: Vec2, walls: &[Segment<Vec2>]) -> Option<f32> {
        let sides = [-1.0, 1.0]
            .map(|side| self.edge(Vec2::from_angle(self.direction + side * self.half_angle)));
        let ends = walls.iter().flat_map(|wall| [wall.start, wall.end]);
        let mut edges = ends
            .map(|end| self.edge(end - self.position))
            .chain(sides)
            .chain(walls.iter().copied());
        if edges.any(|edge| edge.distance(point) < 0.8) {
            return None;
        }
        let (ray, away) = (Segment::new(self.position, point), point - self.position);
        let reached = Vec2::from_angle(self.direction).angle_to(away).abs() < self.half_angle
            && !walls.iter().any(|wall| ray.intersects(wall));
        let fade = (1.0 - away.length_squared() / self.radius.powi(2)).max(0.0);
        Some(if reached { fade * fade } else { 0.0 })
    }
}

fn point() -> impl Strategy<Value = Vec2> {
    (-20.0..116.0_f32, -20.0..84.0_f32).prop_map(Vec2::from)
}

prop_compose! {
    fn beam()(position in point(), direction in -7.0..7.0_f32, half_angle in 0.1..5.0_f32, radius in 20.0..150.0_f32, [r, g, b, a]: [u8; 4]) -> Beam {
        Beam { position, direction, half_angle, radius, color: Color::rgba(r, g, b, a) }
    }
}

fn wild() -> impl Strategy<Value = f32> {
    prop_oneof![-50.0..150.0_f32, any::<u32>().prop_map(f32::from_bits), Just(0.0), Just(f32::MAX)]
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn each_pixel_is_the_ambient_light_plus_the_rays_that_reach_it(
        beams in vec(beam(), 1..3), walls in vec((point(), point()), 0..6),
    ) {
        let mut lighting = Lighting::new(DUSK);
        walls.iter().for_each(|&(start, end)| lighting.add_segment(start, end));
        let walls: Vec<_> = walls.into_iter().map(|(start, end)| Segment::new(start, end)).collect();
        let lights = beams.iter().map(|it| Light::cone(it.position, it.direction, 2.0 * it.half_angle, it.radius, it.color));
        let channels = |color: Color| [color.r, color.g, color.b].map(f32::from).into();
        let mut checked = 0;
        for (x, y, color) in pixels(&lit(&lighting, &lights.collect::<Vec<_>>())) {
            let point = vec2(x as f32, y as f32) + 0.5;
            let sum = beams.iter().try_fold(channels(DUSK), |sum: osdl_linear::Vec3, beam| {
                let own: osdl_linear::Vec3 = channels(beam.color);
                Some(sum + own * beam.share(point, &walls)? * f32::from(beam.color.a) / 255.0)
            });
            if let Some(sum) = sum {
                let expected = sum.min([255.0; 3].into());
                // 1.5% of each light, and its rounding.
                prop_assert!(expected.abs_diff_eq(channels(color), 5.0 * beams.len() as f32), "{point}");
                checked += 1;
            }
        }
        prop_assert!(checked > 96 * 64 / 2);
    }

    #[test]
    fn wild_lights_and_walls_stay_in_the_clip(numbers in vec([wild(), wild(), wild(), wild(), wild()], 12)) {
        let mut lighting = Lighting::new(DUSK);
        numbers.iter().for_each(|&[a, b, c, d, _]| lighting.add_segment(vec2(a, b), vec2(c, d)));
        let lights = numbers.iter().map(|&[a, b, c, d, e]| Light::cone(vec2(e, a), b, 2.0 * c, d, Color::RED));
        let shown = picture(32, 32, Color::WHITE, |list| {
            list.clipped(Rect::new(0.0, 0.0, 20.0, 32.0), |list| lighting.draw(list, lights));
        });
        prop_assert!(pixels(&shown).all(|(x, _, color)| (x >= 20) == (color == Color::WHITE)));
    }
}
