use std::f32::consts::FRAC_PI_2;

use osdl_graphic::{Color, Cutout, Figure, Filter, SpriteDraw, SpriteSheet, Surface, UVec2, Vec2};
use proptest::prelude::*;

use crate::{picture, seeded, surface};

/// A transparent canvas of `size`, with a block of noise at `corner`.
fn figure(size: (u32, u32), corner: (u32, u32), extent: (u32, u32)) -> Surface {
    surface(size.0, size.1, |x, y| {
        let inside = x.wrapping_sub(corner.0) < extent.0 && y.wrapping_sub(corner.1) < extent.1;
        let noise = (x * 31 + y * 17 + size.0).wrapping_mul(2_654_435_761);
        if inside { Color::hex(noise) } else { Color::TRANSPARENT }
    })
}

#[test]
fn a_grid_skips_its_margin_its_spacing_and_what_is_left_over() {
    let coordinates = surface(19, 13, |x, y| Color::rgb(x as u8, y as u8, 0));
    let sheet = SpriteSheet::spaced_grid(&coordinates, 4, 3, 1, 2).unwrap();
    let corners = [(1, 1), (7, 1), (13, 1), (1, 6), (7, 6), (13, 6)];
    assert_eq!(sheet.frames().len(), corners.len());
    let drawn =
        |frame| picture(4, 3, Color::TRANSPARENT, |list| drop(sheet.draw(list, frame, Vec2::ZERO)));
    for (frame, (x, y)) in corners.into_iter().enumerate() {
        assert_eq!(drawn(frame), coordinates.cropped(x, y, 4, 3));
    }
    assert_eq!(drawn(6), Surface::new(4, 3).unwrap());
    assert_eq!(
        SpriteSheet::spaced_grid(&coordinates, 4, 3, 0, u32::MAX).unwrap().frames().len(),
        1
    );
}

#[test]
fn a_grid_with_no_frame_or_too_many_is_refused() {
    let blank = Surface::new(2048, 1024).unwrap();
    for (width, height, margin) in [(0, 8, 0), (8, 1025, 0), (8, 8, 1020), (8, 8, u32::MAX)] {
        let refused = SpriteSheet::spaced_grid(&blank, width, height, margin, 0).unwrap_err();
        assert!(refused.to_string().contains("fits in a picture of 2048×1024"), "{refused}");
    }
    assert!(SpriteSheet::grid(&blank, 1, 1).unwrap_err().to_string().contains("at most"));
}

