use osdl_graphic::{Blend, Color, Compositor, DrawList, Kernels, Rect, Surface, UVec2, Vec2};

use crate::{model::premultiplied, picture, pixels, surface};

/// Three different channels, each of which takes every value as `value` does.
fn spread(value: u32) -> [u8; 3] {
    [value as u8, !value as u8, (value * 7 + 3) as u8]
}

#[test]
fn blending_is_within_one_of_exact_for_every_source_alpha_and_destination() {
    let source = surface(256, 256, |value, alpha| {
        let [r, g, b] = spread(value);
        Color::rgba(r, g, b, alpha as u8)
    });
    let mut list = DrawList::new();
    let mut frame = vec![0; 256 * 256];
    for kernels in Kernels::available() {
        let mut compositor = Compositor::new().with_threads(1).with_kernels(kernels);
        for below in (0..256).map(spread) {
            list.clear(Color::rgb(below[0], below[1], below[2]));
            list.sprite(&source, Vec2::ZERO);
            compositor.render_to_buffer(&list, &mut frame, UVec2::splat(256), 256).unwrap();
            for (index, pixel) in (0..).zip(&frame) {
                let (above, alpha) = (spread(index % 256), index / 256);
                let [a, result @ ..] = pixel.to_be_bytes();
                assert_eq!(a, 255);
                for channel in 0..3 {
                    // All in 255ths of a level.
                    let (above, below) = (u32::from(above[channel]), u32::from(below[channel]));
                    let exact = above * alpha + below * (255 - alpha);
                    let allowed = if alpha % 255 == 0 { 0 } else { 255 };
                    let error = exact.abs_diff(u32::from(result[channel]) * 255);
                    assert!(error <= allowed, "{kernels}: {above} at {alpha} over {below}");
                }
            }
        }
    }
}

#[test]
fn alphas_combine_on_a_translucent_target() {
    let source = surface(256, 1, |alpha, _| Color::rgba(255, 255, 255, alpha as u8));
    for below in 0..=255 {
        let result = picture(256, 1, Color::rgba(255, 255, 255, below), |list| {
            list.sprite(&source, Vec2::ZERO);
        });
        for (above, _, color) in pixels(&result).filter(|pixel| pixel.2.a > 0) {
            let exact = 255.0 - f64::from(255 - above) * f64::from(255 - below) / 255.0;
            assert!((f64::from(color.a) - exact).abs() < 0.51, "{above} over {below}");
            assert_eq!((color.r, color.g, color.b), (255, 255, 255));
        }
    }
}

#[test]
fn a_tint_multiplies_every_value_to_the_nearest_level() {
    let ramp = surface(256, 1, |value, _| Color::rgb(value as u8, value as u8, value as u8));
    let result = picture(256, 256, Color::GOLD, |list| {
        for row in 0..256 {
            let [r, g, b] = spread(row);
            list.sprite(&ramp, Vec2::new(0.0, row as f32)).tint(Color::rgb(r, g, b));
        }
    });
    for (value, row, color) in pixels(&result) {
        for (got, tint) in [color.r, color.g, color.b].into_iter().zip(spread(row)) {
            let exact = f64::from(value) * f64::from(tint) / 255.0;
            assert!((f64::from(got) - exact).abs() < 0.51, "{value} × {tint} gave {got}");
        }
    }
}

#[test]
fn a_list_that_is_not_cleared_draws_over_the_target() {
    let mut target = Surface::filled(300, 40, Color::BLUE).unwrap();
    let mut list = DrawList::new();
    list.rect(Rect::new(0.0, 0.0, 10.0, 10.0), Color::rgba(255, 0, 0, 51));
    Compositor::new().render(&list, &mut target);
    for (x, y, color) in pixels(&target) {
        assert_eq!(color, if x < 10 && y < 10 { Color::rgb(51, 0, 204) } else { Color::BLUE });
    }
}

