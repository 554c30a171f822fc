//! Polygons, curves, strokes and gradients.

use std::f32::consts::PI;

use osdl_graphic::{Cap, Color, DrawList, Gradient, Join, Mat3, Path, Rect, Surface, Vec2};
use osdl_linear::{glam::DVec2, vec2};
use proptest::{collection::vec, prelude::*};

use crate::{
    model::{self, premultiplied},
    picture, pixels, seeded,
    shapes::inked_area,
};

const WHITE: Color = Color::WHITE;

fn point() -> impl Strategy<Value = Vec2> {
    let free = (-60.0..360.0_f32, -30.0..100.0_f32);
    let on_blocks = (-1..20, -1..6).prop_map(|(x, y)| (x as f32 * 16.0, y as f32 * 16.0));
    prop_oneof![3 => free, 1 => on_blocks].prop_map(Vec2::from)
}

fn inked(draw: impl FnOnce(&mut DrawList)) -> Surface {
    picture(300, 70, Color::BLACK, |list| {
        list.set_device_size((300, 70).into());
        draw(list);
    })
}

fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn distance(at: Vec2, (from, to): (Vec2, Vec2)) -> f32 {
    let along = (at - from).dot(to - from) / (to - from).length_squared().max(1e-12);
    at.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// The area of `corners` within one pixel, by clipping the polygon to each of its sides.
fn area_in_pixel(corners: &[Vec2], x: u32, y: u32) -> f64 {
    let corner = DVec2::new(x.into(), y.into());
    let mut points: Vec<_> = corners.iter().map(|at| at.as_dvec2() - corner).collect();
    for (normal, offset) in [(DVec2::X, 0.0), (DVec2::Y, 0.0), (-DVec2::X, 1.0), (-DVec2::Y, 1.0)] {
        let mut kept = Vec::new();
        for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
            let (from, to) = (a.dot(normal) + offset, b.dot(normal) + offset);
            kept.extend((from >= 0.0).then_some(a));
            kept.extend(((from >= 0.0) != (to >= 0.0)).then(|| a.lerp(b, from / (from - to))));
        }
        points = kept;
    }
    points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_triangle_covers_each_pixel_by_its_exact_area(corners in vec(point(), 3)) {
        for (x, y, color) in pixels(&inked(|list| drop(list.polygon(&corners, WHITE)))) {
            let exact = area_in_pixel(&corners, x, y).abs() * 255.0;
            prop_assert!((f64::from(color.r) - exact).abs() < 0.7, "({x}, {y}) is {color:?}, not {exact}");
        }
    }

    #[test]
    fn a_polygon_that_crosses_itself_follows_its_fill_rule(corners in vec(point(), 3..12), even_odd: bool) {
        let result = inked(|list| {
            let shape = list.polygon(&corners, WHITE);
            drop(if even_odd { shape.even_odd() } else { shape });
        });
        for (x, y, color) in pixels(&result) {
            let at = vec2(x as f32, y as f32) + 0.5;
            if sides(&corners).all(|side| distance(at, side) > 0.75) {
                let angle: f32 = sides(&corners).map(|(a, b)| (a - at).perp_dot(b - at).atan2((a - at).dot(b - at))).sum();
                let turns = (angle / (2.0 * PI)).round() as i32;
                let inside = if even_odd { turns % 2 != 0 } else { turns != 0 };
                prop_assert_eq!(color.r, if inside { 255 } else { 0 }, "({}, {})", x, y);
            }
        }
    }

    #[test]
    fn a_round_stroke_holds_what_is_within_half_its_width(points in vec(point(), 2..6), width in 0.5..30.0_f32, curved: bool) {
        let controls = [0, 1, 2, 3].map(|index| points[index % points.len()]);
        let result = inked(|list| {
            if curved { list.curve(controls, WHITE) } else { list.polyline(&points, WHITE) }.stroke(width);
        });
        let on_curve = |step: u32| {
            let mut row = controls;
            for left in (1..4).rev() {
                (0..left).for_each(|at| row[at] = row[at].lerp(row[at + 1], step as f32 / 100.0));
            }
            row[0]
        };
        let line: Vec<_> = if curved { (0..=100).map(on_curve).collect() } else { points };
        for (x, y, color) in pixels(&result) {
            let at = vec2(x as f32, y as f32) + 0.5;
            let beyond = line.windows(2).map(|pair| distance(at, (pair[0], pair[1]))).fold(f32::MAX, f32::min) - width / 2.0;
            prop_assert!(beyond.abs() < 0.85 || color.r == if beyond < 0.0 { 255 } else { 0 }, "({x}, {y}) is {color:?}");
        }
    }

    #[test]
    fn a_gradient_matches_its_formula_in_any_coordinates(
        (from, to) in (point(), point()).prop_filter("apart", |(a, b)| a.distance(*b) > 5.0),
        colors in proptest::array::uniform4(model::color()),
        (first, second) in (0.55..0.95_f32, 0.05..0.45_f32),
        transform in model::transform(),
        radial: bool,
    ) {
        let ends = [colors[0], colors[3]];
        let gradient = if radial { Gradient::radial(from, from.distance(to), ends) } else { Gradient::linear(from, to, ends) };
        let result = picture(300, 70, Color::TRANSPARENT, |list| {
            list.set_device_size((300, 70).into());
            let everywhere = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
            let gradient = gradient.stop(first, colors[2]).stop(second, colors[1]);
            list.transformed_by(transform, |list| drop(list.rect(everywhere, gradient)));
        });
        let (stops, back) = ([0.0, second, first, 1.0], transform.inverse());
        for (x, y, color) in pixels(&result) {
            let (at, span) = (back.transform_point2(vec2(x as f32, y as f32) + 0.5) - from, to - from);
            let place = if radial { at.length() / span.length() } else { at.dot(span) / span.length_squared() };
            let part = stops[1..3].iter().filter(|&&stop| stop < place).count();
            let along = f64::from((place - stops[part]) / (stops[part + 1] - stops[part])).clamp(0.0, 1.0);
            for (channel, got) in premultiplied(color).into_iter().enumerate() {
                let [a, b] = [part, part + 1].map(|stop| premultiplied(colors[stop])[channel]);
                prop_assert!((got - (a + (b - a) * along)).abs() < 0.7, "({x}, {y}) is {color:?}");
            }
        }
    }
}