#[test]
fn a_trimmed_frame_is_placed_flipped_and_turned_as_its_whole_picture() {
    let whole = figure((20, 16), (11, 3), (6, 5));
    let atlas =
        SpriteSheet::pack([("other", figure((9, 9), (0, 0), (9, 9))), ("it", whole.clone())])
            .unwrap();
    assert_eq!(atlas.frames()[1].size, UVec2::new(8, 7));
    let options: [fn(SpriteDraw<'_>) -> SpriteDraw<'_>; 7] = [
        |it| it.flip_x(true),
        |it| it.flip_y(true).anchor(Vec2::new(0.5, 1.0)),
        |it| it.scale(2.0).anchor(Vec2::ONE).filter(Filter::Nearest).flip_x(true),
        |it| it.size(Vec2::new(40.0, 48.0)).anchor(Vec2::splat(0.5)),
        |it| it.rotation(FRAC_PI_2).anchor(Vec2::new(0.25, 0.5)).flip_x(true),
        |it| it.rotation(0.7).scale(1.5).flip_y(true),
        |it| it.outline(Color::GOLD, 2).flash(Color::RED, 0.5).flip_x(true),
    ];
    for (case, options) in options.into_iter().enumerate() {
        let at = Vec2::splat(48.0);
        let ours = picture(96, 96, Color::GRAY, |list| drop(options(atlas.draw(list, 1, at))));
        let expected = picture(96, 96, Color::GRAY, |list| drop(options(list.sprite(&whole, at))));
        assert_ne!(expected, Surface::filled(96, 96, Color::GRAY).unwrap());
        // Smooth sampling rounds its place between two pixels.
        let gaps = ours.to_rgba().into_iter().zip(expected.to_rgba()).map(|(a, b)| a.abs_diff(b));
        assert!(gaps.max().unwrap() <= 2, "case {case}");
    }
}

#[test]
fn pictures_that_cannot_be_packed_are_refused() {
    let dot = Surface::filled(1, 1, Color::RED).unwrap();
    let twice = SpriteSheet::pack([("dot", dot.clone()), ("dot", dot.clone())]);
    assert!(twice.unwrap_err().to_string().contains("two pictures are named \"dot\""));
    let (wide, side) =
        (Surface::filled(Surface::MAX_SIDE, 1, Color::RED).unwrap(), Surface::MAX_SIDE);
    let crossed = SpriteSheet::pack([("wide", wide.turned(1)), ("high", wide)]).unwrap_err();
    assert!(crossed.to_string().contains(&format!("do not fit in {side}")));
    let missing = SpriteSheet::pack([("dot", dot)]).unwrap().frame_named("\u{1b}").unwrap_err();
    assert_eq!(missing.to_string(), r#"there is no frame "\u{1b}", only "dot""#);
}

#[test]
fn many_pictures_fill_most_of_their_atlas() {
    let sizes = (0..300_u32).map(|n| (4 + n * 7919 % 61, 4 + n * 104_729 % 53));
    let area: u32 = sizes.clone().map(|(width, height)| width * height).sum();
    let pictures = sizes.enumerate().map(|(n, size)| (n.to_string(), figure(size, (0, 0), size)));
    let size = SpriteSheet::pack(pictures).unwrap().surface().size();
    assert!(f64::from(area) > 0.85 * f64::from(size.element_product()), "{area} in {size}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_packed_picture_draws_as_it_was(
        shapes in prop::collection::vec(((0..24_u32, 0..24_u32), (0..9_u32, 0..9_u32), (0..24_u32, 0..24_u32)), 0..14),
    ) {
        let pictures: Vec<_> = shapes.iter().map(|&(size, corner, extent)| figure(size, corner, extent)).collect();
        let named = pictures.iter().enumerate().map(|(n, it)| (format!("n{n}"), it.clone()));
        let atlas = SpriteSheet::pack(named).unwrap();
        for (n, original) in pictures.iter().enumerate() {
            prop_assert_eq!(atlas.frame_named(&format!("n{n}")).unwrap(), n);
            let drawn = picture(24, 24, Color::BLUE, |list| drop(atlas.draw(list, n, Vec2::ZERO)));
            prop_assert_eq!(drawn, picture(24, 24, Color::BLUE, |list| drop(list.sprite(original, Vec2::ZERO))));
        }
    }
}

#[test]
fn a_trimmed_frame_stands_as_its_whole_picture_does_and_a_given_side_is_not_mirrored() {
    let [right, left] = [figure((20, 16), (3, 2), (6, 9)), figure((20, 16), (9, 5), (4, 4))];
    let sheet = SpriteSheet::pack([("right", right.clone()), ("left", left.clone())]).unwrap();
    let frame = |name| Cutout::frame(&sheet, sheet.frame_named(name).unwrap()).unwrap();
    let one_sided = Figure::new(frame("left")).side(frame("right"));
    let two_sided = Figure::new(frame("right")).other_side(frame("left")).side(frame("right"));
    // The viewer looks north, so the east is to the right.
    let seen = |figure: &Figure, heading: f32| {
        let cutout = figure.seen(heading, -FRAC_PI_2);
        picture(20, 16, Color::TRANSPARENT, |list| drop(cutout.draw(list, Vec2::new(10.0, 16.0))))
    };
    assert_eq!(seen(&one_sided, 0.0), right);
    assert_eq!(seen(&one_sided, 2.0 * FRAC_PI_2), right.flipped_x());
    assert_eq!(seen(&two_sided, 2.0 * FRAC_PI_2), left);
    assert!(Cutout::frame(&sheet, 2).is_none());
}