#[test]
fn clearing_drops_earlier_draws_and_replaces_the_target() {
    let mut target = Surface::filled(20, 20, Color::BLUE).unwrap();
    let mut list = DrawList::new();
    list.circle(Vec2::splat(10.0), 8.0, Color::RED);
    list.clear(Color::TRANSPARENT);
    Compositor::new().render(&list, &mut target);
    assert_eq!(target, Surface::new(20, 20).unwrap());
}

#[test]
fn a_buffer_keeps_what_lies_between_its_rows() {
    let mut list = DrawList::new();
    list.clear(Color::RED);
    list.rect(Rect::new(-50.0, 60.0, 500.0, 500.0), Color::BLUE);
    let mut buffer = vec![1; 69 * 40 + 33];
    Compositor::new().render_to_buffer(&list, &mut buffer, UVec2::new(33, 70), 40).unwrap();
    for (index, &pixel) in buffer.iter().enumerate() {
        let inside = if index / 40 < 60 { 0xffff_0000 } else { 0xff00_00ff };
        assert_eq!(pixel, if index % 40 < 33 { inside } else { 1 });
    }
}

#[test]
fn a_buffer_that_cannot_hold_the_frame_is_refused() {
    let (list, mut compositor) = (DrawList::new(), Compositor::new());
    for (length, stride) in [(99, 10), (1000, 9), (1000, usize::MAX)] {
        let error =
            compositor.render_to_buffer(&list, &mut vec![0; length], UVec2::splat(10), stride);
        assert!(error.unwrap_err().to_string().contains("cannot hold 10×10"));
    }
    compositor.render_to_buffer(&list, &mut [], UVec2::ZERO, 0).unwrap();
    compositor.render_to_buffer(&list, &mut [0; 10], UVec2::new(10, 1), usize::MAX).unwrap();
}

#[test]
fn colors_fade_and_mix_within_their_range() {
    assert_eq!(Color::hex(0x123456).with_opacity(0.5), Color::rgba(0x12, 0x34, 0x56, 128));
    assert_eq!([2.0, -1.0, f32::NAN].map(|by| Color::RED.with_opacity(by).a), [255, 0, 0]);
    assert_eq!(Color::RED.mix(Color::BLUE, 0.2), Color::rgb(204, 0, 51));
    assert_eq!(
        [9.0, f32::NAN].map(|by| Color::RED.mix(Color::BLUE, by)),
        [Color::BLUE, Color::RED]
    );
}

/// Against the definitions in the W3C's Compositing and Blending, Level 1.
#[test]
fn each_blend_follows_its_standard_formula_at_any_pair_of_alphas() {
    let level = |index: u32| (index % 16 * 17) as u8;
    let color = |index: u32| Color::rgba(level(index), !level(index), 90, level(index / 16));
    let (source, below) = (surface(256, 256, |x, _| color(x)), surface(256, 256, |_, y| color(y)));
    for blend in [Blend::Add, Blend::Multiply, Blend::Screen] {
        let mut result = below.clone();
        result.draw(|list| drop(list.sprite(&source, Vec2::ZERO).blend(blend)));
        for (x, y, got) in pixels(&result) {
            let [s, d] = [x, y].map(|at| premultiplied(color(at)).map(|value| value / 255.0));
            for (channel, got) in premultiplied(got).into_iter().enumerate() {
                let (own, other) = (s[channel] / s[3].max(1e-9), d[channel] / d[3].max(1e-9));
                let alone = s[channel] * (1.0 - d[3]) + d[channel] * (1.0 - s[3]);
                let exact = match blend {
                    Blend::Multiply => alone + s[3] * d[3] * own * other,
                    Blend::Screen => alone + s[3] * d[3] * (own + other - own * other),
                    _ => (s[channel] + d[channel]).min(1.0),
                };
                assert!((got - exact * 255.0).abs() <= 1.0, "{blend:?}: {x} over {y}");
            }
        }
    }
}