#[test]
fn each_shape_has_the_area_of_its_formula() {
    let (center, frame) = (vec2(150.3, 60.6), Rect::new(20.0, 10.0, 200.0, 100.0));
    let (start, end) = (vec2(30.0, 20.0), vec2(110.0, 80.0));
    let corner = [vec2(20.0, 30.0), vec2(80.0, 30.0), vec2(80.0, 70.0)];
    let arch = Path::new(vec2(10.0, 100.0)).quadratic_to(vec2(70.0, -60.0), vec2(130.0, 100.0));
    let square = |path: Path, side: f32| {
        path.line_to(center + vec2(side, -side))
            .line_to(center + side)
            .line_to(center + vec2(-side, side))
            .close()
    };
    let nested = square(square(Path::new(center - 40.0), 40.0).move_to(center - 10.0), 10.0);
    let rounded =
        |width: f32, height: f32, radius: f32| width * height - (4.0 - PI) * radius * radius;
    let turned = Mat3::from_scale_angle_translation(vec2(2.0, 0.5), 0.3, center);
    let elbow = |list: &mut DrawList, join| {
        drop(list.polyline(&corner, WHITE).stroke(20.0).cap(Cap::Butt).join(join))
    };
    let check = |exact: f32, draw: &dyn Fn(&mut DrawList)| {
        let area = inked_area(draw);
        assert!((area - exact).abs() < 1.0 + exact / 800.0, "{area}, not {exact}");
    };
    check(PI * 100.0 * 40.0, &|list| drop(list.ellipse(center, vec2(100.0, 40.0), WHITE)));
    check(PI * (2500.0 - 1600.0), &|list| {
        drop(list.ellipse(center, Vec2::splat(50.0), WHITE).stroke(10.0))
    });
    check(PI * (2500.0 - 1600.0), &|list| drop(list.circle(center, 50.0, WHITE).stroke(10.0)));
    check(PI * 2500.0, &|list| drop(list.circle(center, 50.0, WHITE).stroke(80.0)));
    check(2500.0, &|list| drop(list.arc(center, 50.0, [1.0, -1.0], WHITE)));
    check(800.0, &|list| {
        drop(list.arc(center, 50.0, [0.0, 2.0], WHITE).stroke(8.0).cap(Cap::Butt))
    });
    check(20_000.0 - 194.0 * 94.0, &|list| drop(list.rect(frame, WHITE).stroke(3.0)));
    check(rounded(200.0, 100.0, 20.0) - rounded(190.0, 90.0, 15.0), &|list| {
        list.rounded_rect(frame, 20.0, WHITE).stroke(5.0);
    });
    check(100.0 + PI / 4.0, &|list| drop(list.line(start, end, WHITE)));
    check(1000.0, &|list| drop(list.line(start, end, WHITE).stroke(10.0).cap(Cap::Butt)));
    check(1100.0, &|list| drop(list.line(start, end, WHITE).stroke(10.0).cap(Cap::Square)));
    check(PI * 25.0, &|list| drop(list.line(start, start, WHITE).stroke(10.0)));
    check(2000.0, &|list| elbow(list, Join::Miter));
    check(1950.0, &|list| elbow(list, Join::Bevel));
    check(1900.0 + PI * 25.0, &|list| elbow(list, Join::Round));
    check(120.0 * 80.0 * 2.0 / 3.0, &|list| drop(list.path(&arch, WHITE)));
    check(6400.0, &|list| drop(list.path(&nested, WHITE)));
    check(6000.0, &|list| drop(list.path(&nested, WHITE).even_odd()));
    check(PI * 1600.0, &|list| {
        list.transformed_by(turned, |list| drop(list.circle(Vec2::ZERO, 40.0, WHITE)))
    });
}

