//! Sprites and triangles under any affine transform.

use std::f32::consts::{FRAC_PI_2, PI};

use osdl_graphic::{Blend, Color, Filter, Mat3, Rect, Surface, Vec2, Vertex};
use osdl_linear::{glam::DVec2, vec2};
use proptest::prelude::*;

use crate::{
    model::{self, HEIGHT, WIDTH, premultiplied},
    picture, pixels, seeded, surface,
};

fn arrow() -> Surface {
    surface(7, 4, |x, y| Color::rgb(x as u8 * 36, y as u8 * 80, 200))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_transformed_sprite_matches_the_floating_point_model(
        sprite in model::sprite(),
        transform in model::transform(),
        tint in model::color(),
    ) {
        let size = vec2(61.0, 47.0);
        let result = picture(WIDTH, HEIGHT, Color::TRANSPARENT, |list| {
            list.transformed_by(transform, |list| drop(sprite.record(list, Vec2::ZERO).size(size).tint(tint)));
        });
        let back = transform.as_dmat3().inverse();
        for (x, y, color) in pixels(&result) {
            let at = back.transform_point2(DVec2::new(x.into(), y.into()) + 0.5);
            let margin = at.min(size.as_dvec2() - at).min_element();
            let exact = match margin {
                ..-0.2 => Some([0.0; 4]),
                0.2.. => sprite.sample(at.to_array(), size),
                _ => None,
            };
            let Some(exact) = exact else { continue };
            for (channel, got) in premultiplied(color).into_iter().enumerate() {
                let exact = exact[channel] * premultiplied(tint)[channel] / 255.0;
                prop_assert!((got - exact).abs() <= 2.0, "({x}, {y}) is {got}, not {exact}");
            }
        }
    }

    #[test]
    fn turned_tiles_have_no_seam_and_no_bleeding(
        angle in prop_oneof![-PI..PI, (0..8).prop_map(|eighths| eighths as f32 * PI / 4.0)],
        zoom in prop_oneof![Just(1.0), 0.7..3.0_f32],
        (x, y) in prop_oneof![Just((0.5, 0.5)), (0.0..1.0_f32, 0.0..1.0_f32)],
    ) {
        let inside = |at: u32| (8..16).contains(&at);
        let sheet = surface(24, 24, |x, y| if inside(x) && inside(y) { Color::GREEN } else { Color::RED });
        let camera = Mat3::from_scale_angle_translation(Vec2::splat(zoom), angle, vec2(50.0 + x, 40.0 + y));
        let result = picture(100, 80, Color::BLUE, |list| {
            list.transformed_by(camera, |list| {
                for cell in 0..26 * 26 {
                    let corner = vec2((cell % 26 - 13) as f32, (cell / 26 - 13) as f32) * 8.0;
                    list.sprite(&sheet, corner).region(8, 8, 8, 8);
                }
            });
        });
        prop_assert_eq!(result, Surface::filled(100, 80, Color::GREEN).unwrap());
    }

    #[test]
    fn a_mesh_covers_each_pixel_exactly_once(
        jitter in proptest::collection::vec((-8..8, -8..8), 49),
        grain in prop_oneof![Just(0.5), Just(1.0), 0.1..1.0_f32],
    ) {
        let vertices: Vec<_> = (0..).zip(jitter).map(|(index, (x, y))| {
            let rest = vec2((index % 7) as f32 * 60.0 - 20.0, (index / 7) as f32 * 40.0 - 20.0);
            Vertex::new(rest + vec2(x as f32, y as f32) * grain).with_color(Color::rgb(50, 0, 0))
        }).collect();
        let corners = (0..36).map(|cell| cell / 6 * 7 + cell % 6);
        // One of each pair runs the other way round.
        let indices: Vec<_> = corners.flat_map(|at| [[at, at + 1, at + 8], [at, at + 7, at + 8]]).collect();
        let result = picture(300, 200, Color::BLACK, |list| {
            list.blended(Blend::Add, |list| drop(list.triangles(None, &vertices, &indices)));
        });
        prop_assert_eq!(result, Surface::filled(300, 200, Color::rgb(50, 0, 0)).unwrap());
    }

    #[test]
    fn a_triangle_spreads_its_texture_and_colours_by_barycentric_weights(
        corners in proptest::array::uniform3((-20.0..320.0_f32, -20.0..95.0_f32, 1.0..63.0_f32, 1.0..63.0_f32, model::color())),
    ) {
        let ramps = surface(64, 64, |x, y| Color::rgb(x as u8 * 4, y as u8 * 4, 255));
        let vertices = corners.map(|(x, y, u, v, color)| Vertex::new(vec2(x, y)).with_uv(vec2(u, v)).with_color(color));
        let result = picture(WIDTH, HEIGHT, Color::TRANSPARENT, |list| {
            list.triangles(Some(&ramps), &vertices, &[[0, 1, 2], [0, 1, 3]]);
        });
        let [a, b, c] = vertices.map(|vertex| vertex.position.as_dvec2());
        for (x, y, color) in pixels(&result) {
            let at = DVec2::new(x.into(), y.into()) + 0.5;
            let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| (p - at).perp_dot(q - at) / (b - a).perp_dot(c - a));
            let spread = |value: &dyn Fn(&Vertex) -> f64| -> f64 {
                vertices.iter().zip(weights).map(|(vertex, weight)| value(vertex) * weight).sum()
            };
            if weights.iter().any(|&weight| weight < -1e-3) {
                prop_assert_eq!(color.a, 0);
            } else if weights.iter().all(|&weight| weight > 1e-3) {
                let [u, v] = [0, 1].map(|axis| (spread(&|vertex| vertex.uv[axis].into()) - 0.5) * 4.0);
                for (channel, texel) in [u, v, 255.0, 255.0].into_iter().enumerate() {
                    let exact = texel * spread(&|vertex| premultiplied(vertex.color)[channel]) / 255.0;
                    prop_assert!((premultiplied(color)[channel] - exact).abs() <= 1.6, "({x}, {y})");
                }
            }
        }
    }
}

