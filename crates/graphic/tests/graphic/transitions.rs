use std::f32::consts::{FRAC_PI_2, PI};

use osdl_graphic::{Color, DrawList, Morph, Rect, Surface, Transition, Vec2};
use osdl_linear::vec2;
use proptest::{collection::vec, prelude::*};

use crate::{picture, pixels, seeded, surface};

const SCREEN: Rect = Rect::new(0.0, 0.0, 80.0, 40.0);

fn all() -> [Transition; 5] {
    [
        Transition::fade(Color::BLACK),
        Transition::cross_fade(),
        Transition::wipe(0.7, 12.0),
        Transition::wipe(-2.0, 0.0),
        Transition::dissolve(3.0),
    ]
}

fn fill(color: Color) -> impl Fn(&mut DrawList) {
    move |list| drop(list.rect(SCREEN.grown(100.0), color))
}

/// From red to blue, over green.
fn passing(transition: Transition, progress: f32) -> Surface {
    picture(80, 40, Color::GREEN, |list| {
        transition.draw(list, SCREEN, progress, fill(Color::RED), fill(Color::BLUE));
    })
}

fn middle(transition: Transition, progress: f32) -> Color {
    passing(transition, progress).pixel(40, 20).unwrap()
}

fn largest_gap(one: &Surface, other: &Surface) -> u8 {
    one.to_rgba().iter().zip(other.to_rgba()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

#[test]
fn the_ends_are_exactly_the_two_pictures_and_nothing_jumps_next_to_them() {
    let from = surface(80, 40, |x, y| Color::rgba(3 * x as u8, 6 * y as u8, 99, 255 - 3 * x as u8));
    let to = surface(80, 40, |x, y| Color::rgba(200, (x * y) as u8, 7, 6 * y as u8));
    let alone =
        |it: &Surface| picture(80, 40, Color::GRAY, |list| drop(list.sprite(it, Vec2::ZERO)));
    for transition in all() {
        let at = |progress| {
            picture(80, 40, Color::GRAY, |list| {
                transition.draw_pictures(list, SCREEN, progress, &from, &to)
            })
        };
        for progress in [0.0, -1.0, f32::NAN] {
            assert_eq!(at(progress), alone(&from), "{transition:?}");
        }
        for progress in [1.0, f32::INFINITY] {
            assert_eq!(at(progress), alone(&to), "{transition:?}");
        }
        assert!(largest_gap(&at(1e-6), &alone(&from)) <= 1, "{transition:?}");
        assert!(largest_gap(&at(1.0 - 1e-6), &alone(&to)) <= 1, "{transition:?}");
    }
}

#[test]
fn a_cross_fade_is_the_weighted_mean() {
    assert_eq!(middle(Transition::cross_fade(), 0.2), Color::rgb(204, 0, 51));
}

#[test]
fn a_fade_passes_through_its_colour() {
    let fade = Transition::fade(Color::WHITE);
    assert_eq!(middle(fade, 0.1), Color::rgb(255, 51, 51));
    assert_eq!(middle(fade, 0.5), Color::WHITE);
    assert_eq!(middle(fade, 0.9), Color::rgb(51, 51, 255));
    assert_eq!(middle(Transition::fade(Color::TRANSPARENT), 0.5), Color::GREEN);
}

#[test]
fn a_scene_that_does_not_show_is_not_drawn() {
    let (mut list, hidden) = (DrawList::new(), |_: &mut DrawList| panic!("drawn"));
    Transition::fade(Color::BLACK).draw(&mut list, SCREEN, 0.4, |_| (), hidden);
    Transition::dissolve(4.0).draw(&mut list, SCREEN, 1.0, hidden, |_| ());
}

#[test]
fn a_scene_that_clears_itself_stays_in_the_rectangle() {
    let clear = |color| move |list: &mut DrawList| list.clear(color);
    for (transition, progress) in
        all().into_iter().flat_map(|it| [0.0, 0.3, 1.0].map(|at| (it, at)))
    {
        let shown = picture(90, 40, Color::GREEN, |list| {
            transition.draw(list, SCREEN, progress, clear(Color::RED), clear(Color::BLUE));
        });
        let filled = passing(transition, progress);
        assert!(pixels(&shown).all(|(x, y, it)| it == filled.pixel(x, y).unwrap_or(Color::GREEN)));
    }
}

#[test]
fn a_wipe_travels_along_its_angle() {
    for (angle, turned) in [
        (0.0, Rect::new(0.0, 0.0, 20.0, 40.0)),
        (FRAC_PI_2, Rect::new(0.0, 0.0, 80.0, 10.0)),
        (PI, Rect::new(60.0, 0.0, 20.0, 40.0)),
    ] {
        for (x, y, color) in pixels(&passing(Transition::wipe(angle, 0.0), 0.25)) {
            let behind = turned.contains(vec2(x as f32, y as f32) + 0.5);
            assert_eq!(color.b > color.r, behind, "{angle}: {x}, {y}");
        }
    }
}

#[test]
fn a_soft_wipe_is_a_ramp_of_its_width() {
    for (x, _, color) in pixels(&passing(Transition::wipe(0.0, 20.0), 0.5)) {
        let expected = ((x as f32 + 0.5 - 30.0) / 20.0).clamp(0.0, 1.0) * 255.0;
        assert!((f32::from(color.r) - expected).abs() <= 2.0, "{x}");
    }
}

#[test]
fn a_dissolve_turns_whole_squares_for_good_and_at_an_even_pace() {
    let mut last = passing(Transition::dissolve(2.0), 0.0);
    for progress in [0.1, 0.3, 0.5, 0.9] {
        let next = passing(Transition::dissolve(2.0), progress);
        for (x, y, color) in pixels(&next) {
            assert_eq!(next.pixel(x & !1, y & !1), Some(color));
            assert!(color == Color::BLUE || color == Color::RED && last.pixel(x, y) == Some(color));
        }
        let turned = pixels(&next).filter(|pixel| pixel.2 == Color::BLUE).count();
        // Three standard deviations, for 800 squares.
        assert!((turned as f32 / 3200.0 - progress).abs() < 0.053);
        last = next;
    }
}

/// A white dot on black, a tenth of the picture across.
fn dot(side: u32, center: Vec2) -> Surface {
    picture(side, side, Color::BLACK, |list| {
        drop(list.circle(center, side as f32 / 20.0, Color::WHITE))
    })
}

#[test]
fn a_morph_carries_a_feature_in_a_straight_line_between_pictures_of_any_size() {
    let (start, end) = (vec2(20.0, 30.0), vec2(140.0, 120.0));
    let (from, to) = (dot(100, start), dot(200, end));
    let corners = [-1.0, 1.0].map(|x| [-1.0, 1.0].map(|y| vec2(x, y)));
    let points: Vec<_> =
        corners.as_flattened().iter().map(|at| (start + at * 7.0, end + at * 14.0)).collect();
    let morph = Morph::new(&from, &to, &points).unwrap();
    let at = |progress| {
        picture(100, 100, Color::RED, |list| {
            morph.draw(list, Rect::new(0.0, 0.0, 100.0, 100.0), progress)
        })
    };
    assert_eq!((at(0.0), at(f32::NAN)), (from.clone(), from));
    for progress in [0.01, 0.3, 0.5, 0.8, 0.99, 1.0] {
        let center = start.lerp(end / 2.0, progress);
        for (x, y, color) in pixels(&at(progress)) {
            match center.distance(vec2(x as f32, y as f32) + 0.5) {
                ..3.0 => assert_eq!(color, Color::WHITE, "{progress}: {x}, {y}"),
                7.0.. => assert_eq!(color, Color::BLACK, "{progress}: {x}, {y}"),
                _ => {}
            }
        }
    }
}

#[test]
fn faulty_control_points_are_named() {
    let (from, to) = (Surface::new(10, 10).unwrap(), Surface::new(10, 20).unwrap());
    let fault = |to, points: &[_]| Morph::new(&from, to, points).unwrap_err().to_string();
    let (a, b) = (vec2(2.0, 0.0), vec2(8.0, 0.0));
    assert!(
        fault(&to, &[(a, a), (a, vec2(5.0, 21.0))])
            .contains("index 1 is at [5, 21], outside the second picture of 10×20")
    );
    assert!(fault(&to, &[(Vec2::NAN, a)]).contains("outside the first"));
    assert!(fault(&to, &[(a, b), (b, a)]).contains("indices 0 and 1 meet half way"));
    assert!(fault(&Surface::new(0, 5).unwrap(), &[]).contains("no pixels"));
    assert!(Morph::new(&from, &to, &[(a, b), (a, b), (Vec2::ZERO, Vec2::ZERO)]).is_ok());
}

fn place() -> impl Strategy<Value = Vec2> {
    let along = || prop_oneof![6 => 0.0..16.0_f32, 1 => Just(0.0), 1 => Just(16.0)];
    (along(), along()).prop_map(Vec2::from)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn opaque_scenes_cover_their_rectangle_and_no_more_at_any_scale(
        progress in 0.0..1.0_f32, scale in 0.3..1.0_f32, offset in place(),
        odd in prop_oneof![any::<u32>().prop_map(f32::from_bits), Just(0.0), Just(f32::NAN), Just(f32::INFINITY)],
    ) {
        let on_green = |draw: &dyn Fn(&mut DrawList)| picture(100, 60, Color::GREEN, |list| list.transformed(offset, scale, draw));
        let covered = on_green(&|list| list.clipped(SCREEN, fill(Color::RED)));
        for transition in all().into_iter().chain([Transition::dissolve(odd), Transition::wipe(odd, odd)]) {
            let shown = on_green(&|list| transition.draw(list, SCREEN, progress, fill(Color::RED), fill(Color::BLUE)));
            for (x, y, color) in pixels(&shown) {
                let inside = covered.pixel(x, y) == Some(Color::RED);
                prop_assert!(if inside { color.g <= 1 } else { color == Color::GREEN }, "{transition:?}: {x}, {y}: {color:?}");
            }
        }
    }

    #[test]
    fn a_morph_has_no_hole_and_no_bright_fold_however_its_points_cross(
        points in vec((place(), place()), 0..12), progress in 0.0..1.0_f32,
    ) {
        let flat = Surface::filled(16, 16, Color::rgb(85, 0, 170)).unwrap();
        let morph = Morph::new(&flat, &flat, &points);
        prop_assume!(morph.is_ok());
        let shown = picture(80, 40, Color::GREEN, |list| morph.unwrap().draw(list, SCREEN, progress));
        prop_assert!(pixels(&shown).all(|(.., it)| it.g == 0 && it.r.abs_diff(85) <= 1 && it.b.abs_diff(170) <= 1));
    }
}