#[test]
fn a_gradient_keeps_the_smooth_edge_of_its_shape() {
    let corners = [vec2(3.2, 5.0), vec2(290.0, 20.7), vec2(100.0, 66.6)];
    let plain = inked(|list| drop(list.polygon(&corners, WHITE)));
    let gradient = Gradient::linear(Vec2::ZERO, vec2(300.0, 0.0), [Color::RED, Color::GOLD]);
    let shaded = inked(|list| drop(list.polygon(&corners, gradient)));
    assert!(pixels(&plain).zip(pixels(&shaded)).all(|(a, b)| a.2.r == b.2.r && b.2.b == 0));
}

#[test]
fn a_gradient_of_no_length_has_its_last_colour_and_two_stops_make_a_step() {
    let (all, ends) = (Rect::new(0.0, 0.0, 300.0, 70.0), [Color::RED, Color::BLUE]);
    for flat in
        [Gradient::radial(Vec2::ONE, 0.0, ends), Gradient::linear(Vec2::ONE, Vec2::ONE, ends)]
    {
        assert_eq!(inked(|list| drop(list.rect(all, flat))), inked(|list| list.clear(Color::BLUE)));
    }
    let flag = Gradient::linear(all.min, vec2(300.0, 0.0), ends)
        .stop(0.5, Color::RED)
        .stop(0.5, Color::BLUE);
    let result = inked(|list| drop(list.rect(all, flag.stop(f32::NAN, WHITE))));
    assert!(pixels(&result).all(|(x, _, color)| color == ends[x as usize / 150]));
}

#[test]
fn a_line_from_far_off_screen_is_where_it_should_be() {
    let line = |reach: f32| {
        inked(|list| {
            drop(list.line(vec2(-4.0, -1.0) * reach, vec2(4.0, 1.0) * reach, WHITE).stroke(3.0))
        })
    };
    assert!(pixels(&line(1e8)).zip(pixels(&line(100.0))).all(|(a, b)| a.2.r.abs_diff(b.2.r) <= 1));
    assert_eq!(line(1e8).pixel(200, 50), Some(WHITE));
}

#[test]
fn a_curved_shape_is_the_same_wherever_a_clip_cuts_it() {
    let petal = |turn: u8| Vec2::from_angle(f32::from(turn) * std::f32::consts::TAU / 36.0);
    let at = |turn: u8, radius: f32| Vec2::splat(64.0) + petal(turn) * radius;
    let flower = (0..12).fold(Path::new(at(0, 35.0)), |path, nth| {
        path.cubic_to(at(3 * nth + 1, 75.0), at(3 * nth + 2, 75.0), at(3 * nth + 3, 35.0))
    });
    let drawn = |clip: Rect| {
        let mut frame = Surface::new(128, 128).unwrap();
        frame.draw(|list| list.clipped(clip, |list| _ = list.path(&flower, Color::WHITE)));
        frame
    };
    let whole = drawn(Rect::new(0.0, 0.0, 128.0, 128.0));
    for (left, top) in (0..5).flat_map(|x| (0..5).map(move |y| (25 * x, 25 * y))) {
        let part = drawn(Rect::new(left as f32, top as f32, 25.0, 25.0));
        for (x, y) in (left..left + 25).flat_map(|x| (top..top + 25).map(move |y| (x, y))) {
            assert!(part.pixel(x, y).unwrap().a.abs_diff(whole.pixel(x, y).unwrap().a) <= 1);
        }
    }
}