#[test]
fn a_rotation_by_half_a_turn_equals_both_flips() {
    let arrow = arrow();
    for scale in [1.0, 2.6] {
        let [flipped, turned] = [true, false].map(|flip| {
            picture(40, 30, Color::BLACK, |list| {
                let sprite = list.sprite(&arrow, vec2(20.5, 15.0)).anchor(Vec2::splat(0.5));
                sprite.scale(scale).flip_x(flip).flip_y(flip).rotation(if flip { 0.0 } else { PI });
            })
        });
        assert_eq!(flipped.to_rgba(), turned.to_rgba());
    }
}

#[test]
fn a_quarter_turn_goes_clockwise_about_the_anchor_and_keeps_every_pixel() {
    let arrow = arrow();
    let result = picture(4, 7, Color::BLACK, |list| {
        list.sprite(&arrow, Vec2::ZERO).anchor(Vec2::Y).rotation(FRAC_PI_2);
    });
    assert_eq!(result, surface(4, 7, |x, y| arrow.pixel(y, 3 - x).unwrap()));
}

#[test]
fn a_flip_stays_in_the_same_rectangle_when_the_sprite_is_turned() {
    let [plain, flipped] = [false, true].map(|flip| {
        picture(60, 60, Color::TRANSPARENT, |list| {
            let arrow = arrow();
            let sprite = list.sprite(&arrow, vec2(20.3, 20.1)).anchor(vec2(0.2, 0.9));
            sprite.scale(4.0).rotation(0.7).flip_x(flip).filter(Filter::Nearest);
        })
    });
    assert_ne!(plain, flipped);
    assert!(pixels(&plain).zip(pixels(&flipped)).all(|(a, b)| (a.2.g, a.2.a) == (b.2.g, b.2.a)));
}

#[test]
fn a_turned_translucent_edge_has_no_dark_fringe() {
    let dot =
        surface(5, 5, |x, y| if (x, y) == (2, 2) { Color::WHITE } else { Color::TRANSPARENT });
    let result = picture(60, 60, Color::WHITE, |list| {
        list.sprite(&dot, vec2(30.0, 0.0)).scale(8.0).rotation(0.6).opacity(0.7);
    });
    assert_eq!(result, Surface::filled(60, 60, Color::WHITE).unwrap());
}

#[test]
fn the_visible_rectangle_is_the_clip_in_the_current_coordinates() {
    picture(1, 1, Color::BLACK, |list| {
        list.set_device_size((200, 100).into());
        list.transformed(vec2(20.0, 10.0), 2.0, |list| {
            assert_eq!(list.visible_rect(), Rect::new(-10.0, -5.0, 100.0, 50.0));
            let turn = Mat3::from_cols_array(&[0.0, 3.0, 0.0, -1.0, 0.0, 0.0, 0.0, 0.0, 1.0]);
            list.transformed_by(turn, |list| {
                list.set_clip(Some(Rect::new(0.0, -500.0, 10.0, 500.0)));
                assert_eq!(list.visible_rect(), Rect::new(0.0, -90.0, 10.0, 90.0));
                assert_eq!(list.pixel_scale(), 6.0);
            });
            list.transformed_by(Mat3::ZERO, |list| assert!(list.visible_rect().is_empty()));
        });
    });
}
